import io
import json
import shutil
import zipfile

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from incicode import IncidentClassifier
from incicode.classify import modelfile
from incicode.errors import ModelError

TEXTS = [
    "A gull struck the wing",
    "鸟击导致风挡破裂",
    "Smoke filled the cabin",
    "客舱出现烟雾",
    "We hit a gull",
    "Oven smoke",
]
LABELS = ["鸟击", "鸟击", "fire", "fire", "鸟击", "fire"]


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    path = tmp_path_factory.mktemp("model") / "model.zip"
    IncidentClassifier().fit(TEXTS, LABELS).save(path)
    return path


def rezipped(source, target, changes, compression=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w", compression) as new:
        for name, content in ({name: old.read(name) for name in old.namelist()} | changes).items():
            if content is not None:
                new.writestr(name, content)
    return target


def manifest_of(path):
    with zipfile.ZipFile(path) as archive:
        return json.loads(archive.read("manifest.json"))


@pytest.mark.parametrize(
    "labels", [LABELS, [1, 1, 20, 20, 1, 3], [["a"], ["a", "b"], [], ["b"], ["a"], []], np.eye(3)[[0, 0, 1, 1, 0, 2]]]
)
def test_a_loaded_model_is_the_same_model(tmp_path, labels):
    model = IncidentClassifier(cv=3).fit(TEXTS, labels, dates=[f"202{n}-01" for n in range(6)], label="事件")
    model.save(tmp_path / "one.zip")
    loaded = IncidentClassifier.load(tmp_path / "one.zip")
    loaded.save(tmp_path / "two.zip")
    assert repr(loaded.predict(TEXTS)) == repr(model.predict(TEXTS))
    assert loaded.decide(TEXTS) == model.decide(TEXTS)
    assert (loaded.get_params(), loaded.fingerprint_) == (model.get_params(), model.fingerprint_)
    assert (tmp_path / "one.zip").read_bytes() == (tmp_path / "two.zip").read_bytes()


def test_the_manifest_tells_what_the_model_is(saved):
    manifest = manifest_of(saved)
    assert (manifest["label"], manifest["classes"], manifest["settings"]["cv"]) == ("category", ["fire", "鸟击"], 5)
    assert manifest["cv_scores"]["reports"] == 6
    assert {"incicode", "scikit-learn"} <= manifest["libraries"].keys()


@pytest.mark.parametrize("estimator", [None, "lr"])
def test_a_model_outlives_its_pack(tmp_path, root, estimator):
    pack = shutil.copytree(root / "tests/fixtures/pack-v1", tmp_path / "pack")
    model = IncidentClassifier(estimator=estimator, rules=pack, cv=2).fit(TEXTS, LABELS)
    model.save(tmp_path / "model.zip")
    shutil.rmtree(pack)
    loaded = IncidentClassifier.load(tmp_path / "model.zip")
    assert loaded.decide(TEXTS) == model.decide(TEXTS)
    assert loaded.rules.fingerprint == model.model_.rules.engine.fingerprint


@pytest.mark.parametrize(
    "name", ["default", "chars-knn", "chars-nb", "ocpos-rf", "ocpos-xgboost", "tfidf-svm", "word2vec-lr"]
)
def test_a_file_of_the_first_format_predicts_as_it_did(root, name):
    folder = root / "tests/fixtures/models-v1"
    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    model = IncidentClassifier.load(folder / f"{name}.zip")
    assert list(model.predict(expected["texts"])) == expected[name]["answers"]
    assert model.predict_proba(expected["texts"]) == pytest.approx(np.array(expected[name]["chances"]), abs=1e-4)


def test_a_file_of_the_second_format_decides_as_it_did(root):
    model = IncidentClassifier.load(root / "tests/fixtures/hazard-2.model")
    reports = pd.DataFrame({"text": ["part1 smoke", "part1 odour", "part1 routine"], "deck": ["aft", "aft", "fore"]})
    assert model.predict_proba(reports)[:, 1] == pytest.approx([0.99732, 0.04215, 0.0], abs=1e-4)
    assert [(each.answer, each.accepted) for each in model.decide(reports)] == [
        ("Yes", True),
        ("No", False),
        ("No", True),
    ]
    assert model.promises() == {"Yes": 0.95}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"manifest.json": None}, "not an incicode model"),
        ({"manifest.json": '{"name": "an extension"}'}, "not an incicode model"),
        ({"manifest.json": '{"format": "incicode-model", "version": 3}'}, "format 3.*upgrade"),
        ({"manifest.json": "[" * 100_000}, "damaged"),
        ({"0.npy": b"other"}, "changed after it was saved"),
        ({"state.json": None}, "changed after it was saved"),
        ({"padding": bytes(70 << 20)}, "unpacks to 70 MB"),
    ],
)
def test_an_altered_file_is_refused(saved, tmp_path, changes, message):
    with pytest.raises(ModelError, match=message):
        IncidentClassifier.load(rezipped(saved, tmp_path / "altered.zip", changes))


def test_swapped_labels_are_noticed_but_zipping_anew_is_not(saved, tmp_path):
    swapped = json.dumps(manifest_of(saved) | {"classes": ["鸟击", "fire"]})
    with pytest.raises(ModelError, match="changed after it was saved"):
        IncidentClassifier.load(rezipped(saved, tmp_path / "swapped.zip", {"manifest.json": swapped}))
    assert IncidentClassifier.load(rezipped(saved, tmp_path / "anew.zip", {})).predict(TEXTS).tolist() == LABELS


def test_other_files_are_refused(saved, tmp_path):
    (tmp_path / "model.pkl").write_bytes(b"\x80\x04N.")
    (tmp_path / "short.zip").write_bytes(saved.read_bytes()[:-100])
    for name, message in [("model.pkl", "not an incicode model"), ("short.zip", "cut short"), ("absent", "no such")]:
        with pytest.raises(ModelError, match=f"{name}.*{message}"):
            IncidentClassifier.load(tmp_path / name)


@given(st.floats(0, 1, exclude_max=True), st.integers(1, 255))
def test_a_damaged_byte_is_refused_or_harmless(saved, place, flip):
    content, path = bytearray(saved.read_bytes()), saved.with_name("damaged.zip")
    content[int(place * len(content))] ^= flip
    path.write_bytes(content)
    try:
        loaded = IncidentClassifier.load(path)
    except ModelError:
        return
    assert loaded.fingerprint_ == IncidentClassifier.load(saved).fingerprint_


@pytest.mark.parametrize("change", [{"design": "os.system"}, {"judge": None}, {"words": 3}])
def test_a_file_with_a_true_checksum_and_a_false_state_is_refused(saved, tmp_path, change):
    with modelfile.opened_model(saved) as (manifest, state):
        modelfile.write_model(tmp_path / "made.zip", manifest, state | change)
    with pytest.raises(ModelError, match="does not hold a usable model"):
        IncidentClassifier.load(tmp_path / "made.zip")


def test_a_pickled_array_is_never_unpickled(saved, tmp_path, monkeypatch):
    with modelfile.opened_model(saved) as (manifest, state):
        members, buffer = modelfile._members(state), io.BytesIO()
    np.save(buffer, np.array([{}], dtype=object))
    monkeypatch.setattr(modelfile, "_members", lambda _: members | {"0.npy": buffer.getvalue()})
    modelfile.write_model(tmp_path / "pickled.zip", manifest, state)
    with pytest.raises(ModelError, match="allow_pickle"):
        IncidentClassifier.load(tmp_path / "pickled.zip")


def test_a_file_may_lack_the_optional_held_out_answers(saved, tmp_path):
    with modelfile.opened_model(saved) as (manifest, state):
        acceptance = {"crossed": state["acceptance"]["crossed"]}
        modelfile.write_model(tmp_path / "early.zip", manifest, state | {"acceptance": acceptance})
    assert IncidentClassifier.load(tmp_path / "early.zip").decide(TEXTS) == IncidentClassifier.load(saved).decide(TEXTS)
