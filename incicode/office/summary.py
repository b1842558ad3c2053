"""Step 6: what an update did, and how the office stands."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from incicode.analytics.archive import Archive
from incicode.analytics.gaps import missing_months
from incicode.coded import DATE
from incicode.coding.batch import Summary
from incicode.io.coded import CodedTable
from incicode.measure import Measure
from incicode.messages import current_language
from incicode.outlook import Outlook
from incicode.packmodel.learning import Trial

# A hint to the office needs less proof than a statement to its board: a gap between months of three reports will do.
_CHANCE = 0.05


@dataclass
class Status:
    """How an office stands. An update with nothing to do gives it again without reading a report."""

    reports: int = 0
    duplicates: int = 0
    undated: int = 0
    questions: int = 0
    likely_pairs: int = 0
    to_read: int = 0
    spot_checks: int = 0
    latest: str = ""
    missing_months: list[str] = field(default_factory=list)
    expected: dict[str, float | None] = field(default_factory=dict)
    label_names: dict[str, str] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, table: CodedTable, archive: Archive, faults: list[str]) -> Self:
        summary = Summary(Outlook(table.scheme.labels))
        for report in table.reports:
            summary.add(report)
        expected = {
            name: archive.expected(role) for role, name in archive.columns.items() if not archive.by_people(role).all()
        }
        f1 = {name: each.f1 if each else None for name, each in expected.items()}
        dates = table.inputs[DATE]
        return cls(
            reports=summary.reports,
            duplicates=archive.duplicates,
            undated=int(dates.isna().sum()),
            questions=summary.outlook.questions,
            likely_pairs=summary.likely_pairs,
            to_read=summary.to_read,
            spot_checks=summary.spot_check,
            latest=f"{dates.max():%Y-%m-%d}" if dates.count() else "",
            missing_months=list(map(str, missing_months(dates, _CHANCE))),
            expected={name: f1[name] for name in table.scheme.labels if name in f1},
            label_names={
                name: label.names.get(current_language(), name) for name, label in table.scheme.labels.items()
            },
            faults=faults,
        )


@dataclass(repr=False)
class OfficeUpdate:
    """What `Office.update` did, and how the office stands.

    Attributes
    ----------
    new_reports, changed_reports, new_decisions : int
        What it found in the inbox and the workbooks.
    coded, recoded : int
        How many reports the machine coded, and how many of those were neither new nor changed.
    left_inbox : int
        How many reports have left the inbox since the last update. The office keeps them.
    retrained : list of Trial
        The labels whose model was replaced, with micro-F1 on spot checks `before` and `after`.
    problems : list of str
        A line for each fault that kept a file from being read. Such a file is tried again by every update.
    status : Status
        The numbers of `reports`, `duplicates` and `undated` ones; of the `questions`, `likely_pairs`, reports `to_read`
        and `spot_checks` that wait for a person; the `latest` date; the `missing_months`; and for each label that the
        machine codes, the F1 that is `expected` of it.
    measures : dict
        A `Measure` for each label that has any spot checks.
    workbook, briefing : path or None
        The workbook to answer next, and the briefing, once the office has any reports.

    Examples
    --------
    >>> incicode.Office.init("safety").update()
    <OfficeUpdate: 0 reports, 0 new, 0 new decisions, 0 problems>
    """

    new_reports: int = 0
    changed_reports: int = 0
    new_decisions: int = 0
    coded: int = 0
    recoded: int = 0
    left_inbox: int = 0
    retrained: list[Trial] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    status: Status = field(default_factory=Status)
    measures: dict[str, Measure] = field(default_factory=dict)
    workbook: Path | None = None
    briefing: Path | None = None

    def __repr__(self) -> str:
        news = f"{self.new_reports:,} new, {self.new_decisions:,} new decisions"
        return f"<OfficeUpdate: {self.status.reports:,} reports, {news}, {len(self.problems):,} problems>"
