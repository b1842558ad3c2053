terms:
  positioning: [gps, gnss, rtk, satellite, compass, magnetometer, imu, home point, navigation, position hold,
    coordinates]
  sensing: [sensor, barometer, altimeter, pitot, gyro, accelerometer, camera, gimbal, lidar, transponder, remote id,
    "{obstacle,collision} {avoidance,detection}", vision system, "{altitude,height} {reading,readout,indication}"]
  control_system: [autopilot, flight controller, flight computer, firmware, software, app, application, servo, actuator,
    remote controller, ground station, ground control station, gcs, laptop, tablet, ipad, return to home, rth,
    geofence, geofencing, failsafe, flight control, screen]
  propulsion: [motor, engine, propeller, prop, rotor, esc, speed controller, battery, generator, alternator, fuel pump]
  airframe: [landing gear, nose gear, main gear, mlg, gear, wing, arm, airframe, hatch, cap, cover, panel, payload,
    parachute, tail, wheel, screw, mount]

rules:
  - id: positioning-fault
    cause: SY1
    attribute: $positioning
    evaluation: [$malfunction, $wrong_reading, $lost, error, drift, drifted, offset, incorrect, did not have]
    within: 3
    examples:
      match: [The drone lost GPS., A compass error appeared.]
      no_match: [The GPS showed twelve satellites.]
  - id: no-position
    cause: SY1
    evaluation: ["no {gps,gnss,satellite}", "{into,to,entered} {atti,attitude} mode", toilet bowl, toilet bowling]
    examples:
      match: [It dropped into ATTI mode.]

  - id: link-lost
    cause: SY2
    attribute: $link
    evaluation: [$lost, $failure, $not_working, intermittent, froze, unable to establish, could not establish]
    within: 3
    unless: ["lost link {procedure,profile,route,orbit,point,plan}", in case of]
    examples:
      match: [We lost the control link., The video feed froze.]
      no_match: [We briefed the lost link procedure.]
  - id: contact-lost
    cause: SY2
    attribute: [$drone, aircraft, controller, remote, gcs, ground station]
    evaluation:
      - disconnected from
      - "{lost,loss of} {,all ,radio }{communication,comms,contact} {with,between}"
      - "{communication,contact} was lost"
    within: 3
    examples:
      match: [Communication was lost with the UAV.]

  - id: sensor-fault
    cause: SY3
    attribute: $sensing
    evaluation: [$malfunction, $wrong_reading, error, did not detect, failed to detect, incorrect]
    within: 3
    examples:
      match: [The obstacle avoidance did not detect the branch.]

  - id: control-fault
    cause: SY4
    attribute: $control_system
    evaluation: [$malfunction, crashed, glitch, glitched, bug, error, locked up, rebooted, powered down, shut down,
      went blank, went black, unexpectedly, issue, problem]
    within: 3
    examples:
      match: [The app crashed in mid-flight.]
      no_match: [I updated the firmware.]
  - id: disobeyed
    cause: SY4
    attribute: [$own_craft, controls]
    evaluation:
      - "{unresponsive,uncommanded,erratic,erratically,malfunctioned,malfunction,on its own,by itself,uncontrollable}"
      - "{did not,would not,failed to,struggled to} respond"
      - "{stopped,not} responding"
    within: 6
    examples:
      match: [The drone stopped responding.]
  - id: flyaway
    cause: SY4
    evaluation: [flyaway, "a fly away", "fly away {event,situation,condition}"]
    examples:
      match: [We had a flyaway.]

  - id: propulsion-fault
    cause: SY5
    attribute: $propulsion
    evaluation: [$malfunction, $burning, $coming_off, depleted, depletion, drained, ran out, swollen, stopped, error,
      critically low, critical, dead]
    within: 3
    examples:
      match: [One motor failed., The battery was critically low.]
      no_match: [I fitted a fresh battery.]
  - id: power-lost
    cause: SY5
    evaluation: [$power_loss, low battery, low voltage, power failure, "fell {out of,from} the sky"]
    examples:
      match: [It suffered a loss of power.]

  - id: airframe-fault
    cause: SY6
    attribute: $airframe
    evaluation: [$failure, $fracture, $coming_off, $refusal, broke, collapsed]
    within: 4
    unless: $impact
    unless_in: earlier
    examples:
      match: [The fuel cap came loose.]
      no_match: [The drone hit a wall and an arm broke.]
