"""A half-coded history."""

import pandas as pd
import pytest

from incicode import CodedTable, Coder, Corrections, measure_accuracy, read_coded
from incicode.analytics import Archive
from incicode.coded import Decision, fingerprint
from incicode.errors import InputError


@pytest.fixture
def reports(reports):
    """People's second code is wrong, and the third report has none."""
    return reports.assign(Cause=["bird strike", "W1", None, "none"])


@pytest.mark.parametrize("output", ["kept.xlsx", "kept.csv", "kept.jsonl", "kept.parquet"])
def test_peoples_codes_stand_as_theirs_and_the_blanks_are_filled(office, output):
    assert "With people's decisions: 3" in office.code("--keep", "Causes=cause", output=output).out
    coded = read_coded(output)
    assert coded["causes"].tolist() == [["B1"], ["W1"], ["B1"], []]
    assert coded["review_reasons"].tolist() == [[], ["machine disagrees: T1"], ["only hedged: W1"], []]
    assert Archive(coded).by_people().tolist() == [True, True, False, True]


def test_a_reviewer_settles_an_objection_and_that_is_no_spot_check(office, cli):
    office.code("--keep", "causes=Cause", "--spot-check", 1)
    office.enter("coded.xlsx", "002", causes="T1")
    cli("review", "coded.xlsx")
    assert office.code("--keep", "causes=Cause", "--corrections", "corrections.jsonl").status == 0
    assert read_coded("coded.xlsx").iloc[1][["causes", "review"]].tolist() == [["T1"], False]
    assert measure_accuracy(Corrections.load("corrections.jsonl")) == {}


def test_a_model_asks_nothing_of_kept_codes_and_objects_only_when_sure():
    texts = ["We had a bird strike on final, and found feathers on the wing.", "Possibly windshear."]
    frame = Coder(keep={"causes": "Cause"}).code(pd.DataFrame({"text": texts, "Cause": "H6"}))
    sure, unsure = CodedTable.from_frame(frame).reports
    assert (list(map(str, sure.reasons)), unsure.reasons) == (["machine disagrees: E1"], [])
    assert all(question.label != "causes" for question in (*sure.questions, *unsure.questions))


@pytest.mark.parametrize(
    ("keep", "message"),
    [
        ("cause=Cause", "did you mean 'causes'"),
        ("causes=Reason", "has no column 'Reason'"),
        ("causes=fleet", "reports.csv, row 2 and 3 more, under 'fleet': unknown code 'A320'"),
    ],
)
def test_a_fault_is_named(office, keep, message):
    ran = office.code("--keep", keep, output="kept.csv")
    assert (ran.status, message in ran.err) == (1, True), ran.err


def test_the_machines_own_codes_cannot_be_kept_as_peoples(office, engine):
    with pytest.raises(InputError, match="holds the machine's codes"):
        Coder(engine, keep={"causes": "causes"}).code(read_coded("coded.xlsx"))


def test_an_answer_to_one_code_amends_the_kept_ones(engine):
    text = "We had a bird strike."
    said_no = Corrections([Decision("1", fingerprint(text), "causes", [], "A", "2025-01-01", code="B1")])
    coded = Coder(engine, keep={"causes": "Cause"}, corrections=said_no).code(
        pd.DataFrame({"text": [text], "Cause": "B1; T1"})
    )
    assert (coded["causes"][0], coded["review_reasons"][0]) == (["T1"], [])
