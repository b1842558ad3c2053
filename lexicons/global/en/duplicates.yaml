# What tells one event from another on the same day. Case, spaces and punctuation do not count; * stands for anything.

# The columns that name the flight, and the aircraft.
flight: [flight, flt, call sign, "*flight number", "*flight no", "*flight #", flight id, flt no, flt nr, "flt #"]
registration: [
  "*registration", "*registration number", "*registration no", "*registration mark", reg, reg no, aircraft reg, ac reg,
  tail, tail number, tail no, "tail #", "n#", n number, registry n number, regis no,
]

# What comes before a bare number in a narrative, to make it a flight's. These are regular expressions.
before_flight: ['(?:[Ff]light|FLIGHT|[Ff]lt|FLT)\.?(?: (?:[Nn]umber|[Nn]o\.?))?']
