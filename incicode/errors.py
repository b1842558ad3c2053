"""The errors that a user can mend. The command line prints each as it stands, without a traceback."""

import errno
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from incicode.messages import tr, translatable

_OS_REASONS: dict[int | None, str] = {
    errno.ENOENT: translatable("No such file or directory"),
    errno.EACCES: translatable("Permission denied"),
    errno.EPERM: translatable("Operation not permitted"),
    errno.ENOSPC: translatable("No space left on device"),
    errno.EISDIR: translatable("Is a directory"),
    errno.ENOTDIR: translatable("Not a directory"),
    errno.EEXIST: translatable("File exists"),
    errno.EROFS: translatable("Read-only file system"),
    errno.ENAMETOOLONG: translatable("File name too long"),
}


class IncicodeError(Exception):
    """The base of the family. A message is one line: where the fault is, and how to mend it."""


class InputError(IncicodeError, ValueError):
    """A file, option or argument that cannot be used as it is."""


class ModelError(IncicodeError, ValueError):
    """A saved model or index that is damaged, foreign or too new."""


class MissingExtraError(IncicodeError, ImportError):
    """An optional dependency that is not installed."""


@dataclass(frozen=True, order=True, slots=True)
class Problem:
    """One fault at one line of a YAML file."""

    path: Path
    line: int
    message: str

    def __str__(self) -> str:
        return tr("{path}:{line}: {message}", path=self.path, line=self.line, message=self.message)


class ProblemsError(InputError):
    """Every fault of a rule pack or another YAML file, a line each."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(set(problems))
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def os_reason(error: OSError) -> str | None:
    """The system's reason for an error in the current language, or None where its own words must serve."""
    english = _OS_REASONS.get(error.errno, "")
    return tr(english) if tr(english) != english else None


def check_version(what: object, found: object, newest: int, error: type[IncicodeError] = InputError) -> None:
    """Refuse a stored file, named by `what`, whose format is not one of those up to the `newest` that we read."""
    if str(found) not in map(str, range(1, newest + 1)):
        raise error(
            tr(
                "{what} has format {found!s:.20}, and this release reads up to format {newest}; upgrade incicode",
                what=what,
                found=found,
                newest=newest,
            )
        )


@contextmanager
def needs_extra(extra: str, purpose: str) -> Iterator[None]:
    """Wrap the imports of an optional dependency, so that its absence says what to install.

    Mark the `purpose` as `translatable`.
    """
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtraError(
            tr(
                "{purpose} needs the '{extra}' extra: in a clone of incicode, run pip install \".[{extra}]\"",
                purpose=tr(purpose),
                extra=extra,
            )
        ) from error
