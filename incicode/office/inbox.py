"""Step 1: the reports in whatever is new or changed in the inbox, with the codes that people have given them."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd

from incicode.coded import DATE, ID, TEXT, is_coded
from incicode.coding.teaching import people_column
from incicode.errors import InputError
from incicode.io.cells import rows_of, to_cell
from incicode.io.coded import scheme_of
from incicode.io.columns import column_named, listed
from incicode.io.documents.formats import is_named_as_document
from incicode.io.ids import positional_ids
from incicode.io.labels import LabelColumn
from incicode.io.read import open_reports
from incicode.io.reports import Reports
from incicode.io.rows import encodable
from incicode.io.table import open_tables
from incicode.locales import load_strings
from incicode.messages import logging_only, tr
from incicode.office.intake import Intake, LastReading
from incicode.office.problems import noting_faults
from incicode.office.records import Journal, Record
from incicode.office.settings import Settings
from incicode.office.state import SeenFile, digest_of, files_in, look_at
from incicode.office.table import FILE_COLUMN
from incicode.taxonomy import Label
from incicode.text.language import LANGUAGES
from incicode.yamlfile import unknown

log = logging.getLogger(__name__)

_ODD_CELLS_NAMED = 5


class Inbox:
    """Reads an inbox into the journal. Its `intake` knows which reports were new, and which changed."""

    def __init__(self, folder: Path, settings: Settings, labels: Mapping[str, Label], journal: Journal) -> None:
        self._folder, self._settings, self._labels, self._journal = folder, settings, labels, journal
        self._keep = {_label_named(name, labels): column for name, column in settings.keep.items()}
        self._conditions = [name for engine in settings.schemes.values() for name in engine.columns]
        self.intake = Intake(journal, self._conditions)

    def read(self, seen: dict[str, SeenFile], problems: list[str]) -> int:
        """Read the files that are not as they were `seen`, and note them there. Say how many reports have left."""
        had = _reports_in(seen)
        names = defaultdict(set)
        for name, file in seen.items():
            file.is_gone = not (self._folder / name).exists()
            names[file.digest].add(encodable(name))
        by_digest = {(file.digest, file.options): file for file in seen.values()}
        exposure = (self._folder.parent / self._settings.exposure).resolve()
        for path in files_in(self._folder):
            name = path.relative_to(self._folder).as_posix()
            if name in self._settings.leave_out or path.resolve() == exposure:
                continue
            with noting_faults(path, problems):
                before = seen.get(name)
                now = replace(look_at(path, before), options=self._options(name))
                same = before or by_digest.get((now.digest, now.options))  # renamed, or delivered twice
                if same and (same.digest, same.options) == (now.digest, now.options):
                    now.reports = same.reports
                else:
                    last = (
                        LastReading(before.reports, names[before.digest], before.digest == now.digest)
                        if before
                        else LastReading()
                    )
                    now.reports = self._take_in(path, name, last)
                seen[name] = by_digest[now.digest, now.options] = now
        return len(had - _reports_in(seen))

    def wanted(self, seen: Mapping[str, SeenFile]) -> list[Record]:
        """The office's reports, less those that it leaves out. One stays if another file in the inbox has it too."""
        left_out, records = set(self._settings.leave_out), self._journal.records
        of_files = {number for name in left_out & seen.keys() for number in seen[name].reports}
        of_files |= {record.number for record in records if record.file in left_out}
        of_files -= _reports_in({name: file for name, file in seen.items() if name not in left_out})
        known = {*seen, *(record.id for record in records), *(record.file for record in records)}
        for name in sorted(left_out - known):
            if not (self._folder / name).exists():
                log.warning(tr("office.yaml leaves out {name!r}, but no report or file is called that", name=name))
        return [record for record in records if record.number not in of_files and record.id not in left_out]

    def _options(self, name: str) -> str:
        return digest_of(self._settings.columns, self._settings.reading_of(name), self._keep, sorted(self._labels))

    def _take_in(self, path: Path, name: str, last: LastReading) -> list[int]:
        is_document = is_named_as_document(name) or path.suffix.lower() == ".txt"
        # Which columns were read is worth a line for a table, but not for each of a thousand forms.
        with logging_only(logging.WARNING, "incicode.io") if is_document else nullcontext():
            opened = open_reports(path, **self._reading(path, name, is_document))
        frame = opened.frame()
        kept = dict(self._peoples_codes(frame, opened, path, is_document))
        is_output = is_coded(frame.columns)
        if is_output:
            frame = frame.drop(columns=[*scheme_of(frame).column_types(), FILE_COLUMN], errors="ignore")
        in_text = [name for name in opened.text_columns if name != TEXT and not column_named(self._conditions, name)]
        frame = frame.drop(columns=in_text, errors="ignore")
        delivered = []
        for place, (cells, is_positional) in enumerate(zip(rows_of(frame), positional_ids(frame), strict=True)):
            report_id, text, day = cells.pop(ID), cells.pop(TEXT), to_cell(cells.pop(DATE))
            given_id = "" if is_positional or (is_document and report_id == path.stem) else report_id
            own_id = f"{path.name}#{report_id.rpartition('#')[2]}" if is_positional else report_id
            filled = {column: cell for column, cell in cells.items() if cell not in (None, "")}
            codes = {label: [each.codes[place], each.name] for label, each in kept.items()}
            codes = {label: entry for label, entry in codes.items() if entry[0] is not None}
            delivered.append(
                Record(encodable(own_id), given_id, text, day, encodable(name), filled, opened.hidden_columns, codes)
            )
        return self.intake.take(delivered, last, only_new=is_output)

    def _reading(self, path: Path, name: str, is_document: bool) -> dict[str, Any]:
        """Files come from several sources, so one that lacks a named column is read by the usual names."""
        own, named = self._settings.reading_of(name), self._settings.columns
        wanted = {role: names if role == TEXT else [names] for role, names in named.items() if role not in own}
        if not wanted:
            return own
        given = [column for names in wanted.values() for column in names]
        tables = open_tables(path, sheet=own.get("sheet"), encoding=own.get("encoding"), given=given)
        columns = [column for table in tables for column in table.columns]
        for role, names in wanted.items():
            found = [each for each in names if column_named(columns, each)]
            if found and not (role == TEXT and is_document and TEXT in columns):
                own[role] = found if role == TEXT else found[0]
            elif not is_document:
                log.warning(tr("{path} has no column {name!r}, so the usual names are tried", path=path, name=names[0]))
        return own

    def _peoples_codes(
        self, frame: pd.DataFrame, opened: Reports, path: Path, is_document: bool
    ) -> Iterator[tuple[str, LabelColumn]]:
        """For each label, the column that the settings name, or else one that has the label's name and its codes."""
        for label in self._labels.values():
            wanted = self._keep.get(label.name)
            named = column_named(frame.columns, wanted) if wanted and not is_coded(frame.columns) else None
            if named:
                yield label.name, LabelColumn.under(label, frame[named].tolist(), named, opened.locate)
            elif found := _column_of_codes(frame, label, path):
                yield label.name, found
            elif wanted and not is_document:
                log.warning(tr("{path} has no column {name!r}, so the machine codes it", path=path, name=wanted))


def _column_of_codes(frame: pd.DataFrame, label: Label, path: Path) -> LabelColumn | None:
    """Nobody asked for this column, so an odd cell such as "tbc" counts as blank and holds up no report."""
    if is_coded(frame.columns):
        names = [people_column(frame, label)]
    else:
        names = [column_named(frame.columns, heading) for heading in _headings(label)]
    for name in filter(None, names):
        column = LabelColumn.of(frame[name].tolist(), label.name, [label], multilabel=True)
        if column.known_share > 0.5:
            usable = [codes if _is_answer(codes, label) else None for codes in column.codes]
            odd = {"; ".join(codes) for codes in column.codes if codes and not _is_answer(codes, label)}
            if odd:
                cells = listed(sorted(odd)[:_ODD_CELLS_NAMED])
                log.warning(tr("{path}, under {name!r}: taken as blank: {cells}", path=path, name=name, cells=cells))
            return replace(column, name=name, codes=usable)
    return None


def _is_answer(codes: list[str] | None, label: Label) -> bool:
    return codes is not None and label.codes.keys() >= set(codes) and (label.multilabel or len(codes) < 2)


def _reports_in(seen: Mapping[str, SeenFile]) -> set[int]:
    return {number for file in seen.values() if not file.is_gone for number in file.reports}


def _headings(label: Label) -> list[str]:
    """A label's name, and what workbooks call it."""
    usual = [load_strings(language, "workbook")["labels"].get(label.name) for language in LANGUAGES]
    return [label.name, *label.names.values(), *filter(None, usual)]


def _label_named(name: str, labels: Mapping[str, Label]) -> str:
    for label in labels.values():
        if column_named(_headings(label), name):
            return label.name
    raise InputError(tr("office.yaml, under 'keep': {fault}", fault=unknown(tr("label"), name, labels)))
