"""The sheet of likely pairs: two reports side by side, and whether they tell of one event."""

import datetime
import pickle
from operator import attrgetter
from tempfile import TemporaryFile
from typing import NamedTuple

import pandas as pd

from incicode.coded import DATE, DUPLICATE_OF, ID, CodedReport, Row, fingerprint
from incicode.io.cells import to_cell
from incicode.io.ids import earlier_report, identifying_columns
from incicode.io.workbook.layout import PAIR_KEY, PairKey, key_cell
from incicode.io.workbook.sheet import Book, Column, blank
from incicode.io.workbook.strings import WorkbookStrings


class _PairRow(NamedTuple):
    id: str
    key: str
    date: datetime.datetime
    text: str
    earlier_id: str
    earlier_text: str
    decisions: str


class PairSheet:
    """Either report of a pair may come first, so the texts wait in a file. Without a pair, the sheet is hidden."""

    def __init__(self, book: Book, strings: WorkbookStrings, inputs: pd.DataFrame) -> None:
        self._strings = strings
        shown = inputs.columns.drop(inputs.attrs.get("hidden_columns", []), errors="ignore")
        self._identifying = identifying_columns(list(shown))
        self.columns = self._columns()
        self._sheet = book.sheet(strings.sheets["pairs"], self.columns)
        self._texts = TemporaryFile(dir=book.scratch_folder)  # noqa: SIM115 - see close()
        self._offsets: dict[tuple[str, datetime.date], int] = {}
        self._later: list[tuple[CodedReport, int]] = []

    def add(self, report: CodedReport, inputs: Row) -> None:
        """Keep a report's text, beneath its flight and aircraft."""
        if not report.date:
            return
        offset = self._texts.tell()
        self._offsets.setdefault((report.id, report.date), offset)
        lines = [f"{name}: {to_cell(inputs[name])}" for name in self._identifying if inputs[name]]
        pickle.dump(("\n".join([*lines, report.text]), report.text), self._texts)
        if report.may_be_duplicate:
            said = [decision for decision in report.decisions if decision.label == DUPLICATE_OF]
            self._later.append(
                (CodedReport(report.id, "", report.date, decisions=said, duplicate_of=report.duplicate_of), offset)
            )

    def write(self) -> None:
        """Write a row for each pair of which the workbook holds both reports."""
        for report, offset in self._later:
            earlier = earlier_report(self._offsets, report.duplicate_of, report.date)
            if report.date and earlier is not None:
                (shown, text), (earlier_shown, earlier_text) = self._read(offset), self._read(earlier)
                seen = [decision.answer for decision in report.decisions if decision.code == report.duplicate_of]
                key = PairKey(
                    report.id,
                    fingerprint(text),
                    to_cell(report.date),
                    report.duplicate_of,
                    fingerprint(earlier_text),
                    seen,
                )
                day = datetime.datetime.combine(report.date, datetime.time())
                decisions = self._strings.decisions(report)
                self._sheet.add(_PairRow(report.id, key_cell(key), day, shown, key.other_id, earlier_shown, decisions))
        if not self._sheet.rows:
            self._sheet.worksheet.hide()

    def close(self) -> None:
        self._texts.close()

    def _read(self, offset: int) -> tuple[str, str]:
        self._texts.seek(offset)
        shown, text = pickle.load(self._texts)
        return shown, text

    def _columns(self) -> list[Column]:
        headers, values = self._strings.headers, self._strings.values

        def column(name: str, width: int) -> Column:
            return Column(headers[name], width, attrgetter(name))

        def entry(name: str, width: int, **validation: object) -> Column:
            return Column(headers[name], width, blank, "input", validation=validation)

        return [
            column(ID, 12),
            Column(PAIR_KEY, 10, attrgetter("key"), "plain", hidden=True),
            column(DATE, 11),
            column("text", 64),
            column("earlier_id", 12),
            column("earlier_text", 64),
            entry("same_event", 14, validate="list", source=[values["yes"], values["no"]], show_error=False),
            entry("reviewer", 11),
            entry("note", 18),
            column("decisions", 24),
        ]
