# The incident categories and causes of Chinese civil-aviation coding. Codes and names follow "Classification and
# Causes Identification of Chinese Civil Aviation Incident Reports"; the definitions are this project's.
version: 2
name: aviation
lexicons: [aviation]
default_actor: crew

groups:
  EI: {en: Equipment, zh: 设备}
  E: {en: Environment, zh: 环境}
  H: {en: Human, zh: 人为}
  O: {en: Organisation, zh: 组织}

labels:
  category:
    en: Category
    zh: 事件类别
    fallback: OTHER
    # In order of precedence: among rules of one priority, the category that stands first here wins.
    codes:
      BS:
        en: Bird strike
        zh: 鸟击
        definition:
          en: The aircraft hit birds, whatever followed.
          zh: 航空器与鸟相撞，不论后果如何。
      TS:
        en: Tail strike
        zh: 擦机尾
        definition:
          en: The rear fuselage touched the runway.
          zh: 机身后部触及跑道。
      CI:
        en: Communication interruption
        zh: 通信中断
        definition:
          en: Radio contact with the ground was lost.
          zh: 与地面失去无线电联系。
      CSP:
        en: Cabin safety problem
        zh: 客舱安全
        definition:
          en: An event of passengers, cargo, dangerous goods or goods in the cabin.
          zh: 涉及旅客、货物、危险品或客舱物品的事件。
      EB:
        en: Engine breakdown
        zh: 发动机故障
        definition:
          en: An engine lost power, surged, burned or was shut down in flight.
          zh: 发动机失去动力、喘振、起火或在空中关车。
      GOM:
        en: Ground operation and maintenance
        zh: 地面保障与维修
        definition:
          en: Towing, taxiing, servicing, loading or maintenance led to damage or a hazard.
          zh: 牵引、滑行、勤务、装载或维修造成损伤或险情。
      EI:
        en: Environmental incident
        zh: 环境事件
        definition:
          en: Turbulence, wind shear, lightning, hail, icing or a foreign object.
          zh: 颠簸、风切变、雷击、冰雹、结冰或外来物。
      LP:
        en: Landing problems
        zh: 着陆问题
        definition:
          en: A hard, short or gear-up landing, or leaving the runway on landing or take-off.
          zh: 重着陆、场外接地、未放起落架着陆，或起降时冲偏出跑道。
      MF:
        en: Mechanical failure
        zh: 机械故障
        definition:
          en: A system or part other than an engine failed; fumes too.
          zh: 发动机以外的系统或部件失效，也包括异味烟气。
      DP:
        en: Deviation from procedure
        zh: 偏离程序
        definition:
          en: A wrong altitude, track, speed, departure or approach, an unstable approach, or an incursion by the crew.
          zh: 高度、航迹、速度、离场或进近有误，不稳定进近，或机组造成的侵入。
      OTHER:
        en: Other
        zh: 其他
        definition:
          en: Anything else, such as an incapacitated crew, a near-collision or flight into terrain.
          zh: 其余事件，如机组失能、危险接近或撞地。

  causes:
    en: Causes
    zh: 原因
    multilabel: true
    codes:
      EI1:
        group: EI
        en: Power system malfunction
        zh: 动力系统故障
        definition:
          en: A fault of an engine, a propeller or the APU, or of their fuel or oil supply.
          zh: 发动机、螺旋桨、APU 或其燃油、滑油供给发生故障。
      EI2:
        group: EI
        en: Component failure
        zh: 部件失效
        definition:
          en: A named part broke, cracked, corroded, wore, leaked or came off, other than by the impact. It may stand beside a system's code.
          zh: 具体部件断裂、出现裂纹、腐蚀、磨损、渗漏或脱落，撞击造成的除外。可与系统故障的代码并用。
      EI3:
        group: EI
        en: Landing gear and tyre malfunction
        zh: 起落架及轮胎故障
        definition:
          en: A fault of the gear, tyres, brakes or nose-wheel steering, other than by the impact.
          zh: 起落架、轮胎、刹车或前轮转弯发生故障，撞击造成的除外。
      EI4:
        group: EI
        en: Electrical and control system malfunction
        zh: 电气及操纵系统故障
        definition:
          en: A fault of the electrics, hydraulics, flight controls, flaps, bleed air or pressurisation.
          zh: 电气、液压、飞行操纵、襟翼、引气或增压系统发生故障。
      EI5:
        group: EI
        en: Autopilot disengagement and sensor fault
        zh: 自动驾驶断开及传感器故障
        definition:
          en: The autopilot dropped out unasked, or autoflight, navigation, a sensor or a display was faulty.
          zh: 自动驾驶非指令断开，或自动飞行、导航、传感器、显示器发生故障。
      EI6:
        group: EI
        en: Communication equipment failure
        zh: 通信设备故障
        definition:
          en: A faulty radio or audio panel, or a stuck microphone.
          zh: 无线电或音频面板故障，或话筒卡阻。
      EI7:
        group: EI
        also_counts: [historical, third_party]
        en: Flaw in design
        zh: 设计缺陷
        definition:
          en: A defect of design or manufacture.
          zh: 设计或制造缺陷。
      EI8:
        group: EI
        en: Cabin equipment breakdown
        zh: 客舱设备故障
        definition:
          en: A faulty oven, seat, cart, bin or lavatory.
          zh: 烤箱、座椅、餐车、行李箱或盥洗室发生故障。
      E1:
        group: E
        en: Bird strike
        zh: 鸟击
        definition:
          en: A bird was hit or left its traces. Birds that were only seen do not count.
          zh: 撞到鸟或留有鸟击痕迹。仅看到鸟不算。
      E2:
        group: E
        en: Slippery runway
        zh: 跑道湿滑
        definition:
          en: The surface was wet, icy, snowy or contaminated, or braking action was poor.
          zh: 道面潮湿、结冰、积雪或受污染，或刹车效应差。
      E3:
        group: E
        en: Low visibility and bad weather
        zh: 低能见度及恶劣天气
        definition:
          en: Storm, heavy rain or snow, fog, low cloud, icing or turbulence (wake included), or visibility under 1,000 m.
          zh: 雷暴、大雨、大雪、雾、低云、结冰或颠簸（含尾流），或能见度低于 1000 米。
      E4:
        group: E
        en: Wind shear
        zh: 风切变
        definition:
          en: Shear, a microburst, a downdraught, gusts or a tailwind that is blamed, or a crosswind over 10 m/s.
          zh: 风切变、微下击暴流、下沉气流，被归为原因的阵风或顺风，或侧风超过 10 米/秒。
      E5:
        group: E
        en: Discomfort of crew or passengers
        zh: 人员身体不适
        definition:
          en: Someone on board was ill, incapacitated or fatigued.
          zh: 机上有人患病、失能或疲劳。
      E6:
        group: E
        en: Strike by other objects
        zh: 外来物撞击
        definition:
          en: The aircraft met debris, lightning, hail, a drone or an animal other than a bird.
          zh: 航空器遭遇杂物、雷击、冰雹、无人机或鸟以外的动物。
      E7:
        group: E
        en: Unusual terrain
        zh: 特殊地形
        definition:
          en: Mountainous, rising, high, rough or soft ground played a part.
          zh: 山区、上坡、高耸、崎岖或松软的地面起了作用。
      H1:
        group: H
        also_counts: [third_party]
        en: Crew misjudgement or incorrect action
        zh: 机组判断或操纵错误
        definition:
          en: The flight crew decided, handled or set something wrongly.
          zh: 飞行机组的决策、操纵或设置有误。
      H2:
        group: H
        also_counts: [third_party]
        en: Crew breach of rules
        zh: 机组违规
        definition:
          en: The flight crew did not keep to a procedure, checklist, call-out, limit or clearance.
          zh: 飞行机组未遵守程序、检查单、喊话、限制或管制许可。
      H3:
        group: H
        also_counts: [historical, third_party]
        en: Crew poorly prepared or skilled
        zh: 机组准备或能力不足
        definition:
          en: The flight crew's planning, briefing, pre-flight, knowledge or experience fell short.
          zh: 飞行机组的计划、简令、航前检查、知识或经验不足。
      H4:
        group: H
        also_counts: [third_party]
        en: Poor crew resource management
        zh: 机组资源管理不当
        definition:
          en: Cross-checking, coordination, task sharing, challenge or supervision within the flight crew fell short.
          zh: 飞行机组内部的交叉检查、配合、分工、质疑或监督不到位。
      H5:
        group: H
        also_counts: [third_party]
        en: Crew distraction or negligence
        zh: 机组注意力分散或疏忽
        definition:
          en: The flight crew was distracted or fixated, forgot something, or kept a poor watch inside or out.
          zh: 飞行机组分心、注意力固着、遗忘，或对内对外观察不够。
      H6:
        group: H
        also_counts: [historical, third_party]
        en: Ground crew error
        zh: 地面人员操作不当
        definition:
          en: An error by mechanics, an overhaul shop, ramp or gate staff, drivers, loaders or marshallers.
          zh: 机务、大修厂、机坪或登机口人员、司机、装卸工或指挥员出错。
      H7:
        group: H
        also_counts: [third_party]
        en: Failed communication with air traffic control
        zh: 陆空通话失误
        definition:
          en: An instruction or read-back was misheard, missed or wrong, the frequency was wrong or congested, or a controller erred.
          zh: 指令或复诵被听错、漏听或有误，频率错误或拥挤，或管制员出错。
      O1:
        group: O
        also_counts: [historical, third_party]
        en: Imperfect standards
        zh: 规章标准不完善
        definition:
          en: A manual, procedure, chart or rule was missing, unclear or wrong.
          zh: 手册、程序、航图或规章缺失、不清或有误。
      O2:
        group: O
        also_counts: [historical, third_party]
        en: Insufficient supervision
        zh: 监督管理不到位
        definition:
          en: Oversight or safety management by the company or the regulator fell short.
          zh: 公司或局方的监督或安全管理不到位。
      O3:
        group: O
        also_counts: [historical, third_party]
        en: Insufficient training
        zh: 安全培训不足
        definition:
          en: Training was not given, or fell short.
          zh: 未开展培训，或培训不足。
