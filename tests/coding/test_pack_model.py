"""The model that comes with the aviation pack, through `Coder`."""

import csv
import json
import subprocess
import sys
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from incicode import CodedTable, Coder, PackModel, RuleEngine, read_reports
from incicode.errors import InputError, ModelError
from incicode.packmodel.model import MODEL_FILE
from incicode.rules.loader import builtin_packs

MODELLED = [name for name in builtin_packs() if PackModel.of(name)]
STORY = (
    "The flight left on time with 140 passengers, and the climb and the cruise were as usual. {} We parked at gate 5."
)


def coded(texts, **options):
    return CodedTable.from_frame(Coder(**options).code(texts)).reports


def extended(folder, rules):
    (folder / "en").mkdir()
    (folder / "taxonomy.yaml").write_text("extends: aviation")
    (folder / "en" / "own.yaml").write_text(rules)
    return folder


@pytest.fixture(scope="module")
def examples(root):
    english, chinese = (read_reports(root / "examples" / name) for name in ("reports-en.csv", "reports-zh.jsonl"))
    return [*english["text"], *chinese["text"][:30]]


@pytest.fixture(scope="module")
def coded_examples(examples):
    return coded(examples)


@pytest.mark.parametrize("name", MODELLED)
def test_the_model_is_fitted_to_todays_rules(name, shared):
    assert PackModel.of(name).is_fitted_to(RuleEngine.load(name)), "the rules have changed; run `make model`"


@pytest.mark.parametrize("name", MODELLED)
def test_the_model_is_small_and_holds_only_data(name):
    path = RuleEngine.load(name).pack.folders[-1] / MODEL_FILE
    assert path.stat().st_size < 5_000_000
    assert {member.rpartition(".")[2] for member in zipfile.ZipFile(path).namelist()} <= {"json", "npy", "npz"}


def test_coding_loads_no_learning_library():
    program = "import sys, incicode; incicode.Coder().code(['A bird strike.']); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert not {"torch", "sklearn"} & set(loaded.split())


def test_every_code_has_a_probability_and_its_words(coded_examples):
    for report in coded_examples:
        assert all(share >= 0.02 for shares in report.probabilities.values() for share in shares.values())
        assert report.review == bool(report.questions or report.reasons)
        for label, codes in report.codes.items():
            assert set(codes) <= report.probabilities[label].keys()
            proven = {each.code for each in report.findings if each.label == label and each.status == "asserted"}
            assert set(codes) <= proven
        assert all(report.text[each.start : each.end] == each.quote != "" for each in report.findings)
        assert all(report.text[each.start : each.end].strip() for each in report.questions)


@settings(max_examples=10)
@given(st.lists(st.integers(0, 61), min_size=1, max_size=4))
def test_a_report_is_coded_alike_in_any_batch(examples, coded_examples, rows):
    for row, report in zip(rows, coded([examples[row] for row in rows]), strict=True):
        whole = coded_examples[row]
        assert (report.codes, report.probabilities, report.questions) == (
            whole.codes,
            whole.probabilities,
            whole.questions,
        )


def test_the_wording_cases_hold(root):
    files = [path.read_text("utf-8").splitlines() for path in (root / "tests" / "rules").glob("*.tsv")]
    lines = [case for file in files for case in csv.DictReader(file, delimiter="\t")]
    wording_cases = [(case["text"].replace("\\n", "\n"), case["expect"]) for case in lines]
    for report, (text, expect) in zip(coded([text for text, _ in wording_cases]), wording_cases, strict=True):
        for item in expect.split():
            assert (item[1:] in report.codes["causes"]) == (item[0] == "+"), text


def test_the_papers_example_holds(shared):
    record = json.loads((shared / "paper-example.jsonl").read_text(encoding="utf-8"))
    [report] = coded(["\n\n".join(record[part] for part in ("title", "narrative", "analysis"))])
    assert report.codes == {"category": ["DP"], "causes": ["E3", "H1", "H2", "H4", "H5", "H7"]}


@pytest.mark.parametrize(
    "sentence",
    [
        "There was no bird strike.",
        "It was possibly a bird strike.",
        "The aircraft ahead of us had a bird strike.",
        "If a bird strike occurs, return to land.",
    ],
)
def test_what_the_rules_found_unasserted_is_not_given(sentence):
    for report in coded([sentence, STORY.format(sentence)]):
        assert report.codes["causes"] == []
        assert report.codes["category"][0] not in ("BS", "TS")


def test_the_model_finds_causes_that_no_rule_names(coded_examples):
    by_model = [each for report in coded_examples for each in report.findings if each.source == "model"]
    assert any(finding.label == "causes" and finding.confidence >= 0.4 for finding in by_model)


def test_rules_only_gives_just_the_rules(aviation, examples):
    for report in coded(examples, rules_only=True):
        assert report.findings == aviation.findings(report.text)
        assert (report.probabilities, report.questions) == ({}, [])


def test_an_added_rule_is_taken_at_its_word(tmp_path):
    pack = extended(tmp_path, "- {id: own, cause: E1, attribute: code purple}")
    usual, added = coded([STORY.format("We had a bird strike."), STORY.format("We had a code purple.")], rules=pack)
    assert (added.codes["causes"], added.probabilities["causes"]["E1"]) == (["E1"], 1)
    assert usual.probabilities == coded([usual.text])[0].probabilities


def test_a_rule_that_is_switched_off_is_taken_at_its_word(aviation, tmp_path):
    text = STORY.format("We had a bird strike on final.")
    rules = [finding.rule for finding in aviation.matches(text) if finding.code == "E1"]
    [report] = coded([text], rules=extended(tmp_path, f"disable: {{rules: {rules}}}"))
    assert "E1" not in report.probabilities["causes"]
    assert report.codes["category"] != ["BS"]


def test_a_stricter_precision_asks_more(examples):
    asked = [sum(len(report.questions) for report in coded(examples, precision=share)) for share in (0.8, 0.97)]
    assert asked[0] < asked[1]


def test_a_pack_without_a_model_is_not_called_accepted(office):
    printed = office.code().out
    assert "causes: not checked, accuracy unknown" in printed
    assert "ccepted" not in printed


def test_a_damaged_or_misplaced_model_is_named(tmp_path, engine):
    pack = extended(tmp_path, "- {id: own, cause: E1, attribute: code purple}")
    (pack / MODEL_FILE).write_bytes(b"PK not a model")
    with pytest.raises(ModelError, match=MODEL_FILE):
        Coder(pack)
    with pytest.raises(InputError, match="belongs to a pack that is not in use"):
        Coder(engine, [PackModel.of("aviation")])


def test_evaluate_scores_a_pack_with_its_model_beside_its_rules(root, cli):
    examples = root / "examples" / "reports-en.csv"
    ran = cli("evaluate", examples, "--label", "causes", "--model", "aviation", "--rules", "aviation")
    assert (ran.status, "aviation with its model" in ran.out) == (0, True)


def test_version_1_of_the_file_answers_as_it_did(root):
    model = PackModel.load(root / "tests" / "fixtures" / "pack-1.model")
    texts = ["Smoke filled the hall.", "No flames. Water stood there.", "大厅积水。"]
    shares = [
        report.probabilities["hazard"]
        for report in coded(texts, rules=RuleEngine.from_files(model.rules), models=[model])
    ]
    assert shares == [pytest.approx(each, abs=0.002) for each in ({"F": 0.954}, {"W": 0.427, "F": 0.178}, {"W": 0.993})]
