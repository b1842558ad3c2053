"""One event, told twice: the likely pairs among some reports, as people's answers settle them."""

import datetime
import pickle
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from tempfile import SpooledTemporaryFile
from typing import NamedTuple

import pandas as pd

from incicode.coded import DUPLICATE_OF, agreed_answers
from incicode.coding.corrections import Corrections
from incicode.duplicates.profiles import Profile, profiles_of
from incicode.duplicates.proposals import Proposal, months_of, propose
from incicode.io.ids import is_position

_MOST_IN_MEMORY = 20_000_000  # bytes


class Pair(NamedTuple):
    """The id of the earlier report that one seems to repeat, and whether a person has yet to say so."""

    earlier: str
    is_open: bool


class Identity(NamedTuple):
    """What a decision knows a report by: its id and text, now or before an edit."""

    id: str
    fingerprint: str
    day: datetime.date
    former: Sequence[Sequence[str]] = ()

    def versions(self) -> list[Sequence[str]]:
        return [(self.id, self.fingerprint), *reversed(self.former)]


def find_pairs(frames: Iterable[pd.DataFrame], corrections: Corrections) -> dict[int, Pair]:
    """The pairs in a stream of reports, by the position of the later one. Only one month is in memory at a time."""
    pairs: dict[int, Pair] = {}
    for month, profiles in _by_month(frames):
        ordered = sorted(profiles, key=lambda profile: (profile.day, profile.row))
        identities = {each.row: Identity(each.id, each.fingerprint, each.day) for each in ordered}
        pairs |= settle(propose(month, ordered), identities, corrections)
    return pairs


def settle(proposals: Iterable[Proposal], reports: Mapping[int, Identity], corrections: Corrections) -> dict[int, Pair]:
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


def _answers(
    reports: Mapping[int, Identity], corrections: Corrections
) -> Iterator[tuple[tuple[int, str], bool | None]]:
    """For a row and an earlier id, whether they are one event; None where reviewers disagree."""
    if DUPLICATE_OF not in corrections.labels:
        return
    places = {row: place for place, row in enumerate(reports)}
    by_text = defaultdict(list)
    for row, report in reports.items():
        for report_id, digest in report.versions():
            by_text[digest, report.day].append((report_id, row))
    for row, report in reports.items():
        standing = (corrections.standing_on(name, digest, report.day.isoformat()) for name, digest in report.versions())
        decisions = next(filter(None, (each.get(DUPLICATE_OF) for each in standing)), [])
        agreed = agreed_answers(decisions)
        for decision in decisions:
            days = (report.day + datetime.timedelta(days) for days in (0, -1, 1))
            nearby = [each for day in days for each in by_text.get((decision.other_fingerprint, day), ())]
            for other in _rows_meant(decision.code, nearby, row)[:1]:
                # The files may come in another order than when the question was asked.
                earlier, later = sorted((row, other), key=places.__getitem__)
                yield (later, reports[earlier].id), agreed.get(decision.code)


def _rows_meant(other_id: str, candidates: Sequence[tuple[str, int]], own: int) -> list[int]:
    """Of the ids and rows that have the other report's text, those with its id; or any, if that was a position."""
    exact = [row for report_id, row in candidates if report_id == other_id and row != own]
    return exact or [row for _, row in candidates if is_position(other_id) and row != own]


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
