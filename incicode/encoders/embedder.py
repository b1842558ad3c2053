"""Sentence embeddings for search. Such models read only a few lines, so a report is embedded passage by passage."""

import os
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from sentence_transformers import SentenceTransformer

from incicode.encoders.pretrained import check_vocabulary, has_bfloat16, loading
from incicode.files import StrPath
from incicode.text.sentences import sentence_spans

_LONGEST_PASSAGE = 128


class Embedder:
    """A sentence-transformers model, by hub name or from a folder."""

    def __init__(self, name: StrPath) -> None:
        precision = torch.bfloat16 if has_bfloat16() else torch.float32
        with loading(name):
            self._model = SentenceTransformer(
                os.fspath(name), trust_remote_code=False, model_kwargs={"use_safetensors": True, "dtype": precision}
            )
        self._room = min(self._model.max_seq_length or _LONGEST_PASSAGE, _LONGEST_PASSAGE) - 2

    def passages(self, text: str) -> list[str]:
        """The whole text, in runs of sentences that the model can take. Only a longer sentence is cut."""
        tokens = self._model.tokenizer(text, add_special_tokens=False, return_offsets_mapping=True, verbose=False)
        starts, ends = np.array(tokens["offset_mapping"], dtype=int).reshape(-1, 2).T
        openings = np.searchsorted(ends, [0, *(start for start, _ in sentence_spans(text))], side="right")
        passages, first = [], 0
        while first < len(starts):
            last = min(first + self._room, len(starts))
            opening = openings[np.searchsorted(openings, last, side="right") - 1]
            last = opening if last < len(starts) and opening > first else last
            passages.append(text[starts[first] : ends[last - 1]].strip())
            first = last
        return passages

    def embed(self, passages: Sequence[str]) -> NDArray[np.float32]:
        """A vector of length one for each passage."""
        check_vocabulary(self._model.tokenizer, passages, "these reports")
        return _unit(self._model.encode_document(list(passages), show_progress_bar=False))

    def embed_questions(self, questions: Sequence[str]) -> NDArray[np.float32]:
        """The same for questions, which some models want to be told apart from passages."""
        check_vocabulary(self._model.tokenizer, questions, "the question")
        return _unit(self._model.encode_query(list(questions), show_progress_bar=False))


def _unit(vectors: Any) -> NDArray[np.float32]:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True), dtype=np.float32)
