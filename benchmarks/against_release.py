"""The processor time of `code` and `brief` on an ASRS export, beside an earlier commit's, and whether the codes agree.

Both versions run as the real command, in this environment, by turns. The time includes imports and worker processes.
"""

import argparse
import json
import resource
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.classifiers import YES_NO, coded
from benchmarks.common import DATA
from incicode.cli.console import print_table

ROOT = Path(__file__).resolve().parents[1]
EXPORT = DATA / "exports" / "asrs_approach_landing_2022.csv"

FITTED = [
    *YES_NO,
    "osha/:category",
    "sdr/hazards-:hazard",
    "phmsa/:cause",
    "fra/:cause_group",
    "ntsb/:findings",
    "asrs/:primary_problem",
    "msha/:body_part",
]
FIT = """
import json, sys, time
from incicode import IncidentClassifier
texts, labels = json.load(sys.stdin)
IncidentClassifier().fit(["a gull", "some smoke"], ["bird", "fire"])
started = time.process_time()
IncidentClassifier().fit(texts, labels)
print(time.process_time() - started)
"""


def unpack(commit: str, folder: Path) -> Path:
    """A commit's files, laid out as an installed package has them."""
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=True).stdout
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    (folder / "rules").rename(folder / "incicode" / "builtin_packs")
    (folder / "lexicons").rename(folder / "incicode" / "builtin_lexicons")
    return folder


def run(tree: Path, *arguments: object) -> tuple[float, float]:
    """The processor seconds and the elapsed seconds of one command, run from this tree."""
    before, started = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    subprocess.run([sys.executable, "-m", "incicode", *map(str, arguments)], cwd=tree, capture_output=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, time.perf_counter() - started


def time_commands(tree: Path) -> dict[str, tuple[float, float]]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        return {
            "code, to a workbook": run(tree, "code", EXPORT, "-o", folder / "coded.xlsx"),
            "code, to JSON Lines": run(tree, "code", EXPORT, "-o", folder / "coded.jsonl"),
            "brief, from the workbook": run(tree, "brief", folder / "coded.xlsx", "-o", folder / "briefing.html"),
        }


def compare_speed(earlier: Path, rounds: int) -> None:
    # The first round compiles the modules and fills the disk cache.
    times = [(time_commands(earlier), time_commands(ROOT)) for _ in range(rounds + 1)][1:]
    rows = []
    for command in times[0][0]:
        then, now = ([each[side][command] for each in times] for side in (0, 1))
        cpu_then, cpu_now = (median(cpu for cpu, _ in runs) for runs in (then, now))
        wall_then, wall_now = (median(wall for _, wall in runs) for runs in (then, now))
        rows.append((command, cpu_then, cpu_now, cpu_now / cpu_then, wall_now / wall_then))
    header = ("command", "CPU s, earlier", "CPU s", "CPU ratio", "elapsed ratio")
    print_table(header, rows, f"{EXPORT.name}, median of {rounds}")


def compare_fits(earlier: Path, rounds: int) -> None:
    rows = []
    for task in FITTED:
        data = json.dumps(coded(task, "" if task in YES_NO else "train")).encode()
        fit = partial(subprocess.check_output, [sys.executable, "-c", FIT], input=data)
        times = [[float(fit(cwd=tree)) for tree in (earlier, ROOT)] for _ in range(rounds)]
        then, now = map(median, zip(*times, strict=True))
        rows.append((task, then, now, now / then))
    print_table(("task", "CPU s, earlier", "CPU s", "ratio"), rows, f"The default classifier's fit, median of {rounds}")


def coded_rows(tree: Path, export: Path) -> list[dict[str, object]]:
    with TemporaryDirectory() as folder:
        output = Path(folder) / "coded.jsonl"
        run(tree, "code", export, "-o", output)
        with output.open(encoding="utf-8") as lines:
            return [json.loads(line) for line in lines]


def compare_codes(earlier: Path) -> None:
    rows = []
    for export in sorted(EXPORT.parent.glob("*.*")):
        pairs = list(zip(coded_rows(earlier, export), coded_rows(ROOT, export), strict=True))
        changed = sum(any(then[column] != now[column] for column in then) for then, now in pairs)
        rows.append((export.name, len(pairs), changed))
    print_table(("export", "reports", "changed"), rows, "Reports that differ in any column of the earlier output")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--commit", default="1291cee", help="the earlier commit (default: the first release)")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--codes", action="store_true", help="compare the output on every export instead")
    parser.add_argument("--fits", action="store_true", help="time the default classifier's fit instead")
    args = parser.parse_args()
    with TemporaryDirectory() as folder:
        earlier = unpack(args.commit, Path(folder))
        if args.codes:
            compare_codes(earlier)
        elif args.fits:
            compare_fits(earlier, args.rounds)
        else:
            compare_speed(earlier, args.rounds)


if __name__ == "__main__":
    main()
