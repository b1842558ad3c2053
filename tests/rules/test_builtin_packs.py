import csv
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from incicode import RuleEngine, Status
from incicode.authoring import check_pack
from incicode.findings import codes_of
from incicode.rules.loader import Pack, builtin_packs

WORDING_CASES = [
    (case["text"].replace("\\n", "\n"), case["expect"])
    for path in sorted(Path(__file__).parent.glob("*.tsv"))
    for case in csv.DictReader(path.read_text(encoding="utf-8").splitlines(), delimiter="\t")
]


@pytest.mark.parametrize("name", builtin_packs())
def test_every_code_has_a_rule_in_each_language(name):
    engine = RuleEngine.load(name)
    for label in engine.taxonomy.labels.values():
        for language in engine.languages:
            ruled = {rule.code for rule in engine.pack.rules_in(language) if rule.label == label.name}
            assert label.codes.keys() - {label.fallback, "UNK"} <= ruled


@pytest.mark.parametrize("name", builtin_packs())
def test_every_rule_has_examples_that_pass(name):
    assert list(map(str, check_pack(name).faults)) == []


@pytest.mark.parametrize(("text", "expect"), WORDING_CASES)
def test_wording(aviation, text, expect):
    findings = aviation.extract(text)
    asserted, hedged = set(codes_of(findings)), set(codes_of(findings, status=Status.HEDGED))
    for mark, code in ((item[0], item[1:]) for item in expect.split()):
        assert (code in asserted) == (mark == "+")
        assert mark != "?" or code in hedged


def test_the_papers_example(aviation, shared):
    report = json.loads((shared / "paper-example.jsonl").read_text(encoding="utf-8"))
    text = "\n\n".join(report[part] for part in ("title", "narrative", "analysis"))
    assert codes_of(aviation.extract(text)) == ["E3", "H1", "H2", "H4", "H5", "H7"]
    assert aviation.categorize(text) == "DP"


def test_the_rule_filter_stops_no_match(aviation):
    for rule in aviation.pack.rules:
        for example in rule.examples:
            report = aviation.parse(example.text, rule.language)
            causes = [compiled for compiled in report.vocabulary.rules if compiled.rule.label == "causes"]
            sentences = report.sentences()
            unfiltered = [match for sentence in sentences for match in report.matches(sentence, causes)]
            assert report.multilabel_matches == unfiltered


def test_threads_can_share_a_pack_that_is_not_yet_read(aviation):
    engine, text = RuleEngine(Pack(aviation.pack.sources)), "We had a bird strike."
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(engine.findings, [text] * 4)) == [aviation.findings(text)] * 4


@pytest.mark.parametrize("name", builtin_packs())
def test_released_rules_and_term_sets_keep_their_names(name, root):
    """A user's pack that disables such a rule, or uses such a set, would not load without it."""
    released = json.loads((root / "tests" / "fixtures" / "pack-names-v1.json").read_text(encoding="utf-8"))
    pack = RuleEngine.load(name).pack
    for language, names in released.get(name, {}).items():
        present = {rule.id for rule in pack.rules_in(language)} | {f"${each}" for each in pack.term_sets(language)}
        assert set(names.split()) <= present
