import json

import numpy as np
import pytest

from incicode import read_reports
from incicode.errors import InputError, ModelError
from incicode.retrieval import ReportIndex


@pytest.fixture
def stored(root):
    return root / "tests/fixtures/archive-1.index"


def rewritten(source, target, save=np.savez, **changes):
    with np.load(source) as arrays, target.open("wb") as file:
        save(file, **{**arrays, **changes})
    return target


def test_a_saved_index_answers_as_before_and_needs_no_rules(root, aviation, tmp_path):
    index = ReportIndex.build(read_reports(root / "tests/fixtures/archive.csv")[["id", "text", "date"]], aviation)
    index.save(tmp_path / "a.index")
    loaded = ReportIndex.load(tmp_path / "a.index")
    for question in ("ACFT hit birds", "无人机链路"):
        assert loaded.search(question) == index.search(question) != []
        assert loaded.search(question, method="tfidf") == index.search(question, method="tfidf")
    assert loaded.reports.engine is None
    assert [loaded.causes(row) for row in range(len(index))] == [index.causes(row) for row in range(len(index))]


def test_the_first_format_still_opens(stored):
    index = ReportIndex.load(stored)
    assert [hit.id for hit in index.search("UAV loses link", codes="H1", since="2022")] == ["A2"]
    assert index.search("链路中断")[0].id == "Z1"


def test_a_newer_format_is_refused(stored, tmp_path):
    manifest = np.frombuffer(json.dumps({"format": "incicode-index", "version": 3}).encode(), dtype=np.uint8)
    with pytest.raises(ModelError, match="upgrade incicode"):
        ReportIndex.load(rewritten(stored, tmp_path / "new.index", manifest=manifest))


@pytest.mark.parametrize("fault", ["empty", "text", "cut", "flipped", "pickle", "compressed", "rows"])
def test_a_damaged_or_foreign_file_is_refused(stored, tmp_path, fault):
    path, content = tmp_path / "bad.index", stored.read_bytes()
    if fault == "pickle":
        rewritten(stored, path, keys=np.array([{}], dtype=object))
    elif fault == "compressed":
        rewritten(stored, path, np.savez_compressed)
    elif fault == "rows":
        with np.load(stored) as arrays:
            rewritten(stored, path, rows=arrays["rows"] + 1000)
    else:
        flipped = content.replace(b"quarry", b"QUARRY")
        path.write_bytes({"empty": b"", "text": b"id,text", "cut": content[:-99], "flipped": flipped}[fault])
    with pytest.raises(ModelError, match="damaged, or no incicode index"):
        ReportIndex.load(path)


def test_an_index_never_takes_an_archives_name(stored, tmp_path):
    with pytest.raises(InputError, match=r"with \.index"):
        ReportIndex.load(stored).save(tmp_path / "archive.csv")
    assert list(tmp_path.iterdir()) == []


def test_the_second_format_still_opens_and_tells_whose_codes_it_holds(root, stored):
    index = ReportIndex.load(root / "tests/fixtures/archive-2.index")
    assert [hit.id for hit in index.search("UAV loses link", codes="H1", since="2022")] == ["A2"]
    assert ([pack.name for pack in index.packs], index.reports.coded_by_rules) == (["aviation"], ["category"])
    assert ReportIndex.load(stored).reports.coded_by_rules is None


def test_a_stored_packs_name_is_never_a_path(root, tmp_path):
    stored = root / "tests/fixtures/archive-2.index"
    with np.load(stored) as arrays:
        state = json.loads(arrays["state"].tobytes())
    state["packs"][0]["name"] = str(root / "tests/fixtures/pack-v2")
    path = rewritten(stored, tmp_path / "a.index", state=np.frombuffer(json.dumps(state).encode(), dtype=np.uint8))
    with pytest.raises(ModelError, match="damaged"):
        ReportIndex.load(path)
