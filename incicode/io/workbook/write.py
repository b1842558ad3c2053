"""The workbook of a safety office: questions, likely pairs, reports to read whole, all reports, findings, a guide."""

from collections.abc import Iterator
from contextlib import ExitStack, closing
from itertools import chain
from pathlib import Path

from incicode.coded import CODED_WITH, FINDINGS, fingerprint
from incicode.io.cells import rows_of, to_cell
from incicode.io.coded import CodedTable
from incicode.io.workbook.columns import FindingRow, ReportRow, SheetColumns
from incicode.io.workbook.layout import FindingKey, ReportKey, key_cell
from incicode.io.workbook.pairs import PairSheet
from incicode.io.workbook.questions import QuestionSheet
from incicode.io.workbook.sheet import Book
from incicode.io.workbook.strings import WorkbookStrings
from incicode.locales import commonest_language
from incicode.text.sentences import sentence_spans

_REPORT_LINES = 6  # that sheet is for scanning, the queue for reading
_GUIDE_WIDTHS = (16, 16, 44, 100)


def write_workbook(path: Path, tables: Iterator[CodedTable], language: str | None) -> None:
    """Write the workbook. Unless the language is given, the first table decides it."""
    first = next(tables)
    language = language or commonest_language([report.text for report in first.reports])
    strings = WorkbookStrings(language, first.scheme)
    columns = SheetColumns(first, strings)
    with ExitStack() as stack:
        continued_headers = strings.headers["number"], strings.headers["text"]
        book = stack.enter_context(Book(path, strings.sheets["continued"], continued_headers))
        questions = stack.enter_context(closing(QuestionSheet(book, strings, len(columns.choices) + 1)))
        queue = book.sheet(strings.sheets["review"], columns.review())
        reports = book.sheet(strings.sheets["reports"], columns.reports(), _REPORT_LINES)
        findings = book.sheet(strings.sheets["findings"], columns.findings())
        # It may be hidden, so it must not be the first sheet.
        pairs = stack.enter_context(closing(PairSheet(book, strings, first.inputs)))
        _write_guide(book, strings)
        for number, row in enumerate(_report_rows(chain([first], tables)), start=1):
            questions.add(row.report)
            pairs.add(row.report, row.inputs)
            reports.add(row)
            if row.report.needs_reading or row.report.spot_check:
                queue.add(row)
            for finding in _finding_rows(row, number):
                findings.add(finding)
        pairs.write()
        if not questions.write():
            (queue if queue.rows else reports).worksheet.activate()
        layout = columns.layout(questions.columns, pairs.columns)
        book.add_layout(layout.to_json(), [*columns.choices.values(), questions.choices])


def _report_rows(tables: Iterator[CodedTable]) -> Iterator[ReportRow]:
    number = 0
    for table in tables:
        for report, inputs, coded in zip(table.reports, rows_of(table.inputs), table.coded_rows(), strict=True):
            number += 1
            findings = coded.pop(FINDINGS)
            coded.pop(CODED_WITH, None)  # the layout has it once
            key = ReportKey(number, report.id, fingerprint(report.text), coded, to_cell(report.date))
            yield ReportRow(report, inputs, key_cell(key), findings)


def _finding_rows(row: ReportRow, number: int) -> Iterator[FindingRow]:
    report = row.report
    sentences = sentence_spans(report.text) if report.findings else []
    for place, (finding, plain) in enumerate(zip(report.findings, row.plain_findings, strict=True)):
        yield FindingRow(report, finding, key_cell(FindingKey(number, place, plain | {"quote": ""})), sentences)


def _write_guide(book: Book, strings: WorkbookStrings) -> None:
    sheet = book.workbook.add_worksheet(strings.sheets["guide"])
    sheet.hide_gridlines(2)
    sheet.set_landscape()
    sheet.fit_to_pages(1, 0)
    for column, width in enumerate(_GUIDE_WIDTHS):
        sheet.set_column(column, column, width)
    rows = [([line], "plain" if number else "title") for number, line in enumerate(strings.guide)]
    rows += [([], "plain"), ([strings.headers[name] for name in ("label", "code", "name", "definition")], "header")]
    for name, label in strings.scheme.labels.items():
        for code, entry in label.codes.items():
            cells = strings.labels[name]
            rows.append(([cells.shown, code, cells.names[code], entry.definition_in(strings.language)], "cell"))
    for number, (row, style) in enumerate(rows):
        if style == "cell":
            sheet.set_row(number, 33)
        for column, cell in enumerate(row):
            sheet.write_string(number, column, cell, book.styles[style])
