"""Each code's share of reports by month, quarter or year, and the rises that chance does not explain."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from incicode.analytics.archive import Archive
from incicode.analytics.exposure import PER, ExposureSource, read_exposure
from incicode.analytics.significance import fisher_p_values, q_values
from incicode.coded import DATE
from incicode.errors import InputError
from incicode.messages import tr
from incicode.taxonomy import CAUSES
from incicode.text.language import ENGLISH

FREQUENCIES = {"month": "M", "quarter": "Q", "year": "Y"}
_PER_YEAR = {"month": 12, "quarter": 4, "year": 1}
_MAX_PERIODS = {"month": 24, "quarter": 32}
_MIN_REPORTS_IN_PERIOD, _MIN_PERIODS = 30, 4

# So many recent periods are compared with so many before them. The first pair finds jumps, the others gradual rises.
_WINDOW_LENGTHS = {
    "month": ((1, 12), (3, 12), (6, 12), (12, 24), (24, 48)),
    "quarter": ((1, 4), (2, 4), (4, 8), (8, 16)),
    "year": ((1, 3), (2, 4), (4, 8)),
}
# A code is new if, at its later share, this many reports would have been expected before its first one.
_EXPECTED_BEFORE_NEW = 5
_RISE_COLUMNS = [
    *("code", "name", "kind", "current", "start", "end", "reports", "out_of", "share"),
    *("before_start", "before_reports", "before_out_of", "before_share", "q", "new", "seasonal"),
]


def choose_period(dates: "pd.Series[pd.Timestamp]", period: str | None = None) -> str:
    """The named period, or else the shortest that gives a readable number of periods with enough reports in each."""
    if period:
        if period not in FREQUENCIES:
            raise InputError(
                tr("unknown period {period!r}; use one of: {known}", period=period, known=", ".join(FREQUENCIES))
            )
        return period
    dated = dates.dropna().sort_values()
    if dated.empty:
        return "month"
    # The earliest 2% are skipped, so that a few stray old dates do not force a longer period.
    first, last = dated.iloc[len(dated) // 50], dated.iloc[-1]
    months = 12 * (last.year - first.year) + last.month - first.month + 1
    spanned = {name: months * per_year / 12 for name, per_year in _PER_YEAR.items()}
    for name, longer in (("month", "quarter"), ("quarter", "year")):
        has_enough_reports = len(dated) / spanned[name] >= _MIN_REPORTS_IN_PERIOD
        if spanned[name] <= _MAX_PERIODS[name] and (has_enough_reports or spanned[longer] < _MIN_PERIODS):
            return name
    return "year"


def period_counts(archive: Archive, label: str, period: str) -> tuple[pd.DataFrame, "pd.Series[int]"]:
    """Reports by period and code, and all coded reports by period, from the first dated period to the last."""
    periods = archive.reports[DATE][archive.coded(label)].dropna().dt.to_period(FREQUENCIES[period])
    if periods.empty:
        return pd.DataFrame(index=pd.PeriodIndex([], freq=FREQUENCIES[period])), pd.Series(dtype=int)
    all_periods = pd.period_range(periods.min(), periods.max())
    counts = _count_by_code(archive, label, periods).unstack("code", fill_value=0)
    return counts.reindex(all_periods, fill_value=0), periods.value_counts().reindex(all_periods, fill_value=0)


def _count_by_code(archive: Archive, label: str, periods: "pd.Series[Any]") -> "pd.Series[int]":
    """How many of the reports in `periods` have each code in each period."""
    rows = periods.to_frame("period").join(archive.codes(label).rename("code"), how="inner")
    return rows.groupby(["code", "period"]).size()


def trend_table(
    archive: Archive,
    label: str = CAUSES,
    *,
    period: str | None = None,
    exposure: ExposureSource | None = None,
    language: str = ENGLISH,
) -> pd.DataFrame:
    """Count each code in each period.

    Parameters
    ----------
    archive : Archive
        The coded reports. Those without a date are left out.
    label : {"causes", "category", "group", "hfacs", "hfacs_level"}, default "causes"
        The codes to count.
    period : {"month", "quarter", "year"}, optional
        By default it is chosen by the archive's span and size.
    exposure : number, path, DataFrame or Exposure, optional
        Flight hours or the like, as `read_exposure` takes them. Only amounts by period give rates here.
    language : {"en", "zh"}, default "en"
        The language of the names.

    Returns
    -------
    DataFrame
        One row for each `code` and `period`: `reports` of `out_of` coded reports have the code, which is its `share`.
        With exposure, `rate` is the reports in 10,000 units.

    Examples
    --------
    >>> import pandas as pd
    >>> from incicode.analytics import Archive, trend_table
    >>> dates = ["2024-05-01", "2024-06-01", "2025-03-01"]
    >>> archive = Archive(pd.DataFrame({"text": "", "date": dates, "causes": ["ice", "none", "ice"]}))
    >>> trend_table(archive, period="year")
      code name period  reports  out_of  share
    0  ice  ice   2024        1       2    0.5
    1  ice  ice   2025        1       1    1.0
    """
    period = choose_period(archive.reports[DATE], period)
    counts, totals = period_counts(archive, label, period)
    index = pd.MultiIndex.from_product([counts.columns, counts.index], names=["code", "period"])
    table = pd.DataFrame({"reports": counts.to_numpy(dtype=int).T.ravel()}, index=index).reset_index()
    table.insert(1, "name", archive.hierarchy.names(label, table["code"], language))
    table["out_of"] = totals.reindex(table["period"]).to_numpy()
    table["share"] = table["reports"] / table["out_of"].where(table["out_of"] > 0)
    if exposure is not None:
        exposure = read_exposure(exposure, archive)
        amounts = exposure.by_period(FREQUENCIES[period]).reindex(table["period"])
        covered = archive.reports[DATE][exposure.covers(archive)].dt.to_period(FREQUENCIES[period])
        reports = _count_by_code(archive, label, covered).reindex(index, fill_value=0)
        table["rate"] = PER * reports.to_numpy() / amounts.where(amounts > 0).to_numpy()
    return table


def emerging_risks(
    archive: Archive, label: str = CAUSES, *, period: str | None = None, fdr: float = 0.05, language: str = ENGLISH
) -> pd.DataFrame:
    """Find the codes whose share of reports has risen by more than chance explains.

    Parameters
    ----------
    archive : Archive
        The coded reports. Those without a date are left out.
    label : {"causes", "category", "group", "hfacs", "hfacs_level"}, default "causes"
        The codes to test.
    period : {"month", "quarter", "year"}, optional
        By default it is chosen by the archive's span and size.
    fdr : float, default 0.05
        The false-discovery rate to allow.
    language : {"en", "zh"}, default "en"
        The language of the names.

    Returns
    -------
    DataFrame
        Up to two rows for a code: its most significant `current` rise, which ends in the latest period, and its most
        significant earlier one. From `start` to `end` the code had `reports` of `out_of`; the `before_` columns give
        the periods that this is compared with. `kind` is "sudden" for one period and "slow" for several. `new` says
        that the code had not been used before, and `seasonal` that it was about as high a year earlier.

    Examples
    --------
    >>> import pandas as pd
    >>> from incicode.analytics import Archive, emerging_risks
    >>> dates = ["2024-06-01"] * 100 + ["2025-06-01"] * 100
    >>> causes = ["ice"] * 5 + ["wind"] * 165 + ["ice"] * 30
    >>> archive = Archive(pd.DataFrame({"text": "", "date": dates, "causes": causes}))
    >>> emerging_risks(archive, period="year")[["code", "kind", "start", "before_share", "share"]]
      code    kind start  before_share  share
    0  ice  sudden  2025          0.05    0.3
    """
    if not 0 < fdr < 1:
        raise InputError(
            tr("the false-discovery rate is a share between 0 and 1, such as 0.05, and cannot be {fdr:g}", fdr=fdr)
        )
    period = choose_period(archive.reports[DATE], period)
    history = _History(*period_counts(archive, label, period), period)
    latest = len(history.periods)
    rises = history.rises([latest], fdr)
    # An earlier rise that runs into the code's current one is the same rise.
    current_starts = {code: window.start for code, window, _ in rises}
    for code, window, q in history.rises(range(2, latest), fdr):
        if window.end <= current_starts.get(code, latest):
            rises.append((code, window, q))
    table = pd.DataFrame([history.describe(*rise) for rise in rises], columns=_RISE_COLUMNS)
    table["name"] = archive.hierarchy.names(label, table["code"], language)
    table = table.astype({"name": "str", "current": bool, "new": bool, "seasonal": bool})
    return table.sort_values(["current", "q", "code"], ascending=[False, True, True], ignore_index=True)


class _TestWindow(NamedTuple):
    """The periods `start:end`, to be compared with `before:start`."""

    before: int
    start: int
    end: int


class _History:
    """Cumulative counts of each code's reports and of all reports. Codes and periods are given by their positions."""

    def __init__(self, counts: pd.DataFrame, totals: "pd.Series[int]", period: str) -> None:
        self.codes, self.periods, self.period = counts.columns, counts.index, period
        self.counts = np.cumsum(np.pad(counts.to_numpy(dtype=int), ((1, 0), (0, 0))), axis=0)
        self.totals = np.cumsum(np.pad(totals.to_numpy(dtype=int), (1, 0)))

    def rises(self, ends: Iterable[int], fdr: float) -> list[tuple[int, _TestWindow, float]]:
        """Each code that rises significantly in a window with one of these ends, with that window and its q-value.

        Fisher's exact test is made of every window. A code's least p-value is multiplied by the number of windows, and
        Benjamini and Hochberg's method is then applied across the codes, so that one rise is one discovery.
        """
        windows = self._windows(ends)
        if not windows:
            return []
        before, start, end = np.array(windows).T
        counts, totals = self.counts, np.broadcast_to(self.totals[:, None], self.counts.shape)
        recent, recent_total = counts[end] - counts[start], totals[end] - totals[start]
        overall, overall_total = counts[end] - counts[before], totals[end] - totals[before]
        # The exact test is slow, and a share that has not risen cannot be significant.
        risen = recent * overall_total > overall * recent_total
        p_values = np.ones(recent.shape)
        p_values[risen] = fisher_p_values(recent[risen], overall[risen], recent_total[risen], overall_total[risen])
        q = q_values((p_values.min(axis=0) * len(windows)).clip(0, 1), tests=len(self.codes))
        best = p_values.argmin(axis=0)
        return [(int(code), windows[best[code]], float(q[code])) for code in np.flatnonzero(q <= fdr)]

    def describe(self, code: int, window: _TestWindow, q: float) -> dict[str, Any]:
        """A rise as a row of `emerging_risks`."""
        reports, out_of = self._between(code, window.start, window.end)
        before_reports, before_out_of = self._between(code, window.before, window.start)
        share, before_share = reports / out_of, before_reports / before_out_of
        return {
            "code": self.codes[code],
            "kind": "sudden" if window.end - window.start == 1 else "slow",
            "current": window.end == len(self.periods),
            "start": self.periods[window.start],
            "end": self.periods[window.end - 1],
            "reports": reports,
            "out_of": out_of,
            "share": share,
            "before_start": self.periods[window.before],
            "before_reports": before_reports,
            "before_out_of": before_out_of,
            "before_share": before_share,
            "q": q,
            "new": self._is_new(code, window),
            "seasonal": self._was_as_high(code, window, (share + before_share) / 2),
        }

    def _windows(self, ends: Iterable[int]) -> list[_TestWindow]:
        """The windows whose last period has reports, and that have earlier reports to compare with."""
        totals, windows = self.totals, []
        for end in ends:
            for length, before_length in _WINDOW_LENGTHS[self.period]:
                before, start = max(0, end - length - before_length), end - length
                if start > 0 and totals[before] < totals[start] and totals[end - 1] < totals[end]:
                    windows.append(_TestWindow(before, start, end))
        return windows

    def _between(self, code: int, start: int, end: int) -> tuple[int, int]:
        """The code's reports, and all reports, in the periods `start:end`."""
        return int(self.counts[end, code] - self.counts[start, code]), int(self.totals[end] - self.totals[start])

    def _is_new(self, code: int, window: _TestWindow) -> bool:
        first_used = int(np.argmax(self.counts[:, code] > 0)) - 1
        reports, out_of = self._between(code, first_used, window.end)
        was_expected = bool(self.totals[first_used] * reports / out_of >= _EXPECTED_BEFORE_NEW)
        return first_used >= window.start or (first_used > window.before and was_expected)

    def _was_as_high(self, code: int, window: _TestWindow, share: float) -> bool:
        """Whether the same months of the year before reached this share."""
        year = _PER_YEAR[self.period]
        if window.end - window.start >= year or window.start < year:
            return False
        reports, out_of = self._between(code, window.start - year, window.end - year)
        return reports > 0 and reports / out_of >= share
