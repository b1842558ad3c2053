"""Step 4: the machine codes what it has not coded yet, and leaves its earlier codes alone."""

import datetime
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from itertools import groupby

from incicode.coding.chunks import predict_chunks
from incicode.coding.pack_source import PackSource
from incicode.coding.sources import Prediction
from incicode.errors import InputError
from incicode.messages import tr
from incicode.office.records import Coding, Journal, Record, frame_of

_SAVED_AT_ONCE = 2000


def check_order(records: Sequence[Record], sources: Mapping[str, PackSource]) -> None:
    """A label that two schemes have belongs to the first, and people's decisions go by its name."""
    for name, coding in (each for record in records[:1] for each in record.codings.items()):
        for other, source in sources.items():
            taken = sorted(source.own_names.keys() & coding.labels)
            if taken and other != name and name in sources:
                raise InputError(
                    tr(
                        "office.yaml: '{label}' has been coded in {scheme}, so list that before {other}",
                        label=taken[0],
                        scheme=name,
                        other=other,
                    )
                )


def uncoded(records: Iterable[Record], sources: Mapping[str, PackSource], recode: bool) -> dict[int, tuple[str, ...]]:
    """For each report that the machine must code, the schemes. Only `recode` touches codes that are still valid."""
    due = {}
    for record in records:
        schemes = [name for name, source in sources.items() if not _stands(record.codings.get(name), source, recode)]
        if schemes:
            due[record.number] = tuple(schemes)
    return due


def code(
    journal: Journal,
    due: Mapping[int, tuple[str, ...]],
    sources: Mapping[str, PackSource],
    jobs: int,
    advance: Callable[[int], None],
) -> None:
    """Code the reports that are due. They are saved a batch at a time, so that a run which is killed goes on."""
    today = datetime.date.today().isoformat()
    waiting: list[Record] = []
    for schemes, numbers in groupby(sorted({*due, *journal.unsaved}), key=lambda number: due.get(number, ())):
        records = [journal.records[number] for number in numbers]
        predicted = _predict(records, [sources[name] for name in schemes], jobs)
        for record, predictions in zip(records, predicted, strict=True):
            for name, prediction in zip(schemes, predictions, strict=True):
                record.codings[name] = Coding(prediction.to_json(), *_made_by(sources[name]), today)
            waiting.append(record)
            if schemes:
                advance(1)
            if len(waiting) == _SAVED_AT_ONCE:
                journal.save(waiting)
                waiting.clear()
    if waiting:
        journal.save(waiting)


def _made_by(source: PackSource) -> tuple[str, str]:
    return source.rules_version, source.model.reference if source.model else ""


def _stands(coding: Coding | None, source: PackSource, recode: bool) -> bool:
    """Whether a stored prediction is that of today's pack and model, or may stay since the pack has all its codes."""
    if coding is None:
        return False
    known = {label.name: label.codes.keys() for label in source.labels}
    if coding.origin == _made_by(source):
        return known.keys() >= set(coding.labels)  # a label's name depends on the other schemes
    if recode:
        return False
    prediction = Prediction.from_json(coding.prediction)
    used = [*prediction.codes.items(), *prediction.probabilities.items()]
    used += [(finding.label, [finding.code]) for finding in prediction.findings]
    is_whole = not prediction.codes or prediction.codes.keys() >= set(source.answered)
    return is_whole and all(name in known and known[name] >= set(codes) for name, codes in used)


def _predict(records: Sequence[Record], sources: Sequence[PackSource], jobs: int) -> Iterator[Sequence[Prediction]]:
    """For each report, every source's prediction."""
    if not sources:
        yield from ([] for _ in records)
        return
    frame = frame_of(records, [name for source in sources for name in source.engine.columns], all_columns=False)
    with closing(predict_chunks(sources, [frame], jobs)) as chunks:
        for _, by_source in chunks:
            yield from zip(*by_source, strict=True)
