"""What a briefing shows: the archive's analyses, cut down to their leading rows."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache, cached_property, partial
from itertools import pairwise
from typing import Any, NamedTuple, cast

import numpy as np
import pandas as pd

from incicode.analytics.archive import Archive
from incicode.analytics.briefing.charts import Arrow
from incicode.analytics.briefing.editions import FULL_TEXT, Edition, keyword_spans, keywords
from incicode.analytics.briefing.selections import BriefingText, Selection, SelectionRegistry
from incicode.analytics.causal.graph import CausalGraph
from incicode.analytics.exposure import Exposure
from incicode.analytics.gaps import find_gaps, is_monthly
from incicode.analytics.hierarchy import GROUP, HFACS_LEVEL, LABELS
from incicode.analytics.pairs import cause_pairs
from incicode.analytics.risk import risk_table
from incicode.analytics.severity import Grade
from incicode.analytics.trends import FREQUENCIES, choose_period, emerging_risks, trend_table
from incicode.coded import DATE, REVIEW, SEVERITY, TEXT
from incicode.errors import InputError
from incicode.io.columns import find_column, match_key
from incicode.lexicon import lexicon_words
from incicode.messages import tr
from incicode.taxonomy import CATEGORY
from incicode.triples import Concept, Relation

FDR = 0.05
FEWEST_REPORTS = 5
"""No key message rests on fewer."""
_PERIODS_SHOWN, _ARROWS_SHOWN, _CHAINS_SHOWN = 32, 18, 5
_BREAKDOWNS_SHOWN, _BREAKDOWN_CODES, _BREAKDOWN_VALUES = 2, 8, 6
_MIN_LINKS, _MIN_REPORTS_FOR_SHARE = 3, 10
_PAIRS_SHOWN, _MOVERS_SHOWN, _KEYWORDS_SHOWN, _MEANINGS_SHOWN = 8, 6, 3, 4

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
        self,
        archive: Archive,
        words: BriefingText,
        edition: Edition,
        period: str | None,
        by: Sequence[str],
        exposure: Exposure | None,
    ) -> None:
        self.archive, self.words, self.edition, self.exposure = archive, words, edition, exposure
        self.labels = [label for label in archive.columns if len(archive.codes(label))]
        if not self.labels:
            raise InputError(
                tr("no report has a code, so there is nothing to brief on; name their column with `causes=`")
            )
        self.label = self.labels[0]
        if self.label not in LABELS:
            raise InputError(tr("only '{label}' has any codes; name it with `causes=`", label=self.label))
        self.period = choose_period(archive.reports[DATE], period)
        self.gaps = find_gaps(archive.reports[DATE], FREQUENCIES[self.period])
        words.partial_periods = self.gaps.partial
        self.by = [find_column(archive.context_columns, column, tr("the archive")) for column in by]
        if TEXT in self.by:
            raise InputError(
                tr("risk cannot be broken down by the reports' text; name a column such as the flight phase")
            )
        self._refuse_prose()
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
        self.ranked = self.graded.where(has_code)
        self.codeless = self.reports.where(is_coded & ~has_code, words.plain("lists.codeless"))

    def _refuse_prose(self) -> None:
        """The page prints the values of its columns of codes and of context, whatever the edition."""
        archive = self.archive
        peoples = [column for column in archive.columns.values() if column not in archive.scheme.answer_columns()]
        for column in () if self.edition.name == FULL_TEXT else filter(archive.is_prose, [*self.by, *peoples]):
            raise InputError(
                tr(
                    "{column!r} holds report text, which the page would print; "
                    "name another column, or give `full_text=`",
                    column=column,
                )
            )

    def name(self, concept: Concept) -> str:
        return self.archive.hierarchy.name(concept, self.words.language)

    def definition(self, concept: Concept) -> str:
        return self.archive.hierarchy.definition(concept, self.words.language)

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
    def risks(self) -> dict[str, list[ResultRow]]:
        """The rows of `risk_table`, for each label that has any."""
        labels = [label for label in (*self.labels, GROUP, HFACS_LEVEL) if len(self.archive.codes(label))]
        return {label: self._risk_table(label).to_dict("records") for label in labels}

    @cached_property
    def top_risk(self) -> ResultRow | None:
        """The code with the highest risk score, if most reports have a severity and enough of its own do."""
        if 2 * self.graded.coded(self.label).count < self.reports.coded(self.label).count:
            return None
        return next((row for row in self.risks[self.label] if row["reports"] - row["unknown"] >= FEWEST_REPORTS), None)

    def commonest(self, label: str) -> ResultRow | None:
        """A label's most frequent code, if it has enough reports."""
        rows = [row for row in self.risks[label] if row["reports"] >= FEWEST_REPORTS]
        return max(rows, key=lambda row: row["reports"], default=None)

    @cached_property
    def usual_keywords(self) -> dict[Concept, list[str]]:
        """For each code, the keywords by which the rules find it in the most reports."""
        counts: defaultdict[Concept, Counter[str]] = defaultdict(Counter)
        spellings: dict[str, str] = {}
        for record in self.archive.records:
            findings = (each for each in record.standing_findings if each.label == self.label and keyword_spans(each))
            for code, words in dict.fromkeys((each.code, keywords(record.text, each)) for each in findings):
                counts[Concept(self.label, code)][spellings.setdefault(words.lower(), words)] += 1
        return {
            concept: [words for words, count in found.most_common(_KEYWORDS_SHOWN) if count > 1]
            for concept, found in counts.items()
        }

    @cached_property
    def severity_meanings(self) -> dict[str, list[Grade]]:
        """For each level, the values that most often put a report there."""
        counts = Counter(filter(None, self.archive.grades))
        return {
            level: [grade for grade, _ in counts.most_common() if grade.level == level][:_MEANINGS_SHOWN]
            for level in self.archive.matrix.severities
        }

    @cached_property
    def ceiling(self) -> str | None:
        """The gravest level that these reports' columns can give, where the matrix has a graver one."""
        levels = list(self.archive.matrix.severities)
        gravest = next((level for level in levels if level in self.archive.possible_severities), levels[0])
        return None if gravest == levels[0] else gravest

    @cached_property
    def unranked(self) -> tuple[str, Selection] | None:
        """The gravest level here, and its reports that have no code, if that level can be intolerable."""
        matrix = self.archive.matrix
        level = next((level for level, grades in self.severity_meanings.items() if grades), None)
        worst_cells = [cell for cell, region in matrix.cells.items() if region == next(iter(matrix.regions))]
        if level is None or level not in map(matrix.severity_of, worst_cells):
            return None
        reports = self.reports.with_severity(level).where(~self.ranked.mask, self.words.plain("lists.codeless"))
        return (level, reports) if reports.count else None

    @cached_property
    def in_worst_region(self) -> list[tuple[ResultRow, int]]:
        """The codes in the matrix's least tolerable region, each with the number of reports that put it there."""
        matrix = self.archive.matrix
        rows = [row for row in self.risks[self.label] if row["region"] == next(iter(matrix.regions))]
        return [(row, row[matrix.severity_of(row["cell"])]) for row in rows]

    @cached_property
    def periods(self) -> list[pd.Period]:
        """The latest periods, for the charts; none where the dates span only one."""
        dated = self.archive.reports[DATE].dropna().dt.to_period(FREQUENCIES[self.period])
        if dated.nunique() < 2:
            return []
        first = dated[dated > dated.max() - _PERIODS_SHOWN].min()
        return list(pd.period_range(first, dated.max()))

    @property
    def last_date(self) -> str:
        dates = self.archive.reports[DATE]
        return self.words.bare_period(dates.max().to_period("M" if is_monthly(dates) else "D"))

    @cached_property
    def rises(self) -> list[ResultRow]:
        """The emerging risks of all labels, which share the false-discovery rate between them."""
        fdr, rows = FDR / len(self.labels), []
        for label in self.labels:
            table = emerging_risks(self.archive, label, period=self.period, fdr=fdr, language=self.words.language)
            rows += table.assign(label=label).to_dict("records")
        return sorted(rows, key=lambda row: (not row["current"], row["q"]))

    @cached_property
    def key_rise(self) -> ResultRow | None:
        """The most significant rise that lasts to the latest period, and has enough reports."""
        return next((row for row in self.rises if row["current"] and row["reports"] >= FEWEST_REPORTS), None)

    @cached_property
    def movers(self) -> list[list[ResultRow]]:
        """The codes of any label whose shares moved most, each with its rows for the last two periods with reports."""
        moved = []
        for label in self.labels:
            history = self._trend_table(label).assign(label=label)
            last_two = history[
                history["period"].isin(self._last_two_periods) & (history["out_of"] >= _MIN_REPORTS_FOR_SHARE)
            ]
            moved += [rows.to_dict("records") for _, rows in last_two.groupby("code")]
        moved = [pair for pair in moved if pair[0]["share"] != pair[-1]["share"]]
        return sorted(moved, key=lambda pair: -abs(pair[1]["share"] - pair[0]["share"]))[:_MOVERS_SHOWN]

    @property
    def latest(self) -> pd.Period:
        """The last period that has any coded report."""
        return (self._last_two_periods or self.periods)[-1]

    @cached_property
    def _last_two_periods(self) -> list[pd.Period]:
        return sorted(set(self._trend_table(self.label).query("out_of > 0")["period"]))[-2:]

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
        return (
            cause_pairs(self.archive, language=self.words.language)
            .query("lift > 1")
            .head(_PAIRS_SHOWN)
            .to_dict("records")
        )

    @cached_property
    def key_pair(self) -> ResultRow | None:
        """The clearest of the pairs that are shown."""
        return next((pair for pair in self.pairs if pair["q"] <= FDR and pair["reports"] >= FEWEST_REPORTS), None)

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

    def example(self, arrow: Arrow) -> str:
        """One report's words for a causal link, as far as the edition shows them."""
        edge = arrow.head, Relation.LEAD_TO, arrow.tail
        triples, typical = self.graph.evidence[edge].values(), self.graph.example(edge)
        triple = next((each for each in triples if each.quote == typical), next(iter(triples)))
        record = self.archive.records[cast(int, self.registry.ids.get_loc(triple.report))]
        return self.edition.quote(record, triple.start or 0, triple.end or 0)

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
        large = sizes[sizes >= _MIN_REPORTS_FOR_SHARE]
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
