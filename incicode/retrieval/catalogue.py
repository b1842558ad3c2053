"""What an index knows of each report besides its words: its id, text, date and codes."""

import logging
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, Self

import numpy as np
import pandas as pd

from incicode.errors import InputError
from incicode.findings import CATEGORY, CAUSES, Status
from incicode.io.columns import find_column, spelling
from incicode.io.labels import read_labels
from incicode.retrieval.postings import Array
from incicode.rules.engine import RuleEngine
from incicode.scoring import as_set
from incicode.taxonomy import Code
from incicode.yamlfile import unknown

logger = logging.getLogger(__name__)

_PERIOD = re.compile(r"([12]\d{3})(?:[-/.](\d\d?)(?:[-/.](\d\d?))?)?")


@dataclass(frozen=True)
class Catalogue:
    """The reports by row. Codes that the file does not hold are found by the rules, when first asked for."""

    ids: Sequence[str]
    texts: Sequence[str]
    dates: Array
    codes: Mapping[str, list[list[str] | None]]
    """For `causes` and `category`, each report's codes; None until the rules have read it."""
    names: Mapping[str, Mapping[str, str]]
    """Each code that a report can have, and its name in each language."""
    engine: RuleEngine | None = None

    @classmethod
    def of(cls, reports: pd.DataFrame, engine: RuleEngine, causes: str | None, category: str | None) -> Self:
        codes: dict[str, list[list[str] | None]] = {}
        names: dict[str, Mapping[str, str]] = {}
        for label, named in ((CAUSES, causes), (CATEGORY, category)):
            known = engine.taxonomy.codes(label)
            usual = next((name for name in reports.columns if spelling(str(name)) == label), None)
            column = find_column(reports.columns, named, "the archive") if named else usual
            if column is None:
                codes[label] = [None] * len(reports)
            else:
                codes[label] = [sorted(as_set(cell)) for cell in read_labels(reports[column], many=True, known=known)]
            used = {code for listed in codes[label] for code in listed or ()}
            # A column with codes from elsewhere may mean something else by the pack's codes too.
            names |= (
                {code: known[code].names for code in known} if used <= set(known) else {c: {} for c in sorted(used)}
            )
        dates = reports["date"].to_numpy(dtype="datetime64[D]")
        return cls(reports["id"].tolist(), reports["text"].tolist(), dates, codes, names, engine)

    def to_state(self) -> dict[str, Any]:
        """JSON values, with every report coded."""
        return {
            "ids": self.ids,
            "texts": self.texts,
            "dates": self.dates.astype(str).tolist(),
            "codes": {label: [self.coded(row, label) for row in range(len(self.ids))] for label in self.codes},
            "names": self.names,
        }

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> Self:
        columns = state["ids"], state["texts"], state["dates"], state["codes"][CAUSES], state["codes"][CATEGORY]
        if not all(isinstance(text, str) for _, text, *_ in zip(*columns, strict=True)):
            raise ValueError("a report has no text")
        return cls(**{**state, "dates": np.array(state["dates"], dtype="datetime64[D]")})

    def day(self, row: int) -> date | None:
        day: date | None = self.dates[row].item()
        return day

    def coded(self, row: int, label: str) -> list[str]:
        """A report's `causes` or `category`, as a list."""
        if self.codes[label][row] is None and self.engine:
            findings = self.engine.findings(self.texts[row])
            causes = {found.code for found in findings if found.label == CAUSES and found.status is Status.ASSERTED}
            for name, codes in ((CAUSES, causes), (CATEGORY, as_set(self.engine.category_of(findings)))):
                if self.codes[name][row] is None:
                    self.codes[name][row] = sorted(codes)
        return self.codes[label][row] or []

    def named(self, code: str, language: str) -> str:
        """A code followed by its name, where it has one."""
        name = Code(code, self.names.get(code, {})).name(language)
        return code if name == code else f"{code} {name}"

    def having(self, codes: Iterable[str]) -> Callable[[int], bool]:
        """A test of whether a report has all of these codes, each given as a code or by its name."""
        spelt = {spelling(name): code for code, names in self.names.items() for name in (*names.values(), code)}
        wanted = set()
        for code in codes:
            if spelling(code) not in spelt:
                raise InputError(unknown("code", code, self.names))
            wanted.add(spelt[spelling(code)])
        return lambda row: not wanted or wanted <= {*self.coded(row, CAUSES), *self.coded(row, CATEGORY)}

    def between(self, since: str | date | None, until: str | date | None) -> Array:
        """Which reports lie in a period. Either end is a year, a month or a day, and belongs to it."""
        inside = np.ones(len(self.dates), dtype=bool)
        if since is None and until is None:
            return inside
        undated = int(np.isnat(self.dates).sum())
        if undated == len(self.dates):
            raise InputError("no report has a date, so none can be chosen by it; name the column of dates")
        if since is not None and until is not None and _period(since) >= _period(until) + 1:
            raise InputError(f"the period from {since} until {until} ends before it starts; swap the two")
        if since is not None:
            inside &= self.dates >= _period(since)
        if until is not None:
            inside &= self.dates < _period(until) + 1
        if undated:
            logger.info("Reports without a date are left out: %d", undated)
        return inside


def _period(written: str | date) -> np.datetime64:
    text = written.strftime("%Y-%m-%d") if isinstance(written, date) else str(written).strip()
    parts = _PERIOD.fullmatch(text)
    try:
        return np.datetime64("-".join(part.zfill(2) for part in parts.groups() if part) if parts else "?")
    except ValueError:
        raise InputError(f"'{written}' is no date; write a year, a month or a day: 2024, 2024-03, 2024-03-31") from None
