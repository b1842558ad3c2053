"""The coded table: the machine's stored codes, to which people's decisions are applied afresh."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

import pandas as pd

from incicode.coded import Decision
from incicode.coding.coder import Coder
from incicode.coding.finishing import Context
from incicode.coding.pack_source import PackSource
from incicode.coding.pairs import Pair
from incicode.coding.sources import Prediction
from incicode.io.coded import CodedTable, with_own_columns
from incicode.office.decisions import warn_of_codes, with_known_codes
from incicode.office.records import Record, frame_of

FILE_COLUMN = "inbox_file"


def coded_table(
    records: Sequence[Record], coder: Coder, sources: Mapping[str, PackSource], pairs: Mapping[int, Pair]
) -> CodedTable:
    """All the reports, with the machine's stored codes and people's decisions."""
    frame = with_own_columns(frame_of(records), {FILE_COLUMN: str})
    files = pd.Series([record.file for record in records], dtype="str", name=FILE_COLUMN)
    files.attrs = frame.attrs  # which they then pass on
    frame = pd.concat([frame, files], axis="columns")
    predictions = [[Prediction.from_json(record.codings[name].prediction) for record in records] for name in sources]
    reports = coder.merger.reports(frame, predictions)
    strange: set[str] = set()
    bearers = Counter(record.id for record in records)
    for record, report in zip(records, reports, strict=True):
        kept = [
            Decision(record.id, record.fingerprint, name, codes, f"{record.file}, {column}", "")
            for name, (codes, column) in record.kept.items()
            if name in coder.scheme.labels
        ]
        kept = with_known_codes(kept, coder.scheme, strange)
        context = Context(kept, bearers[record.id] > 1, not record.given_id, pairs.get(record.number), record.former)
        coder.finisher.finish(report, context)
    warn_of_codes(strange)
    return coder.table(frame, reports)


def by_origin(table: CodedTable, records: Sequence[Record], sources: Mapping[str, PackSource]) -> Iterator[CodedTable]:
    """The table in pieces, each of which records the rules and the models that coded its own reports."""
    start = 0
    for origins, own in groupby(records, lambda record: [record.codings[name].origin for name in sources]):
        rules: dict[str, str] = {}
        models: dict[str, str] = {}
        for source, (of_rules, of_model) in zip(sources.values(), origins, strict=True):
            rules |= dict.fromkeys(source.own_names, of_rules)
            models |= dict.fromkeys(source.modelled if of_model else (), of_model)
        rows = slice(start, start + len(list(own)))
        scheme = replace(table.scheme, rules=rules, models=models)
        yield CodedTable(table.reports[rows], scheme, table.inputs.iloc[rows], table.columns)
        start = rows.stop
