"""The links that connectives state between mentions. A doubtful link is left out, since it might be reversed."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import chain, pairwise, product
from typing import NamedTuple

from incicode.analytics.causal.connectives import ArgumentFinder, ConnectiveVocabulary, Mention, load_connectives
from incicode.findings import Span, Status
from incicode.rules.loader import Pack
from incicode.rules.matching import ParsedReport
from incicode.rules.schema import COPULAS, INCIDENT, LINK_WORDS, Position, Role, Shape
from incicode.rules.sentence import Sentence, TermHit, between, longest
from incicode.text.language import language_of, languages_of
from incicode.text.symbols import COMMA
from incicode.triples import Relation

_FORWARD = {Shape.FORWARD, Shape.CONTINUING}
_AFTER_COPULA = {Shape.CLOSING, Shape.VERDICT}
_THE_INCIDENT = Mention(0, 0, None)


class Link(NamedTuple):
    """Two mentions by their indexes, and the spans that link them. A tail of None is the incident as a whole."""

    head: int
    relation: Relation
    tail: int | None
    status: Status
    connective: Span
    evidence: Span


class _Connective(NamedTuple):
    start: int
    end: int
    relation: Relation
    shape: Shape


def find_links(text: str, mentions: Sequence[Sequence[Span]], pack: Pack, sentences: Sequence[Span] = ()) -> list[Link]:
    """The links that a text states between mentions, each of which is given by the spans of its keywords.

    Each of `sentences` is one more mention, numbered after those, that lies somewhere in that sentence.
    """
    main, *others = languages_of(text)
    links = _links_in(main, text, mentions, sentences, pack)
    for language in others:
        # Its grammar would misread a sentence of the main language that merely quotes a term.
        found = _links_in(language, text, mentions, sentences, pack)
        links += [link for link in found if language_of(text[slice(*link.evidence)]) == language]
    return links


def _links_in(
    language: str, text: str, mentions: Sequence[Sequence[Span]], sentences: Sequence[Span], pack: Pack
) -> list[Link]:
    connectives = load_connectives(pack, language)
    report = ParsedReport(text, connectives.vocabulary)
    linkers: dict[int, _Linker] = {}
    links: list[Link] = []
    keywords = _by_sentence(report, mentions)
    unplaced = _by_sentence(report, [[span] for span in sentences], first=len(mentions))
    for number in sorted({*keywords, *unplaced}):
        linkers[number] = _Linker(report, number, keywords[number], unplaced[number], connectives)
        links += linkers[number].links(previous=linkers.get(number - 1))
    return links


def _by_sentence(
    report: ParsedReport, mentions: Sequence[Sequence[Span]], first: int = 0
) -> dict[int, dict[int, list[Span]]]:
    """Each sentence's mentions, with their keywords as spans of its tokens."""
    locate = cache(report.locate)  # several findings often share a keyword
    placed: dict[int, dict[int, list[Span]]] = defaultdict(lambda: defaultdict(list))
    for mention, spans in enumerate(mentions, first):
        for sentence, tokens in filter(None, map(locate, sorted(spans))):
            placed[sentence.number][mention].append(tokens)
    return placed


class _Linker:
    """Finds the links of one sentence. Positions count its tokens."""

    def __init__(
        self,
        report: ParsedReport,
        number: int,
        keywords: dict[int, list[Span]],
        unplaced: Iterable[int],
        vocabulary: ConnectiveVocabulary,
    ) -> None:
        self.report, self.senses, self.reach = report, vocabulary.senses, vocabulary.reach
        self.sentence = report.sentence(number)
        self.keywords = list(chain.from_iterable(keywords.values()))
        # A word inside a finding's keyword is part of that finding, and links nothing.
        in_keywords = set(chain.from_iterable(range(*span) for span in self.keywords))
        roles = {*self.senses, *LINK_WORDS}
        words = longest(hit for hit in self.sentence.hits if not roles.isdisjoint(hit[2].roles))
        words = [word for word in words if not in_keywords.issuperset(range(word[0], word[1]))]
        self.copulas = [word for word in words if COPULAS in word[2].roles]
        self.incidents = [word for word in words if INCIDENT in word[2].roles]
        mentions = [Mention(spans[0][0], spans[-1][1], index) for index, spans in keywords.items()]
        self.arguments = ArgumentFinder(self.sentence, mentions, words, self.reach)
        self.unplaced = [Mention(0, len(self.sentence.symbols), index) for index in unplaced]
        self.connectives = list(filter(None, map(self._disambiguate, words)))

    def links(self, previous: "_Linker | None") -> Iterator[Link]:
        """The sentence's links. `previous` has the sentence right before it, where "as a result" may find its head."""
        limits = [word.start for word in self.connectives[1:]] + [len(self.sentence.symbols)]
        left: list[Mention] = []
        for index, word in enumerate(self.connectives):
            left = self._left(index, left)
            heads, tails = self._heads_and_tails(word, left, limits[index])
            head_sentence = self.sentence
            if word.shape is Shape.CONTINUING and previous and not left and word.start <= self.sentence.reach.near:
                head_sentence = previous.sentence
                heads = previous.arguments.before(len(head_sentence.symbols), 0)
            if word.relation is Relation.LEAD_TO and head_sentence is self.sentence:
                heads, tails = self._with_unplaced(word, self.arguments.causes(heads), tails, limits[index])
            yield from self._pairs(word, heads, tails, head_sentence)
        yield from self._list_links()

    def _disambiguate(self, word: TermHit) -> _Connective | None:
        """A word's sense as a connective here, if it has one: 引起 points forward, unless it ends its clause."""
        start, end, term = word
        relations = {shape: relation for relation, shape in filter(None, map(self.senses.get, term.roles))}
        shapes = relations.keys() & _AFTER_COPULA
        if not (shapes and self.sentence.stands_in(word, Position.CLOSING) and self._copula_before(start)):
            shapes = relations.keys() - _AFTER_COPULA
        if not shapes:
            return None
        shape = min(shapes)
        relation = relations[shape]
        if shape is Shape.FRONTED and not self._is_inverted(start, end):
            shape = Shape.FORWARD
        elif shape is Shape.BACKWARD and self._is_leading(start, end, by_default=Shape.LEADING in relations):
            shape = Shape.LEADING
        return _Connective(start, end, relation, shape)

    def _copula_before(self, position: int) -> TermHit | None:
        found = between(self.copulas, max(0, position - 2 * self.reach.before), position)
        same_clause = [word for word in found if COMMA not in self.sentence.symbols[word[1] : position]]
        return same_clause[0] if same_clause else None

    def _is_inverted(self, start: int, end: int) -> bool:
        """As in "the cause of the stall was ice", and not "ice was the cause of the stall"."""
        follows = between(self.copulas, end, end + self.reach.before)
        just_before = between(self.copulas, max(0, start - self.reach.after), start)
        return bool(follows) and (self._follows_break(start) or not just_before)

    def _is_leading(self, start: int, end: int, by_default: bool) -> bool:
        """Whether "due to" explains what comes after it: "Due to ice, we stalled", "and due to ice we stalled"."""
        if start and self.sentence.symbols[start - 1] == COMMA and self.arguments.within(0, start):
            return self._has_next_clause(end)
        return by_default or self._follows_break(start)

    def _follows_break(self, position: int) -> bool:
        """Whether a position starts the sentence, or follows a comma or a conjunction."""
        grammar = self.sentence.grammar
        joined = any(between(grammar[role], position - 1, position) for role in (Role.JOINERS, Role.CONTRASTS))
        return position == 0 or joined or self.sentence.symbols[position - 1] == COMMA

    def _has_next_clause(self, position: int) -> bool:
        """Whether a comma follows, and after it something other than a relative clause."""
        comma = self.sentence.symbols.find(COMMA, position, position + 2 * self.reach.before)
        openers = self.sentence.grammar[Role.CLAUSE_STARTS]
        return comma >= 0 and not any(start == comma + 1 for start, _, _ in between(openers, comma, comma + 4))

    def _left(self, index: int, carried: list[Mention]) -> list[Mention]:
        """The mentions before a connective. In a chain, the last one's are `carried` past a step that has no code."""
        word, earlier = self.connectives[index], self.connectives[max(0, index - 4) : index]
        if word.relation is Relation.LEAD_TO:  # which looks back past "then" and "together with"
            earlier = [other for other in earlier if other.relation not in (Relation.FOLLOW_BY, Relation.AND)]
        if not earlier:
            return self.arguments.before(word.start, 0)
        last = earlier[-1]
        found = self.arguments.before(word.start, last.end)
        is_chain = last is self.connectives[index - 1] and last.relation is word.relation
        if not is_chain or word.start - last.end > self.reach.before:
            return found
        same_shape = last.shape is word.shape or {last.shape, word.shape} <= _FORWARD
        if same_shape and between(self.sentence.grammar[Role.JOINERS], word.start - 1, word.start):
            return carried  # "ice caused a stall and led to a hard landing"
        return found or (carried if same_shape or last.shape is Shape.BACKWARD else [])

    def _heads_and_tails(
        self, word: _Connective, left: list[Mention], limit: int
    ) -> tuple[list[Mention], list[Mention]]:
        """A connective's arguments, by its shape. `limit` is where the next connective starts."""
        arguments = self.arguments
        match word.shape:
            case Shape.FORWARD | Shape.CONTINUING:
                return ([] if self._is_embedded(word, limit) else left), self._tails_after(word, word.end, limit)
            case Shape.BACKWARD:
                return arguments.reasons(word.end, limit), self._tails_before(word, left, word.start)
            case Shape.LEADING:
                heads = arguments.after(word.end, limit)
                rest = max((head.end for head in heads), default=limit)
                comma = self.sentence.symbols.find(COMMA, rest, min(limit, rest + self.reach.before))
                return heads, self._tails_after(word, rest, limit) or self._tails_after(word, max(rest, comma), limit)
            case Shape.FRONTED:
                copula = between(self.copulas, word.end, word.end + self.reach.before)[0]
                return arguments.items(copula[1], limit), self._tails_after(word, word.end, copula[0])
            case Shape.HEADING:
                start = self.sentence.clause(max(0, word.start - 1))[0]
                return arguments.items(word.end, limit), self._mentions_or_incident(start, word.start)
            case _:
                return self._around_copula(word)

    def _with_unplaced(
        self, word: _Connective, heads: list[Mention], tails: list[Mention], limit: int
    ) -> tuple[list[Mention], list[Mention]]:
        """The arguments, with the mentions that lie anywhere in the sentence on the one side that can hold them."""
        if tails == [_THE_INCIDENT]:
            return heads + self.unplaced, tails
        if word.shape in _FORWARD and not tails and not self.arguments.within(word.end, limit):
            return self.arguments.effects(heads, 0), self.unplaced
        return heads, tails

    def _around_copula(self, word: _Connective) -> tuple[list[Mention], list[Mention]]:
        start, end, _ = self._copula_before(word.start) or (0, 0, None)
        subject = self.arguments.before(start, 0)
        if word.shape is Shape.VERDICT:
            return subject, self._mentions_or_incident(end, word.start)
        return self.arguments.within(end, word.start), self._tails_before(word, subject, start)

    def _connective_from(self, position: int) -> _Connective | None:
        """The first connective that starts at or after a position."""
        index = bisect_left(self.connectives, (position,))
        return self.connectives[index] if index < len(self.connectives) else None

    def _is_embedded(self, word: _Connective, limit: int) -> bool:
        """In 导致停车的原因是鸟击, what comes before 导致 is not its cause."""
        following = self._connective_from(limit)
        is_heading = following is not None and following.shape is Shape.HEADING
        return is_heading and COMMA not in self.sentence.symbols[word.end : limit]

    def _mentions_or_incident(self, start: int, end: int) -> list[Mention]:
        """The X of "the cause of X": the mentions there, or the incident if X names it or is left out."""
        is_incident = end - start <= 2 or between(self.incidents, start, end)
        return self.arguments.within(start, end) or ([_THE_INCIDENT] if is_incident else [])

    def _tails_after(self, word: _Connective, start: int, limit: int) -> list[Mention]:
        tails = self.arguments.after(start, limit)
        if word.relation is not Relation.LEAD_TO:
            return tails
        incident = between(self.incidents, start, min(limit, start + self.reach.after))
        return self.arguments.effects(tails, start) or ([_THE_INCIDENT] if incident else [])

    def _tails_before(self, word: _Connective, left: list[Mention], end: int) -> list[Mention]:
        if word.relation is not Relation.LEAD_TO:
            return left
        incident = between(self.incidents, max(0, end - self.reach.after), end)
        effects = self.arguments.effects(self._since_connective(left, end), 0)
        return self.arguments.explained(effects, end) or ([_THE_INCIDENT] if incident else [])

    def _since_connective(self, mentions: list[Mention], position: int) -> list[Mention]:
        """In "an error and a subsequent stall due to ice", the ice explains only what follows "subsequent"."""
        earlier = bisect_left(self.connectives, (position,))
        start = self.connectives[earlier - 1].end if earlier else 0
        return [mention for mention in mentions if mention.end > start] or mentions

    def _pairs(
        self, word: _Connective, heads: list[Mention], tails: list[Mention], head_sentence: Sentence
    ) -> Iterator[Link]:
        """A link from each head to each tail."""
        if not (heads and tails):
            return
        connective = self.sentence.span(word.start, word.end)
        status = self.report.status_at(connective, self._keyword_spans)
        for head, tail in product(heads, tails):
            if head.number is not None and head.number != tail.number:
                offsets = [*connective, *head_sentence.span(head.start, head.end)]
                if tail is not _THE_INCIDENT:
                    offsets += self.sentence.span(tail.start, tail.end)
                yield Link(head.number, word.relation, tail.number, status, connective, (min(offsets), max(offsets)))

    @cached_property
    def _keyword_spans(self) -> frozenset[Span]:
        return frozenset(self.sentence.span(*tokens) for tokens in self.keywords)

    def _list_links(self) -> Iterator[Link]:
        """An `and` link between neighbours in a list, unless a connective lies between them."""
        for first, second in pairwise(self.arguments.mentions):
            following = self._connective_from(first.end)
            is_linked = following and following.start < second.start
            if first.end < second.start and not is_linked and self.arguments.are_joined(first, second):
                word = _Connective(first.end, second.start, Relation.AND, Shape.FORWARD)
                yield from self._pairs(word, [first], [second], self.sentence)
