"""Every term of one language in one automaton, each knowing the parts that it plays."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from incicode.findings import Status
from incicode.rules.schema import Lexicon, Position, Rule, Terms
from incicode.text.symbols import Phrase, PhraseFinder


@dataclass(eq=False, slots=True)
class Term:
    """All the written terms that normalise to one phrase."""

    text: str
    roles: tuple[str, ...] = ()
    actors: frozenset[str] = frozenset()
    cues: tuple[tuple[Status, Position], ...] = ()
    hides: frozenset["Term"] = frozenset()
    is_attribute: bool = False


class Slots(NamedTuple):
    """A rule with its lists as terms. `keyword` is its attribute, or else its evaluation; `partner` is the other."""

    rule: Rule
    keyword: frozenset[Term]
    partner: frozenset[Term]
    not_between: frozenset[Term]
    unless: frozenset[Term]
    context: frozenset[Term]


class Vocabulary:
    """Finds a sentence's terms, and tells from them, at the cost of a few bit operations, which rules might fire."""

    def __init__(self, lexicon: Lexicon, rules: Sequence[Rule]) -> None:
        self.normaliser = lexicon.normaliser()
        self.quantities = lexicon.quantity_reader(self.normaliser)
        self.reach = lexicon.reach
        self.by_text: dict[str, Term] = {}
        self._by_phrase: dict[Phrase, Term] = {}
        self.slots = [self._slots(rule) for rule in rules]
        self._assign_parts(lexicon)
        self._by_phrase.pop(Phrase(""), None)
        self.terms = list(self._by_phrase.values())
        self.finder = PhraseFinder(self._by_phrase)

        # Bit n says "the keyword of rule n"; the same bit of the upper half says "its partner".
        self._half = len(rules)
        self._lone = sum(1 << number for number, slots in enumerate(self.slots) if not slots.partner)
        bits = dict.fromkeys(self.by_text.values(), 0)
        for number, slots in enumerate(self.slots):
            for terms, bit in ((slots.keyword, 1 << number), (slots.partner, 1 << (self._half + number))):
                for term in terms:
                    bits[term] |= bit
        self._bits = [bits[term] for term in self.terms]

    def candidates(self, found: Sequence[tuple[int, int, int]]) -> list[Slots]:
        """The rules whose keywords are all among the finder's hits, in the pack's order."""
        seen, bits = 0, self._bits
        for hit in found:
            seen |= bits[hit[0]]
        ready = seen & (seen >> self._half | self._lone)
        candidates = []
        while ready:
            lowest = ready & -ready
            candidates.append(self.slots[lowest.bit_length() - 1])
            ready ^= lowest
        return candidates

    def _slots(self, rule: Rule) -> Slots:
        attribute, evaluation = self._terms(rule.attribute), self._terms(rule.evaluation)
        for term in attribute:
            term.is_attribute = True
        keyword, partner = (attribute, evaluation) if attribute else (evaluation, attribute)
        return Slots(rule, keyword, partner, *map(self._terms, (rule.not_between, rule.unless, rule.context)))

    def _assign_parts(self, lexicon: Lexicon) -> None:
        for role, terms in lexicon.grammar.items():
            for term in self._terms(terms):
                term.roles += (role,)
        for actor, terms in lexicon.actors.items():
            for term in self._terms(terms):
                term.actors |= {actor}
        for cue, terms in lexicon.cues.items():
            for term in self._terms(terms):
                term.cues += (cue,)
        for mask in lexicon.masks:
            hidden = self._terms(mask.hidden)
            for term in self._terms(mask.phrases):
                term.hides = term.hides | hidden if term.hides else hidden

    def _terms(self, written: Terms) -> frozenset[Term]:
        for text in written:
            if text not in self.by_text:
                self.by_text[text] = self._by_phrase.setdefault(self.normaliser.phrase(text), Term(text))
        return frozenset(map(self.by_text.__getitem__, written))
