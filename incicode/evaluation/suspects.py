"""People's labels that a model, which did not learn from them, firmly contradicts."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import pandas as pd

from incicode.coded import Reason, ReasonKind
from incicode.errors import InputError
from incicode.evaluation.result import ModelEvaluation
from incicode.evaluation.worklist import write_worklist
from incicode.files import StrPath
from incicode.io.coded import blank_reports
from incicode.scoring import as_set, is_many
from incicode.taxonomy import Label

if TYPE_CHECKING:
    from incicode.coding.corrections import Corrections

# The model finds its own answer four times as likely as people's.
_FIRM = 0.8


def suspect_labels(evaluation: ModelEvaluation, corrections: "Corrections | None" = None) -> pd.DataFrame:
    """Rank the labels that are likeliest to be wrong.

    Parameters
    ----------
    evaluation : ModelEvaluation
        What `cross_validate`, `evaluate_model` or `evaluate_by_date` gave with `explain=True`.
    corrections : Corrections, optional
        A report that a reviewer has decided is no longer suspect.

    Returns
    -------
    DataFrame
        The most doubtful report first, under its position among the labelled ones: its `id`, people's `label`, the
        `model`'s answer, the `code` in dispute, and the `doubt`: the probability that the model is right about it, if
        either side is.

    Examples
    --------
    >>> labelled = incicode.evaluation.Labelled.of(incicode.read_reports("examples/reports-en.csv"), "category")
    >>> result = incicode.evaluation.cross_validate(incicode.IncidentClassifier(cv=2), labelled, k=2, explain=True)
    >>> list(incicode.evaluation.suspect_labels(result).columns)
    ['id', 'label', 'model', 'code', 'doubt']
    """
    if not isinstance(evaluation, ModelEvaluation):
        raise InputError("suspect labels need a model's probabilities; evaluate it with `explain=True`")
    labelled, rows = evaluation.labelled, {}
    ids = list(labelled.reports.get("id", labelled.reports.index))
    decided = corrections.answers(ids, labelled.texts, labelled.label) if corrections else [None] * len(ids)
    for row, answers in enumerate(zip(labelled.answers, evaluation.predicted, strict=True)):
        doubt, code = max(_doubts(evaluation, row), default=(0.0, ""))
        if doubt >= _FIRM and decided[row] is None:
            rows[row] = [ids[row], *("; ".join(sorted(as_set(answer))) for answer in answers), code, doubt]
    table = pd.DataFrame(rows.values(), list(rows), ["id", "label", "model", "code", "doubt"])
    return table.sort_values("doubt", ascending=False, kind="stable")


def write_suspects(
    evaluation: ModelEvaluation, output: StrPath, corrections: "Corrections | None" = None, *, force: bool = False
) -> None:
    """Write a review workbook. Its sheet Review ranks the suspect labels, and Reports has the other mistakes too.

    Parameters
    ----------
    evaluation, corrections
        As for `suspect_labels`.
    output : path
        A name that ends in .xlsx.
    force : bool
        Replace a file that is not an earlier output.

    Examples
    --------
    >>> labelled = incicode.evaluation.Labelled.of(incicode.read_reports("examples/reports-en.csv"), "category")
    >>> result = incicode.evaluation.cross_validate(incicode.IncidentClassifier(cv=2), labelled, k=2, explain=True)
    >>> incicode.evaluation.write_suspects(result, "suspects.xlsx")
    """
    labelled, suspects = evaluation.labelled, suspect_labels(evaluation, corrections)
    disputed: dict[int, str] = dict(zip(suspects.index, suspects["code"], strict=True))
    rows = list(dict.fromkeys([*disputed, *evaluation.mistaken]))
    inputs, name = labelled.reports.iloc[rows], labelled.label
    reports = blank_reports(inputs)
    for row, report in zip(rows, reports, strict=True):
        report.codes[name] = sorted(as_set(labelled.answers[row]))
        report.overruled[name, "model"] = sorted(as_set(evaluation.predicted[row]))
        report.findings = evaluation.findings[row]
        report.review = row in disputed
        report.reasons = [Reason(ReasonKind.SUSPECT_LABEL, name, disputed[row])] if report.review else []
    given = {code for answer in evaluation.predicted for code in as_set(answer)}
    known = labelled.known.codes if labelled.known else {}
    codes = [*known.values(), *sorted((labelled.codes | given) - known.keys())]
    write_worklist(reports, inputs, Label.of(name, codes, is_many(labelled.answers)), output, force, corrections or ())


def _doubts(evaluation: ModelEvaluation, row: int) -> Iterator[tuple[float, str]]:
    """Each code of a report on which people and the model differ, after the probability that people are wrong."""
    answer, probabilities = evaluation.labelled.answers[row], evaluation.probabilities[row]
    true, given = evaluation.scored(answer), evaluation.scored(evaluation.predicted[row])
    # A model cannot judge a code that it has never seen.
    if isinstance(answer, list):
        for code in (true ^ given) & probabilities.keys():
            yield probabilities[code] if code in given else 1 - probabilities[code], code
    elif answer in probabilities:
        for code in given - true:
            yield probabilities[code] / (probabilities[code] + probabilities[answer]), code
