"""How right the machine's codes were in the spot checks, with intervals."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from incicode.messages import tr

ENOUGH_SPOT_CHECKS = 30

_Z = 1.96  # standard errors for 95%


class Share(NamedTuple):
    """So many right of so many, with the 95% interval of that share."""

    right: int
    total: int
    low: float
    high: float

    @classmethod
    def of(cls, counts: Sequence[tuple[int, int]]) -> Self:
        """From each report's count of right codes, and of all."""
        right, total = sum(each for each, _ in counts), sum(each for _, each in counts)
        if not total:
            return cls(0, 0, 0.0, 1.0)
        # The codes of one report tend to be right or wrong together, and then count as fewer.
        share = right / total
        scatter = sum((hits - share * count) ** 2 for hits, count in counts)
        inflation = max(1, scatter / (total * share * (1 - share))) if 0 < share < 1 else 1
        low, high = wilson_interval(right / inflation, total / inflation, _Z)
        return cls(right, total, round(max(low, 0.0), 3), round(high, 3))

    @property
    def value(self) -> float:
        """The share itself, or NaN if there was nothing to count."""
        return self.right / self.total if self.total else float("nan")

    def __str__(self) -> str:
        if not self.total:
            return "?"
        return tr("{share:.0%} ({low:.0%} to {high:.0%})", share=self.value, low=self.low, high=self.high)


@dataclass(frozen=True)
class Measure:
    """What the spot checks show of the machine's answers to one label, before anyone changed them.

    Attributes
    ----------
    reports : int
        The number of spot checks.
    precision, recall : Share
        The machine's codes that people kept, and people's codes that the machine had given. Each has `right`, `total`,
        their ratio as `value`, and its 95% interval from `low` to `high`.

    Examples
    --------
    >>> print(incicode.Measure.of([(["H1", "E4"], ["H1"]), (["E1"], ["E1"])]).recall)
    100% (34% to 100%)
    """

    reports: int
    precision: Share
    recall: Share

    @classmethod
    def of(cls, checks: Sequence[tuple[Collection[str], Collection[str]]]) -> Self:
        """From the machine's codes and people's, for each spot check."""
        counts = [(len(set(given) & set(true)), len(given), len(true)) for given, true in checks]
        precision = Share.of([(right, given) for right, given, _ in counts])
        return cls(len(checks), precision, Share.of([(right, true) for right, _, true in counts]))

    @classmethod
    def from_dict(cls, plain: Mapping[str, Any]) -> Self:
        """The inverse of `dataclasses.asdict`."""
        shares = (plain["precision"], plain["recall"])
        precision, recall = (Share(int(a), int(b), float(low), float(high)) for a, b, low, high in shares)
        return cls(int(plain["reports"]), precision, recall)

    @property
    def is_enough(self) -> bool:
        """Whether there are enough spot checks to quote."""
        return self.reports >= ENOUGH_SPOT_CHECKS


def wilson_interval(hits: Any, totals: Any, margin: float) -> tuple[Any, Any]:
    """Wilson's bounds on a share, at so many standard errors. It takes numbers or arrays."""
    spread = margin * (hits * (totals - hits) / totals + margin**2 / 4) ** 0.5
    middle = hits + margin**2 / 2
    return (middle - spread) / (totals + margin**2), (middle + spread) / (totals + margin**2)
