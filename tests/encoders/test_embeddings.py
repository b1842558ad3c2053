from dataclasses import replace

import pytest

from incicode import encoders, read_reports
from incicode.answers import Checklist, answer, find_precedents
from incicode.errors import ModelError
from incicode.retrieval import ReportIndex

pytestmark = pytest.mark.model


@pytest.fixture(scope="module")
def reports(root):
    return read_reports(root / "tests/fixtures/archive.csv")


@pytest.fixture(scope="module")
def index(reports, aviation):
    return ReportIndex.build(reports, aviation, embeddings=encoders.DEFAULT_EMBEDDER)


def test_a_chinese_question_finds_english_reports(index):
    assert {hit.id for hit in index.search("飞机起飞时撞上鸟群", 2)} == {"Z2", "A3"}
    assert answer(index, "机翼下面漏油怎么办？").quotes[0].sentence.startswith("A fuel leak was found")
    assert index.search("机翼下面漏油", method="bm25", about="fuel") == []


def test_meaning_does_not_invent_an_answer(index):
    assert not answer(index, "What is the best recipe for chocolate cake?")
    assert "E0" not in [hit.id for hit in index.search("anything at all")]


def test_the_end_of_a_long_report_is_embedded(aviation):
    routine = "The crew completed the paperwork and the passengers boarded on time. " * 30
    texts = [routine, routine + "Then lightning struck the tail during a thunderstorm."]
    index = ReportIndex.build(texts, aviation, embeddings=encoders.DEFAULT_EMBEDDER)
    scores = index.scores("雷雨中遭雷击", "embeddings")
    assert scores[1] > scores[0] + 0.1


def test_passages_hold_the_whole_text_in_whole_sentences(index):
    text = "The crew completed the paperwork on time. " * 40 + "word " * 300
    passages = index.meanings.embedder.passages(text)
    assert " ".join(passages) == text.strip()
    assert passages[0].endswith("on time.") and max(len(passage.split()) for passage in passages) <= 126


def test_embeddings_are_saved_and_serve_the_command(cli, index, tmp_path):
    index.save(tmp_path / "a.index")
    assert ReportIndex.load(tmp_path / "a.index").scores("漏油") == pytest.approx(index.scores("漏油"), abs=1e-3)
    assert "A4" in cli("ask", tmp_path / "a.index", "机翼下面漏油怎么办？").out


def test_a_checklist_also_asks_by_meaning(index, tmp_path):
    (tmp_path / "c.yaml").write_text("hazards: [{name: Fire, prompts: [{zh: 机翼下面漏油, search: [漏油]}]}]", "utf-8")
    (found,) = find_precedents(index, Checklist.load(tmp_path / "c.yaml"))
    assert found.quotes[0].id == "A4"


def test_a_model_that_has_changed_is_noticed(index):
    changed = replace(index, meanings=replace(index.meanings, probe=-index.meanings.probe))
    with pytest.raises(ModelError, match="no longer the model"):
        changed.search("fuel")
