"""Which rules are worth trying in each sentence. Most sentences hold none, and are never analysed.

One pass over the report's keywords tests all rules at once: rule n is bit n of an integer. An integer holds four
such lanes side by side, for what a sentence must hold: the rule's keywords, context, subject and unit. The screen only
saves time, and stops no rule that would match.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from operator import or_

from incicode.rules.schema import Extent, Order, Scope
from incicode.rules.slots import Slots, Term
from incicode.text.symbols import COMMA, QUESTION, STOP, Found, Phrase, PhraseFinder

_WIDE = (Extent.EARLIER, Extent.REPORT)


class Screen:
    """Finds the terms that rules need, and those that they look for across the whole report."""

    def __init__(self, rules: Sequence[Slots], phrases: Mapping[Phrase, Term], list_closers: Iterable[Term]) -> None:
        self._width = width = len(rules)
        held: dict[Term, int] = defaultdict(int)
        # A pair is made when a term's `closes` meets an earlier term's `opens`: the keyword first, or else its partner.
        opens: dict[Term, int] = defaultdict(int)
        closes: dict[Term, int] = defaultdict(int)
        self._all = (1 << width) - 1
        self._unneeded = self._report_wide = self._across_clauses = 0
        for number, slots in enumerate(rules):
            rule = slots.rule
            first, second, third, fourth = (1 << number + lane * width for lane in range(4))
            if slots.partner:
                _mark(opens, slots.keyword, first * (rule.order is not Order.EVALUATION_FIRST))
                _mark(opens, slots.partner, second * (rule.order is not Order.ATTRIBUTE_FIRST))
                _mark(closes, slots.partner, first)
                _mark(closes, slots.keyword, second)
                self._across_clauses |= (first | second) * (rule.scope is Scope.SENTENCE)
            else:
                _mark(held, slots.keyword, first)
            for terms, bit in ((slots.context, second), (slots.subject, third), (slots.units, fourth)):
                _mark(held, terms, bit)
                self._unneeded |= bit * (not terms)
            self._report_wide |= second * (rule.context_in in _WIDE)
            _mark(held, slots.unless if rule.unless_in in _WIDE else (), 0)

        screened = {phrase: term for phrase, term in phrases.items() if term in held or term in opens}
        self.terms = list(screened.values())
        self.find = PhraseFinder(screened).find_alike
        self._bits = [(held.get(term, 0), opens.get(term, 0), closes.get(term, 0)) for term in self.terms]
        # A comma surely ends a clause only where no word follows that could close a list.
        closers = set(list_closers)
        closing = re.escape("".join(phrase.symbols[0] for phrase, term in phrases.items() if term in closers))
        unless_listed = f"(?![^{STOP}{QUESTION}]{{0,100}}?[{closing}])" if closing else ""
        self._clause_ends = re.compile(COMMA + unless_listed).search

    def candidates(self, symbols: str, found: Found, ends: Sequence[int]) -> dict[int, int]:
        """The bits of the rules to try, for each sentence that has some. `ends` are the sentences'."""
        width, bits, clause_ends, limits = self._width, self._bits, self._clause_ends, [*ends, len(symbols)]
        sentences = [0] * len(limits)
        number = opened = clause_end = 0
        for index, start, end in found:
            if end > limits[number]:
                opened = clause_end = 0
                while end > limits[number]:
                    number += 1
            held, opens, closes = bits[index]
            if closes:
                if start >= clause_end:
                    opened &= self._across_clauses
                    comma = clause_ends(symbols, end, limits[number])
                    clause_end = comma.start() if comma else len(symbols)
                if pairs := opened & closes:
                    held |= (pairs | pairs >> width) & self._all
                opened |= opens
            if held:
                sentences[number] |= held
        return self._ready(sentences[:-1])

    def _ready(self, sentences: list[int]) -> dict[int, int]:
        width, ready = self._width, {}
        given = self._unneeded | reduce(or_, sentences, 0) & self._report_wide
        for number, held in enumerate(sentences):
            if held & self._all:
                held |= given
                if rules := held & held >> width & held >> 2 * width & held >> 3 * width:
                    ready[number] = rules
        return ready


def _mark(bits: dict[Term, int], terms: Iterable[Term], bit: int) -> None:
    for term in terms:
        bits[term] |= bit
