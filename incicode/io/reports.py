"""The reports of one or more tables, checked and counted first, and then given out in chunks."""

import logging
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta
from functools import partial
from itertools import chain, islice
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from incicode.coded import DATE, ID, TEXT
from incicode.errors import InputError
from incicode.io.columns import STANDARD, Roles, is_named, listed
from incicode.io.dates import DATE_DTYPE, DateColumn
from incicode.io.documents.tables import DocumentTable
from incicode.io.records import row_place
from incicode.io.rows import NumberedRow, Table, as_frame, as_texts, dtype_for
from incicode.messages import tr

log = logging.getLogger(__name__)

STANDARD_DTYPES = {ID: "str", TEXT: "str", DATE: DATE_DTYPE}

_BATCH_ROWS = 500
_NAMED_ROWS = 5  # for each kind of fault in a column of dates


class Reports:
    """The reports of some files, counted and checked, as `open_reports` gives them. ``len()`` is their number.

    Attributes
    ----------
    dtypes : dict of str to str
        The name and dtype of each column. They are the same in every chunk.
    text_columns : list of str
        The columns that make up the text.
    hidden_columns : list of str
        The columns that a sheet hides.
    repeated_ids : frozenset of str
        The ids that more than one report has.

    Examples
    --------
    >>> from incicode.io.read import open_reports
    >>> archive = open_reports("examples/reports-zh.jsonl")
    >>> len(archive), archive.repeated_ids
    (324, frozenset())
    """

    def __init__(self, parts: "list[TableReports]") -> None:
        self._parts = parts
        if not len(self):
            raise InputError(tr("{table} has a header but no reports", table=parts[0].table))
        self._names = output_names(chain.from_iterable(part.table.columns for part in parts), parts)
        self.dtypes = dict(STANDARD_DTYPES)
        for column, name in self._names.items():
            types = (part.table.types_of(column) for part in parts if column in part.table.columns)
            self.dtypes[name] = dtype_for(set().union(*types))
        texts = chain.from_iterable(part.roles.text for part in parts)
        self.text_columns = list(dict.fromkeys(self._names.get(column, column) for column in texts))
        hidden = set().union(*(part.table.hidden for part in parts))
        self.hidden_columns = [name for column, name in self._names.items() if column in hidden]
        self.repeated_ids = self._find_repeated_ids()
        self._log()

    def __len__(self) -> int:
        return sum(map(len, self._parts))

    def __repr__(self) -> str:
        return f"<Reports: {len(self):,} rows, {len(self.dtypes):,} columns, from {_table_names(self._parts)}>"

    def chunks(self, size: int = 2000) -> Iterator[pd.DataFrame]:
        """Give the reports in order, a few at a time.

        Parameters
        ----------
        size : int, default 2000
            The number of reports in each chunk but the last.

        Yields
        ------
        pandas.DataFrame
            A frame like that of `read_reports`. The index runs on from one chunk to the next.
        """
        rows = chain.from_iterable(part.reports(list(self._names)) for part in self._parts)
        start = 0
        while batch := list(islice(rows, size)):
            chunk = as_frame(batch, self.dtypes)
            chunk.index += start
            chunk.attrs["hidden_columns"] = list(self.hidden_columns)
            yield chunk
            start += size

    def frame(self) -> pd.DataFrame:
        """All the reports at once."""
        frame = pd.concat(self.chunks())
        frame.attrs = {"text_columns": self.text_columns, "hidden_columns": self.hidden_columns}
        return frame

    def locate(self, position: int) -> str:
        """Where the report at this position lies, to begin a message: "may.csv, row 7"."""
        rows = ((part.table, number) for part in self._parts for number, _ in part.table.rows())
        table, number = next(islice(rows, position, None))
        return _place(table, number)

    def _find_repeated_ids(self) -> frozenset[str]:
        """A set of all ids would grow with the archive, so only those whose hashes repeat are counted."""
        hashes = np.sort(np.concatenate([part.id_hashes for part in self._parts]))
        repeated_hashes = set(hashes[1:][hashes[1:] == hashes[:-1]].tolist())
        if not repeated_hashes:
            return frozenset()
        counts = Counter[str]()
        for batch in chain.from_iterable(part.batches() for part in self._parts):
            counts.update(id for id in batch.ids if hash(id) in repeated_hashes)
        return frozenset(id for id, count in counts.items() if count > 1)

    def _log(self) -> None:
        for roles in dict.fromkeys(part.roles for part in self._parts):
            alike = [part for part in self._parts if part.roles == roles]
            count = sum(map(len, alike))
            log.info(tr("{tables}: {count:,} reports; {roles}", tables=_table_names(alike), count=count, roles=roles))
        if self.hidden_columns:
            log.info(
                tr(
                    "Hidden columns (hidden in a workbook, left out of CSV): {columns}",
                    columns=listed(self.hidden_columns),
                )
            )
        if empty := sum(part.empty_texts for part in self._parts):
            log.warning(tr("Reports with no text, all kept: {count:,}", count=empty))
        if ids := self.repeated_ids:
            log.warning(tr("Ids used more than once, all kept: {count:,}, such as {id!r}", count=len(ids), id=min(ids)))


class _Batch(NamedTuple):
    """Some rows of a table, by column: that is several times quicker than a row at a time."""

    numbers: Sequence[int]
    ids: list[str]
    texts: list[str]
    dates: list[str]
    cells: dict[str, Sequence[Any]]


class TableReports:
    """One table's reports. Making it goes through them once, so that every fault shows before any work is done."""

    def __init__(self, table: Table, roles: Roles, several: bool, date_order: str | None = None) -> None:
        self.table, self.roles = table, roles
        self.id_hashes = array("q")
        self.empty_texts = 0
        name = f"{table.path.name}/{table.sheet}" if table.sheet else table.path.name
        self._id_prefix = f"{name}#" if several else "#"
        # Each month's sheet counts its rows from 1 again.
        self._ids_restart = several and roles.id is not None and is_named(roles.id, "row_counter")
        # Tomorrow may have begun where the report was written.
        self._dates = DateColumn(latest=date.today() + timedelta(days=1))
        self._dates_are_iso = True
        has_faults = False
        for batch in self.batches():
            self.id_hashes.extend(map(hash, batch.ids))
            self.empty_texts += sum(not text.strip() for text in batch.texts)
            first_rows = dict(zip(reversed(batch.dates), reversed(batch.numbers), strict=True))
            for value in filter(None, dict.fromkeys(batch.dates)):
                self._dates.learn(value, first_rows[value])
                day = self._dates.read(value)
                self._dates_are_iso &= day is not None and day.isoformat() == value
                has_faults |= day is None
        self._dates.settle(partial(_place, table), date_order)
        if has_faults:
            self._warn_of_dates()

    def __len__(self) -> int:
        return len(self.id_hashes)

    def changes(self, column: str) -> bool:
        """Whether the table has a column `id`, `text` or `date` that differs from the standard one of that name."""
        is_same = {
            ID: self.roles.id == ID,
            TEXT: self.roles.text == (TEXT,),
            # A document's date, as it was written, stays under its own label.
            DATE: isinstance(self.table, DocumentTable) or (self.roles.date == DATE and self._dates_are_iso),
        }
        return column in self.table.columns and not is_same[column]

    def reports(self, columns: list[str]) -> Iterator[tuple[Any, ...]]:
        """Each report's id, text and date, and its cells in `columns`."""
        for batch in self.batches():
            days = {value: self._dates.read(value) for value in set(batch.dates)}
            own = (batch.cells.get(name) or [None] * len(batch.ids) for name in columns)
            yield from zip(batch.ids, batch.texts, map(days.get, batch.dates), *own, strict=True)

    def batches(self) -> Iterator[_Batch]:
        rows, start = self.table.rows(), 1
        while taken := list(islice(rows, _BATCH_ROWS)):
            yield self._batch(taken, start)
            start += len(taken)

    def _batch(self, rows: list[NumberedRow], start: int) -> _Batch:
        """Some rows, of which the first is report number `start`."""
        numbers, lines = zip(*rows, strict=True)
        cells: dict[str, Sequence[Any]] = dict(zip(self.table.columns, zip(*lines, strict=True), strict=True))
        ids = _stripped(cells[self.roles.id]) if self.roles.id else [""] * len(rows)
        dates = _stripped(cells[self.roles.date]) if self.roles.date else [""] * len(rows)
        if self._ids_restart:
            ids = [self._id_prefix + id if id.isdecimal() else id for id in ids]
        ids = [id or f"{self._id_prefix}{position}" for position, id in enumerate(ids, start)]
        return _Batch(numbers, ids, _joined([as_texts(cells[name]) for name in self.roles.text]), dates, cells)

    def _warn_of_dates(self) -> None:
        faults = Counter[str]()
        for batch in self.batches():
            for number, value in zip(batch.numbers, batch.dates, strict=True):
                if not value or self._dates.read(value):
                    continue
                fault = self._dates.fault(value)
                faults[fault] += 1
                if faults[fault] <= _NAMED_ROWS:
                    place = _place(self.table, number)
                    log.warning(tr("{place}: {value} {fault}", place=place, value=listed([value]), fault=fault))
        if faults:
            log.warning(
                tr(
                    "{table}: reports kept without a date: {count:,}. Write their dates as YYYY-MM-DD",
                    table=self.table,
                    count=faults.total(),
                )
            )


def output_names(columns: Iterable[str], parts: list[TableReports]) -> dict[str, str]:
    """The name under which each input column comes out. One that `id`, `text` or `date` merely repeats is left out."""
    columns = dict.fromkeys(columns)
    names = {}
    for column in columns:
        if column not in STANDARD:
            names[column] = column
        elif any(part.changes(column) for part in parts):
            names[column] = f"{column}_original"
            while names[column] in columns:
                names[column] += "_original"
    return names


def _place(table: Table, number: int) -> str:
    if isinstance(table, DocumentTable):
        return str(table.files[number - 1].path)
    return row_place(table, table.unit, number)


def _stripped(cells: Sequence[Any]) -> list[str]:
    return list(map(str.strip, as_texts(cells)))


def _joined(columns: list[list[str]]) -> list[str]:
    """Each row's texts, with a blank line between them."""
    if len(columns) == 1:
        return columns[0]
    return ["\n\n".join(filter(str.strip, texts)) for texts in zip(*columns, strict=True)]


def _table_names(parts: list[TableReports]) -> str:
    names = "; ".join(str(part.table) for part in parts[:3])
    return tr("{names}; {count} more", names=names, count=len(parts) - 3) if len(parts) > 3 else names
