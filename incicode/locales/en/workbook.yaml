# The words of the workbook that `incicode code` writes. A workbook records the words that it needs to be read back,
# so changing one here does not harm those already with reviewers.

sheets:
  questions: Questions
  pairs: Pairs
  review: Review
  reports: Reports
  findings: Findings
  guide: Guide
  continued: Continued

headers:
  id: ID
  date: Date
  text: Report text
  review: Needs review
  review_reasons: Why review
  spot_check: Spot check
  decisions: Earlier decisions
  evidence: Evidence
  reviewer: Reviewer
  note: Note
  label: Kind
  code: Code
  name: Name
  definition: Definition
  status: Status
  quote: Quote
  sentence: Sentence
  source: Found by
  rule: Rule or reviewer
  cue: Cue
  confidence: Confidence
  number: No.
  question: Question
  context: What the report says
  answer: Your answer
  guess: Best guess
  duplicate_of: Repeats
  earlier_id: Earlier report
  earlier_text: Its text
  same_event: Same event?

labels:
  category: Category
  causes: Causes
  severity: Severity
  duplicate_of: Same event as

# {} stands for a label's name.
label_headers:
  decision: "Your decision: {}"
  add: "Add to {}"
  remove: "Remove from {}"
  rules: "{} by rules"
  source: "{} by {source}"
  model: "{} by model"
  sureness: "{}: how sure"
  _confidence: "{}: confidence"
  _likeliest: "{}: likeliest"

values:
  "yes": "Yes"
  "no": "No"
  as_coded: As coded
  no_cause: No cause
  no_code: No code
  prompt: Pick from the list, or type codes. Leave blank if not reviewed.
  prompt_multilabel: REPLACES all the codes shown, so give every one that applies. To change just one, use Add or Remove.
  prompt_severity: Optional. Grade the event by what it was, or nearly was. The briefing then takes this in place of the report's own columns.
  prompt_add: Keeps the codes shown, and adds these. Pick one, or type several.
  prompt_remove: Keeps the codes shown, except these. Pick one, or type several.

asking:
  code: Is this {code}?
  choice: "{label}: which is it?"
  option: "{code} ({share})"
  guess: "{answer} ({share} likely)"
  denied: The report seems to deny it.
  hedged: The report only suspects it.
  hypothetical: The report seems only to suppose it.
  historical: This seems to be an earlier event.
  third_party: This seems to be someone else's event.
  prompt: Pick from the list, or type Y, N or a code. Leave blank if you are unsure.
  standing: "{code}: {share}"
  guessed: "{code}: {share}, best guess"
  confirmed: "{code}: confirmed"

statuses:
  asserted: asserted
  denied: denied
  hedged: hedged
  hypothetical: hypothetical
  historical: an earlier event
  third_party: someone else's event

sources:
  rules: rules
  model: model
  llm: language model
  person: person

reasons:
  empty text: No narrative
  repeated id: Another report has this ID
  language not covered: Language not covered
  failed: Coding failed
  text changed since review: Narrative changed since it was reviewed
  only hedged: Only suspected
  asserted and denied: Both stated and denied
  quote not in report: The language model's quote is not in the report
  failed self-judgment: The language model did not confirm its own code
  unstable across runs: The language model's runs differ
  no known word: The model knows none of the words
  model unsure: The model is unsure
  rules and model disagree: Rules and model disagree
  reviewers disagree: Reviewers disagree
  not coded: To be coded, since there are no keywords and no model
  machine disagrees: People's code is kept, but the machine is sure of
  may be missed: Not given, but too likely to dismiss unread
  label in doubt: The model firmly disagrees with people about
  chosen to label: Chosen for you to code
  likely duplicate: May tell of the same event as another report

guide:
  title: How to review
  severity: Severity is optional. Give it where a report's own columns have none, or understate a near-miss.
  questions:
    - Questions asks about each doubtful code, the most useful first. Answer in the yellow cells, and stop wherever you like.
    - An unanswered code stays at the best guess, and is marked so on the Reports sheet.
  reports:
    - Pairs appears if two reports seem to tell of one event. Answer Yes, and the briefing counts them once.
    - Review lists the reports to read whole. A spot check is drawn at random, and measures the accuracy, so decide every label of it, even where the codes are right.
    - Evidence is red. Words that are denied, only suspected or not about this event are blue and underlined.
    - '"As coded" confirms the codes shown; "No cause" says that none applies; a blank means not reviewed.'
    - '"Add to" and "Remove from" change the codes shown by just those that you give. "Your decision" replaces them all.'
    - Put your name under Reviewer. Any other report can be corrected in the same way on the Reports sheet.
    - You may sort, filter and save copies. Keep the headers and the hidden column B. A comment on a report's row is kept as a note.
    - "To record the decisions, save this file in the office's review folder and run its update. Without an office, run: incicode review THIS-FILE.xlsx"
