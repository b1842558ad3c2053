"""How much of a question a sentence takes up, by its words alone."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from incicode.retrieval import ReportIndex
from incicode.retrieval.postings import Array, pairs_of
from incicode.text.tokens import has_han

# A word of the question that stands elsewhere in the sentence's report counts for this much of one in the sentence.
_ELSEWHERE = 0.5
# A Chinese character counts for this much without either of its neighbours, since it is then likely another word.
_ALONE = 0.3
# Nobody repeats all of a long question, so what it demands grows more slowly than its length.
_PATIENCE = 0.5
_PAIR_BONUS = 0.3


class Overlap(NamedTuple):
    """A value for each sentence."""

    support: Array
    """Near 1 where the sentence, helped by its report, holds all that can be expected of the question."""
    closeness: Array
    """For ranking: the share of the question in the sentence itself, and more where its phrases are kept."""


class Wording:
    """A question's words, each weighed by how rare it is in the archive. One that no report holds weighs most."""

    def __init__(self, index: ReportIndex, question: str) -> None:
        self._index = index
        asked = index.analyser.asked(question)
        self.words = list(dict.fromkeys(filter(None, asked)))
        self._pairs = set(pairs_of(asked))
        self._weights = np.array([index.postings.idf(word) for word in self.words])
        self._joins = {
            word: {pair for pair in self._pairs if word in pair and all(map(has_han, pair))} for word in self.words
        }

    def overlap(self, sentences: Sequence[str]) -> Overlap:
        """Judge the sentences of one report."""
        read = [self._index.analyser.words(sentence) for sentence in sentences]
        pairs = [self._pairs.intersection(pairs_of(words)) for words in read]
        held = np.array([self._held(set(words), kept) for words, kept in zip(read, pairs, strict=True)])
        total = self._weights.sum()
        own, whole = held @ self._weights / total, held.max(axis=0) @ self._weights / total
        allowance = max(total / self._index.postings.idf("") / 1.5, 1) ** _PATIENCE
        support = np.where(own > whole / 3, own + _ELSEWHERE * (whole - own), 0) * allowance
        return Overlap(support, own + _PAIR_BONUS * np.array([len(kept) for kept in pairs]) / (len(self._pairs) or 1))

    def _held(self, words: set[str], pairs: set[tuple[str, str]]) -> list[float]:
        return [
            0.0 if word not in words else _ALONE if joins and joins.isdisjoint(pairs) else 1.0
            for word, joins in self._joins.items()
        ]
