# The phase is that of the defining event. A phase named in the event's own sentence outranks one named in the first
# sentence, which outranks one that is merely mentioned. Where no words decide it, the kind of event does.
terms:
  at_stand: ["{at,on} {the,our} {gate,stand}", "{during,while} {,the }{boarding,deplaning,refueling,fueling,loading}",
    "{during,on} {,the ,my }{preflight,walkaround,walk around,engine start}", "{while,was,were} parked",
    "{before,prior to} {pushback,push,door closure,closing the door}", "parked {aircraft,airplane} was", hand propping,
    "{while,when} starting the engine", "{while,was,were} standing", hand propped, "{upon,after} boarding", preboard,
    "{after,during} {,engine }shutdown", "{before,prior to} {,the }door {closed,was closed}", on the jetway,
    in the hangar]
  at_pushback: ["{during,on} {,the }{pushback,push,tow to}", "{being,while,were,was} {pushed,pushing} back",
    "{being,while} {towed,tugged}", while towing, "as we pushed back", "the {towbar,tow bar}", tug driver]
  at_taxi: [taxiing, taxing, "{during,on} {,the ,our }taxi", "taxi {out,in}", "taxied {into,onto,across,past,over}",
    "{crossed,past,over,across} the {,runway }hold {short,line}", "{back,hover,air} taxi", "crossed runway <n>",
    "being {marshalled,marshaled}", "{started,began} {to taxi,our taxi}", "{on,onto} the wrong taxiway", as we taxied]
  at_takeoff: ["{during,on,at} {,the ,a ,an ,our ,my }{,attempted }{takeoff,rotation,liftoff}", "takeoff {roll,run}",
    "{abort*,reject*} {,the ,our ,my }takeoff", "{while,was,were} {taking off,departing}", rto, "{at,before,near} v1",
    "{attempting,attempted} to take off", as we rotated, "{began,started,made} {,the ,our }takeoff"]
  at_initial_climb: [initial climb, "{after,following} {,the }{takeoff,liftoff,lift off,rotation,departure,taking off}",
    "{on,during} {,the }{climbout,climb out,departure,upwind}", after becoming airborne,
    "climbing through <n00> {ft,feet}", climbing out, winch launch,
    "{on,during,during the} {aerotow,aero tow}"]
  at_cruise: ["{in,during,at} {,the }{cruise,climb,descent}", cruise flight, cruising, en route, enroute,
    "{at,through,to} {fl <n>,flight level}", level at, "{climbing,descending} through",
    "{on,during} the {arrival,star}",
    in the hold, holding pattern, top of descent, mid flight, "{descending,climbing} {on,via} the", cruise altitude,
    "during {,the }{meal,beverage} service"]
  at_manoeuvre: [$low_work, while maneuvering, aerobatic, aerobatics, "{in,during,from} {a,the} hover", hovering,
    steep turn, "{external,sling} load", long line, "{practicing,practice} {stall,spin}", thermaling]
  at_approach: ["{on,during} {,the ,a ,an ,our ,my }{,visual ,ils ,rnav ,instrument ,landing }approach", final approach,
    "{on,turning,short,mile,to} final", "{on,turning,left,right} {base,downwind}", "{base,downwind} leg", go-around,
    missed approach, "{in,entering,entered} the {,traffic }pattern", "cleared for {the,a} {visual,ils,rnav,approach}",
    "{intercept*,on,below} the {localizer,glideslope,glidepath}", went around, while approaching, faf,
    "{on,flying,for} the {ils,rnav,visual,lda}", "{vectored,vectors} {for,to} {,the }{ils,approach,final}"]
  at_landing: ["{during,on,upon,while} {,the ,a }{,crosswind ,attempted }{landing,touchdown}", landing roll, rollout,
    roll out, flare, flared, touched down, touchdown, touching down, "landed {hard,long,short,gear up}",
    "{hard,bounced,gear up,wheels up,belly} landing", "landed {without,with the,on the wrong,on a}",
    after landing]

masks:
  "{on,during} {,the }landing": ["{on,during} {,the }landing {gear,light,checklist}"]
  touchdown: ["{before,prior to,from} touchdown"]

rules:
  # Named in the sentence of the event.
  - id: event-in-standing
    code: STD
    attribute: $at_stand
    given: [ADRM, CABIN, EVAC, F-NI, GCOL, LOC-G, MED, RAMP, SCF-NP, SCF-PP, SEC]
    given_in: sentence
    priority: 24
    examples:
      match: [A belt loader hit us at the gate.]
  - id: event-in-pushback
    code: PBT
    attribute: $at_pushback
    given: [AMAN, CABIN, F-NI, GCOL, MED, RAMP, SCF-NP, SCF-PP, SEC]
    given_in: sentence
    priority: 28
    examples:
      match: [The wing hit a pole during pushback.]
  - id: event-in-taxi
    code: TXI
    attribute: $at_taxi
    given: [ADRM, AMAN, ATM, BIRD, CABIN, F-NI, GCOL, LOC-G, MED, NAV, RAMP, RI, SCF-NP, SCF-PP, SEC, WILD]
    given_in: sentence
    priority: 25
    examples:
      match: [We hit a sign while taxiing.]
  - id: event-in-takeoff
    code: TOF
    attribute: $at_takeoff
    given: [ADRM, AMAN, ARC, ATM, BIRD, CTOL, F-NI, FUEL, GTOW, ICE, LOC-G, LOC-I, MAC, NAV, RE, RI, SCF-NP, SCF-PP,
      TURB, WILD, WSTRW]
    given_in: sentence
    priority: 26
    examples:
      match: [We hit a gull on the takeoff roll.]
  - id: event-in-initial-climb
    code: ICL
    attribute: $at_initial_climb
    given: [AMAN, ATM, BIRD, CFIT, CTOL, F-NI, FUEL, GTOW, ICE, LOC-I, MAC, MED, NAV, SCF-NP, SCF-PP, SEC, TURB, UIMC,
      WSTRW]
    given_in: sentence
    priority: 27
    examples:
      match: [The engine failed just after takeoff.]
  - id: event-in-en-route
    code: ENR
    attribute: $at_cruise
    given: [AMAN, ATM, BIRD, CABIN, CFIT, F-NI, FUEL, ICE, LOC-I, LOLI, MAC, MED, NAV, SCF-NP, SCF-PP, SEC, TURB, UIMC,
      WSTRW]
    given_in: sentence
    priority: 21
    examples:
      match: [We hit severe turbulence in cruise.]
  - id: event-in-manoeuvring
    code: MNV
    attribute: $at_manoeuvre
    given: [AMAN, BIRD, CFIT, EXTL, F-NI, FUEL, LALT, LOC-I, LOLI, MAC, MED, SCF-NP, SCF-PP, TURB, UIMC, WSTRW]
    given_in: sentence
    priority: 27
    examples:
      match: [On a spray run the airplane struck a wire.]
  - id: event-in-approach
    code: APR
    attribute: $at_approach
    given: [AMAN, ATM, BIRD, CABIN, CFIT, CTOL, F-NI, FUEL, ICE, LOC-I, MAC, MED, NAV, RI, SCF-NP, SCF-PP, SEC, TURB,
      UIMC, WSTRW]
    given_in: sentence
    priority: 23
    examples:
      match: [Bird strike on final.]
  - id: event-in-landing
    code: LDG
    attribute: $at_landing
    given: [ADRM, AMAN, ARC, BIRD, CTOL, F-NI, LOC-G, LOC-I, NAV, RE, RI, SCF-NP, SCF-PP, TURB, USOS, WILD, WSTRW]
    given_in: sentence
    priority: 22
    examples:
      match: [We hit a deer on the landing roll.]

  # These three are seldom the phase of the defining event. The last two follow it, so they yield to any other.
  - id: event-in-emergency-descent
    code: EMG
    attribute: ["{during,in} {the,an,our} emergency descent", "during {the,an} {,emergency }autorotation"]
    priority: 29
    examples:
      match: [A passenger was hurt during the emergency descent.]
  - id: event-in-uncontrolled-descent
    code: UND
    attribute: ["{during,in} {the,an} uncontrolled descent", "during the {,ensuing }{spin,spiral dive}"]
    headline: true
    priority: 0
    examples:
      match: [The wing separated during the uncontrolled descent.]
  - id: event-after-impact
    code: PIM
    attribute: ["{after,following} {,the }{impact,crash}", "after {coming,it came,the airplane came} to rest"]
    headline: true
    priority: 0
    examples:
      match: [A fire broke out after the impact.]

  # Named in the first sentence.
  - id: opens-in-standing
    code: STD
    attribute: $at_stand
    headline: true
    priority: 14
    examples:
      match: [We were at the gate.]
  - id: opens-in-taxi
    code: TXI
    attribute: $at_taxi
    headline: true
    priority: 14
    examples:
      match: [We were taxiing out.]
  - id: opens-in-takeoff
    code: TOF
    attribute: $at_takeoff
    headline: true
    priority: 15
    examples:
      match: [We rejected the takeoff.]
  - id: opens-in-initial-climb
    code: ICL
    attribute: $at_initial_climb
    headline: true
    priority: 14
    examples:
      match: [It began in the initial climb.]
  - id: opens-in-en-route
    code: ENR
    attribute: $at_cruise
    headline: true
    priority: 12
    examples:
      match: [We were level at FL350.]
  - id: opens-in-approach
    code: APR
    attribute: $at_approach
    headline: true
    priority: 13
    examples:
      match: [We were on a visual approach.]
  - id: opens-in-landing
    code: LDG
    attribute: $at_landing
    headline: true
    priority: 14
    examples:
      match: [We touched down at noon.]

  # Suggested by the kind of event. The first two hardly happen in another phase, so they outrank the first sentence.
  - id: typical-of-landing
    code: LDG
    given: [ARC, USOS, RE, LOC-G, WILD]
    priority: 17
    examples:
      match: [The airplane ground looped.]
  - id: typical-of-manoeuvring
    code: MNV
    given: [LALT, EXTL]
    priority: 18
    examples:
      match: [The sling load began to swing.]
  - id: typical-of-taxi
    code: TXI
    given: [GCOL, RI]
    priority: 3
    examples:
      match: [We had a runway incursion.]
  - id: typical-of-standing
    code: STD
    given: [RAMP]
    priority: 4
    examples:
      match: [A belt loader hit the fuselage.]
  - id: typical-of-en-route
    code: ENR
    given: [TURB, UIMC, LOLI, FUEL, ICE, MED, SEC, CABIN, SCF-PP, MAC, NAV, ATM]
    priority: 1
    examples:
      match: [We ran out of fuel.]

  # Merely mentioned.
  - id: mentions-standing
    code: STD
    attribute: $at_stand
    priority: 2
    examples:
      match: [We were at the gate.]
  - id: mentions-pushback
    code: PBT
    attribute: $at_pushback
    priority: 3
    examples:
      match: [It began during pushback.]
  - id: mentions-taxi
    code: TXI
    attribute: $at_taxi
    priority: 4
    examples:
      match: [We were taxiing out.]
  - id: mentions-takeoff
    code: TOF
    attribute: $at_takeoff
    priority: 6
    examples:
      match: [We rejected the takeoff.]
  - id: mentions-initial-climb
    code: ICL
    attribute: $at_initial_climb
    priority: 2
    examples:
      match: [It began in the initial climb.]
  - id: mentions-en-route
    code: ENR
    attribute: $at_cruise
    priority: 4
    examples:
      match: [We were level at FL350.]
  - id: mentions-manoeuvring
    code: MNV
    attribute: $at_manoeuvre
    priority: 3
    examples:
      match: [We were hovering.]
  - id: mentions-approach
    code: APR
    attribute: $at_approach
    priority: 5
    examples:
      match: [We were on a visual approach.]
  - id: mentions-landing
    code: LDG
    attribute: $at_landing
    priority: 5
    examples:
      match: [We touched down at noon.]
