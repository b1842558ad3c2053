# Conflicts in the air and on the runway, navigation, and air traffic services.
terms:
  intruder: ["{another,the other,an unknown,a second} {aircraft,airplane,plane,helicopter,jet,glider}", traffic,
    "{aircraft,air carrier} {y,z}", drone, uas, uav, quadcopter, cessna, cirrus, piper, target, each other]
  runway_user: [$an_aircraft, "{another,the other} {aircraft,airplane,plane}", $named_flight, traffic, cessna, vehicle,
    truck, car, van, tug, snowplow, plow, sweeper, mower, person, pedestrian, worker, man, someone]
  unauthorised: ["without {,a ,an ,any ,our }{,atc ,landing ,takeoff ,crossing }{$permission}",
    "without {receiving,obtaining,getting} {,a }{,landing ,takeoff }clearance"]
  air_traffic: [$controller, "{approach,departure,ground,local} controller", sector, supervisor, trainee, developmental]

rules:
  # MAC
  - id: near-midair
    code: MAC
    attribute: [nmac, airprox, midair, mid-air, near miss, near collision, "{airborne,traffic} conflict",
      "{nearly,almost} collided", collision course, conflict alert, near hit, "collided {in flight,in the air}",
      "to see and avoid {each other,one another,the other,another}", "to avoid a {midair,mid-air}"]
    unless: [$bird, $animal, $ground_movement, $ground_vehicle, taxiway]
    unless_in: sentence
    examples:
      match: [We had an NMAC on downwind.]
      no_match: [We had a near miss with a fuel truck.]
  - id: acas-alert
    code: MAC
    attribute: [resolution advisory,
      "{tcas,tcasii,acas,tcas ii} {ra,alert,warning,resolution,commanded,went off,event}",
      "{tcas,tcasii,acas} {climb,descent,descend}", "{an,the,corrective,preventive} ra", ta/ra, then ra,
      "{descend,climb,descending,climbing,descent} ra"]
    unless: [false, spurious, phantom, erroneous, ghost, radio altimeter, radar altimeter]
    unless_in: sentence
    examples:
      match: [We followed a TCAS RA.]
      no_match: [The TCAS RA came from a phantom target.]
  - id: separation-lost
    code: MAC
    attribute:
      - "{loss of,lost,lose,losing,less than} {,standard ,required ,radar ,ifr ,lateral ,vertical ,legal }separation"
      - "separation {was lost,was not maintained,was less than,decreased to,dropped to,error}"
      - "{failure,failed} to maintain {,adequate ,visual }separation"
      - "<n> {mile,mi,nm} and <n> {ft,feet}"
      - "{ltss,closest proximity,closest point of approach}"
      - "{<n>,hundred} {ft,feet} {vertical,vertically,of vertical separation}"
    unless: [$earth, mva, obstacle]
    examples:
      match: [Separation was lost between the two jets.]
      no_match: [We had a loss of separation with terrain.]
  - id: close-pass
    code: MAC
    attribute:
      - "{passed,passing,flew,crossed} {,directly ,right ,just }{under,over,below,above,beneath,underneath} {us,me}"
      - "{passed,passing,flew,crossed} {,about ,approximately ,approx }<n> {ft,feet} {under,over,below,above}"
      - "{passed,came} within {,about ,approximately ,approx }<n> {ft,feet}"
      - "{missed,miss} {us,me,him,each other} by"
      - "{cut us off,cut me off,overflew us,nearly head on,to avoid a collision,to avoid collision}"
      - "{<n>,hundred} {ft,feet} {below,above,under,over,from} {us,me}"
      - "{turned,cut,crossed,flew} {,directly ,right }in front of {us,me}"
      - "{dangerously close,too close for comfort,wingtip to wingtip}"
      - "evasive {action,maneuver,turn,climb,descent}"
    unless: [$bird, $animal, $ground_movement, $ground_vehicle, taxiway, "{on,onto} the runway", $earth]
    unless_in: sentence
    examples:
      match: [A Cessna passed 100 feet below us., I took evasive action.]
      no_match: [I took evasive action to miss a van.]
  - id: traffic-avoided
    code: MAC
    attribute: [$dodging, "{in,into,a,created} conflict with", converging with, "{too,very,dangerously} close to",
      "{collided,collision} with"]
    evaluation: $intruder
    order: attribute-first
    within: 3
    unless: [$ground_movement, taxiway, parked, ramp, gate, on the runway]
    unless_in: sentence
    examples:
      match: [We turned right to avoid the traffic., We nearly hit a drone.]
      no_match: [While taxiing I braked to avoid the other aircraft.]
  - id: traffic-near
    code: MAC
    attribute: [$intruder, $named_flight]
    evaluation: ["{at,through} {our,my,the same} altitude", converging, head on, "{very,too,extremely} close",
      "{in,into} {,close }{conflict,proximity}",
      "{coming,heading,headed} {,straight ,right ,directly }{at,for} {us,me}",
      "{passed,crossed,flew} {,directly ,right ,<n> ft ,<n> feet }{below,above,under,over,in front of} {us,me}",
      "{passed,came} within", "{nearly,almost} {hit,collided with} {us,me}", "cut {us,me} off"]
    within: 6
    unless: [$ground_movement, taxiway, parked, ramp, gate, $earth]
    unless_in: sentence
    examples:
      match: [The traffic was converging at our altitude.]
      no_match: [The other aircraft was parked very close.]

  # RI
  - id: runway-incursion
    code: RI
    attribute: [runway incursion, "{occupied,closed} runway", "incursion {on,onto,of} {,the }runway",
      "{crossed,past,over,beyond,across,passed,crossing,overran,through} the {,runway }{$hold_line,hold short}",
      "{failed to,failure to,did not,forgot to} {hold,stop} short", "{in,inside,into} the runway safety area",
      "{we,i,he,it,they} {was,were} still on the runway", "{cancel*,cancelled} {,our ,my ,his ,the }takeoff clearance",
      "{landed,took off,departed,lined up,taking off} {on,from} the wrong runway"]
    unless: [ils, cleared to cross]
    examples:
      match: [Our nose was past the hold short line., I landed on a closed runway.]
      no_match: [Once cleared to cross we taxied past the hold short line.]
  - id: runway-used-uncleared
    code: RI
    attribute: ["{cross*,enter*,onto,on} {,the ,an }{,active }runway", land*, took off, taking off, "takeoff roll",
      departed, lined up, into position]
    evaluation: $unauthorised
    order: attribute-first
    within: 6
    examples:
      match: [We crossed runway 27 without a clearance., We landed without clearance.]
  - id: runway-occupied
    code: RI
    attribute: $runway_user
    evaluation: ["{still,already} on {,the }runway", "{was,were,sitting,stopped} on {the,our} {,active }runway",
      "{pulled,taxied,taxiing,drove,driving,walked,rolled,pulling} {,out }{onto,across} {,the ,our }{,active }runway",
      "{entered,entering,crossed,crossing} {the,our} {,active }runway", "had not cleared the runway", on the runway]
    order: attribute-first
    within: 3
    context: ["sent {us,me,him,them} around", active runway, go-around, going around, went around, abort*, reject*,
      "{,short }final", cancel*, cleared to land,
      cleared for takeoff, takeoff roll, $unauthorised, in front of]
    context_in: report
    examples:
      match: [We went around because a truck was on the runway.]
      no_match: [The sweeper was on the runway all night.]

  # NAV
  - id: clearance-left
    code: NAV
    attribute:
      - "{altitude,heading,course,track,route,lateral,navigation,pilot} {deviation,error}"
      - "{altitude bust,altitude excursion,taxiway incursion,airspace violation,airspace incursion,off course,brasher}"
      - "{descended,climbed,flew,went,blew} {through,past} {our,my} altitude"
      - "{overshot,busted} {the,our,my} {altitude,level off,assigned}"
      - "{deviated,deviation,strayed} from {the,our,my} {assigned,course,clearance,sid,star,route,altitude}"
      - "{off,off of} {our,my} {altitude,assigned,route,course}"
      - "{were,was} supposed to {be at,cross,turn,level,hold short}"
      - "{turned,descended,climbed} {,too }{early,prematurely}"
      - "{against,contrary to} {atc,the atc,tower,the controller} {instruction,clearance}"
      - "{asked,queried,questioned} {,us ,me }{,about }{our,my} {altitude,heading}"
      - "{were,was,had been} only cleared {to,for}"
      - "{number to call,possible pilot deviation,became lost,got lost}"
      - "{overshot,flew through,blew through} the {localizer,final approach course}"
      - "<n> {ft,feet} {,too }{low,high}"
      - "{descended,descending,was,were} below the {,published ,charted }{step down,stepdown,faf altitude,mda}"
    unless: [$turbulence, $storm, resolution advisory, ra]
    unless_in: sentence
    examples:
      match: [We had an altitude deviation of 400 feet.]
      no_match: [Mountain wave caused an altitude deviation.]
  - id: level-missed
    code: NAV
    attribute: $required_level
    evaluation: $off_level
    within: 4
    unless: [$turbulence, resolution advisory, ra]
    unless_in: sentence
    examples:
      match: [We missed the crossing restriction., I climbed through the assigned altitude.]
      no_match: [The RA took us 300 feet above the assigned altitude.]
  - id: wrong-place
    code: NAV
    attribute:
      - "{wrong,incorrect} {altitude,heading,taxiway,airport,fix,waypoint,turn,route,sid,star,course,radial}"
      - "{on,with,for,to,from,onto} the wrong runway"
      - "turned {,in }the wrong {way,direction}"
      - "{lined up,aligned,lining up,landed,took off,departed} {on,with,for,from} {a,the} taxiway"
      - "{landed,took off,departed,taxied} {on,from,onto} a closed {runway,taxiway}"
      - "missed {the,our,my} {turn,taxiway}"
    examples:
      match: [We lined up with the wrong runway.]
  - id: airspace-entered
    code: NAV
    attribute: $protected_area
    evaluation: [$strayed, $unauthorised, violation, incursion]
    within: 5
    examples:
      match: [I inadvertently entered the Class B.]
  - id: moved-uncleared
    code: NAV
    attribute: [land*, took off, departed, taxi*, cross*, descend*, climb*, turned, enter*]
    evaluation: $unauthorised
    order: attribute-first
    within: 6
    unless: [$ground_vehicle, driver, pedestrian]
    examples:
      match: [We descended without a clearance.]
      no_match: [A truck crossed the runway without clearance.]

  # ATM
  - id: controller-slip
    code: ATM
    attribute: [$control_slip, operational deviation, had a deal, "without a {point out,pointout,handoff,hand off}",
      "{hearback,hear back} error", "not corrected by {atc,the controller}", "controller {failure,issuance}"]
    unless: [ctaf, unicom]
    unless_in: report
    examples:
      match: [We got a late handoff and no traffic advisory.]
      no_match: [We were on the CTAF. There was no traffic advisory.]
  - id: controller-omitted
    code: ATM
    subject: atc
    attribute: $control_duty
    evaluation: $omitted
    order: evaluation-first
    within: 1
    examples:
      match: [The controller did not catch the readback.]
  - id: controller-erred
    code: ATM
    attribute: $air_traffic
    evaluation: [mistakenly, erroneously, incorrectly, inadvertently, forgot, "{was,were} {wrong,mistaken,overloaded}",
      "{was,were,seemed} {overwhelmed,distracted,task saturated,confused}", should have, should not have,
      "{gave,issued,assigned} {,us ,me }{the,a,an} {wrong,incorrect,conflicting}", "{improper,inadequate,poor}",
      "{vectored,turned,descended,climbed} {us,me} {into,toward,towards,below}", apologized, admitted]
    order: attribute-first
    within: 1
    not_between: [i, we, and]
    examples:
      match: [ATC gave us the wrong altitude.]
      no_match: [Busy with the tower I forgot the flaps.]
  # A controller who writes about lost separation is telling of the service.
  - id: controller-lost-separation
    code: ATM
    attribute: [$separation_lost, $conflict, "{my,a} mistake", low altitude alert,
      "i {forgot,should have,failed to,did not notice,did not catch,did not see,missed}"]
    context: $control_room_talk
    context_in: report
    examples:
      match: [I was working the final sector. Separation was lost.]
      no_match: [I forgot the checklist.]
  - id: service-down
    code: ATM
    attribute: ["{atc,tower,center,approach,facility} {radar,radio,frequency,transmitter,equipment,computer}", eram,
      asde, asde-x, "radar {site,scope,feed}", landline, navaid, "{ils,localizer,glideslope,vor} {signal,transmitter}"]
    evaluation: [outage, failed, failure, "{went,was,were} {down,out}", out of service, malfunction*, unusable]
    within: 2
    examples:
      match: [The tower radar went down.]
  - id: service-short
    code: ATM
    attribute: [atc zero, "{radar,frequency} outage", "{short staffed,understaffed,staffing shortage}",
      "frequency {congestion,was congested,was very congested,was saturated}"]
    context: [$controller, $control_room_talk, radar, frequency, sector]
    examples:
      match: [The tower was short staffed.]
      no_match: [The ramp was short staffed.]
