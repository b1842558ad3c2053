# What-if prompts for a drone operation: `incicode ask FILE --swift -o worksheet.xlsx`. Copy this file to make your own.
# The eight hazards are those of the question-answering paper that docs/questions.md cites. The prompts are
# model-written. `search` lists what a reporter would write if the thing had happened; a precedent holds all the
# words of one phrase, close together.
version: 1
title: {en: What-if checklist for a drone operation, zh: 无人机运行假设分析检查单}
about: [drone, remote pilot, model aircraft, 无人机, 无人驾驶航空器, 多旋翼, 航模, 飞手]

hazards:
  - name: {en: Loss of control, zh: 失去控制}
    prompts:
      - en: What if the command link drops?
        zh: 如果指挥控制链路中断会怎样？
        search: [lost link, lost signal, lost connection, 链路中断, 链路丢失, 信号丢失, 失联]
      - en: What if the drone flies off and ignores commands?
        zh: 如果无人机飞走且不响应指令会怎样？
        search: [flyaway, drone unresponsive, not responding to inputs, 不响应指令, 无人机失控, 飞丢]
      - en: What if a motor or the engine stops in flight?
        zh: 如果电机或发动机在空中停转会怎样？
        search: [motor failure, engine failure, lost power, 电机停转, 电机故障, 动力丧失]
      - en: What if the battery runs down before landing?
        zh: 如果电池在着陆前耗尽会怎样？
        search: [low battery, battery depleted, battery died, 电量不足, 低电量, 电量耗尽]
      - en: What if satellite positioning or the compass is disturbed?
        zh: 如果卫星定位或磁罗盘受到干扰会怎样？
        search: [lost GPS, bad GPS, weak GPS, GPS interference, compass error, magnetic interference,
                 定位丢失, 罗盘异常, 电磁干扰]
      - en: What if the software misbehaves, or the control station freezes?
        zh: 如果软件异常或地面站死机会怎样？
        search: [software error, software malfunction, software failure, firmware, software glitch, app crashed, screen froze,
                 软件故障, 飞控异常, 死机]
      - en: What if the pilot selects the wrong mode by mistake?
        zh: 如果操控员误选了飞行模式会怎样？
        search: [wrong mode, inadvertently selected, accidentally pressed, accidentally switched,
                 模式错误, 误触, 误操作]

  - name: {en: Loss of structural integrity, zh: 结构完整性丧失}
    prompts:
      - en: What if a propeller breaks or comes off?
        zh: 如果螺旋桨断裂或脱落会怎样？
        search: [propeller broke, propeller separated, propeller damaged, 桨叶断裂, 螺旋桨脱落, 射桨]
      - en: What if a crack or a loose fastener goes unnoticed?
        zh: 如果裂纹或紧固件松动未被发现会怎样？
        search: [cracked, loose screw, loose bolt, 裂纹, 螺丝松动]
      - en: What if gusts are stronger than the airframe is built for?
        zh: 如果阵风超过机体的承受能力会怎样？
        search: [wind gust, strong wind, 阵风, 大风]
      - en: What if rain or ice gets into the aircraft?
        zh: 如果机体进水或结冰会怎样？
        search: [flew in rain, started raining, icing, moisture, 进水, 结冰, 降雨]
      - en: What if a bird attacks or hits the drone?
        zh: 如果鸟类攻击或撞上无人机会怎样？
        search: [bird strike, bird attacked, 鸟击, 鸟类攻击]

  - name: {en: Fire, zh: 火灾}
    prompts:
      - en: What if a battery overheats in flight, on charge or in transport?
        zh: 如果电池在飞行、充电或运输中过热会怎样？
        search: [battery fire, battery overheated, battery swollen, thermal runaway, 电池起火, 电池鼓包, 热失控]
      - en: What if the wiring or a speed controller shorts?
        zh: 如果线路或电调短路会怎样？
        search: [electrical short, burning smell, ESC, voltage regulator, 短路, 电调烧毁]
      - en: What if fuel leaks onto something hot?
        zh: 如果燃油泄漏到高温部件上会怎样？
        search: [fuel leak, 燃油泄漏, 漏油]
      - en: What if a crash sets the ground alight?
        zh: 如果坠机引燃地面可燃物会怎样？
        search: [caught fire, postcrash fire, 坠毁起火, 引燃]

  - name: {en: Controlled flight into terrain, zh: 可控飞行撞地}
    prompts:
      - en: What if the route passes wires or trees that the pilot has not seen?
        zh: 如果航线上有操控员未发现的电线或树木会怎样？
        search: [hit tree, struck tree, crashed in tree, collided with tree, struck wire, power line,
                 撞树, 高压线, 挂线]
      - en: What if the pilot loses sight of the drone, or of which way it faces?
        zh: 如果操控员看不到无人机或辨不清机头方向会怎样？
        search: [lost sight, lost line of sight, lost orientation, 超出视距, 失去目视]
      - en: What if a waypoint or the return height is set wrongly?
        zh: 如果航点或返航高度设置错误会怎样？
        search: [return to home altitude, RTH altitude, wrong waypoint, incorrect altitude set,
                 返航高度, 航点错误]
      - en: What if the height or obstacle sensors mislead?
        zh: 如果高度或避障传感器给出错误信息会怎样？
        search: [obstacle avoidance failed, sensor error, sensor stopped working, sensor failure, altimeter error,
                 避障失效, 传感器故障]

  - name: {en: Incursion or excursion at the landing site, zh: 起降场地侵入或偏出}
    prompts:
      - en: What if people or vehicles enter the launch and landing area?
        zh: 如果人员或车辆进入起降区域会怎样？
        search: [flew over people, people walked under, bystander, vehicle entered area, 人员闯入, 车辆进入]
      - en: What if the drone lands hard, tips over or leaves the strip?
        zh: 如果无人机重着陆、侧翻或偏出跑道会怎样？
        search: [hard landing, flipped over, runway excursion, 重着陆, 侧翻, 偏出跑道]
      - en: What if it has to come down away from the planned site?
        zh: 如果必须在计划场地以外降落会怎样？
        search: [emergency landing, forced landing, parachute deployed, 迫降, 紧急降落]
      - en: What if the crew is new to the site or to the launch procedure?
        zh: 如果机组不熟悉场地或起降程序会怎样？
        search: [unfamiliar with area, inexperienced operator, first flight at site, 不熟悉场地, 培训不足]

  - name: {en: Mid-air collision, zh: 空中相撞}
    prompts:
      - en: What if a helicopter or a low-flying aeroplane arrives unannounced?
        zh: 如果直升机或低空飞机突然进入会怎样？
        search: [low flying helicopter, low flying aircraft, crop duster, 低空直升机, 低空飞机]
      - en: What if the drone strays near an airport's approach or departure path?
        zh: 如果无人机接近机场的进近或离场航径会怎样？
        search: [drone on final approach, near miss with drone, 进近发现无人机, 净空区]
      - en: What if it enters airspace for which there is no authorisation?
        zh: 如果无人机进入未经批准的空域会怎样？
        search: [airspace without authorization, flew in TFR, 未经批准飞行, 禁飞区, 黑飞]
      - en: What if it climbs above its permitted height?
        zh: 如果无人机超过获准高度会怎样？
        search: [exceeded altitude limit, exceeded 400 feet, 超高飞行, 超过限高]
      - en: What if air traffic control cannot reach the crew?
        zh: 如果空管联系不上机组会怎样？
        search: [lost communication, unable to contact, unable to reach, 无法联系管制, 通信中断]
      - en: What if several drones share the same air?
        zh: 如果多架无人机在同一空域飞行会怎样？
        search: [two drones, swarm, 无人机相撞, 编队, 集群]

  - name: {en: Harm from the payload, zh: 任务载荷的不利影响}
    prompts:
      - en: What if the load is too heavy or out of balance?
        zh: 如果载荷超重或重心偏移会怎样？
        search: [overweight, center of gravity, payload weight, 超重, 重心]
      - en: What if the load drops, snags or fails to release?
        zh: 如果载荷掉落、钩挂或无法释放会怎样？
        search: [payload dropped, package dropped, tether tangled, 载荷脱落, 吊挂]
      - en: What if the payload disturbs the aircraft's systems or absorbs the pilot's attention?
        zh: 如果载荷干扰机上系统或分散操控员注意力会怎样？
        search: [payload interference, distracted by camera, focused on screen, 载荷干扰, 专注拍摄]

  - name: {en: Ground handling, zh: 地面作业}
    prompts:
      - en: What if a propeller turns while someone is within reach?
        zh: 如果有人靠近时螺旋桨转动会怎样？
        search: [propeller injury, struck hand, cut finger, cut hand, laceration, 桨叶割伤, 螺旋桨打伤]
      - en: What if the aircraft is assembled wrongly, or a preflight check is skipped?
        zh: 如果组装有误或漏做飞行前检查会怎样？
        search: [missed on preflight, did not check before flight, skipped checklist, not properly installed,
                 安装错误, 未做飞行前检查]
      - en: What if the crew is exposed to fuel, chemicals, lasers or high voltage?
        zh: 如果人员接触燃油、化学品、激光或高压电会怎样？
        search: [chemical exposure, laser, electric shock, 农药中毒, 激光, 触电]
      - en: What if someone trips, falls or works on while tired or overheated?
        zh: 如果有人绊倒、跌落，或在疲劳、高温下继续作业会怎样？
        search: [tripped and fell, fatigue, tired, 摔倒, 疲劳作业, 中暑]
