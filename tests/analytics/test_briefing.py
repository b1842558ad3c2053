import base64
import gzip
import html
import json
import re
import subprocess
import sys
from itertools import accumulate
from xml.etree import ElementTree

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from incicode import CodedReport, Coder, Finding
from incicode.analytics import Archive
from incicode.analytics.briefing import write_briefing
from incicode.analytics.briefing.editions import Edition
from incicode.analytics.briefing.page import percent
from incicode.analytics.briefing.selections import BriefingText
from incicode.errors import InputError
from incicode.io.write import write_coded

EDITIONS = [Edition(False, False), Edition(True, False), Edition(False, True)]


class Page:
    def __init__(self, path):
        self.source = path.read_text(encoding="utf-8")
        packed = re.findall(r'type="application/gzip">([^<]*)<', self.source)
        self.index, *blocks = (json.loads(gzip.decompress(base64.b64decode(each))) for each in packed)
        texts = [report for block in blocks for report in block]
        self.reports = [facts | text for facts, text in zip(self.index["reports"], texts, strict=True)]
        self.everything = self.source + json.dumps([self.index, texts], ensure_ascii=False)
        self.sections = re.findall(r'<section id="(\w+)"', self.source)
        self.text = self.between("<main", "</main")
        self.summary = self.between('<section id="summary"', "</section")

    def between(self, start, end):
        at = self.source.index(start)
        return " ".join(html.unescape(re.sub(r"<[^>]*>", "", self.source[at : self.source.index(end, at)])).split())

    def listed(self, number):
        return [self.reports[place] for place in accumulate(self.index["selections"][int(number)]["gaps"])]


@pytest.fixture
def brief(tmp_path):
    def run(archive, **options):
        write_briefing(archive, tmp_path / "briefing.html", **options)
        return Page(tmp_path / "briefing.html")

    return run


@pytest.fixture(scope="module")
def page(fleet, toy, tmp_path_factory):
    path = tmp_path_factory.mktemp("briefing") / "briefing.html"
    hours = pd.DataFrame({"year": [2023, 2023, 2024, 2024], "phase": ["Climb", "Landing"] * 2, "hours": [5000] * 4})
    write_briefing(Archive(fleet, rules=toy), path, exposure=hours, period="quarter")
    return Page(path)


def test_a_full_archive_gets_every_section(page):
    assert page.sections == ["summary", "changes", "risk", "matrix", "trends", "context", "pairs", "graph", "basis"]
    for words in ("What changed in Q4 2024", "Sudden rise", "had not been used before", "per 10,000 hours"):
        assert words in page.text
    assert not re.search(r"\b(nan|None|NaT|inf)\b", page.text.replace("injury: None", ""))


def test_every_count_is_the_length_of_its_list(page):
    tallies = re.findall(r'class="tally" href="#r(\d+)">([\d,]+)<', page.source)
    assert len(tallies) > 50
    assert [f"{len(page.listed(number)):,}" for number, _ in tallies] == [count for _, count in tallies]


def test_every_report_of_a_list_has_its_code(page):
    for number, selection in enumerate(page.index["selections"]):
        for report in page.listed(number) if selection["focus"] else ():
            assert {code for code, *_ in report["codes"]} & set(selection["focus"])


def test_peoples_codes_are_told_from_the_machines(page):
    codes = {report["id"]: [code[:2] for code in report["codes"]] for report in page.reports}
    assert codes["R0"] == [["category:CRASH", "rules"], ["causes:WIND", "person"]]
    assert ["causes:WIND", "rules"] in codes["R4"]


def test_the_file_names_nothing_outside_itself(page):
    assert not re.search(r"https?:|\bsrc=|@import|url\((?!#)", page.source)
    assert all(link.startswith(("#", "data:")) for link in re.findall(r'href="([^"]*)"', page.source))


def test_without_dates_or_severity_it_says_what_is_missing(brief, archive_of):
    page = brief(archive_of(["结冰导致失速，飞机坠毁。"] * 3))
    assert page.sections == ["summary", "risk", "context", "pairs", "graph", "basis"]
    assert "没有日期" in page.text
    assert "没有严重性" in page.text


@pytest.mark.parametrize(
    "columns",
    [
        {"causes": ["ICE"]},
        {"causes": ["", ""], "category": ["CRASH", "Fall; Trip"], "injury": ["Fatal", ""]},
        {"causes": ["ICE", ""], "injury": ["", "Fatal"], "date": ["2001-01-01", "2024-01-01"], "phase": ["", "Taxi"]},
        {"causes": ["ICE", "ICE", "WIND"], "date": ["2024-01-01", "2024-02-01", ""], "phase": ["", "", "Taxi"]},
    ],
)
def test_thin_archives_give_a_page(brief, people_coded, columns):
    page = brief(people_coded(**columns), period="month")
    assert len(page.reports) == len(columns["causes"])
    assert not re.search(r"\b(nan|NaT|inf)\b", page.text)


def test_a_rate_lists_only_the_reports_that_it_counts(brief, people_coded):
    archive = people_coded(["ICE"] * 3, date=["2023-06-01", "2024-01-01", "2024-12-01"], phase=["Taxi"] * 3)
    page = brief(archive, by="phase", exposure=pd.DataFrame({"year": [2024], "phase": ["Taxi"], "hours": [50]}))
    lists = [page.listed(number) for number in re.findall(r'href="#r(\d+)">400<', page.source)]
    assert len(lists) > 2
    assert {len(reports) for reports in lists} == {2}


def test_users_text_is_never_markup(brief, people_coded):
    odd = "</script><img src=x> $a^ {0}"
    table = {
        "id": [odd, "2"],
        "text": [odd] * 2,
        "category": [odd] * 2,
        "date": ["2024-01-01", "2024-02-01"],
        odd: [odd] * 2,
    }
    page = brief(people_coded([[odd]] * 2, **table), title=odd, by=odd, full_text=True)
    assert "<img" not in page.source
    assert odd in page.text
    assert {report["text"] for report in page.reports} == {odd}


PRIVATE = "We left Xanadu. Captain Okafor (555-0143) said that ice had caused a stall of N123AB near Yarrow. No wind."


def marked(report):
    return [report["text"][start:end] for start, end, *_ in report["marks"]]


def test_by_default_it_holds_no_words_but_the_packs_keywords(brief, archive_of):
    page = brief(archive_of([PRIVATE] * 6, crew=["Wang"] * 6))
    assert (page.reports[0]["text"], marked(page.reports[0])) == ("ice … stall", ["ice", "stall"])
    assert "Icing → Stall" in page.text
    assert not re.search("Xanadu|Okafor|0143|N123AB|Yarrow|Wang|had caused|Confidential", page.everything)


def test_a_models_sentence_and_a_measurement_are_no_keywords(brief):
    texts = [
        "Quentin reported a crosswind of 4711 knots.",
        "Quentin saw the goose smash into our radome, and feathers.",
    ]
    page = brief(Archive(Coder().code(texts)))
    assert "crosswind" in page.everything
    assert not re.search("Quentin|4711 k", page.everything)


def test_quotes_only_masks_identifiers_and_withholds_the_other_sentences(brief, archive_of):
    page = brief(archive_of([PRIVATE] * 6), quotes_only=True, names=["Yarrow"])
    report = page.reports[0]
    assert (
        report["text"]
        == "Captain [NAME] ([PHONE]) said that ice had caused a stall of [REGISTRATION] near [NAME]. No wind."
    )
    assert marked(report) == ["ice", "stall", "wind"]
    assert "ice had caused a stall" in page.text
    assert not re.search("Xanadu|Okafor|0143|N123AB|Yarrow", page.everything)


def test_the_full_text_is_marked_as_confidential(brief, archive_of):
    page = brief(archive_of([PRIVATE]), full_text=True)
    assert page.reports[0]["text"] == PRIVATE
    assert "Confidential" in page.between("<header", "</header")


@given(st.lists(st.sampled_from(["Ice", "stall", "结冰", "Captain Ito", "555-0143", "zz", "😀", ". ", " ", "\n"])))
def test_in_every_edition_a_mark_lies_on_its_evidence(toy, pieces):
    text = " ".join(pieces)
    report = CodedReport("1", text, codes={"causes": ["ICE", "STALL"]}, findings=toy.findings(text))
    for edition in EDITIONS:
        redacted = edition.redacted(report)
        for finding in edition.findings(report):
            shown = redacted.text[slice(*redacted.span(finding.start, finding.end))]
            assert shown in (finding.quote, "[NAME]")
        assert edition.name == "full_text" or "0143" not in redacted.text


def test_three_plain_sentences_stand_on_top(page):
    assert page.between('<ol id="plain"', "</ol").split(". ") == [
        "The greatest risk is “Stall”, found in 99 of the 230 coded reports (43%)",
        "“Icing” has risen by more than chance explains: from 0% of coded reports to 61% in Q4 2024 (part)",
        "Nobody has yet checked how often the machine's codes are right.",
    ]


def test_a_board_meets_no_jargon_and_no_bare_code(brief):
    causes = ["E4; H1", "E4; H1; H2", "EI1", "E1", "O1; O2; O3; H3; H4; H5; H6; H7"] * 8
    page = brief(Archive(pd.DataFrame({"text": "", "causes": causes, "injury": "Fatal"})))
    assert "lift" not in page.text.lower()
    assert page.text.count("HFACS") == page.text.count("Classification System (HFACS)") == 1
    assert not re.search(r"\b[EHO]I?\d\b", page.between('<section id="matrix"', "</section"))
    assert "gusts" in page.between('<section id="risk"', "</section")
    assert "gusts" in page.index["definitions"]["causes:E4"]


def test_each_level_says_what_it_means_here(page):
    assert "Severity: Catastrophicinjury: Fatal" in page.summary
    levels = page.between('<table id="levels"', "</table")
    assert "C Major 46 injury: Minor D Minor 0 These reports' columns cannot give this level" in levels


@pytest.mark.parametrize(
    ("column", "cells", "message"),
    [
        ("Result", ["General Maintenance Action"] * 200, "severity scale stops at C Major"),
        ("injury", ["None"] * 20 + [""] * 180, "Too few reports have both a code and a severity"),
        ("injury", ["None"] * 200, "None in the intolerable region"),
    ],
)
def test_it_reassures_only_where_it_could_have_alarmed(brief, people_coded, column, cells, message):
    page = brief(people_coded(["ICE"] * 200, **{column: cells}))
    assert message in page.summary
    assert ("cannot rule out intolerable risks" in page.summary) != message.startswith("None")


@pytest.mark.parametrize("blank", ["", "none"])
def test_grave_reports_without_a_code_forbid_reassurance(brief, people_coded, blank):
    page = brief(people_coded(["ICE"] * 150 + [blank] * 30, injury=["None"] * 150 + ["Fatal"] * 30))
    assert "cannot rule out" in page.summary
    assert "Of the 30 reports graded A Catastrophic, 30 have no code" in page.summary


def test_a_few_grades_do_not_name_the_greatest_risk(brief, people_coded):
    page = brief(people_coded(["ICE"] * 6 + ["WIND"] * 20, injury=["None"] * 6 + [""] * 20))
    assert "The most frequent finding is “Wind”" in page.summary


def test_a_backlog_of_coding_is_not_called_steady(brief, people_coded):
    dates = [f"2024-{month:02}-01" for month in (1, 2, 3) for _ in range(10)]
    assert "No report after Feb 2024 is coded" in brief(people_coded(["ICE"] * 20 + [""] * 10, date=dates)).summary


def test_peoples_codes_do_not_flatter_the_machine(code, toy):
    coded = code(["Ice."] * 4)
    coded["probabilities"] = [{"causes": {"ICE": 0.6}}] * 4
    coded.at[0, "findings"] = [Finding("causes", "ICE", source="person").to_dict()]
    archive = Archive(coded, rules=toy)
    assert archive.by_people().tolist() == [True, False, False, False]
    assert archive._outlook.now["causes"].precision == pytest.approx(0.6)


@pytest.mark.parametrize("options", [{"by": "title"}, {"by": "synopsis"}, {"by": "findings"}, {"category": "title"}])
def test_a_column_of_sentences_is_not_printed(brief, code, toy, options):
    titles = [f"Okafor's flight {number}" for number in range(24)]
    synopses = [f"A crew of flight {number} reported that Okafor had flown into ice" for number in range(24)]
    coded = code([f"{title}\n\nIce." for title in titles], title=titles, synopsis=synopses)
    archive = Archive(coded, rules=toy, category=options.get("category"))
    with pytest.raises(InputError, match="holds report text"):
        brief(archive, by=options.get("by", ()))


def test_no_key_message_rests_on_a_few_reports(brief, archive_of):
    texts = ["Ice caused a stall."] * 2 + ["Wind."] * 6 + ["All was well."] * 40
    page = brief(archive_of(texts, injury=["Fatal"] * 2 + ["None"] * 46))
    assert "The greatest risk is “Wind”" in page.summary
    assert not re.search("Icing|Stall", page.summary)


def test_the_key_pair_is_in_its_table(brief, people_coded):
    rare = [f"A{number}; B{number}" for number in range(9)] * 6
    page = brief(people_coded(rare + ["X; Y"] * 150 + ["Z"] * 150))
    first, second = re.search(r"Clearest pair(\w+) \+ ([A-Z]\d?)", page.summary).groups()
    assert first + second in page.between('<section id="pairs"', "</section")


def test_a_share_names_its_own_denominator(brief, people_coded):
    page = brief(people_coded(["ICE"] * 6 + ["none"] * 2 + [""] * 2, category=["CRASH"] * 10))
    assert "in 6 of the 8 coded reports (75%)" in page.summary
    assert "In 10 of 10 coded reports (100%)" in page.summary
    assert "Among 10 reports that were coded for this" in page.text


def test_what_changed_includes_the_categories(brief, people_coded):
    dates = ["2024-01-01"] * 10 + ["2024-02-01"] * 10
    page = brief(people_coded(["ICE"] * 19 + ["WIND"], date=dates, category=["OTHER"] * 15 + ["CRASH"] * 5))
    assert re.search("Change in points Crash CRASHIncident category.*?▲ 50.0", page.text)


def test_an_unfinished_quarter_and_a_missing_month_are_named(brief, people_coded):
    dates = [f"2024-{month:02}-01" for month in (1, 2, 3, 4, 6, 7) for _ in range(20)]
    page = brief(people_coded(["ICE", "WIND"] * 60, date=dates), period="quarter")
    assert "What changed in Q3 2024 (part)" in page.text
    assert "Q3 2024 is not whole: the reports end with Jul 2024" in page.summary
    assert "missing for May 2024" in page.summary
    assert page.source.count('class="partial"') == 2


def test_both_languages_have_the_same_keys_and_blanks():
    def blanks(language):
        sections = {name: each for name, each in BriefingText(language).entries.items() if isinstance(each, dict)}
        return {
            (name, key): set(re.findall(r"{\w+}", text)) for name in sections for key, text in sections[name].items()
        }

    assert blanks("zh") == blanks("en")


def test_a_small_share_is_not_shown_as_none():
    assert [percent(share) for share in (0, 0.0001, 0.034, 0.5, 0.9999, 1)] == [
        "0%",
        "<0.1%",
        "3.4%",
        "50%",
        "99.9%",
        "100%",
    ]


def test_charts_have_round_ticks_and_break_where_a_period_has_no_reports(brief, people_coded):
    dates = ["2024-01-05"] * 10 + ["2024-02-05"] * 4 + ["2024-04-05"] * 4
    page = brief(people_coded(["ICE", "none"] * 9, date=dates), period="month")
    figures = re.findall(r"<figure[^>]*>.*?(<svg.*?</svg>)\s*(?:<p |</figure>)", page.source, re.DOTALL)
    volume, trend = map(ElementTree.fromstring, figures)
    assert [text.text for text in volume.iter("text")][4:] == ["0", "3", "6", "9"]
    assert [len(page.listed(link.get("href")[2:])) for link in volume.iter("a")] == [10, 4, 4]
    assert [text.text for text in trend.iter("text")] == ["Jan 2024", "Apr 2024*", "0%", "50%"]
    assert [len(line.get("points").split()) for line in trend.iter("polyline")] == [2, 1]


def test_it_loads_no_heavy_package(code, tmp_path):
    write_coded(code(["Ice caused a stall."] * 3, date=["2023-01-05", "2024-01-05", "2025-01-05"]), tmp_path / "in.csv")
    program = "import sys; from incicode.cli.main import main; assert not main(sys.argv[1:]); print(*sys.modules)"
    command = [sys.executable, "-c", program, "brief", tmp_path / "in.csv", "-o", tmp_path / "briefing.html"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert {"matplotlib", "networkx", "scipy.stats", "sklearn"}.isdisjoint(loaded)


def test_the_command(cli, code, toy_folder, tmp_path):
    coded, output = tmp_path / "coded.jsonl", tmp_path / "briefing.html"
    write_coded(code(["Ice.", "Wind."], outcome=["Fatal", "None"]), coded)
    options = ("--rules", toy_folder, "--severity", "outcome", "--exposure", "20,000", "--language", "zh")
    assert "With a severity: 2, from outcome" in cli("brief", coded, "-o", output, *options).out
    assert "matrix" in Page(output).sections
    (tmp_path / "hours.csv").write_text("hours,flights\n5,6\n")
    for options, message in (
        (("-o", output, "--exposure", tmp_path / "hours.csv"), "with --exposure-column"),
        (("-o", tmp_path / "briefing.pdf"), ".html"),
        (("-o", output, "--by", "fleet"), "no column 'fleet'"),
        (("-o", output, "--by", "text", "--quotes-only"), "cannot be broken down by the reports' text"),
        (("-o", output, "--names", tmp_path / "hours.csv"), "go with --quotes-only"),
        (("-o", output, "--since", "soon"), "cannot read 'soon'"),
    ):
        ran = cli("brief", coded, "--rules", toy_folder, *options)
        assert (ran.status, ran.err.count("\n")) == (1, 1)
        assert message in ran.err
    assert "风险矩阵" in Page(output).text
