"""What a scorer is given (a batch of texts with their terms, columns and a pack's hits), and the `Scorer` protocol."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol, Self

import numpy as np
from scipy.sparse import csr_array, hstack, issparse

from incicode.classify import Array, State
from incicode.classify.terms import TermMatrix, TokenHashes
from incicode.findings import Finding, Status
from incicode.rules.engine import RuleEngine
from incicode.taxonomy import CATEGORY

# The value of a hit, beside a text vector of length 1. It is low where the pack has the model's own codes, since the
# calibration then takes the pack's vote directly.
_HIT = 0.2
_HIT_BESIDE_VOTES = 0.03

# Saved models have a column for each of these. Another event is as little this one as an imagined event is.
_STATUSES = (Status.ASSERTED, Status.DENIED, Status.HEDGED, Status.HYPOTHETICAL)


class RuleHits:
    """A pack's matches as features: which rules assert, the status of each code, and each single label's winner."""

    def __init__(self, engine: RuleEngine, codes: Sequence[str]) -> None:
        self.engine, self.codes = engine, list(codes)
        self._single_labels = [label for label in engine.taxonomy.labels.values() if not label.multilabel]
        names = set()
        for rule in engine.pack.rules:
            names |= {(rule.label, rule.code, str(feature)) for feature in (*_STATUSES, f"by {rule.id}")}
        for label in self._single_labels:
            names |= {_winner(label.name, code) for code in label.codes}
        self.columns = {name: column for column, name in enumerate(sorted(names))}
        self.vote_columns = np.array([self._vote_column(code) for code in codes])
        """For each of the model's codes, the column in which the pack itself gives that code, or -1."""
        self.value = _HIT_BESIDE_VOTES if np.mean(self.vote_columns >= 0) > 0.5 else _HIT

    def find(self, text: str) -> dict[int, Finding | None]:
        """The columns that the text has, each with its first finding. A fallback code has none."""
        hits: dict[int, Finding | None] = {}
        winners: dict[str, str] = {}
        matches = self.engine.matches(text)
        for found in matches:
            status = found.status if found.status in _STATUSES else Status.HYPOTHETICAL
            hits.setdefault(self.columns[found.label, found.code, status], found)
            if found.status is Status.ASSERTED:
                hits.setdefault(self.columns[found.label, found.code, f"by {found.rule}"], found)
                winners.setdefault(found.label, found.code)  # a single label's matches come in order of precedence
        for label in self._single_labels:
            if code := winners.get(label.name, label.fallback):
                evidence = (found for found in matches if (found.label, found.code) == (label.name, code))
                hits[self.columns[_winner(label.name, code)]] = next(evidence, None)
        return hits

    def _vote_column(self, code: str) -> int:
        names = [_winner(label.name, code) for label in self._single_labels]
        names += [(label, code, Status.ASSERTED) for label in self.engine.taxonomy.labels]
        return next((self.columns[name] for name in names if name in self.columns), -1)


def _winner(label: str, code: str) -> tuple[str, str, str]:
    """The feature of a single label's winning code. Saved models rely on the sort order of these names."""
    return "" if label == CATEGORY else label, code, "winner"


@dataclass(frozen=True)
class FeatureBatch:
    """A batch of reports and their features, extracted once for all the folds that use them."""

    texts: Sequence[str]
    terms: TermMatrix
    columns: csr_array
    """The features of the reports' structured columns, if the model reads any."""
    hits: csr_array
    """A column for each feature of the rule pack, if there is one."""
    votes: Array
    """Which of the model's codes the pack itself gives. Without a pack, a single column of False."""
    evidence: Sequence[dict[int, Finding | None]]
    """For each report, the finding behind each of its `hits`."""

    @classmethod
    def extract(cls, texts: Sequence[str], rules: RuleHits | None, columns: csr_array | None = None) -> Self:
        terms, nothing = TermMatrix.of(TokenHashes.of(texts)), csr_array((len(texts), 0))
        columns = nothing if columns is None else columns
        if rules is None:
            return cls(texts, terms, columns, nothing, np.zeros((len(texts), 1), bool), [{}] * len(texts))
        evidence = [rules.find(text) for text in texts]
        found = np.array([column for hits in evidence for column in sorted(hits)], dtype=np.int32)
        starts = np.cumsum([0, *map(len, evidence)], dtype=np.int32)
        hits = csr_array((np.full(len(found), rules.value), found, starts), shape=(len(texts), len(rules.columns)))
        votes = (hits[:, rules.vote_columns].toarray() > 0) & (rules.vote_columns >= 0)
        return cls(texts, terms, columns, hits, votes, evidence)

    def __len__(self) -> int:
        return len(self.texts)

    def beside(self, vectors: Any) -> Any:
        """Some vectors of the texts, then the features of the columns, and last the rules' hits."""
        others = [block for block in (self.columns, self.hits) if block.shape[1]]
        if not others:
            return vectors
        if issparse(vectors):
            return hstack([vectors, *others], format="csr")
        return np.hstack([vectors, *(block.toarray() for block in others)])

    def take(self, rows: Array) -> Self:
        """The batch of these reports alone."""
        terms = TermMatrix(self.terms.keys, self.terms.counts[rows])
        texts, evidence = [self.texts[row] for row in rows], [self.evidence[row] for row in rows]
        return type(self)(texts, terms, self.columns[rows], self.hits[rows], self.votes[rows], evidence)


class Scorer(Protocol):
    """Gives each report a score for each code. A higher score is likelier, and a margin near 1 is a clear answer.

    Every design of classifier is a scorer, and gets the same calibration, acceptance and model file.
    """

    def fit(self, reports: FeatureBatch, targets: Array, multilabel: bool, weights: Array | None = None) -> Self:
        """Learn from a row of booleans per report. In a fold, a code may have no example, or nothing but examples."""

    def scores(self, reports: FeatureBatch) -> Array:
        """A row for each report and a column for each code."""

    def weigh(self, reports: FeatureBatch, codes: Sequence[Array]) -> list[Array] | None:
        """For each report, what each token (a row) adds to the score of each of its `codes` (a column).

        None where the design cannot tell: the weights are then found by leaving words out.
        """

    def to_state(self) -> State:
        """All that `scores` rests on."""

    @classmethod
    def from_state(cls, state: State) -> Self:
        """The inverse of `to_state`."""
