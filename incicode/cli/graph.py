"""`incicode graph`: the causal graph of coded reports."""

import argparse
from collections import Counter
from typing import TYPE_CHECKING

from incicode.cli import llm_options
from incicode.cli.console import console, print_table
from incicode.cli.options import add_archive_arguments, add_force_argument, check_output, read_archive
from incicode.errors import InputError
from incicode.messages import LANGUAGES
from incicode.parallel import less_frequent_gc
from incicode.taxonomy import CAUSES
from incicode.triples import Relation

if TYPE_CHECKING:
    from incicode.analytics import CausalGraph


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("-o", "--output", metavar="OUT", help="a .graphml file, or a .csv file for Neo4j with OUT-nodes.csv beside it")
    add("--leads-to", metavar="CODE", help="print what leads to this code or name, in place of the commonest links")
    add("--roll-up", choices=("group", "hfacs", "hfacs_level"), help="put each cause's wider class in its place")
    add("--top", type=int, default=10, metavar="N", help="rows to print of each table (default: %(default)s)")
    add("--language", type=str.lower, choices=LANGUAGES, help="the language of names (default: that of the reports)")
    add_force_argument(parser)
    add_archive_arguments(parser)
    llm_options.add_linking_arguments(parser)


@less_frequent_gc()
def run(args: argparse.Namespace) -> None:
    from incicode.analytics import CausalGraph, extract_triples
    from incicode.analytics.causal.export import GRAPH, graph_paths

    if args.top < 1:
        raise InputError(f"--top must be 1 or more, not {args.top}")
    for path in graph_paths(args.output) if args.output else ():
        check_output(args, path, GRAPH)
    archive = read_archive(args, severity=())
    linker = llm_options.llm_linker(args, archive.taxonomy)
    if linker and args.dry_run:
        llm_options.print_plan(linker.plan(archive.reports), linker.model)
        return
    triples = extract_triples(archive) + (linker.extract(archive.reports) if linker else [])
    if archive.codes(CAUSES).empty:
        console().print("No report has a cause, so there is nothing to link. --causes names a column of causes.")
    elif not (archive.pack or archive.is_machine_coded or linker):
        console().print("Links are read from the words behind each code. To find those, name a pack with --rules.")
    graph = CausalGraph(triples, archive.hierarchy, args.language or archive.language)
    if args.roll_up:
        graph = graph.rolled_up(args.roll_up)
    if args.leads_to:
        _print_causes(graph, args.leads_to, args.top)
    else:
        _print_overview(graph, len(archive), args.top)
    if linker:
        llm_options.print_counts(linker)
    if args.output:
        console().print(f"\nWrote {' and '.join(graph.write(args.output, force=args.force))}")


def _print_causes(graph: "CausalGraph", target: str, top: int) -> None:
    table = graph.leads_to(target).head(top)[["code", "name", "reports", "directly", "quote"]]
    if table.empty:
        console().print(f"No report states what led to {target}.")
    else:
        print_table(list(table.columns), table.to_numpy().tolist(), f"What leads to {target}")


def _print_overview(graph: "CausalGraph", reports: int, top: int) -> None:
    edges = Counter(relation for *_, relation in graph.network.edges(keys=True))
    by_relation = "".join(f", {edges[relation]:,} {relation}" for relation in Relation if edges[relation])
    left_out = sum(not triple.holds for triple in graph.triples)
    console().print(
        f"Reports: {reports:,}. Nodes: {len(graph.network):,}. Edges: {edges.total():,}{by_relation}. "
        f"Links left out as not asserted of this event: {left_out:,}."
    )
    links, chains = graph.edges(Relation.LEAD_TO).head(top), graph.chains().head(top)
    if len(links):
        rows = links[["reports", "head_name", "tail_name"]].to_numpy().tolist()
        print_table(("reports", "cause", "leads to"), rows, "Commonest links")
    if len(chains):
        print_table(
            ("reports", "chain"),
            zip(chains["reports"].tolist(), chains["names"].str.join(" -> "), strict=True),
            "Commonest chains",
        )
