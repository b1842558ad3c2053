"""Search by embeddings: a vector for each passage of each report, which works across languages."""

import logging
import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Self

import numpy as np

from incicode import encoders
from incicode.errors import ModelError
from incicode.files import StrPath
from incicode.messages import tr

logger = logging.getLogger(__name__)

_BATCH_SIZE = 1000
# Any fixed text will do. Its vector differs a little from one processor to the next, and much between models.
_PROBE = "0 1 2 a b c"
_SAME_MODEL_COSINE = 0.99
# None of these texts bears on any of these questions, whatever the archive is about.
_UNRELATED_QUESTIONS = ("Who painted this portrait?", "When do tulips flower?", "How is cheese made?")
_UNRELATED_TEXTS = ("The library opens at nine.", "Her brother plays the violin.", "Seven is a prime number.")


@dataclass(frozen=True, repr=False)
class PassageEmbeddings:
    """A vector for each passage. The model is loaded only when a question needs it."""

    model: str
    vectors: np.ndarray
    starts: np.ndarray
    """The row of each report's first passage. An empty report has one too, of zeros."""
    probe: np.ndarray
    """The vector of a fixed text, which shows whether the model is still the one that made the index."""

    @classmethod
    def of(cls, texts: Sequence[str], model: StrPath) -> Self:
        """Embed the passages of some reports with a model, given by its name or its folder."""
        name = str(Path(model).resolve()) if Path(model).is_dir() else os.fspath(model)
        embedder = _load_embedder(name)
        batches: list[np.ndarray] = []
        sizes: list[int] = []
        for first in range(0, len(texts), _BATCH_SIZE):
            logger.info(tr("Embedding report {number} of {count}", number=first + 1, count=len(texts)))
            reports = [embedder.passages(text) or [""] for text in texts[first : first + _BATCH_SIZE]]
            passages = [passage for report in reports for passage in report]
            batches.append(embedder.embed(passages) * np.array([[bool(passage)] for passage in passages]))
            sizes += map(len, reports)
        return cls(name, np.concatenate(batches), np.cumsum([0, *sizes[:-1]]), embedder.embed([_PROBE])[0])

    def check(self, reports: int) -> None:
        """Raise `ValueError` if the arrays do not fit each other and the reports, as in a damaged file."""
        if np.maximum.reduceat(self.vectors @ self.probe, self.starts).shape != (reports,):
            raise ValueError("the embeddings do not fit the reports")

    def report_cosines(self, question: str) -> np.ndarray:
        """For each report, the cosine between the question and its nearest passage."""
        return np.maximum.reduceat(self.vectors @ self._embed_question(question), self.starts)

    def sentence_cosines(self, question: str, sentences: Sequence[str]) -> np.ndarray:
        """The cosine between the question and each of some sentences."""
        return np.asarray(self.embedder.embed(sentences) @ self._embed_question(question))

    def _embed_question(self, question: str) -> np.ndarray:
        """A whole report can stand as the question, so its vector is the mean of its passages."""
        vector = self.embedder.embed_questions(self.embedder.passages(question) or [""]).mean(axis=0)
        return np.asarray(vector / np.linalg.norm(vector))

    @cached_property
    def unrelated_cosine(self) -> float:
        """The model's usual cosine for a question and a text with nothing in common: near 0 for most, 0.7 for E5."""
        questions = self.embedder.embed_questions(_UNRELATED_QUESTIONS)
        return float((questions @ self.embedder.embed(_UNRELATED_TEXTS).T).mean())

    @cached_property
    def embedder(self) -> "encoders.Embedder":
        """The model as it embedded the passages: with its prefixes or without them, as the probe shows."""
        usual = _load_embedder(self.model)
        embedder = max(usual, usual.without_prefixes(), key=self._probe_cosine)
        if self._probe_cosine(embedder) < _SAME_MODEL_COSINE:
            raise ModelError(
                tr("{model} is no longer the model that made this index; build the index again", model=self.model)
            )
        return embedder

    def _probe_cosine(self, embedder: "encoders.Embedder") -> float:
        probe = embedder.embed([_PROBE])[0]
        return float(probe @ self.probe) if probe.shape == self.probe.shape else 0


@lru_cache(maxsize=1)
def _load_embedder(name: str) -> "encoders.Embedder":
    return encoders.Embedder(name)
