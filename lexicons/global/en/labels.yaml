# Words that are not labels when they fill a label cell. Case and spacing do not matter.

# The report was coded, and no code applies.
none: [none, nil, no cause, no causes, no code, no codes, none applies, none apply]

# The report has not been coded, as if the cell were blank.
not_coded: [not coded, uncoded, tbd, nan, "null", <NA>, "#N/A", "?", "-"]

# How people answer a question, or fill in a yes/no label.
"yes": ["yes", "y", "true", "1", "✓", "✔"]
"no": ["no", "n", "false", "0"]

# Labels that hold a comma. NASA's ASRS exports write it as a semicolon, which also separates their labels.
compounds:
  - Conflict Ground Conflict, Critical
  - Conflict Ground Conflict, Less Severe

# NTSB findings are paths, "Heading - level - level", which are joined by commas and may hold commas too.
path_headings: [Aircraft, Personnel issues, Environmental issues, Organizational issues, Not determined]
