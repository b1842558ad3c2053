# Wildlife and weather.
terms:
  any_bird: [$bird, 燕, 雀, 斑鸠, 伯劳, 椋鸟, 红隼, 白鹭, 夜鹭, 猫头鹰, 飞鸟]
  any_animal: [$animal, 兔, 猫, 猪, "{一,两,几}匹马", 马群, 蛇, 黄鼠狼, 黄鼬, 狍子, 貉, 猴, 旱獭, 蜥蜴, 羚, 牦牛]
  near_miss: [
    "{险些,差点,差一点,几乎,险}{,就}{撞,撞上,撞到,碰,相撞,相碰,发生碰撞,出现碰撞,发生相撞,与,和}", 擦肩而过, 擦身而过]
  dodging: [避让, 躲避, 避开, 躲开, 规避, 闪避, 躲闪]
  false_alarm: [
    虚假, 误报, 虚警, 误警, 误触发, "{假,误}{警告,告警,警报,报警,火警}", "错误的{,地形,近地,火警,烟雾}{警告,告警}",
    "{警告,告警}不实"]
  thunderstorm: [
    "雷{雨,暴,阵雨}", "雷{雨,暴}{云,区,天气}", 积雨云, 强对流, 飑线, 强回波, "对流{天气,单体}", 暴风雨, 风暴, 暴雨,
    大雨, "强降{雨,水}", cb]
  meeting: [遭遇, 遇, 遭, 进入, 误入, 闯入, 飞入, 穿入, 钻入, 穿越, 穿过, 飞进, 陷入, 碰上, 受到]
  induction: [汽化器, 进气系统, 进气管, 文氏管, 节气门]

rules:
  # BIRD
  - id: bird-strike
    code: BIRD
    attribute: [鸟击, 鸟撞, 鸟撞击, 撞鸟, 吸鸟, 鸟袭, $bird_remains, "鸟{类,只,群}{,的}{撞击,袭击,打击,碰撞}"]
    examples:
      match: [离地后遭鸟击, 航后在雷达罩上发现羽毛]
      no_match: [检查未发现鸟击痕迹]
  - id: bird-hit-or-dodged
    code: BIRD
    attribute: $any_bird
    evaluation: [$collision, $near_miss, $dodging, 穿入, 飞入, 钻入, 钻进, 穿透, "鉴定{为,是}"]
    examples:
      match: [一只白鹭撞上机头, 五边险些撞上鸟群, 为避让鸟群复飞]
      no_match: [跑道旁有鸟群活动]
  - id: birds-met-then-hit
    code: BIRD
    attribute: $any_bird
    evaluation: [$collision, 避让不及, 来不及避让, 躲避不及, 钻进]
    order: attribute-first
    scope: sentence
    within: 30
    not_between: [$terrain, $vehicle, 树, 电线, 未与, 未发生, 排除, 击]
    examples:
      match: [一群鸽子从草丛飞起，有两只打在左翼上]
      no_match: [鸟群飞走后，行李车撞上机身]

  # WILD
  - id: animal-hit-or-dodged
    code: WILD
    attribute: $any_animal
    evaluation: [$collision, $near_miss, $dodging, 轧, 碾, 避让不及, 中断起飞, 复飞, 急刹]
    scope: sentence
    within: 22
    unless: [客舱, 货舱, 宠物, 托运, 旅客携带]
    examples:
      match: [着陆滑跑时撞到一只野兔, 一条狗跑上跑道，机组中断起飞]
      no_match: [货舱里的狗撞开了笼门]
  - id: animal-on-runway
    code: WILD
    attribute: $any_animal
    evaluation: ["{侵入,闯入,闯上,窜入,窜上,跑上,进入,横穿,穿越,穿过}{,了}{跑道,滑行道}", "{跑道,滑行道}上", 撞击事件]
    within: 8
    examples:
      match: [两头鹿闯入跑道, 跑道上有一只狐狸]

  # WSTRW
  - id: wind-shear
    code: WSTRW
    attribute: [
      风切变, windshear, 下击暴流, 微下击, "微{下冲,暴流,爆流}", "{强,强烈,强烈的}{下沉,下降,下冲}气流",
      "{风向,风速,顶风,顺风}{突变,骤变,骤减,骤增}", "顶风{,突然}{转为,变为,变成}顺风"]
    unless: [$false_alarm, 故障, 失效, 保留]
    examples:
      match: [短五边遇到低空风切变]
      no_match: [出现虚假的风切变警告, 如遇风切变应复飞]
  - id: lightning-or-hail
    code: WSTRW
    attribute: [
      雷击, 雹击, 冰雹, 遭电击, 电击点, "{闪电,雷电}{,的}{击中,打中,袭击,打击}", "被雷{击,打,劈}",
      "{遭,遭到,遭遇,遭受,被}{,了}{闪电,雷电}"]
    unless: [供电, 电力, 变电, 航站楼]
    examples:
      match: [下降中机头遭雷击, 雷达罩被冰雹打坏]
      no_match: [雷击使航站楼停电]
  - id: thunderstorm-entered
    code: WSTRW
    attribute: $thunderstorm
    evaluation: $meeting
    order: evaluation-first
    within: 7
    not_between: [绕, 避, 附近]
    examples:
      match: [飞机误入雷雨云, 五边突遇暴雨]
      no_match: [进入航路后绕开雷雨]
  - id: thunderstorm-effect
    code: WSTRW
    attribute: ["雷{雨,暴}", 积雨云, 强对流]
    evaluation: [颠簸, 湍流, 备降, 返航, 复飞, 外流]
    order: attribute-first
    within: 8
    unless: [绕飞, 附近]
    examples:
      match: [航班因雷雨备降, 雷暴中的颠簸使餐车翻倒]
      no_match: [绕飞雷雨时遇到颠簸]

  # TURB
  - id: turbulence
    code: TURB
    attribute: [$turbulence, 颠了一下, 空中抛起, 尾流湍流]
    unless: [滑行, 滑跑, 抬轮, 道面, 路面, 轻微颠簸, 雷暴, 积雨云, 冰雹, 通报]
    examples:
      match: [巡航中遇到晴空颠簸, 五边遭遇前机尾流]
      no_match: [滑行时感到颠簸, 全程没有颠簸]

  # ICE
  - id: icing
    code: ICE
    attribute: [$icing, "{遭遇,遇到,遇,出现,发生}{,了}结冰", "{未,没有}除{冰,霜}{就,即,便}起飞"]
    unless: [$induction, $surface, 燃油, 油箱, 冻雾]
    unless_in: sentence
    examples:
      match: [云中严重积冰，空速不断减小, 飞机带霜起飞]
      no_match: [汽化器积冰, 跑道积冰]
  - id: airframe-iced
    code: ICE
    attribute: [
      机翼, 机体, 机身, 翼面, 尾翼, 平尾, 前缘, 旋翼, 桨叶, 螺旋桨, 风挡, 空速管, 皮托管, 静压孔, 安定面, 探头, 传感器,
      进气道, 飞机]
    evaluation: [结冰, 积冰, 覆冰, 冰层, 层冰, 层霜, 结霜, 积雪, 冰堵, "{上的,有,残留,附着}{冰,霜}", "被冰{,雪}"]
    order: attribute-first
    within: 6
    not_between: [$surface, $induction]
    examples:
      match: [空速管结冰, 机翼上表面有霜]
      no_match: [飞机在跑道结冰处停住]

  # UIMC
  - id: cloud-entered-unawares
    code: UIMC
    attribute: [
      "{意外,无意,无意中,不慎,非故意,误}{,地}{进入,飞入,闯入,入,进}{,了}{云,雾,浓雾,低云,仪表气象,仪表天气,imc}", iimc,
      "{目视飞行,vfr}{,规则}{,下}{进入,飞入,闯入}{仪表,imc}"]
    unless: [航班, 乘务, 颠簸]
    unless_in: report
    examples:
      match: [直升机意外进入仪表气象条件, 学员转场时误入云中]
      no_match: [航班下降时意外进入云中]
  - id: visual-flight-lost-references
    code: UIMC
    attribute: [
      "{进,入}云", "{进入,飞入,闯入,钻入,钻进,飞进,陷入}{,了}{云,雾,浓雾,大雾,低云,云层,仪表气象,仪表天气,imc,白化}",
      "{失去,丧失,丢失}{,了}{,外界,地面}{目视,视觉}参考", "看不{见,到}{地面,天地线,地平线}",
      "被{云,雾,云雾}{包围,笼罩}", "在{云,雾,浓雾}中"]
    context: [
      目视飞行, 目视转场, vfr, "{无,没有,未取得,不具备,未持有}仪表{等级,资质,资格,飞行}", 私用驾驶员, 私照, 直升机,
      单飞, 特殊目视]
    context_in: report
    examples:
      match: [飞行员没有仪表等级，在山谷中飞入低云, 目视飞行途中进云]
      no_match: [航班爬升中进云]

  # LOLI
  - id: lift-ran-out
    code: LOLI
    attribute: [上升气流, 热气流, 热力气流, 升力, 浮力, 山坡气流, 动力气流, 热力, 气流]
    evaluation: [
      失去, 丧失, 消失, 消散, 减弱, 变弱, 衰减, 不足, 不够, 缺乏, 缺少, 找不到, "{未能,没能,无法,没有,未}{找到,获得}"]
    context: [滑翔机, 滑翔伞, 滑翔翼, 悬挂滑翔, 热气球, 气球, 飞艇]
    context_in: report
    examples:
      match: [滑翔机找不到上升气流，在农田着陆, 热气球浮力不足落入树林]
      no_match: [机翼积冰使升力不足]
  - id: glider-landed-out
    code: LOLI
    attribute: [滑翔机, 滑翔伞, 滑翔翼]
    evaluation: ["{场外,野外}{着陆,降落,迫降}", "{无法,不能,未能}{飞回,返回}{机场,本场}", 下沉气流]
    scope: sentence
    within: 25
    unless: [牵引, 拖曳, 绞盘, 脱钩, 发动机]
    unless_in: report
    examples:
      match: [滑翔机高度不够，只得场外着陆]
      no_match: [牵引绳断后滑翔机场外着陆]
