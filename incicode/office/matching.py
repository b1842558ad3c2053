"""Which rows of a delivery are reports that the office already has, perhaps edited, and which are new."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from functools import cache, cached_property
from itertools import count, islice

from incicode.io.columns import column_named, match_key
from incicode.office.records import Journal, Record
from incicode.text.tokens import words_and_bigrams

_SHARED_WORDS = 0.8  # of the shorter text, for one to be an edit of the other
_UNIQUE_BYTES = 100  # a text as long as this hardly recurs by chance
_MOST_TRIED = 50

_Keys = Callable[[Record], Iterable[Hashable]]
_column_key = cache(match_key)


def _by_id_and_text(record: Record) -> list[Hashable]:
    texts = dict.fromkeys([record.fingerprint, *(digest for _, digest in record.former)])
    return [("id and text", name, digest) for name in {record.given_id, record.id} for digest in texts]


def _by_text_and_day(record: Record) -> list[Hashable]:
    texts = dict.fromkeys([record.fingerprint, *(digest for _, digest in record.former)])
    return [("text and day", digest, record.date) for digest in texts]


def _by_id(record: Record) -> list[Hashable]:
    return [("id", record.given_id)] if record.given_id else []


class Matcher:
    """Takes deliveries into the journal, and gathers the numbers of the reports that are `new` and `changed`.

    A report is coded again if its text changes, or a cell in one of the columns `conditions`.
    """

    def __init__(self, journal: Journal, conditions: Sequence[str]) -> None:
        self._journal, self._conditions = journal, conditions
        self.new: set[int] = set()
        self.changed: set[int] = set()

    def take_in(self, rows: Sequence[Record], earlier: Sequence[int], is_same_file: bool, only_new: bool) -> list[int]:
        """Give each row's number. `earlier` has those of the file's last reading, whose bytes may be the same."""
        for row in rows:
            row.cells = {self._spelt(column): cell for column, cell in row.cells.items()}
            row.hidden = list(map(self._spelt, row.hidden))
        earlier = [number for number in earlier if number < len(self._journal.records)]
        if is_same_file and len(earlier) == len(rows):
            matches = dict(enumerate(earlier))
        else:
            matches = self._matches(rows, earlier)
        own = set(earlier)
        given: dict[tuple[str, str], str] = {}
        for place, row in enumerate(rows):
            if place not in matches:
                # Rows of one file that share an id and a day are one event, as in any other command.
                row.id = given.get((row.given_id, row.date), "") or self._free_id(row.id)
                self._journal.add(row)
                self._remember(row)
                self.new.add(row.number)
                matches[place] = row.number
            elif not only_new:
                self._update(self._journal.records[matches[place]], row, matches[place] in own)
            if row.given_id:
                given.setdefault((row.given_id, row.date), self._journal.records[matches[place]].id)
        return [matches[place] for place in range(len(rows))]

    def _matches(self, rows: Sequence[Record], earlier: Sequence[int]) -> dict[int, int]:
        """For the place of each row that the office has, its number. The surest signs come first."""
        records, own = self._journal.records, set(earlier)
        matches: dict[int, int] = {}
        taken: set[int] = set()

        def match(keys: _Keys, index: dict[Hashable, list[int]], fits: Callable[[Record, Record], object]) -> None:
            left: dict[Hashable, deque[int]] = {}
            for place, row in enumerate(rows):
                for key in () if place in matches else keys(row):
                    if key not in left:
                        left[key] = deque(number for number in index.get(key, ()) if number not in taken)
                    tried = islice(left[key], _MOST_TRIED)
                    found = next((each for each in tried if each not in taken and fits(records[each], row)), None)
                    if found is not None:
                        left[key].remove(found)
                        matches[place] = found
                        taken.add(found)
                        break

        def is_unchanged(record: Record, row: Record) -> object:
            is_long = len(row.text.encode()) >= _UNIQUE_BYTES
            return row.given_id and (is_long or _may_share_day(record, row))

        def is_renumbered(record: Record, row: Record) -> bool:
            is_ours = record.number in own
            is_recognisable = bool(row.text.strip()) or record.cells == row.cells
            return is_ours or (is_recognisable and not (record.given_id and row.given_id))

        def is_edited(record: Record, row: Record) -> object:
            is_revised = record.number in own and is_revision
            if not _may_share_day(record, row):
                return is_revised and _is_similar(record.text, row.text)
            return (
                is_revised or (record.number in own and row.date and record.date) or _is_similar(record.text, row.text)
            )

        match(_by_id_and_text, self._index, is_unchanged)
        # A file that keeps half of its reports has been revised. Any other may be next month's, under the same name.
        is_revision = 2 * len(own & taken) >= len(own)
        match(_by_text_and_day, self._index, is_renumbered)
        match(_by_id, self._index, is_edited)
        without_id = defaultdict[Hashable, list[int]](list)
        for number in earlier:
            if not records[number].given_id:
                without_id[records[number].date].append(number)
        match(lambda row: [row.date], without_id, lambda record, row: _is_similar(record.text, row.text))
        return matches

    def _update(self, record: Record, row: Record, is_own_file: bool) -> None:
        """Another file adds to a report, but erases nothing. One that has an earlier text is a stale copy."""
        is_edited = row.fingerprint != record.fingerprint
        if is_edited and not is_own_file and any(digest == row.fingerprint for _, digest in record.former):
            return
        updated = replace(record, date=row.date, cells=row.cells, kept=row.kept, hidden=row.hidden)
        if not is_own_file:
            updated.date, updated.hidden = row.date or record.date, sorted({*record.hidden, *row.hidden})
            updated.cells, updated.kept = record.cells | row.cells, record.kept | row.kept
        if row.given_id and row.given_id not in (record.given_id, record.id):
            updated.id, updated.given_id = self._free_id(row.id), row.given_id
        if is_edited and row.text.strip():
            updated.text, updated.fingerprint = row.text, row.fingerprint
        if updated == record:
            return
        if (updated.id, updated.fingerprint) != (record.id, record.fingerprint):
            updated.former = [*record.former, [record.id, record.fingerprint]]
        if self._read_by_rules(updated) != self._read_by_rules(record):
            updated.codings = {}
        updated.file, updated.revision = row.file, record.revision + 1
        self._journal.records[record.number] = updated
        self._journal.unsaved.add(record.number)
        self._remember(updated)
        has_only_gained_cells = (
            replace(updated, cells=record.cells, file=record.file, revision=record.revision) == record
        )
        if not (has_only_gained_cells and updated.cells.items() >= record.cells.items()):
            self.changed |= {record.number} - self.new

    def _read_by_rules(self, record: Record) -> list[object]:
        return [record.text, *(record.cells.get(column_named(record.cells, name) or "") for name in self._conditions)]

    def _free_id(self, wanted: str) -> str:
        """Ids may start again each month."""
        names = (wanted if number == 1 else f"{wanted} ({number})" for number in count(1))
        return next(name for name in names if ("taken", name) not in self._index)

    def _spelt(self, column: str) -> str:
        """A column as the office first met it, so that "Phase" and "phase" are one."""
        return self._spellings.setdefault(_column_key(column), column)

    @cached_property
    def _spellings(self) -> dict[str, str]:
        columns = dict.fromkeys(column for record in self._journal.records for column in record.cells)
        return {_column_key(column): column for column in columns}

    @cached_property
    def _index(self) -> dict[Hashable, list[int]]:
        index: dict[Hashable, list[int]] = {}
        for record in self._journal.records:
            _add_to(index, record)
        return index

    def _remember(self, record: Record) -> None:
        _add_to(self._index, record)


def _add_to(index: dict[Hashable, list[int]], record: Record) -> None:
    for key in (*_by_id_and_text(record), *_by_text_and_day(record), *_by_id(record), ("taken", record.id)):
        index.setdefault(key, []).append(record.number)


def _may_share_day(record: Record, row: Record) -> bool:
    return not (record.date and row.date) or record.date == row.date


def _is_similar(first: str, second: str) -> bool:
    words, others = words_and_bigrams(first), words_and_bigrams(second)
    return len(words & others) >= _SHARED_WORDS * min(len(words), len(others))
