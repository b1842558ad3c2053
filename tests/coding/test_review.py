import json
import shutil
from contextlib import contextmanager
from pathlib import Path

import openpyxl
import pytest

from incicode import Coder
from incicode.coded import Decision, fingerprint
from incicode.coding.corrections import Corrections
from incicode.errors import InputError
from incicode.io.coded import read_coded, recorded_packs
from incicode.io.write import FORMATS

CORRECTIONS = ("--corrections", "corrections.jsonl")


def test_a_decision_wins_and_is_marked_as_a_persons(office, cli):
    office.enter("coded.xlsx", "003", causes="W1 Wind shear, or gusts", by="Li", Note="see the recorder")
    assert "Decisions read: 1, new: 1" in cli("review", "coded.xlsx").out
    coded = office.corrected()
    row = coded.loc["003"]
    assert (row["causes"], row["category"], row["review"]) == (["W1"], "AIR", False)
    assert [(each["code"], each["rule"]) for each in row["findings"] if each["source"] == "person"] == [("W1", "Li")]
    assert row["decisions"][0]["note"] == "see the recorder"
    assert coded.loc["004", "review"], "a blank means not reviewed"


@pytest.mark.parametrize(
    ("cells", "causes"),
    [
        ({"causes": "No cause"}, []),
        ({"causes": "无"}, []),
        ({"causes": "As coded"}, ["B1"]),
        ({"causes": "as coded", "more": "T1 Tyre burst"}, ["B1", "T1"]),
        ({"more": " w1、ｔ1 "}, ["T1", "W1"]),
        ({"causes": "W1, T1"}, ["T1", "W1"]),
        ({"causes": "tyre burst"}, ["T1"]),
        ({"Causes": "B1 Bird strike\nW1"}, ["B1", "W1"]),
    ],
)
def test_cells_are_read_as_people_fill_them(office, cli, cells, causes):
    office.enter("coded.xlsx", "003", **cells)
    assert cli("review", "coded.xlsx").status == 0
    assert office.corrected().loc["003", ["causes", "review"]].tolist() == [causes, False]


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ({"causes": "B11"}, "unknown code 'B11'; did you mean 'B1'?"),
        ({"causes": "No cause", "more": "B1"}, "cannot all hold"),
        ({"category": "AIR; GND"}, "cannot all hold"),
        ({"causes": "B1", "ID": "004"}, "written for the id '003'"),
        ({"causes": "B1", "incicode report": None}, "has no key"),
        ({"causes": "B1", "incicode report": "[1]"}, "has no key"),
    ],
)
def test_a_faulty_row_is_named_and_nothing_is_lost(office, cli, cells, message):
    office.enter("coded.xlsx", "003", **cells)
    ran = cli("review", "coded.xlsx")
    assert ran.status == 1
    assert "coded.xlsx, sheet 'Review', row 2" in ran.err
    assert message in ran.err
    assert not Path("corrections.jsonl").exists()
    assert "may hold reviewers' decisions" in office.code().err


def test_a_rearranged_sheet_is_read_and_a_renamed_column_is_not_passed_over(office, cli):
    office.enter("coded.xlsx", "004", causes="T1")
    book = openpyxl.load_workbook("coded.xlsx")
    sheet = book["Review"]
    sheet.insert_rows(1, 2)
    sheet.insert_cols(3)
    sheet["A1"], sheet.title = "May", "Mine"
    sheet["B3"] = " INCICODE  REPORT"
    book.save("moved.xlsx")
    assert "Decisions read: 1," in cli("review", "moved.xlsx").out
    next(cell for cell in sheet[3] if cell.value == "Your decision: Causes").value = "Mine"
    book.save("renamed.xlsx")
    assert "'Your decision: Causes' is gone or renamed" in cli("review", "renamed.xlsx").err


@contextmanager
def queue():
    """The first sheet of coded.xlsx, which is saved afterwards."""
    book = openpyxl.load_workbook("coded.xlsx")
    yield book["Review"]
    book.save("coded.xlsx")


def test_cells_for_codes_may_be_added_or_deleted(office, cli):
    with queue() as sheet:
        sheet.delete_cols([cell.value for cell in sheet[1]].index("Your decision: Causes (2)") + 1, 2)
        sheet["Z1"] = "Your decision: Causes（4）"
    office.enter("coded.xlsx", "003", causes="W1", **{"Your decision: Causes（4）": "T1"})
    assert cli("review", "coded.xlsx").status == 0
    assert office.corrected().loc["003", "causes"] == ["T1", "W1"]


def test_a_renamed_cell_for_codes_is_not_passed_over(office, cli):
    office.enter("coded.xlsx", "003", causes="W1", more="T1")
    with queue() as sheet:
        next(cell for cell in sheet[1] if cell.value == "Your decision: Causes (2)").value = "Second"
    assert "'Your decision: Causes (2)' is gone or renamed" in cli("review", "coded.xlsx").err


def test_a_reviewers_own_column_is_kept_as_a_note(office, cli):
    with queue() as sheet:
        sheet["Y1"], sheet["Y2"], sheet["Z2"] = "My view", "T1", "ask Li"
        sheet["A9"], sheet["Y9"] = "Total", 1
    assert "would be lost" in office.code().err
    cli("review", "coded.xlsx")
    assert [each["note"] for each in office.corrected().loc["003", "decisions"]] == ["ask Li\nMy view: T1"]
    assert office.code(*CORRECTIONS).status == 0


def test_a_note_is_no_spot_check(office, cli, pack, reports):
    office.enter("coded.xlsx", "001", sheet="Reports", Note="later")
    cli("review", "coded.xlsx")
    assert Coder(pack, spot_check=1, corrections="corrections.jsonl").code(reports)["spot_check"][0]


def test_a_total_below_the_reports_is_no_report(office):
    with queue() as sheet:
        sheet.parent["Reports"]["A9"] = sheet.parent["Findings"]["A99"] = "Total"
    assert read_coded("coded.xlsx")["id"].tolist() == ["001", "002", "003", "004"]


def test_a_queue_that_was_copied_to_a_workbook_of_its_own_is_not_overwritten(office, cli):
    office.enter("coded.xlsx", "003", causes="W1")
    with queue() as sheet:
        del sheet.parent["incicode"]
    assert "copy its rows into a whole copy" in cli("review", "coded.xlsx").err
    assert "may hold reviewers' decisions" in office.code().err


@pytest.mark.parametrize(("then", "now"), [("7", "may.csv#7"), ("#7", "A-7")])
def test_a_decision_follows_a_report_that_gains_or_loses_its_id(then, now):
    def decided(text):
        return Corrections([Decision(then, fingerprint(text), "causes", ["T1"], "Li", "2024-05-01")])

    assert decided("A blowout.").answers([now], ["A blowout."], "causes") == [["T1"]]
    assert decided("").answers([then, now], ["", ""], "causes") == [["T1"], None], "no text tells no reports apart"


def test_an_accepted_report_can_be_corrected_and_only_what_was_decided_is_settled(office, cli):
    office.enter("coded.xlsx", "001", sheet="Reports", category="GND")
    office.enter("coded.xlsx", "004", category="GND")
    cli("review", "coded.xlsx")
    coded = office.corrected()
    assert coded["category"].tolist() == ["GND", "GND", "AIR", "GND"]
    assert coded.loc["004", "review_reasons"] == ["only hedged: T1"]


@pytest.mark.parametrize("names", [("Li", "Wang"), ("Li", "Li"), (None, None)])
def test_disagreements_are_listed_and_stand_until_someone_settles_them_in_sight_of_both(office, cli, names):
    office.enter("a.xlsx", "003", causes="W1", by=names[0])
    office.enter("b.xlsx", "003", causes="T1", by=names[1])
    cli("review", "a.xlsx")
    listed = cli("review", "b.xlsx").out
    assert all(word in listed for word in ("Disagreements: 1", "003", "W1", "T1", "a.xlsx", "b.xlsx"))
    row = office.corrected().loc["003"]
    assert (row["causes"], row["review_reasons"][-1]) == (["B1"], "reviewers disagree: causes")

    office.code(*CORRECTIONS)
    office.enter("coded.xlsx", "003", causes="T1; W1", by="Zhao")
    assert "Disagreements" not in cli("review", "coded.xlsx", "a.xlsx", "b.xlsx").out
    assert office.corrected().loc["003", "causes"] == ["T1", "W1"]


def test_reading_twice_adds_nothing_and_a_change_of_mind_keeps_its_history(office, cli):
    for causes in ("W1", "W1", "T1", "W1"):
        office.enter("coded.xlsx", "003", causes=causes, by="Li")
        cli("review", "coded.xlsx")
        assert office.corrected().loc["003", "causes"] == [causes]
    assert [each.codes for each in Corrections.load("corrections.jsonl").decisions] == [["W1"], ["T1"], ["W1"]]


def test_a_changed_narrative_is_flagged_but_changed_spacing_is_not(office, cli, reports):
    office.enter("coded.xlsx", "003", causes="T1")
    office.enter("coded.xlsx", "004", causes="T1")
    cli("review", "coded.xlsx")
    reports.loc[2:, "text"] = ["Only a bird strike.", "Possibly  a\r\nblowout. "]
    reports.to_csv("reports.csv", index=False)
    coded = office.corrected()
    assert coded.loc["003", ["causes", "review_reasons"]].tolist() == [["B1"], ["text changed since review"]]
    assert coded.loc["004", ["causes", "review_reasons"]].tolist() == [["T1"], []]
    answers = Corrections.load("corrections.jsonl").answers(reports["id"], reports["text"], "causes")
    assert answers == [None, None, None, ["T1"]]


def test_reports_without_ids_are_known_by_their_text(office, cli, reports):
    reports[["text"]].to_csv("reports.csv", index=False)
    office.code()
    office.enter("coded.xlsx", "#4", causes="T1")
    cli("review", "coded.xlsx")
    reports[["text"]][::-1].to_csv("reports.csv", index=False)
    coded = office.corrected()
    assert coded.loc["#1", "causes"] == ["T1"]
    assert not coded.loc["#4", "review"]


def test_two_answers_to_one_text_without_ids_are_a_disagreement(office, cli):
    Path("reports.csv").write_text("text\nPossibly a blowout.\nPossibly a blowout.\n")
    office.code()
    office.enter("coded.xlsx", "#1", causes="T1")
    office.enter("coded.xlsx", "#2", causes="W1")
    assert "Disagreements: 1." in cli("review", "coded.xlsx").out
    assert "new: 0" in cli("review", "coded.xlsx").out


@pytest.mark.parametrize("cells", [{"causes": "W1"}, {"Note": "ask the captain"}])
def test_a_workbook_is_overwritten_only_once_its_decisions_are_kept(office, cli, cells):
    assert office.code().status == 0
    office.enter("coded.xlsx", "003", **cells)
    before = Path("coded.xlsx").read_bytes()
    assert "would be lost" in office.code().err
    assert Path("coded.xlsx").read_bytes() == before
    cli("review", "coded.xlsx", "--reviewer", "Li")
    assert office.code(*CORRECTIONS).status == 0
    assert "holds reviewers' corrections" in office.code(output="corrections.jsonl").err


@pytest.mark.parametrize("suffix", FORMATS)
def test_decisions_survive_every_format(office, cli, suffix):
    office.enter("coded.xlsx", "003", causes="No cause", category="GND", by="李")
    cli("review", "coded.xlsx")
    office.code(*CORRECTIONS, output=f"again{suffix}")
    back, expected = read_coded(f"again{suffix}"), office.corrected()
    assert all(back[name].tolist() == expected[name].tolist() for name in ("causes", "decisions", "findings"))


def test_other_files_are_refused(office, cli, reports):
    reports.to_excel("plain.xlsx")
    assert "not a workbook that `incicode code` wrote" in cli("review", "plain.xlsx").err
    assert "not a workbook" in cli("review", "reports.csv").err
    assert "not a corrections file" in cli("review", "coded.xlsx", "-o", "merged.xlsx").err
    assert "`incicode review` makes one" in office.code("--corrections", "plain.xlsx").err


def test_version_1_of_both_formats_opens_and_a_newer_one_is_refused(root, tmp_path, cli):
    fixtures = root / "tests" / "fixtures"
    shutil.copy(fixtures / "corrections-v1.jsonl", tmp_path / "kept.jsonl")
    ran = cli("review", fixtures / "review-v1.xlsx", "-o", tmp_path / "kept.jsonl")
    assert "Decisions read: 2, new: 0" in ran.out
    assert read_coded(fixtures / "review-v1.xlsx")["causes"].tolist() == [["B1"], ["T1"], ["B1"], []]

    book = openpyxl.load_workbook(fixtures / "review-v1.xlsx")
    book["incicode"]["A1"] = "5"
    book.save(tmp_path / "newer.xlsx")
    assert "upgrade incicode" in cli("review", tmp_path / "newer.xlsx", "-o", tmp_path / "kept.jsonl").err
    (tmp_path / "newer.jsonl").write_text(json.dumps({"format": "incicode-corrections", "version": 5}))
    with pytest.raises(InputError, match="upgrade incicode"):
        Corrections.load(tmp_path / "newer.jsonl")


@pytest.mark.parametrize("line", ["{", "[]", '{"id": "1"}'])
def test_a_damaged_line_of_corrections_is_named(root, tmp_path, line):
    (tmp_path / "kept.jsonl").write_text((root / "tests/fixtures/corrections-v1.jsonl").read_text() + line)
    with pytest.raises(InputError, match=r"kept\.jsonl:4: not a decision"):
        Corrections.load(tmp_path / "kept.jsonl")


@pytest.mark.parametrize("name", ["review-v2.xlsx", *(f"coded-v2/coded.{end}" for end in ("csv", "jsonl", "parquet"))])
def test_version_2_of_each_format_opens(root, tmp_path, cli, name):
    fixtures = root / "tests" / "fixtures"
    shutil.copy(fixtures / "corrections-v2.jsonl", tmp_path / "kept.jsonl")
    assert "Decisions read: 1, new: 0" in cli("review", fixtures / "review-v2.xlsx", "-o", tmp_path / "kept.jsonl").out
    coded = read_coded(fixtures / name)
    assert coded["causes"].tolist() == [["E1"], [] if name.startswith("review") else ["E4"], []]
    assert recorded_packs(coded) == {"category": "aviation", "causes": "aviation"}


@pytest.mark.parametrize("name", ["review-v3.xlsx", *(f"coded-v3/coded.{end}" for end in ("csv", "jsonl", "parquet"))])
def test_version_3_of_each_format_opens(root, tmp_path, cli, name):
    fixtures = root / "tests" / "fixtures"
    shutil.copy(fixtures / "corrections-v3.jsonl", tmp_path / "kept.jsonl")
    printed = cli("review", fixtures / "review-v3.xlsx", "-o", tmp_path / "kept.jsonl").out
    assert "Decisions read: 2, new: 0" in printed
    assert "(1 so far)" in printed
    coded = read_coded(fixtures / name)
    assert coded["causes"].tolist() == [["E1"], [] if name.startswith("review") else ["E4"], []]
    assert coded["probabilities"][0]["causes"]["E1"] > 0.8


def test_coding_what_the_machine_left_uncoded_measures_nothing(office, cli, tmp_path):
    (tmp_path / "kind.csv").write_text("code,name\nK1,Zebra\nK2,Yak\n")
    assert cli("code", "reports.csv", "--rules", "kind.csv", "--spot-check", 1, "-o", "kinds.xlsx").status == 0
    office.enter("kinds.xlsx", "001", **{"Your decision: kind": "K1"})
    cli("review", "kinds.xlsx")
    assert [decision.spot_check for decision in Corrections.load("corrections.jsonl").decisions] == [False]
