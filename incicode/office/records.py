"""An office's journal: every report that it has read, with what the machine made of it. Files are only ever added."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd

from incicode.coded import DATE, ID, TEXT, Row, fingerprint
from incicode.errors import IncicodeError, InputError, check_version
from incicode.files import written_whole
from incicode.io.columns import column_named
from incicode.io.dates import DATE_DTYPE
from incicode.messages import tr
from incicode.office.folder import Folder

VERSION = 1
_FORMAT = "incicode-office-reports"


class Coding(NamedTuple):
    """One pack's prediction for a report, before anyone's decisions; the rules and model that made it; and when."""

    prediction: list[Any]
    rules: str
    model: str
    date: str

    @property
    def origin(self) -> tuple[str, str]:
        return self.rules, self.model

    @property
    def labels(self) -> list[str]:
        """Those that it answers."""
        return list(self.prediction[0])


@dataclass(slots=True)
class Record:
    """One report, as the inbox last gave it."""

    id: str
    """Its id in the office, which is numbered if another report had the `given_id` first."""
    given_id: str
    """Empty where the file gave only a position."""
    text: str
    date: str
    file: str
    cells: Row
    hidden: list[str]
    kept: dict[str, list[Any]]
    """For a label, people's codes in the file, and their column."""
    number: int = -1
    former: list[list[str]] = field(default_factory=list)
    """The id and fingerprint that it had before each edit."""
    replaced: list[str] = field(default_factory=list)
    """A digest of each date, cell and people's code that a later delivery replaced."""
    codings: dict[str, Coding] = field(default_factory=dict)
    fingerprint: str = ""
    revision: int = 0

    def __post_init__(self) -> None:
        self.fingerprint = self.fingerprint or fingerprint(self.text)


class Journal:
    """The latest line on a report stands. The files are read only once a report is needed."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.files = sorted(folder.records.glob("reports-[0-9]*[0-9].jsonl"))
        self.unsaved: set[int] = set()
        """The numbers of the reports that are new or changed."""

    @cached_property
    def records(self) -> list[Record]:
        """Every report, by its number."""
        latest = {record.number: record for path in self.files for record in _read(path)}
        if sorted(latest) != list(range(len(latest))):
            raise InputError(tr("a file is missing from {path}; restore it from a backup", path=self._folder.records))
        return [latest[number] for number in range(len(latest))]

    def add(self, record: Record) -> None:
        """Take in a new report."""
        record.number = len(self.records)
        self.records.append(record)
        self.unsaved.add(record.number)

    def change(self, record: Record) -> None:
        """Put a report in the place of its earlier self."""
        self.records[record.number] = record
        self.unsaved.add(record.number)

    def save(self, records: Sequence[Record]) -> None:
        """Write these reports to a new file. New ones must be saved in the order of their numbers."""
        last = int(self.files[-1].stem.rpartition("-")[2]) if self.files else 0
        path = self._folder.records / f"reports-{last + 1:06}.jsonl"
        with written_whole(path, folder=self._folder.work) as partial, partial.open("w", encoding="utf-8") as file:
            print(json.dumps({"format": _FORMAT, "version": VERSION}), file=file)
            for record in records:
                fields = {name: getattr(record, name) for name in record.__slots__}
                print(json.dumps(fields, ensure_ascii=False, separators=(",", ":")), file=file)
        self.files.append(path)
        self.unsaved.difference_update(record.number for record in records)


def frame_of(records: Sequence[Record], conditions: Iterable[str] = (), all_columns: bool = True) -> pd.DataFrame:
    """Some reports as `read_reports` would give them. A column of the `conditions` that no file has is blank."""
    own = list(dict.fromkeys(column for record in records for column in record.cells))
    needed = [column_named(own, name) or name for name in conditions]
    columns: dict[str, Any] = {
        ID: pd.Series([record.id for record in records], dtype="str"),
        TEXT: pd.Series([record.text for record in records], dtype="str"),
        DATE: pd.Series([record.date or None for record in records], dtype=DATE_DTYPE),
    }
    for name in dict.fromkeys([*(own if all_columns else ()), *needed]):
        columns.setdefault(name, pd.Series([record.cells.get(name, "") for record in records], dtype=object))
    frame = pd.DataFrame(columns, copy=False)
    frame.attrs["hidden_columns"] = sorted({name for record in records for name in record.hidden} & set(columns))
    return frame


def _read(path: Path) -> Iterator[Record]:
    with path.open("rb") as file:
        try:
            check_version(path, json.loads(file.readline())["version"], VERSION)
            for line in file:
                record = Record(**json.loads(line))
                record.codings = {scheme: Coding(*coding) for scheme, coding in record.codings.items()}
                yield record
        except IncicodeError:
            raise
        except (AttributeError, KeyError, RecursionError, TypeError, ValueError) as error:
            raise InputError(tr("{path} is damaged; restore it from a backup", path=path)) from error
