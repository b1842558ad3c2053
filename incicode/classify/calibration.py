"""From a scorer's margins to probabilities: a logistic layer, fitted on the scores of reports that were held out.

All codes share one rising curve and one weight on their frequency, which is all that a small set can support. With
more reports, each code earns its own offset and slope, and learns what the other codes' scores say of it.
Where a rule pack names the same codes, its vote for a code is weighed in the same way: for all codes, then for each.
"""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from scipy.optimize import Bounds, minimize
from scipy.special import expit, logit, softmax

from incicode.classify.terms import Array

USUAL_SLOPE = 3.0
NO_VOTES = np.zeros((1, 1))

# The weights of the curve's three parts and of a vote, before any evidence, and at the least. The held-out scores of a handful of
# reports can point the wrong way by chance, so the curve is never allowed to fall.
_USUAL_CURVE = np.array([USUAL_SLOPE, USUAL_SLOPE, 0.0, 1.0])
_LEAST_CURVE = np.array([0.3, 0.3, 0.0, 0.0])

# How hard each kind of weight is pulled to its usual value.
_SHARED_PULL = 0.3
_OFFSET_PULL = 3.0
_OWN_PULL = 2.0
_VOTE_PULL = 1.0
_OTHERS_PULL = 30.0
_STEPS = 50

_VOTES, _CENTRED = 3, 4


@dataclass(frozen=True)
class Calibration:
    """A code's logit is the shared curve of its score, plus a mix of all the scores, plus its offset."""

    unit: float
    """What scores are divided by, if they range more widely than margins do."""
    centres: Array
    spreads: Array
    curve: Array
    mixing: Array
    trust: Array
    """What each code adds to the shared weight of the rules' vote."""
    offsets: Array
    many: bool

    @classmethod
    def fit(cls, scores: Array, votes: Array, targets: Array, many: bool, shares: Array) -> Self:
        """Learn from held-out scores and the true codes. `shares` gives how common each code is."""
        size = len(shares)
        zeros = np.zeros(size)
        usual = cls(1.0, zeros, zeros + 1, _USUAL_CURVE, np.diag(zeros), zeros, zeros, many)
        if not len(scores):
            return usual
        unit = max(1.0, float(scores.std()))
        usual = replace(usual, unit=unit, centres=scores.mean(axis=0) / unit, spreads=scores.std(axis=0) / unit + 0.02)
        curve, mixing, trust, offsets = _Search(
            usual.inputs(scores, votes), usual.centres, targets, many, shares
        ).best()
        return replace(usual, curve=curve, mixing=mixing, trust=trust, offsets=offsets)

    def probabilities(self, scores: Array, votes: Array) -> Array:
        return _probabilities(
            self.inputs(scores, votes), [self.curve, self.mixing, self.trust, self.offsets], self.many
        )

    def vote_margins(self) -> Array:
        """What the rules' vote for each code is worth, on the scale of a scorer's margin."""
        return np.asarray(self.curve[_VOTES] + self.trust) / USUAL_SLOPE

    def inputs(self, scores: Array, votes: Array) -> Array:
        """The curve's three parts, the votes, and the centred scores.

        A rare code's score seldom nears zero, so the third part tells how unusual a score is for its own code.
        """
        scores = scores / self.unit
        centred = scores - self.centres
        unusual = np.arcsinh(centred / self.spreads / 2)
        return np.stack(np.broadcast_arrays(scores.clip(max=0), scores.clip(min=0), unusual, votes, centred))


class _Search:
    """The penalised log loss of one vector of moves: curve, shared offsets, mixing, trust, and own offsets."""

    def __init__(self, inputs: Array, centres: Array, targets: Array, many: bool, shares: Array) -> None:
        self.inputs, self.targets, self.many = inputs.astype(np.float32), targets, many
        frequency = logit(shares) if many else np.log(shares)
        self.traits = np.array([centres - centres.mean(), frequency - frequency.mean(), np.ones(len(shares))])
        noise, energy, count = shares * (1 - shares) / 2, (inputs**2).sum(axis=1), len(targets)
        pulls_and_curvatures = [
            (_SHARED_PULL, energy[:_CENTRED] @ noise),
            (_SHARED_PULL, count * self.traits**2 @ noise),
            (np.where(np.eye(len(shares)), _OWN_PULL, _OTHERS_PULL), np.outer(energy[_CENTRED], noise)),
            (_VOTE_PULL, energy[_VOTES] / 8),
            (_OFFSET_PULL, count * noise),
        ]
        pulls = [np.broadcast_to(pull, curvature.shape) for pull, curvature in pulls_and_curvatures]
        self.pull, self.ends = np.concatenate(pulls, axis=None), np.cumsum([pull.size for pull in pulls])
        # Each weight moves in units of the loss's curvature along it, which saves most of the steps.
        self.units = np.concatenate([pull + curvature for pull, curvature in pulls_and_curvatures], axis=None) ** -0.5

    def best(self) -> list[Array]:
        lowest = np.full(len(self.pull), -np.inf)
        lowest[: self.ends[0]] = _LEAST_CURVE - _USUAL_CURVE
        start, bounds = np.zeros(len(lowest)), Bounds(lowest / self.units)
        found = minimize(self._loss, start, jac=True, method="L-BFGS-B", bounds=bounds, options={"maxiter": _STEPS})
        return self._weights(found.x * self.units)

    def _weights(self, moves: Array) -> list[Array]:
        curve, shared, mixing, trust, own = np.split(moves, self.ends[:-1])
        return [_USUAL_CURVE + curve, mixing.reshape(len(own), -1), trust, own + shared @ self.traits]

    def _loss(self, steps: Array) -> tuple[float, Array]:
        moves, inputs = steps * self.units, self.inputs
        chances = _probabilities(inputs, [weights.astype(np.float32) for weights in self._weights(moves)], self.many)
        errors = chances - self.targets
        of_truth = 1 - np.abs(errors) if self.many else chances[self.targets]
        loss = self.pull @ moves**2 / 2 - np.log(of_truth + 1e-7).sum(dtype=float)
        by_code = errors.sum(axis=0, dtype=float)
        slopes = [
            np.tensordot(inputs[:_CENTRED], errors),
            self.traits @ by_code,
            inputs[_CENTRED].T @ errors,
            (inputs[_VOTES] * errors).sum(axis=0),
            by_code,
        ]
        return loss, (np.concatenate(slopes, axis=None) + self.pull * moves) * self.units


def _probabilities(inputs: Array, weights: list[Array], many: bool) -> Array:
    curve, mixing, trust, offsets = weights
    shared = np.tensordot(curve, inputs[:_CENTRED], axes=1)
    logits = shared + inputs[_CENTRED] @ mixing + inputs[_VOTES] * trust + offsets
    return np.asarray(expit(logits) if many else softmax(logits, axis=1))
