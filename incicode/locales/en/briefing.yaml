# Everything that the briefing says in English. Keep each {blank} as it is.

months: [Jan, Feb, Mar, Apr, May, Jun, Jul, Aug, Sep, Oct, Nov, Dec]
periods:
  D: "{day} {month} {year}"
  M: "{month} {year}"
  Q: "Q{quarter} {year}"
  Y: "{year}"
  range: "{start} – {end}"
  partial: "{period} (part)"
  month: month
  quarter: quarter
  year: year

page:
  lang: en
  title: Safety briefing
  reports: "{count} reports"
  fraction: "{count} of {out_of}"
  hint: Select any number to list its reports
  confidential: "Confidential: this file holds the whole text of every report"
  separator: "; "
  comma: ", "

labels: {causes: Cause, category: Incident category, group: Group, hfacs_level: Level}

totals:
  reports: Reports
  coded: Coded reports
  gravest: "Severity: {level}"
  by_people: Coded by people
  review: Awaiting review

# The three sentences on top.
plain:
  top: "The greatest risk is “{name}”, found in {count} of the {out_of} coded reports ({share})."
  commonest: "The most frequent finding is “{name}”, in {count} of the {out_of} coded reports ({share})."
  too_few: No finding is in as many as {fewest} reports, so they are too few to rank risks by.
  rising: "“{name}” has risen by more than chance explains: from {before} of coded reports to {now} in {period}."
  rising_few: Something has risen by more than chance explains, but in only a few reports; see “What changed”.
  steady: Up to {period}, no finding's share of reports has clearly risen, though a small rise cannot be told from chance.
  backlog: No report after {period} is coded yet; up to then, no finding's share of reports had clearly risen.
  no_periods: These reports cannot show what is changing, since their dates are missing or too close together.
  by_people: People chose these codes, and their accuracy is not measured here.
  unchecked: Nobody has yet checked how often the machine's codes are right.
  expected: "The machine's codes have yet to be spot-checked here; by its own estimate, {figures}."
  measured: "The machine's codes have been spot-checked here: {figures}."
  many: about {right} in 10 are right, and it finds about {found} in 10 of the true ones
  one: about {found} in 10 are right

summary:
  short: Summary
  title: Key messages
  top: Highest risk
  found: In {count} of {out_of} coded reports ({share}).
  among_enough: Codes with under {fewest} reports of known severity are passed over.
  also_commonest: It is also the most frequent.
  commonest: Most frequent
  category: Most frequent incident
  matrix: Risk matrix
  further: "Most frequent: {name}"
  matrix_some: "{count} in the {region} region"
  matrix_none: None in the {region} region
  matrix_unknown: These reports cannot rule out {region} risks
  matrix_list: "{names}."
  matrix_many: "{names}; and others."
  matrix_clear: No single code has an outcome that is both frequent and grave enough to be {region}.
  matrix_few: Too few reports have both a code and a severity to place the codes firmly.
  matrix_thin: Others there rest on under {fewest} reports.
  rising: Emerging risk
  rising_text: Up from {before} of coded reports to {now} in {period}.
  pair: Clearest pair
  pair_text: Together in {count} reports, {lift} times as often as chance would give.
  link: Commonest causal link
  link_text: Stated outright by {count} reports.

accuracy:
  title: How far the codes can be trusted
  share: "{value:.0%} ({low:.0%} to {high:.0%})"
  measured_many: "{name}: in this office's {count} spot checks, {precision} of the machine's codes were right, and it found {recall} of the true ones. People's answers improve on that."
  measured_one: "{name}: in this office's {count} spot checks, the machine was right in {recall}."
  expected_many: "{name}: about {precision} of the codes should be right, and {recall} of the true ones found."
  expected_one: "{name}: about {recall} should be right."
  unknown: "{name}: not checked, accuracy unknown."
  others: The estimate comes from other people's reports. {few}
  learnt: The estimate comes from the reports that the model learnt from. {few}
  few: It takes {needed} spot checks to measure it on this office's ({count} so far).

gaps:
  title: What these reports cannot show
  no_dates: "No dates: changes and trends are left out. A column of dates would add them."
  one_period: All dated reports fall in one {period}, so changes and trends are left out.
  undated: "Without a date, and left out of changes and trends: {count}."
  unfinished: "{period} is not whole: the reports end with {last}. Compare its shares, and not its counts."
  missing: "Reports seem to be missing for {months}, with none or far fewer than in the months around."
  no_severity: "No severity: causes are ranked by frequency alone, and there is no risk matrix. A column of injury, damage or event class would add both."
  ungraded: "Of unknown severity, shown in grey and counted in frequencies: {count}."
  few: "Few reports have a severity ({count}), so a single one makes an outcome look likely in the matrix."
  unranked: "Of the {out_of} reports graded {level}, {count} have no code, and so are in no ranking and not in the matrix."
  no_causes: "No causes are coded: pairs and causal links are left out."
  uncoded: "Not coded, for want of a text or a code, and left out of all shares: {count}."
  codeless: "Coded, but with no cause found, and counted in all shares: {count}."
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
  partial: "* Pale bars are periods that the reports cover only in part."
  movers: Largest moves since the period before
  movers_note: Shares of each period's coded reports. A move that is not also listed as a rise may well be chance.
  points: Change in points
  earlier: Earlier rises

risk:
  short: Top risks
  title: Top risks
  title_ungraded: Most frequent codes
  lead: Ranked by risk score, which is frequency times mean severity, among {count} coded reports. A frequent, mild problem can rank low, so its share stands beside it. Quotation marks hold each code's commonest keywords.
  lead_ungraded: Ranked by frequency among {count} coded reports, each of which may have several causes. Quotation marks hold each code's commonest keywords.
  reports: Reports
  share: Share
  by_people: Coded by people
  outcomes: Severity
  score: Risk score
  per: per {per} {unit}
  units: units
  unknown: Unknown
  others: Show the others
  by_category: By incident category
  by_group: By group of causes
  by_hfacs_level: By level in the organisation
  hfacs: These are the four levels of the Human Factors Analysis and Classification System (HFACS), from the crew's own acts up to management.
  among: Among {count} reports that were coded for this.
  meanings: What it most often means in these reports
  meaning: "{column}: {value}"
  by_reviewer: A reviewer's judgement
  impossible: These reports' columns cannot give this level

matrix:
  short: Matrix
  title: Risk matrix
  lead: Each code stands at its least tolerable outcome, with the number of reports that have both. Likelihood is their share of the {count} coded reports of known severity.
  ceiling: These reports' severity scale stops at {level}, so a graver risk shows only if a reviewer grades it.
  more: and {count} more
  unplaced: "Not placed, because no report of theirs has a known severity: {names}."

trends:
  short: Trends
  title: Trends
  lead: The share of each {period}'s coded reports. The blue band is its 95% interval, and red marks a significant rise. Each chart has its own scale.
  partial: A star marks a period that the reports cover only in part.

context:
  short: Where
  title: Where the risks lie
  lead: The share of each column's coded reports that has the code, for the commonest values.
  coded: "{count} coded"
  lead_graded: Beside it is the risk score.
  risk: risk {risk}
  rate: rate {rate}

pairs:
  short: Pairs
  title: Causes that come together
  lead: “Times chance” is how many times as often two causes share a report as chance would give. The dashed line is chance. Coming together does not prove that one led to the other.
  none: No two causes share three or more reports more often than chance would give.
  pair: Pair
  lift: Times chance
  interval: Likely range (95%)
  sure: Clear
  chance: May be chance

graph:
  short: Causal links
  title: What leads to what
  lead_to: The commonest links that reports state outright, with words such as "due to" and "resulted in". A thicker arrow has more reports. Links that are denied, conjectured or of another event are left out.
  constitute: The reports state too few causal links to draw, so each arrow runs from a cause to the category of the reports that have it. It does not say which came first.
  none: The reports state no link between two of their codes.
  links: Commonest links
  link: Link
  chains: Commonest chains
  chain: Chain, stated whole within one report

basis:
  short: Method
  title: How this was made
  codes: Codes
  codes_text: People coded {people} reports, and the machine {machine}. Only what a report asserts is counted, and a repeated id counts once.
  review: "Awaiting a person's review, and counted as they stand: {count}."
  repeats: "Reports that tell of the same event as another, and are counted once with it: {count}."
  likely_pairs: "Reports that may repeat another, but count until a person confirms it: {count}."
  pack: The codes are those of the {name} pack.
  risk: Risk score
  by_columns: Severity is a reviewer's, or else the worst that a report's columns give ({columns}).
  by_reviewers: Severity is known only where a reviewer gave it.
  risk_text: "It is weighted {weights}. The score is a code's percentage of coded reports times the mean weight of those whose severity is known."
  matrix_text: Unless replaced, the cells follow ICAO Doc 9859 as secondary sources give it, and the likelihood bands are incicode's. They rank risks within these reports, and are no probability per flight or hour.
  rises: Rises
  rises_text: Each code's share in short and long recent stretches is set against the time before, by Fisher's exact test, with the false-discovery rate held at {rate}. A rise in reports may also mean that people report more.
  file: This file
  glossary: What the codes mean
  keywords: It holds figures, report ids and the rule pack's own keywords, and no other words of any report.
  full_text: It holds the whole text of every report, and is confidential. Share it only as you would the reports.
  quotes: It holds the sentences of each report that contain evidence. Identifiers are masked, but some names may remain.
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
  count: "Reports: {count}."
  narrowed: "Narrowed from {count} by {limits}."
  limit: "{name}: {value}"
  order: First come the {orders}.
  then: ", then the "
  by_sureness: surest
  by_severity: gravest
  by_date: latest
  shown: The first {count} are shown.
  comma: ", "
  search: Search
  from: From
  to: To
  severity: Severity
  any: Any
  print: Print
  save: Save as CSV
  link: Link to this list
  id: ID
  date: Date
  codes: Codes
  column_keywords: Keywords
  column_quotes: Sentences with evidence
  column_full_text: Report text (confidential)
  keywords: Only the rule pack's keywords are shown. Look up a report by its id to read it.
  quotes: Only the sentences with evidence are shown, and identifiers are masked.
  likely: "{share} likely"
  no_keyword: No keyword shows this code; it was read from the report's other words.
  no_evidence: No words to show.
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
  summary: {category: "Most frequent: {name}"}
  gaps:
    no_severity: "No severity: codes are ranked by frequency alone, and there is no risk matrix. A column of injury, damage or event class would add both."
    codeless: "Coded, but with no code found: {count}."
  risk:
    lead_ungraded: Ranked by frequency among {count} coded reports, each of which may have several codes. Quotation marks hold each code's commonest keywords.
    by_group: By group
  pairs:
    title: Codes that come together
    lead: “Times chance” is how many times as often two codes share a report as chance would give. The dashed line is chance. Coming together does not prove that one led to the other.
    none: No two codes share three or more reports more often than chance would give.
  graph:
    constitute: The reports state too few causal links to draw, so each arrow joins two codes that the same reports have. It does not say which came first.
  lists: {codeless: No code found}
