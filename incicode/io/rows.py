"""What every format is read into: a table of numbered rows, whose cells are plain Python values."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime, time
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from incicode.errors import InputError
from incicode.messages import tr, translatable

MAX_LINE = 50_000_000
MAX_COLUMNS = 2_000

_DTYPES = {
    frozenset({bool}): "boolean",
    frozenset({int}): "Int64",
    frozenset({float}): "Float64",
    frozenset({int, float}): "Float64",
}

NumberedRow = tuple[int, list[Any]]
"""A row's number, as its user sees it, and its cells."""


@dataclass
class Table:
    """One sheet or file. Each call of `rows` starts at the top and gives one cell for every column."""

    path: Path
    columns: list[str]
    rows: Callable[[], Iterator[NumberedRow]]
    sheet: str | None = None
    unit: str = translatable("row")
    """What the numbers of `rows` count: rows, lines, records or files. It is in English until shown."""
    types: dict[str, set[type]] = field(default_factory=dict)
    """The types in each column, for formats that hold more than text."""
    notes: list[str] = field(default_factory=list)
    """Warnings about how the table was read, which the caller logs if it uses the table."""
    header_row: int = 0
    by_position: dict[int, str] = field(default_factory=dict)
    """The columns by their position in the sheet, from 0."""
    hidden: list[str] = field(default_factory=list)
    """The columns that the sheet hides."""
    uncalculated: list[tuple[int, str]] = field(default_factory=list)
    """The row and column of each formula that has no stored result."""
    merged: dict[int, dict[str, str]] = field(default_factory=dict)
    """By row and column, the values of cells that are merged with the row above."""

    def __str__(self) -> str:
        return str(self.path) if self.sheet is None else tr("{path}, sheet {sheet!r}", path=self.path, sheet=self.sheet)

    def __repr__(self) -> str:
        return f"<Table {self}: {len(self.columns):,} columns>"

    def types_of(self, column: str) -> set[type]:
        return self.types.get(column, {str})

    def frame(self) -> pd.DataFrame:
        """The whole table, indexed by row number."""
        rows = dict(self.rows())
        frame = as_frame(rows.values(), {name: dtype_for(self.types_of(name)) for name in self.columns})
        frame.index = pd.Index(list(rows), dtype="int64")
        frame.attrs = {"source": str(self), "unit": self.unit, "hidden_columns": list(self.hidden)}
        return frame


def dtype_for(types: set[type]) -> str:
    """The dtype that holds values of these types. Text and numbers together are text."""
    return "object" if types & {list, dict} else _DTYPES.get(frozenset(types), "str")


def as_frame(rows: Iterable[Sequence[Any]], dtypes: dict[str, str]) -> pd.DataFrame:
    """A frame with a column for each key of `dtypes`."""
    columns = {}
    for (name, dtype), *values in zip(dtypes.items(), *rows, strict=True):
        columns[name] = pd.Series(as_texts(values) if dtype == "str" else values, dtype=dtype)
    return pd.DataFrame(columns, copy=False)


def as_texts(values: Iterable[Any]) -> list[str]:
    """Each cell `as_text`. Most are text already, and need no call."""
    return [value if type(value) is str else as_text(value) for value in values]


def as_text(value: Any) -> str:
    """A cell as its user would type it: 12 rather than 12.0, and nothing for a missing value."""
    if isinstance(value, str):
        return value
    if isinstance(value, float) and value == value:
        return str(int(value)) if value.is_integer() and abs(value) < 1e21 else f"{value:.15g}"
    if isinstance(value, list | tuple | np.ndarray):
        return "\n\n".join(map(as_text, value))
    if value is None or value is pd.NA or value != value:
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime) and value.time() == time.min:
        return str(value.date())
    return str(value)


def encodable(text: str) -> str:
    """Text without the lone halves of surrogate pairs, which no file and no `str` column can hold."""
    return text if text.isascii() else re.sub("[\ud800-\udfff]", "\ufffd", text)


def unique_names(names: Iterable[str], where: object) -> list[str]:
    """Column names on one line each, with repeats numbered as pandas numbers them: Narrative, Narrative.1."""
    tidy = [" ".join(name.replace("\ufeff", "").split()) for name in names]
    if len(tidy) > MAX_COLUMNS:
        raise InputError(
            tr(
                "{where} has more than {limit:,} columns; it should hold one report in each row",
                where=where,
                limit=MAX_COLUMNS,
            )
        )
    tidy = [name or f"column_{number}" for number, name in enumerate(tidy, 1)]
    taken, unique = set(tidy), list[str]()
    for name in tidy:
        if name in unique:
            name = next(f"{name}.{number}" for number in count(1) if f"{name}.{number}" not in taken)
            taken.add(name)
        unique.append(name)
    return unique
