import csv
import re
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from incicode import CodedTable, Coder, Corrections, RuleEngine, read_coded, read_reports
from incicode.coded import Decision, fingerprint
from incicode.findings import codes_of

CASES = list(
    csv.DictReader((Path(__file__).parent / "cictt/wording-cases.tsv").read_text("utf-8").splitlines(), delimiter="\t")
)


@pytest.fixture(scope="module")
def cictt():
    return RuleEngine.load("cictt")


def test_the_lists_are_whole(cictt):
    categories, phases = cictt.taxonomy.labels.values()
    assert (len(categories.codes), len(phases.codes)) == (36, 13)
    assert len({code.ids["eccairs"] for code in categories.codes.values()}) == 36
    for code in (*categories.codes.values(), *phases.codes.values()):
        assert code.names.keys() == code.definitions.keys() == {"en", "zh"}


def test_the_wording_cases_hold_in_the_rules_and_with_the_model(cictt):
    for case, codes in zip(CASES, Coder(cictt).code([case["text"] for case in CASES])["cictt"], strict=True):
        asserted = codes_of(cictt.extract(case["text"]), "cictt")
        for mark, code in ((item[0], item[1:]) for item in case["expect"].split()):
            assert (code in asserted) == (mark == "+"), case["text"]
            assert (code in codes) == (mark == "+") or asserted == ["F-POST"], case["text"]


@given(st.lists(st.sampled_from(["ARC", "USOS", "F-POST", "OTHR", "CFIT", "LALT", "RE"]), unique=True))
def test_the_usage_rules_hold_for_any_codes(cictt, codes):
    kept = cictt.taxonomy.labels["cictt"].allowed(codes)
    assert kept == [code for code in codes if code in kept]
    assert not any(pair <= set(kept) for pair in ({"ARC", "USOS"}, {"CFIT", "LALT"}, {"OTHR", "RE"}))
    assert kept != ["F-POST"]
    assert kept[:1] == codes[:1] or codes[0] == "F-POST"


def test_a_confirmed_code_displaces_one_that_it_excludes(cictt):
    text = "We landed hard."
    said_yes = Corrections([Decision("1", fingerprint(text), "cictt", ["USOS"], "A", "2025-01-01", code="USOS")])
    assert [Coder(cictt, corrections=each).code([text])["cictt"][0] for each in (None, said_yes)] == [["ARC"], ["USOS"]]


def test_both_packs_share_a_workbook_and_a_briefing(root, tmp_path, cli):
    examples, workbook, page = root / "examples" / "reports-en.csv", tmp_path / "both.xlsx", tmp_path / "both.html"
    assert cli("code", examples, "--rules", "aviation", "--rules", "cictt", "-o", workbook).status == 0
    coded = read_coded(workbook)
    assert coded["causes"].tolist() == Coder().code(read_reports(examples))["causes"].tolist()
    for report in CodedTable.from_frame(coded).reports:
        shares = [report.probabilities["cictt"][code] for code in report.codes["cictt"]]
        assert shares == sorted(shares, reverse=True) != []

    book = openpyxl.load_workbook(workbook)
    cells = [str(cell) for name in ("Questions", "Review", "Reports") for row in book[name].values for cell in row[2:]]
    assert not [cell for cell in cells if re.search(r"(^|\n)SCF-NP(?! System)", cell)]
    cli("brief", workbook, "-o", page)
    assert {"Occurrence category", "Powerplant failure", "Component failure"} <= set(
        re.findall(r">([^<>]+?) ?<", page.read_text("utf-8"))
    )
