"""The editable YAML tables that lie beside a pack's taxonomy: severity, the risk matrix and HFACS."""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from incicode.errors import Problem, ProblemsError
from incicode.files import BUILTIN_PACKS, StrPath
from incicode.rules.schema import Pack
from incicode.rules.sources import TAXONOMY
from incicode.taxonomy import Code
from incicode.text.language import LANGUAGES
from incicode.yamlfile import Node, read_yaml

VERSION = 1
DEFAULT_PACK = "aviation"


def own_table(pack: Pack | None, name: str) -> Path | None:
    """The table of this name in the pack, or in the nearest pack that it extends."""
    folders = [source.path.parent for source in pack.sources if source.language == TAXONOMY] if pack else []
    return next((folder / name for folder in reversed(folders) if (folder / name).is_file()), None)


def table_path(pack: Pack | None, name: str) -> Path:
    """The pack's table, or else the built-in one."""
    return own_table(pack, name) or BUILTIN_PACKS / DEFAULT_PACK / name


@contextmanager
def open_table(path: StrPath, sections: Sequence[str]) -> Iterator[dict[str, Node]]:
    """A table's sections. All the faults that the block finds in them are raised together at its end."""
    problems: list[Problem] = []
    file = read_yaml(path, problems)
    if problems:
        raise ProblemsError(problems)
    version = file.mapping().get("version")
    if version and version.integer(1, 999) > VERSION:
        version.complain(f"this table has format {version.text()}, newer than {VERSION}; upgrade incicode")
        raise ProblemsError(problems)
    yield entries(file, sections, optional=("version",))
    if problems:
        raise ProblemsError(problems)


def entries(node: Node, required: Sequence[str], optional: Sequence[str] = ()) -> dict[str, Node]:
    """A mapping's entries. One that is missing is reported, and stands as an empty value so that checking goes on."""
    found = node.mapping((*required, *optional))
    for key in required:
        if key not in found:
            node.complain(f"'{key}' is missing here; add it")
    return {key: Node("", node.path, node.line, []) for key in required} | found


def named(code: str, fields: Mapping[str, Node], group: str | None = None) -> Code:
    """A code with the names that its entry gives in each language."""
    return Code(code, {language: fields[language].text() for language in LANGUAGES if language in fields}, group=group)


def number(node: Node) -> float:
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
