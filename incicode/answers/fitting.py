"""Which reports fit the subjects of a question, and the sentence of each that shows it."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from incicode.answers.extractive import Quote, quotable_spans, sentence_quality
from incicode.answers.glossary import Glossary, LabelCode, Role
from incicode.answers.mentions import MentionFinder
from incicode.answers.subjects import Subject
from incicode.findings import Span, Status
from incicode.lexicon import lexicon_words
from incicode.retrieval import Hit, ReportIndex
from incicode.retrieval.lexical import any_of
from incicode.text.fold import fold

# For ranking sentences, beside 1 for each subject that a sentence shows.
_REASON_BONUS = 0.5
_REPEAT_BONUS = 0.05
_DENIAL_PENALTY = 0.3
_MOST_REPEATS = 4
# A word of a code's name is weak evidence of the code, and so is a rule's match of a narrower subject.
_WEAK = 0.3


class SubjectSearch:
    """Tests reports against subjects. A report needs one subject of each list."""

    def __init__(self, index: ReportIndex, glossary: Glossary, subjects: Sequence[Sequence[Subject]]) -> None:
        self._index, self._glossary, self._subjects = index, glossary, subjects
        self._finders: dict[tuple[str, ...], MentionFinder] = {}

    def fitting(self, among: np.ndarray) -> np.ndarray:
        """Which of some reports fit. Codes are quicker to test than words, so they come first."""
        for alternatives in self._subjects:
            among = among & np.any([self._candidates(subject) for subject in alternatives], axis=0)
        for alternatives in sorted(self._subjects, key=lambda group: any(subject.words for subject in group)):
            fits = np.zeros_like(among)
            for subject in alternatives:
                rows = among & ~fits & self._candidates(subject)
                fits[[row for row in np.flatnonzero(rows).tolist() if self._fits(row, subject)]] = True
            among = fits
        return among

    def quote(self, hit: Hit, wants_reason: bool) -> Quote:
        """A report's best sentence on the subjects. Failing any, an early one that denies nothing."""
        spans = quotable_spans(hit.text) or [(0, 0)]
        sentences = [hit.text[start:end] for start, end in spans]
        scores, mentions = np.zeros(len(spans)), 0
        for alternatives in self._subjects:
            evidence = self._evidence(hit.row, alternatives)
            for weight, at in {(weight, _sentence_at(spans, start)) for weight, (start, _) in evidence}:
                scores[at] += weight
                mentions += weight == 1
        if not scores.any():
            scores = _WEAK / (2 + np.arange(len(spans)))
        matches = self._index.packs[0].engine.matches(hit.text)
        denials = {_sentence_at(spans, found.start or 0) for found in matches if found.status is Status.DENIED}
        scores[list(denials)] *= _DENIAL_PENALTY
        if wants_reason:
            scores *= [1 + _REASON_BONUS * bool(_reason_words().search(fold(each))) for each in sentences]
        scores *= [sentence_quality(sentence) if sentence else 0 for sentence in sentences]
        best = int(scores.argmax())
        score = scores[best] + _REPEAT_BONUS * min(mentions, _MOST_REPEATS)
        return Quote(sentences[best], *spans[best], hit, tuple(self._index.causes(hit.row)), float(score))

    def _candidates(self, subject: Subject) -> np.ndarray:
        return self._finder(subject.words).candidates if subject.words else np.ones(len(self._index), dtype=bool)

    def _fits(self, row: int, subject: Subject) -> bool:
        if subject.codes and not self._codes(row, subject):
            return False
        return not subject.words or any(self._finder(subject.words).asserted(row))

    def _codes(self, row: int, subject: Subject) -> list[LabelCode]:
        return [(label, code) for label, code in subject.codes if code in self._index.reports.codes_of(row, label)]

    def _evidence(self, row: int, alternatives: Sequence[Subject]) -> Iterator[tuple[float, Span]]:
        for subject in alternatives:
            if subject.words:
                yield from ((1, span) for span in self._finder(subject.words).asserted(row))
            if codes := self._codes(row, subject):
                yield from ((_WEAK if subject.words else 1, span) for span in self._rule_matches(row, codes))
                for key in () if subject.words else self._name_words(codes):
                    yield from ((_WEAK, span) for span in self._finder((key,)).asserted(row))

    def _rule_matches(self, row: int, codes: Sequence[LabelCode]) -> Iterator[Span]:
        for pack in self._index.packs:
            if any(label in pack.engine.taxonomy.labels for label, _ in codes):
                for found in pack.engine.matches(self._index.reports.texts[row]):
                    if (found.label, found.code) in codes and found.status is Status.ASSERTED:
                        yield found.start or 0, found.end or 0

    def _name_words(self, codes: Sequence[LabelCode]) -> set[str]:
        glossary = self._glossary
        names = [name for name in glossary.names + glossary.covers if name.codes and set(name.codes) <= set(codes)]
        keys = {key for name in names for key in name.keys}
        return {key for key in keys if key in glossary.entries and glossary.entries[key].role is Role.EVENT}

    def _finder(self, words: tuple[str, ...]) -> MentionFinder:
        if words not in self._finders:
            self._finders[words] = MentionFinder(self._index, self._glossary, words)
        return self._finders[words]


def _sentence_at(spans: Sequence[Span], offset: int) -> int:
    return max(bisect_right(spans, offset, key=lambda span: span[0]) - 1, 0)


@cache
def _reason_words() -> re.Pattern[str]:
    return any_of(lexicon_words("questions", "reasons"))
