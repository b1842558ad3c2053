"""One bad file is named, and the rest go on."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from incicode.errors import IncicodeError, os_reason
from incicode.messages import tr


@contextmanager
def noting_faults(path: Path, problems: list[str]) -> Iterator[None]:
    """Add the lines of a fault in this file to `problems`, each with the file's name, and go on after the block."""
    try:
        yield
    except (IncicodeError, OSError) as error:
        fault = (os_reason(error) or error.strerror) if isinstance(error, OSError) else None
        for line in (fault or str(error)).splitlines():
            problems.append(line if path.name in line else tr("{where}: {fault}", where=path, fault=line))
