"""One report under the rules of one language: keywords are paired, then given a subject, then a status."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from incicode.findings import Finding, Status
from incicode.rules.actors import Mention, find_mentions, subjects_of
from incicode.rules.pairing import Obstacle, Span, pairings
from incicode.rules.schema import Rule
from incicode.rules.scope import free_cues, status_of
from incicode.rules.sentence import Hit, Sentence
from incicode.rules.vocabulary import Slots, Vocabulary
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
        return sorted((self.keyword, self.partner)) if self.partner else [self.keyword]

    def to_finding(self, text: str) -> Finding:
        rule, span = self.rule, self.sentence.span
        keyword = span(*self.keyword)
        parts = {"subject": self.sentence.report.span(*self.subject.named_at)} if self.subject else {}
        parts["attribute" if rule.attribute else "evaluation"] = partner = keyword
        if self.partner:
            parts["quantity" if rule.threshold else "evaluation"] = partner = span(*self.partner)
        cue = None
        if self.cue:
            parts["cue"] = span(*self.cue[:2])
            cue = text[slice(*parts["cue"])]
        start, end = min(keyword[0], partner[0]), max(keyword[1], partner[1])
        return Finding(
            rule.label, rule.code, self.status, start, end, text[start:end], rule=rule.id, cue=cue, parts=parts
        )


class Reading:
    """A report's sentences, analysed only where a rule might fire."""

    def __init__(self, text: str, vocabulary: Vocabulary, default_actor: str | None) -> None:
        self.vocabulary = vocabulary
        self.default_actor = default_actor
        self.report = vocabulary.normaliser.normalise(text)
        self.pieces = [(piece.start(), piece[0]) for piece in _SENTENCE.finditer(self.report.symbols)]
        self._mentions: dict[int, list[Mention]] = {}

    def matches(self) -> Iterator[Attempt]:
        """Every match of every rule, sentence by sentence."""
        vocabulary, words = self.vocabulary, self.report.words
        for number, (offset, symbols) in enumerate(self.pieces):
            found = vocabulary.finder.find(symbols, words, offset)
            if candidates := vocabulary.candidates(found):
                sentence = Sentence(vocabulary, self.report, number, offset, symbols, found)
                yield from (attempt for attempt in self.attempts(sentence, candidates) if not attempt.obstacle)

    def sentence(self, number: int) -> Sentence:
        offset, symbols = self.pieces[number]
        found = self.vocabulary.finder.find(symbols, self.report.words, offset)
        return Sentence(self.vocabulary, self.report, number, offset, symbols, found)

    def attempts(self, sentence: Sentence, rules: Sequence[Slots]) -> list[Attempt]:
        """Each rule tried at each of its keywords in the sentence."""
        attempts = [Attempt(slots.rule, sentence, *pairing) for slots in rules for pairing in pairings(sentence, slots)]
        for attempt in attempts:
            if attempt.rule.subject and not attempt.obstacle:
                self._find_subject(attempt)
        matches = [attempt for attempt in attempts if not attempt.obstacle]
        if matches and sentence.cues:
            cues = free_cues(sentence, [slot for match in matches for slot in match.slots])
            for match in matches if cues else ():
                match.status, match.cue = status_of(sentence, cues, match.slots)
        return attempts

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

    def _find_subject(self, attempt: Attempt) -> None:
        wanted = attempt.rule.subject
        subjects = subjects_of(attempt.sentence, self.mentions(attempt.sentence), attempt.slots)
        for subject in subjects:
            if not wanted.isdisjoint(subject.classes) if subject else self.default_actor in wanted:
                attempt.subject = subject
                return
        attempt.subject, attempt.obstacle = subjects[0], Obstacle.SUBJECT
