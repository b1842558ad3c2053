"""Transformer encoders: embeddings for search, an extractive reader, adaptation, and fine-tuning.

Each name loads on first use, and needs the `encoders` extra.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from incicode.errors import needs_extra

if TYPE_CHECKING:
    from incicode.encoders.adaptation import adapt
    from incicode.encoders.embedder import Embedder
    from incicode.encoders.encoder import Encoder
    from incicode.encoders.finetuning import TunedEncoder
    from incicode.encoders.neighbours import nearest_words
    from incicode.encoders.reader import Reader
    from incicode.encoders.reader_training import score_reader, tune_reader

__all__ = ["Embedder", "Encoder", "Reader", "TunedEncoder", "adapt", "nearest_words", "score_reader", "tune_reader"]

DEFAULT_EMBEDDER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
DEFAULT_ENCODER = "google-bert/bert-base-multilingual-cased"
DEFAULT_READER = "distilbert/distilbert-base-cased-distilled-squad"

_HOMES = {
    "Embedder": "embedder",
    "Encoder": "encoder",
    "Reader": "reader",
    "TunedEncoder": "finetuning",
    "adapt": "adaptation",
    "nearest_words": "neighbours",
    "score_reader": "reader_training",
    "tune_reader": "reader_training",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'incicode.encoders' has no attribute {name!r}")
    with needs_extra("encoders", "a transformer model"):
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
