"""What an office has done so far, so that an update does only what is due."""

import hashlib
import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Self

from incicode.errors import IncicodeError, check_version
from incicode.files import files_below, written_whole
from incicode.office.folder import Folder

VERSION = 1
_NAME = "state.json"


@dataclass
class SeenFile:
    """A file as it was when it was last read."""

    stamp: list[int]
    digest: str
    options: str = ""
    reports: list[int] = field(default_factory=list)
    is_gone: bool = False
    """Of a file of reports: a digest of how it was read, its reports' numbers, and whether it has left the inbox."""
    first_name: str = ""
    """Of a workbook: its name before any renaming."""


@dataclass
class State:
    """Files go by their paths from the office."""

    version: int = VERSION
    inbox: dict[str, SeenFile] = field(default_factory=dict)
    workbooks: dict[str, SeenFile] = field(default_factory=dict)
    decisions: int = 0
    journal_files: int = 0
    """How many of each there were."""
    taught: dict[str, str] = field(default_factory=dict)
    """For each scheme, a digest of the answers that its model was last offered."""
    proposals: dict[str, list[Any]] = field(default_factory=dict)
    """For each month, a digest of its reports, and the likely pairs among them."""
    workbook: str = ""
    workbook_digest: str = ""
    """The current workbook, as it was written."""
    published: str = ""
    """A digest of the latest table and briefing in the history."""
    basis: str = ""
    status: dict[str, Any] = field(default_factory=dict)
    """A digest of all that the outputs depend on, and what the summary says of them."""

    @classmethod
    def load(cls, folder: Folder) -> Self:
        path = folder.records / _NAME
        try:
            state = cls(**_checked(path))
            state.inbox = {name: SeenFile(**seen) for name, seen in vars(state)["inbox"].items()}
            state.workbooks = {name: SeenFile(**seen) for name, seen in vars(state)["workbooks"].items()}
        except IncicodeError:
            raise
        except (AttributeError, FileNotFoundError, KeyError, RecursionError, TypeError, ValueError):
            return cls()
        return state

    def forget_what_is_lost(self, decisions: int, journal_files: int) -> None:
        """Where a file was lost, or an older one put in its place, have its sources read again."""
        if decisions < self.decisions:
            self.workbooks = {
                name: SeenFile([], "", first_name=seen.first_name) for name, seen in self.workbooks.items()
            }
        if journal_files < self.journal_files:
            self.inbox, self.proposals = {}, {}

    def save(self, folder: Folder) -> None:
        """Write the file, unless it holds just this."""
        path, content = folder.records / _NAME, json.dumps(asdict(self)).encode()
        if not (path.exists() and path.read_bytes() == content):
            with written_whole(path, folder=folder.work) as partial:
                partial.write_bytes(content)


def files_in(folder: Path) -> list[Path]:
    """The files that people have put in a folder or below it, the oldest first."""
    return sorted(files_below(folder), key=lambda path: (path.stat().st_mtime_ns, path))


def look_at(path: Path, before: SeenFile | None) -> SeenFile:
    """A file's stamp and digest. It is not opened if its stamp is as it was."""
    stamp = stamp_of(path)
    return SeenFile(stamp, before.digest if before and before.stamp == stamp else file_digest(path))


def stamp_of(path: Path) -> list[int]:
    """What changes whenever a file is written; nothing, for a missing one."""
    if not path.is_file():
        return []
    status = path.stat()
    return [status.st_size, status.st_mtime_ns, status.st_ctime_ns]


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:32]


def digest_of(*values: object) -> str:
    """A digest of some plain values."""
    return hashlib.sha256(ascii(values).encode()).hexdigest()[:32]


def _checked(path: Path) -> Any:
    content = json.loads(path.read_bytes())
    check_version(path, content["version"], VERSION)
    return content
