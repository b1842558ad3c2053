"""Which answers can go unreviewed: those as confident as held-out answers that proved right often enough.

An answer is right only as a whole: with many labels, when no code is missing and none is spare.
"""

from dataclasses import dataclass

import numpy as np

from incicode.classify.terms import Array
from incicode.errors import InputError

# Standard errors of margin: one-sided 95%.
_MARGIN = 1.645


@dataclass(frozen=True)
class TrackRecord:
    """The model's answers on reports that it had not seen, the most confident first."""

    confidence: Array
    answers: Array
    truth: Array

    @property
    def right(self) -> Array:
        return np.asarray((self.answers == self.truth).all(axis=1))

    def accepts(self, confidence: Array, answers: Array, precision: float) -> Array:
        """Which of these answers the record supports at this precision."""
        if not 0 < precision < 1:
            raise InputError(f"the precision is {precision}; give a number between 0 and 1, such as 0.9")
        right = self.right
        holds = _lower_bound(right.cumsum(), np.arange(1, len(right) + 1)) >= precision
        return confidence >= (self.confidence[holds][-1] if holds.any() else np.inf)


def _lower_bound(right: Array, total: Array) -> Array:
    """Wilson's bound on a share."""
    total = total.clip(min=1e-9)
    spread = _MARGIN * np.sqrt(right * (total - right) / total + _MARGIN**2 / 4)
    return np.asarray((right + _MARGIN**2 / 2 - spread) / (total + _MARGIN**2))
