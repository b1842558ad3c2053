- id: bird-strike
  cause: E1
  attribute: [鸟击]
  examples:
    match: [起飞时遭鸟击]
