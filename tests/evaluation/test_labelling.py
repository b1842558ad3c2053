"""Choosing reports to label, and finding wrong labels. Both go through the review workbook."""

import openpyxl
import pandas as pd
import pytest

from incicode import Corrections, IncidentClassifier, measure_accuracy
from incicode.evaluation import Labelled, cross_validate, sample, suspect_labels

CODES = ["Yes", "No"]


@pytest.fixture
def truth(hazards, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    reports = hazards(600)
    return reports.assign(id=[f"r{row}" for row in reports.index])


def decide(path, answers):
    """Fill in the sheet Review. The ids of its rows are returned."""
    book = openpyxl.load_workbook(path)
    header, *rows = book["Review"].rows
    column = next(at for at, cell in enumerate(header) if str(cell.value).casefold() == "your decision: hazard")
    for row in rows:
        row[column].value = answers[row[0].value]
    book.save(path)
    return [row[0].value for row in rows]


def test_rounds_of_sample_and_review_lead_to_a_model(truth, cli):
    truth[["id", "text"]].to_csv("in.csv", index=False)
    assert "list them with --codes" in cli("sample", "in.csv", "--label", "hazard").err
    answers, asked = dict(zip(truth.id, truth.hazard, strict=True)), []
    for number, options in enumerate([("--codes", "Yes,No"), ("--corrections", "corrections.jsonl")], start=1):
        ran = cli("sample", "in.csv", "--label", "hazard", "--size", 80, *options)
        asked += decide(f"round-{number}.xlsx", answers)
        assert "run `incicode review" in cli("sample", "in.csv", "--label", "hazard", *options).err
        assert cli("review", f"round-{number}.xlsx").status == 0
    assert len(set(asked)) == 160
    assert "16 at random, and 64 that a model is least sure of" in ran.out
    assert "No score yet" in cli("sample", "in.csv", "--label", "hazard", "--size", 0, *options).out
    assert not measure_accuracy(Corrections.load("corrections.jsonl"))
    assert "--corrections" in cli("sample", "in.csv", "--label", "hazard", "--codes", "Yes,No").err
    cli("train", "in.csv", "--label", "hazard", "--corrections", "corrections.jsonl", "--jobs", 1, "-o", "model.zip")
    assert IncidentClassifier.load("model.zip").predict(["smoke", "routine"]).tolist() == CODES


def test_the_chosen_reports_are_the_doubtful_ones_and_the_score_is_of_the_random_ones(truth):
    reports = truth.assign(hazard=None)
    for _ in range(3):
        chosen = sample(reports, "hazard", 80, codes=CODES)
        reports.loc[chosen.reports.index, "hazard"] = truth.hazard
    doubtful = chosen.reports.text[chosen.random :]
    assert doubtful.str.endswith("routine").mean() < truth.text.str.endswith("routine").mean() / 2
    assert 32 <= chosen.for_scoring < 60
    assert chosen.evaluation is None  # too few of those are hazards
    assert len(sample(truth, "hazard", 0).evaluation.labelled) == len(truth)


def test_as_coded_is_no_label_for_a_report_that_has_none(truth, cli):
    sample(truth[["id", "text"]], "hazard", 2, codes="Yes, No").write("round.xlsx")
    decide("round.xlsx", dict.fromkeys(truth.id, "As coded"))
    assert "confirms nothing" in cli("review", "round.xlsx").err


def test_the_order_of_the_rows_does_not_change_the_draw(truth):
    first, second = (sample(rows[["text"]], "hazard", 20, codes=CODES) for rows in (truth, truth[::-1]))
    assert first.reports.text.tolist() == second.reports.text.tolist()


def test_a_planted_wrong_label_is_ranked_first_and_mended_in_the_workbook(truth, cli):
    truth = truth[~truth.text.str.endswith("odour")].reset_index(drop=True)
    planted = [truth.index[truth.hazard == code][0] for code in CODES]
    typed = truth.copy()
    typed.loc[planted, "hazard"] = CODES[::-1]
    result = cross_validate(IncidentClassifier(cv=2), Labelled.of(typed, "hazard"), k=2, explain=True)
    assert set(suspect_labels(result).id) == set(truth.id[planted])

    typed.to_csv("in.csv", index=False)
    command = ("evaluate", "in.csv", "--label", "hazard", "--cv", 2, "--jobs", 1, "--errors")
    assert truth.id[planted[0]] in cli(*command, "--export", "suspects.xlsx").out
    assert set(decide("suspects.xlsx", dict(zip(truth.id, truth.hazard, strict=True)))) == set(truth.id[planted])
    cli("review", "suspects.xlsx")
    cli(*command, "--corrections", "corrections.jsonl", "--export", "left.csv")
    assert pd.read_csv("left.csv").empty
