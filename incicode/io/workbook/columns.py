"""The columns of the workbook's sheets: their headers, their widths, and how a report or a finding fills them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from xlsxwriter.utility import xl_range_abs

from incicode.coded import (
    CONFIDENCE,
    DATE,
    DECISIONS,
    DUPLICATE_OF,
    ID,
    LIKELIEST,
    REASONS,
    REVIEW,
    SPOT_CHECK,
    TEXT,
    CodedReport,
    Row,
)
from incicode.findings import Finding, SourceName, Span, Status
from incicode.io.coded import CodedTable
from incicode.io.workbook.layout import FINDING_KEY, KEYS, META_SHEET, REPORT_KEY, LabelCells, Layout
from incicode.io.workbook.sheet import Column, Marked, blank
from incicode.io.workbook.strings import WorkbookStrings
from incicode.text.sentences import whole_sentences

_CONTEXT = 300  # characters on each side of a quote, at most


class ReportRow(NamedTuple):
    """What fills a row of the queue or of the sheet of all reports."""

    report: CodedReport
    inputs: Row
    key: str
    plain_findings: list[Row]


class FindingRow(NamedTuple):
    """What fills a row of the sheet of findings."""

    report: CodedReport
    finding: Finding
    key: str
    sentences: Sequence[Span]


class SheetColumns:
    """The columns of each sheet, for tables like this one."""

    def __init__(self, table: CodedTable, strings: WorkbookStrings) -> None:
        self._table, self._strings = table, strings
        self._hidden = table.inputs.attrs.get("hidden_columns", [])
        self.choices = {
            name: [strings.values["as_coded"], cells.none, *map(cells.choice, cells.names)]
            for name, cells in strings.labels.items()
        }
        self._own_headers: dict[str, str] = {}
        taken = {column.header.casefold() for column in (*self.review(), *self.reports())} | set(KEYS)
        for name in table.inputs.columns.drop([ID, TEXT, DATE]):
            header = name
            while header.strip().casefold() in taken:
                header += "_original"
            taken.add(header.strip().casefold())
            self._own_headers[name] = header

    def review(self) -> list[Column]:
        """The sheet of reports to read whole, whose rows are `ReportRow`s."""
        strings = self._strings

        def why(row: ReportRow) -> str:
            lines = strings.headers[SPOT_CHECK] * row.report.spot_check, strings.reasons(row.report)
            return "\n".join(filter(None, lines))

        return [
            *self._identity(REPORT_KEY),
            self._column(REASONS, 20, why),
            self._column(TEXT, 72, lambda row: _marked(row.report.text, _findings_to_read(row.report))),
            self._column("evidence", 30, lambda row: strings.evidence(row.report)),
            *self._label_columns(LIKELIEST),
        ]

    def reports(self) -> list[Column]:
        """The sheet of all reports, whose rows are `ReportRow`s."""
        yes = self._strings.values["yes"]
        return [
            *self._identity(REPORT_KEY),
            self._column(DATE, 12, _input_cell(DATE)),
            self._column(TEXT, 72, lambda row: row.report.text),
            self._column(REVIEW, 9, lambda row: yes if row.report.review else ""),
            *self._label_columns(CONFIDENCE),
            self._column(REASONS, 24, lambda row: self._strings.reasons(row.report)),
            self._column(SPOT_CHECK, 9, lambda row: yes if row.report.spot_check else ""),
            self._column(DUPLICATE_OF, 13, lambda row: row.report.duplicate_of),
            *(
                Column(header, 20, _input_cell(name), hidden=name in self._hidden)
                for name, header in self._own_headers.items()
            ),
        ]

    def findings(self) -> list[Column]:
        """The sheet of findings, whose rows are `FindingRow`s."""
        strings = self._strings

        def name(row: FindingRow) -> str:
            cells = strings.labels.get(row.finding.label)
            return cells.names.get(row.finding.code, "") if cells else ""

        return [
            *self._identity(FINDING_KEY),
            self._column("label", 12, lambda row: strings.label(row.finding.label)),
            self._column("code", 10, lambda row: row.finding.code),
            self._column("name", 26, name),
            self._column("status", 12, lambda row: strings.translated("statuses", row.finding.status)),
            self._column("quote", 32, lambda row: row.finding.quote),
            self._column("sentence", 72, _sentence_around),
            self._column("cue", 12, lambda row: row.finding.cue),
            self._column("source", 11, lambda row: strings.translated("sources", row.finding.source)),
            self._column("rule", 28, lambda row: row.finding.rule),
            self._column("confidence", 13, lambda row: row.finding.confidence and round(row.finding.confidence, 2)),
        ]

    def layout(self, question_columns: Sequence[Column], pair_columns: Sequence[Column]) -> Layout:
        """What the workbook must record to be read back."""
        headers = self._strings.headers
        return Layout(
            columns=self._table.columns,
            headers={name: headers[name] for name in (ID, TEXT, DATE)} | self._own_headers,
            written=list(dict.fromkeys(column.header for column in (*self.review(), *self.reports()))),
            labels=list(self._strings.labels.values()),
            reviewer=headers["reviewer"],
            note=headers["note"],
            quote=headers["quote"],
            as_coded=self._strings.values["as_coded"],
            continued=self._strings.sheets["continued"],
            coded_with=self._table.scheme.to_json(),
            question_headers=[column.header for column in question_columns],
            answer=headers["answer"],
            pair_headers=[column.header for column in pair_columns],
            same_event=headers["same_event"],
        )

    def _column(self, name: str, width: int, value: Callable[[Any], Any]) -> Column:
        return Column(self._strings.headers[name], width, value)

    def _identity(self, key: str) -> list[Column]:
        """The hidden key lies between visible columns, so that it moves with any sort that takes in both."""
        return [self._column(ID, 13, lambda row: row.report.id), Column(key, 10, lambda row: row.key, "plain", True)]

    def _label_columns(self, figure: str) -> Iterator[Column]:
        """For each label, the answers and the reviewer's cells. `figure` says what else is shown of a model's."""
        strings = self._strings
        for place, cells in enumerate(strings.labels.values(), start=1):
            if cells.name not in self._table.scheme.labels:
                yield self._input(cells.shown, place, cells, "prompt_severity")
                continue
            yield from self._answers(cells, figure)
            if cells.multilabel:
                yield self._input(cells.add, place, cells, "prompt_add")
                yield self._input(cells.remove, place, cells, "prompt_remove")
            for header in cells.headers:
                yield self._input(header, place, cells, "prompt_multilabel" if cells.multilabel else "prompt")
        for name, sources in self._table.scheme.sources.items():
            if sources and name not in strings.labels:  # it lists no codes, so reviewers have none to choose from
                yield Column(strings.label(name), 24, _codes_cell(name))
        yield Column(strings.headers["reviewer"], 11, blank, "input")
        yield Column(strings.headers["note"], 20, blank, "input")
        if DECISIONS in self._table.columns:
            yield self._column(DECISIONS, 36, lambda row: strings.decisions(row.report))

    def _answers(self, cells: LabelCells, figure: str) -> Iterator[Column]:
        name, strings = cells.name, self._strings

        def overruled(source: str) -> Column:
            header = strings.beside(name, source)
            return Column(header, 18, lambda row: cells.choices(row.report.overruled.get((name, source), [])))

        width = 24 if cells.multilabel else 16
        yield Column(cells.shown, width, lambda row: cells.choices(row.report.codes[name]))
        if name in self._table.scheme.models:
            yield Column(strings.beside(name, "sureness"), 28, lambda row: strings.sureness(row.report, name))
        for column, source in self._table.scheme.overruled_columns(name).items():
            if column in self._table.columns:
                yield overruled(source)
        if name + figure not in self._table.columns:
            return
        header = strings.beside(name, figure)
        if figure == CONFIDENCE:
            yield Column(header, 18, lambda row: row.report.confidence.get(name))
        else:
            yield Column(header, 18, lambda row: cells.choices(row.report.likeliest.get(name, [])))

    def _input(self, header: str, place: int, cells: LabelCells, prompt: str) -> Column:
        """A cell for the reviewer, whose drop-down lists the choices in this column of the hidden sheet."""
        last = len(self.choices[cells.name]) - 1
        is_whole_answer = header in cells.headers and header != cells.shown
        first = 0 if is_whole_answer else last + 1 - len(cells.names)  # the others take only codes
        drop_down = {
            "validate": "list",
            "source": f"={META_SHEET}!{xl_range_abs(first, place, last, place)}",
            "show_error": False,  # codes may be typed too
            "input_message": self._strings.values[prompt],
        }
        return Column(header, 15, blank, "input", validation=drop_down)


def _findings_to_read(report: CodedReport) -> list[Finding]:
    """Those that stand, and those of a code that is the reason for review."""
    in_question = {(reason.label, reason.code) for reason in report.reasons}
    disputed = [finding for finding in report.findings if (finding.label, finding.code) in in_question]
    return list(dict.fromkeys([*report.standing_findings, *disputed]))


def _sentence_around(row: FindingRow) -> Marked | None:
    """The sentences that a finding's quote lies in, with its evidence marked."""
    start, end = row.finding.start, row.finding.end
    if start is None or end is None:
        return None
    first, last = whole_sentences(row.sentences, start, end)
    first, last = max(first, start - _CONTEXT), min(last, end + _CONTEXT)
    return _marked(row.report.text[first:last], [row.finding], first)


def _marked(text: str, findings: Iterable[Finding], offset: int = 0) -> Marked:
    """A report's text from an offset on, with the evidence marked."""
    asserted: list[Span] = []
    unasserted: list[Span] = []
    for finding in findings:
        for start, end in _evidence_spans(finding):
            if offset <= start and end <= offset + len(text):
                (asserted if finding.status == Status.ASSERTED else unasserted).append((start - offset, end - offset))
    return Marked(text, asserted, unasserted)


def _evidence_spans(finding: Finding) -> Iterable[Span]:
    """A classifier quotes a whole sentence, so only the words that weighed most are marked."""
    if finding.source == SourceName.MODEL and finding.parts:
        return finding.parts.values()
    return [] if finding.start is None or finding.end is None else [(finding.start, finding.end)]


def _input_cell(name: str) -> Callable[[ReportRow], Any]:
    return lambda row: row.inputs[name]


def _codes_cell(label: str) -> Callable[[ReportRow], str]:
    return lambda row: "\n".join(row.report.codes[label])
