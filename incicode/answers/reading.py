"""How a question is read: its kind, its subjects and its period."""

import datetime
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from weakref import WeakKeyDictionary

import numpy as np

from incicode.answers.glossary import Glossary, Role, Word
from incicode.answers.nouns import UnknownWords
from incicode.answers.periods import find_period, first_words_of_time
from incicode.answers.subjects import Subject, SubjectReader
from incicode.lexicon import lexicon_words
from incicode.retrieval import ReportIndex
from incicode.text.fold import fold
from incicode.text.tokens import joined

# A longer text is a report to search by, and no question to take apart.
_LONGEST_QUESTION = 300
_LONGEST_WITHOUT_QUESTION_MARK = 120

_GLOSSARIES: WeakKeyDictionary[ReportIndex, Glossary] = WeakKeyDictionary()


class Kind(StrEnum):
    """What a question asks for. Where it has the words of several kinds, the first of these counts."""

    COUNT = "count"
    EXPLAIN = "explain"
    LIST = "list"
    SEARCH = "search"


@dataclass(frozen=True)
class Reading:
    """What a question was taken to ask.

    Attributes
    ----------
    kind : {"count", "list", "explain", "search"}
        How many, which, or why. Any other question, such as a what-if, is a search by its words.
    subjects : list of list of Subject
        A report fits if it has one subject of each list.
    since, until : datetime.date or None
        The first and the last day of the period that the question names.
    year_assumed : bool
        Whether the period had no year, and was taken to be its latest occurrence in the archive.
    unread : list of str
        The words that were left out. If there are any, the reading may be broader than the question.

    Examples
    --------
    >>> read_question(ReportIndex.build(["We hit a gull."]), "How many bird strikes?").subjects
    [[Subject(codes=(('causes', 'E1'),), words=())]]
    """

    kind: Kind
    subjects: Sequence[Sequence[Subject]] = ()
    since: datetime.date | None = None
    until: datetime.date | None = None
    year_assumed: bool = False
    unread: Sequence[str] = ()


def read_question(index: ReportIndex, question: str, today: datetime.date | None = None) -> Reading:
    """Read a question's kind, subjects and period.

    Parameters
    ----------
    index : ReportIndex
        Its packs give the codes and their names.
    question : str
        In Chinese or English, whatever the language of the reports.
    today : datetime.date, optional
        The day from which "last month" is counted.

    Returns
    -------
    Reading

    Examples
    --------
    >>> str(read_question(ReportIndex.build(["We hit a gull."]), "哪些事件和鸟击有关？").kind)
    'list'
    """
    if _is_report(question):
        return Reading(Kind.SEARCH)
    reading, text = read_kind_and_period(index, question, today)
    glossary = glossary_of(index)
    words = _words(glossary, text)
    subjects, unread = SubjectReader(glossary, words, UnknownWords(index, words)).read()
    return replace(reading, subjects=subjects, unread=[*_phrases(words, unread), *reading.unread])


def read_kind_and_period(index: ReportIndex, question: str, today: datetime.date | None) -> tuple[Reading, str]:
    """The part of a reading that needs no glossary, and the question without its period."""
    if _is_report(question):
        return Reading(Kind.SEARCH), question
    text = " ".join(question.split())
    folded, dates = fold(text), index.reports.dates
    if _pattern("what_if").search(folded):
        return Reading(Kind.SEARCH), question
    kind = next((kind for kind in Kind if _pattern(kind).search(folded)), Kind.SEARCH)
    today, dated = today or datetime.date.today(), dates[~np.isnat(dates)]
    period = find_period(folded, today, min(dated.max().item(), today) if dated.size else today)
    reading = Reading(kind)
    unread = []
    if period:
        if dated.size:
            reading = Reading(kind, since=period.since, until=period.until, year_assumed=period.year_assumed)
        else:
            unread.append(text[period.start : period.end].strip())
        text = _cut(text, period.start, period.end)
    # Only one period is read. Another must not be taken for words that a report has to hold.
    while span := first_words_of_time(fold(text), today):
        start, end = span
        unread.append(text[start:end].strip())
        text = _cut(text, start, end)
    return replace(reading, unread=unread), text


def glossary_of(index: ReportIndex) -> Glossary:
    """An index's glossary, which is built once."""
    if index not in _GLOSSARIES:
        _GLOSSARIES[index] = Glossary(index)
    return _GLOSSARIES[index]


def _cut(text: str, start: int, end: int) -> str:
    return f"{text[:start]};{text[end:]}"


def _is_report(text: str) -> bool:
    return len(text) > (_LONGEST_QUESTION if "?" in fold(text) else _LONGEST_WITHOUT_QUESTION_MARK)


def _words(glossary: Glossary, text: str) -> list[Word]:
    """A code that is written as such, in its own case, is one word: "H6"."""
    words: list[Word] = []
    for number, piece in enumerate(glossary.code_pattern.split(text)):
        is_code = number % 2 and not (piece.isalpha() and text.isascii() and text.isupper())
        words += [Word(piece, f"={piece}", Role.EVENT)] if is_code else glossary.words(piece)
    return words


def _phrases(words: Sequence[Word], places: Sequence[int]) -> list[str]:
    """The words at some places, with neighbours joined."""
    runs: list[list[str]] = []
    for place in places:
        if place - 1 not in places:
            runs.append([])
        runs[-1].append(words[place].text)
    return list(map(joined, runs))


@cache
def _pattern(name: str) -> re.Pattern[str]:
    return re.compile("|".join(lexicon_words("questions", name)), re.ASCII)
