import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import precision_recall_fscore_support
from sklearn.preprocessing import MultiLabelBinarizer

from incicode.errors import InputError
from incicode.scoring import baseline_answer, cohen_kappa, folds, lead_interval, positive_class, score

SETS = st.lists(st.sampled_from("abcd"), unique=True)


@given(st.sampled_from(["micro", "macro", "weighted"]), st.lists(st.tuples(SETS, SETS), max_size=12))
def test_averages_agree_with_scikit_learn(average, pairs):
    truth, predicted = zip((["a"], ["b"]), *pairs, strict=True)
    binary = MultiLabelBinarizer().fit(truth + predicted).transform
    expected = precision_recall_fscore_support(binary(truth), binary(predicted), average=average, zero_division=0)
    ours = getattr(score(truth, predicted), average)
    assert (ours.precision, ours.recall, ours.f1) == pytest.approx(expected[:3])


def test_one_label_each_and_no_answer():
    scores = score(["a", "a", "b", "b"], ["a", None, "a", "b"])
    assert (scores.per_label["a"].precision, scores.per_label["b"].recall, scores.per_label["b"].support) == (
        0.5,
        0.5,
        2,
    )
    three = score(["a", "b", "c"], ["a", "b", "b"])
    assert three.headline == three.weighted


def test_labels_outside_those_asked_for_are_ignored():
    scores = score([["a"], []], [["a", "z"], ["z"]], labels={"a"})
    assert (list(scores.per_label), scores.headline.f1) == (["a"], 1)


def test_the_interval_matches_the_binomial_and_repeats():
    truth = ["a", "b"] * 200
    predicted = truth[:320] + truth[:319:-1]
    low, high = score(truth, predicted, resamples=1000).micro.interval
    assert (low, high) == pytest.approx(0.8 + np.array([-1.96, 1.96]) * (0.8 * 0.2 / 400) ** 0.5, abs=0.008)
    assert score(truth, predicted, resamples=1000).micro.interval == (low, high)


def test_rare_labels_do_not_skew_the_macro_interval():
    truth = ["common"] * 50 + list("abcdefgh")
    macro = score(truth, ["common"] * 58, resamples=200).macro
    assert macro.interval == pytest.approx((macro.f1, macro.f1), abs=0.01)


def test_nothing_to_score():
    assert score([], [], resamples=10).micro.f1 == 0
    assert score([[]], [[]], resamples=10).per_label == {}


def test_unequal_lengths():
    with pytest.raises(InputError, match="2 true answers but 1 predicted"):
        score(["a", "b"], ["a"])


def test_the_baseline_is_the_best_fixed_answer():
    assert baseline_answer(["a", "b", "b", "c"]) == "b"
    assert baseline_answer(["No", "No", "Yes"]) == "Yes"
    assert baseline_answer([["a", "b"], ["a", "b"], ["a", "c"], ["b"], []]) == ["a", "b"]
    assert baseline_answer([[], []]) == []


def test_scoring_does_not_load_scikit_learn():
    program = "import sys, incicode.scoring; sys.exit('sklearn' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


def test_results_print_in_one_short_line():
    codes = [f"code {number}" for number in range(200)]
    for result in score(codes, codes), cohen_kappa(codes, codes), folds(codes, codes)[0]:
        assert len(repr(result)) < 80


@pytest.mark.parametrize(
    ("answers", "positive"),
    [
        (["Yes", "Yes", "No"], "Yes"),
        (["TRUE", "TRUE", "FALSE"], "TRUE"),
        (["是", "是", "否"], "是"),
        ([1, 1, 0], "1"),
        (["routine", "routine", "fire"], "fire"),
        (["a", "b", "c"], None),
        ([0, 0, 1, 1, 2], None),
        (["Yes", "No", "No", "Unknown"], "Yes"),
        ([["Yes"], ["No"]], None),
    ],
)
def test_the_positive_class(answers, positive):
    assert positive_class(answers) == positive


def test_a_rare_hazard_is_not_hidden_by_the_many_harmless_reports():
    truth = ["Yes"] * 4 + ["No"] * 96
    scores = score(truth, ["Yes"] + ["No"] * 99)
    assert (scores.headline_name, scores.headline.f1) == ("F1 of Yes", pytest.approx(0.4))
    assert baseline_answer(truth) == "Yes"


def test_a_paired_interval_sees_a_lead_that_two_separate_ones_hide():
    truth = list("abc") * 40
    weak = [code if row % 2 else "a" for row, code in enumerate(truth)]
    strong = truth[:20] + weak[20:]
    assert (
        score(truth, weak, resamples=200).headline.interval[1]
        > score(truth, strong, resamples=200).headline.interval[0]
    )
    assert lead_interval(truth, strong, weak, 200)[0] > 0
    assert lead_interval(truth, weak, weak, 200) == (0, 0)
