# The people on board.
terms:
  traveller: [旅客, 乘客, 男子, 女子, 男乘客, 女乘客]
  occupant: [$traveller, "乘务{员,长}", 空乘, 空服员, 儿童, 婴儿, 幼儿, 老人, 小孩]
  evacuation: ["{紧急,应急}{撤离,疏散}", 撤离, 疏散, 逃生]
  injury: [受伤, 骨折, 扭伤, 崴, "{轻,重,擦,摔,挫,烫,砸,夹,划,割,撞,压}伤"]

rules:
  # MED
  - id: illness
    code: MED
    attribute: [
      $collapse, "{突发,突患}{疾病,急病,重病}", 发病, 急病, 心脏病, 心梗, 心肌梗, 心脏骤停, 中风, 卒中, 癫痫, 哮喘,
      肠胃炎, "脑{梗,出血,溢血}", 阑尾炎, 低血糖, 食物中毒, 早产, 临产, 分娩, 流产, 惊恐发作, "{肾,胆}结石",
      "医疗{急救,紧急}", 过敏反应, 广播找医生, 除颤, "{机上,途中}{死亡,去世,身亡}", 病逝]
    unless: [撞, 砸, 摔, 颠簸, 激光]
    examples:
      match: [一名旅客突发心脏病, 机长空中失能]
      no_match: [乘务员被砸后昏迷]
  - id: felt-unwell
    code: MED
    attribute: [$occupant, $pilots]
    evaluation: $symptom
    order: attribute-first
    scope: sentence
    within: 14
    unless: [$turbulence, 激光, $injury, $fumes, 颠得]
    unless_in: report
    examples:
      match: [副驾驶感到剧烈腹痛, 一位老年旅客呼吸困难]
      no_match: [颠簸中多名旅客呕吐]

  # SEC
  - id: unruly-passenger
    code: SEC
    attribute: $traveller
    evaluation: [
      扰乱, 滋事, 闹事, 斗殴, 打架, 殴打, 互殴, 推搡, 动手, 辱骂, 谩骂, 骂, 争执, 争吵, 吵闹, 大闹, 闹着, 骚扰, 纠缠,
      威胁, 情绪激动, 情绪失控, 醉酒, 酗酒, 喝醉, 吸烟, 抽烟, 电子烟, 霸座, 偷窃, 盗窃, 猥亵, 袭击, 攻击, 抢占, 谎称,
      扬言, 脏话, 拒不, 不听劝, "{拒绝,不肯}{系,关,戴,配合,就座,下机,收,回}",
      "{擅自,私自,强行,试图,企图}{打开,开启,拉开,进入,闯}", "冲{击,闯}驾驶舱",
      "被{,警方,公安,警察}{逮捕,拘留,带走,带离,制服}", "移交{,机场}{公安,警方}", "{投,扔,抛}硬币"]
    scope: sentence
    within: 25
    examples:
      match: [一名旅客在洗手间吸烟, 醉酒乘客殴打乘务员]
      no_match: [旅客下机时没有发生争执]
  - id: unlawful-act
    code: SEC
    attribute: [
      劫机, 劫持, 炸弹, 爆炸物, 非法干扰, 恐怖, 机闹, 偷渡, 偷乘, "{混,溜}上{,了}飞机", "{蓄意,人为,恶意}破坏", 纵火,
      自杀, 枪击, 击落, 导弹, 管制刀具, 枪支, 被盗, 失窃, 网络攻击, "{翻越,钻过,破坏}{,机场}{围界,围栏}",
      "{冲闯,闯入}{机坪,隔离区,控制区}", "{冒用,伪造}{,他人}{证件,登机牌,身份}", "{未经,绕过,逃避}安检",
      "{藏,躲}{在,进}{起落架舱,轮舱}"]
    examples:
      match: [航班收到炸弹威胁, 一男子翻越围界]
  - id: laser
    code: SEC
    attribute: [激光, 镭射, 雷射]
    evaluation: [照, 照射, 射, 干扰, 袭击, 攻击, 遭, 遭遇, 晃, 扫, 绿色, 光束]
    examples:
      match: [五边遭激光照射]
      no_match: [激光陀螺故障]

  # CABIN
  - id: hurt-in-cabin
    code: CABIN
    attribute: $occupant
    evaluation: ["{烫,砸,夹,划,割,扭,摔}伤", "{烫,砸,夹}{到,中}", "{摔,滑,绊,跌}倒", 摔下, 跌落, 踩空, "被{餐车,行李}"]
    scope: sentence
    within: 16
    unless: [
      $turbulence, $evacuation, $crash_impact, 雷暴, 风切变, 过载, 急刹, 客梯, 廊桥, 摆渡车, 殴打, 醉酒, $collapse]
    unless_in: report
    examples:
      match: [热水洒出烫伤一名旅客, 乘务员被餐车夹伤手指]
      no_match: [颠簸中乘务员摔倒]
  - id: cabin-mishap
    code: CABIN
    attribute: [
      "{误放,误放出,误释放,意外放出,误触发}{,了}{,应急,撤离}滑梯", "滑梯{,被}{误放,误释放,意外放出,意外充气}",
      "{未,没有,忘记}解除{,滑梯}预位", "{行李,箱子,物品}从行李架", "行李架{,内,上,里}{,的}{行李,箱子,物品}{掉,坠,滑}落",
      "餐车{未固定,没有固定,滑出,冲出,翻倒}", "{救生衣,灭火瓶,氧气瓶,应急设备,急救箱}{缺失,丢失,过期,不在位}",
      "误{开,拉,开启}{,了}应急{门,出口}"]
    unless: $turbulence
    unless_in: report
    examples:
      match: [乘务员开门时误放滑梯, 箱子从行李架掉下]
      no_match: [颠簸中餐车翻倒]

  # EVAC
  - id: evacuation-went-wrong
    code: EVAC
    attribute: [$evacuation, "{从,沿,经,通过}滑梯", 跳滑梯]
    evaluation: [
      $injury, 踩踏, 拥堵, 受阻, 混乱, 延误, 不必要, 擅自, 自行, "{携带,拿取,带着}行李", 打不开, "{无法,没有,未能}打开",
      "{未,未能,没有,无法,没能}{,正常,完全}{充气,展开,放出}", "滑梯{故障,失效,漏气,破裂}"]
    scope: sentence
    within: 20
    not_between: [全部, 顺利, 安全撤离, 成功]
    unless: ["{未,没有,无需,不需要}{,实施,组织,进行}{,紧急}撤离", "{无人,没有人,无人员,没有人员}受伤", 直升机]
    unless_in: sentence
    context: [旅客, 乘客, 滑梯, 客舱, 乘务, 客机, 航班, 紧急撤离, 应急撤离]
    context_in: report
    examples:
      match: [紧急撤离时三名旅客受伤, 撤离中一具滑梯未能充气]
      no_match: [旅客紧急撤离，无人受伤, 受伤的旅客随后顺利撤离, 学员和教员自行撤离]

masks:
  撤离: ["{车,车辆,设备,廊桥,客梯}撤离"]
