"""Open a file of any format as a table. The format is detected from the content, since a suffix is often wrong."""

import glob
import logging
import os
import re
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

import pandas as pd

from incicode.coded import CODED_WITH, REASONS
from incicode.errors import InputError
from incicode.files import StrPath
from incicode.io.cells import rows_of, unescape
from incicode.io.columns import STANDARD, listed
from incicode.io.documents.folders import folder_tables
from incicode.io.documents.formats import OLE_SIGNATURE, ZIP_SIGNATURE, format_of
from incicode.io.documents.tables import ReportFile, document_table, open_document, text_file
from incicode.io.records import json_table, parquet_table, record_table, row_place
from incicode.io.rows import NumberedRow, Table, as_text
from incicode.io.sheets import hidden_sheets, open_workbook, sheet_tables
from incicode.io.textfiles import csv_table, detect_dialect, encoding_notes, encoding_of, text_lines
from incicode.io.workbook.layout import META_SHEET, REPORT_KEY
from incicode.messages import tr, translatable
from incicode.scheme import with_packs_found

log = logging.getLogger(__name__)

_JSON_START = re.compile(r'\[?\s*\{\s*"')
_DOCUMENT_START = re.compile(r"<(!doctype|\?xml|html|head|meta|table)\b|MIME-Version", re.IGNORECASE)


def read_table(path: StrPath, *, sheet: str | int | None = None, encoding: str | None = None) -> pd.DataFrame:
    """Read a table that need not hold reports, such as a list of flying hours.

    Parameters
    ----------
    path : str or path
        A file in any format that `read_reports` takes.
    sheet : str or int, optional
        One sheet of a workbook, by name or by number from 1. By default, the largest visible sheet is read.
    encoding : str, optional
        The encoding of a text file. By default, it is detected.

    Returns
    -------
    pandas.DataFrame
        The file's own columns, indexed by the row number that a spreadsheet program shows. The cells of CSV and
        workbooks are text.

    Raises
    ------
    InputError
        If the file cannot be read, or several sheets have the columns of the largest and none is named.

    Examples
    --------
    >>> _ = Path("hours.csv").write_text("Hours flown\\nfleet,hours\\nA320,950\\nB737,410\\n")
    >>> read_table("hours.csv")
      fleet hours
    3  A320   950
    4  B737   410
    """
    tables = open_tables(path, sheet=sheet, encoding=encoding)
    table = tables[0] if len(tables) == 1 else _largest(tables)
    for note in table.notes:
        log.warning(note)
    return table.frame()


def _largest(tables: list[Table]) -> Table:
    """The table with the most cells, provided that no other has its columns."""
    table = max(tables, key=lambda each: sum(len(cells) for _, cells in each.rows()))
    alike = [str(each.sheet) for each in tables if each.columns == table.columns]
    if len(alike) > 1:
        raise InputError(
            tr(
                "{path} has the same table on the sheets {sheets}; choose one with `sheet=`",
                path=table.path,
                sheets=listed(alike),
            )
        )
    sheets = listed(str(each.sheet) for each in tables)
    log.info(tr("{path}: reading the sheet {sheet!r}, of {sheets}", path=table.path, sheet=table.sheet, sheets=sheets))
    return table


def locate(frame: pd.DataFrame, row: Hashable) -> str:
    """Say where a row lies in its file, to begin a message.

    Parameters
    ----------
    frame : pandas.DataFrame
        A frame from `read_table`.
    row : hashable
        The row's label in the frame's index.

    Returns
    -------
    str
        The file, the sheet if there is one, and the row: ``codes.xlsx, sheet 'May', row 7``.

    Examples
    --------
    >>> _ = Path("hours.csv").write_text("fleet,hours\\nA320,950\\n")
    >>> table = read_table("hours.csv")
    >>> locate(table, table.index[0])
    'hours.csv, row 2'
    """
    return row_place(frame.attrs.get("source", tr("the table")), frame.attrs.get("unit", "row"), row)


def expand_paths(paths: StrPath | Iterable[StrPath]) -> list[Path]:
    """The files that some names stand for. Windows leaves a pattern such as `*.csv` for the program to expand."""
    files = []
    for name in [paths] if isinstance(paths, str | os.PathLike) else paths:
        path = _at_home(name)
        if not re.search(r"[*?[]", str(path)) or path.exists():
            files.append(path)
            continue
        # Brackets may also be part of a folder's name.
        found = glob.glob(str(path)) or glob.glob(str(path).replace("[", "[[]"))  # noqa: PTH207
        if not found:
            raise InputError(tr("{path}: no such file, and no file matches it as a pattern", path=path))
        files += map(Path, sorted(found))
    # Excel and Word keep ~$NAME beside a file that is open, and a shell's pattern matches it.
    return [file for file in files if not file.name.startswith("~$")] or files


def _at_home(name: StrPath) -> Path:
    """Unlike Path's, this expansion does not fail on a name such as ~$report.docx."""
    return Path(os.path.expanduser(name))  # noqa: PTH111


def open_tables(
    path: StrPath,
    *,
    sheet: str | int | None = None,
    encoding: str | None = None,
    given: Sequence[str] = (),
    may_cache: bool = False,
) -> list[Table]:
    """The tables in a file: one, or one for each sheet. A document is a table of one row.

    The column names in `given` help to find the header. `may_cache` lets the rows of a small CSV file stay in memory.
    """
    file = _at_home(path)
    try:
        "".encode(encoding or "utf-8")
    except LookupError as error:
        raise InputError(
            tr("unknown encoding {encoding!r}; try utf-8, utf-16, gb18030, big5 or cp1252", encoding=encoding)
        ) from error
    if file.is_dir():
        return folder_tables(file, encoding)
    if not file.exists():
        raise InputError(tr("{path}: no such file", path=file))
    if not file.is_file():
        raise InputError(tr("{path} is not a file; save it as one", path=file))
    with file.open("rb") as stream:
        signature = stream.read(4)
        stream.seek(0)
        is_document = format_of(stream, file.name) is not None
    if is_document:
        opened = open_document(file, file.name)
        return [document_table(file, [opened])] if isinstance(opened, ReportFile) else opened
    if signature == b"PAR1":
        tables = [parquet_table(file)]
    elif signature in (ZIP_SIGNATURE, OLE_SIGNATURE):
        tables = _workbook_tables(file, sheet, given)
    else:
        tables = _text_tables(file, encoding, given, may_cache)
    if not any(table.columns for table in tables):
        if sheet is None:
            raise InputError(tr("{path} is empty", path=file))
        raise InputError(tr("{path} has nothing on the sheet {sheet!r}", path=file, sheet=sheet))
    return [_as_coded(table) if REASONS in table.columns else table for table in tables]


def _workbook_tables(path: Path, sheet: str | int | None, given: Sequence[str]) -> list[Table]:
    with open_workbook(path) as workbook:
        unread = hidden_sheets(workbook) if sheet is None else []
        tables = sheet_tables(path, workbook, sheet, [REPORT_KEY] if META_SHEET in unread else given)
    if META_SHEET in unread:
        return [_coded_workbook(path, {header for table in tables for header in table.hidden})]
    for table in tables if unread else ():
        table.notes.append(
            tr("{path}: hidden sheets are read only when named: {sheets}", path=path, sheets=listed(unread))
        )
    return tables


def _coded_workbook(path: Path, hidden_headers: set[str]) -> Table:
    """The reports in a workbook that `incicode code` wrote, which spreads them over several sheets."""
    from incicode.io.workbook.read import CodedWorkbook

    workbook = CodedWorkbook(path)
    frame = workbook.frame()
    table = record_table(path, lambda: enumerate(rows_of(frame), 1), unit=translatable("report"))
    hidden = [name for name, header in workbook.layout.headers.items() if header in hidden_headers]
    return replace(table, hidden=[name for name in hidden if name not in STANDARD])


def _as_coded(table: Table) -> Table:
    """A table that `incicode code` wrote, with the full path of each pack that it records.

    CSV loses the apostrophes that keep its text from running as formulas.
    """
    is_csv = not table.types and table.sheet is None
    columns = list(map(unescape, table.columns)) if is_csv else table.columns
    found = cache(lambda cell: with_packs_found(cell, table.path))

    def rows() -> Iterator[NumberedRow]:
        for number, cells in table.rows():
            cells = list(map(unescape, cells)) if is_csv else list(cells)
            if CODED_WITH in columns:
                at = columns.index(CODED_WITH)
                cells[at] = found(as_text(cells[at]))
            yield number, cells

    return replace(table, columns=columns, rows=rows)


def _text_tables(path: Path, named: str | None, given: Sequence[str], may_cache: bool) -> list[Table]:
    """The table in a text file, unless it is empty. `named` is the encoding that the user gave."""
    encoding = named or encoding_of(path)
    notes = [] if named else list(encoding_notes(path, {path: encoding}))
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    start = next(filter(str.strip, text_lines(path, encoding)), "").lstrip()[:200]
    if suffix in (".json", ".jsonl", ".ndjson") or _JSON_START.match(start):
        return [replace(json_table(path, encoding), notes=notes)]
    if _DOCUMENT_START.match(start) or "\0\0" in start:
        raise InputError(
            tr("{path} is a web page or another document, not a table; open it and save it as xlsx or CSV", path=path)
        )
    dialect = detect_dialect(path, encoding, given)
    if path.suffix.lower() == ".txt" and not dialect.is_table():
        return [document_table(path, [text_file(path, path.name, named)])]
    table = csv_table(path, encoding, dialect, given, may_cache)
    return [replace(table, notes=notes)] if table else []
