"""One event, told twice: the likely pairs among some reports, as people's answers settle them."""

import pickle
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from tempfile import SpooledTemporaryFile
from typing import NamedTuple, Protocol

import pandas as pd

from incicode.coded import DUPLICATE_OF, Decision, agreed_answers
from incicode.coding.corrections import Corrections
from incicode.duplicates.profiles import Profile, profiles_of
from incicode.duplicates.proposals import Proposal, months_of, propose
from incicode.io.ids import is_position

_MOST_IN_MEMORY = 20_000_000  # bytes


class Pair(NamedTuple):
    """The id of the earlier report that one seems to repeat, and whether a person has yet to say so."""

    earlier: str
    is_open: bool


class Known(Protocol):
    """What a decision knows a report by."""

    @property
    def id(self) -> str: ...

    @property
    def fingerprint(self) -> str: ...


def find_pairs(frames: Iterable[pd.DataFrame], corrections: Corrections) -> dict[int, Pair]:
    """The pairs in a stream of reports, by the position of the later one. Only one month is in memory at a time."""
    pairs: dict[int, Pair] = {}
    for month, profiles in _by_month(frames):
        ordered = sorted(profiles, key=lambda profile: (profile.day, profile.row))
        pairs |= settle(propose(month, ordered), {profile.row: profile for profile in ordered}, corrections)
    return pairs


def settle(proposals: Iterable[Proposal], reports: Mapping[int, Known], corrections: Corrections) -> dict[int, Pair]:
    """The proposals that nobody has refused, and every pair that people have confirmed.

    `reports` gives them by row, the earliest first.
    """
    answers = dict(_answers(reports, corrections))
    pairs = {}
    for later, earlier, is_copy in proposals:
        if (later, reports[earlier].id) not in answers:
            pairs[later] = Pair(reports[earlier].id, not is_copy)
    for (later, earlier_id), is_same in answers.items():
        if is_same is not False and not (later in pairs and is_same is None):
            pairs[later] = Pair(earlier_id, is_same is None)
    return pairs


def _answers(reports: Mapping[int, Known], corrections: Corrections) -> Iterator[tuple[tuple[int, str], bool | None]]:
    """For a row and an earlier id, whether they are one event; None where reviewers disagree."""
    if DUPLICATE_OF not in corrections.labels:
        return
    places = {row: place for place, row in enumerate(reports)}
    by_text = defaultdict(list)
    for row, report in reports.items():
        by_text[report.fingerprint].append(row)
    for row, report in reports.items():
        decisions = corrections.standing_on(report.id, report.fingerprint).get(DUPLICATE_OF, [])
        agreed = agreed_answers(decisions)
        for decision in decisions:
            for other in _rows_meant(decision, by_text.get(decision.other_fingerprint, ()), reports, row)[:1]:
                # The files may come in another order than when the question was asked.
                earlier, later = sorted((row, other), key=places.__getitem__)
                yield (later, reports[earlier].id), agreed.get(decision.code)


def _rows_meant(decision: Decision, rows: Sequence[int], reports: Mapping[int, Known], own: int) -> list[int]:
    """Of the rows with the other report's text, those that have its id too, where it had one."""
    others = [row for row in rows if row != own]
    return [row for row in others if reports[row].id == decision.code or is_position(decision.code)]


def _by_month(frames: Iterable[pd.DataFrame]) -> Iterator[tuple[str, list[Profile]]]:
    offsets: defaultdict[str, array[int]] = defaultdict(lambda: array("q"))
    with SpooledTemporaryFile(_MOST_IN_MEMORY) as waiting:
        first = 0
        for frame in frames:
            for profile in profiles_of(frame, range(first, first + len(frame))):
                for month in months_of(profile.day):
                    offsets[month].append(waiting.tell())
                pickle.dump(profile, waiting)
            first += len(frame)
        for month in sorted(offsets):
            profiles = []
            for offset in offsets[month]:
                waiting.seek(offset)
                profiles.append(pickle.load(waiting))
            yield month, profiles
