"""`office.yaml`: what an office codes in, how its files are read, and what its briefing shows."""

import os
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path
from typing import Any, Self

from incicode.coded import DATE, ID, TEXT
from incicode.errors import Problem, ProblemsError, check_version
from incicode.files import StrPath
from incicode.io.dates import DATE_ORDERS
from incicode.messages import system_language, tr
from incicode.rules.engine import RuleEngine
from incicode.rules.loader import builtin_packs, find_pack
from incicode.text.language import LANGUAGES
from incicode.yamlfile import Node, read_yaml, unknown

VERSION = 1
DEFAULT_SCHEMES = ("aviation", "cictt")
KEYWORDS, QUOTES, FULL = _EDITIONS = "keywords", "quotes", "full"

_KEYS = (
    *("version", "language", "schemes", "columns", "date_order", "files", "keep", "leave_out"),
    *("severity_table", "exposure", "exposure_column", "briefing", "names", "title", "spot_check", "workbook_size"),
)
_COLUMNS = (TEXT, ID, DATE)
_SPOT_CHECK, _WORKBOOK_SIZE, _LARGEST_WORKBOOK = 5, 500, 500_000


@dataclass(frozen=True)
class Settings:
    """The manual's page on the office describes each."""

    language: str
    schemes: Mapping[str, RuleEngine]
    columns: Mapping[str, Any]
    date_order: str
    files: Mapping[str, Mapping[str, Any]]
    keep: Mapping[str, str]
    leave_out: list[str]
    severity_table: str
    exposure: str
    exposure_column: str
    briefing: str
    names: list[str]
    title: str
    spot_check: float
    workbook_size: int

    @classmethod
    def load(cls, path: Path) -> Self:
        """Read the file, and the packs that it names. All its faults are reported at once."""
        problems: list[Problem] = []
        root = read_yaml(path, problems)
        check_version(path, root.get("version").value or VERSION, VERSION)
        root.mapping(_KEYS)
        spot_check, size = root.get("spot_check"), root.get("workbook_size")
        spot_check.value = spot_check.text().rstrip("% ")
        settings = cls(
            language=_choice(root.get("language"), tr("language"), LANGUAGES) or system_language(),
            schemes=_schemes(root.get("schemes")),
            columns=_reading(root.get("columns"), _COLUMNS),
            date_order=_choice(root.get("date_order"), tr("order of dates"), DATE_ORDERS),
            files={
                pattern: _reading(node, (*_COLUMNS, "sheet", "encoding"))
                for pattern, node in root.get("files").mapping().items()
            },
            keep={label: node.text() for label, node in root.get("keep").mapping().items() if node.value},
            leave_out=[name.replace("\\", "/").removeprefix("inbox/") for name in _parted(root.get("leave_out"))],
            severity_table=root.get("severity_table").text(),
            exposure=root.get("exposure").text(),
            exposure_column=root.get("exposure_column").text(),
            briefing=_choice(root.get("briefing"), tr("edition"), _EDITIONS) or KEYWORDS,
            # Chinese commas do not part the items of a YAML list, and a name that is missed stays unmasked.
            names=[name for item in _texts(root.get("names")) for name in re.split(r"[,;，；、]", item)],
            title=root.get("title").text(),
            spot_check=(spot_check.integer(0, 100) if spot_check.value else _SPOT_CHECK) / 100,
            workbook_size=size.integer(1, _LARGEST_WORKBOOK) if size.value else _WORKBOOK_SIZE,
        )
        if problems:
            raise ProblemsError(problems)
        return settings

    def reading_of(self, name: str) -> dict[str, Any]:
        """The options of `read_reports` for one file of the inbox, less the `columns`."""
        options: dict[str, Any] = {"date_order": self.date_order or None}
        for pattern, own in self.files.items():
            if pattern == name or fnmatch(name.lower(), pattern.lower()):
                options |= own
        return options


def scheme_as_stored(scheme: StrPath, office: Path) -> str:
    """A sound pack as the settings name it: a built-in one by its name, and any other by its path from the office."""
    is_in_office = not Path(scheme).exists() and (office / scheme).exists()
    reference = Path(RuleEngine.load(office / scheme if is_in_office else scheme).pack.reference)
    if reference.is_absolute() and reference.drive == office.resolve().drive:
        path = Path(os.path.relpath(reference, office.resolve())).as_posix()
        return f"./{path}" if path.lower() in builtin_packs() else path
    return reference.as_posix()


def _schemes(node: Node) -> dict[str, RuleEngine]:
    by_rules: dict[str, tuple[str, RuleEngine]] = {}
    for name in _parted(node) or DEFAULT_SCHEMES:
        with node.reporting_errors():
            engine = RuleEngine.load(name if name.lower() in builtin_packs() else find_pack(name, node.path.parent))
            by_rules.setdefault(engine.fingerprint, (name, engine))
    return dict(by_rules.values())


def _reading(node: Node, allowed: tuple[str, ...]) -> dict[str, Any]:
    given = {key: each for key, each in node.mapping(allowed).items() if each.value}
    return {key: _texts(each) if key == TEXT else each.text() for key, each in given.items()}


def _parted(node: Node) -> list[str]:
    """The items of a list, also where Chinese commas part them. A file's name may hold one."""
    items: list[str] = []
    for item in _texts(node):
        is_file = any((node.path.parent / folder / item).exists() for folder in (".", "inbox"))
        items += [item] if is_file else map(str.strip, re.split("[,，、]", item))
    return items


def _texts(node: Node) -> list[str]:
    return [item.text() for item in node.items()]


def _choice(node: Node, kind: str, allowed: Collection[str]) -> str:
    """One of these words in any case, or "" for a blank."""
    word = node.text().lower()
    if word and word not in allowed:
        node.complain(unknown(kind, word, allowed))
    return word
