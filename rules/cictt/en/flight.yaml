# Control of the aircraft, and how it met the runway, the ground or an obstacle.
terms:
  obstacle: [tree, treetop, wire, power line, powerline, "{transmission,electrical,utility,telephone,static} line",
    pole, fence, antenna, guy wire, cable, crane, building, house, obstacle, obstruction, hedge, brush, crop, corn,
    "{radio,cell,meteorological,transmission} tower", wind turbine, mast, approach light]
  earth: [terrain, mountain, mountainside, hill, hillside, ridge, ridgeline, rising ground, glacier, canyon wall]
  flew_into: [struck, strike, striking, hit, hitting, impacted, impacting, "{impact,collision,contact} with",
    "{collided,colliding} with", clipped, clipping, snagged, contacted, "{flew,flown,descended,descent,crashed} into",
    "{failure,failed} to {maintain,ensure,attain} {,adequate ,sufficient ,proper }{clearance,altitude}",
    "{failure,failed,inability} to {see and avoid,clear,avoid}", "did not maintain {,adequate }clearance"]
  low_work:
    - "{aerial,agricultural} {application,applicator,flight,spraying,survey,observation,photography}"
    - "{crop dusting,crop duster,spraying,spray run,spray pass,application pass,swath,herding,mustering,buzzing,buzzed}"
    - "{low level,low altitude} {flight,flying,maneuver,maneuvering,operation,pass,aerobatic,turn,survey}"
    - "{maneuvering,flying,fly,flight,flew,operating,aerobatics,maneuver} at {,a ,very ,a very }low {altitude,level}"
    - "{low pass,low flying,flying low,flew low,scud running,fly-by,flyby,air show,airshow}"
    - "{pipeline,power line,powerline} {patrol,inspection}"
  control_lost:
    - "{loss of,lost,lose,losing} {,aircraft ,airplane ,helicopter ,glider ,gyroplane ,all }control"
    - "{$failed_to,did not,inability to,unable to,could not} {maintain,regain} {,adequate }{$aircraft_control}"
    - out of control
  aircraft_control: ["{,aircraft ,airplane ,helicopter ,glider ,gyroplane }control"]
  on_the_roll: ["{landing,takeoff,ground} {roll,run}", rollout, roll out, taxi, taxiing, touchdown, touched down,
    "{during,while,on,after,upon} {,the ,a }{,crosswind ,aborted }landing", on the runway, $excursion, $swerve,
    "{aborted,rejected} takeoff"]
  stalled: ["{aerodynamic,accelerated,inadvertent} stall", stall/spin, spatial disorientation, critical angle of attack]
  leaving_or_arriving: [takeoff, take off, took off, taking off, liftoff, departure, departing, initial climb,
    climbout, landing, to land, approach, final, go-around]
  paved_edge: ["the {,left ,right ,far ,departure }{side,end,edge} of {,the }{runway,airstrip,strip}",
    "the {runway,airstrip,pavement,paved surface,runway surface}", "runway <n>"]
  runway_verge: ["{the,a} {grass,dirt,mud,ditch,snowbank,snow bank,weeds,gravel,infield,overrun}", the emas]
  touched: [struck, hit, contacted, scraped, touched, striking, contacting, dragged on]
  yanked: [banked, pulled up, pulled back, pushed over, dove, turned, maneuvered, swerved]

masks:
  $control_lost: ["{loss of,lost} control {authority,tower,link}"]
  spin: ["{wheel,tire} spin", "spin {up,training}"]

rules:
  # ARC
  - id: hard-landing
    code: ARC
    attribute:
      - "{hard,bounced,heavy,long,fast,porpoised,off center,nose first,flat,crabbed} {landing,touchdown}"
      - "{land*,touch* down,hit} {,the airplane ,the helicopter ,very ,too ,quite ,a little }{hard,heavily}"
      - "{land*,touch* down} {,very ,too ,a little ,slightly }{long,fast,nose first,nose low,sideways,in a crab}"
      - "{land*,touch* down} {,on the }nose {wheel,gear} first"
      - "{struck,hit,contacted,impacted} the runway {hard,nose first}"
      - "{porpoise*,abnormal runway contact,dropped onto the runway,stalled onto the runway,slammed onto the runway}"
      - "{improper,inadequate,misjudged,late,high,premature,excessive} {,landing }flare"
      - "{touchdown,landing} was {,very ,quite }{hard,long}"
      - "{floated,float,floating} {down the runway,past the touchdown zone,beyond the}"
      - "{touched down,landed} {beyond,past,outside} the touchdown zone"
      - "{flared,flaring} too {high,late,early}"
    unless: ["{forced,emergency} autorotation", autopilot]
    unless_in: sentence
    examples:
      match: [We landed hard., A bounced landing damaged the firewall.]
      no_match: [The emergency autorotation ended in a hard landing.]
  - id: bounce
    code: ARC
    attribute: ["{airplane,aircraft,plane,glider,it,we,i,and} {,then }bounced", "{a,the,second,third} bounce",
      "bounced {twice,back into,on landing,again,several,three}"]
    context: [land*, touchdown, touch* down, flare*]
    context_in: report
    examples:
      match: [The airplane bounced on touchdown.]
      no_match: [We bounced around in the clouds.]
  - id: gear-up-landing
    code: ARC
    attribute: ["{gear,wheels} up {,emergency ,forced }{landing,touchdown}", "belly {landing,land,landed}",
      "{land*,touch* down} {,the airplane }{gear up,wheels up,on its belly,on the belly}",
      "{land*,touch* down} {,the airplane }with the {,nose ,landing }{gear,wheels} {,still }{up,retracted}",
      "{land*,touch* down} without {extending,lowering} the {,landing }gear",
      "{forgot,failed,failure,neglected} to {lower,extend} the {,landing }gear {before,prior to,for,during,and}"]
    examples:
      match: [He landed with the gear still up., A gear-up landing followed.]
  - id: runway-strike
    code: ARC
    attribute: ["{tail,pod,nacelle,wingtip,wing tip} {strike,scrape}", tailscrape,
      "{wing,wingtip,wing tip} made ground contact",
      "{scraped,dragged} {the,a,its,our} {,left ,right }{tail,wingtip,wing tip,nacelle}",
      "{tail,tail skid,tailskid,aft fuselage,wingtip,wing tip,wing,nacelle,pod,propeller} {$touched} the runway"]
    unless: [ground loop*, $ground_movement]
    unless_in: sentence
    examples:
      match: [We had a tailstrike on rotation., The left wingtip scraped the runway.]
      no_match: [In the ground loop the wing struck the runway.]

  # USOS
  - id: landed-short
    code: USOS
    attribute: ["{land*,touch* down,touchdown,impact*,settle*,struck,hit,came down,crashed,contacted,collided}"]
    evaluation: ["{short of,before,prior to} the {,displaced }{,runway }{threshold,approach end}",
      "{short of,before reaching} {,the }{runway,airstrip,helipad,pavement,helideck}", "{before,prior to} the runway",
      "{beside,alongside} the runway", in the underrun]
    order: attribute-first
    within: 9
    not_between: [hold*, taxi*, stop*]
    unless: [forced landing, $power_loss]
    unless_in: report
    examples:
      match: [The airplane touched down 50 feet short of the runway.]
      no_match: [We landed and held short of runway 9., After the power loss he landed short of the runway.]
  - id: undershoot
    code: USOS
    attribute: ["{undershot,undershooting,undershoot of} the {runway,threshold,landing,helipad,airstrip}",
      "{an,runway,landing} undershoot", "{landed,touched down} {,just ,slightly ,well }short",
      "{overshot,overshooting} the {helipad,helideck,landing area,landing zone,landing point}"]
    examples:
      match: [The student undershot the runway.]

  # RE
  - id: runway-excursion
    code: RE
    attribute: ["runway {,side }{excursion,overrun}", overran, "{an,landing,takeoff} overrun", ran out of runway,
      "{overrun,overrunning} {,of }the {runway,end,departure end}", veer-off,
      "{exit*,depart*,left} the {,left ,right ,far ,departure }{side,end,edge} of {,the }runway",
      "{exited,departed,left} the runway {,surface }{into,to the left,to the right,and hit,and struck,and collided}",
      "{exited,departed,left} the runway {,surface }and {impacted,nosed,came to rest,went into,entered a}",
      "{left,departed} the runway {on,during} {,the }{landing,rollout,takeoff roll}", overshot the end of the runway,
      "overshot the runway and {stopped,came to rest,struck,hit,ran}",
      "{departed,left} the {paved surface,runway surface,prepared surface}"]
    unless: [$ground_movement]
    examples:
      match: [We overran the wet runway., The airplane exited the left side of the runway.]
      no_match: [While taxiing we left the paved surface.]
  - id: ran-off-runway
    code: RE
    attribute: [veer*, run*, slide*, skid*, went, going, drift*, roll*, swerve*, travel*, continue*, careen*, blown]
    evaluation: ["{off,off of} {$paved_edge}"]
    order: attribute-first
    within: 3
    unless: [taxiway, onto, high speed]
    examples:
      match: [The airplane veered left off the runway., We slid off the end of the runway.]
      no_match: [We rolled off the runway onto Bravo.]
  - id: ended-beside-runway
    code: RE
    attribute: ["{ended up,came to rest,stopped,went,ran,slid,veered,rolled,skidded} {in,into,on,onto} {$runway_verge}",
      "{came to rest,stopped,ended up} {,<n> feet ,<n> ft }{off,beyond,past} {the runway,the end of the runway}"]
    context: [landing roll, rollout, roll out, takeoff roll, touchdown, touched down, runway]
    context_in: earlier
    unless: [forced landing, $power_loss, $stalled, short of]
    unless_in: report
    examples:
      match: [After touchdown we drifted left and ended up in the grass.]
      no_match: [The cap ended up in the grass., He missed the runway in a forced landing and ran into a ditch.]

  # LOC-G
  - id: directional-control-lost
    code: LOC-G
    attribute: ["{loss of,lost,lose,losing} {,airplane }directional control", ground loop*, groundloop,
      "{$failed_to,did not,inability to,unable to,could not} {maintain,regain} {,adequate ,proper }directional control",
      groundlooped, "{dynamic,static} {rollover,roll over}", ground resonance, hydroplane*, aquaplane*, weathervaned,
      "{inadequate,improper} directional control", "loss of control on the ground"]
    examples:
      match: [The student lost directional control., The helicopter suffered a dynamic rollover.]
  - id: control-lost-rolling
    code: LOC-G
    attribute: $control_lost
    context: $on_the_roll
    unless: [$stalled, in-flight, approach, go-around, hover*]
    unless_in: sentence
    examples:
      match: [I lost control during the landing roll.]
      no_match: [He lost control in cloud., After touchdown he began a go-around and lost control.]
  - id: swerve
    code: LOC-G
    attribute: ["{airplane,aircraft,plane,jet,it,nose,tail} {,suddenly ,then ,abruptly }{veered,swerved,fishtailed}",
      "{airplane,aircraft,plane,jet,it,we} {began,started,continued} {to veer,to swerve,to slide,to skid,sliding}",
      "{we,i} {slid,skidded}", "{veered,swerved} {sharply,violently,hard,uncontrollably}"]
    context: [landing, landed, touchdown, touched down, rollout, takeoff, $ground_movement, taxiway, runway]
    context_in: report
    examples:
      match: [On the rollout the airplane veered left.]
      no_match: [In cruise the aircraft veered left.]

  # LOC-I
  - id: control-lost-aloft
    code: LOC-I
    attribute: $control_lost
    unless: [$on_the_roll, tug, truck, vehicle, cart, driver, sector, wheel, $misconduct, $bad_behaviour]
    unless_in: sentence
    examples:
      match: [He lost control of the airplane in cloud.]
      no_match: [I lost control during the landing roll.]
  - id: stall-or-upset
    code: LOC-I
    attribute:
      - $stalled
      - "{airplane,aircraft,plane,glider,wing,it,we,i} {,then ,subsequently }stalled"
      - "{entered,entering,into,resulted in,resulting in,led to} {a,an,a flat,an inverted} {stall,spin,spiral}"
      - "{subsequent,unintentional,inadvertent,unrecoverable} {stall,spin}"
      - "{$failed_to,did not} {maintain,attain} {,adequate ,sufficient ,proper }{airspeed,flying speed}"
      - "{in-flight loss of control,loss of control in flight,uncontrolled descent,graveyard spiral,spiral dive}"
      - "{departed,departure from} controlled flight"
      - "{uncontrollable,uncontrolled} {roll,dive,bank,pitch up}"
      - "{rolled inverted,aircraft upset,in-flight upset,pilot induced oscillation,spatially disoriented}"
    unless: [engine stalled, compressor, tug, truck]
    examples:
      match: [The airplane stalled in the turn to final., He entered a spin.]
      no_match: [The compressor entered a stall.]
  - id: rotor-control-lost
    code: LOC-I
    attribute: [loss of tail rotor effectiveness, =LTE, vortex ring, settling with power, retreating blade stall,
      mast bumping, "{unanticipated,uncontrolled,uncontrollable} {,right ,left }{yaw,spin,rotation}",
      "{$failed_to,did not} maintain {,adequate ,sufficient ,proper }{,main }rotor {rpm,speed}",
      "{loss of,lost,failure to maintain} {yaw,pitch,roll,lateral} control",
      "helicopter {began,started} {to spin,spinning}"]
    examples:
      match: [The helicopter entered vortex ring state.]

  # AMAN
  - id: abrupt-manoeuvre
    code: AMAN
    attribute:
      - "{abrupt,aggressive,violent,sudden,sharp,hard,drastic,immediate} evasive {action,maneuver,turn}"
      - "{abrupt,aggressive,violent,drastic} {maneuver,maneuvering,pull up,control input,pitch up,stop,braking}"
      - "{slam*,stood,stomp*,jam*,jumped} on the brake"
      - "{braked,braking,brake} {hard,abruptly,sharply,aggressively,suddenly}"
      - "{stopped,stop} {,the aircraft ,the airplane }{abruptly,suddenly}"
      - "{yanked,jerked,shoved,slammed} {,back ,forward }{,on }the {yoke,stick,control,cyclic}"
      - "{sudden stop,hard braking,panic stop}"
      - "{i,we,pilot,captain,officer,he,she,instructor} {abruptly,sharply,aggressively} {$yanked}"
      - "{i,we,pilot,captain,officer,he,she,instructor} {$yanked} {,left ,right }{abruptly,sharply,aggressively,hard}"
    unless: [engine, propeller]
    examples:
      match: [I slammed on the brakes., We banked hard to miss the Cessna.]
      no_match: [The engine stopped abruptly.]

  # CFIT
  - id: terrain-alert
    code: CFIT
    attribute: [$terrain_alert, "low altitude {alert,warning,advisory}", msaw, "{gpws,egpws,taws} {went off,sounded}",
      "{gpws,egpws,taws} {terrain,pull up,too low,activated}", "{whoop whoop,obstacle ahead,terrain ahead}"]
    unless: ["{false,spurious,erroneous,nuisance,bogus} {gpws,egpws,taws,terrain,warning,alert,alarm}"]
    unless_in: report
    examples:
      match: [Tower issued a low altitude alert., We got a terrain warning on base.]
      no_match: [We had a terrain warning at FL350. It was a spurious alert.]
  - id: below-safe-altitude
    code: CFIT
    attribute: [mva, mia, msa, mea, moca, "minimum {vectoring,ifr,safe,descent} altitude"]
    evaluation: [below, under, beneath, enter*, into, higher, lower than]
    order: evaluation-first
    within: 4
    examples:
      match: [The aircraft descended below the MVA.]
  - id: controlled-flight-into
    code: CFIT
    attribute: [cfit, cftt, "controlled {flight,descent} {into,toward,towards}", "controlled {impact,collision} with",
      "controlled flight of the {airplane,helicopter,aircraft} into",
      "{nearly,almost} {hit,struck,flew into} {a,the} {$earth,ground,water}", "dangerously close to {,the }{$earth}"]
    examples:
      match: [The result was controlled flight into terrain., We almost hit the ridge.]
  - id: flew-into-terrain
    code: CFIT
    attribute: $flew_into
    evaluation: $earth
    order: attribute-first
    within: 4
    unless: [$control_lost, $stalled, stall*, spin, $low_work, $power_loss, $excursion, $swerve, forced landing,
      autorotation, $bad_landing, tail rotor, failure of, downdraft, nosed over]
    unless_in: report
    examples:
      match: [The airplane flew into a mountainside at night.]
      no_match: [He lost control and the airplane struck terrain.]

  # LALT
  - id: hit-when-low
    code: LALT
    attribute: [$flew_into, $dodging]
    evaluation: [$obstacle, $earth, ground, water, lake, river]
    order: attribute-first
    within: 5
    context: $low_work
    context_in: report
    unless: [$power_loss, forced landing, takeoff roll, landing roll]
    unless_in: report
    examples:
      match: [On a spray run the airplane struck a power line.]
      no_match: [The airplane struck a tree., After a power loss on a spray run he hit a fence.]
  - id: mishap-when-low
    code: LALT
    attribute: $low_work
    context: [$control_lost, $stalled, stalled, wire strike, crashed, "{failure,decision} to"]
    examples:
      match: [He stalled while maneuvering at low altitude.]
      no_match: [We made a low pass so that the tower could see the gear.]

  # CTOL
  - id: obstacle-near-runway
    code: CTOL
    attribute: $flew_into
    evaluation: $obstacle
    order: attribute-first
    within: 5
    context: $leaving_or_arriving
    unless: [$control_lost, $stalled, $low_work, $power_loss, $excursion, $swerve, $ground_movement, forced landing,
      landing roll, autorotation]
    unless_in: report
    examples:
      match: [The wing clipped a tree just after takeoff.]
      no_match: [The wing clipped a tree., On landing he veered off the runway and hit a fence.]

  # EXTL
  - id: external-load
    code: EXTL
    attribute: ["{external,sling,slung,underslung,suspended} {load,cargo}", long line, longline, cargo hook,
      "{hoist,sling,winch} {operation,rescue}", "hoist {cable,hook}", "{bambi,water,fire} bucket", short haul line]
    context: [helicopter, rotor, hover*, hoist*, snag*, entangle*, jettison*, swing*, release*, drop*, fell, caught,
      $contact, oscillate*, shift*, break*, $control_lost]
    unless: ["long line of"]
    examples:
      match: [The long line snagged a tree., The sling load began to swing.]
      no_match: [There was a long line at security., We dropped in behind a long line of jets.]

  # GTOW
  - id: glider-tow
    code: GTOW
    attribute: ["from {,the }tow", tow rope, towrope, tow line, towline, "{tow,winch,launch} {cable,hook,release}",
      weak link, aerotow,
      aero tow, "{winch,auto tow,ground} launch", "{on,during,during the,under} tow", being towed, tow plane, towplane,
      tow airplane, tug aircraft]
    evaluation: [break*, snap*, fail*, failure, separate*, premature, prematurely, entangle*, tangle*, wrap*, slack,
      kite*, upset, snag*, "{not,unable to} release", "out of position", too high, lost sight, $control_lost,
      stall*, collide*, "{inadvertent,early} release", "released {early,unexpectedly}"]
    scope: sentence
    within: 12
    context: [glider, sailplane, aerotow, aero tow, winch launch, tow plane, towplane]
    context_in: report
    examples:
      match: [The glider's tow rope broke at 200 feet.]
      no_match: [The truck's tow rope broke.]
