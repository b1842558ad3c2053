"""Steps 4 and 5: the next workbook, the coded table and the briefing, and a copy of both for the record."""

import datetime
import gzip
import shutil
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from incicode.analytics.archive import Archive
from incicode.analytics.briefing import write_briefing
from incicode.analytics.exposure import Exposure, read_exposure
from incicode.coded import CodedReport
from incicode.files import written_whole
from incicode.io.coded import CodedTable
from incicode.io.guard import Output, owner_file
from incicode.io.workbook.layout import is_untouched
from incicode.io.write import CODED_REPORTS, write_tables
from incicode.messages import tr
from incicode.office.folder import Folder
from incicode.office.problems import noting_faults
from incicode.office.settings import FULL, QUOTES, Settings
from incicode.office.state import SeenFile, State, digest_of, file_digest, stamp_of

_MOST_SPOT_CHECKS = 60  # in one workbook


def for_review(table: CodedTable, size: int) -> CodedTable:
    """The latest reports, so that any of them can be corrected, and as many earlier ones that most need a person."""
    reports, labels = table.reports, table.scheme.labels
    checks = set([row for row, each in enumerate(reports) if each.spot_check][-_MOST_SPOT_CHECKS:])

    def urgency(row: int) -> tuple[bool, bool, float]:
        report = reports[row]
        worth = sum(question.usefulness(labels[question.label]) for question in report.questions)
        return row in checks, bool(report.reasons), worth

    first_latest = max(len(reports) - size, 0)
    waiting = [row for row in range(first_latest) if reports[row].review or row in checks]
    chosen = {*range(first_latest, len(reports)), *sorted(waiting, key=urgency)[-size:]}
    others = {reports[row].duplicate_of for row in chosen if reports[row].may_be_duplicate}
    rows = [row for row, report in enumerate(reports) if row in chosen or report.id in others]
    # A report that is here for its doubts is no random draw.
    shown: list[CodedReport] = [replace(reports[row], spot_check=row in checks) for row in rows]
    return replace(table, reports=shown, inputs=table.inputs.iloc[rows])


def write_workbook(folder: Folder, table: CodedTable, language: str, state: State) -> None:
    """Add a workbook to the review folder, unless that has this one. The last goes only if nobody has used it."""
    draft = folder.work / "next.xlsx"
    write_tables([table], Output(draft, CODED_REPORTS), language)
    digest = file_digest(draft)
    last, last_digest = state.workbook, state.workbook_digest
    copies = [name for name, seen in state.workbooks.items() if seen.digest == digest]
    if digest == last_digest:
        copies.insert(0, last)
    same = [name for name in copies if (folder.root / name).is_file()]
    if same:
        name = same[0]
    else:
        name = _free_name(folder, {last, *state.workbooks})
        draft.replace(folder.root / name)
        state.workbooks[name] = SeenFile(stamp_of(folder.root / name), digest, first_name=name)
    state.workbook, state.workbook_digest = name, digest
    unused = folder.root / last
    if last != name and unused.parent == folder.review and unused.is_file():
        _remove_if_unused(unused)


def archive_of(folder: Folder, table: CodedTable, settings: Settings, problems: list[str]) -> Archive:
    """The reports as the briefing counts them. A faulty table of severities leaves it the pack's own."""
    frame = table.to_frame()
    if settings.severity_table:
        path = folder.root / settings.severity_table
        with noting_faults(path, problems):
            return Archive(frame, severity_table=path)
    return Archive(frame)


def write_results(
    folder: Folder, pieces: Iterable[CodedTable], archive: Archive, settings: Settings, problems: list[str]
) -> None:
    """The coded table and the briefing. A faulty exposure costs the briefing only its rates."""
    write_tables(pieces, Output(folder.coded, CODED_REPORTS, force=True), settings.language, folder.work)
    exposure: Exposure | None = None
    if settings.exposure:
        path = folder.root / settings.exposure
        with noting_faults(path, problems):
            exposure = read_exposure(path, archive, settings.exposure_column or None)
    draft = folder.work / folder.briefing.name
    names = settings.names if settings.briefing == QUOTES else ()
    write_briefing(
        archive,
        draft,
        language=settings.language,
        title=settings.title or None,
        exposure=exposure,
        names=names,
        quotes_only=settings.briefing == QUOTES,
        full_text=settings.briefing == FULL,
    )
    with written_whole(folder.briefing, folder=folder.work) as partial:
        shutil.copyfile(draft, partial)


def withdraw(folder: Folder, state: State) -> None:
    """With every report left out, there is nothing to show. The history stays."""
    folder.coded.unlink(missing_ok=True)
    folder.briefing.unlink(missing_ok=True)
    if (folder.root / state.workbook).is_file():
        _remove_if_unused(folder.root / state.workbook)


def add_to_history(folder: Folder, state: State) -> None:
    """Keep the briefing beside the table that it was made from, unless the history ends with these."""
    digest = digest_of(file_digest(folder.coded), file_digest(folder.briefing))
    if digest == state.published:
        return
    folder.history.mkdir(exist_ok=True)
    now = datetime.datetime.now()
    times = (f"{now + datetime.timedelta(seconds=seconds):%Y-%m-%d-%H%M%S}" for seconds in count())
    time = next(time for time in times if not any(folder.history.glob(f"{time}-*")))
    with (
        written_whole(folder.history / f"{time}-{folder.coded.name}.gz", folder=folder.work) as partial,
        folder.coded.open("rb") as table,
        gzip.open(partial, "wb", compresslevel=1) as packed,
    ):
        shutil.copyfileobj(table, packed)
    with written_whole(folder.history / f"{time}-{folder.briefing.name}", folder=folder.work) as partial:
        shutil.copyfile(folder.briefing, partial)
    state.published = digest


def _free_name(folder: Folder, used: set[str]) -> str:
    """A name that no workbook has had, since a copy of that one may yet come back."""
    stem = "-".join([tr("questions"), datetime.date.today().isoformat()])
    names = (f"{folder.review.name}/{stem}-{number:02}.xlsx" for number in count(1))
    return next(name for name in names if name not in used and not (folder.root / name).exists())


def _remove_if_unused(workbook: Path) -> None:
    with suppress(PermissionError):  # Windows refuses while any program has it open
        if not owner_file(workbook) and is_untouched(workbook):
            workbook.unlink()
