"""The `incicode` command: picks a subcommand, loads only its module, and turns errors into one line."""

import argparse
import io
import logging
import os
import re
import sys
from collections.abc import Container, Sequence
from importlib import import_module

from incicode import __version__
from incicode.errors import IncicodeError

# Each command is a module of this package with `configure(parser)` and `run(args)`.
COMMANDS = {
    "code": "code reports with rules and models, and write a workbook or table",
    "review": "read reviewers' decisions from workbooks into a corrections file",
    "sample": "choose the reports that are most worth labelling, round by round",
    "train": "teach a pack's model from people's answers, or train a classifier on coded reports",
    "evaluate": "score rules or a classifier against coded reports",
    "compare": "cross-validate the default classifier beside every vectorizer with every estimator",
    "rules": "the rule author's tools: init, check, explain, diff, suggest",
    "audit": "measure how far coders agree, with each other and with themselves",
    "brief": "write a one-file HTML briefing on coded reports",
    "graph": "build the causal graph of coded reports",
    "ask": "put a question to an archive",
    "adapt": "adapt a transformer encoder to an archive's language",
}


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    arguments = list(sys.argv[1:] if argv is None else argv)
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
        return _fail(f"{error.filename2 or error.filename}: {error.strerror}" if error.filename else str(error))
    except KeyboardInterrupt:
        return _fail("interrupted", status=130)
    finally:
        log.removeHandler(handler)
        log.setLevel(level)


def _parser(arguments: list[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="incicode", description="Code safety incident reports, with evidence.")
    parser.add_argument("--version", action="version", version=f"incicode {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if arguments[:1] == [name]:
            module = import_module(f"incicode.cli.{name}")
            module.configure(command)
            command.set_defaults(run=module.run)
    return parser


class _FlagFormatter(logging.Formatter):
    """The library's messages name an argument as `text=`. On the command line that is --text."""

    options: Container[str] = ()

    def format(self, record: logging.LogRecord) -> str:
        return self.with_flags(super().format(record))

    def with_flags(self, message: str) -> str:
        return re.sub(r"`(\w+)=(True|False)?`", self._flag, message)

    def _flag(self, argument: re.Match[str]) -> str:
        name, value = argument.groups()
        if name not in self.options and f"llm_{name}" in self.options:
            name = f"llm_{name}"
        return f"--{name.replace('_', '-')}{' none' if value == 'False' else ''}"


def _fail(message: str, status: int = 1) -> int:
    for line in message.splitlines():
        print(f"incicode: {line}", file=sys.stderr)
    return status
