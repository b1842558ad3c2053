"""The packs that an index knows its codes by, and how an index file keeps them."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from incicode.errors import Problem, ProblemsError
from incicode.lexicon import FOLDERS
from incicode.rules import DEFAULT_PACK
from incicode.rules.engine import RuleEngine
from incicode.rules.loader import TAXONOMY, Pack, builtin_packs
from incicode.taxonomy import CATEGORY, CAUSES
from incicode.yamlfile import read_source

SUBJECTS_FILE = "subjects.yaml"


@dataclass(frozen=True, repr=False)
class IndexPack:
    """A built-in pack by its name, or a copy of the user's own. It is loaded only when a question needs it."""

    name: str = DEFAULT_PACK
    files: Mapping[str, str] = field(default_factory=dict)
    tables: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, engine: RuleEngine) -> Self:
        """The pack of an engine."""
        if engine.pack.reference in builtin_packs():
            kept = cls(engine.pack.reference)
        else:
            kept = cls("", engine.to_files(), _read_tables(engine.pack))
        vars(kept)["engine"] = engine
        return kept

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> Self:
        """The pack that an index file holds. A name there is never taken for a path."""
        pack = cls(state["name"], dict(state["files"]), dict(state["tables"]))
        is_text = all(isinstance(text, str) for text in (*pack.files.values(), *pack.tables.values()))
        if not (is_text and (pack.files or pack.name in builtin_packs())):
            raise ValueError("no pack")
        return pack

    @cached_property
    def engine(self) -> RuleEngine:
        """Its rules."""
        return RuleEngine.from_files(self.files) if self.files else RuleEngine.load(self.name)

    def subject_tables(self) -> Mapping[str, str]:
        """The text of each layer's `subjects.yaml` by its path, lowest layer first."""
        return self.tables if self.files else _read_tables(self.engine.pack)


def packs_of_columns(columns: Collection[str]) -> Iterator[tuple[str, RuleEngine]]:
    """The columns that are named after a label of just one built-in pack, each with that pack."""
    wanted = set(columns) - {CAUSES, CATEGORY}
    for name in builtin_packs():
        engine = RuleEngine.load(name)
        yield from ((label, engine) for label in engine.taxonomy.labels if label in wanted)


def _read_tables(pack: Pack) -> dict[str, str]:
    problems: list[Problem] = []
    # The copy of a pack that a model stores lies nowhere.
    folders = [_layer_folder(source.path, source.language) for source in pack.sources] if pack.reference else []
    paths = [folder / SUBJECTS_FILE for folder in dict.fromkeys(folders)]
    tables = {str(path): read_source(path, problems) for path in paths if path.is_file()}
    if problems:
        raise ProblemsError(problems)
    return tables


def _layer_folder(path: Path, language: str) -> Path:
    if language == TAXONOMY:
        return path.parent
    return next((folder.parent for folder in path.parents if folder.name in FOLDERS), path.parent)
