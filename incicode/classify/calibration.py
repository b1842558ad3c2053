"""From a scorer's margins to probabilities: a logistic layer, fitted on the scores of reports that were held out.

All codes share one rising curve and one weight on their frequency, which is all that a small set can support. With
more reports, each code earns its own offset and slope, and learns what the other codes' scores say of it.
Where a rule pack names the same codes, its vote for a code is weighed in the same way: for all codes, then for each.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np
from scipy.optimize import Bounds, minimize
from scipy.special import expit, logit, softmax

from incicode.classify.scorer import State
from incicode.classify.terms import Array

USUAL_SLOPE = 3.0
NO_VOTES = np.zeros((1, 1), dtype=bool)

# A code's inputs: its score below and above zero, how unusual the score is, the rules' vote, and the centred score.
_SHARED, _OWN, _VOTE, _CENTRED = slice(0, 4), slice(3, 5), 3, 4

# The shared weights before any evidence, and at the least. The held-out scores of a handful of reports can point the
# wrong way by chance, so the curve is never allowed to fall.
_USUAL = np.array([USUAL_SLOPE, USUAL_SLOPE, 0.0, 1.0])
_LEAST = np.array([0.3, 0.3, 0.0, 0.0])

# How hard each kind of weight is pulled to its usual value.
_SHARED_PULL = 0.3
_OWN_PULL = 1.5
_OFFSET_PULL = 3.0
_MIXING_PULL = 30.0

_MAX_ADVISERS = 64
_STEPS = 50


class Weights(NamedTuple):
    shared: Array
    own: Array
    mixing: Array
    """What each adviser's score (a row) says of each code."""
    offsets: Array


@dataclass(frozen=True)
class Calibration:
    """A code's logit is a weighted sum of its own inputs and the commonest codes' scores, plus its offset."""

    unit: float
    """What scores are divided by, if they range more widely than margins do."""
    centres: Array
    spreads: Array
    advisers: Array
    weights: Weights
    many: bool

    @classmethod
    def fit(cls, scores: Array, votes: Array, targets: Array, many: bool, shares: Array) -> Self:
        """Learn from held-out scores and the true codes. `shares` gives how common each code is."""
        zeros, advisers = np.zeros(len(shares)), np.argsort(-shares, kind="stable")[:_MAX_ADVISERS]
        weights = Weights(_USUAL, np.array([zeros, zeros]), np.array([zeros] * len(advisers)), zeros)
        usual = cls(1.0, zeros, zeros + 1, advisers, weights, many)
        if not len(scores):
            return usual
        unit = max(1.0, float(scores.std()))
        usual = replace(usual, unit=unit, centres=scores.mean(axis=0) / unit, spreads=scores.std(axis=0) / unit + 0.02)
        return replace(usual, weights=_Search(usual, usual.inputs(scores, votes), targets, shares).best())

    @classmethod
    def from_state(cls, state: State) -> Self:
        fields: State = state | {"weights": Weights(*state["weights"])}
        return cls(**fields)

    def probabilities(self, scores: Array, votes: Array) -> Array:
        return self.apply(self.weights, self.inputs(scores, votes))

    def vote_margins(self) -> Array:
        """What the rules' vote for each code is worth, on the scale of a scorer's margin."""
        return np.asarray((self.weights.shared[_VOTE] + self.weights.own[0]) / USUAL_SLOPE)

    def inputs(self, scores: Array, votes: Array) -> Array:
        scores = scores / self.unit
        centred = scores - self.centres
        unusual = np.arcsinh(centred / self.spreads / 2)  # a rare code's score seldom nears zero, even when it applies
        return np.stack(np.broadcast_arrays(scores.clip(max=0), scores.clip(min=0), unusual, votes, centred))

    def apply(self, weights: Weights, inputs: Array) -> Array:
        logits = np.tensordot(weights.shared, inputs[_SHARED], axes=1) + np.einsum(
            "ic,irc->rc", weights.own, inputs[_OWN]
        )
        logits += inputs[_CENTRED][:, self.advisers] @ weights.mixing + weights.offsets
        return np.asarray(expit(logits) if self.many else softmax(logits, axis=1))


class _Search:
    """Minimises the penalised log loss over one vector: how far each weight moves from its usual value."""

    def __init__(self, usual: Calibration, inputs: Array, targets: Array, shares: Array) -> None:
        self.usual, self.inputs, self.targets = usual, inputs.astype(np.float32), targets
        self.advice = self.inputs[_CENTRED][:, usual.advisers]
        frequency = logit(shares) if usual.many else np.log(shares)
        # The offsets share weights too: on each code's mean score, on its frequency, and on nothing.
        self.traits = np.array(
            [usual.centres - usual.centres.mean(), frequency - frequency.mean(), np.ones(len(shares))]
        )
        noise, energy, count = shares * (1 - shares) / 2, (inputs**2).sum(axis=1), len(targets)
        pulls_and_curvatures = [
            (_SHARED_PULL, energy[_SHARED] @ noise),
            (_OWN_PULL, energy[_OWN] * noise),
            (_MIXING_PULL, np.outer(energy[_CENTRED, usual.advisers], noise)),
            (_OFFSET_PULL, count * noise),
            (_SHARED_PULL, count * self.traits**2 @ noise),
        ]
        pulls = [np.full(curvature.size, pull) for pull, curvature in pulls_and_curvatures]
        self.pull, self.ends = np.concatenate(pulls), np.cumsum([len(pull) for pull in pulls])
        # Each weight moves in units of the loss's curvature along it, which saves most of the steps.
        self.units = np.concatenate([pull + curvature for pull, curvature in pulls_and_curvatures], axis=None) ** -0.5

    def best(self) -> Weights:
        lowest = np.full(len(self.pull), -np.inf)
        lowest[_SHARED] = _LEAST - _USUAL
        start, bounds = np.zeros(len(lowest)), Bounds(lowest / self.units)
        found = minimize(self._loss, start, jac=True, method="L-BFGS-B", bounds=bounds, options={"maxiter": _STEPS})
        return self._weights(found.x * self.units)

    def _weights(self, moves: Array) -> Weights:
        shared, own, mixing, offsets, of_traits = np.split(moves, self.ends[:-1])
        size = len(offsets)
        return Weights(
            _USUAL + shared, own.reshape(-1, size), mixing.reshape(-1, size), offsets + of_traits @ self.traits
        )

    def _loss(self, steps: Array) -> tuple[float, Array]:
        moves = steps * self.units
        chances = self.usual.apply(Weights(*(part.astype(np.float32) for part in self._weights(moves))), self.inputs)
        errors = chances - self.targets
        of_truth = 1 - np.abs(errors) if self.usual.many else chances[self.targets]
        loss = self.pull @ moves**2 / 2 - np.log(of_truth + 1e-7).sum(dtype=float)
        by_input, by_code = np.einsum("irc,rc->ic", self.inputs, errors), errors.sum(axis=0, dtype=float)
        slopes = by_input[_SHARED].sum(axis=1), by_input[_OWN], self.advice.T @ errors, by_code, self.traits @ by_code
        return loss, (np.concatenate(slopes, axis=None) + self.pull * moves) * self.units
