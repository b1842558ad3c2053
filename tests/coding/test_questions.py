"""An office's month: questions and spot checks in the workbook, the measure, and what the model learns."""

import shutil
from dataclasses import replace
from itertools import product
from pathlib import Path

import openpyxl
import pandas as pd
import pytest

from incicode import (
    CodedTable,
    Coder,
    Corrections,
    Measure,
    PackModel,
    learn,
    measure_accuracy,
    read_coded,
    training_reports,
)
from incicode.coded import Decision, fingerprint

# This office calls every idle trolley a component failure, which the shipped model does not.
TROLLEYS = [
    f"During the {meal} service on the flight to {place}, the galley trolley {fault} in the aisle beside row {row}."
    " The purser moved it and went on."
    for row, (meal, place, fault) in enumerate(
        product(
            ["lunch", "dinner", "tea", "snack"],
            ["Rome", "Oslo", "Lima", "Cairo", "Delhi", "Perth", "Quito", "Riga"],
            ["sat", "stood", "waited"],
        )
    )
]


class Sheet:
    """A sheet of a workbook, whose cells are found by their headers."""

    def __init__(self, path, name, **options):
        self.path, self.book = path, openpyxl.load_workbook(path, **options)
        header, *rows = self.book[name].rows
        self.rows = [{head.value: cell for head, cell in zip(header, row, strict=True)} for row in rows]

    def enter(self, row, header, value, path=None):
        row[header].value = value
        self.book.save(path or self.path)

    def asking(self, words):
        return next(row for row in self.rows if words in row["Question"].value)


@pytest.fixture
def month(root, tmp_path, monkeypatch, cli):
    """A working folder with the English examples, coded into may.xlsx."""
    monkeypatch.chdir(tmp_path)
    shutil.copy(root / "examples" / "reports-en.csv", "may.csv")
    ran = cli("code", "may.csv", "-o", "may.xlsx", "--spot-check", 0.2)
    assert "comes from other people's reports" in ran.out
    return Sheet("may.xlsx", "Questions")


def corrected(report_id):
    frame = Coder(corrections="corrections.jsonl").code(pd.read_csv("may.csv", dtype=str))
    return next(report for report in CodedTable.from_frame(frame).reports if report.id == report_id)


def spot_checks(texts, truth, **fields):
    """Every text as a spot check of the causes, which people code as `truth`."""
    reports = CodedTable.from_frame(Coder().code(texts)).reports
    decisions = [
        Decision(each.id, fingerprint(each.text), "causes", truth, "A", "2025-01-01", shown=each.codes["causes"])
        for each in reports
    ]
    probabilities = [report.probabilities["causes"] for report in reports]
    return [
        replace(each, spot_check=True, probabilities=shares, **fields)
        for each, shares in zip(decisions, probabilities, strict=True)
    ]


def test_the_first_sheet_has_a_row_for_each_question_and_the_most_useful_first(month):
    assert month.book.sheetnames[0] == "Questions"
    coded = CodedTable.from_frame(read_coded("may.xlsx"))
    asked = [
        (each.usefulness(coded.scheme.labels[each.label]), report.id)
        for report in coded.reports
        for each in report.questions
    ]
    assert [row["ID"].value for row in month.rows] == [report for _, report in sorted(asked, key=lambda each: -each[0])]
    assert all(row["Definition"].value and row["Date"].value for row in month.rows)


def test_hedged_evidence_looks_different(month):
    def colours(row):
        return {
            run.font.color.rgb
            for run in row["What the report says"].value
            if not isinstance(run, str) and run.font.color
        }

    sheet = Sheet("may.xlsx", "Questions", rich_text=True)
    assert colours(sheet.asking("only suspects")) != colours(sheet.asking("Is this H"))


@pytest.mark.parametrize(
    ("entry", "applies"), [("Yes", True), (" y", True), ("是", True), ("NO", False), ("否", False)]
)
def test_an_answer_settles_one_code_and_leaves_the_others(month, cli, entry, applies):
    row = month.asking("Is this")
    month.enter(row, "Your answer", entry)
    assert "Decisions read: 1, new: 1" in cli("review", "may.xlsx").out
    code, report = row["Question"].value.split()[2], corrected(row["ID"].value)
    [before] = CodedTable.from_frame(Coder().code([report.text])).reports
    assert set(report.codes["causes"]) == set(before.codes["causes"]) - {code} | ({code} if applies else set())
    assert report.questions == [question for question in before.questions if question.code != code]


def test_the_category_offers_three_and_takes_any(month, cli):
    row = next(row for row in month.rows if row["option 3"].value)
    month.enter(row, "Your answer", "ci")
    cli("review", "may.xlsx")
    assert corrected(row["ID"].value).codes["category"] == ["CI"]


def test_an_unclear_answer_is_refused_and_an_unread_one_is_not_overwritten(month, cli):
    month.enter(month.asking("Is this"), "Your answer", "perhaps")
    ran = cli("review", "may.xlsx")
    assert (ran.status, "'perhaps' is no answer" in ran.err, Path("corrections.jsonl").exists()) == (1, True, False)
    month.enter(month.asking("Is this"), "Your answer", "Yes")
    assert "decisions" in cli("code", "may.csv", "-o", "may.xlsx").err


def test_answers_that_differ_are_a_disagreement(month, cli):
    row = month.asking("Is this")
    month.enter(row, "Your answer", "Yes", "a.xlsx")
    month.enter(row, "Your answer", "No", "b.xlsx")
    assert "Disagreements: 1" in cli("review", "a.xlsx", "b.xlsx").out
    assert "reviewers disagree: causes" in map(str, corrected(row["ID"].value).reasons)


def test_a_spot_check_keeps_what_the_machine_said(month, cli):
    queue = Sheet("may.xlsx", "Review")
    row = next(row for row in queue.rows if row["Causes"].value and "Spot check" in row["Why review"].value)
    queue.enter(row, "Your decision: Causes", "No cause")
    assert "(1 so far)" in cli("review", "may.xlsx").out
    measure = measure_accuracy(Corrections.load("corrections.jsonl"))["causes"]
    assert (measure.precision.right, measure.precision.total) == (0, len(row["Causes"].value.splitlines()))


def test_codes_that_are_wrong_together_widen_the_interval():
    together = Measure.of([("AB", "AB"), ("AB", "")] * 20).precision
    apart = Measure.of([("AB", "A")] * 40).precision
    assert together.value == apart.value == 0.5
    assert together.low < apart.low < 0.5 < apart.high < together.high


def test_a_shortfall_is_measured_and_more_is_asked(month, cli):
    texts = [f"We had a bird strike on final at {height} feet." for height in range(300, 340)]
    Corrections(spot_checks(texts, [])).save("corrections.jsonl")
    printed = " ".join(cli("code", "may.csv", "-o", "june.xlsx", "--corrections", "corrections.jsonl").out.split())
    assert "precision 0% (0% to 9%)" in printed
    assert "More is asked, since spot checks found 0 of 40 sure codes right" in printed
    assert len(Sheet("june.xlsx", "Questions").rows) > len(month.rows)
    cli("brief", "june.xlsx", "-o", "june.html")
    assert "40 spot checks, 0% (0% to 9%) of the machine" in Path("june.html").read_text("utf-8")


def test_train_learns_from_partial_answers_and_is_tested_on_spot_checks(tmp_path, monkeypatch, cli):
    monkeypatch.chdir(tmp_path)
    pd.DataFrame({"text": TROLLEYS}).to_csv("trolleys.csv", index=False)
    checks = spot_checks(TROLLEYS, ["EI2"])
    answers = [replace(each, code="EI2", spot_check=False) for each in checks[30:]]
    train = ("train", "trolleys.csv", "--corrections", "corrections.jsonl", "-o", "ours.model")

    Corrections([*checks[:29], *answers]).save("corrections.jsonl")
    assert "too few spot checks" in " ".join(cli(*train).out.split())
    assert PackModel.load("ours.model").fingerprint == PackModel.of().fingerprint

    Corrections([*checks[:30], *answers]).save("corrections.jsonl")
    assert "the new model is kept" in " ".join(cli(*train).out.split())
    unseen = [TROLLEYS[0].replace("Rome", "Bern")]
    before, after = (set(Coder(models=models).code(unseen)["causes"][0]) for models in ([], "ours.model"))
    assert after - before == {"EI2"}


def test_a_model_that_does_worse_on_the_spot_checks_is_not_kept():
    answers = [replace(each, code="EI2", spot_check=False) for each in spot_checks(TROLLEYS[30:], ["EI2"])]
    corrections = Corrections([*spot_checks(TROLLEYS[:30], []), *answers])
    reports = Coder().code(TROLLEYS)
    learning = learn(training_reports(reports, "aviation", corrections))
    assert [(trial.spot_checks, trial.kept) for trial in learning.trials] == [(30, False)]
    assert learning.model is PackModel.of()


def test_the_machines_own_codes_teach_nothing(month):
    assert training_reports(read_coded("may.xlsx").filter(regex="^(?!.*_original)"), "aviation") == []


def test_train_puts_a_model_into_a_pack_of_ones_own(pack, tmp_path, cli):
    own = shutil.copytree(pack, tmp_path / "own")
    events = {
        "we had a bird strike": "B1",
        "feathers lay on the wing": "B1",
        "the tyre had a blowout": "T1",
        "all was well": "[]",
    }
    rows = [(f"{text} Then {words}.", causes) for text in TROLLEYS[::4] for words, causes in events.items()]
    pd.DataFrame(rows, columns=["text", "causes"]).to_csv(tmp_path / "history.csv", index=False)
    assert "pack.model" in cli("train", tmp_path / "history.csv", "-o", own, "--jobs", 1).out
    assert Coder(own).code([f"{TROLLEYS[1]} Then feathers lay on the wing."])["causes"][0] == ["B1"]


def test_a_spot_check_counts_though_its_question_was_answered_too(month, cli):
    cli("code", "may.csv", "-o", "all.xlsx", "--spot-check", 1)
    questions = Sheet("all.xlsx", "Questions")
    asked = questions.asking("which is it")
    questions.enter(asked, "Your answer", "Yes")
    queue = Sheet("all.xlsx", "Review")
    row = next(row for row in queue.rows if row["ID"].value == asked["ID"].value)
    queue.enter(row, "Your decision: Category", "As coded")
    cli("review", "all.xlsx")
    assert measure_accuracy(Corrections.load("corrections.jsonl"))["category"].reports == 1

    questions = Sheet("all.xlsx", "Questions")
    questions.enter(questions.asking("which is it"), "Your answer", "No")
    assert "goes against your No" in cli("review", "all.xlsx").err


def test_train_takes_one_pack_and_spares_the_model_of_another(month, cli):
    PackModel.of("cictt").save("ours.model")
    assert "once for each" in cli("train", "may.csv", "--rules", "aviation", "--rules", "cictt", "-o", "m").err
    assert "the model of another pack" in cli("train", "may.csv", "-o", "ours.model").err
