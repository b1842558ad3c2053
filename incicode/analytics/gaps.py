"""The parts of the calendar that an archive seems to lack: missing months, and periods that are cut short."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.special import pdtr

# A month is missing if it has under this share of its neighbours' reports, and chance would so seldom give as few.
_MISSING_SHARE, _CHANCE = 0.25, 0.001
_NEIGHBOURS = 3
# A period is cut short if it lacks so many days at one end, in which so many reports were to be expected.
_DAYS_LACKING, _REPORTS_LACKING = 7, 3


class Gaps(NamedTuple):
    """What an archive lacks, for one length of period."""

    missing_months: list[pd.Period]
    unfinished: pd.Period | None
    """The last period, if the reports stop well before its end."""
    partial: set[pd.Period]
    """That one, the first if it starts late, and those that lack a month."""


def find_gaps(dates: "pd.Series[pd.Timestamp]", frequency: str) -> Gaps:
    """The gaps in some dates. `frequency` is that of a pandas period."""
    dates = dates.dropna()
    if dates.empty:
        return Gaps([], None, set())
    missing = missing_months(dates)
    first, last = dates.min(), dates.max()
    opening, closing = first.to_period(frequency), last.to_period(frequency)
    # An export that gives only the month dates every report on its first day.
    covered_until = last.to_period("M").end_time if is_monthly(dates) else last
    a_day = len(dates) / ((covered_until - first).days + 1)

    def is_lacking(time: pd.Timedelta) -> bool:
        return time.days >= _DAYS_LACKING and time.days * a_day >= _REPORTS_LACKING

    is_running = closing.end_time > pd.Timestamp.today() + pd.Timedelta(days=1)
    unfinished = closing if is_running or is_lacking(closing.end_time - covered_until) else None
    partial = {month.asfreq(frequency) for month in missing}
    partial |= {closing} if unfinished else set()
    partial |= {opening} if is_lacking(first - opening.start_time) else set()
    return Gaps(missing, unfinished, partial)


def missing_months(dates: "pd.Series[pd.Timestamp]", chance: float = _CHANCE) -> list[pd.Period]:
    """The months after the first that have no reports, or far too few beside those before and after them."""
    months = dates.dropna().dt.to_period("M")
    if months.nunique() < 2:
        return []
    counts = months.value_counts().reindex(pd.period_range(months.min(), months.max()), fill_value=0)
    filled = counts[counts > 0].rolling(_NEIGHBOURS, min_periods=1)
    before = filled.median().reindex(counts.index).ffill().shift(1)
    # The last month may be unfinished, and so sets no standard for the others.
    later = counts[counts > 0][-2::-1].rolling(_NEIGHBOURS, min_periods=1)
    after = later.median().reindex(counts.index).bfill().shift(-1)
    expected = np.minimum(before, after.fillna(counts.where(counts > 0).ffill().shift(1)))
    is_missing = (counts < _MISSING_SHARE * expected) & (pdtr(counts, expected) < chance)
    is_missing.iloc[-1] &= is_monthly(dates)  # dates that give the day show that by themselves
    return list(counts.index[is_missing])


def is_monthly(dates: "pd.Series[pd.Timestamp]") -> bool:
    """Whether some dates give only the month."""
    return bool(dates.dropna().dt.day.eq(1).all())
