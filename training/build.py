"""Rebuilds the built-in packs' models, or those that are named. Run `make model` when their rules have changed."""

import sys

from incicode import PackModel, RuleEngine, fit_pack_model
from incicode.packmodel.model import MODEL_FILE
from training.reports import as_training_report, labelled_records

PACKS = ("aviation", "cictt")


def build(pack: str) -> None:
    engine = RuleEngine.load(pack)
    reports = [as_training_report(record, engine.taxonomy) for record in labelled_records()]
    answered = [report for report in reports if report.answers]
    path = engine.pack.folders[-1] / MODEL_FILE
    model = fit_pack_model(engine, answered, jobs=-1)
    PackModel(model.rules, model.stacks, from_built_in=True).save(path)  # none of these reports is the user's
    print(f"Wrote {path}: {path.stat().st_size / 1e6:.1f} MB, from {len(answered):,} reports")


if __name__ == "__main__":
    for name in sys.argv[1:] or PACKS:
        build(name)
