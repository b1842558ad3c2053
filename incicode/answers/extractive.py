"""Extractive answers: the sentences of an archive that best answer a question."""

import datetime
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, Unpack

import numpy as np

from incicode import encoders
from incicode.findings import Span
from incicode.lexicon import lexicon_words
from incicode.retrieval import Hit, ReportIndex, Search
from incicode.retrieval.index import EMBEDDING_METHODS
from incicode.retrieval.lexical import any_of, word_pairs
from incicode.text.fold import HAN, fold
from incicode.text.sentences import sentence_spans
from incicode.text.tokens import chinese_segmenter, has_han

# A sentence is an answer if its words give it this much support, or its embedding has this cosine with the question's.
SUPPORT_THRESHOLD = 0.55
COSINE_THRESHOLD = 0.62
# Some models put all cosines near 1, so the cosine must also be this share of the way there from an unrelated text's.
_COSINE_MARGIN = 0.4

# The weight of a question's word that stands elsewhere in the report, beside 1 for a word in the sentence itself.
_ELSEWHERE_WEIGHT = 0.5
# The weight of a Chinese word whose characters do not stand together.
_SPLIT_WORD_WEIGHT = 0.4
# Nobody repeats all of a long question. Past the weight of this many unknown words, a falling share of it is enough.
_SHORT_QUESTION = 1.5
# How many other words may stand among those of a phrase.
_PHRASE_GAP = 3

# The rest are for ranking.
_PAIR_BONUS = 0.3
_REPORT_WEIGHT = 0.5
# Each further sentence from one report must be this much better, since five reports say more than one.
_REPEAT_PENALTY = 0.25
_USUAL_LENGTH = (8, 60)
_QUALITY_PENALTY = 0.7
_READER_LOGIT_SCALE = 10

_CLOSING_MARKS = re.compile(r"""([”’」』）)]+|['"]+(?=\s|$))\s*""")
_SCRIPT_RUN = re.compile(rf"[{HAN}]+|[^\s{HAN}]+")
# Two Chinese characters are about as long as an English word.
_ROUGH_WORD = re.compile(rf"[{HAN}]{{1,2}}|[^\W{HAN}]+")


@dataclass(frozen=True, slots=True, repr=False)
class Quote:
    """A whole sentence of a report.

    Attributes
    ----------
    sentence : str
        It equals `report.text[start:end]`.
    start, end : int
    report : Hit
        Its report, whose `id` and `date` are also the quote's.
    causes : tuple of str
        The causes of the whole report, as `ReportIndex.causes` gives them.
    score : float
        Higher is better. It is comparable only within one answer.

    Examples
    --------
    >>> from incicode.answers import answer
    >>> index = ReportIndex.build(["We took off. Then we had a bird strike."])
    >>> [quote] = answer(index, "bird strike").quotes
    >>> quote.start, quote.sentence, quote.causes
    (13, 'Then we had a bird strike.', ('E1',))
    """

    sentence: str
    start: int
    end: int
    report: Hit
    causes: tuple[str, ...]
    score: float

    @property
    def id(self) -> str:
        """The id of its report."""
        return self.report.id

    @property
    def date(self) -> datetime.date | None:
        """The date of its report."""
        return self.report.date

    def __repr__(self) -> str:
        return f"<Quote from {self.id}: {self.sentence[:40]!r}>"


class Sentences(NamedTuple):
    """Every sentence that answers by its words, and the words of the question that no report holds."""

    quotes: list[Quote]
    unknown_words: list[str]


def search_sentences(
    index: ReportIndex,
    question: str,
    *,
    phrase: bool = False,
    reader: "encoders.Reader | None" = None,
    **search: Unpack[Search],
) -> Sentences:
    """Search the 20 nearest reports by the words of a question. `answer` explains the arguments."""
    hits = index.search(question, **search)
    scorer = SentenceScorer(index, question, index.method(search.get("method")) in EMBEDDING_METHODS)
    quotes: list[Quote] = []
    for hit in hits if scorer.words else ():
        spans = quotable_spans(hit.text)
        sentences = [hit.text[start:end] for start, end in spans]
        if not sentences:
            continue
        is_answer, scores = scorer.score(sentences)
        if phrase:
            is_answer[is_answer] = [scorer.has_phrase(sentences[at]) for at in np.flatnonzero(is_answer)]
        if reader and is_answer.any():
            is_answer, scores = np.ones_like(is_answer), scores / 2 + _reader_scores(reader, question, hit.text, spans)
        scores = scores * list(map(sentence_quality, sentences)) + _REPORT_WEIGHT * hit.score / hits[0].score
        for at in np.flatnonzero(is_answer):
            quotes.append(Quote(sentences[at], *spans[at], hit, tuple(index.causes(hit.row)), float(scores[at])))
    return Sentences(quotes, [] if scorer.embeddings else scorer.unknown_words)


def best_quotes(quotes: Iterable[Quote], count: int) -> list[Quote]:
    """The best quotes, with no sentence twice, and with a preference for different reports."""
    distinct: dict[str, Quote] = {}
    for quote in sorted(quotes, key=lambda quote: -quote.score):
        distinct.setdefault("".join(_ROUGH_WORD.findall(fold(quote.sentence))), quote)
    taken: Counter[str] = Counter()
    scores = {}
    for quote in distinct.values():
        scores[quote] = quote.score - _REPEAT_PENALTY * taken[quote.id]
        taken[quote.id] += 1
    return sorted(scores, key=lambda quote: -scores[quote])[:count]


class QuestionWord(NamedTuple):
    """A word of a question, and its terms in the index: one English stem, or Chinese characters and their pairs."""

    written: str
    parts: tuple[str, ...]
    pairs: list[tuple[str, str]]

    def share_in(self, terms: set[object]) -> float:
        """How much of the word is among some terms, from 0 to 1."""
        parts = sum(part in terms for part in self.parts) / len(self.parts)
        pairs = sum(pair in terms for pair in self.pairs) / len(self.pairs) if self.pairs else parts
        return _SPLIT_WORD_WEIGHT * parts + (1 - _SPLIT_WORD_WEIGHT) * pairs


class SentenceScorer:
    """Scores sentences against a question, each of whose words is weighted by its inverse document frequency."""

    def __init__(self, index: ReportIndex, question: str, use_embeddings: bool) -> None:
        self._analyser, self._question = index.analyser, question
        self.embeddings = index.embeddings if use_embeddings else None
        query = index.analyser.query(question)
        self.words = list({word.parts: word for word in self._question_words(query)}.values())
        self._pairs = set(word_pairs(index.analyser.split(query)))
        self.unknown_words, weights = [], []
        for word in self.words:
            terms: Sequence[Sequence[str]] = word.pairs or [word.parts]
            frequencies = [len(index.terms.postings(term)[0]) for term in terms]
            weights.append(np.mean(list(map(index.terms.idf, frequencies))))
            if not any(frequencies):
                self.unknown_words.append(word.written)
        self._shares = np.array(weights) / np.sum(weights)
        self._length_boost = max(np.sum(weights) / index.terms.idf(0) / _SHORT_QUESTION, 1) ** 0.5

    def score(self, sentences: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
        """For the sentences of one report: whether each is an answer, and its score for ranking."""
        terms = [_terms(self._analyser.words(sentence)) for sentence in sentences]
        matches = np.array([self._matches(each) for each in terms])
        shared_pairs = np.array([len(self._pairs & each) for each in terms]) / (len(self._pairs) or 1)
        is_answer = self._support(matches) >= SUPPORT_THRESHOLD
        scores = matches @ self._shares + _PAIR_BONUS * shared_pairs
        if self.embeddings is None:
            return is_answer, scores
        question, *texts = map(self._analyser.for_embedding, [self._question, *sentences])
        cosines, unrelated = self.embeddings.sentence_cosines(question, texts), self.embeddings.unrelated_cosine
        threshold = max(COSINE_THRESHOLD, unrelated + _COSINE_MARGIN * (1 - unrelated))
        return is_answer | (cosines >= threshold), scores / 2 + cosines

    def has_phrase(self, sentence: str) -> bool:
        """Whether all the question's words stand close together in a sentence, in any order."""
        words = self._analyser.words(sentence)
        width = sum(len(word.parts) for word in self.words) + _PHRASE_GAP
        windows = (_terms(words[start : start + width]) for start in range(len(words)))
        return any(min(self._matches(window)) == 1 for window in windows)

    def _matches(self, terms: set[object]) -> list[float]:
        return [word.share_in(terms) for word in self.words]

    def _support(self, matches: np.ndarray) -> np.ndarray:
        """How much of the question each sentence (a row) holds, helped by the rest of its report."""
        in_sentence, in_report = matches @ self._shares, matches.max(axis=0) @ self._shares
        # One word alone is a coincidence, unless the report holds all the others.
        is_no_coincidence = (matches.sum(axis=1) > 1) | (matches.max(axis=0) == 1).all()
        is_on_subject = is_no_coincidence & (in_sentence > in_report / 3)
        if self._length_boost == 1:  # a short question needs its rarest word
            is_on_subject &= matches[:, self._shares.argmax()].any()
        support = in_sentence + _ELSEWHERE_WEIGHT * (in_report - in_sentence)
        return np.asarray(is_on_subject * support * self._length_boost)

    def _question_words(self, query: str) -> Iterator[QuestionWord]:
        for run in _SCRIPT_RUN.findall(query):
            for written in chinese_segmenter().cut(run) if has_han(run) else [run]:
                parts = tuple(filter(None, self._analyser.split(written)))
                if parts and written not in self._analyser.tokenizer.stop_words:
                    yield QuestionWord(written, parts, word_pairs(parts))


def _terms(words: Sequence[str]) -> set[object]:
    return {*words, *word_pairs(words)}


def quotable_spans(text: str) -> list[Span]:
    """The sentences of a text. A quotation mark that closes after a full stop goes with the sentence before it."""
    spans: list[Span] = []
    for start, end in sentence_spans(text):
        closing = _CLOSING_MARKS.match(text, start, end)
        if closing and spans and spans[-1][1] == start:
            spans[-1], start = (spans[-1][0], closing.end(1)), closing.end()
        if start < end:
            spans.append((start, end))
    return spans


def sentence_quality(sentence: str) -> float:
    """Below 1 for a heading, for a sentence so long that it holds words by chance, and for a hedged or denied one."""
    folded, (shortest, longest) = fold(sentence), _USUAL_LENGTH
    length = len(_ROUGH_WORD.findall(folded)) or 1
    is_heading, is_doubtful = folded[-1].isalnum(), bool(_doubting_words().search(folded))
    return float(min(length / shortest, longest / length, 1) ** 0.5 * _QUALITY_PENALTY ** (is_heading + is_doubtful))


@cache
def _doubting_words() -> re.Pattern[str]:
    return any_of(lexicon_words("search", "doubting_words"))


def _reader_scores(reader: "encoders.Reader", question: str, text: str, sentences: Sequence[Span]) -> np.ndarray:
    """For each sentence, the reader's score for the best answer that starts in it."""
    found = reader.spans(question, text)
    rows = np.searchsorted([start for start, _ in sentences], [span.start for span in found], side="right") - 1
    logits = np.full(len(sentences), -np.inf)
    np.maximum.at(logits, rows.clip(min=0), [span.score for span in found])
    return np.asarray(np.logaddexp(logits, 0) / _READER_LOGIT_SCALE)
