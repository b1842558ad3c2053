# Chinese sentence structure, for any field. Distances count characters; a Latin word or a number counts as one.
reach: {keywords: 10, quantity: 7, cue: 18, near: 4, list_item: 5}

grammar:
  joiners: [、, 和, 与, 及, 以及, 或, 或者, /]
  list_closers: [或, 或者]
  verbs: [是, 为, 系, 有, 已, 了, 因, 遭, 发生, 出现]
  articles: [该, 当班, 一名, 两名, 当值, 值班, 一位, 两位, 多名]
  pronouns: [他, 她, 他们]
  contrasts: [但, 然而, 不过, 却, 可是, 而是, 实际上, 事实上]
  clause_starts: [
    导致, 造成, 致使, 以致, 以至于, 引起, 引发, 使得, 由于, 因为, 因此, 所以, 从而, 进而, 结果,
    随后, 随即, 继而, 而且, 并且, 且, 加之, 加上]
  # 未告警即遭遇颠簸 denies the warning, not the turbulence.
  denial_ends: [后, 时, 即, 就, 便, 而, 并, 仍, 仅, 只, 情况下, 条件下, 还, 致]
  object_markers: [
    向, 与, 同, 跟, 和, 对, 给, 经, 按, 按照, 根据, 依据, 听从, 服从, 协助, 配合, 等待, 移交, 交给,
    通知, 通报, 告知, 告诉, 转告, 报, 报告, 报告给, 请, 请示, 问, 询问, 商, 联系, 呼叫, 提醒, 要求,
    看到, 看见, 见有, 听到, 收到, 得到, 获得, 未获]
  agent_markers: [由, 被]

masks:
  和: [缓和, 饱和, 柔和]
  及: [及时, 涉及, 危及, 波及, 不及, 触及]
  与: [参与]
  他: [其他, 他人]
  经: [已经, 曾经]
  报: [警报, 预报, 情报]
  结果: ["{检查,调查,测试,检测,分析,计算,鉴定,译码}结果"]
  致: [一致, 细致, 大致, 致命]
  后: ["后{部,方,侧,端,缘,舱,轮,段,机身,果,续}"]
  时: [及时, 同时, 小时, 时间, 超时, 临时, 瞬时, 时机]
  便: [便携, 方便]
  系: [系统, 联系]
  不过: ["不过{关,硬}"]
  却: [冷却]

spellings:
  着: [著]
