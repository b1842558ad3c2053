# What happens on the runway and the apron.
terms:
  runway_name: ["{,<n>,<n>号,<n>l,<n>r,<n>c,<n>左,<n>右,使用,使用中的}跑道"]
  airside_vehicle: [$vehicle, 拖车, 推车, 引导车, 消防车, 驱鸟车, 巡场车, 装卸车, 餐食车, 航食车, 货车]
  taxiing: [滑行, 滑行道上, "滑{入,往,向,回,出}", "进入{机位,停机位}", 入位, 进位]
  under_tow: [推出, 顶推, 推回, 后推, 牵引, 拖行, 拖曳, 拖机, 拖飞机]
  bump: [撞, 刮, 剐, 蹭, 碰, 擦挂, 擦到, 顶到, 挂到, 扫到, 切到, 追尾, 触及]
  forced_down: [$power_loss, 迫降, 自转, 停车, 熄火]
  aerodrome_fitting: [
    "{跑道,助航,进近,滑行道,机坪,机场,进场}{灯,灯光,照明}", "{中线,边,入口,停止排,接地带}灯", papi, 标记牌, 标志牌,
    指示牌, 标线, "{地面,道面,跑道,滑行道,机位}{标志,标记,标识}", 风向袋, 围界, 泊位引导, "机场{消防,供电,排水}"]

rules:
  # ARC
  - id: bad-touchdown
    code: ARC
    attribute: [
      "{重,硬,粗猛}{着陆,落地,接地,着水,降落}", "{接地,着陆,落地,落得}{过,偏,较,很,太}{重,远}", 海豚跳, 弹跳, 长着陆,
      "{着陆,落地,接地}{,时,后}{弹起,跳起,跳跃,回弹}", "{接地,着陆,落地}{过载,载荷}{大,过大,超,偏大}", 三点接地,
      "{前轮,前起落架,机头}先{着地,接地,触地}", "带{,左,右}{侧滑,偏流,交叉}{接地,着陆}", "{摔,砸}在跑道",
      "重重{,地}{接地,落地,触地,落在}", "平飘{,距离}过{长,远}", "接地点{过远,靠后,偏远,太远}",
      "跑道{,的}{中段,中部}接地", "{接地,着陆,落地}速度过{大,快}", "跑道{,约}一半处接地", "前轮{重撞,猛烈触地}",
      "接地{区,带}{外,以外,之后}接地"]
    unless: [自转, 迫降, 此前, 先前, 曾, 两次重着陆, 可能]
    examples:
      match: [飞机重着陆, 接地后弹跳两次]
      no_match: [自转迫降时重着陆, 飞机超重着陆]
  - id: landing-load
    code: ARC
    attribute: ["{着陆,接地,落地}{,时}{,垂直}{过载,载荷}"]
    threshold: {above: 1.9 g}
    examples:
      match: [接地过载2.4g]
      no_match: [着陆载荷1.4g]
  - id: gear-up-landing
    code: ARC
    attribute: [
      "{机腹,收轮,无起落架,收起落架,收轮状态,肚皮}{着陆,落地,接地,着地,迫降,擦地,触地}",
      "{未,没,没有,忘,忘记,忘了,漏}放{,下}{起落架,轮}{,就,即,便}{着陆,落地,接地}", "{忘,忘记,忘了}放{,下}{起落架,轮}",
      "起落架{未放,未放下,收起,收上}{,的}{,情况下,状态下,状态,就,即}{着陆,落地,接地}", "{无,没有}前起落架{着陆,落地}",
      "起落架未{,完全}{放出,锁好,锁定}{着陆,落地,接地}"]
    unless: 复飞
    unless_in: sentence
    examples:
      match: [飞机以机腹着陆, 学员未放起落架就落地]
      no_match: [机组忘记放起落架，经提醒后复飞]
  - id: tail-strike
    code: ARC
    attribute: [擦机尾, 擦尾, 尾击, "擦{翼尖,发动机,机翼,机腹}", "{螺旋桨,桨叶}打地"]
    examples:
      match: [抬轮过快造成擦机尾]
  - id: airframe-touched-runway
    code: ARC
    attribute: [$tail, 翼尖, 翼尖头, 机翼, 短舱, 发动机, 螺旋桨, 尾桨]
    evaluation: [
      "{擦,触,拖,蹭,着,刮,磨}地", "与{跑道,道面}{接触,摩擦,刮擦}",
      "{触及,擦到,擦碰,擦,接触,刮擦,撞击,触碰,擦过,碰到,撞到}{,了}{跑道,道面,地面}"]
    order: attribute-first
    within: 5
    unless: [滑行, 机位, 装卸, 折断, 坍塌, 折叠, 打地转, 失控, $low_flying]
    unless_in: sentence
    examples:
      match: [侧风落地时右翼尖擦地]
      no_match: [起落架折断，机翼触地]

  # USOS
  - id: touched-down-off-runway
    code: USOS
    attribute: [
      "{跑道,入口,跑道头,跑道端,道面}{前,外,之前,以外,之外,前方}", "跑道{左,右}侧{,的}{草地,土质}", "{未到,不到}跑道",
      "{距,离}{跑道,跑道头,跑道入口,入口}{,还有,尚有}<n>{米,英尺}"]
    evaluation: [接地, 触地, 着地, 撞地, "{落,降落,着陆}在", "{草地,地面,地带}{,上}{着陆,落地}"]
    within: 9
    not_between: [滑, 停, 冲, 后, 分之, 段, 半, 部]
    unless: [迫降, "{入口,跑道头}<n>{米,英尺}处", 机尾]
    examples:
      match: [飞机在跑道入口前30米接地, 主轮落在跑道外的草地上]
      no_match: [飞机迫降在跑道外触地, 接地后滑到跑道外]
  - id: undershoot
    code: USOS
    attribute: [
      "{场外,提前,过早}接地", "{跑道头,入口}<n>{米,英尺}{,处}的{草地,土质区,泥地}{,上}{接地,触地}",
      "{挂,撞,刮,碰}{到,上,坏,倒,断}{,了}{,<n>个,几个,一排}进近灯", "{飞过,越过}{跑道末端,平台}{,才,后}接地"]
    unless: [迫降, 滑翔机, 冲出]
    unless_in: report
    examples:
      match: [目测过低造成场外接地, 五边偏低，主轮刮坏进近灯]
      no_match: [冲出跑道后撞坏进近灯]

  # RE
  - id: runway-excursion
    code: RE
    attribute: [
      "{冲出,偏出,滑出,冲离,滑离,冲偏出,跑出,越出,窜出}{,了}{$runway_name,道面}", 冲场, 跑道偏移,
      "{冲过,越过,冲出,滑过,滑出}{,了}{,跑道}{末端,尽头}", "{冲,滑,偏}{到,至,向}{跑道,道面}外",
      "{未能,没能,无法}在跑道{内,上}停", "从{左,右}侧{离开,偏离,偏出}跑道",
      "{停在,停于,停止于}跑道{,左侧,右侧}{外,之外,以外,端外,末端外,道面外,旁,的草地,草地}",
      "{冲,滑}{入,进}{,了}{,跑道}{端安全区,拦阻床,阻拦床}", "偏离{,了}跑道"]
    unless: [滑行道, 中线, 中心线, 延长线, 五边, 进近, $vehicle]
    examples:
      match: [飞机着陆后冲出跑道, 起飞滑跑时偏出18号跑道]
      no_match: [五边偏离跑道中线]
  - id: ran-onto-soft-ground
    code: RE
    attribute: [滑跑, 接地后, 着陆后, 落地后, 着陆时, 中断起飞]
    evaluation: [
      "{冲,滑,偏,窜,扎}{入,进,到,上}{,了}{,跑道}{,左侧,右侧,旁,边}{,的}{草地,草坪,土质区,泥地,排水沟,水沟,雪堆,道肩}",
      "{压,撞}{坏,倒}{,了}{,跑道}边灯"]
    order: attribute-first
    scope: sentence
    within: 30
    unless: [迫降, 滑行]
    unless_in: sentence
    examples:
      match: [接地后飞机左偏，冲入草地]
      no_match: [迫降滑跑中冲入水沟]

  # RI
  - id: runway-incursion
    code: RI
    attribute: [
      "{行人,村民,男子,汽车,摩托车}{横穿,跑上,走上}跑道",
      "跑道{侵入,入侵,冲突}", "{侵入,入侵,闯入,误入,误上,闯上,误进,擅入}{,了}{$runway_name}", 跑道被占用,
      "{越过,滑过,冲过,超过,穿过}{,了}{,跑道}{等待线,等待点,等待位置,停止排灯}", "{被占用,已关闭,关闭}的跑道",
      "用错跑道", "跑道{上,内}{还,仍,尚}有{飞机,车,车辆,人,人员,一架,一辆}",
      "{有飞机,另一架飞机,有车,车辆}{,正在,突然}{进,进入,穿越,横穿}跑道", "跑道上有{车辆,人员,行人,一辆,施工}"]
    unless: [$any_animal, $bird]
    examples:
      match: [一辆巡场车侵入跑道, 飞机滑过跑道等待线]
      no_match: [一条狗闯入跑道]
  - id: runway-entered-without-clearance
    code: RI
    attribute: ["{进入,穿越,穿过,横穿,滑入,滑上,驶入,驶上,进,上}{,了}{$runway_name}"]
    evaluation: ["{未经,未获,没有,未得到,无}{,管制,塔台}{许可,指令,允许,批准,同意}", 擅自, 私自, 错误地, 违规]
    scope: sentence
    within: 12
    examples:
      match: [施工人员未经许可穿越跑道]
  - id: runway-not-clear
    code: RI
    attribute: ["{尚未,还未,还没,仍未,未}{,完全}脱离{,跑道}", "{仍,还}在跑道上", 占用跑道, 交叉跑道]
    evaluation: ["{许可,允许,指挥}", "{起飞,落地,着陆}许可", 复飞, 中断起飞, 冲突, $near_miss]
    scope: sentence
    within: 25
    examples:
      match: [前机尚未脱离跑道，塔台就发出了起飞许可]

  # CTOL
  - id: obstacle-hit-near-runway
    code: CTOL
    attribute: $obstacle
    evaluation: $striking
    within: 7
    context: [起飞, 离地, 初始爬升, 五边, 进近, 复飞, 着陆时, 降落时, 着陆过程, 降落过程, 着陆前, 接地前, 落地时]
    unless: [$forced_down, $upset, 冲出, 偏出, 滑行, 滑跑, 撞山, 功率不足, 功率下降, 推出, 仪表进近]
    unless_in: report
    examples:
      match: [飞机离地后擦到树梢, 直升机降落时旋翼打到电线]
      no_match: [起飞后失去动力，撞上树林, 飞机撞上电线]

  # LOC-G
  - id: control-lost-on-ground
    code: LOC-G
    attribute: [
      打地转, 地面打转, 地转, 地面失控, 方向失控, 地面共振, "{动态,动力}{翻滚,侧翻,翻转}", 拿大顶, 甩尾,
      "{失去,丧失}{,了}{,对}{方向,滑跑方向,滑行方向}{,的}控制",
      "{未能,没能,没有,无法,未}{保持,控制,控制住,保持好}{,滑跑}方向",
      "方向{控制不住,控制不当,保持不住,失去控制,没控制住,没能保持,未能保持}",
      "{发生,出现,飞机,着陆}{,了}{滑水,水滑,水漂}", "{未能,没能}{制止,修正}{左偏,右偏,偏转}"]
    unless: [$vehicle, 空中, 悬停]
    examples:
      match: [后三点飞机着陆时打地转, 学员未能保持滑跑方向]
      no_match: [行李车方向失控]
  - id: skidded
    code: LOC-G
    attribute: [滑跑, 滑行, 接地后, 着陆后, 着陆时, 落地后, 跑道上]
    evaluation: [失控, 失去控制, 侧滑, 打滑, 打转, 侧翻, "{突然,急剧}{,向}{左,右}偏"]
    order: attribute-first
    scope: sentence
    within: 14
    unless: [$vehicle, 迫降, 旅客, 离地]
    unless_in: sentence
    examples:
      match: [滑行时飞机在冰面上侧滑]
      no_match: [滑行中一名旅客情绪失控]

  # GCOL
  - id: collision-while-taxiing
    code: GCOL
    attribute: $taxiing
    evaluation: [$bump, 接触了]
    scope: sentence
    within: 35
    not_between: [$excursion, 起飞, 接地, 旅客, 乘务员]
    unless: [$any_animal, $bird, 迫降, 推出时, 牵引时, 撞击声, 冲出, 滑出跑道, 喷流]
    unless_in: sentence
    examples:
      match: [滑行时左翼尖刮到灯杆, 飞机入位时撞上廊桥]
      no_match: [滑行时撞到一只野兔, 滑行后起飞时撞上围栏]
  - id: wingtip-clipped
    code: GCOL
    attribute: [翼尖, 小翼, 机翼, 两机]
    evaluation: [$bump, 接触]
    context: [滑行, 滑行道]
    context_in: report
    unless: [$under_tow, $bird, 跑道, 空中, 地面, 树]
    unless_in: sentence
    examples:
      match: [飞机沿滑行道前行。右小翼碰到另一架飞机的尾翼]
      no_match: [飞机停在滑行道旁。牵引时翼尖碰到灯杆, 左翼尖碰到气球]

  # RAMP
  - id: equipment-hit-aircraft
    code: RAMP
    attribute: $airside_vehicle
    evaluation: [$bump, 挤压, 划伤, 顶坏, 拉坏, 损伤飞机]
    scope: sentence
    within: 16
    unless: [滑行, "进入{机位,停机位}", 迫降, 跑道, 公路, 乘务员, 颠簸, 碰撞声]
    unless_in: sentence
    examples:
      match: [客梯车撞上机身, 飞机被传送带车刮伤]
      no_match: [滑行中翼尖刮到加油车]
  - id: mishap-under-tow
    code: RAMP
    attribute: [$under_tow, 拖把, 牵引杆, 靠桥, 撤桥]
    evaluation: [$bump, 断裂, 折断, 脱开, 脱落, 受损, 损坏, 超限, 轧, 碾, 压伤, 溜, 失控]
    scope: sentence
    within: 20
    unless: [滑翔机, 乘务员, 已推出]
    unless_in: sentence
    examples:
      match: [推出时牵引杆断裂]
      no_match: [滑翔机的牵引绳断裂]
  - id: loading-error
    code: RAMP
    attribute: [装载, 配载, 舱单, 装机单, 载重平衡, 重心, 货物, 集装箱, 集装板, 货舱网, 行李]
    evaluation: [
      错误, 差错, 有误, 不当, 不符, 不一致, 相差, 装错, 错装, 漏装, 漏卸, 多装, 超载, "{未,没,没有}{固定,系留,锁,捆绑}",
      移位, "{超出,超过}{,了}{限制,范围,包线,前限,后限}", 超限, "{过于,太}靠{前,后}"]
    within: 8
    unless: [行李架, 客舱, 吊挂]
    examples:
      match: [舱单与实际装载不符, 货物没有系留]
      no_match: [客舱行李摆放不当]
  - id: servicing-mishap
    code: RAMP
    attribute: [
      "{加油,加注}{时,中,过程中}{,燃油,发生}{溢,泄,漏}", 溢油, 加错油, "除冰{不彻底,不充分,不到位,不当}", 坐尾, 剪切销,
      "{起落架销,安全销,转弯销,堵盖,管套,轮挡,锥桶}{未,没,没有}{取,拔,摘,撤,放}", "{未,没,没有}{放,挡,放置}轮挡",
      "{未,忘记,忘}{取下,摘下,拔出,摘,取}{起落架销,安全销,空速管套,皮托管套,堵盖}", "飞机{,向前,向后}溜{车,动}",
      "{油管,电源线,耳机线}{未摘,未拔,还插}", "{未摘,未拔}{油管,电源线}", "被{螺旋桨,桨叶,尾桨}{打伤,击中,打死}",
      "{螺旋桨,桨叶,尾桨}{打伤,击伤}", "{人员,机务,员工,工人}被吸入发动机",
      "{喷流,滑流,尾喷,尾流,尾气,下洗气流}{,将,把}{掀,吹}", "{进入,卷入}{喷流,喷流区}", "{车,车辆}{抢行,抢道}",
      "{隐报,瞒报,未申报,夹带}{,的}{危险品,锂电池}", "危险品{泄漏,破损,未申报}",
      "从{客梯,客梯车,廊桥,平台车,登机梯}{,上}{摔,跌,坠}"]
    examples:
      match: [加油时燃油溢出, 机务被螺旋桨打伤, 工作梯被喷流吹倒]
  - id: door-left-unlatched
    code: RAMP
    attribute: [舱门, 货舱门, 整流罩, 风扇罩, 勤务门, 盖板, 油箱盖, 加油口盖, 锁扣, 门锁]
    evaluation: [
      "{未,没,没有,未被,未能}{,正确,完全}{锁好,锁牢,锁紧,扣好,扣上,扣紧,扣到位,上锁,关好,关严,盖好,拧紧,闩好}"]
    within: 6
    examples:
      match: [货舱门没有锁好, 机务未扣好整流罩]
  - id: ramp-staff-lapse
    code: RAMP
    attribute: [
      司机, 地服, 地勤, 桥手, "{地面,机坪,装卸,保障,监护,配载,除冰}人员", "{装卸,搬运}工",
      "{监护,指挥,信号,配载,加油}员", 机坪员工]
    evaluation: [
      "{未,没,没有,未能}{按,核实,确认,观察,保持,识别,发现,注意}", 违规, 违章, "{操作,指挥,处理,处置}{不当,失误,错误}",
      观察不, 受伤, 被轧, 被压]
    order: attribute-first
    within: 10
    not_between: [$pilots, 旅客]
    unless: 跑道
    examples:
      match: [牵引车司机操作不当]
      no_match: [司机未按指令退出跑道, 地服称机组未确认]

  # ADRM
  - id: aerodrome-fitting-faulty
    code: ADRM
    attribute: $aerodrome_fitting
    evaluation: [
      故障, 失效, 不亮, 熄灭, 不工作, 中断, 缺失, 缺少, 缺乏, 不清, 模糊, 褪色, 磨损, 错误, 有误, 误导, 混淆, 困惑,
      遮挡, 破损, 不足, "{偏,过,太}{亮,暗}", "不{符合,规范,明显,合理}", "{未,没有}{设置,安装,开启}"]
    within: 8
    examples:
      match: [跑道边灯大面积熄灭, 滑行道标线模糊]
  - id: pavement-faulty
    code: ADRM
    attribute: [跑道, 道面, 滑行道, 机坪, 联络道]
    evaluation: [
      破损, 坑洞, 坑洼, 有坑, 塌陷, 沉陷, 隆起, 拱起, 开裂, 裂缝, 剥落, 掉块, 松散, "排水不{良,畅}", 橡胶沉积, 外来物,
      异物, fod, 遗留物, "{未,没有}{,及时}{除雪,除冰,清扫,清除}", "摩擦系数{低,不足,偏低,不达标}",
      "上{的,有,发现,捡到}{,一块,一个,一颗}{金属,螺栓,螺钉,碎石,石子}", "设计{不合理,缺陷}", "施工{未,没有}"]
    order: attribute-first
    within: 6
    not_between: [$structure, $gear, 飞机, 发动机, 后, 时]
    examples:
      match: [滑行道道面破损, 跑道上有外来物]
      no_match: [脱离跑道后风挡开裂]
  - id: aerodrome-service-lapse
    code: ADRM
    attribute: [机场, 场务, 消防车]
    evaluation: [
      停电, "{未,没有,未能}{,及时,按规定}{清除,清扫,除雪,巡查,设置,标示,维护,发布航行通告,到达}",
      "{维护,管理,巡查}不{当,善,到位}", "{救援,响应}{迟缓,延误}"]
    order: attribute-first
    within: 5
    not_between: [$pilots, 飞机]
    examples:
      match: [机场未及时清除积雪]
      no_match: [在机场机组未设置襟翼]
