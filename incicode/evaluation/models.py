"""Scoring classifiers: on a held-out file, in folds, on the latest reports, and against each other."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from incicode.errors import InputError
from incicode.evaluation.labelled import Labelled
from incicode.evaluation.result import Evaluation
from incicode.io.columns import listed
from incicode.io.labels import respell
from incicode.io.periods import parse_period
from incicode.parallel import ordered_map
from incicode.scoring import ReportCodes, Split, as_set, folds, is_many, split_by_date
from incicode.taxonomy import Label
from incicode.text.tokens import cached_tokens

if TYPE_CHECKING:
    from incicode.classify.scorers import Component

log = logging.getLogger(__name__)

PAPER_VECTORIZERS = ("tfidf", "word2vec", "ocpos")


def evaluate_model(model: Any, labelled: Labelled) -> Evaluation:
    """Score a fitted model. An `IncidentClassifier` knows which reports it learnt from, and those are left out.

    Parameters
    ----------
    model
        Any scikit-learn classifier of raw texts.
    labelled : Labelled
        The reports and their true codes.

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
    predicted = list(model.predict(labelled.texts))
    codes = {code for answer in (*predicted, *getattr(model, "classes_", ())) for code in as_set(answer)}
    spelt = respell(codes, (labelled.known or Label.of("", labelled.codes)).codes)
    if labelled.codes and labelled.codes.isdisjoint(spelt.values()):
        raise InputError(
            f"'{labelled.label}' holds none of the model's codes ({listed(sorted(codes)[:5])}); "
            "name the column that it was trained for"
        )
    lists = [sorted(spelt[code] for code in as_set(answer)) for answer in predicted]
    return Evaluation(labelled, lists if is_many(predicted) else [next(iter(codes), None) for codes in lists])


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
    predicted: dict[int, ReportCodes] = {}
    with cached_tokens():
        results = ordered_map(_Learner(model, labelled.texts, labelled.answers), splits, jobs, scheduler)
        for split, answers in zip(splits, results, strict=True):
            predicted.update(zip(split.test, answers, strict=True))
            if progress:
                progress(1)
    return Evaluation(labelled, [predicted[row] for row in range(len(labelled))])


def evaluate_by_date(model: Any, labelled: Labelled, cutoff: Any = None) -> Evaluation:
    """Train a copy of a model on the earlier reports, and score it on the later ones.

    Parameters
    ----------
    model
        Any scikit-learn classifier of raw texts.
    labelled : Labelled
        The reports and their true codes.
    cutoff : str or date, optional
        The first year, quarter, month or day to score. The default scores the latest fifth.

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
    split = dated_split(labelled, cutoff)
    return Evaluation(labelled.take(split.test), _Learner(model, labelled.texts, labelled.answers)(split))


def dated_split(labelled: Labelled, cutoff: Any = None) -> Split:
    """The earlier and the later reports. The log says where they part, and how many have no date."""
    dates = np.full(len(labelled), None) if labelled.dates is None else labelled.dates.to_numpy()
    split = split_by_date(labelled.texts, dates, None if cutoff is None else parse_period(cutoff).start_time.date())
    first = pd.Series(dates[split.test]).min().date()
    log.info("%s reports before %s, and %s from then on", f"{len(split.train):,}", first, f"{len(split.test):,}")
    if undated := len(labelled) - len(split.train) - len(split.test):
        log.info("%s coded reports have no date; left out", f"{undated:,}")
    return split


def compare(
    labelled: Labelled,
    vectorizers: "Sequence[Component | str]" = PAPER_VECTORIZERS,
    estimators: "Sequence[Component | str] | None" = None,
    **options: Any,
) -> pd.DataFrame:
    """Cross-validate each estimator with each vectorizer.

    Parameters
    ----------
    labelled : Labelled
        The reports and their true codes.
    vectorizers, estimators : list of str
        Their names. The default is the paper's three and ten.
    **options
        `k`, `seed`, `jobs`, `scheduler` and `progress`, as in `cross_validate`.

    Returns
    -------
    DataFrame
        The headline F1, with a row for each estimator and a column for each vectorizer.

    Examples
    --------
    >>> reports = incicode.read_reports("examples/reports-en.csv")
    >>> labelled = incicode.evaluation.Labelled.of(reports, "category")
    >>> incicode.evaluation.compare(labelled, ["tfidf"], ["lr", "nb"], k=2).shape
    (2, 1)
    """
    from incicode.classify.estimators import ESTIMATORS
    from incicode.classify.grid import cross_validate_pairs
    from incicode.classify.scorers import Component

    columns, rows = (
        [Component(each, {}) if isinstance(each, str) else each for each in parts]
        for parts in (vectorizers, estimators or list(ESTIMATORS))
    )
    trials = cross_validate_pairs(labelled.texts, labelled.answers, columns, rows, **options)
    f1s = np.reshape([trial.scores.headline.f1 for trial in trials], (len(columns), len(rows)))
    return pd.DataFrame(f1s.T, pd.Index([row.name for row in rows], name="estimator"), [each.name for each in columns])


@dataclass(frozen=True)
class _Learner:
    model: Any
    texts: list[str]
    answers: Sequence[ReportCodes]

    def __call__(self, split: Split) -> list[ReportCodes]:
        from sklearn.base import clone

        texts, answers = ([items[row] for row in split.train] for items in (self.texts, self.answers))
        return list(clone(self.model).fit(texts, answers).predict([self.texts[row] for row in split.test]))
