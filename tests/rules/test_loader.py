import pickle

import pytest

from incicode import IncicodeError, RuleEngine
from incicode.errors import ProblemsError
from incicode.findings import codes_of
from incicode.rules.loader import load_pack

RULE = "rules: [{id: a, cause: A, attribute: fire}]"


def problems_of(folder):
    with pytest.raises(ProblemsError) as refusal:
        RuleEngine.load(folder)
    return [(problem.path.name, problem.line, problem.message) for problem in refusal.value.problems]


def test_every_fault_is_reported_with_its_line(write_pack):
    folder = write_pack("""
        terms:
          one: [$two]
          two: [$one]
          ten: ["{a,b,c,d,e,f,g,h,i,j}"]
        rules:
          - id: first
            cause: Z
            atribute: [fire]
          - id: first
            cause: A
            attribute: [$missing]
            threshold: {below: 1000 ells}
          - id: third
            cause: A
            subject: nobody
            attribute: ["{$ten}{$ten}{$ten}{$ten}{$ten}{$ten}"]
            cause: B
    """)
    expected = {
        3: "circular term set",
        7: "unknown cause 'Z'",
        8: "did you mean 'attribute'",
        9: "duplicate rule id 'first'",
        11: "unknown term set '$missing'",
        12: "with a known unit or none",
        15: "unknown actor class",
        16: "expands to more than",
        17: "duplicate key 'cause'",
    }
    found = problems_of(folder)
    assert [(name, line) for name, line, _ in found] == [("rules.yaml", line) for line in expected]
    assert all(expected[line] in message for _, line, message in found)


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("- id: a\n   cause: A", "not valid YAML"),
        ("- {id: a, cause: A, attribute: [{left,right}]}", "needs quotes"),
        ("- {id: a, cause: A, attribute: ['{left']}", "leaves a brace open"),
        ("- {id: a, cause: A, attribute: ['']}", "empty term"),
        ("- {id: a, cause: A, attribute: []}", "is empty"),
        ("- {id: a, cause: A}", "nothing to match"),
        ("- {id: a, attribute: fire}", "either `cause` or `category`"),
        ("- {cause: A, attribute: fire}", "no id"),
        ("- {id: a, cause: A, attribute: fire, within: near}", "whole number"),
        ("- {id: a, cause: A, attribute: fire, priority: 1}", "single-code labels only"),
        ("- {id: a, cause: A, attribute: gap, threshold: {above: 1 m, below: 2 kg}}", "one kind"),
        ("- {id: a, cause: A, attribute: gap, threshold: {above: 9 m, below: 5 m}}", "write two rules"),
        ("- {id: a, cause: A, attribute: fire, unless_in: report}", "no effect without `unless`"),
        ("terms: {a: &x [b], c: *x}", "aliases"),
        ("[" * 50 + "]" * 50, "nested over"),
        ("!!python/object/apply:os.getcwd [.]", "expected 'key: value'"),
        ("disable: {rules: [b]}\n" + RULE, "unknown rule id"),
    ],
)
def test_a_fault_is_named(write_pack, rules, message):
    assert any(message in found for _, _, found in problems_of(write_pack(rules)))


@pytest.mark.parametrize(
    ("taxonomy", "message"),
    [
        ("version: 3\ncauses: {A: First}", "upgrade incicode"),
        ("extends: .\ncauses: {A: First}", "in a circle"),
        ("causes: {A: First, 'B;C': Second}", "semicolon"),
        ("causes: {A: {group: G}}", "unknown group"),
        ("causes: {A: First}\nlexicons: [../..]", "unknown lexicon"),
    ],
)
def test_a_faulty_taxonomy(write_pack, taxonomy, message):
    [(name, _, found)] = problems_of(write_pack(RULE, taxonomy))
    assert name == "taxonomy.yaml"
    assert message in found


def test_a_missing_pack_lists_the_built_in_ones():
    with pytest.raises(IncicodeError, match="aviation"):
        RuleEngine.load("avation")


def test_scalars_stay_as_typed(write_pack):
    engine = RuleEngine.load(write_pack("- {id: 1, cause: 010, attribute: [off, null]}", "causes: {010: Off}"))
    assert codes_of(engine.extract("The switch was off.")) == ["010"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_a_pack_saved_by_another_editor(write_pack, encoding):
    folder = write_pack(RULE)
    (folder / "zh").mkdir()
    (folder / "zh" / "rules.YML").write_bytes(
        "- id: a\r\n  cause: B\r\n  attribute: [起火, 着火, 冒烟]\r\n".encode(encoding)
    )
    assert codes_of(RuleEngine.load(folder).extract("仓库起火")) == ["B"]


def test_a_pack_changes_the_one_that_it_extends(write_pack):
    write_pack(
        """
        terms: {heat: [fire, blaze, glow], wet: [flood]}
        rules:
          - {id: heat, cause: A, attribute: $heat}
          - {id: wet, cause: B, attribute: $wet}
          - {id: dust, cause: B, attribute: dust}
          - {id: gas, cause: B, attribute: gas}
          - {id: rust, cause: B, attribute: pipe, evaluation: rusty}
        """,
        name="base",
    )
    rules = """
        terms: {heat: {add: [flame], remove: [glow]}, wet: {replace: [leak]}}
        disable: {rules: [dust], terms: [blaze, rusty]}
        rules: [{id: gas, cause: C, attribute: gas}]
    """
    engine = RuleEngine.load(write_pack(rules, "extends: ../base\ncauses: {C: Third}"))
    findings = engine.extract("fire, flame, glow, blaze, flood, leak, dust, gas, rusty pipe")
    assert [(found.code, found.quote) for found in findings] == [
        ("A", "fire"),
        ("A", "flame"),
        ("B", "leak"),
        ("C", "gas"),
    ]


def test_an_edit_shows_at_the_next_load(write_pack):
    before = RuleEngine.load(write_pack(RULE))
    after = RuleEngine.load(write_pack(RULE.replace("fire", "smoke")))
    assert (len(before.extract("smoke")), len(after.extract("smoke"))) == (0, 1)
    assert before.fingerprint != after.fingerprint


def test_a_pack_is_found_again_by_its_reference(write_pack, monkeypatch, root):
    folder = write_pack(RULE)
    monkeypatch.chdir(folder.parent)
    engine = RuleEngine.load("pack")
    monkeypatch.chdir(folder)
    assert engine.pack.reference == pickle.loads(pickle.dumps(engine)).pack.reference == str(folder.resolve())
    assert RuleEngine.load(engine.pack.reference).fingerprint == engine.fingerprint
    assert load_pack("UAS").reference == load_pack(root / "rules" / "uas").reference == "uas"
    assert RuleEngine.from_files(engine.to_files()).pack.reference == ""
    with pytest.raises(IncicodeError, match="no rule pack"):
        RuleEngine.load("")


def test_a_fault_in_an_unused_language_refuses_the_pack(write_pack):
    folder = write_pack(RULE)
    (folder / "zh").mkdir()
    (folder / "zh" / "rules.yaml").write_text("- {id: a, cause: A, attribute: $missing}")
    for _ in range(2):
        assert [line for _, line, _ in problems_of(folder)] == [1]


def test_a_lexicon_is_named_by_its_path(write_pack):
    words = write_pack("terms: {heat: [fire]}\ncues: {denied: {before: [sans]}}", name="words")
    (words / "taxonomy.yaml").unlink()
    engine = RuleEngine.load(write_pack("- {id: a, cause: A, attribute: $heat}", "causes: {A: a}\nlexicons: ../words"))
    assert [found.status for found in engine.extract("Fire. Sans fire.")] == ["asserted", "denied"]


@pytest.mark.parametrize(
    ("section", "message"),
    [
        ("connectives:\n  relations: {leads_to: {forward: [made]}}", "did you mean 'lead_to'"),
        ("connectives:\n  relations: {lead_to: {forwards: [made]}}", "did you mean 'forward'"),
        ("connectives:\n  ignore: [$nothing]", "unknown term set"),
        ("connectives:\n  terms: {spare: ['{a']}", "leaves a brace open"),
        ("connectives:\n  reach: {before: far}", "whole number"),
        ("search:\n  synonyms: {a: [b]}", "unknown key"),
        ("search:\n  same_words: [[a, b]]", "'key: value' entries"),
    ],
)
def test_a_fault_of_connectives_or_search_words_has_its_line(write_pack, section, message):
    [(name, line, found)] = problems_of(write_pack(f"{RULE}\n{section}"))
    assert (name, line) == ("rules.yaml", 3)
    assert message in found


def test_the_term_sets_of_rules_and_of_connectives_do_not_mix(write_pack):
    pack = load_pack(write_pack("terms: {caused: [fire]}\nrules: [{id: a, cause: A, attribute: $caused}]"))
    assert list(pack.rules[0].attribute) == ["fire"]
    assert not any("fire" in terms for terms in pack.lexicon("en").connectives.relations.values())
