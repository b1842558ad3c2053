import json
import os
import pickle

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.sparse import csr_matrix
from sklearn.base import clone
from sklearn.exceptions import NotFittedError
from sklearn.model_selection import GridSearchCV, KFold, cross_val_predict, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, MultiLabelBinarizer
from sklearn.svm import LinearSVC

from incicode import IncidentClassifier, RuleEngine
from incicode.classify.features import FeatureBatch, RuleHits
from incicode.errors import IncicodeError, InputError

EVENTS = {
    "bird": ["A gull struck the windshield", "We hit a gull on climb", "Gull remains were found", "飞机遭遇鸟击"],
    "fire": ["Smoke filled the cabin", "The galley oven gave off smoke", "Smoke came from a panel", "客舱出现烟雾"],
    "gear": ["The gear did not extend", "A gear light stayed dark", "The nose gear collapsed", "起落架无法放下"],
}
TEXTS = [text for texts in EVENTS.values() for text in texts]
LABELS = [code for code, texts in EVENTS.items() for _ in texts]
LISTS = [[code] for code in LABELS]


@pytest.fixture(scope="module")
def small():
    return IncidentClassifier().fit(TEXTS, LABELS)


@pytest.fixture(scope="module")
def reports(root):
    rows = [json.loads(line) for line in (root / "examples/reports-zh.jsonl").read_text("utf-8").splitlines()]
    texts = ["\n\n".join(filter(None, (row["title"], row["narrative"], row["analysis"]))) for row in rows]
    return pd.DataFrame(rows).assign(text=texts)


@pytest.fixture(scope="module")
def categories(reports):
    return IncidentClassifier().fit(reports.text, reports.category)


def test_a_handful_of_reports_is_learnt(small):
    assert small.predict(TEXTS).tolist() == LABELS
    assert small.predict(["ＳＭＯＫＥ in the galley", "起落架無法放下"]).tolist() == ["fire", "gear"]
    assert (small.label_, small.classes_.tolist(), small.languages_) == ("category", list(EVENTS), ("en", "zh"))


@pytest.mark.parametrize("labels", [["a", "b"], [7, 3], [True, False], [["a"], []], [["a", "b"], ["a"]]])
@pytest.mark.parametrize("cv", [1, 5])
def test_two_reports_are_enough_to_answer_but_not_to_accept(labels, cv):
    texts = ["bird strike", "engine fire"]
    model = IncidentClassifier(cv=cv).fit(texts, labels)
    assert cv == 1 or list(model.predict(texts)) == labels
    assert not any(decision.accepted for decision in model.decide(texts, precision=0.5))


def test_lists_come_back_as_lists_and_the_empty_one_is_learnt():
    texts = [*TEXTS, "A gull struck us and smoke filled the cabin", "Routine flight", "A routine day", "All routine"]
    model = IncidentClassifier().fit(texts, [*LISTS, ("fire", "bird"), [], [], []])
    assert model.predict(["gull struck, smoke filled the cabin", "routine flight"]) == [["bird", "fire"], []]
    assert model.label_ == "causes"
    assert model.decide(["routine flight"])[0].answer == []


def test_a_class_with_one_example_can_be_named(reports):
    rare = "火山灰云导致风挡磨花，机组绕飞火山灰区域"
    model = IncidentClassifier().fit([*reports.text, rare], [*reports.category, "ASH"])
    assert model.predict([rare]).tolist() == ["ASH"]
    assert "ASH" not in model.predict(reports.text)


def test_uncoded_reports_are_counted_and_left_out(small, caplog):
    caplog.set_level("INFO")
    model = IncidentClassifier().fit([*TEXTS, "x", "y", "z", "w"], [*LABELS, None, np.nan, " ", pd.NA])
    assert model.fingerprint_ == small.fingerprint_
    assert "4 of 16 reports are not coded" in caplog.text


def test_series_arrays_and_tables_read_alike(small):
    frame = pd.DataFrame({"text": TEXTS, "event": pd.Categorical(LABELS)}, index=range(50, 38, -1))
    model = IncidentClassifier().fit(frame[["text"]], frame[["event"]])
    assert model.label_ == "event"
    assert np.array_equal(model.predict_proba(np.array(TEXTS)), small.predict_proba(iter(TEXTS)))
    assert small.predict([]).shape == (0,)
    assert (small.predict_proba([]).shape, small.predict_proba([]).dtype) == ((0, 3), float)


@pytest.mark.parametrize(
    ("texts", "labels", "message"),
    [
        ("one text", ["a"], "a list of texts"),
        (["x", "y"], ["a"], "2 texts but 1 labels"),
        (["x", "y"], ["a", "a"], "the same label"),
        (["x", "y"], [[], ()], "the same label"),
        ([], [], "no report is coded"),
        (["x", "y"], [None, ""], "no report is coded"),
        ({"x", "y"}, ["a", "b"], "not a set"),
        (np.array("x"), ["a"], "a list of texts"),
        (["x", "y"], [{"a": True, "b": False}, {"b": True}], "a label must be"),
        (["x", "y"], np.array([[1, np.nan], [0, 1]]), "only 0 and 1"),
        (["x", "y"], pd.DataFrame(np.eye(2), columns=["a", "a"]), "two columns of one name"),
        (["x", "y"], ["a", 1], "mix text and numbers"),
        (["x", "y"], [0.5, 1.5], "a label must be"),
        (["x", 7], ["a", "b"], "not the int 7"),
        (["same", "Same."], ["a", "b"], "the same text"),
        (["12", "--"], ["a", "b"], "no words"),
        (pd.DataFrame({"id": ["1", "2"], "text": ["x", "y"]}), ["a", "b"], "one column of texts"),
        (["x"] * 2001, range(2001), "2,001 codes"),
    ],
)
def test_bad_input_is_named(texts, labels, message):
    with pytest.raises(InputError, match=message):
        IncidentClassifier().fit(texts, labels)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"cv": 0}, "number of folds"),
        ({"random_state": -1}, "the seed"),
        ({"estimator_params": {"C": 1}}, "name the vectorizer or estimator"),
        ({"estimator": "xgbost"}, "xgboost"),
        ({"estimator": LinearSVC()}, "give a name"),
        ({"rules": True}, "give a pack's name"),
        ({"estimator": "lr", "estimator_params": {"class_weight": {1: 5}}}, "one number or word"),
        ({"estimator": "knn", "estimator_params": {"weights": np.sqrt}}, "one number or word"),
        ({"vectorizer": "tfidf", "vectorizer_params": {"min_df": 50, "pack": None}}, "min_df=50.*change them"),
        ({"vectorizer": "ocpos", "vectorizer_params": {"max_keywords": -1, "pack": None}}, "from 1 up"),
    ],
)
def test_bad_settings_are_named(options, message):
    with pytest.raises(InputError, match=message):
        IncidentClassifier(**options).fit(TEXTS, LABELS)


@pytest.mark.parametrize("method", ["predict", "predict_proba", "decide", "has_learnt", "coverage", "save"])
def test_an_unfitted_model_says_so(method):
    with pytest.raises(NotFittedError):
        getattr(IncidentClassifier(), method)(["text"])


def test_it_nests_in_scikit_learn(small):
    pipeline = make_pipeline(FunctionTransformer(list), clone(small))
    search = GridSearchCV(pipeline, {"incidentclassifier__cv": [2, 3]}, cv=2, scoring="neg_log_loss")
    assert search.fit(TEXTS, LABELS).predict(["smoke"]).tolist() == ["fire"]
    assert cross_val_predict(clone(small), TEXTS, LABELS, cv=2, method="predict_proba").shape == (12, 3)
    assert np.array_equal(pickle.loads(pickle.dumps(small)).predict_proba(TEXTS), small.predict_proba(TEXTS))


def test_many_labels_cross_validate_as_lists_or_as_a_matrix():
    matrix, splits = MultiLabelBinarizer().fit_transform(LISTS), KFold(2, shuffle=True, random_state=0)
    model = IncidentClassifier(cv=2)
    assert np.array_equal(model.fit(TEXTS, matrix).predict(TEXTS), matrix)
    as_lists = cross_val_score(model, TEXTS, LISTS, cv=splits)
    assert as_lists.tolist() == cross_val_score(model, TEXTS, matrix, cv=splits, scoring="accuracy").tolist()


@pytest.mark.parametrize("form", [np.ndarray.tolist, csr_matrix, pd.DataFrame, lambda rows: pd.Series(list(rows))])
def test_a_matrix_in_any_form_is_read_as_one(form):
    matrix = np.vstack([MultiLabelBinarizer().fit_transform(LISTS), [0, 0, 0]])
    texts = [*TEXTS, "Routine flight"]
    assert np.array_equal(IncidentClassifier(cv=2).fit(texts, form(matrix)).predict(texts), matrix)


def test_a_table_of_labels_keeps_its_names_and_may_have_uncoded_rows(tmp_path):
    table = pd.get_dummies(LABELS, dtype="Int64")[["gear", "bird", "fire"]].reindex(range(13))
    IncidentClassifier(cv=2).fit([*TEXTS, "Not coded"], table).save(tmp_path / "model.zip")
    model = IncidentClassifier.load(tmp_path / "model.zip")
    assert (model.classes_.tolist(), model.cv_scores_["reports"]) == (["gear", "bird", "fire"], 12)
    assert (model.decide(["gull"])[0].answer, model.predict(["gull"]).tolist()) == (["bird"], [[0, 1, 0]])
    assert model.score(TEXTS, pd.get_dummies(LABELS)) == model.score(TEXTS, LISTS) == 1


def test_score_takes_labels_of_any_shape_and_weights(small):
    assert small.score(TEXTS, MultiLabelBinarizer().fit_transform(LISTS)) == 1
    assert small.score(TEXTS[:3], ["bird", None, "fire"], sample_weight=[3, 5, 1]) == 0.75


@pytest.mark.parametrize(
    ("labels", "message"),
    [(["bird"], "2 texts but 1"), ([None, ""], "no report is coded"), ([0, 1], "mix text"), (np.eye(2), "3 classes_")],
)
def test_score_refuses_labels_that_could_not_be_right(small, labels, message):
    with pytest.raises(InputError, match=message):
        small.score(TEXTS[:2], labels)


def test_a_worker_that_dies_in_training_is_one_line(monkeypatch):
    monkeypatch.setattr("incicode.classify.training._fit", lambda *_, **__: os._exit(9))
    with pytest.raises(IncicodeError, match="worker process died"):
        IncidentClassifier(n_jobs=2, cv=2).fit(["a bird", "two birds", "an engine", "engine oil"], list("BBEE"))


def test_the_same_seed_gives_the_same_model_at_any_job_count(reports, categories):
    assert IncidentClassifier(n_jobs=2).fit(reports.text, reports.category).fingerprint_ == categories.fingerprint_
    assert (
        IncidentClassifier(random_state=1).fit(reports.text, reports.category).fingerprint_ != categories.fingerprint_
    )


def test_probabilities_hold_on_unseen_reports(reports):
    model = IncidentClassifier().fit(reports.text[::2], reports.category[::2])
    probabilities, truth = model.predict_proba(reports.text[1::2]), reports.category[1::2]
    accuracy = np.mean(model.classes_[probabilities.argmax(axis=1)] == truth)
    assert probabilities.sum(axis=1) == pytest.approx(1)
    assert accuracy > 0.6
    assert probabilities.max(axis=1).mean() == pytest.approx(accuracy, abs=0.08)


def test_an_answer_is_never_a_long_shot(categories):
    for decision in categories.decide(["飞机", "机组报告", "航班正常", "经调查"]):
        assert dict(decision.likeliest)[decision.answer] >= decision.likeliest[0][1] / 3


def test_coverage_agrees_with_the_cross_validated_scores(categories):
    overall, by_code = categories.coverage(), categories.coverage_by_code(0.9).set_index("code")
    assert categories.cv_scores_["f1"] > 0.7
    assert categories.coverage(0.8).equals(overall[:1])
    assert overall.accepted.is_monotonic_decreasing
    assert (overall.right >= overall.precision)[overall.accepted > 0].all()
    assert by_code.reports.sum() == categories.cv_scores_["reports"]
    assert by_code.automated["BS"]
    assert not by_code.automated["CI"]


@pytest.mark.parametrize("text", ["", None, " \n", "!?", "2024 17", "zzyzx qwerty", "Пожар двигателя"])
def test_no_known_word_gives_no_decision_but_predict_still_answers(small, text):
    [decision] = small.decide([text])
    assert (decision.known, decision.answer, decision.accepted, decision.findings) == (False, None, False, [])
    assert small.predict([text])[0] in EVENTS


def test_it_knows_copies_of_its_training_reports(small):
    assert small.has_learnt(["SMOKE filled the cabin.", "Smoke filled the hold"]).tolist() == [True, False]


@pytest.mark.parametrize("estimator", [None, "lr"])
def test_an_explanation_quotes_the_telling_sentence_and_word(estimator):
    text = "We left on time. Then smoke was noticed aft.\nWe landed."
    [finding] = IncidentClassifier(estimator=estimator).fit(TEXTS, LABELS).explain(text)
    assert (finding.code, finding.source, finding.quote) == ("fire", "model", "Then smoke was noticed aft.")
    assert text[slice(*finding.parts["word1"])] == "smoke"


def test_token_weights_add_up_to_the_score(reports, categories):
    model, codes = categories.model_, np.arange(len(categories.classes_))
    batch = FeatureBatch.extract(reports.text[:5].tolist(), rules=None)
    totals = [weights.sum(axis=0) for weights in model.scorer.weigh(batch, [codes] * 5)]
    assert totals + model.scorer.bias == pytest.approx(model.scorer.scores(batch), abs=1e-4)


@settings(max_examples=40)
@given(st.lists(st.lists(st.sampled_from([*TEXTS, ". ", "\n\n", "(2)", "İ", "\ud800", "。", "①", " "])).map("".join)))
def test_any_batch_is_answered_as_its_reports_are_alone(small, texts):
    for text, decision in zip(texts, small.decide(texts), strict=True):
        [alone] = small.decide([text])
        assert (decision.answer, decision.confidence) == (alone.answer, pytest.approx(alone.confidence))
        assert len(decision.findings) == decision.known
        for finding in decision.findings:
            assert text[finding.start : finding.end] == finding.quote
            assert all(finding.start <= start < end <= finding.end for start, end in finding.parts.values())


def test_a_model_builds_on_the_rules(reports, aviation):
    train, test = reports[:120], reports[120:200]
    alone = IncidentClassifier(cv=3).fit(train.text, train.causes)
    both = IncidentClassifier(rules=aviation, cv=3).fit(train.text, train.causes)
    assert both.score(test.text, test.causes) > alone.score(test.text, test.causes) + 0.3
    found = {finding.code: finding for finding in both.explain("航班正常起飞。机组未交叉检查高度设置。")}
    assert found["H4"].quote == "机组未交叉检查高度设置。"


def test_rule_hits_help_with_codes_that_the_pack_does_not_have(reports, aviation):
    renamed = "type " + reports.category[:150]
    alone, both = (IncidentClassifier(rules=rules).fit(reports.text[:150], renamed) for rules in (None, aviation))
    assert both.cv_scores_["f1"] > alone.cv_scores_["f1"] + 0.05


def test_rule_hits_work_for_a_pack_with_other_labels(root):
    engine = RuleEngine.load(root / "tests/fixtures/pack-v2")
    texts = ["The crane stopped.", "A mooring line parted as the crane swung.", "Fog came in.", "There was no fog."]
    votes = FeatureBatch.extract(texts, RuleHits(engine, ["LOAD", "BERTH", "UNK", "FOG", "DELAY", "mine"])).votes
    assert [np.flatnonzero(row).tolist() for row in votes] == [[0], [1], [2, 3, 4], [2]]
    model = IncidentClassifier(rules=engine, cv=2).fit(texts, ["LOAD", "BERTH", "UNK", "UNK"])
    assert model.predict(["The crane broke."]).tolist() == ["LOAD"]


def test_the_winning_category_is_the_engines_and_each_text_is_parsed_once(reports, aviation, monkeypatch):
    texts, codes = reports.text.tolist(), list(aviation.taxonomy.codes("category"))
    expected, parsed, parse = [aviation.categorize(text) for text in texts], [], aviation.parse
    monkeypatch.setattr(aviation, "parse", lambda text, *rest: parsed.append(text) or parse(text, *rest))
    votes = FeatureBatch.extract(texts, RuleHits(aviation, codes)).votes
    assert [codes[column] for column in votes.nonzero()[1]] == expected
    assert parsed == texts


def test_results_print_briefly(reports, categories):
    for result in categories, categories.model_, categories.decide(reports.text[:1])[0]:
        assert len(repr(result)) < 100
