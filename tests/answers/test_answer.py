from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from incicode.answers import Checklist, WrittenAnswer, answer, find_precedents
from incicode.answers.extractive import search_sentences
from incicode.answers.written import Statement
from incicode.errors import InputError
from incicode.retrieval import ReportIndex
from incicode.retrieval.lexical import InvertedIndex


def sentences(found):
    return [quote.sentence for quote in found.quotes]


def test_gives_whole_sentences_with_their_reports_and_causes(index):
    found = answer(index, "What if the drone loses its link?", 2)
    assert {(quote.id, quote.causes, quote.sentence) for quote in found.quotes} == {
        ("A1", ("EI4",), "The UAS lost its link with the ground station behind a ridge."),
        ("A2", ("H1", "H3"), "The drone hit a tree after the link was lost."),
    }
    assert found == answer(index, "What if the drone loses its link?", 2)


@pytest.mark.parametrize("question", ["如果起飞时遭遇鸟击会怎样？", "起飛鳥擊怎麼辦"])
def test_answers_in_chinese(index, question):
    assert sentences(answer(index, question)) == ["飞机起飞时遭鸟击，左发动机振动值升高。"]


@pytest.mark.parametrize(
    ("question", "unknown"),
    [
        ("What if the drone is eaten by a shark?", ["eaten", "shark"]),
        ("Can the battery leak?", []),
        ("鲸鱼撞上飞机怎么办？", ["鲸鱼", "撞", "上"]),
        ("What if?", []),
    ],
)
def test_a_shared_word_is_no_answer(index, question, unknown):
    found = answer(index, question)
    assert not found
    assert (found.reports, found.unknown_words) == ([], unknown)


def test_a_short_question_needs_its_rarest_word(aviation):
    texts = ["Lightning struck the aircraft.", "A bird struck the aircraft.", *["All was calm."] * 3]
    assert sentences(answer(ReportIndex.build(texts, aviation), "What if a bird strikes the aircraft?")) == [texts[1]]


def test_a_phrase_needs_its_words_close_together(index):
    assert "A5" in [quote.id for quote in answer(index, "lost link").quotes]
    assert {quote.id for quote in answer(index, "lost link", phrase=True).quotes} == {"A1", "A2"}


def test_a_closing_quotation_mark_stays_with_its_sentence(index):
    assert sentences(answer(index, "nobody boards")) == ["The captain said 'nobody boards.'"]
    assert sentences(answer(index, "seal replaced")) == ["Maintenance replaced a seal."]


def test_events_rank_above_headings_and_imaginings_and_copies_show_once(aviation):
    event = "The left tyre burst on the runway as we slowed down."
    texts = ["Tyre burst\n\nNothing else.", "The left tyre could burst on the runway as we slow.", event, event.upper()]
    found = sentences(answer(ReportIndex.build(texts, aviation), "What if a tyre bursts?"))
    assert (found[0], len(found)) == (event, 3)


def test_only_the_twenty_nearest_reports_are_read(aviation):
    index = ReportIndex.build([f"Smoke filled the cabin in row {row}." for row in range(30)], aviation)
    assert len(answer(index, "smoke in the cabin").quotes) == 5
    assert [quote.report.row for quote in answer(index, "smoke in the cabin", 99).quotes] == list(range(20))


@pytest.mark.parametrize("question", ["", " ", None, "link " * 3000])
def test_an_empty_or_endless_question_is_refused(index, question):
    with pytest.raises(InputError, match="write a question"):
        answer(index, question)


PIECES = st.sampled_from(["link", " lost", ". ", "'", "”", "\n", "链路", "中断", "。", "(1)", "İ", "😀", " ", "\x00"])
TEXTS = st.lists(PIECES, max_size=12).map("".join)


@given(st.lists(TEXTS, min_size=1, max_size=3), TEXTS.filter(str.strip))
def test_every_quote_is_its_reports_own_text(index, texts, question):
    padded = [*texts, *[""] * (len(index) - len(texts))]
    postings = InvertedIndex.of(map(index.analyser.words, padded))
    other = replace(index, reports=replace(index.reports, texts=padded), terms=postings)
    for quote in search_sentences(other, question).quotes:
        assert quote.sentence == padded[quote.report.row][quote.start : quote.end] != ""


def test_what_a_user_gets_back_prints_in_one_short_line(aviation):
    index = ReportIndex.build(["The drone lost its link" + " and flew on" * 100], aviation)
    found, checklist = answer(index, "lost link" + " ?" * 100), Checklist.load()
    precedents = next(each for each in find_precedents(index, checklist) if each.quotes)
    written = WrittenAnswer(found.question, [Statement("It flies on.", found.quotes)])
    for shown in map(repr, (index, found, *found.quotes, *found.reports, checklist, precedents, written)):
        assert len(shown) < 120 and "\n" not in shown
