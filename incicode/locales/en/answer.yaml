# The wording of what `ask` prints about a question that it has taken apart.
read_as: "Read as: {question}"
count: how many reports {subjects}
list: which reports {subjects}
explain: why, in the reports that {subjects}
search: a search by its words
any_subject: {count: how many reports there are, list: all reports, explain: "why, in all reports"}
has_codes: have {codes}
says: say {words}
has_codes_and_says: have {codes} and say {words}
word: “{word}”
with: " with "
or: " or "
or_subject: ", or "
and: ", and "
comma: ", "
space: " "
semicolon: "; "

period: "{question}, {period}"
within: in {period}
on_day: on {day}
between: from {since} to {until}
since: from {since}
until: until {until}
months: [January, February, March, April, May, June, July, August, September, October, November, December]
month: "{name} {year}"
year: "{year}"
year_assumed: The question names no year, so this is the latest such period in the archive.
no_dates: No report has a date, so the question's period cannot be applied.
unread: "Not read: {words}. What follows leaves that out, so it may be broader than the question."
unreadable: "Not read: {words}. No subject is left to look for."

fitting: "{count:,} of {total:,} reports."
undated: "Left out for want of a date: {count:,}."
other_dates: "Reports that fit outside the period: {count:,}."
by_rules: The rules alone gave these codes, and nobody has checked them.
by_archive: The codes are those of the archive's columns.
by_index: The codes are those saved in the index.
by_words: Words were matched with their synonyms, where the report asserts them. Other wording is missed.
causes: "Their commonest causes: {causes}"
broader: "Broader than the question: {count:,} of those reports have {code}. Ask for that code to see them."
cut_short: "Shown: {shown:,} of {count:,}. For all of them, add -n {count}."
nothing: Nothing found.
unknown_words: "No report holds: {words}"
foreign: The reports are in another language. Ask in theirs, or search across languages with --embeddings.
