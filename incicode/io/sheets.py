"""The sheets of a workbook: xlsx, xlsm, xlsb, xls and ods."""

import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, PasswordError, SheetVisibleEnum

from incicode.errors import InputError
from incicode.io.columns import listed, spelling
from incicode.io.grid import grid_table
from incicode.io.source import Row, Table, as_texts

MAX_UNPACKED = 2_000_000_000


def sheet_tables(path: Path, sheet: str | int | None, given: Sequence[str]) -> list[Table]:
    """The table on the named sheet, or those on all visible sheets."""
    with open_workbook(path) as workbook:
        visible = _visible(workbook)
        names = visible if sheet is None else [_find_sheet(path, str(sheet), workbook.sheet_names, visible)]
        sheets = [workbook.get_sheet_by_name(name, load_merged_cells=False) for name in names]
    tables = (grid_table(path, partial(_rows, each), given, each.name) for each in sheets if each.height)
    return [table for table in tables if table]


def hidden_sheets(path: Path) -> set[str]:
    with open_workbook(path) as workbook:
        return set(workbook.sheet_names).difference(_visible(workbook))


@contextmanager
def open_workbook(path: Path) -> Iterator[CalamineWorkbook]:
    """Open a workbook, and turn whatever goes wrong in reading it into a message."""
    try:
        _check_size(path)
        # Given a stream, calamine goes by the content and not by the file's name.
        with path.open("rb") as stream, CalamineWorkbook.from_filelike(stream) as workbook:
            yield workbook
    except PasswordError as error:
        raise InputError(f"{path} is protected by a password; save a copy without one") from error
    except (CalamineError, zipfile.BadZipFile) as error:
        if "Cell limit" in str(error):
            raise InputError(
                f"{path} has a sheet of over 100 million cells; clear any cell far from its table"
            ) from error
        raise InputError(f"{path} is damaged or not a workbook; open it and save it as xlsx or CSV") from error


def _visible(workbook: CalamineWorkbook) -> list[str]:
    return [each.name for each in workbook.sheets_metadata if each.visible == SheetVisibleEnum.Visible]


def _check_size(path: Path) -> None:
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
                raise InputError(f"{path} unpacks to more than {MAX_UNPACKED:,} bytes; save the reports as CSV")


def _find_sheet(path: Path, wanted: str, names: list[str], visible: list[str]) -> str:
    by_number = {str(number): name for number, name in enumerate(visible, 1)}
    by_spelling = {spelling(name): name for name in names}
    if found := wanted if wanted in names else (by_number | by_spelling).get(spelling(wanted)):
        return found
    raise InputError(f"{path} has no sheet {wanted!r}; its sheets are {listed(visible)}")


def _rows(sheet: CalamineSheet) -> Iterator[Row]:
    rows: Iterator[list[Any]] = sheet.iter_rows(preserve_errors=True)
    for number, cells in enumerate(rows, 1):
        yield number, as_texts(cells)
