# Aviation's own ways of naming an event that did not happen: a drill, a forecast, a notice.
cues:
  hypothetical:
    just_before: [practice, practiced, practicing, demonstrating, mock, cautioned for, briefed for, prepared for,
      we briefed the, "{intention,intentions,ready} to fight"]
    before: ["{airmet,sigmet,advisory,advisories} for", conducive to, conducive for, favorable for]
    after: [in effect, drill, scenario, simulation, probability chart]
  hedged:
    before: [insinuate, insinuated, alleged, allegedly]
  denied:
    just_before: [clear of]
    after: ["{operated,functioned,worked,performed,ran} normally"]
  # Names of things, not denials.
  asserted:
    just_before: ["non {destructive,standard,normal,towered,precision,certificated,instrument,stabilized,scheduled}",
      "{no,zero} {flap,gyro}"]
