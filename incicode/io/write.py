"""Coded reports to xlsx, CSV, JSON Lines or Parquet, a chunk at a time."""

import csv
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

import pandas as pd

from incicode.errors import InputError
from incicode.files import StrPath, check_output, check_suffix, written_whole
from incicode.io.cells import escape, is_joined, join, to_cell, to_json
from incicode.io.coded_columns import REASONS, Label, as_codes, check_coded, coded_kinds, label_names, rows_of
from incicode.taxonomy import Code

FORMATS = (".xlsx", ".csv", ".jsonl", ".parquet")
TABLE_FORMATS = (".csv", ".jsonl", ".xlsx")
SHEET_ROWS = 1_048_575  # below the header

Write = Callable[[pd.DataFrame], None]


def write_coded(
    coded: pd.DataFrame, output: StrPath, labels: Iterable[Label] | None = None, language: str | None = None
) -> None:
    """Write what `Coder.code` gave, in the format of the output's suffix.

    With `labels=coder.labels` a workbook names the codes and offers them all; without, only those in use.
    """
    check_coded(list(coded.columns), "the frame")
    check_format(output, len(coded))
    check_no_decisions(check_output(output))
    with written_whole(output) as partial, open_writer(partial, list(labels or _labels_in(coded)), language) as write:
        write(coded)


def write_table(table: pd.DataFrame, output: StrPath) -> None:
    """Write any other table, in the format of the output's suffix. Text stays text; a workbook's long cells are cut."""
    from incicode.io.workbook.layout import CELL_UNITS

    suffix = check_suffix(output, TABLE_FORMATS)
    check_no_decisions(check_output(output))
    with written_whole(output) as partial:
        if suffix == ".xlsx":
            as_text = {"options": {"strings_to_formulas": False, "strings_to_urls": False}}
            fitted = table.map(lambda cell: str(cell)[:CELL_UNITS])
            with partial.open("wb") as file:
                fitted.to_excel(file, index=False, freeze_panes=(1, 0), engine="xlsxwriter", engine_kwargs=as_text)
        else:
            with open_writer(partial, []) as write:
                write(table)


def check_format(output: StrPath, reports: int = 0) -> None:
    """Refuse a format that we do not write, or that cannot hold so many reports."""
    if check_suffix(output, FORMATS) == ".xlsx" and reports > SHEET_ROWS:
        raise InputError(f"{reports:,} reports are more than a sheet holds ({SHEET_ROWS:,}); write .csv or .parquet")


def check_no_decisions(output: Path, kept: Callable[..., bool] = lambda decision: False) -> None:
    """Refuse to replace a workbook that holds reviewers' decisions, unless every one is `kept` elsewhere."""
    if output.suffix.lower() != ".xlsx" or not output.exists():
        return
    with output.open("rb") as file:
        if file.read(2) not in (b"PK", b"\xd0\xcf"):  # a workbook is a zip file, unless a password locks it
            return
    from incicode.io.workbook.decisions import read_decisions
    from incicode.io.workbook.read import ForeignWorkbookError

    try:
        unread = [decision for decision in read_decisions(output) if not kept(decision)]
    except ForeignWorkbookError:
        return
    except InputError as error:
        reason = str(error).splitlines()[0]
        raise InputError(f"{output} may hold reviewers' decisions, so name another output ({reason})") from error
    if unread:
        raise InputError(
            f"{output} holds reviewers' decisions ({len(unread):,}) that would be lost; run `incicode review` on it "
            "and code with --corrections, or name another output"
        )


def open_writer(path: Path, labels: Sequence[Label], language: str | None = None) -> AbstractContextManager[Write]:
    """Yield a function that appends a chunk to the file. Call it at least once, always with the same columns."""
    suffix = path.suffix.lower()
    if suffix == ".xlsx":
        from incicode.io.workbook.write import workbook_writer

        return workbook_writer(path, labels, language)
    if suffix == ".parquet":
        from incicode.io.write_parquet import parquet_writer

        return parquet_writer(path, labels)
    return _csv_writer(path) if suffix == ".csv" else _jsonl_writer(path)


@contextmanager
def _jsonl_writer(path: Path) -> Iterator[Write]:
    with path.open("w", encoding="utf-8", errors="backslashreplace", newline="") as file:
        yield lambda chunk: file.writelines(_json_line(row) for row in rows_of(chunk))


def _json_line(row: object) -> str:
    line = to_json(row)
    for end in "\x85\u2028\u2029":  # JSON allows them bare, but many readers of lines split there
        line = line.replace(end, f"\\u{ord(end):04x}")
    return line + "\n"


@contextmanager
def _csv_writer(path: Path) -> Iterator[Write]:
    # Without the byte-order mark, Excel takes UTF-8 for the local code page.
    with path.open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
        # Quotes everywhere keep a cell whole where Excel splits at semicolons.
        writer = csv.writer(file, quoting=csv.QUOTE_ALL)

        def write(chunk: pd.DataFrame) -> None:
            names = [str(name) for name in chunk.columns]
            if not file.tell():
                writer.writerow(map(escape, names))
            joined = [name for name in coded_kinds(names, many=()) if is_joined(name)]
            for row in rows_of(chunk):
                row |= {name: join(row[name]) if row[name] or name != REASONS else "" for name in joined}
                writer.writerow([escape(to_cell(value)) for value in row.values()])

        yield write


def _labels_in(coded: pd.DataFrame) -> Iterator[Label]:
    for name in label_names([str(column) for column in coded.columns]):
        answers = coded[name].dropna()
        codes = sorted({code for answer in answers for code in as_codes(answer)})
        many = is_joined(name) or any(isinstance(answer, list) for answer in answers)
        yield Label(name, many, {code: Code(code) for code in codes})
