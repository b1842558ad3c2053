# Environment causes.

# E1 Birds
- id: bird-strike
  cause: E1
  attribute: [bird strike, "bird {remains,debris,feather,residue,ingestion,carcass}", snarge, blood and feathers]
  examples:
    match: [We had a birdstrike on rotation.]
    no_match: [No bird remains were found.]
- id: bird-collision
  cause: E1
  attribute: $bird
  evaluation: $strike
  examples:
    match: [The helicopter collided with a flock of geese.]
    no_match: [We saw birds near the runway.]

# E2 Slippery surfaces
- id: slippery-surface
  cause: E2
  attribute: $surface
  evaluation: $slippery
  within: 4
  examples:
    match: [The taxiway was icy., He landed on wet grass.]
- id: poor-braking
  cause: E2
  attribute: [hydroplaning, hydroplaned, aquaplaning, aquaplaned, "{poor,nil} braking action", slippery condition,
    "braking action {,was }{poor,nil}"]
  examples:
    match: [The airplane hydroplaned.]

# E3 Weather
- id: bad-weather
  cause: E3
  attribute: [$storm, $obscuration, $icing, $turbulence]
  examples:
    match: [WE ENCOUNTERED SEVERE TURB NEAR A TSTM., Fog covered the valley.]
    no_match: [The engine stopped because of carburettor icing.]
- id: low-visibility
  cause: E3
  attribute: [visibility, rvr, runway visual range]
  threshold: {below: 1000 m}
  examples:
    match: [Visibility fell to a quarter mile.]
    no_match: [Visibility was 6 SM.]

# E4 Wind
- id: wind-shear
  cause: E4
  attribute: $wind_shear
  examples:
    match: [A gust lifted the left wing.]
    no_match: [The gust lock was fitted.]
- id: strong-wind
  cause: E4
  attribute: $wind
  evaluation: $strong
  within: 2
  examples:
    match: [There was a stiff crosswind.]
- id: wind-blamed
  cause: E4
  attribute: $wind
  context: [failure, inadequate, improper, decision, factor, contributing, loss of, compensation]
  examples:
    match: [A factor was the tailwind.]
    no_match: [The wind was calm.]
- id: strong-crosswind
  cause: E4
  attribute: [crosswind]
  threshold: {above: 10 m/s}
  examples:
    match: [We landed in a 28 knot crosswind.]
    no_match: [The crosswind was 9 kt.]

# E5 Health
- id: illness
  cause: E5
  attribute: $illness
  examples:
    match: [A passenger fainted.]
- id: tiredness
  cause: E5
  attribute: $tiredness
  unless: [$part, $structure, $failure, $engine_part, $landing_gear, crack, fracture]
  examples:
    match: [We were both tired.]
    no_match: [The spar had a fatigue crack.]

# E6 Other objects
- id: object-strike
  cause: E6
  attribute: [$animal, $loose_object, lightning]
  evaluation: $strike
  within: 4
  examples:
    match: [The airplane hit a deer., We were struck by lightning.]
- id: object-damage
  cause: E6
  attribute: [hail, hailstone, foreign object damage, fod damage]
  examples:
    match: [Hail dented the radome.]
    no_match: [She hailed the tower.]

# E7 Terrain
- id: difficult-terrain
  cause: E7
  attribute: $terrain
  evaluation: $difficult
  order: evaluation-first
  within: 1
  examples:
    match: [The airplane could not outclimb the rising terrain.]
