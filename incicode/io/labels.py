"""Label cells as people write them: `H1; H2`, `h1、H2`, `["H1"]`, `none`, and the lists of ASRS and NTSB exports.

A column is read as a whole, since one cell cannot tell `Weather, Fatigue` (two labels) from `LEG, NEC` (one).
"""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from incicode.errors import InputError
from incicode.taxonomy import Code
from incicode.yamlfile import lexicon_words

Label = str | list[str]
Known = Mapping[str, Code] | Collection[str]

_SEPARATOR = re.compile(r"[;；、|｜\r\n]")
_COMMA = re.compile("[,，]")
_BETWEEN_CODES = re.compile(r"[\s,，/／+＋&]+")
_CODE = re.compile(r"[a-z]{1,4}\d+")
_BRACKETED = re.compile(r"[\[【［]([^\[\]【】［］]*)[\]】］]")
_LISTED_ITEM = re.compile(r"""'([^']*)'|"([^"]*)"|([^\s,，][^,，]*)""")
_WHOLE_NUMBER = re.compile(r"\d+\.0")
_NONE = ""


def read_labels(cells: Iterable[Any], *, many: bool | None = None, known: Known = ()) -> list[Label | None]:
    """Each cell's label, or each cell's sorted list of labels; `None` where the report is not coded.

    The column holds lists if any cell does, unless `many` says. In a column of lists, `none` is the empty list; in a
    column of single labels it is a class like any other. Labels that differ only in case, width or spacing take their
    `known` spelling, else their commonest. Where `known` is a taxonomy's codes, a code's name stands for it.
    """
    spellings = _spellings(known)
    raw = [_unwrap(cell, spellings) for cell in cells]
    splitter = _Splitter(Counter(cell for cell in raw if isinstance(cell, str)), spellings)
    rows = [splitter.labels[cell] if isinstance(cell, str) else cell for cell in raw]
    commonest = _commonest(label for row in rows for label in row or ())
    spelt = {label: spellings.get(_key(label), usual) for label, usual in commonest.items()}
    labels = [None if row is None else sorted({spelt[label] for label in row}) for row in rows]
    if many is None:
        many = any(isinstance(cell, list) for cell in raw) or any(len(row or ()) > 1 for row in labels)
    if not many:
        return [_single(row, number) for number, row in enumerate(labels, start=1)]
    # "None" is a real class where it is known as one, or stands beside another label.
    real = {*spellings.values(), *(label for row in labels if row and len(row) > 1 for label in row)}
    nothing = {label for label in spelt.values() if _key(label) == _NONE} - real
    return [row and [label for label in row if label not in nothing] for row in labels]


def respelt(labels: Iterable[str], known: Known) -> dict[str, str]:
    """Each label, and how it would be read in a column with these `known` labels."""
    spellings = _spellings(known)
    return {label: spellings.get(_key(label), label) for label in labels}


@dataclass(frozen=True)
class _Words:
    none: frozenset[str]
    not_coded: frozenset[str]
    compounds: dict[str, re.Pattern[str]]
    path_start: re.Pattern[str]
    before_path: re.Pattern[str]


@cache
def _words() -> _Words:
    listed = partial(lexicon_words, "labels")
    path = f"(?:{'|'.join(map(re.escape, listed('path_headings')))}) - "
    return _Words(
        none=frozenset(map(_fold, listed("none"))),
        not_coded=frozenset(map(_fold, listed("not_coded"))),
        compounds={
            label: re.compile(r"\s*[,;]\s*".join(map(re.escape, label.split(", "))), re.IGNORECASE)
            for label in listed("compounds")
        },
        path_start=re.compile(path, re.IGNORECASE),
        before_path=re.compile(rf",\s*(?={path})", re.IGNORECASE),
    )


def _fold(label: str) -> str:
    return "".join(unicodedata.normalize("NFKC", label).casefold().split()).rstrip(".。")


def _key(label: str) -> str:
    """What the spellings of one label share."""
    folded = _fold(label)
    if _WHOLE_NUMBER.fullmatch(folded):  # pandas saves the code 3 as 3.0 in a column that has a blank
        return folded.removesuffix(".0")
    return _NONE if folded in _words().none else folded


def _tidy(labels: Iterable[str]) -> list[str]:
    return [" ".join(label.split()) for label in labels if _fold(label)]


def _spellings(known: Known) -> dict[str, str]:
    spellings = {}
    if isinstance(known, Mapping):
        for code, entry in known.items():
            for name in entry.names.values():
                for written in (name, f"{code} {name}", f"{code}: {name}", f"{code} - {name}", f"{name} ({code})"):
                    spellings[_key(written)] = code
    return spellings | {_key(code): code for code in known}


def _commonest(labels: Iterable[str]) -> dict[str, str]:
    """Each spelling, and the commonest spelling of the same label."""
    counts = Counter(labels)
    usual: dict[str, str] = {}
    ranked = sorted(counts, key=lambda label: (-counts[label], label))
    return {label: usual.setdefault(_key(label), label) for label in ranked}


def _unwrap(cell: Any, spellings: Collection[str]) -> str | list[str] | None:
    """A cell as text still to be split, as a list that needs no splitting, or as nothing."""
    if isinstance(cell, Iterable) and not isinstance(cell, str):
        return _tidy(_as_text(item) for item in cell if item is not None)
    text = "" if cell is None else _as_text(cell).strip()
    folded = _fold(text)
    if not folded or (folded in _words().not_coded and folded not in spellings):
        return None
    if text.startswith('["'):
        try:
            return _tidy(map(_as_text, json.loads(text)))
        except (ValueError, RecursionError):
            pass
    if listed := _BRACKETED.fullmatch(text):
        items = _LISTED_ITEM.findall(listed[1])
        return _tidy(part for single, double, bare in items for part in (single, double, *_SEPARATOR.split(bare)))
    return text


def _as_text(value: Any) -> str:
    """Spreadsheets hand the code 3 back as 3.0."""
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)


def _single(row: list[str] | None, number: int) -> str | None:
    if row and len(row) > 1:
        raise InputError(f"report {number:,} has {len(row)} labels ({'; '.join(row)}), where one is expected; keep one")
    return row[0] if row else None


class _Splitter:
    """Splits the text cells of one column. A comma separates only where the pieces look like labels of their own."""

    def __init__(self, cells: Counter[str], known: Collection[str]) -> None:
        self._known = known
        items = {cell: self._items(cell) for cell in cells}
        every = [item for row in items.values() for item in row]
        lists = [pieces for item in every if len(pieces := [*map(_key, _tidy(_COMMA.split(item)))]) > 1]
        lead_and_follow = {pieces[0] for pieces in lists} & {piece for pieces in lists for piece in pieces[1:]}
        self._alone = {*known, *map(_key, every), *lead_and_follow}
        votes = [piece in self._alone or bool(_CODE.fullmatch(piece)) for pieces in lists for piece in pieces]
        self._commas_separate = sum(votes) > len(votes) / 2
        self.labels = {cell: [label for item in row for label in self._pieces(item)] for cell, row in items.items()}

    def _items(self, cell: str) -> list[str]:
        """Split at the marks that always separate."""
        if _key(cell) in self._known:
            return _tidy([cell])
        words = _words()
        for label, pattern in words.compounds.items():
            cell = pattern.sub(label, cell)
        return _tidy(part.strip(" ,，") for item in _SEPARATOR.split(cell) for part in words.before_path.split(item))

    def _pieces(self, item: str) -> list[str]:
        """Split at the marks that may also lie inside a label."""
        words = _words()
        if _key(item) in self._known or item in words.compounds or words.path_start.match(item):
            return [item]
        codes = _tidy(_BETWEEN_CODES.split(item))
        if codes and all(key in self._known or _CODE.fullmatch(key) for key in map(_key, codes)):
            return codes
        pieces = _tidy(_COMMA.split(item))
        return pieces if self._commas_separate or all(_key(piece) in self._alone for piece in pieces) else [item]
