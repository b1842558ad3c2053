"""Whose event it is and when, what a cue governs, and what authors can say in a rule."""

import random

import pytest

from incicode import Coder, RuleEngine
from incicode.rules.matching import ParsedReport
from incicode.rules.vocabulary import Vocabulary

TAXONOMY = """
    default_actor: worker
    labels:
      kind: {codes: {X: x, Y: y}}
      causes: {multilabel: true, codes: {A: a, B: b, OLD: {also_counts: historical}}}
"""
RULES = """
    actors: {worker: [worker, i], fitter: [fitter], robot: [robot]}
    grammar: {things: [robot, conveyor]}
    narrators: {fitter: [my spanner]}
    cues: {third_party: {opening: [another plant]}}
    rules:
      - {id: b, code: B, attribute: [fire, frost]}
      - {id: old, code: OLD, attribute: bad weld}
"""


@pytest.fixture
def engine(write_pack):
    def load(keys="attribute: leak*", code="A"):
        return RuleEngine.load(write_pack(f"{RULES}      - {{id: a, code: {code}, {keys}}}", TAXONOMY))

    return load


@pytest.mark.parametrize(
    ("text", "status", "cue"),
    [
        ("Last year there was a fire.", "historical", "Last year"),
        ("There was a fire two years ago.", "historical", "two years ago"),
        ("Last year all was well, and today there was a fire.", "asserted", None),
        ("Another plant had a fire.", "third_party", "Another plant"),
        ("Another plant closed, and we had a fire.", "asserted", None),
        ("Smoke from another plant hid the fire.", "asserted", None),
        ("It seemed like a fire. We ran. It was not the case.", "denied", "It was not the case"),
        ("There was a fire. That later proved false.", "denied", "That later proved false"),
        ("There was a fire. We ran. That later proved false.", "asserted", None),
        ("There was a fire. But it was not large.", "asserted", None),
        ("It was not without fire.", "asserted", None),
        ("A stop (no injury) and fire.", "asserted", None),
        ("No (visible) fire.", "denied", "No"),
        ("A fire (suspected) at noon.", "hedged", "suspected"),
        ("We did not fight the fire.", "asserted", None),
        ("Event: fire Injuries: none", "asserted", None),
        ("Fire: No Injury: Yes", "denied", ": No"),
        ("检查后未发现fire。", "denied", "未发现"),
    ],
)
def test_status_and_cue(engine, text, status, cue):
    [finding] = engine().extract(text)
    assert (finding.status, finding.cue) == (status, cue)


def test_a_code_may_count_from_an_earlier_time(engine):
    assert [found.status for found in engine().extract("Last year a bad weld was made.")] == ["asserted"]


@pytest.mark.parametrize(
    ("keys", "matching", "other"),
    [
        ("attribute: leak*", ["It leaks.", "It leaked.", "A leaking pipe."], ["A leaky pipe."]),
        ("attribute: break* down", ["It broke down.", "It is breaking down."], ["A breakdown."]),
        ("attribute: [stop*, dry*, seize*]", ["It stopped.", "It dried.", "It is seizing."], ["It stoped."]),
        ("attribute: =IT", ["The IT desk."], ["It stopped.", "Stop it."]),
        ("attribute: ata <32nn>", ["ATA 3240 was logged."], ["ATA 32 was logged.", "ATA 2740 was logged."]),
        ("attribute: <nn>-<nn>-<nn>", ["Task 32-41-00."], ["Task 3-41-00."]),
        ("attribute: pressure, threshold: {below: 30 psi}", ["Pressure was 1.5 bar."], ["Pressure was 3 bar."]),
        ("attribute: tilt, threshold: {above: 30 degrees}", ["A tilt of 45°."], ["A tilt of 45 m."]),
        ("attribute: air, threshold: {below: -10 °C}", ["The air was -20°C."], ["The air was 20°C."]),
        ("attribute: load, threshold: {above: 100%}", ["A load of 104 per cent."], ["A load of 99%."]),
        (
            "attribute: cruise, threshold: {above: FL 290}",
            ["Cruise at FL350.", "Cruise at 31,000 ft."],
            ["Cruise FL80"],
        ),
        ("attribute: ph, threshold: {below: 5}", ["The pH was 3,5."], ["The pH was 7.", "The pH at 3 m."]),
        (
            "attribute: overshot, subject: worker",
            ["Overshot.", "I drove the robot and overshot.", "The conveyor was overshot."],
            ["The robot overshot.", "I saw that the conveyor overshot.", "I took my spanner and overshot."],
        ),
        (
            "attribute: overshot, subject: fitter",
            ["I had my spanner. Overshot.", "The fitter came. He saw a worker. He overshot."],
            ["I overshot.", "I had my spanner. The worker overshot."],
        ),
        ("attribute: overshot, subject: robot", ["The robot overshot."], ["The robot stopped, and overshot."]),
    ],
)
def test_what_a_rule_can_say(engine, keys, matching, other):
    rules = engine(keys)
    found = [text for text in matching + other if any(each.code == "A" for each in rules.extract(text))]
    assert found == matching


@pytest.mark.parametrize(
    ("keys", "matching", "other"),
    [
        ("given: B, given_in: sentence", "The oven hissed, and fire came.", "The oven hissed. A fire came."),
        ("given: B, given_in: clause", "An oven fire.", "The oven hissed, and fire came."),
        ("given: B, given_in: earlier", "A fire came. The oven hissed.", "The oven hissed. A fire came."),
        ("given: not B", "The oven hissed. There was no fire.", "The oven hissed. A fire came."),
        ("given: [OLD, not B]", "The oven had a bad weld.", "The oven had a bad weld and a fire."),
    ],
)
def test_given_nearby_or_negated(engine, keys, matching, other):
    rules = engine(f"attribute: oven, {keys}", "X")
    assert (rules.categorize(matching), rules.categorize(other)) == ("X", None)


def test_a_condition_on_a_column(engine):
    rules = engine("attribute: leak, columns: {Shift: [night, nan]}")
    assert rules.columns == ("Shift",)
    cells = ["Late; NIGHT", "nightly", None, float("nan")]
    assert [bool(rules.extract("A leak.", {"shift ": cell})) for cell in cells] == [True, False, False, False]
    assert rules.extract("A leak.") == []


def test_a_name_is_no_keyword(engine):
    texts = ["We met Mr Frost.", "We saw Frost Creek.", "Frost lay on the creek.", "A frost city."]
    assert [bool(engine().extract(text)) for text in texts] == [False, False, True, True]


def test_both_languages_decide_the_category(aviation):
    text = (
        "爬升中风挡遭鸟击\n\nWe had a normal departure, and then we returned to the field with the hydraulic failure."
    )
    assert aviation.categorize(text) == "BS"
    assert [found.code for found in aviation.extract(text)] == ["E1", "EI4"]


def test_only_a_denial_of_the_same_thing_contradicts():
    texts = ["The transponder failed. No issues with the radar.", "The radar failed. No issues with the radar."]
    assert Coder().code(texts)["review_reasons"].map(bool).tolist() == [False, True]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_no_rule_changes_the_matches_of_another(aviation, language):
    draw = random.Random(0)
    pack = aviation.pack
    rules = [rule for rule in pack.rules_in(language) if not (rule.given or rule.not_given)]
    examples = [example.text for rule in rules for example in rule.examples]
    joiners = [". He ", ", ", " and ", ". "] if language == "en" else ["。他", "，", "", "。"]
    texts = ["".join(draw.choice(examples).rstrip(".。") + draw.choice(joiners) for _ in range(5)) for _ in range(300)]

    def findings(vocabulary, wanted):
        for text in texts:
            report = ParsedReport(text, vocabulary)
            matches = [*report.multilabel_matches, *report.single_code_matches("category")]
            yield {repr(match.to_finding(text).to_dict()) for match in matches if match.rule in wanted}

    for _ in range(2):
        some = draw.sample(rules, len(rules) // 3)
        alone = list(findings(Vocabulary(pack.lexicon(language), some, pack.default_actor), some))
        assert any(alone)
        assert alone == list(findings(aviation.vocabulary(language), set(some)))
