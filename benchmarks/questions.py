"""How often `ask` answers natural questions rightly. The questions and their relevant reports are model-written.

A count or a list is right if it was read as one of the two, and its reports have an F1 of at least 0.8 against the
relevant ones of the period. An explanation is right if its first sentence, and most of them, come from those reports.
Where no report is relevant, none may be given.
"""

import argparse
import datetime
import json
from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import pandas as pd

from benchmarks.common import cpu_timed, records, text_of
from incicode.answers import answer
from incicode.answers.extractive import best_quotes, search_sentences
from incicode.cli.console import print_table
from incicode.measure import wilson_interval
from incicode.retrieval import ReportIndex
from incicode.text.language import language_of

ARCHIVES = {"en": "aviation-en/sample-study", "zh": "aviation-zh/train"}
LABELS = ("category", "causes", "cictt", "cictt_phase")
FIRST_DAY, TODAY = datetime.date(2025, 1, 1), datetime.date(2026, 1, 10)
MIN_F1 = 0.8
# Subjects that are narrower than any code, and how the label begins that ASRS's analysts give to each.
ANOMALIES = {
    "unstable approaches": "Inflight Event / Encounter Unstabilized",
    "altitude deviations": "Deviation - Altitude",
    "track deviations": "Deviation - Track",
    "near misses": "Conflict NMAC",
    "runway incursions": "Ground Incursion Runway",
    "runway excursions": "Ground Excursion Runway",
    "wake turbulence encounters": "Inflight Event / Encounter Wake",
    "airspace violations": "Airspace Violation",
}


class Given(NamedTuple):
    """The ids of the reports given as the count or list, if there was one, and those of the sentences."""

    reports: set[str] | None
    quoted: list[str]


def archive(name: str, size: int | None = None) -> ReportIndex:
    """The reports with their reviewed codes, and dates that are spread over a year."""
    rows, reports = [], records(ARCHIVES[name])
    for number, record in enumerate(islice(cycle(reports), size or len(reports))):
        date = FIRST_DAY + datetime.timedelta(number * 37 % 365)
        codes = {label: record[label] for label in LABELS if label in record}
        rows.append({"id": record["id"], "text": text_of(record), "date": str(date)} | codes)
    return ReportIndex.build(pd.DataFrame(rows))


def by_ask(index: ReportIndex, question: str) -> Given:
    found = answer(index, question, today=TODAY)
    is_set = found.reading.kind in ("count", "list")
    return Given({hit.id for hit in found.fitting} if is_set else None, [quote.id for quote in found.quotes])


def by_words(index: ReportIndex, question: str) -> Given:
    """It reads no kind, so it is credited with the right one, and with every report in which it finds a sentence."""
    quotes = search_sentences(index, question).quotes
    return Given({quote.id for quote in quotes}, [quote.id for quote in best_quotes(quotes, 5)])


def by_nothing(index: ReportIndex, question: str) -> Given:
    return Given(set(), [])


def relevant_in_period(index: ReportIndex, asked: dict[str, Any]) -> set[str]:
    dates = dict(zip(index.reports.ids, index.reports.dates.astype(str), strict=True))
    return {id for id in asked["relevant"] if (asked["since"] or "0") <= dates[id] <= (asked["until"] or "9")}


def is_right(kind: str, given: Given, relevant: set[str]) -> bool:
    if kind == "explain":
        hits = [id in relevant for id in given.quoted]
        return bool(hits and hits[0] and 2 * sum(hits) > len(hits)) if relevant else not hits
    if given.reports is None:
        return False
    return 2 * len(given.reports & relevant) >= MIN_F1 * (len(given.reports) + len(relevant))


def score(
    method: Callable[[ReportIndex, str], Given], questions: Sequence[dict[str, Any]], indexes: dict[str, ReportIndex]
) -> pd.DataFrame:
    rows = []
    for asked in questions:
        index = indexes[asked["archive"]]
        given, relevant = method(index, asked["question"]), relevant_in_period(index, asked)
        row = {"question": asked["question"], "language": language_of(asked["question"]), "kind": asked["kind"]}
        rows.append(row | {"right": is_right(asked["kind"], given, relevant), "exact": given.reports == relevant})
    return pd.DataFrame(rows)


def summary(scored: pd.DataFrame) -> dict[str, str]:
    def share(marks: "pd.Series[bool]") -> str:
        return f"{marks.sum()} of {len(marks)}"

    low, high = wilson_interval(scored["right"].sum(), len(scored), 1.96)
    figures = {"right": f"{share(scored['right'])}, {scored['right'].mean():.0%}", "95%": f"{low:.0%}-{high:.0%}"}
    for column in ("language", "kind"):
        figures |= {str(name): share(part["right"]) for name, part in scored.groupby(column)}
    return figures | {"exactly the set": share(scored["exact"][scored["kind"] != "explain"])}


def against_analysts(name: str) -> None:
    """Counts from the narratives alone, beside the analysts' own. The baseline counts every report."""
    reports = records(name)
    index = ReportIndex.build([record["text"] for record in reports])
    rows = []
    for subject, label in ANOMALIES.items():
        true = {row for row, record in enumerate(reports) if any(each.startswith(label) for each in record["anomaly"])}
        counted = {hit.row for hit in answer(index, f"How many {subject}?").fitting}
        both = len(true & counted)
        f1, baseline = 2 * both / (len(true) + len(counted)), 2 * len(true) / (len(true) + len(reports))
        rows.append((subject, len(true), len(counted), both, f1, baseline))
    print_table(["How many", "analysts", "ask", "both", "F1", "baseline"], rows, f"{len(reports):,} reports of {name}")


def speed(questions: Sequence[dict[str, Any]], size: int) -> None:
    """The English archive, repeated to make up the number."""
    index = archive("en", size)
    by_ask(index, questions[0]["question"])
    times: dict[str, list[float]] = {"codes alone": [], "words too": []}
    for asked in questions:
        found, seconds = cpu_timed(partial(answer, index, asked["question"], today=TODAY))
        has_words = any(subject.words for group in found.reading.subjects for subject in group)
        times["words too" if has_words else "codes alone"].append(seconds)
    rows = [(name, len(each), median(each), max(each)) for name, each in times.items()]
    print_table(["", "questions", "median", "worst"], rows, f"Processor seconds for a question to {size:,} reports")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--held-out", action="store_true", help="score the other half, and show none of its questions")
    parser.add_argument("--speed", type=int, metavar="REPORTS", help="time the questions on so many reports instead")
    parser.add_argument("--analysts", action="store_true", help="compare counts with ASRS's own labels instead")
    args = parser.parse_args()
    if args.analysts:
        against_analysts("asrs/test" if args.held_out else "asrs/train")
        return
    half = "held-out" if args.held_out else "study"
    lines = Path(__file__).with_name(f"questions-{half}.jsonl").read_text(encoding="utf-8").splitlines()
    questions = list(map(json.loads, lines))
    if args.speed:
        speed(questions, args.speed)
        return
    indexes = {name: archive(name) for name in ARCHIVES}
    methods = {"ask": by_ask, "words alone": by_words, "nothing found": by_nothing}
    scored = {name: score(method, questions, indexes) for name, method in methods.items()}
    table = pd.DataFrame({name: summary(each) for name, each in scored.items()})
    print_table(["", *table], table.reset_index().to_numpy().tolist(), f"Questions of the {half} half")
    if half == "study":
        for question in scored["ask"].query("not right")["question"]:
            print(f"Wrong: {question}")


if __name__ == "__main__":
    main()
