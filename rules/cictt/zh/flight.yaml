# What happens in the air, and the services that guide it.
terms:
  obstacle: [
    树, 树梢, 树木, 树林, 树冠, 电线, 高压线, 输电线, 电力线, 线缆, 电缆, 索道, 拉线, 电杆, 电线杆, 铁塔, 线塔, 通信塔,
    测风塔, 风机, 烟囱, 塔吊, 建筑, 房屋, 屋顶, 围栏, 围界, 围墙, 灯杆, 障碍物]
  striking: [撞, 挂, 刮, 碰, 擦, 剐, 钩住, 勾住, "打{到,中,上}", 触及]
  low_flying: [
    喷洒, 喷药, 洒药, 撒药, 打药, 施肥, 播撒, 飞播, 飞防, 灭虫, 巡线, 航拍, 航测, 物探, 护林, 驱赶, 超低空, 贴地飞行,
    "{农林,农化,农业,植保,低空,灭火,洒水}作业", "{电力,管道,线路}{巡检,巡查,巡视}", 低飞, 掠地, 云下飞行,
    "飞得{很,太,过}低", "低空{飞行,通场,盘旋,特技,表演,观光,游览,飞越,掠过,巡查,搜索}", "{飞行,特技,航展}表演", 航展,
    农用飞机, 农用直升机]
  ground_hit: ["撞{,上,在,到,向,击,入}{,了}{山,地,地面,地形,山体,山坡,山脊,雪坡,水,水面,湖面,海面}", 触山, 触水]
  upset: [
    失控, 失速, 尾旋, 涡环, "{进入,陷入}{,了}{,左,右}螺旋", 螺旋下降, 盘旋俯冲, 螺旋俯冲, 复杂状态, 诱发振荡, 抖杆,
    "失去{,了}{控制,操纵}", "{失去,丧失}{,了}对{飞机,直升机,航空器}的{控制,操纵}", "{非正常,异常,不正常}姿态", lte,
    "尾桨{效能,效应}{丧失,失效}", "{失去,丧失}尾桨{效能,效应}", "未能{保持,维持}对{飞机,直升机}的控制", 空间定向障碍,
    空间迷向, "{超过,超出}{,了}临界{迎角,攻角}", 俯仰偏离, "{急剧,剧烈,突然}{俯冲,滚转}坠", 倒扣坠,
    "{快速,急速,不停,非指令}{旋转,打转}并坠"]
  other_traffic: [
    两机, 另一架, 他机, 对方飞机, 无人机, 不明飞行物, "{险些,差点,几乎}{与,和}{一架,另一架,无人机,直升机,滑翔机}", 航模,
    滑翔伞, "{与,和,同}一架", 两架, 滑翔机, 相对飞行, 对头]
  sling: [
    吊挂, 悬吊, 外挂, 吊运, 吊装, 吊索, 吊绳, 吊桶, 吊篮, 吊钩, 吊载, 吊物, 吊带, 长绳, 悬挂物, 外载,
    "{机外,外部}{载荷,负载}", 绞车, 索降]
  level_or_track: [航线, 航路, 航迹, 航向, "{离场,进场,进近,复飞,等待}{程序,航线}", "{指令,指定,许可}{,的}高度"]

rules:
  # CFIT
  - id: terrain-alert
    code: CFIT
    attribute: [
      "{近地,地形,低高度,拉起,下沉率,最低安全高度,障碍物}{警告,告警,警戒,警报,提醒}",
      "{gpws,egpws,taws}{警告,告警,警戒}", "触发{,了}{gpws,egpws,taws}", pull up, too low, terrain, sink rate, msaw,
      "离{地形,地面,山}{太,过}{低,近}", "低于{,了}{最低安全,扇区安全,最低扇区,最低引导,最低下降,安全}高度",
      "{险些,差点,几乎}{撞山,撞地,触地,撞上山}"]
    unless: [$false_alarm, "{警告,告警,系统}{故障,失效}"]
    unless_in: report
    examples:
      match: [进近中触发近地警告, 飞机低于最低安全高度]
      no_match: [出现地形警告，后确认为假警告]
  - id: flown-into-terrain
    code: CFIT
    attribute: [$ground_hit, 可控飞行撞地, 可控撞地, cfit]
    unless: [$upset, $low_flying, $power_loss, 迫降, 自转, 停车, 断裂, 俯冲, 擦机尾, 机尾, 滑跑, 跑道前]
    unless_in: report
    examples:
      match: [飞机在云中撞山]
      no_match: [飞机失速后撞地]

  - id: flown-into-high-ground
    code: CFIT
    attribute: [山坡, 山体, 山脊, 山腰, 山顶, 山峰, 山崖, 丘陵]
    evaluation: [撞上, 撞到, 撞在, 撞向, 相撞]
    within: 12
    unless: [$upset, $low_flying, $forced_down, 断裂, 滑跑]
    unless_in: report
    examples:
      match: [飞机撞在机场以东的山脊上]
      no_match: [飞机航拍时撞上山坡]

  # LALT
  - id: hit-while-flying-low
    code: LALT
    attribute: [$obstacle, 线, 山, 地面, 水面, 作物]
    evaluation: [$striking, $near_miss]
    within: 7
    context: $low_flying
    context_in: report
    unless: [$power_loss, 迫降, 起飞, 着陆, 滑行, 滑跑]
    unless_in: sentence
    examples:
      match: [喷洒作业时挂到高压线, 直升机巡线时旋翼打到树梢]
      no_match: [喷洒结束后滑行时撞上围栏, 直升机撞上电线]
  - id: crashed-while-flying-low
    code: LALT
    attribute: $low_flying
    evaluation: [$ground_hit, "坠{毁,地,入,落}", "{挂,撞,刮}{线,树}", 触地]
    scope: sentence
    within: 30
    unless: [$power_loss, 迫降, 停车, 断裂]
    unless_in: report
    examples:
      match: [飞机低空通场时坠地]
      no_match: [喷洒中失去动力后坠地]

  # LOC-I
  - id: control-lost-in-flight
    code: LOC-I
    attribute: $upset
    unless: [
      发动机, 压气机, 压缩机, $vehicle, 情绪, 旅客, 配平, 转速, 火势, 滑跑, 滑行, 接地后, 着陆时, 着陆后, 落地后, 地面,
      方向, 跑道上, "失速{速度,保护,训练,科目,警告器,警告系统}", $false_alarm, 管理, 高于失速]
    examples:
      match: [飞机转弯时失速坠地, 直升机进入涡环]
      no_match: [压气机失速, 着陆滑跑中方向失控, 旅客情绪失控]
  - id: extreme-attitude
    code: LOC-I
    attribute: [坡度, 滚转, 倾斜角]
    threshold: {above: 50 度}
    unless: [特技, 表演, 山, 训练]
    unless_in: sentence
    examples:
      match: [飞机坡度达到70度]
      no_match: [特技训练中坡度60度]

  # AMAN
  - id: abrupt-manoeuvre
    code: AMAN
    attribute: [
      "{急剧,剧烈,猛烈,粗猛,突然,紧急,大幅度}{,的,地}{机动,避让,规避,拉起,拉升,拉杆,推杆,压杆,压坡度,蹬舵,转弯避让}",
      "{避让,规避}{机动,动作}", "猛{,地,然}{拉杆,推杆,压杆,蹬舵,拉起,拉升,刹车,踩刹车,刹}", 急刹, 急刹车, 急转,
      "急剧{左转,右转,转弯}", "{操纵,动作}粗猛", "紧急{刹车,制动,刹停}", 大力刹车, 踩死刹车]
    unless: [司机, 驾驶人, "{$vehicle}{,突然}{急刹,紧急,急转}", 失控, 机头, 系统, 使用, 应急刹车]
    examples:
      match: [机长猛拉杆避开来机, 滑行中急刹车，乘务员摔倒]
      no_match: [摆渡车司机急刹车]

  # MAC
  - id: airprox
    code: MAC
    attribute: [
      "{危险,空中,两机}接近", "空中{相撞,碰撞,相碰,冲突}", 飞行冲突, "{险些,差点,几乎}{,在}空中相撞", 小于间隔,
      "{小于,低于}{规定,安全,最小,标准,雷达}{,的}间隔", "{垂直,水平,侧向,雷达,飞行}间隔{不足,不够,过小,仅,只有}",
      "{失去,丧失}{,了}间隔", 间隔丧失, "{决断,决策}咨询", "{触发,出现,执行,tcas ,响应}ra", "{ra,ta}{告警,警告,指令}",
      "{tcas,acas,防撞}{告警,警告,警戒,ta,咨询}", "tcas{响,发出,就响}", "按{ra,tcas}", "触发{,了}{tcas,acas}", 短期冲突,
      stca]
    unless: [$false_alarm, $bird, $obstacle, 滑行, 地面, 机坪, 故障]
    examples:
      match: [两机在航路上危险接近, 下降中触发TCAS RA]
      no_match: [与鸟群空中相撞, 出现虚假的TCAS告警]
  - id: traffic-too-close
    code: MAC
    attribute: $other_traffic
    evaluation: [
      $near_miss, 相撞, 接近, "{正上方,正下方}{飞过,掠过,穿过}", 间隔不足, 高度差, "{上方,下方}{,约}<n>{米,英尺}",
      "{上方,下方,旁边,近处}{飞过,掠过,穿过}", 紧急避让, "{距离,相距}{仅,只有,不足,不到}"]
    scope: sentence
    within: 20
    unless: [滑行, 机坪, 机位, 推出, 牵引, 停放, 跑道, 地面, $bird, 尾流, $obstacle]
    unless_in: sentence
    examples:
      match: [五边险些与一架无人机相撞, 另一架飞机从我们下方约60米穿过]
      no_match: [两机在机坪相撞]
  - id: drone-met
    code: MAC
    attribute: [无人机, 航模]
    evaluation: [遭遇, 遇到, 撞上, 撞到, $dodging]
    order: evaluation-first
    within: 5
    examples:
      match: [进近中遭遇一架无人机]

  # NAV
  - id: wrong-way
    code: NAV
    attribute: [
      "{飞,滑,落,转,降}错", "{走,进,对,认,用,上,选}错{,了}{跑道,滑行道,机场,机位,道口,航路,航线,进近,离场,进场,程序}",
      "{错误,关闭,未经指定}的{跑道,滑行道,机场}{,上}{起飞,着陆,落地,降落}",
      "{滑入,滑上,进入,对准,落在,飞向}{,了}{错误,关闭}的", "降落在{,了}{错误,关闭}的",
      "未按{指令,指定,许可}{,的}{路线,滑行}",
      "{误入,闯入,擅入,误闯,侵入}{,了}{,<n>号}{禁区,限制区,危险区,空域,禁飞区,管制空域,军事,军用,滑行道,关闭}",
      "误{入,滑入,上}{,了}{,使用中的}跑道", "滑行道上{起飞,落地,着陆}", "{落,降落}在{,了}{滑行道,平行,相邻}", 迷航,
      "{调,设,输}错{,了}{高度,航向,航路点,修正海压,气压}", "高度{,表,窗}{调错,设错,错调}", 高度偏差, 高度突破,
      "{突破,冲过,穿过,穿越,超过,低于,高于,飞过}{,了}{指令,指定,许可,限制,程序}{,的}高度",
      "{低于,下到}{,了}最低引导高度", "{错过,未满足,违反,突破,未遵守}{,了}{高度限制,限高}",
      "偏航{,约,达}<n>{海里,公里,千米}"]
    unless: [$vehicle, 行李, 旅客, ra, 颠簸]
    examples:
      match: [机组飞错高度, 飞机误入限制区, 落地后滑错滑行道]
      no_match: [行李车误入滑行道]
  - id: strayed-from-route
    code: NAV
    attribute: $level_or_track
    evaluation: [偏离, 偏出, "{未,没,没有}{按,按照,照,遵守}"]
    order: evaluation-first
    within: 6
    unless: [绕飞, 雷雨, 天气, ra, tcas, 申请, 故障, 颠簸, 风切变, 避让]
    unless_in: sentence
    examples:
      match: [飞机偏离了标准离场程序, 机组未按指定航向飞行]
      no_match: [为绕飞雷雨偏离航路]
  - id: moved-without-clearance
    code: NAV
    subject: crew
    attribute: ["{未经,未获,未获得,没有,未得到,没有得到,未收到,无}{,管制,塔台}{,起飞,落地,着陆,进近}{许可,指令}", 擅自]
    evaluation: [起飞, 落地, 着陆, 下降, 下降高度, 上升, 爬升, 滑出, 穿越, 进入, 进跑道, 改变高度, 转弯]
    order: attribute-first
    within: 7
    unless: [$airside_vehicle, 人员]
    examples:
      match: [机组未经许可起飞]
      no_match: [割草车未经许可进入跑道]

  # ATM
  - id: controller-error
    code: ATM
    attribute: $controllers
    evaluation: [
      $controller_fault, 遗忘, 忘记, 忘了, 失误, 差错, 睡岗, 睡着, 脱岗, 错忘漏,
      "{指挥,调配,引导,指令}{不当,错误,有误}", "错误{,地}{指挥,许可,发出,发布,指令,引导}",
      "{发出,发布,下达,给出}{,了}错误", "{未,没,没有,未能}{,及时}{$controller_duty}", "{未,没,没有}向"]
    order: attribute-first
    within: 12
    not_between: [$pilots, 飞机, 指令, 许可, 称, 说, 发现, 注意到]
    examples:
      match: [管制员没有纠正错误的复诵, 塔台遗忘了跑道上的飞机]
      no_match: [塔台发现机组未按指令滑行]
  # An investigation may name the controller a clause or two before the fault.
  - id: controller-blamed
    code: ATM
    attribute: [管制员]
    evaluation: [
      不当, 不明确, 不及时, 掌握不清, 疏忽, 错发, 遗忘,
      "{未,没,没有,未能}{执行,遵守,配备,提供,发出,通报,察觉,弄清,掌控,监控,就}"]
    order: attribute-first
    scope: sentence
    within: 20
    not_between: [$pilots, 该机, 指令]
    context: [原因, 因素, 认定, 认为, 责任]
    examples:
      match: [调查认为，管制员忙于协调，没有配备足够的间隔]
      no_match: [原因是管制员提醒后，机组仍未执行, 管制员说雷达上看不到，未发出声音]
  - id: poor-control-service
    code: ATM
    attribute: [
      "{混乱,错误,不当}的{指挥,管制指令}", "管制{原因,责任,差错}", "{扇区,席位,管制单位}{,之}间{,的}协调不",
      "{gps,gnss,导航信号,卫星信号}{,信号}{干扰,受到干扰,受干扰,欺骗}", "{下滑道,航向道,盲降}信号{不稳,异常,中断}"]
    unless: [信号员, 指挥员, 机坪]
    examples:
      match: [这是一起管制原因的事件]
      no_match: [信号员错误的指挥导致刮碰]
  - id: ground-facility-failed
    code: ATM
    attribute: [
      "{空管,管制,管制中心,塔台,区管,进近,地面}{,的}{雷达,甚高频,电台,通信,自动化,设备,频率}",
      "{一次,二次,场监,监视,航管}雷达", 导航台, 航向台, 下滑台, "{航向,下滑}信标", "{盲降,vor,dme,ndb}{台,设备}",
      自动化系统, 飞行数据处理]
    evaluation: [$failure, 中断, 停电, 断电, 黑屏, 干扰, 关机, 不稳]
    order: attribute-first
    within: 7
    examples:
      match: [区管自动化系统死机, 下滑台信号不稳]

  # EXTL
  - id: external-load
    code: EXTL
    attribute: $sling
    evaluation: [
      $striking, 摆动, 摆荡, 晃动, 旋转, 缠, 卷入, 掉落, 坠落, 脱落, 滑脱, 脱钩, 断裂, 抛放, 抛掉, 抛弃, 意外释放, 砸,
      受伤, 失控, 坠毁, 卡住]
    scope: sentence
    within: 20
    context: [直升机, 旋翼, 尾桨, 悬停, 外挂, 吊挂]
    context_in: report
    examples:
      match: [直升机吊运塔材时载荷剧烈摆动, 吊索缠住尾桨]
      no_match: [机库里吊装的发动机掉落]

  # GTOW
  - id: glider-tow
    code: GTOW
    attribute: [牵引, 拖曳, 拖绳, 拖索, 拖航, 绞盘, 绞车, 钢索, 缆绳, 脱钩]
    evaluation: [
      断, 崩断, 断裂, 提前, 过早, 意外, 无法, 未能, 不能, 失败, 松弛, 缠, 失控, 失速, 过高, 偏离, 相撞, 坠, 脱落, 失去,
      拉起]
    scope: sentence
    within: 16
    context: [滑翔机, 滑翔翼, 滑翔伞]
    context_in: report
    examples:
      match: [滑翔机升空后牵引绳断裂, 滑翔机绞盘起飞时无法脱钩]
      no_match: [牵引时拖把脱落]
