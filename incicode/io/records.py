"""Formats whose rows name their own fields: JSON, JSON Lines and Parquet."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any

from incicode.errors import InputError
from incicode.io.columns import has_narrative, listed
from incicode.io.rows import MAX_COLUMNS, NumberedRow, Table, as_text, encodable, unique_names
from incicode.io.textfiles import text_lines
from incicode.messages import tr, translatable

MAX_DEPTH = 50

NumberedRecords = Iterator[tuple[int, dict[str, Any]]]

_EXAMPLE = '{"id": "1", "text": "..."}'
_INT64 = range(-(2**63), 2**63)


def row_place(table: object, unit: str, number: object) -> str:
    """Where a row, a line or a record lies, to begin a message: "may.csv, row 7"."""
    return tr("{table}, {unit} {number}", table=table, unit=tr(unit), number=number)


def json_table(path: Path, encoding: str) -> Table:
    """JSON Lines, or a JSON document that holds a list of reports, whichever the file's name says."""
    first = list(islice(filter(str.strip, text_lines(path, encoding)), 2))
    if len(first) == 2 and re.fullmatch(r'\{.*\}|".*"', first[0].strip(), re.DOTALL):
        return record_table(path, lambda: _json_lines(path, encoding), unit=translatable("line"))
    document = _parse("".join(text_lines(path, encoding)), path, 1) if first else []
    records = [_record(item, path, "record", number) for number, item in enumerate(_reports_in(document, path), 1)]
    return record_table(path, lambda: enumerate(records, 1), unit=translatable("record"))


def parquet_table(path: Path) -> Table:
    """A Parquet file, which is read a thousand rows at a time."""
    import pyarrow as pa
    from pyarrow import parquet

    def records() -> NumberedRecords:
        try:
            with parquet.ParquetFile(path, buffer_size=1 << 20, pre_buffer=False) as file:
                names = unique_names(file.schema_arrow.names, path)
                batches = (batch.rename_columns(names) for batch in file.iter_batches(1000, use_threads=False))
                for number, record in enumerate(chain.from_iterable(batch.to_pylist() for batch in batches), 1):
                    yield number, _record(record, path, "row", number)
        except (pa.ArrowException, OSError) as error:
            raise InputError(tr("{path} is damaged or not Parquet; write it again", path=path)) from error

    return record_table(path, records, unit=translatable("row"))


def record_table(path: Path, records: Callable[[], NumberedRecords], unit: str) -> Table:
    """The table of some records, with a column for every field that any of them has."""
    types: dict[str, set[type]] = {}
    for _, record in records():
        for key, value in record.items():
            types.setdefault(key, set()).add(type(value))
        if len(types) > MAX_COLUMNS:
            break
    columns = unique_names(types, path)

    def rows() -> Iterator[NumberedRow]:
        return ((number, [record.get(key) for key in types]) for number, record in records())

    by_column = {column: found - {type(None)} for column, found in zip(columns, types.values(), strict=True)}
    return Table(path, columns, rows, unit=unit, types=by_column)


def _json_lines(path: Path, encoding: str) -> NumberedRecords:
    for number, line in enumerate(text_lines(path, encoding), 1):
        if line.strip():
            yield number, _record(_parse(line.rstrip(), path, number), path, "line", number)


def _parse(text: str, path: Path, line: int) -> Any:
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        place = row_place(path, "line", line + error.lineno - 1)
        raise InputError(
            tr(
                "{place}: not valid JSON ({fault}, column {column}); mend it there",
                place=place,
                fault=error.msg,
                column=error.colno,
            )
        ) from error
    except RecursionError as error:
        raise _too_deep(row_place(path, "line", line)) from error
    except ValueError as error:
        fault = str(error).partition(";")[0]
        raise InputError(
            tr("{place}: {fault}; mend it there", place=row_place(path, "line", line), fault=fault)
        ) from error


def _too_deep(place: str) -> InputError:
    return InputError(tr("{place}: nested more than {limit} deep; flatten it", place=place, limit=MAX_DEPTH))


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(repeated, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(tr("an object has the key {key!r} twice", key=repeated))
    return fields


_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats, strict=False)


def _reports_in(document: Any, path: Path) -> list[Any]:
    """The reports in a document: a list, a lone report, columns as pandas writes them, or a list in a wrapper."""
    if not isinstance(document, dict):
        return document if isinstance(document, list) else [document]
    lists = [key for key, value in document.items() if isinstance(value, list) and value and isinstance(value[0], dict)]
    if all(isinstance(value, dict | list) for value in document.values()) and not lists:
        return _transposed(document, path)
    if not lists or has_narrative([key for key, value in document.items() if isinstance(value, str)]):
        return [document]
    if len(lists) > 1:
        raise InputError(
            tr("{path} holds several lists, {lists}; keep only that of the reports", path=path, lists=listed(lists))
        )
    return list(document[lists[0]])


def _transposed(document: dict[str, Any], path: Path) -> list[dict[str, Any]]:
    """The rows of a document that holds columns, each as a list or as an object keyed by row."""
    columns = [list(value.values()) if isinstance(value, dict) else value for value in document.values()]
    if len({tuple(value) if isinstance(value, dict) else len(value) for value in document.values()}) > 1:
        raise InputError(
            tr("{path} holds no list of reports; write it as [{example}, ...]", path=path, example=_EXAMPLE)
        )
    return [dict(zip(document, row, strict=True)) for row in zip(*columns, strict=True)]


def _record(item: Any, path: Path, unit: str, number: int) -> dict[str, Any]:
    if not isinstance(item, dict | str):
        place = row_place(path, unit, number)
        raise InputError(tr("{place}: expected a report, such as {example}", place=place, example=_EXAMPLE))
    try:
        return dict(_plain({"text": item} if isinstance(item, str) else item, 0))
    except RecursionError as error:
        raise _too_deep(row_place(path, unit, number)) from error


def _plain(value: Any, depth: int) -> Any:
    """A value that every output format can hold: no half of a surrogate pair, no NaN, no huge integer."""
    if isinstance(value, str):
        return encodable(value)
    if depth > MAX_DEPTH:
        raise RecursionError
    if isinstance(value, dict):
        return {_plain(key, depth): _plain(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item, depth + 1) for item in value]
    if value is None or value != value:
        return None
    return value if isinstance(value, float) or (isinstance(value, int) and value in _INT64) else as_text(value)
