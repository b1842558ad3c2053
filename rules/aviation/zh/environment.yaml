# Environment causes: wildlife, weather, ground and health.

# E1 Birds
- id: bird-strike
  cause: E1
  attribute: [鸟击, 鸟撞, 撞鸟, 吸鸟, 鸟袭, $bird_remains]
  examples:
    match: [起飞时遭鸟击, 进气道粘有羽毛]
    no_match: [绕机检查未发现鸟击痕迹, 不排除鸟击可能, 机场加强了鸟击防范]
- id: bird-hit
  cause: E1
  attribute: $bird
  evaluation: $collision
  examples:
    match: [一只海鸥撞上风挡, 右发吸入飞鸟]
    no_match: [机组看到跑道旁有鸟群, 未与鸟群相撞]

# E2 Slippery surfaces
- id: slippery-surface
  cause: E2
  attribute: $surface
  evaluation: [$slippery, 污染, 湿]
  within: 7
  not_between: [外, 干燥]
  examples:
    match: [跑道有大片积水, 在湿跑道上着陆]
    no_match: [跑道无积水]
- id: poor-braking
  cause: E2
  attribute: [刹车效应, 刹车效果, 摩擦系数, 摩阻]
  evaluation: [差, 低, 不佳, 不良, 不足, 下降]
  order: attribute-first
  within: 5
  examples:
    match: [前机报告刹车效应差]
- id: aquaplaning
  cause: E2
  attribute: [湿滑, 水漂, 水滑, "{发生,出现,动力,动态,粘性,轮胎,产生}滑水", 滑水现象]
  examples:
    match: [接地后发生滑水]

# E3 Weather
- id: bad-weather
  cause: E3
  attribute: [$storm, $precipitation, $obscuration, $turbulence, $icing]
  examples:
    match: [航路上有雷雨, 下降中遭遇亂流, 机场被浓雾笼罩]
    no_match: [当时无雷雨、颠簸或风切变, 预报傍晚有雷暴]
- id: poor-conditions
  cause: E3
  attribute: [$weather, $visibility, 云底, 云高]
  evaluation: [恶劣, 恶化, 转差, 变差, 变坏, 转坏, 较差, 很差, 极差, 差, 不佳, 不好, 不良, 复杂, 边缘, 低于, 较低, 很低, 极低, 偏低, 骤降, 下降, 降低, 受限]
  within: 4
  not_between: [研究, 准备, 判断, 分析, 意识, $soundness]
  examples:
    match: [目的地天气急剧转差, 能見度不佳]
    no_match: [天气良好]
- id: low-visibility
  cause: E3
  attribute: $visibility
  threshold: {below: 1000 m}
  examples:
    match: [落地时能见度800米, 能见度八百米]
    no_match: [落地时能见度5公里, 能见度良好，飞机高度600米]
- id: airframe-icing
  cause: E3
  attribute: [机翼, 机体, 机身, 翼面, 尾翼, 前缘, 旋翼, 风挡, 空速管, 皮托管]
  evaluation: [结冰, 覆冰, 冰层]
  within: 5
  examples:
    match: [机翼前缘明显结冰]

# E4 Wind
- id: wind-shear
  cause: E4
  attribute: [$wind_shear, $gust]
  examples:
    match: [五边遭遇風切, 拉平时遇到一股阵风]
    no_match: [如遇风切变应立即复飞, 译码未见风切变迹象]
- id: troublesome-wind
  cause: E4
  attribute: $wind
  evaluation: [突变, 突然, 骤变, 骤增, 突增, 多变, 增大, 加大, 增强, 较大, 很大, 过大, 偏大, 较强, 强劲, 超标, 超限, 超过, 超出, 影响, 作用下, 吹]
  within: 5
  examples:
    match: [接地前风向突变, 受左侧风影响飞机右偏]
    no_match: [侧风未超标]
- id: strong-crosswind
  cause: E4
  attribute: 侧风
  threshold: {above: 10 m/s}
  examples:
    match: [侧风１２米/秒, 侧风分量25节]
    no_match: [侧风6米/秒]

# E5 Health
- id: illness
  cause: E5
  attribute: $illness
  examples:
    match: [一名旅客突然晕倒, 副驾驶腹痛难忍]
    no_match: [机上人员均无不适, 该场地不适合起降]
- id: fatigue
  cause: E5
  attribute: $tiredness
  unless: [$component, 断口, 裂纹, 断裂]
  examples:
    match: [机组连续值勤后十分疲劳]
    no_match: [螺栓存在疲劳裂纹]

# E6 Other objects
- id: lightning-or-hail
  cause: E6
  attribute: [雷击, 雹击, 冰雹, 遭电击, 电击点, "{闪电,雷电}{击中,打中}", 被雷]
  examples:
    match: [下降中遭雷击]
    no_match: [未发现雷击点]
- id: object-hit
  cause: E6
  attribute: [$stray_object, $animal]
  evaluation: [$collision, 扎伤, 扎破, 扎入, 刺穿, 刺破, 割伤, 划伤, 损伤, 打坏, 轧, 碾]
  within: 12
  examples:
    match: [飞机与无人机相撞, 轮胎被外来物扎伤, 滑跑中撞上一头鹿]
    no_match: [排除吸入外物, 机组看到一架无人机]

# E7 Terrain
- id: difficult-terrain
  cause: E7
  attribute: $terrain
  evaluation: [复杂, 陡, 险, 升高, 上升, 抬升, 起伏, 崎岖, 狭窄, 较高, 特殊, 遮蔽, 遮挡, 限制, 影响, 撞, 翻越, 爬不过]
  within: 6
  examples:
    match: [机场周边地形复杂, 前方地势迅速抬升]
    no_match: [触发地形警告]
- id: mountains
  cause: E7
  attribute: [环山, 群山, 高山, 山区, 峡谷, 垭口, 山口, 背风坡, 山地波, 撞山, 高原机场, 高海拔]
  examples:
    match: [该机场三面环山]
- id: rough-ground
  cause: E7
  attribute: $landing_ground
  evaluation: $roughness
  within: 5
  examples:
    match: [迫降场地土质松软]
