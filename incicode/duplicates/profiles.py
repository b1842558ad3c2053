"""What is compared of each dated report: its day, flights, aircraft and words. A profile holds no narrative."""

import datetime
import hashlib
import re
from array import array
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple
from zlib import crc32

import pandas as pd

from incicode.coded import DATE, ID, TEXT, fingerprint
from incicode.duplicates.identifiers import Identifier, identifiers_of
from incicode.io.cells import cells_of, to_cell
from incicode.io.columns import is_named
from incicode.io.ids import identifying_columns
from incicode.text.fold import HAN, fold
from incicode.text.tokens import stop_words

_WORD = re.compile(r"[a-z\d]+")
_CHARACTER_PAIR = re.compile(rf"(?=([{HAN}]{{2}}))")
_STEM_LETTERS = 5


class Profile(NamedTuple):
    """One report. `content` is a digest of all its cells but the id, and `words` has a hash for each of its stems."""

    row: int
    id: str
    fingerprint: str
    day: datetime.date
    content: bytes
    length: int
    identifiers: tuple[Identifier, ...]
    words: "array[int]"


def profiles_of(reports: pd.DataFrame, rows: Sequence[int]) -> Iterator[Profile]:
    """A profile of each report that has a date and a text. `rows` gives each a number."""
    if reports[DATE].isna().all():
        return
    names = [name for name in reports.columns if name not in (ID, TEXT, DATE) and not is_named(name, "row_counter")]
    identifying = identifying_columns(names)
    columns = [cells_of(reports[name]) for name in (ID, TEXT, *names)]
    for row, day, report_id, text, *cells in zip(rows, cells_of(reports[DATE].dt.date), *columns, strict=True):
        if not (day and text and text.strip()):
            continue
        filled = {name: cell for name, cell in zip(names, map(to_cell, cells), strict=True) if cell}
        identifiers, rest = identifiers_of(text, {name: filled.get(name) for name in identifying})
        digest = fingerprint(text)
        content = _content(digest, {name: cell for name, cell in filled.items() if cell.strip() != report_id})
        yield Profile(row, report_id, digest, day, content, len(text.encode()), tuple(identifiers), _words(rest))


def _content(digest: str, cells: dict[str, str]) -> bytes:
    words = " ".join([digest, *(f"{name}={cell}" for name, cell in sorted(cells.items()))]).split()
    return hashlib.blake2b(" ".join(words).encode(errors="replace"), digest_size=8).digest()


def _words(text: str) -> "array[int]":
    """English words by their first letters, numbers, and Chinese by pairs of characters."""
    folded = fold(text)
    words = _WORD.findall(folded)
    if not folded.isascii():
        words += _CHARACTER_PAIR.findall(folded)
    return array("I", filter(None, map(_hashed, words)))


@lru_cache(maxsize=1 << 16)
def _hashed(word: str) -> int:
    return 0 if word in _stop_words() else crc32(word[:_STEM_LETTERS].encode())


@cache
def _stop_words() -> frozenset[str]:
    return frozenset(stop_words())
