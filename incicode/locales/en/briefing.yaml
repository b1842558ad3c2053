# Everything that the briefing says in English. Keep each {blank} as it is.

months: [Jan, Feb, Mar, Apr, May, Jun, Jul, Aug, Sep, Oct, Nov, Dec]
periods:
  M: "{month} {year}"
  Q: "Q{quarter} {year}"
  Y: "{year}"
  range: "{start} – {end}"
  month: month
  quarter: quarter
  year: year

page:
  lang: en
  title: Safety briefing
  reports: "{count} reports"
  fraction: "{count} of {out_of}"
  hint: Select any number to read its reports
  separator: "; "
  comma: ", "

labels: {causes: Cause, category: Incident category, group: Group, hfacs_level: HFACS level}

totals:
  reports: Reports
  with_causes: With a cause coded
  with_category: With a category
  gravest: "Severity: {level}"
  by_people: Coded by people
  review: Awaiting review

summary:
  short: Summary
  title: Key messages
  top: Highest risk
  top_text: Found in {share} of coded reports, with a risk score of {risk}.
  also_commonest: It is also the most frequent.
  commonest: Most frequent
  commonest_text: "{count} reports, or {share} of those coded."
  category: Most frequent incident
  matrix: Risk matrix
  further: "Most frequent: {name}"
  matrix_some: "{count} in the {region} region"
  matrix_none: None in the {region} region
  matrix_clear: No single code has an outcome that is both frequent and grave enough to be {region}.
  rising: Emerging risk
  rising_text: Up from {before} of reports to {now} in {period}.
  steady: No significant rise
  pair: Clearest pair
  pair_text: Together in {count} reports, {lift} times as often as chance would give.
  link: Commonest causal link
  link_text: Stated outright by {count} reports.

accuracy:
  title: How far the codes can be trusted
  share: "{value:.0%} ({low:.0%} to {high:.0%})"
  measured_many: "{name}: in this office's {count} spot checks, {precision} of the machine's codes were right (precision), and it found {recall} of the true ones (recall). People's answers improve on that."
  measured_one: "{name}: in this office's {count} spot checks, the machine was right in {recall}."
  expected_many: "{name}: about {precision} of the codes should be right (precision), and {recall} of the true ones found (recall). {whose} {few}"
  expected_one: "{name}: about {recall} should be right. {whose} {few}"
  unknown: "{name}: not checked, accuracy unknown. {few}"
  others: The figure comes from other people's reports.
  learnt: The figure comes from the reports that the model learnt from.
  few: It takes {needed} spot checks to measure it on this office's ({count} so far).

gaps:
  title: What these reports cannot show
  no_dates: "No dates: changes and trends are left out. A column of dates would add them."
  one_period: All dated reports fall in one {period}, so changes and trends are left out.
  undated: "Without a date, and left out of changes and trends: {count}."
  no_severity: "No severity: causes are ranked by frequency alone, and there is no risk matrix. A column of injury, damage or event class would add both."
  ungraded: "Of unknown severity, shown in grey and counted in frequencies: {count}."
  few: "Few reports have a severity ({count}), so a single one makes an outcome look likely in the matrix."
  no_causes: "No causes are coded: pairs and causal links are left out."
  uncoded: "Not coded, for want of a text or a code, and left out of all shares: {count}."
  codeless: "Coded, but with no cause found: {count}."
  no_exposure: "No exposure, such as hours or flights: figures are shares of reports, not rates."

changes:
  short: What changed
  title: What changed in {period}
  rising: These have risen by more than chance explains, up to and including {period}.
  steady: Up to {period}, no share is rising by more than chance explains.
  sudden: Sudden rise
  slow: Sustained rise
  before: Before
  then: During the rise
  new: This code had not been used before, so the coding may have changed and not the risk.
  seasonal: It was about as high a year earlier, so it may be seasonal.
  volume: Reports by {period}
  movers: Largest moves since the period before
  movers_note: For information. A move that is not also listed as a rise may well be chance.
  points: Change in points
  earlier: Earlier rises

risk:
  short: Top risks
  title: Top risks
  title_ungraded: Most frequent codes
  lead: Ranked by risk score, which is frequency times mean severity, among {count} coded reports. Weighting by outcome buries near-misses, so frequency stands beside it. Quotation marks hold typical evidence.
  lead_ungraded: Ranked by frequency among {count} coded reports, each of which may have several causes. Quotation marks hold typical evidence.
  reports: Reports
  share: Frequency
  by_people: Coded by people
  outcomes: Severity
  score: Risk score
  per: per {per} {unit}
  units: units
  unknown: Unknown
  others: Show the others
  by_category: By incident category
  by_group: By group of causes
  by_hfacs_level: By HFACS level

matrix:
  short: Matrix
  title: Risk matrix
  lead: A white label puts each code at its least tolerable outcome, with the number of reports that ended so. Plain codes are the top risks' other outcomes. Likelihood is those reports' share of all coded reports of known severity.
  more: and {count} more
  unplaced: "Not placed, because no report of theirs has a known severity: {names}."

trends:
  short: Trends
  title: Trends
  lead: The share of each {period}'s coded reports. The blue band is its 95% interval, and red marks a significant rise. Each chart has its own scale.

context:
  short: Where
  title: Where the risks lie
  lead: The share of each column's reports that has the code, for the commonest values.
  lead_graded: Beside it is the risk score.
  risk: risk {risk}
  rate: rate {rate}

pairs:
  short: Pairs
  title: Causes that come together
  lead: Lift is how many times more often two causes share a report than chance would give. The dashed line is chance. Coming together does not prove that one led to the other.
  none: No two causes share three or more reports more often than chance would give.
  pair: Pair
  lift: Lift
  interval: 95% interval
  sure: Significant
  chance: May be chance

graph:
  short: Causal links
  title: What leads to what
  lead_to: The commonest links that reports state outright, with words such as "due to" and "resulted in". A thicker arrow has more reports. Links that are denied, conjectured or of another event are left out.
  constitute: The reports state too few causal links to draw, so each arrow runs from a cause to the category of the reports that have it. It does not say which came first.
  none: The reports state no link between two of their codes.
  links: In the reports' own words
  link: Link, and an example
  chains: Commonest chains
  chain: Chain, stated whole within one report

basis:
  short: Method
  title: How this was made
  codes: Codes
  codes_text: People coded {people} reports, and the machine {machine}. Only what a report asserts is counted, and a repeated id counts once.
  review: "Awaiting a person's review, and counted as they stand: {count}."
  pack: The codes are those of the {name} pack.
  risk: Risk score
  risk_text: "Severity is the worst that a report's {columns} gives, weighted {weights}. The score is a code's percentage of coded reports times the mean weight of those whose severity is known."
  matrix_text: Unless replaced, the cells follow ICAO Doc 9859 as secondary sources give it, and the likelihood bands are incicode's. They rank risks within these reports, and are no probability per flight or hour.
  rises: Rises
  rises_text: Each code's share in short and long recent stretches is set against the time before, by Fisher's exact test, with the false-discovery rate held at {rate}. A rise in reports may also mean that people report more.
  file: This file
  texts: It holds the whole text of every report. Share it as you would the reports.
  quotes: It holds only those sentences of each report that contain evidence.
  made: Made with incicode {version}.

# The lists of reports behind the numbers.
lists:
  all: All reports
  coded: Coded
  uncoded: Not coded
  codeless: No cause found
  graded: Severity known
  unknown_severity: Severity unknown
  undated: No date
  by_people: Coded by people
  review: Awaiting review
  caption: "{title}: {count}"
  count: "Reports: {count}. The gravest and latest come first."
  close: Close
  more: Show more
  whole: Read the whole report
  no_text: This report has no text.
  key_person: Coded by a person
  key_machine: Coded by the machine
  key_focus: Evidence
  key_other: Evidence for another code
  key_doubt: Denied, conjectured or of another event
  person: person
  rules: rules
  model: model
  llm: language model
  denied: denied
  hedged: conjectured
  hypothetical: hypothetical
  historical: an earlier event
  third_party: someone else's event

# These stand in for the texts above where the leading label is not one of causes.
other_codes:
  labels: {group: Group}
  totals: {with_causes: With a code}
  summary: {category: "Most frequent: {name}"}
  gaps:
    no_severity: "No severity: codes are ranked by frequency alone, and there is no risk matrix. A column of injury, damage or event class would add both."
    codeless: "Coded, but with no code found: {count}."
  risk:
    lead_ungraded: Ranked by frequency among {count} coded reports, each of which may have several codes. Quotation marks hold typical evidence.
    by_group: By group
  pairs:
    title: Codes that come together
    lead: Lift is how many times more often two codes share a report than chance would give. The dashed line is chance. Coming together does not prove that one led to the other.
    none: No two codes share three or more reports more often than chance would give.
  graph:
    constitute: The reports state too few causal links to draw, so each arrow joins two codes that the same reports have. It does not say which came first.
  lists: {codeless: No code found}
