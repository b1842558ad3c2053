"""A document's paragraphs and tables as text, in which a form's label and its value read "Label: value"."""

import re
from collections.abc import Iterable, Iterator
from itertools import zip_longest

from incicode.io.documents.boxes import BOX, is_yes_or_no, plain_boxes, with_options
from incicode.io.documents.document import Block, Grid, Row
from incicode.io.rows import encodable
from incicode.text.fold import HAN

BLANK = "\u2002"
"""What Word shows in a field that nobody has filled in."""

_LONGEST_LABEL = 150  # bytes: it may be a whole question
_NOT_IN_LABEL = re.compile(r"[:：。]|[a-z]{4}\.$")
_PLAIN_LABEL = re.compile(r"(?:[ -+/-~]{1,30}|\w{1,8})(?:No\.)?|.*[:：?？]", re.DOTALL)
_VALUE = re.compile(r"\d+[^\d.)、 ]|\d{3}|\d+[. ]\w+[. ]\d|[A-Z-]+\d{2}")  # a date, a time, a flight number
_WRAP_IN_CHINESE = re.compile(rf"(?<=[{HAN}])\s+(?=[{HAN}])")


def text_of(blocks: Iterable[Block]) -> str:
    """The paragraphs and the fields, each on a line of its own."""
    pieces = (piece for block in blocks for piece in ([block] if isinstance(block, str) else _grid_lines(block)))
    lines: list[str] = []
    for line in (line for piece in pieces for line in plain_boxes(piece).splitlines()):
        if lines and _is_answer_line(line) and is_label(lines[-1]):
            lines[-1] = _field(lines[-1], line.strip())
        elif line.strip().strip("_") and not _is_blank_field(line):
            lines.append(line.strip())
    return encodable("\n".join(lines)).replace("\xa0", " ").replace(BLANK, " ")


def is_label(cell: str) -> bool:
    """Whether a cell could name the one beside or below it."""
    words = cell.rstrip(":： ")
    if len(words.encode()) > _LONGEST_LABEL or not any(map(str.isalpha, words)):
        return False
    return not (BOX.search(words) or _NOT_IN_LABEL.search(words) or _VALUE.match(words))


def _is_answer_line(line: str) -> bool:
    """Whether a line holds only the options of the question above it."""
    options = [option for option in BOX.split(line) if option.strip()]
    return is_yes_or_no(options[:2]) and all(len(option.split()) == 1 for option in options)


def _is_blank_field(line: str) -> bool:
    """A label such as "Bird strike:" says nothing if its field was left blank."""
    label = line.rstrip(f"_ \t{BLANK}")
    return bool(line[len(label) :].strip(" \t")) and label.endswith((":", "：", "?", "？")) and is_label(label)


def _grid_lines(grid: Grid) -> Iterator[str]:
    rows = [row for row in with_options(grid) if any(row)]
    headings: Row = []
    for row, below in zip_longest(rows, rows[1:], fillvalue=Row()):
        if _shape(row) == _shape(headings) and _has_values(row):
            pairs = zip(headings, row, strict=True)
            yield from (_field(heading, cell) for heading, cell in pairs if heading and cell)
        elif _heads(row, below):
            headings = row
        else:
            headings = []
            yield from _row_lines(row, below, is_form=len(rows) > 1)


def _shape(row: Row) -> list[bool]:
    return [cell is None for cell in row]


def _cells(row: Row) -> list[str]:
    return [cell for cell in row if cell is not None]


def _has_values(row: Row) -> bool:
    """Whether a value stands where a row of labels and values would have a label."""
    return any(map(_VALUE.match, _cells(row)[::2]))


def _heads(row: Row, below: Row) -> bool:
    """Whether a row holds the labels of the values below it."""
    return _shape(row) == _shape(below) and all(map(is_label, _cells(row))) and _has_values(below)


def _row_lines(row: Row, below: Row, is_form: bool) -> Iterator[str]:
    """A row of labels, each with its value on the right."""
    cells = _cells(row)
    # A cell that is merged down beside several fields names their section.
    if len(cells) % 2 and row[0] and below[:1] == [None]:
        yield cells.pop(0)
    remaining = iter(cells)
    for cell in remaining:
        value = next(remaining, None) if is_label(cell) else None
        if value:
            yield _field(cell, value)
        # The label of a blank field is left out, but not what could be a line of narrative.
        elif value is None or not is_form or not _PLAIN_LABEL.fullmatch(cell):
            yield cell


def _field(label: str, value: str) -> str:
    label = " ".join(_WRAP_IN_CHINESE.sub("", label).split()).rstrip(":： ")
    lines = value.splitlines()
    # The options must share a line with their question.
    if all(BOX.match(line) for line in lines) or all(BOX.match(line[-1:]) for line in lines):
        value = " ".join(lines)
    return f"{label}: {value}"
