"""What to expect of some coded reports, by the model's own probabilities: now, and as their questions are answered."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from incicode.coded import CodedReport
from incicode.taxonomy import Label

# Codes too unlikely to be listed still add up to so many true ones a report, in cross-validation.
_UNLISTED = 0.04


class Expected(NamedTuple):
    """The expected numbers of codes that are given and true, that are given, and that are true."""

    right: float = 0
    given: float = 0
    true: float = 0

    def plus(self, other: "Expected") -> "Expected":
        return Expected(self.right + other.right, self.given + other.given, self.true + other.true)

    @property
    def precision(self) -> float:
        return self.right / self.given if self.given else 1.0

    @property
    def recall(self) -> float:
        return self.right / self.true if self.true else 1.0

    @property
    def f1(self) -> float:
        return 2 * self.right / (self.given + self.true) if self.given + self.true else 1.0


class Outlook:
    """Sums up reports one at a time, in flat memory.

    Attributes
    ----------
    now : dict
        For each label that has probabilities, the expected `precision`, `recall` and `f1` of the codes as they stand.
    questions : int
        The number of questions, on all labels.
    """

    def __init__(self, labels: Mapping[str, Label]) -> None:
        self._labels = labels
        self.now: defaultdict[str, Expected] = defaultdict(Expected)
        self.questions = 0
        self._counts: defaultdict[float, int] = defaultdict(int)
        self._gains: defaultdict[tuple[str, float], Expected] = defaultdict(Expected)

    def add(self, report: CodedReport) -> None:
        """Count one more report. People's answers count as right."""
        for name, probabilities in report.probabilities.items():
            self.now[name] = self.now[name].plus(self._expected(report, name, probabilities))
        for question in report.questions:
            label, share = self._labels[question.label], question.probability
            if not label.multilabel or question.code in report.codes[label.name]:
                gain = Expected(0, share - 1) if label.multilabel else Expected(1 - share)
            else:
                gain = Expected(share, share)
            usefulness = question.usefulness(label)
            self._gains[label.name, usefulness] = self._gains[label.name, usefulness].plus(gain)
            self._counts[usefulness] += 1
            self.questions += 1

    def curve(self, label: str) -> Iterator[tuple[int, Expected]]:
        """What to expect of a label after so many of the first questions, from none to all."""
        answered, expected = 0, self.now[label]
        yield answered, expected
        for usefulness in sorted(self._counts, reverse=True):
            answered += self._counts[usefulness]
            expected = expected.plus(self._gains.get((label, usefulness), Expected()))
            yield answered, expected

    def _expected(self, report: CodedReport, name: str, probabilities: Mapping[str, float]) -> Expected:
        codes = report.codes.get(name, [])
        if name in report.by_people:
            return Expected(len(codes), len(codes), len(codes))
        shares = {**probabilities, **report.answers(name)} if report.decisions else probabilities
        right = sum(shares.get(code, 0) for code in codes)
        return Expected(right, len(codes), sum(shares.values()) + _UNLISTED if self._labels[name].multilabel else 1)
