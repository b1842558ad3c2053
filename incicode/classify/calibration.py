"""From a scorer's margins to calibrated probabilities.

The calibration is a logistic layer, fitted on out-of-fold scores. All codes share one rising curve and one weight on
their frequency, which is all that a small set can support. With more reports, each code gets its own offset and slope,
and weights on the other codes' scores. A rule pack's vote for a code has a shared weight and a per-code one too.
"""

from dataclasses import astuple, dataclass, replace
from typing import NamedTuple, Self

import numpy as np
from scipy.optimize import Bounds, minimize
from scipy.special import expit, logit, softmax

from incicode.classify import Array, State

PRIOR_SLOPE = 3.0
"""What a margin of 1 adds to a code's logit, before any data is seen."""

# A code's inputs: its score below zero, its score above zero, how unusual the score is, the rules' vote, and the
# centred score. The first four have weights that all codes share, and the last two have weights for each code.
_SHARED, _PER_CODE, _VOTE, _CENTRED = slice(0, 4), slice(3, 5), 3, 4

# The prior of the shared weights, and their lower bounds. The held-out scores of a handful of reports can point the
# wrong way by chance, so the curve is never allowed to fall.
_PRIOR = np.array([PRIOR_SLOPE, PRIOR_SLOPE, 0.0, 1.0])
_LOWER_BOUNDS = np.array([0.3, 0.3, 0.0, 0.0])

# The L2 penalty on each kind of weight, for leaving its prior.
_SHARED_PENALTY = 0.3
_PER_CODE_PENALTY = 1.5
_OFFSET_PENALTY = 3.0
_MIXING_PENALTY = 30.0

_MAX_COMMON_CODES = 64
_MAX_ITERATIONS = 50


class CalibrationWeights(NamedTuple):
    shared: Array
    per_code: Array
    mixing: Array
    """The weight of each common code's score (a row) in the logit of each code (a column)."""
    offsets: Array


@dataclass(frozen=True)
class Calibration:
    """A code's logit is a weighted sum of its own inputs and the commonest codes' scores, plus its offset."""

    unit: float
    """What scores are divided by, if they range more widely than margins do."""
    centres: Array
    spreads: Array
    common_codes: Array
    weights: CalibrationWeights
    multilabel: bool

    @classmethod
    def fit(
        cls, scores: Array, votes: Array, targets: Array, multilabel: bool, frequencies: Array, sample_weight: Array
    ) -> Self:
        """Learn from held-out scores and the true codes. `frequencies` has the share of reports with each code."""
        zeros, common_codes = np.zeros(len(frequencies)), np.argsort(-frequencies, kind="stable")[:_MAX_COMMON_CODES]
        weights = CalibrationWeights(_PRIOR, np.array([zeros, zeros]), np.array([zeros] * len(common_codes)), zeros)
        prior = cls(1.0, zeros, zeros + 1, common_codes, weights, multilabel)
        if not len(scores):
            return prior
        unit = max(1.0, float(scores.std()))
        prior = replace(prior, unit=unit, centres=scores.mean(axis=0) / unit, spreads=scores.std(axis=0) / unit + 0.02)
        loss = _LogLoss(prior, prior.inputs(scores, votes), targets, frequencies, sample_weight)
        return replace(prior, weights=loss.minimize())

    def probabilities(self, scores: Array, votes: Array) -> Array:
        """A row for each report and a column for each code."""
        return self.apply(self.weights, self.inputs(scores, votes))

    def vote_margins(self) -> Array:
        """What the rules' vote for each code is worth, on the scale of a scorer's margin."""
        return np.asarray((self.weights.shared[_VOTE] + self.weights.per_code[0]) / PRIOR_SLOPE)

    def inputs(self, scores: Array, votes: Array) -> Array:
        """The layer's inputs, indexed by input, report and code."""
        scores = scores / self.unit
        centred = scores - self.centres
        unusual = np.arcsinh(centred / self.spreads / 2)  # a rare code's score seldom nears zero, even when it applies
        return np.stack(np.broadcast_arrays(scores.clip(max=0), scores.clip(min=0), unusual, votes, centred))

    def apply(self, weights: CalibrationWeights, inputs: Array) -> Array:
        """The probabilities that these weights give."""
        shared = np.tensordot(weights.shared, inputs[_SHARED], axes=1)
        logits = shared + np.einsum("ic,irc->rc", weights.per_code, inputs[_PER_CODE])
        logits += inputs[_CENTRED][:, self.common_codes] @ weights.mixing + weights.offsets
        return np.asarray(expit(logits) if self.multilabel else softmax(logits, axis=1))

    def to_state(self) -> State:
        return dict(zip(("unit", "centres", "spreads", "advisers", "weights", "many"), astuple(self), strict=True))

    @classmethod
    def from_state(cls, state: State) -> Self:
        weights = CalibrationWeights(*state["weights"])
        return cls(state["unit"], state["centres"], state["spreads"], state["advisers"], weights, state["many"])


class _LogLoss:
    """The penalised log loss of a calibration, as a function of one vector: how far each weight is from its prior."""

    def __init__(
        self, prior: Calibration, inputs: Array, targets: Array, frequencies: Array, sample_weight: Array
    ) -> None:
        self.prior, self.inputs, self.targets = prior, inputs.astype(np.float32), targets
        self.sample_weight = sample_weight[:, None].astype(np.float32)
        self.common_scores = self.inputs[_CENTRED][:, prior.common_codes]
        base_logits = logit(frequencies) if prior.multilabel else np.log(frequencies)
        # The offsets share three weights too: on each code's mean score, on its frequency, and on a constant.
        self.offset_inputs = np.array(
            [prior.centres - prior.centres.mean(), base_logits - base_logits.mean(), np.ones(len(frequencies))]
        )
        variance, squares = frequencies * (1 - frequencies) / 2, (inputs**2).sum(axis=1)
        # For each block of weights: its penalty, and an estimate of the loss's curvature along each weight.
        blocks = [
            (_SHARED_PENALTY, squares[_SHARED] @ variance),
            (_PER_CODE_PENALTY, squares[_PER_CODE] * variance),
            (_MIXING_PENALTY, np.outer(squares[_CENTRED, prior.common_codes], variance)),
            (_OFFSET_PENALTY, len(targets) * variance),
            (_SHARED_PENALTY, len(targets) * self.offset_inputs**2 @ variance),
        ]
        self.penalties = np.concatenate([np.full(curvature.size, penalty) for penalty, curvature in blocks])
        self.block_ends = np.cumsum([curvature.size for _, curvature in blocks])
        # Scaling each weight by its curvature (preconditioning) saves most of the iterations.
        self.scales = np.concatenate([penalty + curvature for penalty, curvature in blocks], axis=None) ** -0.5

    def minimize(self) -> CalibrationWeights:
        lowest = np.full(len(self.penalties), -np.inf)
        lowest[_SHARED] = _LOWER_BOUNDS - _PRIOR
        start, bounds = np.zeros(len(lowest)), Bounds(lowest / self.scales)
        found = minimize(self, start, jac=True, method="L-BFGS-B", bounds=bounds, options={"maxiter": _MAX_ITERATIONS})
        return self._weights(found.x * self.scales)

    def __call__(self, scaled: Array) -> tuple[float, Array]:
        """The loss and its gradient."""
        changes = scaled * self.scales
        weights = CalibrationWeights(*(block.astype(np.float32) for block in self._weights(changes)))
        probabilities = self.prior.apply(weights, self.inputs)
        errors = probabilities - self.targets
        likelihoods = 1 - np.abs(errors) if self.prior.multilabel else probabilities[self.targets][:, None]
        loss = self.penalties @ changes**2 / 2 - (np.log(likelihoods + 1e-7) * self.sample_weight).sum(dtype=float)
        errors *= self.sample_weight
        by_input, by_code = np.einsum("irc,rc->ic", self.inputs, errors), errors.sum(axis=0, dtype=float)
        gradients = [
            by_input[_SHARED].sum(axis=1),
            by_input[_PER_CODE],
            self.common_scores.T @ errors,
            by_code,
            self.offset_inputs @ by_code,
        ]
        return loss, (np.concatenate(gradients, axis=None) + self.penalties * changes) * self.scales

    def _weights(self, changes: Array) -> CalibrationWeights:
        shared, per_code, mixing, offsets, shared_offsets = np.split(changes, self.block_ends[:-1])
        offsets = offsets + shared_offsets @ self.offset_inputs
        shape = -1, len(offsets)
        return CalibrationWeights(_PRIOR + shared, per_code.reshape(shape), mixing.reshape(shape), offsets)


def log_odds(probabilities: Array) -> Array:
    """The logit, kept finite."""
    return np.asarray(logit(probabilities.clip(1e-12, 1 - 1e-12)))
