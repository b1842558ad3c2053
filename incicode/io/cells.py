"""The cells of a frame as plain values, and values as the text of a CSV or workbook cell."""

import json
import re
from collections.abc import Container, Iterator
from datetime import datetime, time
from typing import Any

import pandas as pd

from incicode.coded import Row

SEPARATOR = "; "
_TYPED_SEPARATOR = re.compile("[;；]")

# A spreadsheet program runs a cell that starts like this, unless it is a plain number. Counting the apostrophes in
# makes the escape reversible.
_FORMULA = re.compile(r"'*(?![+-]\d+(?:\.\d+)?\Z)(?:[\t\r\n]|\s*[=+\-@＝＋－＠])")


def escape(cell: str) -> str:
    """Text that a spreadsheet program will not run when it opens a CSV file."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def unescape(cell: str) -> str:
    """The inverse of `escape`."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def to_json(value: Any) -> str:
    """JSON, with Chinese left readable and days written as days."""
    return json.dumps(value, ensure_ascii=False, default=_plain)


def to_cell(value: Any) -> str:
    """Any value as text. Lists and objects are JSON."""
    if isinstance(value, str):
        return value
    if isinstance(value, list | tuple | dict | bool):
        return to_json(value)
    return "" if value is None else str(_plain(value))


def cells_of(column: "pd.Series[Any]") -> list[Any]:
    """A column's plain values, with None for whatever is missing."""
    return column.astype(object).where(column.notna(), None).tolist()


def rows_of(frame: pd.DataFrame) -> Iterator[Row]:
    """A frame's rows as plain values, with None for whatever is missing."""
    names = [str(name) for name in frame.columns]
    cells = frame.astype(object).to_numpy(copy=True)
    cells[pd.isna(cells)] = None
    return (dict(zip(names, values, strict=True)) for values in cells.tolist())


def free_name(name: str, taken: Container[str]) -> str:
    """What a user's column is called when we need its name: NAME_original, as often as it takes."""
    while name in taken:
        name += "_original"
    return name


def join(items: list[str]) -> str:
    """`H1; H2`, or JSON where that would be ambiguous. No codes is `[]`, since a blank means not coded."""
    plain = items and all(not item.startswith("[") and split(item) == [item] for item in items)
    return SEPARATOR.join(items) if plain else to_json(items)


def split(cell: str) -> list[str]:
    """The inverse of `join`, however a person has since spaced the cell."""
    if cell.startswith("["):
        return list(json.loads(cell))
    return list(filter(None, map(str.strip, _TYPED_SEPARATOR.split(cell))))


def _plain(value: Any) -> Any:
    if isinstance(value, datetime):
        return value.date().isoformat() if value.time() == time() else value.isoformat()
    return value.tolist() if hasattr(value, "tolist") else str(value)


def from_polars(data: Any) -> Any:
    """A Polars frame or series as a pandas one. Anything else is given back as it is."""
    if type(data).__module__.partition(".")[0] != "polars":
        return data
    if hasattr(data, "collect"):
        data = data.collect()
    if hasattr(data, "columns"):
        return pd.DataFrame(data.to_dict(as_series=False))
    return pd.Series(data.to_list(), name=data.name or None)
