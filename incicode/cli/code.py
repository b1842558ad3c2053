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
from incicode.locales import label_name, reason_name
from incicode.messages import LANGUAGES, current_language, join_sentences, tr
from incicode.rules import DEFAULT_PACK

if TYPE_CHECKING:
    from incicode.coding.batch import Summary

_COMMONEST = 5


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_reading_arguments(parser)
    add = parser.add_argument
    add(
        "-o",
        "--output",
        metavar="OUT",
        help=tr(".xlsx, .csv, .jsonl or .parquet (default: a new FILE-coded.xlsx here)"),
    )
    add(
        "--rules",
        action="append",
        metavar="PACK",
        help=tr("a built-in pack, a folder, a table of codes, or none; repeat for more (default: aviation)"),
    )
    add("--rules-only", action="store_true", help=tr("leave out the packs' own models: no probabilities, no questions"))
    add("--model", action="append", default=[], metavar="FILE", help=tr("a model from `train`; repeat for more"))
    add("--precision", type=float, metavar="P", help=tr("the share of unasked codes that must be right (default: 0.9)"))
    options.add_recall_argument(parser)
    add(
        "--keep",
        action="append",
        default=[],
        metavar="LABEL=COLUMN",
        help=tr("keep people's codes, and fill the blanks"),
    )
    options.add_corrections_argument(parser)
    add("--spot-check", type=float, metavar="SHARE", help=tr("reports to draw for coding in full (default: 0.05)"))
    add(
        "--language",
        type=str.lower,
        choices=LANGUAGES,
        help=tr("the workbook's language (default: that of the reports)"),
    )
    add("--jobs", type=int, metavar="N", help=tr("the most processes to use (default: one for each core)"))
    add("--scheduler", metavar="ADDRESS", help=tr("run on the Dask cluster at this address"))
    options.add_force_argument(parser)
    add = llm_options.add_coding_arguments(parser).add_argument
    add("--llm-on", choices=("all", "review"), help=tr("the reports to ask about: all (default), or those in doubt"))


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
        raise InputError(tr("--precision is a promise about a model's answers; give --model too, or leave it out"))
    check_format(output)
    options.check_output(args, output, CODED_REPORTS, coder.corrections or ())
    if llm and (args.dry_run or args.llm_on == "review"):
        reports = incicode.open_reports(args.files, **options.reading_options(args))
        texts = coder.texts_for_adviser(reports.chunks())
        if args.dry_run:
            llm_options.print_plan(llm.plan(texts), llm.model)
            return
        in_doubt = sum(1 for _ in texts)
        console().print(
            tr(
                "In doubt, and so to be sent to the language model: {count:,} of {total:,} reports.",
                count=in_doubt,
                total=len(reports),
            )
        )
    bar = partial(progress, tr("Coding"))
    settings = {"language": args.language, "force": args.force, **options.reading_options(args)}
    summary = incicode.code_files(coder, args.files, output, progress=bar, **settings)
    _print(summary, coder, args.language or current_language())
    if llm:
        llm_options.print_counts(llm)
    console().print("\n" + tr("Wrote {path}", path=output))


def _kept_columns(arguments: list[str]) -> dict[str, str]:
    columns: dict[str, str] = {}
    for argument in arguments:
        label, equals, column = map(str.strip, argument.partition("="))
        if columns.setdefault(label, column if equals else label) != (column or label):
            raise InputError(tr("--keep names two columns for '{label}'; put people's codes in one", label=label))
    return columns


def _print(summary: "Summary", coder: "incicode.Coder", language: str) -> None:
    console().print(join_sentences(_counts(summary, coder)))
    console().print("\n" + tr("Accuracy"), style="bold")
    for name, sources in coder.scheme.sources.items():
        if sources:
            console().print(accuracy.about(name, join_sentences(_accuracy(summary, coder, name))))
        elif coder.scheme.labels[name].codes:
            said = tr("left to people, since the pack has no keywords; `incicode train` makes a model.")
            console().print(accuracy.about(name, said))
    if summary.objections:
        rows = [(each, kept or tr("(none)"), sure) for each, kept, sure in summary.objections]
        header = (tr("id"), tr("people's codes"), tr("the machine is sure of"))
        print_table(header, rows, tr("Kept, though the machine disagrees"))
    if summary.reasons:
        reasons = [(reason_name(kind), count) for kind, count in summary.reasons.most_common()]
        print_table((tr("reason"), tr("reports")), reasons, tr("Why review"))
    for label in (label for label in coder.labels if summary.codes[label.name]):
        commonest = summary.codes[label.name].most_common(_COMMONEST)
        counted = [(count, _named(code, label, language)) for code, count in commonest]
        print_table((tr("reports"), tr("code")), counted, tr("Commonest: {label}", label=label_name(label.name)))


def _counts(summary: "Summary", coder: "incicode.Coder") -> Iterator[str]:
    yield tr("Reports coded: {count:,}.", count=summary.reports)
    yield tr("To review: {count:,}.", count=summary.review)
    if coder.scheme.models:
        yield tr("Questions: {count:,}.", count=summary.outlook.questions)
        yield tr("To read whole: {count:,}.", count=summary.to_read)
    yield tr("Spot checks: {count:,}.", count=summary.spot_check)
    if summary.likely_pairs:
        yield tr("Likely pairs: {count:,}.", count=summary.likely_pairs)
    if summary.duplicates:
        yield tr("Repeats of another report: {count:,}.", count=summary.duplicates)
    if coder.corrections or summary.decided:
        yield tr("With people's decisions: {count:,}.", count=summary.decided)


def _accuracy(summary: "Summary", coder: "incicode.Coder", label: str) -> Iterator[str]:
    """A few sentences on how far a label's codes can be trusted."""
    scheme, measure = coder.scheme, coder.scheme.measures.get(label)
    is_measured = measure is not None and measure.is_enough
    too_few = accuracy.too_few(measure)
    if scheme.is_estimated(label) and label in summary.outlook.now:
        yield accuracy.sentence(accuracy.expectation(summary.outlook, label))
        if not is_measured and scheme.is_built_in(label):
            yield tr("That figure comes from other people's reports; {too_few}.", too_few=too_few)
        elif not is_measured:
            yield tr("That figure comes from the reports that the model learnt from; {too_few}.", too_few=too_few)
    elif scheme.sources[label][-1] == SourceName.MODEL:
        accepted = summary.reports - summary.unsure[label]
        share = accepted / summary.reports
        yield tr("by the classifier.")
        if coder.corrections:
            yield tr("Accepted, or decided by people: {count:,} ({share:.0%}).", count=accepted, share=share)
        else:
            yield tr("Accepted: {count:,} ({share:.0%}).", count=accepted, share=share)
        for code, recall in coder.promises.get(label, {}).items():
            yield accuracy.promise(code, recall, summary.suspected[label, code] / summary.reports)
    elif is_measured:
        yield tr("not checked.")
    else:
        yield tr("not checked, accuracy unknown; {too_few}.", too_few=too_few)
    if measure and is_measured:
        yield tr("The machine has a {figures}.", figures=accuracy.measured(measure))
    if label in scheme.models and coder.doubts[label].shortfall:
        yield accuracy.shortfall(coder.doubts[label], coder.precision)


def _named(code: str, label: "incicode.Label", language: str) -> str:
    known = label.codes.get(code)
    return f"{code} {known.name(language)}" if known and known.name(language) != code else code
