"""The reports of one or more tables, checked and counted first, and then given out in chunks."""

import logging
from array import array
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Any

import numpy as np
import pandas as pd

from incicode.errors import InputError
from incicode.io.columns import STANDARD, Roles, listed
from incicode.io.dates import DATE_DTYPE, DateColumn, is_ambiguous
from incicode.io.source import Table, as_frame, as_text, dtype_for

log = logging.getLogger(__name__)

STANDARD_DTYPES = {"id": "str", "text": "str", "date": DATE_DTYPE}


class Reports:
    """The reports of some files, counted and checked. Every chunk has the same columns and dtypes."""

    def __init__(self, parts: "list[Part]") -> None:
        self._parts = parts
        if not len(self):
            raise InputError(f"{parts[0].table} has a header but no reports")
        self._names = kept_names(parts)
        self.dtypes = dict(STANDARD_DTYPES)
        for column, name in self._names.items():
            types = (part.table.types_of(column) for part in parts if column in part.table.columns)
            self.dtypes[name] = dtype_for(set().union(*types))
        self.columns = list(self.dtypes)
        self.text_columns = list(dict.fromkeys(self._names.get(c, c) for part in parts for c in part.roles.text))
        self.repeated_ids = self._find_repeated_ids()
        self._log()

    def __len__(self) -> int:
        return sum(len(part.id_hashes) for part in self._parts)

    def chunks(self, size: int = 2000) -> Iterator[pd.DataFrame]:
        """The reports in order, `size` at a time. The index runs on from one chunk to the next."""
        rows = (row for part in self._parts for row in part.reports(list(self._names)))
        start = 0
        while batch := list(islice(rows, size)):
            yield as_frame(batch, self.dtypes).set_axis(pd.RangeIndex(start, start + len(batch)))
            start += len(batch)

    def _find_repeated_ids(self) -> frozenset[str]:
        """A set of all ids would grow with the archive, so only those whose hashes repeat are looked at."""
        hashes = np.sort(np.concatenate([part.id_hashes for part in self._parts]))
        suspects = set(hashes[1:][hashes[1:] == hashes[:-1]].tolist())
        if not suspects:
            return frozenset()
        counts = Counter(id for part in self._parts for id in part.ids() if hash(id) in suspects)
        return frozenset(id for id, count in counts.items() if count > 1)

    def _log(self) -> None:
        for roles in dict.fromkeys(part.roles for part in self._parts):
            alike = [part for part in self._parts if part.roles == roles]
            names = "; ".join(str(part.table) for part in alike[:3]) + (f"; {len(alike) - 3} more" if alike[3:] else "")
            log.info("%s: %s reports; %s", names, f"{sum(len(part.id_hashes) for part in alike):,}", roles)
        if empty := sum(part.empty_texts for part in self._parts):
            log.warning("Reports with no text, all kept: %s", f"{empty:,}")
        if ids := self.repeated_ids:
            log.warning("Ids used more than once, all kept: %s, such as %r", f"{len(ids):,}", min(ids))


class Part:
    """One table's reports. Making it goes through them once, so that every fault shows before any work is done."""

    def __init__(self, table: Table, roles: Roles, several: bool) -> None:
        self.table, self.roles = table, roles
        self.id_hashes = array("q")
        self.empty_texts = 0
        self._id_prefix = f"{table.path.name}{f'/{table.sheet}' if table.sheet else ''}#" if several else "#"
        self._dates = DateColumn()
        self._dates_are_iso = True
        doubtful = False
        for _, id, texts, date, _ in self._fields():
            self.id_hashes.append(hash(id))
            self.empty_texts += not any(map(str.strip, texts))
            if date:
                self._dates.learn(date)
                day = self._dates.read(date)
                self._dates_are_iso &= day is not None and day.isoformat() == date
                doubtful |= day is None
        if doubtful or self._dates.is_mixed:
            self._warn_of_dates()

    def changes(self, column: str) -> bool:
        """Whether the standard column of this name differs from the table's own."""
        if column == "text":
            return self.roles.text != ("text",)
        return self.roles.id != "id" if column == "id" else self.roles.date != "date" or not self._dates_are_iso

    def reports(self, columns: list[str]) -> Iterator[list[Any]]:
        """Each report's id, text and date, and its cells in `columns`."""
        places = [self.table.columns.index(name) if name in self.table.columns else None for name in columns]
        for _, id, texts, date, cells in self._fields():
            text = texts[0] if len(texts) == 1 else "\n\n".join(filter(str.strip, texts))
            yield [id, text, self._dates.read(date), *[None if at is None else cells[at] for at in places]]

    def ids(self) -> Iterator[str]:
        return (id for _, id, *_ in self._fields())

    def _warn_of_dates(self) -> None:
        unread = ((number, date) for number, _, _, date, _ in self._fields() if date and not self._dates.read(date))
        if first := next(unread, None):
            fault = "could mean more than one day" if is_ambiguous(first[1]) else "is not a date"
            log.warning(
                f"{self.table}, {self.table.unit} {first[0]}: {listed(first[1:])} {fault}; write it as YYYY-MM-DD. "
                f"Reports kept without a date: {1 + sum(1 for _ in unread):,}"
            )

    def _fields(self) -> Iterator[tuple[int, str, list[str], str, list[Any]]]:
        place = {name: at for at, name in enumerate(self.table.columns)}
        for position, (number, cells) in enumerate(self.table.rows(), 1):
            id = as_text(cells[place[self.roles.id]]).strip() if self.roles.id else ""
            date = as_text(cells[place[self.roles.date]]).strip() if self.roles.date else ""
            texts = [as_text(cells[place[name]]) for name in self.roles.text]
            yield number, id or f"{self._id_prefix}{position}", texts, date, cells


def kept_names(parts: list[Part]) -> dict[str, str]:
    """The name under which each input column comes out. One that `id`, `text` or `date` merely repeats is left out."""
    columns = dict.fromkeys(column for part in parts for column in part.table.columns)
    names = {}
    for column in columns:
        if column not in STANDARD:
            names[column] = column
        elif any(part.changes(column) for part in parts if column in part.table.columns):
            names[column] = f"{column}_original"
            while names[column] in columns:
                names[column] += "_original"
    return names
