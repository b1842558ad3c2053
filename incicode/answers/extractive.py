"""An answer made of the archive's own sentences."""

import datetime
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Unpack

import numpy as np

from incicode.answers.wording import Wording
from incicode.errors import InputError
from incicode.retrieval import Hit, ReportIndex, Search
from incicode.retrieval.postings import Array
from incicode.text.fold import HAN, fold
from incicode.text.sentences import sentence_spans

if TYPE_CHECKING:
    from incicode.encoders import Reader

BEST = 5
MAX_QUESTION = 10_000

# A sentence answers if it has this much support by its words, or by its meaning this cosine.
ENOUGH_SUPPORT = 0.62
ENOUGH_COSINE = 0.55

_REPORT_WEIGHT = 0.5
# Each further sentence from one report must be this much better, since five reports say more than one.
_REPEAT_COST = 0.25
_PIECE = re.compile(rf"[{HAN}]{{1,2}}|[^\W{HAN}]+")
_USUAL_LENGTH = (8, 60)


@dataclass(frozen=True, slots=True)
class Quote:
    """A whole sentence of a report. `report.text[start:end]` is the `sentence`."""

    sentence: str
    start: int
    end: int
    report: Hit = field(repr=False)
    causes: tuple[str, ...]
    score: float

    @property
    def id(self) -> str:
        return self.report.id

    @property
    def date(self) -> datetime.date | None:
        return self.report.date


@dataclass(frozen=True)
class Answer:
    """The best sentences, best first. It is false where nothing was found."""

    question: str
    quotes: list[Quote]
    reports: list[Hit] = field(repr=False)
    """Those of the nearest reports that bear on the question."""
    unknown_words: list[str]
    """Words of the question that no report holds, which often tell why nothing was found."""

    def __bool__(self) -> bool:
        return bool(self.quotes)


def answer(
    index: ReportIndex, question: str, count: int = BEST, *, reader: "Reader | None" = None, **search: Unpack[Search]
) -> Answer:
    """The `count` best sentences of the 20 nearest reports. With a `reader`, that model picks them."""
    if not isinstance(question, str) or not question.strip() or len(question) > MAX_QUESTION:
        raise InputError(f"write a question of 1 to {MAX_QUESTION:,} characters")
    if count < 1:
        raise InputError(f"cannot give {count} sentences; ask for one or more")
    hits, wording = index.search(question, **search), Wording(index, question)
    by_meaning = index.method(search.get("method")) in ("embeddings", "fused")
    quotes: list[Quote] = []
    reports = []
    for hit in hits if wording.words else ():
        if not (spans := sentence_spans(hit.text)):
            continue
        answers, merits = _judge(index, question, wording, [hit.text[start:end] for start, end in spans], by_meaning)
        if not answers.any():
            continue
        reports.append(hit)
        merits += _REPORT_WEIGHT * hit.score / hits[0].score
        if reader:
            answers, merits = np.ones_like(answers), _read(reader, question, hit.text, spans)
        causes = tuple(index.causes(hit.row))
        quotes += (
            Quote(hit.text[start:end], start, end, hit, causes, float(merit))
            for (start, end), merit, is_answer in zip(spans, merits, answers, strict=True)
            if is_answer
        )
    if reader:
        quotes = _rescaled(quotes)
    return Answer(question, best_quotes(quotes, count), reports, _unknown_words(index, question))


def best_quotes(quotes: Iterable[Quote], count: int) -> list[Quote]:
    """The best, with no sentence twice, and a leaning toward further reports."""
    distinct: dict[str, Quote] = {}
    for quote in sorted(quotes, key=lambda quote: -quote.score):
        distinct.setdefault("".join(_PIECE.findall(fold(quote.sentence))), quote)
    taken: Counter[str] = Counter()

    def worth(quote: Quote) -> float:
        taken[quote.id] += 1
        return quote.score - _REPEAT_COST * taken[quote.id]

    return sorted(distinct.values(), key=worth, reverse=True)[:count]


def _judge(
    index: ReportIndex, question: str, wording: Wording, sentences: list[str], by_meaning: bool
) -> tuple[Array, Array]:
    """Which of a report's sentences answer, and how well."""
    support, merits = wording.overlap(sentences)
    answers = support >= ENOUGH_SUPPORT
    if by_meaning and index.meanings:
        prose = index.analyser.prose
        cosines = index.meanings.compare(prose(question), list(map(prose, sentences)))
        answers, merits = answers | (cosines >= ENOUGH_COSINE), merits / 2 + cosines
    # A heading tells little, and a very long sentence holds the words by chance.
    lengths = np.array([len(_PIECE.findall(sentence)) or 1 for sentence in sentences])
    shortest, longest = _USUAL_LENGTH
    return answers, merits * np.minimum(np.minimum(lengths / shortest, longest / lengths), 1) ** 0.5


def _read(reader: "Reader", question: str, text: str, spans: Sequence[tuple[int, int]]) -> Array:
    """For each sentence, the reader's score for the best answer that starts in it."""
    found = reader.spans(question, text)
    homes = np.searchsorted([start for start, _ in spans], [span.start for span in found], side="right") - 1
    merits = np.full(len(spans), -np.inf)
    np.maximum.at(merits, homes.clip(min=0), [span.score for span in found])
    return merits


def _rescaled(quotes: list[Quote]) -> list[Quote]:
    return quotes


def _unknown_words(index: ReportIndex, question: str) -> list[str]:
    def unknown() -> Iterator[str]:
        for typed in re.findall(rf"[{HAN}]|[^\W{HAN}]+", question):
            if any(
                not len(index.postings.holders(word)[0]) for word in asked.intersection(index.analyser.words(typed))
            ):
                yield typed

    asked = set(filter(None, index.analyser.asked(question)))
    return list(dict.fromkeys(unknown()))
