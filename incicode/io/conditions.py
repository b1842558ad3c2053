"""Each report's cells in the columns that rules have conditions on, or that a classifier reads."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Protocol

import pandas as pd

from incicode.errors import InputError
from incicode.io.cells import cells_of
from incicode.io.columns import column_named, find_column
from incicode.io.rows import as_texts
from incicode.messages import tr

log = logging.getLogger(__name__)

Cells = Mapping[str, str] | None
"""What `RuleEngine.findings` takes as a report's `columns`."""


class _Pack(Protocol):
    """What is needed of a rule pack, which this package cannot import."""

    @property
    def columns(self) -> Sequence[str]: ...

    @property
    def rules(self) -> Sequence[Any]: ...


def needed_cells(
    reports: pd.DataFrame, *packs: _Pack, required: bool = True, features: Iterable[str] = ()
) -> Sequence[Cells]:
    """For each report, the cells that these packs need and those of the `features`, as text; a missing one is blank.

    A column that the table lacks is an error or, where it is not `required`, a warning.
    """
    needed = {name: pack for pack in packs for name in pack.columns}
    columns = {}
    for name in features:
        if column_named(reports.columns, name) is None:
            raise InputError(
                tr("the reports have no column {name!r}, which the model reads; add it, even if it is blank", name=name)
            )
        columns[name] = as_texts(cells_of(reports[find_column(reports.columns, name, tr("the reports"))]))
    for name, pack in needed.items():
        if column_named(reports.columns, name) is not None:
            columns[name] = as_texts(cells_of(reports[find_column(reports.columns, name, tr("the reports"))]))
            continue
        rule = next(rule for rule in pack.rules if name in rule.columns)
        needer = tr("the rule {rule} ({path}:{line})", rule=rule.id, path=rule.path, line=rule.line)
        if required:
            raise InputError(
                tr(
                    "the reports have no column {name!r}, which {rule} needs; add the column, or disable the rule",
                    name=name,
                    rule=needer,
                )
            )
        log.warning(
            tr("The reports have no column {name!r}, which {rule} needs, so it cannot fire", name=name, rule=needer)
        )
    if not columns:
        return [None] * len(reports)
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
