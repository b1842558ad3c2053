"""`incicode compare`: the paper's Table 3 for any labelled file, and its best pairs beside the default design."""

import argparse

from incicode import evaluation
from incicode.cli import options
from incicode.cli.console import console, print_frame, progress

_PAIRS_RANKED = 3


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_labelled_arguments(parser)
    parser.add_argument("--cv", type=int, default=5, metavar="K", help="the number of folds (default: 5)")
    options.add_corrections_argument(parser)
    group = parser.add_argument_group("what to compare (default: the paper's three vectorizers and ten estimators)")
    for option, names in (("--vectorizer", options.VECTORIZER_HELP), ("--estimator", options.ESTIMATOR_HELP)):
        group.add_argument(option, action="append", type=str.lower, metavar="NAME", help=f"{names}; repeat for more")
    options.add_vectorizer_arguments(group)


def run(args: argparse.Namespace) -> None:
    from incicode.classify.estimators import ESTIMATORS
    from incicode.classify.scorers import Component
    from incicode.evaluation.comparison import DEFAULT, PAPER_VECTORIZERS, beside_default, pair_results, pair_table

    names = list(dict.fromkeys(args.vectorizer or PAPER_VECTORIZERS))
    vectorizers = list(map(Component, names, options.vectorizer_params(args, names)))
    estimators = list(dict.fromkeys(args.estimator or ESTIMATORS))
    labelled = evaluation.Labelled.of(options.read_reports(args), args.label, corrections=options.corrections(args))
    pairs = len(vectorizers) * len(estimators)
    with progress("Comparing", (pairs + min(pairs, _PAIRS_RANKED) + 1) * args.cv) as advance:
        settings = {
            "k": args.cv,
            "seed": args.seed,
            "jobs": args.jobs,
            "scheduler": args.scheduler,
            "progress": advance,
        }
        results = pair_results(labelled, vectorizers, estimators, **settings)
        ranked = beside_default(labelled, results, _PAIRS_RANKED, **settings)
    baseline = evaluation.Evaluation(labelled, labelled.answers).baseline()
    print_frame(
        pair_table(results), f"{len(labelled):,} reports in {args.cv} folds: {baseline.headline_name}, uncalibrated"
    )
    least, most = ranked.pop("least"), ranked.pop("most")
    ranked["95% of its lead on the default"] = (least.map("{:+.3f} to ".format) + most.map("{:+.3f}".format)).drop(
        DEFAULT
    )
    print_frame(ranked, "The best pairs as `train` would fit them, and the default design")
    best = ranked.index[0]
    console().print(
        f"\nBest: {'the default' if best == DEFAULT else best}, {ranked['F1'][best]:.3f}."
        f" Trivial baseline: {baseline.headline.f1:.3f}."
    )
    if least[best] <= 0:
        console().print("Its lead may be chance, so the default is as good a choice.")
