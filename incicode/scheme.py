"""What reports were coded under, as every output records it, and the columns that follow from that."""

import json
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any, Self

from incicode.coded import (
    CODED_WITH,
    CONFIDENCE,
    DECISIONS,
    DUPLICATE_OF,
    FINDINGS,
    LIKELIEST,
    PROBABILITIES,
    QUESTIONS,
    REASONS,
    REVIEW,
    SPOT_CHECK,
)
from incicode.errors import check_version
from incicode.findings import SourceName
from incicode.measure import Measure
from incicode.messages import tr
from incicode.taxonomy import Label

VERSION = 4

# Whether a pack's model came with incicode, or has learnt from the user's reports.
BUILT_IN, OWN = "built-in", "own"


@dataclass(frozen=True)
class Scheme:
    """What reports were coded under. Every output records it in the column `coded_with`.

    Attributes
    ----------
    labels : mapping
        Each `Label`, by name. An output does not record their codes.
    sources : mapping
        For each label, the names of the sources that answer it. The last has the final word.
    packs : mapping
        For each label, the pack that declares it: a built-in name or a folder. A table that was put together from
        several runs may have several.
    models : mapping
        For each label that a pack's model answers: "built-in" or "own", and the start of the model's fingerprint.
    measures : mapping
        For each label that has any spot checks, what all those in the corrections showed at the time.
    version : int
        That of the table's format.
    severity : Label or None
        The levels that a workbook offers to reviewers. An output does not record them.
    rules : mapping
        For each label of a pack, the start of the fingerprint of its rules.

    Examples
    --------
    >>> incicode.Coder("aviation").scheme.packs
    {'category': ['aviation'], 'causes': ['aviation']}
    """

    labels: Mapping[str, Label]
    sources: Mapping[str, Sequence[str]] = field(default_factory=dict)
    packs: Mapping[str, Sequence[str]] = field(default_factory=dict)
    models: Mapping[str, str] = field(default_factory=dict, repr=False)
    measures: Mapping[str, Measure] = field(default_factory=dict, repr=False)
    version: int = field(default=VERSION, repr=False)
    severity: Label | None = field(default=None, repr=False, compare=False)
    rules: Mapping[str, str] = field(default_factory=dict, repr=False)

    def is_estimated(self, label: str) -> bool:
        """Whether a pack's model has the last word on a label, so that its probabilities tell what to expect."""
        return label in self.models and list(self.sources[label][-1:]) == [SourceName.RULES]

    def is_built_in(self, label: str) -> bool:
        """Whether a label's model came with incicode, and so has learnt only from other people's reports."""
        return self.models.get(label, "").startswith(BUILT_IN)

    def to_json(self) -> str:
        """The scheme as `coded_with` holds it."""
        labels: dict[str, dict[str, Any]] = {}
        for name, label in self.labels.items():
            packs = list(filter(None, self.packs.get(name, ())))
            labels[name] = {"multilabel": label.multilabel, "packs": packs, "sources": self.sources.get(name, [])}
            if name in self.rules:
                labels[name]["rules"] = self.rules[name]
            if name in self.models:
                labels[name]["model"] = self.models[name]
            if name in self.measures:
                labels[name]["measure"] = asdict(self.measures[name])
        return json.dumps({"version": self.version, "labels": labels}, ensure_ascii=False, separators=(",", ":"))

    @classmethod
    def from_json(cls, cells: Iterable[str]) -> Self:
        """The one scheme that covers these cells of `coded_with`."""
        labels: dict[str, Label] = {}
        sources: dict[str, list[str]] = {}
        packs: dict[str, list[str]] = {}
        models: dict[str, str] = {}
        rules: dict[str, str] = {}
        measures: list[tuple[str, Measure]] = []
        version = 1
        for record in map(json.loads, cells):
            check_version(tr("this file of coded reports"), record["version"], VERSION)
            version = max(version, int(record["version"]))
            for name, entry in record["labels"].items():
                labels[name] = Label(name, entry["multilabel"] or labels.get(name, Label(name)).multilabel)
                sources[name] = list(dict.fromkeys([*sources.get(name, ()), *entry["sources"]]))
                packs[name] = list(dict.fromkeys([*packs.get(name, ()), *entry["packs"]]))
                if "rules" in entry:
                    rules[name] = str(entry["rules"])
                if "model" in entry:
                    models[name] = str(entry["model"])
                if "measure" in entry:
                    measures.append((name, Measure.from_dict(entry["measure"])))
        # Each run measured all the spot checks so far, so the one with the most covers the others.
        measures.sort(key=lambda named: named[1].reports)
        return cls(labels, sources, packs, models, dict(measures), version, rules=rules)

    def stored_in(self, folder: Path) -> Self:
        """The scheme as a file in this folder records it: with each pack's path from there, so both can be moved."""

        def relative(pack: str) -> str:
            if not Path(pack).is_absolute() or Path(pack).drive != folder.drive:
                return pack
            return f"./{Path(os.path.relpath(pack, folder)).as_posix()}"

        return self._with_packs(relative)

    def read_from(self, folder: Path) -> Self:
        """The inverse of `stored_in`. If the file was moved alone, its pack may still be in the working folder."""

        def absolute(pack: str) -> str:
            if not pack.startswith("./"):
                return pack
            places = [(folder / pack).resolve(), Path(Path(pack).name).resolve()]
            return str(next(filter(Path.exists, places), places[0]))

        return self._with_packs(absolute)

    def _with_packs(self, change: Callable[[str], str]) -> Self:
        return replace(self, packs={label: list(map(change, packs)) for label, packs in self.packs.items()})

    def overruled_columns(self, label: str) -> dict[str, str]:
        """The columns in which an earlier source's answer to a label may stand, each with that source."""
        sources = [SourceName.RULES, SourceName.MODEL, *self.sources.get(label, ())[:-1]]
        return {f"{label}_{source}": str(source) for source in sources}

    def column_types(self) -> dict[str, type]:
        """Every column that a coder may write under this scheme, in order.

        `dict` stands for a list of objects, and `Mapping` for one.
        """
        types: dict[str, type] = {}
        for name, label in self.labels.items():
            types |= dict.fromkeys([name, *self.overruled_columns(name)], list if label.multilabel else str)
            types |= {name + CONFIDENCE: float, name + LIKELIEST: list}
        types[FINDINGS] = dict
        if self.version >= 3:  # earlier, columns of these names were the input's own
            types |= {PROBABILITIES: Mapping, QUESTIONS: dict}
        types |= {REVIEW: bool, REASONS: list, SPOT_CHECK: bool}
        if self.version >= 4:
            types[DUPLICATE_OF] = str
        return types | {DECISIONS: dict, CODED_WITH: str}

    def answer_columns(self) -> dict[str, str]:
        """The columns that may hold a source's answer, each with its label."""
        return {column: name for name in self.labels for column in (name, *self.overruled_columns(name))}


def with_packs_found(cell: str, file: Path) -> str:
    """A file's cell of `coded_with`, with the full path of each pack. A damaged one is left for its reader to name."""
    try:
        return Scheme.from_json([cell]).read_from(file.resolve().parent).to_json()
    except (AttributeError, KeyError, RecursionError, TypeError, ValueError):
        return cell
