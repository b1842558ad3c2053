"""The promise of recall: so many of a code's true cases are either found or queued for review.

A true case is lost if an answer that lacks the code is accepted. So each promised code has a threshold of probability,
from which no answer without that code is accepted.
"""

from collections.abc import Mapping
from numbers import Real
from typing import Any

import numpy as np

from incicode.classify import Array
from incicode.classify.acceptance import MARGIN, Acceptance, HeldOutAnswers
from incicode.classify.labels import column_of
from incicode.errors import InputError
from incicode.measure import wilson_interval
from incicode.messages import tr

# Where true cases are too few to count, the probabilities may expect this share of the allowed losses.
_EXPECTED_SHARE = 0.5


def promised_columns(recall: Mapping[Any, float], classes: Array) -> dict[int, float]:
    """Some promises, by the column of each code."""
    for code, share in recall.items():
        if not (isinstance(share, Real) and 0 < share < 1):
            raise InputError(
                tr(
                    "the recall of {code} is {share!r:.20}; give a number between 0 and 1, such as 0.98",
                    code=code,
                    share=share,
                )
            )
    return {column_of(code, classes, "recall"): share for code, share in recall.items()}


def queue_thresholds(acceptance: Acceptance, precision: float, promises: Mapping[int, float]) -> Array:
    """Each code's threshold. It is infinite where nothing is promised, or the precision alone keeps the promise."""
    thresholds = np.full(acceptance.cross_validated.truth.shape[1], np.inf)
    sets = [(acceptance.cross_validated, MARGIN), (acceptance.latest, 0), (acceptance.hidden, 0)]
    for answers, margin in sets if promises else ():
        if answers is None:
            continue
        probabilities = probabilities_of(answers)
        accepted = acceptance.accepts(answers.confidence, answers.answers, precision)
        for code, recall in promises.items():
            dismissed = accepted & ~answers.answers[:, code]
            threshold = _threshold(probabilities[:, code], answers.truth[:, code], dismissed, recall, margin)
            thresholds[code] = min(thresholds[code], threshold)
    return thresholds


def probabilities_of(answers: HeldOutAnswers) -> Array:
    """The held-out probabilities. With two codes, a file of version 1 gives them by its confidences."""
    if answers.probabilities is not None:
        return answers.probabilities.astype(float)
    if answers.answers.shape[1] != 2 or (answers.truth.sum(axis=1) != 1).any():
        raise InputError(tr("this model was saved before recall could be promised; train it again"))
    return np.where(answers.answers, answers.confidence[:, None], 1 - answers.confidence[:, None])


def _threshold(probabilities: Array, is_true: Array, dismissed: Array, recall: float, margin: float) -> float:
    """The highest threshold at which Wilson's lower bound on the share of true cases kept reaches the recall."""
    true_cases = int(is_true.sum())
    lost = np.append(np.sort(probabilities[is_true & dismissed]), np.inf)
    lowest, _ = wilson_interval(true_cases - np.arange(len(lost)), max(true_cases, 1), margin)
    allowed = np.flatnonzero(lowest >= recall)
    if len(allowed):
        return float(lost[allowed[-1]])
    if not margin:  # this set has no true case
        return np.inf
    ascending = np.sort(probabilities)
    is_too_many = ascending.cumsum() > _EXPECTED_SHARE * (1 - recall) * ascending.sum()
    return float(min(lost[0], ascending[is_too_many.argmax()]))
