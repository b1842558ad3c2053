"""From probabilities to an answer, and to the probability that the whole answer is right."""

from dataclasses import astuple, dataclass, replace
from typing import Self

import numpy as np

from incicode.classify import Array, State
from incicode.classify.calibration import PRIOR_SLOPE, Calibration, log_odds

_NO_VOTES = np.zeros((1, 1), dtype=bool)

_MACRO_WEIGHT = 0.5
# A single label's code can win only with at least this share of the highest probability.
_RIVAL_SHARE = 1 / 3
# Keeps the threshold of a code that is never found from sinking to zero.
_MIN_F1 = 0.15
_THRESHOLD_ROUNDS = 12

_STATE_KEYS = ("gains", "thresholds", "many", "class_weights")


@dataclass(frozen=True)
class Thresholds:
    """Picks the codes that are best for F1, which are not always the likeliest.

    A multilabel answer has every code above its threshold. A single label gets the code with the highest
    `gain * (probability - threshold)`.
    """

    gains: Array
    thresholds: Array
    multilabel: bool
    class_weights: Array | None = None
    """What each code's odds are first multiplied by."""

    @classmethod
    def for_positive(cls, probabilities: Array, sample_weight: Array, positive: int) -> Self:
        """Maximise the expected F1 of a yes/no label's positive class."""
        [threshold] = cls.fit(probabilities[:, [positive]], sample_weight, multilabel=True).thresholds
        size = probabilities.shape[1]
        return cls(
            np.ones(size), np.zeros(size), False, np.where(np.arange(size) == positive, 1 - threshold, threshold)
        )

    @classmethod
    def fit(cls, probabilities: Array, sample_weight: Array, multilabel: bool) -> Self:
        """Maximise the expected headline F1 plus `_MACRO_WEIGHT` times the expected macro-F1.

        Giving a code raises an F1 when its probability is above half of that F1 (Lipton, Elkan and Narayanaswamy,
        2014). The F1 depends on the thresholds in turn, so the two are found by iteration.
        """
        size = probabilities.shape[1]
        expected = sample_weight @ probabilities
        best = cls(np.ones(size), np.full(size, 0.3 if multilabel else 0.0), multilabel)
        for _ in range(_THRESHOLD_ROUNDS):
            chosen = best.choose(probabilities)
            hits, totals = sample_weight @ (probabilities * chosen), expected + sample_weight @ chosen + 2
            if multilabel:
                micro, macro = 1 / totals.sum(), _MACRO_WEIGHT / size / totals
                half_f1s = micro * hits.sum() / totals.sum() + macro * np.maximum(hits / totals, _MIN_F1 / 2)
                gains, thresholds = best.gains, half_f1s / (micro + macro)
            else:
                gains, thresholds = (expected / len(probabilities) + _MACRO_WEIGHT / size) / totals, hits / totals
            best = cls((best.gains + gains / gains.max()) / 2, (best.thresholds + thresholds) / 2, multilabel)
        return best

    def weighted(self, class_weights: Array) -> Self:
        """The thresholds under which missing each code costs so many times as much."""
        if (class_weights == 1).all():
            return self
        return replace(self, class_weights=class_weights * (1 if self.class_weights is None else self.class_weights))

    def choose(self, probabilities: Array) -> Array:
        """A row of booleans for each report."""
        if self.class_weights is not None:
            weighted = probabilities * self.class_weights
            totals = weighted + 1 - probabilities if self.multilabel else weighted.sum(axis=1, keepdims=True)
            probabilities = weighted / totals.clip(min=np.finfo(float).tiny)
        utility = self.gains * (probabilities - self.thresholds)
        if self.multilabel:
            return np.asarray(utility > 0)
        # F1 alone would send every doubtful report to the rarest code, where a mistake costs least.
        utility[probabilities < _RIVAL_SHARE * probabilities.max(axis=1, keepdims=True)] = -np.inf
        return np.asarray(utility.argmax(axis=1)[:, None] == np.arange(utility.shape[1]))


@dataclass(frozen=True)
class DecisionRule:
    """Turns probabilities into an answer, and gives the probability that the whole answer is right."""

    thresholds: Thresholds
    joint_calibration: Calibration | None
    """Multilabel only. It corrects the product of the codes' probabilities, which takes them as independent."""

    @classmethod
    def fit(cls, thresholds: Thresholds, probabilities: Array, targets: Array, sample_weight: Array) -> Self:
        """Learn from held-out probabilities and the true codes."""
        if not thresholds.multilabel:
            return cls(thresholds, None)
        chosen = thresholds.choose(probabilities)
        is_right = (chosen == targets).all(axis=1, keepdims=True)
        margins = _joint_margins(probabilities, chosen)
        return cls(thresholds, Calibration.fit(margins, _NO_VOTES, is_right, True, np.array([0.5]), sample_weight))

    def decide(self, probabilities: Array) -> tuple[Array, Array]:
        """For each report, a row of booleans for the chosen codes, and the confidence."""
        chosen = self.thresholds.choose(probabilities)
        if self.joint_calibration is None:
            return chosen, probabilities[chosen]
        return chosen, self.joint_calibration.probabilities(_joint_margins(probabilities, chosen), _NO_VOTES)[:, 0]

    def to_state(self) -> State:
        choice = dict(zip(_STATE_KEYS, astuple(self.thresholds), strict=True))
        return {"choice": choice, "wholeness": self.joint_calibration and self.joint_calibration.to_state()}

    @classmethod
    def from_state(cls, state: State) -> Self:
        thresholds = Thresholds(*map(state["choice"].get, _STATE_KEYS))  # version 1 has no class weights
        return cls(thresholds, state["wholeness"] and Calibration.from_state(state["wholeness"]))


def _joint_margins(probabilities: Array, chosen: Array) -> Array:
    """One column: the log odds that every code is rightly given or left out, on the scale of a scorer's margin."""
    return log_odds(np.where(chosen, probabilities, 1 - probabilities).prod(axis=1, keepdims=True)) / PRIOR_SLOPE
