# The words of any field in which questions name their subjects. docs/questions.md explains the sections.
version: 1

general:
  system: [equipment, device, unit, 系统, 设备, 装置, 设施]
  person: [people, personnel, staff, worker, 人员, 人, employee]

faults:
  fault:
    words: [fail*, failure, faulty, malfunction*, problem, trouble, issue, defect, defective, glitch, snag, anomaly,
      abnormal, abnormality, breakdown, break* down, "{go,goes,going,went,gone} wrong", act* up, play* up, inoperative,
      unserviceable, unreliable, erratic, erroneous, jam*, stuck, "{not,stop*} {work,working}", give* out, lose*, loss,
      quit, poor, poorly, bad, badly, inadequate, inadequately, inadequacy, insufficient, lack*, weak, weakness,
      deficient, deficiency, shortcoming, shortfall, gap, flaw, flawed, "{fall,falls,fell,falling} short", lax,
      "{would,did,does,will,could} not {extend,retract,move,open,close,deploy,respond,come down}", difficulty,
      故障, 失效, 失灵, 问题, 毛病, 异常, 不正常, 坏了, 坏掉, 不工作, 卡阻, 卡滞, 卡住, 卡死, 放不出, 放不出来, 放不下, 放不下来, 收不上, 收不上来, 收不起,
      收不起来, "无法{放下,放出,收起,收上}", 不可靠, 不准, 丧失, 失去, 不足, 不够, 不到位, 不充分, 不力, 不严, 不好, 不佳, 不良, 不畅, 欠缺, 欠佳, 缺乏, 缺失, 薄弱, 缺陷,
      漏洞, 短板, 不完善, 不健全, 没做好, 没到位, 跟不上, 不过硬, 不过关, 不达标, 坏过, 不行, 差, 坏, 缺位, 没跟上, 没做到位, 不落实, 不完备, 出问题, 出故障, 有问题, misbehave*, 不利, 不默契, 流于形式, 老化]
    reported: [$malfunction, $refusal, $alert, $wrong_reading, $bad_reading, $jamming, disagree*, no reaction, no response,
      "{not,never} {move*,operate*,extend*,retract*}", 不动, 无反应, 失压, 漏光]
  error: [mistake, mistaken, mistakenly, wrong, wrongly, incorrect, incorrectly, improper, improperly, slip up, lapse,
    blunder, err*, botch*, mess* up, screw* up, mix* up, at fault, sloppy, 差错, 错误, 失误, 出错, 犯错, 有误, 不当, 过失, 不规范, 搞错, 弄错, 错]
  alert: [warning, alarm, caution, 告警, 警告, 警报, 报警, 警戒]
  strike: [struck, striking, hit, hitting, collide*, collision, clip*, bump*, scrape*, 撞击, 相撞, 碰撞, 撞上, 撞到, 撞了, 击中, 刮碰, 剐蹭, 刮蹭,
    擦碰, 相碰, 碰擦, 碰伤, 打伤, 打中, 撞, 擦到, 打到, 撞击到]

states:
  injury: [injure*, hurt, harmed, wounded, scald*, casualty, 受伤, 伤人, 致伤, 重伤, 轻伤, 摔伤, 烫伤, 扭伤, 骨折, 砸伤, 伤亡, 伤者, 受了伤]
  damage: [damage*, 受损, 损伤, 损坏, 打坏, 撞坏, 击伤, 损毁, 破损]
  fire:
    words: [catch* fire, on fire, flame, blaze, 起火, 着火, 失火, 火灾, 火警, 火情]
    reported: [burned, burning, ignited, 明火, 燃烧, 火焰, 烧毁]
  smoke:
    words: [smoking from, 冒烟, 烟雾, 浓烟, 烟]
    asked: [smoky]
  leak: [leak*, leakage, spill*, spillage, seep*, 泄漏, 渗漏, 泄露, 漏油, 洒漏, 漏液, 漏气, 漏光]
  overheat: [overheat*, overtemp, overtemperature, over temperature, 过热, 超温]
  crack: [crack*, shatter*, 裂纹, 开裂, 破裂, 裂缝, 碎裂, 破碎, 击碎, 裂开]
  breakage: [break*, broken, fracture*, snap*, sheared, rupture*, 断裂, 折断, 断了, 断掉]
  corrosion: [corrode*, rust*, 腐蚀, 锈蚀, 生锈]
  wear: [worn, wear* out, chafe*, 磨损]
  detachment: [detach*, "{fall*,come*,break*} off", falling off, separated, 脱落, 飞脱, 掉落, 分离, 丢失, 掉了]
  vibration: [vibrate*, 振动, 抖动, 震动]
  explosion: [explode*, blow* up, 爆炸]

events:
  death: [fatal, fatality, fatally, killed, deadly, 死亡, 遇难, 身亡, 致命, 丧生, die*]
  night:
    words: [nighttime, darkness, dark, after dark, 夜间, 夜航, 夜里, 夜晚, 晚上, 黑夜, 天黑]
