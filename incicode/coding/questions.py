"""Which codes are asked about: those that are neither sure nor most unlikely."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from incicode.coded import CodedReport, Question, ReasonKind
from incicode.coding.spot_checks import SpotCheck
from incicode.measure import Share
from incicode.taxonomy import Label

# At a precision of 0.9, codes from 0.8 up stand, and those below 0.08 are left out unasked.
_SURE_MARGIN, _UNLIKELY_MARGIN = 2, 0.8
_LOWEST_SURE = 0.5
_STRICTER = (0.85, 0.9, 0.95, 0.98, 1.0)
# A shortfall counts once it rests on so many codes.
_FEWEST_CODES = 10
# Only the latest spot checks count, so that less is asked again once the model has learnt.
_LATEST_CHECKS = 60


@dataclass(frozen=True)
class Doubt:
    """The probabilities at which a label's codes are asked about.

    Attributes
    ----------
    unlikely, sure : float
        Codes from the first up to the second are asked about.
    shortfall : Share or None
        If more is asked than usual, the reason: the share of the usually sure codes that spot checks found right.
    """

    unlikely: float
    sure: float
    shortfall: Share | None = None

    @classmethod
    def of(cls, precision: float, checks: Sequence[SpotCheck] = ()) -> Self:
        """The range at which this share of the unasked codes is right: by calibration, and in these spot checks."""
        unlikely = round(_UNLIKELY_MARGIN * (1 - precision), 3)
        usual = max(round(1 - _SURE_MARGIN * (1 - precision), 3), _LOWEST_SURE)
        checks = checks[-_LATEST_CHECKS:]
        measured = _share_right(checks, usual)
        if measured.total < _FEWEST_CODES or measured.value >= precision:
            return cls(unlikely, usual)
        stricter = [sure for sure in _STRICTER if sure > usual]
        enough = (sure for sure in stricter if not _share_right(checks, sure).value < precision)
        return cls(unlikely, next(enough, _STRICTER[-1]), measured)


def doubtful(report: CodedReport, labels: Mapping[str, Label], doubts: Mapping[str, Doubt]) -> list[Question]:
    """Of the questions that a report could be asked, the doubtful and unanswered ones, the most useful first."""
    flagged = {(reason.label, reason.code) for reason in report.reasons}
    closed = report.by_people | {each.label for each in report.reasons if each.kind == ReasonKind.REVIEWERS_DISAGREE}

    def is_asked(question: Question) -> bool:
        label, doubt = labels[question.label], doubts[question.label]
        if label.name in closed or (report.decisions and question.code in report.answers(label.name)):
            return False
        if not label.multilabel:
            return question.probability < doubt.sure and [question.code] == report.codes[label.name]
        if (label.name, question.code) in flagged:
            return True
        is_possible = question.probability >= doubt.unlikely or question.code in report.codes[label.name]
        if not is_possible or question.probability >= doubt.sure:
            return False
        return not any(label.excludes(question.code, code) for code in _settled(report, label, doubt))

    asked = filter(is_asked, report.questions)
    return sorted(asked, key=lambda question: -question.usefulness(labels[question.label]))


def _settled(report: CodedReport, label: Label, doubt: Doubt) -> set[str]:
    """The given codes that are sure, or that people have confirmed."""
    shares = {**report.probabilities[label.name], **(report.answers(label.name) if report.decisions else {})}
    return {code for code in report.codes[label.name] if shares.get(code, 0) >= doubt.sure}


def _share_right(checks: Sequence[SpotCheck], sure: float) -> Share:
    counts = []
    for check in checks:
        standing = {code for code in check.given if check.probabilities.get(code, 0) >= sure}
        counts.append((len(standing.intersection(check.true)), len(standing)))
    return Share.of(counts)
