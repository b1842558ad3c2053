"""Loading a pretrained model, and `Encoder`, which gives one vector for a report of any length.

A model is named by its hub name or its folder. Its own code and pickled weights are never loaded, and it runs on a GPU
where there is one.
"""

import json
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Any, Self

import numpy as np
import safetensors.torch
import torch
from numpy.typing import NDArray
from safetensors import SafetensorError
from tokenizers import Tokenizer
from torch.utils.checkpoint import checkpoint
from transformers import MODEL_MAPPING, AutoConfig, AutoModel, AutoTokenizer, PreTrainedTokenizerFast
from transformers.utils import logging as transformers_logging

from incicode.errors import InputError
from incicode.files import StrPath
from incicode.messages import tr

# Attention costs the square of the length, so windows are short even where a model could take more.
WINDOW = 256
_WINDOWS_AT_ONCE = 4
# Beyond this many windows, training uses gradient checkpointing to save memory.
_MAX_WINDOWS_IN_MEMORY = 24
_MAX_UNKNOWN_SHARE = 0.3


class Encoder(torch.nn.Module):
    """A pretrained transformer encoder and its tokenizer. `Encoder.load` gives one.

    Parameters
    ----------
    model, tokenizer
        As the transformers library loads them.
    window : int
        The number of tokens that the model reads at once.

    Examples
    --------
    >>> encoder = Encoder.load("google/bert_uncased_L-2_H-128_A-2")  # doctest: +SKIP
    >>> encoder.vectors(["The engine quit."]).shape  # doctest: +SKIP
    (1, 128)
    """

    def __init__(self, model: Any, tokenizer: Any, window: int) -> None:
        super().__init__()
        self.model, self.tokenizer, self.window = model, tokenizer, window
        self._cache: dict[str, NDArray[np.float32]] = {}

    @classmethod
    def load(cls, name: StrPath) -> Self:
        """Load an encoder.

        Parameters
        ----------
        name : str or path
            Its hub name or its folder, such as one that `adapt` wrote.

        Returns
        -------
        Encoder
        """
        model, tokenizer, _ = load_pretrained(AutoModel, name)
        if model.config.is_encoder_decoder:
            raise InputError(tr("{name} writes text; use an encoder of BERT's kind", name=name))
        model.pooler = None  # unused, and random where the checkpoint has none
        return cls(model, tokenizer, window_length(model, tokenizer, WINDOW))

    @property
    def width(self) -> int:
        """The length of a vector."""
        return int(self.model.config.hidden_size)

    def check_vocabulary(self, texts: Sequence[str]) -> None:
        """Refuse reports in a language that the model does not have."""
        check_vocabulary(self.tokenizer, texts, tr("these reports"))

    def windows(self, text: str) -> list[list[int]]:
        """The ids of all the text's tokens, window by window."""
        return token_windows(self.tokenizer, text.encode(errors="replace").decode(), self.window)

    def forward(self, reports: Sequence[list[list[int]]]) -> torch.Tensor:
        """A row for each report, given its windows. Those of similar length are batched, which saves padding."""
        pairs = [(window, row) for row, report in enumerate(reports) for window in report]
        pairs.sort(key=lambda pair: len(pair[0]))
        recompute = torch.is_grad_enabled() and len(pairs) > _MAX_WINDOWS_IN_MEMORY
        sums = torch.zeros(len(reports), self.width, device=self.model.device)
        for start in range(0, len(pairs), _WINDOWS_AT_ONCE):
            windows, rows = zip(*pairs[start : start + _WINDOWS_AT_ONCE], strict=True)
            batch = self.tokenizer.pad({"input_ids": list(windows)}, return_tensors="pt").to(self.model.device)
            inputs = batch["input_ids"], batch["attention_mask"]
            summed = (
                checkpoint(self._sum_tokens, *inputs, use_reentrant=False) if recompute else self._sum_tokens(*inputs)
            )
            sums = sums.index_add(0, torch.tensor(rows, device=sums.device), summed)
        return sums / torch.tensor([[sum(map(len, report))] for report in reports], device=sums.device)

    def vectors(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """Encode whole reports. Each is read alone, so that its vector does not depend on the rest of the batch.

        Parameters
        ----------
        texts : sequence of str

        Returns
        -------
        ndarray
            A row for each text: the mean over the tokens of all its windows.
        """
        self.eval()
        vectors = np.empty((len(texts), self.width), dtype=np.float32)
        with torch.no_grad():
            for row, text in enumerate(texts):
                cached = self._cache.get(text)
                vectors[row] = self([self.windows(text)])[0].cpu().numpy() if cached is None else cached
        return vectors

    def cache_vectors(self, texts: Sequence[str]) -> None:
        """Encode these texts once, for all the folds that will ask for their vectors."""
        self._cache = dict(zip(texts, self.vectors(texts), strict=True))

    def to_state(self) -> dict[str, Any]:
        """The whole model, as JSON values and safetensors bytes."""
        tokenizer = Tokenizer.from_str(self.tokenizer.backend_tokenizer.to_str())
        tokenizer.no_truncation()  # set by the last call, and no part of what was learnt
        weights = {name: tensor.cpu().contiguous().clone() for name, tensor in self.model.state_dict().items()}
        return {
            "config": _architecture(json.loads(self.model.config.to_json_string(use_diff=False))),
            "weights": safetensors.torch.save(weights),
            "tokenizer": json.loads(tokenizer.to_str()),
            "padding": self.tokenizer.pad_token,
            "window": self.window,
        }

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> Self:
        """The inverse of `to_state`. It raises `ValueError` where the parts do not make a model."""
        try:
            model = _build_model(state["config"], safetensors.torch.load(state["weights"]))
            backend = Tokenizer.from_str(json.dumps(state["tokenizer"]))
        except Exception as error:  # tokenizers raises nothing narrower
            raise ValueError(f"its encoder is damaged: {error}") from error
        tokenizer = PreTrainedTokenizerFast(tokenizer_object=backend, pad_token=state["padding"])
        return cls(model.to(device()).eval(), tokenizer, state["window"])

    def __repr__(self) -> str:
        return f"<Encoder: {self.model.config.model_type}, {self.width} dimensions>"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).from_state, (self.to_state(),)

    def _sum_tokens(self, tokens: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        states: torch.Tensor = self.model(input_ids=tokens, attention_mask=mask).last_hidden_state
        return (states.float() * mask[..., None]).sum(dim=1)


def load_pretrained(kind: Any, name: StrPath) -> tuple[Any, Any, bool]:
    """A model of this `AutoModel` class, its tokenizer, and whether any weights that it needs were missing."""
    with loading_errors(name):
        model, report = kind.from_pretrained(
            name, trust_remote_code=False, use_safetensors=True, dtype=torch.float32, output_loading_info=True
        )
        tokenizer = AutoTokenizer.from_pretrained(name, trust_remote_code=False)
    if not tokenizer.is_fast or tokenizer.pad_token is None or len(tokenizer) <= len(tokenizer.all_special_ids):
        raise InputError(
            tr("{name} lacks the tokenizer of an encoder; use a model of BERT's kind, with all its files", name=name)
        )
    return model.to(device()).eval(), tokenizer, bool(report["missing_keys"])


@contextmanager
def loading_errors(name: StrPath) -> Iterator[None]:
    """Turn the many ways in which a model fails to load into one line."""
    written = os.fspath(name)
    if not Path(name).is_dir() and (not isinstance(name, str) or written.startswith((".", "/")) or Path(name).exists()):
        raise InputError(
            tr("{written} is no folder; give a model's folder, or its name on the Hugging Face hub", written=written)
        )
    try:
        with quiet_transformers():
            yield
    except (OSError, ValueError, LookupError, RuntimeError, SafetensorError) as error:
        reason = " ".join(str(error).split()).partition(". ")[0]
        raise InputError(
            tr(
                "cannot load the model {written} ({reason:.200}); "
                "give the folder or hub name of an encoder that has safetensors weights and no code of its own",
                written=written,
                reason=reason,
            )
        ) from error


@contextmanager
def quiet_transformers() -> Iterator[None]:
    """Silence transformers' progress bars, and its warnings about heads and lengths that are dealt with here."""
    level, has_bars = transformers_logging.get_verbosity(), transformers_logging.is_progress_bar_enabled()
    transformers_logging.set_verbosity_error()
    transformers_logging.disable_progress_bar()
    try:
        yield
    finally:
        transformers_logging.set_verbosity(level)
        if has_bars:
            transformers_logging.enable_progress_bar()


def device() -> torch.device:
    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


def has_bfloat16() -> bool:
    """Whether the hardware computes in bfloat16 itself, which is about three times as quick."""
    if device().type == "cpu":
        return bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    return bool(device().type == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False))


def window_length(model: Any, tokenizer: Any, wanted: int) -> int:
    """The wanted number of tokens, or as many as the model can read at once."""
    return int(min(wanted, tokenizer.model_max_length, getattr(model.config, "max_position_embeddings", wanted)))


def check_vocabulary(tokenizer: Any, texts: Sequence[str], what: str) -> None:
    """Refuse texts with too many unknown tokens, as Chinese has for an English model."""
    sample = [text[:1000] for text in texts[:: len(texts) // 500 + 1]]
    tokens = list(chain.from_iterable(tokenizer(sample, add_special_tokens=False, verbose=False)["input_ids"]))
    share = tokens.count(tokenizer.unk_token_id) / max(len(tokens), 1)
    if share > _MAX_UNKNOWN_SHARE:
        raise InputError(
            tr(
                "{model} cannot read {what}: {share:.0%} of the tokens are unknown to it; "
                "use a model made for that language",
                model=tokenizer.name_or_path,
                what=what,
                share=share,
            )
        )


def token_windows(tokenizer: Any, text: str, length: int) -> list[list[int]]:
    """All of a text's tokens, cut into windows that each have the model's special tokens."""
    return list(tokenizer(text, truncation=True, max_length=length, return_overflowing_tokens=True)["input_ids"])


def _architecture(config: Mapping[str, Any]) -> dict[str, Any]:
    """Only the settings that transformers' own class has. Others can name code to fetch, or the user's folders."""
    known = AutoConfig.for_model(config["model_type"]).to_dict().keys() & config.keys()
    known -= {"transformers_version", "architectures", "dtype"}
    return {key: config[key] for key in sorted(known) if not key.startswith("_")}


def _build_model(settings: Mapping[str, Any], weights: dict[str, torch.Tensor]) -> Any:
    """A model of one of transformers' own classes, from stored settings and weights."""
    config = AutoConfig.for_model(**_architecture(settings))
    kind: Any = MODEL_MAPPING[type(config)]
    if config.num_hidden_layers > len(weights):
        raise ValueError("it has more layers than weights")
    with torch.device("meta"):  # nothing is allocated until the settings are known to fit the weights
        shell = kind(config)
    shell.pooler = None
    shell.load_state_dict(weights, assign=True)
    with quiet_transformers():
        model = kind.from_pretrained(None, config=config, state_dict=weights, dtype=torch.float32)
    model.pooler = None
    return model
