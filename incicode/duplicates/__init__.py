"""Finds the reports that are likely to tell of the same event as an earlier one."""
