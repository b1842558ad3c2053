"""Step 4: the machine codes what it has not coded yet. People's decisions are then applied to every report afresh."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import groupby
from typing import Any

import pandas as pd

from incicode.coded import DATE, ID, TEXT, Decision
from incicode.coding.chunks import predict_chunks
from incicode.coding.coder import Coder
from incicode.coding.finishing import Context
from incicode.coding.pack_source import PackSource
from incicode.coding.pairs import Pair, settle
from incicode.coding.sources import Prediction
from incicode.duplicates.profiles import profiles_of
from incicode.duplicates.proposals import Proposal, months_of, propose
from incicode.io.cells import free_name
from incicode.io.coded import CodedTable
from incicode.io.columns import column_named
from incicode.io.dates import DATE_DTYPE
from incicode.office.records import Coding, Journal, Record
from incicode.office.state import digest_of

FILE_COLUMN = "inbox_file"
_SAVED_AT_ONCE = 2000


def frame_of(records: Sequence[Record], conditions: Iterable[str] = (), all_columns: bool = True) -> pd.DataFrame:
    """Some reports as `read_reports` would give them. A column of the `conditions` that no file has is blank."""
    own = list(dict.fromkeys(column for record in records for column in record.cells))
    needed = [column_named(own, name) or name for name in conditions]
    columns: dict[str, Any] = {
        ID: pd.Series([record.id for record in records], dtype="str"),
        TEXT: pd.Series([record.text for record in records], dtype="str"),
        DATE: pd.Series([record.date or None for record in records], dtype=DATE_DTYPE),
    }
    for name in dict.fromkeys([*(own if all_columns else ()), *needed]):
        columns.setdefault(name, pd.Series([record.cells.get(name, "") for record in records], dtype=object))
    frame = pd.DataFrame(columns, copy=False)
    frame.attrs["hidden_columns"] = sorted({name for record in records for name in record.hidden} & set(columns))
    return frame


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
        for record, predictions in zip(
            records, _predict(records, [sources[each] for each in schemes], jobs), strict=True
        ):
            for name, prediction in zip(schemes, predictions, strict=True):
                record.codings[name] = Coding(prediction.to_json(), *_made_by(sources[name]), today)
            waiting.append(record)
            advance(bool(schemes))
            if len(waiting) == _SAVED_AT_ONCE:
                journal.save(waiting)
                waiting.clear()
    if waiting:
        journal.save(waiting)


def likely_pairs(records: Sequence[Record], coder: Coder, known: dict[str, list[Any]]) -> dict[int, Pair]:
    """The pairs, by the later report's number. A month is searched again only if it is not as it is `known`."""
    dated = sorted((record for record in records if record.date), key=lambda record: record.date)
    by_month: defaultdict[str, list[Record]] = defaultdict(list)
    for day, of_day in groupby(dated, key=lambda record: record.date):
        own = list(of_day)
        for month in months_of(datetime.date.fromisoformat(day)):
            by_month[month] += own
    proposals: list[Proposal] = []
    for month, own in sorted(by_month.items()):
        digest = digest_of([(record.number, record.revision) for record in own])
        if known.get(month, [""])[0] != digest:
            known[month] = [digest, propose(month, list(profiles_of(frame_of(own), [each.number for each in own])))]
        proposals += map(Proposal._make, known[month][1])
    return settle(proposals, {record.number: record for record in dated}, coder.finisher.corrections)


def coded_table(
    records: Sequence[Record], coder: Coder, sources: Mapping[str, PackSource], pairs: Mapping[int, Pair]
) -> CodedTable:
    """All the reports, with the machine's stored codes and people's decisions."""
    frame = frame_of(records)
    files = pd.Series([record.file for record in records], dtype="str", name=free_name(FILE_COLUMN, frame.columns))
    hidden = frame.attrs
    frame = pd.concat([frame, files], axis="columns")
    frame.attrs = hidden
    predictions = [[Prediction.from_json(record.codings[name].prediction) for record in records] for name in sources]
    reports = coder.merger.reports(frame, predictions)
    bearers = Counter(record.id for record in records)
    labels = coder.scheme.labels
    for record, report in zip(records, reports, strict=True):
        kept = [
            Decision(record.id, record.fingerprint, name, codes, f"{record.file}, {column}", "")
            for name, (codes, column) in record.kept.items()
            if name in labels and labels[name].codes.keys() >= set(codes)
        ]
        context = Context(kept, bearers[record.id] > 1, not record.given_id, pairs.get(record.number), record.former)
        coder.finisher.finish(report, context)
    return coder.table(frame, reports)


def by_origin(table: CodedTable, records: Sequence[Record], sources: Mapping[str, PackSource]) -> Iterator[CodedTable]:
    """The table in pieces, each of which records the rules and the models that coded its own reports."""
    start = 0
    for origins, own in groupby(records, lambda record: [record.codings[name][1:3] for name in sources]):
        rules: dict[str, str] = {}
        models: dict[str, str] = {}
        for source, (of_rules, of_model) in zip(sources.values(), origins, strict=True):
            rules |= dict.fromkeys(source.own_names, of_rules)
            models |= dict.fromkeys(source.modelled if of_model else (), of_model)
        rows = slice(start, start + len(list(own)))
        scheme = replace(table.scheme, rules=rules, models=models)
        yield CodedTable(table.reports[rows], scheme, table.inputs.iloc[rows], table.columns)
        start = rows.stop


def _made_by(source: PackSource) -> tuple[str, str]:
    return source.engine.fingerprint[:8], source.model.reference if source.model else ""


def _stands(coding: Coding | None, source: PackSource, recode: bool) -> bool:
    """Whether a stored prediction is that of today's pack and model, or may stay since the pack has all its codes."""
    if coding is None:
        return False
    known = {label.name: label.codes.keys() for label in source.labels}
    if coding[1:3] == _made_by(source):
        return known.keys() >= set(coding.prediction[0])  # the labels' names depend on the order of the schemes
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
