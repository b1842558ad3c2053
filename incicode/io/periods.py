"""A year, quarter, month or day as someone names it, and the reports that lie between two of them."""

import logging
import re
import unicodedata
from datetime import date

import pandas as pd

from incicode.errors import InputError
from incicode.io.dates import parse_dates
from incicode.messages import tr

log = logging.getLogger(__name__)

_YEAR = re.compile(r"((?:19|20)\d\d)(?:\.0)?[^\da-z]?")
_QUARTER = re.compile(r"(?P<year>\d{4})\D?\s?q(?P<quarter>[1-4])|q(?P<quarter_>[1-4])\D?(?P<year_>\d{4})")
_NUMBERS = re.compile(r"\d{8}|\d{1,4}")


def parse_period(when: str | int | date) -> pd.Period:
    """The year, quarter, month or day that someone wrote: 2024, 2024Q3, 2024-07, 2024-07-31."""
    text = unicodedata.normalize("NFKC", str(when)).strip().lower()
    if whole := year_or_quarter(text):
        return whole
    day = parse_dates([text]).iloc[0]
    if pd.isna(day):
        raise InputError(
            tr("cannot read {text!r} as a date; write it as 2024, 2024Q3, 2024-07 or 2024-07-31", text=str(when))
        )
    numbers = _NUMBERS.findall(text)
    parts = len(numbers) + bool(re.search("[a-z]{3}", text))
    is_month = day.day == 1 and parts < 3 and len(numbers[0]) < 8
    return day.to_period("M" if is_month else "D")


def year_or_quarter(text: str) -> pd.Period | None:
    """The period that a text names, if it is longer than a month."""
    text = unicodedata.normalize("NFKC", text).strip().lower()
    if year := _YEAR.fullmatch(text):
        return pd.Period(year[1], "Y")
    if quarter := _QUARTER.fullmatch(text):
        return pd.Period(f"{quarter['year'] or quarter['year_']}Q{quarter['quarter'] or quarter['quarter_']}", "Q")
    return None


def dated_between(
    dates: "pd.Series[pd.Timestamp]", since: str | date | None, until: str | date | None
) -> "pd.Series[bool]":
    """Which dates lie from the start of the period `since` to the end of `until`. With neither, all do."""
    if not (since or until):
        return pd.Series(True, dates.index)
    start = parse_period(since).start_time if since else pd.Timestamp.min.ceil("D")
    end = parse_period(until).end_time if until else pd.Timestamp.max
    if start > end:
        raise InputError(
            tr("the period from {since} until {until} ends before it starts; swap the two", since=since, until=until)
        )
    undated = int(dates.isna().sum())
    if undated == len(dates):
        raise InputError(tr("no report has a date, so none can be chosen by it; name the column of dates with `date=`"))
    if undated:
        log.info(tr("Reports without a date are left out: {undated:,}", undated=undated))
    return dates.between(start, end.floor("s"))
