"""Where the built-in data lies, how bytes become text, and how a file is written whole or not at all."""

import os
import re
import secrets
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib.resources import files
from pathlib import Path

from charset_normalizer import from_bytes

from incicode.errors import InputError
from incicode.messages import tr

StrPath = str | os.PathLike[str]

BUILTIN_PACKS = Path(str(files("incicode.builtin_packs")))

# Left to choose among all encodings, charset-normalizer takes Western files for Central European ones.
# cp950 is Big5 as Windows writes it.
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "gb18030", "cp950", "cp1252"]

# Word and Excel keep ~$NAME beside an open file.
_NOT_PEOPLES = re.compile(r"(^|/)(\.|~\$|thumbs\.db$|desktop\.ini$)", re.IGNORECASE)


def detect_encoding(content: bytes) -> str:
    """Which of the encodings that our users save in a file has."""
    readings = from_bytes(content, cp_isolation=ENCODINGS, threshold=1.0)
    # Bytes are hardly ever valid UTF-8 by chance, however odd a few Chinese terms amid code look to the library.
    best = min(readings, key=lambda reading: (reading.encoding != "utf_8" or b"\0" in content, reading), default=None)
    if best is None:
        raise UnicodeError("not text in a known encoding")
    return best.encoding


def decode_text(content: bytes) -> str:
    """The text of a file, without a byte-order mark."""
    return content.decode(detect_encoding(content)).removeprefix("\ufeff")


def files_below(folder: Path) -> list[Path]:
    """The files that people have put in a folder or below it: none that is hidden, or that a program left there."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return [path for path in files if not _NOT_PEOPLES.search(path.relative_to(folder).as_posix())]


def check_not_input(output: Path, inputs: Iterable[StrPath | None] = ()) -> None:
    """Refuse an output that is one of the inputs, or no ordinary file."""
    if not output.exists():
        return
    if output.is_dir():
        raise InputError(tr("{path} is a folder; name a file to write", path=output))
    if not output.is_file():
        raise InputError(tr("{path} is a device; name a file to write", path=output))
    for source in filter(None, inputs):
        if Path(source).exists() and output.samefile(source):
            raise InputError(tr("{path} is also an input; name another file to write", path=output))


def check_suffix(output: StrPath, formats: Sequence[str]) -> str:
    """An output's suffix, which must be one of `formats`."""
    suffix = Path(output).suffix.lower()
    if suffix not in formats:
        raise InputError(tr("{path}: the name must end in one of {formats}", path=output, formats=", ".join(formats)))
    return suffix


@contextmanager
def written_whole(output: StrPath, *, private: bool = False, folder: Path | None = None) -> Iterator[Path]:
    """Yield a temporary path, with the same suffix, that takes the output's place only if the block succeeds.

    A link is followed, and an existing file keeps its permissions. A new one that is `private` is for its owner alone.
    The temporary file lies in `folder`, or else beside the output.
    """
    check_not_input(Path(output))
    target = Path(output).resolve()
    folder = folder or target.parent
    partial = folder / f".incicode-{secrets.token_hex(4)}.partial{Path(output).suffix}"
    with disk_errors_of(output, folder):
        folder.mkdir(parents=True, exist_ok=True)
        partial.touch(0o600 if private or target.exists() else 0o666, exist_ok=False)
        try:
            yield partial
            _replace(output, target, partial)
        finally:
            partial.unlink(missing_ok=True)


@contextmanager
def disk_errors_of(output: StrPath, folder: Path) -> Iterator[None]:
    """Give the user's `output` as the file at fault when writing a hidden file in `folder` fails."""
    try:
        yield
    except OSError as error:
        at_fault = Path(os.fsdecode(error.filename)) if error.filename else folder
        hidden = at_fault.is_relative_to(folder) and str(at_fault.relative_to(folder)).startswith(".")
        if error.errno and (hidden or folder.is_relative_to(at_fault)):
            raise OSError(error.errno, os.strerror(error.errno), os.fspath(output)) from error
        raise


def _replace(output: StrPath, target: Path, partial: Path) -> None:
    if target.exists():
        before = target.stat()
        # Anyone may keep the group, but only an administrator the owner. Windows has neither.
        with suppress(PermissionError, AttributeError):
            os.chown(partial, -1, before.st_gid)
            os.chown(partial, before.st_uid, -1)
        shutil.copymode(target, partial)
    try:
        partial.replace(target)
    except PermissionError as error:
        raise InputError(
            tr("{path} cannot be replaced; close it if it is open in Excel, and run the command again", path=output)
        ) from error
