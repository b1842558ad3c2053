"""Tick boxes: the characters that stand for them, and the option that each belongs to in a table."""

import re
from itertools import groupby, pairwise, zip_longest

from incicode.io.documents.document import Grid, Row
from incicode.io.yes_no import yes_or_no

TICKED, EMPTY = "☑", "☐"
TICKS = frozenset("xX√✓✔✗✘")
BOX = re.compile("[☐☑□■]")

_BOXES = (TICKED, EMPTY)
_LONE_BOXES = dict.fromkeys(["□", "[ ]", "[]"], EMPTY) | dict.fromkeys(["■", "[x]", "[X]", "[√]"], TICKED)
_PRIVATE_USE = 0xF000  # where Word puts the characters of a symbol font
_WINGDINGS = {0xFE: TICKED, 0xFD: TICKED, 0x78: TICKED, 0xFC: "✓", 0xFB: "✗", 0xA1: "○", 0xA4: "◉"}
_WINGDINGS |= dict.fromkeys([0xA8, 0x6F, 0x70, 0x71, 0x72], EMPTY)
_WINGDINGS_2 = {0xA3: EMPTY, 0x2A: EMPTY, 0x50: "✓", 0x4F: "✗"} | dict.fromkeys(range(0x51, 0x55), TICKED)
_SYMBOL = {0xB0: "°", 0xB1: "±", 0xB3: "≥", 0xA3: "≤", 0xD6: "√", 0x2D: "-"}


def in_font(text: str, font: str) -> str:
    """What some characters show in a font. Symbol fonts put their boxes in the places of letters."""
    font = re.sub(r"^.*\+|[\s-]", "", font.lower())  # a PDF writes ABCDEF+Wingdings-Regular
    if font.startswith("wingdings"):
        symbols, pattern = _WINGDINGS_2 if "2" in font else _WINGDINGS, "[!-\xff\uf021-\uf0ff]"
    else:
        symbols, pattern = _SYMBOL if font.startswith("symbol") else _WINGDINGS | _WINGDINGS_2, "[\uf021-\uf0ff]"
    return re.sub(pattern, lambda found: symbols.get(ord(found[0]) % _PRIVATE_USE, " "), text)


def plain_boxes(text: str) -> str:
    """The text with one character for a box that is crossed, or that has a tick laid over it."""
    return re.sub("[☒🗹🗷]|[□☐][√✓✔]", TICKED, text)


def is_yes_or_no(options: list[str]) -> bool:
    """Whether Yes and No are both among some options."""
    return {yes_or_no(option) for option in options if option.strip().isalpha()} >= {True, False}


def with_options(grid: Grid) -> Grid:
    """A table in which each box that had a cell to itself stands before its option."""
    rows: Grid = []
    headings: Row = []
    for row in _with_boxes(grid):
        if answered := _under_headings(row, headings):
            # The headings are now options in each row. By themselves they would be read as facts.
            if rows[-1] is headings:
                rows[-1] = [] if row[0] in _BOXES else headings[:1]
            rows.append(answered)
        elif any(cell in _BOXES for cell in row):
            rows.append(_beside_options(row))
        else:
            headings = row if sum(map(bool, row)) > 1 else headings  # a subheading leaves them in force
            rows.append(row)
    return rows


def _with_boxes(grid: Grid) -> Grid:
    """In a column that holds only ticks and blanks below its first row, a blank is an empty box."""
    columns = (set(filter(None, cells)) for cells in zip_longest(*grid[1:]))
    of_ticks = {at for at, cells in enumerate(columns) if cells and cells <= TICKS}

    def box(at: int, cell: str) -> str:
        return TICKED if cell in TICKS else EMPTY if not cell and at in of_ticks else _LONE_BOXES.get(cell, cell)

    return [[None if cell is None else box(at, cell) for at, cell in enumerate(row)] for row in grid]


def _is_answer_headings(row: Row) -> bool:
    """Whether a row heads columns with Yes and No."""
    return any(is_yes_or_no(list(pair)) for pair in pairwise(filter(None, row)))


def _under_headings(row: Row, headings: Row) -> Row | None:
    """A question and its boxes, each named by its column's heading. None if the row is no such thing."""
    pairs = list(zip_longest(row, headings))
    is_answers = _is_answer_headings(headings)
    marks = (*_BOXES, "", "×") if is_answers else _BOXES
    places = [at for at, (cell, heading) in enumerate(pairs) if cell in marks and heading and (at or cell)]
    # Boxes that alternate with words have their own options.
    if len(places) < 2 or places[1] != places[0] + 1:
        return None
    options = " ".join(f"{TICKED if row[at] in (TICKED, '×') else EMPTY} {headings[at]}" for at in places)
    rest = (cell for at, cell in enumerate(row) if at > places[0] and at not in places)
    return [*filter(None, row[: places[0]]), options, *filter(None, rest)]


def _beside_options(row: Row) -> Row:
    """Boxes follow their options if the row starts with words and ends in a box. Otherwise they precede them."""
    cells = list(filter(None, row))
    boxes_trail = cells[-1] in _BOXES and cells[0] not in _BOXES
    joined: list[str] = []
    # From the far side, each box comes right after its option.
    for cell in cells if boxes_trail else reversed(cells):
        if cell not in _BOXES:
            joined.append(cell)
        elif joined and not BOX.match(joined[-1]):
            joined[-1] = f"{cell} {' '.join(joined[-1].split())}"
    runs = groupby(joined if boxes_trail else reversed(joined), lambda cell: bool(BOX.match(cell)))
    return [cell for are_options, run in runs for cell in ([" ".join(run)] if are_options else run)]
