"""Predictions beside the truth, and the tables that can be drawn from them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Any, Self

import pandas as pd

from incicode.evaluation.labelled import Labelled
from incicode.findings import Finding
from incicode.scoring import ReportCodes, Score, Scores, Split, as_set, baseline_answer, is_many, score

RESAMPLES = 1000
SCORE_COLUMNS = ["precision", "recall", "F1", "low", "high", "support"]


@dataclass(frozen=True, eq=False, repr=False)
class Evaluation:
    """An answer for each labelled report, and the tables that score those answers.

    In the tables, `low` and `high` bound the 95% interval of F1, from `resamples` bootstrap samples.

    Attributes
    ----------
    labelled : Labelled
        The reports and their true codes.
    predicted : sequence
        Each report's predicted code, or list of codes.
    codes : frozenset or None
        The only codes that are scored, if not all.

    Examples
    --------
    >>> reports = incicode.read_reports("examples/reports-en.csv")
    >>> labelled = incicode.evaluation.Labelled.of(reports, "category")
    >>> incicode.evaluation.Evaluation(labelled, labelled.answers).scores().headline.f1
    1.0
    """

    labelled: Labelled
    predicted: Sequence[ReportCodes]
    codes: frozenset[str] | None = None

    def __repr__(self) -> str:
        scores = self.scores() if len(self.labelled) else None
        score = f": {scores.headline_name} {scores.headline.f1:.3f}" if scores else ""
        return f"<{type(self).__name__} of {len(self.labelled):,} reports under {self.labelled.label!r}{score}>"

    def scores(self, resamples: int = 0) -> Scores:
        """Precision, recall and F1, for each code and on average."""
        scores = score(self.labelled.answers, self.predicted, labels=self.codes, resamples=resamples)
        return replace(scores, positive=self.labelled.positive if self.scored(self.labelled.positive) else None)

    def baseline(self, resamples: int = 0) -> Scores:
        """The scores of the one answer that does best when it is given to all these reports."""
        truth = self.labelled.answers
        scored = [sorted(self.scored(answer)) for answer in truth]
        if is_many(truth):
            answer = baseline_answer(scored)
        else:
            counts = Counter(code for codes in scored for code in codes)
            answer = self.scores().positive or max(sorted(counts), key=counts.__getitem__, default=[])
        return self._always(answer).scores(resamples)

    def summary(self, resamples: int = RESAMPLES) -> pd.DataFrame:
        """The three averages, after a yes/no label's positive class, each with the baseline's F1 beside it."""
        ours, trivial = self.scores(resamples), [self.baseline()]
        rows = {name: attrgetter(name) for name in ("micro", "weighted", "macro")}
        if ours.positive is not None:
            rows = {f"'{ours.positive}' alone": attrgetter("headline"), **rows}
            trivial += [self._always(code).scores() for code in self.labelled.codes]
        table = score_table({name: pick(ours) for name, pick in rows.items()}, "average")
        return table.assign(baseline=[max(pick(each).f1 for each in trivial) for pick in rows.values()])

    def by_code(self, resamples: int = RESAMPLES) -> pd.DataFrame:
        """A row of scores for each code."""
        return score_table(self.scores(resamples).per_label, "code")

    def by_fold(self, splits: Iterable[Split]) -> "pd.Series[float]":
        """The headline F1 of each fold, numbered from 1."""
        f1s = [self.take(split.test).scores().headline.f1 for split in splits]
        return pd.Series(f1s, pd.RangeIndex(1, len(f1s) + 1, name="fold"), name="F1")

    def take(self, rows: Iterable[int]) -> Self:
        """The evaluation of the reports at these positions."""
        rows = list(rows)
        return replace(self, labelled=self.labelled.take(rows), predicted=[self.predicted[row] for row in rows])

    def only(self, codes: str | Iterable[str] | None) -> Self:
        """The evaluation of these codes alone; "used" means those that the reports use."""
        given = {code for answer in self.predicted for code in as_set(answer)}
        return replace(self, codes=self.labelled.chosen_codes(codes, given))

    def scored(self, answer: ReportCodes) -> frozenset[str]:
        """Those codes of an answer that count."""
        return as_set(answer) if self.codes is None else as_set(answer) & self.codes

    def _always(self, answer: ReportCodes) -> "Evaluation":
        return Evaluation(self.labelled, [answer] * len(self.labelled), self.codes)


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class ModelEvaluation(Evaluation):
    """The answers of an `IncidentClassifier`, with its reasons for those that differ from people's.

    Attributes
    ----------
    probabilities, findings : sequence
        For each such report, the probability of each code and the evidence. They are empty for the others.

    Examples
    --------
    >>> labelled = incicode.evaluation.Labelled.of(incicode.read_reports("examples/reports-en.csv"), "category")
    >>> result = incicode.evaluation.cross_validate(incicode.IncidentClassifier(cv=2), labelled, k=2, explain=True)
    >>> result.findings[result.mistaken[0]][0].label
    'category'
    """

    probabilities: Sequence[dict[str, float]]
    findings: Sequence[list[Finding]]

    @property
    def mistaken(self) -> list[int]:
        """The positions of the reports on which the model and people differ."""
        pairs = zip(self.labelled.answers, self.predicted, strict=True)
        return [row for row, (true, given) in enumerate(pairs) if self.scored(true) != self.scored(given)]

    def take(self, rows: Iterable[int]) -> Self:
        rows = list(rows)
        probabilities, findings = [self.probabilities[row] for row in rows], [self.findings[row] for row in rows]
        return replace(super().take(rows), probabilities=probabilities, findings=findings)


def score_table(scores: Mapping[str, Score], name: str) -> pd.DataFrame:
    """A row for each score, in an index of this name."""
    rows: list[Any] = [
        (each.precision, each.recall, each.f1, *(each.interval or (None, None)), each.support)
        for each in scores.values()
    ]
    return pd.DataFrame(rows, pd.Index(list(scores), name=name), SCORE_COLUMNS)
