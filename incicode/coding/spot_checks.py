"""Spot checks: which reports are drawn, and what people found in them."""

import hashlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from incicode.coded import CodedReport
from incicode.coding.corrections import Corrections
from incicode.coding.decisions import agreed
from incicode.measure import Measure


class SpotCheck(NamedTuple):
    """One label of one report that was drawn at random: the machine's answer, and people's."""

    given: list[str]
    probabilities: dict[str, float]
    true: list[str]


def draw_of(report_id: str, text: str) -> float:
    """A number from 0 up to 1 that looks random, but is the same for this report in every run."""
    digest = hashlib.sha256(f"{report_id}\n{text}".encode(errors="replace")).digest()
    return int.from_bytes(digest[:6]) / 2**48


def is_drawn(report: CodedReport, share: float) -> bool:
    """Whether a report is among this share of all."""
    return bool(report.text.strip()) and draw_of(report.id, report.text) < share


def spot_checks(corrections: Corrections) -> dict[str, list[SpotCheck]]:
    """By label, the spot checks that people have coded in full and agree on."""
    found = defaultdict(list)
    for _, decisions, standing in corrections.by_report():
        for label in standing:
            own = [decision for decision in decisions if decision.label == label]
            drawn = next((decision for decision in own if decision.spot_check), None)
            true = agreed(standing[label])
            if drawn and true is not None:
                # Only the first workbook surely showed the machine's codes, without anyone's answers.
                found[label].append(SpotCheck(own[0].shown or [], drawn.probabilities, true))
    return dict(found)


def measure_accuracy(corrections: Corrections) -> dict[str, Measure]:
    """Measure the machine's precision and recall on an office's own reports.

    Parameters
    ----------
    corrections : Corrections
        All the spot checks in it count, whichever month and model they are from.

    Returns
    -------
    dict
        A `Measure` for each label that has any spot checks.

    Examples
    --------
    >>> incicode.measure_accuracy(incicode.Corrections())
    {}
    """
    return measures_of(spot_checks(corrections))


def measures_of(checks: Mapping[str, Sequence[SpotCheck]]) -> dict[str, Measure]:
    """What each label's spot checks show."""
    return {label: Measure.of([(each.given, each.true) for each in own]) for label, own in checks.items()}
