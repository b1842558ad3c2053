# Aviation's own ways of naming an event that did not happen: a drill, a forecast, a notice.
cues:
  hypothetical:
    just_before: [practice, practiced, practicing, demonstrating, mock, cautioned for, briefed for, prepared for]
    before: ["{airmet,sigmet,advisory} for", conducive to]
    after: ["{advisory,advisories} {in effect,were in effect,was in effect}", drill, scenario, simulation]
  denied:
    just_before: [clear of]
    after: ["{operated,functioned,worked,performed,ran} normally"]

masks:
  windshear: ["windshear {advisory,alert system,training}"]
  turbulence: ["caution wake turbulence", "{light,slight} turbulence", "turbulence {forecast,penetration}"]
  "no": [no flap, no gyro]
