"""Loading a model by hub name or from a folder: never its own code, never a pickle, and on a GPU where there is one."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import torch
from safetensors import SafetensorError
from transformers import AutoTokenizer
from transformers.utils import logging as transformers_logging

from incicode.errors import InputError
from incicode.files import StrPath

_MOST_UNKNOWN = 0.3


class Pretrained(NamedTuple):
    model: Any
    tokenizer: Any
    untrained: list[str]
    """The weights that the task needs and the model did not bring."""


def load_pretrained(kind: Any, name: StrPath) -> Pretrained:
    """A model with the head of `kind`, one of the `AutoModel` classes."""
    with loading(name):
        model, report = kind.from_pretrained(
            name, trust_remote_code=False, use_safetensors=True, dtype=torch.float32, output_loading_info=True
        )
        tokenizer = AutoTokenizer.from_pretrained(name, trust_remote_code=False)
    if not tokenizer.is_fast or tokenizer.pad_token is None or len(tokenizer) <= len(tokenizer.all_special_ids):
        raise InputError(f"{name} lacks the tokeniser of an encoder; use a model of BERT's kind, with all its files")
    return Pretrained(model.to(device()).eval(), tokenizer, sorted(report["missing_keys"]))


@contextmanager
def loading(name: StrPath) -> Iterator[None]:
    """Turn the many ways in which a model fails to load into one line."""
    written = os.fspath(name)
    if not Path(name).is_dir() and (not isinstance(name, str) or written.startswith((".", "/")) or Path(name).exists()):
        raise InputError(f"{written} is no folder; give a model's folder, or its name on the Hugging Face hub")
    try:
        with quietly():
            yield
    except (OSError, ValueError, LookupError, RuntimeError, SafetensorError) as error:
        reason = " ".join(str(error).split()).partition(". ")[0]
        raise InputError(
            f"cannot load the model {written} ({reason:.200}); give the folder or hub name of an encoder that has "
            "safetensors weights and no code of its own"
        ) from error


@contextmanager
def quietly() -> Iterator[None]:
    """Hold back transformers' advice and bars, which speak of heads and lengths that are dealt with here."""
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
    """Refuse texts that a model would read as little but its mark for the unknown, as an English one reads Chinese."""
    sample = [text[:1000] for text in texts[:: len(texts) // 500 + 1]]
    tokens = [token for ids in tokenizer(sample, add_special_tokens=False, verbose=False)["input_ids"] for token in ids]
    if tokens and (share := tokens.count(tokenizer.unk_token_id) / len(tokens)) > _MOST_UNKNOWN:
        raise InputError(
            f"{tokenizer.name_or_path} cannot read {what}: {share:.0%} of the tokens are unknown to it; "
            "use a model made for that language"
        )


def windows_of(tokenizer: Any, text: str, length: int) -> list[list[int]]:
    """All of a text's tokens, cut into windows that each carry the model's own marks."""
    return list(tokenizer(text, truncation=True, max_length=length, return_overflowing_tokens=True)["input_ids"])
