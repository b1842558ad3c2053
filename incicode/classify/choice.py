"""From probabilities to an answer. The likeliest code is not always the best bet for F1."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from incicode.classify.terms import Array

_MACRO_WEIGHT = 0.5
# With one label, a code can win only with at least this share of the likeliest code's chance.
_RIVAL = 1 / 3
# Keeps the threshold of a code that is never found from sinking to zero.
_LEAST_F1 = 0.15
_ROUNDS = 12


@dataclass(frozen=True)
class Choice:
    """With many labels, every code above its threshold. With one, the code with most `gain * (chance - threshold)`."""

    gains: Array
    thresholds: Array
    many: bool

    @classmethod
    def fit(cls, chances: Array, many: bool) -> Self:
        """Seek the most of headline F1 plus `_MACRO_WEIGHT` times macro-F1, as the probabilities expect them.

        Naming a code raises an F1 when its chance is above half of that F1 (Lipton, Elkan and Narayanaswamy, 2014).
        The F1 rests on the thresholds in turn, so the two are settled in rounds.
        """
        size = chances.shape[1]
        expected = chances.sum(axis=0)
        choice = cls(np.ones(size), np.full(size, 0.3 if many else 0.0), many)
        for _ in range(_ROUNDS):
            chosen = choice.choose(chances)
            hits, totals = (chances * chosen).sum(axis=0), expected + chosen.sum(axis=0) + 2
            if many:
                micro, macro = 1 / totals.sum(), _MACRO_WEIGHT / size / totals
                halves = micro * hits.sum() / totals.sum() + macro * np.maximum(hits / totals, _LEAST_F1 / 2)
                gains, thresholds = choice.gains, halves / (micro + macro)
            else:
                gains, thresholds = (expected / len(chances) + _MACRO_WEIGHT / size) / totals, hits / totals
            choice = cls((choice.gains + gains / gains.max()) / 2, (choice.thresholds + thresholds) / 2, many)
        return choice

    def choose(self, chances: Array) -> Array:
        """A row of booleans for each report."""
        worth = self.gains * (chances - self.thresholds)
        if self.many:
            return np.asarray(worth > 0)
        # F1 alone would send every doubtful report to the rarest code, where a mistake costs least.
        worth[chances < _RIVAL * chances.max(axis=1, keepdims=True)] = -np.inf
        return np.asarray(worth.argmax(axis=1)[:, None] == np.arange(worth.shape[1]))
