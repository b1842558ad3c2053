"""A pack's connectives, and the search for the mentions that are a connective's arguments in a sentence."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from incicode.rules.loader import Pack, load_pack
from incicode.rules.schema import CIRCUMSTANCES, LinkReach, Role, Shape
from incicode.rules.sentence import Sentence, TermHit, between
from incicode.rules.vocabulary import Vocabulary
from incicode.text.symbols import COMMA
from incicode.triples import Relation

# Bounds the work in a very long sentence; a real list has far fewer items.
_MAX_ITEMS = 8
_END = attrgetter("end")


class ConnectiveVocabulary(NamedTuple):
    """A vocabulary in which each list of connectives is one more grammatical role, with each such role's sense."""

    vocabulary: Vocabulary
    senses: Mapping[str, tuple[Relation, Shape]]
    reach: LinkReach


@lru_cache(maxsize=8)
def load_connectives(pack: Pack, language: str) -> ConnectiveVocabulary:
    """Compile a pack's connectives. The copy in a saved model may have none, and then takes the default pack's."""
    lexicon = pack.lexicon(language)
    connectives = lexicon.connectives if lexicon.connectives.relations else load_pack().lexicon(language).connectives
    roles = {**lexicon.grammar, **connectives.words}
    senses = {}
    for (relation, shape), terms in connectives.relations.items():
        roles[f"{relation} {shape}"] = terms
        senses[f"{relation} {shape}"] = relation, shape
    return ConnectiveVocabulary(Vocabulary(replace(lexicon, grammar=roles), rules=()), senses, connectives.reach)


class Mention(NamedTuple):
    """A finding's tokens in its sentence. `number` is its index in the report, or None for "the accident"."""

    start: int
    end: int
    number: int | None


class ArgumentFinder:
    """Finds the mentions before and after a connective. Positions count the sentence's tokens.

    A mention that spans the connective, as in "the engine, due to ice, failed", counts where it ends.
    """

    def __init__(
        self, sentence: Sentence, mentions: Iterable[Mention], words: Sequence[TermHit], reach: LinkReach
    ) -> None:
        self.sentence = sentence
        self.mentions = sorted(mentions, key=_END)
        self.reach = reach
        self._circumstances = [word for word in words if CIRCUMSTANCES in word[2].roles]

    def within(self, start: int, end: int) -> list[Mention]:
        """The last few mentions that end between two positions."""
        first, last = (bisect_right(self.mentions, position, key=_END) for position in (start, end))
        return self.mentions[max(first, last - _MAX_ITEMS) : last]

    def before(self, position: int, limit: int) -> list[Mention]:
        """The nearest mention between `limit` and the position, with the others of its clause or list."""
        candidates = self.within(limit, position)
        if not candidates or not self._is_near(candidates[-1].end, position, wide=True):
            return []
        taken = [candidates.pop()]
        clause_start = self.sentence.clause(taken[0].end - 1)[0]
        for mention in reversed(candidates):
            shares_clause = mention.end > clause_start and taken[-1].start - mention.end <= self.reach.before
            if not (shares_clause or self.are_joined(mention, taken[-1])):
                break
            taken.append(mention)
        return taken[::-1]

    def after(self, position: int, limit: int, wide: bool = False) -> list[Mention]:
        """The first mention between the position and `limit`, with the rest of its list.

        `wide` looks as far as `before` does, since "the cause was" often introduces a whole clause.
        """
        first = bisect_right(self.mentions, position, key=_END)
        following = (mention for mention in self.mentions[first : first + _MAX_ITEMS] if mention.end <= limit)
        candidates = sorted(following, key=lambda mention: mention.start if mention.start >= position else mention.end)
        if not candidates or not self._is_near(position, candidates[0].start, wide):
            return []
        taken = candidates[:1]
        for mention in candidates[1:]:
            if mention.start >= position and any(self.are_joined(earlier, mention) for earlier in taken):
                taken.append(mention)
        return taken

    def explained(self, mentions: Sequence[Mention], position: int) -> list[Mention]:
        """Of the mentions before "due to", the last with its list, back to where ", and" begins the statement."""
        taken: list[Mention] = []
        for mention in reversed(mentions):
            if self._statement_break(mention.end, position) is not None:
                break
            if not taken or any(self.are_joined(mention, later) for later in taken):
                taken.append(mention)
        return taken[::-1]

    def reasons(self, position: int, limit: int) -> list[Mention]:
        """The mentions after "due to", up to where ", and" begins another statement."""
        end = self._statement_break(position, min(limit, position + self.reach.before))
        return self.after(position, limit if end is None else end)

    def items(self, position: int, limit: int) -> list[Mention]:
        """What a heading lists: the first mention after it and after each comma, with the rest of its list."""
        found = self.after(position, limit, wide=True)
        for _ in range(_MAX_ITEMS):
            comma = self.sentence.symbols.find(COMMA, position, limit)
            if comma < 0 or self._leaves_list(position, comma + 2):
                break
            position = comma + 1
            found += [mention for mention in self.after(position, limit) if mention.start >= position]
        return list(dict.fromkeys(found))

    def causes(self, mentions: Sequence[Mention]) -> list[Mention]:
        """These mentions, less those that only qualify another: "poor crosswind correction", "an error in fog"."""
        unqualifying = [mention for mention in mentions if not self._qualifies(mention, mentions)]
        return self.effects(unqualifying, 0) or unqualifying

    def effects(self, mentions: Sequence[Mention], limit: int) -> list[Mention]:
        """These mentions, less those that only give the circumstances, as the wind does in "a stall in gusty wind"."""
        effects = []
        for mention in mentions:
            start = max(limit, mention.start - self.sentence.reach.near, self.sentence.clause(mention.start)[0])
            if not between(self._circumstances, start, mention.start):
                effects.append(mention)
        return effects

    def are_joined(self, first: Mention, second: Mention) -> bool:
        """Whether two mentions overlap, or are neighbours in a list."""
        if second.start < first.end:
            return True
        ends, item = self.sentence.joiner_ends, self.sentence.reach.list_item
        joiners = ends[bisect_right(ends, first.end) : bisect_right(ends, second.start)]
        if not joiners or joiners[0] - first.end > item + 1 or second.start - joiners[-1] > item:
            return False
        return len(joiners) <= 2 and not self._opens_clause(first.end, second.start)

    def _qualifies(self, mention: Mention, neighbours: Sequence[Mention]) -> bool:
        """Whether a mention lies between another's keywords, or is its object: "no allowance for the wind"."""
        if any(other.start < mention.start and mention.end < other.end for other in neighbours):
            return True
        markers = self.sentence.grammar[Role.OBJECT_MARKERS]
        earlier = [other for other in neighbours if other.end <= mention.start]
        if not earlier or self.are_joined(earlier[-1], mention):
            return False
        return bool(between(markers, max(earlier[-1].end, mention.start - self.sentence.reach.near), mention.start))

    def _is_near(self, start: int, end: int, wide: bool) -> bool:
        """Whether few enough tokens and commas lie between two positions, and no contrast such as "but"."""
        tokens = self.reach.before if wide else self.reach.after
        if end - start > tokens or between(self.sentence.grammar[Role.CONTRASTS], start, end):
            return False
        commas = self.sentence.symbols.count(COMMA, start if wide else start + 1, end)
        if wide:
            return commas <= self.reach.commas_before
        return commas <= self.reach.commas_after and not self._opens_clause(start + 1, end)

    def _statement_break(self, start: int, end: int) -> int | None:
        """The first comma between two positions, if "and" follows it. After an earlier comma, that closes a list."""
        comma = self.sentence.symbols.find(COMMA, start, end)
        is_break = comma >= 0 and between(self.sentence.grammar[Role.JOINERS], comma + 1, comma + 2)
        return comma if is_break else None

    def _leaves_list(self, start: int, end: int) -> bool:
        return bool(between(self.sentence.grammar[Role.CONTRASTS], start, end)) or self._opens_clause(start + 1, end)

    def _opens_clause(self, start: int, end: int) -> bool:
        """Whether a new clause begins between two positions. "And the" does not count, as it may continue a list."""
        openers = self.sentence.grammar[Role.CLAUSE_STARTS]
        articles = {article[1] for article in between(self.sentence.grammar[Role.ARTICLES], start, end + 1)}
        starting = openers[bisect_left(openers, (start,)) : bisect_left(openers, (end,))]
        return any(opener[1] not in articles for opener in starting)
