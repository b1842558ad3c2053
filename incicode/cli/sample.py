"""`incicode sample`: choose the reports that are most worth labelling, and write them as a review workbook."""

import argparse
from itertools import count
from pathlib import Path

import incicode
from incicode import evaluation
from incicode.cli import options
from incicode.cli.console import console, progress
from incicode.errors import InputError
from incicode.files import check_suffix
from incicode.taxonomy import Label
from incicode.yamlfile import unknown


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_reading_arguments(parser)
    add = parser.add_argument
    add("--label", required=True, metavar="NAME", help="what to label; a column of this name has any labels so far")
    codes = parser.add_mutually_exclusive_group().add_argument
    codes("--codes", metavar="LIST", help="the codes to choose from, beside those in use: Yes,No")
    codes("--rules", metavar="PACK", help="a pack or a table of codes that has them")
    add("--size", type=int, default=50, metavar="N", help="reports in this round (default: 50); 0 only scores")
    add("-o", "--output", metavar="OUT", help="the workbook (default: a new round-N.xlsx here)")
    options.add_corrections_argument(parser)
    options.add_force_argument(parser)


def run(args: argparse.Namespace) -> None:
    from incicode.coding.corrections import USUAL_NAME, check_not_forgotten
    from incicode.evaluation.sampling import FEWEST_LABELS, FEWEST_POSITIVES
    from incicode.io.write import CODED_REPORTS

    corrections = options.corrections(args)
    output = args.output or _next_round(corrections)
    check_suffix(output, [".xlsx"])
    options.check_output(args, output, CODED_REPORTS, corrections or ())
    reports = options.read_reports(args)
    if args.corrections is None:
        check_not_forgotten(output, [reports], args.label)
    with progress("Choosing"):
        chosen = evaluation.sample(reports, args.label, args.size, codes=_codes(args), corrections=corrections)
    console().print(f"Labelled so far: {chosen.labelled:,} of {len(reports):,} reports.")
    if chosen.evaluation:
        _print_score(chosen.evaluation)
    elif chosen.labelled:
        console().print(
            f"No score yet: {chosen.for_scoring:,} random reports are kept for it, and it takes {FEWEST_LABELS}. "
            f"For a yes/no label, {FEWEST_POSITIVES} of them must be true cases."
        )
    if chosen.reports.empty:
        console().print("No report is left to label." if args.size else "No round was written.")
        return
    chosen.write(output, corrections, force=args.force)
    doubtful, kept = len(chosen.reports) - chosen.random, args.corrections or Path(output).with_name(USUAL_NAME)
    console().print(
        f"Wrote {output}: {chosen.random:,} at random, and {doubtful:,} that a model is least sure of.\n\n"
        f"Label them on its sheet Review, and run: incicode review {output} -o {kept}\n"
        f"Then run `sample` again, or `train`, with --corrections {kept}"
    )


def _next_round(corrections: "incicode.Corrections | None") -> str:
    """A new workbook's name. If the last one's answers were not read back, its reports would be chosen again."""
    from incicode.io.workbook.decisions import read_decisions
    from incicode.io.workbook.read import CodedWorkbook, is_coded_workbook

    number = next(number for number in count(1) if not Path(f"round-{number}.xlsx").exists())
    last = Path(f"round-{number - 1}.xlsx")
    decisions = read_decisions(CodedWorkbook(last)) if last.exists() and is_coded_workbook(last) else []
    if not all(decision in (corrections or ()) for decision in decisions):
        raise InputError(f"{last} holds answers; run `incicode review {last}`, and give its file as --corrections")
    return f"round-{number}.xlsx"


def _codes(args: argparse.Namespace) -> Label | str:
    if not args.rules:
        return args.codes or ""
    labels = incicode.RuleEngine.load(args.rules).taxonomy.labels
    if args.label not in labels and len(labels) > 1:
        raise InputError(f"--label must name one of the pack's: {unknown('label', args.label, labels)}")
    return labels.get(args.label) or next(iter(labels.values()))


def _print_score(result: "evaluation.Evaluation") -> None:
    from incicode.evaluation.result import RESAMPLES

    scores = result.scores(RESAMPLES)
    low, high = scores.headline.interval or (0, 1)
    console().print(
        f"On the {scores.reports:,} random ones, a model's {scores.headline_name} is {scores.headline.f1:.3f} "
        f"({low:.2f} to {high:.2f}). Trivial baseline: {result.baseline().headline.f1:.3f}."
    )
