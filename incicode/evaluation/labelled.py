"""The reports of a table that people have coded, with their codes."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Self

import pandas as pd

from incicode.errors import InputError
from incicode.findings import CATEGORY, CAUSES
from incicode.io.coded_columns import machine_columns
from incicode.io.columns import find_column
from incicode.io.labels import Known, Label, read_labels
from incicode.scoring import as_set, is_many
from incicode.yamlfile import unknown

if TYPE_CHECKING:
    from incicode.coding.corrections import Corrections

log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class Labelled:
    """Rows as `read_reports` gives them, and for each its answer under `label`: a code, or a list of codes."""

    reports: pd.DataFrame
    label: str
    answers: list[Label]
    known: Known = ()

    @classmethod
    def of(
        cls,
        reports: pd.DataFrame,
        label: str,
        *,
        many: bool | None = None,
        known: Known = (),
        corrections: "Corrections | None" = None,
    ) -> Self:
        """Read a label column as `read_labels` does. Reports that are not coded, or have no text, are left out.

        Reviewers' decisions in `corrections` overrule the column, or stand in for it.
        """
        if corrections and label in corrections.labels and label not in reports:
            cells: list[Any] = [None] * len(reports)
        else:
            label = label_column(reports, label)
            cells = list(reports[label])
            _warn_if_machines(reports, label)
        if many is None and label.casefold() == CAUSES:
            many = True
        answers = read_labels(cells, many=many, known=known)
        if corrections:
            answers = _corrected(answers, corrections.answers(reports["id"], reports["text"], label), label, many)
        coded = {row: answer for row, answer in enumerate(answers) if answer is not None}
        texts = list(reports["text"])
        rows = [row for row in coded if texts[row].strip()]
        if not rows:
            raise InputError(f"no report has both a text and a label under '{label}'; name another column")
        if len(coded) < len(reports):
            log.info("%s of %s reports are not coded; left out", f"{len(reports) - len(coded):,}", f"{len(reports):,}")
        if len(rows) < len(coded):
            log.info("%s coded reports have no text; left out", f"{len(coded) - len(rows):,}")
        if many is None and (several := sum(len(as_set(answer)) > 1 for answer in answers)):
            log.info("'%s' is read as lists of codes: %s reports have several", label, f"{several:,}")
        return cls(reports.iloc[rows], label, [coded[row] for row in rows], known)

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

    def chosen_codes(self, codes: str | Iterable[str] | None, known: Iterable[str]) -> frozenset[str] | None:
        """The codes that a user names: a list, a cell such as "H1, H4", or "used" for these reports' own."""
        if codes is None:
            return None
        if isinstance(codes, str) and codes.strip().lower() == "used":
            return self.codes
        possible = sorted({*known, *self.codes})
        chosen = as_set(read_labels([codes], many=True, known=possible)[0])
        if not chosen:
            raise InputError("no code is chosen, so there is nothing to score; list some, as in H1,H4, or say 'used'")
        if strange := sorted(chosen.difference(possible)):
            raise InputError(unknown("code", strange[0], possible))
        return chosen

    def take(self, rows: Iterable[int]) -> Self:
        """The reports at these positions."""
        rows = list(rows)
        return replace(self, reports=self.reports.iloc[rows], answers=[self.answers[row] for row in rows])


def label_column(reports: pd.DataFrame, label: str) -> str:
    """The real name of a label column. One that is part of the text would give its own answer away."""
    column = find_column(reports.columns, label, "the table")
    if column in ("text", *reports.attrs.get("text_columns", ())):
        raise InputError(f"'{column}' is read as the reports' text; name another label, or the text with --text")
    return column


def _warn_if_machines(reports: pd.DataFrame, label: str) -> None:
    """Whatever coded a file agrees with it perfectly. It is not refused, since people may have typed over the codes."""
    if (answered := machine_columns(list(reports.columns)).get(label)) is not None:
        original = f"{answered}_original"
        mend = f"people's codes are under '{original}'" if original in reports else "name a column that people coded"
        log.warning("'%s' holds the answers of `incicode code`, which flatter any score; %s", label, mend)


def _corrected(
    answers: list[Label | None], decisions: list[list[str] | None], label: str, many: bool | None
) -> list[Label | None]:
    decided = [codes for codes in decisions if codes is not None]
    log.info("%s reports take their '%s' from the corrections", f"{len(decided):,}", label)
    cells = [answer if codes is None else codes for answer, codes in zip(answers, decisions, strict=True)]
    if many is None:
        many = is_many(answers) or (label != CATEGORY and any(len(codes) > 1 for codes in decided))
    return read_labels(cells, many=many)
