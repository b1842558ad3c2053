"""The editable YAML tables beside a pack's taxonomy: the risk matrix, the HFACS hierarchy and the severity scales."""

import logging
import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Self

import pandas as pd

from incicode.errors import InputError, Problem, ProblemsError, check_version
from incicode.files import BUILTIN_PACKS, StrPath
from incicode.io.columns import find_column, listed, match_key
from incicode.io.rows import as_text
from incicode.rules import DEFAULT_PACK
from incicode.rules.loader import TAXONOMY, Pack
from incicode.rules.terms import Expander
from incicode.taxonomy import CATEGORY, CAUSES, Code, Taxonomy
from incicode.text.language import ENGLISH, LANGUAGES
from incicode.triples import Concept
from incicode.yamlfile import Node, read_yaml

log = logging.getLogger(__name__)

VERSION = 1
GROUP, HFACS, HFACS_LEVEL = ROLL_UPS = "group", "hfacs", "hfacs_level"
LABELS = (CAUSES, CATEGORY, *ROLL_UPS)

_VALUE_SEPARATOR = re.compile(r"[;；,，、|\n]")
_REMARK = re.compile(r"\s*[(（][^()（）]*[)）]\s*$")  # the "(2)" of "Fatal(2)"
_VALUES_SHOWN = 5


def own_table(pack: Pack | None, name: str) -> Path | None:
    """The table of this name in the pack, or in the nearest pack that it extends."""
    for source in reversed(pack.sources if pack else ()):
        if source.language == TAXONOMY and source.path.with_name(name).is_file():
            return source.path.with_name(name)
    return None


def table_path(pack: Pack | None, name: str) -> Path:
    """The pack's table, or else the built-in one."""
    return own_table(pack, name) or BUILTIN_PACKS / DEFAULT_PACK / name


@contextmanager
def _open_table(path: StrPath, sections: Sequence[str]) -> Iterator[dict[str, Node]]:
    """A table's sections. All the faults that the block finds in them are raised together at its end."""
    problems: list[Problem] = []
    file = read_yaml(path, problems)
    if problems:
        raise ProblemsError(problems)
    if "version" in file.mapping():
        check_version(path, file.mapping()["version"].text(), VERSION)
    yield _entries(file, sections, optional=("version",))
    if problems:
        raise ProblemsError(problems)


def _entries(node: Node, required: Sequence[str], optional: Sequence[str] = ()) -> dict[str, Node]:
    """A mapping's entries, with an empty value for each that is absent. A required one is then reported."""
    found = node.mapping((*required, *optional))
    for key in required:
        if key not in found:
            node.complain(f"'{key}' is missing here; add it")
    return dict.fromkeys((*required, *optional), Node("", node.path, node.line, [])) | found


def _named_code(code: str, fields: Mapping[str, Node]) -> Code:
    """A code with the names that its entry gives in each language."""
    return Code(code, {language: fields[language].text() for language in LANGUAGES if fields[language].value})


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
    def load(cls, path: StrPath) -> Self:
        """Read a table like `rules/aviation/matrix.yaml`."""
        with _open_table(path, ("severity", "likelihood", "regions")) as table:
            severities, weights = _matrix_section(table["severity"], "weight")
            likelihoods, shares = _matrix_section(table["likelihood"], "share")
            regions, region_cells = _matrix_section(table["regions"], "cells")
            all_cells = [likelihood + severity for likelihood in likelihoods for severity in severities]
            cells = _regions_by_cell(region_cells, all_cells)
            missing = [cell for cell in all_cells if cell not in cells]
            if missing:
                table["regions"].complain(f"no region holds {', '.join(missing)}; put every cell in one")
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
    rows = {code: _entries(node, [key], LANGUAGES) for code, node in section.mapping().items()}
    if not rows:
        section.complain("this section is empty; list at least one entry")
    codes = {code: _named_code(code, row) for code, row in rows.items()}
    return codes, {code: row[key] for code, row in rows.items()}


def _descending(nodes: Mapping[str, Node]) -> dict[str, float]:
    """Numbers that must be listed from the highest down."""
    values: dict[str, float] = {}
    for code, node in nodes.items():
        values[code] = _number(node)
        if values[code] > min(values.values()):
            node.complain("this is more than the entry above it; list the highest first")
    return values


def _number(node: Node) -> float:
    """A number of zero or more, which may be written as a percentage."""
    text = node.text().strip()
    try:
        value = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except ValueError:
        value = math.nan
    if not 0 <= value < math.inf:
        node.complain(f"expected a number of zero or more, not '{text}'")
        return 0
    return value


def _regions_by_cell(region_cells: Mapping[str, Node], all_cells: list[str]) -> dict[str, str]:
    cells: dict[str, str] = {}
    for region, nodes in region_cells.items():
        for node in nodes.items():
            cell = node.choice("cell", all_cells)
            if cells.setdefault(cell, region) != region:
                node.complain(f"{cell} is also in '{cells[cell]}'; keep it in one region")
    return cells


@dataclass(frozen=True, repr=False)
class Hierarchy:
    """The names of codes, and the wider classes that causes roll up to: groups, HFACS categories and HFACS levels.

    Attributes
    ----------
    codes : mapping
        The codes of each label, and of each kind of wider class.
    parents : mapping
        The classes that each `Concept` directly belongs to.
    """

    codes: Mapping[str, Mapping[str, Code]] = field(default_factory=dict)
    parents: Mapping[Concept, list[Concept]] = field(default_factory=dict)

    @classmethod
    def of(cls, taxonomy: Taxonomy, hfacs: StrPath | None = None) -> Self:
        """A taxonomy's codes and groups, and the classes of a table like `rules/aviation/hfacs.yaml`."""
        causes = taxonomy.codes(CAUSES)
        levels: dict[str, Code] = {}
        categories: dict[str, Code] = {}
        parents = defaultdict(list)
        for cause in causes.values():
            if cause.group:
                parents[Concept(CAUSES, cause.code)].append(Concept(GROUP, cause.group))
        if hfacs:
            with _open_table(hfacs, ("levels", "categories")) as table:
                for code, node in table["levels"].mapping().items():
                    levels[code] = _named_code(code, _entries(node, (), LANGUAGES))
                for code, node in table["categories"].mapping().items():
                    fields = _entries(node, ["level"], ["causes", *LANGUAGES])
                    categories[code] = _named_code(code, fields)
                    parents[Concept(HFACS, code)].append(Concept(HFACS_LEVEL, fields["level"].choice("level", levels)))
                    for item in fields["causes"].items():
                        member = item.choice("cause", causes) if causes else item.text()
                        parents[Concept(CAUSES, member)].append(Concept(HFACS, code))
        classes = {GROUP: taxonomy.groups, HFACS: categories, HFACS_LEVEL: levels}
        codes = {name: taxonomy.codes(name) for name in (CAUSES, CATEGORY, *taxonomy.labels)}
        return cls(codes | classes, dict(parents))

    def name(self, concept: Concept, language: str = ENGLISH) -> str:
        """The concept's name, or its code where it has none."""
        return self.codes.get(concept.label, {}).get(concept.code, Code(concept.code)).name(language)

    def names(self, label: str, codes: Iterable[str], language: str) -> list[str]:
        """The names of several codes of one label."""
        return [self.name(Concept(label, code), language) for code in codes]

    def ancestors(self, concept: Concept) -> list[Concept]:
        """Every class that the concept belongs to, the nearest first."""
        found = list(self.parents.get(concept, ()))
        for parent in self.parents.get(concept, ()):
            found += self.ancestors(parent)
        return list(dict.fromkeys(found))

    def rolled_up(self, cause: str, label: str) -> list[str]:
        """The classes of one kind, such as "group", that a cause belongs to."""
        return [ancestor.code for ancestor in self.ancestors(Concept(CAUSES, cause)) if ancestor.label == label]

    def __repr__(self) -> str:
        return f"<Hierarchy of {sum(map(len, self.codes.values())):,} codes and classes>"


class SeverityScale(NamedTuple):
    """One way to grade severity: the columns that use it, and the level of each value, all by their `match_key`."""

    columns: frozenset[str]
    levels: Mapping[str, str]

    def level(self, value: str) -> str | None:
        """The level of a value, with or without a remark in brackets after it."""
        return self.levels.get(match_key(value)) or self.levels.get(match_key(_REMARK.sub("", value[:200])))

    def coverage(self, counts: Counter[str]) -> int:
        """How many of these values the scale can grade."""
        return sum(count for value, count in counts.items() if self.level(value))


def load_scales(path: StrPath, levels: Collection[str]) -> list[SeverityScale]:
    """Read a table like `rules/aviation/severity.yaml`. `levels` are the matrix's severities."""
    expander, scales = Expander({}), []
    with _open_table(path, ("scales",)) as table:
        for node in table["scales"].mapping().values():
            fields = _entries(node, ["levels"], ["columns"])
            columns = frozenset(match_key(column.text()) for column in fields["columns"].items())
            level_of: dict[str, str] = {}
            for level, values in fields["levels"].mapping(levels).items():
                level_of |= {match_key(value): level for value in expander.expand(values.items())}
            scales.append(SeverityScale(columns, level_of))
    return scales


def grade(
    reports: pd.DataFrame, scales: Sequence[SeverityScale], levels: Sequence[str], columns: Sequence[str] | None = None
) -> pd.DataFrame:
    """Each report's level by each column that gives one: the named `columns`, or else those that a scale lists."""
    named = [find_column(reports.columns, column, "the archive") for column in columns or ()]
    graded = {}
    for column in map(str, reports.columns) if columns is None else named:
        own_scales = [scale for scale in scales if match_key(column) in scale.columns]
        if own_scales or named:
            cells = reports[column].astype(object).map(as_text)
            level_of = _grade_cells(column, Counter(cells), [*own_scales, *scales], levels, is_named=bool(named))
            if level_of:
                graded[column] = cells.map(level_of).astype(pd.CategoricalDtype(list(levels), ordered=True))
    return pd.DataFrame(graded, index=reports.index)


def _grade_cells(
    column: str, cells: Counter[str], scales: Sequence[SeverityScale], levels: Sequence[str], is_named: bool
) -> dict[str, str]:
    """The worst level in each cell that has one, by the first of the scales that grade most of the column's values."""
    values = {cell: _split_cell(cell, scales) for cell in cells}
    counts: Counter[str] = Counter()
    for cell, count in cells.items():
        counts.update(dict.fromkeys(values[cell], count))
    scale = max(scales, key=lambda scale: scale.coverage(counts), default=SeverityScale(frozenset(), {}))

    unknown = [value for value, _ in counts.most_common() if not scale.level(value)][:_VALUES_SHOWN]
    mend = "add them to a copy of severity.yaml and pass that as `severity_table=`"
    if is_named and not scale.coverage(counts):
        raise InputError(f"no value of {column!r} is a known severity ({listed(unknown)}); {mend}")
    if unknown:
        log.warning("Values of %r that give no severity: %s; %s", column, listed(unknown), mend)

    found = {cell: list(filter(None, map(scale.level, values[cell]))) for cell in cells}
    return {cell: min(found[cell], key=levels.index) for cell in cells if found[cell]}


def _split_cell(cell: str, scales: Iterable[SeverityScale]) -> list[str]:
    """The values in a cell. One that a scale lists whole is not split at its commas."""
    if any(match_key(cell) in scale.levels for scale in scales):
        return [cell]
    return [value.strip() for value in _VALUE_SEPARATOR.split(cell) if value.strip()]
