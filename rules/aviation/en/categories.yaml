# The one category of a report. The highest priority wins, and among equals the taxonomy's order.
- id: bird-strike-event
  category: BS
  given: [E1]
  priority: 5
  examples:
    match: [We hit a gull on final.]
- id: tail-strike-event
  category: TS
  attribute: [tail strike, tail scrape, "tail {struck,contacted,hit,scraped} the runway"]
  priority: 5
  examples:
    match: [The over-rotation led to a tailstrike.]
- id: contact-lost-event
  category: CI
  attribute: ["{lost,loss of} {,radio }communication", "{lost,loss of} radio contact", nordo, radio failure]
  priority: 2
  examples:
    match: [We lost radio contact for ten minutes.]
- id: cabin-event
  category: CSP
  attribute: [dangerous goods, hazmat, "{unruly,disruptive,intoxicated,sick,ill} passenger", lithium battery]
  priority: 2
  examples:
    match: [An unruly passenger was removed.]
- id: engine-event
  category: EB
  given: [EI1]
  priority: 2
  examples:
    match: [The engine failed.]
- id: ground-event
  category: GOM
  attribute: [tug, towbar, tow bar, belt loader, jet bridge, jetway, marshaller, wing walker, baggage cart, jet blast]
  priority: 1
  examples:
    match: [A belt loader hit the fuselage.]
- id: weather-event
  category: EI
  attribute: [$turbulence, windshear, microburst, lightning, hail, $icing]
  priority: 1
  examples:
    match: [We met severe turbulence.]
- id: landing-event
  category: LP
  attribute: [hard landing, landed hard, gear up landing, runway excursion, ground loop, overrun, overran, veered off,
    directional control, bounced]
  priority: 1
  examples:
    match: [The airplane veered off the runway.]
- id: failure-event
  category: MF
  given: [EI2, EI3, EI4, EI5]
  priority: 1
  examples:
    match: [The flaps jammed.]
- id: deviation-event
  category: DP
  attribute: [altitude deviation, unstable approach, unstabilized, runway incursion, assigned altitude, low altitude alert,
    crossing restriction, overspeed, "wrong {runway,altitude,heading}"]
  examples:
    match: [We flew an unstable approach.]
