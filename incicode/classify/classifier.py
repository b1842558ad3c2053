"""`IncidentClassifier`: a scikit-learn estimator that learns codes from the raw text of coded reports."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from importlib.metadata import version
from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.validation import check_is_fitted

from incicode.classify import Array, inputs, labels
from incicode.classify.coverage import Coverage
from incicode.classify.features import FeatureBatch
from incicode.classify.model import Classification, TrainedModel
from incicode.classify.modelfile import fingerprint, is_pack_model, opened_model, write_model
from incicode.classify.recall import promised_columns
from incicode.classify.training import train
from incicode.classify.training_data import training_data
from incicode.errors import ModelError
from incicode.files import StrPath
from incicode.findings import Finding
from incicode.messages import tr
from incicode.rules.engine import RuleEngine
from incicode.scoring import report_key, score
from incicode.taxonomy import CATEGORY, CAUSES
from incicode.text.language import detect_language

DEFAULT_PRECISION = 0.9

_BATCH_SIZE = 2000
_COMPONENTS = ("vectorizer", "estimator")
_NESTED = re.compile(r"(?P<component>vectorizer|estimator)(_params)?__(?P<key>.+)")
# A few stray reports in another language do not teach it.
_LANGUAGE_SHARE = 0.02


class IncidentClassifier(ClassifierMixin, BaseEstimator):
    """Learns one code, or a list of codes, for each report from its raw Chinese or English text.

    Parameters
    ----------
    vectorizer, estimator : str, optional
        Names, such as "ocpos" and "xgboost". With neither, the default design is used; with one, the other is
        "tfidf" or "lsvm".
    vectorizer_params, estimator_params : dict, optional
        The settings of the named vectorizer and estimator. A grid can name each one, as in `estimator__C`.
    encoder : str or path, optional
        A transformer's hub name or folder, in place of a vectorizer. It stays frozen under the estimator ("lr" unless
        named), or is trained too if the estimator is "finetune".
    rules : str, path or RuleEngine, optional
        A rule pack. Its hits become features, and the model keeps a copy of it.
    features : list of str, optional
        Columns to read beside the text. `X` is then a DataFrame that has them and a column `text`.
    class_weight : "balanced" or dict, optional
        How many times as much it costs to miss each code. It moves the answers, and leaves the probabilities true.
    recall : dict, optional
        For some codes, the share of their true cases that `decide` must find or else leave unaccepted. A yes/no
        label's positive class has such a promise already, as high as the precision.
    cv : int, splitter or list of splits, default 5
        The folds whose held-out scores calibrate the model. With 1, a fifth of the reports is held out for good, and
        there is only one fit.
    random_state : int, default 0
        The same seed gives the same model at any number of jobs.
    n_jobs : int, default 1
        The number of processes that fit the folds, or -1 for all cores.

    Attributes
    ----------
    classes_ : ndarray
        The codes, in the order of `predict_proba`'s columns.
    label_ : str
        The name of the label.
    multilabel_ : bool
        Whether a report can have any number of codes.
    languages_ : tuple of str
        The languages of at least 2% of the training reports.

    Examples
    --------
    >>> reports = incicode.read_reports("examples/reports-zh.jsonl")
    >>> model = incicode.IncidentClassifier().fit(reports["text"], reports["category"])
    >>> model.predict(["爬升中风挡遭鸟击，落地后发现血迹和羽毛。"]).tolist()
    ['BS']
    """

    def __init__(
        self,
        vectorizer: str | None = None,
        estimator: str | None = None,
        *,
        vectorizer_params: Mapping[str, Any] | None = None,
        estimator_params: Mapping[str, Any] | None = None,
        encoder: StrPath | None = None,
        rules: StrPath | RuleEngine | None = None,
        features: Sequence[str] | None = None,
        class_weight: str | Mapping[Any, float] | None = None,
        recall: Mapping[Any, float] | None = None,
        cv: Any = 5,
        random_state: int = 0,
        n_jobs: int | None = 1,
    ) -> None:
        self.vectorizer = vectorizer
        self.estimator = estimator
        self.vectorizer_params = vectorizer_params
        self.estimator_params = estimator_params
        self.encoder = encoder
        self.rules = rules
        self.features = features
        self.class_weight = class_weight
        self.recall = recall
        self.cv = cv
        self.random_state = random_state
        self.n_jobs = n_jobs

    def fit(
        self,
        X: Any,
        y: Any,
        dates: Any = None,
        label: str | None = None,
        *,
        sample_weight: Any = None,
        groups: Any = None,
    ) -> Self:
        """Learn from coded reports.

        Parameters
        ----------
        X : list, array or Series of str
            The reports.
        y : list, array, Series or DataFrame
            A code or a list of codes for each report, or a matrix of 0 and 1. A report with a missing or blank label
            is left out, and `[]` means that no code applies.
        dates : array-like, optional
            The date of each report. Acceptance then allows for the drift from the older reports to the latest.
        label : str, optional
            The label's name. By default it is that of `y`, or else "causes" for lists and "category" for single codes.
        sample_weight : array-like, optional
            How much each report counts, beside the others. One that weighs 0 is left out.
        groups : array-like, optional
            Reports of one group, such as an event or an operator, stay in one fold.

        Returns
        -------
        self
        """
        settings = self.get_params(deep=False)
        inputs.check_settings(settings)
        data = training_data(X, y, dates, sample_weight, groups, self.features)
        promised_columns(self.recall or {}, data.classes)  # a mistyped code is refused before the wait
        self.model_ = train(data, settings)
        self.classes_, self.multilabel_ = data.classes, data.multilabel
        self.indicator_ = labels.as_matrix(y) is not None
        self.label_ = label or labels.name_of(y) or (CAUSES if data.multilabel else CATEGORY)
        counts = Counter(detect_language(text) for text in data.texts if text)
        self.languages_ = tuple(sorted(name for name in counts if counts[name] >= _LANGUAGE_SHARE * counts.total()))
        return self

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        """The settings and, if `deep`, those of the vectorizer and the estimator under names like `estimator__C`."""
        params: dict[str, Any] = super().get_params(deep)
        for component in _COMPONENTS if deep else ():
            settings = params[f"{component}_params"]
            params |= (
                {f"{component}__{key}": settings[key] for key in settings} if isinstance(settings, Mapping) else {}
            )
        return params

    def set_params(self, **params: Any) -> Self:
        """Change some settings, which may have any of the names that `get_params` gives, or names like them."""
        nested = [match for match in map(_NESTED.fullmatch, params) if match]
        super().set_params(**{name: value for name, value in params.items() if not _NESTED.fullmatch(name)})
        for match in nested:
            attribute = f"{match['component']}_params"
            setattr(self, attribute, {**(getattr(self, attribute) or {}), match["key"]: params[match[0]]})
        return self

    def predict(self, X: Any) -> Any:
        """Give each report the answer that is best for F1, which is not always the likeliest.

        Parameters
        ----------
        X : list, array or Series of str

        Returns
        -------
        ndarray or list
            In the shape of the training labels: an array of codes, lists of codes, or a matrix of 0 and 1.
        """
        chosen = self._chosen(X)
        if self.indicator_:
            return chosen.astype(int)
        return labels.as_lists(chosen, self.classes_) if self.multilabel_ else self.classes_[chosen.argmax(axis=1)]

    def predict_proba(self, X: Any) -> Array:
        """Give calibrated probabilities.

        Parameters
        ----------
        X : list, array or Series of str

        Returns
        -------
        ndarray
            A row for each report and a column for each of `classes_`.
        """
        batches = [self.model_.probabilities(batch) for batch in self._batches(X)]
        return np.concatenate([np.empty((0, len(self.classes_))), *batches])

    def score(self, X: Any, y: Any, sample_weight: Any = None) -> float:
        """Measure exact-match accuracy.

        Parameters
        ----------
        X, y
            Reports and their labels, as for `fit`.
        sample_weight : array-like, optional

        Returns
        -------
        float
            The share of the coded reports whose whole answer is right.
        """
        answers = labels.as_lists(self._chosen(X), self.classes_)
        given = labels.with_usual_spellings(labels.as_labels(y, self.classes_), self.classes_)
        inputs.check_lengths(answers, labels=given, weights=sample_weight)
        truth = {row: set(labels.listed(given[row])) for row in labels.coded_rows(given)}
        labels.check_same_type(set(self.classes_).union(*truth.values()))
        weights = None if sample_weight is None else np.asarray(sample_weight)[list(truth)]
        return float(np.average([codes == set(answers[row]) for row, codes in truth.items()], weights=weights))

    def decide(
        self,
        X: Any,
        precision: float = DEFAULT_PRECISION,
        explain: bool = True,
        recall: Mapping[Any, float] | None = None,
    ) -> list[Classification]:
        """Give each report's answer, its evidence, and whether it can go unreviewed.

        Parameters
        ----------
        X : list, array or Series of str
        precision : float, default 0.9
            The share of the accepted answers that must be right.
        explain : bool, default True
            Whether to look for the evidence, which is slow for any design but the default.
        recall : dict, optional
            Promises of recall, beside the model's own or in their place.

        Returns
        -------
        list of Classification
        """
        results: list[Classification] = []
        promises = self._promises(precision, recall)
        for batch in self._batches(X):
            results += self.model_.classify(batch, self.label_, self.classes_, precision, promises, explain)
        return results

    def promises(
        self, precision: float = DEFAULT_PRECISION, recall: Mapping[Any, float] | None = None
    ) -> dict[Any, float]:
        """Tell which promises of recall `decide` keeps, given the same arguments.

        Parameters
        ----------
        precision : float, default 0.9
        recall : dict, optional

        Returns
        -------
        dict
            For some codes, the share of their true cases that are found or else not accepted.
        """
        codes = self._promises(precision, recall)
        return {self.classes_.tolist()[column]: share for column, share in codes.items()}

    def explain(self, text: "str | pd.DataFrame") -> list[Finding]:
        """Show the evidence for one report's answer.

        Parameters
        ----------
        text : str or DataFrame
            A model with `features` needs the report's row.

        Returns
        -------
        list of Finding
            For each code, the sentence with the most weight. Its `parts` are up to three of its heaviest words.
        """
        return self.decide(text if hasattr(text, "columns") else [text])[0].findings

    def has_learnt(self, X: Any) -> Array:
        """Tell which reports are copies of training reports, on which any score would flatter the model.

        Parameters
        ----------
        X : list, array or Series of str

        Returns
        -------
        ndarray of bool
        """
        texts = self._reports(X).texts if hasattr(X, "columns") else inputs.as_texts(X)
        keys = np.array([report_key(text) for text in texts], np.uint64)
        return np.isin(keys, self._trained().report_keys)

    def coverage(self, precisions: float | Sequence[float] = (0.8, 0.9, 0.95)) -> pd.DataFrame:
        """Tell how much could go unreviewed, in cross-validation.

        Parameters
        ----------
        precisions : float or sequence of float

        Returns
        -------
        DataFrame
            For each `precision`, the share of reports `accepted`, the share of those that are `right`, and the share of
            true cases that are `lost` in accepted answers. For a yes/no label, those are the positive class's.
        """
        positive = self._trained().positive
        rows = [{"precision": each, **self._coverage(each).overall(positive)} for each in np.atleast_1d(precisions)]
        return pd.DataFrame(rows)

    def coverage_by_code(
        self, precision: float = DEFAULT_PRECISION, recall: Mapping[Any, float] | None = None
    ) -> pd.DataFrame:
        """Break `coverage` down by code.

        Parameters
        ----------
        precision, recall
            As for `decide`.

        Returns
        -------
        DataFrame
            For each `code`: the `reports` that were given it, the shares `accepted` and `right`, and whether any is
            `automated`; its `true` cases and how many are `lost`; and the share of all reports that its promised
            recall has `queued`.
        """
        return self._coverage(precision, recall).by_code(self.classes_)

    @property
    def positive_(self) -> Any:
        """The positive class of a yes/no label: Yes, True, 1 or 是, or else the rarer code. None for other labels."""
        positive = self._trained().positive
        return None if positive is None else self.classes_.tolist()[positive]

    @property
    def cv_scores_(self) -> dict[str, float]:
        """In cross-validation over the distinct `reports`: headline `f1`, `macro_f1`, and the `exact` share."""
        held_out, names = self._trained().acceptance.cross_validated, self.classes_.astype(str)
        scores = score(labels.as_lists(held_out.truth, names), labels.as_lists(held_out.answers, names))
        positive = None if self.positive_ is None else str(self.positive_)
        headline = replace(scores, multilabel=self.multilabel_, positive=positive).headline
        exact = float(held_out.right.mean())
        return {"reports": scores.reports, "f1": headline.f1, "macro_f1": scores.macro.f1, "exact": exact}

    @property
    def fingerprint_(self) -> str:
        """A digest of what was learnt, which saving and loading leave as it is."""
        state = self._trained().to_state()
        return fingerprint({"label": self.label_, "classes": self.classes_.tolist(), **state})

    def save(self, path: StrPath, *, force: bool = False) -> None:
        """Write one zip that holds all that the model needs, and no pickle.

        Parameters
        ----------
        path : str or path
        force : bool, default False
            Whether to replace a file that is not a model.
        """
        rules = self._trained().rules
        settings: dict[str, Any] = self.get_params(deep=False) | {"rules": rules and rules.engine.taxonomy.name}
        del settings["n_jobs"]
        if not isinstance(self.cv, int | np.integer):  # a splitter is code
            settings["cv"] = type(self)().cv
        for name in ("class_weight", "recall"):  # JSON's keys are strings
            if isinstance(settings[name], Mapping):
                settings[name] = {str(code): value for code, value in settings[name].items()}
        if self.vectorizer_params:  # an archive is the user's own reports
            settings["vectorizer_params"] = {k: v for k, v in self.vectorizer_params.items() if k != "archive"}
        libraries = [
            "incicode",
            "numpy",
            "scipy",
            "scikit-learn",
            *(["xgboost"] if self.estimator == "xgboost" else []),
        ]
        manifest = {
            "label": self.label_,
            "classes": self.classes_,
            "multilabel": self.multilabel_,
            "indicator": self.indicator_,
            "languages": self.languages_,
            "settings": settings,
            "cv_scores": self.cv_scores_,
            "libraries": {name: version(name) for name in libraries},
        }
        write_model(path, manifest, self.model_.to_state(), force)

    @classmethod
    def load(cls, path: StrPath) -> Self:
        """Read a file that `save` wrote. A damaged, foreign or newer one raises `ModelError`.

        Parameters
        ----------
        path : str or path

        Returns
        -------
        IncidentClassifier
        """
        if is_pack_model(path):
            raise ModelError(
                tr(
                    "{path} is a pack's model, not a classifier; give it to `code`, or load it as a PackModel",
                    path=path,
                )
            )
        with opened_model(path) as (manifest, state):
            classes = labels.as_classes(manifest["classes"])
            model = TrainedModel.from_state(state, classes)
            model.check(classes)
            loaded = cls(**manifest["settings"] | {"rules": model.rules and model.rules.engine})
            loaded.model_, loaded.classes_ = model, classes
            loaded.label_, loaded.multilabel_ = manifest["label"], manifest["multilabel"]
            loaded.indicator_, loaded.languages_ = manifest["indicator"], tuple(manifest["languages"])
        return loaded

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags = inputs.text_tags()
        tags.classifier_tags.multi_label = True
        return tags

    def _trained(self) -> TrainedModel:
        check_is_fitted(self)
        return self.model_

    def _reports(self, X: Any) -> inputs.Reports:
        return inputs.Reports.of(X, list(self._trained().columns.edges))

    def _batches(self, X: Any) -> Iterator[FeatureBatch]:
        reports = self._reports(X)
        rows = range(len(reports.texts))
        for start in rows[::_BATCH_SIZE]:
            yield self.model_.batch_of(reports.take(rows[start : start + _BATCH_SIZE]))

    def _chosen(self, X: Any) -> Array:
        model = self._trained()
        batches = [model.decision_rule.thresholds.choose(model.probabilities(batch)) for batch in self._batches(X)]
        return np.concatenate([np.empty((0, len(self.classes_)), dtype=bool), *batches])

    def _promises(self, precision: float, recall: Mapping[Any, float] | None = None) -> dict[int, float]:
        positive = self._trained().positive
        promises = {} if positive is None else {positive: precision}
        return (
            promises
            | promised_columns(self.recall or {}, self.classes_)
            | promised_columns(recall or {}, self.classes_)
        )

    def _coverage(self, precision: float, recall: Mapping[Any, float] | None = None) -> Coverage:
        return Coverage.of(self._trained().acceptance, precision, self._promises(precision, recall))
