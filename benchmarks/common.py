"""What the benchmarks share: where the data lies, how it is read, and how time is taken."""

import gzip
import json
import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")

DATA = Path(os.environ.get("INCICODE_DATA", Path(__file__).resolve().parents[2] / "shared" / "data"))


def records(name: str) -> list[dict[str, Any]]:
    """The rows of a data set, such as `asrs/train`."""
    path = next(DATA.glob(f"{name}.jsonl*"), None)
    if path is None:
        raise SystemExit(f"{DATA / name}.jsonl is missing; set INCICODE_DATA to the folder of the benchmark data")
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def text_of(record: dict[str, Any]) -> str:
    """A record's text, with its parts joined as `read_reports` joins them."""
    return record.get("text") or "\n\n".join(filter(None, map(record.get, ("title", "narrative", "analysis"))))


def cpu_timed(work: Callable[[], T]) -> tuple[T, float]:
    """The result of `work`, and the processor seconds that it took."""
    started = time.process_time()
    return work(), time.process_time() - started
