import pandas as pd
import pytest

from incicode import Coder, Finding, Label, Prediction, Reason, RuleEngine, Source
from incicode.errors import InputError


def test_the_columns_and_their_values(coder, reports):
    coded = coder.code(reports)
    assert list(coded) == [
        *reports,
        "category",
        "causes",
        "findings",
        "probabilities",
        "questions",
        "review",
        "review_reasons",
        "spot_check",
        "duplicate_of",
        "coded_with",
    ]
    assert coded["category"].tolist() == ["AIR", "GND", "AIR", "OTHER"]
    assert coded["causes"].tolist() == [["B1"], ["T1"], ["B1"], []]
    assert coded["review"].tolist() == [False, False, True, True]
    for text, findings in zip(coded["text"], coded["findings"], strict=True):
        assert all(text[found.start : found.end] == found.quote for found in map(Finding.from_dict, findings))


def test_the_index_is_kept_and_the_input_left_alone(coder, reports, small_chunks):
    frame = pd.concat([reports] * 3).set_axis(list("zzyxwvutsrqq")).rename_axis("key")
    before = frame.copy()
    pd.testing.assert_index_equal(coder.code(frame).index, frame.index)
    pd.testing.assert_index_equal(coder.code(frame["text"]).index, frame.index)
    pd.testing.assert_frame_equal(frame, before)


def test_any_texts_will_do(coder):
    coded = coder.code(text for text in ["bird strike", None, "起飞时爆胎"])
    assert coded["causes"].tolist() == [["B1"], [], ["T1"]]
    assert coder.code([]).dtypes.equals(coded.dtypes)
    assert coder.code(pd.DataFrame({"事件经过": ["鸟击"]}))["causes"].tolist() == [["B1"]]


@pytest.mark.parametrize("wrong", ["reports.csv", [{"text": "a"}], {"text": ["a"]}, 3])
def test_what_is_not_texts_is_refused(coder, wrong):
    with pytest.raises(InputError, match="expected"):
        coder.code(wrong)


def test_own_columns_are_never_overwritten(coder):
    own = {"category": "x", "category_original": "y", "review": "z", "causes_rules": "w"}
    row = coder.code(pd.DataFrame([{"text": "bird strike", **own}])).iloc[0]
    assert row["category"] == "AIR"
    names = ["category_original_original", "category_original", "review_original", "causes_rules_original"]
    assert row[names].tolist() == list(own.values())


@pytest.mark.parametrize(
    ("text", "reasons"),
    [
        ("A bird strike.", []),
        (" \n", ["empty text"]),
        ("Possibly windshear.", ["only hedged: W1"]),
        ("Possibly windshear. The recorder showed windshear.", []),
        ("A bird strike. There was no bird strike.", ["asserted and denied: B1"]),
        ("Самолёт столкнулся с птицей при посадке.", ["language not covered"]),
    ],
)
def test_reasons_for_review(coder, text, reasons):
    row = coder.code([text]).iloc[0]
    assert (row["review_reasons"], row["review"]) == (reasons, bool(reasons))


def test_every_use_of_a_repeated_id_is_flagged(coder):
    coded = coder.code(pd.DataFrame({"id": ["a", "b", "a"], "text": "A blowout."}))
    assert coded["review_reasons"].tolist() == [["repeated id"], [], ["repeated id"]]


def test_one_failure_flags_one_report(coder, monkeypatch):
    findings = RuleEngine.findings
    monkeypatch.setattr(RuleEngine, "findings", lambda self, text, _: 1 / 0 if text == "bad" else findings(self, text))
    coded = coder.code(["blowout", "bad", "windshear"])
    assert coded["causes"].tolist() == [["T1"], [], ["W1"]]
    assert coded["review_reasons"].tolist() == [[], ["failed: ZeroDivisionError division by zero"], []]


def test_the_spot_check_depends_on_the_report_alone(engine):
    frame = pd.DataFrame({"id": map(str, range(1000)), "text": ["A blowout.", ""] * 500})
    coder = Coder(engine, spot_check=0.1)
    coded = coder.code(frame)
    assert 30 < coded["spot_check"].sum() < 70
    assert not (coded["spot_check"] & coded["review"]).any()
    assert coder.code(frame[::-3])["spot_check"].equals(coded["spot_check"][::-3])


@pytest.mark.parametrize("options", [{"precision": 90}, {"spot_check": -1}, {"jobs": 0}, {"ask": "some"}])
def test_impossible_settings_are_refused(engine, options):
    with pytest.raises(InputError):
        Coder(engine, **options)


class Adviser(Source):
    name = "llm"
    labels = (Label.of("causes", ["T1"], multilabel=True),)

    def predict(self, texts):
        tyre = Prediction({"causes": ["T1"]}, [Finding("causes", "T1", start=0, end=0)])
        failure = Prediction(reasons=[Reason("failed", detail="refused")])
        return [failure if "windshear" in text else tyre for text in texts]


@pytest.mark.parametrize(("ask", "first"), [("all", ["T1"]), ("review", ["B1"])])
def test_an_adviser_answers_where_it_is_asked_and_its_failure_is_no_answer(engine, reports, ask, first):
    coded = Coder(engine, adviser=Adviser(), ask=ask).code(reports)
    assert coded["causes"].tolist() == [first, ["T1"], ["B1"], ["T1"]]
    assert coded["causes_rules"].tolist() == [["B1"], ["T1"], ["B1"], []]
    assert coded["review_reasons"][2] == ["only hedged: W1", "failed: refused"]
