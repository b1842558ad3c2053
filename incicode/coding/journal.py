"""The finished chunks of a run, kept on disk so that an interrupted run goes on where it stopped."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from incicode.io.coded_columns import Row


@dataclass(frozen=True, slots=True)
class Entry:
    """Where one chunk's rows are kept. Its name is a digest of all they depend on, so it is never stale."""

    path: Path

    @classmethod
    def of(cls, folder: Path, sources: str, texts: Sequence[str]) -> "Entry":
        content = f"{sources}{[len(text) for text in texts]}{''.join(texts)}"
        return cls(folder / f"{hashlib.sha256(content.encode(errors='surrogatepass')).hexdigest()}.json")

    def read(self) -> list[Row] | None:
        """The rows, unless they were never written or the writing was cut short."""
        try:
            rows: list[Row] = json.loads(self.path.read_bytes())
        except (FileNotFoundError, ValueError):
            return None
        return rows

    def write(self, rows_as_json: bytes) -> None:
        self.path.write_bytes(rows_as_json)
