"""Fitting a layer: penalised maximum likelihood on the answers that are known, starting from another layer."""

from dataclasses import replace

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array
from threadpoolctl import threadpool_limits

from incicode.classify import Array
from incicode.packmodel.features import SentenceBatch
from incicode.packmodel.layer import Layer, OfficeWords, as_probabilities
from incicode.packmodel.limits import short_texts
from incicode.packmodel.scorer import Terms
from incicode.packmodel.signals import Signals

# How far each kind of weight is expected to move: the standard deviations of normal priors, by cross-validation.
_SHARED = 1.0
_SHARED_IN_TEACHING = 0.1  # answers to one code must not move all the others
_OWN = 0.15
_OWN_CONSTANT = 0.7
_RULE = 0.35
_WORD = 2.0

_MOST_STEPS = 500


def fit_layer(start: Layer, batch: SentenceBatch, signals: Signals, answers: Array, terms: Terms | None) -> Layer:
    """The layer that fits these answers, of which any may be NaN. With `terms`, it learns words of its own too."""
    reports, codes, width = signals.values.shape
    rules = sorted({rule for _, _, rule in signals.rule_hits})
    hits = _hit_matrix(signals, rules)
    words = terms.features(batch)[1] if terms else csr_array((reports, 0))
    shared_spread = _SHARED_IN_TEACHING if terms else _SHARED
    own_spread = np.array([_OWN_CONSTANT, *[_OWN] * (width - 1)])
    bounds = np.cumsum([width, codes * width, len(rules), words.shape[1] * codes])
    offsets = start.log_odds(batch, signals)

    def changes(point: Array) -> tuple[Array, Array, Array]:
        shared, own, by_rule, by_word = np.split(point, bounds[:-1])
        by_signal = shared_spread * shared + own_spread * own.reshape(codes, width)
        return by_signal, _RULE * by_rule, _WORD * by_word.reshape(-1, codes)

    def cost(point: Array) -> tuple[float, Array]:
        by_signal, by_rule, by_word = changes(point)
        log_odds = offsets + np.einsum("rcs,cs->rc", signals.values, by_signal)
        log_odds += (hits @ by_rule).reshape(reports, codes) + words @ by_word
        loss, errors = log_loss(log_odds, answers, start.multilabel)
        slope = np.einsum("rcs,rc->cs", signals.values, errors)
        slopes = [shared_spread * slope.sum(axis=0), own_spread * slope, _RULE * (hits.T @ errors.ravel())]
        slopes.append(_WORD * (words.T @ errors))
        return loss + point @ point / 2, np.concatenate(slopes, axis=None) + point

    with threadpool_limits(1):  # sums come out the same on any number of cores
        best = minimize(cost, np.zeros(bounds[-1]), jac=True, method="L-BFGS-B", options={"maxiter": _MOST_STEPS}).x
    by_signal, by_rule, by_word = changes(best)
    rule_weights = dict(start.rule_weights)
    for rule, change in zip(rules, by_rule.tolist(), strict=True):
        rule_weights[rule] = round(rule_weights.get(rule, 0) + change, 3)
    own_words = OfficeWords(terms, by_word.astype(np.float32)) if terms else None
    is_short = short_texts(batch)[~np.isnan(answers).all(axis=1)]
    layer = replace(start, weights=start.weights + by_signal, rule_weights=rule_weights, words=own_words)
    return replace(layer, knows_short_texts=bool(2 * is_short.sum() > len(is_short)))


def log_loss(log_odds: Array, answers: Array, multilabel: bool) -> tuple[float, Array]:
    """The negative log-likelihood of the known answers, and its slope in each cell."""
    probabilities = as_probabilities(log_odds, multilabel)
    if multilabel:
        losses = np.logaddexp(0, log_odds) - answers * log_odds
        return float(np.nansum(losses)), np.nan_to_num(probabilities - answers)
    # A "no" leaves every other code possible.
    is_possible = np.where((answers == 1).any(axis=1, keepdims=True), answers == 1, answers != 0)
    is_possible[~is_possible.any(axis=1)] = True
    possible = np.where(is_possible, log_odds, -np.inf)
    losses = np.logaddexp.reduce(log_odds, axis=1) - np.logaddexp.reduce(possible, axis=1)
    return float(losses.sum()), probabilities - as_probabilities(possible, multilabel)


def _hit_matrix(signals: Signals, rules: list[str]) -> csr_array:
    """A row for each code of each report, and a column for each rule."""
    reports, codes, _ = signals.values.shape
    column_of = {rule: column for column, rule in enumerate(rules)}
    rows = [row * codes + column for row, column, _ in signals.rule_hits]
    columns = [column_of[rule] for _, _, rule in signals.rule_hits]
    return csr_array((np.ones(len(rows)), (rows, columns)), shape=(reports * codes, len(rules)))
