"""The flights and aircraft that a report names, in its columns or in its narrative."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from incicode.io.cells import to_cell
from incicode.io.ids import FLIGHT, REGISTRATION, identifying_columns
from incicode.lexicon import lexicon_words
from incicode.text.masking import find_kinds

# Masking's patterns are slow, so they are shown only what has the shape of CA1234, N512SP, B-30EK or G-ABCD.
_SHAPE = r"[A-Z\d](?:[A-Z\d]{0,2}-[A-Z\d]{3,5}|[A-Z\d]{3,7}|[A-Z\d]{1,2} \d{3,4})"
_FLIGHT_NUMBER = re.compile(r"(?:[a-z]{2,3}|[a-z]\d|\d[a-z])?[ -]?0*([1-9]\d*)", re.IGNORECASE)
_NOT_ALPHANUMERIC = re.compile(r"[\W_]")
_SHORTEST_MARK = 4


class Identifier(NamedTuple):
    """A flight or an aircraft, in one spelling: CA1234, CCA 1234 and 1234 are one flight."""

    kind: str
    name: str


def identifiers_of(text: str, cells: Mapping[str, object]) -> tuple[set[Identifier], str]:
    """Those of a report's narrative and of its cells; and the narrative without them."""
    found, rest = take_from(text)
    for name, kind in _identifying(tuple(cells)).items():
        found |= in_cell(kind, to_cell(cells[name]))
    return found, rest


def are_at_odds(first: set[Identifier], second: set[Identifier]) -> bool:
    """Whether two reports both name a flight, or both an aircraft, and agree on none."""
    named_by_both = {each.kind for each in first} & {each.kind for each in second}
    return named_by_both != {each.kind for each in first & second}


def in_cell(kind: str, cell: str) -> set[Identifier]:
    """What a column of flights or of registrations holds. A word such as "unknown" names nothing."""
    cell = unicodedata.normalize("NFKC", cell).upper()
    if kind == FLIGHT:
        return {Identifier(kind, number) for number in _FLIGHT_NUMBER.findall(cell)}
    found = set()
    for part in re.split(r"[,;/、]", cell):
        mark = _NOT_ALPHANUMERIC.sub("", part)
        if len(mark) >= _SHORTEST_MARK and (re.search(r"[1-9]", mark) or _identified(part.strip())):
            found.add(Identifier(kind, mark))
    return found


def take_from(text: str) -> tuple[set[Identifier], str]:
    """The identifiers in a narrative, and the narrative without them."""
    found: set[Identifier] = set()

    def taken(match: re.Match[str]) -> str:
        if match[0].isalpha() or match[0].isdigit():
            return match[0]
        identified = _identified(match[0])
        found.update(identified)
        return " " if identified else match[0]

    rest = _candidates().sub(taken, unicodedata.normalize("NFKC", text))
    return found, rest


@lru_cache(maxsize=1 << 10)
def _identifying(columns: tuple[str, ...]) -> dict[str, str]:
    return identifying_columns(list(columns))


@cache
def _candidates() -> re.Pattern[str]:
    before_flight = "|".join(lexicon_words("duplicates", "before_flight"))
    return re.compile(
        rf"(?<![A-Za-z\d])(?:(?:{before_flight})[ :#]*\d{{1,4}}(?: \w+)?|{_SHAPE})(?![A-Za-z\d])", re.ASCII
    )


@lru_cache(maxsize=1 << 16)
def _identified(words: str) -> frozenset[Identifier]:
    found = set()
    for start, end, kind in find_kinds(words, (FLIGHT.upper(), REGISTRATION.upper())):
        if kind.lower() == REGISTRATION:
            found.add(Identifier(REGISTRATION, _NOT_ALPHANUMERIC.sub("", words[start:end]).upper()))
        elif kind.lower() == FLIGHT:
            found |= in_cell(FLIGHT, words[start:end])
    # N12345 has the shape of a flight too.
    return frozenset([each for each in found if each.kind == REGISTRATION] or found)
