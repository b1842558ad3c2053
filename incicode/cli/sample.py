"""`incicode sample`: choose the reports that are most worth labelling, and write them as a review workbook."""

import argparse
import re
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
    from incicode.io.write import CODED_REPORTS

    output = args.output or next(name for name in map("round-{}.xlsx".format, count(1)) if not Path(name).exists())
    corrections = incicode.Corrections.load(args.corrections) if args.corrections else None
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


def _codes(args: argparse.Namespace) -> Label | list[str]:
    if not args.rules:
        return [code for code in map(str.strip, re.split("[,;，；、]", args.codes or "")) if code]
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
