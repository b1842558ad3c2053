"""Cross-validation of vectorizers with estimators, uncalibrated, and a search over a YAML grid of settings."""

import math
import operator
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
from sklearn import config_context

from incicode.classify import Array
from incicode.classify.estimators import ESTIMATORS, NamedEstimator, make_estimator
from incicode.classify.labels import as_lists
from incicode.classify.scorers import Component
from incicode.classify.training_data import training_data
from incicode.classify.vectorizers import make_vectorizer
from incicode.errors import InputError, Problem, ProblemsError
from incicode.files import StrPath
from incicode.parallel import ordered_map
from incicode.scoring import ReportCodes, Scores, folds, score
from incicode.text.tokens import cached_tokens
from incicode.yamlfile import Node, read_yaml

BUILTIN_GRID = Path(__file__).with_name("grids.yaml")
GRID_VERSION = 1
MAX_COMBINATIONS = 10_000

_CONSTANTS = {"true": True, "false": False, "none": None, "null": None}


@dataclass(frozen=True)
class PairResult:
    """The cross-validated result of one vectorizer with one estimator.

    Attributes
    ----------
    vectorizer, estimator : Component
        The `name` and `params` of each.
    scores : Scores
        The metrics of their predictions, over all the folds.
    predicted : list
        Those predictions: a list of codes for each coded report.
    """

    vectorizer: Component
    estimator: Component
    scores: Scores
    predicted: list[list[str]] = field(repr=False, compare=False)


def read_grid(path: StrPath | None = None, estimator: str | None = None) -> list[Component]:
    """Read a grid file.

    Parameters
    ----------
    path : str or path, optional
        A YAML file of estimators, their settings, and the values to try. By default, the built-in grid.
    estimator : str, optional
        The name of the only estimator to keep.

    Returns
    -------
    list of Component
        Every combination of settings.

    Examples
    --------
    >>> read_grid(estimator="lr")[0]
    Component(name='lr', params={'C': 0.1, 'class_weight': None})
    """
    problems: list[Problem] = []
    entries = read_yaml(path or BUILTIN_GRID, problems).mapping(["version", *ESTIMATORS])
    version = entries.pop("version", None)
    if version and version.text() != str(GRID_VERSION):
        version.complain(f"this release reads grids of version {GRID_VERSION}; upgrade incicode")
    grid = []
    for name, node in entries.items():
        grid += _combinations(name, node)
    if problems:
        raise ProblemsError(problems)
    grid = [component for component in grid if estimator in (None, component.name)]
    if not grid:
        raise InputError(f"{path or 'the built-in grid'} has no settings for {estimator or 'any classifier'}")
    return grid


def grid_search(
    texts: Sequence[str],
    labels: Sequence[ReportCodes],
    grid: Sequence[Component],
    vectorizer: Component | str = "tfidf",
    **options: Any,
) -> list[PairResult]:
    """Cross-validate every combination of a grid.

    Parameters
    ----------
    texts, labels : sequence
        Reports and their codes, as for `IncidentClassifier.fit`.
    grid : sequence of Component
        Estimators with their settings, as `read_grid` gives them.
    vectorizer : str or Component, default "tfidf"
        The vectorizer's name, or its name and settings.
    **options
        The number of folds `k` (5), the `seed` (0), the number of `jobs` (1), the address of a Dask `scheduler`, and
        a `progress` function that is told how many more fits have finished.

    Returns
    -------
    list of PairResult
        The one with the best headline F1 first.

    Examples
    --------
    >>> texts = ["gull strike", "goose strike", "cabin smoke", "galley smoke"]
    >>> best = grid_search(texts, ["bird", "bird", "fire", "fire"], read_grid(estimator="lr"), k=2)[0]
    >>> best.estimator.name, best.scores.headline.f1
    ('lr', 1.0)
    """
    vectorizers = [Component(vectorizer, {}) if isinstance(vectorizer, str) else vectorizer]
    results = cross_validate_pairs(texts, labels, vectorizers, grid, **options)
    return sorted(results, key=lambda result: -result.scores.headline.f1)


def parse_setting(text: str) -> Any:
    """A value as typed in a grid: a number, true, false, none, or else a word."""
    for number in (int, float):
        try:
            return number(text)
        except ValueError:
            continue
    return _CONSTANTS.get(text.casefold(), text)


def _combinations(name: str, node: Node) -> list[Component]:
    settings = node.mapping(ESTIMATORS[name].settings)
    values = []
    for listed in settings.values():
        values.append([parse_setting(value.text()) for value in listed.items()])
    count = math.prod(map(len, values))
    if not 0 < count <= MAX_COMBINATIONS:
        node.complain(f"{count:,} combinations; give each setting a value, and {MAX_COMBINATIONS:,} in all at most")
        return []
    return [Component(name, dict(zip(settings, combination, strict=True))) for combination in product(*values)]


def cross_validate_pairs(
    texts: Sequence[str],
    labels: Sequence[ReportCodes],
    vectorizers: Sequence[Component],
    estimators: Sequence[Component],
    *,
    k: int = 5,
    seed: int = 0,
    jobs: int | None = 1,
    scheduler: str | None = None,
    progress: Callable[[int], None] | None = None,
) -> list[PairResult]:
    """Score every pair on the same folds. Each text is tokenized once, and each vectorizer is fitted once a fold."""
    data = training_data(texts, labels)
    texts, targets, multilabel, names = data.texts, data.targets, data.multilabel, data.classes.astype(str)
    y = targets.astype(int) if multilabel else targets.argmax(axis=1)
    labels = as_lists(targets, names) if multilabel else names[y].tolist()
    splits = folds(texts, labels, k, seed)
    transformers = [make_vectorizer(name, seed, **params) for name, params in vectorizers]
    classifiers = [make_estimator(name, seed, **params) for name, params in estimators]

    def tasks() -> Iterator[Callable[[], Array]]:
        for transformer, (train, test) in product(transformers, splits):
            X_train = transformer.fit_transform([texts[row] for row in train], y[train])
            X_test = transformer.transform([texts[row] for row in test])
            yield from (partial(_fit_predict, classifier, X_train, y[train], X_test) for classifier in classifiers)

    predicted = np.zeros((len(vectorizers), len(estimators), *targets.shape), dtype=bool)
    positions = product(range(len(vectorizers)), splits, range(len(estimators)))
    with cached_tokens(), config_context(transform_output="default"):
        results = ordered_map(operator.call, tasks(), jobs, scheduler)
        for (vectorizer, split, estimator), result in zip(positions, results, strict=True):
            predicted[vectorizer, estimator, split.test] = result if multilabel else np.eye(len(names))[result]
            if progress:
                progress(1)
    answers = [as_lists(chosen, names) for chosen in predicted.reshape(-1, *targets.shape)]
    pairs = zip(product(vectorizers, estimators), answers, strict=True)
    return [PairResult(*pair, score(labels, each), each) for pair, each in pairs]


def _fit_predict(classifier: NamedEstimator, X_train: Any, y: Array, X_test: Any) -> Array:
    """One estimator on one fold: the unit of work that goes to another process."""
    if y.ndim > 1:
        return np.column_stack([_fit_predict(classifier, X_train, column, X_test) for column in y.T])
    if (y == y[0]).all():
        return np.full(X_test.shape[0], y[0])
    return classifier.fit(X_train, y).predict(X_test)
