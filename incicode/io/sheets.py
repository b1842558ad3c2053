"""The sheets of a workbook as tables: xlsx, xlsm, xlsb, xls and ods."""

import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, PasswordError, SheetVisibleEnum

from incicode.errors import InputError
from incicode.io.columns import listed, match_key
from incicode.io.display import as_displayed
from incicode.io.header import grid_table
from incicode.io.rows import NumberedRow, Table, as_texts
from incicode.messages import tr

MAX_UNPACKED = 2_000_000_000


@contextmanager
def open_workbook(path: Path) -> Iterator[CalamineWorkbook]:
    """Open a workbook, and turn whatever goes wrong in reading it into a message."""
    try:
        if sum(_zip_sizes(path).values()) > MAX_UNPACKED:
            raise InputError(
                tr(
                    "{path} unpacks to more than {limit:,} bytes; save the reports as CSV",
                    path=path,
                    limit=MAX_UNPACKED,
                )
            )
        # Given a stream, calamine goes by the content and not by the file's name.
        with path.open("rb") as stream, CalamineWorkbook.from_filelike(stream) as workbook:
            yield workbook
    except PasswordError as error:
        raise InputError(tr("{path} is protected by a password; save a copy without one", path=path)) from error
    except (CalamineError, zipfile.BadZipFile) as error:
        if "Cell limit" in str(error):
            raise InputError(
                tr("{path} has a sheet of over 100 million cells; clear any cell far from its table", path=path)
            ) from error
        raise InputError(
            tr("{path} is damaged or not a workbook; open it and save it as xlsx or CSV", path=path)
        ) from error


def sheet_tables(path: Path, workbook: CalamineWorkbook, sheet: str | int | None, given: Sequence[str]) -> list[Table]:
    """The table on the named sheet, or those on all visible sheets."""
    hidden = hidden_sheets(workbook)
    visible = [name for name in workbook.sheet_names if name not in hidden]
    names = visible if sheet is None else [_find_sheet(path, str(sheet), workbook.sheet_names, visible)]
    members = _zip_sizes(path)
    # Of an ods file, calamine refuses to load the merged cells.
    is_ods = "content.xml" in members
    tables = []
    for name in names:
        cells = workbook.get_sheet_by_name(name, load_merged_cells=not is_ods)
        table = grid_table(path, partial(_rows, cells), given, name) if cells.height else None
        if table and cells.start:
            # calamine leaves out the empty columns on the left.
            table.by_position = {position + cells.start[1]: column for position, column in table.by_position.items()}
            table.merged = {} if is_ods else _merged_values(table, cells)
            tables.append(as_displayed(table, workbook.sheet_names.index(name), members, given))
    return tables


def hidden_sheets(workbook: CalamineWorkbook) -> list[str]:
    return [sheet.name for sheet in workbook.sheets_metadata if sheet.visible != SheetVisibleEnum.Visible]


def _zip_sizes(path: Path) -> dict[str, int]:
    """The unpacked size of each member of a workbook. An xls file is no zip archive, and has none."""
    if not zipfile.is_zipfile(path):
        return {}
    with zipfile.ZipFile(path) as archive:
        return {member.filename: member.file_size for member in archive.infolist()}


def _find_sheet(path: Path, wanted: str, names: list[str], visible: list[str]) -> str:
    """The sheet with this name, however it is spelt, or with this number among the visible ones."""
    by_key = {str(number): name for number, name in enumerate(visible, 1)}
    by_key |= {match_key(name): name for name in names}
    if match_key(wanted) not in by_key:
        raise InputError(
            tr(
                "{path} has no sheet {sheet!r}; its sheets are {sheets}",
                path=path,
                sheet=wanted,
                sheets=listed(visible),
            )
        )
    return wanted if wanted in names else by_key[match_key(wanted)]


def _rows(sheet: CalamineSheet) -> Iterator[NumberedRow]:
    return enumerate(map(as_texts, sheet.iter_rows(preserve_errors=True)), 1)


def _merged_values(table: Table, sheet: CalamineSheet) -> dict[int, dict[str, str]]:
    """A merged cell's value is stored in its first row alone; this gives it for the rows below."""
    # calamine counts rows from 0, and a table from 1.
    tall = [(first, last) for first, last in sheet.merged_cell_ranges if table.header_row <= first[0] < last[0]]
    rows = dict(table.rows()) if tall else {}
    merged: dict[int, dict[str, str]] = {}
    for (top, position), (bottom, _) in tall:
        if top + 1 in rows and position in table.by_position:
            column = table.by_position[position]
            value = rows[top + 1][table.columns.index(column)]
            for row in range(top + 2, min(bottom, sheet.total_height) + 2):
                merged.setdefault(row, {})[column] = value
    return merged
