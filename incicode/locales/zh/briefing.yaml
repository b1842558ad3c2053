# Everything that the briefing says in Chinese. Keep each {blank} as it is.

months: [1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 11月, 12月]
periods:
  D: "{year}年{month}{day}日"
  M: "{year}年{month}"
  Q: "{year}年第{quarter}季度"
  Y: "{year}年"
  range: "{start}～{end}"
  partial: "{period}（不完整）"
  month: 月
  quarter: 季度
  year: 年

page:
  lang: zh-CN
  title: 安全简报
  reports: "{count} 份报告"
  fraction: "{count} / {out_of}"
  hint: 点击任一数字，可查看对应报告
  confidential: 保密：本文件含有每份报告的全文
  separator: ；
  comma: 、

labels: {causes: 原因, category: 事件类别, group: 原因大类, hfacs_level: 层级}

totals:
  reports: 报告总数
  coded: 已编码报告
  gravest: 严重性：{level}
  by_people: 人工编码
  review: 待复核

# The three sentences on top.
plain:
  top: 风险最高的是“{name}”，在 {out_of} 份已编码报告中有 {count} 份（{share}）。
  commonest: 最常见的是“{name}”，在 {out_of} 份已编码报告中有 {count} 份（{share}）。
  too_few: 各项均不足 {fewest} 份报告，尚不能据此排列风险。
  rising: “{name}”的上升超出随机波动：在{period}，其在已编码报告中的占比由此前的 {before} 升至 {now}。
  rising_few: 有项目的上升超出随机波动，但报告份数很少，详见“本期变化”。
  steady: 截至{period}，各项占比均未明显上升，但小幅上升难以与随机波动区分。
  backlog: "{period}之后的报告尚未编码；在此之前，各项占比均未明显上升。"
  no_periods: 这些报告没有日期或日期过于集中，看不出变化。
  by_people: 代码由人工给出，本简报未检验其准确率。
  unchecked: 代码由机器给出，其准确率尚未经人检验。
  expected: 代码由机器给出，尚未在本单位抽查实测；据其自身估计，{figures}。
  measured: 代码由机器给出，本单位的抽查表明，{figures}。
  many: 所给代码每 10 个约有 {right} 个正确，应有的代码每 10 个约能找出 {found} 个
  one: 每 10 个约有 {found} 个正确

summary:
  short: 概要
  title: 主要结论
  top: 风险最高
  found: 在 {out_of} 份已编码报告中有 {count} 份（{share}）。
  among_enough: 严重性已知的报告不足 {fewest} 份的项目未参与比较。
  also_commonest: 其出现频次也最高。
  commonest: 频次最高
  category: 最常见的事件
  matrix: 风险矩阵
  further: "最常见的{name}"
  matrix_some: "{count} 项位于{region}区"
  matrix_none: 没有项目位于{region}区
  matrix_unknown: 本批报告无法排除{region}的风险
  matrix_list: "{names}。"
  matrix_many: "{names}等。"
  matrix_clear: 各项后果的频次和严重性均未达到{region}的程度。
  matrix_few: 既有代码又有严重性的报告太少，各项在矩阵中的位置尚不可靠。
  matrix_thin: 该区的其余项目均不足 {fewest} 份报告。
  rising: 新兴风险
  rising_text: "{period}在已编码报告中的占比由此前的 {before} 升至 {now}。"
  pair: 关联最明确的原因
  pair_text: 同时见于 {count} 份报告，是随机水平的 {lift} 倍。
  link: 最常见的因果关系
  link_text: 有 {count} 份报告明确写明。

accuracy:
  title: 编码的可信程度
  share: "{value:.0%}（{low:.0%}～{high:.0%}）"
  measured_many: "{name}：在本单位的 {count} 份抽查中，机器所给代码有 {precision}正确，应有代码被找出 {recall}。人工作答后会更高。"
  measured_one: "{name}：在本单位的 {count} 份抽查中，机器的正确率为 {recall}。"
  expected_many: "{name}：预计约 {precision} 的代码正确，应有代码约找出 {recall}。"
  expected_one: "{name}：预计约 {recall} 正确。"
  unknown: "{name}：未经检验，准确率未知。"
  others: 该估计来自其他单位的报告。{few}
  learnt: 该估计来自模型学习过的报告。{few}
  few: 完成 {needed} 份抽查后即可在本单位的报告上实测（已完成 {count} 份）。

gaps:
  title: 本批数据的局限
  no_dates: 没有日期：无法分析本期变化和趋势。补充日期列后即可显示。
  one_period: 有日期的报告都在同一{period}内，无法分析本期变化和趋势。
  undated: "{count} 份报告没有日期，未计入变化和趋势。"
  unfinished: "{period}不完整：报告只到{last}。请比较占比，不要比较份数。"
  missing: "{months}的报告似有缺失：没有报告，或远少于前后各月。"
  no_severity: 没有严重性：原因仅按频次排序，也没有风险矩阵。补充事件等级（事故、征候、一般事件）等列后即可显示。
  ungraded: "{count} 份报告严重性未知，以灰色显示，仍计入频次。"
  few: 严重性已知的报告只有 {count} 份，单份报告即可使矩阵中的可能性偏高。
  unranked: 严重性为 {level}的 {out_of} 份报告中，有 {count} 份没有代码，未计入排序和矩阵。
  no_causes: 没有原因编码：无法分析原因组合和因果关系。
  uncoded: "{count} 份报告因缺少正文或编码而未编码，未计入各项占比。"
  codeless: "{count} 份报告已编码，但未识别出原因，仍计入各项占比。"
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
  partial: "* 浅色柱表示报告只覆盖了该期的一部分。"
  movers: 与上期相比变动最大的项目
  movers_note: 各项在当期已编码报告中的占比。未同时列为显著上升的变动，可能只是随机波动。
  points: 变动（百分点）
  earlier: 以往的上升

risk:
  short: 主要风险
  title: 主要风险
  title_ungraded: 频次排序
  lead: 在 {count} 份已编码报告中按风险值（频次 × 平均严重性）排序。频繁而轻微的问题可能排名靠后，故并列频次。引号内为各项最常见的关键词。
  lead_ungraded: 在 {count} 份已编码报告中按频次排序，一份报告可有多个原因。引号内为各项最常见的关键词。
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
  by_hfacs_level: 按组织层级
  hfacs: 即“人的因素分析与分类系统”（HFACS）的四个层级，从一线人员的行为直到管理层。
  among: 在已做此项编码的 {count} 份报告中统计。
  meanings: 在本批报告中最常见的含义
  meaning: "{column}：{value}"
  by_reviewer: 复核人员判定
  impossible: 本批报告的各列无法给出该等级

matrix:
  short: 风险矩阵
  title: 风险矩阵
  lead: 各项位于其最不可容忍的后果处，数字为出现该后果的报告数。可能性按其在 {count} 份严重性已知的已编码报告中的占比划分。
  ceiling: 本批报告的严重性最高只能评到 {level}，更严重的风险须经复核人员判定才会显示。
  more: 另有 {count} 项
  unplaced: 以下各项的报告严重性均未知，未列入矩阵：{names}。

trends:
  short: 趋势
  title: 趋势
  lead: 各项在每{period}已编码报告中的占比。蓝色区域为 95% 置信区间，红色区域为显著上升的时段。各图纵轴刻度不同。
  partial: 星号表示报告只覆盖了该期的一部分。

context:
  short: 分布
  title: 风险分布
  lead: 各列已编码报告中含有该项的占比，只列出最常见的几列。
  coded: 已编码 {count} 份
  lead_graded: 旁边为风险值。
  risk: 风险 {risk}
  rate: 发生率 {rate}

pairs:
  short: 原因组合
  title: 常同时出现的原因
  lead: “倍数”是两个原因同时出现的次数与随机水平之比，虚线为随机水平。同时出现并不说明存在因果关系。
  none: 没有哪两个原因同时出现三次以上且高于随机水平。
  pair: 原因组合
  lift: 倍数
  interval: 可能范围（95%）
  sure: 明确
  chance: 可能属偶然

graph:
  short: 因果关系
  title: 因果关系
  lead_to: 报告中以“导致”“由于”等词明确写出的最常见因果关系。箭头越粗，报告越多。已排除、属于推测或属于其他事件的关系不计入。
  constitute: 报告中明确写出的因果关系太少，因此箭头由原因指向其所在报告的事件类别，不表示先后。
  none: 报告中没有写明各编码之间的关系。
  links: 最常见的因果关系
  link: 因果关系
  chains: 最常见的因果链
  chain: 在同一份报告中完整写明的因果链

basis:
  short: 方法
  title: 方法说明
  codes: 编码
  codes_text: 人工编码 {people} 份，机器编码 {machine} 份。只统计报告确认的内容，编号重复的报告只计一次。
  review: 有 {count} 份尚待人工复核，暂按现有编码统计。
  repeats: 有 {count} 份报告与另一份是同一事件，已合并计为一次。
  likely_pairs: 有 {count} 对疑似重复的报告尚未确认，暂各计一次。
  pack: 编码体系来自 {name} 规则包。
  risk: 风险值
  by_columns: 严重性以复核人员的判定为准，否则取报告各列（{columns}）中最严重的一级。
  by_reviewers: 只有经复核人员判定的报告才有严重性。
  risk_text: 各级权重为 {weights}。风险值等于该项在已编码报告中的百分比，乘以其中严重性已知报告的平均权重。
  matrix_text: 除非另行替换，各格的划分依据国际民航组织 Doc 9859（转引自二手资料），可能性的分档由 incicode 设定。矩阵用于比较本批报告内的风险，不代表每架次或每小时的概率。
  rises: 显著上升
  rises_text: 用 Fisher 精确检验，将各项在近期长短不同时段的占比与此前相比，错误发现率控制在 {rate}。报告增多也可能是因为上报更积极。
  file: 本文件
  glossary: 代码释义
  keywords: 本文件只含统计数字、报告编号和规则包自身的关键词，不含报告的其他文字。
  full_text: 本文件含有每份报告的全文，须保密，请按报告本身的保密要求传阅。
  quotes: 本文件含有各报告中带有依据的句子。身份信息已遮盖，但个别姓名可能遗漏。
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
  count: 共 {count} 份。
  narrowed: 从 {count} 份中筛选（{limits}）。
  limit: "{name}：{value}"
  order: "{orders}的在前。"
  then: 、
  by_sureness: 把握较大
  by_severity: 较严重
  by_date: 较近期
  shown: 已显示前 {count} 份。
  comma: ，
  search: 搜索
  from: 起
  to: 止
  severity: 严重性
  any: 不限
  print: 打印
  save: 另存为 CSV
  link: 本列表的链接
  id: 编号
  date: 日期
  codes: 代码
  column_keywords: 关键词
  column_quotes: 含依据的句子
  column_full_text: 报告正文（保密）
  keywords: 只显示规则包的关键词。阅读原文请按编号查找报告。
  quotes: 只显示含依据的句子，身份信息已遮盖。
  likely: 把握 {share}
  no_keyword: 该代码没有对应的关键词，是依据报告的其他文字给出的。
  no_evidence: 没有可显示的文字。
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
  summary: {category: "最常见的{name}", pair: 关联最明确的代码}
  gaps:
    no_severity: 没有严重性：各项仅按频次排序，也没有风险矩阵。补充事件等级（事故、征候、一般事件）等列后即可显示。
    codeless: "{count} 份报告已编码，但没有适用的代码。"
  risk:
    lead_ungraded: 在 {count} 份已编码报告中按频次排序，一份报告可有多个代码。引号内为各项最常见的关键词。
    by_group: 按大类
  pairs:
    title: 同时出现的代码
    lead: “倍数”是两个代码同见于一份报告的次数相对随机水平的倍数，虚线为随机水平。同时出现并不证明存在因果关系。
    none: 没有两个代码同见于三份以上报告且高于随机水平。
  graph:
    constitute: 报告中写明的因果关系太少，因此箭头只表示两个代码见于同一批报告，不表示先后。
  lists: {codeless: 没有适用的代码}
