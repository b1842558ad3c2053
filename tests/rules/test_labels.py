import pytest

from incicode import RuleEngine
from incicode.errors import InputError, ProblemsError


def answers(engine, text):
    findings = engine.findings(text)
    return {name: label.codes_in(findings) for name, label in engine.taxonomy.labels.items()}


def test_labels_stand_as_declared(harbour):
    labels = harbour.taxonomy.labels
    assert [(name, label.multilabel, label.fallback) for name, label in labels.items()] == [
        ("phase", False, "UNK"),
        ("hazards", True, None),
        ("lapses", True, None),
        ("outcome", False, None),
    ]
    assert labels["phase"].names == {"en": "Phase of the call", "zh": "作业阶段"}
    assert labels["hazards"].codes["FOG"].group == "W"


@pytest.mark.parametrize(
    ("text", "phase", "hazards", "lapses", "outcome"),
    [
        ("All was well.", "UNK", "", "", ""),
        ("The crane hit a mooring line in fog, with no ice.", "BERTH", "FOG", "", "DELAY"),
        ("He did not check the crane.", "LOAD", "", "CHECK", "DELAY"),
        ("He was injured in fog. We left late.", "UNK", "FOG", "", "INJURY"),
        ("Late start. He was injured.", "UNK", "", "", "DELAY"),
        ("An unreported spill.", "UNK", "OTHER", "OTHER", ""),
        ("靠泊时遇到大雾", "BERTH", "FOG", "", ""),
    ],
)
def test_each_label_is_decided_by_itself(harbour, text, phase, hazards, lapses, outcome):
    expected = {"phase": phase, "hazards": hazards, "lapses": lapses, "outcome": outcome}
    assert answers(harbour, text) == {label: codes.split() for label, codes in expected.items()}
    assert (harbour.categorize(text), harbour.categorize(text, "outcome")) == (phase, outcome or None)


def test_multilabel_findings_come_first_in_the_order_of_the_text(harbour):
    text = "Injured at the crane. He did not check. No fog."
    assert [found.code for found in harbour.findings(text)] == ["CHECK", "FOG", "LOAD", "INJURY"]
    assert harbour.extract(text) == harbour.findings(text)[:2]
    assert [found.code for found in harbour.matches(text)] == ["CHECK", "FOG", "LOAD", "INJURY", "DELAY"]


@pytest.mark.parametrize("label", ["hazards", "category"])
def test_only_a_single_code_label_categorizes(harbour, label):
    with pytest.raises(InputError, match="unknown single-code label"):
        harbour.categorize("Fog.", label)


def test_the_short_form_declares_both_labels(write_pack):
    engine = RuleEngine.load(write_pack("- {id: a, code: A, attribute: fire}"))
    assert list(answers(engine, "fire").items()) == [("category", []), ("causes", ["A"])]
    assert engine.categorize("fire") is None


def test_the_short_form_extends_a_pack_with_labels(write_pack):
    rules = "[{id: a, cause: A, attribute: fire}, {id: b, category: B, given: A}]"
    engine = RuleEngine.load(write_pack(rules, "extends: uas\ncauses: {A: First}\ncategories: {B: Second}"))
    category, causes = engine.taxonomy.labels.values()
    assert (next(iter(category.codes)), list(causes.codes)[-1], category.fallback) == ("B", "A", "OTHER")
    assert (category.names["zh"], causes.names["en"], engine.categorize("fire")) == ("事件类别", "Causes", "B")


def test_a_code_that_an_extension_reuses_stays_plain_in_its_base(write_pack, harbour):
    taxonomy = f"extends: '{harbour.pack.reference}'\nlabels: {{weather: {{codes: {{FOG: Fog}}}}}}"
    engine = RuleEngine.load(write_pack("- {id: mist, label: weather, code: FOG, attribute: mist}", taxonomy))
    assert (answers(engine, "fog")["hazards"], answers(engine, "mist")["weather"]) == (["FOG"], ["FOG"])


@pytest.mark.parametrize(
    ("labels", "rule", "message"),
    [
        ("Review: {}", "code: A", "another column called 'review'"),
        ("One: {}", "code: A", "another column called 'one'"),
        ("' ': {}", "code: A", "heads a column"),
        ("two: {multilabel: yes}", "code: A", "use one of: false, true"),
        ("two: {codes: {B: {never_alone: true}}}", "code: A", "is for a label with `multilabel: true`"),
        ("two: {multilabel: true, codes: {B: {never_with: C}}}", "code: A", "unknown code 'C'"),
        ("two: {fallback: A}", "code: A", "unknown two code 'A'"),
        ("two: {codes: {A: a}}", "code: A", "'A' is a code of one and of two; say which with `label`"),
        ("two: {codes: {B: b}}", "code: A, label: two", "unknown two code 'A'"),
        ("two: {codes: {B: b}}", "code: A, given: B", "unknown multilabel code 'B'"),
        ("two: {multilabel: true, codes: {B: b}}", "code: B, headline: true", "two is multilabel"),
        ("", "code: A, label: on", "did you mean 'one'"),
        ("", "code: Z", "unknown code 'Z'"),
        ("", "cause: A", "unknown cause 'A'"),
    ],
)
def test_a_fault_of_a_label_is_named_once(write_pack, labels, rule, message):
    folder = write_pack(f"- {{id: a, attribute: fire, {rule}}}", f"labels:\n  one: {{codes: {{A: a}}}}\n  {labels}")
    with pytest.raises(ProblemsError) as refusal:
        RuleEngine.load(folder)
    [problem] = refusal.value.problems
    assert message in problem.message
