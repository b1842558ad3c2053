# The words of the workbook for Chinese reports. The keys are those of ../en/workbook.yaml.

sheets:
  questions: 问题
  pairs: 疑似重复
  review: 待复核
  reports: 全部报告
  findings: 证据明细
  guide: 说明
  continued: 续文

headers:
  id: 编号
  date: 日期
  text: 报告内容
  review: 需复核
  review_reasons: 复核理由
  spot_check: 抽查
  decisions: 已有复核意见
  evidence: 证据
  reviewer: 复核人
  note: 备注
  label: 项目
  code: 代码
  name: 名称
  definition: 定义
  status: 状态
  quote: 引文
  sentence: 所在句子
  source: 来源
  rule: 规则或复核人
  cue: 提示词
  confidence: 置信度
  number: 序号
  question: 问题
  context: 报告原文
  answer: 您的回答
  guess: 暂定
  duplicate_of: 重复于
  earlier_id: 较早的报告
  earlier_text: 较早报告的内容
  same_event: 是否同一事件

labels:
  category: 事件类别
  causes: 原因
  severity: 严重性
  duplicate_of: 同一事件

label_headers:
  decision: 复核结论：{}
  add: 补充{}
  remove: 删除{}
  rules: "{}（规则）"
  source: "{}（{source}）"
  model: "{}（模型）"
  sureness: "{}的把握"
  _confidence: "{}置信度"
  _likeliest: "{}候选"

values:
  "yes": 是
  "no": 否
  as_coded: 同意原编码
  no_cause: 无原因
  no_code: 均不适用
  prompt: 从列表中选择，或直接输入代码。未复核请留空。
  prompt_multilabel: 此处所填将取代全部已有代码，请填写完整。只增减个别代码时，请用左侧的“补充”或“删除”。
  prompt_severity: 选填。按事件的实际后果或险些造成的后果定级。填写后，简报以此为准，不再按报告自带的列定级。
  prompt_add: 保留已有代码，并补充此处所填。可选一个，或输入多个，用分号隔开。
  prompt_remove: 从已有代码中删除此处所填，其余保留。可选一个，或输入多个，用分号隔开。

asking:
  code: 是否属于“{code}”？
  choice: "{label}是哪一项？"
  option: "{code}（{share}）"
  guess: "{answer}（把握 {share}）"
  denied: 报告似已排除此项。
  hedged: 报告对此仅是怀疑。
  hypothetical: 报告似仅作假设。
  historical: 这似为以往事件。
  third_party: 这似为他方事件。
  prompt: 从列表中选择，或输入“是”、“否”或代码。拿不准请留空。
  standing: "{code}：{share}"
  guessed: "{code}：{share}，暂定"
  confirmed: "{code}：已确认"

statuses:
  asserted: 确认
  denied: 排除
  hedged: 疑似
  hypothetical: 假设
  historical: 以往事件
  third_party: 他方事件

sources:
  rules: 规则
  model: 模型
  llm: 大语言模型
  person: 人工

reasons:
  empty text: 报告内容为空
  repeated id: 编号重复
  language not covered: 不支持该语言
  failed: 编码出错
  text changed since review: 复核后内容有改动
  only hedged: 仅为疑似
  asserted and denied: 既确认又排除
  quote not in report: 大语言模型的引文不在报告中
  failed self-judgment: 大语言模型自检未通过
  unstable across runs: 大语言模型多次结果不一致
  no known word: 没有模型认识的词
  model unsure: 模型把握不足
  rules and model disagree: 规则与模型不一致
  reviewers disagree: 复核人意见不一致
  not coded: 没有关键词和模型，需人工编码
  machine disagrees: 已保留人工编码，但机器确信应为
  may be missed: 未给出此编码，但可能漏判
  label in doubt: 模型与人工编码明显不一致，涉及
  chosen to label: 已抽中，请人工编码
  likely duplicate: 可能与另一份报告是同一事件

guide:
  title: 复核方法
  severity: 严重性为选填。报告自带的列没有等级，或低估了险情时，请填写。
  questions:
    - “问题”表逐条询问存疑的代码，最有用的排在最前。请在黄色单元格中作答，可随时停止。
    - 未作答的代码保持暂定结果，并在“全部报告”表中标为“暂定”。
  reports:
    - 若有两份报告像是同一事件，会出现“疑似重复”表。回答“是”后，简报只计一次。
    - “待复核”表列出需要通读的报告。抽查的报告是随机抽取的，用于测定准确率，因此即使编码无误，也请对每一项给出结论。
    - 证据标为红色。已排除、仅为疑似或不属于本次事件的内容标为蓝色并加下划线。
    - 选“同意原编码”表示认可已有代码，选“无原因”表示没有适用的原因，留空表示未复核。
    - “补充”和“删除”两栏只增减所填的代码，其余保留；“复核结论”一栏则取代全部已有代码。
    - 请在“复核人”一栏署名。其他报告可在“全部报告”表中用同样的方法更正。
    - 可以排序、筛选和另存副本，但请保留表头和隐藏的 B 列。报告所在行的批注会作为备注保存。
    - 复核完成后，把本文件保存在办公室的 review 文件夹中，再运行一次更新。未建办公室文件夹的，请运行：incicode review 本文件.xlsx
