"""Linear scores for each code: of every sentence, and of the whole report."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from incicode.classify import Array, State
from incicode.packmodel.features import SentenceBatch

# A sentence's terms weigh less the more it has. One with this many weighs 1 each, and a short one at most double.
_USUAL_TERMS = 40
_FEWEST_TERMS = 10
_LARGEST_STEP = 127


class TextScores(NamedTuple):
    """A column for each code."""

    sentences: Array
    reports: Array

    def columns(self, which: slice) -> Self:
        return type(self)(self.sentences[:, which], self.reports[:, which])


@dataclass(frozen=True)
class Weights:
    """A linear model for each code, in whole steps. Most are then 0, which keeps the file small."""

    steps: Array
    """A row for each term, a column for each code."""
    step: Array
    bias: Array

    @classmethod
    def rounded(cls, weights: Array, bias: Array, step: float) -> Self:
        """The weights in steps of this size, or of a larger one for a code whose weights need it."""
        sizes = np.maximum(step, np.abs(weights).max(axis=0, initial=0) / _LARGEST_STEP)
        return cls(np.round(weights / sizes).astype(np.int8), sizes, bias)

    def scores(self, features: csr_array) -> Array:
        # Only the rows in use are widened, so the weights take a byte each in memory too.
        columns, used = pd.factorize(features.indices)
        narrow = csr_array((features.data, columns, features.indptr), shape=(features.shape[0], len(used)))
        return np.asarray(narrow @ self.steps[used].astype(np.float32) * self.step + self.bias)


@dataclass(frozen=True)
class Terms:
    """The terms that a scorer knows."""

    keys: Array
    idf: Array

    @classmethod
    def of(cls, batch: SentenceBatch, fewest_reports: int) -> Self:
        """The terms that enough of these reports hold."""
        keys = np.unique(batch.terms[1])
        counts = np.bincount(batch.by_report(batch.sentence_matrix(pd.Index(keys))).indices, minlength=len(keys))
        is_kept = counts >= fewest_reports
        return cls(keys[is_kept], (1 + np.log((1 + len(batch)) / (1 + counts[is_kept]))).astype(np.float16))

    @cached_property
    def _index(self) -> "pd.Index[Any]":
        return pd.Index(self.keys)

    def features(self, batch: SentenceBatch) -> tuple[csr_array, csr_array]:
        """The terms of each sentence, and the TF-IDF of each report."""
        sentences = batch.sentence_matrix(self._index)
        reports = batch.by_report(sentences)
        reports.data = (1 + np.log(reports.data)) * self.idf[reports.indices]
        rows = np.repeat(np.arange(len(batch)), np.diff(reports.indptr))
        reports.data /= np.sqrt(np.bincount(rows, reports.data**2))[rows]
        counts = np.diff(sentences.indptr)
        sentences.data *= np.repeat(np.sqrt(_USUAL_TERMS / (counts + _FEWEST_TERMS)), counts)
        return sentences, reports


@dataclass(frozen=True)
class TextScorer:
    """The scorer of one language. Its columns are the codes of one label after another."""

    terms: Terms
    sentence_weights: Weights
    report_weights: Weights

    def scores(self, batch: SentenceBatch) -> TextScores:
        sentences, reports = self.terms.features(batch)
        return TextScores(self.sentence_weights.scores(sentences), self.report_weights.scores(reports))

    @classmethod
    def from_state(cls, state: State) -> Self:
        weights = Weights(**state["sentence_weights"]), Weights(**state["report_weights"])
        return cls(Terms(**state["terms"]), *weights)
