"""`incicode rules`: the rule author's tools. Colour only repeats what the words say, so a pipe loses nothing."""

import argparse
import shlex
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from rich.text import Text

import incicode
from incicode import authoring
from incicode.cli.console import console, print_table, progress
from incicode.cli.options import add_reading_arguments, reading_options
from incicode.errors import InputError
from incicode.files import decode_text
from incicode.rules import DEFAULT_PACK
from incicode.scoring import HELD_OUT_SHARE
from incicode.text.display import printable
from incicode.text.language import languages_of

if TYPE_CHECKING:
    import pandas as pd

    from incicode.authoring.diagnosis import Miss
    from incicode.authoring.explanation import ExplainedSentence, Explanation

_PACK = f"a built-in pack, a folder or a table of codes (default: {DEFAULT_PACK})"
_STYLES = {"keyword": "bold yellow", "actor": "cyan", "quantity": "green", "cue": "bold magenta", "masked": "strike"}
_NEAREST = 5


def configure(parser: argparse.ArgumentParser) -> None:
    tools = parser.add_subparsers(required=True, metavar="TOOL")
    for name, summary, configure_tool, run_tool in (
        ("init", "start a pack from another, from a table of codes, or from nothing", _configure_init, _init),
        ("draft", "write a pack of keyword rules from coded reports, and score it", _configure_draft, _draft),
        ("check", "run a pack's examples and lint it; with reports, try it on them", _configure_check, _check),
        ("explain", "show how the rules read a text, or why a code is missed", _configure_explain, _explain),
        ("diff", "list the codes that reports gain or lose between two packs", _configure_diff, _diff),
        ("suggest", "propose terms from word vectors and from missed reports", _configure_suggest, _suggest),
    ):
        tool = tools.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        configure_tool(tool)
        tool.set_defaults(tool=run_tool)


def run(args: argparse.Namespace) -> int:
    return int(args.tool(args) or 0)


def _configure_init(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="a new or empty folder")
    base = parser.add_mutually_exclusive_group()
    base.add_argument("--extends", default=DEFAULT_PACK, metavar="PACK", help=_PACK)
    base.add_argument("--new", action="store_true", help="extend nothing: a taxonomy for another field")
    base.add_argument("--from", dest="table", metavar="TABLE", help="turn a table of codes into YAML")


def _init(args: argparse.Namespace) -> None:
    files = authoring.init_pack(args.folder, None if args.new else args.extends, table=args.table)
    _print_written(files, args.folder)


def _print_written(files: Iterable[Path], folder: str) -> None:
    _lines(f"Wrote {file}" for file in files)
    _lines([f"Edit them, then run: incicode rules check {shlex.quote(folder)}"])


def _configure_draft(parser: argparse.ArgumentParser) -> None:
    add_reading_arguments(parser)
    parser.add_argument("--label", required=True, metavar="COLUMN", help="the codes; the label is named after it")
    parser.add_argument("-o", "--output", required=True, metavar="DIR", help="a new or empty folder")
    parser.add_argument("--rules", metavar="PACK", help="a table of codes or a pack that names these codes")
    _add_held_out(parser)


def _draft(args: argparse.Namespace) -> None:
    with progress("Drafting"):
        draft = authoring.draft_pack(
            _reports(args), args.label, args.output, rules=args.rules, held_out_share=args.held_out
        )
    print_table(list(draft.scores.columns), draft.scores.itertuples(index=False), f"{_count(draft.terms, 'term')}")
    _lines(["", "The terms were chosen on the open reports, so believe only the held-out score."])
    _print_written(draft.files, args.output)


def _configure_check(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("pack", nargs="?", default=DEFAULT_PACK, metavar="PACK", help=_PACK)
    add_reading_arguments(parser, nargs="*")
    _add_held_out(parser)


def _check(args: argparse.Namespace) -> int:
    check = authoring.check_pack(args.pack, _reports(args) if args.files else (), held_out_share=args.held_out)
    _lines(f"{problem.path}:{problem.line}: remark: {problem.message}" for problem in check.remarks)
    _lines(map(str, check.faults), "red")
    tried = f"{_count(check.rules, 'rule')}, {_count(check.examples, 'example')}"
    if check.reports:
        tried += f", {_count(check.reports, 'open report')}"
    found = f"{_count(len(check.faults), 'fault')}, {_count(len(check.remarks), 'remark')}"
    _lines([f"{tried if check.rules or check.passed else 'The pack does not load'}: {found}"], "bold")
    return 0 if check.passed else 1


def _configure_explain(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", metavar="TEXT", help="a report or a sentence; - reads standard input")
    parser.add_argument("--rules", default=DEFAULT_PACK, metavar="PACK", help=_PACK)
    parser.add_argument(
        "--why-not", action="append", default=[], metavar="CODE", help="say what stopped this code's nearest rules"
    )
    parser.add_argument(
        "--column", action="append", default=[], metavar="NAME=VALUE", help="a cell that a rule has a condition on"
    )


def _explain(args: argparse.Namespace) -> None:
    text = _standard_input() if args.text == "-" else args.text
    engine = incicode.RuleEngine.load(args.rules)
    cells = dict(_cell(argument, engine.columns) for argument in args.column)
    misses = {code: authoring.why_not(text, code, engine, columns=cells) for code in args.why_not}
    explanation = authoring.explain(text, engine, columns=cells)
    _print_explanation(explanation)
    for code, missed in misses.items():
        _print_misses(code, missed, explanation)


def _cell(argument: str, needed: Sequence[str]) -> tuple[str, str]:
    name, equals, value = argument.partition("=")
    if not equals:
        raise InputError(f"--column takes NAME=VALUE, as in phase=landing, not '{argument}'")
    if name.strip().casefold() not in map(str.casefold, needed):
        raise InputError(f"no rule has a condition on '{name}'; the pack's columns are: {', '.join(needed) or 'none'}")
    return name, value


def _configure_diff(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("old", metavar="OLD", help="the pack before the edit: built in, or a folder")
    parser.add_argument("new", metavar="NEW", help="the pack after it")
    add_reading_arguments(parser)
    parser.add_argument("--label", metavar="COLUMN", help="the true codes (default: each named after a label)")
    parser.add_argument("--codes", metavar="LIST", help="score only these codes (H1,H4), or `used`: those in the file")
    _add_held_out(parser)


def _diff(args: argparse.Namespace) -> None:
    diff = authoring.diff_packs(
        args.old, args.new, _reports(args), args.label, codes=args.codes, held_out_share=args.held_out
    )
    if len(diff.changes):
        print_table(list(diff.changes.columns), diff.changes.itertuples(index=False))
    held_out = f"; {diff.held_out:,} held out and not listed" if diff.held_out else ""
    _lines([f"{diff.changed:,} of {_count(diff.open, 'open report')} changed{held_out}"], "bold")
    if any(diff.verdicts.values()):
        _lines(["Answers: " + ", ".join(f"{count:,} {verdict}" for verdict, count in diff.verdicts.items())])
    if len(diff.scores):
        scores = diff.scores.assign(change=diff.scores["change"].map("{:+.3f}".format))
        print_table(list(scores.columns), scores.itertuples(index=False), "Scores")


def _configure_suggest(parser: argparse.ArgumentParser) -> None:
    add_reading_arguments(parser)
    parser.add_argument("--rules", default=DEFAULT_PACK, metavar="PACK", help=_PACK)
    parser.add_argument("--label", metavar="COLUMN", help="the true codes (default: the first named after a label)")
    parser.add_argument("--codes", metavar="LIST", help="only for these codes (H1,H4), or `used`: those in the file")
    parser.add_argument("--archive", metavar="FILE", help="more reports, coded or not, to learn word vectors from")
    parser.add_argument("--source", choices=("missed", "neighbour"), help="only terms from this source")
    parser.add_argument("--limit", type=int, default=20, metavar="N", help="the most terms to list (default: 20)")
    parser.add_argument("--cv", type=int, default=5, metavar="K", help="the number of folds (default: 5)")
    parser.add_argument(
        "--write", nargs="?", const="", metavar="1,3", help="add the suggestions of these numbers, or all, to the pack"
    )
    _add_held_out(parser)


def _suggest(args: argparse.Namespace) -> None:
    from incicode.authoring.suggested import folder_to_write
    from incicode.io.read import read_reports

    if args.write is not None:
        folder_to_write(args.rules)
    suggestions = authoring.suggest_terms(
        args.rules,
        _reports(args),
        args.label,
        codes=args.codes,
        archive=read_reports(args.archive)["text"] if args.archive else (),
        source=args.source,
        limit=args.limit,
        cv=args.cv,
        held_out_share=args.held_out,
    )
    for number, suggestion in enumerate(suggestions, start=1):
        _lines([f"{number}. {suggestion.term}  ->  {suggestion.where}"], "bold")
        origin = f"{suggestion.origin}; on the open reports: {suggestion.better} better, {suggestion.worse} worse"
        _lines(f"    {line}" for line in (origin, str(suggestion.effect), *suggestion.concordance))
    if args.write is None or not suggestions:
        _lines(
            [f"{_count(len(suggestions), 'suggestion')}. Nothing was changed: add those that you accept with --write."]
        )
        return
    numbered = {str(number): suggestion for number, suggestion in enumerate(suggestions, start=1)}
    chosen = dict.fromkeys(args.write.replace(",", " ").split() or numbered)
    if not chosen.keys() <= numbered.keys():
        raise InputError(f"--write takes numbers from 1 to {len(numbered)}, as in 1,3, not '{args.write}'")
    _print_written(authoring.write_suggestions(args.rules, [numbered[number] for number in chosen]), args.rules)


def _add_held_out(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--held-out",
        type=float,
        metavar="SHARE",
        default=HELD_OUT_SHARE,
        help="the share never shown (default: %(default)s)",
    )


def _reports(args: argparse.Namespace) -> "pd.DataFrame":
    from incicode.io.read import read_reports

    return read_reports(args.files, **reading_options(args))


def _standard_input() -> str:
    try:
        return decode_text(sys.stdin.buffer.read())
    except UnicodeError:
        raise InputError("standard input is not plain text; give the text of one report") from None


def _print_explanation(explanation: "Explanation") -> None:
    text = printable(explanation.text)
    coloured = Text(text)
    for sentence in explanation.sentences:
        for word in sentence.words:
            coloured.stylize(_STYLES[word.role], word.start, word.end)
    for number, sentence in enumerate(explanation.sentences, start=1):
        clauses = Text(" | ", style="none").join(coloured[start:end] for start, end in sentence.clauses)
        console().print(Text(f"{number:>2}  ") + clauses)
        _print_words(text, sentence)
    rows = []
    for found in explanation.findings:
        rule = explanation.rules[found]
        status = f"{found.status} by '{found.cue}'" if found.cue else found.status
        subject = text[slice(*found.parts["subject"])] if "subject" in found.parts else ""
        quote = printable(found.quote)
        rows.append((found.label, found.code, status, subject, quote, f"{rule.id} ({_short(rule.path)}:{rule.line})"))
    if rows:
        print_table(("label", "code", "status", "subject", "quote", "rule"), rows, "Findings")
    else:
        _lines(["", "No rule fires."])
    for name, label in explanation.taxonomy.labels.items():
        if not label.multilabel:
            heading = label.names.get("en", name.capitalize())
            _lines(f"{heading}: {code}" for code in label.codes_in(explanation.findings))


def _print_misses(code: str, misses: Sequence["Miss"], explanation: "Explanation") -> None:
    _lines(["", f"Why not {code}?"], "bold")
    near = [miss for miss in misses if miss.is_near]
    for miss in near[:_NEAREST]:
        where = f", sentence {miss.sentence}" if miss.sentence else ""
        _lines([f"  {miss.rule.id} ({_short(miss.rule.path)}:{miss.rule.line}){where}", f"      {miss.reason}"])
    if len(near) > _NEAREST:
        _lines([f"  {_count(len(near) - _NEAREST, 'more rule')} came less near."])
    if far := [miss.rule.id for miss in misses if not miss.is_near]:
        _lines([f"  No keyword is in the text for: {', '.join(dict.fromkeys(far))}"])
    if not misses:
        has_it = code.strip().casefold() in {found.casefold() for found in explanation.codes}
        languages = " or ".join(languages_of(explanation.text))
        _lines(["  The text has this code." if has_it else f"  The pack has no {languages} rule for it."])


def _print_words(text: str, sentence: "ExplainedSentence") -> None:
    for role, style in _STYLES.items():
        words = [word for word in sentence.words if word.role == role]
        noted = (text[word.start : word.end] + (f" ({word.note})" if word.note else "") for word in words)
        if words:
            label = (role, style.removesuffix("strike"))
            console().print(Text.assemble("      ", label, " " * (10 - len(role)), ", ".join(dict.fromkeys(noted))))


def _lines(lines: Iterable[str], style: str | None = None) -> None:
    """Whole lines, never wrapped, so that an editor can follow `file:line`."""
    output = console()
    for line in lines:
        output.print(printable(line), style=style, soft_wrap=True)


def _short(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
