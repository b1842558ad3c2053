# What the causal graph must know of these codes, and cannot read from a report's words.
version: 1

# The causes that are a category under another name. No arrow joins the two.
restates:
  BS: [E1]
  CI: [EI6]
  CSP: [EI8, E5]
  EB: [EI1]
  EI: [E3, E4, E6]
  MF: [EI1, EI2, EI3, EI4, EI5, EI6, EI8]

# These are met with, and nothing in a report brings them about. No arrow ends at one.
conditions: [E2, E3, E4, E7]
