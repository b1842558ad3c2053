"""The reports in a folder and below it."""

import re
from pathlib import Path

from incicode.errors import InputError
from incicode.files import files_below
from incicode.io.columns import listed
from incicode.io.documents.formats import is_named_as_document
from incicode.io.documents.tables import ReportFile, document_table, open_document, text_file
from incicode.io.rows import Table
from incicode.messages import tr

_EXPLAINED = 5  # of the files that cannot be read


def folder_tables(folder: Path, encoding: str | None) -> list[Table]:
    """One table of the files that are a report each, and then the tables of reports that other documents hold."""
    files: list[ReportFile] = []
    tables: list[Table] = []
    others: list[str] = []
    faults: dict[str, str] = {}
    for name in sorted((file.relative_to(folder).as_posix() for file in files_below(folder)), key=_natural_order):
        if name.lower().endswith(".txt"):
            files.append(text_file(folder / name, name, encoding))
        elif not is_named_as_document(name):
            others.append(name)
        else:
            try:
                opened = open_document(folder / name, name)
            except InputError as error:  # one scan must not hold up a whole archive
                faults[name] = str(error)
                continue
            if isinstance(opened, ReportFile):
                files.append(opened)
            else:
                tables += opened
    if files:
        tables.insert(0, document_table(folder, files))
    if not tables:
        none = tr("{path} is a folder with no .txt, .docx, .pdf or .eml files; name the files to read", path=folder)
        raise InputError(next(iter(faults.values()), none))
    tables[0].notes += _left_out(folder, faults, others)
    return tables


def _natural_order(name: str) -> str:
    """A sort key that puts r2 before r10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), name)


def _left_out(folder: Path, faults: dict[str, str], others: list[str]) -> list[str]:
    notes = [tr("Left out: {error}", error=error) for error in list(faults.values())[:_EXPLAINED]]
    if more := list(faults)[_EXPLAINED:]:
        notes.append(
            tr(
                "{path}: also left out, since they cannot be read: {names}. Name one to see why",
                path=folder,
                names=listed(more),
            )
        )
    if others:
        note = tr(
            "{path}: only .txt, .docx, .pdf and .eml files are read from a folder. "
            "Others left out: {count:,}, such as {name!r}",
            path=folder,
            count=len(others),
            name=others[0],
        )
        notes.append(note)
    return notes
