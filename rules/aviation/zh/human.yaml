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
  attribute: [$handling, $judgement, $setting, $escape, 措施, 做法, 方法, 油门, 收轮, 放轮, 放襟翼, 收襟翼]
  evaluation: [$wrong, $mistimed, $overdone, 不足, 不够, 不到位, 不力]
  order: attribute-first
  within: 5
  not_between: [经验, 能力, 技能, 培训, 训练, 准备, 程序, 手册, 为, 系, $teamwork, 注意力, 精力, 机务]
  examples:
    match: [机长处置不当, 复飞决断偏晚, 飞行员对高度判断有误]
    no_match: [调查未发现机组操纵不当, 机组正常滑入机位，拖车司机操作不当]
- id: crew-at-fault
  cause: H1
  subject: crew
  evaluation: [
    不当, 失当, 欠妥, 不妥, 失误, 失准, 粗猛, 过猛, "{过,太}{晚,迟}", "{过,太}早",
    "{错误,不正确,不适宜,不合适}的{位置,场地,方向,跑道,油箱,时机,方法}"]
  unless: [
    $teamwork, $challenge, $attention, $preparation, $maintenance_work, $ramp_work, $radio_exchange, $oversight, 沟通]
  context: $pilots
  examples:
    match: [飞行员所选接地点欠妥]
    no_match: [机组分工不当, 机组处置并无不当]
- id: flight-path-poor
  cause: H1
  subject: crew
  attribute: [
    进近速度, 接地速度, 入口速度, 着陆速度, 滑行速度, 转弯速度, 下降率, 下沉率, 接地点, 平飘距离, 接地姿态, 着陆姿态,
    仰角, 俯仰姿态]
  evaluation: [过大, 过快, 过高, 过低, 过小, 过远, 过长, 太大, 太快, 靠后, 过于]
  order: attribute-first
  within: 2
  examples:
    match: [接地速度过大]
- id: acted-wrongly
  cause: H1
  subject: crew
  attribute: [
    $handling, $judgement, $setting, $control_input, $cockpit_control, 继续, 起飞, 落地, 着陆, 进近, 下降, 通过, 进入,
    加大, 关, 转弯, 抬轮, 离地, 接地, 穿越, 飞入, 实施, 采取, 改变, 断开, 接通, 复飞, 松开, 松, 放松]
  evaluation: [$wrongly]
  order: evaluation-first
  within: 3
  not_between: [后, 时]
  examples:
    match: [机组错误地设置了预选高度, 飞行员盲目继续进近]
- id: slip
  cause: H1
  subject: crew
  evaluation: [
    $slip, 侥幸, 空间定向障碍, 空间迷向, "{产生,出现,发生}{,了}{,空间,视,高度}错觉", 人机对抗, 诱发振荡, 拉平高, 拉平低,
    拉飘, 目测高, 目测低, "{超过,超出}{了,}临界迎角", "{致,使,操纵}飞机{,进入}失速", 迷失方向, 迷航,
    "偏离{滑行道,}中线", 偏离滑行线, "{掉到,低于}失速速度", 空油箱, "反向{拉杆,推杆,蹬舵,操纵}", "飞得{过,太}{低,近}"]
  unless: [$frequency]
  examples:
    match: [副驾驶误将襟翼手柄当作起落架手柄, 机组输错了起飞重量]
    no_match: [司机误踩油门]
- id: control-not-kept
  cause: H1
  subject: crew
  attribute: [
    保持, 维持, 控制住, 控制好, 稳住, 对正, 留足, 留出, 修正, 消除偏流, 制止下沉, 保住, 守住, 控制, 掌握好, 掌控, 把握,
    维持住, 拉开, 回中, 回正, 回够, 收到底, 收光, 顶住, 带住, 抵住, 跟上, 补偿, 抵消, 设置在, 置于, 放在, 调至, 控住,
    抑制]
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
  attribute: [
    $escape, $control_input, 采取, 汽化器加温, 切换油箱, 转换油箱, 减速,
    "{放,放下,收,收起,收回}{起落架,轮,襟翼,减速板}", "{打开,接通,开}{加温,防冰,汽化器加温,燃油泵}", 改平, 爬升到, 拉起,
    顺桨, 放弃, 终止, 停住, 停机, 停下, 调整, 配平, 松开, 柔和, 正确, 切换, 调定, 加满, "使用{刹车,反推,全}"]
  evaluation: $omitted
  order: evaluation-first
  within: 4
  not_between: [$acquittal, 按, 选择, 无需]
  examples:
    match: [偏差增大后机组没有果断复飞, 飞行员未使用汽化器加温]
- id: pressed-on
  cause: H1
  subject: crew
  attribute: [
    执意, 明知, "{继续,坚持}{,目视}{飞入,前飞}", 带故障起飞, 冒险, 强行, 急于求成, 勉强落地,
    "{情况,状态,条件,天气}下{,仍}{继续,起飞,决定}", 以下继续,
    "仍{,然}继续{进近,起飞,落地,着陆,下降,下高度,前飞,飞,滑行,目视,作业,执行}",
    "仍{,然}{决定,选择,坚持,强行,冒险,勉强}", "{仍,拒}不{复飞,返航,中止,备降}"]
  examples:
    match: [天气转差后飞行员仍继续前飞]
    no_match: [旅客仍坚持使用手机]

# H2 Breach of rules
- id: rule-broken
  cause: H2
  subject: crew
  evaluation: [
    $breach, 酒后, 无证, 无照, 超载, 超重起飞, 超标准,
    "低于{,最低,天气,运行,起飞,落地,着陆}标准{仍,起飞,落地,着陆,进近,运行}", "{饮酒,醉酒}{后飞行,后驾,驾驶,飞行}",
    "超时{飞行,值勤,执勤}", "超{限,范围,手册}{运行,飞行,起飞,着陆}", "{章法,规章,程序,纪律}{观念,意识}{淡薄,不强,差}",
    不听从, 不服从, 简化程序, "{低空,超低空}{炫耀,特技}", 炫技, "{执照,合格证,体检证}{,已}{过期,失效}", "{禁用,违禁}药",
    "{未取得,未持有,没有,不具备}{仪表等级,执照,资质,资格,签注}", "最低{下降,安全,飞行}高度以下", 超过最大允许,
    "{偏离,背离}{,了}{标准操作,标准程序,sop}", "与{sop,手册,规定,程序}{,规定,要求}{,的程序}不符",
    "低于{,最低,天气}标准的", "不{按,遵守,执行}{规定,程序,标准,手册,要求,指令,检查单,sop}"]
  examples:
    match: [机组违反驾驶舱静默规定, 飞行员擅自改变航线]
    no_match: [机组无违规行为, 旅客违反规定吸烟]
- id: rule-not-followed
  cause: H2
  subject: crew
  attribute: [$follow, 严格, 响应]
  evaluation: [$omitted]
  order: evaluation-first
  within: 3
  not_between: $acquittal
  context: [$rule, $clearance, $required_step, 步骤, 指示, 指引, 流程, ra, 静默, 警告, 细则, 办法, 须知]
  examples:
    match: [机组未按SOP复飞, 机长没有严格执行标准程序]
    no_match: [机务未按工卡要求施工, 机组严格执行标准喊话]
- id: rule-kept-poorly
  cause: H2
  subject: crew
  attribute: [$rule, $required_step]
  evaluation: ["{执行,落实,遵守}{不,偏差,走样,随意,打折}", "未{,被,予,得到}{执行,落实,遵守}", 漏项, 漏做, 跳项]
  within: 5
  context: $pilots
  examples:
    match: [机组标准操作程序执行不严格]
- id: step-omitted
  cause: H2
  subject: crew
  attribute: $required_step
  evaluation: [$omitted, 忘, 不规范, 不到位, 不完整, 不标准, 不严格, 缺失, 流于形式, 凭记忆, 简化, 中断后, 遗忘]
  within: 8
  not_between: [$acquittal, $soundness]
  unless: [规定不, 未要求, 未规定, 未包含, 未列, 未说明, 未明确, 无错, 无漏]
  examples:
    match: [着陆检查单未执行, PM漏了标准喊话]
    no_match: [机组完成了检查单]
- id: without-clearance
  cause: H2
  subject: crew
  attribute: [许可, 批准, 授权, 允许, 指令, 同意, 放行]
  evaluation: [未经, 未获, 未得到, 未取得, 未收到, 没有得到, 没有获得, 没得到, 未申请, 未请示, 没有获, 未等, 没等]
  order: evaluation-first
  within: 6
  examples:
    match: [飞机未经许可进入跑道]
- id: limit-exceeded
  cause: H2
  subject: crew
  attribute: [
    "{手册,公司,使用,运行,速度,高度,重量,侧风,顺风,机型}{,的}{限制,规定,标准}", "最大{,允许}{起飞,着陆}重量",
    稳定进近标准, 标牌速度, vfe, vmo, mmo, vle, "{手册,sop,规章}{,规定,要求}", "重心{后,前}限"]
  evaluation: [超, 突破, 不满足, 不符合, 不合, 有悖, 背离, 偏离]
  order: evaluation-first
  within: 4
  unless: [$damage, $decay]
  examples:
    match: [滑行速度超出公司限制]
    no_match: [放襟翼时未超过标牌速度]

# H3 Preparation and skill
- id: preparation-poor
  cause: H3
  subject: crew
  attribute: [$preparation, $competence]
  evaluation: [
    $insufficient, $lacking, 不当, 少, 尚浅, 较浅, 生疏, 仓促, 简单, 漏掉, 遗漏, 漏项, 仅<n>, 只有<n>, 较低, 偏低]
  within: 8
  not_between: [$training, $soundness]
  examples:
    match: [机组航前准备不充分, 飞行员缺乏山区飞行经验]
    no_match: [维修人员经验不足]
- id: preparation-omitted
  cause: H3
  subject: crew
  attribute: [
    简令, 简述, 预案, 准备, "{航前,飞行前,起飞前,绕机,外部}检查", 查阅, 查询, 查对, 研究, 计算, 核算, 算清, 获取,
    制定计划, "查看{天气,气象,通告,航图}", 阅读, 收听, 了解, 勘察, 称重, 规划, 预想, 评估, 做计划, 放沉淀, 放油检查,
    考虑, 载重平衡, "查看{机场图,进近图,资料}", "留够{备份油,油}"]
  evaluation: $omitted
  order: evaluation-first
  within: 4
  not_between: $acquittal
  examples:
    match: [换跑道后没有重做简令, 飞行员未计算着陆距离]
- id: omitted-before-flight
  cause: H3
  subject: crew
  attribute: [航前, 飞行前, 起飞前, 出发前, 简令, 简述, 绕机时, 准备时, 准备阶段, 准备中, 准备会, 飞行准备]
  evaluation: [
    不全, 遗漏, 漏看, 漏查, 疏忽, 不细, 不仔细, "{只,仅}{涵盖,涉及,包含,准备}", 算得, 算错, 少算, 估算不, 未, 没有, 没,
    未能]
  order: attribute-first
  within: 8
  unless: [异常, 故障, 问题, 未见, 并无, $ramp_work, 许可]
  not_between: [就, 已, 曾]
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
  within: 14
  examples:
    match: [机组未交叉检查高度设置, 没有证实高度指令以及交叉检查]
    no_match: [机组交叉检查了高度设置]
- id: cross-check-missing
  cause: H4
  attribute: $cross_check
  evaluation: ["{未,没,没有}{做,落实,执行,进行,起到}"]
  order: attribute-first
  within: 2
  examples:
    match: [交叉检查没有落实]
- id: teamwork-poor
  cause: H4
  subject: crew
  attribute: [$cross_check, $teamwork, 沟通, 交流, 协调, 交接, 团队, 互动]
  evaluation: [
    $insufficient, $lacking, $wrong, 混乱, 脱节, 不畅, 不明, 不清, 不默契, 失效, 问题, 失败, 失衡, 缺少, 脱钩, 障碍,
    不顺, 不好, 失灵]
  within: 6
  unless: [$training, 管制, 塔台, 杆舵, 手脚, 油门, 动作, 地面, $control_input]
  examples:
    match: [两人分工不明确, 機組資源管理不良]
    no_match: [机组配合良好, 建议加强培训，防止机组交叉检查不到位]
- id: challenge-omitted
  cause: H4
  subject: crew
  attribute: $challenge
  evaluation: [$omitted, 不敢]
  order: evaluation-first
  within: 5
  not_between: $acquittal
  context: [$pilots, 两人, 双方, 无人, 左座, 右座]
  unless: [下沉, 旅客, 乘务, 客舱, 公司, 地面, 管制, 塔台, 油门, 下降率]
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
- id: monitor-silent
  cause: H4
  attribute: [pm, pnf, 副驾驶, 教员, 教官, 监控飞行员, 观察员, 检查员, 两人, "两名{飞行员,驾驶员}", 双方]
  evaluation: [
    "{未,没,没有,未能,不}{,及时,有效,尽到,履行,起到}{监控,监督,核对,核实,确认,纠正,报出,告知}", "{监控,监督}{不,缺}",
    "{纠正,补救}{,措施,动作}{过,不,太,偏,迟}"]
  order: attribute-first
  within: 8
  examples:
    match: [PM未核对输入的数据, 教员监控不到位]
- id: colleague-unwatched
  cause: H4
  subject: crew
  attribute: [监控, 监督, 核对, 检查, 把关]
  evaluation: ["{未,没有,未能}对{副驾驶,学员,机长,pf,pm}"]
  order: evaluation-first
  unless: $operator
  examples:
    match: [机长未对副驾驶的操作进行有效监控]
- id: cockpit-discord
  cause: H4
  attribute: [
    放手量, 权威梯度, 权力梯度, 职权梯度, 驾驶舱梯度, 双重输入, 双输入, 各自为政, 各行其是, 相互附和, 盲从, 碍于情面,
    抢杆, "{同时,两人都在}{操纵,上手,低头,埋头}", "无人{操纵,监控,负责}", 谁在操纵, "交接{不清,不明,没有口令}",
    "过度{信任,依赖}{机长,副驾驶,对方,学员}", 独断, 一言堂, "{不听,不理会,未理会,未采纳,无视}{副驾驶,提醒,建议}",
    以为对方, 包揽, 大包大揽, "未明确{由谁,分工}"]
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
  evaluation: [
    分散, 转移, 不集中, 集中在, 集中于, 放在, 牵, 吸引, 占用, 丧失, 失去, 丢失, 下降, 降低, 放松, $insufficient,
    $lacking, 偏重, 全在, 都在, 局限, 过多, 过度, 涣散, 缺失, 不强, "分配{不,失,欠}"]
  within: 6
  examples:
    match: [精力有所分散, 机组丧失情景意识]
- id: watch-poor
  cause: H5
  subject: crew
  attribute: $watch
  evaluation: [$insufficient, $lacking, 放松, 中断]
  within: 6
  unless: [现场监控]
  examples:
    match: [对外观察不够]
- id: not-noticed
  cause: H5
  subject: crew
  attribute: [
    $notice, $watch, 及时发现, "核对{fma,方式,模式,仪表}", "看{仪表,速度,高度,外面}", 及早发现, 能发现, 识别,
    "查看{油量,仪表}", 看见并避让]
  evaluation: $omitted
  order: evaluation-first
  within: 7
  not_between: [违反, 影响, 造成, 引起]
  examples:
    match: [机组没有注意到速度衰减, 两人均未监控高度]
    no_match: [司机未注意观察]
- id: not-seen
  cause: H5
  subject: crew
  attribute: [
    偏差, 偏离, 衰减, 变化, 改变, 过低, 偏低, 减小, 断开, 电线, 高压线, 障碍物, 等待线, 标志, 标记牌, 车辆, 这一]
  evaluation: ["{未,没,没有}{发现,看到,看见}"]
  order: evaluation-first
  within: 7
  not_between: $pilots
  context: [$pilots, 两人]
  examples:
    match: [两人都没发现模式已经改变]
    no_match: [调查未发现机组有偏离]

# H6 Ground staff
- id: ground-staff-at-fault
  cause: H6
  subject: ground
  evaluation: [
    $wrong, $breach, $negligence, $distraction, $unfamiliar, $slip, 不到位, 不周, 不细, 不仔细, 不认真, 不彻底, 走过场,
    失职, 漏项, 随意, 抢行, 超速, 过快, 过近, 盲目, 贸然, 不减速, "负{,有}{主要,直接,全部}责任", 不慎, 不力, 不清, 不严,
    不熟练, 疏漏, "漏{装,检,查,做,挂,报,签}", 过量, 过紧, 过松, 凑合, 图省事, 凭经验, 经验不足, 失控, 未尽, 擅离, 脱岗,
    抢道, 闯入, "{打,给,发}错", 遗留, 遗落, 提前撤, 提前松, 偏离, 过猛, "{遗,}留在{进气,发动机,舱,油箱}"]
  examples:
    match: [拖车司机操作不当, 装卸工违章作业]
    no_match: [机务操作无差错]
- id: ground-duty-omitted
  cause: H6
  subject: ground
  attribute: $ground_duty
  evaluation: $omitted
  order: evaluation-first
  within: 8
  not_between: $acquittal
  examples:
    match: [机务未按工卡要求安装开口销, 监护员没有及时发出停止信号]
    no_match: [机务检查未发现异常]
- id: ground-staff-omitted
  cause: H6
  attribute: [$mechanics, $ramp_staff]
  evaluation: [$omitted]
  order: attribute-first
  within: 8
  unless: [$acquittal, 查到, 找到, 检出, 复现, 再现, 受伤, $pilots, $training]
  examples:
    match: [拖车司机起步前未鸣笛示意]
    no_match: [机务检查未见损伤]
- id: ground-work-poor
  cause: H6
  attribute: [$maintenance_work, $ramp_work]
  evaluation: [
    不当, 错误, 失误, 差错, 有误, 不到位, 不规范, 不正确, 不良, 不足, 不牢, 过量, 疏漏, 疏失, 漏项, 不符, 不善, 欠妥,
    过紧, 过松, 过大, 不均, 不彻底, 不充分, 缺失, 质量差, 质量问题, 粗糙, 超差, 不合格, "{重量,数据}{与实际不符,不准}"]
  order: attribute-first
  within: 4
  unless: [出厂, 制造, $training, $oversight, $document]
  examples:
    match: [油管接头安装不当, 螺母力矩不足]
    no_match: [历次维修未发现差错]
- id: missed-in-maintenance
  cause: H6
  attribute: [年检, 定检, 大修, 翻修, 检修, 维修, 维护, 必检, 小时检, 探伤, 换发, 安装时, 装配时, 施工时, 复装]
  evaluation: [
    "{未能,没能}{发现,查出,检出,识别}", "{未,没,没有}{查出,按,更换,拧,装,紧固,执行,恢复,清除}", 遗漏, 漏做, 漏掉, 遗留,
    "时{未,没有,没}发现"]
  order: attribute-first
  within: 8
  unless: [记录, 维修手册, 维护手册, 维修方案, 要求, 异常, 问题]
  examples:
    match: [上次年检未能查出这条裂纹]
- id: ground-slip
  cause: H6
  attribute: [
    漏装, 错装, 装错, 装反, 接反, 接错, 漏检, 漏挂, 加错油, "{未,没,没有}{拧紧,打保险,装开口销,紧固}", 误装, 反装,
    漏打保险, 装偏, 漏拧, 错接, 错加, 误加, 漏加, 超量加注, 漏锁, 装载错,
    "{未,没,没有}{装好,装回,装到位,装妥,扣好,扣紧,盖好,上紧,锁紧,系留,挡轮挡,放轮挡}",
    "{工具,抹布,扳手,手电}{遗留,遗落,遗忘,落在}", 未上保险, "{开口销,保险丝,垫片,螺母,锁片,卡环}{未,没有}{装,安装,打}",
    "{货物,行李,集装箱,集装板,货网,地锁}{未,没有}{固定,锁,系,绑}", "{未,没,没有}{拉手刹,扣上,撤离到位}"]
  examples:
    match: [检查发现垫片漏装]
    no_match: [未发现漏检或错装]
- id: vehicle-mishandled
  cause: H6
  attribute: [$vehicle, 工作梯]
  evaluation: [
    "{速度,角度}{过快,过大,超限}", 车速过快, 超速, 抢行, 违规, "{停放,摆放}{不当,越,超,位置不}",
    "{未,没有}{撤,避让,让行,停车,减速,固定,按}"]
  order: attribute-first
  within: 6
  examples:
    match: [客梯车靠机速度过快]

# H7 Communication with air traffic control
- id: misheard
  cause: H7
  attribute: [
    听错, 误听, 漏听, 错听, 听成, 听漏, 抄错, 误抄, 误领, 相似呼号, 呼号相似, 呼号相近, 呼号混淆, 插不上话, 叫错, 听反,
    串听, 错抄, "记错{指令,高度,频率}", 抢答, 误答, 冒领, 错领, "{误,错}把{他机,别的航班,其他航班}", 压话, 同时发话,
    "{呼号,航班号}{近似,类似,雷同}", "{相近,近似,类似}{,的}{呼号,航班号}", "航班号相{似,近}", 口音,
    "{没,未,没有}收到{转频,换频,移交}"]
  examples:
    match: [机组听错了高度指令]
    no_match: [机组疑似听错高度指令]
- id: exchange-wrong
  cause: H7
  attribute: [$radio_exchange, 用语, 术语, 语速, 管制意图, 陆空沟通, "{管制,塔台}{,员,之间,间}{,的}沟通"]
  evaluation: [
    错误, 有误, 失误, 差错, 不当, 误解, 混淆, 含糊, 不清, 不明确, 不规范, 不完整, 歧义, "{未,没,没有}{听到,听清,听见}",
    遗漏, 漏掉, 理解错, 理解偏差, 理解有误, 会错, 不标准, 不全, 过快, 太快, 冗长, 被覆盖, 矛盾, 冲突,
    "理解{有偏差,不一致,不同}", "{没,未,没有}听懂", 当成, 不畅]
  within: 6
  not_between: [$setting]
  unless: [$document, 手势, 口令, 适航指令, 非指令]
  examples:
    match: [副驾驶复诵错误, 机组误解了滑行指令]
    no_match: [管制指令无差错]
- id: exchange-omitted
  cause: H7
  subject: crew
  attribute: [
    复诵, 守听, 转频, 换频, "{向,与,同}{管制,塔台,空管,航管,atc}{,员}{证实,核实,确认}", 证实指令, "{报,通报,报告}位置",
    盲发, 发话, "{应答,回答,回应}{管制,塔台,呼叫}", "联系{管制,塔台}", "证实{高度,许可}", "通报{意图,动态}", 报告位置,
    切换频率, 转换频率, 澄清]
  evaluation: [$omitted, 忘]
  order: evaluation-first
  within: 6
  not_between: $acquittal
  examples:
    match: [机组没有立即向管制员证实高度]
- id: frequency-trouble
  cause: H7
  attribute: $frequency
  evaluation: [
    拥挤, 拥堵, 繁忙, 嘈杂, 重叠, 调错, 错调, 误调, 选错, 转错, 错误, 占用, 堵塞, 阻塞, 干扰, 混乱, 不对, 有误, 输错,
    设错, 记错, 未转换, 切错]
  within: 4
  examples:
    match: [波道拥挤, 机组守听在错误的频率上]
- id: controller-at-fault
  cause: H7
  subject: atc
  evaluation: [
    不当, 失误, 有误, 差错, 错误, 口误, 遗忘, 忘记, 疏忽, 漏项, 误将, 误把, 错发, 相互冲突, $slip, 遗漏, 过晚, 偏晚,
    太晚, 不及时, 不到位, 不合理, 欠妥, 不妥, 违规, 违反, 分心, 忙于, 混淆, 发错, 未听懂, 没听懂]
  unless: [$document, $pilots]
  examples:
    match: [管制员对间隔估计有误]
- id: controller-omitted
  cause: H7
  subject: atc
  attribute: [
    纠正, 提醒, 提示, 通报, 告知, 发出, 发布, 留意, 注意, 监控, 协调, 移交, 提供, 通气, 核实, "发现{复诵,错误,冲突}",
    听出, 察觉, 意识到, 证实, 确认, 交接, 配备, 保持间隔, 指挥, 通知, 监听, 干预, 按, 间隔, 调配, 转告, 传递, 转达,
    传达, 听懂, 回应, 纠错, 更正]
  evaluation: $omitted
  order: evaluation-first
  within: 6
  not_between: $acquittal
  unless: [未要求, 未规定]
  examples:
    match: [塔台没有纠正复诵]
