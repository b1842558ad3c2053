"""Sentence embeddings for search. Such models read only a few lines, so a report is embedded passage by passage."""

import os
import re
from collections.abc import Sequence
from copy import copy
from typing import Any, Self
from unittest.mock import patch

import numpy as np
import torch
from numpy.typing import NDArray
from sentence_transformers import SentenceTransformer

from incicode.encoders.encoder import check_vocabulary, has_bfloat16, loading_errors
from incicode.files import StrPath
from incicode.messages import tr
from incicode.text.sentences import sentence_spans

_LONGEST_PASSAGE = 128
# The E5 models were trained with these prefixes, but their files do not say so.
_E5 = re.compile(r"(?<![a-z0-9])e5-(small|base|large)(?!-instruct)", re.IGNORECASE)
_E5_PREFIXES = {"query": "query: ", "document": "passage: "}


class Embedder:
    """A sentence-transformers model.

    Parameters
    ----------
    name : str or path
        Its hub name or its folder.

    Examples
    --------
    >>> embedder = Embedder("intfloat/e5-small-v2")  # doctest: +SKIP
    >>> embedder.embed(embedder.passages("The engine quit. We landed.")).shape  # doctest: +SKIP
    (1, 384)
    """

    def __init__(self, name: StrPath) -> None:
        precision = torch.bfloat16 if has_bfloat16() else torch.float32
        # `use_safetensors` binds only the transformer: for a later layer, the library falls back on `torch.load`.
        with loading_errors(name), patch("torch.load", side_effect=ValueError("some of its weights are pickled")):
            self._model = SentenceTransformer(
                os.fspath(name), trust_remote_code=False, model_kwargs={"use_safetensors": True, "dtype": precision}
            )
        self._max_tokens = min(self._model.max_seq_length or _LONGEST_PASSAGE, _LONGEST_PASSAGE) - 2
        is_e5 = _E5.search(os.fspath(name)) and not any(self._model.prompts.values())
        self._prefixes = _E5_PREFIXES if is_e5 else {}

    def without_prefixes(self) -> Self:
        """The same model, with no prefixes but those that its own files give."""
        plain = copy(self)
        plain._prefixes = {}
        return plain

    def passages(self, text: str) -> list[str]:
        """The whole text, in runs of sentences that the model can take. Only a longer sentence is cut."""
        tokens = self._model.tokenizer(text, add_special_tokens=False, return_offsets_mapping=True, verbose=False)
        starts, ends = np.array(tokens["offset_mapping"], dtype=int).reshape(-1, 2).T
        sentence_starts = np.searchsorted(ends, [0, *(start for start, _ in sentence_spans(text))], side="right")
        passages, first = [], 0
        while first < len(starts):
            last = min(first + self._max_tokens, len(starts))
            boundary = sentence_starts[np.searchsorted(sentence_starts, last, side="right") - 1]
            if last < len(starts) and boundary > first:
                last = boundary
            passages.append(text[starts[first] : ends[last - 1]].strip())
            first = last
        return passages

    def embed(self, passages: Sequence[str]) -> NDArray[np.float32]:
        """A unit vector for each passage."""
        check_vocabulary(self._model.tokenizer, passages, tr("these reports"))
        prefix = self._prefixes.get("document")
        return _normalised(self._model.encode_document(list(passages), prompt=prefix, show_progress_bar=False))

    def embed_questions(self, questions: Sequence[str]) -> NDArray[np.float32]:
        """A unit vector for each question. Some models encode questions differently from passages."""
        check_vocabulary(self._model.tokenizer, questions, tr("the question"))
        prefix = self._prefixes.get("query")
        return _normalised(self._model.encode_query(list(questions), prompt=prefix, show_progress_bar=False))


def _normalised(vectors: Any) -> NDArray[np.float32]:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True), dtype=np.float32)
