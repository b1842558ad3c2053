"""Whoever codes reports, in one shape for the audit: a column, a rule pack, a classifier or a language model."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from incicode.coding.chunks import predict_written
from incicode.coding.sources import Prediction, Source
from incicode.errors import InputError
from incicode.findings import Status
from incicode.io.conditions import Cells
from incicode.io.labels import respell
from incicode.scoring import ReportCodes, as_set
from incicode.scoring.agreement import Vote, count_votes, majority_vote
from incicode.taxonomy import Label

Run = Sequence[Mapping[str, str] | None]
"""For each report, its codes, each with its quote or "". None is no answer, and is left out of every figure."""


@dataclass(frozen=True, eq=False, repr=False)
class Rater:
    """One coder's runs over the same reports.

    Attributes
    ----------
    name : str
        What the audit's tables call it.
    runs : sequence
        For each run and each report, a mapping of codes to their quotes, or None where it gave no answer.
    multilabel : bool
        Whether a report can have several codes.

    Examples
    --------
    >>> incicode.evaluation.Rater.of_answers("first", [["E1"], []], [["E1"], None])
    <Rater 'first': 2 runs over 2 reports>
    """

    name: str
    runs: Sequence[Run]
    multilabel: bool = True

    def __post_init__(self) -> None:
        if len({len(run) for run in self.runs}) != 1:
            raise InputError(f"'{self.name}' needs at least one run, and an entry for every report in each")

    @classmethod
    def of_answers(cls, name: str, *runs: Iterable[ReportCodes], multilabel: bool = True) -> Self:
        """A rater without evidence. Each run gives each report its code, its list of codes, or None."""
        entries = [[None if one is None else dict.fromkeys(sorted(as_set(one)), "") for one in run] for run in runs]
        return cls(name, entries, multilabel)

    @classmethod
    def of_source(
        cls, source: Source, texts: Sequence[str], label: str, known: Iterable[str] = (), cells: Sequence[Cells] = ()
    ) -> Self:
        """What a source answers under one of its labels. Its codes take the spelling of the `known` ones.

        `cells` holds each report's other columns, for rules and classifiers that read one.
        """
        asked = next((each for each in source.labels if each.name == label), None)
        if asked is None:
            raise InputError(f"the source '{source.name}' is not asked for '{label}'; add that to its labels")
        spelt = respell(asked.codes, Label.of(label, known).codes)
        predictions = predict_written(source, texts, cells)
        runs = []
        for number in range(max(len(prediction.runs) for prediction in predictions) or 1):
            run = [prediction.runs[number] if prediction.runs else prediction for prediction in predictions]
            runs.append([_quotes(prediction, label, spelt) for prediction in run])
        return cls(source.name, runs, asked.multilabel)

    def __repr__(self) -> str:
        return f"<Rater {self.name!r}: {len(self.runs)} runs over {len(self):,} reports>"

    def __len__(self) -> int:
        return len(self.runs[0])

    @cached_property
    def votes(self) -> list[list[Vote] | None]:
        """For each report, the votes of the runs that answered."""
        answered = ([entry for entry in entries if entry is not None] for entries in zip(*self.runs, strict=True))
        return [count_votes(entries) if entries else None for entries in answered]

    @cached_property
    def answers(self) -> list[list[str] | None]:
        """For each report, the codes that the runs elect."""
        return [None if votes is None else majority_vote(votes, self.multilabel) for votes in self.votes]


def _quotes(prediction: Prediction, label: str, spelt: Mapping[str, str]) -> dict[str, str] | None:
    """Each code of an answer with its first quote, or None if there is no answer."""
    if label not in prediction.codes:
        return None
    asserted = [each for each in prediction.findings if each.label == label and each.status == Status.ASSERTED]
    quotes = {finding.code: finding.quote for finding in reversed(asserted)}
    return {spelt.get(code, code): quotes.get(code, "") for code in prediction.codes[label]}
