"""Which columns stand for an archive's causes and category, and each report's codes under those two roles."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import pandas as pd

from incicode.analytics.hierarchy import LABELS
from incicode.analytics.loading import recognise_pack
from incicode.coded import SEVERITY, CodedReport, Reason, ReasonKind
from incicode.errors import InputError
from incicode.io.coded import recorded_packs
from incicode.io.columns import column_named, find_column, listed
from incicode.io.labels import LabelColumn
from incicode.messages import tr
from incicode.rules.engine import RuleEngine
from incicode.rules.loader import Pack
from incicode.scheme import Scheme
from incicode.taxonomy import CATEGORY, CAUSES, Label, Taxonomy, label_for

MAX_CODES = 5_000
"""The most distinct values that a column of codes or of context may hold."""


def code_columns(table: pd.DataFrame, named: Mapping[str, str | None], labels: Mapping[str, Label]) -> dict[str, str]:
    """The column of each role: the one that is named, or else that of the label which stands for the role."""
    columns = {}
    for role, name in named.items():
        usual = column_named(table.columns, label_for(role, labels))
        if column := find_column(table.columns, name, tr("the archive")) if name else usual:
            columns[role] = column
    if not columns:
        raise InputError(
            tr(
                "found no column of codes; run `incicode code` first, "
                "or name people's columns with `causes=` and `category=`. The columns are {columns}",
                columns=listed(map(str, table.columns)),
            )
        )
    return columns


def further_labels(scheme: Scheme, columns: Mapping[str, str]) -> dict[str, str]:
    """The packs' labels that fill neither role."""
    taken = {*columns.values(), *LABELS, SEVERITY}
    return {name: name for name in scheme.labels if scheme.packs.get(name) and name not in taken}


def packs_of(
    table: pd.DataFrame, columns: Mapping[str, str], scheme: Scheme, rows: Sequence[CodedReport]
) -> dict[str, Pack | None]:
    """The pack of each role. People's columns in a coded file go by its first pack."""
    recorded = recorded_packs(table)
    if not recorded:
        return dict.fromkeys(columns, recognise_pack(table, list(columns.values()), rows))
    first, labels = next(iter(recorded.values())), scheme.answer_columns()
    return {role: RuleEngine.load(recorded.get(labels.get(name, ""), first)).pack for role, name in columns.items()}


def read_codes(table: pd.DataFrame, name: str, role: str, pack: Pack | None) -> LabelColumn:
    """The codes in the column that fills a role."""
    labels = pack.taxonomy.labels.values() if pack else ()
    candidates = [
        label for label in labels if label.name == name or label.multilabel == (role == CAUSES) or role not in LABELS
    ]
    column = LabelColumn.read(table, name, candidates, min_share=0, multilabel=role == CAUSES)
    check_size(len({code for codes in column.codes for code in codes or ()}), name)
    return column


def taxonomy_of(declared: Taxonomy, read: Mapping[str, LabelColumn]) -> Taxonomy:
    """The pack's taxonomy, with the labels that fill the two roles under those roles' names."""
    labels = {}
    for role in (CATEGORY, CAUSES):
        label = read[role].label if role in read else None
        labels[role] = replace(label or declared.label(label_for(role, declared.labels)), name=role)
    for name in read.keys() - LABELS:
        labels[name] = replace(read[name].label or Label(name), name=name)
    return replace(declared, labels=labels)


def in_roles(row: CodedReport, position: int, read: Mapping[str, LabelColumn], scheme: Scheme) -> CodedReport:
    """A row with just the codes of the two roles, and the evidence for those."""
    report = CodedReport(row.id, row.text, row.date)
    answer_columns = scheme.answer_columns()
    for role, column in read.items():
        machine_label, codes = answer_columns.get(column.name), column.codes[position]
        label = machine_label or (column.label.name if column.label else role)
        findings = [each for each in row.findings if each.label == label]
        if not scheme.labels:
            findings = [each for each in findings if each.code in (codes or ())]
        report.findings += findings if label == role else [replace(each, label=role) for each in findings]
        if not machine_label or machine_label in row.by_people:
            if codes is not None or machine_label:
                report.codes[role] = codes or []
                report.by_people.add(role)
        elif codes or _means_none(row, column.name, codes):
            report.codes[role] = codes or []
        report.review |= row.review and bool(machine_label)
        if column.name in row.probabilities:
            _add_doubts(report, row, column.name, role)
    return report


def _add_doubts(report: CodedReport, row: CodedReport, label: str, role: str) -> None:
    """A label's probabilities and open questions. A code that a reviewer has confirmed is certain."""
    report.probabilities[role] = row.probabilities[label] | {
        code: float(applies) for code, applies in row.answers(label).items()
    }
    report.questions += [question._replace(label=role) for question in row.questions if question.label == label]


def _means_none(row: CodedReport, column: str, codes: list[str] | None) -> bool:
    """Rules leave a blank where no code applies, and a classifier where it does not know."""
    if not row.text.strip() or Reason(ReasonKind.NOT_CODED, column) in row.reasons:
        return False
    return codes is not None or not (column in row.likeliest or column.endswith("_model"))


def check_size(count: int, column: str) -> None:
    """Refuse a column with more distinct values than any list of codes has."""
    if count > MAX_CODES:
        raise InputError(
            tr(
                "{column!r} holds {count:,} different values, over the limit of {limit:,}; name another column",
                column=column,
                count=count,
                limit=MAX_CODES,
            )
        )
