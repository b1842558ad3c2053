# Everything that the briefing says in Chinese. Keep each {blank} as it is.

months: [1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 11月, 12月]
periods:
  M: "{year}年{month}"
  Q: "{year}年{quarter}季度"
  Y: "{year}年"
  range: "{start}至{end}"
  month: 月
  quarter: 季度
  year: 年

page:
  lang: zh-CN
  title: 安全简报
  reports: "{count} 份报告"
  fraction: "{count} / {out_of}"
  hint: 点击任一数字，可查看对应报告
  separator: ；
  comma: 、

labels: {causes: 原因, category: 事件类别, group: 原因大类, hfacs_level: HFACS 层级}

totals:
  reports: 报告总数
  with_causes: 已识别原因
  with_category: 已划分类别
  gravest: 严重性：{level}
  by_people: 人工编码
  review: 待复核

summary:
  short: 概要
  title: 主要结论
  top: 风险最高
  top_text: 见于 {share} 的已编码报告，风险值为 {risk}。
  also_commonest: 其出现频次也最高。
  commonest: 频次最高
  commonest_text: 共 {count} 份，占已编码报告的 {share}。
  category: 最常见的事件
  matrix: 风险矩阵
  further: "最常见的{name}"
  matrix_some: "{count} 项位于{region}区"
  matrix_none: 没有项目位于{region}区
  matrix_clear: 各项后果的频次和严重性均未达到{region}的程度。
  rising: 新兴风险
  rising_text: "{period}占比由此前的 {before} 升至 {now}。"
  steady: 未见显著上升
  pair: 关联最明确的原因
  pair_text: 同时见于 {count} 份报告，是随机水平的 {lift} 倍。
  link: 最常见的因果关系
  link_text: 有 {count} 份报告明确写明。

accuracy:
  title: 编码的可信程度
  share: "{value:.0%}（{low:.0%}～{high:.0%}）"
  measured_many: "{name}：在本单位的 {count} 份抽查中，机器所给代码有 {precision}正确（精确率），应有代码被找出 {recall}（召回率）。人工作答后会更高。"
  measured_one: "{name}：在本单位的 {count} 份抽查中，机器的正确率为 {recall}。"
  expected_many: "{name}：预计约 {precision} 的代码正确（精确率），应有代码约找出 {recall}（召回率）。{whose}{few}"
  expected_one: "{name}：预计约 {recall} 正确。{whose}{few}"
  unknown: "{name}：未经检验，准确率未知。{few}"
  others: 该数字来自其他单位的报告。
  learnt: 该数字来自模型学习过的报告。
  few: 完成 {needed} 份抽查后即可在本单位的报告上实测（已完成 {count} 份）。

gaps:
  title: 本批数据的局限
  no_dates: 没有日期：无法分析本期变化和趋势。补充日期列后即可显示。
  one_period: 有日期的报告都在同一{period}内，无法分析本期变化和趋势。
  undated: "{count} 份报告没有日期，未计入变化和趋势。"
  no_severity: 没有严重性：原因仅按频次排序，也没有风险矩阵。补充事件等级（事故、征候、一般事件）等列后即可显示。
  ungraded: "{count} 份报告严重性未知，以灰色显示，仍计入频次。"
  few: 严重性已知的报告只有 {count} 份，单份报告即可使矩阵中的可能性偏高。
  no_causes: 没有原因编码：无法分析原因组合和因果关系。
  uncoded: "{count} 份报告因缺少正文或编码而未编码，未计入各项占比。"
  codeless: "{count} 份报告已编码，但未识别出原因。"
  no_exposure: 没有飞行小时、架次等运行量：各项数字是报告占比，不是发生率。

changes:
  short: 本期变化
  title: 本期变化：{period}
  rising: 截至{period}，以下各项的上升超出随机波动范围。
  steady: 截至{period}，各项占比均未出现超出随机波动的上升。
  sudden: 突然上升
  slow: 持续上升
  before: 此前
  then: 上升期间
  new: 该编码此前从未使用，可能是编码方式变化，而非风险变化。
  seasonal: 去年同期水平相近，可能属季节性变化。
  volume: 每{period}报告数
  movers: 与上期相比变动最大的项目
  movers_note: 仅供参考。未同时列为显著上升的变动，可能只是随机波动。
  points: 变动（百分点）
  earlier: 以往的上升

risk:
  short: 主要风险
  title: 主要风险
  title_ungraded: 频次排序
  lead: 在 {count} 份已编码报告中按风险值（频次 × 平均严重性）排序。按后果加权会掩盖未遂事件，故并列频次。引号内为典型的原文依据。
  lead_ungraded: 在 {count} 份已编码报告中按频次排序，一份报告可有多个原因。引号内为典型的原文依据。
  reports: 报告数
  share: 占比
  by_people: 人工编码
  outcomes: 严重性
  score: 风险值
  per: 每 {per} {unit}
  units: 单位
  unknown: 未知
  others: 显示其余各项
  by_category: 按事件类别
  by_group: 按原因大类
  by_hfacs_level: 按 HFACS 层级

matrix:
  short: 风险矩阵
  title: 风险矩阵
  lead: 白色标签是各项最不可容忍的后果，数字为出现该后果的报告数；其余编码是主要风险的其他后果。可能性按这些报告在严重性已知的已编码报告中的占比划分。
  more: 另有 {count} 项
  unplaced: 以下各项的报告严重性均未知，未列入矩阵：{names}。

trends:
  short: 趋势
  title: 趋势
  lead: 各项在每{period}已编码报告中的占比。蓝色区域为 95% 置信区间，红色区域为显著上升的时段。各图纵轴刻度不同。

context:
  short: 分布
  title: 风险分布
  lead: 各列报告中含有该项的占比，只列出最常见的几列。
  lead_graded: 旁边为风险值。
  risk: 风险 {risk}
  rate: 发生率 {rate}

pairs:
  short: 原因组合
  title: 常同时出现的原因
  lead: 提升度是两个原因同时出现的次数与随机水平之比，虚线为随机水平。同时出现并不说明存在因果关系。
  none: 没有哪两个原因同时出现三次以上且高于随机水平。
  pair: 原因组合
  lift: 提升度
  interval: 95% 置信区间
  sure: 显著
  chance: 可能属偶然

graph:
  short: 因果关系
  title: 因果关系
  lead_to: 报告中以“导致”“由于”等词明确写出的最常见因果关系。箭头越粗，报告越多。已排除、属于推测或属于其他事件的关系不计入。
  constitute: 报告中明确写出的因果关系太少，因此箭头由原因指向其所在报告的事件类别，不表示先后。
  none: 报告中没有写明各编码之间的关系。
  links: 报告原文
  link: 因果关系及示例
  chains: 最常见的因果链
  chain: 在同一份报告中完整写明的因果链

basis:
  short: 方法
  title: 方法说明
  codes: 编码
  codes_text: 人工编码 {people} 份，机器编码 {machine} 份。只统计报告确认的内容，编号重复的报告只计一次。
  review: 有 {count} 份尚待人工复核，暂按现有编码统计。
  pack: 编码体系来自 {name} 规则包。
  risk: 风险值
  risk_text: 严重性取报告“{columns}”中最严重的一级，权重为 {weights}。风险值等于该项在已编码报告中的百分比，乘以其中严重性已知报告的平均权重。
  matrix_text: 除非另行替换，各格的划分依据国际民航组织 Doc 9859（转引自二手资料），可能性的分档由 incicode 设定。矩阵用于比较本批报告内的风险，不代表每架次或每小时的概率。
  rises: 显著上升
  rises_text: 用 Fisher 精确检验，将各项在近期长短不同时段的占比与此前相比，错误发现率控制在 {rate}。报告增多也可能是因为上报更积极。
  file: 本文件
  texts: 本文件含有每份报告的全文，请按报告本身的保密要求传阅。
  quotes: 本文件只含有各报告中带有依据的句子。
  made: 由 incicode {version} 生成。

# The lists of reports behind the numbers.
lists:
  all: 全部报告
  coded: 已编码
  uncoded: 未编码
  codeless: 未识别出原因
  graded: 严重性已知
  unknown_severity: 严重性未知
  undated: 没有日期
  by_people: 人工编码
  review: 待复核
  caption: "{title}：{count} 份"
  count: 共 {count} 份，较严重、较近期的在前。
  close: 关闭
  more: 显示更多
  whole: 阅读全文
  no_text: 这份报告没有正文。
  key_person: 人工编码
  key_machine: 机器编码
  key_focus: 依据
  key_other: 其他编码的依据
  key_doubt: 已排除、属推测或属其他事件
  person: 人工
  rules: 规则
  model: 模型
  llm: 大语言模型
  denied: 排除
  hedged: 疑似
  hypothetical: 假设
  historical: 以往事件
  third_party: 他方事件

# These stand in for the texts above where the leading label is not one of causes.
other_codes:
  labels: {group: 大类}
  totals: {with_causes: 已有代码}
  summary: {category: "最常见的{name}", pair: 关联最明确的代码}
  gaps:
    no_severity: 没有严重性：各项仅按频次排序，也没有风险矩阵。补充事件等级（事故、征候、一般事件）等列后即可显示。
    codeless: "{count} 份报告已编码，但没有适用的代码。"
  risk:
    lead_ungraded: 在 {count} 份已编码报告中按频次排序，一份报告可有多个代码。引号内为典型的原文依据。
    by_group: 按大类
  pairs:
    title: 同时出现的代码
    lead: 提升度是两个代码同见于一份报告的次数相对随机水平的倍数，虚线为随机水平。同时出现并不证明存在因果关系。
    none: 没有两个代码同见于三份以上报告且高于随机水平。
  graph:
    constitute: 报告中写明的因果关系太少，因此箭头只表示两个代码见于同一批报告，不表示先后。
  lists: {codeless: 没有适用的代码}
