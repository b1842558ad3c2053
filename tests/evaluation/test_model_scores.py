import pandas as pd
import pytest
from sklearn.base import BaseEstimator

from incicode import IncidentClassifier
from incicode.errors import InputError
from incicode.evaluation import (
    Evaluation,
    Labelled,
    compare,
    confusion,
    confusion_matrix,
    cross_validate,
    draw_confusion,
    evaluate_by_date,
    evaluate_model,
)
from incicode.taxonomy import Code, Label


class Memory(BaseEstimator):
    """Right only about the very reports that it has seen."""

    def fit(self, texts, labels):
        self.seen_ = dict(zip(texts, labels, strict=True))
        return self

    def predict(self, texts):
        return [self.seen_.get(text) for text in texts]


def evaluation(truth, predicted):
    return Evaluation(Labelled.of(pd.DataFrame({"text": "x", "label": truth}), "label"), predicted)


def test_reports_without_a_label_or_a_text_are_counted_and_left_out(reports, caplog):
    caplog.set_level("INFO")
    reports.loc[0, "text"] = " "
    labelled = Labelled.of(reports, "causes")
    assert labelled.answers[:2] == [[], ["T1"]]
    assert caplog.messages == ["1 of 7 reports are not coded; left out", "1 coded reports have no text; left out"]


def test_a_label_cannot_be_part_of_the_text(reports):
    reports.attrs["text_columns"] = ["event"]
    with pytest.raises(InputError, match="'event' is read as the reports' text"):
        Labelled.of(reports, "event")


def test_no_report_is_scored_by_a_model_that_has_seen_its_copy(archive):
    twice = Labelled.of(pd.concat([archive, archive.assign(date=pd.Timestamp("2030"))]), "event")
    assert cross_validate(Memory(), twice).predicted == [None] * 120
    later = evaluate_by_date(Memory(), twice, "2018")
    assert later.predicted == [None] * 24


def test_a_model_that_learnt_names_is_scored_against_their_codes(reports):
    event = Label("event", codes={"BIRD": Code("BIRD", {"zh": "鸟击"}), "OTHER": Code("OTHER")})
    labelled = Labelled.of(reports, "event", labels=[event])
    model = Memory().fit(reports["text"], reports["event"].replace({"BIRD": "鸟击", "OTHER": "other"}))
    assert evaluate_model(model, labelled).scores().headline.f1 == 1


def test_a_model_is_not_scored_against_another_label(reports):
    with pytest.raises(InputError, match="'causes' holds none of the model's codes"):
        evaluate_model(Memory().fit(reports["text"], reports["event"]), Labelled.of(reports[:5], "causes"))


def test_a_model_is_not_scored_on_the_reports_that_it_learnt_from(archive):
    labelled = Labelled.of(archive, "event")
    early = labelled.take(range(24))
    model = IncidentClassifier(cv=2).fit(early.texts, early.answers)
    assert evaluate_model(model, labelled).scores().reports == 36
    with pytest.raises(InputError, match="has learnt from all"):
        evaluate_model(model, early)


def test_compare_gives_a_row_for_each_estimator(archive):
    table = compare(Labelled.of(archive, "event"), ["tfidf", "chars", "ocpos"], ["nb", "lsvm"], k=2)
    assert (list(table.index), list(table)) == (["nb", "lsvm"], ["tfidf", "chars", "ocpos"])
    assert table.loc["lsvm"].tolist() == pytest.approx([0.8] * 3)  # a year's near-copies give nothing away


def test_the_summary_has_the_baseline():
    summary = evaluation(["a", "a", "a", "b"], ["a", "a", "b", "b"]).summary()
    assert summary.loc["micro", ["F1", "baseline"]].tolist() == [0.75, 0.75]
    assert summary.loc["macro", "baseline"] == pytest.approx(3 / 7)


def test_confusion_of_one_label_and_of_many():
    assert confusion_matrix(evaluation(["a", "a", "b"], ["a", "b", "b"])).to_numpy().tolist() == [[1, 1], [0, 1]]
    many = confusion_matrix(evaluation(["a; b", "b"], [["a", "c"], []]))
    assert many.stack().loc[lambda count: count > 0].to_dict() == {("a", "a"): 1, ("b", "c"): 1, ("b", "(none)"): 1}


def test_an_svg_keeps_any_label_as_text(tmp_path):
    labels = ["鸟击", "$5 or $6"]
    draw_confusion(confusion_matrix(evaluation(labels, labels)), tmp_path / "picture.svg")
    assert all(label in (tmp_path / "picture.svg").read_text(encoding="utf-8") for label in labels)


def test_a_picture_is_never_drawn_with_missing_characters(tmp_path):
    from matplotlib.font_manager import fontManager

    matrix = confusion_matrix(evaluation(["鸟击"], ["鸟击"]))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(fontManager, "ttflist", [font for font in fontManager.ttflist if "DejaVu" in font.name])
        with pytest.raises(InputError, match="no installed font has"):
            confusion.draw_confusion(matrix, tmp_path / "picture.png")
    assert not list(tmp_path.iterdir())
