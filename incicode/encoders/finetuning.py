"""An encoder with a linear head, trained together on whole reports."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn import functional

from incicode.encoders.encoder import Encoder
from incicode.encoders.training import Settings, train

SETTINGS = Settings(epochs=3, learning_rate=5e-5, batch_size=8)

# The head starts from nothing, and at the encoder's rate would still be learning when the run ends.
_HEAD_RATE = 2e-3


class TunedEncoder(torch.nn.Module):
    """Gives each report a logit for each code."""

    def __init__(self, encoder: Encoder, weights: NDArray[Any], bias: NDArray[Any]) -> None:
        super().__init__()
        self.encoder = encoder
        self.weights, self.bias = (
            torch.nn.Parameter(torch.tensor(array, dtype=torch.float32, device=encoder.model.device))
            for array in (weights, bias)
        )

    @classmethod
    def fit(cls, encoder: Encoder, texts: Sequence[str], targets: NDArray[Any], many: bool, **settings: Any) -> Self:
        """Train the encoder, in place, on a row of booleans for each text."""
        chosen = SETTINGS.changed(**settings)
        shares = (targets.sum(axis=0) + 0.5) / (len(targets) + 1)
        tuned = cls(encoder, np.zeros((encoder.width, len(shares))), np.log(shares / (1 - shares) if many else shares))
        optimizer = torch.optim.AdamW(encoder.parameters(), lr=chosen.learning_rate, fused=True)
        optimizer.add_param_group({"params": [tuned.weights, tuned.bias], "lr": _HEAD_RATE})

        def collate(rows: list[int]) -> dict[str, Any]:
            return {"texts": [texts[row] for row in rows], "truth": torch.tensor(targets[rows]).float(), "many": many}

        with TemporaryDirectory() as scratch:
            train(tuned, range(len(texts)), collate, chosen, Path(scratch), resumable=False, optimizer=optimizer)
        return tuned

    def forward(self, texts: Sequence[str], truth: torch.Tensor, many: bool) -> dict[str, torch.Tensor]:
        """The loss, as the trainer wants it."""
        logits = self.encoder([self.encoder.windows(text) for text in texts]) @ self.weights + self.bias
        loss = functional.binary_cross_entropy_with_logits if many else functional.cross_entropy
        return {"loss": loss(logits.float(), truth)}

    def logits(self, texts: Sequence[str]) -> NDArray[Any]:
        state = self._head()
        return np.asarray(self.encoder.vectors(texts).astype(float) @ state["weights"] + state["bias"])

    def to_state(self) -> dict[str, Any]:
        return {"encoder": self.encoder.to_state(), **self._head()}

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> Self:
        return cls(Encoder.from_state(state["encoder"]), state["weights"], state["bias"])

    def _head(self) -> dict[str, NDArray[Any]]:
        return {"weights": self.weights.detach().cpu().numpy(), "bias": self.bias.detach().cpu().numpy()}
