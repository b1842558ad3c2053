"""A coded report, as it goes from the coder to every output and back."""

import datetime
import hashlib
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple, Self

from incicode.findings import Finding, Status
from incicode.taxonomy import CAUSES, Label

GIVEN = 0.4
"""From this probability, one of any number of codes is given. It is below a half, since that is best for F1."""
LISTED = 0.02
"""The lowest probability that an output lists."""

# The columns of a table of coded reports, besides those of its labels and the input's own.
ID, TEXT, DATE = "id", "text", "date"
FINDINGS, DECISIONS = "findings", "decisions"
REVIEW, REASONS, SPOT_CHECK = "review", "review_reasons", "spot_check"
CODED_WITH = "coded_with"
PROBABILITIES, QUESTIONS = "probabilities", "questions"
DUPLICATE_OF = "duplicate_of"  # also the label of a decision on whether two reports are one event
FIXED = (
    *(ID, TEXT, DATE, FINDINGS, PROBABILITIES, QUESTIONS, REVIEW, REASONS),
    *(SPOT_CHECK, DUPLICATE_OF, DECISIONS, CODED_WITH),
)
SEVERITY = "severity"
"""What a reviewer may decide of any report, beside its labels."""
# What follows a label's name in the columns that stand beside its own.
CONFIDENCE, LIKELIEST = "_confidence", "_likeliest"

Row = dict[str, Any]
"""The values in one row of a table, by column."""


class ReasonKind(StrEnum):
    """Why a report may need review. A source of your own may give other reasons."""

    EMPTY_TEXT = "empty text"
    REPEATED_ID = "repeated id"
    LANGUAGE = "language not covered"
    FAILED = "failed"
    TEXT_CHANGED = "text changed since review"
    ONLY_HEDGED = "only hedged"
    CONTRADICTED = "asserted and denied"
    INVENTED_QUOTE = "quote not in report"
    UNCONFIRMED = "failed self-judgment"
    UNSTABLE = "unstable across runs"
    NO_KNOWN_WORD = "no known word"
    UNSURE = "model unsure"
    SOURCES_DISAGREE = "rules and model disagree"
    REVIEWERS_DISAGREE = "reviewers disagree"
    NOT_CODED = "not coded"
    MACHINE_DISAGREES = "machine disagrees"
    MAY_BE_MISSED = "may be missed"
    SUSPECT_LABEL = "label in doubt"
    SAMPLED = "chosen to label"
    LIKELY_DUPLICATE = "likely duplicate"


@dataclass(frozen=True, slots=True)
class Reason:
    """One reason why a person must review a report.

    Attributes
    ----------
    kind : str
        A `ReasonKind`, or a few words of your own.
    label, code : str
        The label and the code in question, if any. A decision on that label settles the reason.
    detail : str
        Any other remark, such as the error of a report that failed.

    Examples
    --------
    >>> print(incicode.Reason("only hedged", "causes", "H2"))
    only hedged: H2
    """

    kind: str
    label: str = ""
    code: str = ""
    detail: str = ""

    def __str__(self) -> str:
        label = "" if self.code and self.label == CAUSES else self.label
        return ": ".join(filter(None, (self.kind, label, self.code, self.detail)))

    @classmethod
    def parse(cls, text: str, labels: Collection[str]) -> Self:
        """The reason that the column `review_reasons` spells so."""
        kind, _, rest = text.partition(": ")
        if kind == ReasonKind.FAILED or not rest:
            return cls(kind, detail=rest)
        label, _, code = rest.partition(": ")
        if label in labels:
            return cls(kind, label, code)
        return cls(kind, CAUSES, rest) if CAUSES in labels else cls(kind, detail=rest)


class Question(NamedTuple):
    """A doubtful code of one report, to which a person can say yes or no.

    Attributes
    ----------
    label, code : str
        What is asked about. Where a report has just one code, this is the likeliest.
    probability : float
        That the code applies.
    start, end : int
        The span of the sentence that best shows it.

    Examples
    --------
    >>> [report] = incicode.CodedTable.from_frame(incicode.Coder().code(["Possibly windshear."])).reports
    >>> [question.code for question in report.questions if question.label == "causes"]
    ['E4']
    """

    label: str
    code: str
    probability: float
    start: int
    end: int

    def usefulness(self, label: Label) -> float:
        """What the answer is expected to mend. A code at the edge of being given is worth half an error."""
        if not label.multilabel:
            return round(1 - self.probability, 3)
        return round(min(self.probability / GIVEN, (1 - self.probability) / (1 - GIVEN)) / 2, 3)


@dataclass(frozen=True, slots=True)
class Decision:
    """One person's answer to a label of a report, or to one code. The manual's page on review describes each field."""

    id: str
    fingerprint: str
    label: str
    """Empty for a note that comes without an answer."""
    codes: list[str]
    reviewer: str
    date: str
    note: str = ""
    source: str = ""
    overrules: list[list[str]] = field(default_factory=list)
    shown: list[str] | None = None
    report_date: str = ""
    code: str = ""
    """The code that a question was about. `codes` then holds it for Yes, and is empty for No."""
    spot_check: bool = False
    probabilities: dict[str, float] = field(default_factory=dict)
    other_fingerprint: str = ""
    """Of the earlier report of a pair, whose id is the `code`."""
    saved: str = ""
    """When its workbook was last saved, by that workbook's own record."""

    @property
    def is_whole(self) -> bool:
        """Whether it gives all the codes of a label, and is neither a note nor the answer to one question."""
        return bool(self.label and not self.code)

    @property
    def answer(self) -> list[str]:
        """What was said, as `overrules` lists it: the codes, or one code after + for Yes or - for No."""
        return [f"{'+' if self.codes else '-'}{self.code}"] if self.code else self.codes

    @property
    def who(self) -> str:
        """The reviewer, or else the workbook that the decision came from."""
        return self.reviewer or self.source


@dataclass(slots=True, repr=False)
class CodedReport:
    """One report with its codes, their evidence, and whatever is in doubt.

    Attributes
    ----------
    id, text, date
        The report as it was read.
    codes : dict
        The answer: for each label, a list of codes.
    findings : list of Finding
        The evidence of every source and status, also for codes that a later source or a person overruled.
    probabilities : dict
        For each label that a model answers, its probability for each code from 0.02 up. People's answers leave it be.
    questions : list of Question
        The doubtful codes that nobody has answered, the most useful first.
    reasons : list of Reason
        Why else it needs review.
    review, spot_check : bool
        Whether it has a question or a reason, and whether it was drawn at random to be coded in full by a person.
    overruled : dict
        For a label and the name of a source, that source's own codes, where a later source answers the label too.
    confidence, likeliest : dict
        For each label that a model answers, the probability that its whole answer is right, and its likeliest codes.
    decisions : list of Decision
        What reviewers have said of it.
    by_people : set
        The labels whose codes people gave in full.
    duplicate_of : str
        The id of an earlier report that seems to tell of the same event, or "".

    Examples
    --------
    >>> [report] = incicode.CodedTable.from_frame(incicode.Coder().code(["Possibly windshear."])).reports
    >>> report.codes["causes"], report.review, report.reasons[0].code
    ([], True, 'E4')
    """

    id: str
    text: str
    date: datetime.date | None = None
    codes: dict[str, list[str]] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)
    reasons: list[Reason] = field(default_factory=list)
    review: bool = False
    spot_check: bool = False
    overruled: dict[tuple[str, str], list[str]] = field(default_factory=dict)
    confidence: dict[str, float] = field(default_factory=dict)
    likeliest: dict[str, list[str]] = field(default_factory=dict)
    decisions: list[Decision] = field(default_factory=list)
    by_people: set[str] = field(default_factory=set)
    probabilities: dict[str, dict[str, float]] = field(default_factory=dict)
    questions: list[Question] = field(default_factory=list)
    duplicate_of: str = ""

    def answers(self, label: str) -> dict[str, bool]:
        """The codes of a label that reviewers were asked about and agree on, each with whether it applies."""
        return agreed_answers([decision for decision in self.decisions if decision.label == label])

    @property
    def needs_reading(self) -> bool:
        """Whether it has a reason for review that no question covers."""
        asked = {(question.label, question.code) for question in self.questions}
        return any((reason.label, reason.code) not in asked for reason in self.reasons_about_codes)

    @property
    def reasons_about_codes(self) -> list[Reason]:
        """Its reasons for review, less that it may repeat another report."""
        return [reason for reason in self.reasons if reason.kind != ReasonKind.LIKELY_DUPLICATE]

    @property
    def may_be_duplicate(self) -> bool:
        """Whether a person has yet to say if it repeats the report `duplicate_of`. Till then, both are counted."""
        return bool(self.duplicate_of) and Reason(ReasonKind.LIKELY_DUPLICATE) in self.reasons

    @property
    def is_decided(self) -> bool:
        """Whether a reviewer has answered any label, and not only left a note."""
        return any(decision.label in (*self.codes, SEVERITY) for decision in self.decisions)

    @property
    def standing_findings(self) -> list[Finding]:
        """The findings, less those that assert a code which a later source or a person overruled."""
        return [
            finding
            for finding in self.findings
            if finding.status != Status.ASSERTED or finding.code in self.codes.get(finding.label, ())
        ]

    def __repr__(self) -> str:
        return f"<CodedReport {self.id!r}: {self.codes}{', to review' * self.review}>"


def agreed_answers(decisions: Iterable[Decision]) -> dict[str, bool]:
    """The codes that some of these decisions say yes or no to, less those that any other contradicts."""
    decisions = list(decisions)
    answers = {}
    for code in sorted({decision.code for decision in decisions if decision.code}):
        said = {code in decision.codes for decision in decisions if decision.code in ("", code)}
        if len(said) == 1:
            answers[code] = said.pop()
    return answers


def is_coded(columns: Iterable[object]) -> bool:
    """Whether `code` wrote a table. People's may have a column called `findings` too."""
    return {FINDINGS, REVIEW, REASONS} <= set(columns)


def fingerprint(text: str) -> str:
    """A short digest that changes with a report's words, but not with its spacing or line ends."""
    return hashlib.sha256(" ".join(text.split()).encode(errors="replace")).hexdigest()[:16]
