"""The paper's ways to turn reports into vectors, as scikit-learn transformers of raw Chinese, English or mixed text."""

from typing import Any

from incicode.classify.vectorizers.base import TextVectorizer, pack_tokenizer
from incicode.classify.vectorizers.encoder import FrozenEncoder
from incicode.classify.vectorizers.ocpos import OccurrencePosition
from incicode.classify.vectorizers.tfidf import CharacterTfidf, WordTfidf
from incicode.classify.vectorizers.word2vec import MeanWordVector, learn_word_vectors
from incicode.errors import InputError
from incicode.yamlfile import unknown

__all__ = [
    "VECTORIZERS",
    "CharacterTfidf",
    "MeanWordVector",
    "OccurrencePosition",
    "TextVectorizer",
    "WordTfidf",
    "learn_word_vectors",
    "load_vectorizer",
    "make_vectorizer",
    "pack_tokenizer",
]

VECTORIZERS: dict[str, type[TextVectorizer]] = {
    "tfidf": WordTfidf,
    "chars": CharacterTfidf,
    "word2vec": MeanWordVector,
    "ocpos": OccurrencePosition,
}


def make_vectorizer(name: str, seed: int = 0, **params: Any) -> TextVectorizer:
    """An unfitted vectoriser."""
    vectorizer = _kind(name)()
    settings = vectorizer.get_params()
    for key in params:
        if key not in settings:
            raise InputError(unknown(f"{name} setting", key, settings))
    if "random_state" in settings:
        vectorizer.set_params(random_state=seed)
    vectorizer.set_params(**params)
    return vectorizer


def load_vectorizer(name: str, state: dict[str, Any]) -> TextVectorizer:
    """The inverse of a fitted vectoriser's `to_state`."""
    return _kind(name).from_state(state)


def _kind(name: str) -> type[TextVectorizer]:
    if name == "encoder":  # not among the others, since it cannot be made without a model
        return FrozenEncoder
    if name not in VECTORIZERS:
        raise InputError(unknown("vectorizer", name, VECTORIZERS))
    return VECTORIZERS[name]
