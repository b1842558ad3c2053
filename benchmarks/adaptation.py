"""SafeAeroBERT's four yes/no tasks on ASRS, for a small encoder before and after adaptation.

The encoder is adapted on the narratives of asrs/train. Each design learns the four answers together from the same
sample of asrs/train, and is scored on asrs/test. A report with no contributing factor is not coded, and left out.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.common import cpu_timed, records, text_of
from incicode import IncidentClassifier
from incicode.cli.console import print_table
from incicode.encoders import adapt
from incicode.scoring import score

TASKS = ("Aircraft", "Human Factors", "Procedure", "Weather")
SMALL_ENCODER = "google/bert_uncased_L-2_H-128_A-2"


def coded(part: str, count: int | None = None) -> tuple[list[str], list[list[str]]]:
    rows = [row for row in records(f"asrs/{part}") if row["contributing_factors"]]
    rows = [rows[number] for number in np.random.default_rng(0).permutation(len(rows))[:count]]
    return [text_of(row) for row in rows], [[t for t in TASKS if t in row["contributing_factors"]] for row in rows]


def measures(truth: Sequence[list[str]], answers: Sequence[list[str]], task: str) -> tuple[float, float, float]:
    """Accuracy and weighted F1, as the paper gives them, and the F1 of "yes"."""
    right, given = ([str(task in codes) for codes in column] for column in (truth, answers))
    scores = score(right, given)
    return float(np.mean(np.array(right) == given)), scores.weighted.f1, scores.per_label["True"].f1


def designs(encoders: dict[str, str], args: argparse.Namespace) -> dict[str, IncidentClassifier]:
    settings = {"epochs": args.tuning_epochs, "learning_rate": args.tuning_rate}
    return {
        "default classifier": IncidentClassifier(),
        **{f"frozen, {when}": IncidentClassifier(encoder=name) for when, name in encoders.items()},
        **{
            f"fine-tuned, {when}": IncidentClassifier(
                encoder=name, estimator="finetune", estimator_params=settings, cv=1
            )
            for when, name in encoders.items()
        },
    }


def compare(folder: Path, args: argparse.Namespace) -> None:
    archive = [text_of(row) for row in records("asrs/train")]
    adapted = adapt(archive, folder, args.encoder, epochs=args.epochs, learning_rate=args.rate)
    print(f"{args.encoder}, adapted for {args.epochs:g} epochs: {adapted}")
    (texts, labels), (unseen, truth) = coded("train", args.reports), coded("test")
    commonest = [task for task in TASKS if np.mean([task in codes for codes in labels]) > 0.5]
    answers = {"commonest answer": [commonest] * len(unseen), "always yes": [list(TASKS)] * len(unseen)}
    for name, model in designs({"before": args.encoder, "after": str(folder)}, args).items():
        answers[name], seconds = cpu_timed(lambda model=model: model.fit(texts, labels).predict(unseen))
        print(f"{name}: {seconds:.0f} processor seconds", flush=True)
    for task in TASKS:
        share = np.mean([task in codes for codes in truth])
        print_table(
            ["", "accuracy", "weighted F1", "F1 of yes"],
            [(name, *measures(truth, given, task)) for name, given in answers.items()],
            f"{task}: {len(texts):,} reports learnt, {len(unseen):,} scored, {share:.0%} of them yes",
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--encoder", default=SMALL_ENCODER)
    parser.add_argument("--epochs", type=float, default=1.0, help="of adaptation")
    parser.add_argument("--rate", type=float, default=5e-4, help="of adaptation; a larger encoder needs a lower one")
    parser.add_argument("--reports", type=int, default=1500, help="coded reports to learn from")
    parser.add_argument("--tuning-epochs", type=float, default=2.0)
    parser.add_argument("--tuning-rate", type=float, default=2e-4)
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep the adapted encoder here for the next run")
    args = parser.parse_args()
    with TemporaryDirectory() as scratch:
        compare(args.keep or Path(scratch, "adapted"), args)


if __name__ == "__main__":
    main()
