"""The default classifier beside its peers: `python -m benchmarks.classifiers [TASK ...] [--systems NAME ...]`.

Each system is fitted on `train` and scored on `test`, or else cross-validated. The default's lead over the best
peer has a paired interval. Times are processor seconds. The whole run takes about an hour, most of it XGBoost's.
"""

import argparse
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks import peers
from benchmarks.common import cpu_timed, records, text_of
from incicode import IncidentClassifier, RuleEngine
from incicode.findings import codes_of
from incicode.scoring import Scores, folds, lead_interval, score

# Each is a label, after the start of its files' names.
SPLIT = [
    "osha/:category",
    "asrs/:primary_problem",
    "asrs/:contributing_factors",
    "asrs/:human_factors",
    "asrs/:anomaly",
    "ntsb/:findings",
    "msha/:body_part",
    "sdr/hazards-:hazard",
    "fra/:cause_group",
    "phmsa/:cause",
    "cictt/:ntsb_category",
    "cictt/:cictt_phase",
]
YES_NO = ["sdr/fire:hazard", "sdr/depressurization:hazard"]
CHINESE = "aviation-zh/:category"
WITH_RULES = "ntsb/:causes"

SYSTEMS: dict[str, Callable[[], Any]] = {
    "commonest": peers.Commonest,
    "fasttext": peers.FastText,
    "xgboost": peers.paper_xgboost,
    "stock": peers.stock,
    "balanced": peers.balanced,
    "default": IncidentClassifier,
}
REPEATS = 10


def coded(task: str, part: str = "") -> tuple[list[str], list[Any]]:
    """The texts and labels of a task. Only in `causes` does an empty list say something."""
    name, label = task.split(":")
    rows = [row for row in records(f"{name}{part}") if row[label] or (label == "causes" and row[label] == [])]
    return [text_of(row) for row in rows], [row[label] for row in rows]


def compare(task: str, systems: list[str]) -> dict[str, Scores]:
    (texts, labels), (unseen, truth) = coded(task, "train"), coded(task, "test")
    print(f"\n{task}: {len(texts):,} to learn from, {len(unseen):,} to score")
    answers, scores, times = {}, {}, {}
    for name in systems:
        model, fitting = cpu_timed(partial(SYSTEMS[name]().fit, texts, labels))
        predicted, predicting = cpu_timed(partial(model.predict, unseen))
        scores[name], times[name] = score(truth, predicted), np.array([fitting, predicting])
        answers[name] = predicted
        loading = f"  load {load_time(model):.2f} s" if name == "default" else ""
        print(
            f"  {name:10} {both(scores[name])}  fit {fitting:6.1f} s  predict {predicting:5.2f} s{loading}", flush=True
        )
    if {"default", "stock"} <= times.keys():
        print("  default over stock: fit {:.1f}x, predict {:.1f}x".format(*times["default"] / times["stock"]))
    print_lead(truth, answers)
    return scores


def print_lead(truth: list[Any], answers: dict[str, Any]) -> None:
    f1 = {name: score(truth, predicted).headline.f1 for name, predicted in answers.items()}
    best = max((name for name in f1 if not name.startswith("default")), key=f1.__getitem__, default=None)
    if best and "default" in answers:
        low, high = lead_interval(truth, answers["default"], answers[best])
        print(f"  default less {best}: {f1['default'] - f1[best]:+.3f} ({low:+.3f} to {high:+.3f})", flush=True)


def yes_no(task: str, systems: list[str]) -> None:
    """These sets have no `test`. A report's repeats are not independent, so the repeats' intervals are averaged."""
    texts, labels = coded(task)
    print(f"\n{task}: F1 of Yes in {REPEATS} x 5-fold cross-validation of {len(texts):,} reports")
    repeats = {
        name: [cross_validated(SYSTEMS[name], texts, labels, seed) for seed in range(REPEATS)] for name in systems
    }
    means = {name: np.mean([score(labels, each).headline.f1 for each in repeats[name]]) for name in systems}
    for name in systems:
        print(f"  {name:10} {means[name]:.3f}")
    best = max(set(systems) - {"default"}, key=means.__getitem__, default=None)
    if best and "default" in systems:
        low, high = np.mean(list(map(partial(lead_interval, labels), repeats["default"], repeats[best])), axis=0)
        print(f"  default less {best}: {means['default'] - means[best]:+.3f} ({low:+.3f} to {high:+.3f})", flush=True)


def load_time(model: IncidentClassifier) -> float:
    with tempfile.TemporaryDirectory() as folder:
        model.save(Path(folder, "model.zip"))
        return cpu_timed(partial(IncidentClassifier.load, Path(folder, "model.zip")))[1]


def summarise(results: list[dict[str, Scores]]) -> None:
    print(f"\nThe default's mean lead over {len(results)} tasks, and the tasks where it leads in both scores")
    for name in sorted(results[0].keys() - {"default"}):
        leads = np.array([np.subtract(f1s(scores["default"]), f1s(scores[name])) for scores in results])
        print("  {:10} {:+.3f} / {:+.3f}  {}".format(name, *leads.mean(axis=0), (leads > 0).all(axis=1).sum()))


def chinese() -> None:
    (texts, labels), (unseen, truth) = coded(CHINESE, "train"), coded(CHINESE, "test")
    print(f"\n{CHINESE}: weighted F1 in {REPEATS} x 5-fold cross-validation, and on test with its 95% interval")
    systems = {
        "commonest": peers.Commonest,
        "stock, characters": partial(peers.stock, "char"),
        "balanced": peers.balanced_chinese,
        "default": IncidentClassifier,
        "default with rules": partial(IncidentClassifier, rules=RuleEngine.load("aviation")),
    }
    answers = {}
    for name, system in systems.items():
        repeats = [score(labels, cross_validated(system, texts, labels, seed)).headline.f1 for seed in range(REPEATS)]
        answers[name] = system().fit(texts, labels).predict(unseen)
        tested = score(truth, answers[name], resamples=1000)
        print(f"  {name:20} {np.mean(repeats):.3f} (sd {np.std(repeats):.3f})  {with_interval(tested)}", flush=True)
    print_lead(truth, answers)
    print("  The pack was written from the training reports, so only its test score is fair.")


def cross_validated(system: Callable[[], Any], texts: list[str], labels: list[str], seed: int) -> list[str]:
    X, y = np.array(texts, dtype=object), np.array(labels, dtype=object)
    predicted = np.empty_like(y)
    for train, test in folds(texts, labels, 5, seed):
        predicted[test] = system().fit(list(X[train]), list(y[train])).predict(list(X[test]))
    return predicted.tolist()


def with_rules() -> None:
    (texts, labels), (unseen, truth) = coded(WITH_RULES, "train"), coded(WITH_RULES, "test")
    engine, mapped = RuleEngine.load("aviation"), {code for codes in labels for code in codes}
    both_sources = IncidentClassifier(rules=engine).fit(texts, labels)
    answers = {
        "commonest": peers.Commonest().fit(texts, labels).predict(unseen),
        "rules alone": [codes_of(engine.extract(text)) for text in unseen],
        "text alone": IncidentClassifier().fit(texts, labels).predict(unseen),
        "both": both_sources.predict(unseen),
    }
    print(f"\n{WITH_RULES}: micro-F1 with its 95% interval, and macro-F1, on the {len(mapped)} mapped codes")
    for name, predicted in answers.items():
        scores = score(truth, predicted, labels=mapped, resamples=1000)
        print(f"  {name:12} {with_interval(scores)}  {scores.macro.f1:.3f}")
    print(f"  The model that holds the pack loads in {load_time(both_sources):.2f} s")


def f1s(scores: Scores) -> tuple[float, float]:
    return scores.headline.f1, scores.macro.f1


def both(scores: Scores) -> str:
    return "{:.3f} / {:.3f}".format(*f1s(scores))


def with_interval(scores: Scores) -> str:
    return "{:.3f} ({:.3f} to {:.3f})".format(scores.headline.f1, *scores.headline.interval)


def main() -> None:
    others = {CHINESE: chinese, WITH_RULES: with_rules}
    known = [*SPLIT, *YES_NO, *others]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tasks", nargs="*", metavar="TASK", default=known, help=", ".join(known))
    parser.add_argument("--systems", nargs="+", choices=SYSTEMS, default=list(SYSTEMS), help="for the English tasks")
    arguments = parser.parse_args()
    if strange := set(arguments.tasks) - set(known):
        parser.error(f"no task {min(strange)}; choose from {', '.join(known)}")
    results = [compare(task, arguments.systems) for task in SPLIT if task in arguments.tasks]
    if results and "default" in arguments.systems:
        summarise(results)
    for task in (task for task in YES_NO if task in arguments.tasks):
        yes_no(task, arguments.systems)
    for task, run in others.items():
        if task in arguments.tasks:
            run()


if __name__ == "__main__":
    main()
