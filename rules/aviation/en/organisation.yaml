# Organisational causes.

# O1 Standards
- id: standard-lacking
  cause: O1
  attribute: $standard
  evaluation: [$unclear, $lacking]
  within: 4
  examples:
    match: [The manual is ambiguous on this point.]

# O2 Supervision
- id: oversight-poor
  cause: O2
  attribute: $oversight
  evaluation: [$lacking, poor, lax]
  within: 3
  context: $authority
  examples:
    match: [The operator's inadequate oversight of its pilots.]

# O3 Training
- id: training-poor
  cause: O3
  attribute: $training
  evaluation: [$lacking, poor, "{did not,never} {receive,received,provide}"]
  within: 3
  examples:
    match: [The loaders' training was inadequate.]
