"""Which rows are the same report. An id may be only a position, or start again each month."""

import datetime
import re
from collections import Counter
from collections.abc import Mapping
from functools import partial

import pandas as pd

from incicode.coded import DATE, DUPLICATE_OF, ID, REASONS, TEXT, ReasonKind, fingerprint, is_coded
from incicode.groups import root_of
from incicode.io.cells import cells_of
from incicode.io.columns import is_named, named_columns
from incicode.io.rows import as_texts
from incicode.text.fold import HAN

FLIGHT, REGISTRATION = IDENTIFIER_KINDS = "flight", "registration"

# The reader's id for a report that has none: "#7", or among several tables "2024.xlsx/May#7".
_POSITION = re.compile(r"(?:[^/]+\.\w+(?:/[^/]+)?)?#\d+")
_WORDS = re.compile(
    rf"[A-Za-z]{{2}}[ _,.]+[A-Za-z][a-z]|[a-z]{{2}}[ _,]+[A-Z]|[A-Z][a-z]+-[A-Za-z][a-z]|[{HAN}]{{4}}|^\D*[{HAN}]\D*$"
)


def public_id(report_id: str) -> str:
    """An id that may be shown without the report's text. A form's file name, or a mail's, often tells who and what."""
    if is_position(report_id) or not _WORDS.search(report_id):
        return report_id
    return f"~{fingerprint(report_id)[:6]}"


def is_position(report_id: str) -> bool:
    """Whether the reader made this id from the report's position."""
    return bool(_POSITION.fullmatch(report_id))


def positional_ids(reports: pd.DataFrame) -> list[bool]:
    """For each report, whether its id is its position or comes from a column of row numbers."""
    counters = [as_texts(reports[name]) for name in reports.columns if is_named(str(name), "row_counter")]
    positional = []
    for report_id, *counts in zip(as_texts(reports[ID]), *counters, strict=True):
        is_count = report_id.isdecimal() and report_id in map(str.strip, counts)
        positional.append(is_count or is_position(report_id))
    return positional


def numbered_id(report_id: str, number: int) -> str:
    """What the first, second or later report with one id is called."""
    return report_id if number == 1 else f"{report_id} ({number})"


def distinct_ids(table: pd.DataFrame) -> list[str]:
    """Each row's id, with a number added where the id has passed to another report, as when it restarts each month.

    Rows with one id are one report if they share their text or their day. Without a day, they are one report unless
    the ids have started again in between. A position or a row's number must come with the same text and day.
    """
    numbers: dict[tuple[object, ...], int] = {}
    bearers: Counter[str] = Counter()
    ids, texts, days = (cells_of(table[name]) for name in (ID, TEXT, DATE))
    distinct, restarts = [], 0
    for row, (id, text, day, positional) in enumerate(zip(ids, texts, days, positional_ids(table), strict=True)):
        restarts += id == ids[0] != ids[row - 1]
        if positional:
            signs = [(id, text, day) if text or day else (id, row)]
        else:
            signs = [(id, day or restarts), (id, text) if text else (id, None, row)]
        number = next((numbers[sign] for sign in signs if sign in numbers), None)
        if number is None:
            bearers[id] += 1
            number = bearers[id]
        numbers |= dict.fromkeys(signs, number)
        distinct.append(numbered_id(id, number))
    return distinct


def identifying_columns(columns: list[str]) -> dict[str, str]:
    """The columns that name a report's flight or its aircraft, each with its kind."""
    return {name: kind for kind in IDENTIFIER_KINDS for name in named_columns(columns, kind, "duplicates")}


def earlier_report(
    places: Mapping[tuple[str, datetime.date], int], earlier_id: str, day: datetime.date | None
) -> int | None:
    """Where the report is that one of this day repeats. Ids may recur, but a pair is at most a day apart."""
    days = (day, day - datetime.timedelta(days=1)) if day else ()
    return next((places[earlier_id, each] for each in days if (earlier_id, each) in places), None)


def first_rows(table: pd.DataFrame) -> list[int]:
    """For each row of coded reports, the position of the first report of its event. A likely pair is two events."""
    firsts = list(range(len(table)))
    if DUPLICATE_OF not in table or not is_coded(table.columns):
        return firsts
    ids, days = as_texts(table[ID]), cells_of(table[DATE].dt.date)
    places = {key: row for row, key in reversed(list(enumerate(zip(ids, days, strict=True))))}
    first_of = partial(root_of, firsts)
    for row, (other, reasons) in enumerate(zip(as_texts(table[DUPLICATE_OF]), as_texts(table[REASONS]), strict=True)):
        earlier = earlier_report(places, other, days[row]) if other else None
        if earlier is not None and ReasonKind.LIKELY_DUPLICATE not in reasons:
            firsts[first_of(row)] = first_of(earlier)
    return list(map(first_of, range(len(table))))
