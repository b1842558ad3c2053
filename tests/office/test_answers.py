"""Workbooks as careless people handle them, learning from them, and tracing a code."""

import datetime
import json
import re
import shutil
import zipfile

import pandas as pd

from incicode import Corrections, Office, PackModel


def save_as_of(path, time):
    """Set the time that a workbook records of its last saving."""
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    parts["docProps/core.xml"] = re.sub(rb"\d{4}-\d\d-\d\dT[\d:]+", time.encode(), parts["docProps/core.xml"])
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)


def test_an_answer_is_kept_even_when_its_workbook_goes(started):
    answered = started.last.workbook
    started.enter(answered, "001", "T1")
    content = answered.read_bytes()
    assert (started.update().new_decisions, started.last.coded) == (1, 0)
    assert started.last.workbook != answered
    assert answered.read_bytes() == content
    answered.unlink()
    started.update(recode=True)
    assert started.codes()["001"] == "T1"


def test_an_unused_workbook_is_replaced_unless_it_is_open(started):
    first = started.last.workbook
    started.deliver("june.csv", [("004", "2024-06-02", "A bird strike.")])
    second = started.update().workbook
    assert not first.exists()
    second.with_name(f"~${second.name}").touch()
    before = started.files("review")
    started.deliver("july.csv", [("005", "2024-07-02", "A blowout.")])
    assert started.update().problems == []
    assert before.items() < started.files("review").items()
    started.enter(second, "004", "W1")
    started.update()
    assert started.codes()["004"] == "W1"


def test_a_renamed_workbook_is_still_its_reviewers(started):
    started.enter(started.last.workbook, "001", "T1")
    renamed = started.last.workbook
    started.update()
    renamed = renamed.rename(renamed.with_name("mine.xlsx"))
    assert started.update().new_decisions == 0
    started.enter(renamed, "001", "W1")
    started.update()
    assert started.coded().loc["001", ["kind", "review"]].tolist() == ["W1", False]


def test_a_stale_copy_takes_back_no_answer(started, tmp_path):
    workbook = started.last.workbook
    started.enter(workbook, "001", "T1")
    save_as_of(workbook, "2024-06-01T10:00:00")
    stale = shutil.copy(workbook, tmp_path / "stale.xlsx")
    started.update()
    started.enter(workbook, "001", "W1")
    save_as_of(workbook, "2024-06-02T10:00:00")
    started.update()
    for name in ("copy.xlsx", workbook.name):
        shutil.copy(stale, workbook.with_name(name))
        assert started.update().new_decisions == 0
        assert started.codes()["001"] == "W1"
    (started.root / "records/state.json").unlink()
    assert started.update().new_decisions == 0


def test_a_faulty_workbook_is_named_and_the_others_are_read(started):
    other = shutil.copy(started.last.workbook, started.root / "review/other.xlsx")
    started.enter(other, "002", "ZZ9")
    started.enter(started.last.workbook, "001", "T1")
    (started.root / "review/june.csv").write_text("id,narrative\n9,A blowout.\n")
    assert [name in line for name, line in zip(["other.xlsx", "june.csv"], started.update().problems, strict=True)] == [
        True,
        True,
    ]
    assert started.codes()["001"] == "T1"
    started.enter(other, "002", "W1")
    assert started.update().new_decisions == 1


def test_another_schemes_workbook_is_refused(started, cli, tmp_path):
    (tmp_path / "kind.csv").write_text("code,name\nK1,Zebra\nK2,Yak\n")
    foreign = started.root / "review/foreign.xlsx"
    cli("code", started.root / "inbox/may.csv", "--rules", tmp_path / "kind.csv", "-o", foreign)
    started.enter(foreign, "001", "K1")
    assert "foreign.xlsx" in started.update().problems[0]
    assert Corrections.load(started.root / "corrections.jsonl").decisions == []


def test_lost_corrections_are_read_from_the_workbooks_again(started):
    started.enter(started.last.workbook, "001", "T1")
    started.update()
    (started.root / "corrections.jsonl").unlink()
    assert started.update().new_decisions == 1
    assert started.codes()["001"] == "T1"


def test_a_confirmed_pair_counts_once(desk):
    texts = ["On CA1234 we had a bird strike after take-off.", "Flight 1234: a gull struck the nose; a bird strike."]
    desk.deliver("captain.csv", [("C1", "2024-05-01", texts[0])])
    desk.update()
    desk.deliver("officer.csv", [("F1", "2024-05-01", texts[1])])
    assert (desk.update().status.likely_pairs, desk.last.status.duplicates) == (1, 0)
    desk.enter(desk.last.workbook, "F1", "yes", "Same event?", "Pairs")
    assert (desk.update().status.likely_pairs, desk.last.status.duplicates) == (0, 1)
    desk.deliver("captain.csv", [("C1", "2024-05-01", texts[0] + " No injury.")])
    desk.deliver("officer.csv", [("F1", "2024-05-01", texts[1] + " We returned.")])
    assert (desk.update().changed_reports, desk.last.status.duplicates) == (2, 1)


def test_a_workbook_has_the_latest_reports_and_the_most_doubtful_others(airline, root):
    shutil.copy(root / "examples/reports-en.csv", airline.root / "inbox/a.csv")
    reports = pd.read_csv(airline.root / "inbox/a.csv", dtype=str).drop(columns=["category", "causes"])
    reports.to_csv(airline.root / "inbox/a.csv", index=False)
    airline.set(workbook_size=5)
    shown = pd.read_excel(airline.update().workbook, "Reports", dtype=str, engine="openpyxl")["ID"].tolist()
    coded = airline.coded()
    assert shown[5:] == coded.index[-5:].tolist()
    assert (coded["review"] | coded["spot_check"])[shown[:5]].all()


def test_changed_rules_leave_earlier_codes_alone_unless_asked(started):
    codes = started.root / "kind.csv"
    codes.write_text(codes.read_text().replace("Wind shear,windshear", "Wind shear,gust"))
    started.deliver("june.csv", [("004", "2024-06-02", "Windshear again.")])
    assert started.update().coded == 1
    assert started.codes()["003"] == "W1" != started.codes()["004"]
    rules = [
        json.loads(cell)["labels"]["kind"]["rules"]
        for cell in pd.read_json(started.root / "out/coded.jsonl", lines=True)["coded_with"]
    ]
    assert rules[2] != rules[3]
    assert all((started.root / f"records/packs/{name}.zip").exists() for name in rules)
    assert "Earlier reports coded again: 3." in started.run("--recode").out
    assert started.codes()["003"] != "W1"


def test_a_further_scheme_codes_every_report(started):
    started.set(schemes="[kind.csv, aviation]")
    assert started.update().coded == 3
    assert started.codes("causes")["001"] == ["E1"]
    assert started.codes()["001"] == "B1"


def test_a_better_model_codes_only_later_reports(airline):
    def rows(numbers, answered):
        causes = {n: ("zorbing", "E3") if n % 2 else ("quuxing", "O2") for n in numbers}
        text = "On leg {} the crew wrote that there was {} all along the way, and they then went on to the usual stand."
        return [(f"R{n}", text.format(f"x{n}y", word), code * answered) for n, (word, code) in causes.items()]

    header = ("id", "narrative", "causes")
    airline.deliver("a.csv", rows(range(2), False), header)
    assert airline.update().retrained == []
    airline.deliver("b.csv", rows(range(2, 200), True) + rows(range(200, 202), False), header)
    [trial] = airline.update().retrained
    assert trial.after > trial.before
    causes = airline.codes("causes")
    assert ("E3" in causes["R1"], "E3" in causes["R201"]) == (False, True)
    model = Office(airline.root).trace("R201").scheme.models["causes"]
    assert PackModel.load(airline.root / f"records/packs/{model.split()[1]}.model").reference == model
    assert airline.update().retrained == []
    airline.update(recode=True)
    assert "E3" in airline.codes("causes")["R1"]


def test_a_code_is_traced_to_its_rule_or_person_today_and_in_the_history(started, cli):
    for path in started.root.glob("history/*"):
        path.rename(path.with_name(path.name.replace(str(datetime.date.today()), "2024-06-03")))
    started.enter(started.last.workbook, "001", "T1")
    started.enter(started.last.workbook, "001", "Reviewer one", "Reviewer")
    started.update()
    assert "T1: decided by Reviewer one" in cli("office", "trace", started.root, "001").out
    then = cli("office", "trace", started.root, "001", "--until", "2024Q2").out
    assert "001, from may.csv" in then
    assert 'found "bird strike"' in then
    assert "no briefing as early as 2023" in cli("office", "trace", started.root, "001", "--until", "2023").err
    assert "no report with the id '01'" in cli("office", "trace", started.root, "01").err


def test_without_ids_a_decision_keeps_to_its_day(desk):
    desk.deliver("a.csv", [("2024-05-02", "Bird strike."), ("2024-07-02", "Bird strike.")], ("date", "narrative"))
    desk.enter(desk.update().workbook, "a.csv#1", "W1")
    desk.update()
    assert list(desk.codes().values()) == ["W1", "B1"]


def test_a_decision_on_a_code_that_has_gone_is_named_and_applies_when_it_is_back(started):
    started.enter(started.last.workbook, "001", "T1")
    started.update()
    codes = started.root / "kind.csv"
    before = codes.read_text()
    codes.write_text(before.replace("T1", "T9"))
    assert "the schemes lack, so the machine's stand there: 'T1'" in started.run().err
    assert started.codes() == {"001": "B1", "002": "T9", "003": "W1"}
    codes.write_text(before)
    started.update()
    assert started.codes()["001"] == "T1"
    codes.rename(codes.with_name("kind 2.csv"))
    started.set(schemes="[kind 2.csv]")
    assert "decisions on 'kind' are not applied" in started.run().err


def test_two_schemes_with_one_label_keep_their_order(airline):
    airline.deliver("may.csv")
    airline.set(schemes="[aviation, uas]")
    airline.update()
    airline.set(schemes="[uas, aviation]")
    assert "has been coded in aviation, so list that before uas" in airline.run().err
