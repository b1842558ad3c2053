"""The cictt pack as it ships, beside its rules alone, the stock pipeline and the commonest answer.

The stock pipeline learns from the same reports as the pack's model, in the language of those that it is scored on.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.multiclass import OneVsRestClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MultiLabelBinarizer
from sklearn.svm import LinearSVC

from benchmarks.common import records, text_of
from incicode import Coder
from incicode.cli.console import print_table
from incicode.scoring import baseline_answer, score
from incicode.taxonomy import as_codes
from incicode.text.language import language_of
from training.reports import labelled_records

CATEGORIES, PHASE = "cictt", "cictt_phase"
SYSTEMS = ["the pack", "rules alone", "stock", "commonest"]
NOT_CODED = ["UNK"]  # in ICAO's table


@cache
def learnt_from(label: str, language: str) -> tuple[list[str], list[Any]]:
    own = [record for record in labelled_records() if record.get(label) and language_of(record["text"]) == language]
    return [record["text"] for record in own], [record[label] for record in own]


@cache
def stock(label: str, language: str) -> Any:
    """A function from texts to their codes. Chinese has no spaces, so there it reads characters."""
    texts, answers = learnt_from(label, language)
    vectorizer = TfidfVectorizer(
        analyzer="char" if language == "zh" else "word", ngram_range=(1, 2), min_df=2, sublinear_tf=True
    )
    if label == PHASE:
        return make_pipeline(vectorizer, LinearSVC()).fit(texts, answers).predict
    binarizer = MultiLabelBinarizer()
    model = make_pipeline(vectorizer, OneVsRestClassifier(LinearSVC())).fit(texts, binarizer.fit_transform(answers))
    return lambda new: binarizer.inverse_transform(model.predict(new))


@cache
def answers_by_system(data: str) -> dict[str, list[list[list[str]]]]:
    """For each label, each system's codes for each report."""
    texts = list(map(text_of, records(data)))
    language = language_of(texts[0])
    coded = [Coder("cictt", rules_only=only).code(texts) for only in (False, True)]
    answers = {}
    for label in (CATEGORIES, PHASE):
        fixed = baseline_answer(learnt_from(label, language)[1])
        columns = [*(frame[label] for frame in coded), stock(label, language)(texts), [fixed] * len(texts)]
        answers[label] = [list(map(as_codes, column)) for column in columns]
    return answers


def scored(data: str, field: str, label: str) -> tuple[list[list[str]], list[Sequence[list[str]]]]:
    """The true codes of the reports that have a field, and each system's."""
    truth = [as_codes(record[field]) for record in records(data)]
    rows = [row for row, codes in enumerate(truth) if codes and not (field.startswith("icao") and codes == NOT_CODED)]
    return [truth[row] for row in rows], [[each[row] for row in rows] for each in answers_by_system(data)[label]]


def f1_row(data: str, field: str, label: str) -> list[object]:
    truth, systems = scored(data, field, label)
    interval = "{:.2f}-{:.2f}".format(*score(truth, systems[0], resamples=1000).micro.interval)
    return [data, field, len(truth), *(score(truth, codes).micro.f1 for codes in systems), interval]


def main() -> None:
    labelled = ("aviation-en/sample-test", "zh-real/reports-test")
    rows = [f1_row(data, label, label) for data in labelled for label in (CATEGORIES, PHASE)]
    rows += [f1_row("cictt/test", PHASE, PHASE), f1_row("cictt/test", "icao_categories", CATEGORIES)]
    print_table(
        ["data", "truth", "reports", *SYSTEMS, "the pack's 95%"], rows, "Micro-F1; for a phase, the share right"
    )

    truth, systems = scored("cictt/test", "ntsb_category", CATEGORIES)
    among = [float(np.mean([true in codes for [true], codes in zip(truth, each, strict=True)])) for each in systems]
    given = [float(np.mean(list(map(len, each)))) for each in systems]
    rows = [["it is among those given", *among], ["codes given a report", *given]]
    print_table(["", *SYSTEMS], rows, f"NTSB's one category, in {len(truth)} reports of cictt/test")


if __name__ == "__main__":
    main()
