import numpy as np
import pytest

from incicode import Coder, IncidentClassifier
from incicode.errors import InputError
from incicode.evaluation import Labelled


@pytest.fixture(scope="module")
def model(hazards):
    reports = hazards(1500)
    return IncidentClassifier(cv=3).fit(reports.text, reports.hazard)


@pytest.fixture(scope="module")
def unseen(hazards):
    return hazards(1500, seed=1)


def kept(model, reports, **options):
    """The share of true hazards that are found or queued."""
    results = model.decide(reports.text[reports.hazard == "Yes"], explain=False, **options)
    return np.mean([result.answer == "Yes" or not result.accepted for result in results])


def test_by_default_few_true_cases_are_dismissed(model, unseen):
    assert (model.positive_, model.promises()) == ("Yes", {"Yes": 0.9})
    assert kept(model, unseen, recall={"Yes": 0.01}) < 0.8
    assert kept(model, unseen) >= 0.9


def test_a_higher_promise_costs_more_review(model, unseen):
    assert kept(model, unseen, recall={"yes": 0.98}) >= 0.96
    low, high = (model.coverage_by_code(recall={"Yes": share}).set_index("code").loc["Yes"] for share in (0.5, 0.98))
    assert low.queued == 0 < high.queued < 0.5
    assert low.lost > 0.02 * high.true >= high.lost


def test_the_headline_and_coverage_are_the_positive_class_s(model):
    assert model.cv_scores_["f1"] < 0.9 < model.cv_scores_["exact"]
    assert (model.coverage([0.8, 0.95]).lost <= [0.2, 0.05]).all()


def test_the_coder_says_why_a_report_is_queued(model):
    coded = Coder(None, [model], spot_check=0, recall={"Yes": 0.98}).code(["part1 part2 odour", "part1 part2 routine"])
    assert coded.hazard.tolist() == ["No", "No"]
    assert coded.review_reasons.tolist() == [["may be missed: hazard: Yes"], []]


@pytest.mark.parametrize(("recall", "message"), [({"Yes": 98}, "between 0 and 1"), ({"Yse": 0.9}, "Yes")])
def test_a_promise_that_makes_no_sense_is_refused(model, recall, message):
    with pytest.raises(InputError, match=message):
        model.decide(["smoke"], recall=recall)


def test_train_keeps_the_promise_for_code(cli, hazards, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    hazards(600).to_csv("in.csv", index=False)
    trained = cli("train", "in.csv", "--label", "hazard", "--recall", "Yes=95%", "--cv", 2, "--jobs", 1, "-o", "m.zip")
    coded = cli("code", "in.csv", "--model", "m.zip", "--rules", "none", "--jobs", 1, "-o", "out.csv")
    assert "F1 of Yes" in trained.out
    assert "true 'Yes' lost" in trained.out
    for ran in (trained, coded):
        assert "At least 95% of the true 'Yes' should be found or queued; that sends" in " ".join(ran.out.split())


def test_a_model_of_the_first_format_says_that_it_cannot_promise(root):
    model = IncidentClassifier.load(root / "tests/fixtures/models-v1/default.zip")
    with pytest.raises(InputError, match="train it again"):
        model.decide(["smoke"], recall={model.classes_[0]: 0.9})


def test_a_stray_label_or_another_spelling_does_not_end_the_promise(hazards):
    reports = hazards(300)
    labels = reports.hazard.where(reports.index % 3 > 0, reports.hazard.str[0]).where(reports.index > 0, "Unknown")
    model = IncidentClassifier(cv=2).fit(reports.text, labels)
    assert (model.classes_.tolist(), model.promises()) == (["No", "Unknown", "Yes"], {"Yes": 0.9})
    assert model.predict(["smoke", "routine"]).tolist() == ["Yes", "No"]
    assert Labelled.of(reports.assign(hazard=labels), "hazard").positive == "Yes"
