"""Reads a workbook of `incicode code` back, after any sorting, filtering and re-saving."""

import json
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import pandas as pd

from incicode.coded import CODED_WITH, DATE, FINDINGS, ID, TEXT, Row, fingerprint
from incicode.errors import InputError, check_version
from incicode.files import StrPath
from incicode.io.columns import match_key
from incicode.io.guard import zip_member_holds
from incicode.io.header import HEAD_ROWS
from incicode.io.rows import as_texts
from incicode.io.sheets import open_workbook
from incicode.io.workbook.layout import (
    CONTINUED_PATTERN,
    FINDING_KEY,
    KEYS,
    META_SHEET,
    PAIR_KEY,
    QUESTION_KEY,
    REPORT_KEY,
    VERSION,
    FindingKey,
    Layout,
    PairKey,
    QuestionKey,
    ReportKey,
    is_untouched,
)
from incicode.locales import load_strings
from incicode.messages import tr
from incicode.scheme import with_packs_found
from incicode.text.language import LANGUAGES

_GUIDE_WIDTH = 4

Key = TypeVar("Key", ReportKey, FindingKey, QuestionKey, PairKey)
_KEY_HEADERS = {ReportKey: REPORT_KEY, FindingKey: FINDING_KEY, QuestionKey: QUESTION_KEY, PairKey: PAIR_KEY}


class ForeignWorkbookError(InputError):
    """A workbook that `incicode code` did not write."""


@dataclass(frozen=True, slots=True)
class SheetRow:
    """A row's cells by header, and where it lies."""

    sheet: str
    number: int
    cells: dict[str, str]


def is_coded_workbook(path: Path) -> bool:
    """Whether `incicode code` wrote an xlsx file, whoever has saved it since."""
    return zip_member_holds(path, "xl/workbook.xml", f'name="{META_SHEET}"')


def untouched_header(path: Path) -> list[str]:
    """The first row of a workbook that is as we wrote it; nothing for any other file."""
    if not is_untouched(path):
        return []
    with open_workbook(path) as workbook:
        return as_texts(next(workbook.get_sheet_by_index(0, load_merged_cells=False).iter_rows(), ()))


class CodedWorkbook:
    """The content of a workbook that `incicode code` wrote."""

    def __init__(self, path: StrPath) -> None:
        self.path = Path(path)
        with open_workbook(self.path) as workbook:
            sheets = {name: workbook.get_sheet_by_name(name, load_merged_cells=False) for name in workbook.sheet_names}
            self.saved_by = workbook.workbook_properties.last_modified_by or ""
            self.saved_at = str(workbook.workbook_properties.modified or "")
        if META_SHEET not in sheets:
            heads = (row for sheet in sheets.values() for row in sheet.to_python(nrows=HEAD_ROWS))
            if any(REPORT_KEY in row or QUESTION_KEY in row for row in heads):
                raise InputError(
                    tr("{path} has lost its hidden sheet; copy its rows into a whole copy of the workbook", path=path)
                )
            raise ForeignWorkbookError(tr("{path} is not a workbook that `incicode code` wrote", path=path))
        self._grids = {
            name: list(map(as_texts, sheet.to_python(skip_empty_area=False))) for name, sheet in sheets.items()
        }
        self.layout = self._layout([row[0] for row in self._grids.pop(META_SHEET)])
        self._continued: defaultdict[str, list[str]] = defaultdict(list)
        for row in self._grids.pop(self.layout.continued, [])[1:]:
            self._continued[row[0]] += row[1:2]

    def tables(self, *marks: str) -> Iterator[list[SheetRow]]:
        """The rows of each sheet that has one of these headers, wherever they now stand and however spaced."""
        known = self.layout.known_headers()
        spelt = {match_key(header): header for header in known}
        for name, grid in self._grids.items():
            heads = (
                [cell if cell in known else spelt.get(match_key(cell), cell) for cell in row]
                for row in grid[:HEAD_ROWS]
            )
            top, headers = next(((at, row) for at, row in enumerate(heads) if set(marks) & set(row)), (0, []))
            if headers:
                yield [
                    SheetRow(name, number, _by_header(headers, list(map(self._whole, row)) if self._continued else row))
                    for number, row in enumerate(grid[top + 1 :], start=top + 2)
                    if any(row) and row != grid[top]
                ]

    @cached_property
    def comments(self) -> dict[tuple[str, int], list[str]]:
        """The comments in each row that has any, by sheet and row number."""
        found: dict[tuple[str, int], list[str]] = {}
        if not _has_comments(self.path):
            return found
        from openpyxl import load_workbook

        with self.path.open("rb") as file, warnings.catch_warnings(action="ignore"):  # of features that it lacks
            sheets = load_workbook(file).worksheets
        for sheet in sheets:
            for row in sheet.iter_rows():
                if texts := [cell.comment.text.strip() for cell in row if cell.comment]:
                    found[sheet.title, row[0].row] = texts
        return found

    def additions(self) -> list[str]:
        """What people have added that `read_decisions` does not keep: sheets, edits, and stray remarks."""
        reports = [row for rows in self.tables(REPORT_KEY) for row in rows]
        findings = [row for rows in self.tables(FINDING_KEY) for row in rows]
        questions = [row for rows in self.tables(QUESTION_KEY, PAIR_KEY) for row in rows]
        tables = {row.sheet for row in (*reports, *findings, *questions)}
        found = [
            tr("the sheet '{name}'", name=name)
            for name in self._grids
            if name not in tables and self._is_own_sheet(name)
        ]
        written = {FINDING_KEY, *(header for strings in _every_language() for header in strings["headers"].values())}
        for row in findings:
            if any(cell for header, cell in row.cells.items() if header not in written):
                found.append(tr("a remark in row {row} of '{sheet}'", row=row.number, sheet=row.sheet))
        for row in reports:
            text = row.cells.get(self.layout.headers[TEXT], "")
            is_whole = self.layout.headers[DATE] in row.cells and row.cells[REPORT_KEY]  # the queue's text is tidied
            if is_whole and fingerprint(text) != self.key(row, ReportKey).fingerprint:
                found.append(tr("an edited narrative in row {row} of '{sheet}'", row=row.number, sheet=row.sheet))
        kept = {(row.sheet, row.number) for row in reports if row.cells[REPORT_KEY]}
        kept |= {(row.sheet, row.number) for row in questions if row.cells.get(QUESTION_KEY) or row.cells.get(PAIR_KEY)}
        found += [
            tr("a comment in row {row} of '{sheet}'", row=number, sheet=sheet)
            for sheet, number in sorted(self.comments.keys() - kept)
        ]
        return found

    def _is_own_sheet(self, name: str) -> bool:
        """Whether a sheet with no reports or findings is neither the guide nor a table of ours that is empty."""
        rows = [row for row in self._grids[name] if any(row)]
        is_empty = len(rows) < 2 and all(set(KEYS) & set(row) for row in rows)
        is_guide = any(name == strings["sheets"]["guide"] for strings in _every_language())
        return not is_empty and not (is_guide and len(rows[0]) <= _GUIDE_WIDTH)

    def key(self, row: SheetRow, kind: type[Key]) -> Key:
        """The hidden key of a row."""
        header = _KEY_HEADERS[kind]
        try:
            return kind(**json.loads(row.cells[header]))
        except (ValueError, TypeError, RecursionError) as error:
            raise InputError(
                tr(
                    "{where}: the hidden column '{header}' has no key for this row; "
                    "copy whole rows, and keep that column",
                    where=self.where(row),
                    header=header,
                )
            ) from error

    def where(self, row: SheetRow) -> str:
        return tr("{path}, sheet '{sheet}', row {row}", path=self.path, sheet=row.sheet, row=row.number)

    def frame(self) -> pd.DataFrame:
        """The reports as they were coded, in their first order. Reviewers' cells are not applied."""
        headers = self.layout.headers
        keyed = [row for rows in self.tables(REPORT_KEY) for row in rows]
        rows = [row for row in keyed if headers[DATE] in row.cells]  # the queue, which repeats some, has no dates
        rows = [row for row in rows if row.cells[REPORT_KEY] or row.cells.get(headers[TEXT])]  # not a total
        if not rows:
            raise InputError(
                tr("{path} has no sheet of all reports with its columns whole; code the reports again", path=self.path)
            )
        findings = self._findings()
        coded_with = with_packs_found(self.layout.coded_with, self.path)
        reports = {}
        for row in rows:
            key = self.key(row, ReportKey)
            cells: Row = {name: row.cells.get(header, "") for name, header in headers.items()}
            own = {ID: key.id, DATE: cells[DATE] or None, FINDINGS: findings[key.row], CODED_WITH: coded_with}
            report = cells | key.coded | own
            reports[key.row] = [report[name] for name in self.layout.columns]
        numbers = sorted(reports)
        frame = pd.DataFrame([reports[number] for number in numbers], numbers, self.layout.columns)
        frame.attrs = {"source": str(self.path), "unit": "report"}
        return frame

    def _findings(self) -> defaultdict[int, list[Row]]:
        placed = {}
        rows = (row for rows in self.tables(FINDING_KEY) for row in rows)
        for row in (row for row in rows if row.cells[FINDING_KEY] or row.cells.get(self.layout.quote)):
            key = self.key(row, FindingKey)
            placed[key.row, key.place] = key.finding | {"quote": row.cells.get(self.layout.quote, "")}
        findings = defaultdict(list)
        for report, place in sorted(placed):
            findings[report].append(placed[report, place])
        return findings

    def _layout(self, cells: list[str]) -> Layout:
        check_version(self.path, "".join(cells[:1]), VERSION)
        try:
            return Layout.from_json("".join(cells[1:]))
        except (ValueError, TypeError, KeyError) as error:
            raise InputError(
                tr("{path}: its hidden sheet '{sheet}' is damaged; use another copy", path=self.path, sheet=META_SHEET)
            ) from error

    def _whole(self, cell: str) -> str:
        pointer = CONTINUED_PATTERN.search(cell) if cell.endswith("]") else None
        if pointer and pointer[1] in self._continued:
            return cell[: pointer.start()] + "".join(self._continued[pointer[1]])
        return cell


def _has_comments(path: Path) -> bool:
    """Calamine does not read comments, and the library that does is slow."""
    if not zipfile.is_zipfile(path):
        return False
    with zipfile.ZipFile(path) as archive:
        return any(name.startswith("xl/comments") and name.endswith(".xml") for name in archive.namelist())


def _by_header(headers: list[str], cells: list[str]) -> dict[str, str]:
    """Where someone has copied a column, the cells under the repeated header count together."""
    found = dict(zip(headers, cells, strict=True))
    if len(found) == len(headers):
        return found
    found.clear()
    for header, cell in zip(headers, cells, strict=True):
        earlier = found.get(header, "")
        found[header] = f"{earlier}\n{cell}" if earlier and cell and cell != earlier else earlier or cell
    return found


def _every_language() -> list[Any]:
    return [load_strings(language, "workbook") for language in LANGUAGES]
