"""Dates as people write them. The order of day and month is inferred from the whole column, and never guessed."""

import logging
import re
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import lru_cache

import pandas as pd
from dateutil import parser

from incicode.io.rows import as_text
from incicode.lexicon import lexicon_words
from incicode.messages import tr, translatable
from incicode.text.fold import fold

log = logging.getLogger(__name__)

DATE_DTYPE = "datetime64[s]"

DATE_ORDERS = {"dmy": translatable("day first"), "mdy": translatable("month first"), "ymd": translatable("year first")}
_EARLIEST = date(1900, 1, 1)
_UNLIKELY_YEARS = range(1900, 1932)  # as two digits, these are likelier a day of the month
_MAJORITY = 5  # how many dates it takes to outvote one in another order
_MAX_SPREAD = 4  # one row cannot decide for an order that spreads the dates this many times wider than another
_LONGEST = 60
_EXCEL_EPOCH, _UNIX_EPOCH = date(1899, 12, 30), date(1970, 1, 1)
_MINGUO_EPOCH = 1911  # Taiwan's year 113 is 2024

_TIME = re.compile(r"(?<!\d)\d\d?:\d\d(:\d\d([.,]\d+)?)?( ?[AP]M)?( ?[+-]\d\d:?\d\d(?![-/.\d]))?", re.IGNORECASE)
_THREE_NUMBERS = re.compile(r"(?<!\d)(\d{1,4}) ?[-/. ] ?(\d\d?) ?[-/. ] ?(\d{1,4})(?!\d)")
_MONTH = re.compile(r"(?P<year>\d{4}) ?[-/.] ?(?P<month>\d\d?)[- ]*|(?P<month_>\d\d?)[-/.](?P<year_>\d{4})")
_COMPACT = re.compile(r"((?:19|20)\d\d)(\d\d)(?:(\d\d)(?:\d{4}|\d{6}|[ T].*)?)?")


class DateColumn:
    """The dates of one column. Call `learn` with every value, `settle` to fix the order of their parts, then `read`."""

    def __init__(self, latest: date = date(2199, 12, 31)) -> None:
        self._latest = latest
        self._orders = list(DATE_ORDERS)
        # For each order: the column's days if it holds, and the first row and value of each day that it does not fit.
        self._days: dict[str, set[date]] = {order: set() for order in DATE_ORDERS}
        self._misfits: dict[str, dict[date, tuple[int, str]]] = {order: {} for order in DATE_ORDERS}
        self._ambiguous: set[date] = set()

    def learn(self, value: str, row: int) -> None:
        """Record which orders a value fits."""
        candidates = _candidates(value)
        if not candidates:
            return
        earliest = min(candidates.values())
        if earliest != max(candidates.values()):
            self._ambiguous.add(earliest)
        for order in DATE_ORDERS:
            self._days[order].add(candidates.get(order, earliest))
            if order not in candidates:
                self._misfits[order].setdefault(earliest, (row, value))

    def settle(self, locate: Callable[[int], str], usual: str | None = None) -> None:
        """Choose the order, and name any row that alone decides it or goes against it. A `usual` one that fits wins."""
        counts = {order: len(self._misfits[order]) for order in DATE_ORDERS}
        best, second, _ = sorted(DATE_ORDERS, key=counts.__getitem__)
        if not self._ambiguous:
            return
        if usual and counts[usual] == 0:
            self._orders = [usual]
        elif counts[best] == 0:
            self._orders = [order for order in DATE_ORDERS if counts[order] == 0]
            if counts[second] == 1:
                self._check_deciding_row(best, second, locate)
        elif counts[best] == 1 and counts[second] >= _MAJORITY:
            self._orders = [best]
            [(row, value)] = self._misfits[best].values()
            place, order = locate(row), tr(DATE_ORDERS[best])
            log.warning(
                tr(
                    "{place}: {value!r} is the only date that is not {order}; check it",
                    place=place,
                    value=value,
                    order=order,
                )
            )

    def read(self, value: str) -> date | None:
        """The day, or None if there is none, a doubtful one, or more than one that the value could mean."""
        days = self._possible_days(value)
        day = days.pop() if len(days) == 1 else None
        return day if day and _EARLIEST <= day <= self._latest else None

    def fault(self, value: str) -> str:
        """Why a value has no day."""
        days = self._possible_days(value)
        if len(days) > 1:
            return tr("could mean more than one day")
        if not days:
            return tr("is not a date")
        if days.pop() > self._latest:
            return tr("is doubtful, since it lies in the future")
        return tr("is doubtful, since it lies too far back")

    def _possible_days(self, value: str) -> set[date]:
        candidates = _candidates(value)
        # A value that does not fit the column's order is read in any order that it does fit.
        return {candidates[order] for order in self._orders if order in candidates} or set(candidates.values())

    def _check_deciding_row(self, order: str, other: str, locate: Callable[[int], str]) -> None:
        """One row alone rules out the `other` order. It decides, unless that spreads out dates that would lie close."""
        [(row, value)] = self._misfits[other].values()
        place, said = locate(row), tr(DATE_ORDERS[order])
        message = tr("{place}: only {value!r} shows that the dates are {order}", place=place, value=value, order=said)
        span, other_span = (max(self._days[each]) - min(self._days[each]) for each in (order, other))
        if span > _MAX_SPREAD * other_span and len(self._ambiguous) > 1:
            self._orders.append(other)
            log.warning(
                tr(
                    "{finding}, but the others look {order}; write them all in one order",
                    finding=message,
                    order=tr(DATE_ORDERS[other]),
                )
            )
        else:
            level = logging.WARNING if span > other_span else logging.INFO
            log.log(level, tr("{finding}; all are read so", finding=message))


def parse_dates(values: Iterable[object]) -> "pd.Series[pd.Timestamp]":
    """A column of dates, which may lie in the future: NaT for what is blank, unreadable or ambiguous."""
    texts = [as_text(value) for value in values]
    column = DateColumn()
    for number, text in enumerate(texts, 1):
        column.learn(text, number)
    column.settle(lambda number: tr("Dates, value {number}", number=number))
    index = values.index if isinstance(values, pd.Series) else None
    return pd.Series([column.read(text) for text in texts], index=index, dtype=DATE_DTYPE)


class _MonthNames(parser.parserinfo):
    """Left alone, dateutil puts a year of two digits up to fifty years ahead."""

    def convertyear(self, year: int, century_specified: bool = False) -> int:
        return year if century_specified else _full_year(year)


@lru_cache(maxsize=1 << 12)
def _candidates(value: str) -> dict[str, date]:
    """The day that a value means in each order that it fits."""
    if len(value) > _LONGEST:
        return {}
    return _day_candidates(_TIME.sub("", unicodedata.normalize("NFKC", value)).strip())


@lru_cache(maxsize=1 << 15)
def _day_candidates(text: str) -> dict[str, date]:
    """The same without the time of day, so that the many values of one day share an entry in the cache."""
    text = text if text.isascii() else fold(text)
    text, marks = re.subn("|".join(lexicon_words("columns", "date_marks")), "-", text)
    numbers = _THREE_NUMBERS.search(text)
    is_minguo = any(word in text for word in lexicon_words("columns", "minguo"))
    if numbers and len(numbers[1]) <= 2 and not marks and not is_minguo:
        return _in_each_order(numbers.groups())
    with suppress(ValueError, OverflowError):
        if not numbers:
            return dict.fromkeys(DATE_ORDERS, _parse_other(text))
        year, month, day = map(int, numbers.groups())
        if 100 <= year < 200 or (is_minguo and year < 100):
            year += _MINGUO_EPOCH
        return dict.fromkeys(DATE_ORDERS, date(_full_year(year), month, day))
    return {}


def _in_each_order(numbers: tuple[str, ...]) -> dict[str, date]:
    days = {}
    for order in DATE_ORDERS:
        year, month, day = (numbers[order.index(part)] for part in "ymd")
        if len(year) in (2, 4) and len(day) <= 2:
            with suppress(ValueError):
                days[order] = date(_full_year(int(year)), int(month), int(day))
    likely = {order: day for order, day in days.items() if day.year not in _UNLIKELY_YEARS}
    # 31/04/24 is a typing error, not a day in 1931.
    return likely or {order: day for order, day in days.items() if order != "ymd"}


def _full_year(year: int) -> int:
    """Two digits stand for a past year. Next year's are likelier a typo than a century old, so they stay doubtful."""
    latest = date.today().year + 1
    return latest - (latest - year) % 100 if year < 100 else year


def _parse_other(text: str) -> date:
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
        moment: datetime = parser.parse(text, _MonthNames(), default=datetime.min, ignoretz=True)
        # A date with no year keeps the default's.
        if moment.year != datetime.min.year:
            return moment.date()
    raise ValueError(text)
