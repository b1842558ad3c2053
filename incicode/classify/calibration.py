"""From a scorer's margins to probabilities: a logistic layer, fitted on the scores of reports that were held out.

All codes share one rising curve and one weight on their frequency, which is all that a small set can support. With
more reports, each code earns its own offset and slope, and learns what the other codes' scores say of it.
"""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from scipy.optimize import Bounds, minimize
from scipy.special import expit, logit, softmax

from incicode.classify.terms import Array

USUAL_SLOPE = 3.0

# The weights of the curve's three parts, before any evidence, and at the least. The held-out scores of a handful of
# reports can point the wrong way by chance, so the curve is never allowed to fall.
_USUAL_CURVE = np.array([USUAL_SLOPE, USUAL_SLOPE, 0.0])
_LEAST_CURVE = np.array([0.3, 0.3, 0.0])

# How hard each kind of weight is pulled to its usual value.
_SHARED_PULL = 0.3
_OFFSET_PULL = 3.0
_OWN_PULL = 2.0
_OTHERS_PULL = 30.0
_STEPS = 50


@dataclass(frozen=True)
class Calibration:
    """A code's logit is the shared curve of its score, plus a mix of all the scores, plus its offset."""

    unit: float
    """What scores are divided by, if they range more widely than margins do."""
    centres: Array
    spreads: Array
    curve: Array
    mixing: Array
    offsets: Array
    many: bool

    @classmethod
    def fit(cls, scores: Array, targets: Array, many: bool, shares: Array) -> Self:
        """Learn from held-out scores and the true codes. `shares` gives how common each code is."""
        size = len(shares)
        usual = cls(1.0, np.zeros(size), np.ones(size), _USUAL_CURVE, np.zeros((size, size)), np.zeros(size), many)
        if not len(scores):
            return usual
        unit = max(1.0, float(scores.std()))
        usual = replace(usual, unit=unit, centres=scores.mean(axis=0) / unit, spreads=scores.std(axis=0) / unit + 0.02)
        curve, mixing, offsets = _Search(usual.inputs(scores), usual.centres, targets, many, shares).best()
        return replace(usual, curve=curve, mixing=mixing, offsets=offsets)

    def probabilities(self, scores: Array) -> Array:
        return _probabilities(self.inputs(scores), self.curve, self.mixing, self.offsets, self.many)

    def inputs(self, scores: Array) -> Array:
        """The curve's three parts, and the centred scores.

        A rare code's score seldom nears zero, so the third part tells how unusual a score is for its own code.
        """
        scores = scores / self.unit
        centred = scores - self.centres
        return np.stack([scores.clip(max=0), scores.clip(min=0), np.arcsinh(centred / self.spreads / 2), centred])


class _Search:
    """The penalised log loss of one vector of moves: the curve, three shared offsets, the mixing, and own offsets."""

    def __init__(self, inputs: Array, centres: Array, targets: Array, many: bool, shares: Array) -> None:
        self.inputs, self.targets, self.many = inputs.astype(np.float32), targets, many
        self.size = size = len(shares)
        frequency = logit(shares) if many else np.log(shares)
        self.traits = np.array([centres - centres.mean(), frequency - frequency.mean(), np.ones(size)])
        mixing_pull = np.where(np.eye(size), _OWN_PULL, _OTHERS_PULL)
        self.pull = np.r_[np.full(6, _SHARED_PULL), mixing_pull.ravel(), np.full(size, _OFFSET_PULL)]
        # Each weight moves in units of the loss's curvature along it, which saves most of the steps.
        noise, energy, count = shares * (1 - shares) / 2, (inputs**2).sum(axis=1), len(targets)
        curvature = energy[:3] @ noise, count * self.traits**2 @ noise, np.outer(energy[3], noise), count * noise
        self.units = (self.pull + np.concatenate(curvature, axis=None)) ** -0.5

    def best(self) -> tuple[Array, Array, Array]:
        lowest = np.full(len(self.pull), -np.inf)
        lowest[:3] = _LEAST_CURVE - _USUAL_CURVE
        start, bounds = np.zeros(len(lowest)), Bounds(lowest / self.units)
        found = minimize(self._loss, start, jac=True, method="L-BFGS-B", bounds=bounds, options={"maxiter": _STEPS})
        return self._weights(found.x * self.units)

    def _weights(self, moves: Array) -> tuple[Array, Array, Array]:
        curve, shared, mixing, own = np.split(moves, [3, 6, -self.size])
        return _USUAL_CURVE + curve, mixing.reshape(self.size, self.size), own + shared @ self.traits

    def _loss(self, steps: Array) -> tuple[float, Array]:
        moves = steps * self.units
        curve, mixing, offsets = (weights.astype(np.float32) for weights in self._weights(moves))
        chances = _probabilities(self.inputs, curve, mixing, offsets, self.many)
        errors = chances - self.targets
        of_truth = 1 - np.abs(errors) if self.many else chances[self.targets]
        loss = self.pull @ moves**2 / 2 - np.log(of_truth + 1e-7).sum(dtype=float)
        by_code = errors.sum(axis=0, dtype=float)
        slopes = np.tensordot(self.inputs[:3], errors), self.traits @ by_code, self.inputs[3].T @ errors, by_code
        return loss, (np.concatenate(slopes, axis=None) + self.pull * moves) * self.units


def _probabilities(inputs: Array, curve: Array, mixing: Array, offsets: Array, many: bool) -> Array:
    logits = np.tensordot(curve, inputs[:3], axes=1) + inputs[3] @ mixing + offsets
    return np.asarray(expit(logits) if many else softmax(logits, axis=1))
