"""Dates as people spell them. What one value leaves open, the rest of its column settles; nothing is guessed."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import lru_cache

import pandas as pd
from dateutil import parser

from incicode.io.source import as_text
from incicode.text.fold import fold
from incicode.yamlfile import lexicon_words

DATE_DTYPE = "datetime64[s]"

_ORDERS = ("dmy", "mdy", "ymd")
_YEARS = range(1900, 2200)
_LONGEST = 60
_EXCEL_EPOCH, _UNIX_EPOCH = date(1899, 12, 30), date(1970, 1, 1)
_MINGUO_EPOCH = 1911  # Taiwan's year 113 is 2024

_TIME = re.compile(r"(?<!\d)\d\d?:\d\d(:\d\d([.,]\d+)?)?( ?[AP]M)?( ?[+-]\d\d:?\d\d(?![-/.\d]))?", re.IGNORECASE)
_THREE_NUMBERS = re.compile(r"(?<!\d)(\d{1,4}) ?[-/. ] ?(\d\d?) ?[-/. ] ?(\d{1,4})(?!\d)")
_MONTH = re.compile(r"(?P<year>\d{4}) ?[-/.] ?(?P<month>\d\d?)[- ]*|(?P<month_>\d\d?)[-/.](?P<year_>\d{4})")
_COMPACT = re.compile(r"((?:19|20)\d\d)(\d\d)(?:(\d\d)(?:\d{4}|\d{6}|[ T].*)?)?")


class DateColumn:
    """Learns the order of day, month and year from all of a column's values, and then reads each."""

    def __init__(self) -> None:
        self._orders = set(_ORDERS)

    @property
    def is_mixed(self) -> bool:
        """Whether no one order fits every value."""
        return not self._orders

    def learn(self, value: str) -> None:
        if readings := _readings(value):
            self._orders &= readings.keys()

    def read(self, value: str) -> date | None:
        """The day, or None if there is none or more than one that the value could mean."""
        # In a column that mixes orders, each value must speak for itself.
        days = {day for order, day in _readings(value).items() if order in self._orders or self.is_mixed}
        return days.pop() if len(days) == 1 else None


def parse_dates(values: Iterable[object]) -> "pd.Series[pd.Timestamp]":
    """A column of dates, read as `read_reports` reads them: NaT for what is blank, unreadable or ambiguous."""
    texts = [as_text(value) for value in values]
    column = DateColumn()
    for text in texts:
        column.learn(text)
    index = values.index if isinstance(values, pd.Series) else None
    return pd.Series([column.read(text) for text in texts], index=index, dtype=DATE_DTYPE)


def is_ambiguous(value: str) -> bool:
    """Whether a value on its own could mean more than one day."""
    return len(set(_readings(value).values())) > 1


@lru_cache(maxsize=1 << 12)
def _readings(value: str) -> dict[str, date]:
    """The day that a value means under each order that makes sense of it."""
    if len(value) > _LONGEST:
        return {}
    return _day_readings(_TIME.sub("", unicodedata.normalize("NFKC", value)).strip())


@lru_cache(maxsize=1 << 15)
def _day_readings(text: str) -> dict[str, date]:
    text, marks = re.subn("|".join(lexicon_words("columns", "date_marks")), "-", text if text.isascii() else fold(text))
    numbers = _THREE_NUMBERS.search(text)
    if numbers and len(numbers[1]) <= 2 and not marks:
        days = {order: _in_order(order, numbers.groups()) for order in _ORDERS}
        return {order: day for order, day in days.items() if day}
    with suppress(ValueError, OverflowError):
        day = _year_first(*map(int, numbers.groups())) if numbers else _other_spelling(text)
        if day.year in _YEARS:
            return dict.fromkeys(_ORDERS, day)
    return {}


def _in_order(order: str, numbers: tuple[str, ...]) -> date | None:
    year, month, day = (numbers[order.index(part)] for part in "ymd")
    with suppress(ValueError):
        found = datetime.strptime(f"{year}-{month}-{day}", "%y-%m-%d" if len(year) == 2 else "%Y-%m-%d").date()
        # No incident lies in the future, so 31/03/24 is not in 2031.
        if found.year in _YEARS and (len(year) == 4 or found.year <= date.today().year + 1):
            return found
    return None


def _year_first(year: int, month: int, day: int) -> date:
    if year < 100:
        year = datetime.strptime(f"{year:02}", "%y").year
    return date(year + _MINGUO_EPOCH if year < 200 else year, month, day)


def _other_spelling(text: str) -> date:
    """A month, a run of digits, or a date with the month's name. Raises ValueError for anything else."""
    if month := _MONTH.fullmatch(text):
        return date(int(month["year"] or month["year_"]), int(month["month"] or month["month_"]), 1)
    if compact := _COMPACT.fullmatch(text.removesuffix(".0")):
        return date(int(compact[1]), int(compact[2]), int(compact[3] or 1))
    if re.fullmatch(r"[1-6]\d{4}([.,]\d+)?", text):
        return _EXCEL_EPOCH + timedelta(days=int(text[:5]))
    if re.fullmatch(r"1\d{9}|\d{12,13}", text):  # seconds or milliseconds
        return _UNIX_EPOCH + timedelta(seconds=int(text) // (1 if len(text) == 10 else 1000))
    if any(parser.parserinfo().month(word) for word in re.findall(r"[A-Za-z]+", text)):
        # A date with no year keeps the default's, which is out of range.
        moment: datetime = parser.parse(text, default=datetime.min, ignoretz=True)
        return moment.date()
    raise ValueError(text)
