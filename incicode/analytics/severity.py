"""Each report's severity: from its own columns, by a pack's table of scales, or from a reviewer."""

import logging
import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

import pandas as pd

from incicode.coded import SEVERITY, CodedReport
from incicode.errors import InputError
from incicode.files import StrPath
from incicode.io.columns import find_column, listed, match_key
from incicode.io.rows import as_text
from incicode.messages import tr
from incicode.rules.tables import entries, open_table
from incicode.rules.terms import Expander

log = logging.getLogger(__name__)

_VALUE_SEPARATOR = re.compile(r"[;；,，、|\n]")
_REMARK = re.compile(r"\s*[(（][^()（）]*[)）]\s*$")  # the "(2)" of "Fatal(2)"
_VALUES_SHOWN = 5


class Grade(NamedTuple):
    """A level, and the column and value that gave it, as the table of scales spells it. A reviewer's has neither."""

    level: str
    value: str = ""
    column: str = ""


class SeverityScale(NamedTuple):
    """One way to grade severity: the columns that use it, and the grade of each value, all by their `match_key`."""

    columns: frozenset[str]
    grades: Mapping[str, Grade]
    only_raises: bool = False
    """Whether it lists just the values that make a report graver than its outcome shows."""

    def grade(self, value: str) -> Grade | None:
        """The grade of a value, with or without a remark in brackets after it."""
        return self.grades.get(match_key(value)) or self.grades.get(match_key(_REMARK.sub("", value[:200])))

    def coverage(self, counts: Counter[str]) -> int:
        """How many of these values the scale can grade."""
        return sum(count for value, count in counts.items() if self.grade(value))


class GradedColumn(NamedTuple):
    """A column, the scale that fits it, and the grade of each row."""

    name: str
    scale: SeverityScale
    grades: list[Grade | None]


def load_scales(path: StrPath, levels: Collection[str]) -> list[SeverityScale]:
    """Read a table like `rules/aviation/severity.yaml`. `levels` are the matrix's severities."""
    expander, scales = Expander({}), []
    with open_table(path, ("scales",)) as table:
        for node in table["scales"].mapping().values():
            key = "at_least" if "at_least" in node.mapping() else "levels"
            fields = entries(node, [key], ["columns"])
            columns = frozenset(match_key(column.text()) for column in fields["columns"].items())
            grades: dict[str, Grade] = {}
            for level, values in fields[key].mapping(levels).items():
                for value in expander.expand(values.items()):
                    # A remark in the table explains a value to the briefing's readers.
                    grades.setdefault(match_key(_REMARK.sub("", value)), Grade(level, value))
                    grades[match_key(value)] = Grade(level, value)
            scales.append(SeverityScale(columns, grades, key == "at_least"))
    return scales


def grade_columns(
    reports: pd.DataFrame, scales: Sequence[SeverityScale], levels: Sequence[str], columns: Sequence[str] | None = None
) -> list[GradedColumn]:
    """The columns that give any severity, among the named `columns` or else those that a scale lists."""
    named = [find_column(reports.columns, column, tr("the archive")) for column in columns or ()]
    graded = []
    for column in map(str, reports.columns) if columns is None else dict.fromkeys(named):
        own_scales = [scale for scale in scales if match_key(column) in scale.columns]
        others = [scale for scale in scales if named or not scale.only_raises]
        is_outcome = not all(scale.only_raises for scale in own_scales)
        if own_scales or named:
            cells = list(map(as_text, reports[column].astype(object)))
            candidates = [*own_scales, *others] if is_outcome or named else own_scales
            graded.append(_grade_column(column, cells, candidates, levels, is_named=bool(named)))
    graded = sorted((each for each in graded if any(each.grades)), key=lambda each: each.scale.only_raises)
    # Alone, such scales would grade only the grave reports, and so make every code look grave.
    return [] if not named and all(each.scale.only_raises for each in graded) else graded


def gravest(grades: Iterable[Grade | None], levels: Sequence[str]) -> Grade | None:
    """The first of the gravest grades, if there is any."""
    return min(filter(None, grades), key=lambda grade: levels.index(grade.level), default=None)


def reviewers_grades(report: CodedReport, levels: Sequence[str]) -> list[Grade]:
    """The severities that reviewers gave a report."""
    given = [code for decision in report.decisions if decision.label == SEVERITY for code in decision.codes]
    for level in set(given) - set(levels):
        raise InputError(
            tr(
                "a reviewer gave {id!r} the severity {level!r}, and the matrix has only {levels}; "
                "mend the decision, or name the matrix that the workbook was made with",
                id=report.id,
                level=level,
                levels=listed(levels),
            )
        )
    return list(map(Grade, given))


def _grade_column(
    column: str, cells: Sequence[str], scales: Sequence[SeverityScale], levels: Sequence[str], is_named: bool
) -> GradedColumn:
    """The worst grade in each cell, by the first of the scales that grade most of the column's values."""
    repeats = Counter(cells)
    values = {cell: _split_cell(cell, scales) for cell in repeats}
    counts: Counter[str] = Counter()
    for cell, count in repeats.items():
        counts.update(dict.fromkeys(values[cell], count))
    scale = max(scales, key=lambda scale: scale.coverage(counts), default=SeverityScale(frozenset(), {}))

    unknown = [value for value, _ in counts.most_common() if not scale.grade(value)][:_VALUES_SHOWN]
    mend = tr("add them to a copy of severity.yaml and pass that as `severity_table=`")
    if is_named and not scale.coverage(counts):
        raise InputError(
            tr(
                "no value of {column!r} is a known severity ({values}); {mend}",
                column=column,
                values=listed(unknown),
                mend=mend,
            )
        )
    if unknown and not scale.only_raises:
        log.warning(
            tr(
                "Values of {column!r} that give no severity: {values}; {mend}",
                column=column,
                values=listed(unknown),
                mend=mend,
            )
        )

    worst = {cell: gravest(map(scale.grade, values[cell]), levels) for cell in repeats}
    grades = {cell: grade._replace(column=column) for cell, grade in worst.items() if grade}
    return GradedColumn(column, scale, list(map(grades.get, cells)))


def _split_cell(cell: str, scales: Iterable[SeverityScale]) -> list[str]:
    """The values in a cell, and any that a scale lists with a separator inside it, as in "Conflict; Critical"."""
    if any(match_key(cell) in scale.grades for scale in scales):
        return [cell]
    pieces = [value.strip() for value in _VALUE_SEPARATOR.split(cell) if value.strip()]
    values: list[str] = []
    for piece in pieces:
        joined = f"{values[-1]}, {piece}" if values else piece
        if values and any(match_key(joined) in scale.grades for scale in scales):
            values[-1] = joined
        else:
            values.append(piece)
    return values
