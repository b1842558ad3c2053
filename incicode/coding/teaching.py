"""People's answers, from a table's own columns and from the corrections, as a pack's model learns from them."""

import logging
from collections.abc import Mapping, Sequence

import pandas as pd

from incicode.coded import DATE, ID, TEXT, agreed_answers, fingerprint, is_coded
from incicode.coding.corrections import Corrections
from incicode.coding.decisions import agreed
from incicode.errors import InputError
from incicode.files import StrPath
from incicode.io.cells import cells_of, to_cell
from incicode.io.columns import column_named, find_column
from incicode.io.conditions import needed_cells
from incicode.io.labels import LabelColumn
from incicode.messages import tr
from incicode.packmodel.examples import TrainingReport, whole_answer
from incicode.rules.engine import RuleEngine
from incicode.scoring import HELD_OUT_SHARE, held_out
from incicode.taxonomy import Label
from incicode.yamlfile import unknown

log = logging.getLogger(__name__)

_MOST_HELD_OUT = 300  # of a column that people coded, on average


def training_reports(
    reports: pd.DataFrame,
    pack: RuleEngine | StrPath,
    corrections: Corrections | None = None,
    labels: Mapping[str, str | None] | None = None,
) -> list[TrainingReport]:
    """Gather what people have said of some reports. The machine's own answers are never among it.

    Parameters
    ----------
    reports : DataFrame
        As `read_reports` gives them. A column that is named after a label holds people's codes, and a random quarter
        of those count as spot checks. In the output of `code`, people's column is LABEL_original.
    pack : str, path or RuleEngine
    corrections : Corrections, optional
        Reviewers' decisions and their answers to questions, which overrule the columns.
    labels : mapping, optional
        The labels to gather, each with its column, or None for the usual one. The default is all the pack's.

    Returns
    -------
    list of TrainingReport
        Those of the reports that have a text and any answer.

    Examples
    --------
    >>> len(incicode.training_reports(incicode.read_reports("examples/reports-en.csv"), "aviation"))
    32
    """
    engine, corrections = RuleEngine.load(pack), corrections or Corrections()
    known = engine.taxonomy.labels
    for name in set(labels or ()) - known.keys():
        raise InputError(unknown(tr("label"), name, known))
    wanted = [label for name, label in known.items() if label.codes and (labels is None or name in labels)]
    columns = {label.name: _coded_by_people(reports, label, (labels or {}).get(label.name)) for label in wanted}
    texts = reports[TEXT].tolist()
    most_coded = max((len(texts) - codes.count(None) for codes in columns.values()), default=0)
    is_held_out = held_out(texts, min(HELD_OUT_SHARE, _MOST_HELD_OUT / max(most_coded, 1)))
    days = list(map(to_cell, cells_of(reports[DATE]))) if DATE in reports else [""] * len(texts)
    gathered = []
    for row, (report_id, text, cells) in enumerate(
        zip(reports[ID], texts, needed_cells(reports, engine.pack), strict=True)
    ):
        standing = corrections.standing(str(report_id), text, days[row])
        answers, checked = {}, set()
        for label in wanted:
            decisions = [corrections.respelt(each, label, of_pack=True) for each in standing.get(label.name, ())]
            is_decided = any(decision.is_whole for decision in decisions)
            codes = agreed(decisions) if is_decided else columns[label.name][row]
            if answer := _answer(label, codes, agreed_answers(decisions)):
                answers[label.name] = answer
            is_random = columns[label.name][row] is not None and is_held_out[row]
            if codes is not None and (is_random or any(decision.spot_check for decision in decisions)):
                checked.add(label.name)
        if answers and text.strip():
            gathered.append(TrainingReport(text, answers, columns=cells, spot_checked=frozenset(checked)))
    _note_missing(corrections, texts)
    return gathered


def people_column(reports: pd.DataFrame, label: Label) -> str | None:
    """The column that is named after a label, and in which people coded it, if the table has one."""
    return column_named(reports.columns, f"{label.name}_original" if is_coded(reports.columns) else label.name)


def _coded_by_people(reports: pd.DataFrame, label: Label, column: str | None) -> list[list[str] | None]:
    name = find_column(reports.columns, column) if column else people_column(reports, label)
    if name is None:
        return [None] * len(reports)
    if is_coded(reports.columns) and name == label.name:
        raise InputError(
            tr("'{name}' holds the machine's codes; name people's own column, such as {name}_original", name=name)
        )
    ids, cells = reports[ID].tolist(), reports[name].tolist()
    if (read := LabelColumn.of(cells, label.name, [label], min_share=0)).label is None and any(read.codes):
        raise InputError(
            tr("the column '{name}' has none of the pack's codes; name its own pack with `rules=`", name=name)
        )
    return LabelColumn.under(label, cells, name, lambda row: tr("report {id!r}", id=ids[row])).codes


def _answer(label: Label, codes: list[str] | None, by_code: dict[str, bool]) -> dict[str, bool]:
    """A whole answer, if there is one, under the answers to single questions."""
    return ({} if codes is None else whole_answer(label, codes)) | by_code


def _note_missing(corrections: Corrections, texts: Sequence[str]) -> None:
    decided = {decision.fingerprint for decision in corrections.decisions if decision.label}
    if missing := decided and decided.difference(map(fingerprint, texts)):
        log.info(
            tr(
                "Reports with decisions that are not in these files, and so teach nothing: {count:,}",
                count=len(missing),
            )
        )
