"""What reviewers have entered in a workbook."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date

from incicode.errors import InputError
from incicode.files import StrPath
from incicode.io.coded_columns import DECISIONS, ID, Row, as_codes
from incicode.io.columns import spelling
from incicode.io.labels import read_labels
from incicode.io.workbook.layout import REPORT_KEY, Layout, Question, ReportKey
from incicode.io.workbook.read import CodedWorkbook, SheetRow
from incicode.taxonomy import Code
from incicode.yamlfile import unknown

_AS_CODED, _NONE = "<as coded>", "<none>"
_MOST_FAULTS = 20


@dataclass(frozen=True, slots=True)
class Decision:
    """One person's answer to one label of one report. A note with no answer has no label."""

    id: str
    fingerprint: str
    label: str
    codes: list[str]
    reviewer: str
    """Empty where the row names nobody."""
    date: str
    note: str = ""
    source: str = ""
    overrules: list[list[str]] = field(default_factory=list)
    """Earlier people's answers that the reviewer had in sight, and so has replaced."""

    @property
    def who(self) -> str:
        """The reviewer, or else the workbook that the decision came from."""
        return self.reviewer or self.source

    def summary(self) -> Row:
        """The decision as the `decisions` column holds it."""
        return {
            "label": self.label,
            "codes": list(self.codes),
            "reviewer": self.who,
            "date": self.date,
            "note": self.note,
        }


def read_decisions(path: StrPath) -> list[Decision]:
    """The decisions in a workbook, dated today. Its faults are all reported at once."""
    workbook = CodedWorkbook(path)
    required = [REPORT_KEY, *(question.headers[0] for question in workbook.layout.questions)]
    decisions: dict[tuple[str, ...], Decision] = {}
    tables = list(workbook.tables(*required))
    faults = [] if tables else [f"{path}: no sheet has the reviewers' columns; restore the header row"]
    for rows in filter(None, tables):
        headers = list(rows[0].cells)
        layout = _as_found(workbook.layout, headers)
        own = [name for name in headers if name not in layout.written and any(row.cells[name] for row in rows)]
        # A spare cell for codes may be deleted, but one that was renamed must not be passed over.
        spare = [header for question in workbook.layout.questions for header in question.headers[1:]] if own else []
        if missing := [header for header in (*required, *spare) if header not in headers]:
            faults.append(f"{path}, sheet '{rows[0].sheet}': the column '{missing[0]}' is gone or renamed; restore it")
            continue
        for row in rows:
            try:
                for decision in _decisions(workbook, layout, row, own):
                    which = (decision.id, decision.fingerprint, decision.label, decision.reviewer, decision.source)
                    decisions[which] = _merged(decisions.get(which, decision), decision, workbook.where(row))
            except InputError as error:
                faults.append(str(error))
    if faults:
        more = [f"and {len(faults) - _MOST_FAULTS:,} more"] if faults[_MOST_FAULTS:] else []
        raise InputError("\n".join(faults[:_MOST_FAULTS] + more))
    return list(decisions.values())


def _as_found(layout: Layout, headers: list[str]) -> Layout:
    """The layout with a sheet's own cells for codes, since a reviewer who needs a fourth adds "NAME (4)"."""
    questions = [
        replace(question, headers=[header for header in headers if _stem(header) == _stem(question.headers[0])])
        for question in layout.questions
    ]
    asked = [header for question in questions for header in question.headers]
    return replace(layout, questions=questions, written=[*layout.written, *asked])


def _stem(header: str) -> str:
    return re.sub(r"\(\d+\)$", "", spelling(header))


def _decisions(workbook: CodedWorkbook, layout: Layout, row: SheetRow, own: list[str]) -> Iterator[Decision]:
    """What the reviewer wrote in the columns `own`, which are not ours, is kept with the note."""
    where = workbook.where(row)
    remarks = (f"{header}: {row.cells[header]}".strip(": ") for header in own if row.cells[header].strip())
    note = "\n".join(filter(None, (row.cells.get(layout.note, "").strip(), *remarks)))
    answered = any(row.cells[header].strip() for question in layout.questions for header in question.headers)
    if not (answered or row.cells[REPORT_KEY] or row.cells.get(layout.note)):
        return  # a total, say
    key = workbook.key(row, ReportKey)
    if _letters(row.cells.get(layout.headers[ID], key.id)) != _letters(key.id):
        raise InputError(f"{where}: this row was written for the id {key.id!r}; undo the edit, or sort whole rows")
    reviewer = " ".join(row.cells.get(layout.reviewer, "").split())
    source = f"{workbook.path.as_posix()}, {row.sheet}"
    blank = Decision(key.id, key.fingerprint, "", [], reviewer, date.today().isoformat(), note, source)
    decided = False
    for question in layout.questions:
        codes = _answer(question, row.cells, as_codes(key.coded[question.name]), layout.as_coded, where)
        if codes is not None:
            decided = True
            seen = [each["codes"] for each in key.coded.get(DECISIONS, ()) if each["label"] == question.name]
            yield replace(blank, label=question.name, codes=codes, overrules=seen)
    if note and not decided:
        yield blank


def _answer(question: Question, cells: dict[str, str], coded: list[str], as_coded: str, where: str) -> list[str] | None:
    """The reviewer's codes, or None if not reviewed. Typing over the machine's answer is a decision too."""
    entries = [cells[header] for header in question.headers if cells[header].strip()]
    shown = cells.get(question.shown, "")
    if not entries and shown.strip() and shown.split() != question.choices(coded).split():
        entries = [shown]
    if not entries:
        return None
    names = {_AS_CODED: as_coded, **question.names}
    known = {code: Code(code, {"name": name} if name else {}) for code, name in names.items()}
    # Each line is read alone, since a name or a code may hold the marks that separate codes.
    lines = [line for entry in entries for line in entry.splitlines()]
    answers = [answer for answer in read_labels(lines, many=True, known=known) if answer is not None]
    codes = {code for answer in answers for code in answer or [_NONE]}
    if strange := sorted(codes - {*known, _NONE}):
        fault = unknown("code", strange[0][:60], question.names)
        raise InputError(f"{where}, {question.shown}: {fault} (put ';' between codes, or say '{as_coded}')")
    if _AS_CODED in codes:
        codes = codes - {_AS_CODED} | set(coded)
    if len(codes) > 1 and (_NONE in codes or not question.many):
        listed = ", ".join(question.none if code == _NONE else code for code in sorted(codes))
        raise InputError(f"{where}, {question.shown}: {listed} cannot all hold; keep one answer")
    return sorted(codes - {_NONE}) if answers else None


def _merged(first: Decision, second: Decision, where: str) -> Decision:
    """A report that was exported twice has two rows."""
    if first.codes != second.codes:
        raise InputError(f"{where}: an earlier row gives the same report other codes; make the two agree")
    return replace(first, note="\n".join(dict.fromkeys(filter(None, (first.note, second.note)))))


def _letters(report_id: str) -> str:
    """What is left of an id when a spreadsheet program has taken it for a number."""
    return re.sub(r"[\W_]", "", report_id).lstrip("0")
