"""The labelled reports of the built-in packs' models: those of the benchmark data, and the project's own."""

import json
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.common import DATA, records, text_of
from incicode import Taxonomy
from incicode.packmodel.examples import TrainingReport, whole_answer
from incicode.taxonomy import CAUSES, as_codes

Record = dict[str, Any]

UNREAD = ("aviation-en/sample-fit", "aviation-zh/retold-fit")
# The rules were written from these.
STUDIED = ("aviation-en/sample-study", "aviation-en/train", "aviation-zh/retold-study", "aviation-zh/train")
# Answers that are only ever Yes push codes up, so they stay out of the calibration, and are rationed. With this many,
# unseen reports of cictt/train get 1.9 categories each.
_NTSB_CATEGORIES = 870


def labelled_records() -> Iterator[Record]:
    """Each has its `text`, the spans of its `evidence`, the `set` that it is from, and whether it was `studied`.

    None is of an event that a `test` file holds, in either language.
    """
    names = (path.relative_to(DATA).as_posix().partition(".")[0] for path in DATA.glob("*/*test.jsonl*"))
    scored = {_event(record) for name in names for record in records(name)}
    return (record for record in _all_records() if _event(record) not in scored)


def _event(record: Record) -> str:
    return str(record["id"]).removeprefix("zh-")


def _all_records() -> Iterator[Record]:
    for name in (*UNREAD, *STUDIED):
        for record in records(name):
            text = text_of(record)
            quoted = {code: quote for code, quote in record["evidence"].items() if quote in text}
            spans = {code: [(text.find(quote), text.find(quote) + len(quote))] for code, quote in quoted.items()}
            yield record | {"text": text, "evidence": spans, "set": name, "studied": name in STUDIED}
    yield from _with_ntsb_codes(list(_own_records()))


def _own_records() -> Iterator[Record]:
    texts = _public_texts()
    for path in sorted(Path(__file__).parent.glob("*-fit.jsonl")):
        for record in map(json.loads, path.read_text("utf-8").splitlines()):
            text = record.get("text") or texts[record["id"], record["part"]]
            # The notes were written to be harmless, so they too would upset the calibration.
            yield record | {"text": text, "set": path.stem, "studied": record["part"] == "note"}


def _with_ntsb_codes(own: list[Record]) -> Iterator[Record]:
    """NTSB names one defining event. It is added to our categories or, without those, leaves the others unknown."""
    coded = {record["id"]: record for record in records("cictt/train")}
    for record in own:
        category = coded.get(record["id"], {}).get("ntsb_category")
        yield record | {"cictt": [*record["cictt"], category]} if category else record
    others = sorted(coded.keys() - {record["id"] for record in own})
    with_category = [key for key in others if coded[key]["ntsb_category"]]
    taught = set(random.Random(0).sample(with_category, _NTSB_CATEGORIES))
    for key in others:
        one_of = {"cictt": coded[key]["ntsb_category"]} if key in taught else {}
        yield coded[key] | {"one_of": one_of, "evidence": {}, "set": "cictt/train", "studied": True}


def as_training_report(record: Record, taxonomy: Taxonomy) -> TrainingReport:
    """A record's answers to those of a pack's labels that it has."""
    labels = [label for name, label in taxonomy.labels.items() if record.get(name) is not None]
    answers = {label.name: whole_answer(label, as_codes(record[label.name])) for label in labels}
    for name, code in record.get("one_of", {}).items():
        if code in taxonomy.codes(name):
            answers[name] = {code: True}
    evidence = {(CAUSES, code): spans for code, spans in record["evidence"].items()}
    return TrainingReport(record["text"], answers, evidence, studied=record["studied"])


def _public_texts() -> dict[tuple[str, str], str]:
    """The texts that our English labels refer to, by id and part."""
    texts = {}
    for record in records("asrs/train"):
        texts[record["id"], "report"] = record["text"]
        texts[record["id"], "summary"] = record["synopsis"]
    for record in records("ntsb/narratives-train"):
        texts[record["id"], "report"] = f"{record['narrative']}\nProbable cause: {record['probable_cause']}"
        texts[record["id"], "summary"] = record["probable_cause"]
    return texts
