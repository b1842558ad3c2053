"""Which reports hold which terms, and the two ways to score them. A term is a word or two neighbouring words."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.sparse import csc_array

from incicode.retrieval.terms import BREAK
from incicode.text.tokens import has_han

Array = NDArray[Any]

# Chosen on the synopses of asrs/train.
K1 = 1.0
B = 0.95
PAIR_WEIGHT = 0.25
# Most Chinese words are two characters, so there a pair says more. Chosen on aviation-zh/train.
HAN_PAIR_WEIGHT = 0.6


@dataclass(frozen=True)
class Postings:
    """A count for each report (a row) and term (a column)."""

    words: Sequence[str]
    keys: Array
    """The sorted key of each column: a word's place in `words`, or two places in one number. Words come first."""
    counts: csc_array

    @classmethod
    def of(cls, reports: Iterable[Sequence[str]]) -> Self:
        places: dict[str, int] = defaultdict(lambda: len(places), {BREAK: 0})
        terms = [_keys(np.array([places[word] for word in words], dtype=np.int64)) for words in reports]
        rows = np.repeat(np.arange(len(terms), dtype=np.int32), [len(keys) for keys in terms])
        columns, keys = pd.factorize(np.concatenate(terms), sort=True)
        cells = np.ones(len(rows), dtype=np.float32), (rows, columns.astype(np.int32))
        return cls(list(places), keys, csc_array(cells, shape=(len(terms), len(keys))))

    def bm25(self, words: Sequence[str]) -> Array:
        """Each report's score, as a share of what a report full of every word and pair would get."""
        scores, most = np.zeros(self.counts.shape[0]), 0.0
        for term, weight in _weighted_terms(words):
            rows, counts = self.holders(*term)
            worth = weight * self._idf(len(rows))
            scores[rows] += worth * counts / (counts + self._saturation[rows])
            most += worth
        return scores / (most or 1)

    def tfidf(self, words: Sequence[str]) -> Array:
        """The cosine between each report's TF-IDF vector of single words and the question's."""
        scores, length = np.zeros(self.counts.shape[0]), 0.0
        for word, times in Counter(filter(None, words)).items():
            rows, counts = self.holders(word)
            idf = self._smooth_idf(len(rows)) if len(rows) else 0.0
            scores[rows] += times * idf * counts * idf / self._norms[rows]
            length += (times * idf) ** 2
        return scores / (length**0.5 or 1)

    def idf(self, *term: str) -> float:
        """How much a word or pair tells: most where no report holds it."""
        return self._idf(len(self.holders(*term)[0]))

    def holders(self, *term: str) -> tuple[Array, Array]:
        """The reports that hold a word or a pair, and how often each does."""
        key = _keys(np.array([self._places.get(word, -1) for word in term], dtype=np.int64))[len(term) * 2 - 2 :]
        column = int(np.searchsorted(self.keys, key[0])) if len(key) else len(self.keys)
        is_known = column < len(self.keys) and self.keys[column] == key[0]
        cells = slice(*self.counts.indptr[column : column + 2]) if is_known else slice(0)
        return self.counts.indices[cells], self.counts.data[cells]

    def _idf(self, holders: int) -> float:
        return float(np.log1p((self.counts.shape[0] - holders + 0.5) / (holders + 0.5)))

    def _smooth_idf(self, holders: Any) -> Any:
        return np.log((1 + self.counts.shape[0]) / (1 + holders)) + 1

    @cached_property
    def _places(self) -> dict[str, int]:
        return {word: place for place, word in enumerate(self.words)}

    @cached_property
    def _saturation(self) -> Array:
        lengths = self._word_counts().sum(axis=1)
        return np.asarray(K1 * (1 - B + B * lengths / (lengths.mean() or 1)))

    @cached_property
    def _norms(self) -> Array:
        counts = self._word_counts()
        return np.asarray(np.sqrt(counts.power(2) @ self._smooth_idf(np.diff(counts.indptr)) ** 2))

    def _word_counts(self) -> csc_array:
        return self.counts[:, : len(self.words) - 1]


def pairs_of(words: Sequence[str]) -> list[tuple[str, str]]:
    """The neighbouring words, in an order of their own, so that "link was lost" meets "lost link"."""
    return [(min(pair), max(pair)) for pair in pairwise(words) if all(pair)]


def _weighted_terms(words: Sequence[str]) -> Iterator[tuple[tuple[str, ...], float]]:
    for word in dict.fromkeys(filter(None, words)):
        yield (word,), 1.0
    for pair in dict.fromkeys(pairs_of(words)):
        yield pair, HAN_PAIR_WEIGHT if has_han(pair[0]) else PAIR_WEIGHT


def _keys(places: Array) -> Array:
    """The keys of the words at these places and then of their pairs, as `pairs_of` takes them."""
    low, high = np.minimum(places[:-1], places[1:]), np.maximum(places[:-1], places[1:])
    return np.concatenate([places[places > 0], (low << 32 | high)[low > 0]])
