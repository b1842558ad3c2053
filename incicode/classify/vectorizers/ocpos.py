"""Occurrence-position (OC-POS), the paper's own vector: a keyword counts for more the earlier it stands."""

import math
from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from pathlib import Path
from typing import Any

import numpy as np
from ahocorasick_rs import AhoCorasick
from numpy.typing import NDArray
from scipy.sparse import csr_array, csr_matrix
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.preprocessing import MultiLabelBinarizer

from incicode.classify.labels import as_labels
from incicode.classify.vectorizers.base import TextVectorizer, require_words
from incicode.errors import InputError, Problem, ProblemsError
from incicode.files import BUILTIN_PACKS, StrPath
from incicode.rules import DEFAULT_PACK
from incicode.scoring import as_set
from incicode.text.tokens import has_han
from incicode.yamlfile import read_yaml

Keywords = StrPath | Iterable[str] | Mapping[str, Sequence[str]]


class OccurrencePosition(TextVectorizer):
    """For each keyword, the sum of log(2 - p / N) over its positions p, from zero, among a report's N words.

    Parameters
    ----------
    keywords : list, dict, str or path, optional
        A list of words, a mapping from column names to words that share the column, a YAML file of either, or a pack
        that has a keywords.yaml. Without it, `fit` selects the words that best tell the labels apart.
    max_keywords : int, default 300
        How many words `fit` selects.
    pack : str, path or None, default "aviation"
        The rule pack whose standard spellings are applied first. None applies none.

    Examples
    --------
    >>> vectorizer = OccurrencePosition({"bird": ["gull", "goose"]}, pack=None)
    >>> vectorizer.fit_transform(["gull struck", "struck gull"]).toarray().round(2).tolist()
    [[0.69], [0.41]]
    """

    saved = ("columns_", "patterns_", "pattern_columns_")

    def __init__(
        self, keywords: Keywords | None = None, max_keywords: int = 300, pack: StrPath | None = DEFAULT_PACK
    ) -> None:
        self.keywords = keywords
        self.max_keywords = max_keywords
        self.pack = pack

    def get_feature_names_out(self, input_features: Any = None) -> NDArray[np.object_]:
        return np.array(self.columns_, dtype=object)

    def _fit(self, texts: list[str], y: Any) -> None:
        if self.keywords is None:
            selected = _select_keywords([self.tokenizer_.tokens(text) for text in texts], y, self.max_keywords)
            columns = {word: [_spaced(word)] for word in selected}
        else:
            columns = {name: list(map(self._pattern, words)) for name, words in _columns(self.keywords).items()}
        self.columns_ = list(columns)
        self.patterns_: list[str] = []
        self.pattern_columns_: list[int] = []
        for column, patterns in enumerate(columns.values()):
            self.patterns_ += patterns
            self.pattern_columns_ += [column] * len(patterns)
        if not self.patterns_:
            raise InputError("the list of keywords is empty; add some, or give none to have them selected")

    def _pattern(self, keyword: str) -> str:
        pattern = "".join(map(_spaced, self.tokenizer_.tokens(keyword.removesuffix("*"))))
        if not pattern:
            raise InputError(f"the keyword '{keyword}' holds only stop words, numbers or punctuation; remove it")
        return pattern.rstrip() if keyword.endswith("*") else pattern

    def _transform(self, texts: list[str]) -> Any:
        matcher = AhoCorasick(self.patterns_)
        rows, columns, values = [], [], []
        for row, text in enumerate(texts):
            words = list(map(_spaced, self.tokenizer_.tokens(text)))
            ends = list(accumulate(map(len, words)))
            matches = matcher.find_matches_as_indexes("".join(words), overlapping=True)
            found = {(self.pattern_columns_[pattern], bisect_right(ends, start)) for pattern, start, _ in matches}
            for column, position in sorted(found):
                rows.append(row)
                columns.append(column)
                values.append(math.log(2 - position / len(words)))
        return csr_matrix((values, (rows, columns)), shape=(len(texts), len(self.columns_)))


def _spaced(word: str) -> str:
    """Chinese words run together, so that a keyword is found wherever jieba has cut; others keep their bounds."""
    return word if has_han(word) else f" {word} "


def _columns(keywords: Any) -> Mapping[str, Sequence[str]]:
    if isinstance(keywords, str | Path):
        return _read_keywords(keywords)
    if isinstance(keywords, Mapping):
        return {name: [words] if isinstance(words, str) else words for name, words in keywords.items()}
    return {word: [word] for word in keywords}


def _read_keywords(source: StrPath) -> dict[str, list[str]]:
    places = [Path(source), Path(source) / "keywords.yaml", BUILTIN_PACKS / source / "keywords.yaml"]
    path = next(filter(Path.is_file, places), None)
    if path is None:
        raise InputError(f"no keywords at {source}; name a YAML file, or a pack that has a keywords.yaml")
    problems: list[Problem] = []
    root = read_yaml(path, problems)
    entries = root.mapping() if isinstance(root.value, dict) else {word.text(): word for word in root.items()}
    columns = {name: [word.text() for word in words.items()] for name, words in entries.items()}
    if problems:
        raise ProblemsError(problems)
    return columns


def _select_keywords(documents: list[Sequence[str]], y: Any, count: int) -> list[str]:
    """Each label in turn takes the word that goes with it most, so that rare labels have keywords too."""
    if count < 1:
        raise InputError(f"max_keywords is {count}; give a number from 1 up")
    require_words([words[0] for words in documents if words])
    counter = CountVectorizer(analyzer=list, binary=True)
    present = csr_array(counter.fit_transform(documents))
    reports_with = present.sum(axis=0)
    ranks = _ranks(reports_with)
    if y is not None:
        ranks = np.full_like(ranks, len(ranks))
        for labelled in MultiLabelBinarizer().fit_transform(map(as_set, as_labels(y))).T:
            # The correlation of word and label, less the factors that all words share. A word seen once proves nothing.
            covariance = (present.T @ labelled - reports_with * labelled.mean()) * (reports_with > 1)
            spread = np.sqrt(reports_with * (len(documents) - reports_with + 1))
            ranks = np.minimum(ranks, _ranks(covariance / spread))
    return sorted(counter.get_feature_names_out()[np.argsort(ranks, kind="stable")[:count]])


def _ranks(values: NDArray[Any]) -> NDArray[np.intp]:
    return np.argsort(np.argsort(-values, kind="stable"))
