"""Takes a file's rows into the journal: a new report is added, and a known one is brought up to date."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property
from typing import Any, NamedTuple

from incicode.coded import DATE
from incicode.io.columns import column_named, match_key
from incicode.io.ids import numbered_id
from incicode.office.matching import Lookup, Matching, is_still_told
from incicode.office.records import Journal, Record
from incicode.office.state import digest_of

_column_key = cache(match_key)


class LastReading(NamedTuple):
    """Of a file: its reports' numbers, the names of it and its exact copies, and whether its bytes are the same."""

    numbers: Sequence[int] = ()
    names: Collection[str] = ()
    is_same_file: bool = False


class Intake:
    """Gathers the numbers of the reports that are `new`, and of those that have `changed`.

    A report loses its machine's codes if its text changes, or a cell in one of the columns `conditions`.
    """

    def __init__(self, journal: Journal, conditions: Sequence[str]) -> None:
        self._journal, self._conditions = journal, conditions
        self._bearers: Counter[str] = Counter()
        self.new: set[int] = set()
        self.changed: set[int] = set()

    def take(self, rows: Sequence[Record], last: LastReading, only_new: bool) -> list[int]:
        """Give each row's number."""
        records = self._journal.records
        for row in rows:
            row.cells = {self._spelt(column): cell for column, cell in row.cells.items()}
            row.hidden = list(map(self._spelt, row.hidden))
        if last.is_same_file and len(last.numbers) == len(rows):
            numbers = dict(enumerate(last.numbers))
        else:
            numbers = Matching(rows, records, last.numbers).numbers(self._lookup)
        # Rows of one file that share an id and a day are one event, as in any other command.
        events: dict[tuple[str, str], str] = {}
        for place, row in enumerate(rows):
            if place not in numbers:
                row.id = events.get((row.given_id, row.date)) or self._free_id(row.id)
                self._journal.add(row)
                self._lookup.add(row)
                self.new.add(row.number)
                numbers[place] = row.number
            elif not only_new:
                record = records[numbers[place]]
                self._update(record, row, is_own_file=record.file in last.names)
            if row.given_id:
                events.setdefault((row.given_id, row.date), records[numbers[place]].id)
        return [numbers[place] for place in range(len(rows))]

    def _update(self, record: Record, row: Record, is_own_file: bool) -> None:
        """Only the file that last changed a report may erase a value, or bring an earlier one back."""
        if is_own_file:
            updated = replace(record, date=row.date, cells=row.cells, kept=row.kept, hidden=row.hidden)
        else:
            updated = _with_news_of(record, row)
        if row.given_id and row.given_id not in (record.given_id, record.id):
            updated.id, updated.given_id = self._free_id(row.id), row.given_id
        is_stale = not is_own_file and any(digest == row.fingerprint for _, digest in record.former)
        if row.fingerprint != record.fingerprint and row.text.strip() and not is_stale:
            updated.text, updated.fingerprint = row.text, row.fingerprint
        if updated == record:
            return
        replaced = _marks(record) - _marks(updated)
        if replaced or replace(updated, cells=record.cells) != record:  # more than a further column
            updated.file = row.file
            self.changed |= {record.number} - self.new
        if (updated.id, updated.fingerprint) != (record.id, record.fingerprint):
            # Decisions on a text that was wholly rewritten may be about another event.
            is_kept = updated.text == record.text or is_still_told(record.text, updated.text)
            updated.former = [*record.former, [record.id, record.fingerprint]] if is_kept else []
        if self._read_by_rules(updated) != self._read_by_rules(record):
            updated.codings = {}
        updated.replaced = sorted(replaced.union(record.replaced))
        updated.revision += 1
        self._journal.change(updated)
        self._lookup.add(updated)

    def _read_by_rules(self, record: Record) -> list[object]:
        return [record.text, *(record.cells.get(column_named(record.cells, name) or "") for name in self._conditions)]

    def _free_id(self, wanted: str) -> str:
        """Take an id that no report has had."""
        while (name := numbered_id(wanted, self._bearers[wanted] + 1)) in self._ids:
            self._bearers[wanted] += 1
        self._ids.add(name)
        return name

    def _spelt(self, column: str) -> str:
        """A column as the office first met it, so that "Phase" and "phase" are one."""
        return self._spellings.setdefault(_column_key(column), column)

    @cached_property
    def _spellings(self) -> dict[str, str]:
        columns = dict.fromkeys(column for record in self._journal.records for column in record.cells)
        return {_column_key(column): column for column in columns}

    @cached_property
    def _ids(self) -> set[str]:
        return {record.id for record in self._journal.records}

    @cached_property
    def _lookup(self) -> Lookup:
        return Lookup(self._journal.records)


def _with_news_of(record: Record, row: Record) -> Record:
    """A report with those of a row's values that are neither blank nor already replaced."""

    def news(values: Mapping[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in values.items() if value and _mark(name, value) not in record.replaced}

    kept = {
        label: [codes, column]
        for label, (codes, column) in row.kept.items()
        if _mark(label, codes) not in record.replaced and codes != record.kept.get(label, [None])[0]
    }
    return replace(
        record,
        date=news({DATE: row.date}).get(DATE, record.date),
        cells=record.cells | news(row.cells),
        kept=record.kept | kept,
        hidden=sorted({*record.hidden, *row.hidden}),
    )


def _marks(record: Record) -> set[str]:
    marks = {_mark(name, value) for name, value in [(DATE, record.date), *record.cells.items()] if value}
    return marks | {_mark(label, codes) for label, (codes, _) in record.kept.items()}


def _mark(name: str, value: Any) -> str:
    return digest_of(name, value)[:8]
