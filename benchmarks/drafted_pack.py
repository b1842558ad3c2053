"""Packs that `rules draft` writes from `train` files, unedited, beside the stock pipeline and the commonest answer."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from benchmarks.common import cpu_timed, records
from incicode import RuleEngine
from incicode.authoring import draft_pack
from incicode.cli.console import print_table
from incicode.scoring import baseline_answer, score

TASKS = {"sdr/hazards-": "hazard", "fra/": "cause_group"}


def row(prefix: str, label: str, held_out_share: float) -> list[object]:
    train, test = (pd.DataFrame(records(prefix + split)).dropna(subset=label) for split in ("train", "test"))
    with TemporaryDirectory() as name:
        folder = Path(name, "drafted")
        draft, seconds = cpu_timed(lambda: draft_pack(train, label, folder, held_out_share=held_out_share))
        by_pack = list(map(RuleEngine.load(folder).categorize, test["text"]))
    stock = make_pipeline(TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True), LinearSVC())
    _, stock_seconds = cpu_timed(lambda: stock.fit(train["text"], train[label]))
    answers = [by_pack, stock.predict(test["text"]).tolist(), [baseline_answer(train[label].tolist())] * len(test)]
    scores = [score(test[label].tolist(), each).headline.f1 for each in answers]
    return [
        f"{prefix}test",
        f"{held_out_share:.0%}",
        draft.terms,
        *scores,
        round(seconds),
        round(seconds / stock_seconds),
    ]


def main() -> None:
    rows = [row(prefix, label, share) for prefix, label in TASKS.items() for share in (0.25, 0)]
    header = ["data", "held out", "terms", "drafted", "stock", "commonest", "CPU s", "times stock's"]
    print_table(header, rows, "Weighted F1")


if __name__ == "__main__":
    main()
