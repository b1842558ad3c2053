"""A classifier's labels as callers hold them (codes, lists of codes, a matrix), checked and put into one form."""

import logging
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import chain
from typing import Any

import numpy as np
import pandas as pd
from scipy.sparse import issparse

from incicode.classify import Array
from incicode.classify.inputs import as_column, is_missing
from incicode.errors import InputError
from incicode.io.cells import from_polars
from incicode.io.labels import respell
from incicode.io.yes_no import yes_and_no
from incicode.taxonomy import Label
from incicode.yamlfile import unknown

log = logging.getLogger(__name__)

MAX_CODES = 2000


def coded_rows(labels: list[Any]) -> list[int]:
    """The positions of the reports that have a label. The number of the others is logged."""
    rows = [row for row, label in enumerate(labels) if label is not None]
    if not rows:
        raise InputError("no report is coded; give labels that are not blank")
    if len(rows) < len(labels):
        log.info("%s of %s reports are not coded, and are left out", f"{len(labels) - len(rows):,}", f"{len(labels):,}")
    return rows


def as_lists(chosen: Array, classes: Array) -> list[list[Any]]:
    """Rows of booleans as lists of codes."""
    return [classes[row].tolist() for row in chosen]


def as_labels(y: Any, columns: Array | None = None) -> list[Any]:
    """For each report a code, a list of codes, or None where it is not coded. `columns` names a bare matrix's."""
    matrix = as_matrix(y)
    if matrix is not None:
        return _rows_as_labels(matrix, columns)
    labels = [_as_label(label) for label in as_column(y, "labels")]
    if any(isinstance(label, list) for label in labels):
        return [None if label is None else listed(label) for label in labels]
    return labels


def as_matrix(y: Any) -> pd.DataFrame | None:
    """The labels as a table, if they are an indicator matrix: a column of 0 and 1 for each code."""
    y = from_polars(y)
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


def columns_of(matrix: pd.DataFrame) -> Array:
    """The codes of an indicator matrix."""
    return as_classes(_as_label(matrix.columns))


def name_of(y: Any) -> str | None:
    """The name of a Series, or of a table's only column."""
    y = from_polars(y)
    name = y.columns[0] if isinstance(y, pd.DataFrame) and y.shape[1] == 1 else getattr(y, "name", None)
    return name if isinstance(name, str) else None


def _are_matrix_rows(rows: Any) -> bool:
    """Whether these lists are rows of 0 and 1. [0, 0, 1] cannot be a list of codes, since it repeats one."""
    if not all(isinstance(row, list | tuple | np.ndarray) for row in rows) or len(set(map(len, rows))) != 1:
        return False
    is_binary = all(_as_code(cell) in (0, 1) for cell in chain.from_iterable(rows))
    return is_binary and any(len(set(row)) < len(row) for row in rows)


def _rows_as_labels(matrix: pd.DataFrame, columns: Array | None) -> list[Any]:
    if columns is None or not isinstance(matrix.columns, pd.RangeIndex):
        columns = matrix.columns.to_numpy()
    if len(columns) != matrix.shape[1]:
        raise InputError(f"the labels have {matrix.shape[1]} columns; give one for each of the {len(columns)} classes_")
    return [
        None if pd.isna(row[0]) else _as_label(columns[row == 1]) for row in matrix.to_numpy(float, na_value=np.nan)
    ]


def with_usual_spellings(labels: list[Any], classes: Iterable[Any] = ()) -> list[Any]:
    """Labels in which 'No ', 'NO' and 'N' are 'No': a code is spelt as in `classes`, or else as most spell it."""
    counts = Counter(code for label in labels for code in listed(label) if isinstance(code, str))
    ranked = sorted(counts, key=lambda code: (code != code.strip(), -counts[code], code))
    said = yes_and_no(counts + Counter(code for code in classes if isinstance(code, str)))
    usual: dict[str | bool, str] = {}
    spelt = {
        code: usual.setdefault(said.get(code, " ".join(code.split())), code) for code in (*map(str, classes), *ranked)
    }
    changes = {code: spelt[code] for code in counts if spelt[code] != code}
    for written, code in changes.items():
        log.warning("The label %r is read as %r", written, code)
    return [
        [changes.get(code, code) for code in label] if isinstance(label, list) else changes.get(label, label)
        for label in labels
    ]


def warn_of_odd_codes(classes: Array) -> None:
    """Codes are learnt as they stand, so say so where one looks like a slip."""
    codes = [code for code in classes if isinstance(code, str)]
    by_case: dict[str, str] = {}
    for code in codes:
        if by_case.setdefault(code.casefold(), code) != code:
            log.warning(
                "%r and %r are learnt as two codes; if they are one, spell it alike", by_case[code.casefold()], code
            )
    for code in codes:
        if ";" in code and any(part.strip().casefold() in by_case for part in code.split(";")):
            log.warning("%r is learnt as one code; for several, give each report a list", code)
            return


def column_of(code: Any, classes: Array, argument: str) -> int:
    """The position among the classes of a code that some argument names, in any letter case."""
    names = list(map(str, classes))
    [name] = [str(code)] if str(code) in names else respell([str(code)], Label.of("", names).codes).values()
    if name not in names:
        raise InputError(f"`{argument}=` has an {unknown('code', name, names)}")
    return names.index(name)


def codes_in(labels: list[Any]) -> Array:
    """The distinct codes of coded reports, sorted."""
    distinct = {code for label in labels for code in listed(label)}
    check_same_type(distinct)
    if len(distinct) > MAX_CODES:
        raise InputError(
            f"the labels hold {len(distinct):,} codes, and the limit is {MAX_CODES}; is it the right column?"
        )
    if len({frozenset(listed(label)) for label in labels}) < 2:
        raise InputError(
            "every report has the same label, so there is nothing to learn from one class; check the label column"
        )
    return as_classes(sorted(distinct))


def check_same_type(codes: Iterable[Any]) -> None:
    """Refuse 1 beside "1", which could never be equal."""
    if len({isinstance(code, str) for code in codes}) > 1:
        raise InputError("the labels mix text and numbers; make them all one or the other")


def as_classes(codes: list[Any]) -> Array:
    """The array for `classes_`. Strings stay Python strings."""
    return np.array(codes, dtype=object if isinstance(codes[0], str) else None)


def listed(label: Any) -> list[Any]:
    """The codes of a label of either shape."""
    return label if isinstance(label, list) else [label]


def _as_label(label: Any) -> Any:
    if isinstance(label, str | bytes | Mapping) or not isinstance(label, Iterable):
        return _as_code(label)
    return [code for code in map(_as_code, label) if code is not None]


def _as_code(code: Any) -> Any:
    if is_missing(code):
        return None
    code = code.item() if isinstance(code, np.generic) else code
    if isinstance(code, float) and code.is_integer():
        return int(code)  # pandas turns a column of integers with a gap into floats
    if not isinstance(code, str | int):
        kind = "continuous" if isinstance(code, float) else type(code).__name__
        raise InputError(
            f"a label must be a string, a whole number, or a list of them, not the {kind} value {code!r:.40}"
        )
    return code
