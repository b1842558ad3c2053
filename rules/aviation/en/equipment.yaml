# Equipment causes: a system or a part, paired with a fault.

# EI1 Power system
- id: power-loss
  cause: EI1
  attribute: $power_loss
  unless: [$electrics, $hydraulics]
  examples:
    match: [A partial loss of engine power on climb., We lost the right engine.]
    no_match: [The battery lost power., There was no power loss.]
- id: engine-fault
  cause: EI1
  attribute: [$engine, $engine_part]
  evaluation: [$malfunction, $burning, $leak, $fracture, $rough_running]
  within: 5
  examples:
    match: [THE R ENG QUIT IN CRUISE., A cracked magneto was found.]
    no_match: [The engine did not fail., The pilot's failure to restart the engine.]
- id: engine-trouble
  cause: EI1
  attribute: [$engine, $engine_part]
  evaluation: [$trouble, $alert]
  within: 2
  examples:
    match: [We returned with an engine problem.]
- id: engine-reading
  cause: EI1
  attribute: $engine_reading
  evaluation: $abnormal_reading
  within: 3
  examples:
    match: [The oil pressure began dropping.]
- id: fuel-or-oil-supply
  cause: EI1
  attribute: ["{fuel,oil} {starvation,exhaustion,contamination,leak}", contaminated fuel, filter bypass, chip light]
  examples:
    match: [A fuel leak forced a diversion.]

# EI2 Components
- id: part-broken
  cause: EI2
  attribute: $part
  evaluation: [$failure, $fracture, $wear, $leak, $breakage, $coming_off, defective]
  within: 5
  unless: $impact
  examples:
    match: [The hinge bolt had sheared., Inspection found a corroded bracket.]
    no_match: [The strut broke on impact with a fence.]
- id: structure-broken
  cause: EI2
  attribute: [$structure, $engine_part, $landing_gear, $flight_controls]
  evaluation: [$fracture, $wear, $coming_off]
  within: 4
  unless: $impact
  examples:
    match: [The windshield cracked in cruise.]
- id: material-failure
  cause: EI2
  attribute: ["fatigue {crack,cracking,fracture,failure}", metal fatigue, stress corrosion, in-flight separation]
  examples:
    match: [The laboratory found fatigue cracks.]

# EI3 Landing gear
- id: gear-fault
  cause: EI3
  attribute: $landing_gear
  evaluation: [$malfunction, $fracture, $leak, $burning, "{failed to,would not,did not} {extend,retract,lock,come down}"]
  within: 4
  examples:
    match: [The left brake failed., The main gear would not retract.]
    no_match: [The pilot failed to extend the landing gear.]
- id: gear-trouble
  cause: EI3
  attribute: $landing_gear
  evaluation: [$trouble, unsafe, disagree, flat, blew, blown, blowout, deflated, shimmy, locked up]
  within: 2
  examples:
    match: [We had a blown tyre.]

# EI4 Electrics, hydraulics, flight controls and air
- id: system-fault
  cause: EI4
  attribute: $aircraft_system
  evaluation: [$malfunction, $leak, $burning, tripped, popped, shorted, arcing, asymmetry, disagree, offline, off line]
  within: 4
  examples:
    match: [The flaps jammed at ten degrees., HYD SYS B FAILED.]
- id: system-trouble
  cause: EI4
  attribute: $aircraft_system
  evaluation: [$trouble, $alert]
  within: 2
  examples:
    match: [A pressurisation problem developed.]
- id: system-lost
  cause: EI4
  attribute: [hydraulic, electrical, generator, alternator, pressurization, cabin pressure]
  evaluation: [loss, lost, losing, low pressure, low quantity]
  within: 3
  examples:
    match: [We lost all hydraulic fluid.]
- id: system-event
  cause: EI4
  attribute: [depressurization, decompression, short circuit, arcing, cabin altitude warning]
  examples:
    match: [A rapid decompression followed.]

# EI5 Autoflight, navigation, sensors and displays
- id: avionics-fault
  cause: EI5
  attribute: $avionics
  evaluation: [$malfunction, $wrong_reading]
  within: 4
  examples:
    match: [The captain's PFD went blank.]
- id: autopilot-disconnect
  cause: EI5
  attribute: $autoflight
  evaluation: [disconnected, disengaged, kicked off, clicked off, tripped off, "{did not,failed to} {capture,level}"]
  order: attribute-first
  within: 2
  examples:
    match: [The autopilot suddenly disengaged.]
    no_match: [I disconnected the autopilot.]

# EI6 Radios
- id: radio-fault
  cause: EI6
  attribute: $radio
  evaluation: [$malfunction, $trouble, dead, broken]
  within: 3
  examples:
    match: [We had a stuck mic.]

# EI7 Design and manufacture
- id: design-flaw
  cause: EI7
  attribute: [design, designed, manufacture, manufactured, manufacturing, forging, casting, heat treatment, machining]
  evaluation: [$poor, $wrongly, incorrect, defect, flaw, flawed, faulty, deficiency, error, anomaly]
  within: 4
  examples:
    match: [A casting defect started the crack., The latch was poorly designed.]

# EI8 Cabin equipment
- id: cabin-equipment-fault
  cause: EI8
  attribute: $cabin_equipment
  evaluation: [$malfunction, $burning, $leak, broke, broken, collapsed, came loose]
  within: 3
  examples:
    match: [The aft oven overheated.]
