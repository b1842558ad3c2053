"""Reports from users' files and frames: which sheets, columns and rows hold them."""

import logging
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, groupby, islice
from operator import attrgetter
from pathlib import Path

import pandas as pd

from incicode.coded import DATE, ID, TEXT
from incicode.errors import InputError
from incicode.files import StrPath
from incicode.io.cells import from_polars
from incicode.io.columns import (
    STANDARD,
    Roles,
    column_named,
    find_column,
    has_narrative,
    is_named,
    listed,
    match_key,
    usual_column,
    usual_text,
)
from incicode.io.dates import DATE_ORDERS
from incicode.io.documents.tables import DocumentTable, gathered
from incicode.io.header import LONGEST_FOOTER_TEXT, is_footer
from incicode.io.records import row_place
from incicode.io.reports import STANDARD_DTYPES, Reports, TableReports, output_names
from incicode.io.rows import NumberedRow, Table, as_frame, as_texts, encodable, unique_names
from incicode.io.table import expand_paths, open_tables
from incicode.messages import tr
from incicode.yamlfile import unknown

log = logging.getLogger(__name__)

_SAMPLE_ROWS = 200


def read_reports(
    paths: StrPath | Iterable[StrPath],
    *,
    text: str | Sequence[str] | None = None,
    id: str | None = None,
    date: str | None = None,
    sheet: str | int | None = None,
    encoding: str | None = None,
    date_order: str | None = None,
) -> pd.DataFrame:
    """Read the reports of one file or several into a frame.

    Parameters
    ----------
    paths : str, path, or iterable of them
        Files, folders of documents, or patterns such as ``reports/*.csv``. A file may be a table of reports (CSV, a
        workbook, JSON, JSON Lines or Parquet) or a document that is one report (.docx, .pdf, .eml or .txt).
    text : str or sequence of str, optional
        The column that holds the text. Several are joined with a blank line. By default, the title, narrative and
        analysis are found by their usual names. A document's text is always the whole of it.
    id, date : str, optional
        The columns that hold a report's id and the date of its event. By default, they are found by their usual names.
    sheet : str or int, optional
        One sheet of a workbook, by name or by number from 1. By default, every visible sheet of reports is read.
    encoding : str, optional
        The encoding of a text file. By default, it is detected.
    date_order : {"dmy", "mdy", "ymd"}, optional
        How to read a date such as 05/03/24, unless the other dates of its column rule that out.

    Returns
    -------
    pandas.DataFrame
        Every report, in order, with `id`, `text`, `date` and then the files' own columns. `date` is NaT where it
        cannot be read. ``attrs["text_columns"]`` lists the columns that make up the text, and
        ``attrs["hidden_columns"]`` those that a sheet hides.

    Raises
    ------
    InputError
        If a file cannot be read, or it is not clear which column holds the text.

    Examples
    --------
    >>> reports = incicode.read_reports("examples/reports-zh.jsonl")
    >>> list(reports.columns[:3])
    ['id', 'text', 'date']
    >>> reports.attrs["text_columns"]
    ['title', 'narrative', 'analysis']
    """
    return open_reports(
        paths, text=text, id=id, date=date, sheet=sheet, encoding=encoding, date_order=date_order
    ).frame()


def open_reports(
    paths: StrPath | Iterable[StrPath],
    *,
    text: str | Sequence[str] | None = None,
    id: str | None = None,
    date: str | None = None,
    sheet: str | int | None = None,
    encoding: str | None = None,
    date_order: str | None = None,
) -> Reports:
    """Check and count the reports that `read_reports` would give, without holding them in memory.

    Parameters
    ----------
    paths, text, id, date, sheet, encoding, date_order
        As for `read_reports`.

    Returns
    -------
    Reports
        Its `chunks` method gives the reports as frames, a few at a time.

    Raises
    ------
    InputError
        As `read_reports` does. Every row is checked here, so that a fault shows before any work is done.

    Examples
    --------
    >>> archive = open_reports("examples/reports-zh.jsonl")
    >>> [len(chunk) for chunk in archive.chunks(200)]
    [200, 124]
    """
    named = _named_roles(text, id, date)
    if date_order and date_order not in DATE_ORDERS:
        raise InputError(unknown(tr("order of dates"), date_order, DATE_ORDERS))
    files = expand_paths(paths)
    if not files:
        raise InputError(tr("no file to read; name at least one"))
    # Caching each of many files would make memory grow with the archive.
    open_file = partial(open_tables, sheet=sheet, encoding=encoding, given=named.names(), may_cache=len(files) == 1)
    tables = list(gathered(chain.from_iterable(map(open_file, files))))
    if all(isinstance(table, DocumentTable) for table in tables):
        _check_document_names(tables, named)
    found = []
    for _, of_one_file in groupby(tables, attrgetter("path")):
        found += _report_tables(list(of_one_file), named)
    for note in dict.fromkeys(note for table, _ in found for note in table.notes):
        log.warning(note)
    return Reports(
        [TableReports(_report_rows(table, roles), roles, len(found) > 1, date_order) for table, roles in found]
    )


def as_reports(
    frame: pd.DataFrame, *, text: str | Sequence[str] | None = None, id: str | None = None, date: str | None = None
) -> pd.DataFrame:
    """Give a frame the columns `id`, `text` and `date`, as `read_reports` would.

    Parameters
    ----------
    frame : pandas.DataFrame
        One report in each row. It is not changed.
    text, id, date
        As for `read_reports`. By default, a lone column is the text, and an index named like an id may be the id.

    Returns
    -------
    pandas.DataFrame
        `id`, `text`, `date` and then the frame's own columns, with their dtypes and its index.

    Raises
    ------
    InputError
        If a named column is missing, or it is not clear which column holds the text.

    Examples
    --------
    >>> frame = pd.DataFrame({"Event date": [202403], "Narrative": ["The gear stuck."]})
    >>> as_reports(frame)
       id             text       date  Event date        Narrative
    0  #1  The gear stuck. 2024-03-01      202403  The gear stuck.
    """
    frame = from_polars(frame)
    names = unique_names(map(str, frame.columns), tr("the frame"))
    hidden = frame.attrs.get("hidden_columns", [])
    frame = frame.set_axis(names, axis="columns")
    # Unlike a file's header, a frame's cannot be a first report, so a lone column is the text.
    named = _named_roles(text or (names if len(names) == 1 else None), id, date)
    roles = _find_roles(_frame_table(frame.head(_SAMPLE_ROWS), hidden), named)
    # Turning cells into Python objects is slow, so the other columns are left out.
    needed = frame[[name for name in names if name in (*roles.names(), *STANDARD)]]
    table = TableReports(_frame_table(needed, hidden), roles, several=False)
    reports = [(encodable(id), encodable(text), day) for id, text, day in table.reports([])]
    standard = as_frame(reports, STANDARD_DTYPES).set_axis(frame.index)
    if not roles.id and usual_column([str(frame.index.name)], ID):
        standard[ID] = as_texts(frame.index)
    kept = output_names(names, [table])
    result = pd.concat([standard, frame[list(kept)].set_axis(list(kept.values()), axis="columns")], axis="columns")
    if hidden:
        result.attrs["hidden_columns"] = [name for column, name in kept.items() if column in hidden]
    return result


def _frame_table(frame: pd.DataFrame, hidden: list[str]) -> Table:
    return Table(
        Path(tr("the frame")), list(frame.columns), lambda: enumerate(frame.to_numpy(object).tolist(), 1), hidden=hidden
    )


def _named_roles(text: str | Sequence[str] | None, id: str | None, date: str | None) -> Roles:
    return Roles((text,) if isinstance(text, str) else tuple(text or ()), id, date)


def _check_document_names(tables: list[Table], named: Roles) -> None:
    """Where only documents are read, the user's names can mean no table's columns."""
    columns = dict.fromkeys(column for table in tables for column in table.columns)
    for name in filter(None, (named.id, named.date)):
        find_column(columns, name, str(tables[0]))
    if set(named.text) - {TEXT}:
        log.warning(tr("`text=` names a column of a table; documents are read whole"))


def _document_roles(table: Table, named: Roles) -> Roles:
    """A named id or date counts if the documents have such a field. It may be meant for a table beside them."""
    # From the right, so that a field "Date" comes before the standard column.
    id, date = (column_named(reversed(table.columns), name) if name else None for name in (named.id, named.date))
    return Roles((TEXT,), id or ID, date or column_named(table.columns, DATE))


def _report_tables(tables: list[Table], named: Roles) -> list[tuple[Table, Roles]]:
    """The tables of one file that hold reports. Beside them, a cover sheet or a list of codes is passed over."""
    if isinstance(tables[0], DocumentTable):
        return [(table, _document_roles(table, named)) for table in tables]
    found, errors = [], dict[int, InputError]()
    for table in tables:
        try:
            found.append((table, _find_roles(table, named)))
        except InputError as error:
            errors.setdefault(len(table.columns), error)
    if not found:
        raise errors[max(errors)]  # that of the widest table
    best = max(found, key=lambda each: (_count_roles(*each), sum(_text_lengths(each[0]).values())))
    found = [each for each in found if _is_alike(each, best)]
    sheets_read = {table.sheet for table, _ in found}
    others = [str(table.sheet) for table in tables if table.sheet not in sheets_read]
    if others:
        log.warning(
            tr(
                "{path}: found no reports on {sheets}; to read such a sheet, name it with `sheet=`",
                path=tables[0].path,
                sheets=listed(others),
            )
        )
    return found


def _count_roles(table: Table, roles: Roles) -> int:
    """How many of a narrative, an id and a date a table has."""
    return has_narrative(table.columns) + bool(roles.id) + bool(roles.date)


def _is_alike(sheet: tuple[Table, Roles], best: tuple[Table, Roles]) -> bool:
    """Whether a sheet holds reports as the best one does: it has most of its columns, or fills as many roles."""
    shared = set(map(match_key, sheet[0].columns)) & set(map(match_key, best[0].columns))
    return len(shared) > len(best[0].columns) / 2 or _count_roles(*sheet) == _count_roles(*best) > 0


def _find_roles(table: Table, named: Roles) -> Roles:
    """The table's columns for each role: those that the user named, or else the usual ones."""

    def column(role: str, name: str | None) -> str | None:
        return find_column(table.columns, name, str(table)) if name else usual_column(table.columns, role)

    text = []
    for name in named.text:
        first = find_column(table.columns, name, str(table))
        # A name that the header repeats means all its visible columns.
        repeats = filter(re.compile(rf"{re.escape(first)}(\.\d+)?").fullmatch, table.columns)
        text += [each for each in repeats if each == first or each not in table.hidden]
    text = list(dict.fromkeys(text)) or _usual_text(table)
    if not text:
        raise InputError(
            tr(
                "{table}: cannot tell which column holds the reports; name it with `text=`. The columns are {columns}",
                table=table,
                columns=listed(table.columns),
            )
        )
    return Roles(tuple(text), column("id", named.id), column("date", named.date))


def _usual_text(table: Table) -> list[str]:
    """The usual columns of text. Hidden ones count only where no visible column holds a narrative."""
    lengths = _text_lengths(table)
    text = usual_text(lengths)
    if text and set(text).isdisjoint(table.hidden):
        return text
    visible = usual_text({name: length for name, length in lengths.items() if name not in table.hidden})
    narratives = [name for name in visible if not is_named(name, "title") and not is_named(name, "analysis")]
    return visible if any(lengths[name] for name in narratives) else text or visible


def _text_lengths(table: Table) -> dict[str, int]:
    """How much text each column holds in the first rows. Nested objects are not text."""
    sample = [cells for _, cells in islice(table.rows(), _SAMPLE_ROWS)]
    lengths = {}
    for name, *cells in zip(table.columns, *sample, strict=True):
        if dict not in table.types_of(name):
            lengths[name] = sum(map(len, as_texts(cells)))
    return lengths


def _report_rows(table: Table, roles: Roles) -> Table:
    """A sheet or CSV file less its footers, and with each merged cell's value in all the rows that share it."""
    if hidden := [name for name in roles.text if name in table.hidden]:
        log.warning(
            tr(
                "{table}: the text comes from the hidden column {columns}, which the output will show",
                table=table,
                columns=listed(hidden),
            )
        )
    if table.types or isinstance(table, DocumentTable):  # JSON, Parquet and documents have neither footers nor formulas
        return table
    text_positions = [table.columns.index(name) for name in roles.text]
    formulas = [(row, name) for row, name in table.uncalculated if name in roles.names()]
    footers = {row for row, cells in table.rows() if is_footer(cells, text_positions)} if formulas else set()
    for row, name in formulas:
        if row not in footers:
            raise InputError(
                tr(
                    "{table}, row {row}, column {column!r}: a formula has no stored result; "
                    "open the workbook in a spreadsheet program and save it",
                    table=table,
                    row=row,
                    column=name,
                )
            )
    warned: set[int] = set()

    def rows() -> Iterator[NumberedRow]:
        for number, cells in table.rows():
            # Most rows are settled by their length, which is quicker than a call.
            if len(cells[text_positions[0]]) > LONGEST_FOOTER_TEXT or not is_footer(cells, text_positions):
                yield number, _with_merged(table, roles, number, cells) if number in table.merged else cells
            elif number not in warned:
                warned.add(number)
                place = row_place(table, table.unit, number)
                log.warning(tr("{place}: left out, since it is a total or a footnote", place=place))

    return replace(table, rows=rows)


def _with_merged(table: Table, roles: Roles, number: int, cells: list[str]) -> list[str]:
    """A row with the values that it shares with the row above. An id or a text stays with the first row alone."""
    own = dict(zip(table.columns, cells, strict=True))
    # A row without text of its own only continues the one above.
    if not any(own[name].strip() for name in roles.text):
        return cells
    shared = {name: value for name, value in table.merged[number].items() if name not in (*roles.text, roles.id)}
    return list((own | shared).values())
