"""The classifier on real hazards: `python -m benchmarks.hazards [recall] [calibration] [sampling] [labels] [PICTURE]`.

Models learn from `train` and are scored on `test`, except that wrong labels are planted and sought in `train`.
"""

import sys
from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.calibration import CalibratedClassifierCV
from sklearn.metrics import log_loss

from benchmarks import peers
from benchmarks.classifiers import coded
from incicode import IncidentClassifier, evaluation
from incicode.classify.features import FeatureBatch
from incicode.classify.linear import LinearScorer
from incicode.cli.console import print_table
from incicode.scoring import folds, score

HAZARDS = "sdr/hazards-:hazard"
TASKS = [HAZARDS, "fra/:cause_group", "phmsa/:cause"]
RECALLS = (0.9, 0.95, 0.98)
ROUND, ROUNDS, TRIALS = 50, 8, 20
PLANTED = 0.05


def recall_rows(task: str) -> Iterator[list[Any]]:
    """For each code: its recall without a promise, and under each promise, with the share of reports that it queues."""
    (texts, labels), (unseen, truth) = coded(task, "train"), coded(task, "test")
    model = IncidentClassifier().fit(texts, labels)
    for code in model.classes_:
        promised = [found(model, unseen, truth, code, {code: recall}) for recall in RECALLS]
        plain, _ = found(model, unseen, truth, code, {})
        yield [task, code, truth.count(code), plain, *np.ravel(promised).tolist()]


def found(
    model: IncidentClassifier, texts: list[str], truth: list[str], code: str, recall: dict
) -> tuple[float, float]:
    """The share of a code's true cases that are found or queued, and the share of reports that the promise queues."""
    results = model.decide(texts, explain=False, recall=recall)
    kept = [each.answer == code or not each.accepted for each, true in zip(results, truth, strict=True) if true == code]
    return float(np.mean(kept)), float(np.mean([bool(each.suspected) for each in results]))


def one_against_rest() -> Iterator[list[Any]]:
    """Each hazard as a yes/no label, at the default precision, with and without the default promise."""
    (texts, labels), (unseen, truth) = coded(HAZARDS, "train"), coded(HAZARDS, "test")
    for code in sorted(set(labels)):
        learnt, true = (["Yes" if label == code else "No" for label in part] for part in (labels, truth))
        model = IncidentClassifier().fit(texts, learnt)
        f1s = [score(true, answers).headline.f1 for answers in (model.predict(unseen), ["Yes"] * len(true))]
        unguarded, _ = found(model, unseen, true, "Yes", {"Yes": 0.001})
        yield [code, true.count("Yes"), *f1s, unguarded, *found(model, unseen, true, "Yes", {})]


def recall() -> None:
    header = ["hazard", "true cases", "F1 of Yes", "trivial", "by precision alone", "by default", "queued"]
    print_table(header, list(one_against_rest()), "Yes/no labels: the share of true cases found or queued")
    rows = [row for task in TASKS for row in recall_rows(task)]
    header = ["task", "code", "true cases", "no promise", *(name for each in RECALLS for name in (str(each), "queued"))]
    print_table(header, rows, "The same for each code, under each promise")


class Margins(ClassifierMixin, BaseEstimator):
    """The default design without its calibration, for scikit-learn to calibrate."""

    def fit(self, X: list[str], y: Any) -> "Margins":
        self.classes_ = np.unique(y)
        targets = np.asarray(y)[:, None] == self.classes_
        self.scorer_ = LinearScorer().fit(FeatureBatch.extract(list(X), None), targets, multilabel=False)
        return self

    def decision_function(self, X: list[str]) -> np.ndarray:
        scores = self.scorer_.scores(FeatureBatch.extract(list(X), None)).astype(float)
        return scores[:, 1] if len(self.classes_) == 2 else scores

    def predict(self, X: list[str]) -> None:
        raise NotImplementedError("only the margins are calibrated")


def calibration() -> None:
    rows = []
    for task in [*TASKS, "osha/:category", "cictt/:cictt_phase", f"{HAZARDS}=General_Equipment", "fra/:cause_group=H"]:
        name, _, positive = task.partition("=")
        (texts, labels), (unseen, truth) = coded(name, "train"), coded(name, "test")
        if positive:
            labels, truth = ([label == positive for label in part] for part in (labels, truth))
        splits = folds(texts, labels)
        models = [IncidentClassifier()]
        for method in ("sigmoid", "isotonic", "temperature"):  # the last needs scikit-learn 1.8
            models.append(CalibratedClassifierCV(Margins(), method=method, cv=splits, ensemble=False))
        known = np.isin(truth, labels)
        probabilities = [model.fit(texts, labels).predict_proba(unseen)[known] for model in models]
        classes, shares = np.unique(labels, return_counts=True)
        probabilities.append(np.tile(shares / shares.sum(), (known.sum(), 1)))
        rows.append([task, *(log_loss(np.array(truth)[known], each, labels=classes) for each in probabilities)])
    print_table(["task", "incicode", "sigmoid", "isotonic", "temperature", "trivial"], rows, "Log loss; less is better")


def sampling_trial(seed: int) -> Iterator[list[float]]:
    """After each round: the F1 on `test` of chosen labels and of as many random ones, and `sample`'s estimate."""
    (texts, labels), (unseen, truth) = coded(HAZARDS, "train"), coded(HAZARDS, "test")
    answers = pd.Series(labels)
    reports = pd.DataFrame({"id": [f"{seed}-{row}" for row in answers.index], "text": texts, "hazard": None})
    shuffled = answers.sample(frac=1, random_state=seed)
    chosen = evaluation.sample(reports, "hazard", ROUND, codes=set(labels))
    for count in range(ROUND, ROUND * ROUNDS + 1, ROUND):
        reports.loc[chosen.reports.index, "hazard"] = answers
        chosen = evaluation.sample(reports, "hazard", ROUND, codes=set(labels))
        f1s = []
        for known in (reports["hazard"].dropna(), shuffled[:count]):
            model = IncidentClassifier().fit(reports["text"][known.index], known)
            f1s.append(score(truth, model.predict(unseen)).headline.f1)
        estimate = chosen.evaluation.scores(300).headline if chosen.evaluation else None
        covers = estimate and estimate.interval[0] <= f1s[0] <= estimate.interval[1]
        yield [count, *f1s, *((estimate.f1, covers) if estimate else (np.nan, np.nan))]


def sampling(picture: str | None) -> None:
    columns = ["labels", "chosen", "random", "estimate", "its interval covers"]
    trials = pd.DataFrame([row for seed in range(TRIALS) for row in sampling_trial(seed)], columns=columns, dtype=float)
    by_count = trials.groupby("labels")
    table = by_count.mean().join(by_count[["chosen", "random"]].std().add_prefix("sd "))
    (_, labels), (unseen, truth) = coded(HAZARDS, "train"), coded(HAZARDS, "test")
    trivial = score(truth, peers.Commonest().fit([], labels).predict(unseen)).headline.f1
    rows = [[int(count), *row] for count, row in zip(table.index, table.to_numpy().tolist(), strict=True)]
    print_table(["labels", *table.columns], rows, f"Weighted F1, mean of {TRIALS} trials; trivial {trivial:.3f}")
    if picture:
        draw(table, picture)


def draw(table: pd.DataFrame, path: str) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(6, 3.6), layout="constrained")
    axes = figure.subplots()
    for name, legend, colour in (("chosen", "Chosen by sample", "#1f5fbf"), ("random", "At random", "#c2571a")):
        mean, spread = table[name], table[f"sd {name}"]
        axes.plot(mean, marker="o", color=colour, label=legend)
        axes.fill_between(table.index, mean - spread, mean + spread, color=colour, alpha=0.15, linewidth=0)
    axes.set(title="Twelve hazards: mean and standard deviation", xlabel="Reports labelled", ylabel="Weighted F1")
    axes.legend()
    axes.grid(alpha=0.3)
    figure.savefig(path, dpi=90)


def wrong_labels() -> None:
    rows = []
    for task, part in [*((task, "train") for task in TASKS), ("sdr/fire:hazard", "")]:
        texts, labels = coded(task, part)
        random, true = np.random.default_rng(0), np.array(labels, dtype=object)
        planted, typed = random.choice(len(true), round(PLANTED * len(true)), replace=False), true.copy()
        typed[planted] = [random.choice(true[true != true[row]]) for row in planted]
        reports = pd.DataFrame({"id": range(len(texts)), "text": texts, "label": typed})
        labelled = evaluation.Labelled.of(reports, "label")
        suspects = evaluation.suspect_labels(evaluation.cross_validate(IncidentClassifier(), labelled, explain=True))
        is_planted = suspects["id"].isin(planted)
        first = int(is_planted[: len(planted)].sum())
        by_chance = round(PLANTED * len(suspects))
        rows.append([task, len(true), len(planted), len(suspects), int(is_planted.sum()), by_chance, first])
    header = ["task", "reports", "planted", "listed", "found", "by chance", "among as many as were planted"]
    print_table(header, rows, "Wrong labels")


def main(arguments: list[str]) -> None:
    picture = next((each for each in arguments if each.endswith(".png")), None)
    parts = {
        "recall": recall,
        "calibration": calibration,
        "sampling": lambda: sampling(picture),
        "labels": wrong_labels,
    }
    for name in [each for each in arguments if each != picture] or parts:
        parts[name]()


if __name__ == "__main__":
    main(sys.argv[1:])
