"""The reports of a table that people have coded, with their codes."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Self

import pandas as pd

from incicode.coded import is_coded
from incicode.errors import InputError
from incicode.io.cells import from_polars
from incicode.io.coded import scheme_of
from incicode.io.columns import find_column
from incicode.io.labels import LabelColumn
from incicode.scoring import as_set, positive_class
from incicode.taxonomy import CAUSES, Label
from incicode.yamlfile import unknown

if TYPE_CHECKING:
    from incicode.coding.corrections import Corrections

log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False, repr=False)
class Labelled:
    """The reports of a table that are coded under one label.

    Attributes
    ----------
    reports : DataFrame
        Their rows, as `read_reports` gives them.
    label : str
        The name of the column of codes.
    answers : list
        Each report's code, or list of codes.
    known : Label or None
        The label of a pack or model that the column holds.
    positive : str or None
        The positive class, if it is a yes/no label.
    """

    reports: pd.DataFrame
    label: str
    answers: list[str | list[str]]
    known: Label | None = None
    positive: str | None = None

    @classmethod
    def of(
        cls,
        reports: pd.DataFrame,
        label: str,
        *,
        labels: Iterable[Label] = (),
        corrections: "Corrections | None" = None,
    ) -> Self:
        """Read a column of codes. Reports that are not coded, or have no text, are left out.

        Parameters
        ----------
        reports : DataFrame
            As `read_reports` gives them.
        label : str
            The column of codes.
        labels : iterable of Label
            Labels that the column may hold, such as a pack's. Their codes may then be written by name.
        corrections : Corrections, optional
            Reviewers' decisions, which overrule the column or stand in for it.

        Examples
        --------
        >>> incicode.evaluation.Labelled.of(incicode.read_reports("examples/reports-en.csv"), "causes")
        <Labelled: 32 reports with 'causes'>
        """
        reports = from_polars(reports)
        return cls.of_column(reports, read_label_column(reports, label, labels, corrections))

    @classmethod
    def of_column(cls, reports: pd.DataFrame, column: LabelColumn) -> Self:
        """The reports that have a text, and codes in a column that has been read."""
        coded = {row: answer for row, answer in enumerate(column.answers) if answer is not None}
        texts = list(reports["text"])
        rows = [row for row in coded if texts[row].strip()]
        if not rows:
            raise InputError(f"no report has both a text and a label under '{column.name}'; name another column")
        if len(coded) < len(reports):
            log.info("%s of %s reports are not coded; left out", f"{len(reports) - len(coded):,}", f"{len(reports):,}")
        if len(rows) < len(coded):
            log.info("%s coded reports have no text; left out", f"{len(coded) - len(rows):,}")
        several = sum(len(codes or ()) > 1 for codes in column.codes)
        if several and column.name.casefold() != CAUSES:
            log.info("'%s' is read as lists of codes: %s reports have several", column.name, f"{several:,}")
        answers = [coded[row] for row in rows]
        positive = positive_class(answers, column.label.codes if column.label else ())
        return cls(reports.iloc[rows], column.name, answers, column.label, positive)

    def __repr__(self) -> str:
        return f"<Labelled: {len(self):,} reports with {self.label!r}>"

    def __len__(self) -> int:
        return len(self.answers)

    @property
    def texts(self) -> list[str]:
        return list(self.reports["text"])

    @property
    def dates(self) -> "pd.Series[Any] | None":
        """The reports' dates, if any has one."""
        dates = self.reports.get("date")
        return dates if dates is not None and dates.notna().any() else None

    @property
    def codes(self) -> frozenset[str]:
        """The codes that these reports use."""
        return frozenset(code for answer in self.answers for code in as_set(answer))

    def inputs_for(self, model: Any) -> Any:
        """What a model reads of these reports: their texts or, if it has `features`, a frame with those too."""
        features = getattr(model, "features", None)
        if not features:
            return self.texts
        columns = [find_column(self.reports.columns, name, "the table") for name in features]
        if taken := [column for column in columns if column in (self.label, "text")]:
            raise InputError(f"'{taken[0]}' is the label or the text, so it cannot be a feature; name another column")
        return self.reports[["text", *dict.fromkeys(columns)]]

    def chosen_codes(self, codes: str | Iterable[str] | None, known: Iterable[str]) -> frozenset[str] | None:
        """The codes that a user names: a list, a cell such as "H1, H4", or "used" for these reports' own."""
        if codes is None:
            return None
        if isinstance(codes, str) and codes.strip().lower() == "used":
            return self.codes
        possible = sorted({*known, *self.codes})
        chosen = as_set(LabelColumn.of([codes], "", [Label.of("", possible)], multilabel=True).codes[0])
        if not chosen:
            raise InputError("no code is chosen, so there is nothing to score; list some, as in H1,H4, or say 'used'")
        if strange := sorted(chosen.difference(possible)):
            raise InputError(unknown("code", strange[0], possible))
        return chosen

    def take(self, rows: Iterable[int]) -> Self:
        """The reports at these positions."""
        rows = list(rows)
        return replace(self, reports=self.reports.iloc[rows], answers=[self.answers[row] for row in rows])


def read_label_column(
    reports: pd.DataFrame,
    name: str,
    labels: Iterable[Label] = (),
    corrections: "Corrections | None" = None,
    min_share: float = 0.5,
) -> LabelColumn:
    """A column of people's codes, with their later decisions in place of its cells."""
    if corrections and name in corrections.labels and name not in reports:
        cells: list[Any] = [None] * len(reports)
    else:
        name = label_column(reports, name)
        cells = reports[name].tolist()
        _warn_if_machines(reports, name)
    labels = list(labels)
    column = LabelColumn.of(cells, name, labels, min_share=min_share)
    if not corrections:
        return column
    decided = corrections.answers(reports["id"], reports["text"], name)
    log.info("%s reports take their '%s' from the corrections", f"{len(decided) - decided.count(None):,}", name)
    multilabel = column.multilabel or any(len(codes or ()) > 1 for codes in decided)
    for row, codes in enumerate(decided):
        if codes is not None:
            cells[row] = Label(name, multilabel).cell(codes)
    return LabelColumn.of(cells, name, labels, min_share=min_share)


def label_column(reports: pd.DataFrame, label: str) -> str:
    """The real name of a label column. One that is part of the text would give its own answer away."""
    column = find_column(reports.columns, label, "the table")
    if column in ("text", *reports.attrs.get("text_columns", ())):
        raise InputError(f"'{column}' is read as the reports' text; name another label, or the text with `text=`")
    return column


def _warn_if_machines(reports: pd.DataFrame, label: str) -> None:
    """Whatever coded a file agrees with it perfectly. It is not refused, since people may have typed over the codes."""
    answered = scheme_of(reports).answer_columns().get(label) if is_coded(reports.columns) else None
    if answered:
        original = f"{answered}_original"
        mend = f"people's codes are under '{original}'" if original in reports else "name a column that people coded"
        log.warning("'%s' holds the answers of `incicode code`, which flatter any score; %s", label, mend)
