from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from incicode.errors import InputError
from incicode.scoring import folds, held_out, report_key, split_by_date
from incicode.scoring.copies import near_copies

TEXTS = [f"report {number}" for number in range(400)]


@given(st.lists(st.tuples(st.integers(0, 9), st.lists(st.sampled_from("abcdef"), max_size=3)), max_size=30))
def test_folds_cover_every_report_once_and_keep_repeats_together(rows):
    texts = ["x", "y", "z"] + [f"report {number}" for number, _ in rows]
    splits = folds(texts, [[], ["a"], ["a"]] + [labels for _, labels in rows], k=3)
    assert sorted(row for split in splits for row in split.test) == list(range(len(texts)))
    for train, test in splits:
        assert len(test)
        assert not {texts[row] for row in train} & {texts[row] for row in test}


def test_folds_spread_each_class_and_survive_a_single_example():
    labels = ["common"] * 389 + ["rare"] * 10 + ["single"]
    for _, test in folds(TEXTS, labels):
        assert (len(test), Counter(labels[row] for row in test)["rare"]) == (80, 2)


def test_the_seed_chooses_the_folds_and_the_order_of_the_rows_does_not():
    def first_fold(texts, seed):
        return {texts[row] for row in folds(texts, ["a"] * 400, seed=seed)[0].test}

    assert first_fold(TEXTS, 0) == first_fold(TEXTS[::-1], 0) != first_fold(TEXTS, 1)


@pytest.mark.parametrize(("k", "message"), [(1, "at least 2 folds"), (3, "there are 2")])
def test_an_impossible_number_of_folds(k, message):
    with pytest.raises(InputError, match=message):
        folds(["a", "A.", "b"], "xyz", k)


def test_copies_share_a_key():
    assert report_key("Gear up; FL 310.") == report_key("ＧＥＡＲ UP，fl310。") != report_key("Gear up; FL 320.")


def test_the_held_out_share_never_changes():
    assert report_key("The crew did not cross-check.") == 16824443810054349728
    hidden = held_out(TEXTS)
    assert hidden.mean() == pytest.approx(0.25, abs=0.06)
    assert list(held_out(TEXTS[:99:-1])) == list(hidden[:99:-1])
    assert not held_out(TEXTS, 0).any()
    assert held_out(TEXTS, 0.5)[hidden].all()


def test_a_split_by_date_keeps_a_repeat_with_its_first_date():
    dates = ["2020-01-01", "2021-01-01", "2022-01-01", "2022-06-01", None]
    train, test = split_by_date("abcad", dates, "2021-06")
    assert (list(train), list(test)) == ([0, 1, 3], [2])


def test_a_split_by_date_takes_the_latest_fifth():
    assert list(split_by_date(TEXTS[:10], [f"20{year}" for year in range(10, 20)]).test) == [8, 9]


@pytest.mark.parametrize(("dates", "message"), [([None, None], "two dates"), (["2019", "2020"], "run from 2019-01-01")])
def test_dates_that_cannot_be_split(dates, message):
    with pytest.raises(InputError, match=message):
        split_by_date("ab", dates, "2030")


def stories(count, seed=0):
    chance = np.random.default_rng(seed)
    return [" ".join(map(str, chance.integers(1000, 9999, 30))) for _ in range(count)]


def test_near_copies_share_a_fold():
    texts = stories(30)
    texts += [f"Supplement 1. {text} Closed." for text in texts]
    assert near_copies(texts) == [*range(30), *range(30)]
    for _, test in folds(texts, "ab" * 30):
        assert set(test[test < 30] + 30) == set(test[test >= 30])


def test_near_copies_in_chinese_and_of_no_words():
    story = "航班爬升至三千米时风挡遭遇鸟击，机组按检查单处置后返航，落地后机务检查发现雷达罩有血迹和羽毛。"
    assert near_copies([story, "", "客舱烤箱冒烟，乘务员断电。", "补充：" + story, "?"])[:4] == [0, 1, 2, 0]


def test_reports_that_all_follow_one_form_can_still_be_split():
    texts = [f"{stories(1)[0]} seat {number}" for number in range(20)]
    assert [len(test) for _, test in folds(texts, "ab" * 10, k=2)] == [10, 10]


def test_groups_share_a_fold():
    groups = np.arange(40) // 4
    for train, test in folds(stories(40), "ab" * 20, groups=groups):
        assert not set(groups[train]) & set(groups[test])
    with pytest.raises(InputError, match="at least 5 different groups, and there are 2"):
        folds(stories(40), "ab" * 20, groups=groups // 5)
