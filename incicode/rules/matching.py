"""Matching rules in one report: keywords are paired, then given a subject, then a status.

Every attempt records what stopped it, so that a miss can be explained. No rule's match depends on another rule,
except through `given`.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from operator import or_

from incicode.findings import Span, Status
from incicode.rules.attempt import Attempt
from incicode.rules.given import AssertedCodes
from incicode.rules.pairing import Obstacle, pairings
from incicode.rules.retraction import take_back
from incicode.rules.schema import Extent, TokenSpan
from incicode.rules.scope import free_cues, status_of
from incicode.rules.sentence import END, START, Sentence, Sentences, TermHit, cached
from incicode.rules.subjects import ActorMention, SubjectFinder
from incicode.rules.vocabulary import CompiledRule, Term, Vocabulary
from incicode.text.symbols import STOP


class ParsedReport:
    """One report under the rules of one language. A sentence is analysed only when it is needed.

    Attributes
    ----------
    tokens : Normalised
        The report's tokens, with their offsets in its text.
    ends : list of int
        The token before which each sentence ends.
    keywords : list of tuples
        Each occurrence of one of `vocabulary.filter.terms`: its number there, and its first and last token.
    other : ParsedReport or None
        The same report under the other language's rules, if it has words of both. Its cues count here too.
    """

    def __init__(self, text: str, vocabulary: Vocabulary, columns: Mapping[str, object] | None = None) -> None:
        self.vocabulary = vocabulary
        self.tokens = vocabulary.normaliser.normalise(text)
        self.other: ParsedReport | None = None
        self._columns = columns or {}
        self._sentences = Sentences(vocabulary, self.tokens)
        self.ends = self._sentences.ends
        self.keywords = vocabulary.filter.find(self.tokens.symbols)
        self._candidates, self._bits = vocabulary.filter.candidates(self.tokens.symbols, self.keywords, self.ends)
        self._free_cues: dict[tuple[int, frozenset[Span]], list[TermHit]] = {}
        self._firsts: dict[frozenset[Term], TermHit | None] = {}

    @property
    def has_keywords(self) -> bool:
        """Whether any rule is worth trying."""
        return bool(self._candidates)

    @cached
    def multilabel_matches(self) -> list[Attempt]:
        """Every match of every rule of a multilabel label, sentence by sentence."""
        return [match for sentence, rules in self._multilabel_rules() for match in self.matches(sentence, rules)]

    @cached
    def distinct_matches(self) -> list[Attempt]:
        """The same in the order of the text. Where matches of a code overlap, the first that asserts it stands."""
        return [match for sentence, rules in self._multilabel_rules() for match in self._distinct(sentence, rules)]

    @cached
    def subjects(self) -> SubjectFinder:
        """Who the report's sentences are about."""
        narrator = None
        if hit := self._first(self.vocabulary.narrators):
            narrator = ActorMention(0, 0, hit[2].narrators, False, hit[:2])
        return SubjectFinder(self._sentences, narrator)

    def single_code_matches(self, label: str) -> Iterator[Attempt]:
        """The matches of a single-code label's rules, by rank, so that a caller can stop at the first that asserts."""
        vocabulary = self.vocabulary
        possible = reduce(or_, self._candidates.values(), vocabulary.inference_bits if self._asserted.codes else 0)
        for bit, compiled in vocabulary.rules_of(possible & vocabulary.label_bits[label]):
            rule = compiled.rule
            if rule.given and rule.given.isdisjoint(self._asserted.codes):
                continue
            if rule.is_inference:
                yield from self._inferred(compiled)
            elif not self._vetoes(compiled):
                for number, bits in self._candidates.items():
                    if bits & bit and not (rule.headline and number):
                        yield from self.matches(self.sentence(number), [compiled])

    def locate(self, span: Span) -> tuple[Sentence, TokenSpan] | None:
        """The sentence in which the words at some offsets of the text begin, and their tokens in that sentence."""
        positions = range(len(self.tokens.symbols))
        first = bisect_right(positions, span[0], key=lambda token: self.tokens.span(token, token + 1)[1])
        number = bisect_right(self.ends, first)
        if number == len(self.ends):
            return None
        sentence = self.sentence(number)
        start = end = max(first - sentence.offset, 0)
        while end < len(sentence.symbols) and sentence.span(end, end + 1)[0] < span[1]:
            end += 1
        return (sentence, (start, end)) if start < end else None

    def status_at(self, span: Span, keywords: frozenset[Span] = frozenset()) -> Status:
        """Whether the report asserts, denies, hedges or supposes the words at some offsets of its text.

        Parameters
        ----------
        span : tuple of int
            The start and end of the words. Only the sentence in which they begin is read.
        keywords : frozenset of spans
            Words that state a finding. A cue inside one is a part of that finding, and governs nothing.

        Returns
        -------
        Status
            That of the nearest cue that reaches the words. Unless they are keywords, a cue that overlaps them comes
            first, as "may have caused" does for "caused".
        """
        located = self.locate(span)
        if located is None:
            return Status.ASSERTED
        sentence, (start, end) = located
        if (sentence.number, keywords) not in self._free_cues:
            places = filter(None, map(self.locate, keywords if sentence.cues else ()))
            consumed = [tokens for home, tokens in places if home is sentence]
            self._free_cues[sentence.number, keywords] = free_cues(sentence, consumed)
        cues = self._free_cues[sentence.number, keywords]
        nearest = bisect_right(cues, start, key=END)
        if span not in keywords and nearest < len(cues) and cues[nearest][0] < end:
            return cues[nearest][2].cues[0][0]
        return status_of(sentence, cues, [(start, end)])[0]

    def sentences(self) -> list[Sentence]:
        """All the report's sentences."""
        return [self.sentence(number) for number in range(len(self.ends))]

    def sentence_span(self, number: int) -> Span:
        """A sentence's offsets in the text, with its closing mark."""
        symbols, end = self.tokens.symbols, self.ends[number]
        start, stop = self.tokens.span(self._sentences.start(number), end + (symbols[end : end + 1] == STOP))
        return start, start + len(self.tokens.text[start:stop].rstrip())

    def sentence_at(self, offset: int) -> int:
        """The number of the sentence that holds an offset of the text."""
        span = self.tokens.span
        return bisect_right(self.ends, offset, hi=len(self.ends) - 1, key=lambda end: span(end - 1, end)[1])

    def sentence(self, number: int) -> Sentence:
        """One sentence, counted from 0."""
        return self._sentences[number]

    def matches(self, sentence: Sentence, rules: Iterable[CompiledRule]) -> list[Attempt]:
        """The `attempts` that nothing stopped."""
        matches = []
        for compiled in rules:
            for keyword, partner, obstacle in pairings(sentence, compiled):
                if not obstacle:
                    attempt = self._attempt(sentence, compiled, keyword, partner, None)
                    if not attempt.obstacle:
                        matches.append(attempt)
        return matches

    def attempts(self, sentence: Sentence, compiled: CompiledRule) -> list[Attempt]:
        """A rule tried at each of its keywords in the sentence."""
        return [self._attempt(sentence, compiled, *pairing) for pairing in pairings(sentence, compiled)]

    def nearby(self, attempt: Attempt, terms: frozenset[Term], extent: Extent) -> TokenSpan | None:
        """The report's tokens that hold one of these terms within this extent of the attempt."""
        sentence, (start, end) = attempt.sentence, attempt.extent
        if extent.is_wide:
            first = self._first(terms)
            return first[:2] if first and (extent is Extent.REPORT or first[0] < sentence.offset + start) else None
        hits = sentence.hits_of(terms)
        if hits and extent is Extent.CLAUSE:
            following = bisect_left(hits, sentence.clause(start)[0], key=START)
            hits = [hit for hit in hits[following : following + 1] if hit[0] < sentence.clause(end - 1)[1]]
        return (sentence.offset + hits[0][0], sentence.offset + hits[0][1]) if hits else None

    def _multilabel_rules(self) -> Iterator[tuple[Sentence, list[CompiledRule]]]:
        vocabulary = self.vocabulary
        for number, bits in self._candidates.items():
            candidates = vocabulary.rules_of(bits & vocabulary.multilabel_bits)
            rules = [compiled for _, compiled in candidates if not self._vetoes(compiled)]
            if rules:
                yield self._sentences[number], rules

    def _distinct(self, sentence: Sentence, rules: list[CompiledRule]) -> list[Attempt]:
        """Words that already assert a code are not tried for it again."""
        covered: defaultdict[tuple[str, str], set[int]] = defaultdict(set)
        kept, unasserted = [], []
        for compiled in rules:
            taken = covered[compiled.rule.label, compiled.rule.code]
            for keyword, partner, obstacle in pairings(sentence, compiled):
                if obstacle:
                    continue
                other = partner or keyword
                tokens = range(min(keyword[0], other[0]), max(keyword[1], other[1]))
                if not taken.isdisjoint(tokens):
                    continue
                match = self._attempt(sentence, compiled, keyword, partner, None)
                if match.obstacle:
                    continue
                if match.status is Status.ASSERTED:
                    taken.update(tokens)
                    kept.append(match)
                else:
                    unasserted.append((match, tokens, taken))
        for match, tokens, taken in unasserted:
            if taken.isdisjoint(tokens):
                taken.update(tokens)
                kept.append(match)
        return sorted(kept, key=lambda match: match.slots[0])

    def _attempt(
        self,
        sentence: Sentence,
        compiled: CompiledRule,
        keyword: TokenSpan,
        partner: TokenSpan | None,
        obstacle: Obstacle | None,
    ) -> Attempt:
        slots = (keyword,) if not partner else (keyword, partner) if keyword < partner else (partner, keyword)
        attempt = Attempt(compiled.rule, sentence, keyword, partner, slots, obstacle)
        attempt.obstacle = obstacle or self._in_surroundings(attempt, compiled)
        if not attempt.obstacle:
            self._give_status(attempt)
        return attempt

    def _in_surroundings(self, attempt: Attempt, compiled: CompiledRule) -> Obstacle | None:
        rule, sentence = compiled.rule, attempt.sentence
        if any(map(sentence.longer_word, attempt.slots)):
            return Obstacle.WORD
        if compiled.unless and self.nearby(attempt, compiled.unless, rule.unless_in):
            return Obstacle.UNLESS
        if rule.context and not self.nearby(attempt, compiled.context, rule.context_in):
            return Obstacle.CONTEXT
        if rule.headline and sentence.number:
            return Obstacle.HEADLINE
        if rule.columns and self.vocabulary.unmet_columns(rule, self._columns):
            return Obstacle.COLUMN
        if rule.subject and not self._give_subject(attempt):
            return Obstacle.SUBJECT
        if (rule.given or rule.not_given) and not self._asserted.allow(attempt):
            return Obstacle.GIVEN
        return None

    def _give_subject(self, attempt: Attempt) -> bool:
        """Give the attempt a subject that the rule wants, or else the one that stands in its way."""
        subjects = self.subjects.subjects(attempt.sentence, attempt.slots)
        for subject in subjects:
            classes = subject.classes if subject else {self.vocabulary.default_actor}
            if not attempt.rule.subject.isdisjoint(classes):
                attempt.subject = subject
                return True
        attempt.subject = subjects[0]
        return False

    def _give_status(self, match: Attempt) -> None:
        if match.sentence.cues:
            _apply_cues(match, match.sentence, match.slots)
        # A cue of one language governs a keyword of the other: 未发现 bird strike.
        if self.other and not match.cue and (located := self.other.locate(match.sentence.span(*match.extent))):
            sentence, tokens = located
            _apply_cues(match, sentence, [tokens])
        if self._retractions:
            take_back(match, self._retractions, self._sentences)

    @cached
    def _retractions(self) -> list[TermHit]:
        """The cues that take back a claim, as the report's tokens. Each ends its clause."""
        hits = []
        for sentence, (start, end, term) in self._occurrences(self.vocabulary.retractions):
            if sentence.ends_clause(end):
                hits.append((sentence.offset + start, sentence.offset + end, term))
        return hits

    @cached
    def _asserted(self) -> AssertedCodes:
        return AssertedCodes(self.distinct_matches, self.other.distinct_matches if self.other else ())

    def _inferred(self, compiled: CompiledRule) -> Iterator[Attempt]:
        """A rule without keywords, tried at each proof of its `given` codes until one meets its conditions."""
        for proof in self._asserted.matches:
            if proof.rule.code in compiled.rule.given:
                attempt = replace(proof, rule=compiled.rule)
                if not self._in_surroundings(attempt, compiled):
                    yield attempt
                    return

    def _first(self, terms: frozenset[Term]) -> TermHit | None:
        """Where one of these terms first stands among the report's tokens, unmasked."""
        if terms not in self._firsts:
            self._firsts[terms] = None
            for sentence, (start, end, term) in self._occurrences(terms):
                self._firsts[terms] = sentence.offset + start, sentence.offset + end, term
                break
        return self._firsts[terms]

    def _occurrences(self, terms: frozenset[Term]) -> Iterator[tuple[Sentence, TermHit]]:
        known = self.vocabulary.filter
        if not self._bits & known.sought[terms]:
            return
        number = -1
        for index, _, end in self.keywords:
            if known.terms[index] in terms and (number < 0 or end > self.ends[number]):
                number = bisect_left(self.ends, end, hi=len(self.ends) - 1)
                sentence = self.sentence(number)
                yield from ((sentence, hit) for hit in sentence.hits_of(terms))

    def _vetoes(self, compiled: CompiledRule) -> bool:
        """Whether the report rules a rule out wherever it stands, which spares pairing its keywords."""
        return compiled.rule.unless_in is Extent.REPORT and self._first(compiled.unless) is not None


def _apply_cues(match: Attempt, sentence: Sentence, slots: Sequence[TokenSpan]) -> None:
    """Give a match the status that a sentence's cues give to these of its tokens."""
    match.status, cue = status_of(sentence, sentence.cues, slots, match.rule.also_counts)
    match.cue = sentence.span(cue[0], cue[1]) if cue else None
