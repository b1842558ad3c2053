"""`incicode office`: make a safety office's folder, do whatever is due in it, and trace a report's codes."""

import argparse
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import incicode
from incicode.cli import accuracy
from incicode.cli.console import console, progress
from incicode.cli.language import description_of
from incicode.errors import InputError
from incicode.findings import SourceName, Status
from incicode.locales import label_name
from incicode.messages import ENGLISH, LANGUAGES, current_language, join_sentences, tr
from incicode.text.display import one_line

if TYPE_CHECKING:
    from incicode.office.summary import OfficeUpdate

_MONTHS_NAMED = 6


def configure(parser: argparse.ArgumentParser) -> None:
    tools = parser.add_subparsers(required=True, metavar="STEP")

    def tool(name: str, summary: str, run: object) -> argparse.ArgumentParser:
        own = tools.add_parser(name, help=summary, description=description_of(summary))
        own.add_argument("folder", metavar="DIR", help=tr("the office's folder"))
        own.set_defaults(step=run, settings=_settings())
        return own

    add = tool("init", tr("make the folder, with its settings and a launcher to double-click"), _init).add_argument
    add(
        "--scheme",
        action="append",
        default=[],
        metavar="PACK",
        help=tr("a built-in pack, a folder or a table of codes; repeat for more (default: aviation and cictt)"),
    )
    add("--language", type=str.lower, choices=LANGUAGES, help=tr("the office's language (default: the system's)"))
    summary = tr("read new reports and answers, and write the next questions and the briefing")
    add = tool("update", summary, _update).add_argument
    add("--recode", action="store_true", help=tr("let today's rules and models code the earlier reports too"))
    add = tool("trace", tr("show who or what gave each code of a report"), _trace).add_argument
    add("report", metavar="ID", help=tr("the report's id"))
    add("--until", metavar="DATE", help=tr("as in the last briefing up to the end of this day, month or quarter"))


def run(args: argparse.Namespace) -> None:
    args.step(args)


def _settings() -> dict[str, str]:
    """Where an office gives what a message calls `text=`."""
    sections = dict.fromkeys(("text", "id", "date"), "columns") | dict.fromkeys(("sheet", "encoding"), "files")
    keys = {"column": "exposure_column", "severity_table": "severity_table"}
    settings = {name: tr("'{name}' in office.yaml", name=key) for name, key in keys.items()}
    for name, section in sections.items():
        settings[name] = tr("'{name}' under '{section}' in office.yaml", name=name, section=section)
    return settings


def _init(args: argparse.Namespace) -> None:
    incicode.Office.init(args.folder, args.scheme, args.language)
    folder = Path(args.folder)
    console().print(tr("The office is ready in {path}. Its settings are in office.yaml.", path=folder))
    console().print(_where_reports_go(folder))


def _where_reports_go(folder: Path) -> str:
    quoted = f'"{folder}"' if " " in str(folder) else folder
    return tr(
        "Put reports into {inbox}. Then double-click Update.bat (Windows) or Update.command (macOS), "
        "or run: incicode office update {path}",
        inbox=folder / "inbox",
        path=quoted,
    )


def _update(args: argparse.Namespace) -> None:
    result = incicode.Office(args.folder).update(recode=args.recode, progress=partial(progress, tr("Coding")))
    for line in (
        _lines(result)
        if result.status.reports
        else [tr("There are no reports yet."), _where_reports_go(Path(args.folder))]
    ):
        console().print(line)
    if result.problems:
        raise InputError("\n".join([*result.problems, tr("All else was done. Mend what is named, and update again.")]))


def _lines(result: "OfficeUpdate") -> Iterator[str]:
    status = result.status
    yield join_sentences(_news(result))
    for trial in result.retrained:
        said = tr(
            "a new model codes from now on. On {count:,} reports that it did not learn from, its F1 is {after:.2f}, "
            "against {before:.2f} before and {trivial:.2f} for a fixed answer.",
            count=trial.spot_checks,
            after=trial.after,
            before=trial.before,
            trivial=trial.trivial,
        )
        yield accuracy.about(_named(result, trial.label), said)
    yield from _accuracy(result)
    waiting = {
        tr("questions"): status.questions,
        tr("likely pairs"): status.likely_pairs,
        tr("reports to read whole"): status.to_read,
        tr("spot checks"): status.spot_checks,
    }
    if any(waiting.values()):
        listed = tr(", ").join(f"{name} {count:,}" for name, count in waiting.items() if count)
        yield tr(
            "Waiting for a person: {listed}. Answer as many as you like in {path}", listed=listed, path=result.workbook
        )
    else:
        yield tr("Nothing waits for a person. To correct a code, use {path}", path=result.workbook)
    yield join_sentences(_dates(result))
    yield tr("Briefing: {path}", path=result.briefing)


def _news(result: "OfficeUpdate") -> Iterator[str]:
    if result.new_reports or result.changed_reports or result.new_decisions:
        yield tr("New reports: {count:,}.", count=result.new_reports)
    elif not result.recoded:
        yield tr("Nothing is new.")
    if result.changed_reports:
        yield tr("Changed: {count:,}.", count=result.changed_reports)
    if result.new_decisions:
        yield tr("New decisions: {count:,}.", count=result.new_decisions)
    if result.recoded:
        yield tr("Earlier reports coded again: {count:,}.", count=result.recoded)
    yield tr("Reports in all: {count:,}.", count=result.status.reports)
    if result.status.duplicates:
        yield tr("Repeats of another report: {count:,}.", count=result.status.duplicates)
    if result.left_inbox:
        yield tr("No longer in the inbox, but kept: {count:,} (see leave_out in office.yaml).", count=result.left_inbox)


def _accuracy(result: "OfficeUpdate") -> Iterator[str]:
    """A line for each label that spot checks have measured, and one for all the others."""
    guessed, done = [], []
    for label, expected in result.status.expected.items():
        measure = result.measures.get(label)
        if measure and measure.is_enough:
            yield accuracy.about(_named(result, label), accuracy.sentence(accuracy.measured(measure)))
        else:
            figure = tr("unknown") if expected is None else accuracy.in_ten(expected).strip()
            guessed.append(f"{label_name(_named(result, label))} {figure}")
            done.append(measure)
    if guessed:
        fewest = min(done, key=lambda measure: measure.reports if measure else 0)
        yield tr(
            "Right, by the models' own estimate: {figures}; {too_few}.",
            figures=tr(", ").join(guessed),
            too_few=accuracy.too_few(fewest),
        )


def _named(result: "OfficeUpdate", label: str) -> str:
    """In English, messages call a label as its column is called."""
    return label if current_language() == ENGLISH else result.status.label_names.get(label, label)


def _dates(result: "OfficeUpdate") -> Iterator[str]:
    status = result.status
    if status.missing_months:
        months = ["…"] * (len(status.missing_months) > _MONTHS_NAMED) + status.missing_months[-_MONTHS_NAMED:]
        yield tr("Months that seem to be missing: {months}.", months=tr(", ").join(months))
    if status.latest:
        yield tr("The latest report is of {day}.", day=status.latest)
    if status.undated:
        yield tr("Reports without a date, which no trend counts: {count:,}.", count=status.undated)


def _trace(args: argparse.Namespace) -> None:
    from incicode.office.table import FILE_COLUMN

    table = incicode.Office(args.folder).trace(args.report, args.until)
    output = console()
    for report, file in zip(table.reports, table.inputs[FILE_COLUMN], strict=True):
        output.print(one_line(tr("{id}, from {file}", id=report.id, file=file)), style="bold")
        if report.duplicate_of and not report.may_be_duplicate:
            output.print(one_line(tr("Counted once with {id}.", id=report.duplicate_of)))
        for label in table.scheme.labels:
            output.print("\n" + one_line(accuracy.about(label, _origin(table.scheme, label))))
            for line in _grounds(report, label):
                output.print(f"  {one_line(line)}")


def _origin(scheme: "incicode.Scheme", label: str) -> str:
    return tr(
        "pack {pack}, rules {rules}, model {model}",
        pack=Path(scheme.packs[label][0]).name,
        rules=scheme.rules[label],
        model=scheme.models[label].split()[-1] if label in scheme.models else tr("(none)"),
    )


def _grounds(report: "incicode.CodedReport", label: str) -> Iterator[str]:
    """What people decided, and what the machine saw for each code that it gave."""
    for decision in report.decisions:
        if decision.label == label:
            said = "; ".join(decision.answer) or tr("(none)")
            yield tr(
                "{codes}: decided by {who}", codes=said, who=", ".join(filter(None, (decision.who, decision.date)))
            )
    for code in [] if label in report.by_people else report.codes[label]:
        if code in report.answers(label):
            continue
        share = report.probabilities.get(label, {}).get(code)
        shown = code if share is None else f"{code} ({share:.0%})"
        findings = [
            each for each in report.findings if (each.label, each.code, each.status) == (label, code, Status.ASSERTED)
        ]
        for finding in findings:
            finder = tr("rule {rule}", rule=finding.rule) if finding.source == SourceName.RULES else tr("the model")
            yield tr('{code}: {finder} found "{quote}"', code=shown, finder=finder, quote=finding.quote)
        if not findings:
            yield tr("{code}: given since no other code fits", code=shown)
