# The settings of this safety office. Change them in any text editor, and run the update again.
version: 1

# The language of workbooks, briefings and messages: en or zh.
language: $language

# What reports are coded in: aviation, cictt, uas, or your own table of codes, such as our-codes.xlsx.
schemes: $schemes

# The columns of your spreadsheets. Leave them blank, and they are found by their usual names.
columns:
  text:
  id:
  date:

# How to read a date such as 05/03/2026 where its file does not tell: dmy or mdy.
date_order:

# Columns in which people have already coded reports. One that is named after a label, such as causes, is kept anyway.
keep:
#  causes: Root cause

# A table of flight hours or the like in this folder, such as hours.xlsx. It adds rates to the briefing.
exposure:

# What the briefing shows of each report: keywords, quotes (with identifiers masked) or full.
briefing: keywords

# Further names to mask in those quotes, such as [Jane Doe, Example Air].
names: []

# A report stays even if its file leaves the inbox. To drop one, list its id or its file here.
leave_out: []
