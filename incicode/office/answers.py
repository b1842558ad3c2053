"""Step 2: the decisions in every workbook that has changed, into the corrections."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from incicode.coded import Decision
from incicode.coding.decisions import respelt
from incicode.coding.review import keep_decisions
from incicode.errors import InputError
from incicode.io.workbook.decisions import read_decisions
from incicode.io.workbook.layout import is_untouched
from incicode.io.workbook.read import CodedWorkbook, is_coded_workbook
from incicode.messages import tr
from incicode.office.folder import Folder
from incicode.office.problems import noting_faults
from incicode.office.state import SeenFile, files_in, look_at
from incicode.scheme import Scheme

_WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")


def read_answers(folder: Folder, scheme: Scheme, seen: dict[str, SeenFile], problems: list[str]) -> int:
    """Keep the decisions of the workbooks that are not as they were `seen`, and say how many were new."""
    by_digest = {file.digest: (name, file) for name, file in seen.items()}
    decisions, read = [], {}
    for path in _workbooks(folder):
        name = path.relative_to(folder.root).as_posix()
        with noting_faults(path, problems):
            before = seen.get(name)
            now = look_at(path, before)
            other_name, same = by_digest.get(now.digest, ("", None))
            if before and before.digest == now.digest:
                read[name] = replace(before, stamp=now.stamp)
            elif same and not before and not (folder.root / other_name).exists():
                read[name] = replace(same, stamp=now.stamp)  # renamed, and so still the same reviewer's copy
            else:
                now.first_name = before.first_name if before else name
                decisions += _decisions(path, now.first_name, scheme)
                read[name] = now
    new = keep_decisions(decisions, folder.corrections).new if decisions else 0
    seen |= read
    return new


def _workbooks(folder: Folder) -> Iterable[Path]:
    """All that is in the review folder, and any review workbook that was put in the inbox by mistake."""
    strays = [path for path in files_in(folder.inbox) if path.suffix.lower() == ".xlsx" and is_coded_workbook(path)]
    return [*files_in(folder.review), *strays]


def _decisions(path: Path, name: str, scheme: Scheme) -> list[Decision]:
    if path.suffix.lower() not in _WORKBOOKS:
        raise InputError(tr("{path} is no review workbook; if it holds reports, move it to the inbox", path=path))
    if is_untouched(path):
        return []
    decisions = read_decisions(CodedWorkbook(path), name)
    for decision in decisions:
        if decision.label in scheme.labels:
            respelt(decision, scheme.labels[decision.label], of_pack=True)
    return decisions
