"""Months, quarters and years."""

import re
import unicodedata
from datetime import date

import pandas as pd

from incicode.errors import InputError
from incicode.io.dates import parse_dates

FREQUENCIES = {"month": "M", "quarter": "Q", "year": "Y"}
PER_YEAR = {"month": 12, "quarter": 4, "year": 1}

_YEAR = re.compile(r"((?:19|20)\d\d)(?:\.0)?[^\da-z]?")
_QUARTER = re.compile(r"(?P<year>\d{4})\D?\s?q(?P<quarter>[1-4])|q(?P<quarter_>[1-4])\D?(?P<year_>\d{4})")
_NUMBERS = re.compile(r"\d{8}|\d{1,4}")
_MOST_PERIODS = {"month": 24, "quarter": 32}
_FEW_REPORTS, _FEWEST_PERIODS = 30, 4


def period_of(when: str | date) -> pd.Period:
    """The year, quarter, month or day that someone wrote: 2024, 2024Q3, 2024-07, 2024-07-31."""
    text = unicodedata.normalize("NFKC", str(when)).strip().lower()
    if whole := year_or_quarter(text):
        return whole
    day = parse_dates([text]).iloc[0]
    if pd.isna(day):
        raise InputError(f"cannot read {str(when)!r} as a date; write it as 2024, 2024Q3, 2024-07 or 2024-07-31")
    numbers = _NUMBERS.findall(text)
    is_month = day.day == 1 and len(numbers) + bool(re.search("[a-z]{3}", text)) < 3 and len(numbers[0]) < 8
    return day.to_period("M" if is_month else "D")


def year_or_quarter(text: str) -> pd.Period | None:
    """The period that a text names, if it is longer than a month."""
    text = unicodedata.normalize("NFKC", text).strip().lower()
    if year := _YEAR.fullmatch(text):
        return pd.Period(year[1], "Y")
    if quarter := _QUARTER.fullmatch(text):
        return pd.Period(f"{quarter['year'] or quarter['year_']}Q{quarter['quarter'] or quarter['quarter_']}", "Q")
    return None


def choose_period(dates: "pd.Series[pd.Timestamp]", period: str | None = None) -> str:
    """The named period, or else the shortest that gives a readable number of periods with enough reports in each."""
    if period:
        if period not in FREQUENCIES:
            raise InputError(f"unknown period {period!r}; use one of: {', '.join(FREQUENCIES)}")
        return period
    dated = dates.dropna()
    if dated.empty:
        return "month"
    # A few stray old dates should not coarsen everything.
    first, last = dated.sort_values().iloc[len(dated) // 50], dated.max()
    months = 12 * (last.year - first.year) + last.month - first.month + 1
    for name, longer in (("month", "quarter"), ("quarter", "year")):
        count, fewer = (months * PER_YEAR[each] / 12 for each in (name, longer))
        if count <= _MOST_PERIODS[name] and (len(dated) / count >= _FEW_REPORTS or fewer < _FEWEST_PERIODS):
            return name
    return "year"
