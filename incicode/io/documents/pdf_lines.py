"""The marks on a page as lines."""

import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from incicode.text.fold import HAN

WIDE = re.compile(f"[{HAN}\u3000-\u303f\uff00-\uffef]")

# Gaps, as shares of the type's size.
_SPACE, _CHINESE_SPACE, _TAB = 0.15, 0.6, 1.5
_COLUMN_LINES = 3


class Area(NamedTuple):
    """A rectangle, in points from the page's top left corner."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def holds(self, mark: "Mark") -> bool:
        return self.left <= mark.centre <= self.right and self.top <= mark.middle <= self.bottom


class Mark(NamedTuple):
    """A character, a box or a field's value."""

    text: str
    area: Area
    is_artifact: bool = False
    """Whether the file says that it is no content. Word and browsers say so of headers and footers."""

    @property
    def centre(self) -> float:
        return (self.area.left + self.area.right) / 2

    @property
    def middle(self) -> float:
        return (self.area.top + self.area.bottom) / 2


class Line(NamedTuple):
    """Marks at one height, from left to right. A tab in the text stands for a wide gap."""

    text: str
    marks: list[Mark]
    middle: float
    size: float
    margin: float
    """How far to the right the line could have run."""


def lines_of(marks: Sequence[Mark], within: Area, is_cell: bool = False) -> list[Line]:
    """The lines of a page, a column or a cell, from the top."""
    rows: list[list[Mark]] = []
    for mark in sorted(marks, key=lambda mark: mark.middle):
        if not rows or mark.middle - rows[-1][0].middle > 0.55 * max(mark.area.height, rows[-1][0].area.height):
            rows.append([])
        rows[-1].append(mark)
    inked = [mark.area for mark in marks if mark.text.strip()]
    if not inked:
        return []
    left, right = min(area.left for area in inked), max(area.right for area in inked)
    # Where every line is short, none shows the margin. It is taken to mirror the left one.
    if is_cell or right < within.left + 0.7 * within.width:
        right = max(right, within.right - min(left - within.left, within.width / 6))
    return [_line(row, right) for row in rows if any(mark.text.strip() for mark in row)]


def in_columns(marks: Sequence[Mark], page: Area) -> list[Line]:
    """The lines of a page that may have a second column: there the drawing jumps back up, to the right half."""
    for at, (before, mark) in enumerate(pairwise(marks), 1):
        if before.middle - mark.middle > _COLUMN_LINES * mark.area.height and mark.centre > 0.48 * page.width:
            second = lines_of(marks[at:], page._replace(left=page.width / 2))
            if (
                sum(len(line.marks) > 15 and line.marks[0].centre > 0.48 * page.width for line in second)
                >= _COLUMN_LINES
            ):
                return _first_column(marks[:at], page, mark.area.left) + second
            break
    return lines_of(marks, page)


def _first_column(marks: Sequence[Mark], page: Area, gutter: float) -> list[Line]:
    """A title may run across both columns, and does not show the first one's margin."""
    lines = lines_of(marks, page)
    margin = max((line.marks[-1].area.right for line in lines if line.marks[-1].centre < gutter), default=gutter)
    return [line._replace(margin=margin) if line.marks[-1].centre < gutter else line for line in lines]


def _line(row: list[Mark], margin: float) -> Line:
    row = _without_overprint(sorted(row, key=lambda mark: mark.area.left))
    inked = [at for at, mark in enumerate(row) if mark.text.strip()]
    marks = row[inked[0] : inked[-1] + 1]
    size = median(mark.area.height for mark in marks)
    text = marks[0].text + "".join(_gap(before, mark, size) + mark.text for before, mark in pairwise(marks))
    return Line(text, marks, median(mark.middle for mark in marks), size, margin)


def _without_overprint(row: list[Mark]) -> list[Mark]:
    """A line less the underscores that were written on, and less the second strokes that make type look bold."""
    blanks = [mark for mark in row if mark.text == "_"]
    written = [mark for mark in row if mark.text.strip("_ ")]
    if len(blanks) > 2 and written and written[-1].area.right > blanks[0].centre:
        row = [mark for mark in row if mark.text != "_"]
    return row[:1] + [
        mark
        for before, mark in pairwise(row)
        if mark.text != before.text or mark.area.left - before.area.left >= before.area.width / 3
    ]


def _gap(before: Mark, mark: Mark, size: float) -> str:
    gap = mark.area.left - before.area.right
    if gap > _TAB * size:
        return "\t"
    if before.text.isspace() or mark.text.isspace():
        return ""
    is_chinese = WIDE.match(before.text[-1]) or WIDE.match(mark.text)
    return " " if gap > size * (_CHINESE_SPACE if is_chinese else _SPACE) else ""
