# Human causes: an act, paired with words that find fault with it or admit it.

# H1 Judgement and handling
- id: control-not-kept
  cause: H1
  subject: crew
  attribute: $handle
  evaluation: [$failed_to, did not, had not]
  order: evaluation-first
  within: 1
  not_between: [to, have, want, need, see, hear, $auxiliary]
  unless: [$autoflight, $radio_duty, aircraft did not, airplane did not, it did not, plane did not, glideslope,
    localizer, system]
  examples:
    match: [The pilot's failure to maintain airspeed., I did not arm the spoilers.]
    no_match: [The driver failed to maintain control., We did not have to divert.]
- id: crew-failure
  cause: H1
  subject: crew
  attribute: ["to {,properly ,adequately }{maintain,attain,control,correct,recover,abort,initiate,execute,compensate}"]
  evaluation: [failure of]
  order: evaluation-first
  within: 10
  context: $flight_crew
  not_between: [$landing_gear, $aircraft_system, $powerplant, $avionics]
  examples:
    match: [The failure of the taxiing crew of the jet to maintain clearance.]
- id: handling-poor
  cause: H1
  subject: crew
  attribute: $handling
  evaluation: [$wrong, $mistimed, inadequate, poor, insufficient, overly aggressive]
  order: evaluation-first
  within: 2
  not_between: [$digression, to, "on", in, weather, his, her]
  unless: [atc, vectors, given, gave, aircraft made, airplane made, it made]
  examples:
    match: [The student's improper landing flare., It was a poor decision on my part.]
    no_match: [We were late for the approach.]
- id: acted-wrongly
  cause: H1
  subject: crew
  attribute: $handled
  evaluation: [$wrongly, $unwittingly, $overdone, by accident]
  within: 2
  not_between: [$digression, terrain]
  unless: [$workshop_talk, $control_room_talk]
  unless_in: report
  examples:
    match: [I inadvertently retracted the flaps., He flared too high.]
- id: handling-regretted
  cause: H1
  subject: crew
  attribute:
    - "{i,we} {should,ought to} {,not ,never ,probably ,also }{have,of}"
    - "should {,not ,never }have {,been }{$handled}"
  unless: [$prepared, $attended, $cooperated, $radio_done, known, had, received, gotten, reported, written, filed,
    $control_room_talk]
  examples:
    match: [We should have gone around., I should not have accepted the visual.]
    no_match: [I should have briefed the terrain.]
- id: wrong-target
  cause: H1
  subject: crew
  attribute: $target
  evaluation: [wrong, incorrect]
  order: evaluation-first
  within: 0
  unless: $ground_vehicle
  examples:
    match: [We lined up with the wrong runway.]
- id: mixed-up
  cause: H1
  subject: crew
  attribute: [selected, set, entered, programmed, dialed, typed, loaded, pressed, pushed, pulled, retracted, tuned]
  evaluation: [instead of]
  order: attribute-first
  within: 6
  scope: sentence
  examples:
    match: [I set 3000 instead of 5000.]
- id: mishandling
  cause: H1
  subject: crew
  evaluation: $mishandling
  unless: [$workshop_talk, $control_room_talk]
  unless_in: report
  examples:
    match: [The captain misjudged the turn.]
    no_match: [The tug driver misjudged the turn.]
- id: crew-blamed
  cause: H1
  subject: crew
  attribute: $crew_named
  evaluation:
    - "{failure to,improper,incorrect,inappropriate,excessive,delayed,delay in,premature,abrupt,inadvertent,unsafe}"
    - "{decision,attempt to,selection of,exceedance of,intentional,continued operation,inability to maintain}"
    - "attempted {takeoff,flight,landing,operation}"
    - "loss of {,directional ,airplane ,aircraft ,helicopter ,pitch }control"
    - "{unstabilized,unstable,poor}"
  order: attribute-first
  within: 1
  not_between: [$auxiliary, and, the, a, then]
  context: [$blame, which]
  unless: [$attend, $rule, $preparation, $prepare, $cooperate, $radio_duty, encounter, owner]
  examples:
    match: [The pilot's decision to take off with frost on the wings., A factor was his delay in using carb heat.]
    no_match: [The pilot's failure to see and avoid the glider.]
- id: pressed-on
  cause: H1
  attribute:
    - "continued {,vfr ,visual }flight {into,by,in}"
    - "{vfr,visual} flight into"
    - "continued {an,the} {unstable,unstabilized}"
    - "flight into {known,adverse,forecast} {adverse,icing,weather}"
  examples:
    match: [Continued VFR flight into cloud.]

# H2 Rules
- id: rule-not-followed
  cause: H2
  subject: crew
  attribute: $rule
  evaluation:
    - "{failure to,failed to,failing to,did not,forgot to,neglected to} {,properly ,fully }{$comply}"
    - "{had not,never} {followed,ran,run,completed,finished,read,used,did,made}"
    - "without {following,completing,running,using,finishing}"
  order: evaluation-first
  within: 6
  unless: $workshop_talk
  unless_in: report
  examples:
    match: [We did not run the descent checklist.]
    no_match: [The crew followed the procedure.]
- id: rule-broken
  cause: H2
  subject: crew
  attribute: [$rule, warning, pull up, notam]
  evaluation: $breach
  within: 6
  not_between: [$digression, requirement]
  examples:
    match: [The captain ignored the sterile cockpit rule., The checklist was not completed.]
    no_match: [The passenger ignored our instructions.]
- id: limit-exceeded
  cause: H2
  subject: crew
  attribute: $limit
  evaluation: $exceeded
  within: 4
  unless: [$engine_reading, $wind, design, temperature, structural, allowable limits]
  examples:
    match: [We exceeded the flap speed.]
    no_match: [No limitations were exceeded.]
- id: step-omitted
  cause: H2
  subject: crew
  attribute:
    - in accordance with
    - "as {required,prescribed,directed,instructed,specified}"
    - "{per,required by} {sop,the fom,company}"
  evaluation: [$failed_to, "{i,we,he,she,they,pilot,crew,captain} did not", without]
  order: evaluation-first
  within: 14
  unless: [owner]
  examples:
    match: [He failed to set the flaps as required by the checklist.]
- id: step-missed
  cause: H2
  subject: crew
  attribute: [checklist, callout, crossing restriction, altitude restriction, speed restriction, assigned altitude]
  evaluation:
    - "{missed,missing,forgot,incomplete,overshot}"
    - "{did not,failed to} make"
    - "{flew,climbed,descended,blew} {through,below,past}"
  within: 4
  not_between: [$digression, to]
  unless: [almost, nearly]
  examples:
    match: [We missed the crossing restriction., I climbed through the assigned altitude.]
- id: without-clearance
  cause: H2
  subject: crew
  attribute: $permission
  evaluation: [without]
  order: evaluation-first
  within: 3
  examples:
    match: [We crossed the runway without a clearance.]
- id: infringement
  cause: H2
  subject: crew
  attribute: $infringement
  examples:
    match: [I oversped the flaps., The pilot's descent below minimums.]

# H3 Preparation and skill
- id: preparation-poor
  cause: H3
  subject: crew
  attribute: [$preparation, $skill]
  evaluation: [$poor, limited, lacked, little, minimal, rushed, hurried, better, more thorough, inaccurate, incorrect,
    casual, abbreviated]
  within: 4
  not_between: [$attention, $standard, $oversight]
  examples:
    match: [The pilot's inadequate preflight inspection., His lack of tailwheel experience.]
- id: preparation-omitted
  cause: H3
  subject: crew
  attribute: [$prepare, $prepared, $preparation]
  evaluation: $omitted
  order: evaluation-first
  within: 5
  not_between: [$digression, to, have, include, been, received, know, "{see,notice,find} {any,anything}"]
  unless: [flight attendant, exit row, passenger]
  examples:
    match: [We did not brief the taxi route., The pilot's failure to verify the fuel quantity.]
- id: omitted-before-flight
  cause: H3
  subject: crew
  attribute: ["during {,the ,his ,her ,my }preflight"]
  evaluation: [$failed_to, missed, overlooked]
  within: 12
  examples:
    match: [His failure to drain the water from the tanks during the preflight inspection.]
- id: preparation-regretted
  cause: H3
  subject: crew
  attribute: $prepared
  evaluation: $regretted
  order: evaluation-first
  within: 2
  examples:
    match: [I should have reviewed the chart.]
- id: preparation-not-done
  cause: H3
  subject: crew
  attribute: $preparation
  evaluation: $not_done
  order: attribute-first
  within: 3
  examples:
    match: [The approach briefing was never completed.]
- id: unbriefed
  cause: H3
  subject: crew
  attribute:
    - "{not,never} {,been }{briefed,planned for}"
    - "no {,approach ,takeoff ,departure ,preflight ,weather }briefing"
    - "without {,a ,an ,obtaining a ,performing a }{preflight,weather briefing,briefing}"
    - not have briefed
  examples:
    match: [The approach was not briefed., No takeoff briefing was held.]
- id: unfamiliar
  cause: H3
  subject: crew
  attribute: [$unskilled, "{his,her,pilot} lack of {,recent ,transition ,flight }training"]
  examples:
    match: [I was unfamiliar with the airport., We had not flown in two months.]

# H4 Crew resource management
- id: teamwork-poor
  cause: H4
  subject: crew
  attribute: $teamwork
  evaluation: [$poor, breakdown, broke down, better, lacking, loss of, failure of, not being, not maintained, $not_done,
    there was no, "{had,showed} no"]
  within: 4
  examples:
    match: [There was a breakdown in CRM.]
    no_match: [We used good CRM.]
- id: cross-check-omitted
  cause: H4
  subject: crew
  attribute: [$cooperate, cross-checked, challenged]
  evaluation: [$omitted, not, without]
  order: evaluation-first
  within: 4
  not_between: [was, were, to, i, we]
  examples:
    match: [The first officer failed to speak up., The figures were never cross-checked.]
    no_match: [We cross-checked the altimeters.]
- id: challenge-regretted
  cause: H4
  subject: crew
  attribute: $cooperated
  evaluation: [$regretted, could have, was not, were not, neither]
  order: evaluation-first
  within: 3
  examples:
    match: [I should have been more assertive.]
- id: colleague-unwatched
  cause: H4
  attribute: [instructor, check airman, check pilot, copilot, pilot monitoring, captain, first officer, command, cfi]
  evaluation:
    - "{inadequate,improper,insufficient,poor,lack of} supervision"
    - "{failure to,failed to,to} {adequately,properly} {monitor,supervise}"
    - "supervision was {inadequate,insufficient,poor,lacking}"
    - "to provide {,adequate ,proper }supervision"
    - "{failure to,failed to,did not} {supervise,intervene,take control,alert the,warn the,listen}"
  within: 3
  examples:
    match: [The flight instructor's inadequate supervision of the flight.]
- id: cockpit-discord
  cause: H4
  attribute:
    - "{authority gradient,no cross-check}"
    - "both {,pilots ,of us }{,were ,went }heads down"
    - "{neither of us,neither pilot,no one,nobody} was {flying,monitoring}"
    - "miscommunication between {the pilots,the crew,us,the captain}"
    - "{conflicting,opposing,dual} {,control }inputs"
    - "{would not,did not} let go of {,the }control"
    - "crm {issue,problem,failure}"
  examples:
    match: [Both of us were heads down., Nobody was flying the airplane.]

# H5 Attention
- id: distracted
  cause: H5
  subject: crew
  evaluation: $inattention
  unless: [$workshop_talk, $control_room_talk]
  unless_in: report
  examples:
    match: [I was distracted by the door light., We forgot the landing lights.]
    no_match: [The controller forgot about us.]
- id: watch-poor
  cause: H5
  subject: crew
  attribute: $attention
  evaluation: [$poor, lapse, breakdown, broke down, better, loss of, lost]
  within: 3
  examples:
    match: [The pilot's inadequate visual lookout.]
- id: watch-omitted
  cause: H5
  subject: crew
  attribute: [$attend, monitored]
  evaluation: [$omitted, not, nobody, no one]
  order: evaluation-first
  within: 1
  unless: $control_room_talk
  unless_in: report
  examples:
    match: [We did not monitor the airspeed.]
- id: not-noticed
  cause: H5
  subject: crew
  attribute: [notice, see, realize, observe, verify, confirm, recall]
  evaluation: $failed_to
  order: evaluation-first
  within: 1
  unless: [fuel]
  examples:
    match: [We failed to notice the mode change.]
- id: noticed-late
  cause: H5
  subject: crew
  attribute:
    - without verifying
    - "{did not,never,had not} {notice,noticed} {the,that,it,our,my,we,i,this,until,right away,in time,at first}"
    - "not {see,realize} it until"
    - "{i,we,both pilots} did not {verify,check}"
    - "did not realize {i,we,that i,that we,what}"
    - "{by not,not} {verifying,confirming,checking} the"
    - "{i,we} had not {,personally }{verified,checked,confirmed}"
  unless: [if, smell, odor, damage]
  examples:
    match: [I did not notice that the speed was decaying.]
    no_match: [We did not notice anything unusual.]
- id: watch-regretted
  cause: H5
  subject: crew
  attribute: $attended
  evaluation: [$regretted, neither of us, neither pilot]
  order: evaluation-first
  within: 2
  examples:
    match: [I should have paid closer attention., Neither of us noticed the drift.]

# H6 Ground staff
- id: ground-staff-at-fault
  cause: H6
  subject: ground
  attribute: $ground_staff
  evaluation: [$failed_to, failure of, $wrong, $poor, $wrongly, $unwittingly, $mishandling, $inattention, $breach,
    inadvertent, inability to, decision to, loss of control, error, mistake, missed, not maintaining, left the,
    cut us off, drove in front, should have, not ensuring, not verifying, not securing, not following, noncompliance,
    neglected, use of an, installation of an, misaligned, drove into, backed into, ran into, drove onto,
    pulled out in front, crossed in front, contrary to, application of, placement of, did not ensure]
  within: 10
  not_between: $reporting_on
  examples:
    match: [The mechanic failed to fit the cotter pin., Careless driving by a ramp agent.]
    no_match: [The mechanic inspected the flap.]
- id: ground-duty-omitted
  cause: H6
  subject: ground
  attribute: $ground_staff
  evaluation: [did not, had not, never]
  order: attribute-first
  within: 3
  not_between: [said, told, stated, reported, that, and]
  unless: [$observe, know, think, believe, want, recall, need, say, duplicate, make a mistake, $trouble]
  examples:
    match: [The technician did not torque the nut.]
    no_match: [The technician did not find a fault.]
- id: ground-staff-slip
  cause: H6
  subject: ground
  evaluation: [$mishandling, $inattention, $overdone]
  examples:
    match: ["The tug driver started the push, turned sharply and misjudged the gap."]
- id: ground-staff-blamed
  cause: H6
  attribute: ["by {,the ,a ,company ,other ,unknown }{maintenance personnel,ground personnel,ground crew,mechanic}"]
  context: [probable cause, contributing, factor, inadequate, improper, not]
  examples:
    match: [Contributing was the placement of the cart by ground personnel.]
- id: own-work-admitted
  cause: H6
  evaluation:
    - $inattention
    - $wrongly
    - $unwittingly
    - "{mistake,missed,wrong,my error,not verified}"
    - "{i,we} failed to"
    - "{i,we} should have"
    - "{i,we} {did not,had not} {verify,notice,realize,install,remove,document,check,see}"
  context: $workshop_talk
  context_in: report
  examples:
    match: [I signed off the task card. I had overlooked the last step.]
    no_match: [I overlooked the last step of the flow.]
- id: work-left-undone
  cause: H6
  attribute: $left_undone
  unless: [pilot, owner, builder]
  examples:
    match: [The B-nut had not been tightened.]
- id: panel-left-open
  cause: H6
  attribute: [panel, access door, cargo door, service door, cowl, cowling, oil cap, fuel cap, gear pin, bypass pin]
  evaluation:
    - "left {open,off,unlatched,unsecured,installed,in}"
    - "not {,been ,being }{,properly }{latched,secured,closed}"
  within: 4
  unless: [pilot, i, preflight]
  unless_in: sentence
  examples:
    match: [The access panel had been left open.]
- id: ground-work-poor
  cause: H6
  attribute: $ground_work
  evaluation: [improper, incorrect, inadequate, insufficient, poor, faulty]
  order: evaluation-first
  within: 1
  unless: [pilot, owner, builder, manual, instruction]
  examples:
    match: [The improper installation of the fuel line.]
- id: ground-slip
  cause: H6
  attribute: $ground_work_done
  evaluation: $wrongly
  within: 1
  unless: [pilot, owner, builder, i, we]
  examples:
    match: [The valve had been installed incorrectly.]
- id: upkeep-neglected
  cause: H6
  attribute: $upkeep
  evaluation:
    - "{failure to,failed to,did not} {comply,follow,adhere,perform,incorporate}"
    - "{noncompliance,non-compliance,lack of adherence,lack of compliance,not complied}"
  order: evaluation-first
  unless: [pilot]
  examples:
    match: [The operator's failure to comply with a service bulletin.]
- id: load-wrong
  cause: H6
  attribute: $load
  evaluation: $misloaded
  within: 6
  examples:
    match: [The cargo had been loaded incorrectly., We found an unsecured pallet.]

# H7 Communication with air traffic control
- id: exchange-wrong
  cause: H7
  attribute: $radio_message
  evaluation: $garbled
  within: 3
  not_between: $digression
  examples:
    match: [We were on the wrong frequency., I misunderstood the taxi instructions.]
- id: misheard
  cause: H7
  attribute: [$radio_slip, $control_slip]
  examples:
    match: [I misheard the altitude., We thought we were cleared to cross.]
- id: exchange-confused
  cause: H7
  attribute: $station
  evaluation: [miscommunication, misunderstanding, misunderstood, confusion, language barrier, accent,
    communication breakdown, "{hard time,difficulty,trouble} understanding", did not understand, mix up, confused,
    miscommunicated, poor communication, hard to understand]
  examples:
    match: [There was a miscommunication with the tower.]
- id: exchange-omitted
  cause: H7
  attribute: $radio_duty
  evaluation: [$omitted, was not, were not, without]
  order: evaluation-first
  within: 1
  examples:
    match: [The other pilot never made a radio call., We failed to contact the tower.]
- id: exchange-regretted
  cause: H7
  attribute: [queried, questioned, clarified,
    "{confirmed,verified} {with atc,with the controller,with tower,the clearance}",
    "{told,advised,informed,asked,notified} {,the }{atc,tower,controller,approach,center}"]
  evaluation: $regretted
  order: evaluation-first
  within: 2
  examples:
    match: [I should have clarified the instruction.]
- id: station-unheard
  cause: H7
  attribute: [atc, controller, tower, center, ctaf]
  evaluation:
    - "{unable to,could not} {reach,contact,raise,hear,understand}"
    - "{no response,no answer,no reply,never heard} from"
    - "{never,not} {contacted,switched to,switched over to,talking to,talking on,handed off to,sent to}"
    - "{was never contacted,did not answer,never answered,never responded}"
  within: 2
  examples:
    match: [We could not raise the tower., We never switched to tower.]
- id: controller-at-fault
  cause: H7
  subject: atc
  attribute: $controller
  evaluation: [$failed_to, failure of, $wrong, $poor, $wrongly, $unwittingly, $inattention, error, mistake, issuance of,
    confusing, confused, kept us high, kept us fast, forget about, omission, oversight, distraction, not maintaining,
    not ensuring, overwhelmed, left us high, noncompliance, non-compliance, without ensuring]
  within: 4
  not_between: [$digression, i, we, get, call, contact, told, said, advised]
  examples:
    match: [The controller failed to issue a traffic advisory.]
- id: controller-omitted
  cause: H7
  subject: atc
  attribute: $controller
  evaluation: ["{did not,had not,never,should have} {$control_duty}"]
  order: attribute-first
  within: 2
  examples:
    match: [Tower never told us about the helicopter.]
- id: own-control-admitted
  cause: H7
  evaluation:
    - $inattention
    - $wrongly
    - $unwittingly
    - "{my mistake,my error}"
    - "i {failed to,should have,missed,meant to,intended to}"
    - "i {did not,had not} {$control_duty}"
  context: $control_room_talk
  context_in: report
  examples:
    match: [I was working local. I forgot about the departure.]
