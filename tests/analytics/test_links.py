import shutil
from dataclasses import replace

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from incicode import Coder, Finding
from incicode.analytics import Archive, extract_triples
from incicode.analytics.causal.links import find_links
from incicode.coded import Question
from incicode.errors import IncicodeError
from incicode.findings import SourceName

# A text, and all that it asserts: > lead_to, ; follow_by, & and, ! although, ? if_then.
MARKS = {
    "lead_to": ">",
    "follow_by": ";",
    "and": "&",
    "although": "!",
    "if_then": "?",
    "type_of": "=",
    "constitute": "<",
}
CASES = """
Ice caused a stall. | ICE>STALL
The stall was caused by ice. | ICE>STALL
The stall was caused, in part, by ice. | ICE>STALL
The stall resulted from ice. | ICE>STALL
A stall due to ice. | ICE>STALL
Due to ice, we stalled. | ICE>STALL
Because of ice we stalled. | ICE>STALL
The engine failed and due to ice we stalled. | ICE>STALL
We stalled because the engine failed. | ENGINE>STALL
The cause of the stall was ice. | ICE>STALL
Ice was the cause of the stall. | ICE>STALL
Ice was a factor in the stall. | ICE>STALL
Contributing to the stall was ice. | ICE>STALL
Ice, contributing to a stall. | ICE>STALL
We crashed. Contributing to the accident was ice. | ICE>CRASH
We crashed. Ice was a factor. | ICE>CRASH
We crashed. Contributing factors: ice and wind. | ICE>CRASH WIND>CRASH ICE&WIND
Ice and wind resulted in a stall. | ICE>STALL WIND>STALL ICE&WIND
Ice caused a stall, which led to a crash. | ICE>STALL STALL>CRASH
Ice caused a loss of lift, which led to a crash. | ICE>CRASH
Ice caused a stall and led to a crash. | ICE>STALL ICE>CRASH
An engine failure due to ice, which resulted in a crash. | ICE>ENGINE ICE>CRASH
Ice resulted in a stall in strong wind. | ICE>STALL
A stall in strong wind due to ice. | ICE>STALL
Ice resulted in a delay due to wind. |
A stall following an engine failure due to ice. | ICE>ENGINE ENGINE;STALL
A stall and the subsequent engine failure due to ice. | ICE>ENGINE STALL;ENGINE
A stall and an engine failure due to ice. | ICE>STALL ICE>ENGINE ENGINE&STALL
There was a stall, and poor speed control due to wind. |
A stall due to ice, and the engine failed. | ICE>STALL ENGINE&ICE
The crash caused an engine failure. |
We stalled, and the engine failed due to ice. | ICE>ENGINE ENGINE&STALL
An engine failure in strong wind, which resulted in a crash. | ENGINE>CRASH
A stall on the turn to the wind, which resulted in a crash. | STALL>CRASH
The engine wind vane failure caused a crash. | ENGINE>CRASH
We crashed. Contributing factors: night, some ice, a long day, and the engine failed. | ICE>CRASH ENGINE>CRASH
We crashed. Contributing factors: ice, but we had checked the wind. | ICE>CRASH ICE!WIND
We turned back. Contributing to the incident was ice. |
We met ice. As a result, we stalled. | ICE>STALL
We met ice. We had lunch. As a result, we stalled. |
We met ice. The engine failed. |
The stall that the ice caused was brief. |
The stall was triggered when ice formed. |
ICE CAUSED A STALL; THE WIND WAS CALM. | ICE>STALL
Ice did not cause the stall. |
The stall was not caused by ice. |
The stall was not due to ice. |
Ice may have caused the stall. |
The stall was possibly due to ice. |
Ice can cause a stall. |
The stall was likely due to ice. | ICE>STALL
The engine failed after the stall. | STALL;ENGINE
After the stall, the engine failed. | STALL;ENGINE
A stall, followed by an engine failure. | STALL;ENGINE
Despite the ice, the engine failed. | ICE!ENGINE
If ice forms, a stall will come. | ICE?STALL
结冰导致失速。 | ICE>STALL
由于结冰，飞机失速。 | ICE>STALL
飞机因结冰而失速。 | ICE>STALL
发动机因结冰失效。 | ICE>ENGINE
飞机失速，因为机翼结冰。 | ICE>STALL
失速是由于结冰。 | ICE>STALL
失速系结冰所致。 | ICE>STALL
失速是由结冰引起的。 | ICE>STALL
失速由结冰造成，飞机受损。 | ICE>STALL
结冰造成的失速很突然。 | ICE>STALL
结冰是失速的直接原因。 | ICE>STALL
失速的原因是结冰。 | ICE>STALL
当日大风，导致失速的原因是结冰。 | ICE>STALL
飞机坠毁。结冰是本次事故的主要原因。 | ICE>CRASH
飞机坠毁。直接原因：机翼结冰。 | ICE>CRASH
飞机坠毁。直接原因：机翼结冰，随之而来的发动机失效。 | ICE>CRASH ENGINE>CRASH
受大风影响，飞机失速。 | WIND>STALL
发动机失效，因大风备降。 |
结冰和大风導致失速，進而導致墜毀。 | ICE>STALL WIND>STALL ICE&WIND STALL>CRASH
结冰未导致失速。 |
失速可能由结冰引起。 |
失速与结冰无关。 |
结冰可能导致失速。 |
飞机结冰，随后失速。 | ICE;STALL
结冰后发动机失效。 | ICE;ENGINE
虽然大风，飞机仍然失速。 | WIND!STALL
"""


def stated(archive):
    return [triple for triple in extract_triples(archive) if triple.quote]


@pytest.fixture(scope="module")
def links_of(archive_of):
    texts = [line.partition(" |")[0] for line in CASES.strip().splitlines()]
    found = {text: set() for text in texts}
    for triple in stated(archive_of(texts)):
        if triple.holds:
            found[texts[int(triple.report[1:])]].add(triple.head.code + MARKS[triple.relation] + triple.tail.code)
    return found


@pytest.mark.parametrize("case", CASES.strip().splitlines())
def test_links(links_of, case):
    text, _, expected = case.partition(" |")
    assert links_of[text] == set(expected.split())


def test_a_link_keeps_its_words_and_its_doubt(archive_of):
    text = "😀 We took off. Ice may have caused the stall, we think."
    (triple,) = stated(archive_of([text]))
    assert (triple.status, triple.connective, triple.quote) == ("hedged", "caused", "Ice may have caused the stall")
    assert text[triple.start : triple.end] == triple.quote


def test_a_cause_is_part_of_its_category_but_not_said_to_lead_to_it(archive_of):
    triples = extract_triples(archive_of(["We crashed. The engine failed."]))
    assert [(each.head.code, each.relation, each.tail.code) for each in triples] == [("ENGINE", "constitute", "CRASH")]


def test_an_overruled_code_has_no_links(code, toy):
    coded = code(["Ice caused a stall."])
    coded.at[0, "causes"] = ["STALL"]
    assert stated(Archive(coded, rules=toy)) == []


def test_peoples_codes_are_linked_by_the_words_that_the_rules_find(people_coded):
    archive = people_coded(["Icing; STALL"], text=["Ice and wind caused a stall."])
    assert [(triple.head.code, triple.tail.code) for triple in stated(archive)] == [("ICE", "STALL")]


def arrows(archive):
    triples = (triple for triple in stated(archive) if triple.relation == "lead_to" and triple.holds)
    return {f"{triple.head.code}>{triple.tail.code}" for triple in triples}


# Coded by the aviation rules: a text, arrows that it must give, and arrows that it must not.
AVIATION_CASES = [
    ("A total loss of engine power due to fuel starvation.", "", "EI1>EB"),
    ("The hydraulic system failed. The cause was an electrical malfunction.", "", "EI4>MF"),
    ("We met severe turbulence. Cause: thunderstorms.", "", "E3>EI"),
    ("滑油渗漏导致发动机空中停车。", "", "EI1>EB"),
    ("The failure of the crankshaft resulted in a total loss of engine power.", "EI2>EB", "EI1>EB"),
    ("The pilot's distraction resulted in a midair collision.", "", "H5>OTHER"),
    ("The pilot's misjudgment of the turn resulted in severe turbulence.", "", "H1>E3"),
    ("The engine failed. Contributing to the accident was the pilot's improper flare.", "", "H1>EB"),
    ("We landed hard. Contributing to the accident was the pilot's improper flare.", "H1>LP", ""),
]


@pytest.fixture(scope="module")
def aviation_archive():
    texts = [text for text, _, _ in AVIATION_CASES]
    return Archive(Coder(rules_only=True, jobs=1).code(pd.DataFrame({"id": texts, "text": texts})))


@pytest.mark.parametrize(("text", "right", "wrong"), AVIATION_CASES)
def test_an_arrow_joins_two_different_things(aviation_archive, text, right, wrong):
    (report,) = [each for each in aviation_archive.records if each.id == text]
    found = {
        f"{triple.head.code}>{triple.tail.code}"
        for triple in stated(aviation_archive)
        if triple.report == text and triple.relation == "lead_to"
    }
    assert set(right.split()) <= found
    assert wrong not in found
    assert set(filter(None, wrong.split(">"))) <= {*report.codes["causes"], *report.codes["category"]}


def test_without_a_table_shared_words_show_a_restatement(archive_of):
    archive = archive_of(["Ice caused a crash."])
    assert arrows(archive) == {"ICE>CRASH"}
    findings = archive.records[0].findings
    findings += [replace(each, label="causes", code="ICE") for each in findings if each.code == "CRASH"]
    assert arrows(archive) == set()


def test_a_packs_table_limits_its_arrows(code, toy_folder, tmp_path):
    pack = shutil.copytree(toy_folder, tmp_path / "pack")
    archive = Archive(code(["Wind caused ice. Ice caused a stall, which led to a crash."]), rules=pack)
    assert arrows(archive) == {"WIND>ICE", "ICE>STALL", "STALL>CRASH"}
    (pack / "graph.yaml").write_text("restates: {CRASH: [STALL]}\nconditions: [ICE]\n")
    assert arrows(archive) == {"ICE>STALL"}
    (pack / "graph.yaml").write_text("restates: {CRASH: [STALL]}\nconditions: [ICY]\n")
    with pytest.raises(IncicodeError, match=r"graph.yaml:2.*ICY"):
        arrows(archive)


@pytest.mark.parametrize(
    ("doubt", "expected"),
    [
        ({"probabilities": {"causes": {"ICE": 0.95, "STALL": 0.9}}}, {"ICE>STALL", "STALL>CRASH"}),
        ({"probabilities": {"causes": {"ICE": 0.85, "STALL": 0.9}}}, {"STALL>CRASH"}),
        ({"probabilities": {"category": {"CRASH": 0.6}}}, {"ICE>STALL"}),
        ({"questions": [Question("causes", "ICE", 0.9, 0, 3)]}, {"STALL>CRASH"}),
        ({"probabilities": {"causes": {"ICE": 0.1}}, "by_people": {"causes"}}, {"ICE>STALL", "STALL>CRASH"}),
    ],
)
def test_a_doubtful_code_has_no_links(archive_of, doubt, expected):
    archive = archive_of(["Ice caused a stall, which led to a crash."])
    archive.records[0] = replace(archive.records[0], **doubt)
    assert arrows(archive) == expected


@pytest.mark.parametrize(
    ("sentence", "label", "given", "expected"),
    [
        ("The wind caused us to hit the ground.", "category", "CRASH", {"WIND>CRASH"}),
        ("A probe failed in wind and caused us to hit the ground.", "category", "CRASH", set()),
        ("We hit the ground and the wind was strong.", "category", "CRASH", set()),
        ("The wind caused us to lose lift.", "causes", "STALL", set()),
        ("The cause of the accident was a frozen wing.", "causes", "ICE", {"ICE>CRASH"}),
    ],
)
def test_a_models_sentence_fills_an_empty_side(archive_of, sentence, label, given, expected):
    archive = archive_of([f"{sentence} We crashed."])
    report = archive.records[0]
    report.codes[label] = sorted({*report.codes[label], given})
    report.findings.append(Finding(label, given, start=0, end=len(sentence), quote=sentence, source=SourceName.MODEL))
    assert arrows(archive) == expected


WORDS = [
    "ice",
    "stall",
    "engine",
    "failed",
    "caused",
    "by",
    "due to",
    "was",
    "the cause of",
    "a factor",
    "and",
    "not",
    "结冰",
    "失速",
    "导致",
    "由",
    "所致",
    "是",
    "原因",
    "因",
    ",",
    ".",
    "\n",
]


@given(st.lists(st.lists(st.sampled_from(WORDS), max_size=14).map(" ".join), min_size=5, max_size=5))
def test_a_links_evidence_holds_its_connective_and_both_ends(toy, texts):
    for text in texts:
        spans = [(finding.start, finding.end) for finding in toy.extract(text)]
        for link in find_links(text, [[span] for span in spans], toy.pack):
            inside = [link.connective, *(spans[end] for end in (link.head, link.tail) if end is not None)]
            assert all(link.evidence[0] <= start < end <= link.evidence[1] for start, end in inside)
            assert link.head != link.tail
