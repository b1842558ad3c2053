"""`incicode review`: read reviewers' decisions back."""

import argparse

import incicode
from incicode.cli import accuracy
from incicode.cli.console import console, print_table

_CHANGES_SHOWN = 50
_NOT_YET = "any figure so far comes from other people's reports;"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("workbooks", nargs="+", metavar="WORKBOOK", help="reviewed copies of a workbook of `code`")
    parser.add_argument(
        "-o",
        "--output",
        "--corrections",
        default="corrections.jsonl",
        metavar="FILE",
        help="the corrections file to add to (default: %(default)s)",
    )
    parser.add_argument("--reviewer", default="", metavar="NAME", help="the reviewer of rows that name none")


def run(args: argparse.Namespace) -> None:
    result = incicode.read_back(args.workbooks, args.output, args.reviewer)
    console().print(f"Decisions read: {result.decisions:,}, new: {result.new:,}. Kept in {args.output}.")
    if result.changes:
        changes = (
            (each.decision.id, each.decision.label, "; ".join(each.added), "; ".join(each.removed), each.decision.who)
            for each in result.changes[:_CHANGES_SHOWN]
        )
        print_table(("id", "label", "added", "removed", "by"), changes, "What the new decisions change")
        if more := len(result.changes[_CHANGES_SHOWN:]):
            console().print(f"and {more:,} more")
    if result.disagreements:
        rows = (
            (each.id, each.label, "; ".join(each.answer) or "(none)", each.reviewer, each.source)
            for disagreement in result.disagreements
            for each in disagreement.decisions
        )
        title = f"Disagreements: {len(result.disagreements):,}. They stay in the review queue until settled."
        print_table(("id", "label", "codes", "reviewer", "workbook"), rows, title)
    console().print("\nAccuracy", style="bold")
    for label, measure in result.measures.items():
        if measure.is_enough:
            console().print(f"{label}: {accuracy.measured(measure)}.")
        else:
            console().print(f"{label}: {_NOT_YET} {accuracy.too_few(measure)}.")
    if not result.measures:
        console().print(f"{_NOT_YET.capitalize()} {accuracy.too_few(None)}.")
    console().print(f"\nTo apply them, give `code` or `train` the option --corrections {args.output}")
