"""From an archive of any size to a file of coded reports."""

import logging
import os
import shutil
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from dataclasses import dataclass, field
from itertools import chain, count
from pathlib import Path
from typing import Any

import pandas as pd

from incicode.coding.coder import Coder
from incicode.coding.corrections import Corrections, is_corrections_file
from incicode.coding.garbage import seldom_collecting
from incicode.errors import InputError
from incicode.files import StrPath, check_output, written_whole
from incicode.io.coded_columns import DECISIONS, REASONS, REVIEW, SPOT_CHECK, Label, is_decided
from incicode.io.read import open_reports
from incicode.io.write import check_format, check_no_decisions, open_writer

log = logging.getLogger(__name__)

Progress = Callable[[int], AbstractContextManager[Callable[[int], None]]]
"""Given the number of reports, opens a function that is told how many more are done."""


@dataclass
class Summary:
    """How many reports a run coded, and how."""

    reports: int = 0
    review: int = 0
    spot_check: int = 0
    decided: int = 0
    reasons: Counter[str] = field(default_factory=Counter)
    codes: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))

    def count(self, coded: pd.DataFrame, labels: list[Label]) -> None:
        self.reports += len(coded)
        self.review += int(coded[REVIEW].sum())
        self.spot_check += int(coded[SPOT_CHECK].sum())
        self.decided += sum(map(is_decided, coded.get(DECISIONS, ())))
        for reasons in filter(None, coded[REASONS].tolist()):
            self.reasons.update(sorted({reason.partition(": ")[0] for reason in reasons}))
        for label in labels:
            answers = coded[label.name].dropna().tolist()
            self.codes[label.name].update(chain.from_iterable(answers) if label.many else answers)


@seldom_collecting()
def code_files(
    coder: Coder,
    files: StrPath | Iterable[StrPath],
    output: StrPath,
    *,
    language: str | None = None,
    progress: Progress = lambda total: nullcontext(lambda done: None),
    **reading: Any,
) -> Summary:
    """Code the reports of some files into the file `output`, in flat memory. An interrupted run goes on when repeated.

    `language` is that of a workbook, by default the reports' own. `reading` takes the options of `read_reports`.
    """
    sources = [files] if isinstance(files, str | os.PathLike) else list(files)
    path = check_output(output, sources)
    check_format(path)
    _check_replaceable(path, coder)
    reports = open_reports(sources, **reading)
    check_format(path, len(reports))
    summary = Summary()
    with _journal(path) as journal:
        # Even a run that is killed leaves nothing but the journal, which the next run clears away.
        unfinished = journal / f"output{path.suffix}"
        with (
            written_whole(unfinished) as partial,
            open_writer(partial, coder.labels, language) as write,
            closing(coder.code_chunks(reports.chunks(), reports.repeated_ids, journal)) as chunks,
            progress(len(reports)) as advance,
        ):
            for coded in chunks:
                write(coded)
                summary.count(coded, coder.labels)
                advance(len(coded))
        _check_replaceable(path, coder)  # a reviewer may have saved it in the meantime
        try:
            unfinished.replace(path)
        except PermissionError as error:
            raise InputError(f"{path} cannot be replaced; close it if it is open, and run the command again") from error
    return summary


def free_output(source: StrPath) -> Path:
    """A workbook in the working folder that is named after `source`, and does not exist yet."""
    stem = Path(Path(source).resolve().name.removesuffix(".gz")).stem
    names = (Path(f"{stem}-coded{f'-{number}' if number > 1 else ''}.xlsx") for number in count(1))
    return next(name for name in names if not name.exists())


def _check_replaceable(path: Path, coder: Coder) -> None:
    if is_corrections_file(path):
        raise InputError(f"{path} holds reviewers' corrections; name another output")
    check_no_decisions(path, kept=(coder.corrections or Corrections()).__contains__)


@contextmanager
def _journal(output: Path) -> Iterator[Path]:
    """A hidden folder beside the output, which stays only if the run stops with work to save."""
    folder = output.with_name(f".{output.name}.unfinished")
    if folder.is_dir():
        log.info("Going on from where the last run stopped.")
    output.parent.mkdir(parents=True, exist_ok=True)
    folder.mkdir(mode=0o700, exist_ok=True)
    try:
        yield folder
    except BaseException:
        if any(folder.iterdir()):
            log.info("The work so far is kept in %s; run the same command to go on.", folder)
        else:
            folder.rmdir()
        raise
    shutil.rmtree(folder)
