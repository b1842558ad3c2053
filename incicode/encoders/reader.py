"""An extractive reader: a model that points at the words of a text that answer a question."""

from collections.abc import Iterator
from typing import Any, NamedTuple, Self

import numpy as np
import torch
from numpy.lib.stride_tricks import sliding_window_view
from transformers import AutoModelForQuestionAnswering

from incicode.encoders import DEFAULT_READER
from incicode.encoders.pretrained import check_vocabulary, load_pretrained, window_length
from incicode.errors import InputError
from incicode.files import StrPath

_WINDOW = 384
_LONGEST_ANSWER = 64


class Span(NamedTuple):
    """Characters of the text, and the sum of the model's logits for starting and ending there."""

    start: int
    end: int
    score: float


class Window(NamedTuple):
    """The question and one stretch of the text, as the model takes them."""

    inputs: dict[str, list[int]]
    places: list[int]
    """Where the text's tokens stand among the inputs."""
    spans: list[tuple[int, int]]
    """The characters of each of those tokens."""


class Reader:
    """A question-answering model. It reads a long text in windows that overlap."""

    def __init__(self, model: Any, tokenizer: Any) -> None:
        self.model, self.tokenizer = model, tokenizer

    @classmethod
    def load(cls, name: StrPath = DEFAULT_READER) -> Self:
        """By hub name or from a folder, such as one that `tune_reader` wrote."""
        model, tokenizer, untrained = load_pretrained(AutoModelForQuestionAnswering, name)
        if untrained:
            raise InputError(f"{name} was not trained to answer questions; `incicode adapt --reader` can teach it")
        return cls(model, tokenizer)

    def spans(self, question: str, text: str) -> list[Span]:
        """From each token of the text, the best answer that starts there."""
        check_vocabulary(self.tokenizer, [question], "the question")
        return [span for window in self.windows(question, text) for span in self._read(window)[0]]

    def answer(self, question: str, text: str) -> str:
        """The words that answer best; none if the model finds in every window that there is no answer."""
        read = [self._read(window) for window in self.windows(question, text)]
        found = [span for spans, silence in read for span in spans if span.score > silence]
        best = max(found, key=lambda span: span.score, default=Span(0, 0, 0))
        return text[best.start : best.end].strip()

    def windows(self, question: str, text: str) -> Iterator[Window]:
        length = window_length(self.model, self.tokenizer, _WINDOW)
        if len(self.tokenizer(question, verbose=False)["input_ids"]) > length // 2:
            raise InputError(f"a question of over {length // 2} tokens leaves the reader no room; ask a shorter one")
        options = {"truncation": "only_second", "max_length": length, "stride": length // 4}
        cut = self.tokenizer(question, text, return_overflowing_tokens=True, return_offsets_mapping=True, **options)
        for number, spans in enumerate(cut["offset_mapping"]):
            if places := [place for place, part in enumerate(cut.sequence_ids(number)) if part == 1]:
                inputs = {name: cut[name][number] for name in self.tokenizer.model_input_names}
                yield Window(inputs, places, [spans[place] for place in places])

    def _read(self, window: Window) -> tuple[list[Span], float]:
        """A window's spans, and the score of no answer, for which a model points at the first token."""
        with torch.no_grad():
            output = self.model(**{k: torch.tensor([v], device=self.model.device) for k, v in window.inputs.items()})
        starts, ends = output.start_logits[0].cpu().numpy(), output.end_logits[0].cpu().numpy()
        padded = np.append(ends[window.places], np.full(_LONGEST_ANSWER - 1, -np.inf))
        reach = sliding_window_view(padded, _LONGEST_ANSWER)
        scores = starts[window.places] + reach.max(axis=1)
        spans = [
            Span(window.spans[first][0], window.spans[first + more][1], float(scores[first]))
            for first, more in enumerate(reach.argmax(axis=1))
        ]
        return spans, float(starts[0] + ends[0])
