"""The logistic layer of one label, which turns signals into calibrated probabilities."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np

from incicode.classify import Array, State
from incicode.packmodel.features import SentenceBatch
from incicode.packmodel.limits import decided_by_rules, limit_any, limit_one, ruled_out
from incicode.packmodel.scorer import Terms, TextScores
from incicode.packmodel.signals import FIRST_WEIGHTS, Signals


class Estimates(NamedTuple):
    """What a model makes of one label. The arrays have a row for each report and a column for each code."""

    codes: list[str]
    probabilities: Array
    sentences: Array
    may_stand_in: Array
    """Where a code may be given for being the likeliest, if none is likely enough."""


@dataclass(frozen=True)
class OfficeWords:
    """What the words of a report add to each code's log-odds, as learnt from one office's answers."""

    terms: Terms
    weights: Array


@dataclass(frozen=True)
class Layer:
    """A logistic model for each code or, where a report has just one, a softmax over them."""

    label: str
    multilabel: bool
    examples: dict[str, int]
    """Each code, with the number of training reports that have it."""
    weights: Array
    """A row for each code, a column for each signal."""
    rule_weights: dict[str, float]
    always_applies: bool = False
    """Whether every report that it learnt from had a code."""
    knows_short_texts: bool = False
    """Whether most of those were so short that a model of longer ones would have to follow the rules."""
    words: OfficeWords | None = None
    first: "Layer | None" = None
    """The layer as it was before it learnt from an office's answers."""

    @classmethod
    def untrained(cls, label: str, multilabel: bool, examples: dict[str, int]) -> Self:
        """The layer that follows the rules."""
        return cls(label, multilabel, examples, np.tile(list(FIRST_WEIGHTS.values()), (len(examples), 1)), {})

    @property
    def codes(self) -> list[str]:
        return list(self.examples)

    def signals(self, batch: SentenceBatch, scores: TextScores) -> Signals:
        return Signals.of(batch, scores, self.label, self.multilabel, self.examples)

    def log_odds(self, batch: SentenceBatch, signals: Signals) -> Array:
        """A row for each report and a column for each code."""
        log_odds = (signals.values * self.weights).sum(axis=2)
        for row, column, rule in signals.rule_hits:
            log_odds[row, column] += self.rule_weights.get(rule, 0)
        if self.words:
            log_odds += self.words.terms.features(batch)[1] @ self.words.weights
        return np.asarray(log_odds)

    def estimates(self, batch: SentenceBatch, signals: Signals) -> Estimates:
        """The same as probabilities, within the limits that the rules set."""
        log_odds = self.log_odds(batch, signals)
        if not self.multilabel:
            probabilities = as_probabilities(limit_one(log_odds, signals), multilabel=False)
            return Estimates(self.codes, probabilities, signals.sentences, np.ones(log_odds.shape, bool))
        is_kept, is_barred = decided_by_rules(batch, signals, self.label, self.codes, self.knows_short_texts)
        is_barred |= ruled_out(log_odds, batch, signals, self.label, self.codes)
        probabilities = as_probabilities(limit_any(log_odds, is_kept, is_barred), multilabel=True)
        return Estimates(self.codes, probabilities, signals.sentences, ~is_barred & self.always_applies)

    @classmethod
    def from_state(cls, state: State) -> Self:
        words = state["words"] and OfficeWords(Terms(**state["words"]["terms"]), state["words"]["weights"])
        first = state["first"] and cls.from_state(state["first"])
        examples = {str(code): int(count) for code, count in state["examples"].items()}
        rule_weights = {str(rule): float(weight) for rule, weight in state["rule_weights"].items()}
        layer = cls(str(state["label"]), bool(state["multilabel"]), examples, state["weights"], rule_weights)
        always_applies, knows_short_texts = bool(state["always_applies"]), bool(state["knows_short_texts"])
        return replace(
            layer, always_applies=always_applies, knows_short_texts=knows_short_texts, words=words, first=first
        )


def as_probabilities(log_odds: Array, multilabel: bool) -> Array:
    """The logistic function of each cell, or the softmax of each row."""
    total = np.logaddexp(0, log_odds) if multilabel else np.logaddexp.reduce(log_odds, axis=1, keepdims=True)
    return np.asarray(np.exp(log_odds - total))
