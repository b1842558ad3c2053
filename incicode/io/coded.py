"""Coded reports as the rows of a table, and back. No other module converts between the two."""

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import pandas as pd

from incicode.coded import (
    CODED_WITH,
    CONFIDENCE,
    DATE,
    DECISIONS,
    DUPLICATE_OF,
    FINDINGS,
    ID,
    LIKELIEST,
    PROBABILITIES,
    QUESTIONS,
    REASONS,
    REVIEW,
    SPOT_CHECK,
    TEXT,
    CodedReport,
    Decision,
    Question,
    Reason,
    ReasonKind,
    Row,
    is_coded,
)
from incicode.errors import IncicodeError, InputError
from incicode.files import StrPath
from incicode.findings import Finding, SourceName
from incicode.io.cells import cells_of, free_name, rows_of, split, to_cell
from incicode.io.dates import parse_dates
from incicode.io.table import locate, read_table
from incicode.messages import tr
from incicode.scheme import Scheme
from incicode.taxonomy import CATEGORY, CAUSES, Label, as_codes

_DTYPES: dict[type, Any] = {str: "str", float: "float64", bool: "bool", list: object, dict: object, Mapping: object}
# CSV holds everything as text.
_PARSERS: dict[type, Callable[[str], Any]] = {
    str: str,
    float: float,
    bool: lambda cell: cell.lower() == "true",
    list: split,
    dict: json.loads,
    Mapping: json.loads,
}
_DAMAGE = (AttributeError, KeyError, RecursionError, TypeError, ValueError)


def read_coded(path: StrPath) -> pd.DataFrame:
    """Read the output of `incicode code` back, with its lists and findings whole.

    Parameters
    ----------
    path : str or path
        A workbook, or a CSV, JSON Lines or Parquet file.

    Returns
    -------
    DataFrame
        The frame that `Coder.code` gave. Reviewers' entries in a workbook are not applied.

    Examples
    --------
    >>> incicode.write_coded(incicode.Coder().code(["We had a bird strike."]), "coded.csv")
    >>> incicode.read_coded("coded.csv")["causes"].tolist()
    [['E1']]
    """
    return typed_frame(read_table(path))


def typed_frame(table: pd.DataFrame) -> pd.DataFrame:
    """The frame of coded reports that a file's table stands for."""
    frame = CodedTable.from_frame(table).to_frame().reset_index(drop=True)
    frame[DATE] = parse_dates(cells_of(frame[DATE]))
    return frame


@dataclass(frozen=True, repr=False)
class CodedTable:
    """Some coded reports beside the columns that they were read with. This is what an output format is given.

    Attributes
    ----------
    reports : list of CodedReport
        The reports, in order.
    scheme : Scheme
        Their labels, and where those come from.
    inputs : DataFrame
        A row for each report: `id`, `text`, `date` and the input's own columns.
    columns : list of str
        The names of all the table's columns, in order.

    Examples
    --------
    >>> coded = incicode.Coder().code(["We had a bird strike."])
    >>> incicode.CodedTable.from_frame(coded).reports
    [<CodedReport '#1': {'category': ['BS'], 'causes': ['E1']}>]
    """

    reports: list[CodedReport]
    scheme: Scheme
    inputs: pd.DataFrame
    columns: list[str]

    @classmethod
    def from_frame(cls, frame: pd.DataFrame) -> Self:
        """The reports in what `Coder.code` or `read_coded` gave. Evidence follows a text that was edited since."""
        frame = frame.rename(columns=str)
        scheme = scheme_of(frame)
        for name in (*scheme.labels, ID, TEXT, DATE, FINDINGS, REVIEW, REASONS, SPOT_CHECK):
            if name not in frame:
                what = frame.attrs.get("source", tr("the frame"))
                raise InputError(
                    tr("{what} has no column '{name}'; give the output of `incicode code`", what=what, name=name)
                )
        types = {name: kind for name, kind in scheme.column_types().items() if name in frame}
        inputs = frame.drop(columns=list(types))
        inputs.attrs = {"hidden_columns": frame.attrs.get("hidden_columns", [])}
        reports = blank_reports(inputs)
        for number, report, row in zip(frame.index, reports, rows_of(frame[list(types)]), strict=True):
            for name, kind in types.items():
                try:
                    _take_cell(report, scheme, name, _parsed(row[name], kind))
                except _DAMAGE as error:
                    raise _damaged(locate(frame, number), name) from error
            report.by_people = _decided_labels(report)
        return cls(reports, scheme, inputs, list(frame.columns))

    def to_frame(self) -> pd.DataFrame:
        """The table as `Coder.code` gives it, with the same dtypes whatever the values."""
        rows = list(self.coded_rows())
        columns = {
            name: pd.Series([row[name] for row in rows], dtype=_DTYPES[kind]) for name, kind in self.types.items()
        }
        coded = pd.DataFrame(columns).set_axis(self.inputs.index)
        frame = pd.concat([self.inputs, coded], axis="columns")[self.columns]
        frame.attrs = dict(self.inputs.attrs)
        return frame

    @property
    def types(self) -> dict[str, type]:
        """The type of each column that the coder made."""
        return {name: kind for name, kind in self.scheme.column_types().items() if name in self.columns}

    def rows(self) -> Iterator[Row]:
        """Each report's values by column, with None for whatever is missing."""
        for own, coded in zip(rows_of(self.inputs), self.coded_rows(), strict=True):
            values = own | coded
            yield {name: values[name] for name in self.columns}

    def coded_rows(self) -> Iterator[Row]:
        """Each report's values in the columns that the coder made, in JSON's types."""
        types, record = self.types, self.scheme.to_json()
        for report in self.reports:
            row = _row_of(report, self.scheme) | {CODED_WITH: record}
            yield {name: row[name] for name in types}

    def __repr__(self) -> str:
        return f"<CodedTable of {len(self.reports):,} reports: {', '.join(self.scheme.labels)}>"


def blank_reports(inputs: pd.DataFrame) -> list[CodedReport]:
    """A report without codes for each row of a frame that has `id`, `text` and `date`."""
    ids, texts = (map(to_cell, cells_of(inputs[name])) for name in (ID, TEXT))
    dates = inputs[DATE] if pd.api.types.is_datetime64_any_dtype(inputs[DATE]) else parse_dates(cells_of(inputs[DATE]))
    return list(map(CodedReport, ids, texts, cells_of(dates.dt.date)))


def _damaged(where: str, column: str) -> InputError:
    mend = tr("code the reports again, or in Python save them with write_coded")
    return InputError(tr("{where}: '{column}' is damaged; {mend}", where=where, column=column, mend=mend))


def scheme_of(frame: pd.DataFrame) -> Scheme:
    """The scheme that a frame of coded reports records."""
    records = [cell for cell in frame[CODED_WITH].dropna().unique() if cell] if CODED_WITH in frame else []
    if not records:
        return _scheme_of_version_1(frame)
    try:
        return Scheme.from_json(records)
    except IncicodeError:
        raise
    except _DAMAGE as error:
        raise _damaged(frame.attrs.get("source", tr("the frame")), CODED_WITH) from error


def recorded_packs(frame: pd.DataFrame) -> dict[str, str]:
    """For each label of a frame of coded reports, the pack that it came from. Any other frame records none."""
    found = {}
    for label, packs in scheme_of(frame).packs.items() if is_coded(frame.columns) else ():
        if len(packs) > 1:
            raise InputError(
                tr(
                    "'{label}' was coded with both {pack} and {other}; name one pack with `rules=`",
                    label=label,
                    pack=packs[0],
                    other=packs[1],
                )
            )
        if packs and Path(packs[0]).is_absolute() and not Path(packs[0]).exists():
            raise InputError(
                tr(
                    "the reports were coded with the pack in {pack}, which is gone; name it with `rules=`",
                    pack=packs[0],
                )
            )
        if packs:
            found[label] = packs[0]
    return found


def _scheme_of_version_1(frame: pd.DataFrame) -> Scheme:
    """Those files record nothing. They hold `category`, `causes`, and each label that has a model's columns."""
    of_models = [name for name in frame.columns if f"{name}{LIKELIEST}" in frame and f"{name}{CONFIDENCE}" in frame]
    labels = {}
    for name in (CATEGORY, CAUSES, *of_models):
        has_lists = any(isinstance(cell, list) or str(cell).startswith(('["', "[]")) for cell in frame.get(name, ()))
        labels[name] = Label(name, multilabel=name == CAUSES or has_lists)
    return Scheme(labels, version=1)


def _row_of(report: CodedReport, scheme: Scheme) -> Row:
    row: Row = {}
    for name, label in scheme.labels.items():
        row[name] = label.cell(report.codes.get(name, ()))
        for column, source in scheme.overruled_columns(name).items():
            row[column] = label.cell(report.overruled.get((name, source), ()))
        row[name + CONFIDENCE] = report.confidence.get(name)
        row[name + LIKELIEST] = report.likeliest.get(name, [])
    row[FINDINGS] = [finding.to_dict() for finding in report.findings]
    row[REASONS] = [str(reason) for reason in report.reasons]
    row[PROBABILITIES] = report.probabilities
    row[QUESTIONS] = [question._asdict() for question in report.questions]
    row[DECISIONS] = list(map(_decision_cell, report.decisions))
    return row | {REVIEW: report.review, SPOT_CHECK: report.spot_check, DUPLICATE_OF: report.duplicate_of or None}


def _decision_cell(decision: Decision) -> Row:
    said = {"label": decision.label, "code": decision.code, "codes": list(decision.codes)}
    return said | {"reviewer": decision.who, "date": decision.date, "note": decision.note}


def _take_cell(report: CodedReport, scheme: Scheme, column: str, value: Any) -> None:
    """The inverse of `_row_of`, for one column."""
    if column == FINDINGS:
        report.findings = [Finding.from_dict(finding).found_in(report.text) for finding in value]
    elif column == PROBABILITIES:
        # Parquet gives a mapping as a list of pairs.
        by_label = {label: dict(codes) for label, codes in dict(value).items()}
        report.probabilities = {label: {code: float(p) for code, p in ps.items()} for label, ps in by_label.items()}
    elif column == QUESTIONS:
        report.questions = [_question(scheme, **each) for each in value]
    elif column == REASONS:
        report.reasons = [Reason.parse(reason, scheme.labels) for reason in value]
    elif column == DECISIONS:
        report.decisions = [Decision(report.id, "", **each | {"codes": list(each["codes"])}) for each in value]
    elif column in (REVIEW, SPOT_CHECK):
        setattr(report, column, bool(value))
    elif column == DUPLICATE_OF:
        report.duplicate_of = to_cell(value)
    elif column in scheme.labels:
        report.codes[column] = as_codes(value)
    elif column != CODED_WITH and value is not None:
        _take_cell_beside_label(report, scheme, column, value)


def _question(scheme: Scheme, label: str, code: str, probability: float, start: int, end: int) -> Question:
    return Question(scheme.labels[label].name, str(code), float(probability), int(start), int(end))


def _take_cell_beside_label(report: CodedReport, scheme: Scheme, column: str, value: Any) -> None:
    if label := scheme.answer_columns().get(column):
        report.overruled[label, scheme.overruled_columns(label)[column]] = as_codes(value)
    elif column.endswith(CONFIDENCE):
        report.confidence[column.removesuffix(CONFIDENCE)] = float(value)
    else:
        report.likeliest[column.removesuffix(LIKELIEST)] = as_codes(value)


def _parsed(cell: Any, kind: type) -> Any:
    if cell is None or (isinstance(cell, str) and not cell):
        return [] if kind in (list, dict, Mapping) else None
    return _PARSERS[kind](cell) if isinstance(cell, str) else cell


def _decided_labels(report: CodedReport) -> set[str]:
    """The labels that people have decided in full, and agree on."""
    disputed = {reason.label for reason in report.reasons if reason.kind == ReasonKind.REVIEWERS_DISAGREE}
    in_full = {decision.label for decision in report.decisions if decision.is_whole} - disputed
    in_part = {decision.label for decision in report.decisions if decision.code}
    return in_full | ({finding.label for finding in report.findings if finding.source == SourceName.PERSON} - in_part)


def with_own_columns(inputs: pd.DataFrame, types: Mapping[str, type]) -> pd.DataFrame:
    """The reports, in which a column that would pass for one of the coder's is called NAME_original."""
    renamed = {name: free_name(name, {*inputs.columns, *types}) for name in inputs.columns if name in types}
    result = inputs.rename(columns=renamed)
    result.attrs = {"hidden_columns": [renamed.get(name, name) for name in inputs.attrs.get("hidden_columns", ())]}
    return result
