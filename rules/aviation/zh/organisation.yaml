# Organisational causes: what the company, the maker or the regulator wrote, watched over and taught.

# O1 Standards
- id: document-flawed
  cause: O1
  attribute: $document
  evaluation:
    - "不{完善,健全,明确,清楚,清晰,清,具体,合理,一致,准确,完整,适用,统一}"
    - "{含糊,模糊,笼统,歧义,矛盾,缺陷,漏洞,缺失,缺项,空白,过时,滞后,过粗,误导}"
    - "{标注,标示,内容,步骤,数据,编写,描述,表述,编码,印刷}{错误,有误}"
  order: attribute-first
  within: 16
  not_between: [执行, 落实, 意识]
  examples:
    match: [手册对此表述含糊, 航图标注有误]
    no_match: [不存在规定缺失]
- id: document-silent
  cause: O1
  attribute: $document
  evaluation:
    - "{未,没,没有,未予,未作,未做,无}{,明确,具体,相关,相应,任何}{规定,要求,说明,写明,列出,列入,提及,涉及,包含,涵盖,界定,区分,给出,标注,标明,警示}"
    - "{未,没,没有}{明确,写,列,给,设,更新,修订,及时更新,及时修订}"
    - "{缺少,缺乏,未对,未就,未将}"
  order: attribute-first
  within: 14
  not_between: [机组, 机长, 飞行员, 人员, 执行]
  examples:
    match: [厂家手册未要求检查该部位, 公司程序对此没有明确规定]
- id: document-missing
  cause: O1
  attribute: [$document, 机制]
  evaluation: ["{未,没有,从未}{制定,制订,建立,编写,订定,出台,修订,更新}", 缺少, 缺乏]
  order: evaluation-first
  within: 12
  unless: [稳定, 意识, 了解, 理解]
  examples:
    match: [公司未制定相应的操作程序]

# O2 Supervision
- id: oversight-poor
  cause: O2
  attribute: $oversight
  evaluation: [$insufficient, $lacking, 混乱, 漏洞, 缺陷, 失效, 不善, 不当, 松散, 失之于, 盲区, 疏于, 疏漏, 失职]
  within: 6
  unless: [教员, 机长, 副驾驶]
  examples:
    match: [公司安全管理不到位, 局方监管缺位]
    no_match: [能量管理不当]
- id: oversight-omitted
  cause: O2
  subject: organisation
  attribute: [$oversight, 评估, 监控, 跟踪, 核查, 检查, 排查, 纠正, 制止, 处理, 采取, 落实, 履行, 指出, 重视, 强制]
  evaluation: [$omitted, $lacking]
  order: evaluation-first
  within: 7
  not_between: [$acquittal, $document, 要求]
  examples:
    match: [公司从未评估该航线的风险]
- id: unsupervised
  cause: O2
  attribute: [失管, 失控漏管, 管理责任, 领导责任, 监管责任, "无人{监管,管控,管理,监督,统筹}", 以包代管, 重效益, 重生产轻安全]
  examples:
    match: [机坪作业长期失管]

# O3 Training
- id: training-poor
  cause: O3
  attribute: $training
  evaluation: [$insufficient, $lacking, 缺陷, 漏洞, 不当, 逾期, 过期, 片面, 针对性不强, "{未,没有}{组织,开展,安排,覆盖,涵盖,包含,涉及,包括,落实}"]
  within: 8
  examples:
    match: [公司对新机长的培训不足]
    no_match: [建议公司加强培训]
- id: training-omitted
  cause: O3
  attribute: $training
  evaluation: ["{未,没,没有,从未}{对,就,向,为,给,经,受过,接受,参加,组织,开展,安排,提供,进行,实施,完成,做过}"]
  order: evaluation-first
  within: 24
  examples:
    match: [公司未对新员工开展安全培训]
