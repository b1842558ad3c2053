# How a question names a period. The English file explains the lists.
number: [[1, 一], [2, 二, 两], [3, 三], [4, 四], [5, 五], [6, 六], [7, 七], [8, 八], [9, 九], [10, 十], [11, 十一], [12, 十二]]
ordinal: [[1, 上, 年初, 初], [2, 下], [-1, 最后一, 年底, 年末, 底, 末]]
unit: [[day, 天, 日], [week, 周, 星期], [month, 月], [quarter, 季度], [half, 半年], [year, 年, 年度]]
season: [[spring, 春季, 春天], [summer, 夏季, 夏天], [autumn, 秋季, 秋天], [winter, 冬季, 冬天]]
back: [[0, 今, 本, 这个, 这], [1, 去, 上, 上个, 上一, 上一个], [2, 前, 上上个]]

dates:
  - '(?P<year>(?:19|20)\d\d) ?年(?:度|全年)?'
  - '(?<![\d个])(?P<month>\d\d?|@number) ?月份?(?: ?(?P<day>\d\d?) ?[日号](?!发|跑))?'
  - '(?<![\d个])(?P<month>\d\d?|@number)(?= ?[-到至、] ?(?:\d\d?|@number) ?月)'
  - '(?P<month>[一二三四五六七八九])(?=[二三四五六七八九十]月)(?<!十.)'
  - '第?(?P<quarter>[1-4]|@number|最后一(?=个))(?<!最后一)季度'
  - '(?P<quarter>最后一)个?季度'
  # The start and the end of a year are its first and last quarters.
  - '(?P<quarter>年[初底末])(?![之以]?前|[始步次级教端])'
  - '(?<=年)(?P<quarter>[初底末])(?![之以]?前|[始步次级教端])'
  - '(?P<half>[上下])半年'
  - '(?![a-z])(?P<season>@season)'
  - '(?<![过以之目此])(?P<back>@back)(?P<unit>年度|年|月|季度|周|星期)(?:全年|一年|一整年)?'
  - '(?:最近|过去的?|近|这(?=.个月|半年))(?P<count>\d{1,2}|@number)?个?(?P<unit>@unit)(?:以?内|以?来|里)?'

of: [的]
range: [到, 至]
and: ['', 和, 与, 及, 、]
since: ['自从?']
until: ['截[至止]到?']
since_behind: [以来, '起(?![飞落火动])', 开始, 至今, 到现在, 以后, 之后, 往后]
until_behind: ['年?底[之以]?前', 为止]
before_behind: ['[之以]前']
vague: ['最近(?!的?(?:机场|跑道|一[起次]))', 近期, 近来, '近(?:几|些)?年来', 近几年]
