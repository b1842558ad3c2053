"""The default design: a linear SVM for each code, on TF-IDF that is scaled by how well each term predicts that code.

The scaling is the naive-Bayes log-count ratio of Wang and Manning (2012). It folds into the SVM's weights, so a
prediction is one product of matrices, and an explanation is exact.
"""

import warnings
from collections.abc import Iterator, Sequence
from typing import Any, Self

import numpy as np
from scipy.sparse import csr_array, hstack
from sklearn.exceptions import ConvergenceWarning
from sklearn.svm import LinearSVC

from incicode.classify import Array, State
from incicode.classify.explanation import spread_over_matches
from incicode.classify.features import FeatureBatch
from incicode.classify.terms import KINDS, PAIR, TermMatrix, TokenHashes, kinds_of, positions_in

# Chosen by cross-validation on the benchmarks' training sets; the scores are flat for a good way around each.
_C = 0.12
_RATIO_FLOOR = 0.5
_SMOOTHING = 1.0
_BALANCE = 0.5  # 0 weighs all reports alike; 1 weighs a code's examples as much as all the others

# The SVM's C is a cost per report, so a handful of reports needs a higher one to be learnt at all.
_MIN_TOTAL_C = 30
# A term seen once is noise, unless its code has so few examples that nothing else is known of it.
_FEW_EXAMPLES = 5
_MAX_TERMS = 500_000


class LinearScorer:
    """The scorer of an `IncidentClassifier` with default settings."""

    keys: Array
    idf: Array
    weights: Array
    """A row for each term and then each rule feature, a column for each code."""
    bias: Array

    def __init__(self, seed: int = 0) -> None:
        self.seed = seed

    def fit(self, reports: FeatureBatch, targets: Array, multilabel: bool) -> Self:
        self._select_terms(reports.terms, targets)
        weights, self.bias = fit_svms(self._features(reports), targets, _C, self.seed)
        self.weights = weights.astype(np.float16).astype(np.float32)  # as the file holds them
        return self

    def scores(self, reports: FeatureBatch) -> Array:
        return np.asarray(self._features(reports).astype(np.float32) @ self.weights + self.bias)

    def weigh(self, reports: FeatureBatch, codes: Sequence[Array]) -> list[Array]:
        tokens = TokenHashes.of(reports.texts)
        terms = positions_in(self.keys, reports.terms.keys)[positions_in(reports.terms.keys, tokens.keys)]
        terms[tokens.keys == 0] = -1
        features = self._features(reports)
        features.sort_indices()
        weighed = []
        for row, columns in enumerate(codes):
            cells = slice(*features.indptr[row : row + 2])
            present = features.indices[cells]
            contributions = features.data[cells, None] * self.weights[np.ix_(present, columns)]
            weights = _spread_over_tokens(
                contributions, positions_in(present, terms[:, slice(*tokens.starts[row : row + 2])])
            )
            if hits := reports.evidence[row]:
                found = [hits[column] for column in sorted(hits)]
                weights += spread_over_matches(reports.texts[row], found, contributions[-len(hits) :])
            weighed.append(weights)
        return weighed

    def to_state(self) -> State:
        return {"keys": self.keys, "idf": self.idf, "weights": self.weights.astype(np.float16), "bias": self.bias}

    @classmethod
    def from_state(cls, state: State) -> Self:
        scorer = cls()
        scorer.keys, scorer.idf, scorer.bias = state["keys"], state["idf"], state["bias"]
        scorer.weights = state["weights"].astype(np.float32)
        return scorer

    def _select_terms(self, terms: TermMatrix, targets: Array) -> None:
        document_counts = np.bincount(terms.counts.indices, minlength=len(terms.keys))
        is_kept = document_counts > 1
        of_rare_codes = targets[:, targets.sum(axis=0) < _FEW_EXAMPLES].any(axis=1)
        is_kept[terms.counts[of_rare_codes].indices] = True
        kept = np.flatnonzero(is_kept)
        kept = np.sort(kept[np.argsort(-document_counts[kept], kind="stable")[:_MAX_TERMS]])
        self.keys = terms.keys[kept]
        self.idf = (1 + np.log((1 + len(targets)) / (1 + document_counts[kept]))).astype(np.float32)

    def _features(self, reports: FeatureBatch) -> csr_array:
        """TF-IDF in which words, stems and pairs weigh the same, and then the rules' hits."""
        counts, known = reports.terms.counts, positions_in(self.keys, reports.terms.keys)
        rows = np.repeat(np.arange(len(reports), dtype=np.int32), np.diff(counts.indptr))
        values = (1 + np.log(counts.data)) * np.append(self.idf.astype(float), 0)[known][counts.indices]
        blocks = rows * len(KINDS) + kinds_of(reports.terms.keys)[counts.indices]
        lengths = np.sqrt(np.bincount(blocks, values**2) * len(KINDS))
        columns = known[counts.indices].astype(np.int32)
        kept = columns >= 0
        cells = values[kept] / lengths[blocks[kept]], (rows[kept], columns[kept])
        text = csr_array(cells, shape=(len(reports), len(self.keys)))
        return hstack([text, reports.hits], format="csr")


def fit_svms(features: csr_array, targets: Array, cost: float, seed: int) -> tuple[Array, Array]:
    """The weights (a column for each code) and the bias of an SVM for each code."""
    examples = targets.sum(axis=0)
    weights = np.zeros((features.shape[1], len(examples)), dtype=np.float32)
    bias = np.where(examples > 0, 1.0, -1.0)
    learnable = np.flatnonzero((examples > 0) & (examples < len(targets)) & (features.nnz > 0))
    cost = max(cost, _MIN_TOTAL_C / len(targets))
    for code, scale in zip(learnable, log_count_ratios(features, targets[:, learnable]), strict=True):
        share = targets[:, code].mean()
        balance = {True: (2 * share) ** -_BALANCE, False: (2 - 2 * share) ** -_BALANCE}
        svm = LinearSVC(C=cost, class_weight=balance, dual=True, tol=0.1, random_state=seed)
        weights[:, code], bias[code] = fit_scaled(svm, features, scale, targets[:, code])
    return weights, bias


def fit_scaled(estimator: Any, features: csr_array, scale: Array, is_example: Array) -> tuple[Array, float]:
    """Fit a linear estimator on scaled features. The weights that it gives are for the features as they were."""
    scaled = csr_array((features.data * scale[features.indices], features.indices, features.indptr), features.shape)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        estimator.fit(scaled, is_example)
    return estimator.coef_[0] * scale, estimator.intercept_[0]


def log_count_ratios(features: csr_array, targets: Array) -> Iterator[Array]:
    """For each code, the scale of each feature: its absolute log-count ratio, normalised to a mean row length of 1."""
    width = features.shape[1]
    document_counts = np.bincount(features.indices, minlength=width)
    mean_squares = np.bincount(features.indices, features.data**2, minlength=width) / len(targets)
    for is_example in targets.T:
        inside = np.bincount(features[is_example].indices, minlength=width)
        share = is_example.mean()
        # Each side is smoothed in proportion to its size, or every rare term would seem to speak for a rare code.
        positive = inside + _SMOOTHING * max(1, share / (1 - share))
        negative = document_counts - inside + _SMOOTHING * max(1, (1 - share) / share)
        scale = np.abs(np.log(positive / positive.sum() * negative.sum() / negative)) + _RATIO_FLOOR
        yield scale / np.sqrt((mean_squares * scale**2).sum())


def _spread_over_tokens(contributions: Array, positions: Array) -> Array:
    """Share what each term adds among its occurrences. `positions` has the row of each token's terms, or -1."""
    occurrences = np.bincount(positions[positions >= 0], minlength=len(contributions)).clip(min=1)
    shares = np.vstack([contributions / occurrences[:, None], np.zeros(contributions.shape[1])])[positions]
    shares[PAIR] /= 2
    shares[PAIR, 1:] += shares[PAIR, :-1].copy()
    return np.asarray(shares.sum(axis=0))
