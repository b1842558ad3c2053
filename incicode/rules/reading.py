"""One report under the rules of one language: keywords are paired, then given a subject, then a status."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from operator import or_

from incicode.findings import Finding, Status
from incicode.rules.actors import Mention, find_mentions, subjects_of
from incicode.rules.pairing import Obstacle, Span, pairings
from incicode.rules.schema import Extent, Rule
from incicode.rules.scope import free_cues, status_of
from incicode.rules.sentence import START, Hit, Sentence
from incicode.rules.slots import Slots, Term
from incicode.rules.vocabulary import Vocabulary
from incicode.text.symbols import QUESTION, STOP

_SENTENCE = re.compile(f"[^{STOP}{QUESTION}]+[{QUESTION}]?")
_PRONOUN_REACH = 3  # sentences


@dataclass(slots=True)
class Attempt:
    """A rule tried at one keyword. It is a match unless it has an obstacle. Spans count the sentence's tokens."""

    rule: Rule
    sentence: Sentence
    keyword: Span
    partner: Span | None
    obstacle: Obstacle | None
    subject: Mention | None = None
    status: Status = Status.ASSERTED
    cue: Hit | None = None

    @property
    def slots(self) -> list[Span]:
        keyword, partner = self.keyword, self.partner
        return [keyword] if not partner else [keyword, partner] if keyword < partner else [partner, keyword]

    def to_finding(self, text: str) -> Finding:
        rule, span = self.rule, self.sentence.span
        keyword = span(*self.keyword)
        partner = span(*self.partner) if self.partner else keyword
        parts = {"subject": self.sentence.report.span(*self.subject.named_at)} if self.subject else {}
        parts["attribute" if rule.attribute else "evaluation"] = keyword
        if self.partner:
            parts["quantity" if rule.threshold else "evaluation"] = partner
        cue = None
        if self.cue:
            parts["cue"] = span(*self.cue[:2])
            cue = text[slice(*parts["cue"])]
        start, end = min(keyword[0], partner[0]), max(keyword[1], partner[1])
        return Finding(
            rule.label, rule.code, self.status, start, end, text[start:end], rule=rule.id, cue=cue, parts=parts
        )


def consumed_keywords(causes: Sequence[Attempt]) -> defaultdict[int, list[Span]]:
    """By sentence, the keywords of the causes that match. A cue inside one of them denies no other match."""
    consumed: defaultdict[int, list[Span]] = defaultdict(list)
    for match in causes:
        consumed[match.sentence.number] += match.slots
    return consumed


class Reading:
    """A report's sentences, analysed only where a rule might fire."""

    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.report = vocabulary.normaliser.normalise(text)
        self.pieces = [(piece.start(), piece[0]) for piece in _SENTENCE.finditer(self.report.symbols)]
        self._ends = [offset + len(symbols) for offset, symbols in self.pieces]
        self._found = vocabulary.screen.find(self.report.symbols)
        self._candidates = vocabulary.screen.candidates(self.report.symbols, self._found, self._ends)
        self._sentences: dict[int, Sentence] = {}
        self._mentions: dict[int, list[Mention]] = {}
        self._firsts: dict[frozenset[Term], Span | None] = {}

    def causes(self) -> list[Attempt]:
        """Every match of every cause rule, sentence by sentence."""
        vocabulary, matches = self.vocabulary, []
        for number, bits in self._candidates.items():
            screened = vocabulary.rules_of(bits & vocabulary.cause_bits)
            if rules := [slots for _, slots in screened if not self._vetoes(slots)]:
                matches += [attempt for attempt in self.attempts(self.sentence(number), rules) if not attempt.obstacle]
        return matches

    def categories(self, causes: Sequence[Attempt]) -> Iterator[Attempt]:
        """The matches of the category rules, rule by rule, so that a caller can stop at the first that asserts."""
        vocabulary = self.vocabulary
        proofs = [match for match in causes if match.status is Status.ASSERTED]
        consumed = consumed_keywords(causes)
        possible = reduce(or_, self._candidates.values(), vocabulary.inference_bits if proofs else 0)
        for bit, slots in vocabulary.rules_of(possible & ~vocabulary.cause_bits):
            rule = slots.rule
            if rule.given:
                if not (proof := next((match for match in proofs if match.rule.code in rule.given), None)):
                    continue
                if rule.is_inference:
                    yield replace(proof, rule=rule)
            for number, bits in self._candidates.items():
                if bits & bit and not (rule.headline and number):
                    attempts = self.attempts(self.sentence(number), [slots], consumed[number])
                    yield from (attempt for attempt in attempts if not attempt.obstacle)

    def sentence(self, number: int) -> Sentence:
        if number not in self._sentences:
            self._sentences[number] = Sentence(self.vocabulary, self.report, number, *self.pieces[number])
        return self._sentences[number]

    def attempts(self, sentence: Sentence, rules: Sequence[Slots], consumed: Sequence[Span] = ()) -> list[Attempt]:
        """Each rule tried at each of its keywords in the sentence. `consumed` are the keywords of other matches."""
        attempts, matches = [], []
        for slots in rules:
            for keyword, partner, obstacle in pairings(sentence, slots):
                attempts.append(attempt := Attempt(slots.rule, sentence, keyword, partner, obstacle))
                if not obstacle:
                    attempt.obstacle = self._in_surroundings(attempt, slots) or self._in_subject(attempt)
                    if not attempt.obstacle:
                        matches.append(attempt)
        if matches and sentence.cues:
            cues = free_cues(sentence, [*consumed, *(slot for match in matches for slot in match.slots)])
            for match in matches if cues else ():
                match.status, match.cue = status_of(sentence, cues, match.slots)
        return attempts

    def nearby(self, attempt: Attempt, terms: frozenset[Term], extent: Extent) -> Span | None:
        """The report's tokens that hold one of these terms within this extent of the attempt."""
        sentence, slots = attempt.sentence, attempt.slots
        if extent is Extent.REPORT or extent is Extent.EARLIER:
            first = self._first(terms)
            return first if first and (extent is Extent.REPORT or first[0] < sentence.offset + slots[0][0]) else None
        hits = sentence.hits_of(terms)
        if hits and extent is Extent.CLAUSE:
            following = bisect_left(hits, sentence.clause(slots[0][0])[0], key=START)
            hits = [hit for hit in hits[following : following + 1] if hit[0] < sentence.clause(slots[-1][1] - 1)[1]]
        return (sentence.offset + hits[0][0], sentence.offset + hits[0][1]) if hits else None

    def mentions(self, sentence: Sentence) -> list[Mention]:
        """The actors who hold the floor in a sentence."""
        if sentence.number not in self._mentions:
            self._mentions[sentence.number] = find_mentions(sentence, lambda: self._antecedent(sentence.number))
        return self._mentions[sentence.number]

    def _antecedent(self, number: int) -> Mention | None:
        """A pronoun means the first actor of the last sentence that names one."""
        for earlier in reversed(range(max(0, number - _PRONOUN_REACH), number)):
            if mentions := self._mentions.get(earlier) or find_mentions(self.sentence(earlier), lambda: None):
                return mentions[0]
        return None

    def _first(self, terms: frozenset[Term]) -> Span | None:
        """Where one of these terms first stands in the report, unmasked."""
        if terms not in self._firsts:
            known, last = self.vocabulary.screen.terms, len(self._ends) - 1
            numbers = [bisect_left(self._ends, end, hi=last) for index, _, end in self._found if known[index] in terms]
            self._firsts[terms] = next(
                (
                    (sentence.offset + start, sentence.offset + end)
                    for sentence in map(self.sentence, numbers)
                    for start, end, _ in sentence.hits_of(terms)
                ),
                None,
            )
        return self._firsts[terms]

    def _vetoes(self, slots: Slots) -> bool:
        """Whether the report rules a rule out wherever it stands, which spares pairing its keywords."""
        return slots.rule.unless_in is Extent.REPORT and self._first(slots.unless) is not None

    def _in_surroundings(self, attempt: Attempt, slots: Slots) -> Obstacle | None:
        rule = slots.rule
        if slots.unless and self.nearby(attempt, slots.unless, rule.unless_in):
            return Obstacle.UNLESS
        if rule.context and not self.nearby(attempt, slots.context, rule.context_in):
            return Obstacle.CONTEXT
        return Obstacle.HEADLINE if rule.headline and attempt.sentence.number else None

    def _in_subject(self, attempt: Attempt) -> Obstacle | None:
        """Give the attempt its subject: one that the rule wants, or else the one that stands in its way."""
        if not (wanted := attempt.rule.subject):
            return None
        subjects = subjects_of(attempt.sentence, self.mentions(attempt.sentence), attempt.slots)
        for subject in subjects:
            if not wanted.isdisjoint(subject.classes) if subject else self.vocabulary.default_actor in wanted:
                attempt.subject = subject
                return None
        attempt.subject = subjects[0]
        return Obstacle.SUBJECT
