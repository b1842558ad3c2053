"""Who a match is about. An actor holds the floor until another takes it or the sentence ends."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import NamedTuple

from incicode.rules.schema import Role
from incicode.rules.sentence import END, Sentence, longest

_START = attrgetter("start")
_LONGEST_JOINER = 2  # tokens


class Mention(NamedTuple):
    """An actor in the subject's role, at the tokens `start:end`. "The pilot and the mechanic" has both classes."""

    start: int
    end: int
    classes: frozenset[str]
    is_agent: bool
    named_at: tuple[int, int]
    """The report's tokens that name the actor: for a pronoun, those of an earlier sentence."""


def find_mentions(sentence: Sentence, antecedent: Callable[[], Mention | None]) -> list[Mention]:
    """The sentence's actors, without those that are only addressed or acted upon."""
    mentions: list[Mention] = []
    grammar = sentence.grammar
    ends = {role: set(map(END, grammar[role])) for role in (Role.JOINERS, Role.OBJECT_MARKERS, Role.AGENT_MARKERS)}
    articles = {end: start for start, end, _ in grammar[Role.ARTICLES]}
    for start, end, term in longest([hit for hit in sentence.hits if hit[2].actors or Role.PRONOUNS in hit[2].roles]):
        opening = articles.get(start, start)
        named_at = sentence.offset + start, sentence.offset + end
        if not term.actors:
            if not mentions and (meant := antecedent()):
                mentions.append(Mention(start, end, meant.classes, False, meant.named_at))
        elif mentions and opening in ends[Role.JOINERS] and opening - mentions[-1].end <= _LONGEST_JOINER:
            first = mentions.pop()
            mentions.append(
                first._replace(end=end, classes=first.classes | term.actors, named_at=(first.named_at[0], named_at[1]))
            )
        elif opening in ends[Role.AGENT_MARKERS] or opening not in ends[Role.OBJECT_MARKERS]:
            mentions.append(Mention(start, end, term.actors, opening in ends[Role.AGENT_MARKERS], named_at))
    return mentions


def subjects_of(
    sentence: Sentence, mentions: Sequence[Mention], slots: Sequence[tuple[int, int]]
) -> list[Mention | None]:
    """The actors that a match with these slots, in order, may be about. None stands for the pack's default."""
    if not mentions:
        return [None]
    start, end = slots[0][0], slots[-1][1]
    clause_start, clause_end = sentence.clause(start)[0], sentence.clause(end - 1)[1]
    first_inside, first_after = bisect_left(mentions, start, key=_START), bisect_right(mentions, end - 1, key=_START)
    earlier = mentions[first_inside - 1] if first_inside else None
    inside = mentions[first_inside:first_after]
    later = mentions[first_after] if first_after < len(mentions) and mentions[first_after].start < clause_end else None
    is_named_in_clause = earlier is not None and earlier.start >= clause_start

    if later and later.is_agent and later.start - end <= sentence.reach.keywords and not is_named_in_clause:
        return [later]  # "improper installation by the mechanic"
    within_keywords = [mention for mention in inside if any(a <= mention.start < b for a, b in slots)]
    amid_keywords = [mention for mention in inside if mention not in within_keywords]
    if amid_keywords and (amid_keywords[0].is_agent or not is_named_in_clause):
        return [amid_keywords[0]]  # "the failure of the mechanic to check"
    if later and later.start == end and earlier is None:
        return [later, *within_keywords]  # "inadequate maintenance"
    return [earlier, *within_keywords]
