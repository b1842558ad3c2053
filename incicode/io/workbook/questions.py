"""The sheet of questions: a row for each doubtful code, the most useful first."""

import pickle
from array import array
from collections.abc import Callable
from datetime import datetime, time
from operator import attrgetter
from tempfile import TemporaryFile
from typing import NamedTuple

import numpy as np
from xlsxwriter.utility import xl_col_to_name, xl_range_abs

from incicode.coded import DATE, ID, CodedReport, Question, fingerprint
from incicode.findings import Status
from incicode.io.cells import to_cell
from incicode.io.workbook.layout import META_SHEET, QUESTION_KEY, QuestionKey, key_cell
from incicode.io.workbook.sheet import Book, Column, Marked, blank
from incicode.io.workbook.strings import WorkbookStrings, percent

_OPTIONS = 3
# The bytes shown on each side of the sentence. To choose one code among all takes more of the report.
_CONTEXT, _WIDE_CONTEXT = 200, 800
_LONGEST_SENTENCE = 1500
_LONGEST_WORD = 20


class _QuestionRow(NamedTuple):
    id: str
    key: str
    date: datetime | None
    question: str
    definition: str
    context: Marked
    guess: str
    options: list[str]


class QuestionSheet:
    """Rows wait in a file until all are known, so that they can be sorted in little memory.

    Without a model there is no such sheet. The drop-down of Yes and No is the column `place` of the hidden sheet.
    """

    def __init__(self, book: Book, strings: WorkbookStrings, place: int) -> None:
        self._strings = strings
        self.choices = [strings.values["yes"], strings.values["no"]]
        self.columns = self._columns(place) if strings.scheme.models else []
        self._sheet = book.sheet(strings.sheets["questions"], self.columns) if self.columns else None
        self._waiting = TemporaryFile(dir=book.scratch_folder)  # noqa: SIM115 - see close()
        self._offsets, self._usefulness = array("q"), array("d")

    def add(self, report: CodedReport) -> None:
        """Keep a report's questions."""
        digest = fingerprint(report.text) if report.questions else ""
        for question in report.questions:
            self._offsets.append(self._waiting.tell())
            self._usefulness.append(question.usefulness(self._strings.scheme.labels[question.label]))
            pickle.dump(tuple(self._row(report, digest, question)), self._waiting)

    def write(self) -> int:
        """Write all the rows, and say how many they are."""
        if self._sheet is None:
            return 0
        for number in np.argsort(np.negative(self._usefulness), kind="stable"):
            self._waiting.seek(self._offsets[number])
            self._sheet.add(_QuestionRow._make(pickle.load(self._waiting)))
        return len(self._offsets)

    def close(self) -> None:
        self._waiting.close()

    def _columns(self, place: int) -> list[Column]:
        headers = self._strings.headers

        def column(name: str, width: int) -> Column:
            return Column(headers[name], width, attrgetter(name))

        before = [column(ID, 12), Column(QUESTION_KEY, 10, attrgetter("key"), "plain", hidden=True), column(DATE, 11)]
        before += [column("question", 34), column("definition", 36), column("context", 80)]
        after = [column("guess", 15), Column(headers["reviewer"], 11, blank, "input")]
        after.append(Column(headers["note"], 18, blank, "input"))
        options = [Column(f"option {n + 1}", 10, _option(n), "plain", hidden=True) for n in range(_OPTIONS)]
        first = len(before) + 1 + len(after)
        start, end = (f"${xl_col_to_name(at)}2" for at in (first, first + _OPTIONS - 1))
        drop_down = {
            "validate": "list",
            "source": f'=IF({start}="",{META_SHEET}!{xl_range_abs(0, place, 1, place)},{start}:{end})',
            "show_error": False,  # any other code may be typed
            "input_message": self._strings.asking["prompt"],
        }
        return [*before, Column(headers["answer"], 14, blank, "input", validation=drop_down), *after, *options]

    def _row(self, report: CodedReport, digest: str, question: Question) -> _QuestionRow:
        strings, name = self._strings, question.label
        label, asking = strings.labels[name], strings.asking
        status = _status(report, question)
        if label.multilabel:
            codes, is_given = [question.code], question.code in report.codes[name]
            lines = [asking["code"].format(code=label.choice(question.code))]
            lines += [] if status == Status.ASSERTED else [asking[status]]
            answer = strings.values["yes" if is_given else "no"]
            share = question.probability if is_given else 1 - question.probability
        else:
            shares, refused = report.probabilities[name], report.answers(name)
            codes = [code for code in shares if code not in refused][:_OPTIONS]
            lines = [asking["choice"].format(label=label.shown)]
            lines += [asking["option"].format(code=label.choice(code), share=percent(shares[code])) for code in codes]
            answer, share = label.choice(question.code), question.probability
        return _QuestionRow(
            report.id,
            key_cell(QuestionKey(report.id, digest, to_cell(report.date), name, question.code, report.codes[name])),
            datetime.combine(report.date, time()) if report.date else None,
            "\n".join(lines),
            self._definitions(name, codes),
            _in_context(report.text, question, status, _CONTEXT if label.multilabel else _WIDE_CONTEXT),
            asking["guess"].format(answer=answer, share=percent(share)),
            [] if label.multilabel else list(map(label.choice, codes)),
        )

    def _definitions(self, label: str, codes: list[str]) -> str:
        known = self._strings.scheme.labels[label].codes
        lines = {code: known[code].definition_in(self._strings.language) for code in codes if code in known}
        return "\n".join(
            f"{known[code].name(self._strings.language)}: {line}" if codes[1:] else line
            for code, line in lines.items()
            if line
        )


def _status(report: CodedReport, question: Question) -> Status:
    """What the rules found of the code in the question's sentence."""
    statuses = [
        finding.status
        for finding in report.findings
        if (finding.label, finding.code) == question[:2] and question.start <= (finding.start or 0) < question.end
    ]
    return Status.ASSERTED if Status.ASSERTED in statuses or not statuses else statuses[0]


def _in_context(text: str, question: Question, status: Status, reach: int) -> Marked:
    """The sentence, marked, amid what stands around it."""
    start, end = question.start, min(question.end, question.start + _LONGEST_SENTENCE)
    reach = reach if text.isascii() else reach * len(text[:1000]) // len(text[:1000].encode(errors="replace"))
    first, last = max(start - reach, 0), end + reach
    before, after = text[first:start], text[end:last]
    if first:
        before = "…" + before[before.find(" ", 0, _LONGEST_WORD) + 1 :]
    if last < len(text):
        cut = after.rfind(" ", -_LONGEST_WORD)
        after = after[: cut if cut > 0 else None] + "…"
    span = [(len(before), len(before) + end - start)]
    # A cell that is one run of text cannot be marked.
    shown = (before + text[start:end] + (after or " ")).replace("\r", " ").replace("\n\n", " \n")
    return Marked(shown, span) if status == Status.ASSERTED else Marked(shown, (), span)


def _option(number: int) -> Callable[[_QuestionRow], str]:
    return lambda row: "".join(row.options[number : number + 1])
