from itertools import product

import pandas as pd
import pytest

from incicode import Coder, IncidentClassifier
from incicode.classify.model import Classification
from incicode.errors import InputError
from incicode.io.coded import read_coded
from incicode.io.write import FORMATS, write_coded

PLACES = [" ".join(words) for words in product(["north", "south", "east", "west", "main"], "abcdefghijklmnop")]
CATEGORIES = {"gull feathers": "AIR", "tug towbar": "GND"}
PARTS = {"cut finger": ["hand", "leg; foot"], "dust in eye": ["eye"], "near miss": []}


def fit(answers, label):
    texts = [f"{words} at gate {place}" for words in answers for place in PLACES]
    return IncidentClassifier(cv=3).fit(texts, [answer for answer in answers.values() for _ in PLACES], label=label)


def disagreements(coded, label):
    return [f"rules and model disagree: {label}" in reasons for reasons in coded["review_reasons"]]


@pytest.fixture(scope="module")
def category():
    return fit(CATEGORIES, "category")


@pytest.fixture(scope="module")
def parts():
    return fit(PARTS, "parts")


def test_a_model_fills_the_column_and_the_rules_answer_moves_aside(engine, category):
    texts = ["gull feathers at gate north a", "tug towbar at gate north a. A bird strike.", "Zzyzx qwerty"]
    coded = Coder(engine, [category]).code(texts)
    assert coded["category"].fillna("").tolist() == ["AIR", "GND", ""]
    assert coded["category_rules"].tolist() == ["OTHER", "AIR", "OTHER"]
    assert coded["category_likeliest"].tolist() == [["AIR", "GND"], ["GND", "AIR"], []]
    assert disagreements(coded, "category") == [False, True, False], "the fallback is no opinion"
    assert coded["review_reasons"][2] == ["no known word: category"]
    assert {finding["source"] for finding in coded["findings"][1]} == {"rules", "model"}


def test_an_answer_that_is_not_accepted_is_flagged(category):
    coded = Coder(None, [category], precision=0.9999).code(["gull feathers at gate north a"])
    assert coded.loc[0, ["category", "review_reasons"]].tolist() == ["AIR", ["model unsure: category"]]
    assert "category_rules" not in coded


def test_causes_that_only_one_source_can_give_are_no_disagreement(engine):
    model = fit({"gull feathers": ["B1"], "tug towbar": ["X9"]}, "causes")
    texts = ["tug towbar at gate north a. Windshear.", "gull feathers at gate north a"]
    assert disagreements(Coder(engine, [model]).code(texts), "causes") == [False, True]


@pytest.mark.parametrize("suffix", FORMATS)
def test_models_columns_read_back(engine, category, parts, tmp_path, suffix):
    coder = Coder(engine, [category, parts])
    coded = coder.code([*(f"{words} at gate north a" for words in PARTS), ""])
    assert coded["parts"].tolist() == [*PARTS.values(), []]
    write_coded(coded, tmp_path / f"coded{suffix}", coder.labels)
    pd.testing.assert_frame_equal(read_coded(tmp_path / f"coded{suffix}"), coded)


def test_a_models_label_is_reviewed_like_any_other(office, cli, parts):
    parts.save("parts.model")
    office.code("--model", "parts.model", "--rules", "none")
    office.enter("coded.xlsx", "002", sheet="Reports", **{"Your decision: parts": "leg; foot"})
    cli("review", "coded.xlsx")
    office.code("--model", "parts.model", "--rules", "none", "--corrections", "corrections.jsonl")
    assert read_coded("coded.xlsx").loc[1, ["parts", "review"]].tolist() == [["leg; foot"], False]


def test_models_that_cannot_be_used_are_refused(engine, category):
    with pytest.raises(InputError, match="two sources called 'model' answer 'category'"):
        Coder(engine, [category, category])
    with pytest.raises(InputError, match="not been fitted"):
        Coder(engine, [IncidentClassifier()])


def test_an_answer_that_the_model_accepts_needs_no_review(category, monkeypatch):
    monkeypatch.setattr(IncidentClassifier, "decide", lambda *_, **__: [Classification("AIR", 0.97, accepted=True)])
    coded = Coder(None, [category]).code(["gull feathers"])
    assert coded.loc[0, ["category", "category_confidence", "review"]].tolist() == ["AIR", 0.97, False]
