"""Texts as counts of words, stems and pairs of stems. A Chinese character is a word, so no segmenter is needed.

A term is known by a 64-bit hash. Saved models hold these hashes, so a change here needs a new version of their file.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b
from itertools import chain
from typing import Self

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from incicode.classify import Array
from incicode.text.fold import HAN, fold

# The two lowest bits of a key give the kind of its term. The next one is set in a word that is no number.
WORD, STEM, PAIR = KINDS = range(3)
_LETTERS = 4

_STEM_LENGTH = 5
# A title's words count this often. Counts are taken by their logarithm, so the words weigh four times as much.
_TITLE_COUNT = 20.0

_TOKEN = re.compile(rf"[^\W\d_{HAN}]+|\d+|[{HAN}]")
_ASCII_TOKEN = re.compile(r"[a-z]+|[0-9]+")  # the same, and twice as quick
_TITLE = re.compile(r"\s*[^\n]{1,80}(?<![.!?。\s])[^\S\n]*\n\s*\n(?=\s*\S)")


@dataclass(frozen=True)
class TokenHashes:
    """The hashed tokens of several texts, end to end."""

    starts: Array
    """The first token of each text, and then the total number of tokens."""
    keys: Array
    """A row for each kind of term, a column for each token. A text's last token begins no pair, and has 0 there."""
    weights: Array

    @classmethod
    def of(cls, texts: Sequence[str]) -> Self:
        folded = [fold(text) for text in texts]
        words = [_pattern(text).findall(text) for text in folded]
        starts = np.cumsum([0, *map(len, words)])
        numbers, distinct = pd.factorize(np.fromiter(chain.from_iterable(words), dtype=object, count=starts[-1]))
        letters = np.array([not word.isdecimal() for word in distinct], dtype=np.uint64)
        keys = np.zeros((len(KINDS), starts[-1]), dtype=np.uint64)
        keys[WORD] = (hashes_of(distinct) | letters * _LETTERS | WORD)[numbers]
        keys[STEM] = (hashes_of([word[:_STEM_LENGTH] for word in distinct]) | STEM)[numbers]
        keys[PAIR, :-1] = (keys[STEM, :-1] * 0x9E3779B97F4A7C15 + keys[STEM, 1:]) >> 3 << 3 | PAIR
        keys[PAIR, starts[starts > 0] - 1] = 0
        weights = np.ones(starts[-1])
        for start, text in zip(starts, folded, strict=False):
            if title := _TITLE.match(text):
                weights[start : start + len(_TOKEN.findall(title[0]))] = _TITLE_COUNT
        return cls(starts, keys, weights)


@dataclass(frozen=True)
class TermMatrix:
    """How often each text (a row) holds each term (a column), as 1 + log(count). A title's count several times."""

    keys: Array
    counts: csr_array

    @classmethod
    def of(cls, tokens: TokenHashes) -> Self:
        text_count = len(tokens.starts) - 1
        rows = np.repeat(np.arange(text_count, dtype=np.int32), np.diff(tokens.starts))
        kinds, positions = np.nonzero(tokens.keys)
        columns, keys = pd.factorize(tokens.keys[kinds, positions], sort=True)
        cells = tokens.weights[positions], (rows[positions], columns.astype(np.int32))
        counts = csr_array(cells, shape=(text_count, len(keys)))
        counts.data = 1 + np.log(counts.data)
        return cls(keys, counts)

    def words(self) -> Array:
        """The keys of the words, without the numbers."""
        return np.asarray(self.keys[self.keys & 7 == _LETTERS | WORD])

    def contains_any(self, keys: Array) -> Array:
        """Which texts hold one of these terms, whose keys are sorted."""
        return np.asarray(self.counts @ (positions_in(keys, self.keys) >= 0) > 0)


def kinds_of(keys: Array) -> Array:
    """Whether each key is that of a word, a stem or a pair."""
    return (keys & 3).astype(np.intp)


def positions_in(known: Array, keys: Array) -> Array:
    """The position of each key among the sorted `known` ones, or -1."""
    if not len(known):
        return np.full(keys.shape, -1)
    positions = np.searchsorted(known, keys).clip(max=len(known) - 1)
    return np.where(known[positions] == keys, positions, -1)


def token_spans(text: str) -> Array:
    """The start and end of each of the text's tokens."""
    folded = fold(text)
    spans = chain.from_iterable(map(re.Match.span, _pattern(folded).finditer(folded)))
    return np.fromiter(spans, dtype=np.intp).reshape(-1, 2)


def _pattern(text: str) -> re.Pattern[str]:
    return _ASCII_TOKEN if text.isascii() else _TOKEN


def hashes_of(words: Sequence[str] | Array) -> Array:
    """A key for each word, whose three lowest bits are left clear."""
    digests = b"".join([blake2b(word.encode(), digest_size=8).digest() for word in words])
    return np.asarray(np.frombuffer(digests, dtype="<u8") >> 3 << 3)
