"""One report as an office's coded table has it, today or in the history."""

import json
import re
from pathlib import Path

import pandas as pd

from incicode.errors import InputError
from incicode.io.coded import CodedTable
from incicode.io.ids import public_id
from incicode.io.periods import dated_between
from incicode.io.textfiles import text_lines
from incicode.messages import tr
from incicode.office.folder import Folder

_ID_FIRST = re.compile(r'\{"id": ("(?:[^"\\]|\\.)*")')


def traced(folder: Folder, report_id: str, until: str | None) -> CodedTable:
    """The rows with this id, in the last table that was written up to the end of a period."""
    path = _last_table(folder, until) if until else folder.coded
    rows = [json.loads(line) for line in text_lines(path, "utf-8") if report_id.strip() in _ids_of(line)]
    if not rows:
        raise InputError(tr("{path} has no report with the id {id!r}", path=path, id=report_id))
    return CodedTable.from_frame(pd.DataFrame(rows, dtype=object))


def _ids_of(line: str) -> tuple[str, ...]:
    """A row's id, and what a briefing calls it. Every line starts with it, so the rest need not be parsed."""
    found = _ID_FIRST.match(line)
    own = json.loads(found[1]) if found else ""
    return (own, public_id(own)) if own else ()


def _last_table(folder: Folder, until: str) -> Path:
    tables = sorted(folder.history.glob(f"????-??-??-*-{folder.coded.name}.gz"))
    days = pd.to_datetime(pd.Series([path.name[:10] for path in tables], dtype="str"), errors="coerce")
    earlier = [path for path, is_kept in zip(tables, dated_between(days, None, until), strict=True) if is_kept]
    if not earlier:
        raise InputError(tr("{path} has no briefing as early as {until}", path=folder.history, until=until))
    return earlier[-1]
