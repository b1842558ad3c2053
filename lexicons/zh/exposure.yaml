# A row of an exposure table that is headed by one of these repeats the other rows, and is passed over.
totals: [合计, 总计, 小计, 累计, 总和, 全部, 全年]
