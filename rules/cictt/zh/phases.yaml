# The phase in which the defining event happened. A phase named in the title wins; then the first that is named in the
# sentence of an event; then the one that the kind of event implies; then the first that is named at all.
terms:
  during: [时, 中, 期间, 阶段, 过程, 途中]
  phase_standing: [
    停放, 停靠, "{登机,登机口}{时,前}", "停在{机位,机坪,停机坪,登机口,机库}", "{在,于}{机位,登机口,机库}{,上,内}", 靠桥,
    撤桥, 上客, 下客, "{登机,下机,装卸,装货,卸货,装载,加油,过站,绕机,除冰,起动,试车,开门,关舱门}{$during}",
    "{推出,关舱门}前", "{到位,停稳,进位,入位}后", 定检, 地面试车, "{绕机,航前}{,检查}{,时}发现", 航前准备]
  phase_towing: [
    推出, 推车, 推离, 顶推, 推回, 后推, 拖行, 拖机, "{牵引,拖曳}{飞机,航空器,$during}", "被{牵引,拖往,拖入,拖向}",
    "牵引{入,进,至,出}"]
  phase_taxi: [
    滑行, "滑{往,向}", "滑{入,进}{机位,停机位,机坪,跑道}", "{滑出,滑回,滑入}{时,途中}", 滑出后, 前滑, "{入位,进位}时",
    "进入{机位,停机位}", 脱离跑道后, 滑错, 穿越跑道时, 滑行道上, "{越过,滑过}{,跑道}等待{线,点,位置}"]
  phase_takeoff: [
    "起飞{时,中,阶段,过程,期间,滑跑,滑行,加速,离地时}", 中断起飞, 抬轮, 抬前轮, "离地{时,瞬间}", 加速滑跑, v1,
    "起飞{擦,爆胎,冲出,偏出}", 跑道起飞事件]
  phase_initial_climb: [
    "{起飞,离地,升空}{后,不久,之后}", "刚{,刚}{起飞,离地,升空}", "{初始,起始,起飞}{爬升,上升}",
    "离场{时,中,过程,阶段,爬升}", 一边爬升, 一转弯, "收{轮,起落架}{时,后}", "{绞盘,绞车,牵引}{起飞,升空}"]
  phase_en_route: [
    巡航, 平飞, "航路{上,中,飞行}", 航线飞行, "{转场,飞行,航行}途中", "转场{时,中,飞行}", "{爬升,下降}{$during}",
    高度层, "{爬升,上升,下降}{通过,穿越,穿过,过}", "fl{<nnn>, <nnn>}", "{穿越,通过}<n>{英尺,米}", "{盘旋,空中}等待"]
  phase_manoeuvring: [
    $low_flying, 特技, 悬停, 筋斗, 机动飞行, 作业飞行, "{吊挂,吊运,绞车}{作业,时,飞行}", 吊运,
    "{失速,螺旋,自转,空域,盘旋,山区,机动}{训练,科目,练习}", "练习{失速,螺旋,自转}"]
  phase_approach: [
    进近, "进场{$during}", 五边, "{三,四}边", "{三,四}转弯", 复飞, 下滑道, 盲降, 起落航线, "{着陆,落地,降落,接地}前",
    "准备{着陆,落地,降落}", "放{,下}{起落架,轮}{时,后,不久}", "接近{,<n>号}跑道"]
  phase_landing: [
    "{着陆,落地,降落,着水}{时,中,阶段,过程,期间,滑跑}", 接地, 拉平, 平飘, "{重,硬,机腹,顺风,侧风}{着陆,落地}",
    "{着陆,落地,降落}{,后}{冲出,偏出,滑出,弹跳,跳跃,擦,爆胎,偏重,过远}"]
  any_phase: [
    $phase_standing, $phase_towing, $phase_taxi, $phase_takeoff, $phase_initial_climb, $phase_en_route,
    $phase_manoeuvring, $phase_approach, $phase_landing]

masks:
  滑行: [滑行道, "{起飞,着陆}滑行", 滑行灯, 滑行线]
  进近: ["进近{管制,灯,图,频率,席,简令}"]
  接地: ["接地{线,区,带,桩,不良}"]
  推出: ["推出{前,了新,后,完毕}", 已推出]
  起飞中: [起飞中断, "{绞盘,绞车,牵引}起飞中"]
  下降时: [紧急下降时]
  "下降{中,过程,期间}": ["{紧急,应急,失控,螺旋}下降{中,过程,期间}"]
  起飞后: ["起飞后{约,大约}<n>{小时,个小时}", "起飞后发现"]
  复飞: ["{致,导致,迫使}{,飞机,后机,航班}复飞", 接地后复飞]

rules:
  # Named in the title, or in a report of one sentence.
  - id: standing-headline
    code: STD
    priority: 6
    headline: true
    attribute: $phase_standing
    examples:
      match: [上客时客梯车撞上机身]
  - id: towing-headline
    code: PBT
    priority: 6
    headline: true
    attribute: $phase_towing
    examples:
      match: [推出时牵引杆断裂]
  - id: taxi-headline
    code: TXI
    priority: 6
    headline: true
    attribute: $phase_taxi
    examples:
      match: [滑行中刹车失灵]
  - id: takeoff-headline
    code: TOF
    priority: 6
    headline: true
    attribute: $phase_takeoff
    examples:
      match: [起飞滑跑时爆胎]
  - id: initial-climb-headline
    code: ICL
    priority: 6
    headline: true
    attribute: $phase_initial_climb
    examples:
      match: [起飞后不久遭鸟击]
  - id: en-route-headline
    code: ENR
    priority: 6
    headline: true
    attribute: $phase_en_route
    examples:
      match: [巡航中遇到颠簸]
  - id: manoeuvring-headline
    code: MNV
    priority: 6
    headline: true
    attribute: $phase_manoeuvring
    examples:
      match: [喷洒作业时挂到电线]
  - id: approach-headline
    code: APR
    priority: 6
    headline: true
    attribute: $phase_approach
    examples:
      match: [五边遭遇风切变]
  - id: landing-headline
    code: LDG
    priority: 6
    headline: true
    attribute: $phase_landing
    examples:
      match: [着陆时擦机尾]

  # The approach or the taxiing that a title also names is not where the landing went wrong.
  - id: bad-landing-headline
    code: LDG
    priority: 7
    headline: true
    attribute: $phase_landing
    given: [ARC, RE, USOS, not SCF-NP, not SCF-PP]
    given_in: sentence
    unless: [$phase_takeoff]
    unless_in: sentence
    examples:
      match: [目视进近后重着陆]
      no_match: [中断起飞时前轮接地过重]

  # Named in the sentence of an event.
  - id: standing-event
    code: STD
    priority: 4
    attribute: $phase_standing
    given: [RAMP, SEC, CABIN, MED, F-NI, SCF-NP, SCF-PP]
    given_in: sentence
    examples:
      match: [情况如下。上客时客梯车撞上机身]
  - id: towing-event
    code: PBT
    priority: 4
    attribute: $phase_towing
    given: [RAMP, SEC, CABIN, MED, F-NI, SCF-NP, SCF-PP]
    given_in: sentence
    examples:
      match: [情况如下。推出时牵引杆断裂]
  - id: taxi-event
    code: TXI
    priority: 4
    attribute: $phase_taxi
    given: [GCOL, RI, NAV, LOC-G, WILD, ADRM, AMAN, RAMP, SEC, CABIN, MED, F-NI, SCF-NP, SCF-PP]
    given_in: sentence
    examples:
      match: [情况如下。滑行中刹车失灵]
  - id: takeoff-event
    code: TOF
    priority: 4
    attribute: $phase_takeoff
    given: [ARC, RE, RI, LOC-G, LOC-I, CTOL, BIRD, WILD, WSTRW, FUEL, F-NI, SCF-NP, SCF-PP]
    given_in: sentence
    examples:
      match: [情况如下。起飞滑跑时爆胎]
  - id: initial-climb-event
    code: ICL
    priority: 4
    attribute: $phase_initial_climb
    given: [LOC-I, CTOL, CFIT, MAC, NAV, BIRD, GTOW, ICE, WSTRW, TURB, FUEL, F-NI, SCF-NP, SCF-PP]
    given_in: sentence
    examples:
      match: [情况如下。起飞后不久遭鸟击]
  - id: en-route-event
    code: ENR
    priority: 4
    attribute: $phase_en_route
    given: [TURB, WSTRW, ICE, UIMC, LOC-I, MAC, NAV, BIRD, MED, SEC, CABIN, FUEL, F-NI, SCF-NP, SCF-PP]
    given_in: sentence
    examples:
      match: [情况如下。巡航中遇到颠簸]
  - id: manoeuvring-event
    code: MNV
    priority: 4
    attribute: $phase_manoeuvring
    given: [LALT, EXTL, LOC-I, CFIT, MAC, BIRD, FUEL, F-NI, SCF-NP, SCF-PP]
    given_in: sentence
    examples:
      match: [情况如下。喷洒作业时挂到电线]
  - id: approach-event
    code: APR
    priority: 4
    attribute: $phase_approach
    given: [CFIT, CTOL, LOC-I, MAC, NAV, ATM, BIRD, SEC, ICE, WSTRW, TURB, FUEL, F-NI, SCF-NP, SCF-PP]
    given_in: sentence
    examples:
      match: [情况如下。五边遭遇风切变]
  - id: landing-event
    code: LDG
    priority: 4
    attribute: $phase_landing
    given: [ARC, RE, USOS, RI, LOC-G, BIRD, WILD, WSTRW, F-NI, SCF-NP, SCF-PP]
    given_in: sentence
    examples:
      match: [情况如下。着陆时擦机尾]

  # The first that is named.
  - id: standing-first-named
    code: STD
    priority: 2
    attribute: $phase_standing
    unless: $any_phase
    unless_in: earlier
    examples:
      match: [情况如下。上客时客梯车撞上机身]
      no_match: [巡航正常。上客时客梯车撞上机身]
  - id: towing-first-named
    code: PBT
    priority: 2
    attribute: $phase_towing
    unless: $any_phase
    unless_in: earlier
    examples:
      match: [情况如下。推出时牵引杆断裂]
      no_match: [巡航正常。推出时牵引杆断裂]
  - id: taxi-first-named
    code: TXI
    priority: 2
    attribute: $phase_taxi
    unless: $any_phase
    unless_in: earlier
    examples:
      match: [情况如下。滑行中刹车失灵]
      no_match: [巡航正常。滑行中刹车失灵]
  - id: takeoff-first-named
    code: TOF
    priority: 2
    attribute: $phase_takeoff
    unless: $any_phase
    unless_in: earlier
    examples:
      match: [情况如下。起飞滑跑时爆胎]
      no_match: [巡航正常。起飞滑跑时爆胎]
  - id: initial-climb-first-named
    code: ICL
    priority: 2
    attribute: $phase_initial_climb
    unless: $any_phase
    unless_in: earlier
    examples:
      match: [情况如下。起飞后不久遭鸟击]
      no_match: [巡航正常。起飞后不久遭鸟击]
  - id: en-route-first-named
    code: ENR
    priority: 2
    attribute: $phase_en_route
    unless: $any_phase
    unless_in: earlier
    examples:
      match: [情况如下。巡航中遇到颠簸]
      no_match: [滑行正常。巡航中遇到颠簸]
  - id: manoeuvring-first-named
    code: MNV
    priority: 2
    attribute: $phase_manoeuvring
    unless: $any_phase
    unless_in: earlier
    examples:
      match: [情况如下。喷洒作业时挂到电线]
      no_match: [巡航正常。喷洒作业时挂到电线]
  - id: approach-first-named
    code: APR
    priority: 2
    attribute: $phase_approach
    unless: $any_phase
    unless_in: earlier
    examples:
      match: [情况如下。五边遭遇风切变]
      no_match: [巡航正常。五边遭遇风切变]
  - id: landing-first-named
    code: LDG
    priority: 2
    attribute: $phase_landing
    unless: $any_phase
    unless_in: earlier
    examples:
      match: [情况如下。着陆时擦机尾]
      no_match: [巡航正常。着陆时擦机尾]

  # These are the phase only if the event came during them, rather than led to them.
  - id: during-emergency-descent
    code: EMG
    priority: 7
    attribute: ["{紧急,应急}下降{$during}", "{飘降,自转下滑}{$during}"]
    unless: [$any_phase, $depressurisation, $power_loss, $failure, $smoke]
    unless_in: earlier
    examples:
      match: [紧急下降过程中与另一架飞机危险接近]
      no_match: [巡航中客舱释压，紧急下降时旅客耳痛]
  - id: during-uncontrolled-descent
    code: UND
    priority: 7
    attribute: ["{失控,螺旋,不受控制的}{下降,下坠,坠落,俯冲}{$during}"]
    unless: [$any_phase, $upset]
    unless_in: earlier
    examples:
      match: [飞机在失控下坠过程中解体]
      no_match: [巡航中失速，失控下坠时解体]
  - id: after-impact
    code: PIM
    priority: 1
    attribute: ["{坠地,坠毁,撞地,撞击,坠机}{后,之后}"]
    headline: true
    given: [F-POST, EVAC]
    examples:
      match: [残骸在坠地后起火]

  # Implied by the kind of event.
  - id: landing-implied
    code: LDG
    priority: 3
    given: [ARC, RE, USOS]
    examples:
      match: [飞机冲出跑道]
  - id: low-flying-implied
    code: MNV
    priority: 3
    given: [LALT, EXTL]
    examples:
      match: [直升机的吊索缠住尾桨]
  - id: taxi-implied
    code: TXI
    priority: 1
    given: [GCOL, RI]
    examples:
      match: [飞机误入跑道]
  - id: standing-implied
    code: STD
    priority: 1
    given: [RAMP, not GCOL]
    examples:
      match: [行李车撞上机身]
  - id: en-route-implied
    code: ENR
    given: [TURB, MED, LOLI, UIMC, ICE, FUEL, CABIN]
    examples:
      match: [一名旅客突发心脏病]
  - id: airborne-unspecified
    code: ENR
    attribute: [空中, 飞行中, "飞行{过程,期间,时}", 备降, 航程中, 飞行途中, 返航, 迫降, 机上]
    examples:
      match: [空中风挡破裂]
