# Equipment causes: a system or a part, and what went wrong with it.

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
  evaluation: $engine_trouble
  order: attribute-first
  not_between: [$soundness, $sensor, 客舱]
  examples:
    match: [随后3发停车, 引擎運轉不順]
    no_match: [发动机没有熄火]
- id: powerplant-fault
  cause: EI1
  attribute: $powerplant
  evaluation: [
    $malfunction, $decay, $leak, 失压, 污染, 进水, 不供油, 无法顺桨, 过量消耗, 飞脱, 破裂, 爆裂, 甩出, 含水, 积碳, 烧熔]
  not_between: [$soundness, $sensor, $instrument, $aircraft_system, $gear, $radio]
  examples:
    match: [APU起动失败, 右发滑油渗漏, 三号气缸排气门卡滞]
    no_match: [可以排除发动机故障, 发动机参数无异常]
- id: engine-reading
  cause: EI1
  attribute: [$engine_reading, "{滑油,燃油}{压力,温度,流量,消耗}", 滑油量, 滑耗, oil, 滑油]
  evaluation: [$bad_reading, 超过, 升高, 上升, 骤降, 掉至, 掉到, 跌至, 跌到, 降至, 下跌, 过快, 消耗大]
  within: 6
  not_between: $soundness
  examples:
    match: [右发EGT超限, 滑油压力持续下降]
    no_match: [滑油压力未见波动]
- id: powerplant-alert
  cause: EI1
  attribute: $powerplant
  evaluation: $alert
  not_between: [$soundness, $aircraft_system]
  examples:
    match: [左发滑油滤旁通灯亮]
    no_match: [发动机无任何告警]
- id: powerplant-logged
  cause: EI1
  attribute: $powerplant
  evaluation: [$poor_function, $damage, $bad_reading]
  not_between: $soundness
  unless: $impact
  context: $log_entry
  examples:
    match: [航后发现左发磁堵指示销弹出]

# EI2 Components
- id: part-decayed
  cause: EI2
  attribute: $component
  evaluation: [$decay, $leak]
  within: 14
  unless: $impact
  examples:
    match: [检查发现链条断裂, 检查发现一根断裂的链条, 作动筒内漏]
    no_match: [螺栓未见腐蚀, 机翼撞树后断裂]
- id: material-failure
  cause: EI2
  attribute: ["疲劳{断裂,裂纹,开裂,失效,破坏,扩展,折断}", 金属疲劳, 应力腐蚀, 氢脆, 蠕变]
  examples:
    match: [断口分析确认为疲劳断裂]
    no_match: [断口未见疲劳裂纹]
- id: part-separated
  cause: EI2
  attribute: $component
  evaluation: $separation
  within: 6
  not_between: [$autoflight, 时, 就]
  unless: [$impact, 电门]
  order: attribute-first
  examples:
    match: [发动机整流罩在空中脱落, 巡航中右风挡外层破裂]
    no_match: [桨叶打地折断]
- id: separated-part
  cause: EI2
  attribute: $component
  evaluation: ["{脱落,开裂,破裂,折断,破损,损坏,失效}的"]
  order: evaluation-first
  within: 3
  unless: $impact
  examples:
    match: [跑道上找到一块脱落的盖板]
- id: part-failed
  cause: EI2
  attribute: $hardware
  evaluation: [失效, 损坏, 破损, 烧坏, 烧损, 烧毁, 烧蚀, 卡死, 咬死, 抱死, 变形, 翘曲, 堵塞, 击穿, 移位, 错位]
  order: attribute-first
  within: 3
  unless: $impact
  examples:
    match: [主轴承失效, 封圈破损]
- id: part-logged
  cause: EI2
  evaluation: [$decay, $leak, 破损, 损坏, 脱落, 开裂, 掉块, 缺损, 鼓包]
  unless: [$impact]
  context: $log_entry
  examples:
    match: [航后检查发现左侧雨刮破损]

# EI3 Landing gear
- id: gear-fault
  cause: EI3
  attribute: $gear
  evaluation: [
    $malfunction, $decay, $leak, 无效, 不安全, 未锁, 无绿灯, 塌, 折叠, 折断, 断为, 脱落, 爆破, 泄压, 摆振, 抖动, 意外收,
    自行收, 断开, 断成, 爆裂, 爆炸, 破裂, 瘪, 亏气, 失压, 偏软, 发软, 踩空, 锁不, 不能定中, 未定中, 卡, 自动收, 不一致,
    未放到位, 没放到位, 无法放, 未能放, "{滑跑,滑行}{中,时}收", 两个绿灯, 绿灯不亮, 反复, 脱开, 折损]
  not_between: [$soundness, $sensor]
  unless: [撞, 扯掉]
  examples:
    match: [前起落架放不下, 滑跑中左主起垮塌, 煞車失靈]
    no_match: [刹车系统测试无故障, 刹车温度传感器故障]
- id: gear-event
  cause: EI3
  attribute: [爆胎, 脱胎, 掉胎皮, 拖刹, "轮{收不上,放不下,放不出}", "{重力,应急,人工,备用}放{轮,起落架}", 刹不住车]
  examples:
    match: [起飞滑跑时爆胎, 机组重力放轮后落地]
- id: gear-logged
  cause: EI3
  attribute: $gear
  evaluation: [$poor_function, $damage, $bad_reading, $alert, 往左偏, 往右偏]
  not_between: $soundness
  unless: $impact
  context: $log_entry
  examples:
    match: [过站检查发现右外主轮见线, 机组反映前轮跑偏]

# EI4 Electrics, hydraulics, controls and air
- id: system-fault
  cause: EI4
  attribute: $aircraft_system
  evaluation: [
    $malfunction, $leak, 断裂, 磨破, 磨断, 脱落, 脱网, 跳出, 弹出, 跳闸, 掉电, 中断, 不发电, 不亮, 不制冷, 失压, 非指令,
    失去操纵, 脱离机体, 断离, 飞脱, 熔断, 烧断, 污染, 振荡, 颤振, 不动, 无效, 失控, 接反, 装反, 不供电, 失电, 供电中断,
    跳开, 操纵困难, 沉重, 丧失]
  not_between: [$soundness, $sensor, $powerplant, $autoflight, 意识]
  unless: [$impact, 电门]
  examples:
    match: [二号发电机失效, 襟翼卡阻, 绿系统液压油渗漏]
    no_match: [飞行操纵系统无故障]
- id: system-reading
  cause: EI4
  attribute: [$hydraulics, 引气, 电压, 电瓶, 座舱压力, 客舱压力, 舱压]
  evaluation: [$bad_reading, 耗尽]
  order: attribute-first
  not_between: $soundness
  examples:
    match: [A系统压力丧失, 引气压力低]
- id: system-alert
  cause: EI4
  attribute: $aircraft_system
  evaluation: $alert
  within: 6
  not_between: $soundness
  examples:
    match: [左组件灯亮, 出现液压低压警告]
- id: light-out
  cause: EI4
  attribute: [灯]
  evaluation: [不亮, 不工作, 烧坏, 故障]
  order: attribute-first
  within: 2
  unless: [绿灯, 跑道, 进近灯, papi]
  examples:
    match: [左侧机翼照明灯不亮]
- id: system-event
  cause: EI4
  attribute: [
    $depressurisation, 短路, 全机断电, 电气火灾, 配平失控, "{失去,丧失}{,全部}{电源,供电,电力,液压,增压}",
    "{突然,意外,瞬间,全部}{断电,掉电}"]
  examples:
    match: [巡航中客舱快速释压]
    no_match: [线路未发现短路]
- id: system-logged
  cause: EI4
  attribute: $aircraft_system
  evaluation: [$poor_function, $damage, $bad_reading]
  not_between: $soundness
  unless: $impact
  context: $log_entry
  examples:
    match: [机组反映左座驾驶盘力大]

# EI5 Autoflight, navigation, sensors and displays
- id: autopilot-dropout
  cause: EI5
  attribute: [自动驾驶, 自动油门, vnav, lnav, 飞行指引, 自动着陆]
  evaluation: [断开, 脱开, 跳开, 跳脱, 解除, 退出, 脱离, 掉线, 非指令, 突然]
  order: attribute-first
  within: 6
  unless: [人工, 手动, 主动, 按压]
  examples:
    match: [巡航中A/P非指令断开, 自动驾驶自行脱开]
    no_match: [机长断开自动驾驶, 自动驾驶未脱开]
- id: avionics-fault
  cause: EI5
  attribute: $avionics
  evaluation: [
    $malfunction, 黑屏, 花屏, 白屏, 闪烁, 跳变, 漂移, 丢失, 消失, 不可靠, 不准, 失真, 误差大, 无显示, 无指示, 干扰,
    结冰, 损坏, 磨损, 故障旗, "错误{数据,信号,指示,信息}", "{数据,信号,指示,读数,显示}{错误,有误}", 乱码, 冻结, 不更新,
    无数据, 摆动, 抖动, 不稳, 偏差大, 差异, 相差, 失锁, 中断, 不亮, 降级, 欺骗, 卡死, 变黑, 熄灭, 倒转, 虚假, 给出错误,
    显示错误, 振荡, "{没,未}{及时,}截获"]
  not_between: $soundness
  examples:
    match: [备用地平仪黑屏, 左右空速指示不一致, 航路上GPS受到干扰]
    no_match: [各仪表指示无异常]
- id: false-warning
  cause: EI5
  attribute: [
    虚警, 误警, "{假,虚假,误}{警告,告警,警报,报警,火警,信号}", 误报, 误触发, 空速不可靠,
    "{两侧,左右}{空速,高度}{相差,不一致}"]
  examples:
    match: [判定为近地警告虚警]
    no_match: [不排除电门误报]
- id: avionics-logged
  cause: EI5
  attribute: $avionics
  evaluation: [$poor_function, $damage, $alert]
  not_between: $soundness
  unless: $impact
  context: $log_entry
  examples:
    match: [过站PSEU灯亮, 航后发现机长侧显示器模糊]

# EI6 Radios
- id: radio-fault
  cause: EI6
  attribute: $radio
  evaluation: [
    $malfunction, 损坏, 松动, 松脱, 断线, 无声, 没有声音, 杂音, 噪音, 啸叫, 常发射,
    "{无法,不能}{发射,接收,收发,发话,通话}", 中断, 无侧音, 失真, 串音, 收不到, 发不出, 听不到, 不发射, 不接收, 按键卡,
    卡在发射]
  not_between: [$soundness, $avionics]
  examples:
    match: [无线电失效，机组改用应急频率, 航后发现HF1故障, 话筒按键卡住]
    no_match: [无线电高度表故障]
- id: stuck-microphone
  cause: EI6
  attribute: [卡麦, 卡话筒, 卡波道]
  examples:
    match: [副驾驶一侧卡麦约两分钟]
- id: radio-logged
  cause: EI6
  attribute: $radio
  evaluation: [$poor_function, $damage, $alert, 声音小, 音量小]
  not_between: $soundness
  unless: $impact
  context: $log_entry
  examples:
    match: [机组反映右座耳机声音小]

# EI7 Design and manufacture
- id: design-flaw
  cause: EI7
  attribute: [
    设计, 选材, 制造, 加工, 铸造, 锻造, 热处理, 冶金, 材质, 材料, 工艺, 出厂, 生产, 焊接, 产品质量, 原厂装配, 厂家装配,
    制造商, 生产厂, 批次, 铸件, 锻件, 毛坯]
  evaluation: [
    缺陷, 瑕疵, 不当, 不合理, 不足, 不良, 不完善, 不合格, 不符合, 不达标, 达不到, 错误, 失误, 问题, 超差, 偏差, 隐患,
    遗留, 残留, 未考虑, 欠妥, 不周, 缺少, 缺乏, 薄弱, 裕度, 余量, 差错, 漏装, 气孔, 裂纹, 损伤, 划痕, 刀痕, 过薄, 偏薄,
    偏低, 诱发, 易于, 容易, 未设, 未按, 未能, 没有考虑, 原因, 漏打, 混入, 杂质, 使其, 允许, 未遮, 未做, 未作,
    "{未,没有}{达到,满足}", 不够, 欠缺]
  order: attribute-first
  unless: $document
  within: 12
  examples:
    match: [该支架存在设计缺陷, 叶片热处理不当]
    no_match: [不存在设计问题, 离场程序设计不合理]
- id: inborn-defect
  cause: EI7
  attribute: [
    先天不足, 先天缺陷, 固有缺陷, 批次性, 未焊透, 未熔合, 夹杂物, 夹渣, 缩孔, 锻造折叠, 折叠缺陷, 加工刀痕,
    "{没有,缺少,缺乏,无}{冗余,防差错,防错}", "{不符合,小于,低于,偏离}{图纸,图样,设计要求,设计规范}"]
  examples:
    match: [裂纹起源于一处夹杂物]

# EI8 Cabin equipment
- id: cabin-equipment-fault
  cause: EI8
  attribute: $cabin_equipment
  evaluation: [
    $malfunction, $decay, $leak, $separation, 损坏, 破损, 不加热, 不热, 不亮, 不出水, 不冲水, 不制冷, 溢水, 漏电, 黑屏,
    弹开, 失控, 倾倒, 滑动, 翻倒]
  not_between: $soundness
  unless: $impact
  examples:
    match: [后厨房烤箱不加热, 12排行李架锁扣断裂]
    no_match: [烤箱检查无异常]
- id: cabin-equipment-logged
  cause: EI8
  attribute: $cabin_equipment
  evaluation: [$poor_function, $damage, $alert]
  not_between: $soundness
  unless: $impact
  context: $log_entry
  examples:
    match: [航后发现后厨房烧水器跳开关跳出]
