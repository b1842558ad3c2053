"""The ten named estimators. scikit-learn or XGBoost fits each, and what it learnt is kept as a `Predictor`."""

import warnings
from collections.abc import Callable, Mapping, Sequence
from numbers import Real
from typing import Any, NamedTuple, Self

import numpy as np
from scipy.sparse import csr_array, issparse, vstack
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.ensemble import AdaBoostClassifier, GradientBoostingClassifier, RandomForestClassifier
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import GaussianNB, MultinomialNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import SVC, LinearSVC
from sklearn.tree import DecisionTreeClassifier
from sklearn.utils import gen_batches

from incicode.classify import Array, State
from incicode.classify.predictors import (
    BayesPredictor,
    KernelPredictor,
    LinearPredictor,
    NeighbourPredictor,
    Predictor,
    TreePredictor,
    XGBoostPredictor,
    per_class,
)
from incicode.errors import InputError
from incicode.yamlfile import unknown

# Table 4 of the paper that docs/paper-models.md describes.
PAPER_XGBOOST = {
    "max_depth": 15,
    "learning_rate": 0.15,
    "n_estimators": 50,
    "min_child_weight": 0,
    "max_delta_step": 1,
    "subsample": 0.8,
    "colsample_bytree": 0.6,
    "reg_alpha": 0.75,
    "reg_lambda": 0.4,
}

_ROWS_AT_ONCE = 512


def _fit_lr(X: Any, y: Array, sample_weight: Array | None, seed: int, **params: Any) -> LinearPredictor:
    defaults = LogisticRegression().get_params()
    if "l1_ratio" in params and defaults["l1_ratio"] is None:  # Before 1.8, scikit-learn goes by `penalty`.
        params["penalty"] = {0: "l2", 1: "l1"}.get(params["l1_ratio"], "elasticnet")
    is_valid = isinstance(params.get("C"), Real) and params["C"] > 0
    if is_valid and "alpha" in defaults:  # From 1.10, it wants the inverse of C.
        params["alpha"] = 1 / params.pop("C")
    model = LogisticRegression(**{"max_iter": 1000, **params}, random_state=seed).fit(X, y, sample_weight=sample_weight)
    return LinearPredictor(per_class(model.coef_.T), per_class(model.intercept_))


def _fit_lsvm(X: Any, y: Array, sample_weight: Array | None, seed: int, **params: Any) -> LinearPredictor:
    model = LinearSVC(**params, random_state=seed).fit(X, y, sample_weight=sample_weight)
    return LinearPredictor(per_class(model.coef_.T), per_class(model.intercept_))


def _fit_knn(X: Any, y: Array, sample_weight: Array | None, seed: int, **params: Any) -> NeighbourPredictor:
    if sample_weight is not None:
        raise InputError("knn takes no `sample_weight=`; leave it out, or choose another estimator")
    model = KNeighborsClassifier(**params).fit(X, y)
    return NeighbourPredictor(csr_array(X), y, min(int(model.n_neighbors), len(y)), model.weights, model.metric)


def _fit_nb(X: Any, y: Array, sample_weight: Array | None, seed: int, **params: Any) -> BayesPredictor:
    """Multinomial for counts of words, which are sparse; Gaussian for word vectors."""
    if issparse(X):
        model = MultinomialNB(**params).fit(X, y, sample_weight=sample_weight)
        return BayesPredictor(
            csr_array(model.feature_log_prob_.T.shape), model.feature_log_prob_.T, model.class_log_prior_
        )
    model = GaussianNB().fit(X, y, sample_weight=sample_weight)
    means, variances = model.theta_.T, np.maximum(model.var_.T, 1e-12)
    bias = np.log(model.class_prior_) - (np.log(variances) + means**2 / variances).sum(axis=0) / 2
    return BayesPredictor(csr_array(-0.5 / variances), means / variances, bias)


def _fit_svm(
    X: Any, y: Array, sample_weight: Array | None, seed: int, gamma: float | str = "scale", **params: Any
) -> KernelPredictor:
    # scikit-learn does not publish the number that it uses for these two words, so its documented formulas are here.
    variance = X.multiply(X).mean() - X.mean() ** 2 if issparse(X) else X.var()
    named: dict[float | str, float] = {"auto": 1 / X.shape[1], "scale": 1 / (X.shape[1] * variance) if variance else 1}
    model = SVC(**params, gamma=named.get(gamma, gamma), random_state=seed).fit(X, y, sample_weight=sample_weight)
    sign = -1 if len(model.classes_) == 2 else 1  # with two classes, scikit-learn flips libsvm's sign
    weights = sign * csr_array(model.dual_coef_).toarray()
    vectors = csr_array(model.support_vectors_)
    return KernelPredictor(vectors, model.n_support_, weights, sign * model.intercept_, float(model.gamma))


def _fit_dt(X: Any, y: Array, sample_weight: Array | None, seed: int, **params: Any) -> TreePredictor:
    tree = DecisionTreeClassifier(**params, random_state=seed).fit(X, y, sample_weight=sample_weight).tree_
    return _join_trees([tree], lambda _, values: values)


def _fit_rf(X: Any, y: Array, sample_weight: Array | None, seed: int, **params: Any) -> TreePredictor:
    trees = [
        member.tree_
        for member in RandomForestClassifier(**params, random_state=seed).fit(X, y, sample_weight=sample_weight)
    ]
    return _join_trees(trees, lambda _, values: values / len(trees))


def _fit_adaboost(X: Any, y: Array, sample_weight: Array | None, seed: int, **params: Any) -> TreePredictor:
    try:
        model = AdaBoostClassifier(**params, random_state=seed).fit(X, y, sample_weight=sample_weight)
    except ValueError as error:
        if "worse than random" not in str(error):
            raise
        return _fit_dt(
            X, y, sample_weight, seed, max_depth=1
        )  # No word tells the classes apart, so there is nothing to boost.
    votes = model.estimator_weights_ / model.estimator_weights_.sum()
    classes = np.eye(len(model.classes_))
    return _join_trees(
        [stump.tree_ for stump in model], lambda tree, values: votes[tree] * classes[values.argmax(axis=1)]
    )


def _fit_gboost(X: Any, y: Array, sample_weight: Array | None, seed: int, **params: Any) -> TreePredictor:
    model = GradientBoostingClassifier(**params, random_state=seed).fit(X, y, sample_weight=sample_weight)
    steps = model.learning_rate * per_class(np.eye(model.estimators_.shape[1]))  # Each tree moves one class.
    trees = [member.tree_ for member in model.estimators_.flat]
    return _join_trees(trees, lambda tree, values: values * steps[tree % len(steps)], np.log(model.init_.class_prior_))


def _fit_xgboost(
    X: Any, y: Array, sample_weight: Array | None, seed: int, preset: str | None = None, **params: Any
) -> XGBoostPredictor:
    from xgboost import XGBClassifier

    if preset not in (None, "paper"):
        raise ValueError(unknown("preset", str(preset), ["paper"]))
    model = XGBClassifier(**((PAPER_XGBOOST if preset else {}) | params), random_state=seed, n_jobs=1)
    # XGBoost takes an absent entry as missing, not as zero, so it is given sparse input here as in predicting.
    return XGBoostPredictor(
        bytes(model.fit(csr_array(X), y, sample_weight=sample_weight).get_booster().save_raw("ubj"))
    )


def _join_trees(
    trees: Sequence[Any], leaf_scores: Callable[[int, Array], Array], bias: Array | None = None
) -> TreePredictor:
    """Join scikit-learn trees. `leaf_scores` turns the values of the tree with this number into class scores."""
    roots = np.cumsum([0, *(tree.node_count for tree in trees[:-1])])
    children, scores = [], []
    for number, (root, tree) in enumerate(zip(roots, trees, strict=True)):
        is_leaf = tree.children_left[:, None] < 0
        children.append(np.where(is_leaf, -1, np.column_stack([tree.children_left, tree.children_right]) + root))
        scores.append(csr_array(leaf_scores(number, tree.value[:, 0]) * is_leaf))
    return TreePredictor(
        roots,
        np.concatenate(children),
        np.concatenate([tree.feature.clip(0) for tree in trees]),
        np.concatenate([tree.threshold for tree in trees]),
        vstack(scores, format="csr"),
        np.zeros(scores[0].shape[1]) if bias is None else bias,
    )


class _EstimatorSpec(NamedTuple):
    fit: Callable[..., Predictor]
    predictor: type[Predictor]
    settings: tuple[str, ...]
    """The library's parameters that the predictor can honour."""


_TREE = ("max_depth", "min_samples_split", "min_samples_leaf", "max_features")
_BOOSTING = ("n_estimators", "learning_rate")

ESTIMATORS = {
    "lr": _EstimatorSpec(_fit_lr, LinearPredictor, ("C", "class_weight", "l1_ratio", "solver", "tol", "max_iter")),
    "lsvm": _EstimatorSpec(_fit_lsvm, LinearPredictor, ("C", "class_weight", "penalty", "loss", "tol", "max_iter")),
    "knn": _EstimatorSpec(_fit_knn, NeighbourPredictor, ("n_neighbors", "weights", "metric")),
    "dt": _EstimatorSpec(_fit_dt, TreePredictor, (*_TREE, "criterion", "class_weight")),
    "nb": _EstimatorSpec(_fit_nb, BayesPredictor, ("alpha", "fit_prior")),
    "svm": _EstimatorSpec(_fit_svm, KernelPredictor, ("C", "gamma", "class_weight")),
    "rf": _EstimatorSpec(_fit_rf, TreePredictor, (*_TREE, "n_estimators", "criterion", "class_weight")),
    "adaboost": _EstimatorSpec(_fit_adaboost, TreePredictor, _BOOSTING),
    "gboost": _EstimatorSpec(_fit_gboost, TreePredictor, (*_TREE, *_BOOSTING, "subsample")),
    "xgboost": _EstimatorSpec(
        _fit_xgboost, XGBoostPredictor, ("preset", *PAPER_XGBOOST, "gamma", "colsample_bylevel", "max_bin")
    ),
}


class NamedEstimator(ClassifierMixin, BaseEstimator):
    """One of `ESTIMATORS`, with its library's defaults but for `params`. It predicts from the arrays that are saved."""

    def __init__(self, name: str, seed: int = 0, params: Mapping[str, Any] | None = None) -> None:
        self.name = name
        self.seed = seed
        self.params = params

    def fit(self, X: Any, y: Any, sample_weight: Array | None = None) -> Self:
        fit, params = _spec(self.name).fit, self.params or {}
        self.classes_, codes = np.unique(y, return_inverse=True)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", ConvergenceWarning)
            warnings.filterwarnings("ignore", "The number of unique classes")
            warnings.filterwarnings("ignore", "l1_ratio parameter is only used")
            try:
                self.predictor_ = fit(_as_float_matrix(X), codes, sample_weight, self.seed, **params)
            except (TypeError, ValueError) as error:
                if not self.params:
                    raise
                raise InputError(f"{self.name} with {dict(self.params)}: {str(error).splitlines()[0]}") from error
        return self

    def decision_function(self, X: Any) -> Array:
        """A score for each class or, with two, how far the second leads the first."""
        scores = self._scores(X)
        return scores[:, 1] - scores[:, 0] if len(self.classes_) == 2 else scores

    def predict(self, X: Any) -> Array:
        return np.asarray(self.classes_[self._scores(X).argmax(axis=1)])

    def to_state(self) -> State:
        return {"classes": self.classes_, "predictor": self.predictor_.to_state()}

    @classmethod
    def from_state(cls, name: str, state: State) -> Self:
        estimator = cls(name)
        estimator.classes_ = state["classes"]
        estimator.predictor_ = _spec(name).predictor.from_state(state["predictor"])
        return estimator

    def _scores(self, X: Any) -> Array:
        rows = _as_float_matrix(csr_array(X))
        scores = np.empty((rows.shape[0], len(self.classes_)))
        for batch in gen_batches(len(scores), _ROWS_AT_ONCE):
            scores[batch] = self.predictor_.scores(rows[batch])
        return scores


def make_estimator(name: str, seed: int = 0, **params: Any) -> NamedEstimator:
    """An unfitted classifier. For XGBoost, `preset="paper"` starts from the paper's Table 4."""
    settings = _spec(name).settings
    for key, value in params.items():
        if key not in settings:
            raise InputError(unknown(f"{name} setting", key, settings))
        # A function cannot be saved, and weights by class would fall on a fold's own numbering of the classes.
        if callable(value) or isinstance(value, Mapping | list):
            raise InputError(f"{name}'s {key} is {value!r:.40}; give one number or word, as class_weight='balanced'")
    return NamedEstimator(name, seed, params)


def _spec(name: str) -> _EstimatorSpec:
    if name not in ESTIMATORS:
        raise InputError(unknown("estimator", name, ESTIMATORS))
    return ESTIMATORS[name]


def _as_float_matrix(X: Any) -> Any:
    """Doubles, and the 32-bit indices that libsvm and the trees insist on."""
    if not issparse(X):
        return np.asarray(X, dtype=float)
    rows = csr_array(X)
    parts = rows.data.astype(float), rows.indices.astype(np.int32), rows.indptr.astype(np.int32)
    return csr_array(parts, shape=rows.shape)
