"""A frozen transformer encoder as a vectoriser."""

from typing import Any, Self

import numpy as np

from incicode import encoders
from incicode.classify.vectorizers.base import TextVectorizer
from incicode.errors import InputError


class FrozenEncoder(TextVectorizer):
    """The encoder's vectors, each dimension centred and brought to one scale. It reads the text as it was written."""

    pack = None
    encoder_: "encoders.Encoder"

    def __init__(self, encoder: "encoders.Encoder | None" = None) -> None:
        self.encoder = encoder

    def to_state(self) -> dict[str, Any]:
        return {"encoder": self.encoder_.to_state(), "centre": self.centre_, "scale": self.scale_}

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> Self:
        vectorizer = cls()
        vectorizer.encoder_ = encoders.Encoder.from_state(state["encoder"])
        vectorizer.centre_, vectorizer.scale_ = state["centre"], state["scale"]
        return vectorizer

    def _fit(self, texts: list[str], y: Any) -> None:
        if self.encoder is None:
            raise InputError("give the name or folder of the model as the encoder, and no vectorizer")
        self.encoder_ = self.encoder
        vectors = self.encoder_.vectors(texts)
        # Rows come out about one long, as TF-IDF's are, so that the estimators' default settings suit both.
        self.centre_, self.scale_ = vectors.mean(axis=0), (vectors.std(axis=0) + 1e-6) * np.sqrt(vectors.shape[1])

    def _transform(self, texts: list[str]) -> Any:
        return (self.encoder_.vectors(texts) - self.centre_) / self.scale_
