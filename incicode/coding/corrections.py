"""People's decisions, kept in a plain file that only grows, and which of them stand."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, fields, replace
from operator import attrgetter
from pathlib import Path
from typing import Any, Self

import pandas as pd

from incicode.coded import ID, TEXT, CodedReport, Decision, Reason, ReasonKind, agreed_answers, fingerprint
from incicode.coding.decisions import agreed, amended_by, is_disputed, respelt, take_answers
from incicode.errors import InputError, check_version
from incicode.files import StrPath, written_whole
from incicode.io.cells import to_cell
from incicode.io.guard import CORRECTIONS_FORMAT, check_writable, is_corrections_file
from incicode.io.ids import is_position
from incicode.messages import tr
from incicode.scheme import Scheme
from incicode.taxonomy import Label

VERSION = 4
USUAL_NAME = "corrections.jsonl"

_NO_TEXT = fingerprint("")
# Version 1 has none of these.
_LATER_FIELDS = ("shown", "report_date", "code", "spot_check", "probabilities", "other_fingerprint", "saved")


@dataclass(frozen=True, slots=True)
class Disagreement:
    """Standing decisions that give one report's label different codes. None of them is applied."""

    id: str
    label: str
    decisions: list[Decision]


class Corrections:
    """Every decision that reviewers have made, oldest first. `read_back` keeps them in a file.

    Parameters
    ----------
    decisions : iterable of Decision
        Usually they come from `Corrections.load`.

    Examples
    --------
    >>> _ = incicode.code_files(incicode.Coder(), "examples/reports-en.csv", "may.xlsx")
    >>> _ = incicode.read_back("may.xlsx", "corrections.jsonl")
    >>> incicode.Corrections.load("corrections.jsonl")
    <Corrections: 0 decisions>
    """

    def __init__(self, decisions: Iterable[Decision] = ()) -> None:
        self.decisions: list[Decision] = []
        self._by_text: defaultdict[str, list[Decision]] = defaultdict(list)
        self._by_report: defaultdict[tuple[str, str], list[Decision]] = defaultdict(list)
        self._texts_without_id: set[str] = set()
        self._dates_by_id: defaultdict[str, set[str]] = defaultdict(set)
        self._lines: dict[int, str] = {}
        for decision in decisions:
            self._append(decision)

    @classmethod
    def load(cls, path: StrPath) -> Self:
        """Read a corrections file."""
        lines = _json_lines(Path(path))
        _, header = next(lines, (1, None))
        if not isinstance(header, dict) or header.get("format") != CORRECTIONS_FORMAT:
            raise InputError(
                tr("{path} is not a corrections file; `incicode review` makes one from workbooks", path=path)
            )
        check_version(path, header.get("version"), VERSION)
        corrections = cls()
        for number, record in lines:
            decision = _decision(record, f"{path}:{number}")
            corrections._append(decision)
            corrections._lines[id(decision)] = f"{path}:{number}"
        return corrections

    @classmethod
    def load_if_any(cls, path: StrPath) -> Self:
        """Read a corrections file that may not have been begun."""
        return cls.load(path) if Path(path).exists() and Path(path).stat().st_size else cls()

    def save(self, path: StrPath) -> None:
        """Write the file whole: a header line, then a line for each decision. It never loses one that the file has."""
        if Path(path).exists() and Path(path).stat().st_size:
            check_writable(Path(path))
            if not all(map(self.__contains__, Corrections.load(path).decisions)):
                raise InputError(tr("{path} holds other decisions, which would be lost; name another file", path=path))
        records = [{"format": CORRECTIONS_FORMAT, "version": VERSION}, *map(asdict, self.decisions)]
        with written_whole(path) as partial:
            partial.write_text("".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records), "utf-8")

    @property
    def labels(self) -> set[str]:
        """The labels that people have decided."""
        return {decision.label for decision in self.decisions if decision.label}

    def __contains__(self, decision: Any) -> bool:
        """Whether this decision was read before, on any day and from any copy of its workbook."""
        return any(
            _repeats(decision, known) for known in self._about(decision.id, decision.fingerprint, decision.report_date)
        )

    def add(self, decision: Decision) -> bool:
        """Keep a decision unless it was read before, and say whether it was new."""
        last = self.last_entry(decision)
        if last and "" < decision.saved < last.saved:
            # A stale copy was saved over a later one. It takes back nothing, but may disagree as another copy would.
            decision, last = replace(decision, source=f"{decision.source} (as of {decision.saved})"), None
        # Only the cell's last entry counts, since a reviewer may go back to an earlier answer.
        if _repeats(decision, last) if last else decision in self:
            return False
        self._append(decision)
        return True

    def last_entry(self, decision: Decision) -> Decision | None:
        """What the same reviewer last entered in the same cell."""
        about = self._about(decision.id, decision.fingerprint, decision.report_date)
        return next((known for known in reversed(about) if _cell(known) == _cell(decision)), None)

    def apply(
        self,
        report: CodedReport,
        scheme: Scheme,
        has_own_id: bool,
        kept: Iterable[Decision] = (),
        former: Sequence[Sequence[str]] = (),
    ) -> None:
        """Give a report the answers that people agree on, and drop the reasons for review that those settle.

        The codes that are `kept` from the report's own columns stand, as reviewers' answers amend or replace them.
        So do the decisions on its `former` texts, each an id and a fingerprint, but those go to review again.
        """
        standing = self.standing(report.id, report.text, to_cell(report.date))
        outdated = self._carry_over(standing, report, former)
        if not (standing or former) and has_own_id and self._was_decided(report):
            report.reasons.append(Reason(ReasonKind.TEXT_CHANGED))
        for decision in kept:
            answers = standing.get(decision.label, [])
            if not any(each.is_whole for each in answers):
                amended = amended_by(decision, answers)
                is_refused = not (amended.codes or scheme.labels[decision.label].multilabel) and agreed_answers(answers)
                standing[decision.label] = answers if is_refused else [amended, *answers]
        disputes = []
        for name, decisions in standing.items():
            label = scheme.labels.get(name)
            if label:
                decisions = [self.respelt(each, label, bool(scheme.packs.get(name))) for each in decisions]
                take_answers(report, label, decisions)
            report.decisions += decisions
            if label and is_disputed(decisions):
                disputes.append(Reason(ReasonKind.REVIEWERS_DISAGREE, name))
        # A reason that is about no label, such as an empty text, needs a decision on every label.
        is_settled = all(name in report.by_people for name, label in scheme.labels.items() if label.codes)
        open_reasons = [
            reason
            for reason in report.reasons
            if reason.label not in report.by_people and reason.code not in report.answers(reason.label)
        ]
        report.reasons = ([] if report.by_people and is_settled else open_reasons) + disputes
        report.reasons += [Reason(ReasonKind.TEXT_CHANGED, name) for name in outdated if name in scheme.labels]

    def by_report(self) -> Iterator[tuple[str, list[Decision], dict[str, list[Decision]]]]:
        """For each report: its id, every decision on it, and those that stand, by label."""
        for (digest, report_id), own in self._by_report.items():
            about = self._about(report_id, digest, own[-1].report_date)
            if report_id == about[-1].id:  # a report that went by several ids is given once
                yield report_id, about, self.standing_on(report_id, digest, own[-1].report_date)

    def standing(self, report_id: str, text: str, day: str = "") -> dict[str, list[Decision]]:
        """The decisions on this very text that no later one replaces, by label. `day` is YYYY-MM-DD."""
        return self.standing_on(report_id, fingerprint(text), day)

    def standing_on(self, report_id: str, digest: str, day: str = "") -> dict[str, list[Decision]]:
        """The same, given the text's fingerprint."""
        standing: dict[str, list[Decision]] = {}
        for later in self._about(report_id, digest, day):
            earlier = standing.get(later.label, [])
            kept = [each for each in earlier if _cell(each) != _cell(later) and each.answer not in later.overrules]
            standing[later.label] = [*kept, later]
        return standing

    def answers(self, ids: Iterable[object], texts: Iterable[str], label: str) -> list[list[str] | None]:
        """The codes that people agree on under one label.

        Parameters
        ----------
        ids, texts : iterable
            The reports.
        label : str
            The label, such as "causes".

        Returns
        -------
        list
            For each report its codes, or None where nobody has decided. `[]` means that no code applies.
        """
        reports = zip(ids, texts, strict=True)
        return [agreed(self.standing(str(report_id), text).get(label, [])) for report_id, text in reports]

    def disagreements(self) -> list[Disagreement]:
        """What reviewers have yet to settle."""
        found: list[Disagreement] = []
        for report_id, _, standing in self.by_report():
            found += [Disagreement(report_id, label, each) for label, each in standing.items() if is_disputed(each)]
        return found

    def __repr__(self) -> str:
        return f"<Corrections: {len(self.decisions):,} decisions>"

    def _carry_over(
        self, standing: dict[str, list[Decision]], report: CodedReport, former: Sequence[Sequence[str]]
    ) -> list[str]:
        """Add the decisions on a report's former texts that none on a later text replaces, and give their labels."""
        outdated = []
        for report_id, digest in reversed(former):
            for name, decisions in self.standing_on(report_id, digest, to_cell(report.date)).items():
                later = standing.get(name, [])
                if any(each.is_whole for each in later):
                    continue
                answered = {each.code for each in later}
                if carried := [amended_by(each, later) for each in decisions if each.code not in answered]:
                    standing[name] = [*carried, *later]
                    if digest != fingerprint(report.text):
                        outdated.append(name)
        return list(dict.fromkeys(outdated))

    def _was_decided(self, report: CodedReport) -> bool:
        """Whether a report with this id was decided, whatever its text was then. One of another day is another."""
        dates = self._dates_by_id.get(report.id, ())
        return any(not (date and report.date) or date == to_cell(report.date) for date in dates)

    def respelt(self, decision: Decision, label: Label, of_pack: bool) -> Decision:
        """One of these decisions as the label spells its codes. A fault is named with its line."""
        return respelt(decision, label, of_pack, self._lines.get(id(decision), ""))

    def _append(self, decision: Decision) -> None:
        self.decisions.append(decision)
        self._by_text[decision.fingerprint].append(decision)
        self._by_report[decision.fingerprint, decision.id].append(decision)
        if is_position(decision.id):
            self._texts_without_id.add(decision.fingerprint)
        elif decision.label:
            self._dates_by_id[decision.id].add(decision.report_date)

    def _about(self, report_id: str, digest: str, day: str) -> list[Decision]:
        """The decisions on a report. Without an id of its own, now or then, it is known by its text and its day."""
        if digest == _NO_TEXT or not (is_position(report_id) or digest in self._texts_without_id):
            return self._by_report.get((digest, report_id), [])

        def is_same(decision: Decision) -> bool:
            is_other_day = day and decision.report_date and day != decision.report_date
            return decision.id == report_id or (not is_other_day and any(map(is_position, (decision.id, report_id))))

        return list(filter(is_same, self._by_text.get(digest, ())))


def check_not_forgotten(output: StrPath, chunks: Iterable[pd.DataFrame], label: str | None = None) -> None:
    """Refuse to go on without the corrections file beside an output, if it has decisions on these reports."""
    path = Path(output).with_name(USUAL_NAME)
    if not is_corrections_file(path):
        return
    corrections = Corrections.load(path)
    for chunk in chunks:
        for report_id, text in zip(chunk[ID].tolist(), chunk[TEXT].tolist(), strict=True):
            standing = corrections.standing(report_id, text)
            if label in standing if label else standing:
                raise InputError(
                    tr(
                        "{path} holds reviewers' decisions on these reports, such as {id!r}; "
                        "name it with `corrections=`, or go on without it with `corrections=False`",
                        path=path,
                        id=report_id,
                    )
                )


def _repeats(decision: Decision, known: Decision) -> bool:
    """Whether two decisions are one entry, read on two days or from two copies."""
    same_reviewer = not decision.reviewer or decision.reviewer == known.reviewer
    content = attrgetter("label", "code", "codes", "note", "overrules", "spot_check")
    return same_reviewer and content(decision) == content(known)


def _cell(decision: Decision) -> tuple[str, ...]:
    """Decisions with this in common are one person's successive entries in one cell."""
    return decision.id, decision.label, decision.code, decision.reviewer, decision.source


def _json_lines(path: Path) -> Iterator[tuple[int, Any]]:
    try:
        lines = path.read_text("utf-8-sig").split("\n")
    except UnicodeError as error:
        if is_corrections_file(path):
            raise InputError(tr("{path} is no longer UTF-8; save it as that", path=path)) from error
        lines = []
    for number, line in enumerate(lines, start=1):
        if line.strip():
            try:
                yield number, json.loads(line)
            except (ValueError, RecursionError):
                yield number, None


def _decision(record: Any, where: str) -> Decision:
    names = [field.name for field in fields(Decision) if field.name not in _LATER_FIELDS]
    if isinstance(record, dict) and record.keys() - _LATER_FIELDS == set(names):
        decision = Decision(**record)
        texts = [getattr(decision, field.name) for field in fields(Decision) if field.type is str]
        lists = [texts, decision.codes, decision.shown or []]
        is_typed = isinstance(decision.overrules, list) and all(map(_is_texts, lists + decision.overrules))
        if is_typed and _are_probabilities(decision.probabilities) and isinstance(decision.spot_check, bool):
            return replace(decision, codes=sorted(decision.codes))
    raise InputError(
        tr(
            "{where}: not a decision, which is a JSON object of {names}; mend or remove the line",
            where=where,
            names=", ".join(names),
        )
    )


def _is_texts(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def _are_probabilities(value: Any) -> bool:
    return isinstance(value, dict) and all(isinstance(item, int | float) and 0 <= item <= 1 for item in value.values())
