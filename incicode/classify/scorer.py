"""The seam between `IncidentClassifier` and a design. Any scorer gets the same calibration, review and saving."""

from collections.abc import Sequence
from typing import Any, Protocol, Self

from incicode.classify.reports import Reports
from incicode.classify.terms import Array

State = dict[str, Any]
"""JSON values, arrays, bytes, and further states."""


class Scorer(Protocol):
    """Gives each report a score for each code. A higher score is likelier, and a margin near 1 is a clear answer."""

    def fit(self, reports: Reports, targets: Array, many: bool) -> Self:
        """Learn from a row of booleans per report. In a fold, a code may have no example, or nothing but examples."""

    def scores(self, reports: Reports) -> Array:
        """A row for each report and a column for each code."""

    def weigh(self, reports: Reports, codes: Sequence[Array]) -> list[Array] | None:
        """For each report, what each token (a row) adds to the score of each of its `codes` (a column).

        None where the design cannot tell: the weights are then found by leaving words out.
        """

    def to_state(self) -> State:
        """All that `scores` rests on."""

    @classmethod
    def from_state(cls, state: State) -> Self:
        """The inverse of `to_state`."""
