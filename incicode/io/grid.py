"""From a grid of cells, as people lay it out, to a table: find the header, and leave out what is empty."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice, zip_longest
from pathlib import Path
from statistics import median

from incicode.errors import InputError
from incicode.io.columns import is_known
from incicode.io.source import Row, Table, unique_names

HEAD_ROWS = 50


def filled(rows: Iterator[Row]) -> Iterator[Row]:
    """The rows that hold anything."""
    return (row for row in rows if any(map(str.strip, row[1])))


def known_names(cells: Sequence[str], given: Sequence[str]) -> int:
    """How many different cells of a row are usual column names, or names that the user gave."""
    return sum(is_known(cell, given) for cell in set(cells))


def find_header(head: Sequence[Sequence[str]], given: Sequence[str]) -> int:
    """Which of a grid's first rows is the header: the one with the most known names, or else the first wide one."""
    known = [known_names(cells, given) for cells in head]
    counts = [sum(map(bool, cells)) for cells in head]
    best = max(range(len(head)), key=lambda at: (known[at], counts[at]))
    usual = median(map(_span, head))
    wide = next(
        at
        for at, cells in enumerate(head)
        if _span(cells) > usual / 2 and (counts[at] > 1 or usual < 2) or at == len(head) - 1
    )
    # One known word further down is more likely a value than a header.
    return best if known[best] > 1 or (known[best] and (best <= wide or counts[best] == 1 == usual)) else wide


def grid_table(
    path: Path, grid: Callable[[], Iterator[Row]], given: Sequence[str], sheet: str | None = None
) -> Table | None:
    """The table in a grid of text, or None if the grid is empty."""
    head = list(islice(filled(grid()), HEAD_ROWS))
    if not head:
        return None
    at, names = _header([cells for _, cells in head], given)
    top = [cells for _, cells in head[: at + 1]]
    header_row, width = head[at][0], len(names)

    def body() -> Iterator[Row]:
        for number, cells in filled(grid()):
            # Exports that were pasted one below another repeat their headers.
            if number <= header_row or (width > 1 and cells in top):
                continue
            if any(map(str.strip, cells[width:])):
                raise InputError(
                    f"{path}, row {number}: {len(cells)} cells under a header of {width}; "
                    "put double quotes around text that holds the separator, or name every column"
                )
            yield number, cells if len(cells) == width else (cells + [""] * width)[:width]

    unused = {column for column, name in enumerate(names) if not name.strip()}
    for _, cells in body() if unused else ():
        unused = {column for column in unused if not cells[column].strip()}
    used = [column for column in range(width) if column not in unused]

    def rows() -> Iterator[Row]:
        return ((number, [cells[column] for column in used]) for number, cells in body())

    return Table(path, unique_names((names[column] for column in used), path), rows if unused else body, sheet)


def _header(head: list[list[str]], given: Sequence[str]) -> tuple[int, list[str]]:
    """The header's last row and its names. Of a header in two rows, the lower names stand, and the upper fill gaps."""
    at = find_header(head, given)
    below = head[at + 1] if at + 1 < len(head) else []
    if not all(map(str.strip, below)) and any(
        not upper and is_known(lower, given) for upper, lower in zip(head[at], below, strict=False)
    ):
        at += 1
    above = head[at - 1] if at and known_names(head[at - 1], given) else []
    return at, [lower or upper for lower, upper in zip_longest(head[at], above, fillvalue="")]


def _span(cells: Sequence[str]) -> int:
    return max(at for at, cell in enumerate(cells, 1) if cell.strip())
