"""`incicode train`: learn from coded reports or corrections, save the model, and say how far it can be trusted."""

import argparse
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import incicode
from incicode import evaluation
from incicode.cli import accuracy, options, train_pack
from incicode.cli.console import console, print_frame, print_table, progress
from incicode.errors import InputError
from incicode.files import check_not_input
from incicode.rules import DEFAULT_PACK

if TYPE_CHECKING:
    import pandas as pd

_CLASSIFIER_OPTIONS = ("classifier", "vectorizer", "estimator", "encoder", "set", "feature", "recall")
_PRECISIONS = (0.7, 0.8, 0.9, 0.95)
_TRIALS_SHOWN = 10


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_labelled_arguments(parser, needs_label=False)
    parser.add_argument("-o", "--output", required=True, metavar="MODEL", help="the file to write, or a pack's folder")
    options.add_corrections_argument(parser)
    options.add_force_argument(parser)
    parser.add_argument(
        "--rules",
        action="append",
        nargs="?",
        const=DEFAULT_PACK,
        metavar="PACK",
        help="the pack whose model to teach (default: aviation), or whose hits a classifier uses as features",
    )
    parser.add_argument("--classifier", action="store_true", help="train a classifier, though corrections are given")
    parser.add_argument("--cv", type=int, default=5, metavar="K", help="folds for calibration and scores (default: 5)")
    parser.add_argument(
        "--precision", type=float, default=0.9, metavar="P", help="show each code's coverage at P (default: 0.9)"
    )
    options.add_recall_argument(parser)
    options.add_model_arguments(parser).add_argument(
        "--grid", nargs="?", const="", metavar="FILE", help="first search a YAML grid, or the built-in one"
    )


def run(args: argparse.Namespace) -> None:
    from incicode.classify.modelfile import MODEL
    from incicode.coding.corrections import check_not_forgotten
    from incicode.evaluation.labelled import read_label_column
    from incicode.packmodel.model import MODEL_FILE
    from incicode.parallel import job_count, joblib_on
    from incicode.rules.taxonomy_file import TAXONOMY_FILE

    if not 0 < args.precision < 1:
        raise InputError(f"--precision is {args.precision:g}; give a share between 0 and 1, such as 0.9")
    if args.encoder and args.grid is not None:
        raise InputError("--grid does not search over an encoder; give the estimator's settings with --set")
    wants_classifier = args.grid is not None or any(getattr(args, name) for name in _CLASSIFIER_OPTIONS)
    if wants_classifier and not args.label:
        raise InputError("a classifier learns one column of codes; name it with --label")
    if args.rules and args.rules[1:]:
        raise InputError("each pack has a model of its own; run `train` once for each --rules, with an output for each")
    args.rules = args.rules and args.rules[0]
    is_into_pack = not wants_classifier and Path(args.output, TAXONOMY_FILE).is_file()
    if is_into_pack:
        args.rules, args.output = args.rules or args.output, Path(args.output, MODEL_FILE)
    engine = incicode.RuleEngine.load(args.rules) if args.rules else None
    check_not_input(Path(args.output), [source.path for source in engine.pack.sources] if engine else ())
    options.check_output(args, args.output, MODEL)
    model = options.unfitted_model(args).set_params(rules=engine, cv=args.cv, n_jobs=job_count(args.jobs))
    model.set_params(recall=dict(args.recall) or None)
    opened = incicode.open_reports(args.files, **options.reading_options(args))
    reports = opened.frame()
    if args.corrections is None:
        check_not_forgotten(args.output, [reports], args.label)
    corrections = incicode.Corrections.load(args.corrections) if args.corrections else None
    pack = engine or incicode.RuleEngine.load(DEFAULT_PACK)
    is_code_list = bool(engine) and (Path(pack.pack.reference).is_file() or not pack.languages)
    if not args.label:
        train_pack.run(args, pack, reports, corrections, None)
        return
    if not wants_classifier and (
        is_code_list or is_into_pack or _is_packs_label(pack, args.label, reports, corrections)
    ):
        train_pack.run(args, pack, reports, corrections, _label_and_column(pack, args.label, reports))
        return
    column = read_label_column(reports, args.label, engine.taxonomy.labels.values() if engine else (), corrections)
    # Where most codes are not the pack's, the office has a scheme of its own, and the rules are only features.
    if column.known_share > 0.5:
        column.check_codes(opened.locate)
    labelled = evaluation.Labelled.of_column(reports, column)
    if args.grid is not None:
        _search(model, labelled, args)
    with progress("Training"), joblib_on(args.scheduler):
        label = column.label.name if is_code_list and column.label else labelled.label
        model.fit(labelled.inputs_for(model), labelled.answers, dates=labelled.dates, label=label)
    model.save(args.output, force=args.force)
    _print_scores(model, labelled)
    _print_coverage(model, args.precision)
    console().print(f"\nSaved {args.output}")


def _is_packs_label(
    pack: "incicode.RuleEngine", name: str, reports: "pd.DataFrame", corrections: "incicode.Corrections | None"
) -> bool:
    """Whether the pack's model answers this label, and people code it with the pack's codes and not their own."""
    from incicode.coding.teaching import people_column
    from incicode.io.labels import LabelColumn

    if not corrections:
        return False
    model, label = incicode.PackModel.of(pack), pack.taxonomy.label(name)
    if not (model and model.answers(label)):
        return False
    column = people_column(reports, label)
    cells = LabelColumn.read(reports, column, [label], min_share=0).codes if column else []
    used = {code for codes in cells for code in codes or ()}
    used |= {code for decision in corrections.decisions if decision.label == name for code in decision.codes}
    return not used or len(used & label.codes.keys()) > len(used) / 2


def _label_and_column(pack: "incicode.RuleEngine", name: str, reports: "pd.DataFrame") -> dict[str, str | None]:
    """--label names one of the pack's labels, or a column that holds one."""
    from incicode.evaluation.rules import label_of
    from incicode.io.labels import LabelColumn

    if name in pack.taxonomy.labels:
        return {name: None}
    column = LabelColumn.read(reports, name, pack.taxonomy.labels.values(), min_share=0)
    return {label_of(pack.taxonomy, column).name: column.name}


def _search(model: "incicode.IncidentClassifier", labelled: "evaluation.Labelled", args: argparse.Namespace) -> None:
    """Give the model the grid's best settings. Those of --set stay as they are."""
    from incicode.classify.grid import grid_search, read_grid
    from incicode.classify.scorers import Component

    fixed = model.estimator_params or {}
    parts = [Component(each.name, {**each.params, **fixed}) for each in read_grid(args.grid, args.estimator)]
    grid = list({repr(part): part for part in parts}.values())
    vectorizer = Component(args.vectorizer or "tfidf", model.vectorizer_params or {})
    with progress("Searching", len(grid) * args.cv) as advance:
        settings = {"k": args.cv, "seed": args.seed, "jobs": args.jobs, "scheduler": args.scheduler}
        trials = grid_search(labelled.texts, labelled.answers, grid, vectorizer, progress=advance, **settings)
    rows = [
        (
            trial.scores.headline.f1,
            trial.estimator.name,
            " ".join(f"{k}={v}" for k, v in trial.estimator.params.items()),
        )
        for trial in trials[:_TRIALS_SHOWN]
    ]
    print_table([trials[0].scores.headline_name, "estimator", "settings"], rows, f"The best of {len(grid)} in the grid")
    best = trials[0].estimator
    model.set_params(vectorizer=vectorizer.name, estimator=best.name, estimator_params=dict(best.params))


def _print_scores(model: "incicode.IncidentClassifier", labelled: "evaluation.Labelled") -> None:
    perfect = evaluation.Evaluation(replace(labelled, positive=model.positive_), labelled.answers)
    trivial = perfect.baseline()
    rows = [
        ("model", model.cv_scores_["f1"], model.cv_scores_["macro_f1"]),
        ("trivial baseline", trivial.headline.f1, perfect.summary(resamples=0)["baseline"]["macro"]),
    ]
    scored = "cross-validated" if model.cv > 1 else "scored on one fold"
    title = f"'{model.label_}': {len(labelled):,} reports, {len(model.classes_)} codes, {scored}"
    print_table(["", trivial.headline_name, "macro-F1"], rows, title)


def _print_coverage(model: "incicode.IncidentClassifier", precision: float) -> None:
    cases = "true cases" if model.positive_ is None else f"true '{model.positive_}'"
    coverage = model.coverage(sorted({*_PRECISIONS, precision}))
    print_frame(
        coverage.set_index("precision"), f"What `code --precision` accepts; of that, right; and {cases} lost in it"
    )
    by_code = model.coverage_by_code(precision).set_index("code")
    queued = by_code.pop("queued").to_dict()
    by_code[""] = ["" if automated else "cannot be automated" for automated in by_code.pop("automated")]
    print_frame(by_code, f"By code, at precision {precision:g}")
    for code, recall in model.promises(precision).items():
        console().print(accuracy.promise(str(code), recall, queued[code]))
