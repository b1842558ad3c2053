"""Which rows of a delivery are reports that the office already has, perhaps edited.

A row that is in doubt becomes a new report: the workbook can ask whether two are one, but not what a third replaced.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import islice

from incicode.duplicates.identifiers import are_at_odds, identifiers_of
from incicode.office.records import Record
from incicode.text.tokens import words_and_bigrams

_KEPT_WORDS, _OLD_WORDS = 0.8, 0.33  # an edit keeps this share of a text's words, and they are this share of its own
_MENDED_WORDS = 3  # two forms share most of their words, so without other signs an edit may lose only so few
_SENTENCE = 40  # bytes
_MOST_TRIED = 50

_Keys = Callable[[Record], Iterable[Hashable]]
_Index = Mapping[Hashable, Sequence[int]]


class Lookup:
    """The numbers of an office's reports, under each sign by which a row may be recognised."""

    def __init__(self, records: Iterable[Record]) -> None:
        self.numbers: defaultdict[Hashable, list[int]] = defaultdict(list)
        for record in records:
            self.add(record)

    def add(self, record: Record) -> None:
        for key in (*_id_and_text(record), *_text_and_day(record), *_id(record)):
            self.numbers[key].append(record.number)


class Matching:
    """Matches one file's rows. `earlier` has the numbers of the reports that the file had when it was last read."""

    def __init__(self, rows: Sequence[Record], records: Sequence[Record], earlier: Sequence[int]) -> None:
        self._rows, self._records, self._earlier, self._own = rows, records, earlier, set(earlier)
        self._matches: dict[int, int] = {}
        self._taken: set[int] = set()
        # A file that keeps half of its texts has been revised. Any other may be next month's, under the same name.
        days = {(row.fingerprint, row.date) for row in rows}
        sentences = {row.fingerprint for row in rows if len(row.text.encode()) >= _SENTENCE}
        own = [records[number] for number in self._own]
        kept = sum((each.fingerprint, each.date) in days or each.fingerprint in sentences for each in own)
        self._is_revision = 2 * kept >= len(own)
        self._is_redelivery = False

    def numbers(self, lookup: Lookup) -> dict[int, int]:
        """For the place of each row that the office has, its number. The surest signs come first."""
        self._match(_id_and_text, lookup.numbers, self._is_unchanged)
        self._match(_text_and_day, lookup.numbers, self._is_under_another_id)
        self._is_redelivery = bool(self._matches)
        if self._is_revision:  # a date was mended
            self._match(_text, self._own_by(_text), lambda record, row: record.given_id == row.given_id)
        self._match(_id, lookup.numbers, self._is_edited)
        self._match(_day, self._own_by(_day), self._is_edited_without_id)
        return self._matches

    def _is_unchanged(self, record: Record, row: Record) -> bool:
        may_be_same = record.number in self._own or not _names_another_flight(record, row)
        return bool(row.given_id) and _fits_day(record, row) and may_be_same

    def _is_under_another_id(self, record: Record, row: Record) -> bool:
        """Two files' own ids make two reports, which the search for pairs then finds to be copies."""
        if record.number in self._own:
            return True
        if record.given_id and row.given_id:
            return False
        return not _names_another_flight(record, row) if row.text.strip() else record.cells == row.cells

    def _is_edited(self, record: Record, row: Record) -> bool:
        """Whether a row with a report's id is that report, since ids may start again."""
        if record.number in self._own:
            if _fits_day(record, row):
                return self._is_revision or bool(record.date and row.date) or _is_mended(record.text, row.text)
            if self._is_revision:
                return _is_similar(record.text, row.text)
            return len(self._rows) == 1 and record.fingerprint != row.fingerprint and _is_mended(record.text, row.text)
        if not _fits_day(record, row) or _names_another_flight(record, row):
            return False
        if record.date and row.date and not (record.text.strip() and row.text.strip()):
            return True
        return _is_similar(record.text, row.text) if self._is_redelivery else _is_mended(record.text, row.text)

    def _is_edited_without_id(self, record: Record, row: Record) -> bool:
        is_edit = _is_similar if self._is_revision else _is_mended
        return not record.given_id and is_edit(record.text, row.text)

    def _own_by(self, keys: _Keys) -> _Index:
        index = defaultdict(list)
        for number in self._earlier:
            for key in keys(self._records[number]):
                index[key].append(number)
        return index

    def _match(self, keys: _Keys, index: _Index, fits: Callable[[Record, Record], bool]) -> None:
        """Give each row that is left the first report that is left, has one of its keys, and fits."""
        left: dict[Hashable, deque[int]] = {}

        def candidates(row: Record) -> Iterator[tuple[Hashable, int]]:
            for key in keys(row):
                if key not in left:
                    left[key] = deque(number for number in index.get(key, ()) if number not in self._taken)
                yield from ((key, number) for number in islice(left[key], _MOST_TRIED) if number not in self._taken)

        for place, row in enumerate(self._rows):
            for key, number in () if place in self._matches else candidates(row):
                if fits(self._records[number], row):
                    left[key].remove(number)
                    self._matches[place] = number
                    self._taken.add(number)
                    break


def _fingerprints(record: Record) -> list[str]:
    return list(dict.fromkeys([record.fingerprint, *(digest for _, digest in record.former)]))


def _id_and_text(record: Record) -> list[Hashable]:
    ids = dict.fromkeys(filter(None, (record.given_id, record.id)))
    return [("id and text", name, digest) for name in ids for digest in _fingerprints(record)]


def _text_and_day(record: Record) -> list[Hashable]:
    return [("text and day", digest, record.date) for digest in _fingerprints(record)]


def _id(record: Record) -> list[Hashable]:
    return [("id", record.given_id)] if record.given_id else []


def _text(record: Record) -> list[Hashable]:
    return [record.fingerprint]


def _day(record: Record) -> list[Hashable]:
    return [record.date]


def _fits_day(record: Record, row: Record) -> bool:
    return not (record.date and row.date) or record.date == row.date


def _names_another_flight(record: Record, row: Record) -> bool:
    return are_at_odds(*(identifiers_of(each.text, each.cells)[0] for each in (record, row)))


def _is_similar(old: str, new: str) -> bool:
    """Whether a text could be an edit of another."""
    words, new_words = words_and_bigrams(old), words_and_bigrams(new)
    return len(words & new_words) >= max(_KEPT_WORDS * len(words), _OLD_WORDS * len(new_words), 1)


def _is_mended(old: str, new: str) -> bool:
    return _is_similar(old, new) and len(words_and_bigrams(old) - words_and_bigrams(new)) <= _MENDED_WORDS


def is_still_told(old: str, new: str) -> bool:
    """Whether a text that is known to have been edited keeps half of its words."""
    words = words_and_bigrams(old)
    return 2 * len(words & words_and_bigrams(new)) >= len(words)
