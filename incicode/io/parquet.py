"""Coded reports to Parquet, with real lists and structs."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from incicode.coded import DECISIONS, FINDINGS, PROBABILITIES, QUESTIONS
from incicode.io.cells import to_cell
from incicode.io.coded import CodedTable

# The writer keeps a description of every row group until it closes, so small chunks are gathered first.
ROW_GROUP_BYTES = 16_000_000

_TEXT, _TEXTS = pa.string(), pa.list_(pa.string())
_FINDING = pa.struct(
    dict.fromkeys(("label", "code", "status"), _TEXT)
    | dict.fromkeys(("start", "end"), pa.int64())
    | dict.fromkeys(("quote", "source", "rule", "cue"), _TEXT)
    | {"confidence": pa.float64(), "parts": pa.map_(_TEXT, pa.list_(pa.int64()))}
)
_DECISION = pa.struct({"label": _TEXT, "code": _TEXT, "codes": _TEXTS, "reviewer": _TEXT, "date": _TEXT, "note": _TEXT})
_QUESTION = pa.struct(
    {"label": _TEXT, "code": _TEXT, "probability": pa.float64(), "start": pa.int64(), "end": pa.int64()}
)
_TYPE_OF_COLUMN = {
    FINDINGS: pa.list_(_FINDING),
    DECISIONS: pa.list_(_DECISION),
    PROBABILITIES: pa.map_(_TEXT, pa.map_(_TEXT, pa.float64())),
    QUESTIONS: pa.list_(_QUESTION),
}
_TYPE_OF_KIND = {str: _TEXT, list: _TEXTS, bool: pa.bool_(), float: pa.float64()}


def write_parquet(path: Path, tables: Iterator[CodedTable]) -> None:
    """Write the tables as one file."""
    first = _arrow_table(next(tables))
    waiting: list[Any] = []
    with pq.ParquetWriter(path, first.schema) as writer:
        for table in chain([first], map(_arrow_table, tables)):
            if sum(each.nbytes for each in waiting) >= ROW_GROUP_BYTES:
                writer.write_table(pa.concat_tables(waiting))
                waiting.clear()
            waiting.append(table)
        writer.write_table(pa.concat_tables(waiting))


def _arrow_table(table: CodedTable) -> Any:
    """Every chunk must get the same types, so none is guessed from values."""
    arrays = {}
    for name, column in table.inputs.items():
        if column.dtype == object:
            arrays[name] = pa.array(column.map(to_cell, na_action="ignore").astype(object), _TEXT, from_pandas=True)
        else:
            arrays[name] = pa.array(column, from_pandas=True)
    rows = list(table.coded_rows())
    for name, kind in table.types.items():
        arrays[name] = pa.array([row[name] for row in rows], _TYPE_OF_COLUMN.get(name) or _TYPE_OF_KIND[kind])
    return pa.table({name: arrays[name] for name in table.columns})
