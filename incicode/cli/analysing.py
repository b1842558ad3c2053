"""The arguments of the commands that analyse coded reports."""

import argparse
from typing import TYPE_CHECKING, Any

from incicode.cli.reading import add_reading_arguments, reading_options

if TYPE_CHECKING:
    from incicode.analytics import Archive


def add_archive_arguments(parser: argparse.ArgumentParser) -> None:
    """Add FILE..., the output of `code` or a table that people coded, and the options for taking it."""
    add_reading_arguments(parser)
    add = parser.add_argument_group("codes").add_argument
    add("--causes", metavar="COLUMN", help="the column of causes, whoever coded it (default: causes)")
    add("--category", metavar="COLUMN", help="the column of incident categories (default: category)")
    add("--rules", metavar="PACK", help="the pack that names the codes (a built-in one is recognised)")
    add("--hfacs", metavar="FILE", help="a table of HFACS classes in place of the pack's")
    add("--since", metavar="DATE", help="keep reports from this year, quarter, month or day on")
    add("--until", metavar="DATE", help="keep reports up to the end of this year, quarter, month or day")


def read_archive(args: argparse.Namespace, **more: Any) -> "Archive":
    """The archive that the arguments name."""
    from incicode.analytics import Archive

    options = {name: getattr(args, name) for name in ("causes", "category", "rules", "hfacs", "since", "until")}
    return Archive.read(args.files, reading_options(args), **options, **more)
