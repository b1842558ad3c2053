"""The period that a question names: "in March", "since last year", 去年下半年."""

import datetime
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

import pandas as pd

from incicode.lexicon import lexicon_words

_MONTHS_IN = {"month": 1, "quarter": 3, "half": 6, "year": 12}
_DAYS_IN = {"day": 1, "week": 7}
_SEASONS = {"spring": 3, "summer": 6, "autumn": 9, "winter": 12}
_DAY = pd.Timedelta(days=1)


class NamedPeriod(NamedTuple):
    """The first and the last day, whether the year had to be assumed, and where the words stand in the question."""

    since: datetime.date | None
    until: datetime.date | None
    year_assumed: bool
    start: int
    end: int


@dataclass(frozen=True)
class _Mention:
    """Some words that name whole months, one day, or the `days` from a first to a last."""

    start: int
    end: int
    year: int | None = None
    month: int | None = None
    months: int = 1
    day: int | None = None
    days: tuple[pd.Timestamp, pd.Timestamp] | None = None

    def bounds(self, latest: pd.Timestamp) -> tuple[pd.Timestamp, pd.Timestamp]:
        """Its first and last day. Without a year, those of the last time that it began by the `latest` day."""
        if self.days:
            return self.days
        has_begun = (self.month or 1, self.day or 1) <= (latest.month, latest.day)
        first = pd.Timestamp(self.year or latest.year - (not has_begun), self.month or 1, 1)
        if self.day:
            day = first.replace(day=min(self.day, first.days_in_month))
            return day, day
        return first, first + pd.DateOffset(months=self.months if self.month else 12) - _DAY


def find_period(folded: str, today: datetime.date, latest: datetime.date) -> NamedPeriod | None:
    """The first period in a folded question. `latest` is the date of the archive's last report."""
    mentions = _mentions(folded, pd.Timestamp(today))
    if not mentions:
        return None
    first, last = mentions[0], mentions[:2][-1]
    joiner = folded[first.end : last.start]
    is_range = _pattern("range").fullmatch(joiner) or _pattern("between", "$").search(folded, 0, first.start)
    if first is not last and (is_range or _pattern("and").fullmatch(joiner)):
        last_day = last.bounds(pd.Timestamp(latest))[1]
        since, first_end = first.bounds(last_day if last.year else pd.Timestamp(latest))
        next_start, until = last.bounds(since + pd.DateOffset(years=1) - _DAY) if first.year else last.bounds(last_day)
        if since > until and not first.year:
            since, first_end = first.bounds(until)
        if since <= until and (is_range or first_end + _DAY == next_start):
            opening = _pattern("between", "$").search(folded, 0, first.start)
            start = opening.start() if opening else first.start
            return NamedPeriod(since.date(), until.date(), _lacks_year(first) and _lacks_year(last), start, last.end)
    return _open_ended(folded, first, *first.bounds(pd.Timestamp(latest)))


def first_words_of_time(folded: str, today: datetime.date) -> tuple[int, int] | None:
    """Where a folded question first names a period, or a vague time such as "lately"."""
    periods = [(mention.start, mention.end) for mention in _mentions(folded, pd.Timestamp(today))]
    vague = [found.span() for found in _pattern("vague").finditer(folded)]
    return min(periods + vague, default=None)


def _open_ended(folded: str, mention: _Mention, first: pd.Timestamp, last: pd.Timestamp) -> NamedPeriod:
    """One period, or the time since or until it if a word beside it says so."""
    period = NamedPeriod(first.date(), last.date(), _lacks_year(mention), mention.start, mention.end)
    ends = {"since": (first, None), "after": (last + _DAY, None), "until": (None, last), "before": (None, first - _DAY)}
    for name, (since, until) in ends.items():
        leading = _pattern(name, "$").search(folded, 0, mention.start)
        trailing = _pattern(f"{name}_behind").match(folded, mention.end)
        if leading or trailing:
            start, end = leading.start() if leading else mention.start, trailing.end() if trailing else mention.end
            return NamedPeriod(since and since.date(), until and until.date(), period.year_assumed, start, end)
    return period


def _lacks_year(mention: _Mention) -> bool:
    return not (mention.year or mention.days)


def _mentions(folded: str, today: pd.Timestamp) -> list[_Mention]:
    """In the order of the question. Of two that overlap, the earlier and then the longer stands."""
    kept: list[_Mention] = []
    for mention in sorted(_candidates(folded, today), key=lambda mention: (mention.start, -mention.end)):
        if not kept or kept[-1].end <= mention.start:
            kept.append(mention)
    return _with_years(folded, kept)


def _candidates(folded: str, today: pd.Timestamp) -> Iterator[_Mention]:
    for pattern in _date_patterns():
        for found in pattern.finditer(folded):
            if mention := _read(found, today):
                yield mention


def _read(found: re.Match[str], today: pd.Timestamp) -> _Mention | None:
    parts = {name: text for name, text in found.groupdict().items() if text}
    place = _Mention(*found.span())
    if "unit" in parts:
        return _relative(place, parts, today)
    numbers = {name: _number(parts[name]) for name in ("year", "month", "day", "quarter", "half") if name in parts}
    month, months = numbers.get("month"), 1
    for name in numbers.keys() & {"quarter", "half"}:
        months = _MONTHS_IN[name]
        month = 13 - months if numbers[name] < 0 else (numbers[name] - 1) * months + 1
    if "season" in parts:
        month, months = _SEASONS[_meanings()[parts["season"]]], 3
    if not (month is None or 1 <= month <= 12) or not 1 <= numbers.get("day", 1) <= 31:
        return None
    mention = replace(place, year=numbers.get("year"), month=month, months=months, day=numbers.get("day"))
    if "ended" in parts:
        # "Last winter" is never the one that is still running.
        first, _ = mention.bounds(today - pd.DateOffset(months=months))
        return replace(mention, year=first.year)
    return mention


def _relative(place: _Mention, parts: dict[str, str], today: pd.Timestamp) -> _Mention:
    """A calendar period so many units `back`, or the last `count` units up to today."""
    unit = _meanings()[parts["unit"]]
    if "back" not in parts:
        count = _number(parts.get("count", "1"))
        length = pd.DateOffset(months=count * _MONTHS_IN.get(unit, 0), days=count * _DAYS_IN.get(unit, 0))
        return replace(place, days=(today - length + _DAY, today))
    back = int(_meanings()[f"back {parts['back']}"])
    if unit == "year":
        return replace(place, year=today.year - back)
    period = today.to_period(unit[0].upper()) - back
    return replace(place, days=(period.start_time, period.end_time.floor("D")))


def _with_years(folded: str, mentions: list[_Mention]) -> list[_Mention]:
    """Join a year to the month, quarter or half that stands next to it."""
    joined: list[_Mention] = []
    for mention in mentions:
        if joined and _pattern("of").fullmatch(folded, joined[-1].end, mention.start):
            year, part = sorted((joined[-1], mention), key=lambda each: each.month is not None)
            if year.year and not year.month and part.month and not part.year:
                joined[-1] = replace(part, year=year.year, start=joined[-1].start, end=mention.end)
                continue
        joined.append(mention)
    return joined


def _number(text: str) -> int:
    return int(text if text.isdecimal() else _meanings()[text])


@cache
def _meanings() -> dict[str, str]:
    """What each word of the lexicon's lists stands for: a number, a unit or a season."""
    meanings: dict[str, str] = {}
    for name in ("number", "ordinal", "month", "unit", "season", "back"):
        for meaning, *words in lexicon_words("periods", name):
            meanings |= {f"back {word}" if name == "back" else word: meaning for word in words}
    return meanings


@cache
def _date_patterns() -> list[re.Pattern[str]]:
    """The lexicon's `dates`, in which `@month` stands for any word of the list `month`."""

    def alternatives(name: re.Match[str]) -> str:
        words = [word for _, *words in lexicon_words("periods", name[1]) for word in words]
        return f"(?:{'|'.join(sorted(words, key=len, reverse=True))})"

    return [re.compile(re.sub(r"@(\w+)", alternatives, each), re.ASCII) for each in lexicon_words("periods", "dates")]


@cache
def _pattern(name: str, ending: str = "") -> re.Pattern[str]:
    return re.compile(rf" ?(?:{'|'.join(lexicon_words('periods', name)) or '(?!)'}) ?{ending}", re.ASCII)
