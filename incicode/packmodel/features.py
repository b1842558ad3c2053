"""What a pack's model sees of some reports: the terms of each sentence, and what the rules found there.

A term is a word's stem, a pair of stems, three Chinese characters, a term set of the pack, or the sentence's place in
its report. Words that the rules found but not asserted make other terms, so "no bird strike" is no kind of strike.
A term is known by a 32-bit hash. Saved models hold these hashes, so a change here needs a new version of them.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple, Self
from zlib import crc32

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from incicode.classify import Array
from incicode.findings import Finding, Span, Status
from incicode.rules.engine import Columns, RuleEngine, distinct_findings
from incicode.rules.loader import Pack
from incicode.rules.matching import ParsedReport
from incicode.rules.vocabulary import Vocabulary
from incicode.taxonomy import Label
from incicode.text.language import CHINESE
from incicode.text.symbols import PieceCache

_STEM_LENGTH = 6
_MIX = np.uint32(0x9E3779B1)
_PLACES = 4  # the parts of a report that are told apart


class RuleReading(NamedTuple):
    """One report as a pack's rules read it."""

    parsed: ParsedReport
    distinct: list[Finding]
    """The findings of the multilabel labels."""
    ranked: list[Finding]
    """Every match for the single-code labels. Of each label's, the first that asserts wins."""

    @classmethod
    def of(cls, engine: RuleEngine, text: str, columns: Columns = None) -> Self:
        parsed = engine.parse(text, columns=columns)
        return cls(parsed, distinct_findings(parsed), engine.ranked_findings(parsed))

    def of_label(self, label: Label) -> list[Finding]:
        """The findings of one label."""
        return [finding for finding in (*self.distinct, *self.ranked) if finding.label == label.name]

    def unasserted_tokens(self) -> Iterator[Span]:
        """The tokens of each finding that does not assert, unless one that does starts there too."""
        findings = [*self.distinct, *self.ranked]
        asserted = {finding.start for finding in findings if finding.status is Status.ASSERTED}
        for span in {(finding.start or 0, finding.end or 0) for finding in findings if finding.start not in asserted}:
            if located := self.parsed.locate(span):
                sentence, (start, end) = located
                yield sentence.offset + start, sentence.offset + end

    def findings(self) -> list[Finding]:
        """What `RuleEngine.findings` gives: of each single-code label, only the winning match."""
        winners: dict[str, Finding] = {}
        for finding in self.ranked:
            if finding.status is Status.ASSERTED:
                winners.setdefault(finding.label, finding)
        return [*self.distinct, *winners.values()]


class SentenceBatch:
    """Reports of one language, with their sentences numbered through them all. A report has at least one."""

    def __init__(self, pack: Pack, language: str, readings: Sequence[RuleReading]) -> None:
        self.pack, self.language, self.readings = pack, language, readings
        self.lengths = np.array([len(reading.parsed.tokens.symbols) for reading in readings])
        counts = [max(len(reading.parsed.ends), 1) for reading in readings]
        self.starts = np.cumsum([0, *counts])
        """The first sentence of each report, and then the number of sentences."""
        self.report_of = np.repeat(np.arange(len(readings)), counts)

    def __len__(self) -> int:
        return len(self.readings)

    @cached_property
    def findings(self) -> list[tuple[int, Finding]]:
        """Every finding, with its sentence."""
        located = []
        for reading, first in zip(self.readings, self.starts.tolist(), strict=False):
            for finding in (*reading.distinct, *reading.ranked):
                located.append((first + reading.parsed.sentence_at(finding.start or 0), finding))
        return located

    @cached_property
    def terms(self) -> tuple[Array, Array]:
        """Each occurrence of a term: its sentence, and its key."""
        sentence_of = self._sentence_of_tokens()
        words = chain.from_iterable(reading.parsed.tokens.words for reading in self.readings)
        stems = np.fromiter(map(_STEM_KEYS.__getitem__, words), np.uint32, len(sentence_of))
        is_unasserted = self._unasserted_tokens()
        stems[is_unasserted] ^= _MIX
        tokens, sets = self._term_sets()
        sets[is_unasserted[tokens]] ^= _MIX
        found = [(sentence_of, stems), (sentence_of[tokens], sets), self._places()]
        report_of, keys = self.report_of[sentence_of], stems
        for more in (1, 2) if self.language == CHINESE else (1,):
            keys = keys[:-1] * _MIX + stems[more:]
            is_within = report_of[:-more] == report_of[more:]
            found.append((sentence_of[more:][is_within], keys[is_within]))
        sentences, all_keys = map(np.concatenate, zip(*found, strict=True))
        return sentences, all_keys

    def sentence_matrix(self, keys: "pd.Index[int]") -> csr_array:
        """Which sentences (the rows) hold each of these terms (the columns)."""
        sentences, found = self.terms
        columns = keys.get_indexer(pd.Index(found))
        is_known = columns >= 0
        cells = sentences[is_known].astype(np.int32), columns[is_known].astype(np.int32)
        matrix = csr_array((np.ones(len(cells[0]), np.float32), cells), shape=(len(self.report_of), len(keys)))
        matrix.data[:] = 1
        return matrix

    def by_report(self, matrix: csr_array) -> csr_array:
        """The sum of each report's sentences."""
        count = len(self.report_of)
        parts = np.ones(count, np.float32), np.arange(count, dtype=np.int32), self.starts.astype(np.int32)
        return csr_array(parts, shape=(len(self), count)) @ matrix

    def span(self, sentence: int) -> Span:
        """A sentence's offsets in its report."""
        row = self.report_of[sentence]
        parsed = self.readings[row].parsed
        return parsed.sentence_span(sentence - self.starts[row]) if parsed.ends else (0, len(parsed.tokens.text))

    def _sentence_of_tokens(self) -> Array:
        """A stop counts with the sentence after it, so that a sentence's first word makes a pair too."""
        ends = []
        offset = 0
        for reading, length in zip(self.readings, self.lengths.tolist(), strict=True):
            ends += [offset + end for end in reading.parsed.ends[:-1]]
            offset += length
            ends.append(offset)
        return np.repeat(np.arange(len(ends)), np.diff(ends, prepend=0))

    def _unasserted_tokens(self) -> Array:
        is_unasserted = np.zeros(self.lengths.sum(), bool)
        for reading, first in zip(self.readings, np.cumsum([0, *self.lengths]).tolist(), strict=False):
            for start, end in reading.unasserted_tokens():
                is_unasserted[first + start : first + end] = True
        return is_unasserted

    def _term_sets(self) -> tuple[Array, Array]:
        """The first token of each keyword, once for each term set that holds it, and that set's key."""
        sets = _term_set_keys(self.pack, self.language, self.readings[0].parsed.vocabulary)
        tokens: list[int] = []
        keys: list[int] = []
        offset = 0
        for reading, length in zip(self.readings, self.lengths.tolist(), strict=True):
            for term, start, _ in reading.parsed.keywords:
                own = sets[term]
                keys += own
                tokens += [offset + start] * len(own)
            offset += length
        return np.array(tokens, int), np.array(keys, np.uint32)

    def _places(self) -> tuple[Array, Array]:
        sentences = np.arange(len(self.report_of))
        first, following = self.starts[self.report_of], self.starts[self.report_of + 1]
        places = 1 + _PLACES * (sentences - first) // (following - first)
        places[sentences == following - 1] = _PLACES + 1
        places[sentences == first] = 0
        return sentences, places.astype(np.uint32)


class _TermSetKeys(dict[int, list[int]]):
    """For the number of a keyword, the keys of the term sets that hold it. Most keywords are never met."""

    def __init__(self, pack: Pack, language: str, vocabulary: Vocabulary) -> None:
        self._terms = vocabulary.filter.terms
        self._sets = [(_key(f"@{name}"), each.terms) for name, each in pack.term_sets(language).items()]

    def __missing__(self, number: int) -> list[int]:
        text = self._terms[number].text
        keys = self[number] = [key for key, terms in self._sets if text in terms]
        return keys


def _key(term: str) -> int:
    return crc32(term.encode(errors="replace"))


_term_set_keys = lru_cache(maxsize=8)(_TermSetKeys)
_STEM_KEYS = PieceCache(lambda word: _key("0" if word[-1:].isdigit() else word[:_STEM_LENGTH]))
