"""The classifier's designs besides the default, and the choice among them all.

A pair is a vectorizer and an estimator, each chosen by name. A transformer encoder is either frozen, as the vectorizer
of a pair, or fine-tuned with a head of its own.
"""

import logging
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from functools import partial
from typing import Any, NamedTuple, Self

import numpy as np
from sklearn import config_context
from sklearn.base import clone

from incicode import encoders
from incicode.classify import Array, State
from incicode.classify.calibration import PRIOR_SLOPE
from incicode.classify.estimators import NamedEstimator, make_estimator
from incicode.classify.features import FeatureBatch, Scorer
from incicode.classify.linear import LinearScorer
from incicode.classify.vectorizers import TextVectorizer, load_vectorizer, make_vectorizer
from incicode.errors import InputError

logger = logging.getLogger(__name__)

_FINE_TUNE = "finetune"


class Component(NamedTuple):
    """The name of a vectorizer or an estimator, and its settings."""

    name: str
    params: Mapping[str, Any]


class PairScorer:
    """One estimator for a single label, and one for each code of multilabel data."""

    vectorizer: TextVectorizer
    estimators: list[NamedEstimator]
    codes: list[Array]
    """The columns that each estimator scores."""
    constants: Array
    """The scores of the codes that could not be learnt."""
    multilabel: bool

    def __init__(self, vectorizer: Component, estimator: Component, seed: int = 0) -> None:
        self.components = vectorizer, estimator
        self.seed = seed

    def fit(self, reports: FeatureBatch, targets: Array, multilabel: bool, weights: Array | None = None) -> Self:
        vectorizer, estimator = self.components
        unfitted = make_estimator(estimator.name, self.seed, **estimator.params)
        self.vectorizer = make_vectorizer(vectorizer.name, self.seed, **vectorizer.params)
        self.vectorizer.fit(reports.texts, targets.astype(int) if multilabel else targets.argmax(axis=1))
        features = self._features(reports)
        self.multilabel = multilabel
        self.constants = np.where(targets.any(axis=0), 1.0, -1.0)
        learnable = np.flatnonzero(targets.any(axis=0) & ~targets.all(axis=0))
        self.codes = list(learnable[:, None]) if multilabel or not len(learnable) else [learnable]
        self.estimators = []
        for codes in self.codes:
            y = targets[:, codes[0]].astype(int) if multilabel else targets[:, codes].argmax(axis=1)
            self.estimators.append(clone(unfitted).fit(features, y, weights))
        return self

    def scores(self, reports: FeatureBatch) -> Array:
        features = self._features(reports)
        scores = np.tile(self.constants, (len(reports), 1))
        for estimator, codes in zip(self.estimators, self.codes, strict=True):
            margins = estimator.decision_function(features)
            if self.multilabel:
                scores[:, codes[0]] = margins
            else:
                margins = np.column_stack([-margins, margins]) if margins.ndim == 1 else margins
                margins = margins - margins.mean(axis=1, keepdims=True)
                scores[:] = margins.min(axis=1, keepdims=True)
                scores[:, codes] = margins
        return scores

    def weigh(self, reports: FeatureBatch, codes: Sequence[Array]) -> None:
        return None

    def to_state(self) -> State:
        return {
            "names": [component.name for component in self.components],
            "vectorizer": self.vectorizer.to_state(),
            "estimators": [fitted.to_state() for fitted in self.estimators],
            "codes": [codes.tolist() for codes in self.codes],
            "constants": self.constants,
            "many": self.multilabel,
        }

    @classmethod
    def from_state(cls, state: State) -> Self:
        vectorizer, estimator = state["names"]
        scorer = cls(Component(vectorizer, {}), Component(estimator, {}))
        scorer.vectorizer = load_vectorizer(vectorizer, state["vectorizer"])
        scorer.estimators = [NamedEstimator.from_state(estimator, fitted) for fitted in state["estimators"]]
        scorer.codes = [np.array(codes) for codes in state["codes"]]
        scorer.constants, scorer.multilabel = state["constants"], state["many"]
        return scorer

    def _features(self, reports: FeatureBatch) -> Any:
        with config_context(transform_output="default"):
            return reports.beside(self.vectorizer.transform(reports.texts))


class FineTunedScorer:
    """Fine-tunes a copy of the encoder, so that each fold starts afresh."""

    def __init__(self, encoder: "encoders.Encoder", settings: State) -> None:
        self.encoder, self.settings = encoder, settings

    def fit(self, reports: FeatureBatch, targets: Array, multilabel: bool, weights: Array | None = None) -> Self:
        if weights is not None:
            raise InputError("a fine-tuned encoder takes no `sample_weight=`; leave it out, or keep the encoder frozen")
        logger.info("Fine-tuning on %d reports", len(reports))
        self.tuned = encoders.TunedEncoder.fit(
            deepcopy(self.encoder), reports.texts, targets, multilabel, **self.settings
        )
        return self

    def scores(self, reports: FeatureBatch) -> Array:
        return np.asarray(self.tuned.logits(reports.texts) / PRIOR_SLOPE)

    def weigh(self, reports: FeatureBatch, codes: Sequence[Array]) -> None:
        return None

    def to_state(self) -> State:
        return self.tuned.to_state()

    @classmethod
    def from_state(cls, state: State) -> Self:
        tuned = encoders.TunedEncoder.from_state(state)
        scorer = cls(tuned.encoder, {})
        scorer.tuned = tuned
        return scorer


# The only classes that a model file can name.
SCORERS: dict[str, type[Scorer]] = {"linear": LinearScorer, "pair": PairScorer, "fine-tuned": FineTunedScorer}


def scorer_factory(settings: Mapping[str, Any], texts: Sequence[str], seed: int) -> Callable[[], Scorer]:
    """What makes each fold's unfitted scorer, given the settings of an `IncidentClassifier`."""
    if settings["encoder"]:
        return _encoder_factory(settings, texts, seed)
    if settings["estimator"] == _FINE_TUNE:
        raise InputError(f"the estimator '{_FINE_TUNE}' trains an encoder; give its hub name or folder as `encoder=`")
    if not (settings["vectorizer"] or settings["estimator"]):
        return partial(LinearScorer, seed)
    vectorizer = Component(settings["vectorizer"] or "tfidf", settings["vectorizer_params"] or {})
    estimator = Component(settings["estimator"] or "lsvm", settings["estimator_params"] or {})
    return partial(PairScorer, vectorizer, estimator, seed)


def _encoder_factory(settings: Mapping[str, Any], texts: Sequence[str], seed: int) -> Callable[[], Scorer]:
    """A frozen encoder reads the reports here, once for all the folds."""
    estimator = Component(settings["estimator"] or "lr", settings["estimator_params"] or {})
    if settings["vectorizer"] or settings["vectorizer_params"]:
        raise InputError("`encoder=` takes the place of `vectorizer=`; give only one of them")
    if estimator.name != _FINE_TUNE:
        make_estimator(estimator.name, seed, **estimator.params)  # a mistyped name is refused before the long wait
    elif extra := next(filter(settings.get, ("rules", "features")), None):
        raise InputError(f"a fine-tuned encoder reads only the text; leave out `{extra}=`, or keep the encoder frozen")
    encoder = encoders.Encoder.load(settings["encoder"])
    encoder.check_vocabulary(texts)
    if estimator.name == _FINE_TUNE:
        if settings["cv"] != 1:
            logger.info("Each fold trains the encoder anew; a `cv=` of 1 makes one run")
        return partial(FineTunedScorer, encoder, {"seed": seed, **estimator.params})
    logger.info("Encoding %d reports", len(texts))
    encoder.cache_vectors(texts)
    return partial(PairScorer, Component("encoder", {"encoder": encoder}), estimator, seed)
