"""A classifier's settings and reports as callers hold them (lists, arrays, frames), checked and put into one form."""

from collections.abc import Iterable, Mapping, Sequence, Sized
from os import PathLike
from typing import Any, NamedTuple, Self

import numpy as np
import pandas as pd
from sklearn.utils import InputTags

from incicode.classify import Array
from incicode.coded import TEXT
from incicode.errors import InputError
from incicode.io.cells import cells_of, from_polars
from incicode.io.columns import find_column
from incicode.io.rows import as_text
from incicode.messages import tr
from incicode.rules.engine import RuleEngine

# The type of each setting that may be None, and what to give in place of another type.
_SETTINGS: dict[str, tuple[type | tuple[type, ...], str]] = {
    "vectorizer": (str, "a name, such as 'tfidf', or put your own in a Pipeline"),
    "estimator": (str, "a name, such as 'xgboost', or put your own in a Pipeline"),
    "vectorizer_params": (Mapping, "a dict of settings"),
    "estimator_params": (Mapping, "a dict of settings"),
    "rules": ((str, PathLike, RuleEngine), "a pack's name or folder, such as 'aviation'"),
    "features": ((list, tuple), "a list of column names, such as ['phase']"),
    "class_weight": ((str, Mapping), "'balanced', or a dict of each code's weight"),
    "recall": (Mapping, "a dict, such as {'Fire': 0.98}"),
    "n_jobs": ((int, np.integer), "a number of processes, or -1 for all cores"),
}


def check_settings(settings: Mapping[str, Any]) -> None:
    """Refuse settings of an `IncidentClassifier` that have the wrong type or range."""
    for name, (kind, advice) in _SETTINGS.items():
        if settings[name] is not None and not isinstance(settings[name], kind):
            raise InputError(f"`{name}=` is {settings[name]!r:.40}; give {advice}")
    cv, seed = settings["cv"], settings["random_state"]
    is_splits = not isinstance(cv, str) and (hasattr(cv, "split") or isinstance(cv, Iterable))
    if not (is_splits or (isinstance(cv, int | np.integer) and cv >= 1)):
        raise InputError(f"`cv=` is {cv!r}; give a number of folds, such as 5, or a splitter")
    if seed is not None and not (isinstance(seed, int | np.integer) and 0 <= seed < 2**32):
        raise InputError(f"the seed is {seed!r}; give a whole number from 0 to {2**32 - 1}")
    has_params = settings["vectorizer_params"] or settings["estimator_params"]
    if has_params and not (settings["vectorizer"] or settings["estimator"]):
        raise InputError("the default design has no settings; name the vectorizer or estimator that they are for")


class Reports(NamedTuple):
    """What a classifier reads of some reports."""

    texts: list[str]
    cells: dict[str, list[str]]
    """For each column that is a feature, each report's cell."""

    @classmethod
    def of(cls, X: Any, features: Sequence[str] | None = None) -> Self:
        """With `features`, X is a frame that has those columns, and either a column `text` or just one other."""
        if not features:
            return cls(as_texts(X), {})
        frame = from_polars(X)
        if not isinstance(frame, pd.DataFrame):
            raise InputError(
                tr("the model reads '{column}' beside the text; give it a DataFrame with both", column=features[0])
            )
        frame = frame.rename(columns=str)
        columns = {name: find_column(frame.columns, name, tr("the table")) for name in features}
        others = frame.columns.difference(list(columns.values()))
        if TEXT not in others and len(others) != 1:
            raise InputError(tr("it is not clear which column holds the reports' text; call it '{name}'", name=TEXT))
        cells = {name: list(map(as_text, cells_of(frame[column]))) for name, column in columns.items()}
        return cls(as_texts(frame[TEXT if TEXT in others else others[0]]), cells)

    def take(self, rows: Sequence[int]) -> Self:
        """The reports at these positions."""
        cells = {name: [column[row] for row in rows] for name, column in self.cells.items()}
        return type(self)([self.texts[row] for row in rows], cells)


def check_lengths(texts: Sized, **columns: Sized | None) -> None:
    """Refuse a column that does not have one item for each text."""
    for what, column in columns.items():
        if column is not None and len(column) != len(texts):
            raise InputError(f"{len(texts):,} texts but {len(column):,} {what}; give one for each report")


def text_tags() -> InputTags:
    """How scikit-learn describes an input of one column of strings, some of which may be missing."""
    return InputTags(one_d_array=True, two_d_array=False, string=True, allow_nan=True)


def as_texts(X: Any) -> list[str]:
    """One string for each report. A missing text is an empty one."""
    texts = ["" if is_missing(text) else text for text in as_column(X, "texts")]
    for text in texts:
        if not isinstance(text, str):
            raise InputError(
                tr("expected the text of a report, not the {type} {text!r:.40}", type=type(text).__name__, text=text)
            )
    return texts


def as_dates(dates: Any) -> Array:
    """Days, with NaT where a report has no date."""
    cells = ["NaT" if is_missing(date) else str(date) for date in as_column(dates, "dates")]
    try:
        return np.asarray(pd.to_datetime(cells, format="ISO8601", utc=True).tz_localize(None), dtype="datetime64[D]")
    except ValueError as error:
        raise InputError("dates must be datetimes or read as 2024-03-31; read_reports gives such a column") from error


def as_column(values: Any, what: str) -> list[Any]:
    """The items of a list, a Series, or a table of one column."""
    values = from_polars(values)
    if hasattr(values, "__array__") and not hasattr(values, "ndim"):
        values = np.asarray(values)
    if isinstance(values, str | bytes | Mapping | set | frozenset) or not np.iterable(values):
        raise InputError(f"expected a list of {what}, one for each report, not a {type(values).__name__}")
    if getattr(values, "ndim", 1) > 1:
        table = np.asarray(values, dtype=object)
        if table.shape[1:] != (1,):
            mend = "; to use other columns beside the text, name them with `features=`" * (what == "texts")
            raise InputError(f"expected one column of {what}, not a table of shape {table.shape}{mend}")
        return list(table[:, 0])
    return list(values)


def as_weights(weights: Any, argument: str) -> Array:
    """Numbers from 0 up, not all of which are 0."""
    try:
        numbers = np.array(as_column(weights, "weights"), dtype=float)
    except (TypeError, ValueError) as error:
        raise InputError(f"`{argument}=` must be one column of numbers") from error
    if not (np.isfinite(numbers).all() and (numbers >= 0).all() and numbers.any()):
        raise InputError(f"each weight of `{argument}=` must be a number from 0 up, and not all may be zero")
    return numbers


def is_missing(value: Any) -> bool:
    """Whether a cell is None, NaN or blank."""
    return not value.strip() if isinstance(value, str) else pd.isna(value) is True
