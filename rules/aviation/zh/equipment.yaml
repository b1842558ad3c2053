# Equipment causes: a system or a part, and what went wrong with it. Damage that follows an impact is an outcome.
# The rules named "-logged" and "-written-up" read maintenance logs, where lesser words are enough.

# EI1 Power system
- id: power-loss
  cause: EI1
  attribute: [$power_loss, $fuel_starvation]
  examples:
    match: [爬升中左发喘振, 飞机在巡航中突然失去动力, 因燃油耗尽迫降]
    no_match: [可排除动力丧失]
- id: engine-trouble
  cause: EI1
  attribute: [$engine, 汽化器]
  evaluation: [$engine_trouble]
  order: attribute-first
  not_between: [$soundness, $sensor, 客舱, $aircraft_system, 高度, 速度, 飞机]
  scope: sentence
  examples:
    match: [随后3发停车, 引擎運轉不順]
    no_match: [发动机没有熄火]
- id: engine-fault
  cause: EI1
  attribute: $powerplant
  evaluation: [
    $malfunction, $decay, $leak, 飞脱, 甩出, 破裂, 碎裂, 失压, 污染, 进水, 含水, 积碳, 不供油, 无法顺桨, 甩脱, 断轴,
    $alert, 折断, 碎成, $bad_reading, 飞出]
  not_between: [$soundness, $sensor, $instrument, $aircraft_system, $gear, $radio]
  examples:
    match: [APU起动失败, 右发滑油渗漏, 三号气缸排气门卡滞, 左发滑油滤旁通灯亮]
    no_match: [可以排除发动机故障, 发动机参数无异常]
- id: engine-reading
  cause: EI1
  attribute: [$engine_reading, 滑油, oil]
  evaluation: [$bad_reading, 超过, 升高, 上升, 骤降, 下跌, "{掉,跌}{至,到}", 降至, "消耗{大,过}"]
  within: 6
  not_between: $soundness
  examples:
    match: [右发EGT超限, 滑油压力持续下降]
    no_match: [滑油压力未见波动]
- id: engine-logged
  cause: EI1
  attribute: $powerplant
  evaluation: [$poor_function, $damage, $separation, $bad_reading, $malfunction, $alert, $leak]
  not_between: $soundness
  unless: $incident_report
  unless_in: report
  scope: sentence
  within: 16
  order: attribute-first
  examples:
    match: [航后发现左发磁堵指示销弹出]
    no_match: [飞机遭鸟击，航后发现左发叶片损伤]
- id: engine-written-up
  cause: EI1
  attribute: $powerplant
  evaluation: $write_up
  order: evaluation-first
  within: 12
  unless: [$incident_report, $all_well]
  unless_in: report
  examples:
    match: [机组反映中央油箱不耗油]
    no_match: [机组反映发动机工作正常]

# EI2 Components
- id: material-failure
  cause: EI2
  attribute: $material_failure
  examples:
    match: [断口分析确认为疲劳断裂]
    no_match: [断口未见疲劳裂纹]
- id: part-decayed
  cause: EI2
  attribute: [$hardware, $engine_part, $gear, $flight_controls, 导线, 线束]
  evaluation: [$decay, $leak]
  within: 14
  unless: $impact
  examples:
    match: [检查发现链条断裂, 检查发现一根断裂的链条, 作动筒内漏]
    no_match: [螺栓未见腐蚀, 支柱撞树后断裂]
- id: part-broken
  cause: EI2
  attribute: [$hardware, $engine_part]
  evaluation: [
    失效, 损坏, 破损, "烧{坏,损,毁,蚀}", "{卡,咬,抱}死", 堵塞, 翘曲, 移位, 错位, 切伤, 割破, 熔化, 脱落, 开裂, 破裂,
    碎裂, 断开, 脱开, 裂开, 撕裂, 掉落, 破碎, 切断, 飞脱, 断了, 掉块, 打掉, 挤出, 拔脱, 穿孔, 磨平, 缺失, 咬死]
  order: attribute-first
  within: 5
  not_between: [$autoflight, 时, 就, $impact]
  unless: [电门, $aftermath]
  unless_in: sentence
  examples:
    match: [主轴承失效, 液压管破裂]
    no_match: [桨叶打地折断, 撞击造成油箱破裂]
- id: structure-broken
  cause: EI2
  attribute: $component
  evaluation: [$decay, $leak, $separation]
  order: attribute-first
  within: 8
  not_between: [$autoflight, 时, 就, 电门, 载荷]
  unless: $impact
  unless_in: earlier
  examples:
    match: [发动机整流罩在空中脱落, 巡航中右风挡外层破裂]
    no_match: [飞机撞上雁群。检查发现雷达罩破裂]
- id: broken-part
  cause: EI2
  attribute: $component
  evaluation: ["{$decay}的", "{脱落,开裂,破裂,折断,破损,损坏,失效}的"]
  order: evaluation-first
  within: 3
  unless: $impact
  unless_in: earlier
  examples:
    match: [跑道上找到一块脱落的盖板]
# Whatever the part, if no impact explains it.
- id: decay-found
  cause: EI2
  evaluation: $decay
  unless: [$impact, 过载, 危险品]
  unless_in: sentence
  examples:
    match: [拆检发现保持架严重磨损]
    no_match: [分解检查未见磨损, 飞机触地后尾段断裂]
- id: fitting-logged
  cause: EI2
  attribute: [$structure, $electrical_part, $fastener, $plumbing, $linkage, $machinery]
  evaluation: [$failure, $jamming, $poor_function, $damage, $separation]
  order: attribute-first
  within: 6
  not_between: [$soundness, 灯]
  unless: $incident_report
  unless_in: report
  examples:
    match: [驾驶舱门锁卡滞, 右侧二号风挡有气泡]
# A write-up of a thing that no set names.
- id: unknown-item-logged
  cause: EI2
  evaluation: [
    $malfunction, $refusal, 不亮, 异响, 超标, "故障{信息,代码}", 不可见, $leak, $separation, 破损, 损坏, 掉块, 缺损,
    鼓包, 变形]
  unless: [$incident_report, $powerplant, $gear, $aircraft_system, $avionics, $radio, $cabin_equipment]
  unless_in: report
  context: $log_entry
  context_in: report
  examples:
    match: [航后检查发现鱼鳞片卡阻]
    no_match: [航后检查未发现异常]

# EI3 Landing gear
- id: gear-fault
  cause: EI3
  attribute: $gear
  evaluation: [$malfunction, $decay, $leak, $gear_trouble]
  not_between: [$soundness, $sensor, 拖车, 拖把, 就, 致]
  unless: [撞, 扯掉, 假警告, "{冲,偏}出跑道后"]
  examples:
    match: [前起落架放不下, 煞車失靈]
    no_match: [刹车系统测试无故障, 刹车温度传感器故障, 前起落架被撞后折断]
# Gear that gives way after an impact is an outcome.
- id: gear-gave-way
  cause: EI3
  attribute: $gear
  evaluation: [塌, 倒下, 折叠, 折损, 折断, "断{开,为,成}", 脱落]
  order: attribute-first
  not_between: [$soundness, $sensor, 拖车, 拖把, 就, 撞]
  unless: $impact
  unless_in: earlier
  examples:
    match: [滑跑中左主起垮塌]
    no_match: [飞机失速摔在跑道上，前起落架折断]
- id: gear-event
  cause: EI3
  attribute: [
    爆胎, 脱胎, 掉胎皮, 拖刹, "轮{收不上,放不下,放不出}", "{重力,应急,人工,备用}放{轮,起落架}", 刹车全无,
    "{主,前}胎{爆,磨爆}", "{失去,丧失}刹车"]
  unless: [液压, "{绿,黄,a,b}系统"]
  unless_in: earlier
  examples:
    match: [起飞滑跑时爆胎, 机组重力放轮后落地]
- id: gear-logged
  cause: EI3
  attribute: $gear
  evaluation: [$poor_function, $damage, $separation, $bad_reading, $alert, $malfunction, $leak]
  not_between: $soundness
  unless: $incident_report
  unless_in: report
  scope: sentence
  within: 16
  order: attribute-first
  examples:
    match: [过站检查发现右外主轮见线, 机组反映前轮跑偏]
- id: gear-written-up
  cause: EI3
  attribute: $gear
  evaluation: $write_up
  order: evaluation-first
  within: 12
  unless: [$incident_report, $all_well]
  unless_in: report
  examples:
    match: [航后发现刹车作动筒处湿润]
    no_match: [航后检查发现刹车无异常]

# EI4 Electrics, hydraulics, controls and air
- id: system-fault
  cause: EI4
  attribute: $aircraft_system
  evaluation: [$malfunction, $leak, $system_trouble, $decay]
  not_between: [$soundness, $sensor, $powerplant, $autoflight, 指示, 油门]
  unless: [$impact, 电门, $aftermath, 自动油门, 烤箱, 烧水器]
  examples:
    match: [二号发电机失效, 襟翼卡阻, 绿系统液压油渗漏]
    no_match: [飞行操纵系统无故障]
- id: system-reading
  cause: EI4
  attribute: [$hydraulics, 引气, 电压, 电瓶, "{座舱,客舱}压力", 舱压]
  evaluation: [$bad_reading, 耗尽, 耗光]
  order: attribute-first
  not_between: $soundness
  examples:
    match: [A系统压力丧失, 引气压力低]
- id: system-alert
  cause: EI4
  attribute: $aircraft_system
  evaluation: $alert
  within: 6
  not_between: [$soundness, 触发, 超速]
  examples:
    match: [左组件灯亮, 出现液压低压警告]
- id: system-event
  cause: EI4
  attribute: [
    $depressurisation, 短路, 电气火灾, "{失去,丧失}{,全部}{电源,供电,电力,液压,增压}",
    "{全机,全部,突然,意外,瞬间}{断电,掉电}", "{电气,电线,线路}{起火,冒烟}", 配平失控, "{操纵,俯仰,横滚}失灵",
    "{全部,双}发电机脱网"]
  examples:
    match: [巡航中客舱快速释压]
    no_match: [线路未发现短路]
- id: system-logged
  cause: EI4
  attribute: [$aircraft_system, "灭火{瓶,手柄}", 电线]
  evaluation: [$poor_function, $damage, $bad_reading, $alert, $separation, $decay, $malfunction, $leak]
  not_between: [$soundness]
  unless: $incident_report
  unless_in: report
  scope: sentence
  within: 16
  order: attribute-first
  examples:
    match: [机组反映左座驾驶盘力大, 左侧机翼检查灯不亮]
- id: system-written-up
  cause: EI4
  attribute: $aircraft_system
  evaluation: $write_up
  order: evaluation-first
  within: 12
  unless: [$incident_report, $all_well]
  unless_in: report
  examples:
    match: [机组反映方向舵有点顶脚]

# EI5 Autoflight, navigation, sensors and displays
- id: autopilot-disconnect
  cause: EI5
  attribute: ["自动{驾驶,油门,着陆}", 飞行指引, vnav, lnav]
  evaluation: [断开, 脱开, 跳开, 跳脱, 解除, 退出, 脱离, 突然]
  order: attribute-first
  within: 6
  unless: [人工, 手动, 主动, 按压, 按设计, 按程序]
  examples:
    match: [巡航中A/P非指令断开, 自动驾驶自行脱开]
    no_match: [机长断开自动驾驶, 自动驾驶未脱开]
- id: avionics-fault
  cause: EI5
  attribute: $avionics
  evaluation: [$malfunction, $avionics_trouble, "{没有,未能}{截获,改平,保持}"]
  not_between: [$soundness, 拨正, 调定, 设置]
  examples:
    match: [备用地平仪黑屏, 左右空速指示不一致, 航路上GPS受到干扰]
    no_match: [各仪表指示无异常]
- id: false-indication
  cause: EI5
  attribute: [
    虚警, 误警, 误报, 误触发, "{假,误}{警告,告警,警报,报警,火警,信号}", 空速不可靠,
    "{两侧,左右}{空速,高度}{相差,不一致}", 误响, "虚假{,的}{警告,告警,指示,信号}", "{空速,高度}比{左,右,机长,副驾驶}侧"]
  examples:
    match: [判定为近地警告虚警]
    no_match: [不排除电门误报, 警告真实，非设备误报]
- id: avionics-logged
  cause: EI5
  attribute: [$avionics, ecam, eicas, 雷达]
  evaluation: [$poor_function, $damage, $alert, $bad_reading, $malfunction, $decay, 脱落, 丢失, 缺失]
  not_between: [$soundness, $powerplant, $gear, $aircraft_system]
  unless: $incident_report
  unless_in: report
  scope: sentence
  within: 16
  order: attribute-first
  examples:
    match: [过站PSEU灯亮, 航后发现机长侧显示器模糊]
- id: avionics-written-up
  cause: EI5
  attribute: $avionics
  evaluation: $write_up
  order: evaluation-first
  within: 12
  unless: [$incident_report, $all_well]
  unless_in: report
  examples:
    match: [机组反映TCAS空中短时看不见目标]

# EI6 Radios
- id: radio-fault
  cause: EI6
  attribute: $radio
  evaluation: [$malfunction, $radio_trouble]
  not_between: [$soundness, $avionics]
  examples:
    match: [无线电失效，机组改用应急频率, 航后发现HF1故障, 话筒按键卡住]
    no_match: [无线电高度表故障]
- id: stuck-microphone
  cause: EI6
  attribute: ["卡{麦,话筒,波道}"]
  examples:
    match: [副驾驶一侧卡麦约两分钟]
- id: radio-logged
  cause: EI6
  attribute: $radio
  evaluation: [$poor_function, $damage, $alert, 干扰, $malfunction, $bad_reading, 脱落, 丢失]
  not_between: $soundness
  unless: $incident_report
  unless_in: report
  scope: sentence
  within: 16
  order: attribute-first
  examples:
    match: [机组反映右座耳机声音小]
- id: radio-written-up
  cause: EI6
  attribute: $radio
  evaluation: $write_up
  order: evaluation-first
  within: 12
  unless: [$incident_report, $all_well]
  unless_in: report
  examples:
    match: [机组反映话筒有很大电流声]

# EI7 Design and manufacture
- id: design-flaw
  cause: EI7
  attribute: $making
  evaluation: $flaw
  order: attribute-first
  within: 12
  unless: $document
  examples:
    match: [该支架存在设计缺陷, 叶片热处理不当]
    no_match: [不存在设计问题, 离场程序设计不合理]
- id: inborn-defect
  cause: EI7
  attribute: $inborn_defect
  examples:
    match: [裂纹起源于一处夹杂物]

# EI8 Cabin equipment
- id: cabin-equipment-fault
  cause: EI8
  attribute: $cabin_equipment
  evaluation: [$malfunction, $decay, $leak, $separation, $cabin_trouble]
  not_between: [$soundness, 内, 下, 上, 里, 中]
  unless: [撞, 颠簸, 抛起, 手机, 充电宝, 锂电池]
  examples:
    match: [后厨房烤箱不加热, 12排行李架锁扣断裂]
    no_match: [烤箱检查无异常, 行李架内一件行李掉落]
- id: cabin-equipment-logged
  cause: EI8
  attribute: $cabin_equipment
  evaluation: [$poor_function, $damage, $alert, $bad_reading, $separation, $malfunction, $leak]
  not_between: [$soundness, 吸烟]
  unless: $incident_report
  unless_in: report
  scope: sentence
  within: 16
  order: attribute-first
  examples:
    match: [航后发现后厨房烧水器跳开关跳出]
- id: cabin-equipment-written-up
  cause: EI8
  attribute: $cabin_equipment
  evaluation: $write_up
  order: evaluation-first
  within: 12
  unless: [$incident_report, $all_well]
  unless_in: report
  examples:
    match: [航后发现滑梯气瓶指针在绿区下沿]
