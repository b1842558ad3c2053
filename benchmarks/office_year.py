"""A simulated year of an office whose reports and habits differ from those that the model was trained on.

Its reports are NTSB's one-sentence statements of cause, and its reviewer codes as NTSB's investigators did, with 14 of
the 25 causes. Each month it codes, answers its questions and spot checks, and trains. Pass `train` to tune.
"""

import random
import sys
from collections.abc import Iterator

import pandas as pd

from benchmarks.common import records
from incicode import (
    CodedReport,
    CodedTable,
    Coder,
    Corrections,
    Measure,
    PackModel,
    learn,
    measure_accuracy,
    training_reports,
)
from incicode.cli.console import print_table
from incicode.coded import Decision, fingerprint
from incicode.scoring import Score, baseline_answer, score

MONTHS, REPORTS_A_MONTH = 12, 215
LABEL = "causes"
SPOT_CHECK, DRAWS = 0.05, 2000


def coded_by(model: PackModel, reports: pd.DataFrame, corrections: Corrections | None = None) -> list[CodedReport]:
    return CodedTable.from_frame(Coder(models=[model], corrections=corrections).code(reports)).reports


def decisions(report: CodedReport, truth: list[str]) -> Iterator[Decision]:
    """What a faultless reviewer enters for one report."""
    about = {"id": report.id, "fingerprint": fingerprint(report.text), "label": LABEL, "shown": report.codes[LABEL]}
    about |= {"reviewer": "reviewer", "date": "2000-01-01"}
    if report.spot_check:
        yield Decision(codes=sorted(truth), spot_check=True, probabilities=report.probabilities[LABEL], **about)
        return
    for question in report.questions:
        if question.label == LABEL:
            yield Decision(code=question.code, codes=[question.code] * (question.code in truth), **about)


def micro(truth: list[list[str]], coded: list[CodedReport]) -> Score:
    return score(truth, [report.codes[LABEL] for report in coded]).micro


def coverage(truth: list[list[str]], coded: list[CodedReport]) -> list[float]:
    """How often the intervals of precision and recall hold the true figure, over other draws of the spot checks."""
    actual, chance, covered = micro(truth, coded), random.Random(0), []
    pairs = [(report.codes[LABEL], codes) for report, codes in zip(coded, truth, strict=True)]
    for _ in range(DRAWS):
        measure = Measure.of([pair for pair in pairs if chance.random() < SPOT_CHECK])
        shares = [(measure.precision, actual.precision), (measure.recall, actual.recall)]
        covered.append([share.low <= value <= share.high for share, value in shares])
    return [sum(column) / DRAWS for column in zip(*covered, strict=True)]


def main(split: str = "test") -> None:
    year = pd.DataFrame(records(f"ntsb/{split}")).sort_values(["date", "id"]).tail(MONTHS * REPORTS_A_MONTH)
    truth, reports = year[LABEL].tolist(), year[["id", "text"]]
    fixed = baseline_answer([record[LABEL] for record in records("ntsb/train")])
    shipped = previous = model = PackModel.of("aviation")
    corrections, all_coded, rows = Corrections(), [], []
    for month in range(1, MONTHS + 1):
        start, end = (month - 1) * REPORTS_A_MONTH, month * REPORTS_A_MONTH
        new, true = reports[start:end], truth[start:end]
        coded = coded_by(model, new, corrections)
        all_coded += coded
        scores = [micro(true, coded).f1, *(micro(true, coded_by(other, new)).f1 for other in (previous, shipped))]
        for report, codes in zip(coded, true, strict=True):
            for decision in decisions(report, codes):
                corrections.add(decision)
        learning = learn(training_reports(reports[:end], "aviation", corrections), current=model)
        previous, model = model, learning.model

        measure, actual = measure_accuracy(corrections)[LABEL], micro(truth[:end], all_coded)
        shares = [(measure.precision, actual.precision), (measure.recall, actual.recall)]
        covers = all(share.low <= value <= share.high for share, value in shares)
        asked = sum(question.label == LABEL for report in coded for question in report.questions) / len(coded)
        row = [month, *scores, score(true, [fixed] * len(true)).micro.f1, asked, measure.reports]
        row += [cell for share, value in shares for cell in (str(share), value)]
        rows.append([*row, "yes" if covers else "NO", "kept" if learning.trials[0].kept else ""])
    header = ["month", "F1", "last month's model", "shipped model", "trivial", "asked a report", "spot checks"]
    header += ["precision so far", "true", "recall so far", "true", "covered", "new model"]
    print_table(header, rows, "The machine's causes, before any answers")
    ends = {month: month * REPORTS_A_MONTH for month in (3, 6, 12)}
    rows = [[month, *coverage(truth[:end], all_coded[:end])] for month, end in ends.items()]
    print_table(
        ["after month", "precision", "recall"], rows, f"95% intervals that hold the truth, in {DRAWS:,} other draws"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
