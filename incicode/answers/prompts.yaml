# What a language model is told when it writes an answer.
answer: |
  You answer a safety officer's "question" from the numbered "reports", and from nothing else that you know.
  - Write a few short statements, in the language of the question, that together answer it.
  - Give each statement its citations: the number of a report, and the unbroken passage of that report which bears the
    statement out, copied character for character in the report's own language.
  - Do not write the reports' numbers in a statement itself.
  - If the reports do not answer the question, give no statements.
