# Human causes: an act, and words that find fault with it. An act that only pilots perform needs no subject.

# H1 Misjudgement and mishandling
- id: control-input-poor
  cause: H1
  attribute: $control_input
  evaluation: [$wrong, $insufficient, $mistimed, $overdone, 多余, 被动]
  within: 6
  examples:
    match: [拉平过晚, 带杆量过大, 速度控制不当]
    no_match: [侧风修正并无不当]
- id: handling-poor
  cause: H1
  subject: crew
  attribute: [$handling, $judgement, $setting, $escape]
  evaluation: [$wrong, $mistimed, $overdone, 不足, 不够, 不到位, 不力]
  order: attribute-first
  within: 5
  not_between: [经验, 能力, 技能, 培训, 训练, 准备, 程序, 手册, 为, 系]
  examples:
    match: [机长处置不当, 复飞决断偏晚, 飞行员对高度判断有误]
    no_match: [调查未发现机组操纵不当, 机组正常滑入机位，拖车司机操作不当]
- id: acted-wrongly
  cause: H1
  subject: crew
  attribute: [$handling, $judgement, $setting, $control_input, $cockpit_control, 继续, 起飞, 落地, 着陆, 进近, 下降, 通过, 进入, 加大, 关]
  evaluation: $wrongly
  order: evaluation-first
  within: 3
  examples:
    match: [机组错误地设置了预选高度, 飞行员盲目继续进近]
- id: slip
  cause: H1
  subject: crew
  evaluation: [$slip, 心存侥幸, 侥幸心理, 空间定向障碍, 空间迷向, 拉平高, 拉平低, 拉飘, 目测高, 目测低]
  examples:
    match: [副驾驶误将襟翼手柄当作起落架手柄, 机组输错了起飞重量]
    no_match: [司机误踩油门]
- id: control-not-kept
  cause: H1
  subject: crew
  attribute: [保持, 维持, 控制住, 控制好, 稳住, 对正, 留足, 留出, 修正, 消除偏流, 制止下沉]
  evaluation: $omitted
  order: evaluation-first
  within: 9
  not_between: $acquittal
  unless: [守听, 联系, 警惕, 观察, 监控, 情景意识]
  examples:
    match: [飞行员未能保持方向, 速度没控制住]
- id: control-lost
  cause: H1
  subject: crew
  attribute: [方向控制, 滑行方向, 滑跑方向, "对{飞机,直升机,方向}的控制"]
  evaluation: [失去, 丢失, 丧失]
  within: 3
  examples:
    match: [学员在滑跑中失去方向控制]
- id: escape-not-taken
  cause: H1
  subject: crew
  attribute: [$escape, $control_input, 采取, 汽化器加温, 切换油箱, 转换油箱, 减速]
  evaluation: $omitted
  order: evaluation-first
  within: 4
  not_between: [$acquittal, 按]
  examples:
    match: [偏差增大后机组没有果断复飞, 飞行员未使用汽化器加温]
- id: pressed-on
  cause: H1
  subject: crew
  attribute: ["仍{,然}{继续,决定,选择,坚持,强行,冒险}", 执意, 明知]
  examples:
    match: [天气转差后飞行员仍继续前飞]
    no_match: [旅客仍坚持使用手机]

# H2 Breach of rules
- id: rule-broken
  cause: H2
  subject: crew
  evaluation: [$breach, 酒后, 无证, 无照, 超载, 超重起飞, 超标准, "低于{,最低,天气,运行,起飞,落地,着陆}标准{仍,起飞,落地,着陆,进近,运行}"]
  examples:
    match: [机组违反驾驶舱静默规定, 飞行员擅自改变航线]
    no_match: [机组无违规行为, 旅客违反规定吸烟]
- id: rule-not-followed
  cause: H2
  subject: crew
  attribute: [$follow, 严格]
  evaluation: [$omitted, 不]
  order: evaluation-first
  within: 2
  not_between: $acquittal
  context: [$rule, $required_step, $clearance]
  examples:
    match: [机组未按SOP复飞, 机长没有严格执行标准程序]
    no_match: [机务未按工卡要求施工, 机组严格执行标准喊话]
- id: step-omitted
  cause: H2
  subject: crew
  attribute: $required_step
  evaluation: [$omitted, 忘, 不规范, 不到位, 不完整, 不标准, 不严格, 缺失, 流于形式]
  within: 8
  not_between: [$acquittal, $soundness]
  unless: [规定不, 未要求, 未规定, 未包含, 未列, 未说明, 未明确, 无错, 无漏]
  examples:
    match: [着陆检查单未执行, PM漏了标准喊话]
    no_match: [机组完成了检查单]
- id: without-clearance
  cause: H2
  subject: crew
  attribute: [许可, 批准, 授权, 允许]
  evaluation: [未经, 未获, 未得到, 未取得, 未收到, 没有得到, 没有获得, 没得到]
  order: evaluation-first
  within: 6
  examples:
    match: [飞机未经许可进入跑道]
- id: limit-exceeded
  cause: H2
  subject: crew
  attribute: ["{手册,公司,使用,运行,速度,高度,重量,侧风,顺风,机型}{,的}{限制,规定,标准}", "最大{,允许}{起飞,着陆}重量", 稳定进近标准, 标牌速度, vfe, vmo, mmo, vle]
  evaluation: [超, 突破, 不满足, 不符合]
  order: evaluation-first
  within: 4
  examples:
    match: [滑行速度超出公司限制]
    no_match: [放襟翼时未超过标牌速度]

# H3 Preparation and skill
- id: preparation-poor
  cause: H3
  subject: crew
  attribute: [$preparation, $competence]
  evaluation: [$insufficient, $lacking, 不当, 少, 尚浅, 较浅, 生疏, 仓促, 简单]
  within: 5
  not_between: [<n>]
  examples:
    match: [机组航前准备不充分, 飞行员缺乏山区飞行经验]
    no_match: [维修人员经验不足]
- id: preparation-omitted
  cause: H3
  subject: crew
  attribute: [简令, 简述, 预案, 准备, "{航前,飞行前,起飞前,绕机,外部}检查", 查阅, 查询, 查对, 研究, 计算, 核算, 算清, 获取, 制定计划]
  evaluation: $omitted
  order: evaluation-first
  within: 4
  not_between: $acquittal
  examples:
    match: [换跑道后没有重做简令, 飞行员未计算着陆距离]
- id: omitted-before-flight
  cause: H3
  subject: crew
  attribute: [航前, 飞行前, 起飞前, 行前, 出发前, 简令, 简述, 绕机时]
  evaluation: ["{未,没,没有,未能}{,认真,仔细,充分}{核实,核对,检查,查,看,了解,确认,评估,考虑,涉及,提及,包含,发现,放油,取下}", 不全, 遗漏]
  order: attribute-first
  within: 8
  unless: [异常, 故障, 问题]
  examples:
    match: [飞行员起飞前没有核实油量]
    no_match: [航前检查未发现异常]
- id: unfamiliar
  cause: H3
  subject: crew
  evaluation: [$unfamiliar, 飞得很少, 飞行量少, 久未飞行, 长期未飞, "{未,没有}{取得,持有}{仪表,机型,相应}"]
  examples:
    match: [副驾驶对该机场不熟悉]

# H4 Crew resource management
- id: cross-check-omitted
  cause: H4
  attribute: $cross_check
  evaluation: $omitted
  order: evaluation-first
  not_between: $acquittal
  examples:
    match: [机组未交叉检查高度设置, 没有证实高度指令以及交叉检查]
    no_match: [机组交叉检查了高度设置]
- id: teamwork-poor
  cause: H4
  subject: crew
  attribute: [$cross_check, $teamwork, 沟通, 交流]
  evaluation: [$insufficient, $lacking, $wrong, 混乱, 脱节, 不畅, 不明, 不清, 不默契, 失效, 问题, 失败]
  within: 6
  unless: [$training, 管制, 塔台]
  examples:
    match: [两人分工不明确, 機組資源管理不良]
    no_match: [机组配合良好, 建议加强培训，防止机组交叉检查不到位]
- id: challenge-omitted
  cause: H4
  subject: crew
  attribute: $challenge
  evaluation: $omitted
  order: evaluation-first
  within: 5
  not_between: $acquittal
  examples:
    match: [副驾驶没有提醒, 教员未及时接管]
    no_match: [管制员未作提醒]
- id: challenge-late
  cause: H4
  subject: crew
  attribute: [$challenge, 监督, 带飞]
  evaluation: [$mistimed, 不到位, 不力, 不足, 不够, 不坚决, 缺失]
  order: attribute-first
  within: 4
  examples:
    match: [教员干预过晚]
- id: cockpit-discord
  cause: H4
  attribute: [放手量, 权威梯度, 权力梯度, 职权梯度, 驾驶舱梯度, 双重输入, 双输入, 各自为政, 各行其是, 相互附和, 盲从, 碍于情面, 抢杆]
  examples:
    match: [教员放手量过大]

# H5 Distraction and negligence
- id: distracted
  cause: H5
  subject: crew
  evaluation: [$distraction, $negligence]
  examples:
    match: [机组忙于绕飞, 飞行员忘记放起落架]
    no_match: [机务忘记取下堵盖]
- id: attention-lost
  cause: H5
  subject: crew
  attribute: $attention
  evaluation: [分散, 转移, 不集中, 集中在, 集中于, 放在, 分配不, 牵, 吸引, 占用, 丧失, 失去, 丢失, 下降, 降低, 放松, $insufficient, $lacking]
  within: 6
  examples:
    match: [精力有所分散, 机组丧失情景意识]
- id: watch-poor
  cause: H5
  subject: crew
  attribute: $watch
  evaluation: [$insufficient, $lacking, 放松, 中断]
  within: 6
  examples:
    match: [对外观察不够]
- id: not-noticed
  cause: H5
  subject: crew
  attribute: [$notice, $watch, 及时发现]
  evaluation: $omitted
  order: evaluation-first
  within: 3
  not_between: $acquittal
  examples:
    match: [机组没有注意到速度衰减, 两人均未监控高度]
    no_match: [司机未注意观察]

# H6 Ground staff
- id: ground-staff-at-fault
  cause: H6
  subject: ground
  evaluation: [$wrong, $breach, $negligence, $distraction, $unfamiliar, $slip, 不到位, 不周, 不细, 不仔细, 不认真, 不彻底, 走过场, 失职, 漏项, 随意, 抢行, 超速, 过快, 过近, 盲目, 贸然, 不减速, "负{,有}{主要,直接,全部}责任"]
  examples:
    match: [拖车司机操作不当, 装卸工违章作业]
    no_match: [机务操作无差错]
- id: ground-duty-omitted
  cause: H6
  subject: ground
  attribute: $ground_duty
  evaluation: $omitted
  order: evaluation-first
  within: 5
  not_between: $acquittal
  examples:
    match: [机务未按工卡要求安装开口销, 监护员没有及时发出停止信号]
    no_match: [机务检查未发现异常]
- id: ground-work-poor
  cause: H6
  attribute: [$maintenance_work, $ramp_work]
  evaluation: [不当, 错误, 失误, 差错, 有误, 不到位, 不规范, 不正确, 不良, 不足, 不牢, 过量, 疏漏, 疏失, 漏项]
  order: attribute-first
  within: 4
  unless: [出厂, 制造, $training, $oversight, $document]
  examples:
    match: [油管接头安装不当, 螺母力矩不足]
    no_match: [历次维修未发现差错]
- id: ground-slip
  cause: H6
  attribute: [漏装, 错装, 装错, 装反, 接反, 接错, 漏检, 漏挂, 加错油, "{未,没,没有}{拧紧,打保险,装开口销,紧固}"]
  examples:
    match: [检查发现垫片漏装]
    no_match: [未发现漏检或错装]

# H7 Communication with air traffic control
- id: misheard
  cause: H7
  attribute: [听错, 误听, 漏听, 错听, 听成, 听漏, 抄错, 误抄, 误领, 相似呼号, 呼号相似, 呼号相近, 呼号混淆, 插不上话, 叫错]
  examples:
    match: [机组听错了高度指令]
    no_match: [机组疑似听错高度指令]
- id: exchange-wrong
  cause: H7
  attribute: $radio_exchange
  evaluation: [错误, 有误, 失误, 差错, 不当, 误解, 混淆, 含糊, 不清, 不明确, 不规范, 不完整, 歧义, "{未,没,没有}{听到,听清,听见}"]
  within: 6
  not_between: [$setting]
  examples:
    match: [副驾驶复诵错误, 机组误解了滑行指令]
    no_match: [管制指令无差错]
- id: exchange-omitted
  cause: H7
  subject: crew
  attribute: [复诵, 守听, 转频, 换频, "{向,与,同}{管制,塔台,空管,航管,atc}{,员}{证实,核实,确认}", 证实指令, "{报,通报,报告}位置", 盲发, 发话]
  evaluation: [$omitted, 忘]
  order: evaluation-first
  within: 6
  not_between: $acquittal
  examples:
    match: [机组没有立即向管制员证实高度]
- id: frequency-trouble
  cause: H7
  attribute: $frequency
  evaluation: [拥挤, 拥堵, 繁忙, 嘈杂, 重叠, 调错, 错调, 误调, 选错, 转错, 错误]
  within: 4
  examples:
    match: [波道拥挤, 机组守听在错误的频率上]
- id: controller-at-fault
  cause: H7
  subject: atc
  evaluation: [不当, 失误, 有误, 差错, 错误, 口误, 遗忘, 忘记, 疏忽, 漏项, 误将, 误把, 错发, 相互冲突]
  examples:
    match: [管制员对间隔估计有误]
- id: controller-omitted
  cause: H7
  subject: atc
  attribute: [纠正, 提醒, 提示, 通报, 告知, 发出, 发布, 留意, 注意, 监控, 协调, 移交, 提供, 通气, 核实]
  evaluation: $omitted
  order: evaluation-first
  within: 4
  not_between: $acquittal
  examples:
    match: [塔台没有纠正复诵]
