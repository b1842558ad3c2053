"""A report's structured columns, such as its phase of flight, as features beside its text.

Each value that recurs is a feature. In a column of numbers, so is being above each of its deciles.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from itertools import chain
from typing import Self

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from incicode.classify import Array, State
from incicode.classify.terms import hashes_of, positions_in
from incicode.text.fold import fold

# The length of one column's features, beside a text vector of length 1.
_LENGTH = 0.3
_DECILES = np.arange(1, 10) / 10
# A column is one of numbers if this share of its filled cells are.
_NUMERIC_SHARE = 0.8

_BETWEEN_VALUES = re.compile("[;；、\n]")
_UNIT = re.compile(r"(?<=\d)(?:\s+|(?=[^a-z]))[^\d]{1,10}$")  # but the L of runway 27L is none
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d*)?")


@dataclass(frozen=True)
class ColumnFeatures:
    """Like terms, values are known by their hashes, so a model file does not list them."""

    edges: dict[str, list[float]]
    """For each column by name, its deciles if it holds numbers."""
    keys: Array

    @classmethod
    def fit(cls, cells: Mapping[str, Sequence[str]]) -> Self:
        """Learn the values of some columns. No label is used, so the folds can share the result."""
        edges = {name: _edges(column) for name, column in cells.items()}
        counts: Counter[str] = Counter()
        for name, column in cells.items():
            counts.update(chain.from_iterable(_features(name, column, edges[name])))
        return cls(edges, np.unique(hashes_of([feature for feature, count in counts.items() if count > 1])))

    def transform(self, cells: Mapping[str, Sequence[str]], reports: int) -> csr_array:
        """A row for each report. A value that was not learnt counts for nothing."""
        matrix = csr_array((reports, len(self.keys)))
        for name, edges in self.edges.items():
            features = _features(name, cells[name], edges)
            sizes = np.array(list(map(len, features)), dtype=int)
            rows = np.repeat(np.arange(reports, dtype=np.int32), sizes)
            columns = positions_in(self.keys, hashes_of(list(chain.from_iterable(features)))).astype(np.int32)
            rows, columns = rows[columns >= 0], columns[columns >= 0]
            matrix += csr_array((_LENGTH / np.sqrt(sizes[rows]), (rows, columns)), shape=matrix.shape)
        return matrix

    def to_state(self) -> State:
        return asdict(self)


def _numbers(column: Sequence[str]) -> Array:
    """Each cell's number, or NaN."""
    numbers = pd.to_numeric(pd.Series(map(_bare_number, column), dtype=object), errors="coerce").to_numpy(float)
    return np.where(np.isfinite(numbers), numbers, np.nan)


def _bare_number(cell: str) -> str:
    """A cell such as "1,200 ft" or "0,125" as Python writes its number."""
    bare = "".join(_UNIT.sub("", fold(cell).strip()).split())
    return bare.replace(",", "" if _THOUSANDS.fullmatch(bare) else ".")


def _edges(column: Sequence[str]) -> list[float]:
    numbers = _numbers(column)
    numbers = numbers[~np.isnan(numbers)]
    if len(numbers) <= _NUMERIC_SHARE * sum(bool(cell.strip()) for cell in column):
        return []
    return sorted(set(np.quantile(numbers, _DECILES).tolist()))


def _features(name: str, column: Sequence[str], edges: list[float]) -> list[list[str]]:
    """The names of each cell's features. A blank cell has one too."""
    features = []
    for cell, number in zip(column, _numbers(column), strict=True):
        if np.isnan(number):
            values = {" ".join(value.split()) for value in _BETWEEN_VALUES.split(fold(cell))} - {""}
            features.append([f"{name}={value}" for value in sorted(values) or [""]])
        else:
            sides = [f"{name}{'>' if number > edge else '<='}{edge}" for edge in edges]
            features.append([f"{name}={number:.15g}", *sides])
    return features
