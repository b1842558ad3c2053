# The wording of what `ask` prints about a question that it has taken apart.
read_as: 问题理解为：{question}
count: 有多少份报告{subjects}
list: 哪些报告{subjects}
explain: "{subjects}的报告中，原因是什么"
search: 按问题的用词检索
any_subject: {count: 共有多少份报告, list: 全部报告, explain: 全部报告中，原因是什么}
has_codes: 编码为 {codes}
says: 提到{words}
has_codes_and_says: 编码为 {codes} 且提到{words}
word: “{word}”
with: 与
or: " 或 "
or_subject: ，或
and: ，并且
comma: 、
space: ""
semicolon: ；

period: "{question}（{period}）"
within: "{period}"
on_day: "{day}"
between: "{since} 至 {until}"
since: "{since} 起"
until: 截至 {until}
months: [1 月, 2 月, 3 月, 4 月, 5 月, 6 月, 7 月, 8 月, 9 月, 10 月, 11 月, 12 月]
month: "{year} 年 {name}"
year: "{year} 年"
year_assumed: 问题未写年份，因此取档案中最近的这一时段。
no_dates: 报告都没有日期，无法按问题中的时段筛选。
unread: 未能理解：{words}。以下回答不含这部分条件，范围可能比所问的更宽。
unreadable: 未能理解：{words}。没有其他可供查找的内容。

fitting: "{total:,} 份报告中有 {count:,} 份。"
undated: 另有 {count:,} 份没有日期，未计入。
other_dates: 该时段之外有 {count:,} 份符合。
by_rules: 这些编码仅由规则给出，未经人工核对。
by_archive: 编码取自档案中的编码列。
by_index: 编码取自保存的索引。
by_words: 用词按同义词匹配，且只计报告予以肯定的内容；其他写法会被漏掉。
causes: 其中最常见的原因：{causes}
broader: 比所问更宽的编码 {code} 在这些报告中有 {count:,} 份，可直接用编码提问。
cut_short: 共 {count:,} 份，只列出 {shown:,} 份；用 -n {count} 列出全部。
nothing: 未找到。
unknown_words: 没有报告含有：{words}
foreign: 报告使用另一种语言。请用该语言提问，或用 --embeddings 跨语言检索。
