"""What a data scientist would write without incicode. Each peer fits on texts and labels, and predicts labels."""

import re
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any, Self

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.multiclass import OneVsRestClassifier
from sklearn.pipeline import make_union
from sklearn.preprocessing import LabelEncoder, MultiLabelBinarizer
from sklearn.svm import LinearSVC

from incicode.classify.estimators import PAPER_XGBOOST
from incicode.scoring import positive_class

Labels = list[Any]


class Commonest:
    """Always the commonest label, or a yes/no label's positive class, or every label that half of the reports have."""

    def fit(self, texts: list[str], labels: Labels) -> Self:
        if isinstance(labels[0], list):
            counts = Counter(code for codes in labels for code in codes)
            self.answer = [code for code, count in counts.items() if 2 * count >= len(labels)]
        else:
            self.answer = positive_class(labels) or Counter(labels).most_common(1)[0][0]
        return self

    def predict(self, texts: list[str]) -> Labels:
        return [self.answer] * len(texts)


class TfidfPipeline:
    """A TF-IDF vectoriser and an estimator, one per label where there are many."""

    def __init__(self, vectorizer: Any, estimator: Any) -> None:
        self.vectorizer, self.estimator = vectorizer, estimator

    def fit(self, texts: list[str], labels: Labels) -> Self:
        many = isinstance(labels[0], list)
        self.encoder = MultiLabelBinarizer() if many else LabelEncoder()
        self.model = OneVsRestClassifier(self.estimator) if many else self.estimator
        self.model.fit(self.vectorizer.fit_transform(texts), self.encoder.fit_transform(labels))
        return self

    def predict(self, texts: list[str]) -> Labels:
        answers = self.encoder.inverse_transform(self.model.predict(self.vectorizer.transform(texts)))
        return [list(answer) if isinstance(answer, tuple) else answer for answer in answers]


def stock(analyzer: str = "word") -> TfidfPipeline:
    """TF-IDF of 1-2-grams and a default linear SVM. For Chinese, the grams are of characters."""
    vectorizer = TfidfVectorizer(analyzer=analyzer, ngram_range=(1, 2), min_df=2, sublinear_tf=True)
    return TfidfPipeline(vectorizer, LinearSVC(random_state=0))


def balanced() -> TfidfPipeline:
    """TF-IDF of word 1-2-grams and character 3-5-grams, and a linear SVM with balanced classes."""
    words = TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True)
    characters = TfidfVectorizer(analyzer="char_wb", ngram_range=(3, 5), min_df=2, sublinear_tf=True)
    return TfidfPipeline(make_union(words, characters), LinearSVC(class_weight="balanced", random_state=0))


def balanced_chinese() -> TfidfPipeline:
    """The same for Chinese, in which 1-2-grams of characters do best."""
    characters = TfidfVectorizer(analyzer="char", ngram_range=(1, 2), sublinear_tf=True)
    return TfidfPipeline(characters, LinearSVC(class_weight="balanced", random_state=0))


def paper_xgboost() -> TfidfPipeline:
    """TF-IDF of words without stop words, and XGBoost with the values of the paper's Table 4."""
    from xgboost import XGBClassifier

    # The exact method was XGBoost's default when the paper was written, and is five times quicker on sparse text.
    estimator = XGBClassifier(tree_method="exact", n_jobs=1, random_state=0, **PAPER_XGBOOST)
    return TfidfPipeline(TfidfVectorizer(min_df=2, sublinear_tf=True, stop_words="english"), estimator)


class FastText:
    """Bigrams, 50 dimensions, rate 0.5, 25 epochs (100 on a small set), and a threshold of 0.3 for many labels."""

    def fit(self, texts: list[str], labels: Labels) -> Self:
        import fasttext

        self.many = isinstance(labels[0], list)
        rows = labels if self.many else [[label] for label in labels]
        self.codes = sorted({code for row in rows for code in row})
        lines = [
            " ".join([*(f"__label__{self.codes.index(code)}" for code in rows[at]), self._words(texts[at])])
            for at in np.random.default_rng(0).permutation(len(texts))
        ]
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "train.txt")
            path.write_text("\n".join(lines), encoding="utf-8")
            settings = {"epoch": 25 if len(texts) > 1000 else 100, "loss": "ova" if self.many else "softmax"}
            self.model = fasttext.train_supervised(
                str(path), wordNgrams=2, dim=50, lr=0.5, thread=1, verbose=0, **settings
            )
        return self

    def predict(self, texts: list[str]) -> Labels:
        settings = {"k": -1, "threshold": 0.3} if self.many else {}
        names, _ = self.model.predict([self._words(text) for text in texts], **settings)
        rows = [[self.codes[int(name.removeprefix("__label__"))] for name in row] for row in names]
        return rows if self.many else [row[0] for row in rows]

    @staticmethod
    def _words(text: str) -> str:
        return " ".join(re.findall(r"\w+", text.lower()))
