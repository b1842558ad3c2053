"""Dense vectors of a report: the mean of its Word2Vec vectors, or the output of a frozen transformer encoder."""

import os
from collections.abc import Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from incicode import encoders
from incicode.classify import State
from incicode.classify.vectorizers.base import TextVectorizer, require_words
from incicode.errors import InputError, MissingExtraError
from incicode.files import StrPath
from incicode.messages import tr
from incicode.rules import DEFAULT_PACK

# gensim's five passes leave the vectors of a few hundred reports nearly random, so a small corpus gets more.
_WORDS_TO_SEE = 1_000_000
_FEWEST_EPOCHS, _MOST_EPOCHS = 5, 30


def learn_word_vectors(
    documents: Sequence[Sequence[str]],
    dimensions: int = 128,
    window: int = 5,
    min_count: int = 2,
    epochs: int | None = None,
    seed: int = 0,
) -> tuple[list[str], NDArray[np.float32]]:
    """Train skip-gram Word2Vec.

    Parameters
    ----------
    documents : sequence of sequences of str
        The words of each report.
    dimensions : int, default 128
        The length of a vector.
    window : int, default 5
        How many words on each side are a word's context.
    min_count : int, default 2
        The fewest occurrences of a word that gets a vector.
    epochs : int, optional
        By default from 5 to 30: the smaller the corpus, the more.
    seed : int, default 0

    Returns
    -------
    words : list of str
        The commonest first.
    vectors : ndarray
        A row for each word.

    Examples
    --------
    >>> words, vectors = learn_word_vectors([["gull", "strike"], ["goose", "strike"]], dimensions=8)
    >>> words, vectors.shape
    (['strike'], (1, 8))
    """
    try:
        from gensim.models import Word2Vec
    except ModuleNotFoundError as error:
        raise MissingExtraError(tr("Word2Vec needs gensim, which has builds for Python 3.11 to 3.13")) from error

    # A second worker would make the vectors differ from run to run.
    model = Word2Vec(vector_size=dimensions, window=window, min_count=min_count, sg=1, workers=1, seed=seed)
    model.build_vocab(documents)
    words = require_words(list(model.wv.index_to_key))
    epochs = epochs or min(max(_WORDS_TO_SEE // model.corpus_total_words, _FEWEST_EPOCHS), _MOST_EPOCHS)
    model.train(documents, total_examples=len(documents), epochs=epochs)
    return words, model.wv.vectors


class MeanWordVector(TextVectorizer):
    """The mean of a report's Word2Vec vectors, with each dimension standardised over the training reports.

    Parameters
    ----------
    dimensions, window, min_count, epochs
        As for `learn_word_vectors`, but `min_count` is 1 by default.
    archive : str, path or sequence of str, optional
        Unlabelled reports to learn the word vectors from as well: their file, or their texts.
    random_state : int, default 0
        The seed of Word2Vec.
    pack : str, path or None, default "aviation"
        The rule pack whose standard spellings are applied first. None applies none.

    Examples
    --------
    >>> MeanWordVector(dimensions=8, pack=None).fit_transform(["gull struck", "cabin smoke"]).shape
    (2, 8)
    """

    saved = ("words_", "vectors_")

    def __init__(
        self,
        dimensions: int = 128,
        window: int = 5,
        min_count: int = 1,
        epochs: int | None = None,
        archive: StrPath | Sequence[str] | None = None,
        random_state: int = 0,
        pack: StrPath | None = DEFAULT_PACK,
    ) -> None:
        self.dimensions = dimensions
        self.window = window
        self.min_count = min_count
        self.epochs = epochs
        self.archive = archive
        self.random_state = random_state
        self.pack = pack

    def get_feature_names_out(self, input_features: Any = None) -> NDArray[np.object_]:
        return np.array([f"word2vec{index}" for index in range(self.vectors_.shape[1])], dtype=object)

    def _fit(self, texts: list[str], y: Any) -> None:
        documents = [self.tokenizer_.tokens(text) for text in dict.fromkeys([*texts, *self._archive_texts()])]
        self.words_, self.vectors_ = learn_word_vectors(
            documents, self.dimensions, self.window, self.min_count, self.epochs, self.random_state
        )
        # Standardising the words standardises their means, and leaves a report with no known word at the centre.
        means = self._transform(texts)
        spread = means.std(axis=0)
        self.vectors_ = ((self.vectors_ - means.mean(axis=0)) / np.where(spread > 1e-9, spread, 1)).astype(np.float32)

    def _transform(self, texts: list[str]) -> Any:
        row_of = {word: row for row, word in enumerate(self.words_)}
        means = np.zeros((len(texts), self.vectors_.shape[1]))
        for mean, text in zip(means, texts, strict=True):
            rows = [row_of[word] for word in self.tokenizer_.tokens(text) if word in row_of]
            if rows:
                mean[:] = self.vectors_[rows].mean(axis=0)
        return means

    def _archive_texts(self) -> Sequence[str]:
        if isinstance(self.archive, str | os.PathLike):
            from incicode.io.read import read_reports

            return list(read_reports(self.archive)["text"])
        return () if self.archive is None else self.archive


class FrozenEncoder(TextVectorizer):
    """The encoder's vectors, each dimension centred and brought to one scale. It reads the text as it was written."""

    pack = None

    def __init__(self, encoder: "encoders.Encoder | None" = None) -> None:
        self.encoder = encoder

    def to_state(self) -> State:
        return {"encoder": self.encoder_.to_state(), "centre": self.centre_, "scale": self.scale_}

    @classmethod
    def from_state(cls, state: State) -> Self:
        vectorizer = cls()
        vectorizer.encoder_ = encoders.Encoder.from_state(state["encoder"])
        vectorizer.centre_, vectorizer.scale_ = state["centre"], state["scale"]
        return vectorizer

    def _fit(self, texts: list[str], y: Any) -> None:
        if self.encoder is None:
            raise InputError("give the name or folder of the model as the encoder, and no vectorizer")
        self.encoder_ = self.encoder
        vectors = self.encoder_.vectors(texts)
        # Rows come out about one long, as TF-IDF's are, so that the estimators' default settings suit both.
        self.centre_, self.scale_ = vectors.mean(axis=0), (vectors.std(axis=0) + 1e-6) * np.sqrt(vectors.shape[1])

    def _transform(self, texts: list[str]) -> Any:
        return (self.encoder_.vectors(texts) - self.centre_) / self.scale_
