"""What people have said of the reports that a pack's model learns from."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from incicode.classify import Array
from incicode.findings import Span
from incicode.rules.engine import Columns
from incicode.taxonomy import Label


@dataclass(frozen=True, repr=False)
class TrainingReport:
    """A report, and people's answers to all or some of its codes.

    Attributes
    ----------
    text : str
    answers : mapping
        For each label, whether each code applies. A code that is left out is unknown.
    evidence : mapping
        For a label and a code, the spans that show it. Without any, the model looks for the sentence itself.
    columns : mapping, optional
        The report's other cells, for rules that have a condition on one.
    studied : bool
        Whether the rules were written from it. They look too good on such a report, so it teaches only words.
    spot_checked : set of str
        The labels for which it was drawn at random and coded in full. `learn` tests a model on such reports.

    Examples
    --------
    >>> incicode.TrainingReport("We hit a gull.", {"causes": {"E1": True, "E6": False}})
    <TrainingReport with 2 answers: 'We hit a gull.'>
    """

    text: str
    answers: Mapping[str, Mapping[str, bool]]
    evidence: Mapping[tuple[str, str], Sequence[Span]] = field(default_factory=dict)
    columns: Columns = None
    studied: bool = False
    spot_checked: frozenset[str] = frozenset()

    def __repr__(self) -> str:
        return f"<TrainingReport with {sum(map(len, self.answers.values()))} answers: {self.text[:40]!r}>"


def whole_answer(label: Label, codes: Collection[str]) -> dict[str, bool]:
    """The answer that just these codes apply."""
    return {code: code in codes for code in label.codes}


def answer_matrix(reports: Sequence[TrainingReport], label: str, codes: Sequence[str]) -> Array:
    """A row for each report and a column for each code: 1, 0, or NaN where nobody has said."""
    rows = [[report.answers.get(label, {}).get(code, np.nan) for code in codes] for report in reports]
    return np.array(rows, dtype=float).reshape(len(reports), len(codes))
