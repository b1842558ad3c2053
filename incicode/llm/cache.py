"""Answers on disk, one file each, named by a digest of everything that was sent."""

import hashlib
import json
import os
import tempfile
from dataclasses import asdict, dataclass
from pathlib import Path

from incicode.llm.apis import Request
from incicode.llm.endpoint import Endpoint

VERSION = 1


def default_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "incicode" / "llm"


def cache_key(endpoint: Endpoint, request: Request) -> str:
    sent = json.dumps([VERSION, endpoint.url, endpoint.api, asdict(request)], sort_keys=True)
    return hashlib.sha256(sent.encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class Cache:
    """Answers quote reports, so only their owner may read the files. With no folder, nothing is kept."""

    folder: Path | None

    def get(self, key: str) -> str | None:
        """The answer, unless there is none or its file is damaged."""
        if self.folder is None:
            return None
        try:
            answer = json.loads((self.folder / key[:2] / key).read_bytes())["answer"]
        except (FileNotFoundError, ValueError, KeyError, TypeError):
            return None
        return answer if isinstance(answer, str) else None

    def put(self, key: str, answer: str) -> None:
        if self.folder is None:
            return
        shelf = self.folder / key[:2]
        shelf.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile("w", dir=shelf, suffix=".partial", delete=False) as file:
            json.dump({"answer": answer}, file)
        Path(file.name).replace(shelf / key)
