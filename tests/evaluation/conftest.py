import pandas as pd
import pytest

TAXONOMY = """
version: 1
groups: {N: Nature, T: Technical}
causes:
  N1: {group: N, en: Bird}
  T1: {group: T, en: Leak}
  T2: {group: T, en: Crack}
categories: {BIRD: Bird event, OTHER: Other}
fallback_category: OTHER
"""
RULES = """
rules:
  - {id: bird, cause: N1, attribute: [bird]}
  - {id: feather, cause: N1, attribute: [feathers]}
  - {id: leak, cause: T1, attribute: [leak]}
  - {id: crack, cause: T2, attribute: [crack]}
  - {id: bird-event, category: BIRD, attribute: [bird]}
"""
ROWS = [
    ("We hit a bird. Feathers were found.", "N1", "BIRD"),
    ("All was calm. A bird sat on the fence.", "none", "OTHER"),
    ("The leak began at a crack.", "t1", "OTHER"),
    ("There was no leak at first.", "T1", "OTHER"),
    ("We took off. A goose hit the wing. We landed.", "N1; T1", "BIRD"),
    ("A goose broke the lamp.", "Bird", "BIRD"),
    ("A bird flew by.", "", ""),
]


@pytest.fixture
def pack(tmp_path):
    folder = tmp_path / "pack"
    (folder / "en").mkdir(parents=True)
    (folder / "taxonomy.yaml").write_text(TAXONOMY)
    (folder / "en/rules.yaml").write_text(RULES)
    return folder


@pytest.fixture
def reports():
    frame = pd.DataFrame(ROWS, columns=["text", "causes", "event"])
    return frame.assign(id=[f"r{number}" for number in range(len(frame))])


@pytest.fixture
def archive(reports):
    """Ten distinct copies of each report, a year apart."""
    years = range(2010, 2020)
    copies = [
        reports.assign(text=reports["text"] + f" Year {year}.", id=reports["id"] + f"-{year}", date=f"{year}-06-15")
        for year in years
    ]
    return pd.concat(copies, ignore_index=True).astype({"date": "datetime64[s]"})


@pytest.fixture
def archive_file(archive, tmp_path):
    archive.to_csv(tmp_path / "archive.csv", index=False)
    return tmp_path / "archive.csv"
