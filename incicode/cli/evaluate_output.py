"""How `incicode evaluate` prints its results. The averages come last, where the eye lands."""

from collections.abc import Mapping

import pandas as pd
from rich.text import Text

from incicode.cli.console import console, print_frame
from incicode.evaluation import Evaluation, RuleEvaluation, confusion_matrix
from incicode.scoring import as_set
from incicode.text.display import one_line, printable

_WIDEST_MATRIX = 20
_LONGEST_HEADING = 6
_CONFUSIONS_SHOWN = 15
_SUSPECTS_SHOWN = 20


def print_codes_scored(evaluation: Evaluation) -> None:
    """Say which predicted codes are not scored, or could not have been right."""
    given = {code for answer in evaluation.predicted for code in as_set(answer)}
    if evaluation.codes is not None:
        ignored = sorted((given | evaluation.labelled.codes) - evaluation.codes)
        console().print(f"Scoring only {', '.join(sorted(evaluation.codes))}.")
        console().print(f"Not scored: {', '.join(ignored) or 'no other code occurs'}.")
    elif isinstance(evaluation, RuleEvaluation) and (unused := sorted(given - evaluation.labelled.codes)):
        console().print(f"No report is coded {', '.join(unused)}. Such hits are false; --codes used ignores them.")


def print_details(evaluation: Evaluation, most_rules: int | None) -> None:
    if isinstance(evaluation, RuleEvaluation):
        _print_rule_details(evaluation, most_rules)
    else:
        print_frame(evaluation.by_code(), "By code")
        _print_confusion(evaluation, "")


def print_side_by_side(evaluations: Mapping[str, Evaluation]) -> None:
    tables = {name: evaluation.by_code(resamples=0) for name, evaluation in evaluations.items()}
    f1s = pd.DataFrame({name: table["F1"] for name, table in tables.items()})
    support = next(iter(tables.values()))["support"].reindex(f1s.index, fill_value=0)
    print_frame(f1s.assign(support=support), "F1 by code")


def print_folds(table: pd.DataFrame, measure: str) -> None:
    print_frame(pd.concat([table, table.agg(["mean", "std"])]).rename_axis("fold"), f"By fold: {measure}")


def print_summaries(evaluations: Mapping[str, Evaluation]) -> None:
    for name, evaluation in evaluations.items():
        parts = {"all": evaluation}
        if isinstance(evaluation, RuleEvaluation) and any(evaluation.hidden) and not all(evaluation.hidden):
            parts = {"open": evaluation.open, "held out": evaluation.held_out, "all": evaluation}
        table = pd.concat(
            {f"{part} ({len(each.labelled):,})": each.summary() for part, each in parts.items()}, names=["reports"]
        )
        print_frame(table, f"{name} against '{evaluation.labelled.label}'")


def print_mistakes(mistakes: pd.DataFrame, where: str) -> None:
    output = console()
    output.print(f"\n{len(mistakes):,} false hits and misses{where}", style="bold")
    for row in mistakes.to_dict("records"):
        output.print(printable("  ".join(row[name] for name in ("code", "mistake", "id", "rule", "why") if row[name])))
        marked = row["sentence"].replace(row["quote"], f"[[{row['quote']}]]", 1) if row["quote"] else row["sentence"]
        line = Text(f"    {one_line(marked)}")
        line.highlight_regex(r"\[\[.*\]\]", "bold red")
        output.print(line)


def print_suspects(suspects: pd.DataFrame) -> None:
    title = f"Labels that the model firmly contradicts: {len(suspects):,}"
    if suspects.empty:
        console().print(f"\n{title}", style="bold")
    else:
        print_frame(suspects[:_SUSPECTS_SHOWN], f"{title}, the most doubtful first", index=False)


def _print_rule_details(evaluation: RuleEvaluation, most_rules: int | None) -> None:
    shown, apart = evaluation.open, evaluation.held_out
    if not len(shown.labelled):
        print_frame(apart.by_code(), "By code, on the held-out reports")
        return
    where = ", on the open reports" if len(apart.labelled) else ""
    rules = evaluation.by_rule()
    cut = f" (the first {most_rules} of {len(rules)}; see --all-rules)" if len(rules[:most_rules]) < len(rules) else ""
    print_frame(rules[:most_rules], f"By rule{where}, the most false hits first{cut}")
    _print_confusion(shown, where)
    for title, tabulate in (("By code", RuleEvaluation.by_code), ("By group", RuleEvaluation.by_group)):
        table, other = tabulate(shown), tabulate(apart, 0)
        if len(other):
            held = other[["F1", "support"]].astype({"support": "Int64"}).add_prefix("held-out ")
            table = table.astype({"support": "Int64"}).join(held, how="outer")
        if len(table):
            print_frame(table, title + where)


def _print_confusion(evaluation: Evaluation, where: str) -> None:
    """The matrix of a single label, if it fits; else its largest cells."""
    matrix = confusion_matrix(evaluation)
    if len(matrix) <= _WIDEST_MATRIX and not evaluation.scores().multilabel:
        if max(map(len, matrix.index), default=0) > _LONGEST_HEADING:
            numbers = range(1, len(matrix) + 1)
            names = [f"{number:>2} {name}" for number, name in zip(numbers, matrix.index, strict=True)]
            matrix = matrix.set_axis(pd.Index(names, name="true")).set_axis(list(numbers), axis="columns")
        print_frame(matrix, f"Confusion{where}: true codes down, predicted across")
        return
    cells = (
        matrix.melt(value_name="reports", ignore_index=False).reset_index().query("true != predicted and reports > 0")
    )
    if len(cells):
        print_frame(cells.nlargest(_CONFUSIONS_SHOWN, "reports").set_index("true"), f"Commonest confusions{where}")
