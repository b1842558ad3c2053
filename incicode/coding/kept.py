"""The codes that people have already given some reports, in columns of their own, and where the machine objects."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

import pandas as pd

from incicode.coded import ID, TEXT, CodedReport, Decision, Reason, ReasonKind, fingerprint, is_coded
from incicode.coding.pack_source import PackSource
from incicode.errors import InputError
from incicode.io.columns import column_named, find_column
from incicode.io.labels import LabelColumn
from incicode.messages import tr
from incicode.scheme import Scheme
from incicode.yamlfile import unknown

_FIRM = 0.9


class KeptColumns:
    """For some of a scheme's labels, the column of people's codes."""

    def __init__(self, columns: Mapping[str, str], scheme: Scheme, packs: Sequence[PackSource]) -> None:
        self._scheme = scheme
        self._without_rules = {
            name: {code for pack in packs for code in pack.codes_without_rules(name)} for name in scheme.labels
        }
        self.columns: dict[str, str] = {}
        for name, column in columns.items():
            label = column_named(scheme.labels, name)
            if label is None:
                fault = unknown(tr("label"), name, scheme.labels)
                raise InputError(tr("`keep=` takes LABEL=COLUMN: {fault}", fault=fault))
            self.columns[label] = column

    def check(self, frames: Iterable[pd.DataFrame], locate: Callable[[int], str]) -> None:
        """Refuse the first faults in these reports. `locate` says where the report at a position lies."""
        first = 0
        for frame in frames if self.columns else ():
            for name in self.columns:
                self._read(frame, name, partial(_from_position, locate, first))
            first += len(frame)

    def decisions(self, frame: pd.DataFrame) -> list[list[Decision]]:
        """Each report's filled cells, as decisions whose source is their column."""
        ids, texts = frame[ID].tolist(), frame[TEXT].tolist()
        decisions: list[list[Decision]] = [[] for _ in ids]
        for name in self.columns:
            column = self._read(frame, name, lambda row: tr("report {id!r}", id=ids[row]))
            for row, codes in enumerate(column.codes):
                if codes is not None:
                    decisions[row].append(
                        Decision(str(ids[row]), fingerprint(texts[row]), name, codes, column.name, "")
                    )
        return decisions

    def objection(self, report: CodedReport, kept: Decision) -> Reason | None:
        """A reason for review, if the machine gives none of people's codes, and is sure of another.

        Without probabilities, a code that a rule asserts counts as sure, provided that rules could have found people's.
        """
        name, given = kept.label, report.codes[kept.label]
        if name in report.probabilities:
            sure = [code for code, share in report.probabilities[name].items() if code in given and share >= _FIRM]
        elif self._without_rules[name].isdisjoint(kept.codes):
            sure = [code for code in given if code != self._scheme.labels[name].fallback]
        else:
            sure = []
        return Reason(ReasonKind.MACHINE_DISAGREES, name, sure[0]) if sure and not {*given} & {*kept.codes} else None

    def _read(self, frame: pd.DataFrame, name: str, locate: Callable[[int], str]) -> LabelColumn:
        label, header = (
            self._scheme.labels[name],
            find_column(frame.columns, self.columns[name], tr("the table of reports")),
        )
        if is_coded(frame.columns) and header in self._scheme.answer_columns():
            raise InputError(
                tr(
                    "'{header}' holds the machine's codes; keep people's own column, such as {header}_original",
                    header=header,
                )
            )
        # A classifier may never have seen one of people's codes, whereas a pack has them all.
        return LabelColumn.under(label, frame[header].tolist(), header, locate, bool(self._scheme.packs.get(name)))


def _from_position(locate: Callable[[int], str], first: int, row: int) -> str:
    return locate(first + row)
