import numpy as np
import pandas as pd
import pytest

from incicode.analytics.gaps import find_gaps, missing_months


def by_month(*counts):
    return pd.Series(pd.date_range("2023-01-01", periods=len(counts), freq="MS").repeat(counts))


@pytest.mark.parametrize(
    ("counts", "missing"),
    [
        ([30, 0, 30, 28], [2]),
        ([90, 80, 0, 0, 0, 0, 85, 90], [3, 4, 5, 6]),
        ([200, 190, 3, 210, 4], [3, 5]),
        ([50, 50, 50, 0, 1], [4, 5]),
        ([2, 0, 3, 0, 1], []),
        ([1, 0, 0, 0, 50, 60, 55], []),
        ([100, 110, 90, 12, 10, 11], []),
    ],
)
def test_missing_months(counts, missing):
    assert [month.month for month in missing_months(by_month(*counts))] == missing


@pytest.mark.parametrize("a_month", [2, 8, 40])
def test_chance_alone_leaves_no_gap(a_month):
    assert missing_months(by_month(*np.random.default_rng(0).poisson(a_month, 36))) == []


@pytest.mark.parametrize(
    ("first", "last", "partial"),
    [("2023-01-02", "2023-12-29", []), ("2023-01-02", "2023-11-10", [4]), ("2023-02-20", "2023-12-29", [1])],
)
def test_a_period_that_is_cut_short(first, last, partial):
    gaps = find_gaps(pd.Series(pd.bdate_range(first, last)), "Q")
    assert [period.quarter for period in gaps.partial] == partial
    assert bool(gaps.unfinished) == (partial == [4])
