# The 5 x 5 risk matrix of ICAO Doc 9859, taken from secondary copies and not from ICAO's own document. Operators'
# variants differ: copy this file, change it, and pass it as --matrix. The weights and shares are this project's.
version: 1

# Worst first. A report's weight is that of its severity.
severity:
  A: {en: Catastrophic, zh: 灾难性, weight: 16}
  B: {en: Hazardous, zh: 危险, weight: 8}
  C: {en: Major, zh: 重大, weight: 4}
  D: {en: Minor, zh: 较小, weight: 2}
  E: {en: Negligible, zh: 可忽略, weight: 1}

# Likeliest first. A code with an outcome of some severity is this likely if at least this share of reports has both.
likelihood:
  5: {en: Frequent, zh: 频繁, share: 10%}
  4: {en: Occasional, zh: 偶尔, share: 3%}
  3: {en: Remote, zh: 少有, share: 1%}
  2: {en: Improbable, zh: 不太可能, share: 0.3%}
  1: {en: Extremely improbable, zh: 极不可能, share: 0%}

# Worst first. Every cell belongs to one region.
regions:
  intolerable: {en: Intolerable, zh: 不可容忍, cells: [5A, 5B, 5C, 4A, 4B, 3A]}
  tolerable: {en: Tolerable, zh: 可容忍, cells: [5D, 5E, 4C, 4D, 4E, 3B, 3C, 3D, 2A, 2B, 2C, 1A]}
  acceptable: {en: Acceptable, zh: 可接受, cells: [3E, 2D, 2E, 1B, 1C, 1D, 1E]}
