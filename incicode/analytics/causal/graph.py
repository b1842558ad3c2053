"""Triples merged into one graph, and the queries that it answers. NetworkX loads only for those that need it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, fields, replace
from difflib import get_close_matches
from functools import cached_property
from itertools import islice, product
from typing import TYPE_CHECKING

import pandas as pd

from incicode.analytics.archive import Archive
from incicode.analytics.causal.export import write_graph
from incicode.analytics.causal.extraction import extract_triples
from incicode.analytics.hierarchy import ROLL_UPS, Hierarchy
from incicode.errors import InputError
from incicode.files import StrPath
from incicode.io.columns import match_key
from incicode.messages import tr
from incicode.taxonomy import CAUSES
from incicode.text.language import ENGLISH, LANGUAGES
from incicode.triples import Concept, Relation, Triple
from incicode.yamlfile import unknown

if TYPE_CHECKING:
    from networkx import MultiDiGraph

_MAX_LINKS_IN_CHAIN, _MAX_CHAINS_IN_REPORT = 5, 500

Edge = tuple[Concept, Relation, Concept]
Chain = tuple[Concept, ...]


class CausalGraph:
    """The links that reports assert, merged into a graph whose edges keep their reports and quotes.

    Parameters
    ----------
    triples : iterable of Triple
        The links. Only asserted ones, and conditions, make an edge.
    hierarchy : Hierarchy, optional
        The names of codes and the classes that they belong to, as in `archive.hierarchy`.
    language : {"en", "zh"}, default "en"
        The language of the names.

    Attributes
    ----------
    triples : list of Triple
        All the triples, whatever their status.
    evidence : dict
        For each `(head, relation, tail)`, the first triple that states it in each report, by the report's id.

    Examples
    --------
    >>> from incicode.triples import Concept, Relation, Triple
    >>> ice, stall, crash = Concept("causes", "ICE"), Concept("causes", "STALL"), Concept("category", "CRASH")
    >>> graph = CausalGraph([Triple("R1", ice, Relation.LEAD_TO, stall), Triple("R1", stall, Relation.LEAD_TO, crash)])
    >>> graph
    <CausalGraph of 2 edges from 2 triples>
    >>> graph.leads_to("CRASH")[["code", "reports", "directly"]]
        code  reports  directly
    0    ICE        1         0
    1  STALL        1         1
    """

    def __init__(self, triples: Iterable[Triple], hierarchy: Hierarchy | None = None, language: str = ENGLISH) -> None:
        self.triples = list(triples)
        self.hierarchy = hierarchy or Hierarchy()
        self.language = language
        self.evidence: dict[Edge, dict[str, Triple]] = {}
        for triple in self.triples:
            ends = [triple.head, triple.tail]
            head, tail = sorted(ends) if triple.relation == Relation.AND else ends
            if triple.holds:
                self.evidence.setdefault((head, Relation(triple.relation), tail), {}).setdefault(triple.report, triple)

    @classmethod
    def of(cls, archive: Archive, language: str = ENGLISH) -> "CausalGraph":
        """Build the graph of an archive, from `extract_triples`.

        Parameters
        ----------
        archive : Archive
            The coded reports.
        language : {"en", "zh"}, default "en"
            The language of the names.

        Returns
        -------
        CausalGraph
        """
        return cls(extract_triples(archive), archive.hierarchy, language)

    def __repr__(self) -> str:
        return f"<CausalGraph of {len(self.evidence):,} edges from {len(self.triples):,} triples>"

    def name(self, concept: Concept) -> str:
        """A node's name in the graph's language."""
        return self.hierarchy.name(concept, self.language)

    @cached_property
    def network(self) -> "MultiDiGraph[str]":
        """The graph in NetworkX, with `type_of` edges from each code to its classes.

        Nodes have ids such as `causes:E1`. Edges are keyed by relation, and have `reports`, `report_ids` and `quotes`.
        """
        from networkx import MultiDiGraph

        network: MultiDiGraph[str] = MultiDiGraph()
        concepts = self._concepts.union(*map(self.hierarchy.ancestors, self._concepts))
        edges = set(self.evidence)
        for concept in sorted(concepts):
            network.add_node(str(concept), kind=concept.label, code=concept.code, name=self.name(concept))
            edges |= {(concept, Relation.TYPE_OF, parent) for parent in self.hierarchy.parents.get(concept, ())}
        for head, relation, tail in sorted(edges):
            stated = self.evidence.get((head, relation, tail), {})
            quotes = [triple.quote for triple in stated.values()]
            details = {"relation": str(relation), "reports": len(stated), "report_ids": list(stated), "quotes": quotes}
            network.add_edge(str(head), str(tail), key=str(relation), **details)
        return network

    def edges(self, relation: str | None = None) -> pd.DataFrame:
        """List the edges that reports state, the commonest first.

        Parameters
        ----------
        relation : str, optional
            Keep only this relation, such as "lead_to".

        Returns
        -------
        DataFrame
            `head`, `head_name`, `relation`, `tail`, `tail_name`, `reports`, `report_ids` and one `quote`.
        """
        rows = []
        for (head, kind, tail), stated in sorted(self.evidence.items()):
            if relation in (None, kind):
                link = head.code, self.name(head), str(kind), tail.code, self.name(tail)
                rows.append((*link, len(stated), list(stated), _median_quote(stated)))
        return _ranked(rows, ["head", "head_name", "relation", "tail", "tail_name", "reports", "report_ids", "quote"])

    def example(self, edge: Edge) -> str:
        """One report's words for an edge."""
        return _median_quote(self.evidence[edge])

    def triple_table(self) -> pd.DataFrame:
        """List every triple, whatever its status.

        Returns
        -------
        DataFrame
            A column for each attribute of `Triple`.
        """
        rows = [asdict(triple) | {"head": str(triple.head), "tail": str(triple.tail)} for triple in self.triples]
        return pd.DataFrame(rows, columns=[field.name for field in fields(Triple)])

    def leads_to(self, target: str) -> pd.DataFrame:
        """List what leads to a node, directly or by a chain that one report states whole.

        Parameters
        ----------
        target : str
            A code, or a name in any language. A group stands for its causes too.

        Returns
        -------
        DataFrame
            For each cause, its `code` and `name`, how many `reports` lead from it to the target and how many of them
            do so `directly`, their `report_ids` and one `quote`. The commonest comes first.
        """
        import networkx as nx

        targets = self.find(target)
        evidence: dict[Concept, dict[str, Triple]] = defaultdict(dict)
        direct: Counter[Concept] = Counter()
        for report, effects in self._effects_by_report.items():
            reached = [concept for concept in targets if concept in effects]
            paths = nx.multi_source_dijkstra_path(nx.DiGraph(effects).reverse(), reached) if reached else {}
            for cause, path in paths.items():
                if len(path) > 1:
                    evidence[cause][report] = self.evidence[cause, Relation.LEAD_TO, path[-2]][report]
                    direct[cause] += len(path) == 2
        rows = [
            (cause.code, self.name(cause), len(stated), direct[cause], list(stated), _median_quote(stated))
            for cause, stated in sorted(evidence.items())
        ]
        return _ranked(rows, ["code", "name", "reports", "directly", "report_ids", "quote"])

    def chains(self, links: int = 2) -> pd.DataFrame:
        """List the chains of `lead_to` links, the commonest first. A chain counts where one report states all of it.

        Parameters
        ----------
        links : int, default 2
            The fewest links in a chain.

        Returns
        -------
        DataFrame
            The codes of each `chain`, their `names`, and its `reports` and `report_ids`.
        """
        rows = [
            ([concept.code for concept in chain], list(map(self.name, chain)), len(reports), reports)
            for chain, reports in self.chain_reports(links).items()
        ]
        return _ranked(rows, ["chain", "names", "reports", "report_ids"])

    def chain_reports(self, links: int = 2) -> dict[Chain, list[str]]:
        """The ids of each chain's reports: the commonest chain first, and of those the longest."""
        found: dict[Chain, list[str]] = defaultdict(list)
        for report, effects in self._effects_by_report.items():
            for chain in islice(_chains(effects, starts=effects), _MAX_CHAINS_IN_REPORT):
                if len(chain) > links:
                    found[chain].append(report)
        return dict(sorted(found.items(), key=lambda item: (-len(item[1]), -len(item[0]), item[0])))

    def rolled_up(self, label: str) -> "CausalGraph":
        """Replace each cause by the wider class that it belongs to.

        Parameters
        ----------
        label : {"group", "hfacs", "hfacs_level"}
            The kind of class.

        Returns
        -------
        CausalGraph
            A new graph. A cause that has no such class stays as it is.
        """
        if label not in ROLL_UPS:
            raise InputError(unknown(tr("roll-up"), label, ROLL_UPS))
        if not self.hierarchy.codes.get(label):
            raise InputError(
                tr(
                    "the pack has no {label} to roll causes up to; name one with `rules=`, or a table with `hfacs=`",
                    label=label,
                )
            )

        def classes(concept: Concept) -> list[Concept]:
            codes = self.hierarchy.rolled_up(concept.code, label) if concept.label == CAUSES else []
            return [Concept(label, code) for code in codes] or [concept]

        triples = []
        for triple in self.triples:
            ends = product(classes(triple.head), classes(triple.tail))
            triples += [replace(triple, head=head, tail=tail) for head, tail in ends]
        # A cause that was replaced is no node, so `find` must not know it.
        causes = self.hierarchy.codes.get(CAUSES, {})
        kept = {code: cause for code, cause in causes.items() if not self.hierarchy.rolled_up(code, label)}
        return CausalGraph(
            triples, replace(self.hierarchy, codes={**self.hierarchy.codes, CAUSES: kept}), self.language
        )

    def find(self, wanted: str) -> list[Concept]:
        """The concepts with this code or name, in any language. A group stands for its causes too."""
        known = set(self._concepts)
        for label, codes in self.hierarchy.codes.items():
            known |= {Concept(label, code) for code in codes}
        all_names, found = [], set()
        for concept in known:
            names = [str(concept), concept.code, *(self.hierarchy.name(concept, language) for language in LANGUAGES)]
            all_names += names
            if match_key(wanted) in map(match_key, names):
                found.add(concept)
        if not found:
            close = get_close_matches(wanted, all_names, n=1, cutoff=0.75)
            mend = (
                tr("did you mean {close!r}?", close=close[0])
                if close
                else tr("name one of its nodes, or a pack with `rules=`")
            )
            raise InputError(tr("the graph has no code or name {wanted!r}; {mend}", wanted=wanted, mend=mend))
        # Where a code names both a class and a cause or category, as aviation's EI does, the class is not meant.
        specific = {concept for concept in found if concept.label not in ROLL_UPS}
        members = {concept for concept in known if not found.isdisjoint(self.hierarchy.ancestors(concept))}
        return sorted(specific or found | members)

    def write(self, path: StrPath, *, force: bool = False) -> list[str]:
        """Write the graph as GraphML, or as the two CSV files that Neo4j imports.

        Parameters
        ----------
        path : path
            A name that ends in .graphml or .csv. The nodes of NAME.csv go to NAME-nodes.csv.
        force : bool, default False
            Replace an existing file even if it is not a graph that incicode wrote.

        Returns
        -------
        list of str
            The files written.
        """
        return write_graph(self.network, path, force)

    @cached_property
    def _concepts(self) -> set[Concept]:
        return {head for head, _, _ in self.evidence} | {tail for _, _, tail in self.evidence}

    @cached_property
    def _effects_by_report(self) -> dict[str, dict[Concept, list[Concept]]]:
        """Each report's `lead_to` links as adjacency lists. Links of different reports never join into a chain."""
        effects: dict[str, dict[Concept, list[Concept]]] = defaultdict(dict)
        for (head, relation, tail), stated in self.evidence.items():
            for report in stated if relation is Relation.LEAD_TO else ():
                effects[report].setdefault(head, []).append(tail)
                effects[report].setdefault(tail, [])
        return effects


def _chains(effects: Mapping[Concept, list[Concept]], starts: Iterable[Concept], prefix: Chain = ()) -> Iterator[Chain]:
    """Every path without a repeated node that goes on from `prefix` through one of `starts`, depth first."""
    for concept in starts:
        if concept not in prefix:
            chain = (*prefix, concept)
            if prefix:
                yield chain
            if len(chain) <= _MAX_LINKS_IN_CHAIN:
                yield from _chains(effects, effects[concept], chain)


def _median_quote(stated: dict[str, Triple]) -> str:
    """The quote of median length, on one line."""
    quotes = sorted((triple.quote for triple in stated.values() if triple.quote), key=len)
    return " ".join(quotes[(len(quotes) - 1) // 2].split()) if quotes else ""


def _ranked(rows: Iterable[tuple[object, ...]], columns: list[str]) -> pd.DataFrame:
    table = pd.DataFrame(list(rows), columns=columns)
    return table.sort_values("reports", ascending=False, kind="stable", ignore_index=True)
