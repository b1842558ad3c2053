"""The half of `incicode train` that teaches a pack's model, and says whether the new one is kept."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

import incicode
from incicode.cli.console import console, print_table, progress
from incicode.errors import InputError
from incicode.measure import ENOUGH_SPOT_CHECKS

if TYPE_CHECKING:
    import pandas as pd

    from incicode.packmodel.learning import Trial


def run(
    args: argparse.Namespace,
    engine: "incicode.RuleEngine",
    reports: "pd.DataFrame",
    corrections: "incicode.Corrections | None",
    labels: dict[str, str | None] | None,
) -> None:
    from incicode.classify.modelfile import is_pack_model
    from incicode.parallel import job_count

    output = Path(args.output)
    earlier = incicode.PackModel.load(output) if is_pack_model(output) else None
    if earlier and not (args.force or any(map(earlier.answers, engine.taxonomy.labels.values()))):
        raise InputError(f"{output} is the model of another pack; name another output, or replace it with --force")
    current = earlier if earlier and earlier.suits(engine.taxonomy) else incicode.PackModel.of(engine)
    # The user's own model is rebuilt from a table, as its rules and labels change. A built-in one is only ever taught.
    afresh = bool(current and not current.from_built_in and (not corrections or current.lacks(engine.taxonomy)))
    taught = incicode.training_reports(reports, engine, corrections, labels)
    with progress("Training"):
        learning = incicode.learn(taught, engine, current, afresh=afresh, jobs=job_count(args.jobs))
    rows = [(*trial[:-1], _verdict(trial)) for trial in learning.trials]
    header = ("label", "learnt from", "spot checks", "trivial", "before", "after", "")
    print_table(header, rows, "Micro-F1 on spot checks that the model did not learn from")
    if any(trial.kept for trial in learning.trials):
        learning.model.save(output, force=args.force)
        console().print(f"\nSaved {output}")
    elif output.exists():
        console().print(f"\nThe current model is kept, and {output} is unchanged.")
    else:
        learning.model.save(output, force=args.force)
        console().print(f"\nThe current model is kept, and saved as {output}.")


def _verdict(trial: "Trial") -> str:
    if trial.after is None:
        return (
            "not tested: too few reports"
            if trial.kept
            else f"too few spot checks to tell; {ENOUGH_SPOT_CHECKS} are needed"
        )
    if not trial.learnt_from:
        return "no answers to learn from, besides the spot checks"
    return "the new model is kept" if trial.kept else "the new model is no better"
