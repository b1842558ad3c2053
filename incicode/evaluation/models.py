"""Scoring classifiers: on a held-out file, in folds, and on the latest reports."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from incicode.errors import InputError
from incicode.evaluation.labelled import Labelled
from incicode.evaluation.result import Evaluation, ModelEvaluation
from incicode.findings import Finding
from incicode.io.columns import listed
from incicode.io.labels import respell
from incicode.io.periods import parse_period
from incicode.parallel import ordered_map
from incicode.scoring import ReportCodes, Split, as_set, folds, is_many, split_by_date
from incicode.taxonomy import Label
from incicode.text.tokens import cached_tokens

log = logging.getLogger(__name__)


def evaluate_model(model: Any, labelled: Labelled, *, explain: bool = False) -> Evaluation:
    """Score a fitted model. An `IncidentClassifier` knows which reports it learnt from, and those are left out.

    Parameters
    ----------
    model
        Any scikit-learn classifier of raw texts.
    labelled : Labelled
        The reports and their true codes.
    explain : bool
        Give a `ModelEvaluation`, for `list_mistakes` and `suspect_labels`. It needs an `IncidentClassifier`.

    Returns
    -------
    Evaluation

    Examples
    --------
    >>> reports = incicode.read_reports("examples/reports-en.csv")
    >>> labelled = incicode.evaluation.Labelled.of(reports, "category")
    >>> model = incicode.IncidentClassifier(cv=2).fit(labelled.texts[:24], labelled.answers[:24])
    >>> len(incicode.evaluation.evaluate_model(model, labelled).labelled)
    8
    """
    if hasattr(model, "has_learnt"):
        labelled = unlearnt(labelled, model.has_learnt(labelled.texts))
    answers = _answers(model, labelled, explain)
    codes = {code for answer in answers for code in as_set(answer.codes)} | as_set(getattr(model, "classes_", None))
    if labelled.codes and labelled.codes.isdisjoint(_spellings(codes, labelled).values()):
        raise InputError(
            f"'{labelled.label}' holds none of the model's codes ({listed(sorted(codes)[:5])}); "
            "name the column that it was trained for"
        )
    return _evaluation(labelled, answers, explain)


def unlearnt(labelled: Labelled, is_learnt: Any) -> Labelled:
    """The reports that a model has not learnt from."""
    if is_learnt.all():
        raise InputError("the model has learnt from all these reports; score it on others")
    if is_learnt.any():
        log.info("the model has learnt from %s of the reports; left out", f"{is_learnt.sum():,}")
    return labelled.take(np.flatnonzero(~is_learnt))


def cross_validate(
    model: Any,
    labelled: Labelled,
    k: int = 5,
    *,
    seed: int = 0,
    jobs: int | None = 1,
    scheduler: str | None = None,
    progress: Callable[[int], None] | None = None,
    explain: bool = False,
) -> Evaluation:
    """Predict each report by a copy of a model that has learnt from the other folds.

    Parameters
    ----------
    model
        Any scikit-learn classifier of raw texts.
    labelled : Labelled
        The reports and their true codes.
    k, seed : int
        The folds are `scoring.folds(texts, answers, k, seed)`.
    jobs : int or None
        The most processes to use; None for all cores.
    scheduler : str, optional
        The address of a Dask cluster to use instead.
    progress : callable, optional
        Called with 1 after each fold.
    explain : bool
        Give a `ModelEvaluation`, for `list_mistakes` and `suspect_labels`. It needs an `IncidentClassifier`.

    Returns
    -------
    Evaluation

    Examples
    --------
    >>> reports = incicode.read_reports("examples/reports-en.csv")
    >>> labelled = incicode.evaluation.Labelled.of(reports, "category")
    >>> len(incicode.evaluation.cross_validate(incicode.IncidentClassifier(cv=2), labelled, k=2).predicted)
    32
    """
    splits = folds(labelled.texts, labelled.answers, k, seed)
    return evaluate_splits(model, labelled, splits, jobs, scheduler, progress, explain)


def evaluate_splits(
    model: Any,
    labelled: Labelled,
    splits: Sequence[Split],
    jobs: int | None = 1,
    scheduler: str | None = None,
    progress: Callable[[int], None] | None = None,
    explain: bool = False,
) -> Evaluation:
    """The answers for the reports that some split tests on, each by a copy of the model that learnt its other side."""
    predicted: dict[int, _Answer] = {}
    with cached_tokens():
        results = ordered_map(_Learner(model, labelled, explain), splits, jobs, scheduler)
        for split, answers in zip(splits, results, strict=True):
            predicted.update(zip(split.test, answers, strict=True))
            if progress:
                progress(1)
    rows = sorted(predicted)
    return _evaluation(labelled.take(rows), [predicted[row] for row in rows], explain)


def evaluate_by_date(model: Any, labelled: Labelled, cutoff: Any = None, *, explain: bool = False) -> Evaluation:
    """Train a copy of a model on the earlier reports, and score it on the later ones.

    Parameters
    ----------
    model
        Any scikit-learn classifier of raw texts.
    labelled : Labelled
        The reports and their true codes.
    cutoff : str or date, optional
        The first year, quarter, month or day to score. The default scores the latest fifth.
    explain : bool
        Give a `ModelEvaluation`, for `list_mistakes` and `suspect_labels`. It needs an `IncidentClassifier`.

    Returns
    -------
    Evaluation

    Examples
    --------
    >>> reports = incicode.read_reports("examples/reports-en.csv")
    >>> labelled = incicode.evaluation.Labelled.of(reports, "category")
    >>> len(incicode.evaluation.evaluate_by_date(incicode.IncidentClassifier(cv=2), labelled).predicted) < 32
    True
    """
    return evaluate_splits(model, labelled, [dated_split(labelled, cutoff)], explain=explain)


def dated_split(labelled: Labelled, cutoff: Any = None) -> Split:
    """The earlier and the later reports. The log says where they part, and how many have no date."""
    dates = np.full(len(labelled), None) if labelled.dates is None else labelled.dates.to_numpy()
    split = split_by_date(labelled.texts, dates, None if cutoff is None else parse_period(cutoff).start_time.date())
    first = pd.Series(dates[split.test]).min().date()
    log.info("%s reports before %s, and %s from then on", f"{len(split.train):,}", first, f"{len(split.test):,}")
    if undated := len(labelled) - len(split.train) - len(split.test):
        log.info("%s coded reports have no date; left out", f"{undated:,}")
    return split


class _Answer(NamedTuple):
    codes: ReportCodes
    probabilities: dict[str, float]
    findings: list[Finding]


@dataclass(frozen=True)
class _Learner:
    model: Any
    labelled: Labelled
    explain: bool

    def __call__(self, split: Split) -> list[_Answer]:
        from sklearn.base import clone

        seen = self.labelled.take(split.train)
        model = clone(self.model).fit(seen.inputs_for(self.model), seen.answers)
        return _answers(model, self.labelled.take(split.test), self.explain)


def _answers(model: Any, labelled: Labelled, explain: bool) -> list[_Answer]:
    """A model's answers, in the spelling of the reports' own codes. Only the mistakes are explained, which is slow."""
    if explain and not hasattr(model, "decide"):
        raise InputError("only an IncidentClassifier can explain its mistakes; leave out `explain=True`")
    predicted = list(model.predict(labelled.inputs_for(model)))
    codes = {code for answer in predicted for code in as_set(answer)} | as_set(getattr(model, "classes_", None))
    spelt, multilabel = _spellings(codes, labelled), is_many(predicted)
    lists = [sorted(spelt[code] for code in as_set(answer)) for answer in predicted]
    answers = [_Answer(each if multilabel else next(iter(each), None), {}, []) for each in lists]
    mistaken = [row for row, true in enumerate(labelled.answers) if explain and as_set(true) != set(lists[row])]
    results = model.decide(labelled.take(mistaken).inputs_for(model)) if mistaken else []
    for row, result in zip(mistaken, results, strict=True):
        answers[row].probabilities.update({spelt[str(code)]: share for code, share in result.probabilities.items()})
        answers[row].findings.extend(
            replace(each, label=labelled.label, code=spelt[each.code]) for each in result.findings
        )
    return answers


def _spellings(codes: set[str], labelled: Labelled) -> dict[str, str]:
    return respell(codes, (labelled.known or Label.of("", labelled.codes)).codes)


def _evaluation(labelled: Labelled, answers: list[_Answer], explain: bool) -> Evaluation:
    predicted = [answer.codes for answer in answers]
    if not explain:
        return Evaluation(labelled, predicted)
    probabilities, findings = [answer.probabilities for answer in answers], [answer.findings for answer in answers]
    return ModelEvaluation(labelled, predicted, probabilities=probabilities, findings=findings)
