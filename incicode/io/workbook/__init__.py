"""The workbook of `incicode code`: how it is written, and how its reports and decisions are read back."""
