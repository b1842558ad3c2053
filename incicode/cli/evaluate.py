"""`incicode evaluate`: score rule packs and classifiers against coded reports."""

import argparse
from pathlib import Path
from typing import Any

import incicode
from incicode import evaluation
from incicode.cli import options
from incicode.cli.console import console, progress
from incicode.errors import InputError
from incicode.files import check_suffix
from incicode.rules import DEFAULT_PACK
from incicode.taxonomy import Label

_FOLDS = 5
_RULES_SHOWN = 20


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "With neither --rules nor --model, a new classifier is cross-validated on the reports."
    options.add_labelled_arguments(parser)
    parser.add_argument("--model", metavar="MODEL", help="a saved model, or a pack to score with its own")
    split = parser.add_mutually_exclusive_group()
    split.add_argument("--cv", type=int, metavar="K", help="score in K folds, and give their spread")
    split.add_argument(
        "--by-date", nargs="?", const="", metavar="DATE", help="score the reports from DATE on, or the latest fifth"
    )
    parser.add_argument("--codes", metavar="LIST", help="score only these codes (H1,H4), or `used`: those in the file")
    parser.add_argument("--confusion", metavar="FILE", help="draw the confusion matrix: .png, .svg or .pdf")
    parser.add_argument("--errors", action="store_true", help="print the mistakes, and labels that a classifier doubts")
    parser.add_argument(
        "--export", metavar="FILE", help="write the mistakes: .csv, .jsonl or .xlsx (for a classifier, one to review)"
    )
    options.add_corrections_argument(parser)
    options.add_force_argument(parser)
    rules = parser.add_argument_group("rules")
    rules.add_argument(
        "--rules", action="append", nargs="?", const=DEFAULT_PACK, metavar="PACK", help="repeat to compare packs"
    )
    rules.add_argument(
        "--held-out", type=float, metavar="SHARE", help="the share of reports that is never listed (default: 0.25)"
    )
    rules.add_argument("--all-rules", action="store_true", help=f"list every rule that fired, not {_RULES_SHOWN}")
    options.add_model_arguments(parser)


def run(args: argparse.Namespace) -> None:
    from incicode.cli import evaluate_output

    corrections = options.corrections(args)
    _check(args, corrections)
    results = _evaluate(args, corrections)
    first = next(iter(results.values()))
    by_fold = evaluation.fold_table(results, args.cv, args.seed) if args.cv else None
    evaluate_output.print_codes_scored(first)
    if len(results) == 1:
        evaluate_output.print_details(first, None if args.all_rules else _RULES_SHOWN)
    else:
        evaluate_output.print_side_by_side(results)
    if by_fold is not None:
        evaluate_output.print_folds(by_fold, first.scores().headline_name)
    evaluate_output.print_summaries(results)
    if args.errors or args.export:
        _report_mistakes(first, args, corrections)
    if args.confusion:
        evaluation.draw_confusion(evaluation.confusion_matrix(first), args.confusion, force=args.force)
        console().print(f"\nSaved {args.confusion}")


def _check(args: argparse.Namespace, corrections: "incicode.Corrections | None") -> None:
    """Refuse, before any work, options that would be ignored and outputs that cannot be written."""
    from incicode.evaluation.confusion import PICTURE, PICTURE_FORMATS
    from incicode.evaluation.mistakes import COLUMNS
    from incicode.io.write import CODED_REPORTS, TABLE_FORMATS, table_kind

    if args.model and _describes_model(args):
        raise InputError("--model has its own vectorizer, estimator and settings; give either it or them")
    if not args.rules and (args.all_rules or args.held_out is not None):
        raise InputError("--all-rules and --held-out are for rules; add --rules")
    if len(set(args.rules or ())) + _has_model(args) > 1 and (args.errors or args.export or args.confusion):
        raise InputError("--errors, --export and --confusion are for one pack or model; evaluate it alone")
    if _exports_workbook(args):
        options.check_output(args, args.export, CODED_REPORTS, corrections or ())
    elif args.export:
        check_suffix(args.export, TABLE_FORMATS)
        options.check_output(args, args.export, table_kind(COLUMNS))
    if args.confusion:
        check_suffix(args.confusion, PICTURE_FORMATS)
        options.check_output(args, args.confusion, PICTURE)
    if _has_model(args) and not args.model and args.cv is None and args.by_date is None:
        args.cv = _FOLDS
    if args.cv is not None and args.cv < 2:
        raise InputError(f"--cv needs at least 2 folds, not {args.cv}")


def _exports_workbook(args: argparse.Namespace) -> bool:
    return bool(args.export) and _has_model(args) and Path(args.export).suffix.lower() == ".xlsx"


def _has_model(args: argparse.Namespace) -> bool:
    return bool(args.model) or not args.rules or _describes_model(args)


def _describes_model(args: argparse.Namespace) -> bool:
    return any((args.vectorizer, args.estimator, args.encoder, args.set, args.keywords, args.archive, args.feature))


def _evaluate(
    args: argparse.Namespace, corrections: "incicode.Corrections | None"
) -> "dict[str, evaluation.Evaluation]":
    """Each pack's and the model's evaluation on the same reports, by name."""
    from incicode.evaluation.models import dated_split
    from incicode.evaluation.rules import labelled_for

    engines = {name: incicode.RuleEngine.load(name) for name in args.rules or ()}
    pack, pack_model = _pack_and_model(args.model) if args.model else (None, None)
    if pack and (args.errors or args.export):
        raise InputError("--errors and --export are for a classifier, or for a pack's rules alone; give it as --rules")
    model = _model(args) if _has_model(args) and not pack else None
    reports = options.read_reports(args)
    if first := next(iter(engines.values()), pack):
        labelled = labelled_for(first.taxonomy, reports, args.label, corrections)
    elif model and args.model:
        learnt = Label.of(args.label, model.classes_, model.multilabel_)
        labelled = evaluation.Labelled.of(reports, args.label, labels=[learnt], corrections=corrections)
    else:
        labelled = evaluation.Labelled.of(reports, args.label, corrections=corrections)
    results: dict[str, evaluation.Evaluation] = {}
    if model:
        results[args.model or "classifier"] = _evaluate_model(model, labelled, args).only(args.codes)
        labelled = next(iter(results.values())).labelled
    elif args.by_date is not None:
        labelled = labelled.take(dated_split(labelled, args.by_date or None).test)
    if pack:
        result = evaluation.evaluate_pack_model(pack, labelled, pack_model).only(args.codes)
        results[f"{args.model} with rules" if pack_model else f"{args.model} with its model"] = result
        labelled = result.labelled
    share = {} if args.held_out is None else {"held_out_share": args.held_out}
    for name, engine in engines.items():
        results[name] = evaluation.evaluate_rules(engine, labelled, codes=args.codes, jobs=args.jobs, **share)
    return results


def _pack_and_model(name: str) -> "tuple[incicode.RuleEngine | None, incicode.PackModel | None]":
    """The pack that --model names; or a pack's model, with the rules that it holds; or for a classifier, neither."""
    from incicode.classify.modelfile import is_pack_model
    from incicode.rules.loader import builtin_packs

    if is_pack_model(name):
        model = incicode.PackModel.load(name)
        return incicode.RuleEngine.from_files(model.rules), model
    is_pack = Path(name).is_dir() or (name.lower() in builtin_packs() and not Path(name).exists())
    return incicode.RuleEngine.load(name) if is_pack else None, None


def _model(args: argparse.Namespace) -> "incicode.IncidentClassifier":
    return incicode.IncidentClassifier.load(args.model) if args.model else options.unfitted_model(args)


def _evaluate_model(
    model: "incicode.IncidentClassifier", labelled: "evaluation.Labelled", args: argparse.Namespace
) -> "evaluation.Evaluation":
    if not args.cv and args.by_date is None and model.has_learnt(labelled.texts).all():
        console().print("The model has learnt from all these reports, so its settings are cross-validated instead.")
        args.cv = _FOLDS
    explain = bool(args.errors or args.export)
    with progress("Evaluating", args.cv) as advance:
        if args.cv:
            settings = {"seed": args.seed, "jobs": args.jobs, "scheduler": args.scheduler}
            return evaluation.cross_validate(model, labelled, args.cv, progress=advance, explain=explain, **settings)
        if args.by_date is not None:
            return evaluation.evaluate_by_date(model, labelled, args.by_date or None, explain=explain)
        return evaluation.evaluate_model(model, labelled, explain=explain)


def _report_mistakes(result: Any, args: argparse.Namespace, corrections: "incicode.Corrections | None") -> None:
    from incicode.cli import evaluate_output

    mistakes, is_model = evaluation.list_mistakes(result), isinstance(result, evaluation.ModelEvaluation)
    if args.errors:
        evaluate_output.print_mistakes(mistakes, "" if is_model else " on the open reports")
    if is_model:
        evaluate_output.print_suspects(evaluation.suspect_labels(result, corrections))
    if _exports_workbook(args):
        evaluation.write_suspects(result, args.export, corrections, force=args.force)
        console().print(f"\nSaved {args.export}. Decide on its sheet Review, and run: incicode review {args.export}")
    elif args.export:
        incicode.write_table(mistakes, args.export, force=args.force)
        console().print(f"\nSaved {len(mistakes):,} false hits and misses to {args.export}")
    elif is_model:
        console().print("\nTo review them in a workbook, add --export FILE.xlsx")
