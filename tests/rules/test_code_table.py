"""An office's list of codes, in a spreadsheet, as a pack."""

from itertools import product
from pathlib import Path

import openpyxl
import pandas as pd
import pytest

from incicode import Coder, RuleEngine, read_coded
from incicode.errors import InputError

ROWS = ["01,Slips and trips,Falls,A foot gave way,slip; trip over; 滑倒", "02,From height,FALLS,,fall off/ladder、坠落"]
PLAIN = "\n".join(["Code,Name,Group,Definition,Keywords", *ROWS])


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def load(text, encoding="utf-8"):
    Path("hazard.csv").write_text(text, encoding)
    return RuleEngine.load("hazard.csv")


def test_keywords_are_inflected_denied_and_hedged():
    texts = ["He slipped and fell off.", "He did not slip.", "He possibly tripped over it.", "工人滑倒，未发生坠落。"]
    coded = Coder(load(PLAIN)).code(texts)
    assert coded["hazard"].tolist() == [["01", "02"], [], [], ["01"]]
    assert coded["review_reasons"][2] == ["only hedged: hazard: 01"]


@pytest.mark.parametrize(
    ("header", "encoding"),
    [
        ("Our list,,,,\n\nHAZARD CODE,Title,Category,Description,Key words", "utf-16"),
        ("代码,名称,类别,说明,关键词", "gb18030"),
        ("隐患编码,中文名稱,大类,定义,关键字", "utf-8-sig"),
    ],
)
def test_a_list_as_people_keep_it_is_the_same_pack(header, encoding):
    assert load("\n".join([header, ROWS[0], ",,,,", ROWS[1]]), encoding).to_files() == load(PLAIN).to_files()


def test_a_workbook_with_merged_groups_is_the_same_pack():
    book = openpyxl.Workbook()
    for line in PLAIN.splitlines():
        book.active.append(line.split(","))
    book.active.merge_cells("C2:C3")
    book.save("hazard.xlsx")
    assert RuleEngine.load("hazard.xlsx").to_files() == load(PLAIN).to_files()


@pytest.mark.parametrize(
    "text", ["Name\nFire\nFlood", "Category\nFire\nFlood", "Code,Description\nFire,Fire\nFlood,Flood"]
)
def test_names_alone_will_do(text):
    assert {code: each.name() for code, each in load(text).taxonomy.codes("hazard").items()} == {
        "Fire": "Fire",
        "Flood": "Flood",
    }


def test_a_keyword_is_only_words():
    engine = load('Code,Keywords\nA,"{x}; $set; <n>; =IT; no: guard # gone"')
    assert [finding.quote for finding in engine.extract("A set of 5.")] == ["set"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Code,Name\nA,a\na,b", "row 3: the code 'a' is in row 2 too"),
        ("Code,Name\nA,a\n,b", "row 3: this row has no code"),
        ("Code,Name\nA;B,a", "holds a semicolon"),
        ("Code,Name", "no code below its header"),
        ("ID,Narrative\n1,We hit a gull.", "is no rule pack"),
    ],
)
def test_a_fault_is_named(text, message):
    with pytest.raises(InputError, match=message):
        load(text)


def test_yaml_from_a_table_codes_as_it_does_and_passes_the_check(cli):
    table = load(PLAIN)
    assert cli("rules", "init", "ours", "--from", "hazard.csv").status == 0
    assert RuleEngine.load("ours").fingerprint == table.fingerprint
    assert "0 faults" in cli("rules", "check", "ours").out


def test_the_table_is_never_an_output(cli):
    load(PLAIN)
    Path("reports.csv").write_text("text\nHe slipped.")
    assert cli("code", "reports.csv", "--rules", "hazard.csv", "-o", "hazard.csv", "--force").status == 1
    assert Path("hazard.csv").read_text("utf-8") == PLAIN


def test_a_list_without_keywords_is_left_to_people_until_it_has_a_model(cli):
    load("Code,Name\nF,Fire\nW,Water")
    events = {"Flames rose from": "Fire", "Rain leaked into": "W"}
    places = product(["north", "south", "east", "west", "old"], ["shed", "store", "lab", "yard", "dock"], events)
    rows = [(f"{event} the {side} {room}.", events[event]) for side, room, event in places]
    history = pd.DataFrame([*rows, ("Flames rose from the roof.", "")], columns=["Narrative", "Ours"])
    history.to_csv("history.csv", index=False)
    code = ("code", "history.csv", "--rules", "hazard.csv", "--keep", "hazard=Ours", "-o", "coded.xlsx")

    assert "left to people" in cli(*code).out
    assert read_coded("coded.xlsx")["review_reasons"].tolist() == [[]] * 50 + [["not coded: hazard"]]

    assert cli("train", "history.csv", "--rules", "hazard.csv", "--label", "Ours", "-o", "m", "--jobs", 1).status == 0
    assert cli(*code, "--model", "m").status == 0
    last = read_coded("coded.xlsx").iloc[-1]
    assert (last["hazard"], last["review_reasons"]) == (["F"], [])
    cli("brief", "coded.xlsx", "-o", "page.html")
    assert "Water" in Path("page.html").read_text("utf-8")


def test_columns_that_only_look_like_ours_are_passed_over():
    engine = load('Old code,Hazard ID,Owner name,Name,Keywords,Exclude keywords\nX,W1,Bob,Low,"1,000 ft",tug')
    assert {code: each.name() for code, each in engine.taxonomy.codes("hazard").items()} == {"W1": "Low"}
    assert [finding.quote for finding in engine.extract("1 tug at 1,000 ft.")] == ["1,000 ft"]


def test_a_name_that_two_codes_share_stands_for_neither():
    engine = load("Code,Name\nA9,Other\nG9,Other")
    with pytest.raises(InputError, match="unknown code 'Other'"):
        Coder(engine, keep={"hazard": "Ours"}).code(pd.DataFrame({"text": ["A gull."], "Ours": "Other"}))
