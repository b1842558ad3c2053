import numpy as np
import pandas as pd
import pytest

from incicode.analytics import emerging_risks, trend_table


@pytest.fixture(scope="module")
def rises(people_coded):
    """The alarms where ICE has these shares of 200 reports a quarter, from 2020 on."""

    def run(shares):
        days = pd.date_range("2020-01-01", periods=len(shares), freq="QS").repeat(200)
        causes = [["WIND", "ICE"] if n < round(200 * share) else ["WIND"] for share in shares for n in range(200)]
        return emerging_risks(people_coded(causes, date=days), period="quarter")

    return run


def test_a_sudden_rise_comes_with_its_denominators(rises):
    (rise,) = rises([0.1] * 7 + [0.3]).to_dict("records")
    assert (rise["code"], rise["kind"], rise["current"], str(rise["start"])) == ("ICE", "sudden", True, "2021Q4")
    assert [rise[name] for name in ("reports", "out_of", "before_reports", "before_out_of")] == [60, 200, 80, 800]
    assert not rise["new"]
    assert not rise["seasonal"]


def test_a_slow_rise_is_one_alarm(rises):
    assert rises([0.09] * 8 + [0.13, 0.17, 0.22, 0.26])[["kind", "current"]].to_numpy().tolist() == [["slow", True]]


def test_a_rise_that_has_passed_is_not_current(rises):
    (rise,) = rises([0.1] * 4 + [0.3] + [0.1] * 7).itertuples()
    assert (rise.current, str(rise.start), str(rise.end)) == (False, "2021Q1", "2021Q1")


@pytest.mark.parametrize("since", [1, 3, 5])
def test_a_new_code_is_noted(rises, since):
    assert rises([0] * (12 - since) + [0.2] * since)["new"].tolist() == [True]


def test_a_season_is_noted(rises):
    assert rises([0.05, 0.05, 0.05, 0.3] * 2).query("current")["seasonal"].tolist() == [True]


@pytest.mark.parametrize("shares", [[0.3] * 4 + [0.1] * 4, [0.2] * 8, [0.2]])
def test_a_fall_or_a_level_is_no_alarm(rises, shares):
    assert rises(shares).empty


def test_more_reports_of_every_kind_are_no_alarm(people_coded):
    days = ["2024-01-05"] * 40 + ["2024-02-05"] * 400
    assert emerging_risks(people_coded(["ICE", "WIND"] * 220, date=days), period="month").empty


def test_random_dates_give_under_one_alarm_on_average(people_coded):
    random = np.random.default_rng(0)
    causes = [
        [f"C{code}" for code in np.flatnonzero(row)] for row in random.random((1200, 40)) < np.geomspace(0.005, 0.4, 40)
    ]
    days = pd.date_range("2020-01-01", "2023-12-31")
    archives = (people_coded(causes, date=random.choice(days, len(causes))) for _ in range(8))
    assert sum(len(emerging_risks(archive, period="quarter")) for archive in archives) <= 2


def test_a_period_without_reports_has_no_share(people_coded):
    table = trend_table(
        people_coded(["ICE", "none", "ICE"], date=["2024-01-05", "2024-01-06", "2024-03-01"]), period="month"
    )
    assert table[["reports", "out_of", "share"]].fillna(-1).to_numpy().tolist() == [[1, 2, 0.5], [0, 0, -1], [1, 1, 1]]


def test_without_dates_there_are_no_trends(people_coded):
    archive = people_coded(["ICE", "WIND"])
    assert trend_table(archive).empty
    assert emerging_risks(archive).empty
