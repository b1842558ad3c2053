# Organisational causes: what the company, the maker or the regulator wrote, watched over and taught.

# O1 Standards
- id: standard-flawed
  cause: O1
  attribute: $document
  evaluation: [$unclear, $flawed, $lacking, 有误, 不含, "{互相,循环}引用"]
  order: attribute-first
  within: 18
  not_between: [$pilots, 执行, 落实, 意识, 掌握, 理解]
  examples:
    match: [手册对此表述含糊, 航图标注有误]
    no_match: [不存在规定缺失]
- id: standard-silent
  cause: O1
  attribute: $document
  evaluation: [未, 没, 没有, 未予, 无, 找不到, 查不到, "{只,仅}{要求,规定,写}"]
  order: attribute-first
  within: 12
  not_between: [$pilots, 人员, 后, 时, 仍, 而, 、]
  unless: [
    $acquittal, $follow, $soundness, 完成, 做完, 未做, 没做, 漏, 未念, 符合, 依据, 参照, 对照,
    "{也没,也未,都没}{念,做,读}", 歧义, 缺陷, 漏洞, "{未,没,没有}{念,读,做}"]
  examples:
    match: [厂家手册未要求检查该部位, 公司程序对此没有明确规定, 机场图未标出施工区域]
    no_match: [着陆检查单未执行, 按手册检查无异常]
- id: standard-lacking
  cause: O1
  attribute: [$document, 机制, 标记牌, 标志, 标识, 标线, 要求]
  evaluation: [
    缺少, 缺乏, "{未,没有,从未}{制定,制订,订定,建立,编写,出台,修订,更新,完善,健全,明确,细化}",
    "{没有,无}{相应,相关,明确,专门,书面,统一,配套,针对}", 尚无, "{没有,无}任何"]
  order: evaluation-first
  within: 12
  unless: [稳定, 意识, 了解, 理解, 通告, $pilots]
  examples:
    match: [公司未制定相应的操作程序]
- id: nothing-laid-down
  cause: O1
  subject: organisation
  evaluation: [
    "{未,没有,无}{,明确,明文,具体,相关,相应,作出,作}{规定,界定}",
    "{未,没有}{提供,发布,给出}{,足够的,充分的,相应的,明确的}{,维修,操作,检查}{指导,指引,说明,程序,标准}",
    "{无,没有}成文"]
  examples:
    match: [厂家未规定该件的寿命]

# O2 Supervision
- id: oversight-poor
  cause: O2
  attribute: $oversight
  evaluation: [$insufficient, $lacking, $lax, "{未,没,没有}{落实,落地,完成}"]
  within: 6
  unless: [教员, 机长, 副驾驶]
  examples:
    match: [公司安全管理不到位, 局方监管缺位]
    no_match: [能量管理不当]
- id: oversight-omitted
  cause: O2
  subject: organisation
  attribute: $management_duty
  evaluation: [$omitted, $lacking]
  order: evaluation-first
  within: 12
  not_between: [$acquittal, 规定]
  unless: [$training, $manual, 程序, 文件, 要求, 间隔]
  examples:
    match: [运营人对机组的违章未作任何处理]
# Whatever the duty, if the organisation is named right before the omission.
- id: organisation-omission
  cause: O2
  attribute: [$operator, $authority]
  evaluation: [$omitted, $insufficient]
  order: attribute-first
  within: 20
  not_between: [$pilots, 飞机, 航班, 旅客, 乘客, 要求, 规定, $powerplant, 功率]
  unless: [$acquittal, $training, $document, 收到, 接到, 气象, 掌握, 类似, 记录, 书面]
  scope: sentence
  examples:
    match: [车间长期知情而未加纠正]
    no_match: [公司未对新员工开展培训]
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
- id: organisation-blamed
  cause: O2
  subject: organisation
  evaluation: [
    默许, 纵容, 放任, 听之任之, 施压, 施加压力, 不重视, 重视不够, 忽视, 失察, 失职, "违规{安排,放行}", 人手不足, 默认,
    人员不足, 失去控制, 搭配不当, 不闻不问, "放松{管理,要求}", 片面追求, 催促, "{仍,照常}安排"]
  examples:
    match: [公司默许超时飞行]
- id: unsupervised
  cause: O2
  attribute: $neglect
  examples:
    match: [机坪作业长期失管]

# O3 Training
- id: training-poor
  cause: O3
  attribute: $training
  evaluation: [
    $insufficient, $lacking, 缺陷, 漏洞, 缺项, 空白, 不当, 不符, 片面, 误导, 脱节, 滞后, 简单, 单一, 很少, 甚少, 逾期,
    过期, 从未, "{未,没有}{组织,开展,安排,落实,覆盖,涵盖,包含,包括,涉及,纳入,设,列,练}", "{中,里}{没有,无,未}",
    "无{此,该,相关}", 只讲, "{仅,只}{用,一}", 不规范, 不系统, 走形式, 错误, 间断, 一带而过, 效果不,
    "{未,没有}{讲,强调,提,要求}", 压缩, 缩水, "{从不,不}{练,含,包括,涉及}"]
  within: 8
  examples:
    match: [公司对新机长的培训不足, 复训中没有此类场景]
    no_match: [建议公司加强培训]
- id: training-omitted
  cause: O3
  attribute: $training
  evaluation: [
    "{未,没,没有,从未}{对,就,向,为,给,经,受过,做过,参加,安排,提供,进行,实施,完成}",
    "{未,没,没有,从未,未曾}{,系统,专门,充分,按要求,按规定,按期}{接受,组织,开展,针对,纳入,将,把}",
    "{未,没,没有,从未}{就此,得到,获得,参与,经过,受到}", "从{没,未}", "{未,没,没有}得到过", 未作]
  order: evaluation-first
  within: 24
  examples:
    match: [公司未对新员工开展安全培训]
