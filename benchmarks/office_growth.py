"""What it costs to add 200 reports to an office of 50,000, beside coding them all and briefing again.

The reports join two NTSB statements each, so that all differ, and are spread over ten years. Pass another size to try.
"""

import random
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pandas as pd

from benchmarks.common import records
from incicode import Archive, Coder, Office, code_files, write_briefing
from incicode.cli.console import print_table
from incicode.office import coding, outputs, table, update
from incicode.office.inbox import Inbox

ADDED = 200
STEPS = {
    "reading": [(Inbox, "read")],
    "coding": [(coding, "uncoded"), (coding, "code")],
    "pairs": [(update, "likely_pairs")],
    "workbook": [(outputs, "for_review"), (outputs, "write_workbook")],
    "table and briefing": [
        (table, "coded_table"),
        (outputs, "archive_of"),
        (outputs, "write_results"),
        (outputs, "add_to_history"),
    ],
}
seconds: Counter[str] = Counter()


def timed(step: str, work: Callable[..., Any]) -> Callable[..., Any]:
    def run(*arguments: Any) -> Any:
        started = time.perf_counter()
        result = work(*arguments)
        seconds[step] += time.perf_counter() - started
        return result

    return run


def reports(count: int, first: int, start: str, days: int) -> pd.DataFrame:
    texts, chance = [record["text"] for record in records("ntsb/train")], random.Random(first)
    dates = pd.Timestamp(start) + pd.to_timedelta([row * days // count for row in range(count)], unit="D")
    narratives = [" ".join(chance.sample(texts, 2)) for _ in range(count)]
    return pd.DataFrame({"id": range(first, first + count), "date": dates, "narrative": narratives})


def by_hand(root: Path) -> None:
    code_files(Coder(["aviation", "cictt"]), sorted((root / "inbox").iterdir()), root / "own" / "coded.jsonl")
    write_briefing(Archive.read(root / "own" / "coded.jsonl"), root / "own" / "briefing.html")


def main(size: str = "50000") -> None:
    for step, functions in STEPS.items():
        for owner, name in functions:
            setattr(owner, name, timed(step, getattr(owner, name)))
    rows = []

    def measure(name: str, work: Callable[[], object]) -> None:
        seconds.clear()
        timed("all", work)()
        rows.append([name, seconds["all"], *(seconds.get(step) for step in STEPS)])

    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        office = Office.init(root, language="en")
        reports(int(size), 1, "2015-01-01", 3652).to_csv(root / "inbox" / "history.csv", index=False)
        measure("first update", office.update)
        reports(ADDED, 1 + int(size), "2025-01-01", 14).to_csv(root / "inbox" / "new.csv", index=False)
        measure(f"{ADDED} more", office.update)
        measure("nothing new", office.update)
        measure("code and brief, by hand", lambda: by_hand(root))
    print_table(["", "all", *STEPS], rows, f"Seconds, with {int(size):,} reports")


if __name__ == "__main__":
    main(*sys.argv[1:])
