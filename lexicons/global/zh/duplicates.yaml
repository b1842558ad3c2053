# What tells one event from another on the same day. Traditional characters do not count; * stands for anything.

# The columns that name the flight, and the aircraft.
flight: [航班, "*航班号", 航班编号, 班机编号, 班号, 呼号]
registration: ["*注册号", "*登记号", 机号, 飞机号, 机尾号, 飞机编号, 国籍标志, 注册编号]

# What comes before a bare number in a narrative, to make it a flight's. These are regular expressions.
before_flight: ['航班[号號]?']
