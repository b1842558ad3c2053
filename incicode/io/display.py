"""How a sheet differs from its stored values: hidden columns, formatted ids, and formulas without a result.

calamine tells none of this. openpyxl does, but only by loading every cell again, which is several times slower than the
reading itself. So the XML of xlsx is read here, and only as far as needed.
"""

import io
import re
import zipfile
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import takewhile
from xml.etree import ElementTree

from incicode.coded import ID
from incicode.io.columns import match_key, usual_column
from incicode.io.rows import NumberedRow, Table
from incicode.messages import tr

_FORMAT_TOKEN = re.compile(r'"[^"]*"|\\.|\[[^\]]*\]|[_*].|General|.')
_DIGIT_TOKENS = {"0", "#", "?", "@", "General"}
_NO_RESULT = re.compile(rb"f>(?<=[/:]f>)(?!<v>(?!0?<))")  # the end of a formula, and then nothing or 0
_TRUE = ("1", "true")

CellFormats = dict[tuple[int, int], str]
"""The number formats of id cells, by row number and column position."""


def as_displayed(table: Table, index: int, members: Collection[str], given: Sequence[str]) -> Table:
    """The table on a workbook's sheet number `index`, as the sheet shows it. `members` are those of its zip archive."""
    # These readers are stricter than calamine, and xlrd fails with errors of any type.
    with suppress(Exception):
        if "xl/workbook.xml" in members:
            return _with_formats(table, _inspect_xlsx(table, index, given))
        if not members:
            return _with_formats(table, _inspect_xls(table, index, given))
    note = tr(
        "{path}: cannot tell whether it has hidden columns or formatted ids; if so, save it again as xlsx",
        path=table.path,
    )
    return replace(table, notes=[note])


def _with_formats(table: Table, formats: CellFormats) -> Table:
    def rows() -> Iterator[NumberedRow]:
        for number, cells in table.rows():
            codes = (formats.get((number, position)) for position in table.by_position)
            yield number, [_formatted(cell, code) if code else cell for cell, code in zip(cells, codes, strict=True)]

    return replace(table, rows=rows) if formats else table


def _numeric_id_columns(table: Table, given: Sequence[str]) -> Iterator[int]:
    """The positions of the columns that may be the id and hold numbers."""
    usual, named = usual_column(table.columns, ID), set(map(match_key, given))
    for at, (position, name) in enumerate(table.by_position.items()):
        if (name == usual or match_key(name) in named) and any(cells[at].isdecimal() for _, cells in table.rows()):
            yield position


def _formatted(value: str, code: str) -> str:
    """A whole number with the zeros and letters that a format such as "ASR-"0000 adds to it."""
    tokens = _id_tokens(code)
    if not tokens or not value.isdecimal():
        return value
    shown, left = "", sum(token in _DIGIT_TOKENS for token in tokens)
    for token in reversed(tokens):
        if token in _DIGIT_TOKENS:
            # Each placeholder takes one digit from the right, and the leftmost takes all that remain.
            left -= 1
            digits = value[-1:] if left else value
            value = value.removesuffix(digits)
            shown = (digits or ("0" if token == "0" else "")) + shown
        elif token[0] not in "[_*":  # a colour, or padding
            shown = token.strip('"').removeprefix("\\") + shown
    return shown.strip()


@lru_cache
def _id_tokens(code: str) -> list[str]:
    """The tokens of a number format, or none if it is for amounts or dates, or has conditions."""
    tokens = list(takewhile(lambda token: token != ";", _FORMAT_TOKEN.findall(code)))
    if any(re.fullmatch(r"[.,%dmyhs]|\[[<=>].*", token) for token in tokens):
        return []
    return tokens if _DIGIT_TOKENS.intersection(tokens) else []


def _inspect_xls(table: Table, index: int, given: Sequence[str]) -> CellFormats:
    """Record the hidden columns in `table`, and return the formats of its ids."""
    import xlrd

    with xlrd.open_workbook(table.path, logfile=io.StringIO(), formatting_info=True, on_demand=True) as book:
        sheet = book.sheet_by_index(index)
    hidden = {position for position, column in sheet.colinfo_map.items() if column.hidden or not column.width}
    table.hidden = [name for position, name in table.by_position.items() if position in hidden]
    formats = {}
    for position in _numeric_id_columns(table, given):
        for number, cell in enumerate(sheet.col(position), 1):
            style = book.format_map.get(book.xf_list[cell.xf_index].format_key)
            code = (style and style.format_str) or ""
            if cell.ctype == xlrd.XL_CELL_NUMBER or "@" in _id_tokens(code):
                formats[number, position] = code
    return formats


def _inspect_xlsx(table: Table, index: int, given: Sequence[str]) -> CellFormats:
    """Record the hidden columns and the formulas without a result in `table`, and return the formats of its ids."""
    with zipfile.ZipFile(table.path) as archive:
        members = {name.lower().removeprefix("xl/"): name for name in archive.namelist()}
        book = ElementTree.fromstring(archive.read(members["workbook.xml"]))
        links = ElementTree.fromstring(archive.read(members["_rels/workbook.xml.rels"]))
        link = next(value for key, value in book.findall("{*}sheets/*")[index].items() if key.endswith("}id"))
        target = next(each.attrib["Target"] for each in links if each.get("Id") == link)
        content = archive.read(members[target.lower().removeprefix("/").removeprefix("xl/")])
        styles = _id_formats(archive.read(members["styles.xml"])) if "styles.xml" in members else {}
    hidden = list(_hidden_columns(content))
    table.hidden = [name for position, name in table.by_position.items() if any(position in span for span in hidden)]
    ids = set(_numeric_id_columns(table, given) if styles else ())
    if not ids and not _NO_RESULT.search(content):
        return {}
    # Programs that cannot calculate store 0 or nothing, and ask for a calculation when the workbook is opened.
    is_stale = any(each.get("fullCalcOnLoad") in _TRUE for each in book.iterfind("{*}calcPr"))
    formats = {}
    for number, position, cell in _cells(content):
        code = styles.get(cell.get("s", "0")) if position in ids else None
        if code and (cell.get("t", "n") == "n" or "@" in _id_tokens(code)):
            formats[number, position] = code
        if _lacks_result(cell, is_stale) and number > table.header_row and position in table.by_position:
            table.uncalculated.append((number, table.by_position[position]))
    for row, name in table.uncalculated[:1]:
        table.notes.append(
            tr(
                "{table}, row {row}, column {name!r}: a formula has no stored result, of {count:,} in all; "
                "to store them, open the workbook in a spreadsheet program and save it",
                table=table,
                row=row,
                name=name,
                count=len(table.uncalculated),
            )
        )
    return formats


def _hidden_columns(content: bytes) -> Iterator[range]:
    """The columns that are hidden or have no width. They are declared before the first row."""
    for _, element in ElementTree.iterparse(io.BytesIO(content)):
        if element.tag.endswith("row"):
            break
        if element.tag.endswith("col") and (element.get("hidden") in _TRUE or element.get("width") in ("0", "0.0")):
            yield range(int(element.get("min", 1)) - 1, int(element.get("max", 0)))


def _cells(content: bytes) -> Iterator[tuple[int, int, ElementTree.Element]]:
    """Each cell with its row and column. A row or cell that has no reference follows the one before it."""
    number = 0
    for _, element in ElementTree.iterparse(io.BytesIO(content)):
        if element.tag.endswith("row"):
            number, position = int(element.get("r", number + 1)), -1
            for cell in element:
                letters = cell.get("r", "").rstrip("0123456789")
                position = _column_position(letters) if letters else position + 1
                yield number, position, cell
            element.clear()


def _id_formats(styles: bytes) -> dict[str, str]:
    """The number formats that change how a whole number reads, by the number of their style."""
    root = ElementTree.fromstring(styles)
    codes = {each.get("numFmtId"): each.get("formatCode", "") for each in root.iterfind("{*}numFmts/*")}
    used = (codes.get(style.get("numFmtId"), "") for style in root.iterfind("{*}cellXfs/*"))
    return {str(style): code for style, code in enumerate(used) if _formatted("1", code) != "1"}


def _lacks_result(cell: ElementTree.Element, is_stale: bool) -> bool:
    """Whether a cell has a formula, and no result or only a placeholder."""
    if not any(child.tag.endswith("}f") for child in cell):
        return False
    result = cell.findtext("{*}v")
    return (is_stale and result == "0") or (not result and cell.get("t") != "str")


@lru_cache
def _column_position(letters: str) -> int:
    """A column's position from its letters: A is 0, AA is 26."""
    return (_column_position(letters[:-1]) + 1) * 26 + ord(letters[-1].upper()) - ord("A") if letters else -1
