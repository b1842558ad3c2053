# A row of an exposure table that is headed by one of these repeats the other rows, and is passed over.
totals: [total, totals, grand total, subtotal, sum, all, overall]
