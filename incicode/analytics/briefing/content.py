"""What a briefing shows: the archive's analyses, cut down to their leading rows."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, cached_property, partial
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from incicode.analytics.archive import SEVERITY, Archive
from incicode.analytics.briefing.charts import Arrow
from incicode.analytics.briefing.selections import BriefingText, Selection, SelectionRegistry
from incicode.analytics.causal.graph import CausalGraph
from incicode.analytics.exposure import Exposure
from incicode.analytics.pairs import cause_pairs
from incicode.analytics.risk import risk_table
from incicode.analytics.tables import GROUP, HFACS_LEVEL, LABELS
from incicode.analytics.trends import FREQUENCIES, choose_period, emerging_risks, trend_table
from incicode.coded import DATE, REVIEW, TEXT
from incicode.errors import InputError
from incicode.findings import SourceName, Status
from incicode.io.columns import find_column, match_key
from incicode.lexicon import lexicon_words
from incicode.measure import ENOUGH_SPOT_CHECKS, Share
from incicode.taxonomy import CATEGORY
from incicode.triples import Concept, Relation

FDR = 0.05
_PERIODS_SHOWN, _ARROWS_SHOWN, _CHAINS_SHOWN = 32, 18, 5
_BREAKDOWNS_SHOWN, _BREAKDOWN_CODES, _BREAKDOWN_VALUES = 2, 8, 6
_MIN_LINKS, _MIN_REPORTS_IN_CONTEXT = 3, 10
_QUOTE_LENGTHS = range(2, 60)

ResultRow = dict[Any, Any]
"""A row of an analysis, as the templates read it."""


class Breakdown(NamedTuple):
    """The leading codes in each of a column's commonest values."""

    title: str
    headings: list[tuple[str, Selection]]
    rows: list[tuple[ResultRow, list[ResultRow | None]]]


class Content:
    """The data of the templates. Each part is computed when the page first asks for it."""

    def __init__(
        self, archive: Archive, words: BriefingText, period: str | None, by: Sequence[str], exposure: Exposure | None
    ) -> None:
        self.archive, self.words, self.exposure = archive, words, exposure
        self.labels = [label for label in archive.columns if len(archive.codes(label))]
        if not self.labels:
            raise InputError("no report has a code, so there is nothing to brief on; name their column with `causes=`")
        self.label = self.labels[0]
        if self.label not in LABELS:
            raise InputError(f"only '{self.label}' has any codes; name it with `causes=`")
        self.period = choose_period(archive.reports[DATE], period)
        self.by = [find_column(archive.context_columns, column, "the archive") for column in by]
        if TEXT in self.by:
            raise InputError("risk cannot be broken down by the reports' text; name a column such as the flight phase")
        self.covered = exposure.covers(archive) if exposure else None
        self._risk_table = partial(risk_table, archive, exposure=exposure, language=words.language)
        self._trend_table = cache(partial(trend_table, archive, period=self.period, exposure=exposure))

        self.registry = SelectionRegistry(archive, words)
        self.reports = Selection(self.registry, np.ones(len(archive), dtype=bool))
        is_coded = archive.coded(self.label)
        has_code = archive.reports.index.isin(archive.codes(self.label).index)
        self.graded = self.reports.where(archive.reports[SEVERITY].notna(), words.plain("lists.graded"))
        self.undated = self.reports.where(archive.reports[DATE].isna(), words.plain("lists.undated"))
        self.uncoded = self.reports.where(~is_coded, words.plain("lists.uncoded"))
        self.to_review = self.reports.where(archive.reports[REVIEW], words.plain("lists.review"))
        self.by_machine = self.reports.where(
            is_coded & ~archive.by_people(self.label), words.plain("lists.key_machine")
        )
        self.with_codes = self.reports.where(has_code, words.plain(f"totals.with_{self.label}"))
        self.codeless = self.reports.where(is_coded & ~has_code, words.plain("lists.codeless"))

    def name(self, concept: Concept) -> str:
        return self.archive.hierarchy.name(concept, self.words.language)

    def heading(self, label: str) -> str:
        """What a label is called: by its pack, unless it is the usual one for its role."""
        column = self.archive.columns.get(label, label)
        names = self.archive.taxonomy.label(label).names
        if label in LABELS and (column == label or not (names or column in self.archive.scheme.labels)):
            return self.words.plain(f"labels.{label}")
        name = names.get(self.words.language) or next(iter(names.values()), column)
        is_repeated = any(
            other.names == names for other in self.archive.taxonomy.labels.values() if other.name != label
        )
        return column if is_repeated else name

    @cached_property
    def accuracy(self) -> list[str]:
        """For each label that the machine coded, how far its codes can be trusted."""
        archive, say, lines = self.archive, self.words.plain, []
        for role in self.labels:
            label = archive.columns[role]
            if label not in archive.scheme.labels or archive.by_people(role)[archive.coded(role)].all():
                continue
            measure, expected = archive.scheme.measures.get(label), archive.expected(role)
            name, shape = self.heading(role), "many" if archive.scheme.labels[label].multilabel else "one"
            if measure and measure.is_enough:
                shares = {"precision": self._share(measure.precision), "recall": self._share(measure.recall)}
                lines.append(say(f"accuracy.measured_{shape}", name=name, count=measure.reports, **shares))
                continue
            few = say("accuracy.few", needed=ENOUGH_SPOT_CHECKS, count=measure.reports if measure else 0)
            if expected:
                whose = say("accuracy.others" if archive.scheme.is_built_in(label) else "accuracy.learnt")
                shares = {"precision": f"{expected.precision:.0%}", "recall": f"{expected.recall:.0%}"}
                lines.append(say(f"accuracy.expected_{shape}", name=name, whose=whose, few=few, **shares))
            else:
                lines.append(say("accuracy.unknown", name=name, few=few))
        return lines

    def _share(self, share: Share) -> str:
        if not share.total:
            return "?"
        return self.words.plain("accuracy.share", value=share.value, low=share.low, high=share.high)

    @cached_property
    def risks(self) -> dict[str, list[ResultRow]]:
        """The rows of `risk_table`, for each label that has any."""
        labels = [label for label in (*self.labels, GROUP, HFACS_LEVEL) if len(self.archive.codes(label))]
        return {label: self._risk_table(label).to_dict("records") for label in labels}

    @cached_property
    def typical_quotes(self) -> dict[Concept, str]:
        """For each code, a quote that is often its evidence: the one with the greatest count times length."""
        quotes: Counter[tuple[Concept, str]] = Counter()
        for record in self.archive.records:
            for finding in record.standing_findings:
                is_rules = finding.status is Status.ASSERTED and finding.source == SourceName.RULES
                if is_rules and len(finding.quote) in _QUOTE_LENGTHS:
                    quotes[Concept(finding.label, finding.code), " ".join(finding.quote.split())] += 1
        ranked = sorted((count * len(quote), concept, quote) for (concept, quote), count in quotes.items() if count > 1)
        return {concept: quote for _, concept, quote in ranked}

    @cached_property
    def outcomes(self) -> dict[str, list[ResultRow]]:
        """For each cell of the matrix, the codes that have an outcome there, the highest risk first."""
        matrix, graded = self.archive.matrix, self.graded.coded(self.label).count
        cells: dict[str, list[ResultRow]] = {cell: [] for cell in matrix.cells}
        for rank, row in enumerate(self.risks[self.label]):
            for level in matrix.severities:
                if row[level]:
                    cells[matrix.cell(level, row[level] / graded)].append(row | {"rank": rank})
        return cells

    @cached_property
    def periods(self) -> list[pd.Period]:
        """The latest periods, for the charts; none where the dates span only one."""
        dated = self.archive.reports[DATE].dropna().dt.to_period(FREQUENCIES[self.period])
        if dated.nunique() < 2:
            return []
        first = dated[dated > dated.max() - _PERIODS_SHOWN].min()
        return list(pd.period_range(first, dated.max()))

    @cached_property
    def rises(self) -> list[ResultRow]:
        """The emerging risks of all labels, which share the false-discovery rate between them."""
        fdr, rows = FDR / len(self.labels), []
        for label in self.labels:
            table = emerging_risks(self.archive, label, period=self.period, fdr=fdr, language=self.words.language)
            rows += table.assign(label=label).to_dict("records")
        return sorted(rows, key=lambda row: (not row["current"], row["q"]))

    @cached_property
    def movers(self) -> list[list[ResultRow]]:
        """Each code's rows for the last two periods that have reports, the greatest change of share first."""
        history = self._trend_table(self.label).query("out_of > 0")
        last_two = [rows.tail(2).to_dict("records") for _, rows in history.groupby("code")]
        moved = [pair for pair in last_two if pair[0]["share"] != pair[-1]["share"]]
        return sorted(moved, key=lambda pair: -abs(pair[1]["share"] - pair[0]["share"]))

    @cached_property
    def trends(self) -> list[tuple[Concept, pd.DataFrame]]:
        """The codes that rose, and then the top risks, each with its recent rows of `trend_table`."""
        risen = [Concept(row["label"], row["code"]) for row in self.rises if row["end"] >= self.periods[0]]
        leading = [Concept(self.label, row["code"]) for row in self.risks[self.label]]
        shown = 9 if len(set(risen)) > 3 else 6  # whole rows of three charts
        trends = []
        for concept in list(dict.fromkeys(risen + leading))[:shown]:
            table = self._trend_table(concept.label)
            rows = table[(table["code"] == concept.code) & (table["period"] >= self.periods[0])]
            if rows["share"].notna().any():
                trends.append((concept, rows))
        return trends

    @cached_property
    def pairs(self) -> list[ResultRow]:
        return cause_pairs(self.archive, language=self.words.language).query("lift > 1").to_dict("records")

    @cached_property
    def breakdowns(self) -> list[Breakdown]:
        """Risk by the columns that were asked for, or else by the usual ones; then causes by category."""
        present = {match_key(column): column for column in reversed(self.archive.context_columns)}
        usual_names = map(match_key, lexicon_words("columns", "context"))
        usual = dict.fromkeys(present[name] for name in usual_names if name in present)
        found = [self._breakdown(column, title=column) for column in self.by or usual]
        if not self.by:
            found = [breakdown for breakdown in found if len(breakdown.headings) > 1][:_BREAKDOWNS_SHOWN]
        category = self.archive.columns.get(CATEGORY)
        if len(self.labels) > 1 and category and category not in self.by:
            found.append(self._breakdown(category, title=self.heading(CATEGORY)))
        return [breakdown for breakdown in found if breakdown.headings]

    @cached_property
    def graph(self) -> CausalGraph:
        return CausalGraph.of(self.archive, self.words.language)

    @cached_property
    def links(self) -> list[Arrow]:
        """The commonest causal links."""
        return self._arrows(Relation.LEAD_TO)

    @cached_property
    def diagram(self) -> tuple[Relation, list[Arrow]]:
        """The causal links or, where reports state too few to draw, an arrow from each cause to its categories."""
        parts = [] if len(self.links) >= _MIN_LINKS else self._arrows(Relation.CONSTITUTE)
        return (Relation.CONSTITUTE, parts) if parts else (Relation.LEAD_TO, self.links)

    @cached_property
    def chains(self) -> list[Selection]:
        """The commonest chains of causal links."""
        chains = []
        for chain, reports in list(self.graph.chain_reports().items())[:_CHAINS_SHOWN]:
            steps = [self.graph.evidence[head, Relation.LEAD_TO, tail] for head, tail in pairwise(chain)]
            triples = (step[report] for report in reports for step in steps)
            chains.append(self.reports.stating(triples, " → ".join(map(self.name, chain))))
        return chains

    def _arrows(self, relation: Relation) -> list[Arrow]:
        edges = [(head, tail, stated) for (head, kind, tail), stated in self.graph.evidence.items() if kind is relation]
        edges.sort(key=lambda edge: (-len(edge[2]), edge[:2]))
        # A link in one report, or one to the fallback category, says little. Those are shown only if few others exist.
        fallback = Concept(CATEGORY, self.archive.taxonomy.label(CATEGORY).fallback or "")
        informative = [(head, tail, stated) for head, tail, stated in edges if len(stated) > 1 and tail != fallback]
        shown = informative if len(informative) >= 2 * _MIN_LINKS else edges
        return [
            Arrow(head, tail, self.reports.stating(stated.values(), f"{self.name(head)} → {self.name(tail)}"))
            for head, tail, stated in shown[:_ARROWS_SHOWN]
        ]

    def _breakdown(self, column: str, title: str) -> Breakdown:
        context, is_coded = self.registry.context(column), self.archive.coded(self.label)
        sizes = context[is_coded[context.index].to_numpy() & (context != "")].value_counts().head(_BREAKDOWN_VALUES)
        large = sizes[sizes >= _MIN_REPORTS_IN_CONTEXT]
        values = (large if len(large) > 1 else sizes).index
        headings = []
        for value in values:
            name = self.name(Concept(CATEGORY, value)) if column == self.archive.columns.get(CATEGORY) else value
            headings.append((name, self.reports.where(is_coded).in_context(column, value, name)))

        table = self._risk_table(self.label, by=column)
        cells = {(row[table.columns[0]], row["code"]): row for row in table.to_dict("records")}
        rows = []
        for row in self.risks[self.label][:_BREAKDOWN_CODES]:
            rows.append((row, [cells.get((value, row["code"])) for value in values]))
        return Breakdown(title, headings, rows)
