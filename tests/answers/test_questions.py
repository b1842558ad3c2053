import json
import shutil

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from incicode import read_reports
from incicode.answers import answer
from incicode.answers.wording import AnswerText
from incicode.errors import ProblemsError
from incicode.retrieval import ReportIndex

REPORTS = [
    ("U1", "2025-03-04", "H2", "DP", "We were late. The approach was unstable and we continued to land."),
    ("U2", "2025-03-20", "none", "DP", "机组进近不稳定，随后复飞。"),
    ("U3", "2024-03-11", "H2", "DP", "We flew an unstable approach into the valley."),
    ("U4", None, "H2", "DP", "It was an unstabilised approach from the start."),
    ("N1", "2025-03-09", "H2", "DP", "There was no unstable approach. We turned the wrong way."),
    ("N2", "2025-03-10", "E3", "EI", "If we fly an unstable approach, we will go around. The fog was thick."),
    ("B1", "2025-04-02", "H5", "DP", "We had lunch early. We busted our altitude because a call distracted us."),
    ("B2", "2025-04-03", "none", "OTHER", "The crew did not bust the altitude."),
    ("E1", "2025-05-06", "E6", "EI", "Hail dented the nose."),
]


@pytest.fixture(scope="module")
def table():
    return pd.DataFrame(REPORTS, columns=["id", "date", "causes", "category", "text"])


@pytest.fixture(scope="module")
def office(table, aviation):
    return ReportIndex.build(table, aviation)


def ids(hits):
    return [hit.id for hit in hits]


def lines(index, found):
    text = AnswerText(index, found)
    return "\n".join([*text.above(), *text.below()])


def test_lists_the_maintenance_errors_of_a_chinese_archive(root, aviation):
    reports = read_reports(root / "examples/reports-zh.jsonl")
    index = ReportIndex.build(reports, aviation)
    found = answer(index, "哪些事件和维修差错有关？", 3)
    ground_errors = [row for row in range(len(index)) if "H6" in index.causes(row)]
    assert 7 <= len(found.fitting) < len(ground_errors)
    assert {hit.row for hit in found.fitting} < set(ground_errors)
    assert "zh-ntsb-ATL02LA075" in ids(found.fitting)
    assert "问题理解为：哪些报告编码为 H6" in lines(index, found) and "只列出 3 份" in lines(index, found)


def test_why_gives_a_sentence_that_asserts_it_and_the_causes(office):
    found = answer(office, "Why do crews bust altitudes?")
    assert [quote.sentence for quote in found.quotes] == ["We busted our altitude because a call distracted us."]
    assert found.causes == {"H5": 1}


@pytest.mark.parametrize("question", ["How many unstable approaches in March?", "三月份有几起不稳定进近？"])
def test_counts_a_narrow_subject_in_a_month_across_languages(office, question):
    found = answer(office, question)
    assert (ids(found.fitting), found.total, found.undated, found.unknown_words) == (["U2", "U1"], 4, 1, [])
    assert found.reading.year_assumed


def test_filters_narrow_a_count(office):
    assert ids(answer(office, "How many unstable approaches?", codes="H2", until="2024").fitting) == ["U3"]
    assert ids(answer(office, "How many H2?", about="valley").fitting) == ["U3"]


def test_a_broader_code_is_not_passed_off_as_the_answer(office):
    found = answer(office, "How many lightning strikes?")
    assert (found.fitting, found.broader) == ([], {("causes", "E6"): 1})
    assert "Broader than the question" in lines(office, found) and "Nothing found" not in lines(office, found)


def test_the_code_of_a_rule_that_fires_on_the_question_is_only_offered(office):
    found = answer(office, "How many were in a valley with freezing fog?")
    assert (found.fitting, found.broader) == ([], {("causes", "E3"): 1})


def test_a_statement_is_searched_for_and_not_taken_apart(office):
    for text in ("Hail which dented the nose.", "In March hail dented the nose. " * 5):
        found = answer(office, text)
        assert (found.reading.kind, ids(found.quotes)) == ("search", ["E1"])


def test_says_when_reports_fit_only_at_other_dates(office):
    found = answer(office, "Which unstable approaches were in April?")
    assert (found.fitting, found.other_dates) == ([], 4)
    assert "Nothing found" not in lines(office, found)


def test_an_absent_subject_finds_nothing(office):
    found = answer(office, "Which reports involve whales?")
    assert lines(office, found).endswith("Nothing found.\nNo report holds: whales")


def test_a_what_if_falls_back_on_the_codes(office):
    assert ids(answer(office, "如果遇到恶劣天气会怎样？").quotes) == ["N2"]


def test_says_whose_codes_were_counted(office, table, aviation, root):
    bare, old = ReportIndex.build(table[["id", "text"]], aviation), root / "tests/fixtures/archive-1.index"
    for index, whose in [(office, "archive's columns"), (bare, "rules alone"), (ReportIndex.load(old), "saved in the")]:
        assert whose in lines(index, answer(index, "How many bird strikes?"))
    assert "No report has a date" in lines(bare, answer(bare, "How many bird strikes in March?"))


def test_the_command_prints_the_reading_first_and_all_of_it_as_json(cli, root):
    saved = root / "tests/fixtures/archive-1.index"
    printed = cli("ask", saved, "How many bird strikes in 2023?").out.splitlines()
    assert printed[0] == "Read as: how many reports have E1 Bird strike, in 2023"
    assert printed[1].startswith("1 of 4 reports. Left out for want of a date: 1.")
    found = json.loads(cli("ask", saved, "Which bird strikes?", "-n", 1, "--json").out)
    assert ([hit["id"] for hit in found["fitting"]], len(found["quotes"]), found["total"]) == (["Z2", "A3"], 1, 9)
    assert found["reading"]["subjects"] == [[{"codes": [["causes", "E1"]], "words": []}]]


@pytest.fixture
def workshop(tmp_path):
    (tmp_path / "pack/en").mkdir(parents=True)
    (tmp_path / "pack/taxonomy.yaml").write_text(
        "version: 2\nlabels:\n  hazards:\n    multilabel: true\n    codes:\n"
        "      GUARD: {en: Guard missing, zh: 防护罩缺失, definition: A machine ran without its shield.}\n"
        "      SLIP: {en: Slip on the floor}\n",
        encoding="utf-8",
    )
    (tmp_path / "pack/en/rules.yaml").write_text("- {id: slip, code: SLIP, attribute: [skidded, tumbled]}\n")
    return tmp_path / "pack"


WORKSHOP = pd.DataFrame({"text": ["The cover was off.", "He skidded.", "Calm."], "hazards": ["GUARD", "SLIP", "none"]})


def test_any_pack_is_asked_by_its_names_definitions_and_rules(workshop, tmp_path):
    (workshop / "subjects.yaml").write_text("codes: {hazards: {GUARD: {names: [unguarded machine]}}}\n")
    ReportIndex.build(WORKSHOP, workshop).save(tmp_path / "a.index")
    shutil.rmtree(workshop)
    index = ReportIndex.load(tmp_path / "a.index")
    for question, row, unread in [
        ("How many guards were missing?", 0, []),
        ("防护罩缺失有几起？", 0, []),
        ("Which machines were unguarded?", 0, []),
        ("How many shields?", 0, ["shields"]),
        ("How many tumbled?", 1, ["tumbled"]),
    ]:
        found = answer(index, question)
        assert ([hit.row for hit in found.fitting], found.reading.unread) == ([row], unread)


def test_a_faulty_table_is_refused_with_its_line(workshop):
    (workshop / "subjects.yaml").write_text("codes:\n  hazards:\n    GAURD: {names: [cover]}\n")
    with pytest.raises(ProblemsError, match=r"subjects\.yaml:3.*did you mean 'GUARD'"):
        answer(ReportIndex.build(WORKSHOP, workshop), "How many covers?")


PIECES = [
    "how many ",
    "why ",
    "哪些",
    "not ",
    "or ",
    "such as ",
    "等",
    "engine ",
    "fault ",
    "crew ",
    "H6 ",
    "hail ",
    "xyz ",
]
PIECES += ["鲸鱼", "since ", "may ", "2025 ", "to ", "31 ", "二月", "fire ", "past 99 years ", "?", "\x00", "İ"]


@settings(max_examples=40, deadline=None)
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map("".join))
def test_any_question_is_answered_with_the_reports_own_text(office, question):
    found = answer(office, question)
    assert lines(office, found) or found
    for quote in found.quotes:
        assert quote.sentence == quote.report.text[quote.start : quote.end]


def test_a_second_period_is_told_and_is_no_word_to_look_for(office):
    found = answer(office, "How many unstable approaches in 2025 or in 2023?")
    assert (sorted(ids(found.fitting)), found.reading.unread) == (["U1", "U2"], ["2023"])


@pytest.mark.parametrize(
    ("question", "fits", "does_not_fit"),
    [
        ("How many runway excursions?", "The aircraft veered off the runway.", "We turned off the runway at Bravo."),
        ("How many unstable approaches?", "At 500 feet we were unstable.", "The air was unstable."),
    ],
)
def test_a_subject_is_told_from_its_everyday_neighbour(aviation, question, fits, does_not_fit):
    index = ReportIndex.build([does_not_fit, fits], aviation)
    assert [hit.row for hit in answer(index, question).fitting] == [1]
