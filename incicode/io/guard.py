"""The guard on every output. A file is replaced only by its own kind, and only if it holds nobody's unread work."""

import os
import stat
import zipfile
import zlib
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from incicode.errors import InputError
from incicode.files import StrPath, check_not_input, written_whole
from incicode.messages import tr

CORRECTIONS_FORMAT = "incicode-corrections"

_HEAD_BYTES = 1 << 16
_WORKBOOK_SIGNATURES = (b"PK", b"\xd0\xcf")  # the second is that of a workbook with a password


@dataclass(frozen=True)
class OutputKind:
    """A kind of file that incicode writes."""

    name: str
    """As a message calls it: "a briefing". Mark it as `translatable`."""
    is_own: Callable[[Path], bool]
    """Whether an existing file is an earlier output of this kind."""
    private: bool = False
    """Whether only its owner may read a new one."""


@dataclass(frozen=True)
class Output:
    """A file to write. `force` allows a foreign file to be replaced; `kept` holds the decisions that are safe."""

    path: StrPath
    kind: OutputKind
    force: bool = False
    kept: Container[Any] = ()

    def check(self, inputs: Iterable[StrPath | None] = ()) -> None:
        """Refuse to replace the file, unless nothing would be lost. Call it before any long work."""
        path = Path(self.path)
        check_not_input(path, inputs)
        if not path.exists():
            return
        if is_corrections_file(path):
            raise InputError(tr("{path} holds reviewers' corrections; name another output", path=path))
        check_writable(path)
        _check_closed(path)
        additions = self._check_decisions(path)
        if self.force or not path.stat().st_size:
            return
        mend = tr("name another output, or replace it with `force=True`")
        if not self.kind.is_own(path):
            raise InputError(
                tr(
                    "{path} exists, and is not {kind} as incicode wrote it; {mend}",
                    path=path,
                    kind=tr(self.kind.name),
                    mend=mend,
                )
            )
        if additions:
            raise InputError(
                tr(
                    "{path} holds someone's own work ({work}) that would be lost; {mend}",
                    path=path,
                    work=additions[0],
                    mend=mend,
                )
            )

    @contextmanager
    def written(self, folder: Path | None = None) -> Iterator[Path]:
        """Yield a temporary path, as `written_whole` does. The file is checked just before it is replaced."""
        with written_whole(self.path, private=self.kind.private, folder=folder) as partial:
            yield partial
            self.check()

    def _check_decisions(self, path: Path) -> list[str]:
        """Refuse a review workbook with unread decisions, and list whatever else people have added to it."""
        if path.suffix.lower() not in (".xlsx", ".xlsm", ".ods") or not head_of(path).startswith(_WORKBOOK_SIGNATURES):
            return []
        from incicode.io.workbook.decisions import read_decisions
        from incicode.io.workbook.layout import is_untouched
        from incicode.io.workbook.read import CodedWorkbook, ForeignWorkbookError

        try:
            if is_untouched(path):
                return []
            workbook = CodedWorkbook(path)
            unread = [decision for decision in read_decisions(workbook) if decision not in self.kept]
        except ForeignWorkbookError:
            return []
        except InputError as error:
            reason = str(error).splitlines()[0]
            raise InputError(
                tr("{path} may hold reviewers' decisions, so name another output ({reason})", path=path, reason=reason)
            ) from error
        if unread:
            raise InputError(
                tr(
                    "{path} holds reviewers' decisions or notes ({count:,}) that would be lost; "
                    "name another output, or run `incicode review` on it and code with `corrections=`",
                    path=path,
                    count=len(unread),
                )
            )
        return workbook.additions()


def check_writable(path: Path) -> None:
    """Refuse a read-only file. Renaming another over it would succeed."""
    if not (path.stat().st_mode & (stat.S_IWUSR | stat.S_IWGRP) and os.access(path, os.W_OK)):
        raise InputError(tr("{path} is read-only; name another output, or make it writable", path=path))


def is_corrections_file(path: Path) -> bool:
    """Whether a file begins as a corrections file does, even if it was saved as UTF-16."""
    return path.is_file() and CORRECTIONS_FORMAT.encode() in head_of(path)[:256].replace(b"\0", b"")


def head_of(path: Path) -> bytes:
    """The first bytes of a file, by which its kind is known."""
    with path.open("rb") as file:
        return file.read(_HEAD_BYTES)


def zip_member_holds(path: Path, member: str, mark: str) -> bool:
    """Whether a file is a zip, one of whose members has this text near its start."""
    try:
        with zipfile.ZipFile(path) as archive, archive.open(member) as file:
            return mark.encode() in file.read(_HEAD_BYTES)
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, OSError, RuntimeError, ValueError):
        return False


def owner_file(path: Path) -> str | None:
    """The name of the hidden file that Excel or LibreOffice keeps beside a workbook, if that is open."""
    target = path.resolve()
    names = (f"~${target.name}", f".~lock.{target.name}#")
    return next((name for name in names if target.with_name(name).exists()), None)


def _check_closed(path: Path) -> None:
    """A spreadsheet program would save over our file."""
    if name := owner_file(path):
        raise InputError(
            tr(
                "{path} is open in a spreadsheet program; close it, or if it is closed, delete {name}",
                path=path,
                name=name,
            )
        )
