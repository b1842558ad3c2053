"""`incicode review`: read reviewers' decisions back."""

import argparse

import incicode
from incicode.cli import accuracy
from incicode.cli.console import console, print_table
from incicode.locales import label_name
from incicode.messages import tr

_CHANGES_SHOWN = 50


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("workbooks", nargs="+", metavar="WORKBOOK", help=tr("reviewed copies of a workbook of `code`"))
    parser.add_argument(
        "-o",
        "--output",
        "--corrections",
        default="corrections.jsonl",
        metavar="FILE",
        help=tr("the corrections file to add to (default: %(default)s)"),
    )
    parser.add_argument("--reviewer", default="", metavar="NAME", help=tr("the reviewer of rows that name none"))


def run(args: argparse.Namespace) -> None:
    result = incicode.read_back(args.workbooks, args.output, args.reviewer)
    console().print(
        tr(
            "Decisions read: {count:,}, new: {new:,}. Kept in {path}.",
            count=result.decisions,
            new=result.new,
            path=args.output,
        )
    )
    if result.changes:
        changes = (
            (
                each.decision.id,
                label_name(each.decision.label),
                "; ".join(each.added),
                "; ".join(each.removed),
                each.decision.who,
            )
            for each in result.changes[:_CHANGES_SHOWN]
        )
        header = (tr("id"), tr("label"), tr("added"), tr("removed"), tr("by"))
        print_table(header, changes, tr("What the new decisions change"))
        if more := len(result.changes[_CHANGES_SHOWN:]):
            console().print(tr("and {count:,} more", count=more))
    if result.disagreements:
        rows = (
            (each.id, label_name(each.label), "; ".join(each.answer) or tr("(none)"), each.reviewer, each.source)
            for disagreement in result.disagreements
            for each in disagreement.decisions
        )
        count = len(result.disagreements)
        title = tr("Disagreements: {count:,}. They stay in the review queue until settled.", count=count)
        print_table((tr("id"), tr("label"), tr("codes"), tr("reviewer"), tr("workbook")), rows, title)
    console().print("\n" + tr("Accuracy"), style="bold")
    for label, measure in result.measures.items():
        if measure.is_enough:
            said = accuracy.sentence(accuracy.measured(measure))
        else:
            too_few = accuracy.too_few(measure)
            said = tr("any figure so far comes from other people's reports; {too_few}.", too_few=too_few)
        console().print(accuracy.about(label, said))
    if not result.measures:
        too_few = accuracy.too_few(None)
        console().print(tr("Any figure so far comes from other people's reports; {too_few}.", too_few=too_few))
    advice = tr("To apply them, give `code` or `train` the option --corrections {path}", path=args.output)
    console().print(f"\n{advice}")
