# Keywords for the occurrence-position vectoriser, chosen for the incident categories. The rule engine does not read them.
# Each line is one column of the vector, and its words count alike. Chinese matches inside words; English matches whole
# words, or their beginnings with a final *.

# Birds
bird: [鸟, 雁, 鸥, 鹰, bird*, goose, geese, gull*, hawk*, vulture*, duck*, flock*]
bird strike: [鸟击, 鸟撞, 撞鸟, 吸鸟, bird strike*, birdstrike*]
bird remains: [血迹, 羽毛, 鸟尸, 驱鸟, feather*, blood, remains, carcass*]

# Tail strikes
tail strike: [擦机尾, 擦尾, 机尾擦, 机尾触, 尾部擦, 尾部触, tail strike*, tailstrike*]
tail: [机尾, 尾橇, 尾撬, 后机身, 机身后, 尾部, tail, tailskid, aft fuselage]
pitch: [俯仰, 仰角, 抬轮, 姿态, 带杆, pitch*, rotat*, attitude]
scrape: [擦伤, 擦痕, 擦地, 磨痕, scrap*, abrasion*]

# Communication
contact lost: [通信中断, 通讯中断, 失去联系, 失联, 通信失效, 联系不上, 无应答, 未应答, lost comm*, nordo, lost contact, no response]
radio: [无线电, 甚高频, 电台, 音频, 话筒, 麦克风, 耳机, 卡麦, radio*, vhf, audio, microphone*, mic, headset*]
frequency: [频率, 波道, 守听, 换频, 转频, frequenc*, guard]
call: [呼叫, 联系, 通信, 通讯, contact*, communicat*, relay*]

# The cabin
cabin: [客舱, 厨房, 洗手间, 盥洗室, 行李架, cabin, galley, lavatory, overhead bin*]
passenger: [旅客, 乘客, passenger*]
cabin crew: [乘务, 安全员, flight attendant*, purser]
unruly: [扰乱, 醉酒, 饮酒, 吸烟, 抽烟, 辱骂, 殴打, 拒绝, 公安, 警察, unruly, intoxicat*, drunk, smoking, vap*, police]
dangerous goods: [危险品, 锂电池, 充电宝, 电子烟, 干冰, hazmat, dangerous goods, lithium, dry ice]
cargo: [货舱, 货物, 行李, 托运, cargo, baggage, luggage, bag, bags]
cabin equipment: [烤箱, 餐车, 座椅, 热水, 烫伤, oven*, cart, carts, seat, seats, burn, burns]

# Engines
engine: [发动机, 引擎, 单发, 双发, engine*, powerplant*]
power loss: [失去动力, 动力丧失, 丧失动力, 推力下降, 功率下降, 掉转, 熄火, power loss, loss of engine power, lost power, flameout, flamed out]
shutdown: [空停, 空中停车, 关车, 关停, 停车, 顺桨, shutdown, shut down, feathered]
surge: [喘振, 放炮, 巨响, 超温, 排气温度, surg*, compressor stall*, bang, egt]
engine part: [叶片, 涡轮, 压气机, 风扇, 燃烧室, 气缸, 汽缸, 曲轴, 活塞, 螺旋桨, blade*, turbine*, compressor*, cylinder*, crankshaft*, propeller*]
oil: [滑油, 金属屑, oil]
fuel: [燃油, 供油, 油箱, 油量, 化油器, 汽化器, fuel*, carburetor*]
fire: [火警, 起火, 着火, 灭火, fire*, flame*]
vibration: [振动, 抖动, vibrat*, shudder*]

# The ground
towing: [牵引, 拖车, 拖把, 拖行, 推出, 推车, tow, towed, towing, towbar, tug, pushback, push back]
vehicle: [车辆, 传送带, 平台车, 客梯车, 加油车, 食品车, 行李车, 除冰车, 司机, 驾驶车, vehicle*, truck*, loader*, driver*]
stand: [机位, 机坪, 廊桥, 轮挡, 停放, ramp, gate, apron, jetway, jet bridge, chock*, parked, parking]
taxi: [滑行, 滑入, 滑出, taxi*]
ground staff: [指挥员, 监护员, 地服, 勤务, 地面人员, 装卸, marshal*, wing walker*, ground crew, agent*]
maintenance: [维修, 机务, 定检, 大修, 工卡, maintenance, mechanic, mechanics, technician*, overhaul*]
installation: [安装, 漏装, 错装, 装反, 紧固, 力矩, 遗留, install*, torque*, reinstall*]
loading: [装载, 配载, 舱单, 重心, loading, load sheet, weight and balance]
ground collision: [刮碰, 剐蹭, 刮蹭, 碰撞, 相撞, 翼尖, collid*, collision*, wingtip*, wing tip*, winglet*]

# The environment
turbulence: [颠簸, 湍流, 乱流, 尾流, turbulen*, wake, chop, jolt*]
wind shear: [风切, 下击暴流, 下沉气流, windshear, wind shear, microburst*, downdraft*]
wind: [阵风, 侧风, 顺风, gust*, crosswind*, tailwind*]
storm: [雷雨, 雷暴, 对流, 绕飞, 回波, thunderstorm*, convecti*, storm*]
lightning: [雷击, 电击, 闪电, 冰雹, 雹击, lightning, hail]
icing: [结冰, 积冰, icing, ice]
foreign object: [外来物, 异物, 扎伤, 鹿, 动物, fod, debris, deer, coyote*, animal*]
seat belt: [安全带, 抛起, 摔倒, 骨折, seat belt*, seatbelt*, thrown, ankle]
visibility: [能见度, 低云, 大雾, 入云, visibility, fog, ceiling*, imc]

# Landing
landing: [着陆, 落地, 接地, landing, landed, touchdown, touched down]
hard landing: [重着陆, 硬着陆, 过载, 载荷, 跳跃, 弹跳, 弹起, hard landing*, landed hard, bounc*, porpois*]
flare: [拉平, 平飘, 下降率, 下沉, flare*, sink rate, float*]
excursion: [冲出, 偏出, 滑出跑道, 草地, 土面, 打地转, overr*, excursion*, veer*, ground loop*, grass, ditch]
runway: [跑道, 道面, 滑跑, runway*, rollout]
slippery: [湿滑, 积水, 积雪, 滑水, 刹车效应, wet, icy, slush, hydroplan*, braking action]
gear up: [未放起落架, 机腹着陆, 机腹, 忘放, gear up, belly]
short landing: [跑道外接地, 提前接地, 进近灯, undershoot*, undershot, landed short]
direction: [方向舵, 方向控制, 蹬舵, 中线, directional control, rudder, centerline]

# Systems
failure: [故障, 失效, 不工作, 卡阻, fail*, malfunction*, fault*, inoperative, jam*]
breakage: [断裂, 裂纹, 破裂, 脱落, 腐蚀, 磨损, fractur*, crack*, separated, corro*, worn, broke*]
leak: [渗漏, 泄漏, 漏油, leak*]
gear: [起落架, 前轮, 作动筒, gear, nosewheel, actuator*, strut*]
tyre: [轮胎, 爆胎, 机轮, 刹车, tire*, tyre*, wheel*, brake*]
hydraulics: [液压, hydraulic*]
electrics: [电气, 电源, 发电机, 汇流条, 跳开关, 导线, 短路, electric*, generator*, bus, circuit breaker*, wir*]
flight controls: [襟翼, 缝翼, 配平, 副翼, 升降舵, 扰流板, 安定面, flap*, slat*, trim, aileron*, elevator*, spoiler*, stabilizer*]
pressurisation: [增压, 释压, 失压, 座舱高度, 引气, 空调, 氧气面罩, pressuriz*, depressuriz*, cabin altitude, bleed, pack, packs]
fumes: [异味, 烟雾, 冒烟, 焦糊, 气味, fume*, odor*, smell*, smoke]
instruments: [传感器, 空速管, 显示器, 计算机, 指示异常, sensor*, pitot, display*, computer*]
alert: [警告, 告警, 警戒, ecam, eicas, warning*, caution]
checklist: [检查单, qrh, checklist*]
windscreen: [风挡, 舱门, windshield*, door*]
diversion: [返航, 备降, 迫降, 紧急状态, divert*, diversion, forced landing, emergency]
replacement: [更换, 排故, replac*, troubleshoot*]

# Procedures
altitude: [高度, altitude*, flight level]
deviation: [偏离, 偏航, 飞错, 突破, 穿越, 超过, 低于, deviat*, overshot, overshoot*, bust*, off course]
clearance: [指令, 许可, 复诵, 误听, clearance*, cleared, readback, read back, assigned]
control: [管制, 塔台, atc, controller*, tower, air traffic control]
route: [离场, 进场, 航路, 航迹, 航向, 航图, 高度限制, sid, star, departure procedure, arrival, heading, waypoint*, restriction*, chart*]
automation: [自动驾驶, 飞行管理, 模式, 输入, 调定, 高度表, autopilot, fms, fmc, vnav, lnav, altimeter*]
approach: [进近, 五边, 下滑道, 盲降, approach*, final, glideslope, localizer]
unstable: [不稳定, 复飞, 超速, unstab*, go around, overspeed*]
incursion: [侵入, 等待线, 等待点, 误入, 滑错, incursion*, hold short]
procedure: [程序, 交叉检查, 喊话, 简令, procedure*, cross check*, callout*, brief*]
distraction: [注意力, 分心, 监控, 疏忽, 忘记, distract*, monitor*, forgot]

# Everything else
illness: [失能, 不适, 晕厥, 昏迷, 意识丧失, 呕吐, 疾病, 急救, incapacitat*, ill, sick, unconscious*, nause*, medical]
fatigue: [疲劳, 困倦, 睡着, fatigue*, tired, asleep]
conflict: [冲突, 避让, 危险接近, 间隔, 防撞, tcas, nmac, near miss, evasive, conflict*]
drone: [无人机, 激光, 气球, drone*, uas, laser*, balloon*]
terrain: [地形, 撞山, 撞地, 山区, 山坡, 树, 电线, terrain, mountain*, ridge*, tree*, power line*]
crash: [坠毁, 坠地, 失速, 失控, 死亡, 遇难, crash*, stall*, loss of control, fatal*]
