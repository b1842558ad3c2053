"""A pack's risk matrix: its severities, its likelihoods, and how tolerable each cell is."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from incicode.files import StrPath
from incicode.messages import tr
from incicode.rules.loader import Pack
from incicode.rules.tables import entries, named_code, open_table, table_path
from incicode.taxonomy import Code
from incicode.text.language import LANGUAGES
from incicode.yamlfile import Node


@dataclass(frozen=True, repr=False)
class Matrix:
    """A risk matrix. Each mapping runs from worst to mildest. A cell is named by likelihood and severity: `4B`.

    Attributes
    ----------
    severities, likelihoods, regions : mapping
        The `Code` of each column, row and region.
    weights : mapping
        The weight of each severity in a risk score.
    shares : mapping
        The share of reports at which each likelihood begins.
    cells : mapping
        The region of each cell.
    """

    severities: Mapping[str, Code]
    weights: Mapping[str, float]
    likelihoods: Mapping[str, Code]
    shares: Mapping[str, float]
    regions: Mapping[str, Code]
    cells: Mapping[str, str]

    @classmethod
    def of(cls, pack: Pack | None) -> Self:
        """The pack's matrix, or else the built-in one."""
        return cls.load(table_path(pack, "matrix.yaml"))

    @classmethod
    def load(cls, path: StrPath) -> Self:
        """Read a table like `rules/aviation/matrix.yaml`."""
        with open_table(path, ("severity", "likelihood", "regions")) as table:
            severities, weights = _matrix_section(table["severity"], "weight")
            likelihoods, shares = _matrix_section(table["likelihood"], "share")
            regions, region_cells = _matrix_section(table["regions"], "cells")
            all_cells = [likelihood + severity for likelihood in likelihoods for severity in severities]
            cells = _regions_by_cell(region_cells, all_cells)
            missing = [cell for cell in all_cells if cell not in cells]
            if missing:
                table["regions"].complain(
                    tr("no region holds {missing}; put every cell in one", missing=", ".join(missing))
                )
            return cls(severities, _descending(weights), likelihoods, _descending(shares), regions, cells)

    def cell(self, severity: str, share: float) -> str:
        """The cell of an outcome of this severity that this share of reports has."""
        reached = [likelihood for likelihood, least in self.shares.items() if share >= least]
        return (reached[0] if reached else list(self.shares)[-1]) + severity

    def severity_of(self, cell: str) -> str:
        """The severity of a cell's column."""
        return next(level for level in self.severities for likelihood in self.likelihoods if likelihood + level == cell)

    def worst_cell(self, shares: Mapping[str, float]) -> str | None:
        """Of a code's outcomes, given as a share for each severity, the most severe of those in the worst region."""
        cells = [self.cell(severity, shares[severity]) for severity in self.severities if shares[severity] > 0]
        return min(cells, key=lambda cell: list(self.regions).index(self.cells[cell]), default=None)

    def __repr__(self) -> str:
        return f"<Matrix of {len(self.likelihoods)} likelihoods by {len(self.severities)} severities>"


def _matrix_section(section: Node, key: str) -> tuple[dict[str, Code], dict[str, Node]]:
    """Each entry's names, and its value for `key`."""
    rows = {code: entries(node, [key], LANGUAGES) for code, node in section.mapping().items()}
    if not rows:
        section.complain(tr("this section is empty; list at least one entry"))
    codes = {code: named_code(code, row) for code, row in rows.items()}
    return codes, {code: row[key] for code, row in rows.items()}


def _descending(nodes: Mapping[str, Node]) -> dict[str, float]:
    """Numbers that must be listed from the highest down."""
    values: dict[str, float] = {}
    for code, node in nodes.items():
        values[code] = _number(node)
        if values[code] > min(values.values()):
            node.complain(tr("this is more than the entry above it; list the highest first"))
    return values


def _number(node: Node) -> float:
    """A number of zero or more, which may be written as a percentage."""
    text = node.text().strip()
    try:
        value = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except ValueError:
        value = math.nan
    if not 0 <= value < math.inf:
        node.complain(tr("expected a number of zero or more, not '{text}'", text=text))
        return 0
    return value


def _regions_by_cell(region_cells: Mapping[str, Node], all_cells: list[str]) -> dict[str, str]:
    cells: dict[str, str] = {}
    for region, nodes in region_cells.items():
        for node in nodes.items():
            cell = node.choice(tr("cell"), all_cells)
            if cells.setdefault(cell, region) != region:
                node.complain(tr("{cell} is also in '{region}'; keep it in one region", cell=cell, region=cells[cell]))
    return cells
