import pandas as pd
import pytest

from incicode import Coder, Finding, RuleEngine
from incicode.analytics import Archive
from incicode.findings import SourceName

TAXONOMY = """
version: 1
groups:
  W: {en: Weather, zh: 天气}
  M: {en: Machine, zh: 机械}
causes:
  ICE: {group: W, en: Icing, zh: 结冰}
  WIND: {group: W, en: Wind, zh: 大风}
  ENGINE: {group: M, en: Engine failure, zh: 发动机失效}
  STALL: {group: M, en: Stall, zh: 失速}
categories:
  CRASH: {en: Crash, zh: 坠毁}
  OTHER: {en: Other, zh: 其他}
fallback_category: OTHER
"""
RULES = {
    "en": """
- {id: ice, cause: ICE, attribute: [ice, icing]}
- {id: wind, cause: WIND, attribute: [wind]}
- {id: engine, cause: ENGINE, attribute: [engine], evaluation: [failed, failure]}
- {id: stall, cause: STALL, attribute: [stall, stalled]}
- {id: crash, category: CRASH, attribute: [crash, crashed]}
""",
    "zh": """
- {id: ice, cause: ICE, attribute: [结冰]}
- {id: wind, cause: WIND, attribute: [大风]}
- {id: engine, cause: ENGINE, attribute: [发动机], evaluation: [失效]}
- {id: stall, cause: STALL, attribute: [失速]}
- {id: crash, category: CRASH, attribute: [坠毁]}
""",
}


@pytest.fixture(scope="session")
def toy_folder(tmp_path_factory):
    """A small pack, so that these tests do not change with the built-in rules."""
    folder = tmp_path_factory.mktemp("toy")
    (folder / "taxonomy.yaml").write_text(TAXONOMY, encoding="utf-8")
    for language, rules in RULES.items():
        (folder / language).mkdir()
        (folder / language / "rules.yaml").write_text(rules, encoding="utf-8")
    return folder


@pytest.fixture(scope="session")
def toy(toy_folder):
    return RuleEngine.load(toy_folder)


@pytest.fixture(scope="session")
def code(toy):
    """`code(texts, date=[...], ...)` is the coder's output, with the ids R0, R1 and so on unless given."""

    def run(texts, **columns):
        ids = [f"R{number}" for number in range(len(texts))]
        return Coder(toy, jobs=1).code(pd.DataFrame({"id": ids, "text": texts, **columns}))

    return run


@pytest.fixture(scope="session")
def archive_of(code, toy):
    return lambda texts, **columns: Archive(code(texts, **columns), rules=toy)


@pytest.fixture(scope="session")
def people_coded(toy):
    """`people_coded(causes, date=[...], ...)` is an archive that has no texts."""

    def run(causes, options=None, **columns):
        ids = [f"R{number}" for number in range(len(causes))]
        table = pd.DataFrame({"id": ids, "text": "", "date": pd.NaT, "causes": causes} | columns)
        return Archive(table, rules=toy, **(options or {}))

    return run


@pytest.fixture(scope="session")
def fleet(code):
    """Two years of coded reports, in which icing soars at the end. A person has coded R0."""
    stories = ["Wind caused a stall, which led to a crash.", "The engine failed.", "There was no ice.", "A stall."]
    texts = [stories[number % 4] for number in range(200)] + ["The engine failed because of ice."] * 30
    dates = [f"{2023 + number // 100}-{number % 100 // 9 + 1:02}-15" for number in range(200)] + ["2024-12-20"] * 30
    injuries = [("Fatal", "None", "", "Minor", "None")[number % 5] for number in range(230)]
    phases = [("Climb", "Landing", "Climb; Landing")[number % 3] for number in range(230)]
    coded = code(texts, date=dates, injury=injuries, phase=phases, log_page=range(230))
    person = Finding("causes", "WIND", source=SourceName.PERSON).to_dict()
    coded.at[0, "causes"], coded.at[0, "findings"] = ["WIND"], [*coded.at[0, "findings"], person]
    return coded
