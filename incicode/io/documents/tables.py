"""Documents and text files as a table, with one report in each row and a form's fields as its columns."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path, PurePosixPath

from incicode.coded import ID, TEXT
from incicode.io.columns import STANDARD, match_key
from incicode.io.documents.document import check_size
from incicode.io.documents.fields import event_date, find_fields, report_number
from incicode.io.documents.formats import read_document
from incicode.io.documents.layout import text_of
from incicode.io.documents.registers import register_tables
from incicode.io.rows import NumberedRow, Table, encodable
from incicode.io.textfiles import encoding_notes, encoding_of, text_lines
from incicode.messages import translatable

MAX_FIELDS = 200


@dataclass(slots=True)
class ReportFile:
    """A file that is one report."""

    path: Path
    name: str
    """Its path from the folder that was given."""
    text: str | None = None
    """None for a text file, which is quick to read again and need not stay in memory."""
    encoding: str = ""
    is_encoding_detected: bool = False
    fields: dict[str, str] = field(default_factory=dict)
    id: str = ""
    date: str = ""
    notes: list[str] = field(default_factory=list)

    def read(self) -> str:
        if self.text is not None:
            return self.text
        return re.sub(r"\r\n?", "\n", "".join(text_lines(self.path, self.encoding))).strip()


@dataclass(repr=False)
class DocumentTable(Table):
    """A table whose rows are files."""

    files: list[ReportFile] = field(default_factory=list)


def text_file(path: Path, name: str, encoding: str | None) -> ReportFile:
    return ReportFile(path, name, encoding=encoding or encoding_of(path), is_encoding_detected=not encoding)


def open_document(path: Path, name: str) -> ReportFile | list[Table]:
    """The report that a Word, PDF or e-mail file is, or else the tables of reports that it holds."""
    check_size(str(path), path.stat().st_size)
    document = read_document(path.read_bytes(), str(path))
    if tables := register_tables(path, document):
        return tables
    fields = find_fields(text_of(document.blocks))
    text = text_of([document.subject, *document.blocks])
    date = event_date(fields) or document.sent
    return ReportFile(path, name, text, fields=fields, id=report_number(fields), date=date, notes=document.notes)


def document_table(path: Path, files: list[ReportFile]) -> DocumentTable:
    """The table of some files, which lie at `path`."""
    labels = _labels(files)
    # A table that starts with all three standard columns keeps its text whole, whatever its other columns are called.
    columns = [*STANDARD, *labels.values()] if labels or any(file.date for file in files) else [ID, TEXT]
    stems = Counter(_stem(file) for file in files)

    def rows() -> Iterator[NumberedRow]:
        for number, file in enumerate(files, 1):
            id = file.id or encodable(_stem(file) if stems[_stem(file)] == 1 else file.name)
            values = {match_key(label): value for label, value in file.fields.items()}
            yield number, [id, file.read(), file.date, *(values.get(key, "") for key in labels)][: len(columns)]

    notes = list(encoding_notes(path, {file.path: file.encoding for file in files if file.is_encoding_detected}))
    notes += [note for file in files for note in file.notes]
    return DocumentTable(path, columns, rows, unit=translatable("file"), notes=notes, files=files)


def gathered(tables: Iterable[Table]) -> Iterator[Table]:
    """The tables, with each run of single files from one folder as one. Their dates are then read together."""

    def folder(table: Table) -> Path | None:
        return table.path.parent if isinstance(table, DocumentTable) and table.path.is_file() else None

    for path, group in groupby(tables, folder):
        run = list(group)
        if path and len(run) > 1:
            yield document_table(path, [file for each in run if isinstance(each, DocumentTable) for file in each.files])
        else:
            yield from run


def _stem(file: ReportFile) -> str:
    return file.name.removesuffix(PurePosixPath(file.name).suffix)


def _labels(files: list[ReportFile]) -> dict[str, str]:
    """The commonest labels in the order of the forms, each in its first spelling and under its match key."""
    labels: dict[str, str] = {}
    counts = Counter[str]()
    for label in (label for file in files for label in file.fields):
        labels.setdefault(match_key(label), label)
        counts[match_key(label)] += 1
    commonest = dict(counts.most_common(MAX_FIELDS))
    return {key: label for key, label in labels.items() if key in commonest}
