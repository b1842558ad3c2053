"""The set of reports behind each number of the page, and the translated text that describes it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

import numpy as np
import pandas as pd
from markupsafe import Markup, escape
from numpy.typing import NDArray

from incicode.analytics.archive import Archive
from incicode.analytics.hierarchy import ROLL_UPS
from incicode.coded import DATE, ID, SEVERITY
from incicode.findings import Span
from incicode.locales import load_strings
from incicode.taxonomy import CAUSES
from incicode.triples import Concept, Triple


class BriefingText:
    """The content of `locales/LANGUAGE/briefing.yaml`. Codes that are no causes are not called so."""

    def __init__(self, language: str, of_causes: bool = True) -> None:
        self.language = language
        self.partial_periods: Collection[pd.Period] = ()
        self.entries: dict[str, Any] = dict(load_strings(language, "briefing"))
        for_other_codes = self.entries.pop("other_codes")
        for section, texts in () if of_causes else for_other_codes.items():
            self.entries[section] = self.entries[section] | texts

    def plain(self, key: str, **values: object) -> str:
        """The text under a key such as `risk.title`, with its placeholders filled."""
        section, name = key.split(".")
        return str(self.entries[section][name].format(**values))

    def markup(self, key: str, **values: object) -> Markup:
        """The same as HTML. Values are escaped, unless they are markup already."""
        section, name = key.split(".")
        return escape(self.entries[section][name]).format(**values)

    def period(self, start: pd.Period, end: pd.Period | None = None) -> str:
        """The name of a month, quarter or year, or of a range of them. One that is not whole says so."""
        if end and end != start:
            return self.plain("periods.range", start=self.period(start), end=self.period(end))
        name = self.bare_period(start)
        return self.plain("periods.partial", period=name) if start in self.partial_periods else name

    def bare_period(self, period: pd.Period) -> str:
        """The name of a day, month, quarter or year."""
        month = self.entries["months"][period.month - 1]
        parts = {"year": period.year, "quarter": period.quarter, "month": month, "day": period.day}
        return self.plain(f"periods.{period.freqstr[0]}", **parts)


class SelectionRegistry:
    """Numbers the selections that the page links to, and keeps them in `entries` for the page's script."""

    def __init__(self, archive: Archive, words: BriefingText) -> None:
        self.archive, self.words = archive, words
        self.ids, self.dates = pd.Index(archive.reports[ID]), archive.reports[DATE].to_numpy()
        self.context = cache(archive.context)
        self.rows_by_code = cache(lambda label: archive.codes(label).to_frame("code").groupby("code").groups)
        ranked = archive.reports.sort_values([SEVERITY, DATE], ascending=[True, False], kind="stable")
        self.order = ranked.index.to_numpy()
        """The most severe rows first, and of those the latest. Lists keep this order among equally sure codes."""
        self.entries: list[dict[str, Any]] = []
        self._numbers: dict[object, int] = {}
        self._ranks = np.argsort(self.order)

    def number(self, selection: "Selection") -> int:
        """The selection's index in `entries`. Its reports are stored as gaps between ranks, which compress well."""
        key = selection.titles, selection.focus, np.packbits(selection.mask).tobytes()
        if key not in self._numbers:
            self._numbers[key] = len(self.entries)
            gaps = np.diff(np.flatnonzero(selection.mask[self.order]), prepend=0).tolist()
            spans = {int(self._ranks[row]): found for row, found in selection.spans.items()}
            self.entries.append({"title": selection.title, "gaps": gaps, "focus": selection.focus, "spans": spans})
        return self._numbers[key]


@dataclass(frozen=True, eq=False)
class Selection:
    """Some reports, their title, and the codes (`focus`) and spans to highlight. Each method gives a narrower one."""

    registry: SelectionRegistry
    mask: NDArray[np.bool_]
    titles: tuple[str, ...] = ()
    focus: tuple[str, ...] = ()
    spans: Mapping[int, list[Span]] = field(default_factory=dict)

    @property
    def count(self) -> int:
        return int(self.mask.sum())

    @property
    def title(self) -> str:
        return " · ".join(self.titles) or self.registry.words.plain("lists.all")

    @property
    def caption(self) -> str:
        return self.registry.words.plain("lists.caption", title=self.title, count=f"{self.count:,}")

    @property
    def href(self) -> str:
        return f"#r{self.registry.number(self)}"

    def where(self, mask: "NDArray[np.bool_] | pd.Series[bool]", title: str = "") -> "Selection":
        return replace(self, mask=self.mask & np.asarray(mask), titles=(*self.titles, title) if title else self.titles)

    def coded(self, label: str) -> "Selection":
        return self.where(self.registry.archive.coded(label), self.registry.words.plain("lists.coded"))

    def by_people(self, label: str) -> "Selection":
        return self.where(self.registry.archive.by_people(label), self.registry.words.plain("lists.by_people"))

    def with_code(self, label: str, code: str) -> "Selection":
        """The reports that have a code. For a wider class, the focus is on the causes that belong to it."""
        hierarchy = self.registry.archive.hierarchy
        focus = [Concept(label, code)]
        if label in ROLL_UPS:
            causes = [concept for concept in hierarchy.parents if concept.label == CAUSES]
            focus = [cause for cause in causes if code in hierarchy.rolled_up(cause.code, label)]
        name = hierarchy.name(Concept(label, code), self.registry.words.language)
        return replace(
            self._in_rows(self.registry.rows_by_code(label).get(code, []), name), focus=(*self.focus, *map(str, focus))
        )

    def with_severity(self, level: str | None = None) -> "Selection":
        """The reports of this level of severity; with none given, those whose severity is unknown."""
        archive, words = self.registry.archive, self.registry.words
        if level is None:
            return self.where(archive.reports[SEVERITY].isna(), words.plain("lists.unknown_severity"))
        return self.where(archive.reports[SEVERITY] == level, archive.matrix.severities[level].name(words.language))

    def during(self, start: pd.Period, end: pd.Period | None = None) -> "Selection":
        dates, after = self.registry.dates, (end or start) + 1
        in_range = (start.start_time.asm8 <= dates) & (dates < after.start_time.asm8)
        return self.where(in_range, self.registry.words.period(start, end))

    def in_context(self, column: str, value: str, title: str) -> "Selection":
        values = self.registry.context(column)
        return self._in_rows(values.index[values == value], title)

    def stating(self, triples: Iterable[Triple], title: str) -> "Selection":
        """The reports of these triples, with the spans that state them."""
        rows, spans = [], defaultdict(list)
        focus: list[str] = []
        for triple in triples:
            rows.append(self.registry.ids.get_loc(triple.report))
            focus += str(triple.head), str(triple.tail)
            if triple.start is not None and triple.end is not None:
                spans[rows[-1]].append((triple.start, triple.end))
        return replace(self._in_rows(rows, title), focus=tuple(dict.fromkeys(focus)), spans=spans)

    def _in_rows(self, rows: Any, title: str) -> "Selection":
        mask = np.zeros(len(self.mask), dtype=bool)
        mask[rows] = True
        return self.where(mask, title)
