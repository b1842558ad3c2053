"""Adaptation, as in SafeAeroBERT: an encoder goes on guessing masked words, now in the user's own reports."""

import logging
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from functools import partial
from typing import Any

import numpy as np
import torch
from transformers import AutoModelForMaskedLM, DataCollatorForLanguageModeling, set_seed

from incicode.encoders import DEFAULT_ENCODER
from incicode.encoders.encoder import WINDOW
from incicode.encoders.pretrained import check_vocabulary, load_pretrained, window_length, windows_of
from incicode.encoders.training import Job, Settings, train
from incicode.errors import InputError
from incicode.files import StrPath
from incicode.scoring import report_key

logger = logging.getLogger(__name__)

SETTINGS = Settings(epochs=3, learning_rate=5e-5, batch_size=16)

_FEWEST_REPORTS = 10
_HELD_OUT_SHARE = 0.1
_MOST_HELD_OUT = 200
_UNMASKED = -100


@dataclass(frozen=True)
class Adapted:
    """The size of a run, and the mean loss on the same masked tokens of the held-out reports before and after it."""

    reports: int
    tokens: int
    held_out: int
    loss_before: float
    loss_after: float


def adapt(texts: Iterable[str], output: StrPath, encoder: StrPath = DEFAULT_ENCODER, **settings: Any) -> Adapted:
    """Write an adapted copy of an encoder to the folder `output`. After an interruption, the same call resumes.

    The settings are `epochs`, `learning_rate`, `batch_size` and `seed`.
    """
    chosen = SETTINGS.changed(**settings)
    learnt, held_out = _split(texts)
    job = Job(output, encoder, chosen, [learnt, held_out])
    if done := job.results():
        logger.info("%s already holds this run", output)
        return Adapted(**done)
    set_seed(chosen.seed)
    model, tokenizer, untrained = load_pretrained(AutoModelForMaskedLM, encoder)
    check_vocabulary(tokenizer, learnt, "these reports")
    if untrained:
        logger.warning("%s has no head for masked words, so the loss before is that of a random one", encoder)
    length = window_length(model, tokenizer, WINDOW)
    examples, unseen = (
        [np.array(window, dtype=np.int32) for text in part for window in windows_of(tokenizer, text, length)]
        for part in (learnt, held_out)
    )
    collate = partial(_masked, tokenizer, chosen.seed)
    exam = [collate(unseen[start : start + chosen.batch_size]) for start in range(0, len(unseen), chosen.batch_size)]
    job.start()
    with _guessing_only_masks(model):
        before = _loss(model, exam)
        train(model, examples, collate, chosen, job.work)
        adapted = Adapted(len(learnt), sum(map(len, examples)), len(held_out), before, _loss(model, exam))
    job.finish(model, tokenizer, asdict(adapted))
    return adapted


def _split(texts: Iterable[str]) -> tuple[list[str], list[str]]:
    """Copies count once, so none of a held-out report is learnt. The order of the rows does not matter."""
    written = sorted(text.encode(errors="replace").decode() for text in texts if isinstance(text, str) and text.strip())
    distinct = [text for _, text in sorted({report_key(text): text for text in written}.items())]
    if len(distinct) < _FEWEST_REPORTS:
        raise InputError(f"there are {len(distinct)} distinct reports; adaptation needs {_FEWEST_REPORTS} at the least")
    held = min(int(_HELD_OUT_SHARE * len(distinct)), _MOST_HELD_OUT)
    return distinct[held:], distinct[:held]


def _masked(tokenizer: Any, seed: int, windows: Sequence[Any]) -> dict[str, torch.Tensor]:
    """The masks follow from the batch itself, so a resumed run draws the same ones as an unbroken run."""
    own_seed = zlib.crc32(np.concatenate(windows).tobytes(), seed) + 1
    collator = DataCollatorForLanguageModeling(tokenizer, seed=own_seed)
    batch = dict(collator([{"input_ids": window.tolist()} for window in windows]))
    if (batch["labels"] == _UNMASKED).all():  # a few short reports can escape, and a mean of nothing is no loss
        batch["labels"][0, 1], batch["input_ids"][0, 1] = batch["input_ids"][0, 1], tokenizer.mask_token_id
    return batch


@contextmanager
def _guessing_only_masks(model: Any) -> Iterator[None]:
    """Show the head only the masked tokens. The loss is the same, and a small model learns several times as fast."""
    is_masked = torch.empty(0)

    def keep_labels(_: Any, args: Any, kwargs: dict[str, Any]) -> tuple[Any, dict[str, Any]]:
        nonlocal is_masked
        is_masked = kwargs["labels"] != _UNMASKED
        return args, kwargs | {"labels": kwargs["labels"][is_masked][None]}

    def keep_states(_: Any, args: Any, output: Any) -> None:
        output.last_hidden_state = output.last_hidden_state[is_masked][None]

    with (
        model.register_forward_pre_hook(keep_labels, with_kwargs=True),
        model.base_model.register_forward_hook(keep_states),
    ):
        yield


def _loss(model: Any, batches: Sequence[dict[str, torch.Tensor]]) -> float:
    with torch.no_grad():
        losses = [model(**{k: v.to(model.device) for k, v in batch.items()}).loss.item() for batch in batches]
    return float(np.average(losses, weights=[int((batch["labels"] != _UNMASKED).sum()) for batch in batches]))
