"""Precision of the `lead_to` edges that incident reports give, by the model-labelled verdicts in causal-edges.jsonl.

Each data set is cut in two by a hash of the text. The graph was tuned on one half; edges are drawn from the other.
A first draw's verdicts set the probability that a link needs. Its English reports are marked, and not drawn again.
"""

import argparse
import hashlib
import json
import random
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from benchmarks.common import records, text_of
from incicode import Coder
from incicode.analytics import Archive, extract_triples
from incicode.cli.console import print_table
from incicode.measure import Share
from incicode.scoring import held_out
from incicode.triples import Concept, Relation, Triple

VERDICTS_FILE = Path(__file__).with_name("causal-edges.jsonl")
VERDICTS = ("right", "wrong code", "no such link", "reversed", "restates")
# How many edges are drawn from each group of sets, and the most reports that are coded of each set.
DRAWS = {"ASRS": 35, "NTSB": 40, "Chinese": 25}
SETS = {
    "asrs/train": ("ASRS", 4000),
    "ntsb/narratives-train": ("NTSB", 4000),
    "ntsb/train": ("NTSB", 500),  # few, or probable causes would crowd out the narratives
    "aviation-zh/train": ("Chinese", 500),
    "aviation-zh/retold-study": ("Chinese", 500),
    "zh-real/reports-study": ("Chinese", 500),
}


class Edge(NamedTuple):
    """One report's arrow, with the data set and the whole text that it came from."""

    data: str
    triple: Triple
    text: str

    @property
    def key(self) -> tuple[str, str, str]:
        return self.triple.report, str(self.triple.head), str(self.triple.tail)


def coded_half(name: str, tuning: bool) -> Archive:
    every = records(name)
    scored = held_out(map(text_of, every), share=0.5)
    half = [record for record, is_scored in zip(every, scored, strict=True) if is_scored != tuning]
    sample = random.Random(0).sample(half, min(len(half), SETS[name][1]))
    table = pd.DataFrame({"id": [str(record["id"]) for record in sample], "text": list(map(text_of, sample))})
    return Archive(Coder(jobs=1).code(table))


def edges_of(name: str, archive: Archive) -> list[Edge]:
    texts = {report.id: report.text for report in archive.records}
    arrows = (each for each in extract_triples(archive) if each.relation is Relation.LEAD_TO and each.holds)
    return [Edge(name, triple, texts[triple.report]) for triple in arrows]


def digest(*parts: str) -> bytes:
    return hashlib.sha256("\n".join(parts).encode()).digest()


def drawn(edges: list[Edge], count: int) -> list[Edge]:
    """One edge from each of so many reports. Hashes decide, so that the draw barely moves when other edges do."""
    by_report: dict[str, Edge] = {}
    for edge in sorted(edges, key=lambda edge: (digest(edge.triple.report), digest(edge.data, *edge.key))):
        by_report.setdefault(edge.triple.report, edge)
    return list(by_report.values())[:count]


def sheet_row(edge: Edge, archive: Archive) -> dict[str, str]:
    def described(end: str, concept: Concept) -> dict[str, str]:
        code = archive.taxonomy.codes(concept.label)[concept.code]
        return {end: str(concept), f"{end}_name": code.name("en"), f"{end}_definition": code.definition_in("en")}

    ends = described("head", edge.triple.head) | described("tail", edge.triple.tail)
    return {"set": edge.data, "id": edge.triple.report, **ends, "quote": edge.triple.quote, "text": edge.text}


def verdict_rows() -> list[dict[str, str]]:
    return list(map(json.loads, VERDICTS_FILE.read_text("utf-8").splitlines()))


def read_verdicts() -> dict[tuple[str, str, str], str]:
    verdicts = {(row["id"], row["head"], row["tail"]): row["verdict"] for row in verdict_rows()}
    if unknown := set(verdicts.values()) - set(VERDICTS):
        raise SystemExit(f"{VERDICTS_FILE} holds {sorted(unknown)}; a verdict is one of: {', '.join(VERDICTS)}")
    return verdicts


def precision_row(name: str, verdicts: list[str | None]) -> list[object]:
    counts = Counter(verdicts)
    precision = Share.of([(verdict == "right", 1) for verdict in verdicts if verdict])
    return [name, len(verdicts), str(precision), *(counts[verdict] for verdict in VERDICTS), counts[None]]


def print_precision(draws: dict[str, list[Edge]]) -> None:
    known = read_verdicts()
    verdicts = {group: [known.get(edge.key) for edge in edges] for group, edges in draws.items()}
    verdicts["All"] = [verdict for group in draws for verdict in verdicts[group]]
    rows = [precision_row(group, each) for group, each in verdicts.items()]
    print_table(["data", "edges", "precision", *VERDICTS, "no verdict"], rows)
    print("Precision has no baseline: another method's edges would need verdicts of their own.\n")


def coverage_row(name: str, archive: Archive, edges: list[Edge]) -> list[object]:
    """The share of reports with an arrow, beside the share that linking any two of a report's codes would reach."""
    with_arrow = len({edge.triple.report for edge in edges})
    with_two_codes = sum(sum(map(len, report.codes.values())) > 1 for report in archive.records)
    return [name, len(archive), len(edges), with_arrow, with_arrow / len(archive), with_two_codes / len(archive)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sheet", type=Path, metavar="FILE", help="write the drawn edges for a labeller")
    parser.add_argument("--tuning-half", action="store_true", help="use the half that may be studied")
    args = parser.parse_args()

    archives = {name: coded_half(name, args.tuning_half) for name in SETS}
    edges = {name: edges_of(name, archive) for name, archive in archives.items()}
    draws, studied = {}, {row["id"] for row in verdict_rows() if "studied" in row}
    for group, count in DRAWS.items():
        of_group = (edge for name in SETS if SETS[name][0] == group for edge in edges[name])
        draws[group] = drawn([edge for edge in of_group if edge.triple.report not in studied], count)
    if args.sheet:
        rows = [sheet_row(edge, archives[edge.data]) for group in draws.values() for edge in group]
        args.sheet.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), encoding="utf-8")
        print(f"Wrote {len(rows)} edges to {args.sheet}")
        return
    print_precision(draws)
    coverage = [coverage_row(name, archives[name], edges[name]) for name in SETS]
    print_table(["data", "reports", "edges", "with an arrow", "share", "share with two codes"], coverage)


if __name__ == "__main__":
    main()
