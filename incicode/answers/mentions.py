"""Where reports assert the words of a subject, in either language."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, reduce
from itertools import groupby
from typing import NamedTuple

import numpy as np

from incicode.answers.glossary import NEAR, Glossary, Role, Tokens, singular
from incicode.findings import Span, Status
from incicode.retrieval import ReportIndex
from incicode.retrieval.lexical import word_pairs
from incicode.rules.matching import ParsedReport
from incicode.rules.schema import TokenSpan
from incicode.text.tokens import has_han

# How many tokens may part the words of a subject, in English and in Chinese.
_REACH = {False: 7, True: 10}


class _Tokens(NamedTuple):
    """A report, its tokens without plural endings, and where each of them stands."""

    report: ParsedReport
    keys: Tokens
    places: dict[str, list[int]]


class Wording:
    """All the ways in which a report may say one word of a subject: an entry of the glossary, or a plain word."""

    def __init__(self, index: ReportIndex, glossary: Glossary, word: str, is_part: bool = False) -> None:
        self._index = index
        entry = glossary.entries.get(word)
        self.is_common = bool(entry and entry.role is Role.FAULT)
        terms = glossary.terms(word) if entry else [word]
        self._terms = [term for term in terms if NEAR not in term]
        self._phrases = _by_first_token(map(glossary.key_tokens, self._terms))
        self._masks = _by_first_token(map(glossary.key_tokens, entry.masks if entry else ()))
        # A word that the glossary lacks is found in any of its forms.
        self._stem = None if entry or is_part or has_han(word) else index.analyser.split(word)
        self._combinations = []
        for term in () if is_part else set(terms) - set(self._terms):
            self._combinations.append([Wording(index, glossary, part, is_part=True) for part in term.split(NEAR)])

    def candidates(self) -> np.ndarray:
        """Which reports may hold it: those with the rarest word or pair of one of its terms."""
        found = np.zeros(len(self._index), dtype=bool)
        for words in map(self._index.analyser.words, self._terms):
            terms = [(word,) for word in words if word] + word_pairs(words)
            found[min((self._index.terms.postings(term)[0] for term in terms), key=len, default=slice(None))] = True
        for parts in self._combinations:
            found |= _candidates(parts)
        return found

    def occurrences(self, tokens: _Tokens) -> list[TokenSpan]:
        """Where it stands among a report's tokens, whatever the report says of it."""
        found = _find(self._phrases, tokens)
        if self._stem:
            words = enumerate(tokens.report.tokens.words)
            found += [(at, at + 1) for at, word in words if self._index.analyser.split(word) == self._stem]
        for parts in self._combinations:
            found += [(spans[0][0], spans[-1][1]) for spans in _together(tokens, parts)]
        masked = {place for span in _find(self._masks, tokens) for place in range(*span)} if found else set()
        return sorted({span for span in found if not {span[0], span[1] - 1} <= masked})


class MentionFinder:
    """Finds the sentences that assert all the words of a subject, near each other."""

    def __init__(self, index: ReportIndex, glossary: Glossary, words: Sequence[str]) -> None:
        self._index = index
        self._parts = [Wording(index, glossary, word) for word in words]

    @cached_property
    def candidates(self) -> np.ndarray:
        """Which reports are worth reading."""
        return _candidates(self._parts)

    def asserted(self, row: int) -> Iterator[Span]:
        """The offsets of each mention in a report that is neither denied, hedged, supposed nor of another event."""
        report = self._index.packs[0].engine.parse(self._index.reports.texts[row])
        keys = tuple(map(singular, report.tokens.words))
        places = defaultdict(list)
        for place, key in enumerate(keys):
            places[key].append(place)
        for found in _together(_Tokens(report, keys, places), self._parts):
            spans = [report.tokens.span(*each) for each in found]
            if all(report.status_at(span, frozenset(spans)) is Status.ASSERTED for span in spans):
                yield spans[0][0], spans[-1][1]


def _by_first_token(phrases: Iterable[Tokens]) -> dict[str, set[Tokens]]:
    grouped = defaultdict(set)
    for phrase in filter(None, phrases):
        grouped[phrase[0]].add(phrase)
    return grouped


def _find(phrases: dict[str, set[Tokens]], tokens: _Tokens) -> list[TokenSpan]:
    """The longest of some phrases that starts at each place."""
    found = []
    for first in phrases.keys() & tokens.places.keys():
        for start in tokens.places[first]:
            lengths = [len(phrase) for phrase in phrases[first] if tokens.keys[start : start + len(phrase)] == phrase]
            if lengths:
                found.append((start, start + max(lengths)))
    return found


def _candidates(parts: Sequence[Wording]) -> np.ndarray:
    rare = [part for part in parts if not part.is_common] or parts
    return reduce(np.logical_and, [part.candidates() for part in rare])


def _together(tokens: _Tokens, parts: Sequence[Wording]) -> Iterator[list[TokenSpan]]:
    """Each occurrence of the first part with the nearest of every other, if all are within reach in its sentence."""
    firsts = parts[0].occurrences(tokens)
    others = [part.occurrences(tokens) for part in parts[1:]] if firsts else []
    ends = tokens.report.ends
    by_sentence = [
        {number: list(spans) for number, spans in groupby(found, lambda span: bisect_right(ends, span[0]))}
        for found in others
    ]
    for first in firsts:
        reach = _REACH[has_han(tokens.keys[first[0]])] * len(others)
        near = [_nearest(first, spans.get(bisect_right(ends, first[0]), []), reach) for spans in by_sentence]
        if all(near):
            yield sorted([first, *filter(None, near)])


def _nearest(span: TokenSpan, others: Sequence[TokenSpan], reach: int) -> TokenSpan | None:
    at = bisect_left(others, span)
    gaps = {other: max(other[0] - span[1], span[0] - other[1]) for other in others[max(at - 1, 0) : at + 2]}
    return min((other for other in gaps if 0 <= gaps[other] <= reach), key=gaps.__getitem__, default=None)
