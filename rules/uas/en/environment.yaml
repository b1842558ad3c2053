- id: bad-weather
  cause: EN1
  evaluation: [$storm, $icing, $turbulence, $wind_shear, wind drift, "{began,started} to {rain,snow}",
    "extreme {cold,heat}"]
  examples:
    match: [A gust pushed it toward a car.]
    no_match: [There were no gusts.]
- id: strong-wind
  cause: EN1
  attribute: [$wind, headwind]
  evaluation: [$strong, carried, increased, overtook]
  within: 2
  examples:
    match: [Strong winds carried it off.]
    no_match: [The wind was calm.]

- id: poor-sight
  cause: EN2
  evaluation: [$obscuration, glare, haze, hazy, blinded, "{out of,into} the sun", sun in my eyes,
    "{getting,too,very} dark", darkness]
  examples:
    match: [I lost it in the glare.]

- id: obstacle-struck
  cause: EN3
  attribute: $obstacle
  evaluation: [$strike, clipped, crashed into, contacted, contact with, caught in, stuck in, snagged, tangled]
  order: evaluation-first
  within: 4
  examples:
    match: [The UAS struck a power line.]
    no_match: [We inspected a power line.]
- id: obstacle-between
  cause: EN3
  attribute: $obstacle
  evaluation: [blocked, blocking, obstructed, obscured, "{passed,went,flew,disappeared,hidden} behind", dense,
    mountainous]
  within: 4
  examples:
    match: [The drone went behind the trees.]

- id: interference
  cause: EN4
  evaluation:
    - "{electromagnetic,magnetic,radio,rf,signal,frequency,gps,compass,wifi,electrical} interference"
    - "{emi,jamming,spoofing,spoofed,multipath,interference from,strong interference,due to interference}"
  examples:
    match: [The steel deck caused magnetic interference.]
    no_match: [There was no signal interference.]

- id: traffic-came
  cause: EN5
  attribute: [helicopter, airplane, "{manned,crewed,fixed wing,another} aircraft", crop duster, cessna, jet,
    paraglider, ultralight]
  evaluation: [low flying, flying low, low altitude, approached, approaching, appeared, flew over, flew under, flew by,
    passed, came, heard]
  within: 5
  context: $own_flight
  context_in: report
  examples:
    match: [A low flying helicopter came toward my drone.]
    no_match: [Our helicopter passed the field.]
- id: wildlife
  cause: EN5
  attribute: [$bird, dog]
  evaluation: [attacked, attack, dove at, chased, swooped, struck the, hit the, collided]
  within: 4
  examples:
    match: [A hawk attacked the drone.]

- id: airspace-awkward
  cause: EN6
  attribute: [airspace, $closed_airspace]
  evaluation: [complex, complicated, congested, crowded, overlapping, expanded, recently added, recently changed, newly,
    edge of, border of, boundary of, "{just,slightly,barely} {inside,within,outside}"]
  within: 4
  examples:
    match: [The site was just inside the Class D.]
