"""Reports as careless people deliver them."""

import base64
import gzip
import re
import shutil

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from incicode import Office
from incicode.io.ids import public_id

WITHOUT_IDS = ("date", "narrative")


def test_only_what_is_new_is_read_and_coded_and_the_inbox_is_left_alone(started, monkeypatch):
    started.deliver("2024/june.csv", [("004", "2024-06-02", "A bird strike.")])
    before = started.files("inbox")
    result = started.update()
    assert (result.new_reports, result.coded) == (1, 1)
    assert started.codes() == {"001": "B1", "002": "T1", "003": "W1", "004": "B1"}
    assert started.coded()["inbox_file"].tolist() == ["may.csv"] * 3 + ["2024/june.csv"]
    assert started.files("inbox") == before
    monkeypatch.setattr("incicode.office.inbox.open_reports", None)
    assert started.update().problems == []


@pytest.mark.parametrize("has_ids", [True, False])
def test_a_month_that_is_renamed_or_delivered_twice_is_read_once(desk, may, has_ids):
    rows, header = (may, ("id", *WITHOUT_IDS)) if has_ids else ([row[1:] for row in may], WITHOUT_IDS)
    path = desk.deliver("may.csv", rows, header)
    desk.update()
    path.rename(path.with_name("may final.csv"))
    desk.deliver("may again.csv", rows[::-1], [name.upper() for name in header])
    result = desk.update()
    assert (result.status.reports, result.new_reports, result.changed_reports, result.left_inbox) == (3, 0, 0, 0)


@pytest.mark.parametrize("header", [("id", *WITHOUT_IDS), ("No.", *WITHOUT_IDS)])
def test_next_month_under_the_same_name_and_ids_replaces_nothing(desk, may, header):
    desk.deliver("export.csv", may, header)
    desk.update()
    desk.deliver("export.csv", [("001", "2024-06-01", "Windshear at the threshold.")], header)
    assert "No longer in the inbox, but kept: 3" in desk.run().out
    assert list(desk.codes().values()) == ["B1", "T1", "W1", "W1"]
    assert not desk.coded()["review"].any()


@pytest.mark.parametrize("name", ["may.csv", "may corrected.csv"])
def test_an_edited_narrative_keeps_peoples_codes_and_is_shown_to_them(started, may, name):
    started.enter(started.last.workbook, "001", "W1")
    started.update()
    started.deliver(name, [(*may[0][:2], may[0][2] + " Nobody was hurt."), *may[1:]])
    assert (started.update().changed_reports, started.last.status.reports) == (1, 3)
    row = started.coded().loc["001"]
    assert (row["kind"], row["review_reasons"]) == ("W1", ["text changed since review: kind"])
    started.deliver("stale.csv", may[::-1])
    assert started.update().changed_reports == 0
    started.enter(started.last.workbook, "001", "As coded", sheet="Review")
    started.update()
    assert started.coded().loc["001", ["kind", "review"]].tolist() == ["W1", False]


def test_an_edit_is_followed_without_ids(desk, may):
    rows = [row[1:] for row in may]
    desk.deliver("may.csv", rows, WITHOUT_IDS)
    desk.enter(desk.update().workbook, "may.csv#1", "W1")
    desk.update()
    desk.deliver(
        "may.csv", [("2024-05-01", "A blowout."), (rows[0][0], rows[0][1] + " No injury."), *rows[1:]], WITHOUT_IDS
    )
    assert (desk.update().new_reports, desk.last.changed_reports) == (1, 1)
    assert desk.codes()["may.csv#1"] == "W1"


def test_a_mended_id_keeps_its_decision(started, may):
    started.enter(started.last.workbook, "001", "W1")
    started.update()
    started.deliver("may.csv", [("101", *may[0][1:]), *may[1:]])
    started.update()
    assert started.codes() == {"101": "W1", "002": "T1", "003": "W1"}
    assert not started.coded()["review"].any()


def test_two_departments_may_use_one_id_on_one_day(started):
    started.deliver("hangar.csv", [("001", "2024-05-01", "The tug had a blowout in the hangar.")])
    started.update()
    assert (started.codes()["001"], started.codes()["001 (2)"]) == ("B1", "T1")


def test_peoples_columns_are_kept_and_another_vocabulary_is_not(desk, may):
    desk.set(keep="{kind: Our code}")
    desk.deliver("a.csv", [(*may[0], "t1"), (*may[1], "")], ("id", *WITHOUT_IDS, "Our code"))
    desk.deliver("b.csv", [(*may[2], "Bird strike")], ("id", *WITHOUT_IDS, "Kind"))
    desk.deliver("c.csv", [("004", "2024-05-30", "A blowout.", "Minor event")], ("id", *WITHOUT_IDS, "kind"))
    assert desk.update().problems == []
    assert desk.codes() == {"001": "T1", "002": "T1", "003": "B1", "004": "T1"}
    assert desk.coded().loc["001", "decisions"][0]["reviewer"] == "a.csv, Our code"


def test_a_bad_file_is_named_each_time_and_the_rest_go_on(desk):
    desk.deliver("may.csv")
    (desk.root / "inbox/broken.xlsx").write_bytes(b"PK\x03\x04 cut short")
    desk.deliver("odd.csv", [("x", "y")], ("Alpha", "Beta"))
    for name in ("Thumbs.db", ".DS_Store", "~$may.xlsx"):
        (desk.root / "inbox" / name).write_bytes(b"\0\0")
    for _ in range(2):
        ran = desk.run()
        assert (ran.status, ran.err.count("incicode: ")) == (1, 3)
        assert "broken.xlsx" in ran.err
        assert "'text' under 'columns' in office.yaml" in ran.err
        assert "Reports in all: 3." in ran.out


def test_named_columns_apply_where_a_file_has_them_and_may_be_changed(desk, may):
    desk.deliver("a.csv", [("007", "2024-05-02", "A blowout.", "Windshear.")], ("id", *WITHOUT_IDS, "Alpha"))
    desk.deliver("b.csv")
    desk.update()
    desk.set(columns="{text: alpha}")
    assert "b.csv has no column 'alpha'" in desk.run().err
    assert desk.codes() == {"007": "W1", "001": "B1", "002": "T1", "003": "W1"}


def test_a_report_or_a_file_can_be_left_out_and_brought_back(started):
    started.deliver("wrong.csv", [("900", "2024-05-02", "A blowout.")])
    started.update()
    started.set(leave_out="[wrong.csv, 002]")
    started.update()
    assert list(started.codes()) == ["001", "003"]
    started.set(leave_out="[]")
    assert (started.update().status.reports, started.last.coded) == (4, 0)


def test_forms_and_mail_are_reports(desk):
    (desk.root / "inbox/a.txt").write_text("A blowout on the runway.")
    mail = "Subject: Report\nDate: Fri, 3 May 2024 10:00:00 +0000\n\nWe had a bird strike.\n"
    (desk.root / "inbox/b.eml").write_text(mail)
    ran = desk.run()
    assert (ran.err, desk.codes()) == ("", {"a": "T1", "b": "B1"})
    (desk.root / "inbox/b again.eml").write_text("X-Copy: 1\n" + mail)
    assert desk.update().new_reports == 0


def test_a_review_workbook_in_the_inbox_gives_its_decisions_and_no_new_report(started):
    stray = shutil.copy(started.last.workbook, started.root / "inbox/answered.xlsx")
    started.enter(stray, "002", "B1")
    assert (started.update().new_reports, started.last.changed_reports, started.last.problems) == (0, 0, [])
    assert started.codes()["002"] == "B1"


@settings(max_examples=8, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(st.sampled_from("abc"), st.sets(st.integers(0, 5), min_size=1)), min_size=1, max_size=3))
def test_however_reports_are_delivered_each_is_there_once(desk, deliveries):
    for folder in ("inbox", "records", "review"):
        shutil.rmtree(desk.root / folder)
    Office.init(desk.root)
    for name, numbers in deliveries:
        desk.deliver(f"{name}.csv", [(f"R{n}", f"2024-05-{n + 1}", f"Blowout {n}.") for n in numbers])
        desk.update()
    assert sorted(desk.coded().index) == sorted({f"R{n}" for _, numbers in deliveries for n in numbers})


def test_the_office_says_how_to_read_an_ambiguous_date_unless_the_file_shows_otherwise(desk):
    desk.deliver("form.csv", [("1", "05/03/2024", "A blowout.")])
    desk.deliver("american.csv", [("2", "05/03/2024", "A bird strike."), ("3", "05/13/2024", "Windshear.")])
    assert desk.update().status.undated == 1
    desk.set(date_order="DMY")
    desk.update()
    assert desk.coded()["date"].dt.month.tolist() == [3, 5, 5]


def test_a_wrong_file_is_left_out_but_not_the_reports_of_the_right_one(desk, may):
    desk.deliver("wrong.csv", [*may, ("900", "2024-05-02", "A blowout.")])
    desk.update()
    desk.set(leave_out="[wrong.csv, rong.csv]")
    assert "'rong.csv', but no report or file" in desk.run().err
    desk.deliver("right.csv")
    desk.update()
    assert list(desk.codes()) == ["001", "002", "003"]


FORM = "Send this form to the safety office within three days of the event, and keep a copy for your own file.\n"
GULL, TUG = FORM + "A bird strike dented the radome on short final.", FORM + "Our tug had a blowout beside stand nine."
FLIGHT = ("id", *WITHOUT_IDS, "flight")


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (("1", "2024-05-01", GULL, ""), ("1", "2024-06-01", GULL, "")),
        (("1", "2024-05-01", GULL, ""), ("1", "2024-05-01", TUG, "")),
        (("1", "", GULL, ""), ("1", "", "Bird strike", "")),
        (("1", "2024-05-01", GULL, "XY1"), ("1", "2024-05-01", GULL, "XY2")),
        (("", "2024-05-01", "Bird strike.", "XY1"), ("", "2024-05-01", "Bird strike.", "XY2")),
    ],
)
def test_another_files_report_that_only_looks_alike_replaces_nothing(desk, first, second):
    desk.deliver("north.csv", [first], FLIGHT)
    desk.deliver("south.csv", [second], FLIGHT)
    assert desk.update().status.reports == 2


def test_a_form_that_is_saved_over_another_is_new_unless_it_is_only_mended(desk):
    for text, reports in [(GULL, 1), (GULL.replace("radome", "nose"), 1), (TUG, 2)]:
        (desk.root / "inbox/form.txt").write_text(text)
        assert desk.update().status.reports == reports


@pytest.mark.parametrize("report_id", ["7", ""])
def test_a_mended_date_makes_no_second_report_and_a_stale_copy_does_not_undo_it(desk, report_id):
    header = ("id", *WITHOUT_IDS, "kind")
    desk.deliver("may.csv", [(report_id, "2024-05-01", GULL, "B1")], header)
    desk.update()
    desk.deliver("may.csv", [(report_id, "2024-05-11", GULL, "W1")], header)
    assert (desk.update().new_reports, desk.last.changed_reports) == (0, 1)
    desk.deliver("copy.csv", [(report_id, "2024-05-11", GULL, "B1")], header)
    desk.update()
    assert (list(desk.codes().values()), desk.last.status.latest) == (["W1"], "2024-05-11")


def test_a_decision_does_not_pass_to_a_wholly_different_text(started, may):
    started.enter(started.last.workbook, "001", "W1")
    started.update()
    started.deliver("may.csv", [(*may[0][:2], "The tug had a blowout."), *may[1:]])
    started.update()
    assert started.coded().loc["001", ["kind", "review_reasons"]].tolist() == ["T1", ["text changed since review"]]


def test_an_odd_cell_holds_up_nothing_and_a_missing_column_is_named(desk, may):
    desk.set(keep="{kind: Our cod}")
    desk.deliver("a.csv", [(*may[0], "W1"), (*may[1], "tbc"), (*may[2], "B1")], ("id", *WITHOUT_IDS, "kind"))
    desk.deliver("b.csv", [("4", "2024-05-30", "A blowout.", "W1")], ("id", *WITHOUT_IDS, "Our code"))
    ran = desk.run()
    assert "taken as blank: 'tbc'" in ran.err
    assert "b.csv has no column 'Our cod'" in ran.err
    assert list(desk.codes().values()) == ["W1", "T1", "B1", "T1"]


def test_with_all_left_out_nothing_stays_published(started):
    started.set(leave_out="[001，002，003]")
    assert started.update().briefing is None
    assert started.files("out") == started.files("review") == {}


def test_a_file_name_that_tells_the_story_stays_out_of_the_briefing(desk, cli):
    (desk.root / "inbox/Capt Kowalczyk alcohol test.txt").write_text("A blowout.")
    page = desk.update().briefing.read_text("utf-8")
    packed = re.findall(r">([A-Za-z0-9+/=]{100,})<", page)
    index = "".join(gzip.decompress(base64.b64decode(each)).decode() for each in packed)
    assert "Kowalczyk" not in page + index
    [alias] = re.findall(r'"(~\w+)"', index)
    assert "Capt Kowalczyk" in cli("office", "trace", desk.root, alias).out


@pytest.mark.parametrize(
    "plain", ["ASR-2026-001", "MOR REP 12", "7 (2)", "may final.csv#7", "安信〔2024〕12号", "zh-ntsb-DEN04"]
)
def test_an_ordinary_id_is_shown(plain):
    assert public_id(plain) == plain
    assert public_id(f"张伟酒精测试 {plain[:5]}").startswith("~")


def test_a_stale_copy_stays_stale_when_all_is_read_again_and_a_renamed_file_may_still_erase(desk, may):
    header = ("id", *WITHOUT_IDS, "kind")
    for code in ("T1", "W1"):
        path = desk.deliver("may.csv", [(*may[0], code)], header)
        desk.update()
    desk.deliver("stale.csv", [(*may[0], "T1")], [name.upper() for name in header])
    path.rename(path.with_name("final.csv"))
    desk.update()
    desk.set(date_order="dmy")
    desk.update()
    assert desk.codes() == {"001": "W1"}
    desk.deliver("final.csv", [(*may[0], "")], header)
    desk.update()
    assert desk.codes() == {"001": "B1"}
