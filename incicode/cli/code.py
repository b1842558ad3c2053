"""`incicode code`: code reports, and write a workbook or table."""

import argparse
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

import incicode
from incicode.cli import accuracy, llm_options, options
from incicode.cli.console import console, print_table, progress
from incicode.errors import InputError
from incicode.findings import SourceName
from incicode.rules import DEFAULT_PACK

if TYPE_CHECKING:
    from incicode.coding.batch import Summary

_COMMONEST = 5


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_reading_arguments(parser)
    add = parser.add_argument
    add("-o", "--output", metavar="OUT", help=".xlsx, .csv, .jsonl or .parquet (default: a new FILE-coded.xlsx here)")
    add(
        "--rules",
        action="append",
        metavar="PACK",
        help="a built-in pack, a folder, a table of codes, or none; repeat for more (default: aviation)",
    )
    add("--rules-only", action="store_true", help="leave out the packs' own models: no probabilities, no questions")
    add("--model", action="append", default=[], metavar="FILE", help="a model from `train`; repeat for more")
    add("--precision", type=float, metavar="P", help="the share of unasked codes that must be right (default: 0.9)")
    options.add_recall_argument(parser)
    add("--keep", action="append", default=[], metavar="LABEL=COLUMN", help="keep people's codes, and fill the blanks")
    options.add_corrections_argument(parser)
    add("--spot-check", type=float, metavar="SHARE", help="reports to draw for coding in full (default: 0.05)")
    add("--language", choices=("en", "zh"), help="the workbook's language (default: that of the reports)")
    add("--jobs", type=int, metavar="N", help="the most processes to use (default: one for each core)")
    add("--scheduler", metavar="ADDRESS", help="run on the Dask cluster at this address")
    options.add_force_argument(parser)
    add = llm_options.add_coding_arguments(parser).add_argument
    add("--llm-on", choices=("all", "review"), help="the reports to ask about: all (default), or those in doubt")


def run(args: argparse.Namespace) -> None:
    from incicode.coding.batch import free_output
    from incicode.coding.coder import load_model
    from incicode.io.write import CODED_REPORTS, check_format

    output = args.output or free_output(args.files[0])
    names = ("precision", "spot_check", "corrections", "jobs", "scheduler")
    given = {name: getattr(args, name) for name in names if getattr(args, name) is not None}
    given |= {"keep": _kept_columns(args.keep), "recall": dict(args.recall)}
    packs = args.rules or [DEFAULT_PACK]
    if packs[-1].lower() == "none":
        packs = []
    engines = [incicode.RuleEngine.load(pack) for pack in packs]
    models = list(map(load_model, args.model))
    classifiers = [model for model in models if not isinstance(model, incicode.PackModel)]
    llm = llm_options.llm_coder(args, engines[0] if engines else None, classifiers)
    adviser = incicode.LLMAdviser(llm) if llm else None
    coder = incicode.Coder(
        engines, models, rules_only=args.rules_only, adviser=adviser, ask=args.llm_on or "all", **given
    )
    if args.precision is not None and not (models or coder.scheme.models):
        raise InputError("--precision is a promise about a model's answers; give --model too, or leave it out")
    check_format(output)
    options.check_output(args, output, CODED_REPORTS, coder.corrections or ())
    if llm and (args.dry_run or args.llm_on == "review"):
        reports = incicode.open_reports(args.files, **options.reading_options(args))
        texts = coder.texts_for_adviser(reports.chunks())
        if args.dry_run:
            llm_options.print_plan(llm.plan(texts), llm.model)
            return
        console().print(
            f"In doubt, and so to be sent to the language model: {sum(1 for _ in texts):,} of {len(reports):,} reports."
        )
    bar = partial(progress, "Coding")
    settings = {"language": args.language, "force": args.force, **options.reading_options(args)}
    summary = incicode.code_files(coder, args.files, output, progress=bar, **settings)
    _print(summary, coder, args.language or "en")
    if llm:
        llm_options.print_counts(llm)
    console().print(f"\nWrote {output}")


def _kept_columns(arguments: list[str]) -> dict[str, str]:
    columns: dict[str, str] = {}
    for argument in arguments:
        label, equals, column = map(str.strip, argument.partition("="))
        if columns.setdefault(label, column if equals else label) != (column or label):
            raise InputError(f"--keep names two columns for '{label}'; put people's codes in one")
    return columns


def _print(summary: "Summary", coder: "incicode.Coder", language: str) -> None:
    counts = {"Reports coded": summary.reports, "To review": summary.review}
    if coder.scheme.models:
        counts |= {"Questions": summary.outlook.questions, "To read whole": summary.to_read}
    counts["Spot checks"] = summary.spot_check
    if coder.corrections or summary.decided:
        counts["With people's decisions"] = summary.decided
    console().print(" ".join(f"{name}: {count:,}." for name, count in counts.items()))
    console().print("\nAccuracy", style="bold")
    for name, sources in coder.scheme.sources.items():
        if sources:
            console().print(f"{name}: {' '.join(_accuracy(summary, coder, name))}")
        elif coder.scheme.labels[name].codes:
            console().print(f"{name}: left to people, since the pack has no keywords; `incicode train` makes a model.")
    if summary.objections:
        rows = [(each, kept or "(none)", sure) for each, kept, sure in summary.objections]
        print_table(("id", "people's codes", "the machine is sure of"), rows, "Kept, though the machine disagrees")
    if summary.reasons:
        print_table(("reason", "reports"), summary.reasons.most_common(), "Why review")
    for label in (label for label in coder.labels if summary.codes[label.name]):
        commonest = summary.codes[label.name].most_common(_COMMONEST)
        counted = [(count, _named(code, label, language)) for code, count in commonest]
        print_table(("reports", "code"), counted, f"Commonest: {label.name}")


def _accuracy(summary: "Summary", coder: "incicode.Coder", label: str) -> Iterator[str]:
    """A few sentences on how far a label's codes can be trusted."""
    scheme, measure = coder.scheme, coder.scheme.measures.get(label)
    is_measured = measure is not None and measure.is_enough
    if scheme.is_estimated(label) and label in summary.outlook.now:
        yield f"{accuracy.expectation(summary.outlook, label)}."
        if not is_measured:
            whose = "other people's reports" if scheme.is_built_in(label) else "the reports that the model learnt from"
            yield f"That figure comes from {whose}; {accuracy.too_few(measure)}."
    elif scheme.sources[label][-1] == SourceName.MODEL:
        accepted = summary.reports - summary.unsure[label]
        heading = "Accepted, or decided by people" if coder.corrections else "Accepted"
        yield f"by the classifier. {heading}: {accepted:,} ({accepted / summary.reports:.0%})."
        for code, share in coder.promises.get(label, {}).items():
            yield accuracy.promise(code, share, summary.suspected[label, code] / summary.reports)
    else:
        yield "not checked." if is_measured else f"not checked, accuracy unknown; {accuracy.too_few(measure)}."
    if measure and is_measured:
        yield f"The machine has a {accuracy.measured(measure)}."
    if label in scheme.models and coder.doubts[label].shortfall:
        yield accuracy.shortfall(coder.doubts[label], coder.precision)


def _named(code: str, label: "incicode.Label", language: str) -> str:
    known = label.codes.get(code)
    return f"{code} {known.name(language)}" if known and known.name(language) != code else code
