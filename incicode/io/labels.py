"""Label cells as people write them: `H1; H2`, `h1、H2`, `["H1"]`, `none`, and the lists of ASRS and NTSB exports.

A column is read as a whole, since one cell cannot tell `Weather, Fatigue` (two labels) from `LEG, NEC` (one).
"""

import json
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from typing import Any, Self

import pandas as pd

from incicode.errors import InputError
from incicode.io.columns import find_column
from incicode.io.rows import as_text
from incicode.io.yes_no import usual_yes_and_no
from incicode.lexicon import lexicon_words
from incicode.messages import tr
from incicode.taxonomy import CAUSES, Code, Label
from incicode.text.fold import fold
from incicode.yamlfile import unknown

_SEPARATOR = re.compile(r"[;；、|｜\r\n]")
_COMMA = re.compile("[,，]")
_BETWEEN_CODES = re.compile(r"[\s,，/／+＋&]+")
_CODE = re.compile(r"[a-z]{1,4}\d+")
_BRACKETED = re.compile(r"[\[【［]([^\[\]【】［］]*)[\]】］]")
_LISTED_ITEM = re.compile(r"""'([^']*)'|"([^"]*)"|([^\s,，][^,，]*)""")
_WHOLE_NUMBER = re.compile(r"\d+\.0")
_NONE = ""
_MOST_FAULTS = 20


@dataclass(frozen=True, repr=False)
class LabelColumn:
    """A column of codes. Every command reads one this way, so that they all agree."""

    name: str
    label: Label | None
    """The known label that it holds, if any."""
    multilabel: bool
    codes: list[list[str] | None]
    """Each report's codes, sorted: `[]` where none applies, and None where the report is not coded."""

    @classmethod
    def read(cls, table: pd.DataFrame, name: str, labels: Iterable[Label] = (), **options: Any) -> Self:
        """The column that a user means by `name`. The other arguments are those of `of`."""
        column = find_column(table.columns, name)
        return cls.of(table[column].tolist(), column, labels, **options)

    @classmethod
    def of(
        cls,
        cells: Iterable[Any],
        name: str = "",
        labels: Iterable[Label] = (),
        *,
        min_share: float = 0.5,
        multilabel: bool = False,
    ) -> Self:
        """Read some cells, which may hold one of these `labels`.

        They hold the label of their `name` if they have any of its codes, or else the label that knows the most of
        their codes, and more than `min_share`. A code of that label may be written by its name. Other codes that
        differ only in case, width, script or spacing take their commonest spelling.

        The column is multilabel if its label is, if any cell is a list, or if you say so. There `none` is the empty
        list, as it is under a known label; among other single codes it is a code like any other.
        """
        spellings = {label.name: (label, _spellings(label.codes)) for label in labels}
        known = {key for _, keys in spellings.values() for key in keys}
        unwrapped = [_unwrap(cell, known) for cell in cells]
        splitter = _Splitter({cell for cell in unwrapped if isinstance(cell, str)}, known)
        repeats = Counter(unwrapped)
        split = {cell: splitter.codes[cell] if isinstance(cell, str) else cell for cell in repeats if cell is not None}
        counts: Counter[str] = Counter()
        for cell, written in split.items():
            counts.update(dict.fromkeys(written, repeats[cell]))

        label, keys = _choose_label(spellings, name, counts, min_share)
        spelt = {written: keys.get(_key(written), usual) for written, usual in _commonest(counts).items()}
        if not label:
            spelt |= usual_yes_and_no(counts)
        rows = {cell: sorted({spelt[each] for each in written}) for cell, written in split.items()}
        multilabel |= label.multilabel if label else name.casefold() == CAUSES
        multilabel |= any(isinstance(cell, tuple) or len(row) > 1 for cell, row in rows.items())
        if multilabel or label:
            rows = _without_none(rows, keys.values())
            multilabel |= [] in rows.values()
        return cls(name, label, multilabel, [None if cell is None else list(rows[cell]) for cell in unwrapped])

    @classmethod
    def under(
        cls, label: Label, cells: Iterable[Any], name: str, locate: Callable[[int], str], is_closed: bool = True
    ) -> Self:
        """Read cells that must fit one label: in shape and, if its list `is_closed`, in their codes."""
        read = cls.of(cells, label.name, [label], min_share=0, multilabel=True)
        column = cls(name, label, label.multilabel, read.codes)
        if is_closed:
            column.check_codes(locate)
        for position, codes in enumerate(() if label.multilabel else column.codes):
            if codes and codes[1:]:
                raise InputError(
                    tr(
                        "{where}: '{name}' takes one code, not {codes}; keep one",
                        where=locate(position),
                        name=name,
                        codes=", ".join(codes),
                    )
                )
        return column

    @property
    def answers(self) -> list[str | list[str] | None]:
        """Each report's codes in the column's shape: a list, or one code."""
        return [codes if self.multilabel or codes is None else next(iter(codes), None) for codes in self.codes]

    @property
    def known_share(self) -> float:
        """The share of the column's codes that its label has."""
        given = [code for codes in self.codes for code in codes or ()]
        return sum(code in self.label.codes for code in given) / len(given) if self.label and given else 0

    def check_codes(self, locate: Callable[[int], str]) -> None:
        """Refuse the codes that the column's label lacks. `locate` says where the report at a position lies."""
        known = self.label.codes if self.label else {}
        positions: dict[str, list[int]] = {}
        for position, codes in enumerate(self.codes if known else ()):
            for code in set(codes or ()) - known.keys():
                positions.setdefault(code, []).append(position)
        faults = []
        for code, (first, *others) in list(positions.items())[:_MOST_FAULTS]:
            where = locate(first)
            if others:
                where = tr("{where} and {count:,} more", where=where, count=len(others))
            fault = unknown(tr("code"), code, known)
            faults.append(tr("{where}, under '{column}': {fault}", where=where, column=self.name, fault=fault))
        if faults:
            raise InputError("\n".join(faults))


def respell(written: Iterable[str], codes: Mapping[str, Code]) -> dict[str, str]:
    """Each of these texts, and the code that it stands for. One that stands for none stays as it is."""
    spellings = _spellings(codes)
    return {text: spellings.get(_key(text), text) for text in written}


def _choose_label(
    spellings: Mapping[str, tuple[Label, dict[str, str]]], name: str, counts: Counter[str], min_share: float
) -> tuple[Label | None, dict[str, str]]:
    coded = Counter({written: count for written, count in counts.items() if _key(written) != _NONE})
    known = {}
    for label, keys in spellings.values():
        known[label.name] = sum(count for written, count in coded.items() if _key(written) in keys)
    named = next((each for each in spellings if each.casefold() == name.casefold()), None)
    if named is not None and (known[named] or not coded):
        return spellings[named]
    best = max(known, key=known.__getitem__, default=None)
    return spellings[best] if best is not None and known[best] > min_share * coded.total() else (None, {})


def _without_none(rows: dict[Any, list[str]], codes: Iterable[str]) -> dict[Any, list[str]]:
    """The word "None" is a real code only where the label has it, or where it stands beside another."""
    real = {*codes, *(code for row in rows.values() if len(row) > 1 for code in row)}
    return {cell: [code for code in row if code in real or _key(code) != _NONE] for cell, row in rows.items()}


@dataclass(frozen=True)
class _Conventions:
    """How exports write their labels, from `lexicons/global/*/labels.yaml`."""

    none: frozenset[str]
    not_coded: frozenset[str]
    compounds: dict[str, re.Pattern[str]]
    path_start: re.Pattern[str]
    before_path: re.Pattern[str]


@cache
def _conventions() -> _Conventions:
    listed = partial(lexicon_words, "labels")
    path = f"(?:{'|'.join(map(re.escape, listed('path_headings')))}) - "
    return _Conventions(
        none=frozenset(map(_fold, listed("none"))),
        not_coded=frozenset(map(_fold, listed("not_coded"))),
        compounds={
            label: re.compile(r"\s*[,;]\s*".join(map(re.escape, label.split(", "))), re.IGNORECASE)
            for label in listed("compounds")
        },
        path_start=re.compile(path, re.IGNORECASE),
        before_path=re.compile(rf",\s*(?={path})", re.IGNORECASE),
    )


@lru_cache(maxsize=1 << 14)
def _fold(label: str) -> str:
    folded = unicodedata.normalize("NFKC", label).casefold()
    return "".join(fold(folded).split()).rstrip(".。")


def _key(label: str) -> str:
    """What the spellings of one label share."""
    folded = _fold(label)
    if _WHOLE_NUMBER.fullmatch(folded):  # pandas saves the code 3 as 3.0 in a column that has a blank
        return folded.removesuffix(".0")
    return _NONE if folded in _conventions().none else folded


def _tidy(labels: Iterable[str]) -> tuple[str, ...]:
    return tuple(" ".join(label.split()) for label in labels if _fold(label))


def _spellings(codes: Mapping[str, Code]) -> dict[str, str]:
    """Each way to write one of these codes, by its key."""
    meanings = defaultdict(set)
    for code, entry in codes.items():
        for name in entry.names.values():
            for written in (name, f"{code} {name}", f"{code}: {name}", f"{code} - {name}", f"{name} ({code})"):
                meanings[_key(written)].add(code)
    # A name that several codes share, such as "Other", stands for none of them.
    spellings = {key: min(meant) for key, meant in meanings.items() if len(meant) == 1}
    return spellings | {_key(code): code for code in codes}


def _commonest(counts: Counter[str]) -> dict[str, str]:
    """Each spelling, and the commonest spelling of the same code."""
    usual: dict[str, str] = {}
    ranked = sorted(counts, key=lambda written: (-counts[written], written))
    return {written: usual.setdefault(_key(written), written) for written in ranked}


def _unwrap(cell: Any, known: Collection[str]) -> str | tuple[str, ...] | None:
    """A cell as text still to be split, as a list that needs no splitting, or as nothing."""
    if isinstance(cell, Iterable) and not isinstance(cell, str):
        return _tidy(map(_as_text, cell))
    text = _as_text(cell).strip()
    folded = _fold(text)
    if not folded or (folded in _conventions().not_coded and folded not in known):
        return None
    if text.startswith('["'):
        with suppress(ValueError, RecursionError):
            return _tidy(map(_as_text, json.loads(text)))
    if listed := _BRACKETED.fullmatch(text):
        items = _LISTED_ITEM.findall(listed[1])
        return _tidy(part for single, double, bare in items for part in (single, double, *_SEPARATOR.split(bare)))
    return text


def _as_text(value: Any) -> str:
    return str(value) if isinstance(value, bool) else as_text(value)


class _Splitter:
    """Splits the text cells of one column. A comma separates only where the pieces look like labels of their own."""

    def __init__(self, cells: Collection[str], known: Collection[str]) -> None:
        self._known = known
        items = {cell: self._items(cell) for cell in cells}
        every = [item for row in items.values() for item in row]
        lists = [pieces for item in every if len(pieces := [*map(_key, _tidy(_COMMA.split(item)))]) > 1]
        lead_and_follow = {pieces[0] for pieces in lists} & {piece for pieces in lists for piece in pieces[1:]}
        self._alone = {*known, *map(_key, every), *lead_and_follow}
        votes = [piece in self._alone or bool(_CODE.fullmatch(piece)) for pieces in lists for piece in pieces]
        self._commas_separate = sum(votes) > len(votes) / 2
        self.codes = {cell: tuple(code for item in row for code in self._pieces(item)) for cell, row in items.items()}

    def _items(self, cell: str) -> tuple[str, ...]:
        """Split at the marks that always separate."""
        if _key(cell) in self._known:
            return _tidy([cell])
        conventions = _conventions()
        for label, pattern in conventions.compounds.items():
            cell = pattern.sub(label, cell)
        return _tidy(
            part.strip(" ,，") for item in _SEPARATOR.split(cell) for part in conventions.before_path.split(item)
        )

    def _pieces(self, item: str) -> tuple[str, ...]:
        """Split at the marks that may also lie inside a label."""
        conventions = _conventions()
        if _key(item) in self._known or item in conventions.compounds or conventions.path_start.match(item):
            return (item,)
        codes = _tidy(_BETWEEN_CODES.split(item))
        if codes and all(key in self._known or _CODE.fullmatch(key) for key in map(_key, codes)):
            return codes
        pieces = _tidy(_COMMA.split(item))
        return pieces if self._commas_separate or all(_key(piece) in self._alone for piece in pieces) else (item,)
