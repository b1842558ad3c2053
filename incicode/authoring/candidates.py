"""Candidate terms: the Word2Vec neighbours of a pack's keywords, and phrases typical of the reports that it misses."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from itertools import chain, takewhile
from typing import NamedTuple

import numpy as np

from incicode.authoring.trials import KeywordSlot, slots_of
from incicode.classify.vectorizers.embeddings import learn_word_vectors
from incicode.findings import Status
from incicode.lexicon import lexicon_words, word_lists
from incicode.rules.engine import RuleEngine
from incicode.rules.schema import Rule
from incicode.text.inflection import inflections
from incicode.text.language import ENGLISH, function_words
from incicode.text.symbols import stem
from incicode.text.tokens import chinese_segmenter, has_han, joined, stop_words, word_spans

_LONGEST_PHRASE = 3  # words
_PHRASES_PER_CODE = 25
FEWEST_MISSES = 2
_LEAST_LIFT = 1.5  # times as common in the missed reports as in the others

_NEIGHBOURS = 3
_LEAST_SIMILARITY = 0.6
_FEWEST_USES = 3

_NOUN = "n"
# Of jieba's tags, "vn" and "an" serve as nouns too; set phrases and abbreviations (l, i, j) as nouns or verbs.
_DOUBLE_TAGS = {"vn": "vn", "an": "an", "l": "nv", "i": "nv", "j": "nv"}


class NeighbourTerm(NamedTuple):
    """A word that is used as the pack's keyword `seed` is, and the slots that hold that keyword."""

    term: str
    seed: str
    similarity: float
    slots: tuple[KeywordSlot, ...]


class CandidateFinder:
    """Finds candidate terms in reports of one language, in the pack's standard spellings."""

    def __init__(self, engine: RuleEngine, language: str) -> None:
        self._normaliser = engine.vocabulary(language).normaliser
        self._stop = frozenset(stop_words())
        lexicon = engine.pack.lexicon(language)
        denials = (terms for (status, _), terms in lexicon.cues.items() if status is Status.DENIED)
        # Beside another word these may make a term, as in "not secured", but alone they prove nothing.
        self._not_alone = {*chain(*denials), *lexicon.units, *lexicon_words("forms", "answers")}
        self._not_alone |= function_words(ENGLISH)

    def words(self, text: str) -> list[str]:
        """A text's words, with Chinese cut by jieba."""
        tokens = self._normaliser.words(text)
        return [joined(tokens[start:end]) for start, end in word_spans(tokens)]

    def phrases(self, words: Sequence[str]) -> frozenset[str]:
        """Each run of a few words that has no mark or number in it, and no stop word at either end."""
        found: set[str] = set()
        for start in range(len(words)):
            run = list(takewhile(str.isalpha, words[start : start + _LONGEST_PHRASE]))
            if run and self._is_term(run[0]):
                found.update(joined(run[: last + 1]) for last, word in enumerate(run) if self._is_term(word))
        return frozenset(phrase for phrase in found if len(phrase) > 1 and phrase not in self._not_alone)

    def neighbours(
        self, documents: Sequence[Sequence[str]], rules: Iterable[Rule], seed: int = 0
    ) -> list[NeighbourTerm]:
        """The nearest words, of the same part of speech, to each keyword of these rules that the documents use."""
        kept = [list(filter(self._is_term, words)) for words in documents]
        uses = Counter(chain.from_iterable(kept))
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
                NeighbourTerm(words[row], keyword, float(similarities[row]), tuple(slots))
                for row in fitting[:_NEIGHBOURS]
            ]
        return found

    def _seeds(self, rules: Iterable[Rule], known: Collection[str]) -> dict[tuple[str, object], list[KeywordSlot]]:
        """The slots that each keyword reaches from the line where it is written."""
        seeds: dict[tuple[str, object], list[KeywordSlot]] = {}
        for slot in slots_of(rules):
            for term, place in getattr(slot.rule, slot.name).items():
                if term.lower() in known:
                    seeds.setdefault((term.lower(), place), []).append(slot)
        return seeds

    def _is_new(self, word: str, keyword: str, slots: Sequence[KeywordSlot]) -> bool:
        if len(word) < 2 or word == keyword or not same_part_of_speech(word, keyword):
            return False
        return not any(word in getattr(slot.rule, slot.name) for slot in slots)

    def _is_term(self, word: str) -> bool:
        return word.isalpha() and word not in self._stop


def inflected_terms(phrases: Collection[str]) -> dict[str, str]:
    """Each phrase, and the one term for all its forms among these: `leak*` for leak, leaks, leaked and leaking."""
    words = {word for phrase in phrases for word in phrase.split() if word.isascii()}
    terms = {word: stem(word) for word in words if stem(word) in words}
    for base in sorted(words, key=lambda word: (-len(word), word)):
        forms = words.intersection(inflections(base)[1:]) if len(base) > 2 else ()
        terms |= dict.fromkeys([base, *forms], f"{base}*") if forms else {}
    terms = {word: terms.get(term, term) for word, term in terms.items()}
    return {phrase: " ".join(terms.get(word, word) for word in phrase.split()) for phrase in phrases}


def typical_phrases(missed: Sequence[Collection[str]], others: Sequence[Collection[str]]) -> list[str]:
    """The phrases that most set a code's missed reports apart from those without the code, given each report's."""
    everywhere = Counter(chain.from_iterable([*missed, *others]))
    return typical_among(missed, everywhere, len(missed) + len(others), _PHRASES_PER_CODE)


def typical_among(some: Sequence[Collection[str]], everywhere: Counter[str], reports: int, limit: int) -> list[str]:
    """The same for some of so many reports, given the number of all those that have each phrase."""
    merits = {}
    for phrase, count in Counter(chain.from_iterable(some)).items():
        is_lifted = count * (reports - len(some)) >= _LEAST_LIFT * (everywhere[phrase] - count) * len(some)
        if count >= FEWEST_MISSES and is_lifted:
            merits[phrase] = count * count / (everywhere[phrase] + 1)
    return sorted(merits, key=lambda phrase: (-merits[phrase], len(phrase), phrase))[:limit]


def same_part_of_speech(word: str, other: str) -> bool:
    """Whether two words can play one part. A Chinese word that the dictionary lacks is taken for a noun or a verb."""
    return not set(_classes(word)).isdisjoint(_classes(other))


def _classes(word: str) -> str:
    """A letter for each of the word's classes, as jieba names them."""
    if has_han(word):
        return _chinese_tags().get(word, "nv")
    endings = _english_endings()
    return next((endings[word[cut:]] for cut in range(3, len(word)) if word[cut:] in endings), _NOUN)


@cache
def _chinese_tags() -> dict[str, str]:
    with chinese_segmenter().get_dict_file() as dictionary:
        entries = map(str.split, dictionary.read().decode().splitlines())
        return {word: _DOUBLE_TAGS.get(tag, tag[0]) for word, _, tag in entries}


@cache
def _english_endings() -> dict[str, str]:
    classes = word_lists("word_endings")
    return {ending: tag for tag, endings in classes.items() for ending in endings}
