"""What the rule author's tools print. Colour only repeats what the words say, so nothing is lost in a pipe."""

import shlex
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from rich.text import Text

from incicode.cli.console import console, print_table
from incicode.text.display import printable

if TYPE_CHECKING:
    from incicode.authoring.check import Check
    from incicode.authoring.diff import Diff
    from incicode.authoring.explanation import ExplainedSentence, Explanation
    from incicode.authoring.misses import Miss
    from incicode.authoring.suggest import Suggestion

_STYLES = {"keyword": "bold yellow", "actor": "cyan", "quantity": "green", "cue": "bold magenta", "masked": "strike"}
_NEAREST = 5


def print_files(files: Iterable[Path], folder: str) -> None:
    _lines(f"Wrote {file}" for file in files)
    _lines([f"Edit them, then run: incicode rules check {shlex.quote(folder)}"])


def print_check(check: "Check") -> None:
    _lines(f"{problem.path}:{problem.line}: remark: {problem.message}" for problem in check.remarks)
    _lines(map(str, check.faults), "red")
    done = (
        [_count(check.rules, "rule"), _count(check.examples, "example")] if check.rules else ["The pack does not load"]
    )
    done += [_count(check.reports, "open report")] if check.reports else []
    _lines([f"{', '.join(done)}: {_count(len(check.faults), 'fault')}, {_count(len(check.remarks), 'remark')}"], "bold")


def print_explanation(explanation: "Explanation") -> None:
    text = printable(explanation.text)
    coloured = Text(text)
    for sentence in explanation.sentences:
        for word in sentence.words:
            coloured.stylize(_STYLES[word.part], word.start, word.end)
    for number, sentence in enumerate(explanation.sentences, start=1):
        clauses = Text(" | ", style="none").join(coloured[start:end] for start, end in sentence.clauses)
        console().print(Text(f"{number:>2}  ") + clauses)
        _print_words(text, sentence)
    rows = []
    for found in explanation.findings:
        rule = explanation.rules[found.rule or ""]
        status = f"{found.status} by '{found.cue}'" if found.cue else found.status
        subject = text[slice(*found.parts["subject"])] if "subject" in found.parts else ""
        quote = printable(found.quote)
        rows.append((found.label, found.code, status, subject, quote, f"{rule.id} ({_short(rule.path)}:{rule.line})"))
    if rows:
        print_table(("label", "code", "status", "subject", "quote", "rule"), rows, "Findings")
    else:
        _lines(["", "No rule fires."])
    if explanation.category:
        _lines([f"Category: {explanation.category}"])


def print_misses(code: str, misses: Sequence["Miss"], explanation: "Explanation") -> None:
    _lines(["", f"Why not {code}?"], "bold")
    near = [miss for miss in misses if miss.is_near]
    for miss in near[:_NEAREST]:
        where = f", sentence {miss.sentence}" if miss.sentence else ""
        _lines([f"  {miss.rule.id} ({_short(miss.rule.path)}:{miss.rule.line}){where}", f"      {miss.reason}"])
    if len(near) > _NEAREST:
        _lines([f"  {_count(len(near) - _NEAREST, 'more rule')} came less near."])
    if far := [miss.rule.id for miss in misses if not miss.is_near]:
        _lines([f"  No keyword is in the text for: {', '.join(far)}"])
    if not misses:
        has_it = code.strip().casefold() in {found.casefold() for found in explanation.codes}
        _lines(["  The text has this code." if has_it else f"  The pack has no {explanation.language} rule for it."])


def print_diff(diff: "Diff") -> None:
    if len(diff.changes):
        print_table(list(diff.changes.columns), diff.changes.itertuples(index=False))
    held_out = f"; {diff.held_out:,} held out and not listed" if diff.held_out else ""
    _lines([f"{diff.changed:,} of {_count(diff.open, 'open report')} changed{held_out}"], "bold")
    if len(diff.scores):
        scores = diff.scores.assign(change=diff.scores["change"].map("{:+.3f}".format))
        print_table(list(scores.columns), scores.itertuples(index=False), "Scores")


def print_suggestions(suggestions: Sequence["Suggestion"]) -> None:
    for suggestion in suggestions:
        _lines([f"{suggestion.term}  ->  {suggestion.where}"], "bold")
        origin = f"{suggestion.origin}; on the open reports: {suggestion.better} better, {suggestion.worse} worse"
        _lines(f"    {line}" for line in (origin, str(suggestion.effect), *suggestion.concordance))
    _lines([f"{_count(len(suggestions), 'suggestion')}. Nothing was changed: add those that you accept."])


def _print_words(text: str, sentence: "ExplainedSentence") -> None:
    for part, style in _STYLES.items():
        words = [word for word in sentence.words if word.part == part]
        noted = (text[word.start : word.end] + (f" ({word.note})" if word.note else "") for word in words)
        if words:
            label = (part, style.removesuffix("strike"))
            console().print(Text.assemble("      ", label, " " * (10 - len(part)), ", ".join(dict.fromkeys(noted))))


def _lines(lines: Iterable[str], style: str | None = None) -> None:
    """Whole lines, never wrapped, so that an editor can follow `file:line`."""
    output = console()
    for line in lines:
        output.print(printable(line), style=style, soft_wrap=True)


def _short(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
