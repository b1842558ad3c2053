# The apron, the cabin, health and security.
terms:
  taxi_word: [taxiing, taxied, taxing, "{during,on} {,the }taxi", "taxi {in,out}", "{air,hover} taxi",
    "being {marshalled,marshaled}", "{aircraft,airplane,jet} on the taxiway"]
  apron_equipment: [tug, tractor, towbar, tow bar, belt loader, loader, forklift, jet bridge, jetbridge, jetway,
    loading bridge, airstairs, stair truck, gpu, ground power unit, ground equipment,
    "{baggage,bag,luggage} cart", "{fuel,catering,lavatory,lav,water,deice,deicing,service} {truck,vehicle}"]
  under_tow: [pushback, being pushed, being towed, towing, under tow, pushing back, pushed back, being tugged]
  occupant: [passenger, customer, flight attendant, purser, cabin crew, cabin crewmember, child, infant]
  hurt: [injure*, injury, hurt, scald*, burned, burnt, sprain*, twisted, bruise*, fractured, tripped, slipped, fell,
    a burn, degree burn, "trip {over,and fall}", "{broke,cut,pinched,hit,strained} {her,his,my}",
    "{struck,hit} on the head"]

rules:
  # GCOL
  - id: taxi-collision
    code: GCOL
    attribute: [$contact, "{failure,failed} to {maintain,ensure} {,adequate ,proper ,safe }{,wing ,wingtip }clearance",
      "taxied into {a,an,another}", "{failure,failed} to see and avoid"]
    context: $taxi_word
    unless: [$under_tow, $field_animal, $bird, "contacted the {tower,ground,ramp,controller,company}", hit the brake,
      "{radio,visual,eye,lost} contact", "contact with the {tower,controller}", "{nearly,almost,near miss,to avoid}"]
    unless_in: sentence
    examples:
      match: [Our wingtip clipped a light pole while taxiing.]
      no_match: [The wing struck a tree., While taxiing I hit the brakes.]
  - id: ground-collision
    code: GCOL
    attribute: [ground collision, "{struck,hit,clipped,collided with,collision with} {a,the,another} parked",
      "clearance between {his,her,the,its} {wing,wingtip}", "{maintain,ensure} {,adequate }wingtip clearance"]
    unless: [$under_tow, $apron_equipment, $excursion]
    unless_in: sentence
    examples:
      match: [The wing hit a parked Cessna.]
      no_match: [The tug hit a parked jet.]

  # RAMP
  - id: apron-collision
    code: RAMP
    attribute: [$contact, damaged, dented, punctured, drove into]
    context: [$apron_equipment, $under_tow]
    unless: [taxiing, taxied into, glider, banner, "contacted the {tower,ground,ramp,controller,company}"]
    unless_in: sentence
    examples:
      match: [A belt loader hit the fuselage.]
      no_match: [The wing hit a tree., While taxiing we hit a tug.]
  - id: apron-hazard
    code: RAMP
    attribute:
      - "{jet blast,jetblast,propwash,propeller wash,propeller blast,fuel spill,hand propping,hand propped}"
      - "{towbar,tow bar,shear pin} {broke,snapped,sheared,separated,failed,disconnected,came off}"
      - "{walked into,struck by,hit by} {a,the} {,spinning ,rotating ,turning }{propeller,tail rotor,main rotor}"
      - "{stay,remain} clear of {a,the} {spinning,rotating,turning} {propeller,rotor}"
      - "{disconnected,separated,broke away} from the {tug,towbar,tow bar}"
      - "{unchocked,not chocked,no chocks,without chocks,jumped the chocks,misloaded,overfueled,misfueled,misfueling}"
      - "{cargo door,fuel cap,fuel door,access panel,service door,baggage door} {,was }{left open,left off,unlatched}"
      - "{improper,incomplete,inadequate} {deicing,loading,pushback,towing}"
      - "{not,improperly} {,properly }deiced"
      - "{pushed,towed,marshalled} {us,the aircraft,the airplane} {into,without}"
      - "{unlatched,unsecured,open} {,nose }{cargo,baggage} door"
      - "{no,without a,without the,missing,incorrect,wrong} {$load_papers}"
      - "{loading error,load planning error,weight and balance error}"
    examples:
      match: [Jet blast overturned a cart., The tow bar snapped.]
  - id: load-wrong
    code: RAMP
    attribute: [$load, $load_papers, $dangerous_goods]
    evaluation: [$misloaded, leaking, damaged]
    within: 6
    unless: [overhead bin, aisle]
    examples:
      match: [The dry ice was not listed on the NOTOC., A pallet was not secured.]
      no_match: [His bags shifted in the overhead bin.]
  - id: ramp-staff-erred
    code: RAMP
    attribute: $ramp_staff
    evaluation: [$omitted, $wrongly, error, inattention, was injured, "{was,were} {struck,hit,pinned,run over}"]
    order: attribute-first
    within: 1
    context: [$ramp_work, $apron_equipment, $under_tow, $load, fueler, deicing]
    examples:
      match: [The tug driver did not stop.]
      no_match: [The agent did not smile.]

  # CABIN
  - id: cabin-injury
    code: CABIN
    attribute: $occupant
    evaluation: $hurt
    within: 5
    context: [$cabin_talk, cart, overhead bin, jumpseat, coffee, hot water, hot liquid, deplaning]
    context_in: report
    unless: [$turbulence, $misconduct, $illness, evacuation, asleep, $impact]
    unless_in: report
    examples:
      match: [A flight attendant was scalded in the galley.]
      no_match: [A flight attendant was injured in severe turbulence., The passenger was hurt.]
  - id: cabin-hazard
    code: CABIN
    attribute:
      - "{fell,falling,dropped} {from,out of} {an,the} overhead {bin,compartment,locker}"
      - "{cart,trolley} {tipped,toppled,rolled,came loose,broke loose,ran over,tipping,toppling,struck,hit}"
      - "{inadvertent,accidental} slide deployment"
      - "slide {,was }{inadvertently,accidentally} {deployed,inflated}"
      - "{inadvertently,accidentally} {deployed,blew,inflated} {a,the} {,escape ,evacuation }slide"
      - "{oxygen bottle,megaphone,life vest,first aid kit,fire extinguisher,pbe} {was,were} {missing,empty,expired}"
      - "{carry on,carry on bag,bag,luggage} {blocked,blocking} {the,an} {aisle,exit,emergency exit}"
      - "spilled {hot,scalding} {coffee,tea,water}"
      - "hot {coffee,tea,water,liquid} {spilled,splashed}"
      - "overhead {bin,compartment,locker} {opened,came open,popped open,fell open}"
    unless: ["{baggage,bag,golf,luggage} cart"]
    examples:
      match: [A suitcase fell from the overhead bin.]
      no_match: [A baggage cart rolled away.]

  # EVAC: an uneventful evacuation is not coded.
  - id: evacuation-went-wrong
    code: EVAC
    attribute: [evacuation, evacuate*, "{escape,evacuation,emergency} slide", "{down,off,on} the slide"]
    evaluation: [$hurt, injuries, broken, unnecessary, needless, uncommanded, unordered, self initiated, panic*,
      "{without,with no} {a command,an order,being told,instruction}", on their own, deflated, jammed, malfunction*,
      "{did not,failed to,would not} {inflate,deploy,open}", "{delayed,hampered,slowed,impeded}"]
    scope: sentence
    within: 12
    unless: [medical evacuation, tower, facility, terminal]
    examples:
      match: [Two passengers were injured during the evacuation., The escape slide did not inflate.]
      no_match: [We evacuated and nobody was hurt., The medical evacuation flight was delayed.]

  # MED
  - id: illness
    code: MED
    attribute: [$illness, "{had,having,suffered} {a stroke,a seizure,seizures}", cardiac arrest]
    unless: [exemption, exempt, claimed, laser, mask policy]
    unless_in: report
    examples:
      match: [A passenger fainted., The captain became incapacitated.]
      no_match: [He claimed a medical condition., The laser gave me a headache.]

  # SEC
  - id: unlawful-act
    code: SEC
    attribute: [hijack*, hijacker, sabotage*, "{bomb,security,terrorist} threat", stowaway, suicide, suicidal act,
      "{security,cockpit,flight deck} breach", "{breach,storm,break into} the {cockpit,flight deck}", vandalism,
      vandalized, "{stole,theft of} {the,an} {aircraft,airplane,helicopter}", "stolen {aircraft,airplane,helicopter}",
      "{aircraft,airplane,helicopter} {was,had been} stolen", "{shot at,gunfire,bullet hole,missile,lased,lasered}",
      "laser {strike,illumination,attack,beam,light,event,pointer,hit}", "{green,red,blue,a,by} laser",
      "level {1,2,3,4} threat", "threat level {1,2,3,4}", suspicious package, "{loaded,undeclared} {gun,firearm}"]
    examples:
      match: [A green laser lit up the cockpit., We received a bomb threat.]
  - id: passenger-misconduct
    code: SEC
    attribute: $misconduct
    context: [$traveller, $cabin_talk, mask, face covering]
    context_in: report
    unless: [oxygen, o2, $fumes, service animal, support animal]
    examples:
      match: [An unruly passenger was removed.]
      no_match: [Law enforcement came to the crash site., The passengers were wearing their masks for oxygen.]
  - id: cabin-offence
    code: SEC
    attribute: ["{smoking,smoked,vaped,cigarette} in the {,aft ,forward }{lavatory,lav,bathroom,restroom}",
      "{security,police,authorities} {was,were} {called,requested,waiting}", "{called,requested} {security,police}",
      "{met by,escorted off by} {,the }{police,security,authorities}", "{police,security,authorities} met",
      "mask {down,off,below}", "{flex,flexi} cuff", handcuffed, "{became,got} {violent,abusive,belligerent}",
      "{disturbance,misconduct} {form,report,notice}"]
    context: [$traveller, $cabin_talk]
    context_in: report
    unless: [oxygen, $fumes]
    examples:
      match: [Police met the flight and spoke to the passenger.]
      no_match: [The crash site was met by police., The purser pulled an oxygen mask down.]
  - id: passenger-behaviour
    code: SEC
    attribute: $traveller
    evaluation: [$bad_behaviour, violent, restrained, arrested, "{was,were} removed", "{tried,attempted} to open"]
    within: 10
    unless: [$fumes, tcas, "probable cause:", yoke, $illness]
    unless_in: report
    examples:
      match: [A passenger punched the purser.]
      no_match: [My passenger grabbed the yoke.]
