"""`incicode brief`: a one-file HTML briefing on coded reports."""

import argparse
from pathlib import Path

from incicode.cli.console import console
from incicode.cli.options import add_archive_arguments, add_force_argument, check_output, read_archive
from incicode.errors import InputError
from incicode.messages import LANGUAGES, tr
from incicode.parallel import less_frequent_gc


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("-o", "--output", metavar="OUT", required=True, help=tr("the .html file to write"))
    add(
        "--language",
        type=str.lower,
        choices=LANGUAGES,
        help=tr("the briefing's language (default: that of the reports)"),
    )
    add("--title", metavar="TEXT", help=tr("the briefing's heading"))
    add("--period", choices=("month", "quarter", "year"), help=tr("default: chosen by the archive's span and size"))
    add(
        "--by",
        action="append",
        default=[],
        metavar="COLUMN",
        help=tr("a column to break risk down by; may be repeated"),
    )
    add_force_argument(parser)
    text = parser.add_argument_group(tr("report text (default: only the pack's own keywords)"))
    edition = text.add_mutually_exclusive_group().add_argument
    edition(
        "--quotes-only", action="store_true", help=tr("add the sentences that hold evidence, with identifiers masked")
    )
    edition("--full-text", action="store_true", help=tr("add every report whole, and mark the page as confidential"))
    text.add_argument("--names", metavar="FILE", help=tr("further names to mask in those sentences, one a line"))
    add_archive_arguments(parser)
    add = parser.add_argument_group(tr("risk")).add_argument
    add("--severity", action="append", metavar="COLUMN", help=tr("a column to grade by; may be repeated"))
    add("--severity-table", metavar="FILE", help=tr("which values give which severity, in place of the pack's table"))
    add("--matrix", metavar="FILE", help=tr("a risk matrix in place of the pack's"))
    add(
        "--exposure", metavar="FILE", help=tr("hours, flights or the like: a table by period or context, or one number")
    )
    add("--exposure-column", metavar="COLUMN", help=tr("the table's column of amounts, or the unit of the one number"))


@less_frequent_gc()
def run(args: argparse.Namespace) -> None:
    if Path(args.output).suffix.lower() not in (".html", ".htm"):
        raise InputError(
            tr("{path}: a briefing is a web page; end its name with .html, and print it for a PDF", path=args.output)
        )
    if args.exposure_column and not args.exposure:
        raise InputError(tr("--exposure-column names a column of the exposure; give --exposure too"))

    from incicode.analytics.briefing import write_briefing
    from incicode.analytics.briefing.page import BRIEFING
    from incicode.analytics.exposure import read_exposure
    from incicode.text.masking import read_names

    check_output(args, args.output, BRIEFING)
    names = read_names(args.names) if args.names else ()
    archive = read_archive(args, severity=args.severity, severity_table=args.severity_table, matrix=args.matrix)
    try:
        exposure = read_exposure(args.exposure, archive, args.exposure_column) if args.exposure else None
    except InputError as error:
        raise InputError(str(error).replace("`column=`", "--exposure-column")) from error
    options = {
        name: getattr(args, name) for name in ("language", "title", "period", "by", "quotes_only", "full_text", "force")
    }
    write_briefing(archive, args.output, exposure=exposure, names=names, **options)
    dated, graded = (archive.reports[column].count() for column in ("date", "severity"))
    if graded:
        source = tr(", from {columns}", columns=tr(", ").join(archive.severity_columns) or tr("reviewers"))
    else:
        source = tr(" (--severity names a column)")
    console().print(
        tr(
            "Reports: {count:,}. With a date: {dated:,}. With a severity: {graded:,}{source}.",
            count=len(archive),
            dated=dated,
            graded=graded,
            source=source,
        )
    )
    console().print(tr("Wrote {path}, which holds {contents}", path=args.output, contents=_contents(args)))


def _contents(args: argparse.Namespace) -> str:
    if args.full_text:
        return tr("the text of every report, and is confidential")
    if args.quotes_only:
        return tr("sentences from the reports; masking misses some names, so read them before you share it")
    return tr("figures, report ids and the pack's keywords (--full-text adds the reports)")
