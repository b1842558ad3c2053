"""The text of a PDF file, put together again as paragraphs and tables."""

import logging
from collections.abc import Iterator
from io import BytesIO
from itertools import groupby, islice
from typing import NamedTuple

import pdfplumber
from pdfminer.pdfdocument import PDFEncryptionError
from pdfminer.pdfpage import PDFPage
from pdfplumber.page import Page
from pdfplumber.utils.exceptions import PdfminerException

from incicode.errors import InputError
from incicode.io.documents.boxes import is_yes_or_no
from incicode.io.documents.document import Block, Document, Grid, scan_error
from incicode.io.documents.layout import is_label, text_of
from incicode.io.documents.pdf_lines import Area, Line, Mark, in_columns, lines_of
from incicode.io.documents.pdf_margins import without_margins
from incicode.io.documents.pdf_marks import is_scan, marks_of
from incicode.io.documents.pdf_wrapping import Unwrapper
from incicode.messages import logging_only, tr

MAX_PAGES = 500

_MOST_CELLS = 4
_MOST_EDGES = 2000  # more make a chart, and the search for a table among them is quadratic

_Cells = list[list[Area | None]]
"""The cells of a ruled table, by row and column."""
_RuledTable = list[list[list[Line] | None]]
"""The lines in each of those cells."""


class _Page(NamedTuple):
    area: Area
    lines: list[Line]
    tables: list[_Cells]
    is_scan: bool


def read_pdf(content: bytes, name: str) -> Document:
    # They warn of every flaw that they get past.
    with logging_only(logging.CRITICAL, "pdfminer"), logging_only(logging.CRITICAL, "pdfplumber"):
        pages = _read_pages(content, name)
    bodies = without_margins([page.lines for page in pages], [page.area for page in pages])
    scans = [str(number) for number, page in enumerate(pages, 1) if page.is_scan]
    if not any(body for body, page in zip(bodies, pages, strict=True) if not page.is_scan):
        raise scan_error(name) if scans else InputError(tr("{path} is empty", path=name))
    parts = [part for page, body in zip(pages, bodies, strict=True) for part in _parts(page, body)]
    document = Document(list(_blocks(parts, Unwrapper([line for body in bodies for line in body]))))
    if scans:
        note = tr(
            "{path}: these pages are scans or pictures, and are not read: {pages}. "
            "If they hold text, run text recognition (OCR) on the file",
            path=name,
            pages=", ".join(scans),
        )
        document.notes.append(note)
    return document


def _read_pages(content: bytes, name: str) -> list[_Page]:
    try:
        pdf = pdfplumber.open(BytesIO(content))
    except PdfminerException as error:
        if isinstance(error.args[0], PDFEncryptionError):
            raise InputError(tr("{path} is protected by a password; save a copy without one", path=name)) from error
        raise
    if pdf.doc.catalog.get("NeedsRendering"):
        raise InputError(tr("{path} is a form that only Adobe Reader shows (XFA); print it there to PDF", path=name))
    if next(islice(PDFPage.create_pages(pdf.doc), MAX_PAGES, None), None):
        raise InputError(tr("{path} has more than {limit} pages; split it", path=name, limit=MAX_PAGES))
    return list(map(_read_page, pdf.pages))


def _read_page(page: Page) -> _Page:
    area, marks = Area(*page.bbox), marks_of(page)
    found = page.find_tables() if len(page.edges) <= _MOST_EDGES else []
    tables = [[[cell and Area(*cell) for cell in row.cells] for row in table.rows] for table in found]
    # A table's cells are read one by one, so they need no telling from columns.
    lines = lines_of(marks, area) if tables else in_columns(marks, area)
    read = _Page(area, lines, tables, is_scan(page, marks))
    page.close()  # frees the layout, which takes far more room than the text
    return read


def _parts(page: _Page, body: list[Line]) -> Iterator[Line | _RuledTable]:
    """A page's lines, with each ruled table in the place of the lines that lie in it."""
    cells = [(cell, number) for number, table in enumerate(page.tables) for row in table for cell in row if cell]
    # The smallest cell comes first, since one table may lie within another.
    cells.sort(key=lambda each: each[0].width * each[0].height)
    held: dict[Area, list[Mark]] = {cell: [] for cell, _ in cells}
    order: list[Line | int] = []
    for line in body:
        level = [(cell, number) for cell, number in cells if cell.top <= line.middle < cell.bottom]
        outside, numbers = list[Mark](), list[int]()
        for mark in line.marks:
            cell, number = next((each for each in level if each[0].left <= mark.centre < each[0].right), (None, 0))
            (held[cell] if cell else outside).append(mark)
            numbers += [number] if cell else []
        order += [*numbers, *lines_of(outside, page.area)] if numbers else [line]
    shown = set()
    for part in order:
        if isinstance(part, Line):
            yield part
        elif part not in shown:
            shown.add(part)
            yield [[cell and lines_of(held[cell], cell, is_cell=True) for cell in row] for row in page.tables[part]]


def _blocks(parts: list[Line | _RuledTable], unwrapper: Unwrapper) -> Iterator[Block]:
    for are_lines, run in groupby(parts, lambda part: isinstance(part, Line)):
        if are_lines:
            yield from _with_fields(unwrapper.paragraphs([part for part in run if isinstance(part, Line)]))
            continue
        for table in _continued([part for part in run if not isinstance(part, Line)]):
            grid: Grid = [
                [None if cell is None else text_of(unwrapper.paragraphs(cell)) for cell in row] for row in table
            ]
            yield grid


def _with_fields(paragraphs: Iterator[str]) -> Iterator[str]:
    """In a form without rules, wide gaps part the labels from their values."""
    for are_rows, run in groupby(paragraphs, _is_row):
        if not are_rows:
            yield from run
            continue
        rows = [[cell.strip() for cell in paragraph.split("\t")] for paragraph in run]
        # The headings Yes and No may have nothing above the questions.
        yield text_of([[["", *row] if is_yes_or_no(row[:2]) else [*row] for row in rows]])


def _is_row(paragraph: str) -> bool:
    """A justified line has wide gaps too, but many of them."""
    return 0 < paragraph.count("\t") < _MOST_CELLS and is_label(paragraph.partition("\t")[0])


def _continued(tables: list[_RuledTable]) -> list[_RuledTable]:
    """Tables that follow one another, with those that a page break parted joined again."""
    joined = tables[:1]
    for table in tables[1:]:
        above, below = ([cell for cell in row if cell is not None] for row in (joined[-1][-1], table[0]))
        # The rest of a row has nothing in its first cell, unless that is its only one.
        if len(above) == len(below) and (len(below) == 1 or not below[0]):
            for cell, rest in zip(above, below, strict=True):
                cell += rest
            table = table[1:]
        if table and len(table[0]) == len(joined[-1][0]):
            joined[-1] += table
        elif table:
            joined.append(table)
    return joined
