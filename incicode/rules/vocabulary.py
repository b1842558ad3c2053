"""Every term of one language in one automaton, each knowing the parts that it plays."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from incicode.findings import CAUSES, Status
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


class Screen:
    """Tells which rules might fire in each sentence, at the cost of one pass for keywords and a few bit operations."""

    def __init__(self, rules: Sequence[Slots], terms: Mapping[Phrase, Term]) -> None:
        # Bit n says "a keyword of rule n"; the same bit of the upper half says "its partner".
        self._half = len(rules)
        self._lone = sum(1 << number for number, slots in enumerate(rules) if not slots.partner)
        bits: dict[Term, int] = defaultdict(int)
        for number, slots in enumerate(rules):
            for slot, bit in ((slots.keyword, 1 << number), (slots.partner, 1 << (self._half + number))):
                for term in slot:
                    bits[term] |= bit
        keywords = {phrase: bits[term] for phrase, term in terms.items() if term in bits}
        self._bits = list(keywords.values())
        self._finder = PhraseFinder(keywords)

    def candidates(self, symbols: str, ends: Sequence[int]) -> dict[int, int]:
        """For each sentence that holds all the keywords of some rules, those rules' bits. `ends` are the sentences'."""
        seen = [0] * (len(ends) + 1)
        number, bits, limits = 0, self._bits, [*ends, len(symbols)]
        for index, _, end in self._finder.find_alike(symbols):
            while end > limits[number]:
                number += 1
            seen[number] |= bits[index]
        half, lone = self._half, self._lone
        return {number: ready for number, held in enumerate(seen[:-1]) if (ready := held & (held >> half | lone))}


class Vocabulary:
    """A language's lexicon and rules, compiled."""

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
        self.screen = Screen(self.slots, self._by_phrase)
        self.cause_bits = sum(1 << number for number, rule in enumerate(rules) if rule.label == CAUSES)
        self.inference_bits = sum(1 << number for number, rule in enumerate(rules) if rule.is_inference)

    def rules_of(self, bits: int) -> Iterator[tuple[int, Slots]]:
        """The rules that these bits stand for, each with its bit, in order."""
        while bits:
            lowest = bits & -bits
            yield lowest, self.slots[lowest.bit_length() - 1]
            bits ^= lowest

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
