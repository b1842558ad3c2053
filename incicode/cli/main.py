"""The `incicode` command: picks a subcommand, loads only its module, and turns errors into one line."""

import argparse
import io
import logging
import os
import re
import sys
from collections.abc import Mapping, Sequence
from importlib import import_module
from types import MappingProxyType
from typing import Any

from incicode import __version__
from incicode.cli.language import Parser, command_speaking, description_of, language_for
from incicode.errors import IncicodeError, os_reason
from incicode.messages import tr, translatable

# Each command is a module of this package with `configure(parser)` and `run(args)`.
COMMANDS = {
    "office": translatable("run a safety office from one folder: read, ask, learn, code and brief"),
    "code": translatable("code reports with rules and models, and write a workbook or table"),
    "review": translatable("read reviewers' decisions from workbooks into a corrections file"),
    "sample": translatable("choose the reports that are most worth labelling, round by round"),
    "train": translatable("teach a pack's model from people's answers, or train a classifier on coded reports"),
    "evaluate": translatable("score rules or a classifier against coded reports"),
    "compare": translatable("cross-validate the default classifier beside every vectorizer with every estimator"),
    "rules": translatable("the rule author's tools: init, check, explain, diff, suggest"),
    "audit": translatable("measure how far coders agree, with each other and with themselves"),
    "brief": translatable("write a one-file HTML briefing on coded reports"),
    "graph": translatable("build the causal graph of coded reports"),
    "ask": translatable("put a question to an archive"),
    "adapt": translatable("adapt a transformer encoder to an archive's language"),
}
# The commands of a safety office speak its language. The others are for specialists, and speak English.
_ENGLISH_ONLY = COMMANDS.keys() - {"office", "code", "review", "brief", "ask"}


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    arguments = list(sys.argv[1:] if argv is None else argv)
    is_english_only = not _ENGLISH_ONLY.isdisjoint(arguments[:1])
    with command_speaking("en" if is_english_only else language_for(arguments)):
        return _run(arguments)


def _run(arguments: list[str]) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a Western code page cannot show Chinese
    log = logging.getLogger("incicode")
    handler, level = logging.StreamHandler(sys.stderr), log.level
    formatter = _FlagFormatter()
    handler.setFormatter(formatter)
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    try:
        args = _parser(arguments).parse_args(arguments or ["--help"])
        formatter.options = vars(args)
        return int(args.run(args) or 0)
    except IncicodeError as error:
        return _fail(formatter.with_flags(str(error)))
    except BrokenPipeError:
        # The reader of our output has left, as `head` does; keep Python from flushing to it at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        if not error.filename:
            return _fail(os_reason(error) or str(error))
        path = error.filename2 or error.filename
        return _fail(tr("{where}: {fault}", where=path, fault=os_reason(error) or error.strerror))
    except KeyboardInterrupt:
        return _fail(tr("interrupted"), status=130)
    finally:
        log.removeHandler(handler)
        log.setLevel(level)


def _parser(arguments: list[str]) -> argparse.ArgumentParser:
    parser = Parser(prog="incicode", description=tr("Code safety incident reports, with evidence."))
    version = f"incicode {__version__}"
    parser.add_argument(
        "--version", action="version", version=version, help=tr("show program's version number and exit")
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name in COMMANDS:
        summary = tr(COMMANDS[name])
        command = commands.add_parser(name, help=summary, description=description_of(summary))
        if arguments[:1] == [name]:
            module = import_module(f"incicode.cli.{name}")
            module.configure(command)
            command.set_defaults(run=module.run)
    return parser


class _FlagFormatter(logging.Formatter):
    """The library's messages name an argument as `text=`. On the command line that is --text, or one of `settings`."""

    options: Mapping[str, Any] = MappingProxyType({})

    def format(self, record: logging.LogRecord) -> str:
        return self.with_flags(super().format(record))

    def with_flags(self, message: str) -> str:
        return re.sub(r"`(\w+)=(True|False)?`", self._flag, message)

    def _flag(self, argument: re.Match[str]) -> str:
        name, value = argument.groups()
        if name in self.options.get("settings", ()):
            return str(self.options["settings"][name])
        if name not in self.options and f"llm_{name}" in self.options:
            name = f"llm_{name}"
        return f"--{name.replace('_', '-')}{' none' if value == 'False' else ''}"


def _fail(message: str, status: int = 1) -> int:
    for line in message.splitlines():
        print(f"incicode: {line}", file=sys.stderr)
    return status
