"""From an archive of any size to a file of coded reports."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, closing, nullcontext
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

from incicode.coded import CodedReport, ReasonKind
from incicode.coding.chunks import checkpoint_folder
from incicode.coding.coder import Coder
from incicode.coding.corrections import check_not_forgotten
from incicode.coding.pairs import find_pairs
from incicode.files import StrPath
from incicode.io.coded import CodedTable
from incicode.io.guard import Output
from incicode.io.read import open_reports
from incicode.io.table import expand_paths
from incicode.io.write import CODED_REPORTS, check_format, write_tables
from incicode.outlook import Outlook
from incicode.parallel import less_frequent_gc

_OBJECTIONS_LISTED = 20

Progress = Callable[[int], AbstractContextManager[Callable[[int], None]]]
"""Given the number of reports, opens a function that is told how many more are done."""


def no_progress(total: int) -> AbstractContextManager[Callable[[int], None]]:
    """The `Progress` that shows nothing."""
    return nullcontext(lambda done: None)


@dataclass
class Summary:
    """What a run of `code_files` did.

    Attributes
    ----------
    reports, review, spot_check, decided : int
        How many reports were coded, need review, were drawn for checking, and have a person's decision.
    to_read : int
        How many have a reason for review that no question covers.
    outlook : Outlook
        The number of `questions`; the precision and recall that the probabilities lead one to expect `now`, by label;
        and their `curve` as questions are answered.
    likely_pairs, duplicates : int
        How many reports may repeat an earlier one, and how many are known to.
    unsure : Counter
        For each label, how many reports have a reason for review that concerns it or the whole report.
    reasons : Counter
        How many reports have each kind of reason for review.
    suspected : Counter
        For a label and a code, how many reports the code's promised recall has sent to review.
    objections : list
        For the first 20 reports whose kept codes the machine firmly disagrees with: the id, those codes, and its own.
    codes : dict
        For each label, how many reports have each code.
    """

    outlook: Outlook = field(repr=False)
    reports: int = 0
    review: int = 0
    spot_check: int = 0
    decided: int = 0
    to_read: int = 0
    likely_pairs: int = 0
    duplicates: int = 0
    unsure: Counter[str] = field(default_factory=Counter, repr=False)
    reasons: Counter[str] = field(default_factory=Counter, repr=False)
    suspected: Counter[tuple[str, str]] = field(default_factory=Counter, repr=False)
    objections: list[tuple[str, str, str]] = field(default_factory=list, repr=False)
    codes: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter), repr=False)

    def add(self, report: CodedReport) -> None:
        """Count one more report."""
        self.reports += 1
        self.review += report.review
        self.spot_check += report.spot_check
        self.decided += report.is_decided
        self.to_read += report.needs_reading
        self.outlook.add(report)
        self.likely_pairs += report.may_be_duplicate
        self.duplicates += bool(report.duplicate_of) and not report.may_be_duplicate
        about_codes = report.reasons_about_codes
        self.unsure.update({name for reason in about_codes for name in report.codes if reason.label in ("", name)})
        for kind in sorted({reason.kind for reason in report.reasons}):
            self.reasons[str(kind)] += 1
        for reason in report.reasons:
            if reason.kind == ReasonKind.MAY_BE_MISSED:
                self.suspected[reason.label, reason.code] += 1
            if reason.kind == ReasonKind.MACHINE_DISAGREES and len(self.objections) < _OBJECTIONS_LISTED:
                self.objections.append((report.id, "; ".join(report.codes[reason.label]), reason.code))
        for label, codes in report.codes.items():
            for code in codes:
                self.codes[label][code] += 1


@less_frequent_gc()
def code_files(
    coder: Coder,
    files: StrPath | Iterable[StrPath],
    output: StrPath,
    *,
    language: str | None = None,
    force: bool = False,
    progress: Progress = no_progress,
    **reading: Any,
) -> Summary:
    """Code the reports of some files into one file, a chunk at a time. An interrupted run goes on when it is repeated.

    Parameters
    ----------
    coder : Coder
        What to code with.
    files : path or list of paths
        The reports.
    output : path
        The file to write, in the format of its suffix.
    language : {"en", "zh"}, optional
        The language of a workbook. The default is that of the reports.
    force : bool
        Replace a file that is not an earlier output.
    progress : callable, optional
        Given the number of reports, it opens a function that is told how many more are done.
    **reading
        The options of `read_reports`.

    Returns
    -------
    Summary

    Examples
    --------
    >>> incicode.code_files(incicode.Coder(), "examples/reports-en.csv", "coded.parquet").reports
    32
    """
    paths = expand_paths(files)
    check_format(output)
    guarded = Output(output, CODED_REPORTS, force, kept=coder.corrections or ())
    guarded.check(paths)
    reports = open_reports(paths, **reading)
    check_format(output, len(reports))
    coder.check_kept(reports.chunks(), reports.locate)
    if coder.corrections is None:
        check_not_forgotten(output, reports.chunks())
    pairs = find_pairs(reports.chunks(), coder.finisher.corrections)
    summary = Summary(Outlook(coder.scheme.labels))

    def counted(tables: Iterable[CodedTable], advance: Callable[[int], None]) -> Iterator[CodedTable]:
        for table in tables:
            yield table
            for report in table.reports:
                summary.add(report)
            advance(len(table.reports))

    # Even a run that is killed leaves nothing but this folder, which the next run clears away.
    with (
        checkpoint_folder(output) as folder,
        closing(coder.code_chunks(reports.chunks(), reports.repeated_ids, folder, pairs)) as tables,
        progress(len(reports)) as advance,
    ):
        write_tables(counted(tables, advance), guarded, language, folder)
    return summary


def free_output(source: StrPath) -> Path:
    """A workbook in the working folder that is named after `source`, and does not exist yet."""
    stem = Path(expand_paths(source)[0].resolve().name.removesuffix(".gz")).stem
    names = (Path(f"{stem}-coded{f'-{number}' if number > 1 else ''}.xlsx") for number in count(1))
    return next(name for name in names if not name.exists())
