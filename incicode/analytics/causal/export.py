"""The graph as GraphML, and as the CSV files that Neo4j imports. Neither has lists, so those are written as JSON."""

import csv
import json
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from incicode.errors import InputError
from incicode.files import StrPath
from incicode.io.cells import escape
from incicode.io.guard import Output, OutputKind, head_of
from incicode.messages import tr, translatable

if TYPE_CHECKING:
    from networkx import MultiDiGraph

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
# What XML's older and stricter rule for names allows, among Latin and Chinese. "_x" starts an escape.
_NOT_IN_ID = re.compile("[^A-Za-z0-9._:\u4e00-\u9fa5-]|_(?=x)")
_ATTRIBUTES = {"code", "name", "kind", "label", "relation", "reports", "report_ids", "quotes"}
# Neo4j's header for each attribute.
_NODE_HEADER = {"id:ID": "id", "code": "code", "name": "name", ":LABEL": "kind"}
_EDGE_HEADER = {
    ":START_ID": "head",
    ":END_ID": "tail",
    ":TYPE": "relation",
    "reports:int": "reports",
    "report_ids": "report_ids",
    "quotes": "quotes",
}


def _is_graph(path: Path) -> bool:
    head = head_of(path).decode(errors="replace")
    if path.suffix.lower() == ".csv":
        return head.partition("\n")[0] in (",".join(_NODE_HEADER), ",".join(_EDGE_HEADER))
    # Gephi and yEd save their own header, and add the positions of the nodes.
    keys = set(re.findall(r'<key id="([^"]*)"', head))
    return head.startswith("<?xml version='1.0' encoding='utf-8'?>\n<graphml") and keys <= _ATTRIBUTES


GRAPH = OutputKind(translatable("a graph"), _is_graph)


def graph_paths(output: StrPath) -> list[Path]:
    """The files that an output's name stands for: for CSV, the edges and then the nodes."""
    path = Path(output)
    if path.suffix.lower() == ".graphml":
        return [path]
    if path.suffix.lower() == ".csv":
        return [path, path.with_name(f"{path.stem}-nodes{path.suffix}")]
    raise InputError(
        tr("{path}: a graph is written as .graphml, or as .csv for Neo4j; end the name with one of them", path=path)
    )


def write_graph(network: "MultiDiGraph[str]", output: StrPath, force: bool = False) -> list[str]:
    """Write the files of `graph_paths`, whole or not at all."""
    paths = graph_paths(output)
    outputs = [Output(path, GRAPH, force) for path in paths]
    outputs[0].check()  # before the nodes are replaced
    with outputs[0].written() as first:
        if len(outputs) == 1:
            _write_graphml(network, first)
        else:
            with outputs[1].written() as second:
                _write_neo4j(network, first, second)
    return [str(path) for path in paths]


def _write_graphml(network: "MultiDiGraph[str]", path: Path) -> None:
    import networkx as nx

    # Gephi and yEd show a node's `label`, and want each edge's id to be unique.
    flat: MultiDiGraph[str] = nx.MultiDiGraph()
    for node, details in network.nodes(data=True):
        flat.add_node(_graphml_id(node), **_scalars(details | {"label": details["name"]}))
    for number, (head, tail, details) in enumerate(network.edges(data=True)):
        flat.add_edge(_graphml_id(head), _graphml_id(tail), f"e{number}", **_scalars(details))
    nx.write_graphml_xml(flat, path, named_key_ids=True)


def _graphml_id(node: str) -> str:
    """An id must be an XML name token. Any other character is written as its code point, a space as `_x0020_`."""
    return _NOT_IN_ID.sub(lambda found: f"_x{ord(found[0]):04X}_", node)


def _write_neo4j(network: "MultiDiGraph[str]", edge_path: Path, node_path: Path) -> None:
    edges = [details | {"head": head, "tail": tail} for head, tail, details in network.edges(data=True)]
    _write_csv(edge_path, _EDGE_HEADER, edges)
    _write_csv(node_path, _NODE_HEADER, [details | {"id": node} for node, details in network.nodes(data=True)])


def _write_csv(path: Path, header: Mapping[str, str], rows: Iterable[Mapping[str, Any]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(header)
        for row in map(_scalars, rows):
            writer.writerow(escape(" ".join(str(row[name]).splitlines())) for name in header.values())


def _scalars(details: Mapping[str, Any]) -> dict[str, Any]:
    """These attributes with lists as JSON, and without the characters that XML forbids."""
    scalars = {}
    for name, value in details.items():
        scalar = json.dumps(value, ensure_ascii=False) if isinstance(value, list) else value
        scalars[name] = _NOT_XML.sub("\ufffd", scalar) if isinstance(scalar, str) else scalar
    return scalars
