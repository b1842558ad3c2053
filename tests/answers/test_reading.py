import datetime

import pandas as pd
import pytest

from incicode.answers import read_question
from incicode.answers.glossary import NEAR
from incicode.answers.periods import find_period
from incicode.answers.reading import glossary_of
from incicode.retrieval import ReportIndex
from incicode.text.fold import fold
from incicode.text.tokens import has_han

TODAY, LATEST = datetime.date(2026, 1, 10), datetime.date(2025, 10, 20)


@pytest.fixture(scope="module")
def both_schemes(aviation):
    table = pd.DataFrame({"text": ["We hit a bird in Denver.", "航班正常。"], "cictt": [["BIRD"], ["OTHR"]]})
    return ReportIndex.build(table, aviation)


def outline(reading):
    def short(subject):
        return "+".join(subject.words) or "/".join(code for _, code in subject.codes)

    return " & ".join(" | ".join(map(short, group)) for group in reading.subjects)


@pytest.mark.parametrize(
    ("question", "kind", "subjects"),
    [
        ("How many ground crew errors?", "count", "H6"),
        ("地勤人员出差错的有几起？", "count", "H6"),
        ("How many H6?", "count", "H6"),
        ("飞行员和管制之间沟通出差错，一般是什么原因？", "explain", "H7"),
        ("返航主要是因为什么？", "explain", "turnback"),
        ("Which reports show poor teamwork in the cockpit?", "list", "H4"),
        ("统计一下电气、液压、飞控这类系统故障的数量", "count", "EI4"),
        ("How many hydraulic failures or leaks?", "count", "hydraulic+fault | hydraulic+leak"),
        ("How often did pilots have flap problems?", "count", "flap+fault"),
        ("How many fuel leaks?", "count", "fuel+leak"),
        ("Which were fuel related?", "list", "FUEL"),
        ("List the runway incursions", "list", "RI"),
        ("Any bad weather, such as fog or snow?", "list", "E3"),
        ("How many bird strikes or lightning strikes?", "count", "E1 | lightning"),
        ("哪些事件既有恶劣天气又有机组判断失误？", "list", "E3 & H1"),
        ("How many engine failures?", "count", "EB"),
        ("How many engine failures after a bird strike?", "count", "EB/EI1/SCF-PP & E1"),
        ("How many bird strikes in Denver?", "count", "E1 & denver"),
        ("How many came down to human factors?", "count", "H1/H2/H3/H4/H5/H6/H7"),
        ("涉及无人机的有哪几起？", "list", "drone"),
        ("复飞的有多少班？", "count", "go-around"),
        ("哪些航班擦了机尾？", "list", "TS"),
        ("机务维修差错有几起？", "count", "maintenance error"),
        ("轮胎被扎伤的有多少条？", "count", "tire+puncture"),
        ("How many lithium battery events?", "count", "lithium battery"),
        ("List those where a tug or a baggage cart hit us", "list", "tug+strike | baggage cart+strike"),
        ("How many planes slid off a wet runway?", "count", "RE & E2"),
        ("What if many birds strike?", "search", "E1"),
    ],
)
def test_reads_the_kind_and_the_subjects(both_schemes, question, kind, subjects):
    reading = read_question(both_schemes, question)
    assert (reading.kind, outline(reading), reading.unread) == (kind, subjects, [])


@pytest.mark.parametrize(
    ("question", "unread"),
    [
        ("How many bird strikes without damage?", ["without damage"]),
        ("How many bird strikes in Atlantis?", ["atlantis"]),
        ("How many bird strikes in March?", ["March"]),
        ("How many bird strikes in 2023 compared with 2025?", ["compared", "2023", "2025"]),
        ("How many bird strikes lately?", ["lately"]),
        ("最近有多少起鸟击？", ["最近"]),
    ],
)
def test_what_cannot_be_read_is_told(both_schemes, question, unread):
    reading = read_question(both_schemes, question)
    assert (outline(reading), reading.unread) == ("E1", unread)


def test_every_code_is_found_by_its_own_name(index, aviation):
    for label in aviation.taxonomy.labels.values():
        for code in label.codes.values():
            for question in () if code.code == "OTHER" else (f"How many {code.name()}?", f"{code.name('zh')}有几起？"):
                [[subject]] = read_question(index, question).subjects
                [(own_label, own_code)] = subject.codes
                assert subject.is_whole_code and aviation.taxonomy.codes(own_label)[own_code].names == code.names


def test_the_built_in_tables_are_bilingual_and_name_only_known_words(both_schemes, aviation):
    glossary = glossary_of(both_schemes)
    term_sets = {f"${name}" for language in ("en", "zh") for name in aviation.pack.term_sets(language)}
    for key, entry in glossary.entries.items():
        assert any(has_han(word) and NEAR not in word for word in entry.words), key
        assert {node.text() for node in entry.reported if node.text().startswith("$")} <= term_sets
    for name in glossary.covers:
        assert name.keys <= glossary.entries.keys()


@pytest.mark.parametrize(
    ("question", "since", "until"),
    [
        ("in March", "2025-03-01", "2025-03-31"),
        ("in December", "2024-12-01", "2024-12-31"),
        ("in May 2023", "2023-05-01", "2023-05-31"),
        ("on 5 March 2024", "2024-03-05", "2024-03-05"),
        ("in 2024-02", "2024-02-01", "2024-02-29"),
        ("last year", "2025-01-01", "2025-12-31"),
        ("last month", "2025-12-01", "2025-12-31"),
        ("in the past 3 months", "2025-10-11", "2026-01-10"),
        ("in the last quarter of 2024", "2024-10-01", "2024-12-31"),
        ("in the second half of last year", "2025-07-01", "2025-12-31"),
        ("since June", "2025-06-01", None),
        ("before Q2", None, "2025-03-31"),
        ("between November and February", "2024-11-01", "2025-02-28"),
        ("from March to May 2023", "2023-03-01", "2023-05-31"),
        ("from 2022 to 2024", "2022-01-01", "2024-12-31"),
        ("early in the year", "2025-01-01", "2025-03-31"),
        ("at the end of the year", "2025-10-01", "2025-12-31"),
        ("landed late in 2024", "2024-01-01", "2024-12-31"),
        ("by the end of 2024", None, "2024-12-31"),
        ("since the start of 2024", "2024-01-01", None),
        ("from the start of 2023 to the end of 2024", "2023-01-01", "2024-12-31"),
        ("between the start of 2023 and the end of 2024", "2023-01-01", "2024-12-31"),
        ("before the end of 2024", None, "2024-12-31"),
        ("after the end of 2024", "2025-01-01", None),
        ("last winter", "2024-12-01", "2025-02-28"),
        ("last summer", "2025-06-01", "2025-08-31"),
        ("last January", "2025-01-01", "2025-01-31"),
        ("last December", "2025-12-01", "2025-12-31"),
        ("in March and in April", "2025-03-01", "2025-04-30"),
        ("2024年年底前", None, "2024-12-31"),
        ("年初", "2025-01-01", "2025-03-31"),
        ("去年底", "2025-10-01", "2025-12-31"),
        ("2024年底前", None, "2024-12-31"),
        ("去年下半年", "2025-07-01", "2025-12-31"),
        ("十一月份", "2024-11-01", "2024-11-30"),
        ("2023年3到5月", "2023-03-01", "2023-05-31"),
        ("七八月份", "2025-07-01", "2025-08-31"),
        ("第一季度", "2025-01-01", "2025-03-31"),
        ("六月以来", "2025-06-01", None),
        ("最近三个月", "2025-10-11", "2026-01-10"),
    ],
)
def test_reads_a_period(question, since, until):
    period = find_period(fold(question), TODAY, LATEST)
    assert (period.since and str(period.since), period.until and str(period.until)) == (since, until)


@pytest.mark.parametrize(
    "question",
    ["What may cause a stall?", "Why did they march off?", "below 2000 ft", "a fall from a ladder", "2000英尺", "13月"],
)
def test_other_words_are_no_period(question):
    assert find_period(fold(question), TODAY, LATEST) is None
