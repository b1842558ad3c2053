"""`answer`: a count, a list or the reasons from the reports that fit a question, or else a search by its words."""

import datetime
from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Unpack

import numpy as np

from incicode import encoders
from incicode.answers.broader import broader_counts, broader_reading, is_other_wording, says_too_little, unknown_words
from incicode.answers.extractive import Quote, best_quotes, search_sentences
from incicode.answers.fitting import SubjectSearch
from incicode.answers.glossary import LabelCode
from incicode.answers.reading import Kind, Reading, glossary_of, read_kind_and_period, read_question
from incicode.errors import InputError
from incicode.findings import Status
from incicode.io.periods import parse_period
from incicode.messages import tr
from incicode.retrieval import Hit, ReportIndex, Search
from incicode.retrieval.index import NEAREST

BEST = 5
LISTED = 20
MAX_QUESTION = 10_000


@dataclass(frozen=True, repr=False)
class Answer:
    """The reports and sentences that answer a question. It is false if there are none.

    Attributes
    ----------
    question : str
    quotes : list of Quote
        The best first. For a count or a list, one from each report, the latest first.
    reports : list of Hit
        Those of the nearest reports that have a sentence which answers.
    unknown_words : list of str
        The words of the question that no report holds. They often tell why nothing was found.
    reading : Reading
        How the question was read. The attributes below are empty if its kind is "search".
    fitting : list of Hit
        All the reports that fit the reading, the latest first.
    total : int
        How many reports lie in the period and pass the filters.
    undated : int
        How many reports the period left out for want of a date.
    causes : dict
        For a question of why, how many of the fitting reports have each cause, the commonest first.
    broader : dict
        Where no report asserts a subject that is narrower than a code, how many have that (label, code).
    other_dates : int
        Where no report fits in the question's period, how many do outside it.

    Examples
    --------
    >>> found = answer(ReportIndex.build(["A tyre burst."]), "What if a whale attacks?")
    >>> bool(found), found.unknown_words
    (False, ['whale', 'attacks'])
    """

    question: str
    quotes: list[Quote]
    reports: list[Hit]
    unknown_words: list[str]
    reading: Reading = field(default_factory=lambda: Reading(Kind.SEARCH))
    fitting: list[Hit] = field(default_factory=list)
    total: int = 0
    undated: int = 0
    causes: dict[str, int] = field(default_factory=dict)
    broader: dict[LabelCode, int] = field(default_factory=dict)
    other_dates: int = 0

    def __bool__(self) -> bool:
        return bool(self.quotes)

    def __repr__(self) -> str:
        return f"<Answer to {self.question[:40]!r}: {len(self.quotes)} quotes>"


def answer(
    index: ReportIndex,
    question: str,
    count: int | None = None,
    *,
    phrase: bool = False,
    reader: "encoders.Reader | None" = None,
    today: datetime.date | None = None,
    **search: Unpack[Search],
) -> Answer:
    """Answer how many, which or why from the reports that fit, and any other question with the nearest sentences.

    Parameters
    ----------
    index : ReportIndex
    question : str
        In Chinese or English.
    count : int, optional
        The most sentences to give. The default is 5, or 20 for a list.
    phrase : bool
        Whether to search by words alone, for sentences that hold all of them close together.
    reader : incicode.encoders.Reader, optional
        A question-answering model that picks the sentences, unless the question asks how many or which.
    today : datetime.date, optional
        The day from which "last month" is counted.
    **search
        The method and the filters; see `Search`.

    Returns
    -------
    Answer

    Examples
    --------
    >>> index = ReportIndex.build(["We landed hard. The left tyre burst.", "We had a bird strike."])
    >>> [quote.sentence for quote in answer(index, "What if a tyre bursts?").quotes]
    ['The left tyre burst.']
    >>> found = answer(index, "有几起鸟击？")
    >>> len(found.fitting), found.total
    (1, 2)
    """
    if not isinstance(question, str) or not question.strip() or len(question) > MAX_QUESTION:
        raise InputError(tr("write a question of 1 to {limit:,} characters", limit=MAX_QUESTION))
    if count is not None and count < 1:
        raise InputError(tr("cannot give {count} sentences; ask for one or more", count=count))
    index.method(search.get("method"))
    if phrase:
        return _by_words(index, question, question, Reading(Kind.SEARCH), count, search, phrase=True)
    outline, rest = read_kind_and_period(index, question, today)
    has_period = bool(outline.since or outline.until)
    if (outline.kind is Kind.SEARCH and not has_period) or (reader and outline.kind in (Kind.SEARCH, Kind.EXPLAIN)):
        found = _by_words(index, question, rest, outline, count, search, reader=reader)
        return found if found or reader else _by_known_subjects(index, found, count, today, search)
    reading = read_question(index, question, today)
    if reading.kind is Kind.SEARCH:
        found = _by_subjects(index, question, replace(reading, kind=Kind.LIST), count, search)
        return (
            found if found and not reading.unread else _by_words(index, question, rest, outline, count, search) or found
        )
    if says_too_little(index, reading):
        reading = broader_reading(index, reading, rest) or reading
    found = _by_subjects(index, question, reading, count, search)
    return found or _by_other_means(index, question, rest, reading, count, search)


def _by_words(
    index: ReportIndex,
    question: str,
    text: str,
    reading: Reading,
    count: int | None,
    search: Search,
    *,
    phrase: bool = False,
    reader: "encoders.Reader | None" = None,
) -> Answer:
    """A search by the words of `text`, which is the question without its period."""
    quotes, unknown = search_sentences(index, text, phrase=phrase, reader=reader, **_in_period(search, reading))
    if reading.kind is Kind.EXPLAIN:
        quotes = [quote for quote in quotes if not _denies(index, quote)] or quotes
    reports = list(dict.fromkeys(quote.report for quote in quotes))
    reading = replace(reading, kind=Kind.SEARCH, subjects=(), unread=())
    return Answer(question, best_quotes(quotes, count or BEST), reports, unknown, reading)


def _by_known_subjects(
    index: ReportIndex, nothing: Answer, count: int | None, today: datetime.date | None, search: Search
) -> Answer:
    """Where its words find nothing, a question may still name subjects that reports have."""
    reading = read_question(index, nothing.question, today)
    if reading.unread or not reading.subjects:
        return nothing
    found = _by_subjects(index, nothing.question, replace(reading, kind=Kind.LIST), count or BEST, search)
    return found or nothing


def _by_other_means(
    index: ReportIndex, question: str, text: str, reading: Reading, count: int | None, search: Search
) -> Answer:
    """No report fits. That is the answer if the subjects were known; if not, try the nearest code, then a search."""
    passing, undated = _passing(index, reading, search)
    nothing = Answer(question, [], [], [], reading, total=int(passing.sum()), undated=undated)
    if reading.subjects and (reading.since or reading.until):
        fitting = SubjectSearch(index, glossary_of(index), reading.subjects).fitting(index.passing(**search))
        if fitting.any():
            return replace(nothing, other_dates=int(fitting.sum()))
    unknown = unknown_words(index, reading) if reading.subjects else list(reading.unread)
    broader = broader_reading(index, reading, text) if unknown else None
    if broader and (reading.kind is Kind.EXPLAIN or is_other_wording(index, reading)):
        return _by_subjects(index, question, broader, count, search)
    # A report may tell of a thing without having its code.
    has_code = any(subject.is_whole_code for group in reading.subjects for subject in group)
    if unknown or has_code or index.embeddings:
        loose = _by_words(index, question, text, reading, count, search)
        if loose and reading.kind is Kind.EXPLAIN:
            return loose
        nothing = replace(nothing, unknown_words=[word for word in loose.unknown_words if word in "".join(unknown)])
    return replace(nothing, broader=broader_counts(index, [reading, broader or reading], passing))


def _by_subjects(index: ReportIndex, question: str, reading: Reading, count: int | None, search: Search) -> Answer:
    finder = SubjectSearch(index, glossary_of(index), reading.subjects)
    passing, undated = _passing(index, reading, search)
    is_unreadable = bool(reading.unread) and not reading.subjects
    rows = np.flatnonzero(finder.fitting(passing & (not is_unreadable)))
    # An undated report has the lowest number, and so comes last.
    rows = rows[np.argsort(~index.reports.dates[rows].astype(np.int64), kind="stable")]
    scores = index.scores(question, search.get("method"))
    fitting = [index.reports.hit(row, float(scores[row])) for row in rows.tolist()]
    causes: Counter[str] = Counter()
    if reading.kind is Kind.EXPLAIN:
        causes.update(code for hit in fitting for code in index.causes(hit.row))
        nearest = sorted(fitting, key=lambda hit: -hit.score)[: max(NEAREST, count or 0)]
        quotes = best_quotes([finder.quote(hit, wants_reason=True) for hit in nearest], count or BEST)
    else:
        nearest = fitting[: count or (LISTED if reading.kind is Kind.LIST else BEST)]
        quotes = [finder.quote(hit, wants_reason=False) for hit in nearest]
    total = int(passing.sum())
    return Answer(question, quotes, nearest, [], reading, fitting, total, undated, dict(causes.most_common()))


def _passing(index: ReportIndex, reading: Reading, search: Search) -> tuple[np.ndarray, int]:
    """Which reports pass the filters and lie in the question's period, and how many have no date to tell by."""
    passing, dates = index.passing(**search), index.reports.dates
    if reading.since:
        passing &= dates >= np.datetime64(reading.since)
    if reading.until:
        passing &= dates <= np.datetime64(reading.until)
    has_period = any((reading.since, reading.until, search.get("since"), search.get("until")))
    return passing, int(np.isnat(dates).sum()) if has_period else 0


def _denies(index: ReportIndex, quote: Quote) -> bool:
    return any(found.status is Status.DENIED for found in index.packs[0].engine.matches(quote.sentence))


def _in_period(search: Search, reading: Reading) -> Search:
    """The filters of a search, narrowed to the question's period."""
    narrowed = search.copy()
    if reading.since:
        narrowed["since"] = max(reading.since, parse_period(search.get("since") or reading.since).start_time.date())
    if reading.until:
        narrowed["until"] = min(reading.until, parse_period(search.get("until") or reading.until).end_time.date())
    return narrowed
