"""Texts, labels and dates as callers hold them (lists, arrays, Series), checked and put in one form."""

import logging
from collections.abc import Iterable, Mapping, Sized
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy.sparse import issparse

from incicode.classify.terms import Array
from incicode.errors import InputError

log = logging.getLogger(__name__)

MAX_CODES = 2000


class Examples(NamedTuple):
    """The coded reports. `targets` has a row of booleans for each, and a column for each code."""

    texts: list[str]
    targets: Array
    many: bool
    dates: Array | None


def examples(X: Any, y: Any, dates: Any = None) -> tuple[Examples, Array]:
    """The reports that are coded, and their distinct codes."""
    texts, labels, days = as_texts(X), as_labels(y), None if dates is None else _as_dates(dates)
    check_lengths(texts, labels=labels, dates=days)
    rows = coded_rows(labels)
    labels = [labels[row] for row in rows]
    codes = _codes_in(labels)
    if (matrix := as_matrix(y)) is not None:
        codes = as_codes(_as_label(matrix.columns))
    targets, many = _as_targets(labels, codes), isinstance(labels[0], list)
    return Examples([texts[row] for row in rows], targets, many, None if days is None else days[rows]), codes


def check_lengths(texts: Sized, **columns: Sized | None) -> None:
    for what, column in columns.items():
        if column is not None and len(column) != len(texts):
            raise InputError(f"{len(texts):,} texts but {len(column):,} {what}; give one for each report")


def coded_rows(labels: list[Any]) -> list[int]:
    """The places of the reports that have a label. The others are counted."""
    rows = [row for row, label in enumerate(labels) if label is not None]
    if not rows:
        raise InputError("no report is coded; give labels that are not blank")
    if len(rows) < len(labels):
        log.info("%s of %s reports are not coded, and are left out", f"{len(labels) - len(rows):,}", f"{len(labels):,}")
    return rows


def as_texts(X: Any) -> list[str]:
    """One string for each report. A missing text is an empty one."""
    return ["" if _is_missing(text) else _as_text(text) for text in _as_column(X, "texts")]


def as_labels(y: Any, columns: Array | None = None) -> list[Any]:
    """For each report a code, a list of codes, or None where it is not coded. `columns` names a bare matrix's."""
    if (matrix := as_matrix(y)) is not None:
        return _rows_as_labels(matrix, columns)
    labels = [_as_label(label) for label in _as_column(y, "labels")]
    if any(isinstance(label, list) for label in labels):
        return [label if label is None or isinstance(label, list) else [label] for label in labels]
    return labels


def as_matrix(y: Any) -> pd.DataFrame | None:
    """The labels as a table, if they are in scikit-learn's own form for many: a column of 0 and 1 for each code."""
    if issparse(y):
        y = y.toarray()
    elif isinstance(y, list | tuple | pd.Series) and _are_matrix_rows(y):
        y = np.array(list(y))
    if getattr(y, "ndim", 1) != 2 or y.shape[1] < 2:
        return None
    table = pd.DataFrame(y)
    if not (table.isin((0, 1)).all(axis=1) | table.isna().all(axis=1)).all():
        raise InputError("a table of labels holds only 0 and 1, a column for each code; or give one column of labels")
    if not table.columns.is_unique:
        raise InputError("the table of labels has two columns of one name; give each code one column")
    return table


def name_of(y: Any) -> str | None:
    """The name of a Series, or of a table's only column."""
    name = y.columns[0] if isinstance(y, pd.DataFrame) and y.shape[1] == 1 else getattr(y, "name", None)
    return name if isinstance(name, str) else None


def _are_matrix_rows(rows: Any) -> bool:
    """[0, 0, 1] is no list of codes, since it names one twice."""
    if not all(isinstance(row, list | tuple | np.ndarray) for row in rows) or len(set(map(len, rows))) != 1:
        return False
    return all(_as_code(cell) in (0, 1) for row in rows for cell in row) and any(len(set(r)) < len(r) for r in rows)


def _rows_as_labels(matrix: pd.DataFrame, columns: Array | None) -> list[Any]:
    if columns is None or not isinstance(matrix.columns, pd.RangeIndex):
        columns = matrix.columns.to_numpy()
    if len(columns) != matrix.shape[1]:
        raise InputError(f"the labels have {matrix.shape[1]} columns; give one for each of the {len(columns)} classes_")
    return [
        None if pd.isna(row[0]) else _as_label(columns[row == 1]) for row in matrix.to_numpy(float, na_value=np.nan)
    ]


def _as_dates(dates: Any) -> Array:
    """Days, with NaT where a report has no date."""
    cells = ["NaT" if _is_missing(date) else str(date) for date in _as_column(dates, "dates")]
    try:
        return np.asarray(pd.to_datetime(cells, format="ISO8601", utc=True).tz_localize(None), dtype="datetime64[D]")
    except ValueError as error:
        raise InputError("dates must be datetimes or read as 2024-03-31; read_reports gives such a column") from error


def _as_column(values: Any, what: str) -> list[Any]:
    """The items of a list, a Series, or a table of one column."""
    if isinstance(values, str | bytes | Mapping | set | frozenset) or not np.iterable(values):
        raise InputError(f"expected a list of {what}, one for each report, not a {type(values).__name__}")
    if getattr(values, "ndim", 1) > 1:
        table = np.asarray(values, dtype=object)
        if table.shape[1:] != (1,):
            raise InputError(f"expected one column of {what}, not a table of shape {table.shape}")
        return list(table[:, 0])
    return list(values)


def _codes_in(labels: list[Any]) -> Array:
    """The distinct codes of coded reports, sorted."""
    distinct = {code for label in labels for code in listed(label)}
    check_alike(distinct)
    if len(distinct) > MAX_CODES:
        raise InputError(
            f"the labels hold {len(distinct):,} codes, and the limit is {MAX_CODES}; is it the right column?"
        )
    if len({frozenset(listed(label)) for label in labels}) < 2:
        raise InputError("every report has the same label, so there is nothing to learn; check the label column")
    return as_codes(sorted(distinct))


def check_alike(codes: Iterable[Any]) -> None:
    """Refuse 1 beside "1", which could never be equal."""
    if len({isinstance(code, str) for code in codes}) > 1:
        raise InputError("the labels mix text and numbers; make them all one or the other")


def as_codes(codes: list[Any]) -> Array:
    """An array that gives strings back as Python's own."""
    return np.array(codes, dtype=object if isinstance(codes[0], str) else None)


def _as_targets(labels: list[Any], codes: Array) -> Array:
    columns = {code: column for column, code in enumerate(codes.tolist())}
    targets = np.zeros((len(labels), len(codes)), dtype=bool)
    for row, label in zip(targets, labels, strict=True):
        row[[columns[code] for code in listed(label)]] = True
    return targets


def listed(label: Any) -> list[Any]:
    """The codes of a label of either shape."""
    return label if isinstance(label, list) else [label]


def _as_text(text: Any) -> str:
    if not isinstance(text, str):
        raise InputError(f"expected the text of a report, not the {type(text).__name__} {text!r:.40}")
    return text


def _as_label(label: Any) -> Any:
    if isinstance(label, str | bytes | Mapping) or not isinstance(label, Iterable):
        return _as_code(label)
    return [code for code in map(_as_code, label) if code is not None]


def _as_code(code: Any) -> Any:
    if _is_missing(code):
        return None
    code = code.item() if isinstance(code, np.generic) else code
    if isinstance(code, float) and code.is_integer():
        return int(code)  # pandas turns a column of integers with a gap into floats
    if not isinstance(code, str | int):
        raise InputError(f"a label must be a string, a whole number, or a list of them, not {code!r:.40}")
    return code


def _is_missing(value: Any) -> bool:
    return not value.strip() if isinstance(value, str) else pd.isna(value) is True
