"""How well likely pairs are found. An ASRS record with two narratives is split into two reports of one event.

The thresholds were chosen on the odd months; pass `odd` to tune. Each report keeps only its text and its date.
"""

import random
import sys

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer

from benchmarks.common import DATA, cpu_timed, records, text_of
from incicode import Corrections, as_reports, read_reports
from incicode.cli.console import print_table
from incicode.coding.pairs import find_pairs

ODD = "odd"


def split_records(months: str) -> tuple[pd.DataFrame, list[str]]:
    """The reports in a random order, and the event of each."""
    export = read_reports(DATA / "exports/asrs_approach_landing_2022.csv")
    export = export[export["date"].dt.month % 2 == (months == ODD)]
    rows = export.melt(["id", "date"], ["Narrative", "Narrative.1"], value_name="narrative")
    rows = rows[rows["narrative"].str.strip() != ""].sample(frac=1, random_state=0, ignore_index=True)
    return as_reports(rows[["narrative", "date"]]), rows["id"].tolist()


def with_days(reports: pd.DataFrame, events: list[str]) -> pd.DataFrame:
    """ASRS gives only the month, so each event gets a day at random, as an office would know it."""
    days = pd.to_timedelta([random.Random(event).randrange(28) for event in events], unit="D")
    return reports.assign(date=reports["date"] + days)


def ours(reports: pd.DataFrame) -> list[tuple[int, int]]:
    rows = {report_id: row for row, report_id in enumerate(reports["id"])}
    return [(later, rows[pair.earlier]) for later, pair in find_pairs([reports], Corrections()).items()]


def same_date(reports: pd.DataFrame) -> list[tuple[int, int]]:
    """The trivial answer: each report repeats the last one of its date."""
    before = reports.index.to_series().groupby(reports["date"]).shift().dropna()
    return [(later, int(earlier)) for later, earlier in before.items()]


def every_pair(reports: pd.DataFrame, count: int) -> list[tuple[int, int]]:
    """The peer: TF-IDF cosines of all pairs, of which it proposes as many of one date as we do."""
    vectors = TfidfVectorizer(sublinear_tf=True, stop_words="english").fit_transform(reports["text"])
    dates = reports["date"].to_numpy()
    cosines = np.tril((vectors @ vectors.T).toarray() * (dates[:, None] == dates), -1)
    return [(later, cosines[later].argmax()) for later in np.argsort(-cosines.max(axis=1))[:count]]


def main(months: str = "even") -> None:
    monthly, events = split_records(months)
    true, rows = len(events) - len(set(events)), []
    for dates, reports in {"months": monthly, "days (simulated)": with_days(monthly, events)}.items():
        found = ours(reports)
        answers = {"incicode": found, "every pair": every_pair(reports, len(found)), "same date": same_date(reports)}
        for name, pairs in answers.items():
            right = sum(events[later] == events[earlier] for later, earlier in pairs)
            rows.append([dates, name, len(pairs), right / len(pairs), right / true])
    print_table(["dates", "", "proposed", "precision", "recall"], rows, f"{len(events):,} reports, {true} true pairs")

    ntsb = read_reports(DATA / "exports/ntsb_carol_2016.csv")
    repeats = ntsb["text"][ntsb["text"] != ""].duplicated().sum()
    rows = [["as exported", len(ours(ntsb))], ["without the registration", len(ours(ntsb.drop(columns="N#")))]]
    print_table(["", "proposed"], rows, f"{len(ntsb):,} NTSB records, of which {repeats} repeat another's text")

    texts, rows = list(map(text_of, records("ntsb/narratives-train"))), []
    for size in (2_000, 4_000, 8_000):
        reports = as_reports(pd.DataFrame({"text": texts[:size], "date": "2024-05-02"}))
        pairs, seconds = cpu_timed(lambda reports=reports: ours(reports))
        rows.append([size, seconds, cpu_timed(lambda reports=reports, pairs=pairs: every_pair(reports, len(pairs)))[1]])
    print_table(["reports", "incicode", "every pair"], rows, "Processor seconds, with all reports on one day")


if __name__ == "__main__":
    main(*sys.argv[1:])
