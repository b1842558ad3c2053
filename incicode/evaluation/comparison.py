"""Classifiers side by side, on the same folds."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from incicode.classify.classifier import IncidentClassifier
from incicode.classify.estimators import ESTIMATORS
from incicode.classify.grid import PairResult, cross_validate_pairs
from incicode.classify.scorers import Component
from incicode.evaluation.labelled import Labelled
from incicode.evaluation.models import cross_validate
from incicode.evaluation.result import RESAMPLES, Evaluation
from incicode.scoring import lead_interval

PAPER_VECTORIZERS = ("tfidf", "word2vec", "ocpos")
DEFAULT = "default"


def compare(
    labelled: Labelled,
    vectorizers: Sequence[Component | str] = PAPER_VECTORIZERS,
    estimators: Sequence[Component | str] | None = None,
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
    return pair_table(pair_results(labelled, vectorizers, estimators, **options))


def pair_results(
    labelled: Labelled,
    vectorizers: Sequence[Component | str],
    estimators: Sequence[Component | str] | None,
    **options: Any,
) -> list[list[PairResult]]:
    """For each vectorizer, the result of each estimator."""
    columns, rows = (
        [Component(each, {}) if isinstance(each, str) else each for each in parts]
        for parts in (vectorizers, estimators or list(ESTIMATORS))
    )
    trials = cross_validate_pairs(labelled.texts, labelled.answers, columns, rows, **options)
    return [trials[start : start + len(rows)] for start in range(0, len(trials), len(rows))]


def pair_table(results: list[list[PairResult]]) -> pd.DataFrame:
    """The table that `compare` gives."""
    f1s = np.array([[trial.scores.headline.f1 for trial in column] for column in results])
    estimators = pd.Index([trial.estimator.name for trial in results[0]], name="estimator")
    return pd.DataFrame(f1s.T, estimators, [column[0].vectorizer.name for column in results])


def beside_default(labelled: Labelled, results: list[list[PairResult]], most: int, **options: Any) -> pd.DataFrame:
    """The default design and the best pairs, ranked: each F1 with its interval, and that of its lead on the default.

    The pairs are scored again as `train` would fit them, since calibration changes their answers.
    """
    best = sorted((trial for column in results for trial in column), key=lambda trial: -trial.scores.headline.f1)[:most]
    classifier = partial(IncidentClassifier, random_state=options.get("seed", 0))
    default = cross_validate(classifier(), labelled, **options)
    rows = {DEFAULT: (*_with_interval(default), np.nan, np.nan)}
    for trial in best:
        (vectorizer, vectorizer_params), (estimator, estimator_params) = trial.vectorizer, trial.estimator
        model = classifier(
            vectorizer, estimator, vectorizer_params=vectorizer_params, estimator_params=estimator_params
        )
        result = cross_validate(model, labelled, **options)
        lead = lead_interval(labelled.answers, result.predicted, default.predicted)
        rows[f"--vectorizer {vectorizer} --estimator {estimator}"] = (*_with_interval(result), *lead)
    table = pd.DataFrame(rows.values(), pd.Index(list(rows), name="design"), ["F1", "low", "high", "least", "most"])
    return table.sort_values("F1", ascending=False, kind="stable")


def _with_interval(evaluation: Evaluation) -> tuple[float, ...]:
    headline = evaluation.scores(RESAMPLES).headline
    return headline.f1, *(headline.interval or ())
