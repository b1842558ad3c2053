"""Training: a scorer is fitted on each fold, and its held-out scores calibrate the rest of the model."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from joblib import Parallel, delayed
from threadpoolctl import threadpool_limits

from incicode.classify import Array
from incicode.classify.acceptance import Acceptance, HeldOutAnswers
from incicode.classify.calibration import Calibration
from incicode.classify.columns import ColumnFeatures
from incicode.classify.decision import DecisionRule, Thresholds
from incicode.classify.features import FeatureBatch, RuleHits, Scorer
from incicode.classify.model import TrainedModel
from incicode.classify.scorers import scorer_factory
from incicode.classify.training_data import TrainingData, positive_column
from incicode.errors import InputError
from incicode.parallel import watching_workers
from incicode.rules.engine import RuleEngine
from incicode.scoring import Split, held_out, report_key
from incicode.text.tokens import cached_tokens

_CALIBRATION_FOLDS = 3


class _HeldOutScores(NamedTuple):
    """The scores of reports that the scorer had not seen."""

    rows: Array
    scores: Array
    votes: Array
    is_learnable: Array
    """False where the fold had no example of a report's answer. Such a miss says nothing of what scores mean."""


def train(data: TrainingData, settings: Mapping[str, Any]) -> TrainedModel:
    """Fit a scorer on all the data and on each fold. With a `cv` of 1, the scorer of the only fold is the model's."""
    cv, seed = settings["cv"], int(settings["random_state"] or 0)
    class_weights = data.class_weights(settings["class_weight"])
    jobs = 1 if settings["encoder"] else settings["n_jobs"]  # PyTorch uses the cores itself
    pack = None if settings["rules"] is None else RuleEngine.load(settings["rules"])
    rules = None if pack is None else RuleHits(pack, list(map(str, data.classes)))
    new_scorer = scorer_factory(settings, data.texts, seed)
    columns = ColumnFeatures.fit(data.reports.cells)
    batch = FeatureBatch.extract(data.texts, rules, columns.transform(data.reports.cells, len(data.texts)))
    word_keys = batch.terms.words()
    if not len(word_keys):
        raise InputError("the coded reports hold no words; is it the right text column?")
    keys = np.array([report_key(text) for text in data.texts], dtype=np.uint64)
    splits = data.splits(cv, len(set(keys)), seed)
    whole = [Split(np.arange(len(keys)), np.arange(0))] if cv != 1 else []
    by_date = data.date_split() if cv != 1 else []
    with cached_tokens(), watching_workers():
        fits = Parallel(n_jobs=jobs)(
            delayed(_fit)(new_scorer(), batch, data, split, keep=number == 0)
            for number, split in enumerate(whole + splits + by_date)
        )
    scored = [scores for _, scores in fits[len(whole) :]]
    out_of_fold = _HeldOutScores(*map(np.concatenate, zip(*scored[: len(splits)], strict=True)))
    rows, positive = out_of_fold.rows, positive_column(data.targets, data.classes, data.multilabel)
    with threadpool_limits(1):  # sums come out the same on any number of cores
        probabilities = _cross_calibrated(data, out_of_fold, keys[rows] % _CALIBRATION_FOLDS)
        thresholds = _thresholds(data, rows, probabilities, positive).weighted(class_weights)
        rule = DecisionRule.fit(thresholds, probabilities, data.targets[rows], data.weights[rows])

        def answers(rows: Array, probabilities: Array) -> HeldOutAnswers:
            chosen, confidence = rule.decide(probabilities)
            firsts = np.unique(keys[rows], return_index=True)[1]  # copies of a report count once
            order = firsts[np.argsort(-confidence[firsts], kind="stable")]
            truth, stored = data.targets[rows[order]], probabilities[order].astype(np.float16)
            return HeldOutAnswers(confidence[order], chosen[order], truth, stored)

        latest = hidden = None
        if by_date:
            older = _calibration(data, out_of_fold, np.isin(rows, by_date[0].train))
            latest = answers(scored[-1].rows, older.probabilities(scored[-1].scores, scored[-1].votes))
        if rules:
            is_hidden = held_out(data.texts)[rows]
            hidden = answers(rows[is_hidden], probabilities[is_hidden])
        acceptance = Acceptance(answers(rows, probabilities), latest, hidden)
        calibration = _calibration(data, out_of_fold, np.ones(len(rows), dtype=bool))
    return TrainedModel(rules, columns, word_keys, np.unique(keys), fits[0][0], calibration, rule, acceptance, positive)


def _thresholds(data: TrainingData, rows: Array, probabilities: Array, positive: int | None) -> Thresholds:
    if positive is None:
        return Thresholds.fit(probabilities, data.weights[rows], data.multilabel)
    return Thresholds.for_positive(probabilities, data.weights[rows], positive)


def _fit(
    scorer: Scorer, batch: FeatureBatch, data: TrainingData, split: Split, keep: bool
) -> tuple[Scorer | None, _HeldOutScores]:
    """Fit on one side of a split and score the other. A worker sends the scorer back only if it is to be kept."""
    seen, unseen = data.targets[split.train], data.targets[split.test]
    weights = data.weights[split.train] if np.ptp(data.weights) else None
    scorer.fit(batch.take(split.train), seen, data.multilabel, weights)
    scores = scorer.scores(batch.take(split.test)) if len(unseen) else np.empty(unseen.shape)
    is_learnable = np.asarray(np.where(unseen, seen.any(axis=0), ~seen.all(axis=0)).all(axis=1))
    return scorer if keep else None, _HeldOutScores(split.test, scores, batch.votes[split.test], is_learnable)


def _calibration(data: TrainingData, out_of_fold: _HeldOutScores, is_used: Array) -> Calibration:
    """A calibration that is fitted on some of the out-of-fold scores."""
    rows, scores, votes, _ = (column[is_used & out_of_fold.is_learnable] for column in out_of_fold)
    frequencies = (data.weights @ data.targets + 0.5) / (len(data.targets) + 1)
    return Calibration.fit(scores, votes, data.targets[rows], data.multilabel, frequencies, data.weights[rows])


def _cross_calibrated(data: TrainingData, out_of_fold: _HeldOutScores, fold_of: Array) -> Array:
    """Probabilities for the out-of-fold scores, each by a calibration that did not see its report either."""
    probabilities = np.empty(out_of_fold.scores.shape)
    for fold in range(_CALIBRATION_FOLDS):
        is_test = fold_of == fold
        calibration = _calibration(data, out_of_fold, ~is_test)
        probabilities[is_test] = calibration.probabilities(out_of_fold.scores[is_test], out_of_fold.votes[is_test])
    return probabilities
