"""Train and test splits. In each, the copies of a repeated report stay on one side."""

import random
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from incicode.errors import InputError
from incicode.scoring.copies import copies, near_copies, report_key
from incicode.scoring.metrics import ReportCodes, as_set

HELD_OUT_SHARE = 0.25
LATEST_SHARE = 0.2


class Split(NamedTuple):
    """One division of the reports. A list of these is a scikit-learn `cv`.

    Attributes
    ----------
    train, test : ndarray of int
        The positions of the reports to train on, and of those to score.

    Examples
    --------
    >>> train, test = split_by_date(["old", "new"], ["2023-01-05", "2024-01-05"])
    >>> train.tolist(), test.tolist()
    ([0], [1])
    """

    train: NDArray[np.intp]
    test: NDArray[np.intp]

    def __repr__(self) -> str:
        return f"<Split: {len(self.train):,} to train on, {len(self.test):,} to test on>"


def held_out(texts: Iterable[str], share: float = HELD_OUT_SHARE) -> NDArray[np.bool_]:
    """Pick the reports that a rule author is never shown.

    Each report's own words decide, and not its file, row or labels.

    Parameters
    ----------
    texts : iterable of str
        The reports.
    share : float, default 0.25
        The expected share of reports to hold out.

    Returns
    -------
    ndarray of bool
        Whether each report is held out.

    Examples
    --------
    >>> held_out(["Bird strike.", "Engine fire."], share=1).tolist()
    [True, True]
    """
    if not 0 <= share <= 1:
        raise InputError(f"the held-out share is {share}; give a number from 0 to 1, such as {HELD_OUT_SHARE}")
    return np.array([report_key(text) < share * 2**64 for text in texts], dtype=bool)


def folds(
    texts: Iterable[str],
    labels: Iterable[ReportCodes],
    k: int = 5,
    seed: int = 0,
    groups: Iterable[Hashable] | None = None,
) -> list[Split]:
    """Make stratified cross-validation folds, for single-label or multilabel data.

    A report's copies and near-copies share its fold. Every code, the rarest first, is spread as evenly as that allows.

    Parameters
    ----------
    texts : iterable of str
        The reports.
    labels : iterable
        The code or codes of each report.
    k : int, default 5
        The number of folds.
    seed : int, default 0
        The seed of the shuffle.
    groups : iterable, optional
        A value for each report, such as its event. Reports with the same one share a fold too.

    Returns
    -------
    list of Split

    Examples
    --------
    >>> folds(["gull", "goose", "smoke", "fumes"], ["bird", "bird", "fire", "fire"], k=2)[0]
    <Split: 2 to train on, 2 to test on>
    """
    sets = [as_set(answer) for answer in labels]
    if k < 2:
        raise InputError(f"cross-validation needs at least 2 folds, not {k}")
    units = _with_near_copies(list(texts), k)
    if groups is not None:
        units = _joined(units, list(groups), k)
    if k > len(units):
        what = "coded reports" if groups is None else "groups"
        raise InputError(f"{k} folds need at least {k} different {what}, and there are {len(units)}")
    counts = Counter(chain.from_iterable(sets))

    def rarity(group: list[int]) -> tuple[int, str]:
        codes = chain.from_iterable(sets[row] for row in group)
        return min(((counts[code], code) for code in codes), default=(len(sets) + 1, ""))

    random.Random(seed).shuffle(units)
    fold_of = np.empty(len(sets), dtype=np.intp)
    sizes = [0] * k
    placed: defaultdict[str, list[int]] = defaultdict(lambda: [0] * k)
    for group in sorted(units, key=rarity):
        _, rarest = rarity(group)
        *_, fold = min(zip(placed[rarest], sizes, range(k), strict=True))
        fold_of[group] = fold
        sizes[fold] += len(group)
        for row in group:
            for label in sets[row]:
                placed[label][fold] += 1
    return [Split(np.flatnonzero(fold_of != fold), np.flatnonzero(fold_of == fold)) for fold in range(k)]


def split_by_date(texts: Iterable[str], dates: ArrayLike, cutoff: Any = None) -> Split:
    """Split the reports into earlier ones to train on and later ones to score.

    Parameters
    ----------
    texts : iterable of str
        The reports. A repeated one counts from its first date.
    dates : array-like
        The date of each report. One without a date is on neither side.
    cutoff : date or str, optional
        The first day of the test side. By default that side is about the latest fifth.

    Returns
    -------
    Split

    Examples
    --------
    >>> split_by_date(["a", "b", "c"], ["2022-05-01", "2023-05-01", "2024-05-01"], cutoff="2023-01-01")
    <Split: 1 to train on, 2 to test on>
    """
    days = np.array(dates, dtype="datetime64[D]")
    for group in copies(texts):
        days[group] = np.fmin.reduce(days[group])
    known = np.sort(days[~np.isnat(days)])
    if not len(known) or known[0] == known[-1]:
        raise InputError("a split by date needs coded reports of at least two dates; name the date column")
    if cutoff is None:
        first = max(known[int(len(known) * (1 - LATEST_SHARE))], known[known > known[0]][0])
    else:
        first = np.datetime64(cutoff, "D")
    if not known[0] < first <= known[-1]:
        raise InputError(f"the coded reports run from {known[0]} to {known[-1]}; split them between these dates")
    return Split(np.flatnonzero(days < first), np.flatnonzero(days >= first))


def _with_near_copies(texts: Sequence[str], k: int) -> list[list[int]]:
    """The rows that must share a fold. More near-copies than a fold holds are a form's wording, and are parted."""
    distinct = copies(texts)
    firsts = near_copies([texts[rows[0]] for rows in distinct])
    sizes = Counter(firsts)
    units: defaultdict[int, list[int]] = defaultdict(list)
    for own, (first, rows) in enumerate(zip(firsts, distinct, strict=True)):
        units[first if sizes[first] * k <= len(distinct) else own] += rows
    return list(units.values())


def _joined(units: list[list[int]], groups: Sequence[Hashable], k: int) -> list[list[int]]:
    """The groups, joined wherever two share a unit. If stock phrases chain more than a fold holds, they stay apart."""
    from scipy.cluster.hierarchy import DisjointSet

    joined = DisjointSet(range(len(groups)))
    first_of_group: dict[Hashable, int] = {}
    for row, group in enumerate(groups):
        joined.merge(row, first_of_group.setdefault(group, row))
    apart = [sorted(rows) for rows in joined.subsets()]
    for first, *others in units:
        for row in others:
            joined.merge(first, row)
    together = [sorted(rows) for rows in joined.subsets()]
    fits = len(together) >= k and max(map(len, together)) <= max(len(groups) / k, *map(len, apart))
    return together if fits else apart
