# How a question names a period. In each row of the first six lists, the words after the first stand for it.
number: [[1, one], [2, two, couple of], [3, three], [4, four], [5, five], [6, six], [7, seven], [8, eight], [9, nine],
         [10, ten], [11, eleven], [12, twelve]]
ordinal: [[1, first, 1st, early, start, beginning], [2, second, 2nd], [3, third, 3rd], [4, fourth, 4th], [-1, last, final, latter, late, end]]
month: [[1, january, jan], [2, february, feb], [3, march, mar], [4, april, apr], [5, may], [6, june, jun], [7, july, jul],
        [8, august, aug], [9, september, sept, sep], [10, october, oct], [11, november, nov], [12, december, dec]]
unit: [[day, day], [week, week], [month, month], [quarter, quarter], [half, half year], [year, year]]
season: [[spring, spring], [summer, summer], [autumn, autumn, fall], [winter, winter]]
back: [[0, this, current], [1, last, previous]]

# Patterns, on small letters. `@month` stands for any word of that list.
dates:
  - '\b(?P<year>(?:19|20)\d\d)[-/](?P<month>\d\d?)(?:[-/](?P<day>\d\d?))?\b'
  # A number is a year only after a word of time or at the end, and never before a unit: "at 2000 ft".
  - '(?<!\bat )(?<!\bbelow )(?<!\babove )(?<!\bunder )(?<![\d,.])\b(?P<year>(?:19|20)\d\d)\b(?! ?(?:ft|feet|foot|m|meters?|metres?|kg|lbs?|pounds?|psi|rpm|hours?|hrs?|z|utc|agl|msl)\b|[,.]\d| ?(?:英尺|米|公斤|磅|小时|尺))'
  - '\b(?P<month>(?!(?:may|march|mar|apr|sep|dec)\b)@month)\b(?: (?P<day>\d\d?)(?:st|nd|rd|th)?\b)?'
  # "May" and "march" are also verbs, so they need a word of time or a number beside them.
  - '(?:(?<=\bin )|(?<=\bof )|(?<=\bfor )|(?<=\bfrom )|(?<=\bsince )|(?<=\bduring )|(?<=\bbefore )|(?<=\bafter )|(?<=\buntil )|(?<=\bbetween )|(?<=\bthrough )|(?<=\blast )|(?<=\bthis )|(?<=\bthe )|(?<=-)|(?<=\bon ))(?P<month>@month)\b(?! (?:be|have|not|cause|lead|happen|to the|towards?)\b)(?: (?P<day>\d\d?)(?:st|nd|rd|th)?\b)?'
  - '\b(?P<month>@month)(?: (?P<day>\d\d?)(?:st|nd|rd|th)?)?(?=,? \d{4}\b| ?[?.]?$| (?:of )?(?:last|this) year|''s| (?:and|to|through) @month\b|-@month\b| (?:reports|incidents|events)\b)'
  - '\b(?P<day>\d\d?)(?:st|nd|rd|th)? (?:of )?(?P<month>@month)\b'
  - '(?<![a-z])q(?P<quarter>[1-4])(?!\d)'
  - '\b(?:(?<=the )|(?!last))(?P<quarter>@ordinal)[ -](?:quarter|three months(?= of))\b(?: of the year)?'
  - '\b(?P<half>@ordinal) (?:half|(?:six|6) months(?= of))\b(?: of the year)?'
  # The start and the end of a year are its first and last quarters.
  - '(?<!by the )(?<!before the )(?<!after the )(?<!from the )\b(?P<quarter>early|late|start|beginning|end) (?:in|of) the year\b(?! \d)'
  - '\bh(?P<half>[12])(?= (?:of )?\d{4})'
  - '\b(?<!the )(?P<ended>last) (?P<month>@month)\b(?!,? \d)'
  - '\b(?:in|during|over|(?P<ended>last)|this)(?: the)? (?P<season>@season)\b(?! (?:of|from) (?![\dlt]))(?: months)?'
  - '\b(?P<back>@back) (?P<unit>(?!half|day)@unit)\b(?:''s)?'
  - '\b(?:past|last|previous) (?P<count>\d{1,2}|@number) (?P<unit>@unit)s?\b'
  - '\b(?:past|(?<=the )last(?! quarter)) (?P<unit>@unit)\b'

# What may stand between a month and its year, and between two periods.
of: ['', 'of(?: the year)?', ',', in]
range: ['(?:to|through|thru|until|till)(?: the)?(?: end of)?', '-']
and: ['(?:and|or)(?: in)?']
# Words before a period.
between: ['\bbetween(?: the (?:start|beginning) of)?']
since: ['\b(?:since|starting(?: in| from)?)(?: the)?(?: (?:start|beginning) of)?']
after: ['\bafter(?: the)?(?: end of)?']
until: ['\b(?:until|till|up to|(?:by|before) the end of)(?: the)?(?: end of)?']
before: ['\b(?:before|prior to)(?: the)?']
# Words behind it.
since_behind: ['onwards?\b', 'or later\b']
# Words of time that name no period.
vague: ['\b(?:lately|recently|of late(?= ?[?.]?$)|recent (?:days|weeks|months|years))\b']
