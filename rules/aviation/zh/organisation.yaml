# Organisational causes: what the company, the maker or the regulator wrote, watched over and taught.

# O1 Standards
- id: document-flawed
  cause: O1
  attribute: $document
  evaluation: [
    "不{完善,健全,明确,清楚,清晰,清,具体,合理,一致,准确,完整,适用,统一}", 含糊, 模糊, 笼统, 歧义, 矛盾, 缺陷, 漏洞,
    缺失, 缺项, 空白, 过时, 滞后, 过粗, 误导, "{标注,标示,内容,步骤,数据,编写,描述,表述,编码,印刷}{错误,有误}",
    可操作性, "不{够明确,够清晰,够具体,够完善,详,严密,科学,匹配}", 本身有误, 存在漏项, 存在错误, 存在不足, 有错, 疏漏,
    粗略, 简略, 陈旧, 易混, "不{醒目,明显,易读}", "间隔{过长,太长,偏长}", "不够{细,严,全,清}", 前后不一]
  order: attribute-first
  within: 16
  not_between: [执行, 落实, 意识, $pilots, 掌握, 理解]
  examples:
    match: [手册对此表述含糊, 航图标注有误]
    no_match: [不存在规定缺失]
- id: document-silent
  cause: O1
  attribute: $document
  evaluation: [未, 没, 没有, 未予, 无, 缺少, 缺乏, 找不到, 查不到, "{只,仅}{要求,规定,写}"]
  order: attribute-first
  within: 12
  not_between: [$pilots, 人员, 执行, 后, 时, 仍, 而]
  unless: [$acquittal, $follow, $soundness, 完成, 做完, 未做, 没做, 漏, 未念, 符合, 依据, 参照, 对照]
  examples:
    match: [厂家手册未要求检查该部位, 公司程序对此没有明确规定, 机场图未标出施工区域]
    no_match: [着陆检查单未执行, 按手册检查无异常]
- id: document-flawed-further-on
  cause: O1
  attribute: [手册, 工卡, 工作单, 规章, sop, qrh, amm, mel, 航图, 条款]
  evaluation: [
    "{表述,措辞,用语,描述,写得}{含糊,不清,模糊,笼统,不明}", "存在{歧义,漏项,漏洞,缺陷,空白}",
    "{未,没,没有}{说明,写明,给出,给具体,界定,规定,明确规定}"]
  order: attribute-first
  scope: sentence
  within: 35
  examples:
    match: [手册虽提到该项检查，但未写明间隔]
- id: document-missing
  cause: O1
  attribute: [$document, 机制, 标记牌, 标志, 标识, 标线]
  evaluation: [
    "{未,没有,从未}{制定,制订,建立,编写,订定,出台,修订,更新}", 缺少, 缺乏,
    "{没有,无,尚无}{相应,相关,明确,专门,书面,统一,配套,针对}", "{未,没有}{完善,健全,明确,细化}"]
  order: evaluation-first
  within: 12
  unless: [稳定, 意识, 了解, 理解]
  examples:
    match: [公司未制定相应的操作程序]
- id: nothing-laid-down
  cause: O1
  subject: organisation
  evaluation: [
    "{未,没有,无}{,明确,明文,具体,相关,相应,作出,作}{规定,界定}",
    "{未,没有}{提供,发布,给出}{,足够的,充分的,相应的,明确的}{,维修,操作,检查}{指导,指引,说明,程序,标准}"]
  examples:
    match: [厂家未规定该件的寿命]

# O2 Supervision
- id: oversight-poor
  cause: O2
  attribute: $oversight
  evaluation: [
    $insufficient, $lacking, 混乱, 漏洞, 缺陷, 失效, 不善, 不当, 松散, 失之于, 盲区, 疏于, 疏漏, 失职, 失察, 盲点, 宽松,
    松软, 放松, 忽视, 脱节, 不规范, 滞后, 不及时, 真空, 不合理, 未发挥, 存在问题, 失守]
  within: 6
  unless: [教员, 机长, 副驾驶]
  examples:
    match: [公司安全管理不到位, 局方监管缺位]
    no_match: [能量管理不当]
- id: oversight-omitted
  cause: O2
  subject: organisation
  attribute: [
    $oversight, 评估, 监控, 跟踪, 核查, 检查, 排查, 纠正, 制止, 处理, 采取, 落实, 履行, 指出, 重视, 强制, 督促, 发现并,
    识别, 跟进, 消除, 治理, 吸取, 建立, 配备, 核实, 验证, 干预, 约束, 处置, 解决, 修复, 修补, 上报, 关注, 掌握, 能发现,
    巡查, 审核, 安排修]
  evaluation: [$omitted, $lacking]
  order: evaluation-first
  within: 12
  not_between: [$acquittal, 要求, 规定, $training]
  unless: [$training, 文件, 要求, $document]
  examples:
    match: [运营人对机组的违章未作任何处理]
- id: organisation-omitted
  cause: O2
  attribute: [$operator, $authority]
  evaluation: [$omitted, 未加]
  order: attribute-first
  within: 12
  not_between: [$document, $pilots, 飞机, 航班]
  unless: [$acquittal, $training, $document, 收到, 接到]
  examples:
    match: [车间长期知情而未加纠正]
- id: risk-unmanaged
  cause: O2
  subject: organisation
  attribute: [风险, 隐患, 危险源]
  evaluation: [
    "{未,没有,未能,从未}{,及时,充分,有效}{评估,识别,辨识,排查,发现,消除,管控,治理,重视}",
    "{评估,识别,辨识,认识,重视}不"]
  within: 14
  examples:
    match: [公司从未评估该航线的风险]
- id: organisation-at-fault
  cause: O2
  subject: organisation
  evaluation: [
    默许, 纵容, 放任, 听之任之, 施压, 施加压力, 不重视, 重视不够, 失察, 失职, 违规安排, 违规放行, 忽视, 人手不足]
  examples:
    match: [公司默许超时飞行]
- id: unsupervised
  cause: O2
  attribute: [
    失管, 失控漏管, 管理责任, 领导责任, 监管责任, "无人{监管,管控,管理,监督,统筹}", 以包代管, 重效益, 重生产轻安全,
    屡查屡犯, "长期{无人过问,未整改,未解决,得不到}"]
  examples:
    match: [机坪作业长期失管]

# O3 Training
- id: training-poor
  cause: O3
  attribute: $training
  evaluation: [
    $insufficient, $lacking, 缺陷, 漏洞, 不当, 逾期, 过期, 片面, 针对性不强,
    "{未,没有}{组织,开展,安排,覆盖,涵盖,包含,涉及,包括,落实}", 缺项, 空白, "未{涵,设,列,纳入,能}", 误导, 不符, 脱节,
    滞后, 从未, 简单, 单一, "{中,里}{没有,无,未}", 很少, 无此, 无该, 无相关, 未练, 甚少]
  within: 8
  examples:
    match: [公司对新机长的培训不足]
    no_match: [建议公司加强培训]
- id: training-omitted
  cause: O3
  attribute: $training
  evaluation: [
    "{未,没,没有,从未}{对,就,向,为,给,经,受过,接受,参加,组织,开展,安排,提供,进行,实施,完成,做过}", "未曾{接受,组织}",
    "{未,没,没有,从未}{,系统,专门,充分,按要求,按规定,按期}{接受,组织,开展,针对,纳入,将,把}"]
  order: evaluation-first
  within: 24
  examples:
    match: [公司未对新员工开展安全培训]
