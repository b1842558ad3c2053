"""How much of a question a sentence takes up, by its words alone."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from incicode.retrieval import ReportIndex
from incicode.retrieval.postings import Array, pairs_of
from incicode.text.fold import HAN
from incicode.text.tokens import chinese_segmenter, has_han

Term = str | tuple[str, str]

# A word of the question that stands elsewhere in the sentence's report counts for this much of one in the sentence.
_ELSEWHERE = 0.5
# The characters of a Chinese word count for this much where they do not stand together.
_APART = 0.4
# Nobody repeats all of a long question. Past the weight of this many unknown words, it demands a falling share.
_SHORT_QUESTION = 1.5
_PAIR_BONUS = 0.3
# How many other words may stand among those of a phrase.
_SLACK = 3

_RUN = re.compile(rf"[{HAN}]+|[^\s{HAN}]+")


class Overlap(NamedTuple):
    """A value for each sentence."""

    support: Array
    """Near 1 where the sentence, helped by its report, holds all that can be expected of the question."""
    closeness: Array
    """For ranking: the share of the question in the sentence itself, and more where its phrases are kept."""


class _Word(NamedTuple):
    """An English word is one stem. A Chinese one is its characters and their pairs."""

    written: str
    parts: tuple[str, ...]
    pairs: tuple[tuple[str, str], ...]

    def share_in(self, terms: set[Term]) -> float:
        apart = sum(part in terms for part in self.parts) / len(self.parts)
        together = sum(pair in terms for pair in self.pairs) / len(self.pairs) if self.pairs else apart
        return _APART * apart + (1 - _APART) * together


class Wording:
    """A question's words, each weighed by how rare it is in the archive. One that no report holds weighs most."""

    def __init__(self, index: ReportIndex, question: str) -> None:
        self._analyser, postings = index.analyser, index.postings
        self._words = list({word.parts: word for word in self._read(question)}.values())
        self._pairs = set(pairs_of(index.analyser.asked(question)))
        terms = [word.pairs or [word.parts] for word in self._words]
        self._weights = np.array([np.mean([postings.idf(*term) for term in own]) for own in terms])
        self._allowance = max(self._weights.sum() / postings.idf("") / _SHORT_QUESTION, 1) ** 0.5
        is_known = [any(len(postings.holders(*term)[0]) for term in own) for own in terms]
        self.unknown = [word.written for word, known in zip(self._words, is_known, strict=True) if not known]

    def __bool__(self) -> bool:
        return bool(self._words)

    def overlap(self, sentences: Sequence[str]) -> Overlap:
        """Judge the sentences of one report."""
        read: list[set[Term]] = [{*words, *pairs_of(words)} for words in map(self._analyser.words, sentences)]
        held = np.array([[word.share_in(terms) for word in self._words] for terms in read])
        shares = self._weights / self._weights.sum()
        own, whole = held @ shares, held.max(axis=0) @ shares
        phrases = np.array([len(self._pairs & terms) for terms in read]) / (len(self._pairs) or 1)
        # One word alone is a coincidence, unless the report holds all the others.
        is_on_subject = (own > whole / 3) & ((held.sum(axis=1) > 1) | (held.max(axis=0) == 1).all())
        if self._allowance == 1:  # a short question stands or falls with its rarest word
            is_on_subject &= held[:, shares.argmax()].any()
        support = is_on_subject * (own + _ELSEWHERE * (whole - own)) * self._allowance
        return Overlap(support, own + _PAIR_BONUS * phrases)

    def is_phrase_in(self, sentence: str) -> bool:
        """Whether all the words stand close together, in any order."""
        words = self._analyser.words(sentence)
        width = sum(len(word.parts) for word in self._words) + _SLACK
        stretches = (words[start : start + width] for start in range(len(words)))
        return any(all(word.share_in({*near, *pairs_of(near)}) == 1 for word in self._words) for near in stretches)

    def _read(self, question: str) -> Iterator[_Word]:
        for run in _RUN.findall(self._analyser.subject(question)):
            for written in chinese_segmenter().cut(run) if has_han(run) else [run]:
                parts = tuple(filter(None, self._analyser.cut(written)))
                if parts and written not in self._analyser.tokenizer.stop_words:
                    yield _Word(written, parts, tuple(pairs_of(parts)))
