"""From files or a frame to one table of reports, and the pack that names their codes."""

import logging
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from incicode.coded import DATE, ID, TEXT, CodedReport, is_coded
from incicode.errors import InputError
from incicode.findings import SourceName
from incicode.io.cells import cells_of, from_polars, to_cell
from incicode.io.coded import typed_frame
from incicode.io.columns import column_named, find_column, usual_text
from incicode.io.dates import parse_dates
from incicode.io.labels import LabelColumn
from incicode.io.read import as_reports, read_reports
from incicode.io.table import open_tables, read_table
from incicode.io.workbook.decisions import read_decisions
from incicode.io.workbook.layout import is_untouched
from incicode.io.workbook.read import CodedWorkbook, is_coded_workbook
from incicode.messages import tr
from incicode.rules.loader import Pack, builtin_packs, load_pack

log = logging.getLogger(__name__)


def read_files(files: Sequence[Path], reading: Mapping[str, Any]) -> pd.DataFrame:
    """The output of `code`, or tables that people coded. `reading` holds the options of `read_reports`."""
    opening: dict[str, Any] = {name: reading.get(name) for name in ("sheet", "encoding")}
    roles = {role: reading[role] for role in (ID, DATE) if reading.get(role)}
    coded, has_text = {}, bool(reading.get(TEXT))
    for file in files:
        if file.is_file() and is_coded_workbook(file):
            coded[file] = _without_unread_decisions(CodedWorkbook(file))
            continue
        tables = open_tables(file, **opening)
        columns = [name for table in tables for name in table.columns]
        has_text |= _has_text(columns)
        if is_coded(columns):
            coded[file] = tables[0].frame()
    if not coded and has_text:
        return read_reports(files, **reading)
    if not coded:
        return _without_text(pd.concat([read_table(file, **opening) for file in files], ignore_index=True), **roles)
    if others := [file for file in files if file not in coded]:
        raise InputError(tr("{path} is not the output of `incicode code`; code it first", path=others[0]))
    if reading.get(TEXT):
        raise InputError(
            tr("{path} was coded by its column 'text', which holds the evidence; leave out `text=`", path=files[0])
        )
    table = pd.concat(map(typed_frame, coded.values()), ignore_index=True)
    chosen = {role: table[find_column(table.columns, name, str(files[0]))] for role, name in roles.items()}
    return table.assign(**chosen)


def standard(reports: pd.DataFrame) -> pd.DataFrame:
    """The frame with `id`, `text` and a `date` that can be believed, indexed by position."""
    reports = from_polars(reports)
    if not isinstance(reports, pd.DataFrame):
        raise InputError(
            tr("expected a DataFrame of reports, not {type}; Archive.read takes files", type=type(reports).__name__)
        )
    if reports.empty:
        raise InputError(tr("there are no reports to analyse"))
    table = reports.reset_index(drop=True)
    if not {ID, TEXT, DATE} <= set(table.columns):
        table = as_reports(table) if _has_text(list(map(str, table.columns))) else _without_text(table)
    dates = table[DATE] if pd.api.types.is_datetime64_dtype(table[DATE]) else parse_dates(cells_of(table[DATE]))
    # One mistyped year would otherwise become the latest period.
    future = dates > pd.Timestamp.today() + pd.Timedelta(days=1)
    if future.any():
        log.warning(
            tr(
                "Dates in the future, taken as unknown: {count}, such as {id!r}'s",
                count=future.sum(),
                id=table[ID][future].iloc[0],
            )
        )
    # Reports that have no id are not repeats of each other.
    ids = [to_cell(cell).strip() or f"#{row}" for row, cell in enumerate(cells_of(table[ID]), start=1)]
    return table.assign(**{DATE: dates.mask(future), ID: ids})


def recognise_pack(table: pd.DataFrame, columns: Iterable[str], reports: Sequence[CodedReport]) -> Pack | None:
    """The built-in pack that knows most of the codes in these columns, for a table that records no pack.

    People's tables record none, nor do those that models alone coded, nor outputs of version 1.
    """
    findings = (finding for report in reports for finding in report.findings)
    fired = Counter((each.rule, each.code) for each in findings if each.source == SourceName.RULES)
    candidates = []
    for pack in map(load_pack, builtin_packs()):
        labels = pack.taxonomy.labels.values()
        shares = [_known_share(table, column, pack) for column in columns]
        size = sum(len(label.codes) for label in labels)
        if max(shares) > 0.5:
            candidates.append((-sum(shares), size, pack))
    for *_, pack in sorted(candidates, key=lambda candidate: candidate[:2]):
        # Another pack may well use the same codes for other things, but hardly the same rule ids.
        foreign = fired.keys() - {(rule.id, rule.code) for rule in pack.rules} if fired else set()
        if 2 * sum(fired[rule] for rule in foreign) > fired.total():
            continue
        if foreign:
            log.warning(
                tr(
                    "Taking the names and tables of the pack {pack!r}, though it lacks the rule {rule!r}; "
                    "if yours extends it, name that with `rules=`",
                    pack=pack.taxonomy.name,
                    rule=min(str(rule) for rule, _ in foreign),
                ),
            )
        return pack
    if fired:
        log.warning(
            tr("These codes are no built-in pack's, so they stand without names; name their pack with `rules=`")
        )
    return None


def _known_share(table: pd.DataFrame, column: str, pack: Pack) -> float:
    """People's "ice" and "fuel" are plain words, and not another scheme's ICE and FUEL."""
    written = "".join(map(to_cell, cells_of(table[column])))
    if written.islower() and not any(map(str.isdigit, written)) and not column_named(pack.taxonomy.labels, column):
        return 0
    return LabelColumn.read(table, column, pack.taxonomy.labels.values()).known_share


def _without_unread_decisions(workbook: CodedWorkbook) -> pd.DataFrame:
    """A workbook gives the codes that it was written with, whatever reviewers have since entered beside them."""
    decisions = [] if is_untouched(workbook.path) else read_decisions(workbook)
    if count := sum(bool(decision.label) for decision in decisions):
        raise InputError(
            tr(
                "{path} holds reviewers' decisions ({count:,}) that its codes do not follow yet; "
                "run `incicode review` on it, code again with `corrections=`, and give that output",
                path=workbook.path,
                count=count,
            )
        )
    return workbook.frame()


def _has_text(columns: Sequence[str]) -> bool:
    return bool(usual_text(dict.fromkeys(columns, 1)))


def _without_text(table: pd.DataFrame, **roles: str) -> pd.DataFrame:
    """Codes can be counted without their narratives."""
    log.warning(tr("Found no column of narratives, so no evidence can be shown; name one with `text=`"))
    return as_reports(table.assign(**{TEXT: ""}), text=TEXT, **roles)
