"""Where the built-in data lies, how bytes become text, and how a file is written whole or not at all."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path

from charset_normalizer import from_bytes

from incicode.errors import InputError

StrPath = str | os.PathLike[str]

BUILTIN_PACKS = Path(str(files("incicode.builtin_packs")))
BUILTIN_LEXICONS = Path(str(files("incicode.builtin_lexicons")))

# Left to choose among all encodings, charset-normalizer takes Western files for Central European ones.
# cp950 is Big5 as Windows writes it.
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "gb18030", "cp950", "cp1252"]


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


def check_output(output: StrPath, inputs: Iterable[StrPath] = ()) -> Path:
    """Refuse, before any work is done, an output that is a folder or one of the inputs."""
    path = Path(output)
    if path.is_dir():
        raise InputError(f"{path} is a folder; name a file to write")
    if path.exists() and any(Path(source).exists() and path.samefile(source) for source in inputs):
        raise InputError(f"{path} is also an input; name another file to write")
    return path


def check_suffix(output: StrPath, formats: Sequence[str]) -> str:
    """An output's suffix, which must be one of `formats`."""
    suffix = Path(output).suffix.lower()
    if suffix not in formats:
        raise InputError(f"{output}: the name must end in one of {', '.join(formats)}")
    return suffix


@contextmanager
def written_whole(output: StrPath) -> Iterator[Path]:
    """Yield a temporary path, with the same suffix, that takes the output's place only if the block succeeds."""
    path = check_output(output)
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.stem}.{os.getpid()}.partial{path.suffix}")
    try:
        yield partial
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
