# Failures, fire and fuel. Damage that follows an impact is an outcome, not a failure.
terms:
  # The APU and the rotor drive are in the lexicon's powerplant, but do not count as one here.
  not_propulsion: [apu, 辅助动力, 主减, 尾减, 尾桨, 旋翼, 离合器, 油箱, "加油{面板,系统,活门}", 冲压空气, idg]
  tank_not_switched: ["{未,没有,忘记}{切换,转换}油箱"]
  # With one of these, lost power has another category.
  power_lost_otherwise: [
    "{燃油,油料,油量}{,已}{耗尽,用尽,用完,烧完,污染,受污染,含水,进水}", "燃油管理不{当,善}", 燃油匮乏, 供不上油, 加错油,
    "汽化器{,发生,出现}{结冰,积冰}", $tank_not_switched, 鸟击, 鸟撞, 鸟类, 飞鸟, 吸鸟, 鸟群]
  onboard_system: [$aircraft_system, $avionics, $radio, $doors_and_lights]
  any_equipment: [$onboard_system, $gear, $cabin_equipment, $structure, $recorder]
  flames: [
    "{起,着,失}火", 火灾, 火情, 明火, 大火, 火焰, 火苗, 火球, 燃烧, 自燃, 爆燃, "烧{了起来,毁,成}", 焚毁, 引燃, 喷火]
  smoke: [
    冒烟, 烟雾, "{白,黑,灰,浓,青,蓝}烟", 烟气, "{冒出,出现,有,充满,弥漫}{,了,着}{,大量,少量,一股}烟", 白雾, 热失控]
  crash_impact: [
    "坠{毁,地,落,入,机,海}", "撞{地,山,树,毁,击地面}", 撞上, 撞击后, 相撞, 失事, 翻扣, 侧翻, 翻覆, 残骸, 摔在,
    "{冲,偏}出跑道", "起落架{坍塌,折断,垮塌}", "{重,硬}着陆", 机腹着陆]
  tobacco: [吸烟, 抽烟, 香烟, 烟头, 电子烟]

rules:
  # SCF-PP
  - id: power-loss
    code: SCF-PP
    attribute: [$power_loss, "{发动机,螺旋桨}{,的}问题"]
    unless: $power_lost_otherwise
    unless_in: report
    examples:
      match: [爬升中右发喘振, 飞机突然失去动力]
      no_match: [燃油耗尽后失去动力]
  - id: engine-trouble
    code: SCF-PP
    attribute: [发动机, "{双,单}发", 螺旋桨, 反推]
    evaluation: [
      $engine_stoppage, $engine_weakness, $rough_running, 失效, 故障, 失速, 超转, 超温, 火警, 喷火, 起火, 着火, 金属屑,
      爆炸, 热起动, "{意外,空中,飞行中}{打开,展开}", "内部{损坏,损伤}", "{丧失,失去}{,了}{,全部,部分}{功率,动力,推力}"]
    order: attribute-first
    scope: sentence
    not_between: [$soundness, $sensor, $aircraft_system, $gear, 客舱, 高度, 速度, 飞机]
    unless: $power_lost_otherwise
    unless_in: report
    examples:
      match: [左发突然熄火, 发动机运转不平稳]
      no_match: [发动机正常但空调故障, 鸟击后发动机停车]
  - id: engine-fault
    code: SCF-PP
    attribute: [$engine, $engine_part, 滑油, "燃油{泵,滤,调节器}"]
    evaluation: [$failure, $jamming, $decay, $fracture, $leak, $warning, $material_failure, 污染, 积碳, 飞脱, 破裂]
    not_between: [$soundness, $sensor, $instrument, $aircraft_system, $gear, $radio, $about_the_flying]
    unless: [$not_propulsion, $crew_did_not, $aftermath, $bird]
    unless_in: sentence
    examples:
      match: [高压涡轮叶片断裂, 右发滑油渗漏]
      no_match: [APU起动失败, 起动发动机后襟翼卡阻]
  - id: engine-reading
    code: SCF-PP
    attribute: [$engine_reading, 滑油]
    evaluation: [$bad_reading, $loss, "{掉,跌}{至,到}", "消耗{大,过}"]
    within: 6
    unless: [$not_propulsion, $hydraulics, $gear]
    examples:
      match: [左发EGT超限, 滑油压力不断降低]
      no_match: [APU排气温度过高]
  - id: engine-part-lost
    code: SCF-PP
    attribute: [反推, 螺旋桨, $engine_part]
    evaluation: [$separation, 损坏]
    order: attribute-first
    within: 12
    unless: [$impact, $not_propulsion]
    unless_in: earlier
    examples:
      match: [一片螺旋桨桨叶在巡航中分离]
      no_match: [飞机翻扣，螺旋桨折断]
  - id: engine-shut-down
    code: SCF-PP
    attribute: [
      "{关闭,关停,关掉,关断}{,了}{该,左,右,左侧,右侧,<n>号,受影响的,故障,一台}发动机", 关车备降, 关车返航,
      "{左,右,左侧,右侧,<n>号,该}发动机{,被,已}{关闭,关停,关车}"]
    unless: [滑行, 滑入, 滑回, 机位, 机坪, 地面, 正常, 误, 模拟, 训练, 撤离, 试车, $bird]
    unless_in: sentence
    examples:
      match: [机组关停右发后备降]
      no_match: [进机位前关闭了2号发动机]
  - id: engine-logged
    code: SCF-PP
    attribute: [$engine, $engine_part, $engine_reading, 滑油]
    evaluation: [$poor_function, $damage, $bad_reading, $malfunction, $alert, $leak]
    order: attribute-first
    within: 14
    not_between: [$soundness, $aircraft_system]
    unless: [$incident_report, $not_propulsion, $stray_object, 飞机, 车]
    unless_in: report
    examples:
      match: [孔探发现左发燃烧室掉块]
      no_match: [遭鸟击后发现叶片和进气道损伤, 航后发现发动机正常而客舱温度高]

  # SCF-NP
  - id: system-fault
    code: SCF-NP
    attribute: [$aircraft_system, apu, 辅助动力, 主减, 尾减, 减速器, 旋翼, 离合器, 传动轴, 绞车, "燃油{系统,活门}"]
    evaluation: [$malfunction, $leak, $loss, $system_trouble, $decay, $fracture]
    not_between: [$soundness, 发动机, 油门, $about_the_flying]
    unless: [$impact, $aftermath, $crew_did_not, $vehicle, 机场, 电力公司, 塔台, 航站楼]
    examples:
      match: [黄系统液压油漏光, 缝翼卡阻, APU无法起动]
      no_match: [收襟翼后发动机故障, 方向舵被撞后卡阻, 飞控系统无故障]
  - id: system-alert
    code: SCF-NP
    attribute: [$aircraft_system, $autoflight, 起落架, 刹车, 舱门]
    evaluation: [$warning, 低压, "压力{低,过低,下降,丧失}", 告诫, "故障信息"]
    within: 6
    not_between: [$soundness, 触发, 超速, 失速, 近地, 地形, 形态]
    examples:
      match: [左组件灯亮, 出现液压低压警告]
      no_match: [放襟翼时触发超速警告]
  - id: system-event
    code: SCF-NP
    attribute: [
      $depressurisation, 短路, 爆胎, 脱胎, 掉胎皮, 拖刹, 配平失控, 空速不可靠, 卡麦, "轮{收不上,放不下,放不出}",
      "{失去,丧失}{,全部}{电源,供电,电力,液压,增压}", "{全机,突然,意外}{断电,掉电}", "{操纵,俯仰,横滚}失灵",
      "{重力,应急,人工,备用}放{轮,起落架}", "{机翼,油箱}{,大量}{漏油,渗油,渗漏,泄漏}",
      "{液压,增压,电气,襟翼,配平,引气,空调,飞控,起落架,刹车}{,系统}{,的}问题", "{左右,两侧}{空速,高度}{相差,不一致}",
      "{假,误}{警告,告警,火警}", "虚假{,的}{,失速,火警,烟雾,近地,地形,风切变}{警告,告警,指示}"]
    unless: [$vehicle, 塔台, 管制]
    examples:
      match: [巡航中客舱释压, 滑跑时爆胎]
      no_match: [摆渡车爆胎]
  # Fuel that leaks inside an engine is the powerplant's.
  - id: fuel-leak
    code: SCF-NP
    attribute: ["燃油{,大量}{泄漏,渗漏}", "{泄漏,漏}燃油"]
    unless: [$engine_part, 加油时, 加油车]
    unless_in: report
    examples:
      match: [巡航中发现燃油泄漏]
      no_match: [喷嘴接头松动，燃油泄漏]
  - id: gear-fault
    code: SCF-NP
    attribute: $gear
    evaluation: [$malfunction, $decay, $leak, $loss, $gear_trouble, $material_failure]
    not_between: [$soundness, 就, 致, 方向, $about_the_flying]
    unless: [撞, 扯掉, "{冲,偏}出跑道后", $crew_did_not, $vehicle, 忘]
    examples:
      match: [前起落架放不下, 刹车失灵]
      no_match: [牵引车的轮胎漏气, 刹车正常而雨刷失效]
  - id: gear-gave-way
    code: SCF-NP
    attribute: $gear
    evaluation: [$collapse_of_gear, $fracture, 掉落, 脱离飞机]
    order: attribute-first
    unless: $impact
    unless_in: report
    examples:
      match: [滑行中右主起落架折断]
      no_match: [前起落架折断，此前飞机重着陆]
  - id: material-failure
    code: SCF-NP
    attribute: $material_failure
    unless: [$engine_part, 螺旋桨, $power_loss, 滑油, 空中停车, 关车, $dangerous_goods]
    unless_in: report
    examples:
      match: [支架因疲劳而断裂]
      no_match: [涡轮盘疲劳断裂]
  - id: avionics-fault
    code: SCF-NP
    attribute: [$avionics, $radio]
    evaluation: [
      $malfunction, $loss, "{黑,花,白}屏", 乱码, 故障旗, "无{显示,指示,数据,信号,声}", 失锁, 跳变, 漂移, 不可靠, 失准,
      "{数据,指示,读数,显示}{错误,有误}", "{自行,自动,非指令,突然}{断开,脱开}", "{无法,不能}{发射,接收,接通}"]
    not_between: [$soundness, 拨正, 调定, 设置, 进近, 进场, $about_the_flying]
    unless: [输入, $crew_did_not, 机场, 塔台, 管制, 地面, 导航台, 信标]
    examples:
      match: [机长侧PFD黑屏, 两部甚高频均失效]
      no_match: [塔台的甚高频故障, 应答机正常而雨刷失效]
  - id: part-broken
    code: SCF-NP
    attribute: [$structure, $flight_controls, 滑梯, 雨刮, 旋翼, 尾减速器]
    evaluation: [$fracture, $separation, $wear, "{空中,飞行中,意外,自行}{打开,弹开,放出,释放}"]
    order: attribute-first
    within: 12
    not_between: [$autoflight, $engine_part, 被, 就, 电门, 载荷, 击中, 打中]
    unless: $impact
    unless_in: earlier
    examples:
      match: [巡航中风挡外层破裂, 一块盖板在空中脱落]
      no_match: [撞上雁群后雷达罩破裂, 放襟翼时自动驾驶断开]
  - id: cabin-equipment-fault
    code: SCF-NP
    attribute: $cabin_equipment
    evaluation: [$failure, $jamming, $fracture, $leak, 短路, "不{加热,出水,冲水,制冷}"]
    order: attribute-first
    within: 6
    unless: [撞, $turbulence]
    examples:
      match: [后厨房烤箱不工作]
      no_match: [座椅被撞断裂]
  # A maintenance log has no need of strong words.
  - id: system-logged
    code: SCF-NP
    attribute: [$any_equipment, apu]
    evaluation: [$poor_function, $damage, $bad_reading, $alert, $separation, $decay, $malfunction, $leak]
    order: attribute-first
    scope: sentence
    within: 14
    not_between: [$soundness, 发动机]
    context: $log_entry
    context_in: report
    unless: $incident_report
    unless_in: report
    examples:
      match: [航后发现左着陆灯不亮, 过站检查发现主轮见线]
      no_match: [航后发现机身被撞，蒙皮有凹坑, 襟翼放出缓慢, 航后襟翼正常，餐食不足]
  - id: unnamed-failure
    code: SCF-NP
    attribute: ["因{机械,技术,飞机,设备,系统}故障", "{出现,发生,突发}{,了}{机械,技术}故障"]
    unless: [发动机, $vehicle]
    unless_in: report
    examples:
      match: [航班因机械故障返航]
      no_match: [发动机出现机械故障]

  # F-NI
  - id: fire-or-smoke
    code: F-NI
    attribute: [$flames, $smoke, "{发动机,货舱,apu,轮舱}火警"]
    unless: [$crash_impact, $tobacco, $false_alarm, 山火, 森林, 林火, 秸秆]
    unless_in: report
    examples:
      match: [旅客的充电宝冒烟, 驾驶舱出现烟雾, 左发起火]
      no_match: [飞机坠地后起火, 客舱有异味, 检查未见起火痕迹]
  - id: fire-before-impact
    code: F-NI
    attribute: [$flames, $smoke]
    context: [空中, 飞行中, 巡航, 爬升, 发动机, 驾驶舱, 客舱, 货舱, 电池]
    context_in: clause
    unless: [$crash_impact, $tobacco, $false_alarm]
    unless_in: earlier
    examples:
      match: [右发空中起火，飞机随后坠毁]
      no_match: [飞机撞地，发动机起火, 远处的树林着火了]

  # F-POST
  - id: fire-after-impact
    code: F-POST
    attribute: [$crash_impact, 撞, 触地, 迫降, 坍塌]
    evaluation: [$flames, 燃起, 冒出浓烟]
    order: attribute-first
    scope: sentence
    within: 30
    not_between: [$bird, 此前, 之前, 原因, 由于]
    unless: [鸟, 撞击声]
    examples:
      match: [飞机坠地后起火, 冲出跑道撞上围墙，随即燃起大火]
      no_match: [鸟撞上发动机后起火, 飞机坠地后未起火, 飞机迫降，原因是发动机起火]
  - id: wreck-burnt
    code: F-POST
    attribute: ["{坠,撞,撞击,坠机,坠毁,事故}后{,的}{火灾,大火,起火}", "被{大火,火}{烧毁,焚毁,吞没}", 起火烧毁, 爆炸起火]
    context: $crash_impact
    context_in: report
    examples:
      match: [直升机坠毁在山坡上。机身被大火烧毁]
      no_match: [停在机库的飞机被大火烧毁]

  # FUEL
  - id: fuel-ran-out
    code: FUEL
    attribute: [
      $fuel_starvation, 低油量, 最低油量, 紧急油量, 油量告急, 低燃油, 燃油紧急, mayday fuel, 油尽,
      "{燃油,油量,余油,剩油}{,严重}{不足,不够,偏低,过低}", "{低于,少于,动用}{,了}最{后,终}{储备,备份}",
      "{燃油,油量}{管理,计算,计划}{不当,不善,错误,失误}", "{选错,切错,用错}{,了}油箱", $tank_not_switched]
    unless: [滑油, 液压, idg, $fastener, 油泵]
    unless_in: sentence
    examples:
      match: [燃油耗尽后迫降, 机组宣布最低油量]
      no_match: [液压油量过低]
  - id: bad-fuel
    code: FUEL
    attribute: [燃油, 油料, 航油, 汽油, 煤油, 油箱, 油样]
    evaluation: [污染, 进水, 含水, 积水, 有水, 杂质, 水分, 结冰, 加错, 错加, 误加, "{牌号,型号,标号}{错误,不对,不符}"]
    within: 6
    unless: [滑油, 液压, 道面, 机坪]
    examples:
      match: [油箱里放出大量水分, 活塞飞机被误加航空煤油]
      no_match: [液压油箱受到污染]
  - id: carburettor-ice
    code: FUEL
    attribute: $induction
    evaluation: [结冰, 积冰, 冰堵]
    within: 6
    examples:
      match: [汽化器结冰使功率下降]
