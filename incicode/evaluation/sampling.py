"""Which reports to label next: some at random, for honest scores, and those that a model is least sure of.

The random ones are the next in a fixed shuffle of the archive. So the labelled start of that shuffle is always a fair
sample, however each of its reports came to be chosen, and nothing need be remembered between rounds. The model that
chooses the others does not learn from that sample: it would avoid reports like those, and so lower their score.
"""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from incicode.classify.classifier import IncidentClassifier
from incicode.coded import ID, TEXT, Reason, ReasonKind
from incicode.coding.corrections import Corrections
from incicode.coding.spot_checks import draw_of
from incicode.errors import InputError
from incicode.evaluation.labelled import Labelled, read_label_column
from incicode.evaluation.models import evaluate_splits
from incicode.evaluation.result import Evaluation
from incicode.evaluation.worklist import write_worklist
from incicode.files import StrPath
from incicode.io.coded import blank_reports
from incicode.io.columns import column_named
from incicode.io.ids import is_position
from incicode.io.labels import LabelColumn
from incicode.io.read import as_reports
from incicode.scoring import ReportCodes, Split, as_set, folds
from incicode.scoring.copies import near_copies
from incicode.taxonomy import Label

RANDOM_SHARE = 0.2

# With fewer labels, a model knows too little to choose by, and a score says nothing.
FEWEST_LABELS = 20
FEWEST_POSITIVES = 10
# The random sample may have so many gaps, where people could not tell.
_SKIPPED_SHARE = 0.1
_FOLDS = 5


@dataclass(frozen=True, eq=False, repr=False)
class Sample:
    """One round of reports to label, as `sample` chooses them.

    Attributes
    ----------
    reports : DataFrame
        Their rows: first the random ones, and then the others, the most doubtful first.
    random : int
        How many are random.
    label : Label
        What to label, with the codes to choose from.
    labelled : int
        How many reports were labelled before this round.
    for_scoring : int
        How many of those are the random share that is kept for scoring.
    evaluation : Evaluation or None
        Cross-validated answers for that share, once it is large enough.

    Examples
    --------
    >>> reports = incicode.read_reports("examples/reports-en.csv")
    >>> incicode.evaluation.sample(reports, "hazard", 10, codes=["Yes", "No"]).write("round-1.xlsx")
    """

    reports: pd.DataFrame
    random: int
    label: Label
    labelled: int
    for_scoring: int
    evaluation: Evaluation | None

    def write(self, output: StrPath, corrections: Corrections | None = None, *, force: bool = False) -> None:
        """Write a review workbook. It shows no guess, which would sway people and flatter the score.

        Parameters
        ----------
        output : path
            A name that ends in .xlsx.
        corrections : Corrections, optional
            An earlier round's workbook may be replaced if all its answers are among these.
        force : bool
            Replace a file that is not an earlier output.
        """
        reports, name = blank_reports(self.reports), self.label.name
        for report in reports:
            report.codes[name], report.review, report.reasons = [], True, [Reason(ReasonKind.SAMPLED, name)]
        write_worklist(reports, self.reports, self.label, output, force, corrections or ())

    def __repr__(self) -> str:
        return f"<Sample: {len(self.reports):,} reports to label with {self.label.name!r}, {self.random:,} at random>"


def sample(
    reports: pd.DataFrame,
    label: str,
    size: int = 50,
    *,
    codes: Label | Iterable[str] = (),
    corrections: Corrections | None = None,
) -> Sample:
    """Choose the next reports to label. A fifth are random, or all of them until a model can be trained.

    Parameters
    ----------
    reports : DataFrame
        The whole archive, labelled or not.
    label : str
        The label's name. A column of that name holds any labels that there are already.
    size : int, default 50
        How many to choose.
    codes : Label, str or list of str, optional
        The codes to choose from, beside those in use.
    corrections : Corrections, optional
        The answers of earlier rounds.

    Returns
    -------
    Sample

    Examples
    --------
    >>> reports = incicode.read_reports("examples/reports-en.csv")
    >>> incicode.evaluation.sample(reports, "hazard", 10, codes=["Yes", "No"])
    <Sample: 10 reports to label with 'hazard', 10 at random>
    """
    if size < 0:
        raise InputError(f"`size=` is {size}; give the number of reports to label, such as 50")
    reports = as_reports(reports)
    column, choices = _column_and_choices(reports, label, codes, corrections)
    texts, answers = reports[TEXT].tolist(), column.answers
    ids = reports[ID].tolist()
    draws = [draw_of("" if is_position(id) else id, text) for id, text in zip(ids, texts, strict=True)]
    # Someone has looked at these, and could not tell.
    is_seen = [
        bool(corrections and corrections.standing(*report).keys() & {"", choices.name})
        for report in zip(ids, texts, strict=True)
    ]
    shuffled = sorted((row for row, text in enumerate(texts) if text.strip()), key=draws.__getitem__)
    labelled = [row for row in shuffled if answers[row] is not None]
    unlabelled = [row for row in shuffled if answers[row] is None and not is_seen[row]]
    fair = _fair_count([answers[row] is not None for row in shuffled])
    random = min(math.ceil(RANDOM_SHARE * size), len(unlabelled))
    chosen, ranked = unlabelled[:random], unlabelled[random:][::-1]
    # If nearly all the labels are random, as in a file that people began on their own, they must serve.
    teaching = next((rows for rows in (labelled[fair:], labelled) if _can_teach([answers[row] for row in rows])), [])
    if teaching and ranked and size > random:
        model = IncidentClassifier().fit([texts[row] for row in teaching], [answers[row] for row in teaching])
        ranked = _by_margin(model, texts, ranked)
    chosen += _distinct_first(texts, ranked, [*labelled, *chosen])[: size - random] if size > random else []
    evaluation = None
    if teaching and fair >= FEWEST_LABELS:
        own = replace(column, codes=[column.codes[row] for row in labelled])
        evaluation = _scored_on_first(fair, Labelled.of_column(reports.iloc[labelled], own))
    return Sample(reports.iloc[chosen], random if teaching else len(chosen), choices, len(labelled), fair, evaluation)


def _column_and_choices(
    reports: pd.DataFrame, name: str, codes: Label | Iterable[str], corrections: Corrections | None
) -> tuple[LabelColumn, Label]:
    """The labels so far, and a label that has all the codes."""
    if isinstance(codes, str):
        codes = filter(None, map(str.strip, re.split("[,;，；、]", codes)))
    given = codes if isinstance(codes, Label) else Label.of(name, codes)
    name = column_named([*reports.columns, *sorted(corrections.labels if corrections else ())], name) or name
    table = reports if name in reports else reports.assign(**{name: None})
    column = read_label_column(table, name, corrections=corrections)
    # Only the column itself can tell whether a bare list of codes is multilabel.
    given = replace(given, name=name, multilabel=given.multilabel or column.multilabel)
    column = LabelColumn.of(column.answers, name, [given] if given.codes else [], min_share=0)
    used = {code for answer in column.answers for code in as_set(answer)}
    choices = Label.of(name, [*given.codes.values(), *sorted(used - given.codes.keys())], column.multilabel)
    if len(choices.codes) < 2 - choices.multilabel:
        raise InputError(f"people need codes of '{name}' to choose from; list them with `codes=`, as in Yes,No")
    return replace(column, label=choices), choices


def _by_margin(model: IncidentClassifier, texts: Sequence[str], rows: list[int]) -> list[int]:
    """The rows, first those where the model comes nearest to another answer."""
    probabilities = model.predict_proba([texts[row] for row in rows])
    if model.multilabel_:
        margins = np.abs(2 * probabilities - 1).min(axis=1)
    else:
        margins = np.diff(np.sort(probabilities)[:, -2:])[:, 0]
    return [rows[at] for at in np.argsort(margins, kind="stable")]


def _distinct_first(texts: Sequence[str], ranked: list[int], taken: list[int]) -> list[int]:
    """A near-copy of a report that is taken, or ranked higher, teaches little, and so goes last."""
    firsts = near_copies([texts[row] for row in (*taken, *ranked)])
    is_copy = {row: firsts[at] != at for at, row in enumerate(ranked, start=len(taken))}
    return sorted(ranked, key=is_copy.__getitem__)


def _can_teach(answers: Sequence[ReportCodes]) -> bool:
    return len(answers) >= FEWEST_LABELS and len(set(map(as_set, answers))) > 1


def _fair_count(is_labelled: list[bool]) -> int:
    """How many labelled reports make up the start of the shuffle."""
    counts = np.cumsum(is_labelled)
    is_fair = counts >= (1 - _SKIPPED_SHARE) * np.arange(1, len(counts) + 1)
    return int(counts[is_fair].max(initial=0))


def _scored_on_first(count: int, labelled: Labelled) -> Evaluation | None:
    """Cross-validation in which only the first reports are ever held out."""
    fair, every = labelled.take(range(count)), np.arange(len(labelled))
    if labelled.positive is not None and fair.answers.count(labelled.positive) < FEWEST_POSITIVES:
        return None
    try:
        splits = [Split(np.setdiff1d(every, test), test) for _, test in folds(fair.texts, fair.answers, _FOLDS)]
        return evaluate_splits(IncidentClassifier(), labelled, splits)
    except InputError:  # a fold is left with one class, or the reports are all alike
        return None
