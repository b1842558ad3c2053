- id: bird-strike
  cause: E1
  attribute: [bird strike]
  examples:
    match: [We had a bird strike.]
