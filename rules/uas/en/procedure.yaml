terms:
  routine: [procedure, checklist, sop, protocol, preflight, pre-flight, flight planning, planning, site survey,
    risk assessment, briefing, contingency plan, flight plan]
  airspace_source: [app, application, map, chart, sectional, b4ufly, airmap, aloft, kittyhawk, foreflight, website,
    notam, software, interface, geofence, geofencing, facility map, flysafe]

rules:
  - id: routine-left-out
    cause: PO1
    attribute: $routine
    evaluation:
      - "{$undone} {,properly ,fully }{follow,followed,following,complete,completed,completing,perform}"
      - "{$undone} {,properly ,fully }{conduct,do,done,use,file,run}"
      - "{skipped,omitted,missed,ignored,deviated from,inadequate,incomplete,insufficient,improper,poor,lack of}"
      - "{was,were} not {followed,completed,done,performed,filed}"
    within: 4
    examples:
      match: [I skipped the preflight checklist.]
      no_match: [I completed the checklist.]
  - id: check-left-out
    cause: PO1
    evaluation: [$unchecked, "{$undone} {,properly }{calibrate,inspect}"]
    examples:
      match: [I did not check the airspace.]
  - id: procedure-wanting
    cause: PO1
    attribute: [procedure, sop, protocol, guidance, loa, letter of agreement, coa, regulation, rule, process, manual]
    evaluation: [$unclear, $silent, "{there is,there are,there was,there were,have,had} no",
      "need {,a }{better,clearer,more}", needs to be]
    within: 4
    examples:
      match: [There is no procedure for a lost link.]

  - id: oversight-wanting
    cause: PO2
    attribute: [$oversight, enforcement, accountability]
    evaluation: [$lacking, without, little, "{was,is} no"]
    within: 2
    examples:
      match: [The trainee flew without supervision.]
  - id: supervisor-failed
    cause: PO2
    attribute: [supervisor, manager, chief pilot, flm]
    evaluation: [failed to, ignored, dismissed, did nothing, "did not {check,review,help,notice,intervene}"]
    order: attribute-first
    within: 2
    examples:
      match: [The supervisor ignored my concern.]

  - id: not-told
    cause: PO3
    evaluation:
      - "{$undone} {,properly }{coordinate,coordinated,coordinating,notify,notified}"
      - "{$undone} {,properly }{notifying,inform,informed,informing}"
      - "{$undone} {,properly }{tell,told,telling,advise,advised,advising}"
      - "{$undone} {,properly }{communicate,communicated,contact,contacted,contacting,brief}"
      - "{was,were} {not,never} {told,informed,notified,advised,briefed,coordinated,communicated,relayed}"
      - "{lack of,poor,without,without correct} {coordination,communication}"
      - "{without proper,breakdown in,breakdown of,insufficient} {coordination,communication}"
      - "{miscommunication,communication breakdown,uncoordinated,misheard,wrong frequency,without establishing}"
      - "{unable to,could not} {reach,contact,talk to,communicate,raise,get a hold of}"
    examples:
      match: [We were never told of the launch., I did not notify the tower.]
      no_match: [I notified the tower.]

  - id: practice-wanting
    cause: PO4
    attribute: [policy, company policy, culture, staffing, management, program]
    evaluation: [$lacking, $unclear, "{has,have,had,is,was} no", short]
    within: 2
    examples:
      match: [The company had no policy on night flights.]
  - id: pressed
    cause: PO4
    attribute: [company, employer, boss, client, customer, management, director, manager]
    evaluation: [pressured, pressure from, pressuring, pushed me, pushing, insisted, demanded]
    within: 3
    examples:
      match: [The client insisted that we fly.]

  - id: source-misled
    cause: PO5
    attribute: $airspace_source
    evaluation:
      - "{did not,does not,failed to,never} {show,showed,display,depict,list,indicate}"
      - "{did not,does not,failed to,never} {warn,alert,notify,update,give,gave}"
      - "{outdated,out of date,inaccurate,incorrect,misleading}"
      - "{conflicting,discrepancy,not updated,not up to date,unclear}"
      - "showed no"
    within: 5
    examples:
      match: [The app did not show the TFR.]
      no_match: [The app showed the TFR.]
  - id: not-charted
    cause: PO5
    evaluation: ["not {charted,depicted,published}", uncharted, "not {shown,listed,marked} on"]
    examples:
      match: [The heliport is not depicted.]
