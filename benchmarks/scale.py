"""`incicode code` at scale: start-up, two cores against one, and memory as the archive grows.

Each figure is of the real command in a process of its own, with a peer beside it. Run it on a quiet machine.
"""

import argparse
import csv
import sys
import time
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil

from benchmarks.common import records, text_of
from incicode.cli.console import print_table

INCICODE = [sys.executable, "-m", "incicode"]
PANDAS_COPY = "import sys, pandas; pandas.read_csv(sys.argv[1]).to_parquet(sys.argv[2])"


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def measure(*commands: list[str], every: float = 0.1) -> Cost:
    """Run the commands side by side. Memory is the peak of the resident sizes of all their processes, summed."""
    started, peak = time.perf_counter(), 0
    running = [psutil.Popen(command, stdout=DEVNULL, stderr=DEVNULL) for command in commands]
    while any(process.poll() is None for process in running):
        with suppress(psutil.NoSuchProcess):
            tree = [each for process in running for each in (process, *process.children(recursive=True))]
            peak = max(peak, sum(process.memory_info().rss for process in tree))
        time.sleep(every)
    if any(process.returncode for process in running):
        raise SystemExit(f"this failed: {' '.join(commands[0])}")
    return Cost(time.perf_counter() - started, peak / 1e6)


def archive(folder: Path, data: str, size: int) -> Path:
    """A CSV file of so many reports, made by repeating a data set. No two have the same id or text."""
    path = folder / f"{Path(data).parent}-{size}.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["id", "date", "narrative"])
        texts = islice(cycle([text_of(record) for record in records(data)]), size)
        writer.writerows((number, "2024-05-01", f"{text} Ref {number}.") for number, text in enumerate(texts))
    return path


def code(source: Path, output: str, *options: str) -> list[str]:
    return [*INCICODE, "code", str(source), "-o", str(source.with_name(output)), *options]


def start_up(folder: Path) -> None:
    commands = {
        "python -c pass": [sys.executable, "-c", "pass"],
        "incicode --help": [*INCICODE, "--help"],
        "incicode code --help": [*INCICODE, "code", "--help"],
        "python -c 'import pandas'": [sys.executable, "-c", "import pandas"],
        "incicode code, ten English reports": code(archive(folder, "asrs/train", 10), "en.xlsx"),
        "incicode code, ten Chinese reports": code(archive(folder, "aviation-zh/train", 10), "zh.xlsx"),
    }
    medians = [
        (name, sorted(measure(command, every=0.005).seconds for _ in range(5))[2]) for name, command in commands.items()
    ]
    print_table(("command", "seconds"), medians, "From a cold start, median of five")


def cores(folder: Path, size: int) -> None:
    source = archive(folder, "asrs/train", size)
    one = measure(code(source, "one.parquet", "--jobs", "1")).seconds
    two = measure(code(source, "two.parquet", "--jobs", "2")).seconds
    # Two separate runs share nothing, so they show the most that this machine's second core can give.
    apart = measure(*(code(source, f"{name}.parquet", "--jobs", "1") for name in "ab")).seconds / 2
    if (folder / "one.parquet").read_bytes() != (folder / "two.parquet").read_bytes():
        raise SystemExit("one job and two wrote different files")
    times = {"--jobs 1": one, "--jobs 2": two, "peer: two separate runs at once, per run": apart}
    rows = [(name, seconds, one / seconds) for name, seconds in times.items()]
    print_table(("run", "seconds", "speed-up"), rows, f"{size:,} ASRS narratives, CSV to Parquet")


def memory(folder: Path, largest: int) -> None:
    rows = []
    for size in (largest // 3, largest):
        source = archive(folder, "ntsb/train", size)
        ours = measure(code(source, "coded.parquet", "--jobs", "2"))
        peer = measure([sys.executable, "-c", PANDAS_COPY, str(source), str(folder / "copy.parquet")], every=0.01)
        rows.append((size, round(ours.seconds), round(ours.megabytes), round(peer.megabytes)))
    header = ("reports", "seconds", "peak MB", "peer: MB for pandas only to copy it")
    print_table(header, rows, "NTSB probable causes, CSV to Parquet, two jobs")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--narratives", type=int, default=30_000, help="for two cores against one")
    parser.add_argument("--reports", type=int, default=300_000, help="for memory, which is also taken at a third")
    args = parser.parse_args()
    with TemporaryDirectory() as folder:
        start_up(Path(folder))
        cores(Path(folder), args.narratives)
        memory(Path(folder), args.reports)


if __name__ == "__main__":
    main()
