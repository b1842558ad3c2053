"""One sentence as the rules see it: its terms, cues and clauses. Positions count the sentence's tokens."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import compress, pairwise
from operator import itemgetter
from typing import Any, Generic, TypeVar
from unicodedata import normalize

from incicode.findings import Span, Status
from incicode.rules.schema import Position, Role, TokenSpan
from incicode.rules.vocabulary import Term, Vocabulary
from incicode.text.normalise import Normalised
from incicode.text.quantities import Quantity
from incicode.text.symbols import COMMA, QUESTION, STOP

TermHit = tuple[int, int, Term]
"""A term's start, end and self. Plain tuples, since making these is the engine's inner loop."""

START, END, TERM = itemgetter(0), itemgetter(1), itemgetter(2)

T = TypeVar("T")

_SENTENCE = re.compile(f"[^{STOP}{QUESTION}]+[{QUESTION}]?")
_COMMA = re.compile(COMMA)
_BRACKET_REACH = 200  # characters
_MAX_LIST_ITEMS = 12
_OWN_CLAUSE = frozenset({Role.VERBS, Role.CLAUSE_STARTS, Role.CONTRASTS, Role.PRONOUNS})


class cached(Generic[T]):  # noqa: N801 - a decorator
    """`functools.cached_property` without the lock that Python 3.11 takes at each first use."""

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self._compute = compute

    def __get__(self, instance: object, owner: type) -> T:
        value = instance.__dict__[self._compute.__name__] = self._compute(instance)
        return value


def longest(hits: Iterable[TermHit]) -> list[TermHit]:
    """The hits that lie inside no other, given in order of start and then longest first."""
    kept: list[TermHit] = []
    for hit in hits:
        if not kept or hit[1] > kept[-1][1]:
            kept.append(hit)
    return kept


def between(hits: Sequence[TermHit], start: int, end: int) -> list[TermHit]:
    """Of hits in order of start, those wholly inside `start:end`."""
    if not hits:
        return []
    starting = hits[bisect_left(hits, start, key=START) : bisect_left(hits, end, key=START)]
    return [hit for hit in starting if hit[1] <= end]


class Sentence:
    """The tokens `offset:offset + len(symbols)` of a report. Each analysis is made when it is first needed."""

    def __init__(self, vocabulary: Vocabulary, report: Normalised, number: int, offset: int, symbols: str) -> None:
        self.vocabulary = vocabulary
        self.report = report
        self.number = number
        self.offset = offset
        self.symbols = symbols
        self.reach = vocabulary.reach
        self._spans: dict[TokenSpan, Span] = {}
        terms, found = vocabulary.terms, vocabulary.finder.find(symbols, report.word, offset)
        # The finder orders hits by end; reversed and sorted stably, the longest comes first at each start.
        hits: list[TermHit] = [(start, end, terms[index]) for index, start, end in reversed(found)]
        hits.sort(key=START)
        if vocabulary.has_cased_terms:
            hits = [hit for hit in hits if not hit[2].letters or self._is_typed_as(hit)]
        self.masked: dict[TermHit, TermHit] = {}
        """Each hit that does not count, and the mask that hides it."""
        for mask in [hit for hit in hits if hit[2].hides]:
            for hit in between(hits, mask[0], mask[1]):
                if hit[2] in mask[2].hides and hit is not mask:
                    self.masked[hit] = mask
        self.hits = [hit for hit in hits if hit not in self.masked] if self.masked else hits
        self._terms = list(map(TERM, self.hits))
        self._ends: dict[Role, dict[int, int]] = {}
        self._selections: dict[frozenset[Term], list[TermHit]] = {}

    def span(self, start: int, end: int) -> Span:
        """The offsets of these tokens in the report's text."""
        span = self._spans.get((start, end))
        if span is None:
            span = self._spans[start, end] = self.report.span(self.offset + start, self.offset + end)
        return span

    def hits_of(self, terms: frozenset[Term]) -> list[TermHit]:
        """The hits of these terms, in order of start and then longest first."""
        hits = self._selections.get(terms)
        if hits is None:
            hits = self._selections[terms] = list(compress(self.hits, map(terms.__contains__, self._terms)))
        return hits

    @cached
    def grammar(self) -> defaultdict[str, list[TermHit]]:
        """The hits of each grammatical role."""
        roles = defaultdict(list)
        for hit in self.hits:
            for role in hit[2].roles:
                roles[role].append(hit)
        return roles

    @cached
    def cues(self) -> list[TermHit]:
        """The cues that are not part of a longer cue or of an actor's name. Two negatives in a row cancel."""
        found = {hit for hit in self.hits_of(self.vocabulary.cues) if self._is_in_place(hit)}
        if not found:
            return []
        cues: list[TermHit] = []
        for hit in longest([hit for hit in self.hits if hit in found or hit[2].actors]):
            if hit not in found:
                continue
            if cues and cues[-1][1] == hit[0] and cues[-1][2].is_negative and hit[2].is_negative:
                cues.pop()
            else:
                cues.append(hit)
        return cues

    @cached
    def has_surmise(self) -> bool:
        """Whether the sentence hedges anything."""
        return any(status is Status.HEDGED for _, _, term in self.cues for status, _ in term.cues)

    @cached
    def words(self) -> list[str]:
        """The sentence's tokens, in their standard spellings."""
        return self.report.words[self.offset : self.offset + len(self.symbols)]

    @cached
    def quantities(self) -> list[Quantity]:
        """The numbers, with their units."""
        return list(self.vocabulary.quantities.read(self.words))

    @cached
    def boundaries(self) -> list[int]:
        """Where each clause starts, and then the sentence's end. A comma belongs to the clause after it."""
        commas, list_commas = self._commas
        openers = self.grammar[Role.CLAUSE_STARTS] + self.grammar[Role.CONTRASTS]
        return sorted({0, len(self.symbols), *map(START, openers), *commas} - list_commas)

    @cached
    def joiner_ends(self) -> list[int]:
        """Where a list goes on to its next item."""
        return sorted([*map(END, self.grammar[Role.JOINERS]), *(comma + 1 for comma in self._commas[1])])

    def clause(self, position: int) -> TokenSpan:
        """The start and end of the clause that holds a token."""
        following = bisect_right(self.boundaries, position)
        return self.boundaries[following - 1], self.boundaries[following]

    def stands_in(self, cue: TermHit, position: Position) -> bool:
        """Whether a cue is where this position needs it to be in its clause."""
        if position is Position.CLOSING:
            return self.ends_clause(cue[1])
        return position is not Position.LEADING or cue[0] == 0

    def ends_clause(self, end: int) -> bool:
        """Whether a mark, a closing bracket or the sentence's end comes right after the token before `end`."""
        if self.symbols[end : end + 1] in ("", COMMA, QUESTION):
            return True
        return self.report.has_brackets and self.report.prepared.startswith(")", self.span(end - 1, end)[1])

    def leaves_brackets(self, cue: TermHit, target: int) -> bool:
        """Whether a cue stands in brackets that close before its target."""
        if not self.report.has_brackets:
            return False
        text, start = self.report.prepared, self.span(cue[0], cue[1])[0]
        before = max(start - _BRACKET_REACH, self.span(0, 1)[0] - 1, 0)
        is_inside = text.rfind("(", before, start) > text.rfind(")", before, start)
        return is_inside and 0 <= text.find(")", start, start + _BRACKET_REACH) < self.span(target, target + 1)[0]

    def follows(self, role: Role, position: int) -> bool:
        """Whether a word of this role ends right before a position."""
        return role in self.grammar and position in self._role_ends(role)

    def with_article(self, start: int) -> int:
        """Where a noun starts, counting its article."""
        return self._role_ends(Role.ARTICLES).get(start, start)

    def longer_word(self, keyword: TokenSpan) -> Span | None:
        """The offsets of the Chinese word that a keyword cuts through, or of the name that it is part of."""
        report, (start, end) = self.report, keyword
        if end - start > 1:
            return None if report.prepared.isascii() else self._word_cut_by(keyword)
        if Role.NAME_OPENINGS not in self.grammar and Role.NAME_ENDINGS not in self.grammar:
            return None
        # An English name is known by its capitals, and by a word such as "Bay" or "Lake".
        endings = between(self.grammar[Role.NAME_ENDINGS], end, end + 1)
        name = self.span(start - self.follows(Role.NAME_OPENINGS, start), end + bool(endings))
        return name if name != self.span(start, end) and report.text[slice(*name)].istitle() else None

    def distance(self, start: int, end: int, stride: int) -> int:
        """The tokens from `start` to `end`, counted afresh at each item of a list; no item is longer than `stride`."""
        if end - start <= 0 or end - start > _MAX_LIST_ITEMS * stride:
            return end - start
        position = start
        for joiner in self.joiner_ends[bisect_right(self.joiner_ends, start) : bisect_right(self.joiner_ends, end)]:
            if joiner - position > stride + 1:
                break
            position = joiner
        return end - position

    @cached
    def _commas(self) -> tuple[list[int], set[int]]:
        """All commas, and those that only part the items of a list, as in "no fog, ice or hail"."""
        if COMMA not in self.symbols:
            return [], set()
        commas = list(map(re.Match.start, _COMMA.finditer(self.symbols)))
        listed: set[int] = set()
        closers = self.grammar[Role.LIST_CLOSERS]
        if not closers:
            return commas, listed
        run: list[int] = []
        for comma, end in pairwise([*commas, len(self.symbols)]):
            closer = between(closers, comma, min(end, comma + self.reach.list_item + 3))
            item_end = closer[0][0] if closer else end
            run = [*run[-_MAX_LIST_ITEMS:], comma] if self._is_item(comma + 1, item_end) else []
            if closer:
                listed.update(run)
                run = []
        return commas, listed

    def _word_cut_by(self, keyword: TokenSpan) -> Span | None:
        word = self.vocabulary.normaliser.dictionary.word_cut_by(self.report.prepared, *self.span(*keyword))
        if word:
            # After a negator, a character stands for the word that it begins: 不熟 for 不熟悉.
            for _, end, _ in between(self.grammar[Role.NEGATORS], keyword[0], keyword[1] - 1):
                if self.span(end, end + 1)[0] == word[0]:
                    return None
        return word

    def _role_ends(self, role: Role) -> dict[int, int]:
        """The start of each word of a role, by its end."""
        if role not in self._ends:
            self._ends[role] = {end: start for start, end, _ in self.grammar[role]}
        return self._ends[role]

    def _is_typed_as(self, hit: TermHit) -> bool:
        typed = self.report.text[slice(*self.span(hit[0], hit[1]))]
        return "".join(filter(str.isalpha, normalize("NFKC", typed))).startswith(hit[2].letters)

    def _is_in_place(self, cue: TermHit) -> bool:
        return cue[2].stands_anywhere or any(self.stands_in(cue, position) for _, position in cue[2].cues)

    def _is_item(self, start: int, end: int) -> bool:
        """A list's item is short, and says nothing of its own."""
        return end - start <= self.reach.list_item and not any(
            term.cues or not _OWN_CLAUSE.isdisjoint(term.roles) for _, _, term in between(self.hits, start, end)
        )


class Sentences(dict[int, Sentence]):
    """A report's sentences by number, from 0. Each is made when it is first asked for."""

    def __init__(self, vocabulary: Vocabulary, report: Normalised) -> None:
        self._vocabulary, self._report = vocabulary, report
        self._found = list(_SENTENCE.finditer(report.symbols))
        self.ends = list(map(re.Match.end, self._found))

    def start(self, number: int) -> int:
        """The first token of a sentence."""
        return self._found[number].start()

    def __missing__(self, number: int) -> Sentence:
        found = self._found[number]
        sentence = self[number] = Sentence(self._vocabulary, self._report, number, found.start(), found[0])
        return sentence
