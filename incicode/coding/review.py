"""From reviewers' workbooks to the corrections file."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from filelock import FileLock, Timeout

from incicode.coded import Decision
from incicode.coding.corrections import Corrections, Disagreement
from incicode.coding.spot_checks import measure_accuracy
from incicode.errors import InputError
from incicode.files import StrPath, check_not_input, disk_errors_of
from incicode.io.table import expand_paths
from incicode.io.workbook.decisions import read_decisions
from incicode.io.workbook.read import CodedWorkbook
from incicode.measure import Measure
from incicode.messages import tr

LOCK_SECONDS = 120


@dataclass(frozen=True, slots=True)
class Change:
    """A new decision, beside what it replaces: the reviewer's own earlier answer, or else the codes that were shown."""

    decision: Decision
    added: list[str]
    removed: list[str]


@dataclass(frozen=True, slots=True, repr=False)
class ReadBack:
    """What `read_back` did.

    Attributes
    ----------
    decisions, new : int
        How many decisions the workbooks held, and how many of those were not in the file yet.
    changes : list of Change
        The codes that each new decision added and removed.
    disagreements : list of Disagreement
        All that is in dispute in the file.
    measures : dict
        For each label, a `Measure` of all the file's spot checks, if it has any.
    """

    decisions: int
    new: int
    changes: list[Change]
    disagreements: list[Disagreement]
    measures: dict[str, Measure]

    def __repr__(self) -> str:
        return f"<ReadBack: {self.decisions:,} decisions, {self.new:,} new, {len(self.disagreements):,} disagreements>"


def read_back(workbooks: StrPath | Iterable[StrPath], corrections: StrPath, reviewer: str = "") -> ReadBack:
    """Add the decisions in reviewers' workbooks to a corrections file. A fault in any leaves the file as it was.

    Parameters
    ----------
    workbooks : path or list of paths
        Copies of a workbook that `code` wrote.
    corrections : path
        The corrections file, which is made if need be.
    reviewer : str
        Who decided the rows that name nobody.

    Returns
    -------
    ReadBack

    Examples
    --------
    >>> _ = incicode.code_files(incicode.Coder(), "examples/reports-en.csv", "may.xlsx")
    >>> incicode.read_back(["may.xlsx"], "corrections.jsonl")
    <ReadBack: 0 decisions, 0 new, 0 disagreements>
    """
    paths, target = expand_paths(workbooks), Path(corrections).resolve()
    check_not_input(Path(corrections), paths)
    if Path(corrections).suffix.lower() in (".xlsx", ".csv"):
        raise InputError(tr("{path} is not a corrections file; name one that ends in .jsonl", path=corrections))
    found = []
    for path in paths:
        # A copy has one name, by whatever path it is given.
        full = path.resolve()
        name = full.relative_to(target.parent) if full.is_relative_to(target.parent) else full
        for decision in read_decisions(CodedWorkbook(path), name.as_posix()):
            found.append(replace(decision, reviewer=decision.reviewer or reviewer))
    return keep_decisions(found, corrections)


def keep_decisions(decisions: list[Decision], corrections: StrPath) -> ReadBack:
    """Add to a corrections file those of these decisions that it lacks."""
    target = Path(corrections).resolve()
    # Colleagues who share the corrections share their lock, which is an empty file.
    lock = FileLock(target.with_name(f".{target.name}.lock"), timeout=LOCK_SECONDS, mode=0o666)
    try:
        with disk_errors_of(corrections, target.parent), lock:
            return _keep(decisions, corrections)
    except Timeout as error:
        raise InputError(
            tr("{path} is in use by another review; run this one again when that ends", path=corrections)
        ) from error


def _keep(decisions: list[Decision], path: StrPath) -> ReadBack:
    corrections = Corrections.load_if_any(path)
    new, changes = 0, []
    for decision in decisions:
        earlier = corrections.last_entry(decision)
        if not corrections.add(decision):
            continue
        new += 1
        before, after = set(earlier.codes if earlier else decision.shown or ()), set(decision.codes)
        if decision.code:
            before &= {decision.code}
        if before != after:
            changes.append(Change(decision, sorted(after - before), sorted(before - after)))
    if new or not corrections.decisions:
        corrections.save(path)
    return ReadBack(len(decisions), new, changes, corrections.disagreements(), measure_accuracy(corrections))
