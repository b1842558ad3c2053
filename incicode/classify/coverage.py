"""What a model's acceptance does to its cross-validated answers: how many are accepted, right, queued and lost."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd

from incicode.classify import Array
from incicode.classify.acceptance import Acceptance, HeldOutAnswers
from incicode.classify.recall import probabilities_of, queue_thresholds


@dataclass(frozen=True)
class Coverage:
    """The outcome of each cross-validated answer, at one precision and under some promises of recall."""

    held_out: HeldOutAnswers
    accepted: Array
    queued: Array
    """For each report and code, whether the code's promise keeps an answer from being accepted."""

    @classmethod
    def of(cls, acceptance: Acceptance, precision: float, promises: Mapping[int, float]) -> Self:
        held_out = acceptance.cross_validated
        is_precise = acceptance.accepts(held_out.confidence, held_out.answers, precision)
        queued = np.zeros_like(held_out.answers)
        if promises:
            is_suspected = probabilities_of(held_out) >= queue_thresholds(acceptance, precision, promises)
            queued = is_precise[:, None] & is_suspected & ~held_out.answers
        return cls(held_out, is_precise & ~queued.any(axis=1), queued)

    def overall(self, positive: int | None) -> dict[str, float]:
        """`lost` is a share of the positive class's true cases or, where there is none, of all codes'."""
        codes = slice(None) if positive is None else positive
        lost = self._lost[:, codes].sum() / max(self.held_out.truth[:, codes].sum(), 1)
        return self._shares(np.ones_like(self.accepted)) | {"lost": float(lost)}

    def by_code(self, classes: Array) -> pd.DataFrame:
        """A row for each code."""
        given = self.held_out.answers
        table = pd.DataFrame({"code": classes, "reports": given.sum(axis=0)})
        table = table.join(pd.DataFrame(map(self._shares, given.T)))
        return table.assign(
            automated=table["accepted"] > 0,
            true=self.held_out.truth.sum(axis=0),
            lost=self._lost.sum(axis=0),
            queued=self.queued.mean(axis=0),
        )

    @property
    def _lost(self) -> Array:
        return np.asarray(self.accepted[:, None] & self.held_out.truth & ~self.held_out.answers)

    def _shares(self, among: Array) -> dict[str, float]:
        accepted, right = self.accepted[among], self.held_out.right[among]
        if not accepted.any():
            return {"accepted": 0.0, "right": np.nan}
        return {"accepted": float(accepted.mean()), "right": float(right[accepted].mean())}
