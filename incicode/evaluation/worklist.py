"""A review workbook of just some reports and one label, which `incicode review` reads back like any other."""

from collections.abc import Container, Sequence
from typing import Any

import pandas as pd

from incicode.coded import CONFIDENCE, DECISIONS, FIXED, LIKELIEST, CodedReport
from incicode.errors import InputError
from incicode.files import StrPath, check_suffix
from incicode.findings import SourceName
from incicode.io.coded import CodedTable, with_own_columns
from incicode.io.guard import Output
from incicode.io.write import CODED_REPORTS, write_tables
from incicode.scheme import Scheme
from incicode.taxonomy import Label


def write_worklist(
    reports: Sequence[CodedReport],
    inputs: pd.DataFrame,
    label: Label,
    output: StrPath,
    force: bool,
    kept: Container[Any] = (),
) -> None:
    """Write these reports in their order. `inputs` has their rows, and `kept` the decisions that were read back."""
    check_suffix(output, [".xlsx"])
    if label.name in FIXED:
        raise InputError(f"a label cannot be called '{label.name}', which is a column of the workbook; rename it")
    has_model = any(report.overruled for report in reports)
    sources = [SourceName.MODEL, SourceName.PERSON] if has_model else [SourceName.PERSON]
    scheme = Scheme({label.name: label}, {label.name: list(map(str, sources))})
    types = scheme.column_types()
    unused = {DECISIONS, label.name + CONFIDENCE, label.name + LIKELIEST}
    unused |= {column for column, source in scheme.overruled_columns(label.name).items() if source not in sources}
    inputs = with_own_columns(inputs, types)
    table = CodedTable(
        list(reports), scheme, inputs, [*inputs.columns, *(name for name in types if name not in unused)]
    )
    write_tables([table], Output(output, CODED_REPORTS, force, kept), language=None)
