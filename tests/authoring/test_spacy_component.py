import shutil
import subprocess
import sys

import pytest
import spacy
from spacy.tokens import Doc, DocBin

from incicode.errors import ModelError

TEXT = "The conveyor guard was missing. The cover was not removed."


def pipeline(folder, language="en"):
    nlp = spacy.blank(language)
    nlp.add_pipe("incicode", config={"rules": str(folder)})
    return nlp


def spans(doc):
    return {key: [(span.text, span.label_) for span in group] for key, group in doc.spans.items() if group}


def test_only_asserted_causes_stand_under_the_main_key(pack):
    doc = pipeline(pack())(TEXT)
    assert spans(doc) == {
        "incicode": [("guard was missing", "GUARD")],
        "incicode_denied": [("cover was not removed", "GUARD")],
        "incicode_category": [("conveyor", "MACHINE")],
    }
    assert doc.spans["incicode"][0].id_ == "guard-missing"
    assert doc.spans["incicode"].attrs["category"] == "MACHINE"
    assert not Doc.has_extension("incicode")


def test_chinese_and_stored_documents(pack):
    nlp = pipeline(pack({"zh/a.yaml": "- {id: a, cause: GUARD, attribute: 护罩, evaluation: 缺失}"}), "zh")
    stored = DocBin(docs=nlp.pipe(["发现护罩缺失。", ""])).to_bytes()
    doc, empty = DocBin().from_bytes(stored).get_docs(nlp.vocab)
    assert (spans(doc), spans(empty)) == ({"incicode": [("护罩缺失", "GUARD")]}, {})
    assert doc.spans["incicode"].attrs["findings"][0]["quote"] == "护罩缺失"


def test_a_saved_pipeline_opens_without_its_pack_or_an_import(pack, tmp_path):
    folder = pack()
    pipeline(folder).to_disk(tmp_path / "saved")
    shutil.rmtree(folder)
    program = f"import spacy; doc = spacy.load('saved')({TEXT!r}); print(doc.spans['incicode'][0].label_)"
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, cwd=tmp_path, check=False)
    assert ran.stdout == "GUARD\n", ran.stderr


def test_a_stored_component_of_the_first_format_opens_and_a_newer_one_is_refused(root):
    nlp = pipeline("gone")
    nlp.get_pipe("incicode").from_disk(root / "tests" / "fixtures" / "spacy-component-1")
    assert spans(nlp(TEXT)) == {"incicode": [("guard", "GUARD")]}
    with pytest.raises(ModelError, match="upgrade"):
        nlp.get_pipe("incicode").from_bytes(b'{"format": 2}')
