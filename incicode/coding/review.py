"""From reviewers' workbooks to the corrections file."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from incicode.coding.corrections import Corrections, Disagreement
from incicode.errors import InputError
from incicode.files import StrPath, check_output
from incicode.io.workbook.decisions import read_decisions


@dataclass(frozen=True, slots=True)
class ReadBack:
    """How many decisions the workbooks held, how many were new, and all that is in dispute in the file."""

    decisions: int
    new: int
    disagreements: list[Disagreement]


def read_back(workbooks: StrPath | Iterable[StrPath], corrections: StrPath, reviewer: str = "") -> ReadBack:
    """Add the workbooks' decisions to a corrections file, which is made if need be. A fault in one leaves it as it was.

    `reviewer` stands for the name in rows that give none.
    """
    paths = [workbooks] if isinstance(workbooks, str | os.PathLike) else list(workbooks)
    if check_output(corrections, paths).suffix.lower() in (".xlsx", ".csv"):
        raise InputError(f"{corrections} is not a corrections file; name one that ends in .jsonl")
    found = [decision for path in paths for decision in read_decisions(path)]
    kept = Corrections.load(corrections) if Path(corrections).exists() else Corrections()
    new = sum(kept.add(replace(decision, reviewer=decision.reviewer or reviewer)) for decision in found)
    kept.save(corrections)
    return ReadBack(len(found), new, kept.disagreements())
