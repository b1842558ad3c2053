import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from incicode.text.sentences import prepare, sentence_spans


@pytest.mark.parametrize(
    "marked",
    [
        "We landed.|A tyre burst!| Why?",
        "The No. 2 engine lost 1.5 quarts at approx. 500 ft. AGL.| We turned back.",
        "Visibility was .5 SM at 9 a.m. that day.",
        "WE CLBED; THEN LEVELED OFF.| NO CONFLICT.",
        "飞机起飞∘|遭遇鸟击.|返航。",
        "No injuries|\nBird strike on climb",
        "no injuries|\r\nbird strike on climb",
        "We found no evidence of\nBird Strike.",
        "The mechanic found no\nbird remains.",
        "检查未发现\n鸟击痕迹。",
        "鸟击：无|\n风切变：有",
        "The inspection that followed the landing found nothing of note|\n- hail dents on the nose|\n2) one cut tyre",
        "Injuries: no|\nbird strike on final",
        "A title|\n\nand a body",
    ],
)
def test_sentences(marked):
    text = marked.replace("|", "")
    assert [text[start:end] for start, end in sentence_spans(text)] == [part.strip() for part in marked.split("|")]


@pytest.mark.parametrize(
    ("sentence", "width"),
    [
        ("POSTFLIGHT INSPECTION REVEALED NOTHING SUGGESTING HAIL " * 4, 70),
        ("航后检查雷达罩表面完好机翼前缘光滑" * 4, 20),
    ],
)
def test_hard_wrapping_ends_no_sentence(sentence, width):
    assert len(sentence_spans(textwrap.fill(sentence, width))) == 1


@given(st.text() | st.text("a1. \r\n。(A)"))
def test_sentences_do_not_overlap(text):
    edges = [edge for span in sentence_spans(text) for edge in span]
    assert len(prepare(text)) == len(text)
    assert edges == sorted(edges)
