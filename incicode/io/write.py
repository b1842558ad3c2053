"""Coded reports to xlsx, CSV, JSON Lines or Parquet, a chunk at a time; and any other table."""

import csv
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from incicode.coded import REASONS, Row, is_coded
from incicode.errors import InputError
from incicode.files import StrPath, check_suffix
from incicode.io.cells import escape, from_polars, join, rows_of, to_cell, to_json
from incicode.io.coded import CodedTable
from incicode.io.guard import Output, OutputKind
from incicode.io.rows import MAX_LINE
from incicode.io.workbook.read import is_coded_workbook, untouched_header
from incicode.messages import tr, translatable
from incicode.taxonomy import Label

TABLE_FORMATS = (".csv", ".jsonl", ".xlsx")
SHEET_ROWS = 1_048_575  # below the header


class OutputFormat(NamedTuple):
    """A file format for coded reports. Put one into `FORMATS`, under its suffix, to add it.

    Attributes
    ----------
    write : callable
        `write(path, tables, language)` writes the file. `tables` gives one `CodedTable` or more, which all have the
        same scheme and columns. `language` is "en", "zh" or None.
    is_own : callable
        `is_own(path)` says whether an existing file is an earlier output, and so may be replaced.

    Examples
    --------
    >>> sorted(incicode.FORMATS)
    ['.csv', '.jsonl', '.parquet', '.xlsx']
    """

    write: Callable[[Path, Iterator[CodedTable], str | None], None]
    is_own: Callable[[Path], bool]


def write_coded(
    coded: pd.DataFrame,
    output: StrPath,
    labels: Iterable[Label] | None = None,
    language: str | None = None,
    *,
    force: bool = False,
) -> None:
    """Write coded reports, in the format of the output's suffix.

    Parameters
    ----------
    coded : DataFrame
        What `Coder.code` or `read_coded` gave.
    output : path
        A name that ends in .xlsx, .csv, .jsonl or .parquet.
    labels : list of Label, optional
        With `coder.labels`, a workbook names the codes and offers them all. Without, it offers only those in use.
    language : {"en", "zh"}, optional
        The language of a workbook. The default is that of the reports.
    force : bool
        Replace a file that is not an earlier output.

    Examples
    --------
    >>> coder = incicode.Coder()
    >>> incicode.write_coded(coder.code(["We had a bird strike."]), "coded.xlsx", coder.labels)
    """
    table = CodedTable.from_frame(coded)
    check_format(output, len(coded))
    given = {label.name: label for label in labels or ()}
    with_codes = {}
    for name, label in table.scheme.labels.items():
        used = {code for report in table.reports for code in report.codes[name]}
        with_codes[name] = given.get(name) or Label.of(name, sorted(used), label.multilabel)
    table = replace(table, scheme=replace(table.scheme, labels=with_codes))
    write_tables([table], Output(output, CODED_REPORTS, force), language)


def write_tables(
    tables: Iterable[CodedTable], output: Output, language: str | None, work_folder: Path | None = None
) -> None:
    """Write one table after another into a guarded output."""
    home = Path(output.path).resolve().parent
    with output.written(work_folder) as path:
        stored = (replace(table, scheme=table.scheme.stored_in(home)) for table in tables)
        FORMATS[path.suffix.lower()].write(path, stored, language)


def check_format(output: StrPath, reports: int = 0) -> None:
    """Refuse a format that we do not write, or that cannot hold so many reports."""
    if check_suffix(output, list(FORMATS)) == ".xlsx" and reports > SHEET_ROWS:
        raise InputError(
            tr(
                "{reports:,} reports are more than a sheet holds ({limit:,}); write .csv or .parquet",
                reports=reports,
                limit=SHEET_ROWS,
            )
        )


def write_table(table: pd.DataFrame, output: StrPath, *, force: bool = False) -> None:
    """Write any other table. Text stays text, whatever program opens the file.

    Parameters
    ----------
    table : DataFrame
        Its index is not written.
    output : path
        A name that ends in .csv, .jsonl or .xlsx.
    force : bool
        Replace a file that is not an earlier table with the same columns.

    Examples
    --------
    >>> incicode.write_table(incicode.read_reports("examples/reports-en.csv")[["id", "date"]], "dates.xlsx")
    """
    suffix, table = check_suffix(output, TABLE_FORMATS), from_polars(table)
    names = [str(name) for name in table.columns]
    with Output(output, table_kind(names), force).written() as path:
        if suffix == ".jsonl":
            _write_json_lines(path, rows_of(table))
        elif suffix == ".csv":
            _write_csv(path, [(names, rows_of(table))])
        else:
            from incicode.io.workbook.sheet import Book, Column

            with Book(path) as book:
                sheet = book.sheet("Sheet1", [Column(name, 24, itemgetter(name)) for name in names], most_lines=6)
                for row in rows_of(table):
                    sheet.add(row)


def table_kind(columns: Sequence[str]) -> OutputKind:
    """Tables with just these columns, which nobody has saved since."""
    name = translatable("a table with the same columns")
    return OutputKind(name, lambda path: _written_columns(path) == list(columns))


def _write_json_lines(path: Path, rows: Iterable[Row]) -> None:
    with path.open("w", encoding="utf-8", errors="backslashreplace", newline="") as file:
        for row in rows:
            line = to_json(row)
            for end in "\x85\u2028\u2029":  # JSON allows them bare, but many readers of lines split there
                line = line.replace(end, f"\\u{ord(end):04x}")
            file.write(line + "\n")


def _write_csv(path: Path, chunks: Iterable[tuple[Sequence[str], Iterable[Row]]]) -> None:
    # Without the byte-order mark, Excel takes UTF-8 for the local code page.
    with path.open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
        # Quotes everywhere keep a cell whole where Excel splits at semicolons.
        writer = csv.writer(file, quoting=csv.QUOTE_ALL)
        for names, rows in chunks:
            if not file.tell():
                writer.writerow(map(escape, names))
            writer.writerows([escape(to_cell(value)) for value in row.values()] for row in rows)


def _coded_to_json_lines(path: Path, tables: Iterator[CodedTable], language: str | None) -> None:
    _write_json_lines(path, (row for table in tables for row in table.rows()))


def _coded_to_csv(path: Path, tables: Iterator[CodedTable], language: str | None) -> None:
    shown = map(_without_hidden_columns, tables)
    _write_csv(path, ((table.columns, _with_lists_joined(table)) for table in shown))


def _without_hidden_columns(table: CodedTable) -> CodedTable:
    """People open CSV as a sheet, in which nothing can be hidden."""
    hidden = table.inputs.attrs.get("hidden_columns", ())
    return replace(table, columns=[name for name in table.columns if name not in hidden])


def _with_lists_joined(table: CodedTable) -> Iterator[Row]:
    """The rows, with their lists of codes spelt as people do: `H1; H2`."""
    lists = [name for name, kind in table.types.items() if kind is list]
    for row in table.rows():
        yield row | {name: join(row[name]) if row[name] or name != REASONS else "" for name in lists}


def _coded_to_workbook(path: Path, tables: Iterator[CodedTable], language: str | None) -> None:
    from incicode.io.workbook.write import write_workbook

    write_workbook(path, tables, language)


def _coded_to_parquet(path: Path, tables: Iterator[CodedTable], language: str | None) -> None:
    from incicode.io.parquet import write_parquet

    write_parquet(path, tables)


def _written_columns(path: Path) -> list[str]:
    """The columns of a table that is still as we wrote it; none for any other file."""
    suffix = path.suffix.lower()
    try:
        if suffix == ".xlsx":
            return untouched_header(path)
        if suffix == ".parquet":
            from pyarrow import parquet

            return list(parquet.read_schema(path).names)
        with path.open(encoding="utf-8", newline="") as file:
            line = file.readline(MAX_LINE)
        if suffix == ".jsonl":
            return list(json.loads(line))
        # A spreadsheet program saves a header without these quotes.
        return next(csv.reader([line[1:]])) if line.startswith('\ufeff"') else []
    except (ValueError, TypeError, RecursionError, csv.Error):
        return []


def _has_coded_columns(path: Path) -> bool:
    return is_coded(_written_columns(path))


FORMATS = {
    ".xlsx": OutputFormat(_coded_to_workbook, is_coded_workbook),
    ".csv": OutputFormat(_coded_to_csv, _has_coded_columns),
    ".jsonl": OutputFormat(_coded_to_json_lines, _has_coded_columns),
    ".parquet": OutputFormat(_coded_to_parquet, _has_coded_columns),
}
"""The formats of coded reports, by suffix."""

CODED_REPORTS = OutputKind(
    translatable("a file of coded reports"), lambda path: FORMATS[path.suffix.lower()].is_own(path)
)
