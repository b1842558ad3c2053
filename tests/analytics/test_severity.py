import pandas as pd
import pytest

from incicode import Coder, Corrections, measure_accuracy
from incicode.analytics import Archive
from incicode.coded import Decision, fingerprint
from incicode.errors import InputError

ROUTINE = "General None Reported / Taken"


def levels(archive):
    return "".join(archive.reports["severity"].astype("string").fillna("?"))


def test_a_near_miss_is_graded_by_what_it_nearly_was(people_coded, caplog):
    anomalies = [
        "ATC Issue All Types; Conflict NMAC",
        "Conflict Ground Conflict; Critical; ATC Issue All Types",
        "Conflict Ground Conflict; Less Severe",
        "Conflict Airborne Conflict",
    ]
    archive = people_coded(["ICE"] * 4, Anomaly=anomalies, Result=[ROUTINE] * 3 + ["General Evacuated"])
    assert levels(archive) == "BCEC"
    assert (archive.grades[0].column, archive.grades[0].value) == ("Anomaly", "Conflict NMAC (near mid-air collision)")
    assert "A" not in archive.possible_severities
    assert "give no severity" not in caplog.text


def test_an_accident_without_injury_is_not_negligible(people_coded):
    archive = people_coded(["ICE"] * 3, EventType=["ACC", "ACC", "INC"], HighestInjuryLevel=["None", "Fatal", "None"])
    assert levels(archive) == "BAC"


def test_a_scale_that_only_raises_is_not_used_alone(people_coded, root):
    options = {"severity_table": root / "tests/fixtures/analytics/severity-2.yaml"}
    assert levels(people_coded(["ICE"] * 2, options, kind=["near fall", "trip"], harm=["unhurt"] * 2)) == "BE"
    assert levels(people_coded(["ICE"] * 2, options, kind=["near fall", "trip"])) == "??"


def test_a_reviewer_sets_a_severity_in_the_workbook(cli, toy_folder, tmp_path, monkeypatch):
    from openpyxl import load_workbook

    monkeypatch.chdir(tmp_path)
    reports = {"id": list("123"), "text": ["Ice.", "Wind.", "A stall."], "Severity": ["Negligible", "Major", "Minor"]}
    pd.DataFrame(reports).to_csv("in.csv", index=False)
    command = ("code", "in.csv", "--rules", toy_folder, "--spot-check", 1, "--jobs", 1, "-o", "coded.xlsx")
    cli(*command)
    book = load_workbook("coded.xlsx")
    header, *rows = book["Reports"].rows
    column = [cell.value for cell in header].index("Your decision: Severity")
    rows[0][column].value, rows[1][column].value = "B Hazardous", "negligible"
    book.save("coded.xlsx")
    assert cli("review", "coded.xlsx").status == 0
    assert cli(*command, "--corrections", "corrections.jsonl").status == 0
    assert levels(Archive.read("coded.xlsx")) == "BED"
    assert not measure_accuracy(Corrections.load("corrections.jsonl"))


def test_of_reviewers_who_differ_the_gravest_counts_and_a_strange_level_is_refused(toy):
    def archive(*given):
        decisions = [Decision("1", fingerprint("Ice."), "severity", [level], level, "2024-01-01") for level in given]
        return Archive(Coder(toy, corrections=Corrections(decisions)).code(pd.DataFrame({"id": ["1"], "text": "Ice."})))

    assert levels(archive("D", "B")) == "B"
    with pytest.raises(InputError, match="the severity 'Z'"):
        archive("Z")
