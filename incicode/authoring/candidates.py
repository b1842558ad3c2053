"""Terms worth trying: the Word2Vec neighbours of a pack's keywords, and phrases that mark the reports it misses."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from incicode.authoring.trials import ATTRIBUTE, EVALUATION, Slot
from incicode.authoring.words import joined, same_part_of_speech, word_spans
from incicode.classify.vectorizers.word2vec import learn_word_vectors
from incicode.rules.engine import RuleEngine
from incicode.rules.schema import Rule
from incicode.text.tokens import stop_words

_LONGEST_PHRASE = 3  # words
_PHRASES_PER_CODE = 25
FEWEST_MISSES = 2
_LEAST_LIFT = 1.5  # times as common in the missed reports as in the others

_NEIGHBOURS = 3
_LEAST_SIMILARITY = 0.6
_FEWEST_USES = 3


class Neighbour(NamedTuple):
    """A word that is used as the pack's keyword `seed` is, and the slots that hold that keyword."""

    term: str
    seed: str
    similarity: float
    slots: tuple[Slot, ...]


class Wording:
    """Reports of one language as the pack spells them, cut into words."""

    def __init__(self, engine: RuleEngine, language: str) -> None:
        self.engine, self.language = engine, language
        self._vocabulary = engine.vocabulary(language)
        self._stop = frozenset(stop_words())

    def words(self, text: str) -> list[str]:
        tokens = self._vocabulary.normaliser.words(text)
        return [joined(tokens[start:end]) for start, end in word_spans(tokens, guess=True)]

    def phrases(self, words: Sequence[str]) -> frozenset[str]:
        """Each run of a few words that has no mark or number in it, and no stop word at either end."""
        found = set()
        for start, first in enumerate(words):
            for end in range(start + 1, min(start + _LONGEST_PHRASE, len(words)) + 1) if self._is_term(first) else ():
                if not words[end - 1].isalpha():
                    break
                if self._is_term(words[end - 1]):
                    found.add(joined(words[start:end]))
        return frozenset(phrase for phrase in found if len(phrase) > 1)

    def neighbours(self, documents: Sequence[Sequence[str]], rules: Iterable[Rule], seed: int = 0) -> list[Neighbour]:
        """The nearest words, of the same part of speech, to each keyword of these rules that the documents use."""
        kept = [[word for word in words if self._is_term(word)] for words in documents]
        uses = Counter(word for words in kept for word in words)
        seeds = self._seeds(rules, {word for word, count in uses.items() if count >= _FEWEST_USES})
        if not seeds:
            return []
        words, vectors = learn_word_vectors(kept, dimensions=100, min_count=_FEWEST_USES, seed=seed)
        # In a small corpus all vectors lean one way, which makes every word everyone's neighbour.
        vectors = vectors - vectors.mean(axis=0)
        vectors /= np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)
        row_of = {word: row for row, word in enumerate(words)}
        found = []
        for (keyword, _), slots in seeds.items():
            similarities = vectors @ vectors[row_of[keyword]]
            near = [row for row in np.argsort(-similarities)[:50] if similarities[row] >= _LEAST_SIMILARITY]
            fitting = [row for row in near if self._is_new(words[row], keyword, slots)]
            found += [
                Neighbour(words[row], keyword, float(similarities[row]), tuple(slots)) for row in fitting[:_NEIGHBOURS]
            ]
        return found

    def _seeds(self, rules: Iterable[Rule], known: Collection[str]) -> dict[tuple[str, object], list[Slot]]:
        """The slots that each keyword reaches from the line where it is written."""
        seeds: dict[tuple[str, object], list[Slot]] = {}
        for slot in slots_of(rules):
            for term, place in getattr(slot.rule, slot.name).items():
                if term.lower() in known:
                    seeds.setdefault((term.lower(), place), []).append(slot)
        return seeds

    def _is_new(self, word: str, keyword: str, slots: Sequence[Slot]) -> bool:
        if len(word) < 2 or word == keyword or not same_part_of_speech(word, keyword):
            return False
        return not any(word in getattr(slot.rule, slot.name) for slot in slots)

    def _is_term(self, word: str) -> bool:
        return word.isalpha() and word not in self._stop


def slots_of(rules: Iterable[Rule]) -> Iterator[Slot]:
    return (Slot(rule, name) for rule in rules for name in (ATTRIBUTE, EVALUATION) if getattr(rule, name))


def marking_phrases(missed: Sequence[Collection[str]], others: Sequence[Collection[str]]) -> list[str]:
    """The phrases that most set a code's missed reports apart from those without the code, given each report's."""
    elsewhere = Counter(chain.from_iterable(others))
    merits = {
        phrase: count * count / (count + elsewhere[phrase] + 1)
        for phrase, count in Counter(chain.from_iterable(missed)).items()
        if count >= FEWEST_MISSES and count * len(others) >= _LEAST_LIFT * elsewhere[phrase] * len(missed)
    }
    return sorted(merits, key=lambda phrase: (-merits[phrase], len(phrase), phrase))[:_PHRASES_PER_CODE]
