"""One event, told twice."""

import datetime
import random
import shutil

import openpyxl
import pandas as pd
import pytest

from incicode import Archive, Coder, Corrections, ReportIndex, code_files, read_back, read_coded
from incicode.coding.pairs import find_pairs
from incicode.duplicates import proposals
from incicode.duplicates.identifiers import in_cell, take_from
from incicode.io.read import as_reports

CAPTAIN = (
    "Passing 400 ft a flock of gulls crossed our path. After the bird strike the left engine surged, and we returned."
)
OFFICER = (
    "I was flying when gulls crossed at 400 ft. The left engine surged twice; the captain took over and we returned."
)
OTHER = "A blowout while taxiing in closed the apron for an hour."
DAY, NEXT = "2024-05-31", "2024-06-01"


def pairs_of(*rows, columns=("text", "date")):
    reports = as_reports(pd.DataFrame(rows, columns=list(columns)))
    return {row: pair.is_open for row, pair in find_pairs([reports], Corrections()).items()}


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ((CAPTAIN, DAY, "", ""), (OFFICER, DAY, "", ""), {1: True}),
        ((CAPTAIN, DAY, "", ""), (CAPTAIN, DAY, "", ""), {1: False}),
        ((CAPTAIN, DAY, "CA12", ""), (CAPTAIN, DAY, "", ""), {1: True}),
        ((CAPTAIN, DAY, "CA0012", ""), ("Gulls.", DAY, "CCA 12", ""), {1: True}),
        ((CAPTAIN, DAY, "12", "N/A"), (OFFICER + " Flight 12.", DAY, "", "B-1234"), {1: True}),
        ((CAPTAIN, DAY, "12", "B-1234"), (OFFICER, NEXT, "12", "b1234"), {1: True}),
        ((CAPTAIN, NEXT, "12", "B-1234"), (OFFICER, DAY, "12", "B-1234"), {0: True}),
        (
            ("CA1234航班起飞后遭鸟击，左发喘振，返航。", DAY, "", ""),
            ("副驾驶报告：CA1234起飞时左发吸鸟。", DAY, "", ""),
            {1: True},
        ),
        ((CAPTAIN, DAY, "12", ""), (CAPTAIN, NEXT, "12", ""), {}),
        ((CAPTAIN, DAY, "12", ""), (CAPTAIN, DAY, "13", ""), {}),
        ((CAPTAIN, DAY, "", "N512SP"), (CAPTAIN, DAY, "", "N77AB"), {}),
        ((CAPTAIN + " G-ABCD", DAY, "", ""), (CAPTAIN + " G-WXYZ", DAY, "", ""), {}),
        ((CAPTAIN, DAY, "12", "B-1234"), (OTHER, DAY, "12", "B-1234"), {}),
        ((CAPTAIN, "", "", ""), (CAPTAIN, "", "", ""), {}),
        (("", DAY, "12", ""), ("", DAY, "12", ""), {}),
        (("A bird strike on climb.", DAY, "", ""), ("A bird strike on final.", DAY, "", ""), {}),
        (("Bird strike.", NEXT, "", ""), ("Bird strike.", NEXT, "", ""), {}),  # the dates may be mere months
    ],
)
def test_what_makes_a_pair(first, second, expected):
    assert pairs_of(first, second, columns=("text", "date", "Flight No.", "Aircraft registration")) == expected


def test_a_stock_sentence_makes_no_pair():
    stock = "The pilot's failure to maintain directional control during the landing roll in gusting wind."
    rows = [(stock, f"2024-05-{day}", f"Town {number}") for number, day in enumerate([2, 2, 5, 9, 12, 20])]
    assert pairs_of(*rows, columns=("text", "date", "City")) == {}


def test_a_forms_own_words_make_no_pair():
    form = (
        "Send this form to the safety office within three days of the event, and keep a copy for your own department. "
    )
    assert pairs_of(*((form + text, DAY) for text in ("We hit a gull.", "A tug stalled.", "It was bumpy."))) == {}


def test_a_copy_may_differ_in_its_id_and_row_number_and_one_id_is_no_pair():
    columns = ("ACN", "No.", "narrative", "date")
    assert pairs_of(("a", 1, CAPTAIN, DAY), ("b", 2, CAPTAIN, DAY), columns=columns) == {1: False}
    assert pairs_of(("a", 1, CAPTAIN, DAY), ("a", 2, CAPTAIN, DAY), columns=columns) == {}


def test_types_levels_and_runways_are_no_identifiers():
    assert take_from("The B737 left FL350 for RWY 27L at 1200 ft, on flight 45 minutes late.")[0] == set()
    assert [in_cell("registration", cell) for cell in ("Unknown", "N/A", "0000")] == [set()] * 3


def test_not_every_pair_is_compared(monkeypatch):
    chance, compared = random.Random(0), []
    texts = [" ".join(str(int(chance.paretovariate(0.5))) for _ in range(40)) for _ in range(1500)]
    overlaps = proposals._overlaps
    monkeypatch.setattr(
        proposals, "_overlaps", lambda vectors, pairs: compared.extend(pairs) or overlaps(vectors, pairs)
    )
    pairs_of(*((f"CA1234 {text}", DAY) for text in texts))
    assert 0 < len(compared) < 20 * len(texts)


def test_chunks_give_the_same_pairs_as_one_frame():
    chance = random.Random(1)
    days = [datetime.date(2024, 5, 28) + datetime.timedelta(chance.randrange(7)) for _ in range(60)]
    reports = as_reports(pd.DataFrame({"text": chance.choices([CAPTAIN, OFFICER, OTHER], k=60), "date": days}))
    whole = find_pairs([reports], Corrections())
    assert whole
    assert find_pairs([reports[start : start + 7] for start in range(0, 60, 7)], Corrections()) == whole


@pytest.fixture
def told_twice(tmp_path, monkeypatch, coder):
    monkeypatch.chdir(tmp_path)
    rows = [("C", CAPTAIN, DAY, "Minor"), ("X", OTHER, DAY, "None"), ("F", OFFICER + " Windshear.", DAY, "Substantial")]
    reports = pd.DataFrame(rows, columns=["id", "text", "date", "damage"])
    reports.to_csv("reports.csv", index=False)
    code_files(coder, "reports.csv", "coded.xlsx")
    return reports


def answer(entry, path="coded.xlsx"):
    book = openpyxl.load_workbook("coded.xlsx")
    book["Pairs"]["G2"] = entry
    book.save(path)
    read_back(path, "corrections.jsonl")


def test_the_workbook_asks_and_until_then_both_count(told_twice):
    header, row = openpyxl.load_workbook("coded.xlsx")["Pairs"].values
    assert (header[6], row[0], row[4], row[5]) == ("Same event?", "F", "C", CAPTAIN)
    coded = read_coded("coded.xlsx")
    assert coded["duplicate_of"].fillna("").tolist() == ["", "", "C"]
    assert coded["review_reasons"][2] == ["likely duplicate"]
    assert (len(Archive(coded)), Archive(coded).likely_pairs) == (3, 1)


@pytest.mark.parametrize("order", [1, -1])
def test_a_confirmed_pair_is_one_event_with_the_codes_and_severity_of_both(told_twice, pack, order):
    answer("是")
    coded = Coder(pack, corrections="corrections.jsonl").code(told_twice[::order])
    assert not coded["review"].any()
    events = Archive(coded).reports
    assert (events["causes"].tolist(), events["severity"][0]) == ([["B1", "W1"], ["T1"]], "B")
    index = ReportIndex.build(coded)
    assert (len(index), index.codes(index.search("windshear")[0].row)["causes"]) == (2, ["B1", "W1"])


def test_a_refused_pair_is_not_asked_again(told_twice, pack):
    answer("No")
    code_files(Coder(pack, corrections="corrections.jsonl"), "reports.csv", "coded.xlsx")
    assert read_coded("coded.xlsx")["duplicate_of"].isna().all()
    assert openpyxl.load_workbook("coded.xlsx")["Pairs"].sheet_state == "hidden"


def test_a_disputed_pair_is_asked_until_someone_settles_it(told_twice, pack):
    answer("Yes", "one.xlsx")
    answer("No", "two.xlsx")
    assert code_files(Coder(pack, corrections="corrections.jsonl"), "reports.csv", "coded.xlsx").likely_pairs == 1
    answer("Yes", "three.xlsx")
    assert code_files(Coder(pack, corrections="corrections.jsonl"), "reports.csv", "coded.csv").duplicates == 1
    assert len(Archive.read("coded.csv")) == 2


def test_without_ids_an_answer_follows_the_texts(told_twice, coder, pack):
    told_twice.drop(columns="id").to_csv("reports.csv", index=False)
    code_files(coder, "reports.csv", "coded.xlsx")
    answer("Yes")
    coded = Coder(pack, corrections="corrections.jsonl").code(told_twice.drop(columns="id").iloc[[1, 0, 2]])
    assert (coded["duplicate_of"].tolist()[2], coded["review"].any()) == ("#2", False)


def test_an_unread_answer_guards_its_workbook_and_a_strange_one_is_named(told_twice, cli, pack):
    book = openpyxl.load_workbook("coded.xlsx")
    book["Pairs"]["G2"] = "perhaps"
    book.save("coded.xlsx")
    assert "sheet 'Pairs', row 2" in cli("review", "coded.xlsx").err
    assert cli("code", "reports.csv", "--rules", pack, "-o", "coded.xlsx", "--force").status == 1


@pytest.mark.parametrize("name", ["review-v4.xlsx", *(f"coded-v4/coded.{end}" for end in ("csv", "jsonl", "parquet"))])
def test_version_4_of_each_format_opens(root, tmp_path, name):
    fixtures = root / "tests" / "fixtures"
    result = read_back(fixtures / "review-v4.xlsx", shutil.copy(fixtures / "corrections-v4.jsonl", tmp_path))
    assert (result.decisions, result.new) == (1, 0)
    coded = read_coded(fixtures / name)
    assert coded["duplicate_of"][2] == "C"
    assert len(Archive(coded)) == (3 if name.startswith("review") else 2)
