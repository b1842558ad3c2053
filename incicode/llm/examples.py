"""Few-shot examples: the coded reports that a model is shown beside the one that it is asked about."""

import random
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice, pairwise
from threading import Lock
from typing import Any

import numpy as np
import pandas as pd

from incicode.errors import InputError
from incicode.io.columns import column_named
from incicode.io.labels import LabelColumn
from incicode.io.read import as_reports
from incicode.messages import tr
from incicode.retrieval import ReportIndex
from incicode.rules.engine import RuleEngine
from incicode.scoring import report_key
from incicode.taxonomy import Label, as_codes
from incicode.text.tokens import simple_tokens
from incicode.yamlfile import unknown

MAX_SHOTS = 20
MAX_EXAMPLE_LENGTH = 6000
_CANDIDATES = 50
_COPY_THRESHOLD = 0.8


class ExampleSelector:
    """Chooses `shots` examples for each prompt, from the reports of a table that have codes for any of the `labels`."""

    def __init__(
        self, reports: pd.DataFrame, engine: RuleEngine, labels: Sequence[Label], shots: int, pick: str
    ) -> None:
        if not 1 <= shots <= MAX_SHOTS:
            raise InputError(tr("`shots=` is {shots}; give a number from 1 to {limit}", shots=shots, limit=MAX_SHOTS))
        if pick not in ("nearest", "random"):
            raise InputError(unknown(tr("choice of examples"), pick, ("nearest", "random")))
        self._labels, self._shots = labels, shots
        self._examples = _read_examples(as_reports(reports), labels)
        self._texts = [example["report"] for example in self._examples]
        self._index = ReportIndex.build(self._texts, engine) if pick == "nearest" else None
        self._lock = Lock()

    def select(self, text: str) -> list[dict[str, Any]]:
        """The examples for a report, the nearest last. The report itself and its copies are never among them."""
        pairs = _word_pairs(text)
        others = (row for row in self._ranking(text) if not _is_copy(pairs, _word_pairs(self._texts[row])))
        rows = self._diverse(list(islice(others, _CANDIDATES))) if self._index else list(islice(others, self._shots))
        return [self._examples[row] for row in reversed(rows)]

    def _ranking(self, text: str) -> list[int]:
        """Every example's row, by nearness to a report, or in a random order that is the same for its copies."""
        if self._index is None:
            return random.Random(report_key(text)).sample(range(len(self._texts)), len(self._texts))
        with self._lock:  # the stemmer is not thread-safe
            return list(np.argsort(-self._index.scores(text), kind="stable").tolist())

    def _diverse(self, candidates: list[int]) -> list[int]:
        """The nearest candidates, except that while all so far share a code, the next is the nearest without it."""
        chosen = candidates[:1]
        while len(chosen) < min(self._shots, len(candidates)):
            shared = set.intersection(*map(self._codes, chosen))
            rest = [row for row in candidates if row not in chosen]
            chosen.append(min(rest, key=lambda row: len(shared & self._codes(row))))
        return sorted(chosen, key=candidates.index)

    def _codes(self, row: int) -> set[tuple[str, str]]:
        """The label and code of each of an example's codes."""
        return {(label.name, code) for label in self._labels for code in as_codes(self._examples[row].get(label.name))}


def _read_examples(reports: pd.DataFrame, labels: Sequence[Label]) -> list[dict[str, Any]]:
    """Each distinct coded report as a prompt shows it: its text under "report", and its codes under their labels."""
    examples: list[dict[str, Any]] = [{"report": text} for text in reports["text"]]
    for label in labels:
        name = column_named(reports.columns, label.name)
        if name is None:
            continue
        column = replace(LabelColumn.read(reports, name, [label]), label=label)
        if column.multilabel and not label.multilabel:
            raise InputError(
                tr("each example needs one code under '{name}', and some have several or none; keep one", name=name)
            )
        column.check_codes(lambda position: tr("example {number}", number=position + 1))
        for example, answer in zip(examples, column.answers, strict=True):
            if answer is not None:
                example[label.name] = answer
    coded = [example for example in examples if len(example) > 1]
    usable = [example for example in coded if 0 < len(example["report"].strip()) <= MAX_EXAMPLE_LENGTH]
    if not usable:
        raise InputError(
            tr(
                "no example has codes and a text of up to {limit:,} characters; "
                "name their columns as the pack's labels: {labels}",
                limit=MAX_EXAMPLE_LENGTH,
                labels=", ".join(label.name for label in labels),
            )
        )
    return list({report_key(example["report"]): example for example in usable}.values())


def _word_pairs(text: str) -> set[tuple[str, str]]:
    words = simple_tokens(text)
    return set(pairwise(words)) or {(word, "") for word in words}


def _is_copy(one: set[tuple[str, str]], other: set[tuple[str, str]]) -> bool:
    """Whether most word pairs of the shorter text are in the other, as after a light edit or a lost title."""
    return len(one & other) >= _COPY_THRESHOLD * min(len(one), len(other))
