"""Reading YAML as typed: every scalar is a string, every value knows its file and line, and all faults are collected.

`yaml.safe_load` would read the cue `no` as False and the code `010` as 8, and would hide a repeated key.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import yaml

from incicode.errors import InputError, Problem, ProblemsError, os_reason
from incicode.files import StrPath, decode_text
from incicode.messages import tr

MAX_BYTES = 5_000_000
MAX_DEPTH = 30


@dataclass(slots=True)
class Node:
    """A YAML value. Asking for the wrong shape records a problem and gives an empty value, so that checking goes on."""

    value: "str | list[Node] | dict[str, Node]"
    path: Path
    line: int
    problems: list[Problem]

    def complain(self, message: str) -> None:
        """Record a fault at this value's line."""
        self.problems.append(Problem(self.path, self.line, message))

    @contextmanager
    def reporting_errors(self) -> Iterator[None]:
        """Record an `InputError` of the block as a fault at this value's line."""
        try:
            yield
        except InputError as error:
            self.complain(str(error))

    def text(self) -> str:
        """The text of a scalar."""
        if isinstance(self.value, str):
            return self.value
        self.complain(tr("expected plain text here; put quotes around text that starts with { or [ or holds a colon"))
        return ""

    def items(self) -> "list[Node]":
        """The items of a list. One value alone is a list of one."""
        if isinstance(self.value, list):
            return self.value
        return [self] if self.value else []

    def mapping(self, allowed: Collection[str] | None = None) -> "dict[str, Node]":
        """The entries of a mapping, less those whose key is not allowed."""
        if not isinstance(self.value, dict):
            if self.value:
                self.complain(tr("expected 'key: value' entries here"))
            return {}
        if allowed is None:
            return self.value
        for key in self.value.keys() - allowed:
            self.value[key].complain(unknown(tr("key"), key, allowed))
        return {key: node for key, node in self.value.items() if key in allowed}

    def get(self, key: str) -> "Node":
        """One entry of a mapping, or an empty value if it has none."""
        return self.mapping().get(key) or Node("", self.path, self.line, self.problems)

    def choice(self, kind: str, allowed: Collection[str]) -> str:
        """Text that must be one of `allowed`."""
        text = self.text()
        if text not in allowed and isinstance(self.value, str):
            self.complain(unknown(kind, text, allowed))
        return text

    def boolean(self, kind: str) -> bool:
        """`true` or `false`."""
        return self.choice(kind, ("false", "true")) == "true"

    def integer(self, lowest: int, highest: int) -> int:
        """A whole number within these limits."""
        text = self.text()
        if text.removeprefix("-").isdecimal() and len(text) < 12 and lowest <= int(text) <= highest:
            return int(text)
        self.complain(
            tr(
                "expected a whole number from {lowest} to {highest}, not '{text}'",
                lowest=lowest,
                highest=highest,
                text=text,
            )
        )
        return lowest

    def plain(self) -> Any:
        """The value as strings, lists and dictionaries."""
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        return self.value if isinstance(self.value, str) else [node.plain() for node in self.value]


def unknown(kind: str, name: str, known: Collection[str]) -> str:
    """The message for a name that is not known, with the likeliest mend. `kind` is in the current language."""
    spelt = {candidate.casefold(): candidate for candidate in known}
    if close := get_close_matches(name.casefold(), spelt, n=1):
        return tr("unknown {kind} '{name}'; did you mean '{close}'?", kind=kind, name=name, close=spelt[close[0]])
    if not known or len(known) > 30:
        return tr("unknown {kind} '{name}'; define it, or mend its spelling", kind=kind, name=name)
    return tr("unknown {kind} '{name}'; use one of: {known}", kind=kind, name=name, known=", ".join(sorted(known)))


def read_source(path: StrPath, problems: list[Problem]) -> str:
    """A YAML file's text; none if it cannot be read, which goes to `problems`."""
    file = Path(path)
    try:
        if file.stat().st_size <= MAX_BYTES:
            return decode_text(file.read_bytes())
        fault = tr("the file is larger than {limit:,} bytes; split it", limit=MAX_BYTES)
    except OSError as error:
        fault = tr("cannot read the file: {reason}", reason=os_reason(error) or error.strerror)
    except UnicodeError:
        fault = tr("the file is not plain text; save it as UTF-8")
    problems.append(Problem(file, 1, fault))
    return ""


def parse_yaml(source: str, path: Path, problems: list[Problem]) -> Node:
    """Parse a file's text. Its faults, and those that its nodes are told of later, go to `problems`."""
    file = Node("", path, 1, problems)
    try:
        documents = list(_nodes(yaml.parse(source, Loader=yaml.CBaseLoader), file, depth=0))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        problems.append(
            Problem(
                path,
                line,
                tr(
                    "not valid YAML: {problem}; mend the indentation, quotes, brackets or colons", problem=error.problem
                ),
            )
        )
        return file
    except (yaml.YAMLError, UnicodeError):
        file.complain(tr("the file holds control characters; save it as plain text"))
        return file
    for extra in documents[1:]:
        extra.complain(tr("a second YAML document; remove the --- line above it"))
    return documents[0] if documents else file


def read_yaml(path: StrPath, problems: list[Problem]) -> Node:
    """Read and parse a file."""
    return parse_yaml(read_source(path, problems), Path(path), problems)


def load_yaml(path: StrPath) -> Any:
    """A file's content as strings, lists and dictionaries."""
    problems: list[Problem] = []
    content = read_yaml(path, problems).plain()
    if problems:
        raise ProblemsError(problems)
    return content


def _nodes(events: Iterator[Any], file: Node, depth: int) -> Iterator[Node]:
    """The values up to the end of the collection that is open."""
    for event in events:
        kind = type(event)
        if kind is yaml.ScalarEvent:
            yield Node(event.value, file.path, event.start_mark.line + 1, file.problems)
        elif kind in (yaml.SequenceEndEvent, yaml.MappingEndEvent):
            return
        elif kind is yaml.AliasEvent:
            raise yaml.MarkedYAMLError(
                problem=tr("*aliases are not read; write the value out"), problem_mark=event.start_mark
            )
        elif kind in (yaml.SequenceStartEvent, yaml.MappingStartEvent):
            if depth >= MAX_DEPTH:
                raise yaml.MarkedYAMLError(
                    problem=tr("nested over {limit} deep", limit=MAX_DEPTH), problem_mark=event.start_mark
                )
            children = list(_nodes(events, file, depth + 1))
            value = children if kind is yaml.SequenceStartEvent else _entries(children)
            yield Node(value, file.path, event.start_mark.line + 1, file.problems)


def _entries(children: list[Node]) -> dict[str, Node]:
    entries: dict[str, Node] = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        name = key.text()
        if name in entries:
            key.complain(
                tr(
                    "duplicate key '{name}', first used on line {line}; merge the two",
                    name=name,
                    line=entries[name].line,
                )
            )
        else:
            value.line = key.line
            entries[name] = value
    return entries
