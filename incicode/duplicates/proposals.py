"""Which reports of one month seem to repeat an earlier one. Words alone never make a pair: the day must agree too."""

import datetime
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from incicode.duplicates.identifiers import Identifier, are_at_odds
from incicode.duplicates.profiles import Profile
from incicode.io.ids import FLIGHT, REGISTRATION

# A pair's score is the cosine of its words, less that of the two reports' other neighbours, plus these.
_BONUS = {FLIGHT: 0.09, REGISTRATION: 0.04}
_NEXT_DAY = -0.15
_LIKELY, _LIKELY_BY_MONTH = 0.04, 0.08
_USUAL_COSINE = 0.1  # of unrelated reports
_FEWEST_WORDS = 6  # without a flight or an aircraft, "bird strike" twice in a day is no sign

# Reports meet only through a word that few share, or through a flight or an aircraft, so the time is linear.
_RARE = 50
_NEIGHBOURS = 4
_ROWS_AT_ONCE = 1000
_MOST_TOGETHER = 20_000  # a larger month is searched in parts, to bound the memory
_UNSEEN_REPORTS = 5  # so that a word which both of two reports have still weighs something

_SHORT = 100  # bytes
_DAY = datetime.timedelta(days=1)


class Proposal(NamedTuple):
    """A report, and the earlier one that it seems to repeat, by their rows. A copy differs in nothing but its id."""

    later: int
    earlier: int
    is_copy: bool


def months_of(day: datetime.date) -> set[str]:
    """The months with whose reports one of this day is compared. A night flight may end in the next."""
    return {f"{each:%Y-%m}" for each in (day, day + _DAY)}


def propose(month: str, profiles: Sequence[Profile]) -> list[Proposal]:
    """At most one proposal for each report of a month, given the profiles whose `months_of` include it."""
    ordered = sorted(profiles, key=lambda profile: (profile.day, profile.row))
    # An export that gives only the month dates every report on its first day. Far more then meet by chance.
    has_days = any(profile.day.day > 1 for profile in ordered)
    firsts: dict[tuple[datetime.date, bytes], Profile] = {}
    distinct, pairs = [], []
    for profile in ordered:
        first = firsts.setdefault((profile.day, profile.content), profile)
        if first is not profile and (has_days or profile.length >= _SHORT):
            pairs.append((profile, first, True))
        else:
            distinct.append(profile)
    for start in range(0, len(distinct), _MOST_TOGETHER):
        likely = _likely_pairs(distinct[start : start + _MOST_TOGETHER], _LIKELY if has_days else _LIKELY_BY_MONTH)
        pairs += [(later, earlier, False) for later, earlier in likely]
    return [
        Proposal(later.row, earlier.row, is_copy)
        for later, earlier, is_copy in pairs
        if f"{later.day:%Y-%m}" == month and later.id != earlier.id
    ]


def _likely_pairs(profiles: Sequence[Profile], least_score: float) -> Iterator[tuple[Profile, Profile]]:
    """Each report with the earlier one that scores best, if that is well enough."""
    if len(profiles) < 2:
        return
    vectors, is_rare = _vectors(profiles)
    days = np.array([profile.day.toordinal() for profile in profiles])
    pairs = sorted({*_sharing_words(vectors[:, is_rare], days), *_sharing_identifiers(profiles)})
    overlaps = dict(zip(pairs, _overlaps(vectors, pairs), strict=True))
    nearest: list[list[float]] = [[] for _ in profiles]
    for pair, (cosine, _) in overlaps.items():
        for at in pair:
            nearest[at].append(cosine)
    usual = [_usual_cosine(cosines, min(_NEIGHBOURS, len(profiles) - 1)) for cosines in nearest]
    best: dict[int, tuple[float, int]] = {}
    for (later, earlier), (cosine, shared_words) in overlaps.items():
        evidence = _evidence(profiles[later], profiles[earlier])
        if evidence is not None and shared_words >= (1 if evidence > 0 else _FEWEST_WORDS):
            score = cosine - (usual[later] + usual[earlier]) / 2 + evidence
            best[later] = max(best.get(later, (0, 0)), (score, earlier))
    for later, (score, earlier) in best.items():
        if score >= least_score:
            yield profiles[later], profiles[earlier]


def _evidence(later: Profile, earlier: Profile) -> float | None:
    """What days, flights and aircraft add to a score; None if they rule the pair out."""
    own, others = set(later.identifiers), set(earlier.identifiers)
    shared = {each.kind for each in own & others}
    bonus = sum(_BONUS[kind] for kind in shared)
    if later.day == earlier.day:
        return None if are_at_odds(own, others) else bonus
    return bonus + _NEXT_DAY if later.day - earlier.day == _DAY and shared == _BONUS.keys() else None


def _usual_cosine(cosines: list[float], neighbours: int) -> float:
    """How like a report its runners-up are. A stock sentence, or a form, is as like those as the nearest."""
    runners_up = sorted(cosines, reverse=True)[1:neighbours]
    return max(sum(runners_up) / max(neighbours - 1, 1), _USUAL_COSINE)


def _vectors(profiles: Sequence[Profile]) -> tuple[Any, np.ndarray]:
    """TF-IDF vectors of length 1, and which of their words are rare, though shared."""
    from scipy import sparse

    words, columns = np.unique(np.concatenate([profile.words for profile in profiles]), return_inverse=True)
    rows = np.repeat(np.arange(len(profiles)), [len(profile.words) for profile in profiles])
    vectors = sparse.csr_array((np.ones(len(rows)), (rows, columns)), shape=(len(profiles), len(words)))
    holders = np.bincount(vectors.indices, minlength=len(words))
    vectors.data = (1 + np.log(vectors.data)) * np.log((len(profiles) + _UNSEEN_REPORTS) / holders[vectors.indices])
    lengths = np.sqrt(vectors.multiply(vectors).sum(axis=1))
    vectors.data /= np.repeat(lengths, np.diff(vectors.indptr))
    return vectors, (holders > 1) & (holders <= _RARE)


def _sharing_words(rare: Any, days: np.ndarray) -> Iterator[tuple[int, int]]:
    """Each report with those that share the most rare words with it: a few of any day, and one of its own."""
    holders = rare.T.tocsr()
    for start in range(0, len(days), _ROWS_AT_ONCE):
        overlaps = rare[start : start + _ROWS_AT_ONCE] @ holders
        for row, (first, last) in enumerate(zip(overlaps.indptr, overlaps.indptr[1:], strict=False), start):
            others = overlaps.indices[first:last][np.argsort(-overlaps.data[first:last], kind="stable")]
            others = others[others != row]
            same_day = others[days[others] == days[row]]
            for other in (*others[:_NEIGHBOURS].tolist(), *same_day[:1].tolist()):
                yield max(row, other), min(row, other)


def _sharing_identifiers(profiles: Sequence[Profile]) -> Iterator[tuple[int, int]]:
    """Each report with the last few before it that name the same flight or aircraft."""
    naming: defaultdict[Identifier, list[int]] = defaultdict(list)
    for row, profile in enumerate(profiles):
        for identifier in profile.identifiers:
            for earlier in naming[identifier][-_NEIGHBOURS:]:
                yield row, earlier
            naming[identifier].append(row)


def _overlaps(vectors: Any, pairs: list[tuple[int, int]]) -> Iterator[tuple[float, int]]:
    """Each pair's cosine, and its number of shared words."""
    for start in range(0, len(pairs), _ROWS_AT_ONCE):
        later, earlier = np.array(pairs[start : start + _ROWS_AT_ONCE]).T
        products = vectors[later].multiply(vectors[earlier]).tocsr()
        yield from zip(products.sum(axis=1).tolist(), np.diff(products.indptr).tolist(), strict=True)
