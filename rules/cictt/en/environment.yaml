# Wildlife, weather and the aerodrome.
terms:
  field_animal: [$animal, buck, doe, fawn, whitetail, bull, wolf, hare, jackrabbit, jackal, wallaby, armadillo, badger,
    porcupine, groundhog, opossum, possum, tortoise, iguana, reindeer, buffalo, camel, zebra, warthog, impala, mule,
    stray cat, herd, oxen, calves, wolves]
  dodging: [to avoid, to miss, avoided, avoiding, dodge*, "{nearly,almost} {hit,struck,collided with,ran over}",
    "{narrowly,just,barely} {missed,avoided}", "near {miss,collision} with", swerve* around]
  airfield_aid:
    - "{runway,taxiway,ramp,apron,airport,edge,centerline,threshold,approach,guard,stop bar} {light,lighting}"
    - "{runway,taxiway,ramp,airport,hold short,holding position,hold line,surface,pavement} {sign,signage,marking}"
    - "{signage,papi,vasi,reil,windsock,wind sock,rotating beacon,pilot controlled lighting,lead in line}"
    - "{hold short line,hold line,taxi line,taxiway centerline,painted line,perimeter fence,airport fence}"
  pavement: [runway, taxiway, ramp, apron, pavement, tarmac, taxilane, taxi lane, helipad]
  vfr_only: [vfr, visual flight, "{non,not} instrument rated", noninstrument rated, student pilot, sport pilot,
    "{no,not have an,not hold an,without an,lack of an} instrument rating", special vfr, svfr, scud]
  in_cloud: [imc, $instrument_weather, ifr condition, cloud, fog, overcast, whiteout condition]

masks:
  # Weather that could cause ice is not yet ice on the aircraft.
  icing: ["{in,of,for,and,the} icing condition"]
  bull: [bull gear, red bull]
  buck: ["{to,a few,<n>} buck"]

rules:
  # BIRD
  - id: bird-strike
    code: BIRD
    attribute: ["{$bird} {strike,ingestion,impact,encounter}", snarge, blood and feathers,
      "bird {remains,debris,feather,residue,carcass,blood,guts}", "feathers {were found,in the,on the}",
      "{took,taken,caught} {a,a large,several,two} {$bird} {in,down,through,to,on}", "remains of {,a }{$bird}",
      "{encounter with,encountered,flew through} {,a ,a large ,several ,multiple }{$bird}"]
    examples:
      match: [Bird strike on final., WE TOOK A GOOSE DOWN THE L ENG.]
      no_match: [No bird remains were found.]
  - id: bird-hit
    code: BIRD
    attribute: [$bird, a bat]
    evaluation: [$strike, shattered, cracked the, broke the, came through, "went {into,down} the"]
    examples:
      match: [The helicopter collided with a flock of geese.]
      no_match: [We saw birds near the runway.]
  # A near hit counts too.
  - id: bird-dodged
    code: BIRD
    attribute: $bird
    evaluation: [$dodging, "{missed,passed} {us,the windshield,the wing,within}"]
    within: 5
    examples:
      match: [I banked to avoid a vulture., We narrowly missed a flock of gulls.]

  # WILD
  - id: animal-hit
    code: WILD
    attribute: $field_animal
    evaluation: [$strike, clipped, killed]
    within: 5
    unless: [$bird, $cabin_talk, kennel]
    unless_in: sentence
    examples:
      match: [We hit a deer on the landing roll.]
      no_match: [The wildlife strike involved two gulls., A cart hit the dog in the aisle.]
  - id: animal-dodged
    code: WILD
    attribute: $field_animal
    evaluation: [$dodging, "{on,onto,across,crossing,crossed,entered,entering} the {,active }{runway,taxiway,airstrip}",
      "{ran,darted,jumped,bolted,wandered} {out,in front,across,onto,into}"]
    within: 5
    unless: [$bird, $cabin_talk, kennel]
    unless_in: sentence
    examples:
      match: [I swerved to avoid a coyote., Two elk wandered onto the runway.]
      no_match: [The dog ran into the galley.]

  # TURB
  - id: turbulence-met
    code: TURB
    attribute: [$turbulence, wake, "{hard,sudden,big} {bump,jolt}"]
    evaluation: [encounter*, experience*, hit, enter*, "{flew,ran,got} into", "{flew,flying} through", caught in,
      rolled, upset, threw, thrown, injure*, injury, jolted, caused, due to, because of, unexpected, sudden, event]
    within: 5
    unless: [wake up, boat, in the wake of]
    examples:
      match: [WE HIT THE WAKE OF A B757., A purser was injured in turbulence.]
      no_match: [The floats hit the wake of a boat., There was no turbulence.]
  - id: turbulence-named
    code: TURB
    attribute: ["{severe,extreme,violent,moderate,heavy,strong,clear air,mechanical,wake} {turbulence,turb}",
      "{mountain wave,wake vortex,wake vortices,wake encounter,wingtip vortices,severe chop,rotor turbulence}",
      "{in,during,by} {,the }{turbulence,turb}"]
    unless: [caution, cautioned, pirep, report of, separation, spacing, avoidance]
    examples:
      match: [Severe turbulence at FL350.]
      no_match: [Other pilots gave reports of moderate turbulence.]

  # WSTRW
  - id: shear-or-lightning
    code: WSTRW
    attribute: [windshear, llws, microburst, downburst, gust front, hail, hailstone, hailstorm, lightning strike,
      "{struck,hit} by {,a bolt of }lightning", "lightning {struck,hit,attached}", "{in the,a,low level} shear event",
      "{thunderstorm,convective} {outflow,turbulence,downdraft}", convectively induced turbulence]
    unless: [atis, advisories, briefed, pirep]
    examples:
      match: [We went around for windshear., Lightning struck the radome.]
      no_match: [The ATIS mentioned windshear., Wind shear was forecast.]
  - id: storm-entered
    code: WSTRW
    attribute: [thunderstorm, storm, squall, cumulonimbus, supercell, "convective {weather,activity,cell}",
      "{heavy,torrential,extreme,intense} {rain,precipitation}", downpour, "{a,the} {cell,buildup}"]
    evaluation: [encounter*, penetrate*, penetration, enter*, "{fly*,flight,ran} {into,through}", caught in, hit,
      "{landed,landing,took off} in"]
    order: evaluation-first
    within: 3
    examples:
      match: [We flew into an embedded thunderstorm.]
      no_match: [A thunderstorm lay to the west.]

  # ICE
  - id: airframe-ice
    code: ICE
    attribute: [$icing,
      "{flight into,flew into,encountered,encounter with} {,light ,unforecast }freezing {rain,drizzle}",
      "{failure,failed} to remove {,the ,all ,heavy }{frost,ice,snow}",
      "{tailplane,ice crystal} {ice,icing}", "pitot {,tube ,probe }{froze,was frozen}",
      "{ice,frost} {covered,coated} the {wing,windshield,airframe}"]
    unless: [carburetor, induction, fuel, $power_loss, runway, taxiway, certified, approved, equipped]
    unless_in: sentence
    examples:
      match: [We picked up severe rime and could not hold altitude.]
      no_match: [Icing in the carburetor stopped the engine.]
  - id: ice-on-part
    code: ICE
    attribute: [wing, airframe, tailplane, stabilizer, leading edge, windshield, pitot, static port, probe, aoa vane,
      rotor blade, propeller, control surface, elevator, aileron]
    evaluation: ["{ice,frost} {on,from,had formed on,covered,blocked,blocking}", iced, "{froze,frozen,frosted} over",
      ice accumulation,
      "{covered,coated,contaminated,blocked} {in,with,by} {ice,frost,snow}", "{snow,frost} contamination"]
    within: 3
    examples:
      match: [The pitot tube iced over., He took off with frost on both wings.]

  # UIMC
  - id: inadvertent-imc
    code: UIMC
    attribute: [iimc, "{vfr,visual flight rules,visual} {,flight }{into,in} {,night ,dark night ,known }{$in_cloud}",
      "{inadvertent,unintended,unintentional} {,flight into ,entry into ,encounter with }{$in_cloud}",
      "{inadvertently,unintentionally,accidentally} {entered,flew into,encountered} {,a ,the }{$in_cloud}"]
    examples:
      match: [Continued VFR flight into IMC., I inadvertently entered a cloud.]
  - id: vfr-in-cloud
    code: UIMC
    attribute: [$in_cloud, "{deteriorating,adverse} weather", "{reduced,low} visibility", snow shower, snow squall]
    evaluation: [into, entered, entering, encountered, encounter with, "{ended up,found myself,was suddenly} in",
      "{trapped,caught,stuck} {in,above,on top of}", "{depart,take off,fly,flight} in",
      "{lost,loss of} {visual reference,ground contact,the horizon}"]
    order: evaluation-first
    within: 4
    context: $vfr_only
    context_in: report
    unless: [ifr flight plan, on an ifr, ils, $control_room_talk]
    unless_in: report
    examples:
      match: [I am not instrument rated and I ended up in cloud.]
      no_match: [We entered the clouds at 900 ft., We left VFR conditions and entered cloud on an IFR flight plan.]

  # LOLI
  - id: lift-lost
    code: LOLI
    attribute: ["{loss of,lost,losing,lack of,ran out of,insufficient,inadequate,weak} {,thermal ,ridge ,wave }lift",
      "{loss of,lack of,absence of,insufficient} {thermal,lifting condition,atmospheric lift}", outlanding, landed out,
      "{unable to,could not,failed to,inability to,did not} {find,locate} {,any ,a ,enough ,sufficient }{lift,thermal}",
      "{lift,thermal} {died,weakened,dissipated,quit,disappeared,gave out}", "no {,more }{lift,thermal}", land out,
      "{lift,lift conditions} {,were ,was }not sufficient", "{heavy,strong,significant,encountered} sink",
      sinking air, loss of aerodynamic lift]
    context: [glider, sailplane, balloon, paraglider, soaring, thermal, ridge lift, outlanding, landed out]
    context_in: report
    examples:
      match: [The thermals died and I put the glider down in a field.]
      no_match: [The left wing lost lift in the turn.]

  # ADRM
  - id: airfield-aid-faulty
    code: ADRM
    attribute: $airfield_aid
    evaluation: [$not_working, failed, failure, "{was,were,went} {out,off,dark}", out of service, outage, unlit, faded,
      missing, confusing, misleading, obscured, worn, poor, poorly, inadequate, insufficient, "lack of", blinding,
      "{not,barely,hardly} {visible,lit,illuminated}", "{hard,difficult,impossible} to {see,read}", nonstandard]
    within: 4
    examples:
      match: [The taxiway signs were confusing., RWY EDGE LIGHTS WERE INOP.]
  - id: pavement-faulty
    code: ADRM
    attribute: $pavement
    evaluation: [pothole, sinkhole, "{a,large,deep} {hole,rut} {in,on}", "{fod,debris,foreign object} {,was }on",
      "{broken,crumbling,loose} {pavement,concrete,asphalt}", "{not,never} {,been }{plowed,swept,treated,sanded}",
      "not {,been }cleared of {snow,ice,debris}",
      "{poorly,not,inadequately,improperly} {marked,lit,lighted,maintained}", unmarked, unplowed, untreated,
      "{piece of metal,tire fragment} on", "{in poor condition,in disrepair,breaking up}"]
    within: 4
    unless: [wreckage]
    examples:
      match: [The nose wheel dropped into a pothole on the taxiway., We found FOD on the runway.]
      no_match: [Wreckage debris on the runway was mapped.]
  - id: airport-blamed
    code: ADRM
    attribute: ["airport {,operator ,management ,manager ,authority ,personnel }{failure to,failed to}",
      "{inadequate,poor,improper} {snow removal,runway maintenance,airport maintenance,runway drainage}",
      "{unmarked,unlit,unlighted} {construction,barricade,obstruction,ditch,closure}",
      "{arff,fire service,rescue service} {was,were} {unavailable,not available,slow}",
      "{closure,construction} was not {notamed,marked,published}", "no notam {for,about} the {closure,construction}",
      "{hole,gap} in the {airport,perimeter} fence", "lack of {,a ,an }{airport,perimeter,wildlife} {fence,fencing}"]
    examples:
      match: [A factor was inadequate snow removal.]
