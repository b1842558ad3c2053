from itertools import product

import pandas as pd
import pytest

from incicode import RuleEngine
from incicode.authoring import check_pack, draft_pack, init_pack, suggest_terms, write_suggestions
from incicode.errors import InputError

PLACES = [f"the {side} {room}" for side, room in product(["north", "south", "old", "new"], ["shed", "lab", "yard"])]
EVENTS = {
    "Oil leaked in {}.": "SPILL",
    "Oil was leaking in {}.": "SPILL",
    "A heater caught fire in {}.": "FIRE",
    "All was well in {}, with no fire.": "NONE FOUND",
    "An audit was held in {}.": "NONE FOUND",
    "Staff met in {}.": "NONE FOUND",
}
ROWS = [(text.format(place), code) for text, code in EVENTS.items() for place in PLACES]
REPORTS = pd.DataFrame(ROWS, columns=["text", "Kind"])


def test_a_draft_is_a_sound_pack_that_codes_new_reports(tmp_path):
    draft = draft_pack(REPORTS, "Kind", tmp_path / "ours")
    engine = RuleEngine.load(tmp_path / "ours")
    texts = ["Oil leaked on the roof.", "A bin caught fire.", "There was no fire."]
    assert [engine.categorize(text, "Kind") for text in texts] == ["SPILL", "FIRE", "NONE FOUND"]
    assert check_pack(tmp_path / "ours").faults == []
    held_out = draft.scores.set_index("reports").loc["held out"]
    assert held_out["weighted F1"] == 1 > held_out["trivial"]


def test_a_column_of_lists_gives_a_multilabel_label(tmp_path):
    both = REPORTS.assign(Kind=REPORTS["Kind"].replace({"NONE FOUND": "none", "FIRE": "FIRE; DAMAGE"}))
    draft_pack(both, "Kind", tmp_path / "ours")
    engine = RuleEngine.load(tmp_path / "ours")
    assert {finding.code for finding in engine.extract("A heater caught fire in the hall.")} == {"FIRE", "DAMAGE"}
    assert check_pack(tmp_path / "ours").faults == []


def test_a_draft_needs_reports_and_a_new_folder(tmp_path):
    with pytest.raises(InputError, match="code more first"):
        draft_pack(REPORTS[:5], "Kind", tmp_path / "ours")
    assert not (tmp_path / "ours").exists()
    (tmp_path / "notes.txt").touch()
    with pytest.raises(InputError, match="not an empty folder"):
        draft_pack(REPORTS, "Kind", tmp_path)


def test_suggestions_fill_a_pack_without_rules_with_a_term_for_each_code(tmp_path):
    (tmp_path / "Kind.csv").write_text("Code\nSPILL\nFIRE")
    init_pack(tmp_path / "ours", table=tmp_path / "Kind.csv")
    reports = REPORTS.replace("NONE FOUND", "none")
    suggestions = suggest_terms(tmp_path / "ours", reports, source="missed")
    assert sorted(each.codes for each in suggestions) == [("FIRE",), ("SPILL",)]
    write_suggestions(tmp_path / "ours", suggestions)
    assert check_pack(tmp_path / "ours").faults == []
    assert suggest_terms(tmp_path / "ours", reports, source="missed") == []


def test_a_built_in_pack_is_never_written_to():
    with pytest.raises(InputError, match="rules init DIR --extends aviation"):
        write_suggestions("aviation", [])
