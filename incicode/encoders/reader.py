"""An extractive reader: a model that points at the words of a text that answer a question."""

from collections.abc import Iterator
from typing import Any, NamedTuple, Self

import numpy as np
import torch
from numpy.lib.stride_tricks import sliding_window_view
from transformers import AutoModelForQuestionAnswering

from incicode.encoders import DEFAULT_READER
from incicode.encoders.encoder import check_vocabulary, load_pretrained, window_length
from incicode.errors import InputError
from incicode.files import StrPath
from incicode.findings import Span
from incicode.messages import tr

_WINDOW = 384
_LONGEST_ANSWER = 64


class ScoredSpan(NamedTuple):
    """Characters of the text, and the sum of the model's logits for starting and ending there."""

    start: int
    end: int
    score: float


class ReaderWindow(NamedTuple):
    """The question and one stretch of the text, as the model takes them."""

    inputs: dict[str, list[int]]
    positions: list[int]
    """Where the text's tokens stand among the inputs."""
    spans: list[Span]
    """The characters of each of those tokens."""


class Reader:
    """An extractive question-answering model, which reads a long text in overlapping windows. `Reader.load` gives one.

    Parameters
    ----------
    model, tokenizer
        As the transformers library loads them.

    Examples
    --------
    >>> Reader.load().answer("What failed?", "The fuel pump failed at noon.")  # doctest: +SKIP
    'The fuel pump'
    """

    def __init__(self, model: Any, tokenizer: Any) -> None:
        self.model, self.tokenizer = model, tokenizer

    @classmethod
    def load(cls, name: StrPath = DEFAULT_READER) -> Self:
        """Load a reader.

        Parameters
        ----------
        name : str or path, default `DEFAULT_READER`
            Its hub name or its folder, such as one that `tune_reader` wrote.

        Returns
        -------
        Reader
        """
        model, tokenizer, lacks_head = load_pretrained(AutoModelForQuestionAnswering, name)
        if lacks_head:
            raise InputError(
                tr(
                    "{name} was not trained to answer questions; "
                    "give it as `reader=` to `tune_reader` or `incicode adapt`",
                    name=name,
                )
            )
        return cls(model, tokenizer)

    def spans(self, question: str, text: str) -> list[ScoredSpan]:
        """From each token of the text, the best answer that starts there."""
        check_vocabulary(self.tokenizer, [question], tr("the question"))
        return [span for window in self.windows(question, text) for span in self._read(window)[0]]

    def answer(self, question: str, text: str) -> str:
        """Find the words of a text that answer a question.

        Parameters
        ----------
        question, text : str

        Returns
        -------
        str
            It is empty if the model finds in every window that there is no answer.
        """
        found = []
        for spans, no_answer in map(self._read, self.windows(question, text)):
            found += [span for span in spans if span.score > no_answer]
        best = max(found, key=lambda span: span.score, default=ScoredSpan(0, 0, 0))
        return text[best.start : best.end].strip()

    def windows(self, question: str, text: str) -> Iterator[ReaderWindow]:
        """The model's inputs for each stretch of the text."""
        length = window_length(self.model, self.tokenizer, _WINDOW)
        if len(self.tokenizer(question, verbose=False)["input_ids"]) > length // 2:
            raise InputError(
                tr("a question of over {limit} tokens leaves the reader no room; ask a shorter one", limit=length // 2)
            )
        options = {"truncation": "only_second", "max_length": length, "stride": length // 4}
        cut = self.tokenizer(question, text, return_overflowing_tokens=True, return_offsets_mapping=True, **options)
        for number, spans in enumerate(cut["offset_mapping"]):
            positions = [position for position, part in enumerate(cut.sequence_ids(number)) if part == 1]
            if positions:
                inputs = {name: cut[name][number] for name in self.tokenizer.model_input_names}
                yield ReaderWindow(inputs, positions, [spans[position] for position in positions])

    def _read(self, window: ReaderWindow) -> tuple[list[ScoredSpan], float]:
        """A window's spans, and the score of no answer, for which a model points at the first token."""
        with torch.no_grad():
            output = self.model(**{k: torch.tensor([v], device=self.model.device) for k, v in window.inputs.items()})
        starts, ends = output.start_logits[0].cpu().numpy(), output.end_logits[0].cpu().numpy()
        padded = np.append(ends[window.positions], np.full(_LONGEST_ANSWER - 1, -np.inf))
        end_logits = sliding_window_view(padded, _LONGEST_ANSWER)
        scores = starts[window.positions] + end_logits.max(axis=1)
        spans = [
            ScoredSpan(window.spans[first][0], window.spans[first + more][1], float(scores[first]))
            for first, more in enumerate(end_logits.argmax(axis=1))
        ]
        return spans, float(starts[0] + ends[0])
