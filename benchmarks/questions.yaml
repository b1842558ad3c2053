# Model-written questions for the "nothing found" rule. The archives are the narratives of asrs/train (en) and of
# aviation-zh/train (zh). Each `answerable` one is on a subject that its archive treats; no `unanswerable` one is.
en:
  answerable:
    - What if the drone loses its link?
    - What if a drone flies close to an airliner on final approach?
    - How can a drone end up in controlled airspace without authorization?
    - What happens when a tired crew flies an unstable approach at night?
    - Can a laser blind the pilot?
    - What if the battery catches fire?
    - Why do pilots land on the wrong runway?
    - What if smoke enters the cabin?
    - What if the landing gear does not extend?
    - How do crews react to wind shear on takeoff?
    - What if a bird goes into the engine?
    - Is GPS jamming a problem?
    - What if the controller misses a wrong readback?
    - How are flight attendants injured in turbulence?
    - What if the altimeter setting is wrong?
    - Have ramp workers been hurt by jet blast?
    - What if hazardous goods are loaded without paperwork?
    - What if the autopilot disconnects unexpectedly?
    - What happens when ice builds up on the wings?
    - What if a vehicle crosses the runway while an aircraft is landing?
    - How does wake turbulence affect a small aircraft?
    - What if the fuel runs low during holding?
    - What if the cabin loses pressure at cruise altitude?
    - Can similar call signs confuse pilots?
    - What if a mechanic leaves a tool in the aircraft?
  unanswerable:
    - What if a whale attacks the submarine?
    - How can rodents damage the ground control station?
    - What if the drone is eaten by a shark?
    - What is the best recipe for chocolate cake?
    - How do I pay my income tax?
    - What if the nuclear reactor melts down?
    - Who won the football world cup?
    - What if the mine roof collapses?
    - Can a surgeon operate on the wrong patient?
    - What if the train derails in a tunnel?
    - What if the pilot is bitten by a crocodile?
    - How does inflation affect house prices?
    - What if the ship hits an iceberg?
    - What if the scaffold collapses under the bricklayers?
    - Why do leaves change colour in autumn?
    - What if a meteorite hits the aircraft?
    - How should I train my puppy?
    - What if the dam bursts and floods the village?
    - What if the school bus driver falls asleep?
    - Which stocks should I buy this year?
    - What if ransomware encrypts the hospital's database?
    - How long should rice be boiled?
    - What if the elephant escapes from the zoo?
    - What if an astronaut's spacesuit leaks?
    - Is the new opera worth seeing?
zh:
  answerable: [如果起飞时遭遇鸟击会怎样？, 机组疲劳会导致什么后果？, 發動機空中停車怎麼辦, 跑道结冰时刹车效应差会怎样？, 进近时遇到风切变怎么办？,
    起落架放不下来怎么办？, 颠簸会不会造成乘务员受伤？, 飞机遭雷击有什么后果？, 客舱出现烟雾怎么办？, 燃油耗尽的原因有哪些？, 飞机为什么会冲出跑道？,
    地面车辆刮碰飞机是怎么发生的？, 机组听错管制指令会怎样？, 液压系统失效怎么办？, 能见度低时落地有哪些风险？]
  unanswerable: [鲸鱼攻击潜艇怎么办？, 今天股票行情如何？, 红烧肉怎么做才好吃？, 如果核反应堆熔毁会怎样？, 高铁在隧道里脱轨怎么办？, 煤矿瓦斯爆炸的原因有哪些？,
    飞行员被鳄鱼咬伤怎么办？, 个人所得税怎么申报？, 陨石击中飞机会怎样？, 医生给病人开错药怎么办？, 大坝决口淹没村庄怎么办？, 足球世界杯谁是冠军？,
    脚手架倒塌有什么后果？, 孩子不爱写作业怎么办？, 轮船撞上冰山会怎样？]
