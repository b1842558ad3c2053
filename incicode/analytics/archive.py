"""Coded reports made ready for counting, whether `incicode code` or people coded them."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import cached_property
from typing import Any, Self

import numpy as np
import pandas as pd

from incicode.analytics.events import merged
from incicode.analytics.hierarchy import LABELS, ROLL_UPS, Hierarchy
from incicode.analytics.loading import read_files, standard
from incicode.analytics.roles import (
    check_size,
    code_columns,
    further_labels,
    in_roles,
    packs_of,
    read_codes,
    taxonomy_of,
)
from incicode.analytics.severity import Grade, GradedColumn, grade_columns, gravest, load_scales, reviewers_grades
from incicode.coded import DATE, ID, REVIEW, SEVERITY, TEXT, CodedReport, is_coded
from incicode.errors import InputError
from incicode.files import StrPath
from incicode.io.cells import cells_of, to_cell
from incicode.io.coded import CodedTable, blank_reports
from incicode.io.columns import find_column, listed
from incicode.io.conditions import needed_cells
from incicode.io.ids import distinct_ids, first_rows
from incicode.io.labels import LabelColumn
from incicode.io.periods import dated_between
from incicode.io.table import expand_paths
from incicode.locales import commonest_language
from incicode.messages import tr
from incicode.outlook import Expected, Outlook
from incicode.rules.engine import RuleEngine
from incicode.rules.matrix import Matrix
from incicode.rules.tables import own_table, table_path
from incicode.scheme import Scheme
from incicode.taxonomy import CATEGORY, CAUSES, Taxonomy, label_for

log = logging.getLogger(__name__)

_SENTENCE_BYTES = 45  # about eight English words, or fifteen Chinese characters
_FEW_VALUES = 20  # among so few, even codes do not recur


class Archive:
    """Reports with their codes and severity, one for each id. Two that are known to tell of one event are one.

    Analyses set two columns of codes against each other. They call the one that has any number of codes `causes`, and
    the other `category`, whatever the pack calls its labels. Any further label of the packs goes by its own name.

    Parameters
    ----------
    reports : DataFrame
        What `Coder.code` gave, or a table that people coded.
    causes, category : str, optional
        The columns of codes. The default is the column of that name, or else the pack's first label of that shape.
        Any column that `code` did not write counts as people's.
    rules : str, path or RuleEngine, optional
        The pack that names the codes. The default is the one that the reports were coded with; for people's codes, a
        built-in pack that has most of them.
    severity : str or list of str, optional
        The columns to grade by, in place of those that the severity table lists.
    severity_table, matrix, hfacs : path, optional
        Tables in place of the pack's.
    since, until : str or date, optional
        Keep the reports from the start of one year, quarter, month or day to the end of another.

    Attributes
    ----------
    reports : DataFrame
        One row for each report: `id`, `text`, `date`, `causes`, `category`, `severity` and `review`.
    records : list of CodedReport
        The same reports with their evidence and doubts. One that was not coded under a label has no entry in `codes`.
    grades : list
        For each report, its severity's `level`, and the `column` and `value` that gave it; None if it is unknown.
    possible_severities : set
        The levels that the scales of its columns can give; all, if only reviewers grade.
    duplicates, likely_pairs : int
        How many reports were joined to another, and how many may repeat one but are counted until a person says so.
    columns : dict
        The column that each of `causes`, `category` and the further labels came from.

    Examples
    --------
    >>> incicode.Archive(incicode.Coder().code(incicode.read_reports("examples/reports-en.csv")))
    <Archive of 32 reports, coded in 'causes', 'category'>
    """

    def __init__(
        self,
        reports: pd.DataFrame,
        *,
        causes: str | None = None,
        category: str | None = None,
        rules: RuleEngine | StrPath | None = None,
        severity: str | Sequence[str] | None = None,
        severity_table: StrPath | None = None,
        matrix: StrPath | None = None,
        hfacs: StrPath | None = None,
        since: str | date | None = None,
        until: str | date | None = None,
    ) -> None:
        table = self._table = _within(standard(reports), since, until)
        self.is_machine_coded = is_coded(table.columns)
        coded = CodedTable.from_frame(table) if self.is_machine_coded else None
        rows, scheme = (coded.reports, coded.scheme) if coded else (blank_reports(table), Scheme({}))
        self.scheme, self._rows = scheme, rows
        given = None if rules is None else RuleEngine.load(rules).pack
        labels = scheme.labels or (given.taxonomy.labels if given else {})
        self.columns = code_columns(table, {CAUSES: causes, CATEGORY: category}, labels)
        if not given:
            self.columns |= further_labels(scheme, self.columns)
        packs = dict.fromkeys(self.columns, given) if given else packs_of(table, self.columns, scheme, rows)
        self.pack = next(filter(None, packs.values()), None)

        read = {role: read_codes(table, column, role, packs[role]) for role, column in self.columns.items()}
        declared = self.pack.taxonomy if self.pack else Taxonomy()
        self.taxonomy = taxonomy_of(declared, read)
        # A pack's HFACS table is about its own causes, and not about another of its labels.
        has_hfacs = self.taxonomy.codes(CAUSES) == declared.codes(label_for(CAUSES, declared.labels))
        self.hierarchy = Hierarchy.of(self.taxonomy, hfacs or own_table(self.pack if has_hfacs else None, "hfacs.yaml"))
        self.matrix = Matrix.load(matrix) if matrix else Matrix.of(self.pack)

        if self.pack and not coded:
            _find_evidence(rows, table, RuleEngine(self.pack))
        by_id = defaultdict(list)
        own_ids = distinct_ids(table)
        ids = [own_ids[first] for first in first_rows(table)]
        for position, (report_id, row) in enumerate(zip(ids, rows, strict=True)):
            by_id[report_id].append(in_roles(replace(row, id=report_id), position, read, scheme))
        if repeated := len(table) - len(set(own_ids)):
            log.info(tr("Rows that repeat an id, counted once with it: {count:,}", count=repeated))
        self.duplicates = len(set(own_ids)) - len(by_id)
        self.likely_pairs = sum(row.may_be_duplicate for row in rows)
        single = {CATEGORY, *(name for name in read.keys() - LABELS if not read[name].multilabel)}
        self.records = [merged(same, single) for same in by_id.values()]
        self._report_of = pd.Series(pd.factorize(pd.Series(ids))[0])

        levels = list(self.matrix.severities)
        scales = load_scales(severity_table or table_path(self.pack, "severity.yaml"), levels)
        graded = grade_columns(table, scales, levels, [severity] if isinstance(severity, str) else severity)
        self.severity_columns = [column.name for column in graded]
        self.possible_severities = {grade.level for column in graded for grade in column.scale.grades.values()}
        self.possible_severities = self.possible_severities or set(levels)
        self.grades = self._grades(graded)
        self.reports = self._frame()
        self._codes: dict[str, pd.Series[str]] = {}

    @classmethod
    def read(cls, paths: StrPath | Iterable[StrPath], reading: Mapping[str, Any] | None = None, **options: Any) -> Self:
        """Read an archive from one file or several.

        Parameters
        ----------
        paths : path or list of paths
            Outputs of `code`, or tables that people coded.
        reading : dict, optional
            The options of `read_reports`.
        **options
            Those of `Archive` itself.

        Returns
        -------
        Archive
        """
        return cls(read_files(expand_paths(paths), reading or {}), **options)

    def __len__(self) -> int:
        return len(self.records)

    def __repr__(self) -> str:
        return f"<Archive of {len(self):,} reports, coded in {listed(self.columns.values())}>"

    @property
    def language(self) -> str:
        """The language of most reports."""
        return commonest_language([record.text for record in self.records])

    def coded(self, label: str = CAUSES) -> "pd.Series[bool]":
        """Which reports were coded for a label. Only those count in its shares."""
        known = dict.fromkeys([*LABELS, *self.columns])
        if label not in known:
            raise InputError(tr("unknown label {label!r}; use one of: {known}", label=label, known=", ".join(known)))
        return self.reports[CAUSES if label in ROLL_UPS else label].notna()

    def codes(self, label: str = CAUSES) -> "pd.Series[str]":
        """Each code of each report, indexed by the report's row. The label may also be one that causes roll up to."""
        if label not in self._codes:
            self.coded(label)
            if label in ROLL_UPS:
                causes = self.codes(CAUSES)
                lists = causes.map({cause: self.hierarchy.rolled_up(cause, label) for cause in causes.unique()})
            else:
                lists = self.reports[label]
            self._codes[label] = _distinct(lists.explode().dropna())
        return self._codes[label]

    def by_people(self, label: str = CAUSES) -> "pd.Series[bool]":
        """Which reports have people's codes for a label."""
        own = CAUSES if label in ROLL_UPS else label
        return pd.Series([own in record.by_people for record in self.records], dtype=bool)

    def expected(self, role: str) -> Expected | None:
        """The precision and recall that a pack's model expects here, on the reports that people did not code whole."""
        label = self.columns.get(role, "")
        return self._outlook.now.get(label) if self.scheme.is_estimated(label) else None

    @cached_property
    def _outlook(self) -> Outlook:
        outlook = Outlook(self.scheme.labels)
        for row in self._rows:
            left = {label: shares for label, shares in row.probabilities.items() if label not in row.by_people}
            outlook.add(replace(row, probabilities=left))
        return outlook

    @property
    def context_columns(self) -> list[str]:
        """The columns that `context` can read."""
        return [str(column) for column in self._table.columns]

    def context(self, column: str) -> "pd.Series[str]":
        """Each value that each report has in one of the archive's columns; "" for a report that has none."""
        name = find_column(self._table.columns, column, tr("the archive"))
        if name == self.columns.get(CATEGORY):
            values = self.codes(CATEGORY)
        else:
            lists = pd.Series(
                _context_values(cells_of(self._table[name])), index=self._report_of.to_numpy(), dtype=object
            )
            values = _distinct(lists.explode().dropna())
            check_size(values.nunique(), name)
        blank = pd.Series("", index=self.reports.index.difference(values.index), dtype="str")
        return pd.concat([values, blank]).sort_index(kind="stable").rename(name)

    def is_prose(self, column: str) -> bool:
        """Whether a column holds sentences or quotes: part of the reports' text, or long values that seldom recur."""
        if self.is_machine_coded and self.scheme.column_types().get(column) is dict:
            return True
        cells = zip(map(to_cell, cells_of(self._table[column])), map(to_cell, self._table[TEXT]), strict=True)
        is_paragraph = [f"\n{cell.strip()}\n" in f"\n{text.strip()}\n" for cell, text in cells if cell.strip()]
        if 2 * sum(is_paragraph) > len(is_paragraph):
            return True
        counts = self.context(column).value_counts().drop("", errors="ignore")
        # Codes that are paths, such as NTSB's findings, are long and varied too.
        is_long = np.array(
            [len(str(value).encode()) >= _SENTENCE_BYTES and " - " not in value for value in counts.index], dtype=bool
        )
        return bool(2 * (is_long & (counts == 1)).sum() > counts.sum() > _FEW_VALUES)

    def _grades(self, graded: Sequence[GradedColumn]) -> list[Grade | None]:
        """Each report's gravest grade: by reviewers if any gave one, and else by the columns of its rows."""
        levels = list(self.matrix.severities)
        by_columns: list[list[Grade | None]] = [[] for _ in self.records]
        by_reviewers: list[list[Grade]] = [[] for _ in self.records]
        for position, report in enumerate(self._report_of):
            by_columns[report] += [column.grades[position] for column in graded]
            if SEVERITY not in self.scheme.labels:
                by_reviewers[report] += reviewers_grades(self._rows[position], levels)
        return [gravest(decided or found, levels) for decided, found in zip(by_reviewers, by_columns, strict=True)]

    def _frame(self) -> pd.DataFrame:
        levels = pd.CategoricalDtype(list(self.matrix.severities), ordered=True)
        return pd.DataFrame(
            {
                ID: pd.Series([record.id for record in self.records], dtype="str"),
                TEXT: pd.Series([record.text for record in self.records], dtype=object),
                DATE: self._table[DATE].groupby(self._report_of).min(),
                CAUSES: pd.Series([record.codes.get(CAUSES) for record in self.records], dtype=object),
                CATEGORY: pd.Series([_category(record) for record in self.records], dtype=object),
                SEVERITY: pd.Series([grade and grade.level for grade in self.grades], dtype=levels),
                REVIEW: [record.review for record in self.records],
            }
            | {
                name: pd.Series([record.codes.get(name) for record in self.records], dtype=object)
                for name in self.columns
                if name not in LABELS
            }
        )


def _within(table: pd.DataFrame, since: str | date | None, until: str | date | None) -> pd.DataFrame:
    kept = table[dated_between(table[DATE], since, until)]
    if kept.empty:
        raise InputError(
            tr("no report is dated within `since=` and `until=`; widen them, or name the dates with `date=`")
        )
    if len(kept) < len(table):
        log.info(tr("Rows outside those dates or without a date, left out: {count:,}", count=len(table) - len(kept)))
    return kept.reset_index(drop=True)


def _context_values(cells: Sequence[Any]) -> list[list[str] | None]:
    """Each cell's values. "Climb; Cruise" has two, and "Small Aircraft; High Wing; 1 Eng" describes one thing.

    So a column's cells are lists only if at least half of what they would list also fills a cell alone.
    """
    cells = [None if cell == [] else cell for cell in cells]
    read = LabelColumn.of(cells).codes
    alone = {values[0] for values in read if values and len(values) == 1}
    pieces = [value in alone for values in read if values and len(values) > 1 for value in values]
    if 2 * sum(pieces) < len(pieces):
        read = LabelColumn.of(
            [[cell] if values and isinstance(cell, str) else cell for cell, values in zip(cells, read, strict=True)]
        ).codes
    # In a column of context, "None" is a value like any other.
    return [[str(cell)] if values == [] else values for cell, values in zip(cells, read, strict=True)]


def _find_evidence(rows: Sequence[CodedReport], table: pd.DataFrame, engine: RuleEngine) -> None:
    """People's codes come without evidence, so the pack's rules look for the words behind them."""
    for row, cells in zip(rows, needed_cells(table, engine.pack, required=False), strict=True):
        row.findings = engine.findings(row.text, cells)


def _category(report: CodedReport) -> str | list[str] | None:
    """People may give a report several, and a report may be coded as having none."""
    codes = report.codes.get(CATEGORY)
    return codes[0] if codes and len(codes) == 1 else codes


def _distinct(values: "pd.Series[Any]") -> "pd.Series[str]":
    """Each value once for each report."""
    return values[~pd.MultiIndex.from_arrays([values.index, values]).duplicated()].astype("str")
