"""Choosing, one at a time, the phrases that mend the most answers."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from incicode.classify import Array

PRIORITIES = (1, 2, 3, 4)

# Chosen by cross-validation on reports of three fields.
_LEAST_GAIN = 1.6
_WORTH_OF_FALLBACK = 0.25  # where it is right; it has no evidence
_WORTH_OF_SECOND_PHRASE = 0.2  # for a report that is right already; new reports may have only that one
# Of the reports that have a phrase, the share that must have its code, at each priority.
_LEAST_PRECISION = {1: 0.3, 2: 0.55, 3: 0.75, 4: 0.9}


class Choice(NamedTuple):
    """A phrase and its code, each by its number."""

    phrase: int
    code: int
    priority: int = 0


def choose_for_one(matches: csr_array, truth: Array, candidates: Sequence[Array], fallback: int) -> Iterator[Choice]:
    """Phrases for a single-code label, at which the highest priority wins, and among equals the earlier code.

    `matches` has a row for each phrase and a column for each report; `truth` a row for each report and a column for
    each code; and `candidates` the phrases that each code may have.
    """
    codes = truth.shape[1]
    options = []
    for code, phrases in enumerate(candidates):
        rows = matches[phrases]
        precision = rows @ truth[:, code].astype(float) / (rows.sum(axis=1) + 1)
        for priority in PRIORITIES:
            fitting = phrases[precision >= _LEAST_PRECISION[priority]]
            options.append((code, priority, fitting, matches[fitting]))
    ranks, worth = np.zeros(len(truth)), _WORTH_OF_FALLBACK * truth[:, fallback]
    proofs, chosen = np.zeros(len(truth)), np.zeros((codes, matches.shape[0]), bool)
    while True:
        best_gain, best = _LEAST_GAIN, None
        has_one_proof = (worth == 1) & (proofs == 1)
        for code, priority, phrases, rows in options:
            gains = rows @ ((truth[:, code] - worth) * (ranks < priority * codes - code))
            gains += _WORTH_OF_SECOND_PHRASE * ~chosen[code, phrases] * (rows @ (has_one_proof & truth[:, code]))
            if len(gains) and gains.max() > best_gain:
                best_gain, best = gains.max(), Choice(int(phrases[gains.argmax()]), code, priority)
        if best is None:
            return
        rank = best.priority * codes - best.code
        is_found = matches[[best.phrase]].toarray()[0] > 0
        is_won = is_found & (ranks < rank)
        ranks[is_won], worth[is_won] = rank, truth[is_won, best.code]
        proofs += is_found & truth[:, best.code] & ~chosen[best.code, best.phrase]
        chosen[best.code, best.phrase] = True
        yield best


def choose_for_any(matches: csr_array, truth: Array, candidates: Sequence[Array]) -> Iterator[Choice]:
    """Phrases for a multilabel label. Each mends more answers than it spoils, at the odds that are best for F1."""
    worth = [np.where(column, 1, -2 / 3) for column in truth.T]
    rows = [matches[phrases] for phrases in candidates]
    gains = [each @ own for each, own in zip(rows, worth, strict=True)]
    while True:
        code = int(np.argmax([each.max(initial=0) for each in gains]))
        if gains[code].max(initial=0) <= _LEAST_GAIN:
            return
        best = int(gains[code].argmax())
        worth[code][rows[code][[best]].indices] = 0
        gains[code] = rows[code] @ worth[code]
        yield Choice(int(candidates[code][best]), code)
