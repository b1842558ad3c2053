"""The codes that lie nearest a question which no report answers in its own words."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from incicode.answers.glossary import LabelCode, Role
from incicode.answers.reading import Reading, glossary_of
from incicode.answers.subjects import Subject
from incicode.findings import Status
from incicode.retrieval import ReportIndex
from incicode.text.language import language_of


def unknown_words(index: ReportIndex, reading: Reading) -> list[str]:
    """The words of a reading's subjects that the glossary lacks."""
    return [word for word in _words(reading) if word not in glossary_of(index).entries]


def says_too_little(index: ReportIndex, reading: Reading) -> bool:
    """Whether only things were read, such as "runway", and not what the question says of them."""
    entries = glossary_of(index).entries
    has_codes = any(subject.codes for subject in _subjects(reading))
    roles = {entries[word].role for word in _words(reading) if word in entries}
    return bool(reading.unread) and not has_codes and roles == {Role.THING} and not unknown_words(index, reading)


def broader_reading(index: ReportIndex, reading: Reading, question: str) -> Reading | None:
    """A reading in which the nearest code stands for the subjects' words, which then count as unread."""
    unknown = [*unknown_words(index, reading), *reading.unread]
    code = _nearest_code(index, question, unknown) if unknown else None
    known = [group for group in reading.subjects if all(subject.is_whole_code for subject in group)]
    if not code or [Subject((code,))] in known:
        return None
    words = [glossary_of(index).name_of(word, language_of(question)) for word in _words(reading)]
    return replace(
        reading, subjects=[[Subject((code,))], *known], unread=list(dict.fromkeys([*words, *reading.unread]))
    )


def is_other_wording(index: ReportIndex, reading: Reading) -> bool:
    """Whether the subjects are only in words that neither the glossary nor any report has, so that 0 would mislead."""
    entries = glossary_of(index).entries
    specific = [word for word in _words(reading) if word not in entries or entries[word].role is not Role.FAULT]
    return not any(word in entries or index.mentioning(word).any() for word in specific)


def broader_counts(index: ReportIndex, readings: Sequence[Reading], among: np.ndarray) -> dict[LabelCode, int]:
    """How many of some reports have each code that the readings name, or that covers one of their subjects."""
    subjects = [subject for reading in readings for subject in _subjects(reading)]
    codes = [code for subject in subjects for code in (*subject.codes, *glossary_of(index).covering(subject.words))]
    rows = np.flatnonzero(among).tolist()
    counts = {}
    for label, code in dict.fromkeys(codes):
        if count := sum(code in index.reports.codes_of(row, label) for row in rows):
            counts[label, code] = count
    return counts


def _nearest_code(index: ReportIndex, question: str, words: Sequence[str]) -> LabelCode | None:
    """The code of a rule that fires on the question, or else the one whose name and definition hold all the words."""
    glossary = glossary_of(index)
    if any(word.role is Role.EXCEPT for word in glossary.words(question)):
        return None
    for pack in index.packs:
        for found in pack.engine.findings(question):
            code = found.label, found.code
            is_fallback = found.code == pack.engine.taxonomy.label(found.label).fallback
            # A question's grammar makes a supposition of anything, so only a denial is believed.
            if code in glossary.definitions and not is_fallback and found.status is not Status.DENIED:
                return code
    keys = glossary.keys(", ".join(words))
    defining = [code for code, defined in glossary.definitions.items() if keys and keys <= defined]
    return defining[0] if len(defining) == 1 else None


def _subjects(reading: Reading) -> list[Subject]:
    return [subject for group in reading.subjects for subject in group]


def _words(reading: Reading) -> list[str]:
    return [word for subject in _subjects(reading) for word in subject.words]
