"""The arguments of `fit` as one record, and its division into folds."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from sklearn.model_selection import PredefinedSplit
from sklearn.preprocessing import MultiLabelBinarizer

from incicode.classify import Array, labels
from incicode.classify.inputs import Reports, as_column, as_dates, as_weights, check_lengths
from incicode.errors import InputError
from incicode.scoring import Split, folds, positive_class, split_by_date

# With a `cv` of 1, the held-out reports are one of this many folds.
_SINGLE_FIT_FOLDS = 5


class TrainingData(NamedTuple):
    """The coded reports. `targets` has a row of booleans for each, and a column for each of the `classes`."""

    reports: Reports
    targets: Array
    classes: Array
    multilabel: bool
    weights: Array
    """Their mean is 1."""
    dates: Array | None
    groups: Array | None
    is_kept: Array
    """For each report that the caller gave, whether it is among these."""

    @property
    def texts(self) -> list[str]:
        return self.reports.texts

    def class_weights(self, class_weight: str | Mapping[Any, float] | None) -> Array:
        """The weight of each code. Where a report may have several, it is against the code's absence."""
        weights = np.ones(len(self.classes))
        if class_weight == "balanced":
            shares = (self.weights @ self.targets + 0.5) / (len(self.targets) + 1)
            return np.asarray((1 - shares if self.multilabel else 1) / shares)
        if isinstance(class_weight, str):
            raise InputError(f"`class_weight=` is {class_weight!r:.40}; give 'balanced', or a dict of weights")
        if class_weight:
            given = as_weights([*class_weight.values(), 1], "class_weight")[:-1]
            weights[[labels.column_of(code, self.classes, "class_weight") for code in class_weight]] = given
        return weights

    def splits(self, cv: Any, distinct_reports: int, seed: int) -> list[Split]:
        """The cross-validation folds or, with a `cv` of 1, the fold whose training side has the most codes."""
        if distinct_reports < 2:
            raise InputError("the coded reports all have the same text; is it the right text column?")
        if not isinstance(cv, int | np.integer):
            return self._callers_splits(cv)
        codes = [np.flatnonzero(row) for row in self.targets]
        most = distinct_reports if self.groups is None else min(distinct_reports, max(2, len(set(self.groups))))
        splits = folds(self.texts, codes, min(most, int(cv) if cv > 1 else _SINGLE_FIT_FOLDS), seed, self.groups)
        if cv > 1:
            return splits
        return [max(splits, key=lambda split: self.targets[split.train].any(axis=0).sum())]

    def date_split(self) -> list[Split]:
        """The split that measures drift, from the older reports to the latest, if the dates allow one."""
        if self.dates is None or np.isnat(self.dates).mean() > 0.5:
            return []
        try:
            return [split_by_date(self.texts, self.dates)]
        except InputError:  # all are of one date
            return []

    def _callers_splits(self, cv: Any) -> list[Split]:
        if isinstance(cv, PredefinedSplit):  # its rows are the caller's
            cv = cv.split()
        if hasattr(cv, "split"):
            y = self.targets.astype(int) if self.multilabel else self.targets.argmax(axis=1)
            groups = {} if self.groups is None else {"groups": self.groups}
            splits = [Split(*sides) for sides in cv.split(self.texts, y, **groups)]
        else:
            splits = [Split(self._kept(train), self._kept(test)) for train, test in cv]
        if not splits or not all(len(train) and len(test) for train, test in splits):
            raise InputError("`cv=` must give splits that have coded reports on both sides")
        if any(np.isin(test, train).any() for train, test in splits):
            raise InputError("a split of `cv=` tests on reports that it trains on, which would flatter the model")
        return splits

    def _kept(self, rows: Any) -> Array:
        """Positions among the caller's reports, as positions among these."""
        is_chosen = np.zeros(len(self.is_kept), dtype=bool)
        is_chosen[rows] = True
        return np.flatnonzero(is_chosen[self.is_kept])


def training_data(
    X: Any,
    y: Any,
    dates: Any = None,
    sample_weight: Any = None,
    groups: Any = None,
    features: Sequence[str] | None = None,
) -> TrainingData:
    """The arguments of `fit`, without the reports that are not coded or weigh nothing."""
    if y is None:
        raise InputError("a classifier requires y to be passed, but the target y is None; give each report's label")
    reports, answers = Reports.of(X, features), labels.with_usual_spellings(labels.as_labels(y))
    days = None if dates is None else as_dates(dates)
    weights = np.ones(len(answers)) if sample_weight is None else as_weights(sample_weight, "sample_weight")
    numbers = None if groups is None else _numbered(as_column(groups, "groups"))
    check_lengths(reports.texts, labels=answers, dates=days, weights=weights, groups=numbers)
    rows = [row for row in labels.coded_rows(answers) if weights[row]]
    answers = [answers[row] for row in rows]
    classes, matrix = labels.codes_in(answers), labels.as_matrix(y)
    if matrix is not None:
        classes = labels.columns_of(matrix)
    labels.warn_of_odd_codes(classes)
    binarizer = MultiLabelBinarizer(classes=classes.tolist(), sparse_output=True)
    return TrainingData(
        reports.take(rows),
        binarizer.fit_transform(map(labels.listed, answers)).astype(bool).toarray(),
        classes,
        isinstance(answers[0], list),
        weights[rows] / weights[rows].mean(),
        None if days is None else days[rows],
        None if numbers is None else numbers[rows],
        np.isin(np.arange(len(weights)), rows),
    )


def positive_column(targets: Array, classes: Array, multilabel: bool) -> int | None:
    """The column of the positive class, if the label is a yes/no one."""
    names = list(map(str, classes))
    positive = None if multilabel else positive_class([names[column] for column in targets.argmax(axis=1)], names)
    return None if positive is None else names.index(positive)


def _numbered(groups: list[Any]) -> Array:
    """A number for each group. A report that has none is a group of its own."""
    numbers, distinct = pd.factorize(pd.Series(groups, dtype=object))
    return np.where(numbers < 0, len(distinct) + np.arange(len(numbers)), numbers)
