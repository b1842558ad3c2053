"""The default design: a linear SVM for each code, on TF-IDF that is scaled by how well each term predicts that code.

The scaling is the naive-Bayes log-count ratio of Wang and Manning (2012). It folds into the SVM's weights, so a
prediction is one product of matrices, and an explanation is exact.
"""

import warnings
from collections.abc import Iterator, Sequence
from typing import Any, Self

import numpy as np
from scipy.sparse import csr_array
from sklearn import config_context
from sklearn.exceptions import ConvergenceWarning
from sklearn.svm import LinearSVC

from incicode.classify import Array, State
from incicode.classify.explanation import spread_over_matches
from incicode.classify.features import FeatureBatch
from incicode.classify.terms import KINDS, PAIR, TermMatrix, TokenHashes, kinds_of, positions_in

# Chosen by cross-validation on the benchmarks' training sets; the scores are flat for a good way around each.
_C, _HIGHEST_C = 0.12, 0.6
_TOTAL_C = 800  # C lies between those two, and is higher the fewer the reports are
_RATIO_FLOOR = 0.5
_SMOOTHING = 1.0
_TOLERANCE = 0.6  # a closer fit takes longer, and scores no better
_TOLERANCE_A_REPORT = 0.002  # except on a few reports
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
    """A row for each term and then each other feature, a column for each code."""
    bias: Array

    def __init__(self, seed: int = 0) -> None:
        self.seed = seed

    def fit(self, reports: FeatureBatch, targets: Array, multilabel: bool, weights: Array | None = None) -> Self:
        self._select_terms(reports.terms, targets)
        features, cost = self._features(reports), np.clip(_TOTAL_C / len(targets), _C, _HIGHEST_C)
        if multilabel or targets.shape[1] != 2:
            learnt, self.bias = fit_svms(features, targets, cost, self.seed, weights)
        else:  # each of two codes is the absence of the other
            learnt, bias = fit_svms(features, targets[:, 1:], cost, self.seed, weights)
            learnt, self.bias = np.hstack([-learnt, learnt]), np.hstack([-bias, bias])
        self.weights = learnt.astype(np.float16).astype(np.float32)  # as the file holds them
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
        """TF-IDF in which words, stems and pairs weigh the same, and then the other features."""
        counts, known = reports.terms.counts, positions_in(self.keys, reports.terms.keys)
        terms = counts.indices.astype(np.intp)
        values = counts.data * np.append(self.idf.astype(float), 0)[known][terms]
        blocks = np.repeat(np.arange(len(reports)) * len(KINDS), np.diff(counts.indptr))
        blocks += kinds_of(reports.terms.keys)[terms]
        lengths = np.sqrt(np.bincount(blocks, values**2) * len(KINDS))
        values /= np.where(lengths > 0, lengths, 1)[blocks]
        columns = known.clip(min=0).astype(np.int32)[terms]
        text = csr_array((values, columns, counts.indptr.copy()), shape=(len(reports), len(self.keys)))
        text.eliminate_zeros()  # those of the unknown terms
        return reports.beside(text)


def fit_svms(
    features: csr_array, targets: Array, cost: float, seed: int, sample_weight: Array | None = None
) -> tuple[Array, Array]:
    """The weights (a column for each code) and the bias of an SVM for each code."""
    examples = targets.sum(axis=0)
    weights = np.zeros((features.shape[1], len(examples)), dtype=np.float32)
    bias = np.where(examples > 0, 1.0, -1.0)
    learnable = np.flatnonzero((examples > 0) & (examples < len(targets)) & (features.nnz > 0))
    cost = max(cost, _MIN_TOTAL_C / len(targets))
    tolerance = min(_TOLERANCE, _TOLERANCE_A_REPORT * len(targets))
    for code, scale in zip(learnable, log_count_ratios(features, targets[:, learnable]), strict=True):
        share = np.average(targets[:, code], weights=sample_weight)
        balance = {True: (2 * share) ** -_BALANCE, False: (2 - 2 * share) ** -_BALANCE}
        svm = LinearSVC(C=cost, class_weight=balance, dual=True, tol=tolerance, random_state=seed)
        weights[:, code], bias[code] = fit_scaled(svm, features, scale, targets[:, code], sample_weight)
    return weights, bias


def fit_scaled(
    estimator: Any, features: csr_array, scale: Array, is_example: Array, sample_weight: Array | None = None
) -> tuple[Array, float]:
    """Fit a linear estimator on scaled features. The weights that it gives are for the features as they were."""
    values = scale.take(features.indices)
    values *= features.data
    scaled = csr_array((values, features.indices, features.indptr), features.shape)
    unchecked = config_context(assume_finite=True, skip_parameter_validation=True)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning), unchecked:
        estimator.fit(scaled, is_example, sample_weight)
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
