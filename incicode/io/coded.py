"""Reads the output of `incicode code` back, with its lists and findings whole."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import pandas as pd

from incicode.errors import InputError
from incicode.files import StrPath
from incicode.io.cells import is_joined, split
from incicode.io.coded_columns import DATE, FINDINGS, Row, check_coded, coded_kinds, label_names, rows_of
from incicode.io.dates import parse_dates
from incicode.io.table import locate, read_table

_DTYPES = {str: "str", float: "float64", bool: "bool", list: "object", dict: "object"}
_PARSERS: dict[type, Callable[[str], Any]] = {
    str: str,
    float: float,
    bool: lambda cell: cell.lower() == "true",
    list: split,
    dict: json.loads,
}


def read_coded(path: StrPath) -> pd.DataFrame:
    """The frame that `Coder.code` gave, from a workbook, CSV, JSON Lines or Parquet file."""
    table = read_table(path)
    check_coded(list(table.columns), path)
    many = [name for name in label_names(list(table.columns)) if is_joined(name) or _holds_lists(table[name])]
    kinds = coded_kinds(list(table.columns), many)
    rows = [
        _typed(row, kinds, table, number) for number, row in zip(table.index, rows_of(table[list(kinds)]), strict=True)
    ]
    coded = table.reset_index(drop=True).assign(**coded_series(rows, kinds), date=lambda t: parse_dates(t[DATE]))
    coded.attrs = {}
    return coded


def coded_series(rows: Sequence[Row], kinds: Mapping[str, type]) -> "dict[str, pd.Series[Any]]":
    """The coder's columns, with the same dtypes whatever their values."""
    return {name: pd.Series([row[name] for row in rows], dtype=_DTYPES[kind]) for name, kind in kinds.items()}


def _holds_lists(cells: Iterable[Any]) -> bool:
    return any(isinstance(cell, list) or str(cell).startswith(('["', "[]")) for cell in cells)


def _typed(row: Row, kinds: Mapping[str, type], table: pd.DataFrame, number: int) -> Row:
    typed = {}
    for name, kind in kinds.items():
        try:
            typed[name] = _value(row[name], kind)
            if name == FINDINGS:
                typed[name] = [finding | {"parts": dict(finding["parts"])} for finding in typed[name]]
        except (ValueError, TypeError, KeyError, RecursionError) as error:
            mend = "code the reports again, or in Python save them with write_coded"
            raise InputError(f"{locate(table, number)}: '{name}' is damaged; {mend}") from error
    return typed


def _value(cell: Any, kind: type) -> Any:
    """CSV holds everything as text."""
    if cell is None or cell == "":
        return [] if kind in (list, dict) else None
    return _PARSERS[kind](cell) if isinstance(cell, str) else cell
