# The usual headers of a list of codes. They are compared as those of columns.yaml are.

code: [代码, 编码, "*代码", "*编码", 代号, 缩写, 编号]
name: [名称, "*名称", 中文名, 英文名, 中文, 英文, 标签, 名字, 术语]
definition: [定义, "*定义", 释义, 含义, 解释, 范围, 适用范围]
name_or_definition: [说明, 描述, "*说明", "*描述"]
group: [分组, 组别, 组, 大类, 类别, 分类, 类型, 上级, "*大类", "*类别", "*分类", "*类型", "*分组"]
keywords: [关键词, 关键字, "*关键词", "*关键字", 同义词, 触发词, 检索词]
of_group: ["分组*", "大类*", "上级*", "组名*"]
other: ["旧*", "原代码", "原编码", "原名称", "曾用*", "排除*", "否定*", "负责*", "责任*"]
