"""Sheets that are written row by row, in which text is always text and nothing is cut off."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from math import ceil, isfinite
from operator import itemgetter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

import xlsxwriter
from xlsxwriter.exceptions import FileCreateError

from incicode.findings import Span
from incicode.io.cells import to_cell
from incicode.io.workbook.layout import CONTINUED, META_SHEET, VERSION, fits_cell, pieces, seal

LAST_ROW = 1_048_575
MOST_LINES = 25  # a row is at most 409 points high
_MOST_HEADER_LINES = 4
_LINE_POINTS = 16.2

# XlsxWriter escapes these twice in marked text, so that a line break of Windows would show as _x000D_.
_LINE_BREAK = re.compile("\r\n?|[\x0b\x0c]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\ufffe\uffff]")

_CELL = {"valign": "top", "text_wrap": True, "border": 1, "border_color": "#D9D9D9"}
_HEADER = {"bold": True, "valign": "vcenter", "text_wrap": True, "border": 1, "border_color": "#BFBFBF"}
_STYLES = {
    "cell": _CELL,
    "plain": {"valign": "top"},
    "date": _CELL | {"align": "left", "num_format": "yyyy-mm-dd"},
    # The text format keeps a typed code such as 010 or 1-2 from becoming a number or a date.
    "input": _CELL | {"bg_color": "#FFF9DB", "num_format": "@"},
    "header": _HEADER | {"bg_color": "#1F3864", "font_color": "#FFFFFF"},
    "input_header": _HEADER | {"bg_color": "#FFD966"},
    "title": {"bold": True, "font_size": 14},
    "mark": {"bold": True, "font_color": "#C00000"},
    "unasserted": {"italic": True, "underline": 1, "font_color": "#1F5FBF"},
}


@dataclass(frozen=True, slots=True)
class Column:
    """A column of a sheet. `value` takes whatever the sheet's rows are made of."""

    header: str
    width: int
    value: Callable[[Any], Any]
    style: str = "cell"
    hidden: bool = False
    validation: dict[str, Any] = field(default_factory=dict)


def blank(row: Any) -> None:
    """The value of a column that reviewers fill in."""


@dataclass(frozen=True, slots=True)
class Marked:
    """Text in which some spans stand out. Those that are denied, hedged or not of this event look different."""

    text: str
    spans: Sequence[Span]
    unasserted: Sequence[Span] = ()


class Book:
    """A workbook whose rows go to disk as they are written. It is saved at the end of its `with` block."""

    def __init__(
        self, path: Path, continued: str = "Continued", continued_headers: tuple[str, str] = ("No.", "Text")
    ) -> None:
        # Beside the output, so that narratives never lie in a shared temporary folder.
        self._scratch = TemporaryDirectory(prefix=".", dir=path.parent)
        self.scratch_folder = Path(self._scratch.name)
        options = {"constant_memory": True, "use_zip64": True, "tmpdir": self._scratch.name}
        self.workbook = xlsxwriter.Workbook(path, options)
        self.workbook.set_properties({"created": datetime(2000, 1, 1)})  # the same input gives the same bytes
        self.styles = {name: self.workbook.add_format(style) for name, style in _STYLES.items()}
        self._sheets: list[Sheet] = []
        self._continued_name = continued
        number, text = continued_headers
        self._continued_columns = [Column(number, 8, itemgetter("number")), Column(text, 150, itemgetter("text"))]
        self._continued: Sheet | None = None
        self._long_cells = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_type: type | None, *_: object) -> None:
        try:
            if error_type is None:
                for sheet in self._sheets:
                    sheet.finish()
                self.workbook.close()
                seal(self.workbook.filename)
        except FileCreateError as error:
            raise error.args[0] from error
        finally:
            for worksheet in self.workbook.worksheets():
                with suppress(OSError):  # on a full disk, closing fails too
                    worksheet.row_data_fh.close()
            self._scratch.cleanup()

    def sheet(self, name: str, columns: Sequence[Column], most_lines: int = MOST_LINES) -> "Sheet":
        self._sheets.append(Sheet(self, name, columns, most_lines))
        return self._sheets[-1]

    def fitted(self, text: str) -> str:
        """The text, or if no cell holds it, its beginning and a pointer to the rest."""
        if fits_cell(text):
            return text
        self._continued = self._continued or self.sheet(self._continued_name, self._continued_columns)
        self._long_cells += 1
        first, *rest = pieces(text)
        for piece in rest:
            self._continued.add({"number": self._long_cells, "text": piece})
        return first + CONTINUED.format(sheet=self._continued_name, number=self._long_cells)

    def add_layout(self, layout: str, choices: Sequence[Sequence[str]]) -> None:
        """Add the hidden sheet: the version and layout in its first column, then a column for each drop-down."""
        meta = self.workbook.add_worksheet(META_SHEET)
        meta.very_hidden()
        columns = [[str(VERSION), *pieces(layout)], *choices]
        for row in range(max(map(len, columns))):
            for at, column in enumerate(columns):
                if row < len(column):
                    meta.write_string(row, at, column[row])


class Sheet:
    """A table under a frozen header with filters. When a sheet is full, the table goes on in another."""

    def __init__(self, book: Book, name: str, columns: Sequence[Column], most_lines: int) -> None:
        self._book, self._name, self._columns, self._most_lines = book, name, columns, most_lines
        self._pages = 0
        self._start_page()

    def add(self, row: Any) -> None:
        if self.rows == LAST_ROW:
            self.finish()
            self._start_page()
        self.rows += 1
        lines = 1
        for at, column in enumerate(self._columns):
            value = column.value(row)
            if column.style == "input" or not (value is None or value == ""):
                text = self._write(at, value, self._book.styles[column.style])
                if lines < self._most_lines and not column.hidden:
                    lines = max(lines, _lines(text, column.width))
        if lines > 1:
            self.worksheet.set_row(self.rows, min(lines, self._most_lines) * _LINE_POINTS + 3)

    def finish(self) -> None:
        self.worksheet.autofilter(0, 0, self.rows, len(self._columns) - 1)
        for at, column in enumerate(self._columns):
            if column.validation and self.rows:
                self.worksheet.data_validation(1, at, self.rows, at, column.validation)

    def _start_page(self) -> None:
        self._pages += 1
        self.rows = 0
        self.worksheet = self._book.workbook.add_worksheet(self._name + (f" {self._pages}" if self._pages > 1 else ""))
        self.worksheet.freeze_panes(1, 1)
        self.worksheet.set_landscape()
        self.worksheet.fit_to_pages(1, 0)
        self.worksheet.set_margins(0.3, 0.3, 0.4, 0.4)
        self.worksheet.repeat_rows(0)
        lines = max((_lines(column.header, column.width) for column in self._columns if not column.hidden), default=1)
        self.worksheet.set_row(0, min(max(lines, 2), _MOST_HEADER_LINES) * _LINE_POINTS + 2)
        for at, column in enumerate(self._columns):
            self.worksheet.set_column(at, at, column.width, None, {"hidden": column.hidden})
            style = self._book.styles["input_header" if column.style == "input" else "header"]
            self.worksheet.write_string(0, at, column.header, style)

    def _write(self, at: int, value: Any, style: Any) -> str:
        """Write a cell, and return its text unless it is a date or a number."""
        if isinstance(value, datetime) and value.year > 1900 and not value.tzinfo:  # Excel has no earlier dates
            self.worksheet.write_datetime(self.rows, at, value, self._book.styles["date"])
            return ""
        if type(value) in (int, float) and isfinite(value) and abs(value) < 1e15:  # or more digits
            self.worksheet.write_number(self.rows, at, value, style)
            return ""
        text = _printable(value.text) if isinstance(value, Marked) else to_cell(value)
        runs = self._runs(value) if isinstance(value, Marked) and fits_cell(value.text) else []
        if len(runs) > 2:
            self.worksheet.write_rich_string(self.rows, at, *runs, style)
        elif text:
            self.worksheet.write_string(self.rows, at, self._book.fitted(text), style)
        else:
            self.worksheet.write_blank(self.rows, at, None, style)
        return text

    def _runs(self, marked: Marked) -> list[Any]:
        """The text in runs, with the mark's format before each marked one."""
        runs: list[Any] = []
        done = 0
        styled = [(*span, "mark") for span in marked.spans] + [(*span, "unasserted") for span in marked.unasserted]
        for start, end, style in sorted(styled):
            if end > max(start, done):
                runs += [marked.text[done:start], self._book.styles[style], marked.text[max(start, done) : end]]
                done = end
        runs.append(marked.text[done:])
        return [_printable(run) if isinstance(run, str) else run for run in runs if run != ""]


def _printable(text: str) -> str:
    return _CONTROL.sub(" ", _LINE_BREAK.sub("\n", text))


def _lines(text: str, width: int) -> int:
    """About how many lines a text wraps to, since LibreOffice does not fit a row to its text when it opens a file."""
    if 2 * len(text) <= width - 2 and "\n" not in text:
        return 1
    # A Chinese character is one character, three bytes and two digits wide.
    widths = ((len(line) + len(line.encode(errors="replace"))) / 2 for line in text.split("\n"))
    return sum(ceil(wide / (width - 2)) or 1 for wide in widths)
