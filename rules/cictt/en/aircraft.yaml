# Failures, fuel and fire.
terms:
  # Reports seldom name these only to rule them out, so they take a power loss from SCF-PP.
  fuel_blamed: ["fuel {exhaustion,starvation}", "{ran,run,running} out of {fuel,gas}", no usable fuel,
    "{due to,because of,result of,caused by} {carburetor ice,carburetor icing,fuel contamination,water contamination}"]
  fuel_cause:
    - "fuel {exhaustion,starvation,contamination,mismanagement}"
    - "{ran,run,running} {out of,low on} {fuel,gas}"
    - "{failure,failed} to {use,apply} carburetor heat"
    - "{exhausted,exhaustion of,depleted} {the,its,his,all} {,usable }fuel"
    - "{contaminated fuel,water contamination,water in the fuel,starved of fuel,no usable fuel,vapor lock}"
    - "{misfueled,misfueling,wrong fuel,wrong type of fuel,improper fuel management,inadequate fuel planning}"
    - "{carburetor,induction,induction system} {ice,icing}"
    - "{ice,icing} in the {carburetor,fuel}"
    - "{tank,tanks} {ran dry,ran empty,were empty,were dry,was empty,was dry}"
    - "{ran,run} {a,the,the left,the right} tank dry"
    - "{fueled,refueled,serviced} with jet {a,fuel} instead"
  other_system: [$aircraft_system, $landing_gear, $avionics, $radio, $structure, fuel gauge, oxygen system, software,
    "{tail,main} rotor {,drive }{blade,shaft,driveshaft,gearbox,system,hub}", drive belt, clutch, hoist,
    tailboom, tail boom, "{,main rotor }transmission gear", wing strut, "{wing,rotor} {attachment,hub}"]
  crashed: [crashed, "{after,upon,on} {,the }{impact,crash}", came to rest, nosed over, rolled over, cartwheeled,
    "{impacted,struck,hit} {terrain,tree,the ground}"]
  after_impact: ["{postcrash,post-crash,postimpact,post-impact,post-accident,postaccident} {fire,explosion}"]

masks:
  "{engine,apu,cargo} fire": ["{engine,apu,cargo} fire {switch,handle,bottle,extinguisher,test,loop,detection}"]
  $power_loss: ["apu {flameout,flame out,flamed out}", "{apu,radio,display,gps,tablet,ipad,screen} lost power",
    "{electrical,ac,dc,hydraulic,battery} power {loss,was lost}"]

rules:
  # SCF-PP
  - id: power-lost
    code: SCF-PP
    attribute: [$power_loss, $engine_shutdown, "engine {,<n> }{failure,failed,quit,surge,seized,stopped,died}"]
    unless: [$fuel_blamed]
    unless_in: report
    examples:
      match: [The engine failed in cruise., We had a compressor stall.]
      no_match: [The engine quit because of fuel exhaustion., The APU flamed out.]
  - id: engine-fault
    code: SCF-PP
    attribute: [$engine, $engine_part, piston, reverser, thrust lever, power lever, throttle]
    evaluation: [$malfunction, $leak, $fracture, $rough_running, separation, separated, problem, trouble]
    within: 3
    not_between: [$digression, $aircraft_system, $landing_gear, "on", onto, into]
    unless: [$fuel_cause, $aircraft_cleared]
    unless_in: report
    examples:
      match: [The left engine began to surge., The crankshaft fractured.]
      no_match: [The engine sputtered. We had run out of fuel., We started the engine after the failure.]
  - id: engine-reading
    code: SCF-PP
    attribute: $engine_reading
    evaluation: $abnormal_reading
    within: 4
    not_between: [$digression, normal, green]
    examples:
      match: [The oil pressure dropped to zero.]
      no_match: [Oil pressure was normal at low power.]

  # SCF-NP
  - id: system-fault
    code: SCF-NP
    attribute: [$other_system, apu]
    evaluation: [$malfunction, $leak, tripped, shorted, asymmetry, disagree, offline, hardover, ran away]
    within: 4
    not_between: [$digression, $engine]
    unless: [$aircraft_cleared]
    unless_in: report
    examples:
      match: [The flaps jammed at 5., WE HAD A HYD SYS FAILURE.]
      no_match: [With the flaps up the engine failed., The brake stuck. There were no mechanical anomalies.]
  - id: system-refuses
    code: SCF-NP
    attribute: [$aircraft_system, $landing_gear, $avionics]
    evaluation: [$refusal, $then_refusal, "not {,fully }{down and locked,locked}", unsafe, low pressure, shimmy]
    order: attribute-first
    within: 2
    not_between: [$digression, i, we]
    examples:
      match: [The nose gear would not extend.]
      no_match: [At that trim I did not move.]
  - id: system-alert
    code: SCF-NP
    attribute: [$aircraft_system, $gear, brake, antiskid, apu, cargo door]
    evaluation: [$alert, problem, issue, trouble, abnormality]
    within: 2
    not_between: $digression
    unless: [too low, $gear_forgotten, overspeed, configuration]
    examples:
      match: [We got a PACK caution in the climb.]
      no_match: [We got a too low flaps warning., We set the flaps after the warning.]
  - id: instrument-wrong
    code: SCF-NP
    attribute: $avionics
    evaluation: $wrong_reading
    within: 3
    not_between: $digression
    examples:
      match: [The captain's PFD went blank.]
      no_match: [I checked the altimeter after the false start.]
  - id: part-broke
    code: SCF-NP
    attribute: $other_system
    evaluation: [$fracture, $coming_off, $breakage, corrosion, corroded, worn, chafed]
    within: 3
    not_between: $digression
    unless: [$impact, $excursion, $swerve, $bird, $contact, $power_loss]
    unless_in: earlier
    examples:
      match: [The windshield cracked at FL370., A panel came off in flight.]
      no_match: [We hit a ditch and the nose gear broke., I set the trim before the loose approach.]
  - id: gear-collapsed
    code: SCF-NP
    attribute: $gear
    evaluation: [collapse*, folded]
    within: 3
    unless: [$impact, $excursion, $swerve, $bad_landing, $pilot_blamed, $power_loss, unsuitable terrain, $control_lost]
    unless_in: report
    examples:
      match: [The nose gear collapsed on the rollout.]
      no_match: [After a hard landing the nose gear collapsed.]
  - id: system-event
    code: SCF-NP
    attribute:
      - "{depressurization,depressurized,decompression,short circuit,alternate law,direct law,manual reversion}"
      - "{loss of,lost,losing} {,all ,the ,our ,my ,both ,cabin }{$electrics,hydraulic,pressurization,pack,gps,radio}"
      - "{loss of,lost} {,all ,the ,left ,right }{brake,nose wheel steering,cabin pressure,tail rotor drive}"
      - "{would not,did not,failed to,unable to,could not} pressurize"
      - "{unable to,could not} {extend,lower,raise,retract,move,control} the {,nose ,landing }{gear,flap,slat,trim}"
      - "cabin altitude {warning,horn,was climbing,began to climb,climbed,rose,was rising}"
      - "{manual,emergency,alternate,gravity} {gear,landing gear} extension"
      - "{flat,blown,burst,blew a,blew the,blew two} {,main ,nose ,left ,right }tire"
      - "tire {blew,burst,blowout,deflated,exploded,shredded,went flat}"
      - "{unable to,could not,did not} {get,have} {,all }{3,three} green"
      - "{unreliable airspeed,masks dropped,masks deployed,structural failure,in-flight breakup,tread separation}"
      - "{false,spurious,erroneous,phantom} {gpws,egpws,tcas,ra,terrain warning,stall warning,stick shaker}"
    examples:
      match: [We lost cabin pressure., A tire blew on the takeoff roll.]
  # An odour with no smoke is taken for a fault of the air system.
  - id: fume-event
    code: SCF-NP
    attribute: [fume, dirty sock, "{oil,oily,acrid,electrical,chemical,burning,musty,strong,foul} {odor,smell}",
      "{odor,smell} in the {cabin,cockpit,flight deck}"]
    unless: [$tobacco, alcohol, wreckage, $dangerous_goods]
    unless_in: report
    examples:
      match: [A dirty sock odor filled the cabin.]
      no_match: [There was a strong smell. He had lit a cigarette.]

  # FUEL
  - id: fuel-cause
    code: FUEL
    attribute: $fuel_cause
    examples:
      match: [The engine stopped from fuel starvation., Carb ice cost us power.]
      no_match: [There was no sign of fuel contamination.]
  - id: fuel-short
    code: FUEL
    attribute: ["{declared,declaring,declare} {,a }{minimum,min,emergency,mayday} fuel", fuel emergency, mayday fuel,
      "{critically,dangerously,very} low {on fuel,fuel}", "low fuel {state,situation,emergency}", fuel critical,
      "{below,less than,into} {,the ,our }{,final ,required }{reserve fuel,fuel reserve}",
      "{selected,switched to,selector to,selector on} {an,the} empty {,fuel }tank"]
    examples:
      match: [We declared minimum fuel.]

  # F-NI and F-POST
  - id: fire-or-smoke
    code: F-NI
    attribute:
      - "{engine,apu,cabin,cockpit,galley,oven,lavatory,cargo,electrical,brake,wheel,battery,tailpipe,in-flight} fire"
      - "{caught fire,caught on fire,on fire,burst into flames,in flames,thermal runaway}"
      - "{fire,flames} {broke out,erupted,started,in the,from the,coming from,coming out,shooting}"
      - "smoke {,was ,began ,started }{in the,from the,from a,from an,coming,filled,filling,pouring,billowing,entered}"
      - "{saw,noticed,observed,visible,thick,white,black,gray,grey,dense,electrical,filled with,full of} smoke"
      - "{brake system,wheel well,cargo compartment,engine compartment,nacelle,wing,fuel fed} fire"
      - "{began,started} {to smoke,smoking,smoldering}"
      - "{extinguished,put out} the {fire,flames}"
    unless: [$after_impact, $tobacco, wildfire, forest fire, $crashed]
    unless_in: report
    examples:
      match: [Smoke filled the cockpit., An oven caught fire.]
      no_match: [The airplane crashed and caught fire., There was no smoke in the cabin.]
  - id: post-impact-fire
    code: F-POST
    attribute: [$after_impact, "fire {,broke out ,erupted ,started }{after,following,upon,on} {,the }{impact,crash}"]
    examples:
      match: [A postcrash fire consumed the cabin.]
      no_match: [There was no post-impact fire.]
  - id: fire-after-crash
    code: F-POST
    attribute: [caught fire, caught on fire, burst into flames, and burned, "fire {ensued,erupted,broke out}",
      "{consumed,destroyed} by {,a ,the }fire", ensuing fire, fireball]
    context: [$crashed, impacted, "{collided,collision,impact} with", wreckage]
    context_in: earlier
    examples:
      match: [The airplane crashed into trees and caught fire.]
      no_match: [The oven caught fire.]
