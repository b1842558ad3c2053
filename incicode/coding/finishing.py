"""The last step of coding: people's decisions overrule the machine, and what is still in doubt is asked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from incicode.coded import CodedReport, Decision, Reason, ReasonKind
from incicode.coding.corrections import Corrections
from incicode.coding.kept import KeptColumns
from incicode.coding.pairs import Pair
from incicode.coding.questions import Doubt, doubtful
from incicode.coding.spot_checks import is_drawn
from incicode.scheme import Scheme


class Context(NamedTuple):
    """What is known of a report beyond its text."""

    kept: Sequence[Decision]
    """The codes in people's own columns."""
    is_repeated: bool
    is_positional: bool
    """Whether its id is shared, and whether that is only a position."""
    pair: Pair | None
    former: Sequence[Sequence[str]] = ()
    """Its id and fingerprint before each edit, where those are known."""


@dataclass(frozen=True)
class Finisher:
    """Finishes the reports of one coder."""

    scheme: Scheme
    corrections: Corrections
    kept: KeptColumns
    doubts: Mapping[str, Doubt]
    spot_check: float

    def finish(self, report: CodedReport, context: Context) -> None:
        """Give a report people's answers, its questions and its reasons for review."""
        if context.is_repeated:
            report.reasons.append(Reason(ReasonKind.REPEATED_ID))
        objections = [self.kept.objection(report, decision) for decision in context.kept]
        if self.corrections.decisions or context.kept:
            has_own_id = not (context.is_repeated or context.is_positional)
            self.corrections.apply(report, self.scheme, has_own_id, context.kept, context.former)
        for objection, decision in zip(objections, context.kept, strict=True):
            if objection and decision in report.decisions:
                report.reasons.append(objection)
        if context.pair:
            report.duplicate_of = context.pair.earlier
            if context.pair.is_open:
                report.reasons.append(Reason(ReasonKind.LIKELY_DUPLICATE))
        report.questions = doubtful(report, self.scheme.labels, self.doubts)
        report.review = bool(report.reasons or report.questions)
        is_open = any(label.codes and name not in report.by_people for name, label in self.scheme.labels.items())
        report.spot_check = is_open and is_drawn(report, self.spot_check)
