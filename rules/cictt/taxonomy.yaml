# The occurrence categories and phases of flight of the CAST/ICAO Common Taxonomy Team (CICTT). The codes are taken from
# secondary copies, not from the issuer's documents; the groups, Chinese names and definitions are this project's.
# The ids are the values of ECCAIRS's lists 430 and 121. Which phase has which value is this project's mapping.
version: 2
name: cictt
lexicons: [aviation]
default_actor: crew

groups:
  airborne: {en: Airborne, zh: 空中运行}
  runway: {en: Takeoff and landing, zh: 起飞与着陆}
  ground: {en: Ground operations, zh: 地面运行}
  aircraft: {en: Aircraft, zh: 航空器}
  environment: {en: Weather and wildlife, zh: 天气与野生动物}
  services: {en: Air traffic and navigation, zh: 空管与导航}
  people: {en: People on board, zh: 机上人员}
  other: {en: Other, zh: 其他}

labels:
  cictt:
    en: Occurrence category
    zh: 事件分类（CICTT）
    multilabel: true
    likeliest_first: true
    fallback: OTHR
    codes:
      ADRM:
        ids: {eccairs: 24}
        group: ground
        en: Aerodrome
        zh: 机场设施与保障
        definition:
          en: >-
            A fault of the aerodrome played a part: its pavement, lighting, signs, markings, rescue service, or debris
            left lying. De-icing an aircraft is RAMP.
          zh: 机场的道面、灯光、标志、消防救援等存在缺陷，或道面上有外来物。给航空器除冰的问题属于 RAMP。
      AMAN:
        ids: {eccairs: 1}
        group: airborne
        en: Abrupt manoeuvre
        zh: 急剧机动
        definition:
          en: >-
            The pilots made a sudden, forceful input on purpose, such as a sharp pull-up, a swerve or hard braking. An
            upset that nobody intended is LOC-I.
          zh: 飞行员有意做出猛拉、急转、急刹车等剧烈动作。并非有意造成的姿态失常属于 LOC-I。
      ARC:
        ids: {eccairs: 2}
        never_with: [USOS]
        group: runway
        en: Abnormal runway contact
        zh: 非正常接触跑道
        definition:
          en: >-
            The aircraft met the runway badly: hard, bounced, long, with the gear up, or scraping its tail, a wingtip or
            an engine. Gear that merely gives way is SCF-NP.
          zh: "航空器接触跑道的方式不正常，如重着陆、弹跳、接地过远、未放起落架，或机尾、翼尖、发动机擦地。\
            单纯的起落架折断属于 SCF-NP。"
      ATM:
        ids: {eccairs: 25}
        group: services
        en: Air traffic and navigation services
        zh: 空中交通管理与通信导航监视
        definition:
          en: >-
            A controller, an air traffic procedure, or ground radio, radar or navigation equipment fell short. A failed
            radio on board is SCF-NP.
          zh: 管制员、管制程序或地面通信、导航、监视设备出了问题。机载电台故障属于 SCF-NP。
      BIRD:
        ids: {eccairs: 29}
        group: environment
        en: Bird strike
        zh: 鸟击
        definition:
          en: >-
            The aircraft struck, ingested or narrowly missed birds, on the ground or aloft. Birds that were only seen do
            not count.
          zh: 航空器在地面或空中撞上、吸入或险些撞上鸟类。只是看到鸟不算。
      CABIN:
        ids: {eccairs: 26}
        group: people
        en: Cabin safety event
        zh: 客舱安全事件
        definition:
          en: >-
            Something went wrong in an airliner's cabin, such as a scald, a fall, a falling bag or missing safety
            equipment. Illness is MED, misconduct SEC, and injury in rough air TURB.
          zh: "运输航空器客舱内发生烫伤、摔倒、行李掉落或应急设备缺失等情况。患病属于 MED，\
            扰乱行为属于 SEC，颠簸伤人属于 TURB。"
      CFIT:
        ids: {eccairs: 3}
        never_with: [LALT]
        group: airborne
        en: Controlled flight into or toward terrain
        zh: 可控飞行撞地
        definition:
          en: >-
            An aircraft under control flew into, or dangerously near, ground, water or an obstacle; a true terrain or
            low-altitude alert counts. Deliberate low flying is LALT.
          zh: "航空器在可控状态下撞上或危险接近地面、水面或障碍物，真实的近地警告或低高度告警也算。\
            有意低飞时发生的属于 LALT。"
      CTOL:
        ids: {eccairs: 102}
        never_with: [CFIT, LOC-I, SCF-PP]
        group: runway
        en: Obstacle collision in takeoff or landing
        zh: 起降中与障碍物相撞
        definition:
          en: >-
            While in the air just after lift-off or just before touchdown, the aircraft hit a tree, wire or other
            obstacle. It does not apply if power or control had already been lost.
          zh: 航空器刚离地或即将接地时，在空中撞上树木、电线等障碍物。此前已失去动力或失控的不算。
      EVAC:
        ids: {eccairs: 4}
        group: people
        en: Evacuation
        zh: 紧急撤离
        definition:
          en: >-
            An emergency evacuation of passengers injured someone, was not needed, or was hampered by a slide or exit.
            One that went smoothly does not count.
          zh: 旅客紧急撤离中有人受伤、滑梯或出口失效，或撤离本无必要。顺利完成的撤离不算。
      EXTL:
        ids: {eccairs: 101}
        group: airborne
        en: External load
        zh: 外挂载荷
        definition:
          en: >-
            A load carried outside the aircraft, on a sling or hoist, snagged, swung, fell or hurt someone. A fault in
            the hoist itself is SCF-NP.
          zh: 吊挂或绞车吊运的机外载荷发生钩挂、摆动、坠落或伤人。绞车自身故障属于 SCF-NP。
      F-NI:
        ids: {eccairs: 5}
        group: aircraft
        en: Fire or smoke, not from impact
        zh: 起火或冒烟（非撞击）
        definition:
          en: There was fire or smoke in or on the aircraft that no crash had caused. A smell alone does not count.
          zh: 航空器上出现并非由撞击引起的火或烟。仅有异味不算。
      F-POST:
        ids: {eccairs: 6}
        never_alone: true
        group: aircraft
        en: Fire or smoke after impact
        zh: 起火或冒烟（撞击后）
        definition:
          en: A crash or other impact set the aircraft on fire. It always goes with the category of the impact itself.
          zh: 航空器因坠毁或其他撞击而起火。须与撞击本身的类别同时使用。
      FUEL:
        ids: {eccairs: 7}
        group: aircraft
        en: Fuel related
        zh: 燃油相关
        definition:
          en: >-
            Fuel ran out or dangerously low, did not reach the engine, or was dirty or of the wrong kind. Carburettor
            ice is FUEL; a broken pump or pipe is a system failure.
          zh: 燃油耗尽、严重不足、供不上、受污染或加错。汽化器结冰也归此类；油泵、油管损坏属于系统故障。
      GCOL:
        ids: {eccairs: 9}
        group: ground
        en: Ground collision
        zh: 地面碰撞
        definition:
          en: >-
            A taxiing aircraft hit, or was hit by, another aircraft, a vehicle or an object, off the runway in use. A
            collision under tow, in pushback or while being serviced is RAMP.
          zh: 航空器滑行时在使用跑道以外与其他航空器、车辆或物体相碰。牵引、推出或勤务中的碰撞属于 RAMP。
        also_counts: [third_party]  # the other aircraft is part of the event
      GTOW:
        ids: {eccairs: 104}
        group: airborne
        en: Glider towing
        zh: 滑翔机牵引
        definition:
          en: >-
            An aerotow or winch launch went wrong in the air: the rope broke, released early or would not release, or
            the glider got out of position. Towing on the apron is RAMP.
          zh: 滑翔机由飞机或绞盘牵引升空后，出现断绳、提前脱钩、无法脱钩或位置失控。机坪上牵引航空器属于 RAMP。
      ICE:
        ids: {eccairs: 10}
        group: environment
        en: Icing
        zh: 积冰
        definition:
          en: >-
            Ice, frost or snow on the airframe, rotors, windscreen or probes impaired handling or performance.
            Carburettor ice is FUEL.
          zh: 机体、旋翼、风挡或探头上的冰、霜、雪影响了操纵或性能。汽化器结冰属于 FUEL。
      LALT:
        ids: {eccairs: 11}
        group: airborne
        en: Low altitude operations
        zh: 低空运行
        definition:
          en: >-
            The aircraft hit or nearly hit something while flown low on purpose, as in crop spraying, line patrol or a
            display. Takeoff and landing are excluded.
          zh: 航空器在喷洒、巡线、表演等有意的低空飞行中撞上或险些撞上地面或障碍物。不含起飞和着陆。
      LOC-G:
        ids: {eccairs: 12}
        group: ground
        en: Loss of control on the ground
        zh: 地面失控
        definition:
          en: >-
            The pilot lost control on the surface, as in a ground loop, a skid or a helicopter's rollover. Add RE if the
            aircraft left the runway.
          zh: 航空器在地面失去控制，如打地转、侧滑或直升机动态翻滚。若离开了跑道，另加 RE。
      LOC-I:
        ids: {eccairs: 13}
        group: airborne
        en: Loss of control in flight
        zh: 空中失控
        definition:
          en: >-
            The aircraft stalled, spun or otherwise went out of control or far off its intended path in the air. If a
            failure made it unflyable, only the failure is coded.
          zh: 航空器在空中失速、进入螺旋，或以其他方式失控、严重偏离预定状态。若故障已使其无法操纵，只记故障类别。
      LOLI:
        ids: {eccairs: 103}
        group: airborne
        en: Loss of lifting conditions en route
        zh: 航路上失去升力条件
        definition:
          en: >-
            A glider, balloon or other craft that depends on rising air or buoyancy had to land away because lift ran
            out. A stall is LOC-I.
          zh: 滑翔机、气球等因上升气流或浮力不足而不得不中途降落。失速属于 LOC-I。
      MAC:
        ids: {eccairs: 14}
        group: airborne
        en: Midair collision, airprox or TCAS alert
        zh: 空中相撞、危险接近或防撞告警
        definition:
          en: >-
            Two aircraft in flight collided, came too close or set off a true TCAS alert; a near miss with a drone
            counts. A conflict on the runway is RI.
          zh: 两架航空器在空中相撞、间隔不足或触发真实的 TCAS 告警，与无人机危险接近也算。跑道上的冲突属于 RI。
        also_counts: [third_party]  # the other aircraft is part of the event
      MED:
        ids: {eccairs: 105}
        group: people
        en: Medical event
        zh: 机上人员患病或失能
        definition:
          en: >-
            A passenger or crew member fell ill or was incapacitated on board. Injuries and mere tiredness do not count.
          zh: 旅客或机组成员在机上发病或失能。受伤和单纯的疲劳不算。
      NAV:
        ids: {eccairs: 106}
        group: services
        en: Navigation error
        zh: 导航差错
        definition:
          en: >-
            The crew took the wrong route, level, taxiway, runway or airport, entered airspace without leave, or strayed
            from a clearance. Deviating for weather, TCAS or an emergency does not count.
          zh: 机组飞错航线或高度，用错滑行道、跑道或机场，误入空域或偏离许可。因天气、TCAS 或紧急情况而偏离的不算。
      OTHR:
        ids: {eccairs: 98}
        group: other
        en: Other
        zh: 其他
        definition:
          en: What happened is known, but no other category covers it, as with an odour of unknown source.
          zh: 事件经过清楚，但不属于其他任何类别，如来源不明的异味。
      RAMP:
        ids: {eccairs: 8}
        group: ground
        en: Ground handling
        zh: 地面保障
        definition:
          en: >-
            The event arose from servicing, loading, fuelling, de-icing, boarding, pushback or towing, or from jet blast
            or a turning propeller on the apron. A collision while taxiing is GCOL.
          zh: 事件源于勤务、装载、加油、除冰、登机、推出或牵引，或机坪上的喷流、螺旋桨伤害。滑行中的碰撞属于 GCOL。
      RE:
        ids: {eccairs: 15}
        group: runway
        en: Runway excursion
        zh: 冲偏出跑道
        definition:
          en: >-
            The aircraft ran off the side or the end of the runway while taking off or landing, whatever the reason.
            Leaving a taxiway does not count.
          zh: 航空器起飞或着陆时从跑道侧边或末端冲出、偏出，不论原因。偏出滑行道不算。
      RI:
        ids: {eccairs: 28}
        group: runway
        en: Runway incursion
        zh: 跑道侵入
        definition:
          en: >-
            An aircraft, vehicle or person was on a runway, or past its holding point, when it should not have been. An
            animal there is WILD.
          zh: 航空器、车辆或人员错误地出现在跑道上或越过跑道等待位置。动物上跑道属于 WILD。
        also_counts: [third_party]  # the other aircraft is part of the event
      SCF-NP:
        ids: {eccairs: 18}
        group: aircraft
        en: System or part failure, not powerplant
        zh: 系统或部件故障（非动力装置）
        definition:
          en: >-
            A system or part other than the engines failed, malfunctioned or came off, even if maintenance was to blame.
            Damage done by an impact does not count.
          zh: 动力装置以外的系统或部件失效、工作异常或脱落，包括维修不当引起的。撞击造成的损伤不算。
      SCF-PP:
        ids: {eccairs: 19}
        group: aircraft
        en: Powerplant failure
        zh: 系统或部件故障（动力装置）
        definition:
          en: >-
            An engine, propeller, reverser or one of their controls failed or malfunctioned. Power lost for want of good
            fuel is FUEL.
          zh: 发动机、螺旋桨、反推或其控制装置失效或工作异常。因缺油或油质问题失去动力属于 FUEL。
      SEC:
        ids: {eccairs: 20}
        group: people
        en: Security related
        zh: 航空安保
        definition:
          en: >-
            Someone acted unlawfully or with ill intent: an unruly passenger, a threat, a hijacking, sabotage, a
            stowaway or a laser attack. Accidents in the cabin are CABIN.
          zh: 有人实施违法或蓄意行为，如机上扰乱、威胁、劫机、破坏、偷乘或激光照射。客舱内的意外属于 CABIN。
      TURB:
        ids: {eccairs: 21}
        group: environment
        en: Turbulence encounter
        zh: 遭遇颠簸
        definition:
          en: >-
            The aircraft met rough air, in cloud or clear air, over mountains or in another aircraft's wake. Rough air
            from a thunderstorm or wind shear is WSTRW.
          zh: 航空器遭遇晴空、云中、地形或尾流颠簸。雷暴或风切变引起的属于 WSTRW。
      UIMC:
        ids: {eccairs: 100}
        group: environment
        en: Unintended flight in IMC
        zh: 意外进入仪表气象条件
        definition:
          en: >-
            A flight under visual rules entered cloud or fog, or otherwise lost outside references, without being ready
            to fly on instruments. Bad weather on an instrument flight does not count.
          zh: 目视飞行在不具备仪表飞行能力时进入云、雾或失去外界参考。仪表飞行中遇到坏天气不算。
      UNK:
        ids: {eccairs: 99}
        group: other
        en: Unknown or undetermined
        zh: 不明或未确定
        definition:
          en: The report says too little to choose a category, or the aircraft was never found.
          zh: 信息不足以确定类别，或航空器下落不明。
      USOS:
        ids: {eccairs: 22}
        group: runway
        en: Undershoot or overshoot
        zh: 跑道外接地
        definition:
          en: >-
            On landing, the aircraft first touched down near the runway but not on it: short, beyond or beside. A forced
            landing away from the airfield does not count.
          zh: 着陆时在跑道附近而非跑道上接地，包括入口之前、末端之外或侧边。在机场以外迫降不算。
      WILD:
        ids: {eccairs: 27}
        group: environment
        en: Wildlife other than birds
        zh: 野生动物撞击
        definition:
          en: >-
            The aircraft hit an animal on a runway, taxiway or other landing area, or had to act to avoid one. Birds are
            BIRD.
          zh: 航空器在跑道、滑行道等起降区域撞上动物，或为此采取避让措施。鸟类属于 BIRD。
      WSTRW:
        ids: {eccairs: 23}
        group: environment
        en: Wind shear or thunderstorm
        zh: 风切变或雷暴
        definition:
          en: >-
            The aircraft flew into wind shear, a downburst, a thunderstorm, hail or torrential rain, or was struck by
            lightning. Gusts or a crosswind alone do not count.
          zh: 航空器遭遇风切变、下击暴流、雷暴、冰雹、强降雨或雷击。仅有阵风或侧风不算。
  cictt_phase:
    en: Phase of flight
    zh: 飞行阶段
    fallback: UNK
    # In the order of a flight: among rules of one priority, the earlier phase wins.
    codes:
      STD:
        ids: {eccairs: 1}
        en: Standing
        zh: 停放
        definition:
          en: The aircraft was parked, with or without its engines running. Once a tug moves it, the phase is PBT.
          zh: 航空器停在机位或停放处，不论发动机是否运转。被牵引车移动后属于 PBT。
      PBT:
        ids: {eccairs: 100}
        en: Pushback or towing
        zh: 推出或牵引
        definition:
          en: A tug was pushing or pulling the aircraft. Moving under its own power is TXI.
          zh: 航空器正由牵引车推出或拖行。靠自身动力移动属于 TXI。
      TXI:
        ids: {eccairs: 2}
        en: Taxi
        zh: 滑行
        definition:
          en: >-
            The aircraft was moving on the ground under its own power, before the takeoff run or after leaving the
            runway.
          zh: 航空器靠自身动力在地面移动，即起飞滑跑之前或脱离跑道之后。
      TOF:
        ids: {eccairs: 3}
        en: Takeoff
        zh: 起飞
        definition:
          en: From setting takeoff power until about 35 ft or raising the gear. A rejected takeoff belongs here.
          zh: 从设置起飞推力到离地约 35 英尺或收起落架。中断起飞也在此列。
      ICL:
        ids: {eccairs: 3}
        en: Initial climb
        zh: 初始爬升
        definition:
          en: >-
            The first part of the climb, up to about 1,000 ft, the first power reduction or the circuit. The later climb
            is ENR.
          zh: 起飞后最初的爬升，至约 1000 英尺、首次减推力或加入起落航线为止。其后的爬升属于 ENR。
      ENR:
        ids: {eccairs: 4}
        en: En route
        zh: 航路
        definition:
          en: The climb to cruise, the cruise, the descent and any holding, until the approach begins.
          zh: 爬升至巡航高度、巡航、下降和等待，至开始进近为止。
      MNV:
        ids: {eccairs: 5}
        en: Manoeuvring
        zh: 机动飞行
        definition:
          en: The aircraft was flying aerobatics or training manoeuvres, hovering, or working at low level on purpose.
          zh: 航空器正在做特技或训练动作、悬停，或有意低空作业。
      APR:
        ids: {eccairs: 6}
        en: Approach
        zh: 进近
        definition:
          en: From the start of the approach, or joining the circuit, until the flare. A go-around belongs here.
          zh: 从开始进近或加入起落航线到拉平之前。复飞也在此列。
      LDG:
        ids: {eccairs: 7}
        en: Landing
        zh: 着陆
        definition:
          en: From the flare, through touchdown and the landing roll, until the aircraft stops or turns off the runway.
          zh: 从拉平、接地、着陆滑跑，到航空器停住或脱离跑道。
      EMG:
        en: Emergency descent
        zh: 紧急下降
        definition:
          en: >-
            The event came during a deliberate descent for an emergency. If the descent only answered the event, use the
            phase in which that began.
          zh: 事件发生在因紧急情况而实施的受控下降中。若下降只是对事件的处置，应取事件开始时的阶段。
      UND:
        en: Uncontrolled descent
        zh: 失控下降
        definition:
          en: >-
            The event came while the aircraft was already falling out of control. The loss of control itself takes the
            phase in which it began.
          zh: 事件发生时航空器已在失控下坠。失控本身应取其开始时的阶段。
      PIM:
        ids: {eccairs: 8}
        en: Post-impact
        zh: 撞击后
        definition:
          en: The event came after the aircraft had first struck the ground, water or an obstacle.
          zh: 事件发生在航空器首次撞击地面、水面或障碍物之后。
      UNK:
        ids: {eccairs: 99}
        en: Unknown
        zh: 不明
        definition:
          en: The report does not show in which phase the event happened.
          zh: 报告未表明事件发生在哪个阶段。
