"""What the vectorizers share: scikit-learn's interface, the tokenizer, and a state that needs no pickle."""

import math
from collections.abc import Iterable
from dataclasses import asdict
from typing import Any, ClassVar, Self

import pandas as pd
from scipy.sparse import issparse
from sklearn import get_config
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.utils.validation import check_is_fitted

from incicode.classify.inputs import as_texts, text_tags
from incicode.errors import IncicodeError, InputError
from incicode.files import StrPath
from incicode.rules.loader import load_pack
from incicode.text.language import LANGUAGES
from incicode.text.tokens import Tokenizer

_MAX_FRAME_CELLS = 250_000_000


class TextVectorizer(TransformerMixin, BaseEstimator):
    """The base of the vectorizers: a scikit-learn transformer of raw text that can be saved without pickle.

    A subclass implements `_fit` and `_transform`.

    Attributes
    ----------
    pack : str, path or None
        The rule pack whose standard spellings (ACFT, 左发) are applied first. None applies none.
    saved : tuple of str
        The names of the attributes that `_transform` reads. Each is an array or a JSON value.

    Examples
    --------
    >>> from incicode.classify.vectorizers import WordTfidf
    >>> fitted = WordTfidf(pack=None).fit(["gull struck"])
    >>> WordTfidf.from_state(fitted.to_state()).transform(["gull"]).shape
    (1, 2)
    """

    pack: StrPath | None
    saved: ClassVar[tuple[str, ...]]

    def fit(self, X: Iterable[str], y: Any = None) -> Self:
        """Learn the vocabulary.

        Parameters
        ----------
        X : iterable of str
            The reports.
        y : optional
            Their labels, by which `OccurrencePosition` selects its keywords.

        Returns
        -------
        self
        """
        self.tokenizer_ = pack_tokenizer(self.pack)
        try:
            self._fit(as_texts(X), y)
        except IncicodeError:
            raise
        except (TypeError, ValueError) as error:
            raise InputError(f"the settings of {self!r} do not suit these reports ({error}); change them") from error
        return self

    def transform(self, X: Iterable[str]) -> Any:
        """Turn reports into vectors.

        Parameters
        ----------
        X : iterable of str
            The reports.

        Returns
        -------
        sparse matrix or ndarray
            A row for each report. After `set_output`, it is a dense frame.
        """
        check_is_fitted(self)
        vectors = self._transform(as_texts(X))
        # scikit-learn has no public way to read what `set_output` chose.
        output = getattr(self, "_sklearn_output_config", {}).get("transform", get_config()["transform_output"])
        if output == "default":
            return vectors
        if issparse(vectors):
            if math.prod(vectors.shape) > _MAX_FRAME_CELLS:
                raise InputError(f"a frame of shape {vectors.shape} is too large; use set_output(transform='default')")
            vectors = vectors.toarray()
        if output == "pandas" and isinstance(X, pd.Series):
            # Not every version of scikit-learn keeps the index of a Series.
            return pd.DataFrame(vectors, index=X.index, copy=False)
        return vectors

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags = text_tags()
        tags.transformer_tags.preserves_dtype = []
        return tags

    def to_state(self) -> dict[str, Any]:
        return {"tokenizer": asdict(self.tokenizer_), **{name: getattr(self, name) for name in self.saved}}

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> Self:
        vectorizer = cls()
        vectorizer.tokenizer_ = Tokenizer(**state["tokenizer"])
        for name in cls.saved:
            setattr(vectorizer, name, state[name])
        return vectorizer

    def _fit(self, texts: list[str], y: Any) -> None:
        raise NotImplementedError

    def _transform(self, texts: list[str]) -> Any:
        raise NotImplementedError


def pack_tokenizer(pack: StrPath | None) -> Tokenizer:
    """Make a tokenizer that applies a rule pack's standard spellings.

    Parameters
    ----------
    pack : str, path or None
        The pack's name or folder. None applies no spellings.

    Returns
    -------
    Tokenizer

    Examples
    --------
    >>> pack_tokenizer("aviation").tokens("The ACFT climbed.")
    ('aircraft', 'climbed')
    """
    if pack is None:
        return Tokenizer()
    loaded = load_pack(pack)
    return Tokenizer.of({language: loaded.normaliser(language) for language in LANGUAGES})


def require_words(words: list[str]) -> list[str]:
    """The words, unless there are none."""
    if not words:
        raise InputError("the reports hold no words to learn from; check which column is read as their text")
    return words
