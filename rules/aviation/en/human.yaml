# Human causes: an act, paired with words that find fault with it or admit it.

# H1 Judgement and handling
- id: handling-omitted
  cause: H1
  subject: crew
  attribute: $handle
  evaluation: [$omitted, inability to]
  order: evaluation-first
  within: 1
  examples:
    match: [The pilot's failure to maintain airspeed., I did not arm the spoilers.]
    no_match: [The driver failed to stop.]
- id: handling-wrong
  cause: H1
  subject: crew
  attribute: $handling
  evaluation: [$wrong, $mistimed, inadequate, poor, insufficient]
  order: evaluation-first
  within: 2
  examples:
    match: [The student's improper landing flare.]
- id: handled-wrongly
  cause: H1
  subject: crew
  attribute: $handled
  evaluation: [$wrongly, $unwittingly, $regretted, should not have]
  within: 1
  examples:
    match: [I inadvertently retracted the flaps., We should have gone around.]
- id: mishandling
  cause: H1
  subject: crew
  evaluation: $mishandling
  examples:
    match: [The captain misjudged the turn.]
    no_match: [The tug driver misjudged the turn.]
- id: decision-blamed
  cause: H1
  attribute: ["{pilot,crew,captain,instructor,student,his,her,their} {decision to,attempt to,exceedance of}",
    "{pilot,crew,captain,instructor,student,his,her} loss of {,directional ,airplane ,aircraft ,helicopter }control",
    "continued {,vfr ,visual }flight"]
  examples:
    match: [The pilot's decision to take off with frost on the wings.]

# H2 Rules
- id: rule-not-followed
  cause: H2
  subject: crew
  attribute: $rule
  evaluation: ["{failure to,failed to,did not,not,forgot to,neglected to} {$comply}", $breach]
  within: 5
  examples:
    match: [We did not run the descent checklist.]
    no_match: [The crew followed the procedure.]
- id: limit-exceeded
  cause: H2
  subject: crew
  attribute: $limit
  evaluation: [exceeded, exceeding, exceedance, exceed]
  within: 5
  examples:
    match: [We exceeded the flap speed.]
- id: without-clearance
  cause: H2
  subject: crew
  attribute: ["without {,a ,an }{,atc ,landing ,takeoff ,taxi }{clearance,authorization,permission}", runway incursion]
  examples:
    match: [We crossed the runway without a clearance.]

# H3 Preparation and skill
- id: preparation-poor
  cause: H3
  subject: crew
  attribute: [$preparation, $skill]
  evaluation: [$poor, limited, lacked]
  within: 3
  examples:
    match: [The pilot's inadequate preflight inspection., His lack of tailwheel experience.]
- id: preparation-omitted
  cause: H3
  subject: crew
  attribute: $prepare
  evaluation: $omitted
  order: evaluation-first
  within: 2
  examples:
    match: [We did not brief the taxi route.]
- id: inexperience
  cause: H3
  subject: crew
  attribute: [inexperience, inexperienced, unfamiliar with, unfamiliarity, not familiar with, unprepared, rusty]
  examples:
    match: [I was unfamiliar with the airport.]

# H4 Crew resource management
- id: teamwork-poor
  cause: H4
  subject: crew
  attribute: $teamwork
  evaluation: [$poor, breakdown, broke down, better]
  within: 3
  examples:
    match: [There was a breakdown in CRM.]
- id: cross-check-omitted
  cause: H4
  subject: crew
  attribute: $cooperate
  evaluation: $omitted
  order: evaluation-first
  within: 2
  examples:
    match: [The first officer failed to speak up.]
    no_match: [We cross-checked the altimeters.]

# H5 Attention
- id: inattention
  cause: H5
  subject: crew
  evaluation: $inattention
  examples:
    match: [I was distracted by the door light.]
- id: attention-poor
  cause: H5
  subject: crew
  attribute: $attention
  evaluation: $poor
  within: 2
  examples:
    match: [The pilot's inadequate visual lookout.]
- id: monitoring-omitted
  cause: H5
  subject: crew
  attribute: $attend
  evaluation: $omitted
  order: evaluation-first
  within: 1
  examples:
    match: [We failed to notice the mode change.]

# H6 Ground staff
- id: ground-staff-error
  cause: H6
  subject: ground
  attribute: $ground_staff
  evaluation: [$failed_to, failure of, $wrong, $poor, $wrongly, $unwittingly, $mishandling, $inattention, $breach]
  examples:
    match: [The mechanic failed to fit the cotter pin.]
- id: ground-work-poor
  cause: H6
  attribute: $ground_work
  evaluation: [improper, incorrect, inadequate, insufficient, poor, lack of]
  order: evaluation-first
  within: 2
  examples:
    match: [The improper installation of the fuel line.]
- id: ground-work-done-wrongly
  cause: H6
  attribute: $ground_work_done
  evaluation: $wrongly
  within: 1
  examples:
    match: [The cargo had been loaded incorrectly.]

# H7 Communication with air traffic control
- id: message-mistaken
  cause: H7
  attribute: $radio_message
  evaluation: [misheard, misunderstood, missed, wrong, incorrect, blocked, stepped on, congested, congestion, confusion,
    similar, garbled, did not hear]
  within: 3
  examples:
    match: [We were on the wrong frequency.]
- id: controller-error
  cause: H7
  subject: atc
  attribute: $controller
  evaluation: [$failed_to, failure of, $wrong, $poor, $wrongly, $inattention]
  within: 3
  examples:
    match: [The controller failed to issue a traffic advisory.]
