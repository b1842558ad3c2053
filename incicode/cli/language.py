"""The language in which a command speaks: its office's or the system's, down to argparse's own words."""

import argparse
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from incicode.messages import ENGLISH, LANGUAGES, current_language, speaking, system_language, tr, translatable
from incicode.office import SETTINGS

_PARENTS = 3
_LANGUAGE_SETTING = re.compile(rb"^[\x80-\xff]*language\W+(en|zh)\b", re.IGNORECASE | re.MULTILINE)

# A line may break after any wide character, but not before a closing mark or after an opening one.
_UNBREAKABLE = re.compile(r"[（“]*(?:[!-~]+|\S)[，。；：、？！）”]*\s*")

# The words of argparse that a user can meet, as Python 3.11 to 3.14 spell them. This puts them in the catalogue.
ARGPARSE_MESSAGES = (
    translatable("usage: "),
    translatable("%(heading)s:"),
    translatable("positional arguments"),
    translatable("options"),
    translatable("subcommands"),
    translatable("show this help message and exit"),
    translatable("%(prog)s: error: %(message)s\n"),
    translatable("argument %(argument_name)s: %(message)s"),
    translatable("the following arguments are required: %s"),
    translatable("one of the arguments %s is required"),
    translatable("unrecognized arguments: %s"),
    translatable("ambiguous option: %(option)s could match %(matches)s"),
    translatable("not allowed with argument %s"),
    translatable("ignored explicit argument %r"),
    translatable("expected one argument"),
    translatable("expected at most one argument"),
    translatable("expected at least one argument"),
    translatable("expected %s argument"),
    translatable("invalid %(type)s value: %(value)r"),
    translatable("invalid choice: %(value)r (choose from %(choices)s)"),
)


def language_for(arguments: Sequence[str]) -> str:
    """The language that a new office is given, or that of the office where the work lies, or the system's."""
    words = [part for argument in arguments for part in _option_and_value(argument)]
    if words[:2] == ["office", "init"] and "--language" in words[:-1]:
        given = words[words.index("--language") + 1].lower()
        if given in LANGUAGES:
            return given
    file = _office_file(word for word in words[1:] if not word.startswith("-"))
    return (file and _office_language(file)) or system_language()


@contextmanager
def command_speaking(language: str) -> Iterator[None]:
    """As `speaking`, and argparse speaks that language too."""
    # argparse asks gettext's global domain, which belongs to the whole program, so its two functions are swapped.
    names = vars(argparse)
    usual = {name: names[name] for name in ("_", "ngettext")}
    if language != ENGLISH:
        names.update(_=tr, ngettext=lambda singular, plural, count: tr(singular))
    try:
        with speaking(language):
            yield
    finally:
        names.update(usual)


class Parser(argparse.ArgumentParser):
    """A parser whose Chinese help fits the terminal. Its subparsers are of this class too."""

    def __init__(self, **options: Any) -> None:
        if current_language() != ENGLISH:
            options.setdefault("formatter_class", _WideFormatter)
        super().__init__(**options)


def description_of(summary: str) -> str:
    """A command's summary as a sentence."""
    return tr("{clause}.", clause=summary[0].upper() + summary[1:])


def display_width(text: str) -> int:
    """The columns that a text takes in a terminal, where a Chinese character takes two."""
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)


class _WideFormatter(argparse.HelpFormatter):
    """argparse counts characters and breaks lines at spaces, and neither suits Chinese."""

    def _split_lines(self, text: str, width: int) -> list[str]:
        lines = [""]
        for piece in _UNBREAKABLE.findall(" ".join(text.split())):
            if lines[-1] and display_width(lines[-1] + piece.rstrip()) > width:
                lines.append("")
            lines[-1] += piece
        return [line.rstrip() for line in lines]

    def _fill_text(self, text: str, width: int, indent: str) -> str:
        return "\n".join(indent + line for line in self._split_lines(text, width - len(indent)))

    def _format_usage(self, usage: str | None, actions: Any, groups: Any, prefix: str | None) -> str:
        prefix = tr("usage: ") if prefix is None else prefix
        # Later lines are indented by the prefix's length, so a stand-in has a character for each of its columns.
        stand_in = "#" * display_width(prefix)
        return super()._format_usage(usage, actions, groups, stand_in).replace(stand_in, prefix, 1)


def _option_and_value(argument: str) -> list[str]:
    return argument.split("=", 1) if argument.startswith("--") else [argument]


def _office_file(names: Iterable[str]) -> Path | None:
    """The settings of the office that holds one of these paths, or else the working folder."""
    found: list[tuple[bool, Path]] = []
    for name in (*names, "."):
        with suppress(OSError, RuntimeError, ValueError):  # a question is no path, and may be too long for one
            path = Path(name).resolve()
            files = (folder / SETTINGS for folder in (path, *path.parents[:_PARENTS]))
            if file := next(filter(Path.is_file, files), None):
                found.append((name != "." and path.exists(), file))
    # Any word at all lies in the working folder, so a path that exists counts first.
    return next((file for exists, file in found if exists), found[0][1] if found else None)


def _office_language(file: Path) -> str | None:
    """The language that an office's settings name. They are not parsed, since their faults must be told in it too."""
    try:
        found = _LANGUAGE_SETTING.search(file.read_bytes().replace(b"\0", b""))
    except OSError:
        return None
    return found[1].decode().lower() if found else None
