"""Fitting a scorer: for each code, an SVM of the whole report and a logistic model of one sentence."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from joblib import Parallel, delayed
from scipy.sparse import csr_array
from sklearn.linear_model import LogisticRegression

from incicode.classify import Array
from incicode.classify.linear import fit_scaled, fit_svms, log_count_ratios
from incicode.findings import Status
from incicode.packmodel.examples import TrainingReport
from incicode.packmodel.features import SentenceBatch
from incicode.packmodel.scorer import Terms, TextScorer, TextScores, Weights
from incicode.parallel import watching_workers
from incicode.scoring import folds

# Chosen by cross-validation; the scores are flat for a good way around each.
_REPORT_C = 0.4
_SENTENCE_C = 4.0
_EXAMPLE_WEIGHT = 5
_PASSES = 6  # over the sentences; more take longer, and score no better
_REPORT_STEP = 0.1
_SENTENCE_STEP = 0.05

_FOLDS = 5
_SEED = 0
_NEVER = -8.0  # the sentence score of a code without examples
# A term must be in two reports, and in one more for each so many, which keeps a large model small.
_REPORTS_FOR_ONE_MORE = 4000


class _Data(NamedTuple):
    sentences: csr_array
    reports: csr_array
    report_of: Array
    answers: Array
    evidence: Array
    """For each sentence and code: 2 where people quoted it, 1 where a rule asserts it, -1 where one gives it
    another status, or else 0."""


def fit_scorer(
    batch: SentenceBatch,
    reports: Sequence[TrainingReport],
    columns: Sequence[tuple[str, str]],
    answers: Array,
    jobs: int | None,
) -> tuple[TextScorer, TextScores]:
    """A scorer for these labels and codes, and each report's scores by one that did not learn from it."""
    terms = Terms.of(batch, 2 + len(batch) // _REPORTS_FOR_ONE_MORE)
    sentence_features, report_features = terms.features(batch)
    data = _Data(sentence_features, report_features, batch.report_of, answers, _evidence(batch, reports, columns))
    splits = folds([report.text for report in reports], [np.flatnonzero(row == 1) for row in answers], _FOLDS, _SEED)
    with watching_workers():
        parts = [np.arange(len(batch)), *(split.train for split in splits)]
        whole, *by_fold = Parallel(n_jobs=jobs)(delayed(_fit)(data, rows) for rows in parts)
    scores = TextScores(np.empty(data.evidence.shape), np.empty(answers.shape))
    for split, (sentence_weights, report_weights) in zip(splits, by_fold, strict=True):
        is_unseen = np.isin(batch.report_of, split.test)
        scores.sentences[is_unseen] = sentence_weights.scores(sentence_features[is_unseen])
        scores.reports[split.test] = report_weights.scores(report_features[split.test])
    return TextScorer(terms, *whole), scores


def _evidence(batch: SentenceBatch, reports: Sequence[TrainingReport], columns: Sequence[tuple[str, str]]) -> Array:
    column_of = {name: column for column, name in enumerate(columns)}
    evidence = np.zeros((len(batch.report_of), len(columns)), dtype=np.int8)
    for sentence, finding in batch.findings:
        column = column_of.get((finding.label, finding.code))
        if column is not None and evidence[sentence, column] < 1:
            evidence[sentence, column] = 1 if finding.status is Status.ASSERTED else -1
    for report, reading, first in zip(reports, batch.readings, batch.starts, strict=False):
        for name in report.evidence.keys() & column_of.keys():
            for start, end in report.evidence[name] if reading.parsed.ends else ():
                evidence[first + reading.parsed.sentence_at((start + end) // 2), column_of[name]] = 2
    return evidence


def _fit(data: _Data, rows: Array) -> tuple[Weights, Weights]:
    """The sentence weights and the report weights that these reports teach."""
    shape = data.reports.shape[1], data.answers.shape[1]
    sentence_weights, report_weights = np.zeros(shape, np.float32), np.zeros(shape, np.float32)
    sentence_bias, report_bias = np.full(shape[1], _NEVER), np.full(shape[1], -1.0)
    is_known = ~np.isnan(data.answers[rows])
    # The codes of one label are mostly known for the same reports, so their features are gathered once.
    patterns, pattern_of = np.unique(is_known, axis=1, return_inverse=True)
    for number, pattern in enumerate(patterns.T):
        known, columns = rows[pattern], np.flatnonzero(pattern_of.ravel() == number)
        if not len(known):
            continue
        applies = data.answers[:, columns] == 1
        fitted = fit_svms(data.reports[known].astype(float), applies[known], _REPORT_C, _SEED)
        report_weights[:, columns], report_bias[columns] = fitted
        is_used = np.isin(data.report_of, known)
        sentences, report_of = data.sentences[is_used].astype(float), data.report_of[is_used]
        for column, has_code in zip(columns, applies.T, strict=True):
            guesses = sentences @ report_weights[:, column]
            evidence = data.evidence[is_used, column]
            is_example = _example_sentences(evidence, guesses, report_of) & has_code[report_of]
            # The rules will see to a denied sentence, and its words say nothing against the code.
            is_taught = is_example | (evidence >= 0)
            if is_example.any() and not is_example[is_taught].all() and sentences.nnz:
                fitted_sentences = _fit_sentences(sentences[is_taught], is_example[is_taught])
                sentence_weights[:, column], sentence_bias[column] = fitted_sentences
    return (
        Weights.rounded(sentence_weights, sentence_bias, _SENTENCE_STEP),
        Weights.rounded(report_weights, report_bias, _REPORT_STEP),
    )


def _example_sentences(evidence: Array, guesses: Array, report_of: Array) -> Array:
    """In each report: the sentences that people quoted, else those of the rules, else the likeliest."""
    _, firsts, place = np.unique(report_of, return_index=True, return_inverse=True)
    strongest = np.maximum.reduceat(evidence, firsts)[place]
    is_likeliest = guesses == np.maximum.reduceat(guesses, firsts)[place]
    return np.asarray(np.where(strongest > 0, evidence == strongest, is_likeliest))


def _fit_sentences(sentences: csr_array, is_example: Array) -> tuple[Array, float]:
    [scale] = log_count_ratios(sentences, is_example[:, None])
    estimator = LogisticRegression(
        C=_SENTENCE_C,
        class_weight={True: _EXAMPLE_WEIGHT, False: 1},
        solver="liblinear",
        dual=True,
        max_iter=_PASSES,
        random_state=_SEED,
    )
    return fit_scaled(estimator, sentences, scale, is_example)
