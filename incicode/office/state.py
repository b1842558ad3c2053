"""What an office has done so far, so that an update does only what is due. Without it, one merely takes longer."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Self

from incicode.errors import IncicodeError, check_version
from incicode.files import written_whole
from incicode.office.folder import Folder

VERSION = 1
_NAME = "state.json"
_LEFT_BY_PROGRAMS = ("thumbs.db", "desktop.ini")


@dataclass
class SeenFile:
    """A file as it was when it was last read."""

    stamp: list[int]
    digest: str
    options: str = ""
    """Of a file of reports: a digest of the settings that it was read with, and the numbers of its reports."""
    reports: list[int] = field(default_factory=list)
    is_gone: bool = False
    first_name: str = ""
    """Of a workbook: its name before any renaming, and when it was saved."""
    saved: str = ""


@dataclass
class State:
    """Files go by their paths from the office."""

    version: int = VERSION
    inbox: dict[str, SeenFile] = field(default_factory=dict)
    workbooks: dict[str, SeenFile] = field(default_factory=dict)
    decisions: int = 0
    journal_files: int = 0
    """How many of each there were. If some are gone, their sources are read again."""
    taught: dict[str, str] = field(default_factory=dict)
    """For each scheme, a digest of the answers that its model was last offered."""
    proposals: dict[str, list[Any]] = field(default_factory=dict)
    """For each month, a digest of its reports, and the likely pairs among them."""
    workbook: list[str] = field(default_factory=list)
    """The name and digest of the current workbook."""
    published: str = ""
    """A digest of the latest table and briefing in the history."""
    basis: str = ""
    """A digest of all that the outputs depend on, and what the summary says of them."""
    status: dict[str, Any] = field(default_factory=dict)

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

    def save(self, folder: Folder) -> None:
        """Write the file, unless it holds just this."""
        path, content = folder.records / _NAME, json.dumps(asdict(self)).encode()
        if not (path.exists() and path.read_bytes() == content):
            with written_whole(path, folder=folder.work) as partial:
                partial.write_bytes(content)


def files_in(folder: Path) -> Iterator[Path]:
    """The files that people have put in a folder or below it, the oldest first."""
    found = []
    for path in folder.rglob("*"):
        is_hidden = any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
        if path.is_file() and not is_hidden and path.name.lower() not in _LEFT_BY_PROGRAMS:
            found.append((path.stat().st_mtime_ns, path))
    return (path for _, path in sorted(found))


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
