"""The aviation pack with its model, beside its rules alone: accuracy, calibration, and what questions buy.

Pass a file name to draw the reliability diagram and the curves there.
"""

import random
import sys
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from benchmarks.common import records, text_of
from incicode import CodedReport, CodedTable, Coder
from incicode.cli.console import print_table
from incicode.scoring import baseline_answer, score

# Each data set, and the one whose commonest answer is the trivial baseline.
DATA_SETS = {
    "aviation-en/sample-test": "aviation-en/sample-study",
    "zh-real/reports-test": "zh-real/reports-study",
    "aviation-en/test": "aviation-en/train",
    "aviation-zh/test": "aviation-zh/train",
}
DRAWN = {"aviation-en/sample-test": "English", "zh-real/reports-test": "Chinese"}
BUDGET = 2.5  # questions a report, on both labels together
ERROR_RATE = 0.1
ERRING_REVIEWERS = 20
BINS = np.linspace(0, 1, 6)

Record = dict[str, Any]


class Run(NamedTuple):
    truth: list[Record]
    coded: list[CodedReport]
    by_rules: list[CodedReport]


def run(data: str) -> Run:
    truth = records(data)
    texts = list(map(text_of, truth))
    coded, by_rules = (CodedTable.from_frame(Coder(rules_only=only).code(texts)).reports for only in (False, True))
    return Run(truth, coded, by_rules)


def accuracy_rows(data: str, result: Run) -> list[list[object]]:
    """Micro-F1, which for the category is the share right."""
    rows = []
    for label in ("causes", "category"):
        truth = [record[label] for record in result.truth]
        fixed = baseline_answer([record[label] for record in records(DATA_SETS[data])])
        by_model = score(truth, [report.codes[label] for report in result.coded], resamples=1000).micro
        by_rules = score(truth, [report.codes[label] for report in result.by_rules]).micro.f1
        interval = "{:.2f}-{:.2f}".format(*by_model.interval)
        rows.append([data, label, by_model.f1, interval, by_rules, score(truth, [fixed] * len(truth)).micro.f1])
    return rows


def standing(result: Run, label: str) -> tuple[float, float]:
    """Of the codes that stand unasked: the share that is right, and their share of all the true codes."""
    right = []
    for record, report in zip(result.truth, result.coded, strict=True):
        asked = {question.code for question in report.questions if question.label == label}
        right += [code in _codes(record, label) for code in report.codes[label] if code not in asked]
    return float(np.mean(right)), sum(right) / sum(len(_codes(record, label)) for record in result.truth)


def curve(result: Run, error_rate: float = 0, seed: int = 0) -> np.ndarray:
    """Micro-F1 of the causes after each question in the workbook's order. Those on the category count too."""
    labels, chance = Coder().scheme.labels, random.Random(seed)
    pairs = list(zip(result.truth, result.coded, strict=True))
    right = sum(len(set(report.codes["causes"]) & set(record["causes"])) for record, report in pairs)
    total = sum(len(report.codes["causes"]) + len(record["causes"]) for record, report in pairs)
    questions = [(question, record, report) for record, report in pairs for question in report.questions]
    questions.sort(key=lambda asked: -asked[0].usefulness(labels[asked[0].label]))
    scores = [2 * right / total]
    for question, record, report in questions:
        if question.label == "causes":
            applies = question.code in record["causes"]
            change = (applies != (chance.random() < error_rate)) - (question.code in report.codes["causes"])
            right, total = right + change * applies, total + change
        scores.append(2 * right / total)
    return np.array(scores)


def erring_curve(result: Run) -> np.ndarray:
    return np.mean([curve(result, ERROR_RATE, seed) for seed in range(ERRING_REVIEWERS)], axis=0)


def reliability(result: Run, labels: Sequence[str]) -> np.ndarray:
    """For each fifth of the scale: the listed codes in it, their mean probability, and the share of them that apply."""
    pairs = []
    for record, report in zip(result.truth, result.coded, strict=True):
        for label in labels:
            pairs += [(share, code in _codes(record, label)) for code, share in report.probabilities[label].items()]
    shares, applies = np.array(pairs).T
    bins = np.digitize(shares, BINS[1:-1])
    return np.array([[np.sum(bins == n), shares[bins == n].mean(), applies[bins == n].mean()] for n in np.unique(bins)])


def calibration_error(result: Run, label: str) -> float:
    counts, said, found = reliability(result, [label]).T
    return float(np.average(np.abs(said - found), weights=counts))


def leaks(truth: Sequence[Record], coded: Sequence[CodedReport]) -> str:
    """How many of the causes that reports only deny or suspect come out as given."""
    unasserted = [{*record["denied"], *record["hedged"]} - set(record["causes"]) for record in truth]
    given = sum(
        len(codes.intersection(report.codes["causes"])) for codes, report in zip(unasserted, coded, strict=True)
    )
    return f"{given} of {sum(map(len, unasserted))}"


def draw(results: dict[str, Run], path: str) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(10, 4), layout="constrained")
    left, right = figure.subplots(1, 2)
    left.plot([0, 1], [0, 1], color="0.7", linewidth=1)
    for (data, name), colour in zip(DRAWN.items(), ("#1f5fbf", "#c2571a"), strict=True):
        result = results[data]
        _, said, found = reliability(result, ["causes", "category"]).T
        left.plot(said, found, marker="o", color=colour, label=name)
        scores = curve(result)
        asked = np.arange(len(scores)) / len(result.truth)
        right.plot(asked, scores, color=colour, label=name)
        right.plot(asked, erring_curve(result), color=colour, linestyle="--", label=f"{name}, 1 answer in 10 wrong")
    left.set(title="Reliability", xlabel="Probability given", ylabel="Share of codes that apply")
    right.set(title="Causes, as questions are answered", xlabel="Questions a report", ylabel="Micro-F1")
    for axes in (left, right):
        axes.legend(frameon=False)
        axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path, dpi=90)


def _codes(record: Record, label: str) -> list[str]:
    return record[label] if isinstance(record[label], list) else [record[label]]


def main(picture: str = "") -> None:
    results = {data: run(data) for data in DATA_SETS}
    rows = [row for data, result in results.items() for row in accuracy_rows(data, result)]
    print_table(
        ["data", "label", "with the model", "95% interval", "rules alone", "trivial"], rows, "Micro-F1, unaided"
    )

    rows = [
        [data, label, *standing(result, label), calibration_error(result, label)]
        for data, result in results.items()
        for label in ("causes", "category")
    ]
    header = ["data", "label", "unasked codes right", "their share of true codes", "calibration error"]
    print_table(header, rows, "Probabilities")

    rows = []
    for data, result in results.items():
        scores, erring, reports = curve(result), erring_curve(result), len(result.truth)
        answered = min(len(scores) - 1, int(BUDGET * reports))
        after_one = scores[min(reports, answered)]
        rows.append([data, (len(scores) - 1) / reports, after_one, scores[answered], erring[answered], erring.max()])
    header = ["data", "asked a report", "after 1", f"after at most {BUDGET}", "the same, 1 in 10 wrong", "its best"]
    print_table(header, rows, "Micro-F1 of the causes, as questions are answered")

    rows = [[data, leaks(each.truth, each.coded), leaks(each.truth, each.by_rules)] for data, each in results.items()]
    print_table(["data", "with the model", "rules alone"], rows, "Denied and hedged causes that are given")
    if picture:
        draw(results, picture)


if __name__ == "__main__":
    main(*sys.argv[1:])
