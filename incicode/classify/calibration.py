"""From a scorer's margins to probabilities: a logistic layer, fitted on scores of reports that were held out.

All codes share one slope and one weight on their frequency, which is all that a small set can support. With more
reports, each code earns its own offset and slope, and learns what the other codes' scores say of it.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.optimize import Bounds, minimize
from scipy.special import expit, logit, softmax

from incicode.classify.terms import Array

USUAL_SLOPE = 3.0
# Held-out scores of a handful of reports can point the wrong way by chance; the scorer's order is never reversed.
_LEAST_SLOPE = 0.5

# How hard each kind of parameter is pulled to its usual value.
SHARED_PULL = 0.3
OFFSET_PULL = 1.0
OWN_PULL = 3.0
OTHERS_PULL = 30.0
STEPS = 50


@dataclass(frozen=True)
class Calibration:
    """The logits are `scores @ mixing + offsets`."""

    mixing: Array
    offsets: Array
    many: bool

    @classmethod
    def fit(cls, scores: Array, targets: Array, many: bool, shares: Array) -> Self:
        """Learn from held-out scores and the true codes. `shares` gives how common each code is."""
        if not len(scores):
            return cls(USUAL_SLOPE * np.eye(len(shares)), np.zeros(len(shares)), many)
        spread, centre = max(1.0, scores.std()), scores.mean(axis=0)
        mixing, offsets = _Layer((scores - centre) / spread, centre / spread, targets, many, shares).solve()
        return cls(mixing / spread, offsets - centre / spread @ mixing, many)

    def probabilities(self, scores: Array) -> Array:
        return _squash(scores @ self.mixing + self.offsets, self.many)


class _Layer:
    """The penalised log loss of one vector: slope, weight on frequency, common offset, mixing, and offsets."""

    def __init__(self, centred: Array, centre: Array, targets: Array, many: bool, shares: Array) -> None:
        self.scores, self.targets, self.many = centred.astype(np.float32), targets, many
        self.size = size = len(shares)
        frequency = logit(shares) if many else np.log(shares)
        self.shared = np.array([centre, frequency - frequency.mean(), np.ones(size)])
        mixing_pull = np.where(np.eye(size), OWN_PULL, OTHERS_PULL)
        self.pull = np.r_[np.full(3, SHARED_PULL), mixing_pull.ravel(), np.full(size, OFFSET_PULL)]
        # The search moves each parameter in units of the loss's curvature, which saves most of its steps.
        noise, energy = shares * (1 - shares) / 2, (centred**2).sum(axis=0)
        of_shared = len(targets) * self.shared**2 @ noise + [energy @ noise, 0, 0]
        self.units = (self.pull + np.r_[of_shared, np.outer(energy, noise).ravel(), len(targets) * noise]) ** -0.5

    def solve(self) -> tuple[Array, Array]:
        lowest = np.full(len(self.pull), -np.inf)
        lowest[0] = (_LEAST_SLOPE - USUAL_SLOPE) / self.units[0]
        start, bounds = np.zeros(len(lowest)), Bounds(lowest)
        best = minimize(self._loss, start, jac=True, method="L-BFGS-B", bounds=bounds, options={"maxiter": STEPS})
        return self._unpack(best.x * self.units)

    def _unpack(self, moves: Array) -> tuple[Array, Array]:
        shared = moves[:3] + np.array([USUAL_SLOPE, 0, 0])
        mixing = moves[3 : -self.size].reshape(self.size, self.size) + shared[0] * np.eye(self.size)
        return mixing, moves[-self.size :] + shared @ self.shared

    def _loss(self, steps: Array) -> tuple[float, Array]:
        moves = steps * self.units
        mixing, offsets = self._unpack(moves)
        chances = _squash(self.scores @ mixing.astype(np.float32) + offsets.astype(np.float32), self.many)
        errors = chances - self.targets
        of_truth = 1 - np.abs(errors) if self.many else chances[self.targets]
        by_mixing, by_offsets = self.scores.T @ errors, errors.sum(axis=0, dtype=float)
        by_shared = self.shared @ by_offsets + [by_mixing.trace(), 0, 0]
        loss = self.pull @ moves**2 / 2 - np.log(of_truth + 1e-7).sum(dtype=float)
        return loss, (np.r_[by_shared, by_mixing.ravel(), by_offsets] + self.pull * moves) * self.units


def _squash(logits: Array, many: bool) -> Array:
    return np.asarray(expit(logits) if many else softmax(logits, axis=1))
