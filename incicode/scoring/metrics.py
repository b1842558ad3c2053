"""Precision, recall and F1, per code and averaged, with bootstrap intervals and the trivial baseline."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from incicode.errors import InputError
from incicode.io.yes_no import yes_and_no, yes_or_no

ReportCodes = str | Iterable[str] | None
"""The codes of one report: one code, several codes, or None."""

_Floats = NDArray[np.float64]
_Pair = tuple[frozenset[str], frozenset[str]]

# Where `_metrics` puts two of the averages.
_MICRO, _WEIGHTED = -3, -1


@dataclass(frozen=True, slots=True)
class Score:
    """The metrics of one code, or their average over the codes.

    Attributes
    ----------
    precision, recall, f1 : float
        Each is 0 where it is undefined.
    support : int
        How often the code is true.
    interval : tuple of float, or None
        The 95% interval of F1, if `score` was given `resamples`.

    Examples
    --------
    >>> score(["a", "b"], ["a", "b"]).per_label["a"]
    Score(precision=1.0, recall=1.0, f1=1.0, support=1, interval=None)
    """

    precision: float
    recall: float
    f1: float
    support: int
    interval: tuple[float, float] | None = None


@dataclass(frozen=True, slots=True)
class Scores:
    """All the metrics of a set of predictions, as `score` gives them.

    Attributes
    ----------
    per_label : dict of str to Score
        The metrics of each code.
    micro, macro, weighted : Score
        The averages. As in scikit-learn, they span the codes that were true or predicted.
    reports : int
        How many reports were scored.
    multilabel : bool
        Whether the truth was given as lists of codes.
    positive : str or None
        The positive class, if the label is a yes/no one.

    Examples
    --------
    >>> score([["a", "b"], ["b"]], [["a"], ["b"]]).micro.f1
    0.8
    """

    per_label: dict[str, Score]
    micro: Score
    macro: Score
    weighted: Score
    reports: int
    multilabel: bool
    positive: str | None = None

    @property
    def headline(self) -> Score:
        """The positive class's score for a yes/no label, the micro average for lists, and else the weighted one."""
        if self.positive is not None:
            return self.per_label.get(self.positive, Score(0.0, 0.0, 0.0, 0))
        return self.micro if self.multilabel else self.weighted

    @property
    def headline_name(self) -> str:
        """What the headline F1 is called in a table."""
        if self.positive is not None:
            return f"F1 of {self.positive}"
        return "micro-F1" if self.multilabel else "weighted F1"

    def __repr__(self) -> str:
        metrics = f"{self.headline_name} {self.headline.f1:.3f}, macro-F1 {self.macro.f1:.3f}"
        return f"<Scores of {self.reports:,} reports: {metrics}>"


def as_set(answer: ReportCodes) -> frozenset[str]:
    """Put a report's codes, in any shape, into one form.

    Parameters
    ----------
    answer : str, iterable of str, or None
        One code, several, or none.

    Returns
    -------
    frozenset of str

    Examples
    --------
    >>> as_set("H4") == as_set(["H4"])
    True
    """
    if answer is None:
        return frozenset()
    return frozenset(map(str, answer if _is_list(answer) else [answer]))


def is_many(answers: Iterable[ReportCodes]) -> bool:
    """Tell whether some answers are multilabel.

    Parameters
    ----------
    answers : iterable
        The codes of each report.

    Returns
    -------
    bool
        Whether any answer is a list of codes.

    Examples
    --------
    >>> is_many(["a", None]), is_many(["a", ["b"]])
    (False, True)
    """
    return any(map(_is_list, answers))


def positive_class(answers: Iterable[ReportCodes], codes: Iterable[str] = ()) -> str | None:
    """Find the class that matters in a yes/no label: a single label of two codes, or one that is mostly Yes and No.

    Parameters
    ----------
    answers : iterable
        The true code of each report.
    codes : iterable of str, optional
        Further codes that the label has, whether or not a report does.

    Returns
    -------
    str or None
        Yes, True, 1 or 是, in any letter case; otherwise the rarer code. None for any other kind of label.

    Examples
    --------
    >>> positive_class(["No", "Yes", "Yes"]), positive_class(["routine", "routine", "fire"])
    ('Yes', 'fire')
    """
    answers = list(answers)
    if is_many(answers):
        return None
    counts = Counter(str(answer) for answer in answers if answer is not None)
    both = sorted({*counts, *codes}, reverse=True)
    if len(both) != 2:
        said_yes = [code for code, said in yes_and_no(counts).items() if said]
        return said_yes[0] if len(said_yes) == 1 else None
    said_yes = list(filter(yes_or_no, both))
    if not said_yes and len(counts) < 2:  # one code's reports do not show which is the rarer
        return None
    return min(said_yes or both, key=counts.__getitem__)


def score(
    truth: Iterable[ReportCodes],
    predicted: Iterable[ReportCodes],
    *,
    labels: Collection[str] | None = None,
    resamples: int = 0,
    seed: int = 0,
) -> Scores:
    """Score predictions against the truth.

    Parameters
    ----------
    truth, predicted : iterable
        For each report, one code, a list of codes, or None.
    labels : collection of str, optional
        The codes to score. Any other is ignored.
    resamples : int, default 0
        The number of bootstrap resamples for the intervals of F1. 1000 is usual; 0 gives no intervals.
    seed : int, default 0
        The seed of the bootstrap.

    Returns
    -------
    Scores

    Examples
    --------
    >>> score(["a", "a", "b"], ["a", "b", "b"])
    <Scores of 3 reports: F1 of b 0.667, macro-F1 0.667>
    """
    truth, predicted = list(truth), list(predicted)
    if len(truth) != len(predicted):
        raise InputError(f"{len(truth):,} true answers but {len(predicted):,} predicted; give one of each per report")
    repeats = Counter(zip(map(as_set, truth), map(as_set, predicted), strict=True))
    pairs, frequencies = _PairCounts(list(repeats), labels), list(repeats.values())
    counts = pairs.counts(np.array(frequencies, dtype=float))
    supports = [*counts[1], *[counts[1].sum()] * 3]
    intervals: Sequence[tuple[float, float] | None] = [None] * len(supports)
    if resamples and truth:
        intervals = _intervals(_resampled_f1s(pairs, frequencies, resamples, seed))
    precisions, recalls, f1s = _metrics(counts).tolist()
    *each, micro, macro, weighted = map(Score, precisions, recalls, f1s, map(int, supports), intervals)
    per_label = dict(zip(pairs.labels, each, strict=True))
    positive = positive_class(truth, {code for _, given in repeats for code in given})
    scored_positive = positive if positive in per_label else None
    return Scores(per_label, micro, macro, weighted, len(truth), is_many(truth), scored_positive)


def lead_interval(
    truth: Iterable[ReportCodes], first: Iterable[ReportCodes], second: Iterable[ReportCodes], resamples: int = 1000
) -> tuple[float, float]:
    """Tell how far one system's headline F1 leads another's on the same reports, by a paired bootstrap.

    Parameters
    ----------
    truth, first, second : iterable
        For each report, its true codes and those that each system gave.
    resamples : int, default 1000

    Returns
    -------
    tuple of float
        The 95% interval of the first's F1 less the second's. If it spans 0, the lead may be chance.

    Examples
    --------
    >>> low, high = lead_interval(["Yes", "No"] * 9, ["Yes", "No"] * 9, ["Yes", "Yes"] * 9)
    >>> 0 < low < high
    True
    """
    truth = list(truth)
    repeats = Counter(zip(map(as_set, truth), map(as_set, first), map(as_set, second), strict=True))
    positive = positive_class(truth)
    average = _MICRO if is_many(truth) else _WEIGHTED
    f1s = []
    for system in (1, 2):
        pairs = _PairCounts([(triple[0], triple[system]) for triple in repeats], None)
        headline = average if positive is None else pairs.labels.index(positive)
        f1s.append(_resampled_f1s(pairs, list(repeats.values()), resamples, seed=0)[:, [headline]])
    return _intervals(f1s[0] - f1s[1])[0]


def baseline_answer(answers: Iterable[ReportCodes]) -> str | list[str]:
    """Find the trivial baseline: the one answer to give every report.

    Parameters
    ----------
    answers : iterable
        The true codes of each report.

    Returns
    -------
    str or list of str
        The commonest code; for a yes/no label, the positive class; for lists, the one with the best micro-F1.

    Examples
    --------
    >>> baseline_answer(["a", "b", "b", "c"])
    'b'
    """
    answers = list(answers)
    counts = Counter(label for answer in answers for label in as_set(answer))
    ranked = sorted(counts, key=lambda label: (-counts[label], label))
    if not ranked:
        return []
    if not is_many(answers):
        return positive_class(answers) or ranked[0]
    total = counts.total()
    hits = accumulate(counts[label] for label in ranked)
    f1s = [2 * hit / (total + size * len(answers)) for size, hit in enumerate(hits, start=1)]
    return sorted(ranked[: f1s.index(max(f1s)) + 1])


def _is_list(answer: object) -> bool:
    return isinstance(answer, Iterable) and not isinstance(answer, str)


class _PairCounts:
    """The distinct (truth, prediction) pairs. A bootstrap resample only reweights them."""

    def __init__(self, pairs: Sequence[_Pair], only: Collection[str] | None) -> None:
        seen = {label for true, predicted in pairs for label in true | predicted}
        self.labels = sorted(seen if only is None else seen.intersection(only))
        self._cells = [
            self._locate(true & predicted for true, predicted in pairs),
            self._locate(true for true, _ in pairs),
            self._locate(predicted for _, predicted in pairs),
        ]

    def _locate(self, sets: Iterable[frozenset[str]]) -> NDArray[np.intp]:
        """The rows and the columns of the nonzero cells of these sets' indicator matrix."""
        column = {label: index for index, label in enumerate(self.labels)}
        cells = []
        for row, labels in enumerate(sets):
            cells += [(row, column[label]) for label in labels if label in column]
        return np.array(cells, dtype=np.intp).reshape(-1, 2).T

    def counts(self, weights: _Floats) -> _Floats:
        """Three rows, with a column for each label: true positives, true reports and predicted reports."""
        size = len(self.labels)
        return np.array([np.bincount(columns, weights[rows], size) for rows, columns in self._cells], dtype=float)


def _metrics(counts: _Floats) -> _Floats:
    """Rows of precision, recall and F1; a column for each label, then micro, macro and weighted.

    Resamples may lie along an axis between the rows and the columns.
    """
    hits, true, predicted = np.concatenate([counts, counts.sum(axis=-1, keepdims=True)], axis=-1)
    denominators = np.array([predicted, true, (true + predicted) / 2])
    metrics = np.divide(hits, denominators, out=np.zeros_like(denominators), where=denominators > 0)
    averages = [_weighted_mean(metrics[..., :-1], weights[..., :-1]) for weights in (np.sign(true + predicted), true)]
    return np.concatenate([metrics, *averages], axis=-1)


def _weighted_mean(metrics: _Floats, weights: _Floats) -> _Floats:
    total = weights.sum(axis=-1, keepdims=True)
    return np.asarray((metrics * weights).sum(axis=-1, keepdims=True) / np.where(total > 0, total, 1))


def _resampled_f1s(pairs: _PairCounts, frequencies: list[int], resamples: int, seed: int) -> _Floats:
    """Rubin's Bayesian bootstrap. It weights reports instead of drawing them, so no rare label drops out."""
    random, shapes = np.random.default_rng(seed), np.array(frequencies, dtype=float)
    counts = [pairs.counts(random.standard_gamma(shapes)) for _ in range(resamples)]
    _, _, f1s = _metrics(np.stack(counts, axis=1))
    return np.asarray(f1s)


def _intervals(f1s: _Floats) -> list[tuple[float, float]]:
    return [(low, high) for low, high in np.percentile(f1s, [2.5, 97.5], axis=0).T.tolist()]
