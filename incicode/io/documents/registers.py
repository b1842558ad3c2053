"""Tables that hold many reports, one in each row, as a sheet does."""

from functools import partial
from pathlib import Path

from incicode.coded import DATE, ID
from incicode.io.columns import has_narrative, is_named, named_columns
from incicode.io.documents.document import Document, Grid
from incicode.io.documents.layout import is_label, text_of
from incicode.io.header import grid_table
from incicode.io.rows import Table
from incicode.messages import tr

_TITLES = 200  # characters around the tables that can be no more than a title and a signature
_MOST_TITLE_ROWS = 3


def registers_in(document: Document) -> list[Grid]:
    """A document's tables of reports, if they are most of it. Within one report, such a table is a timeline."""
    registers = [block for block in document.blocks if not isinstance(block, str) and _is_register(block)]
    size = sum(len(cell) for grid in registers for row in grid for cell in row if cell)
    return registers if registers and len(_other_text(document)) <= max(_TITLES, size / 2) else []


def register_tables(path: Path, document: Document) -> list[Table]:
    """Those tables, numbered like sheets if there are several."""
    registers = registers_in(document)
    notes = list(document.notes)
    if registers and len(_other_text(document)) > _TITLES:
        notes.append(tr("{path} is read as a table of reports; the text around the table is left out", path=path))
    tables = []
    for number, grid in enumerate(registers, 1):
        rows = [[cell or "" for cell in row] for row in grid]
        if table := grid_table(path, partial(enumerate, rows, 1), (), str(number) if registers[1:] else None):
            table.notes, table.merged = notes, _merged_values(table, grid)
            tables.append(table)
    return tables


def _other_text(document: Document) -> str:
    return text_of(block for block in document.blocks if isinstance(block, str) or not _is_register(block))


def _is_register(grid: Grid) -> bool:
    """Whether a table has a header with a narrative's column, and several rows with text in that column."""
    top = next((at for at, row in enumerate(grid[: _MOST_TITLE_ROWS + 1]) if sum(map(bool, row)) > 1), 0)
    names = [cell or "" for row in grid[top : top + 1] for cell in row]
    if not all(is_label(name) or is_named(name, "row_counter") for name in names if name):
        return False
    # A form's table of "Item" and "Description" has neither an id nor a date.
    has_keys = named_columns(names, ID, "columns") or named_columns(names, DATE, "columns")
    role = "narrative" if has_narrative(names) else "maybe_narrative" if has_keys else None
    places = [names.index(name) for name in named_columns(names, role, "columns")] if role else []
    for at in places:
        texts = [row[at] or "" for row in grid[top + 1 :] if at < len(row) and row[at]]
        # Where a form's first label is "Narrative", the cells below it are labels too.
        if len(texts) > 1 and (at > 0 or not all(map(is_label, texts))):
            return True
    return False


def _merged_values(table: Table, grid: Grid) -> dict[int, dict[str, str]]:
    """By row and column, the values of the cells that are merged with the row above."""
    merged: dict[int, dict[str, str]] = {}
    above: dict[str, str] = {}
    for number, row in enumerate(grid[table.header_row :], table.header_row + 1):
        cells = {column: row[at] for at, column in table.by_position.items() if at < len(row)}
        if shared := {column: above[column] for column, cell in cells.items() if cell is None and column in above}:
            merged[number] = shared
        above |= {column: cell for column, cell in cells.items() if cell is not None}
    return merged
