"""Negation on the NegEx test kit, with its concepts as keywords. The odd ids were studied; the even ones score."""

import json
import tempfile
from pathlib import Path

from benchmarks.common import records
from incicode import RuleEngine, Status
from incicode.cli.console import print_table
from incicode.scoring import score

# Wording that only clinicians use, and so no part of the shipped lexicon.
CLINICAL = {
    "cues": {
        "denied": {"before": ["-ve for", "not give a history of"], "after": ["resolved", "quit"]},
        "hypothetical": {"before": ["rule out"]},
    },
    "grammar": {"clause_starts": ["positive for", "secondary to"]},
}


def engine_for(concepts: list[str], folder: Path, lexicon: dict) -> RuleEngine:
    """A pack with one rule for each concept, named by the concept."""
    rules = [{"id": concept, "cause": "FINDING", "attribute": concept} for concept in concepts]
    (folder / "en").mkdir(exist_ok=True)
    (folder / "taxonomy.yaml").write_text("causes: {FINDING: Finding}")
    (folder / "en" / "rules.yaml").write_text(json.dumps({"rules": rules, **lexicon}))
    return RuleEngine.load(folder)


def is_negated(engine: RuleEngine, sentence: dict) -> bool:
    matches = engine.matches(sentence["text"])
    return any(match.rule == sentence["concept"] and match.status is Status.DENIED for match in matches)


def main() -> None:
    sentences = records("negex/sentences")
    concepts = sorted({sentence["concept"] for sentence in sentences})
    with tempfile.TemporaryDirectory() as folder:
        shipped, clinical = (engine_for(concepts, Path(folder), lexicon) for lexicon in ({}, CLINICAL))
    systems = {
        "always negated": lambda sentence: True,
        "shipped lexicon": lambda sentence: is_negated(shipped, sentence),
        "with clinical cues": lambda sentence: is_negated(clinical, sentence),
    }
    rows = []
    for name, parity in (("odd (studied)", 1), ("even (scored)", 0)):
        half = [sentence for sentence in sentences if int(sentence["id"]) % 2 == parity]
        truth = [str(sentence["negated"]) for sentence in half]
        for system, negates in systems.items():
            negated = score(truth, [str(negates(sentence)) for sentence in half]).per_label["True"]
            rows.append([name, system, negated.precision, negated.recall, negated.f1])
    print_table(["ids", "system", "precision", "recall", "F1"], rows)


if __name__ == "__main__":
    main()
