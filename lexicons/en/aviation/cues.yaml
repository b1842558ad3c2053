# Aviation's own ways of naming an event that did not happen: a drill, a forecast, a notice.
terms:
  # "In fog the crew may have strayed" doubts the straying, not the fog.
  crew_conjecture: ["{crew,pilot,captain,officer,controller} {may,might} {,not ,also }{have,have been,be}"]

cues:
  hypothetical:
    just_before: [practice, practiced, practicing, demonstrating, mock, cautioned for, briefed for, prepared for,
      we briefed the, "{intention,intentions,ready} to fight"]
    before: ["{airmet,sigmet,advisory,advisories} for", conducive to, conducive for, favorable for]
    after: [in effect, drill, scenario, simulation, probability chart]
  hedged:
    before: [insinuate, insinuated, alleged, allegedly, $crew_conjecture]
  denied:
    just_before: [clear of]
    after: ["{operated,functioned,worked,performed,ran} normally"]
  # Names of things, not denials.
  asserted:
    just_before: ["{no,zero} {flap,gyro}"]
    after: $crew_conjecture
