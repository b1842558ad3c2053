"""What reviewers have entered in a workbook."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import date

from incicode.coded import DECISIONS, DUPLICATE_OF, ID, PROBABILITIES, REASONS, SPOT_CHECK, Decision, Reason, ReasonKind
from incicode.errors import InputError
from incicode.io.columns import match_key
from incicode.io.workbook.entries import entered_answer, entered_codes, entered_yes
from incicode.io.workbook.layout import (
    PAIR_KEY,
    QUESTION_KEY,
    REPORT_KEY,
    LabelCells,
    Layout,
    PairKey,
    QuestionKey,
    ReportKey,
)
from incicode.io.workbook.read import CodedWorkbook, SheetRow
from incicode.messages import tr
from incicode.taxonomy import as_codes

_MOST_FAULTS = 20


def read_decisions(workbook: CodedWorkbook, name: str = "") -> list[Decision]:
    """The decisions in a workbook, dated today. Its faults are all reported at once.

    Their `source` begins with `name`, which tells one reviewer's copy from another's.
    """
    # Copies that come by e-mail are often saved over each other.
    reader = _DecisionReader(workbook, f"{name} (saved by {workbook.saved_by})" if workbook.saved_by else name)
    layout = workbook.layout
    required = [REPORT_KEY, *(label.headers[0] for label in layout.labels)]
    questions = list(workbook.tables(QUESTION_KEY, layout.answer)) if layout.question_headers else []
    reports = list(workbook.tables(*required))
    if not (reports or questions):
        raise InputError(tr("{path}: no sheet has the reviewers' columns; restore the header row", path=workbook.path))
    # A user's own column may be called as the answers' is.
    for rows in (rows for rows in questions if rows and REPORT_KEY not in rows[0].cells):
        reader.read_questions(rows)
    for rows in workbook.tables(PAIR_KEY, layout.same_event) if layout.pair_headers else ():
        if rows and REPORT_KEY not in rows[0].cells:
            reader.read_pairs(rows)
    for rows in filter(None, reports):
        reader.read_reports(rows, required)
    if faults := reader.faults:
        more = [tr("and {count:,} more", count=len(faults) - _MOST_FAULTS)] if faults[_MOST_FAULTS:] else []
        raise InputError("\n".join(faults[:_MOST_FAULTS] + more))
    return list(reader.decisions.values())


class _DecisionReader:
    """Gathers the decisions and the faults of one copy of a workbook. Its questions are read before its reports."""

    def __init__(self, workbook: CodedWorkbook, copy: str) -> None:
        self._workbook, self._copy, self._today = workbook, copy, date.today().isoformat()
        self._labels = {label.name: label for label in workbook.layout.labels}
        self._answers: defaultdict[tuple[str, str, str], list[Decision]] = defaultdict(list)
        self.decisions: dict[tuple[str, ...], Decision] = {}
        self.faults: list[str] = []

    def read_questions(self, rows: Sequence[SheetRow]) -> None:
        layout = self._workbook.layout
        own = _own_headers(rows, layout.question_headers)
        self._read(rows, [QUESTION_KEY, layout.answer], lambda row: self._of_question(row, own))

    def read_pairs(self, rows: Sequence[SheetRow]) -> None:
        layout = self._workbook.layout
        own = _own_headers(rows, layout.pair_headers)
        self._read(rows, [PAIR_KEY, layout.same_event], lambda row: self._of_pair(row, own))

    def read_reports(self, rows: Sequence[SheetRow], required: list[str]) -> None:
        layout = _as_found(self._workbook.layout, list(rows[0].cells))
        own = _own_headers(rows, layout.written)
        # A spare cell for codes may be deleted, but one that was renamed must not be passed over.
        spare = [header for label in self._workbook.layout.labels for header in label.inputs] if own else []
        self._read(rows, [*required, *spare], lambda row: self._of_report(row, layout, own))

    def _read(
        self, rows: Sequence[SheetRow], required: list[str], read: Callable[[SheetRow], Iterator[Decision]]
    ) -> None:
        if missing := [header for header in required if header not in rows[0].cells]:
            where = tr("{path}, sheet '{sheet}'", path=self._workbook.path, sheet=rows[0].sheet)
            self.faults.append(
                tr("{where}: the column '{column}' is gone or renamed; restore it", where=where, column=missing[0])
            )
            return
        for row in rows:
            try:
                for each in read(row):
                    which = (each.id, each.fingerprint, each.label, each.code, each.reviewer, each.source)
                    self.decisions[which] = _merged(self.decisions.get(which, each), each, self._workbook.where(row))
            except InputError as error:
                self.faults.append(str(error))

    def _of_question(self, row: SheetRow, own: list[str]) -> Iterator[Decision]:
        layout = self._workbook.layout
        entry = row.cells[layout.answer].strip()
        if not (entry or row.cells.get(layout.note) or (row.cells[QUESTION_KEY] and self._note(row, own))):
            return
        key = self._workbook.key(row, QuestionKey)
        blank = self._blank(row, key, own)
        if not entry:
            yield from [blank] if blank.note else []
            return
        label = self._labels[key.label]
        said = entered_answer(label, entry, layout.as_coded, self._workbook.where(row))
        codes = said if isinstance(said, list) else [key.code] * said
        is_whole = not label.multilabel and said is not False
        decision = replace(blank, label=key.label, code="" if is_whole else key.code, codes=codes, shown=key.shown)
        self._answers[key.id, key.fingerprint, key.label].append(decision)
        yield decision

    def _of_pair(self, row: SheetRow, own: list[str]) -> Iterator[Decision]:
        entry = row.cells[self._workbook.layout.same_event].strip()
        if not (entry or (row.cells[PAIR_KEY] and self._note(row, own))):
            return
        key = self._workbook.key(row, PairKey)
        decision = self._blank(row, key, own)
        if entry:
            codes = [key.other_id] * entered_yes(entry, self._workbook.where(row))
            decision = replace(decision, label=DUPLICATE_OF, code=key.other_id, codes=codes, overrules=key.seen)
            decision = replace(decision, other_fingerprint=key.other_fingerprint)
        yield decision

    def _of_report(self, row: SheetRow, layout: Layout, own: list[str]) -> Iterator[Decision]:
        answered = any(row.cells.get(header, "").strip() for label in layout.labels for header in label.inputs)
        if not (answered or row.cells[REPORT_KEY] or row.cells.get(layout.note)):
            return  # a total, say
        key = self._workbook.key(row, ReportKey)
        blank = self._blank(row, key, own)
        # Before there were probabilities, spot checks were drawn from the accepted reports alone.
        is_random = bool(key.coded.get(SPOT_CHECK)) and PROBABILITIES in key.coded
        decided = False
        for label in layout.labels:
            is_severity = label.shown in label.headers
            shown, where = (
                as_codes(None if is_severity else key.coded[label.name]),
                f"{self._workbook.where(row)}, {label.shown}",
            )
            amended = _amended(label, shown, self._answers.get((key.id, key.fingerprint, label.name), ()))
            is_uncoded = is_severity or _is_uncoded(key, label.name)
            codes = entered_codes(label, row.cells, None if is_uncoded else shown, amended, layout.as_coded, where)
            if codes is None:
                continue
            decided = True
            earlier = [Decision(key.id, "", **each) for each in key.coded.get(DECISIONS, ())]
            seen = [each.answer for each in earlier if each.label == label.name]
            decision = replace(blank, label=label.name, codes=codes, overrules=seen, shown=shown)
            # Where people's own codes were shown, or none at all, the answer says nothing of the machine's.
            is_peoples = any(each.is_whole and each.label == label.name for each in earlier)
            is_check = is_random and not (is_peoples or is_uncoded)
            probabilities = key.coded[PROBABILITIES].get(label.name, {}) if is_check else {}
            yield replace(decision, spot_check=is_check, probabilities=probabilities)
        if blank.note and not decided:
            yield blank

    def _blank(self, row: SheetRow, key: ReportKey | QuestionKey | PairKey, own: list[str]) -> Decision:
        """A row's reviewer and note, as a decision on no label."""
        layout = self._workbook.layout
        if _letters(row.cells.get(layout.headers[ID], key.id)) != _letters(key.id):
            where = self._workbook.where(row)
            raise InputError(
                tr(
                    "{where}: this row was written for the id {id!r}; undo the edit, or sort whole rows",
                    where=where,
                    id=key.id,
                )
            )
        reviewer = " ".join(row.cells.get(layout.reviewer, "").split())
        note, source = self._note(row, own), f"{self._copy}, {row.sheet}"
        return Decision(
            key.id,
            key.fingerprint,
            "",
            [],
            reviewer,
            self._today,
            note,
            source,
            report_date=key.date,
            saved=self._workbook.saved_at,
        )

    def _note(self, row: SheetRow, own: list[str]) -> str:
        """Comments, and what the reviewer wrote in the columns `own`, which are not ours, are kept with the note."""
        remarks = [f"{header}: {row.cells[header]}".strip(": ") for header in own if row.cells[header].strip()]
        comments = self._workbook.comments.get((row.sheet, row.number), [])
        return "\n".join(filter(None, (row.cells.get(self._workbook.layout.note, "").strip(), *remarks, *comments)))


def _is_uncoded(key: ReportKey, label: str) -> bool:
    reasons = key.coded.get(REASONS, ())
    return any(str(Reason(kind, label)) in reasons for kind in (ReasonKind.NOT_CODED, ReasonKind.SAMPLED))


def _amended(label: LabelCells, shown: list[str], answers: Sequence[Decision]) -> list[str]:
    """The codes that were shown, after some answers to questions."""
    codes = set(shown)
    for answer in answers:
        codes = (codes - {answer.code} if answer.code else set()).union(answer.codes)
    confirmed = {code for answer in answers for code in answer.codes}
    for code, excluded in label.excluded.items():
        if code in confirmed:
            codes -= set(excluded) - confirmed
        elif confirmed.intersection(excluded):
            codes.discard(code)
    return sorted(codes)


def _own_headers(rows: Sequence[SheetRow], written: Sequence[str]) -> list[str]:
    """The columns that a reviewer has added, and used."""
    return [name for name in rows[0].cells if name not in written and any(row.cells[name] for row in rows)]


def _as_found(layout: Layout, headers: list[str]) -> Layout:
    """The layout with a sheet's own cells for codes, since a reviewer who needs a fourth adds "NAME (4)"."""
    labels = [
        replace(label, headers=[header for header in headers if _stem(header) == _stem(label.headers[0])])
        for label in layout.labels
    ]
    asked = [header for label in labels for header in label.headers]
    return replace(layout, labels=labels, written=[*layout.written, *asked])


def _stem(header: str) -> str:
    return re.sub(r"\(\d+\)$", "", match_key(header))


def _merged(first: Decision, second: Decision, where: str) -> Decision:
    """A report that was exported twice has two rows."""
    if first.codes != second.codes:
        raise InputError(
            tr("{where}: an earlier row gives the same report other codes; make the two agree", where=where)
        )
    return replace(first, note="\n".join(dict.fromkeys(filter(None, (first.note, second.note)))))


def _letters(report_id: str) -> str:
    """What is left of an id when a spreadsheet program has taken it for a number."""
    return re.sub(r"[\W_]", "", report_id).lstrip("0")
