# How an archive's own columns give a report one of the severities of matrix.yaml. Copy this file, change it, and pass
# it as --severity-table. A cell may hold several values, and a report several columns: the worst counts. Case,
# spacing and traditional characters do not matter. A value that is not listed leaves the severity unknown.
# A remark in brackets explains a value to the briefing's readers, and need not be in the cell.
# A scale with `at_least` lists only the values that make a report graver than its outcome shows, as a near-miss is.
# The pairing of values with levels is this project's judgement; CAAC's classes are taken from secondary copies.
version: 2

scales:
  NTSB injury:
    columns: [HighestInjuryLevel, highest injury, ev_highest_injury, injury, injury level, injury severity, Injury.Severity]
    levels:
      A: [Fatal, FATL]
      B: [Serious, SERS]
      C: [Minor, MINR]
      E: [None, uninjured, no injury]

  NTSB damage:
    columns: [AirCraftDamage, Aircraft.damage, damage, damage level]
    levels:
      A: [Destroyed, DEST]
      B: [Substantial, SUBS]
      D: [Minor, MINR]
      E: [None, no damage]

  # An accident has a serious injury or substantial damage by definition. The incidents that NTSB takes up are serious.
  NTSB event:
    columns: [EventType, ev_type]
    at_least:
      B: [ACC (an accident)]
      C: [INC (an incident)]

  NTSB investigation:
    columns: [Investigation.Type]
    at_least:
      B: [Accident]
      C: [Incident]

  # What an event nearly was. B is a collision that was barely avoided; C a margin that was lost, or nearly.
  ASRS anomaly:
    columns: [Anomaly]
    at_least:
      B:
        - Conflict NMAC (near mid-air collision)
      C:
        - Conflict Ground Conflict, Critical
        - Inflight Event / Encounter CFTT / CFIT (flight toward terrain)
        - Inflight Event / Encounter Loss Of Aircraft Control
        - Inflight Event / Encounter VFR In IMC (visual flight into cloud)
        - Ground Event / Encounter Loss Of Aircraft Control
        - Ground Event / Encounter Gear Up Landing
        - Ground Excursion Runway
        - Ground Incursion Runway
      D:
        - Conflict Airborne Conflict
        - Aircraft Equipment Problem Critical
        - Flight Deck / Cabin / Aircraft Event Smoke / Fire / Fumes / Odor
        - Inflight Event / Encounter Fuel Issue
        - Inflight Event / Encounter Unstabilized Approach

  # ASRS takes no accidents, so its results reach "major" at most.
  ASRS result:
    columns: [Result]
    levels:
      C:
        - General Physical Injury / Incapacitation
        - General Evacuated
        - Aircraft Aircraft Damaged
        - Flight Crew Landed in Emergency Condition
        - Flight Crew Inflight Shutdown
        - Flight Crew Regained Aircraft Control
      D:
        - General Declared Emergency
        - General Police / Security Involved
        - Aircraft Automation Overrode Flight Crew
        - Aircraft Lost Link (UAS)
        - Air Traffic Control Separated Traffic
        - Flight Crew Took Evasive Action
        - Flight Crew Executed Go Around / Missed Approach
        - Flight Crew Rejected Takeoff
        - Flight Crew Diverted
        - Flight Crew Landed As Precaution
        - Flight Crew Returned To Departure Airport
        - Flight Crew Exited Penetrated Airspace
      E:
        - General None Reported / Taken
        - General Maintenance Action
        - General Flight Cancelled / Delayed
        - General Release Refused / Aircraft Not Accepted
        - General Work Refused
        - Aircraft Equipment Problem Dissipated
        - Air Traffic Control Provided Assistance
        - Air Traffic Control Issued New Clearance
        - Air Traffic Control Issued Advisory / Alert
        - Flight Crew Requested ATC Assistance / Clarification
        - Flight Crew Overcame Equipment Problem
        - Flight Crew Became Reoriented
        - Flight Crew Returned To Clearance
        - Flight Crew Returned To Gate
        - Flight Crew Overrode Automation
        - Flight Crew FLC Overrode Automation
        - Flight Crew FLC complied w / Automation / Advisory

  CAAC class:
    columns: [事件等级, 事件级别, 事件性质, 事件定性, 事故等级, 严重程度, 严重性, 等级, 级别, severity, event class]
    levels:
      A: [事故, "{特别重大,重大,较大,一般,飞行,航空器,航空地面}事故", 失事]
      B: ["{,运输航空}严重{,事故}征候", 重大意外事件]
      C: ["{,运输航空,通用航空,航空器}{,一般,地面}{,事故}征候"]
      D: [一般事件, 一般不安全事件]

  # A column that holds the matrix's own levels.
  ICAO level:
    columns: [severity, severity level, 严重程度, 严重性]
    levels:
      A: [A, Catastrophic, 灾难性, 灾难]
      B: [B, Hazardous, 危险]
      C: [C, Major, 重大]
      D: [D, Minor, 较小, 轻微]
      E: [E, Negligible, 可忽略]
