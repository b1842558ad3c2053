# The category is the event that a report is about. Of the rules that assert, the highest priority wins.

# 9: events that decide the category, whatever follows.
- id: bird-strike-event
  category: BS
  priority: 9
  given: [E1]
  examples:
    match: [爬升中右发吸入飞鸟]
- id: tail-strike-event
  category: TS
  priority: 9
  attribute: [擦机尾, 擦尾, 机尾擦, 尾击]
  examples:
    match: [着陆时擦机尾]
- id: tail-contact-event
  category: TS
  priority: 9
  attribute: $tail
  evaluation: [
    擦地, 触地, 拖地, 蹭地, 擦伤, 擦痕, "{触及,擦到,擦碰,擦撞,接触,刮擦,撞击,触碰,擦过,碰到}{跑道,道面,地面}"]
  order: attribute-first
  within: 5
  unless: [直升机, 旋翼, 尾桨, 螺旋桨, 打地转]
  examples:
    match: [抬轮时后机身触及跑道]

# 8 and 7: what the headline names.
- id: engine-headline
  category: EB
  priority: 8
  headline: true
  attribute: [$power_loss, $fuel_starvation, "发动机{停车,失效,故障,熄火,火警,起火}"]
  examples:
    match: [巡航中左发失效备降]
- id: contact-lost-headline
  category: CI
  priority: 8
  headline: true
  attribute: $contact_lost
  examples:
    match: [区域内通信中断事件]
- id: landing-headline
  category: LP
  priority: 7
  headline: true
  attribute: [$excursion, $bad_landing]
  unless: [$ground_movement, $failure]
  examples:
    match: [公务机着陆冲出跑道]
- id: crash-or-conflict-headline
  category: OTHER
  priority: 7
  headline: true
  attribute: [$terrain_collision, $conflict, 失能, 激光]
  unless: [迫降]
  examples:
    match: [两机危险接近事件]
- id: deviation-headline
  category: DP
  priority: 7
  headline: true
  attribute: $deviation
  unless: [$failure, $vehicle]
  subject: [crew]
  examples:
    match: [离场飞错高度]

# 6 and 5: events that usually begin the chain.
- id: engine-event
  category: EB
  priority: 7
  attribute: [$power_loss, $fuel_starvation]
  examples:
    match: [巡航中发动机失去动力]
- id: engine-trouble-event
  category: EB
  priority: 6
  attribute: [发动机, 双发]
  evaluation: [$engine_trouble, 失效, 故障, 起火, 着火, 超温, 超限]
  order: attribute-first
  not_between: [$soundness, $aircraft_system, 客舱]
  examples:
    match: [起飞后右发火警]
- id: ground-collision-event
  category: GOM
  priority: 6
  attribute: [$vehicle, $ground_movement]
  evaluation: $ground_contact
  scope: sentence
  within: 30
  not_between: [$excursion, 迫降, 起飞, 接地]
  unless: [迫降, 公路]
  examples:
    match: [行李车撞上机身, 滑入机位时，左翼尖刮到灯杆]
- id: ramp-event
  category: GOM
  priority: 6
  attribute: $ramp_mishap
  examples:
    match: [小型飞机被喷流吹翻]
- id: object-strike-event
  category: EI
  priority: 7
  given: [E6]
  examples:
    match: [飞机遭雷击]
- id: turbulence-injury-event
  category: EI
  priority: 6
  attribute: $turbulence
  context: [乘务, 空服员, 安全带, 客舱, 受伤, 骨折]
  examples:
    match: [颠簸中一名乘务员摔倒]
- id: misconduct-event
  category: CSP
  priority: 5
  attribute: [旅客, 乘客]
  evaluation: $misconduct
  scope: sentence
  within: 25
  examples:
    match: [一名旅客在洗手间吸烟]
- id: dangerous-goods-event
  category: CSP
  priority: 5
  attribute: $dangerous_goods
  examples:
    match: [托运行李中发现锂电池]
- id: contact-lost-event
  category: CI
  priority: 5
  attribute: $contact_lost
  examples:
    match: [巡航中陆空通信中断约十分钟]
- id: landing-event
  category: LP
  priority: 5
  attribute: [$excursion, $bad_landing]
  unless: [滑行, 直升机]
  examples:
    match: [飞机着陆后冲出跑道]
    no_match: [飞机超重着陆]
- id: crash-after-failure-event
  category: MF
  priority: 5
  attribute: $crash
  given: [EI2, EI4]
  unless: [$cabin_equipment]
  examples:
    match: [升降舵钢索断裂，飞机失控坠毁]

# 4 and 3: events that count where nothing above has happened.
- id: failure-event
  category: MF
  priority: 4
  given: [EI3, EI4]
  examples:
    match: [襟翼卡阻]
- id: maintenance-event
  category: GOM
  priority: 4
  attribute: [$mechanics]
  evaluation: [$omitted, 漏装, 错装, 装错, 装反]
  order: attribute-first
  within: 8
  unless: $acquittal
  context: [锁扣, 跳开关, 工具, 盖板, 堵盖, 销, 勤务, 工卡, 签署]
  examples:
    match: [机务未扣好整流罩锁扣]
- id: crash-or-conflict-event
  category: OTHER
  priority: 4
  attribute: [$crash, $terrain_collision, $conflict, 失能, 激光]
  examples:
    match: [直升机在山区坠毁, 两机危险接近]
- id: landing-mishap-event
  category: LP
  priority: 3
  attribute: [着陆, 落地, 接地, 滑跑, 拉平, 着水, 接水, 抬轮, 中断起飞]
  evaluation: $ground_upset
  order: attribute-first
  scope: sentence
  within: 30
  given: [H1, E2, E4, E7]
  examples:
    match: [接地后方向控制不当，飞机翻扣]
- id: deviation-event
  category: DP
  priority: 3
  attribute: $deviation
  unless: [超速检查, $vehicle]
  subject: [crew]
  examples:
    match: [机组飞错高度]
- id: weather-event
  category: EI
  priority: 3
  attribute: [$turbulence, 风切变, 下击暴流, 积冰]
  examples:
    match: [五边遭遇风切变]

# 2 and below: what the causes and the setting suggest.
- id: powerplant-fault-event
  category: EB
  priority: 2
  given: [EI1]
  examples:
    match: [滑油压力持续下降]
- id: cabin-illness-event
  category: CSP
  priority: 2
  subject: [cabin, passenger]
  attribute: [$illness, 烫伤, 砸伤, 夹伤]
  examples:
    match: [一名旅客突发心脏病]
- id: fumes-event
  category: MF
  priority: 2
  attribute: $fumes
  examples:
    match: [驾驶舱出现焦糊味]
- id: off-path-event
  category: DP
  priority: 2
  attribute: $assigned_path
  evaluation: [偏离, 脱离, 低于, 高于, 突破, 超过, 越过, 穿过, 错过, 未满足, 不满足]
  order: evaluation-first
  within: 6
  examples:
    match: [飞机低于程序高度]
- id: cabin-fault-event
  category: CSP
  priority: 1
  given: [EI8]
  examples:
    match: [前厨房烤箱不加热]
- id: equipment-fault-event
  category: MF
  priority: 1
  given: [EI2, EI5]
  examples:
    match: [气象雷达失效]
- id: radio-fault-event
  category: CI
  given: [EI6]
  examples:
    match: [两部甚高频电台均失效]
- id: ground-error-event
  category: GOM
  given: [H6]
  examples:
    match: [装卸工未固定货物]
- id: crew-error-event
  category: DP
  attribute: [进近, 进场, 离场, 指令, 许可, 高度窗, 航路点]
  given: [H1, H2, H4, H5, H7]
  examples:
    match: [进近中机组未执行检查单]
- id: ramp-setting
  category: GOM
  priority: -1
  attribute: [$vehicle, 推出, 机坪, 滑行道]
  examples:
    match: [推出时拖把剪切销脱落]
- id: cabin-setting
  category: CSP
  priority: -1
  attribute: [乘务员, 乘务长, 乘务组, 空服员]
  examples:
    match: [乘务员与旅客发生口角]
- id: bad-weather-event
  category: EI
  priority: -1
  given: [E3, E4]
  examples:
    match: [因雷雨备降]
- id: alert-event
  category: MF
  priority: -2
  attribute: [故障, 排故, 填本, qrh, ecam, eicas]
  examples:
    match: [机组完成QRH后返航]
