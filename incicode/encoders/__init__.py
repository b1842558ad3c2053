"""Transformer encoders: embeddings for search, an extractive reader, adaptation, and fine-tuning.

Each name loads on first use, and needs the `encoders` extra.
"""

import lazy_loader

from incicode.errors import needs_extra
from incicode.messages import translatable

DEFAULT_EMBEDDER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
DEFAULT_ENCODER = "google-bert/bert-base-multilingual-cased"
DEFAULT_READER = "distilbert/distilbert-base-cased-distilled-squad"

_load, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
__getattr__ = needs_extra("encoders", translatable("a transformer model"))(_load)
