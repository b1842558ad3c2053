"""The risk matrix: severities with their weights, likelihoods with their bands, and the region of every cell."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from incicode.analytics.tables import entries, named, number, open_table
from incicode.files import StrPath
from incicode.taxonomy import Code
from incicode.text.language import LANGUAGES
from incicode.yamlfile import Node


@dataclass(frozen=True)
class Matrix:
    """Each mapping runs from the worst to the mildest. A cell is named by its likelihood and severity: `4B`."""

    severities: Mapping[str, Code]
    weights: Mapping[str, float]
    likelihoods: Mapping[str, Code]
    shares: Mapping[str, float]
    regions: Mapping[str, Code]
    cells: Mapping[str, str]

    @classmethod
    def load(cls, path: StrPath) -> Self:
        """Read a table like `rules/aviation/matrix.yaml`."""
        with open_table(path, ("severity", "likelihood", "regions")) as table:
            severities, weights = _rows(table["severity"], "weight")
            likelihoods, shares = _rows(table["likelihood"], "share")
            regions, listed = _rows(table["regions"], "cells")
            every = [likelihood + severity for likelihood in likelihoods for severity in severities]
            cells = _cells(listed, every)
            if missing := [cell for cell in every if cell not in cells]:
                table["regions"].complain(f"no region holds {', '.join(missing)}; put every cell in one")
            return cls(severities, _falling(weights), likelihoods, _falling(shares), regions, cells)

    def cell(self, severity: str, share: float) -> str:
        """The cell of an outcome that this share of reports has."""
        bands = [likelihood for likelihood, least in self.shares.items() if share >= least]
        return (bands[0] if bands else list(self.shares)[-1]) + severity

    def severity_of(self, cell: str) -> str:
        return next(level for level in self.severities for likelihood in self.likelihoods if likelihood + level == cell)

    def worst_cell(self, shares: Mapping[str, float]) -> str | None:
        """Of a code's outcomes, given as a share for each severity, the gravest of those in the worst region."""
        cells = [self.cell(severity, shares[severity]) for severity in self.severities if shares[severity] > 0]
        return min(cells, key=lambda cell: list(self.regions).index(self.cells[cell]), default=None)


def _rows(section: Node, key: str) -> tuple[dict[str, Code], dict[str, Node]]:
    rows = {code: entries(node, [key], LANGUAGES) for code, node in section.mapping().items()}
    if not rows:
        section.complain("this section is empty; list at least one entry")
    return {code: named(code, row) for code, row in rows.items()}, {code: row[key] for code, row in rows.items()}


def _falling(nodes: Mapping[str, Node]) -> dict[str, float]:
    values: dict[str, float] = {}
    for code, node in nodes.items():
        values[code] = number(node)
        if values[code] > min(values.values()):
            node.complain("this is more than the entry above it; list the highest first")
    return values


def _cells(listed: Mapping[str, Node], every: list[str]) -> dict[str, str]:
    cells: dict[str, str] = {}
    for region, nodes in listed.items():
        for node in nodes.items():
            cell = node.choice("cell", every)
            if cells.setdefault(cell, region) != region:
                node.complain(f"{cell} is also in '{cells[cell]}'; keep it in one region")
    return cells
