import numpy as np
import pandas as pd
import polars as pl
import pytest
from sklearn.base import clone
from sklearn.model_selection import GridSearchCV, GroupKFold, PredefinedSplit
from sklearn.utils import get_tags
from sklearn.utils.estimator_checks import check_estimator
from sklearn.utils.validation import validate_data

from incicode import Coder, IncidentClassifier
from incicode.classify.columns import ColumnFeatures
from incicode.classify.vectorizers import CharacterTfidf
from incicode.errors import InputError
from incicode.evaluation import Labelled

TEXTS = ["A gull hit us", "Smoke in the galley", "We hit a gull", "Oven smoke", "A gull on final", "Thick smoke"]
IS_FIRE = [False, True] * 3


@pytest.fixture(scope="module")
def reports(hazards):
    return hazards(400)


class OnNumbers(IncidentClassifier):
    """scikit-learn's checks skip an estimator of text, so this one spells their numbers as words."""

    def fit(self, X, y, sample_weight=None):
        return super().fit(self._spelt(X, reset=True), y, sample_weight=sample_weight)

    def _reports(self, X):
        self._trained()
        return super()._reports(self._spelt(X, reset=False))

    def _spelt(self, X, reset):
        X = validate_data(self, X, reset=reset)
        names = [f"{chr(97 + column % 26)}{column}x" for column in range(X.shape[1])]
        return [
            " ".join(
                f"{name}{round(value * steps) % 997}x{steps}"
                for name, value in zip(names, row, strict=True)
                for steps in (1, 3, 50)
            )
            for row in X.tolist()
        ]

    def __sklearn_tags__(self):
        tags = super().__sklearn_tags__()
        tags.input_tags = type(tags.input_tags)()
        return tags


def test_the_estimator_checks():
    exempt = {
        "check_classifiers_train": "the answer is the best for F1, and not always the likeliest",
        "check_sample_weight_equivalence_on_dense_data": "a repeated report counts once in calibration",
        "check_supervised_y_2d": "a table of one column is a usual way to give labels, and gets no warning",
    }
    results = check_estimator(OnNumbers(cv=2), expected_failed_checks=exempt, on_fail=None, on_skip=None)
    assert {each["check_name"]: each["exception"] for each in results if each["status"] == "failed"} == {}
    assert sum(each["status"] == "passed" for each in results) > 50


def test_the_tags_say_text():
    tags = get_tags(IncidentClassifier())
    assert (tags.input_tags.string, tags.input_tags.two_d_array, tags.classifier_tags.multi_label) == (
        True,
        False,
        True,
    )


def test_booleans_stay_booleans(tmp_path):
    IncidentClassifier(cv=2).fit(TEXTS, IS_FIRE).save(tmp_path / "model.zip")
    model = IncidentClassifier.load(tmp_path / "model.zip")
    assert model.predict(TEXTS).dtype == bool
    assert model.decide(["A gull"])[0].answer is False
    assert model.positive_ is True


def test_spaces_and_the_case_of_yes_and_no_make_no_new_class(caplog):
    model = IncidentClassifier(cv=2).fit(TEXTS, ["No", "Yes", "No ", "YES", "No", "Yes"])
    assert model.classes_.tolist() == ["No", "Yes"]
    assert "'No ' is read as 'No'" in caplog.text


def test_other_odd_codes_are_learnt_as_they_stand_but_not_in_silence(caplog):
    model = IncidentClassifier(cv=2).fit(TEXTS, ["a", "b", "A", "b", "a; b", "b"])
    assert len(model.classes_) == 4
    assert "learnt as two codes" in caplog.text
    assert "'a; b' is learnt as one code" in caplog.text


def test_a_report_that_weighs_nothing_is_left_out_and_a_heavy_one_wins():
    plain = IncidentClassifier(cv=2).fit(TEXTS, IS_FIRE)
    padded = IncidentClassifier(cv=2).fit([*TEXTS, "Smoke"], [*IS_FIRE, False], sample_weight=[1] * 6 + [0])
    assert padded.fingerprint_ == plain.fingerprint_
    texts, labels = [*TEXTS, "odour aft", "odour forward"], [*IS_FIRE, True, False]
    fire, harmless = (
        IncidentClassifier(cv=2).fit(texts, labels, sample_weight=[1] * 6 + weights).predict_proba(["odour"])[0, 1]
        for weights in ([9, 1], [1, 9])
    )
    assert fire > harmless


def test_class_weight_moves_the_answers_and_not_the_probabilities(reports):
    plain, weighted = (
        IncidentClassifier(class_weight=weight, cv=2).fit(reports.text, reports.hazard)
        for weight in (None, {"Yes": 20})
    )
    assert (plain.predict_proba(reports.text) == weighted.predict_proba(reports.text)).all()
    assert (weighted.predict(reports.text) == "Yes").sum() > (plain.predict(reports.text) == "Yes").sum()


@pytest.mark.parametrize("cv", [2, GroupKFold(2)])
def test_groups_keep_a_score_honest(cv):
    """Each event's reports share a word, and the events' labels are arbitrary."""
    chance = np.random.default_rng(0)
    events = np.arange(240) // 4
    texts = [f"event{event} " + " ".join(map("w{}".format, chance.integers(999, size=5))) for event in events]
    labels = (events % 3).astype(str)
    assert IncidentClassifier(cv=4).fit(texts, labels).cv_scores_["f1"] > 0.8
    assert IncidentClassifier(cv=cv).fit(texts, labels, groups=events).cv_scores_["f1"] < 0.55


def test_a_split_that_tests_on_its_training_reports_is_refused():
    with pytest.raises(InputError, match="would flatter"):
        IncidentClassifier(cv=[([0, 1, 2, 3], [3, 4, 5])]).fit(TEXTS, IS_FIRE)


def test_a_predefined_split_counts_the_reports_that_are_not_coded():
    model = IncidentClassifier(cv=PredefinedSplit([0, 0, 0, 0, 1, 1, 1])).fit(["?", *TEXTS], [None, *IS_FIRE])
    assert model.cv_scores_["reports"] == 6


@pytest.mark.parametrize("cell", ["1200.5", "1,200.5", "1200,5", "１２００.５", "1 200,5 ft", "1200.5米"])
def test_a_columns_numbers_are_read_as_people_write_them(cell):
    assert ColumnFeatures.fit({"height": [cell] * 2}).edges == {"height": [1200.5]}


def test_a_grid_reaches_the_estimator_s_settings():
    model = IncidentClassifier("chars", "lr", estimator_params={"tol": 0.1}, cv=2)
    best = GridSearchCV(model, {"estimator__C": [7]}, cv=2).fit(TEXTS * 2, IS_FIRE * 2).best_estimator_
    assert (clone(best).estimator_params, best.get_params()["estimator__C"]) == ({"tol": 0.1, "C": 7}, 7)
    assert model.estimator_params == {"tol": 0.1}


def test_a_vectorizer_gives_a_frame_when_asked():
    vectorizer = CharacterTfidf().set_output(transform="pandas")
    frame = vectorizer.fit_transform(pd.Series(TEXTS, index=list("abcdef")))
    assert (list(frame.index), list(frame.columns)) == (list("abcdef"), list(vectorizer.get_feature_names_out()))


def test_polars_gives_what_pandas_does():
    frame = pl.DataFrame({"text": TEXTS, "fire": IS_FIRE})
    model = IncidentClassifier(cv=2).fit(frame["text"], frame["fire"])
    assert model.fingerprint_ == IncidentClassifier(cv=2).fit(TEXTS, IS_FIRE, label="fire").fingerprint_
    assert Labelled.of(frame, "fire").texts == TEXTS
    assert model.predict(frame.select("text")).tolist() == IS_FIRE
    assert Coder(None, [model]).code(frame.select("text"))["fire"].tolist() == list(map(str, IS_FIRE))


@pytest.mark.parametrize("cells", [["Climb", "TAXI "] * 40, np.arange(80) + np.arange(80) % 2 * 500])
def test_a_column_tells_what_the_text_does_not(reports, cells, tmp_path):
    frame, labels = reports[:80].assign(phase=cells), ["air", "ground"] * 40
    IncidentClassifier(features=["phase"], cv=2).fit(frame, labels).save(tmp_path / "model.zip")
    model = IncidentClassifier.load(tmp_path / "model.zip")
    unseen = reports[80:160].assign(phase=cells)
    assert model.score(unseen, labels) > 0.9
    assert model.explain(unseen[:1])[0].code == model.predict(unseen[:1])[0]
    assert (Coder(None, [model]).code(unseen)["category"] == model.predict(unseen)).all()
    with pytest.raises(InputError, match="phase"):
        model.predict(unseen.text)


@pytest.mark.parametrize(
    ("learnt", "denied", "stated"),
    [
        ("The oxygen masks deployed.", "The oxygen masks were not deployed.", "The cabin altitude climbed."),
        ("客舱出现烟雾。", "客舱没有烟雾。", "烤箱过热。"),
    ],
)
def test_evidence_is_not_a_denial_when_another_sentence_will_serve(learnt, denied, stated):
    texts = [learnt] * 6 + [f"{learnt} {stated}"] * 2 + ["A tyre burst. 轮胎爆破。"] * 8
    model = IncidentClassifier(cv=2).fit([f"{text} N{row}" for row, text in enumerate(texts)], ["Yes"] * 8 + ["No"] * 8)
    assert model.explain(f"{learnt} {stated}")[0].quote == learnt
    assert model.explain(f"{denied} {stated}")[0].quote == stated
