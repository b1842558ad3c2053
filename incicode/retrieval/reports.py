"""The reports in an index: their ids, texts, dates and codes."""

import datetime
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self

import numpy as np
import pandas as pd

from incicode.errors import InputError
from incicode.io.columns import column_named
from incicode.io.conditions import Cells, needed_cells
from incicode.io.ids import first_rows
from incicode.io.labels import LabelColumn, respell
from incicode.messages import tr
from incicode.rules.engine import RuleEngine
from incicode.taxonomy import CATEGORY, CAUSES, Code, Label, label_for
from incicode.yamlfile import unknown

_ROLES = (CAUSES, CATEGORY)


@dataclass(frozen=True, slots=True)
class Hit:
    """A report that a search found.

    Attributes
    ----------
    row : int
        Its position in the index.
    id, text : str
    date : datetime.date or None
    score : float
        At most 1. It is comparable only with the other scores of the same search.

    Examples
    --------
    >>> from incicode.retrieval import ReportIndex
    >>> [hit] = ReportIndex.build(["A tyre burst.", "We hit a bird."]).search("birds")
    >>> hit.row, hit.text
    (1, 'We hit a bird.')
    """

    row: int
    id: str
    text: str = field(repr=False)
    date: datetime.date | None
    score: float


@dataclass(frozen=True, repr=False)
class IndexedReports:
    """The reports by row. A label that the table has no column for is coded by the rules, when first needed."""

    ids: Sequence[str]
    texts: Sequence[str]
    dates: np.ndarray
    labels: Mapping[str, Label]
    """Each label, with the codes that a report can have."""
    codes: Mapping[str, list[list[str] | None]]
    """For each label, each report's codes, or None until the rules have read the report."""
    engine: RuleEngine | None = None
    table: pd.DataFrame = field(default_factory=pd.DataFrame)
    """Where the rules find the columns that they have conditions on."""
    coded_by_rules: Collection[str] | None = None
    """The labels that the table had no column for. An index file of format 1 does not tell."""

    @classmethod
    def of(
        cls,
        table: pd.DataFrame,
        declared: Mapping[str, Label],
        engine: RuleEngine,
        causes: str | None,
        category: str | None,
    ) -> Self:
        """The reports of a table, with the `declared` labels. `causes` and `category` are names of columns."""
        columns = {label_for(CAUSES, declared): causes, label_for(CATEGORY, declared): category}
        labels = {}
        codes: dict[str, list[list[str] | None]] = {}
        for name in dict.fromkeys([*columns, *declared]):
            label = declared.get(name, Label(name, multilabel=name == CAUSES))
            column = columns.get(name) or column_named(table.columns, name)
            cells = [] if column is None else LabelColumn.read(table, column, [label], min_share=0).codes
            codes[name] = [cell or [] for cell in cells] or [None] * len(table)
            used = set().union(*filter(None, cells))
            # A column with codes from elsewhere may mean something else by the pack's codes too, so it gets no names.
            labels[name] = label if used <= label.codes.keys() else Label.of(name, sorted(used), label.multilabel)
        by_rules = [name for name in codes if codes[name][0] is None]
        texts, firsts = table["text"].tolist(), first_rows(table)
        kept = [row for row, first in enumerate(firsts) if row == first]
        if len(kept) < len(table):
            _join_duplicates(firsts, texts, codes, labels)
            table, texts = table.iloc[kept], [texts[row] for row in kept]
            codes = {name: [column[row] for row in kept] for name, column in codes.items()}
        dates = table["date"].to_numpy(dtype="datetime64[D]")
        return cls(table["id"].tolist(), texts, dates, labels, codes, engine, table, by_rules)

    def to_state(self) -> dict[str, Any]:
        """This part of an index file's state, with every report coded."""
        labels = {}
        names: dict[str, Any] = {}
        for label in self.labels.values():
            own_names = {code.code: code.names for code in label.codes.values()}
            labels[label.name] = {"multilabel": label.multilabel, "names": own_names}
            names |= own_names
        codes = {name: [self.codes_of(row, name) for row in range(len(self.ids))] for name in self.labels}
        dates = self.dates.astype(str).tolist()
        catalogue = {"ids": self.ids, "texts": self.texts, "dates": dates, "codes": codes, "names": names}
        return {"catalogue": catalogue, "labels": labels, "coded_by_rules": self.coded_by_rules}

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> Self:
        """The inverse of `to_state`. Without "labels", a file has causes and a category, whose codes share "names"."""
        ids, texts, dates, codes, names = (
            state["catalogue"][key] for key in ("ids", "texts", "dates", "codes", "names")
        )
        entries = state.get("labels") or {name: {"multilabel": name == CAUSES, "names": names} for name in _ROLES}
        labels = {}
        for name, entry in entries.items():
            known = {code: Code(code, entry["names"][code]) for code in entry["names"]}
            labels[name] = Label(name, entry["multilabel"], known)
        rows = zip(texts, ids, dates, *(codes[name] for name in labels), strict=True)
        if not all(isinstance(text, str) for text, *_ in rows):
            raise ValueError("a report has no text")
        days, by_rules = np.array(dates, dtype="datetime64[D]"), state.get("coded_by_rules")
        return cls(ids, texts, days, labels, codes, coded_by_rules=None if by_rules is None else list(by_rules))

    def hit(self, row: int, score: float) -> Hit:
        """The report in a row, as the result of a search."""
        return Hit(row, self.ids[row], self.texts[row], self.dates[row].item(), score)

    def codes_of(self, row: int, label: str) -> list[str]:
        """A report's codes for one label."""
        if self.codes[label][row] is None and self.engine:
            findings = self.engine.findings(self.texts[row], self._cells[row])
            for name, column in self.codes.items():
                if column[row] is None:
                    column[row] = self.labels[name].codes_in(findings)
        return list(self.codes[label][row] or ())

    def with_name(self, label: str, code: str, language: str) -> str:
        """A code followed by its name, where it has one."""
        name = self.labels[label].codes.get(code, Code(code)).name(language)
        return code if name == code else f"{code} {name}"

    def code_filter(self, wanted: Iterable[str]) -> Callable[[int], bool]:
        """A test of whether the report in a row has all of these codes, each given as a code or by its name."""
        required = list(map(self._look_up, wanted))

        def has_any(row: int, alternatives: Mapping[str, str]) -> bool:
            return any(code in self.codes_of(row, label) for label, code in alternatives.items())

        return lambda row: all(has_any(row, alternatives) for alternatives in required)

    @cached_property
    def _cells(self) -> Sequence[Cells]:
        return needed_cells(self.table, self.engine.pack, required=False) if self.engine else ()

    def _look_up(self, written: str) -> dict[str, str]:
        """The code that a user means, in each label that has one of that spelling or name."""
        spelt = {name: respell([written], label.codes)[written] for name, label in self.labels.items()}
        found = {name: code for name, code in spelt.items() if code in self.labels[name].codes}
        if not found:
            known = set().union(*(label.codes for label in self.labels.values()))
            raise InputError(unknown(tr("code"), written, known))
        return found


def _join_duplicates(
    firsts: Sequence[int], texts: list[str], codes: Mapping[str, list[list[str] | None]], labels: Mapping[str, Label]
) -> None:
    """Give the first report of each event the others' words and codes, so that it is found by any and counted once."""
    for row, first in enumerate(firsts):
        if texts[row] not in texts[first]:
            texts[first] += f"\n\n{texts[row]}"
        for name, column in codes.items():
            if row != first and column[row] and (labels[name].multilabel or not column[first]):
                column[first] = sorted({*(column[first] or ()), *(column[row] or ())})
