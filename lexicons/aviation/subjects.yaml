# The words in which questions about aviation name their subjects, each with its synonyms in both languages.
# docs/questions.md explains the sections. Model-written.
version: 1

general:
  crew: [pilot, flight crew, aviator, crew member, crewmember, 机组, 飞行员, 飞行机组, 驾驶员, 机组人员, 机组成员, 飞行人员, "{captain,captains} {or,and} {,the }first officer", "机长{或,和,与,、}副驾驶", 正副驾驶, 两名飞行员]
  aircraft: [airplane, plane, jet, airliner, flight, fleet, in-flight, mid-flight, in the air, airborne, on board, onboard,
    aboard, 飞机, 航空器, 航班, 飞行, 空中, 机上, 飞行中, 客机, 机载]
  part: [component, 部件, 零件, 零部件, 组件, 机件, 构件]

things:
  captain: [pilot in command, 机长]
  first officer: [copilot, 副驾驶]
  passenger: [traveller, traveler, customer, pax, 旅客, 乘客]
  flight attendant: [cabin crew, cabin staff, stewardess, purser, 乘务员, 乘务, 乘务组, 乘务长, 空乘, 客舱机组, 空姐]
  atc:
    words: [air traffic control, air traffic controller, air traffic, controller, tower, 管制, 管制员, 空管, 塔台, 空中交通管制, 空中交通]
    reported: [approach, center, tracon, 进近, 区调]
  ground staff:
    words: ["{ground,ramp,gate,apron} {crew,personnel,worker,agent,handler,employee,staff,people}", ramper, loader, handler,
      baggage handler, marshaller, wing walker, 地面人员, 地勤, 地勤人员, 地服, 地面保障人员, 保障人员, 机坪人员, 地面工作人员, 装卸工, 装卸人员, 指挥员]
  engine:
    words: [motor, 发动机, 单发失效, 双发]
  powerplant: [power plant, power system, propulsion, 动力装置, 动力系统, 动力]
  propeller: [螺旋桨, 桨叶]
  apu: [auxiliary power unit, 辅助动力装置, 辅助动力]
  reverser: [thrust reverser, reverse thrust, 反推]
  blade: [fan blade, turbine blade, 叶片, engine blade, 发动机叶片, 风扇叶片, 涡轮叶片]
  cowling: [cowl, fan cowl, engine cowl, engine cowling, 整流罩, 风扇罩, 发动机罩, 发动机整流罩]
  oil: [滑油, engine oil, 发动机滑油]
  fuel: [燃油, 油料, 油量]
  landing gear:
    words: [gear, nose gear, main gear, main landing gear, 起落架, 主起落架, 前起落架]
  tire: [wheel, 轮胎, 机轮]
  brake: [braking, anti-skid, antiskid, 刹车, 防滞]
  steering: [nose wheel steering, tiller, 前轮转弯]
  electrical: [electric, electrics, electrical power, 电气, 电源, 供电, 电力, 电路]
  battery: [电池, 电瓶, 蓄电池]
  generator: [alternator, idg, 发电机]
  hydraulic: [液压]
  flight control:
    words: [control surface, control system, 飞控, 飞行操纵, 操纵系统, 操纵面, 舵面, 飞行控制]
    reported: [elevator, aileron, rudder, trim, stabilizer, spoiler, yoke, 升降舵, 副翼, 方向舵, 配平, 安定面, 扰流板, 驾驶杆, 驾驶盘]
  flap: [襟翼, 襟缝翼]
  slat: [缝翼]
  trim: [stabilizer trim, stab trim, stabilizer, 配平, 安定面]
  elevator: [升降舵]
  rudder: [方向舵]
  aileron: [副翼]
  spoiler: [speed brake, speedbrake, 扰流板, 减速板]
  air conditioning: [pack, bleed, bleed air, pneumatic, 空调, 引气, 空调组件]
  anti-ice: [ice protection, 防冰, 除冰系统]
  autopilot: [autoflight, automation, flight director, 自动驾驶, 自动飞行]
  autothrottle: [自动油门]
  navigation: [navigational, fms, fmc, 导航, 惯导]
  gps: [gnss, 卫星导航, gps signal, gps信号]
  sensor: [probe, 传感器, 探头]
  instrument: [instrumentation, display, gauge, indicator, indication, screen, 仪表, 显示器, 显示, 指示]
  avionics: [航电, 电子设备]
  airspeed indicator: [pitot, pitot tube, airspeed indication, 空速表, 空速管, 空速指示, 皮托管]
  altimeter: [高度表]
  radio:
    words: ["{communication,radio} {equipment,system,gear,hardware}", audio panel, vhf, headset, 无线电, 电台, 通信设备, 通信系统, 甚高频, 音频面板]
  microphone: [mic, mike, 话筒, 麦克风]
  transponder: [应答机]
  windshield: [window, 风挡]
  door: [hatch, 舱门, 客舱门, 货舱门]
  wing: [wingtip, wing tip, winglet, 机翼, 翼尖, 小翼]
  rotor: [tail rotor, main rotor, 旋翼, 尾桨]
  cabin: [客舱, 机舱]
  cockpit: [flight deck, 驾驶舱]
  galley: [厨房]
  oven: [烤箱]
  seat: [座椅]
  lavatory: [toilet, lav, 盥洗室, 洗手间, 卫生间, 厕所]
  cart: [trolley, 餐车]
  cargo: [freight, 货物, 货舱]
  baggage: [bag, luggage, 行李]
  runway: [跑道, 道面]
  ground: [地面, 地面滑跑]
  taxiway: [滑行道]
  airport: [airfield, 机场]
  lighting: [light, 灯光, 跑道灯]
  sign: [signage, marking, 标志, 标识, 标记牌, 标线]
  vehicle:
    words: [ground vehicle, service vehicle, truck, ground equipment, ground support equipment, ground service equipment, gse,
      车辆, 地面车辆, 保障车辆, 特种车辆, 地面设备, 勤务车辆, 车]
    reported: [$vehicle, $ground_vehicle]
    masks: [刹车, 关车, 停车, 开车, 试车, 慢车, 餐车, 车顶]
  tug: [tow tractor, towbar, tow bar, 牵引车, 拖车, 牵引杆, 拖把]
  baggage cart: ["{bag,luggage,cargo} cart", "{baggage,luggage} {trolley,dolly}", dolly, 行李车, 行李拖车, 行李拖斗, 行李斗, 拖斗]
  belt loader: ["{cargo,container,pallet} loader", 传送带车, 行李传送车, 平台车, 升降平台车]
  catering truck: ["catering {vehicle,van}", 食品车, 配餐车, 航食车]
  fuel truck: ["fuel {tanker,bowser}", bowser, 加油车, 油罐车]
  jet bridge: [jetway, jetbridge, air bridge, airbridge, 廊桥, 登机桥]
  tree: [树木, 树梢, 树林, 树]
  wire: [power line, powerline, 电线, 高压线, 输电线]
  obstacle: [obstruction, 障碍物]
  altitude: [level, flight level, assigned altitude, cleared altitude, height, 高度, 高度层, 指令高度]
  route: [course, track, heading, routing, lateral, sid, star, 航线, 航迹, 航向, 航路, 航道]
  speed: [airspeed, 速度, 空速]
  procedure: [procedural, sop, standard operating procedure, operating procedure, 程序, 标准操作程序, 操作程序, 规程, 流程, 规定程序, 规定的程序, 飞行程序, 标准程序]
  rule: [regulation, standard, policy, requirement, guidance, 规章, 规定, 规则, 标准, 制度, 规章制度, 法规, 规范]
  manual: [document, documentation, handbook, publication, written, 手册, 文件, 工卡]
  chart: [plate, 航图]
  checklist: [检查单]
  clearance: [instruction, 许可, 指令]
  preflight: [preflight inspection, walkaround, walk-around, 航前, 飞行前, 航前检查, 绕机检查, 飞行前检查]
  briefing: [brief*, 简令]
  tail: [机尾, 尾部]
  emergency exit: [exit door, overwing exit, 应急出口, 紧急出口, 应急舱门, 安全门]
  slide: [escape slide, evacuation slide, 滑梯]
  frequency: [频率, 波道, 频道]

states:
  deviation: [deviate*, bust*, stray*, overshoot*, excursion, "{blow*,go*,climb*,descend*} through", 偏离, 偏差, 飞错, 突破, 穿越, 飞偏]
  unclear: [ambiguous, confusing, vague, misleading, outdated, out of date, incomplete, missing, contradictory, 不清, 不清楚, 不明确,
    不清晰, 含糊, 模糊, 歧义, 不合理]
  omission: [omit*, skip*, miss*, 遗漏, 漏做, 漏项, 漏掉, 漏, 没做, 未做]
  disconnect: [disconnect*, disengage*, disengagement, disconnection, drop* out, dropout, kick* off, 断开, 脱开]
  collapse: [collapse*, give* way, fold*, 垮塌, 坍塌, 折损, 塌陷]
  interference: [jamming, spoofing, spoof*, outage, 干扰, 欺骗]
  congestion: [congest*, busy, blocked, stepped on, 拥挤, 繁忙, 拥堵]
  contamination: [contaminate*, 污染]
  puncture: [puncture*, pierce*, 扎伤, 扎破, 扎穿, 扎坏, 刺穿, 刺破]

events:
  # Phases of flight
  parked: [at the gate, on stand, standing, 停放, 停场]
  pushback: [push* back, 推出]
  towing: [tow*, 牵引, 拖行]
  taxi: [taxiing, taxied, 滑行]
  takeoff: [take* off, takeoff roll, 起飞]
  climb: [climb*, climbout, initial climb, 爬升, 初始爬升]
  departure: [离场]
  cruise: [cruising, en route, enroute, 巡航]
  descent: [descend*, 下降]
  approach: [final approach, final, short final, 进近, 五边]
  landing: [land, landed, touchdown, 着陆, 落地, 降落, 接地]
  manoeuvring: [maneuvering, 机动飞行]
  ramp: [apron, ground handling, ground operation, ground ops, ground service, ground servicing, ground support, servicing, 机坪, 停机坪, 地面保障, 地面服务, 地面运行, 勤务, 地面作业, 机坪作业]

  # Kinds of flight
  helicopter: [rotorcraft, 直升机]
  glider: [sailplane, 滑翔机]
  balloon: [气球, 热气球]
  seaplane: [floatplane, float equipped, amphibian, 水上飞机, 浮筒]
  tailwheel: [taildragger, 后三点]
  business jet: [corporate jet, bizjet, 公务机]
  freighter: [cargo flight, cargo aircraft, 货机, 货运航班, 货运飞机]
  crop spraying: [crop dusting, crop duster, agricultural, aerial application, 农林作业, 农化, 喷洒]
  student:
    words: [student pilot, trainee, 学员, 飞行学员]
  instructor: [flight instructor, cfi, 教员, 飞行教员]
  training flight:
    words: [instructional flight, flight training, flight lesson, 训练飞行, 教学飞行, 带飞]
    reported: [student, instructional, 学员, 转场训练, 起落训练]
  solo: [单飞]
  visual approach: [目视进近]
  uncontrolled airport: ["{non-towered,nontowered,untowered,uncontrolled} {,airport,field,airfield}", ctaf, unicom, 无塔台, 无塔台机场, 非管制机场]
  traffic pattern:
    words: [circuit, 起落航线]
    asked: [pattern]

  # What crews do about an event
  go-around:
    words: ["{go,goes,going,went,gone} around", missed approach, "{aborted,balked,rejected} landing", abort* the landing, 复飞]
    reported: [went missed, sent around, sent us around]
    masks: ["go around {thrust,power}", "{failure,failed} to {,execute a ,initiate a ,perform a }go around", "missed approach {point,instruction,procedure,altitude}", "consider* {a go around,going around,aborting the landing}", "复飞{高度,程序}", "{不,没,未,未能,该,应}复飞"]
  rejected takeoff:
    words: [rto, "{reject*,abort*} {,the ,a ,their ,our ,his }takeoff", "takeoff {abort,reject}", high speed abort, 中断起飞]
    reported: [aborted my takeoff, "起飞 + {中断,中止}", 第一次中断, "takeoff was {aborted,rejected}", 中断了起飞, 起飞中断]
    masks: ["{failure,failed} to {abort,reject} the takeoff"]
  diversion:
    words: [divert*, 备降, 改航]
    masks: ["divert* {,his ,her ,my ,our ,their }attention", "attention {,was ,being }diverted", "{divert,diversion} {airport,field,location}", "备降{场,方案,油量}", 不备降]
  turnback:
    words: [air turnback, air return, 返航, 返场, 折返]
    reported: ["{decide*,decision,decision was made,elect*,request*} to {return,turn back}", "{return*,turn* back} to {,the }{field,departure airport}", "divert* back", 返回 + 机场, "{back,return*} to the departure", "return* for landing", 返回起飞机场, 返回本场]
    asked: [turn* back, "return* to {land,base,the field,the airport,departure,the departure airport,origin}"]
  gate return: ["return* to {,the }gate", back to the gate, 滑回]
  declared emergency:
    asked: [emergency]
    words: ["declare* {,an }emergency", emergency declaration, mayday, pan pan, 宣布紧急状态, 紧急状态, 紧急情况]
    reported: ["request* priority", priority handling]
  emergency descent: [紧急下降, 应急下降]
  forced landing: ["{emergency,off-airport,off-field,precautionary} landing", force* to land, force landed, 迫降, 场外迫降, 紧急着陆, 紧急降落]
  ditching: [ditch*, 水上迫降]
  evacuation: [evacuate*, emergency evacuation, 撤离, 紧急撤离, 应急撤离, 疏散]
  evasive action:
    words: [evasive, evasive maneuver, avoiding action, 避让, 紧急避让, 规避]
    reported: ["to avoid {,a }collision"]
  abrupt maneuver: ["{abrupt,sudden,violent,sharp} {maneuver,maneuvering,input,control input}", 急剧机动, 剧烈机动, 猛烈操纵]
  oxygen mask: [don* oxygen, oxygen, 氧气面罩, 氧气]
  overweight landing: [land* overweight, 超重着陆, 超重落地]
  delay: [delay*, 延误]

  # Weather and surroundings
  weather: ["{adverse,severe,inclement,foul,rough,nasty} weather", meteorological, 天气, 恶劣天气, 复杂天气, 坏天气, 不利天气, 气象, 天气恶劣, 复杂气象]
  low visibility:
    words: ["{poor,reduced,bad,limited} visibility", visibility, 低能见度, 能见度, 能见度低, 能见度差, 低能见]
    reported: [$obscuration]
  fog: [foggy, mist, 大雾, 浓雾, 雾天, 雾]
  low cloud: [low ceiling, 低云]
  thunderstorm: [storm, convective, convection, cumulonimbus, 雷暴, 雷雨, 强对流, 积雨云]
  rain: [heavy rain, downpour, raining, 大雨, 暴雨, 降雨, 强降雨, 下雨, 雨天, 降水, 雨]
  snow: [snowing, snowstorm, 大雪, 降雪, 下雪, 雪天, 雪]
  icing:
    words: [ice, "{airframe,structural,wing} {icing,ice}", ice accretion, ice build up, ice buildup, iced up, 结冰, 积冰, 带冰]
  carburetor ice: [carburetor icing, 汽化器结冰, 汽化器积冰]
  deicing: [deice*, 除冰, 除防冰]
  turbulence:
    words: [turbulent, rough air, bumpy, chop, clear air turbulence, "{severe,moderate} turbulence", 颠簸, 晴空颠簸, 湍流, 乱流, 紊流, 强颠簸]
  wake turbulence:
    words: [wake, wake vortex, wake vortices, wake encounter, 尾流, 尾涡, 尾流颠簸, 前机尾流]
  windshear: [shear, low level windshear, 风切变, 低空风切变]
  microburst: [downburst, 下击暴流, 微下击暴流, 微暴流]
  downdraft: [sinking air, 下沉气流, 下降气流]
  gust: [strong gust, gusty, gusting, gusty wind, wind gust, 阵风]
  crosswind: [strong crosswind, 侧风, 大侧风, 强侧风]
  tailwind: [strong tailwind, 顺风]
  wind:
    words: ["{strong,high} wind", windy, 大风, 强风, 风]
    asked: [跟风]
  lightning: [lightning + strike, 雷击, 闪电, 雷电, 被雷, 雷劈, 电击]
  hail: [hailstone, hail + strike, 冰雹, 雹击]
  volcanic ash: [volcano, volcanic, ash cloud, 火山灰, 火山]
  sandstorm: [dust storm, 沙尘暴, 沙尘]
  density altitude: [密度高度]
  glare: [sun glare, 眩光]
  inadvertent imc: ["vfr {,flight }{into,in} {imc,cloud}", "{unintended,inadvertent,unintentional} {,flight ,entry }{in,into} {imc,cloud}", 误入云中, 误入云, 意外进云, 意外进入仪表气象条件]
  slippery: [slick, slipperiness, "{poor,reduced,nil} braking {,action}", braking action, 湿滑, 打滑, 刹车效应, 刹车效应差, 滑, 太滑, 很滑]
  wet: [standing water, flooded, 积水, 潮湿, 湿]
  icy: [snowy, snow covered, slush, slushy, 积雪, 冰雪, 雪浆]
  hydroplaning: [hydroplane*, aquaplane*, 滑水, 水滑]
  terrain: ["{high,rising,rough,difficult,unusual,rugged,uneven,hilly} {terrain,ground}", soft ground, 地形, 复杂地形, 特殊地形, 地势, 地形复杂]
  mountain: [mountainous, mountainous terrain, hill, ridge, canyon, 山区, 山地, 山脊, 山谷, 高山]
  bird:
    words: [bird strike, bird ingestion, flock, 鸟击, 鸟撞, 撞鸟, 吸鸟, 飞鸟, 鸟类, 鸟群, 鸟]
    reported: [$bird]
  goose: [geese, 大雁, 加拿大雁, 雁群, 黑雁, 雪雁]
  animal:
    words: [wildlife, animal + strike, 动物, 野生动物]
    reported: [$animal]
  deer: [鹿]
  foreign object: [fod, debris, foreign object debris, foreign object damage, 外来物, 异物, 外物, 杂物, "{something,object,objects,anything} other than {,a }bird", other object, "{,除了}鸟以外的{东西,物体}"]
  drone:
    words: [uas, uav, unmanned aircraft, quadcopter, 无人机, drone sighting, 无人驾驶航空器]
    asked: [drone + interference]
  laser: [lasered, laser + strike, "laser {attack,illumination,beam,pointer,light}", 激光, 激光照射]

  # Flight path and traffic
  unstable approach:
    words: ["{unstabilized,destabilized} approach", unstabilized, "not {stable,stabilized}", 不稳定进近, 进近不稳定, 非稳定进近, 未建立稳定进近]
    reported: [approach + unstable, "{high,fast} and unstable", "{违反,超,超出}稳定进近", 不再稳定, high and fast, "not {be ,being ,get ,fully ,yet }{stable,stabilized}",
      "{outside,outside of,not meet*,exceed*,violat*} {,the ,our }{stabilized,stable} {,approach }criteria", "{we were,i was,we became,became,becoming,called,was called} unstable",
      "{no longer,never,not yet,weren't,wasn't} {stable,stabilized}", "not fully configured", "{unstable,destabilized} + {go around,missed approach,final}",
      "{too high,too fast,too low,too slow} + {go around,went around,missed approach,final}", "{high,low,fast} on {,the }{approach,final,glideslope,glide slope,glidepath,glide path,papi,vasi}",
      "{were,was,got,get,went,go,going,well,descended,dropped,dipped,drifted} below {,the }{glideslope,glide slope,glidepath,glide path,papi}", "{were,was,still,well} above {,the }{glideslope,glide slope,glidepath,glide path}",
      "too low {flaps,gear}", "sink rate + {warning,alert,caution,aural,callout,gpws,egpws}", "{four,4} {red,reds,white,whites} + papi",
      "{未,不,没有}{达到,满足,符合,建立}稳定", 进近 + 不稳定, 未稳定]
    masks: ["unstable {air,weather,atmosphere}"]
    asked: [unstable]
  altitude deviation:
    words: [altitude + deviation, wrong altitude, 高度偏差, "飞错{,了,过}高度", 偏离高度]
    reported: ["低于 + {指令高度,程序高度,引导高度,最低高度,安全高度,许可高度}", "{assigned,cleared} altitude + {below,above,through,past,deviation}", "{crossing,altitude} {restriction,constraint} + {miss*,below,above,bust*}", level bust, 高度偏低, "{below,above,through,past} {,the ,our ,my }{assigned,cleared} altitude", "{miss*,bust*} {the,a,our} {crossing,altitude} restriction", "{descended,climbed} {below,through,past} + altitude",
      "low altitude {alert,warning}", "check {,your ,our }altitude", "{climb*,descend*} back {,up ,down }to + {assigned,cleared,correct,ft,feet}", "{back,return*} to {,the ,our ,my }{assigned,cleared,correct} altitude",
      "{ask*,question*,queri*} {,us ,me }{,about }{our,my} altitude", "{descended,were,was,went} below {,the }{mva,mda,mea,mia,minimum}", "descended {early,too early,too soon,too low}",
      "{ft,feet} {low,too low,too high}", "{we were,i was} too low", "{下穿,低于,高于,超过,穿过,冲过}{,了}{指令,指定,许可,规定,程序,限制}{,的}高度", 高度限制 + deviation, 下穿, 上穿]
    asked: [altitude + violation, altitude + omission]
  track deviation:
    words: [route + deviation, off course, off track, wrong turn, "wrong {heading,route,course}", 偏航, 飞错航线, 转错, wrong way]
    reported: [turn* the wrong, turned early, "{left,right,north,south,east,west} of {course,the course,the localizer,track}", off heading, "{miss*,overshot,overshoot*} the {turn,localizer,final,course}",
      "{fly*,flown,went,blew,pass*} through the {localizer,final,final approach course}", "{ask*,question*,queri*} {,us ,me }{,about }{our,my} heading", "wrong {fix,waypoint,direction,sid,star,arrival}"]
  overspeed: [oversped, speed + deviation, speed + violation, speed exceedance, too fast, 超速]
  wrong runway: ["{wrong,incorrect} {runway,surface,airport}", "{落,对,飞,用,上,认}错{,了}{跑道,机场}", 错误的跑道, 错误跑道, "{land*,landing,line* up} {on,with} the wrong runway"]
  wrong taxiway: [taxi error, taxiway incursion, 滑错, 滑错路线, 滑错滑行道]
  airspace violation:
    words: [airspace + violation, "airspace {incursion,infringement,bust}", 误入空域, 侵入空域, 闯入空域, 误入禁区]
    reported: ["{enter*,penetrat*,into,clip*} + class {b,c,d}", tfr,
      "airspace + without {,a ,an }{clearance,authorization,permission,coordination,point out,handoff}", "{inadvertently,accidentally,unintentionally} + airspace",
      "{enter*,penetrat*,clip*,stray* into} {,the ,a }{restricted,prohibited,controlled} {airspace,area}"]
  runway incursion:
    words: [incursion, "cross* {,the ,a }hold {,short }line", 跑道侵入, 侵入跑道, 跑道入侵, 入侵跑道, 误入跑道, 闯入跑道]
    reported: ["{past,passed,over,across,beyond} the {,runway }hold {short,line,bars}", "cross* the {,runway }hold {short,bars}", "{taxi*,pull*,roll*} onto {,the }{,active }runway + {final,go around,without}",
      "{enter*,cross*,onto} + runway + without {,a }{clearance,permission,authorization}", "{进跑道,上跑道,在跑道上} + {对头,冲突,复飞}", 跑道 + 冲突, 跑道冲突, "{未经许可,擅自,未获许可} + {进入跑道,穿越跑道,进跑道,上跑道}", "{越过,穿过,滑过} + {等待线,等待点,等待位置}", 占用跑道]
  without clearance: ["without {,a ,an ,atc ,takeoff ,landing ,a takeoff ,a landing }{clearance,permission,authorization}", "{未经,未获,未获得,没有,无,未得到}{,管制}许可", 擅自, "{land*,landing,take* off,takeoff} without {,a }clearance"]
  near miss:
    words: [near midair, near mid-air, "near {,midair ,mid-air }collision", nmac, airprox, close call, "{nearly,almost} {collide*,hit}", too close, "{airborne,traffic,midair,mid-air} conflict",
      危险接近, 空中接近, 险些相撞, 差点相撞, 飞行冲突, 空中冲突, "{差点,险些,差一点}{撞上,撞到,撞机}", "{dangerously,too} close", "close {encounter,proximity}", "come* close to"]
    reported: ["{跑道,形成,发生,构成}冲突", 对头, $conflict]
    asked: [conflict, 冲突]
    masks: [肢体冲突]
  midair collision: [midair, mid-air, mid-air collision, 空中相撞]
  loss of separation:
    words: ["{lose*,loss of} {,required ,standard }separation", 间隔不足, 小于间隔, 间隔丧失, 失去间隔, 小于规定间隔]
    asked: [separation]
    reported: [$separation_lost]
  tcas:
    words: [acas, 防撞告警, 防撞系统, tcasii, tcas ii, traffic alert]
  resolution advisory:
    words: [ra, tcas ra, tcas resolution advisory, tcas resolution, 决断咨询, 决断告警, 决断提示]
    reported: ["tcas + {command*,climb,descend}"]
  gpws:
    words: [egpws, taws, ground proximity, "terrain {warning,alert,caution}", pull up warning, 近地警告, 近地告警, 地形警告, 地形告警, 拉起警告]
    reported: [$terrain_alert]
  low altitude alert:
    words: [low altitude warning, msaw, low altitude alert + atc, 低高度告警, 低高度警告, 低高度提醒, 低高度警报]
  flight into terrain:
    words: [controlled flight into terrain, controlled flight toward terrain, cfit, "{fly*,flown} into {terrain,the ground,high ground}", 可控飞行撞地, 可控撞地, 撞地, "{close,near} to {terrain,the ground}", "{dangerously,too} close to {terrain,the ground}", "{nearly,almost} hit* {terrain,the ground}", 接近地形, 差点撞地, 差点撞山]
    reported: [撞山]
  mountain collision:
    words: [mountain + strike, 撞山]
    reported: ["{撞上,撞向,撞到,撞在,撞击,撞入} + {山坡,山脊,山体,山腰,山峰,山顶}"]
  crash: [crash*, 坠毁, 坠机, 坠地, 失事]
  stall:
    words: [stall*, aerodynamic stall, 失速]
    masks: ["stall {warning,horn,speed}", compressor stall, "失速{警告,告警,速度}", 接近失速]
  spin: [spun, 尾旋, 进入螺旋]
  stick shaker: [stall warning, shaker, 抖杆, 失速警告, 失速告警]
  loss of control: ["{lose*,loss of,out of} {,aircraft }control", upset, 失控, 失去控制]
  directional control: ["{lose*,loss of} directional control", swerve*, 方向失控, 方向控制, 方向保持]
  disorientation: [disoriented, spatial disorientation, vertigo, illusion, 空间定向障碍, 空间迷向, 错觉, 迷失方向]
  low flying: ["low {altitude,level} {operation,flying,flight,work}", "fly* low", 低空运行, 低空作业, 低空飞行]
  external load: [sling load, slung load, long line, 外挂载荷, 外挂, 吊挂]
  loss of lift: ["{lose*,ran out of,run out of} lift", 失去升力]

  # Landings
  landing problem: ["landing {issue,trouble,mishap,accident,incident,event}", "{bad,botched} landing", "{problem,trouble} {on,with,during} landing", "landing* {go,went,gone} wrong",
    "{着陆,落地}{问题,事件,事故,不安全事件,出问题,方面的问题,类,阶段出问题}", "{着陆,落地,降落}{时,中,阶段,过程中,环节}{,出,出了,出现,出现的,发生的,的}{问题,状况,事}", "{着陆,落地}{方面,相关,环节}"]
  abnormal runway contact: [非正常接触跑道, 不正常接地, abnormal touchdown, abnormal contact with the runway]
  runway excursion:
    words: ["{run*,veer*,slide*,go*,goes,skid*,roll*} off {,the ,a }{runway,end of the runway,side of the runway}",
      "{,run* ,go* ,goes ,veer* }off the {side,end,side or end,end or side} of the runway",
      冲偏出跑道, 冲偏出, 偏冲出跑道, 滑出跑道, 冲出或偏出跑道, 冲出、偏出跑道, 冲/偏出跑道, "冲出{或者,或,和,、}偏出{,跑道}", "偏出{或者,或,和,、}冲出{,跑道}"]
    reported: [$excursion, overrun, overran, 冲出跑道, 偏出跑道, "departed {runway,the prepared surface}", "{off the,off of the} runway + {grass,dirt,mud,snow,ditch}"]
    masks: ["{maintain*,regain*,assist* with} directional control"]
    asked: ["{leave*,depart*} the runway", off the runway, "{slide*,slid,skid*} off", "{run*,veer*} off {a,an}", "{冲偏出,滑出}{了,过}跑道"]
  overrun:
    words: [overran, overrunning, runway overrun, "{overrun*,overran} the runway", "冲出{,了,过}跑道"]
    reported: [冲出末端, "{off,past,beyond} the {,departure }end of {,the }runway", 冲出 + 跑道, "{越过,冲过}跑道{末端,尽头,端}"]
  veer-off:
    words: ["偏出{,了,过}跑道"]
    reported: ["{veer*,depart*,exit*,off} + side of {,the }runway", 偏出 + 跑道, 偏出道面]
  hard landing:
    words: [heavy landing, "land* {hard,heavily}", "{hard,firm} touchdown", touch* down hard, 重着陆, 硬着陆, 重接地, 重落地]
    reported: ["{bounced,touched down,came down,hit} hard", "impact was hard", "{hit,impacted,struck,contacted} the {runway,ground} hard", "接地{过重,很重,较重,偏重}", "{重重,沉重,猛烈} + {接地,落地,触地}"]
    masks: [超重着陆, 超重落地, 重着陆检查]
    asked: [hard]
  bounce: [bounce*, bounced landing, porpoise*, 跳跃, 弹跳, 弹起, 跳起, 着陆跳跃, 海豚跳, "bounce* on landing"]
  gear-up landing:
    words: ["{wheels-up,belly} landing", gear-up, wheels-up, "land* with the {,landing }gear {up,retracted}", "forget* to {lower,extend} the {,landing }gear", "{未,没,忘,忘记}放起落架", "{未,没,忘,忘记}放起落架{着陆,落地}", 机腹着陆, 机腹着地, 机腹迫降, 无起落架着陆, "forget* to put the {,landing }gear down", "起落架{未,没,没有,忘记}放{,下}{,着陆,落地}", "{未,没,忘记}放下起落架{,着陆,落地}"]
    reported: [$gear_forgotten, 机腹接地, 机腹擦地]
  undershoot:
    words: [undershot, "{land*,touch* down} short", short landing, "{land*,touch* down} short of the runway", short of the runway, 跑道外接地, 场外接地, 提前接地]
    reported: ["{入口,跑道头}{前,外} + {接地,触地}"]
  long landing: [land* long, 接地点靠后, 平飘过长, 目测高, 接地过远]
  tail strike:
    words: [tail scrape, "{strike*,scrape*} the tail", 擦机尾, 擦尾, 机尾擦地, 机尾触地]
    asked: [tail + strike, "{擦,蹭}{了,过,到,到了}{机尾,尾}", "机尾{擦,蹭,触}{了,过,到}地"]
  prop strike: [propeller strike, "propeller {struck,contacted,hit}", 螺旋桨触地, 螺旋桨打地]
  ground loop: [ground loop*, groundloop*, 打地转]
  nose-over:
    words: [nose* over, flip*, flip* over, overturn*, roll* over, rollover, 拿大顶, 翻扣, 倒扣, 侧翻, 翻覆, 倾覆, 前翻]
    reported: [inverted]

  # The aircraft
  mechanical: [technical, mechanical + part, 机械, non-engine, non-powerplant, 非发动机]
  power loss:
    words: ["{lose*,loss of} {,engine ,all }{power,thrust}", thrust loss, 失去动力, 动力丧失, 功率丧失, 丧失动力, 功率下降, 推力下降, 推力损失, 掉功率, engine die*]
    reported: [$power_loss]
  engine shutdown:
    words: [in-flight shutdown, ifsd, "shut* {down,off} {an,the,one} engine", "engine shut* down", "shut* {an,the,one} engine down", flameout, flame* out, 空中停车, 空停, 空中关车, 发动机停车, 熄火]
    reported: [$engine_shutdown, engine + shut down, 关车, 停车, 关停, 关断 + 发动机, 关闭 + 发动机]
  surge: [surge*, compressor stall, 喘振]
  uncontained: [uncontained + engine, 非包容, 非包容性, 未包容]
  engine fire:
    words: [engine + fire, 发动机起火]
  engine ingestion:
    words: [ingest*, ingestion, "{suck*,go*} into {an,the} engine", 吸入, 吸入发动机]
  post-crash fire: ["{post-impact,postcrash,postimpact} fire", "fire after {,the ,a }{impact,crash}", crash + fire, 撞击后起火, 坠毁后起火, 坠地起火]
  fuel exhaustion:
    words: [fuel starvation, starvation, "{run*,running} out of {fuel,gas}", out of fuel, starved of fuel, "fuel {exhaustion,starvation} or {exhaustion,starvation}", 燃油耗尽, 油料耗尽, 没油, 油量耗尽, 耗尽燃油]
    reported: [双发断油, 供不上油, "{tank,tanks} + {empty,dry}", "no {,usable }fuel", "fuel {,supply }was exhausted", "油箱 + {吸空,抽空,已空,用空,耗尽}", 燃油 + 耗尽]
    asked: [断油, 供油中断]
  fuel dumping: [dump* fuel, jettison*, 放油]
  low fuel: [minimum fuel, min fuel, fuel emergency, low on fuel, short of fuel, 低油量, 最低油量, 油量不足, 燃油不足, 油量告急]
  gear not extending:
    words: ["{,landing ,nose ,main }gear {would not,did not,does not,will not,failed to,fail to,not} {extend,extending,come down,lower}", gear extension,
      "{,前,主}起落架{放不下,放不下来,放不出,放不出来,无法放下,无法放出,未能放下}"]
    reported: ["landing gear + {放不下,放不出,无法放下,未能放下,未放下,未锁}", "landing gear + {not extend,not come down,not lock,unsafe,manual extension,emergency extension}"]
  tire burst:
    words: ["{burst,blown,flat} tire", "{blow*,burst*} {,a }tire", "tire {blowout,blew}", blowout, 爆胎, "爆{了,过}胎", 轮胎爆了, 轮胎爆破, 轮胎爆裂]
    reported: ["tire + {blown,blew,burst,flat,deflated,shredded}", "轮胎 + {爆,瘪,泄气}"]
  depressurization:
    words: [decompression, depressurize*, pressurization, cabin pressure, cabin altitude, 释压, 客舱失压, 座舱失压, 客舱释压, 座舱释压, 增压, 座舱高度]
  fumes:
    words: [fume event, odor, odour, smell*, smelt, "{strange,odd,unusual,bad} {smell,odor}", 异味, 气味, 烟气, 油烟, 油烟味, 焦糊味, 怪味]
    reported: [焦味, 臭味, 糊味, 刺鼻, dirty sock]
  false alert: ["{false,spurious,nuisance} {alert,warning,alarm,indication}", 假警告, 虚警, 误报, 假告警, 虚假警告, 误告警, "{false,spurious} or {nuisance,spurious} {alert,warning}"]
  metal fatigue: ["fatigue {crack,cracking,fracture,failure}", "疲劳{裂纹,断裂,开裂,失效,破坏}", 金属疲劳]
  design: [designed, 设计]
  manufacture: [manufacturing, manufacturer, manufactured, factory, production, 制造, 厂家, 制造商, 出厂, 生产]
  deferred defect: [mel, deferred, deferral, 故障保留, 保留故障, 最低设备清单]

  # People on board
  discomfort: [unwell, not feeling well, health, physiological, 身体不适, 不适, 不舒服, 身体, 健康]
  illness:
    words: [ill, sick, sickness, taken ill, fall* ill, 生病, 患病, 发病, 疾病, 急病]
    reported: [$illness]
  medical: [medical emergency, 医疗, 急救]
  incapacitation:
    words: [incapacitate*, pass* out, faint*, unconscious, "{lose*,loss of} consciousness", 失能, 昏迷, 晕厥, 晕倒, 失去意识, 失去知觉]
  heart attack: [cardiac, 心脏病, 心梗, 心肌梗死]
  hypoxia: [hypoxic, 缺氧]
  fatigue:
    words: [fatigued, tired, tiredness, exhausted, sleepy, drowsy, "lack of {sleep,rest}", "{fall*,fell} asleep", 疲劳, 疲倦, 疲惫, 犯困, 睡眠不足, 休息不足, 睡着]
    reported: [$tiredness]
    masks: ["fatigue {crack,cracking,fracture,failure,striation}", metal fatigue, sick and tired, "疲劳{裂纹,断裂,开裂,条带,失效,源,扩展}", "fuel {,was ,supply was }exhausted"]
  intoxication:
    words: [drunk, drunken, intoxicated, inebriated, too much to drink, under the influence, 醉酒, 喝醉, 酒后, 酗酒, 醉汉]
    asked: [intoxication + passenger]
    reported: ["{been,was,were} drinking + {alcohol,liquor,passenger,drink,bottle}", "drank + {liquor,alcohol,beer}", alcohol + breath, 酒气]
  alcohol:
    words: [liquor, 酒精, 饮酒, 喝酒]
    asked: [drinking, alcohol + passenger]
    reported: [drunk, intoxicated, inebriated, been drinking, beer, vodka, 醉酒, 喝醉, 酒后]
  drug: [medication, 药物, 毒品, 吸毒, 服药]
  unruly:
    words: [disruptive, misconduct, misbehavior, misbehaviour, rowdy, abusive, belligerent, air rage, disturbance, "behave* badly", bad behavior, bad behaviour, unruly + passenger,
      扰乱, 扰序, 闹事, 机闹, 滋事, 扰乱秩序, 扰乱客舱秩序, 不文明行为]
    reported: [combative, argumentative, confrontational, irate, profanity, cigarette, vaping, "{wear,wearing,wore} {,a ,his ,her ,their ,the }{,face }mask", "{face,facial} covering",
      "mask {policy,compliance,mandate,requirement}", denied boarding, passenger + intoxication, passenger + smoking, passenger + police,
      "passenger + {refuse*,curse*,swear*,yell*,scream*,shout*,harass*,argue*,threaten*,grab*,shove*,punch*,slap*,spit*,insult*,kick*,assault*,disrupt*,interfere*}",
      "passenger + {abuse,rude,angry,hostile,aggressive,agitated,uncooperative,non-compliant,noncompliant,altercation,drinking,hard time,would not comply,did not comply}",
      斗殴, 打架, 殴打, 互殴, 辱骂, 谩骂, 霸座, 猥亵, "{拒,不,拒绝,不肯,未}{戴,佩戴}口罩",
      "passenger + {拒绝,拒不,不听,不肯,不按,不配合,不服从,劝阻,劝说,争执,争吵,口角,冲突,推搡,骚扰,威胁,喧哗,情绪激动,擅自,私自,强行,违规,谎称,扬言,袭击,抢占,口罩}"]
    asked: [passenger + fault]
  assault: [assault*, violence, violent, fight*, punch*, attack*, physical altercation, 袭击, 殴打, 打人, 打架, 斗殴, 动手, 暴力]
  mask:
    words: [face mask, face covering, "mask {dispute,policy,rule,mandate,compliance,non-compliance,noncompliance,refusal}", "{refuse*,refusal} to wear {,a ,their }{,face }mask", "{wear*,not wear*} {,a ,their }{,face }mask", mask + passenger,
      口罩, "{拒,不,拒绝,不肯,未,没}{戴,佩戴}口罩"]
    masks: ["{oxygen,o 2,smoke} mask"]
  smoking: [cigarette, vape*, smoking + passenger, 吸烟, 抽烟, 电子烟, smoked]
  seat belt: [seatbelt, 安全带]
  police: [law enforcement, 警察, 警方, 公安]
  security: [unlawful interference, 安保, 空防, 非法干扰]
  bomb threat: [bomb, bomb scare, explosive device, 炸弹, 炸弹威胁, 爆炸物, 爆炸物威胁, 诈弹]
  hijacking: [hijack*, hijacker, 劫机, 劫持]
  stowaway: [偷渡, 偷乘]
  cabin safety: [客舱安全, "客舱{里,内,中}{,出的,发生的,的}安全", "cabin {incident,event}", 客舱事件]
  dangerous goods:
    words: [hazmat, "hazardous {material,goods,cargo}", dg, 危险品, 危险货物, 危险物品]
    reported: [$dangerous_goods]
  lithium battery:
    words: [lithium, lithium ion battery, power bank, 锂电池, 充电宝, 移动电源]
    reported: ["battery + {laptop,phone,tablet,vape,passenger,baggage}", "电池 + {电脑,手机,平板,电子烟,旅客,行李}", thermal runaway, 热失控]

  # On the ground
  maintenance:
    words: [mechanic, technician, engineer, repair*, overhaul, "maintenance {staff,crew,personnel,work,technician}", 维修, 机务, 维护, 修理, 大修, 检修, "机务{维修,维护}", 维修人员, 机务人员, 机械员]
  maintenance error:
    words: [maintenance + error, maintenance + fault, maintenance + violation, maintenance + omission, maintenance + carelessness, 维修差错, 机务维修差错]
    reported: [maintenance, mechanic, technician, installed, 维修, 机务, 维护, 修理, 大修, 检修, 机械员, 翻修, 定检, 漏装, 装反, 工卡]
  loading:
    words: [load, loaded, weight and balance, load sheet, loadsheet, center of gravity, 装载, 配载, 载重平衡, 舱单, 重心, 装卸]
  loading error:
    words: [loading + error, loading + fault, misloaded, 装载错误, 配载错误, 装错]
    reported: [$misloaded]
  overweight: [overload*, over gross, 超载, 超重]
  fueling: [refueling, misfueling, 加油]
  jet blast:
    words: ["{propeller,rotor} {wash,blast}", propwash, downwash, engine blast, 喷流, 尾喷流, 滑流, 下洗气流, 发动机尾流, 发动机尾气, 试车尾流]
    reported: ["{尾流,气流,尾气} + {吹翻,吹倒,吹起,掀翻,吹动,掀起,吹坏,吹袭}", 试车 + 尾流, 排气气流]
    asked: [尾喷, 喷气流]
  taxi collision:
    words: [taxi + strike, 滑行刮碰]
  pushback collision:
    words: [pushback + strike, towing + strike, 推出碰撞]
  wrong altimeter setting:
    words: [altimeter setting, altimeter + error, qnh, 高度表拨正, 修正海压, 气压基准]
  ground collision:
    words: [ground + strike, 地面碰撞, 地面相撞, 地面刮碰, "{strike,collision,collide*} on the ground"]
    reported: ["{滑行,推出,牵引,机位,机坪,停放,taxi,pushback} + strike"]

  # Human and organisational factors
  human factor: [human error, human, 人为, 人为因素, 人为差错, 人为原因, 人的因素]
  environmental: [environment, 环境]
  organisational: [organizational, organization, 组织]
  judgment: [misjudge*, misjudgment, decision, decision making, "{bad,poor,wrong} call", 判断, 决策, 决断, 误判]
  handling: [mishandle*, technique, airmanship, control input, action, 操纵, 操作, 处置, 误操作]
  violation:
    words: [violate*, breach*, "{break*,bend*} {,the }{rule,regulation}", non-compliance, noncompliance, disregard*, ignore*, disobey*, rule breaking,
      "{not,fail* to,failure to} {follow*,comply*,comply with,adhere*,obey*,observe*,stick to,keep to}", "not followed", 违规, 违章, 违反, 违规操作, 违章操作,
      "{不,未,没,没有}{按,按照,遵守,执行,遵循,照}", "{不,未,没,没有}严格{执行,遵守}", "not {sticking,keeping,adhering} to", "cut* corners", 不守规矩, 不合规]
  checklist omission:
    words: [checklist + omission, checklist + violation, checklist + forgetting, missed checklist, 漏做检查单]
    reported: ["checklist + {not,未,没}", "{fail*,failure,neglect*} to {complete,run,do,use,perform,follow,read,finish} + checklist"]
  preparation: [prepare*, unprepared, underprepared, ill-prepared, preparedness, planning, 准备]
  skill: [skilled, unskilled, proficiency, competence, knowledge, ability, 能力, 技能, 技术, 知识, 本领]
  inexperience:
    words: [inexperienced, "{lack of,lack*,limited,little,insufficient} experience", unfamiliar, unfamiliarity, low time, 经验, 不熟悉, 不熟练, 新手, 生疏]
    reported: [$inexperience]
  crm: ["{crew,cockpit} resource management", resource management, teamwork, team work, crew coordination, cooperation, work* together, "work* as a team", 机组资源管理, 驾驶舱资源管理, 资源管理, 机组配合, 配合, 协作, 协同, 分工, "not work* {,well }together", "work* well together", crew communication, 机组沟通, 机组协调, 机组搭配, speak* up, assertiveness]
  coordination: [协调]
  cross-check: [cross-check*, 交叉检查, 交叉检察, 相互证实]
  distraction: [distract*, inattention, inattentive, attention, "not pay* attention", "lose* focus", preoccupied, fixation, fixate*, 分心, 走神, 注意力, 注意力分散, 注意力不集中, 精力分散, 分散注意力, 开小差, 分神, 注意力分配, tunnel vision]
  carelessness: [careless, negligence, negligent, complacency, complacent, 疏忽, 大意, 粗心, 马虎, 麻痹, 疏漏]
  forgetting: [forget*, forgetful, forgetfulness, overlook*, 忘记, 遗忘, 忘了, 忘]
  monitoring: [monitor*, lookout, vigilance, 监控, 观察]
  situational awareness: [situation awareness, 情景意识]
  workload: [task saturation, task saturated, overwhelmed, 工作负荷, 负荷]
  time pressure: [rush*, hurry*, schedule pressure, 赶时间, 时间压力, 匆忙]
  communication: [communicate*, comms, radio call, radio communication, phraseology, talking, exchange, 通信, 沟通, 通话, 交流, 联络]
  miscommunication: [miscommunicate*, misunderstand*, misunderstanding, confusion, mix-up, mixup, 陆空通话, 误解, 误会, lost in translation, crossed wires, 沟通不畅, 没听清, 听不清]
  mishearing: [mishear*, misheard, 听错, 误听, 漏听]
  readback: [read back, hearback, hear back, 复诵]
  call sign: ["similar {call sign,callsign}", callsign, "{call sign,callsign} {confusion,mix-up}", 呼号, 相似呼号, 航班号相似, 呼号混淆]
  lost contact:
    words: ["{lose*,loss of} {,radio ,all }{contact,communication,comms}", nordo, out of contact, "communication {interruption,loss,blackout,outage}", radio silence, lost contact + atc,
      通信中断, "失去{,了,过}联系", 失联, 通信失联, 联系不上, 失去通信, 失去无线电联系, 联系中断, 通话中断, 叫不到]
    reported: [$out_of_touch, $contact_lost]
  staffing: [understaffed, short staffed, 人手不足, 人手]
  supervision: [oversight, supervise*, supervisory, surveillance, safety management, management, 监管, 监督, 监督管理, 安全管理, 管理, 监察]
  company: [operator, airline, regulator, faa, authority, 公司, 航空公司, 航司, 局方, 运营人, 单位]
  training: [train*, untrained, undertrained, 培训, 训练]
