"""Which answers can go unreviewed: those as confident as held-out answers that proved right often enough.

An answer is right only as a whole: with many labels, when no code is missing and none is spare.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from incicode.classify.scorer import State
from incicode.classify.terms import Array
from incicode.errors import InputError

# Standard errors of margin for a small sample: one-sided 95%.
_MARGIN = 1.645
# However good the others are, an answer that is likelier wrong than right does not pass on their credit.
_LEAST_CONFIDENCE = 0.5
# Where drift cannot be rehearsed, this share of the allowed errors is kept for it.
_RESERVE = 0.25


@dataclass(frozen=True)
class TrackRecord:
    """A model's answers on reports that it had not seen, the most confident first."""

    confidence: Array
    answers: Array
    truth: Array

    @property
    def right(self) -> Array:
        return np.asarray((self.answers == self.truth).all(axis=1))


@dataclass(frozen=True)
class Acceptance:
    """An answer must clear the bar of all answers, the bar of each of its codes, and the bar of each further record."""

    crossed: TrackRecord
    later: TrackRecord | None = None
    """On the latest reports, of a scorer that had seen only the older ones."""
    unread: TrackRecord | None = None
    """With rules: on the reports that the authoring tools hide. Rules score too well on those their author read."""

    def accepts(self, confidence: Array, answers: Array, precision: float) -> Array:
        """Which of these answers the records support at this precision."""
        if not 0 < precision < 1:
            raise InputError(f"the precision is {precision}; give a number between 0 and 1, such as 0.9")
        held, right = self.crossed.confidence, self.crossed.right
        groups = _groups(self.crossed.answers)
        of_codes = np.array([_bar(held[group], right[group], precision, margin=0) for group in groups.T])
        if self.later:
            of_drift = _bar(self.later.confidence, self.later.right, precision)
        else:
            passed = held >= np.where(groups, of_codes, _LEAST_CONFIDENCE).max(axis=1)
            of_drift = _bar(held[passed], right[passed], precision + _RESERVE * (1 - precision))
        of_unread = _bar(self.unread.confidence, self.unread.right, precision) if self.unread else 0
        of_all = max(_bar(held, right, precision), of_drift, of_unread, _LEAST_CONFIDENCE)
        return np.asarray(confidence >= np.where(_groups(answers), of_codes, 0).max(axis=1, initial=of_all))

    @classmethod
    def from_state(cls, state: State) -> Self:
        return cls(**{name: record and TrackRecord(**record) for name, record in state.items()})


def _groups(answers: Array) -> Array:
    """The answers' codes, and "none applies" as one more."""
    return np.column_stack([answers, ~answers.any(axis=1)])


def _bar(confidence: Array, right: Array, precision: float, margin: float = _MARGIN) -> float:
    """The lowest confidence from which up the share of right answers, by Wilson's bound, reaches the precision."""
    hits, totals = right.cumsum(), np.arange(1, len(right) + 1)
    spread = margin * np.sqrt(hits * (totals - hits) / totals + margin**2 / 4)
    holds = (hits + margin**2 / 2 - spread) / (totals + margin**2) >= precision
    holds &= np.diff(confidence, append=-1) < 0  # a bar cannot part equal confidences
    bar = float(confidence[holds].min(initial=np.inf))
    # Where even the least confident answer passed, the record knows no bar, and the probability itself must do.
    return min(bar, precision) if holds[-1:].any() else bar
