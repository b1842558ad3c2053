# The category is the event that a report is about. The highest priority wins:
#   9  events that decide it wherever they stand     6  the event of the headline
#   3-5  events of the body                          0-2  what the causes suggest

- id: bird-strike-event
  category: BS
  priority: 9
  given: [E1]
  examples:
    match: [爬升中右发吸入飞鸟]
- id: tail-strike
  category: TS
  priority: 9
  attribute: [擦机尾, 擦尾, 机尾擦, 尾击]
  examples:
    match: [着陆时擦机尾]
- id: tail-contact
  category: TS
  priority: 9
  attribute: $tail
  evaluation: [擦地, 触地, 拖地, 蹭地, 擦伤, 擦痕, "{触及,擦到,擦碰,接触,刮擦,撞击,触碰}{跑道,道面,地面}"]
  order: attribute-first
  within: 5
  examples:
    match: [抬轮时后机身触及跑道]
- id: contact-lost
  category: CI
  priority: 5
  attribute: ["通信{中断,失效,失联}", "{管制,塔台,无线电,陆空}{失联,失去联系,联系中断}", 失去通信, 失去无线电, 联系不上, "7600", 卡麦]
  examples:
    match: [巡航中陆空通信中断约十分钟]
- id: radio-failure-event
  category: CI
  priority: 1
  given: [EI6]
  examples:
    match: [两部甚高频电台均失效]

- id: passenger-misconduct
  category: CSP
  priority: 5
  attribute: [旅客, 乘客]
  evaluation: $misconduct
  scope: sentence
  within: 20
  examples:
    match: [一名旅客在洗手间吸烟]
- id: dangerous-goods
  category: CSP
  priority: 5
  attribute: $dangerous_goods
  examples:
    match: [托运行李中发现锂电池]
- id: cabin-illness
  category: CSP
  priority: 3
  subject: [cabin, passenger]
  attribute: [$illness, 烫伤, 砸伤, 夹伤]
  examples:
    match: [一名旅客突发心脏病]
- id: cabin-equipment-event
  category: CSP
  priority: 2
  given: [EI8]
  examples:
    match: [前厨房烤箱冒烟]

- id: engine-failure
  category: EB
  priority: 5
  attribute: [$power_loss, $fuel_starvation]
  examples:
    match: [巡航中发动机失去动力]
- id: engine-failure-signs
  category: EB
  priority: 5
  attribute: [发动机, 双发]
  evaluation: [$engine_trouble, 失效, 故障, 起火, 着火, 超温, 超限]
  order: attribute-first
  not_between: [$soundness, $aircraft_system]
  examples:
    match: [起飞后右发火警]
- id: powerplant-event
  category: EB
  priority: 1
  given: [EI1]
  examples:
    match: [滑油压力持续下降]

- id: ground-collision
  category: GOM
  priority: 5
  attribute: [$vehicle, $ground_movement]
  evaluation: $ground_contact
  scope: sentence
  within: 25
  not_between: [$excursion, 迫降, 起飞]
  examples:
    match: [行李车撞上机身, 滑入机位时，左翼尖刮到灯杆]
- id: ground-error-event
  category: GOM
  priority: 0
  given: [H6]
  examples:
    match: [装卸工未固定货物]

- id: weather-encounter
  category: EI
  priority: 3
  attribute: [$turbulence, 风切变, 下击暴流, 积冰]
  examples:
    match: [下降中遭遇严重颠簸]
- id: object-strike-event
  category: EI
  priority: 5
  given: [E6]
  examples:
    match: [飞机遭雷击]
- id: weather-event
  category: EI
  priority: -1
  given: [E3, E4]
  examples:
    match: [因雷雨备降]

- id: landing-problem
  category: LP
  priority: 4
  attribute: [$excursion, $bad_landing]
  examples:
    match: [飞机着陆后冲出跑道]
    no_match: [飞机超重着陆]

- id: system-failure-event
  category: MF
  priority: 2
  given: [EI3, EI4]
  examples:
    match: [襟翼卡阻]
- id: equipment-event
  category: MF
  priority: 0
  given: [EI2, EI5]
  examples:
    match: [气象雷达失效]
- id: fumes
  category: MF
  priority: 1
  attribute: $fumes
  examples:
    match: [驾驶舱出现焦糊味]

- id: deviation
  category: DP
  priority: 3
  attribute: $deviation
  examples:
    match: [机组飞错高度]
- id: off-assigned-path
  category: DP
  priority: 1
  attribute: $assigned_path
  evaluation: [偏离, 低于, 高于, 突破, 超过, 越过, 穿过, 错过]
  order: evaluation-first
  within: 6
  examples:
    match: [飞机低于程序高度]
- id: crew-error-event
  category: DP
  priority: -1
  given: [H2, H4, H5, H7]
  examples:
    match: [机组未执行检查单]

- id: crash-or-conflict
  category: OTHER
  priority: 4
  attribute: [$crash, $conflict, 失能, 激光]
  examples:
    match: [直升机在山区坠毁, 两机危险接近]
