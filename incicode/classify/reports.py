"""What a scorer is shown of a batch of reports: their texts, their terms and the hits of a rule pack."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

import numpy as np
from scipy.sparse import csr_array

from incicode.classify.terms import Array, Terms, Tokens
from incicode.findings import Finding, Status

if TYPE_CHECKING:
    from incicode.rules.engine import RuleEngine

_WINNER = "the report's category"


class RuleHits:
    """A pack's hits as features: which rules assert, what is said of each code, and which category wins."""

    def __init__(self, engine: "RuleEngine") -> None:
        self.engine = engine
        rules = engine.pack.rules
        names = {(rule.label, rule.code, str(status)) for rule in rules for status in Status}
        names |= {(rule.label, rule.code, f"by {rule.id}") for rule in rules}
        names |= {("", code, _WINNER) for code in engine.taxonomy.categories}
        self.columns = {name: column for column, name in enumerate(sorted(names))}

    def find(self, text: str) -> dict[int, Finding | None]:
        """The columns that the text has, each with its first evidence. The fallback category has none."""
        hits: dict[int, Finding | None] = {}
        for found in self.engine.matches(text):
            hits.setdefault(self.columns[found.label, found.code, found.status], found)
            if found.status is Status.ASSERTED:
                hits.setdefault(self.columns[found.label, found.code, f"by {found.rule}"], found)
        if category := self.engine.categorize(text):
            evidence = (found for found in hits.values() if found and found.code == category)
            hits[self.columns["", category, _WINNER]] = next(evidence, None)
        return hits


@dataclass(frozen=True)
class Reports:
    """A batch of reports, read once however many folds use it."""

    texts: Sequence[str]
    terms: Terms
    hits: csr_array
    """A column for each feature of the rule pack, if there is one."""
    evidence: Sequence[dict[int, Finding | None]]

    @classmethod
    def read(cls, texts: Sequence[str], rules: RuleHits | None) -> Self:
        evidence = [rules.find(text) if rules else {} for text in texts]
        columns = np.array([column for hits in evidence for column in sorted(hits)], dtype=np.int32)
        starts = np.cumsum([0, *map(len, evidence)], dtype=np.int32)
        shape = len(texts), len(rules.columns) if rules else 0
        hits = csr_array((np.ones(len(columns)), columns, starts), shape=shape)
        return cls(texts, Terms.of(Tokens.of(texts)), hits, evidence)

    def __len__(self) -> int:
        return len(self.texts)

    def take(self, rows: Array) -> Self:
        terms = Terms(self.terms.keys, self.terms.counts[rows])
        return type(self)([self.texts[row] for row in rows], terms, self.hits[rows], [self.evidence[r] for r in rows])
