"""Which answers need no review: those as confident as held-out answers that proved right often enough.

An answer is right only as a whole. A multilabel answer must have no missing code and no extra one.
"""

from dataclasses import asdict, dataclass
from typing import Any, Self

import numpy as np

from incicode.classify import Array, State
from incicode.errors import InputError
from incicode.measure import wilson_interval
from incicode.messages import tr

# Standard errors of margin for a small sample: one-sided 95%.
MARGIN = 1.645
# However good the others are, an answer that is likelier wrong than right is never accepted.
_LEAST_CONFIDENCE = 0.5
# Where there are no dates to measure drift by, this share of the allowed errors is kept for it.
_RESERVE = 0.25

_STATE_KEYS = ("crossed", "later", "unread")


@dataclass(frozen=True)
class HeldOutAnswers:
    """A model's answers on reports that it had not seen, the most confident first."""

    confidence: Array
    answers: Array
    truth: Array
    probabilities: Array | None = None
    """Files of version 1 have none."""

    @property
    def right(self) -> Array:
        return np.asarray((self.answers == self.truth).all(axis=1))


@dataclass(frozen=True)
class Acceptance:
    """An answer must reach the confidence threshold of each set of held-out answers, and that of each of its codes."""

    cross_validated: HeldOutAnswers
    latest: HeldOutAnswers | None = None
    """The answers on the latest reports, by a scorer that was trained on the older ones."""
    hidden: HeldOutAnswers | None = None
    """With rules: on the reports that the authoring tools hide. Rules score too well on those their author read."""

    def accepts(self, confidence: Array, answers: Array, precision: float) -> Array:
        """Which of these answers the held-out answers support at this precision."""
        if not 0 < precision < 1:
            raise InputError(
                tr("the precision is {precision}; give a number between 0 and 1, such as 0.9", precision=precision)
            )
        observed, right = self.cross_validated.confidence, self.cross_validated.right
        groups = _groups(self.cross_validated.answers)
        per_code = np.array([_threshold(observed[group], right[group], precision, margin=0) for group in groups.T])
        if self.latest:
            for_drift = _threshold(self.latest.confidence, self.latest.right, precision)
        else:
            passed = observed >= np.where(groups, per_code, _LEAST_CONFIDENCE).max(axis=1)
            for_drift = _threshold(observed[passed], right[passed], precision + _RESERVE * (1 - precision))
        for_rules = _threshold(self.hidden.confidence, self.hidden.right, precision) if self.hidden else 0
        overall = max(_threshold(observed, right, precision), for_drift, for_rules, _LEAST_CONFIDENCE)
        return np.asarray(confidence >= np.where(_groups(answers), per_code, 0).max(axis=1, initial=overall))

    def to_state(self) -> State:
        return dict(zip(_STATE_KEYS, asdict(self).values(), strict=True))

    @classmethod
    def from_state(cls, state: State) -> Self:
        stored: list[Any] = list(map(state.get, _STATE_KEYS))  # a file may lack the optional ones
        return cls(*(answers and HeldOutAnswers(**answers) for answers in stored))


def _groups(answers: Array) -> Array:
    """The answers' codes, and "none applies" as one more."""
    return np.column_stack([answers, ~answers.any(axis=1)])


def _threshold(confidence: Array, right: Array, precision: float, margin: float = MARGIN) -> float:
    """The lowest confidence above which Wilson's lower bound on the share of right answers reaches the precision."""
    lowest, _ = wilson_interval(right.cumsum(), np.arange(1, len(right) + 1), margin)
    is_enough = lowest >= precision
    is_enough &= np.diff(confidence, append=-1) < 0  # a threshold cannot separate equal confidences
    threshold = float(confidence[is_enough].min(initial=np.inf))
    # Where even the least confident answer passed, no threshold was observed, so the probability itself is trusted.
    return min(threshold, precision) if is_enough[-1:].any() else threshold
