"""Finds and opens the editable YAML tables beside a pack's taxonomy, such as its risk matrix."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from incicode.errors import Problem, ProblemsError, check_version
from incicode.files import BUILTIN_PACKS, StrPath
from incicode.messages import tr
from incicode.rules import DEFAULT_PACK
from incicode.rules.loader import TAXONOMY, Pack
from incicode.taxonomy import Code
from incicode.text.language import LANGUAGES
from incicode.yamlfile import Node, read_yaml

VERSION = 2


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
def open_table(path: StrPath, sections: Sequence[str]) -> Iterator[dict[str, Node]]:
    """A table's sections. All the faults that the block finds in them are raised together at its end."""
    problems: list[Problem] = []
    file = read_yaml(path, problems)
    if problems:
        raise ProblemsError(problems)
    if "version" in file.mapping():
        check_version(path, file.mapping()["version"].text(), VERSION)
    yield entries(file, sections, optional=("version",))
    if problems:
        raise ProblemsError(problems)


def entries(node: Node, required: Sequence[str], optional: Sequence[str] = ()) -> dict[str, Node]:
    """A mapping's entries, with an empty value for each that is absent. A required one is then reported."""
    found = node.mapping((*required, *optional))
    for key in required:
        if key not in found:
            node.complain(tr("'{key}' is missing here; add it", key=key))
    return dict.fromkeys((*required, *optional), Node("", node.path, node.line, [])) | found


def named_code(code: str, fields: Mapping[str, Node]) -> Code:
    """A code with the names that its entry gives in each language."""
    return Code(code, {language: fields[language].text() for language in LANGUAGES if fields[language].value})
