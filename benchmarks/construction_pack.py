"""The example pack for construction accidents, on OSHA summaries that its author never read."""

from pathlib import Path

from benchmarks.common import records
from incicode import RuleEngine
from incicode.cli.console import print_table
from incicode.scoring import baseline_answer, held_out, score

PACK = Path(__file__).parent.parent / "examples" / "construction"


def main() -> None:
    engine = RuleEngine.load(PACK)
    train = records("osha/train")
    hidden = held_out(report["text"] for report in train)
    commonest = baseline_answer(report["category"] for report in train)
    parts = {
        "train, open": [report for report, is_hidden in zip(train, hidden, strict=True) if not is_hidden],
        "train, held out": [report for report, is_hidden in zip(train, hidden, strict=True) if is_hidden],
        "test": records("osha/test"),
    }
    rows = []
    for part, reports in parts.items():
        truth = [report["category"] for report in reports]
        ours = score(truth, [engine.categorize(report["text"]) for report in reports], resamples=1000)
        trivial = score(truth, [commonest] * len(truth))
        interval = "{:.3f}-{:.3f}".format(*ours.weighted.interval)
        rows.append(
            [part, len(truth), ours.weighted.f1, interval, ours.macro.f1, trivial.weighted.f1, trivial.macro.f1]
        )
    header = ["reports", "count", "weighted F1", "95% interval", "macro-F1", "trivial weighted", "trivial macro"]
    print_table(header, rows, f"{len(engine.pack.rules)} rules on osha `category`")


if __name__ == "__main__":
    main()
