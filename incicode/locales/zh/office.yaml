# 本安全办公室的设置。可用记事本等文本编辑器修改，保存后再运行一次更新。冒号请用英文冒号，后面留一个空格。
version: 1

# 工作簿、简报和提示信息的语言：zh 或 en。
language: $language

# 编码体系：aviation、cictt、uas，或本单位的代码表，如 代码表.xlsx。
schemes: $schemes

# 表格中正文、编号和日期所在的列。留空则按常见列名自动查找。
columns:
  text:
  id:
  date:

# 已有人工编码的列。与编码项目同名的列（如 causes）无需列出，也会保留。
keep:
#  causes: 原因代码

# 本文件夹中的飞行小时等运行量表格，如 飞行小时.xlsx。填写后，简报会给出发生率。
exposure:

# 简报显示每份报告的哪些内容：keywords（关键词）、quotes（已隐去身份信息的原句）或 full（全文）。
briefing: keywords

# 原句中另需隐去的名称，如 [张三, 某某航空]。
names: []

# 文件移出 inbox 后，其中的报告仍会保留。要剔除某份报告，请在此列出其编号或文件名。
leave_out: []
