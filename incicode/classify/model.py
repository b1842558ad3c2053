"""A trained model, and its training: a scorer is fitted on each fold, and its held-out scores calibrate the rest."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

import numpy as np
from joblib import Parallel, delayed
from threadpoolctl import threadpool_limits

from incicode.classify import Array, State
from incicode.classify.acceptance import Acceptance, HeldOutAnswers
from incicode.classify.calibration import Calibration, DecisionRule, log_odds
from incicode.classify.explanation import best_evidence, spread_over_matches, weigh_by_omission
from incicode.classify.features import FeatureBatch, RuleHits, Scorer
from incicode.classify.inputs import TrainingData
from incicode.classify.scorers import SCORERS
from incicode.errors import InputError
from incicode.findings import Finding, SourceName
from incicode.parallel import watching_workers
from incicode.rules.engine import RuleEngine
from incicode.scoring import Split, folds, held_out, report_key, split_by_date
from incicode.text.tokens import cached_tokens

_LIKELIEST = 3
# With a `cv` of 1, the held-out reports are one of this many folds.
_SINGLE_FIT_FOLDS = 5
_CALIBRATION_FOLDS = 3


@dataclass(frozen=True, slots=True)
class Classification:
    """What `IncidentClassifier.decide` says of one report.

    Attributes
    ----------
    answer : str, list of str, or None
        The code, or the codes. It is None if the report holds no word that the model was trained on.
    confidence : float
        The probability that the whole answer is right.
    accepted : bool
        Whether the answer can go unreviewed at the precision that was asked for.
    likeliest : list of (str, float)
        Up to three codes with their probabilities, the likeliest first.
    findings : list of Finding
        The evidence for each code of the answer.
    probabilities : dict
        That of every code.

    Examples
    --------
    >>> model = incicode.IncidentClassifier().fit(["a gull hit us", "smoke in the cabin"], ["bird", "fire"])
    >>> [result] = model.decide(["We left on time. Then smoke was seen."])
    >>> result.answer, result.accepted, result.findings[0].quote
    ('fire', False, 'Then smoke was seen.')
    """

    answer: str | list[str] | None = None
    confidence: float = 0.0
    accepted: bool = False
    likeliest: list[tuple[str, float]] = field(default_factory=list, repr=False)
    findings: list[Finding] = field(default_factory=list, repr=False)
    probabilities: dict[str, float] = field(default_factory=dict, repr=False, compare=False)

    @property
    def known(self) -> bool:
        """Whether the report holds any word that the model was trained on."""
        return self.answer is not None


@dataclass(frozen=True, repr=False)
class TrainedModel:
    """The fitted state of an `IncidentClassifier`. It knows codes by their columns alone."""

    rules: RuleHits | None
    word_keys: Array
    """The hashes of the words in the training reports."""
    report_keys: Array
    """The hashes of those reports themselves."""
    scorer: Scorer
    calibration: Calibration
    decision_rule: DecisionRule
    acceptance: Acceptance

    def probabilities(self, batch: FeatureBatch) -> Array:
        """A row for each report and a column for each code."""
        return self.calibration.probabilities(self.scorer.scores(batch), batch.votes)

    def classify(
        self, batch: FeatureBatch, label: str, names: Sequence[str], precision: float, explain: bool
    ) -> Iterator[Classification]:
        """The answer for each report. `names` has the code of each column."""
        probabilities = self.probabilities(batch)
        chosen, confidence = self.decision_rule.decide(probabilities)
        accepted = self.acceptance.accepts(confidence, chosen, precision)
        known = batch.terms.contains_any(self.word_keys)
        columns: list[Array] = [np.flatnonzero(row) for row in chosen & known[:, None]]
        ranked = np.argsort(-probabilities, axis=1, kind="stable")[:, :_LIKELIEST]
        exact_weights = self.scorer.weigh(batch, columns) if explain else None
        for row, codes in enumerate(columns):
            if not known[row]:
                yield Classification()
                continue
            answer = [names[code] for code in codes] if self.calibration.multilabel else names[codes[0]]
            likeliest = [(names[code], float(probabilities[row, code])) for code in ranked[row]]
            evidence = self._evidence(batch, row, codes, exact_weights) if explain and len(codes) else ()
            findings = [
                Finding(
                    label, names[code], source=SourceName.MODEL, confidence=float(probabilities[row, code]), **where
                )
                for code, where in zip(codes, evidence, strict=False)
            ]
            by_code = dict(zip(names, probabilities[row].tolist(), strict=True))
            yield Classification(answer, float(confidence[row]), bool(accepted[row]), likeliest, findings, by_code)

    def check(self, names: Sequence[str]) -> None:
        """Raise an error unless the parts fit each other and these codes, as they may not in a file made by hand."""
        blank = FeatureBatch.extract([""], self.rules)
        list(self.classify(blank, "", names, precision=0.5, explain=False))
        probabilities = self.probabilities(blank)
        if probabilities.shape[1] != len(names) or not np.isfinite(probabilities).all():
            raise ValueError("its arrays do not fit its codes")

    def to_state(self) -> State:
        return {
            "rules": self.rules and {"files": self.rules.engine.to_files(), "codes": self.rules.codes},
            "words": self.word_keys,
            "learnt": self.report_keys,
            "design": next(name for name, kind in SCORERS.items() if isinstance(self.scorer, kind)),
            "scorer": self.scorer.to_state(),
            "judge": {"calibration": self.calibration.to_state(), **self.decision_rule.to_state()},
            "acceptance": self.acceptance.to_state(),
        }

    @classmethod
    def from_state(cls, state: State) -> Self:
        return cls(
            state["rules"] and RuleHits(RuleEngine.from_files(state["rules"]["files"]), state["rules"]["codes"]),
            state["words"],
            state["learnt"],
            SCORERS[state["design"]].from_state(state["scorer"]),
            Calibration.from_state(state["judge"]["calibration"]),
            DecisionRule.from_state(state["judge"]),
            Acceptance.from_state(state["acceptance"]),
        )

    def _evidence(
        self, batch: FeatureBatch, row: int, codes: Array, exact_weights: list[Array] | None
    ) -> Iterator[dict[str, Any]]:
        """One report's evidence for each code: by the scorer's own token weights, or else by leaving words out."""
        text = batch.texts[row]
        if exact_weights is None:
            return best_evidence(text, weigh_by_omission(text, codes, self._log_odds))
        weights = exact_weights[row]
        if self.rules:
            votes = [batch.evidence[row].get(column) for column in self.rules.vote_columns[codes]]
            weights = weights + spread_over_matches(text, votes, np.diag(self.calibration.vote_margins()[codes]))
        return best_evidence(text, weights)

    def _log_odds(self, texts: Sequence[str]) -> Array:
        return log_odds(self.probabilities(FeatureBatch.extract(texts, self.rules)))


class _HeldOutScores(NamedTuple):
    """The scores of reports that the scorer had not seen."""

    rows: Array
    scores: Array
    votes: Array
    is_learnable: Array
    """False where the fold had no example of a report's answer. Such a miss says nothing of what scores mean."""


def train(
    data: TrainingData, new_scorer: Callable[[], Scorer], rules: RuleHits | None, cv: int, seed: int, jobs: int | None
) -> TrainedModel:
    """Fit a scorer on all the data and on each fold. With a `cv` of 1, the scorer of the only fold is the model's."""
    batch = FeatureBatch.extract(data.texts, rules)
    word_keys = batch.terms.words()
    if not len(word_keys):
        raise InputError("the coded reports hold no words; is it the right text column?")
    keys = np.array([report_key(text) for text in data.texts], dtype=np.uint64)
    splits = _folds(data, len(set(keys)), cv, seed)
    whole = [Split(np.arange(len(keys)), np.arange(0))] if cv > 1 else []
    by_date = _date_split(data) if cv > 1 else []
    with cached_tokens(), watching_workers():
        fits = Parallel(n_jobs=jobs)(
            delayed(_fit)(new_scorer(), batch, data, split, keep=number == 0)
            for number, split in enumerate(whole + splits + by_date)
        )
    scored = [scores for _, scores in fits[len(whole) :]]
    out_of_fold = _HeldOutScores(*map(np.concatenate, zip(*scored[: len(splits)], strict=True)))
    rows = out_of_fold.rows
    with threadpool_limits(1):  # sums come out the same on any number of cores
        probabilities = _cross_calibrated(data, out_of_fold, keys[rows] % _CALIBRATION_FOLDS)
        rule = DecisionRule.fit(probabilities, data.targets[rows], data.multilabel)

        def answers(rows: Array, probabilities: Array) -> HeldOutAnswers:
            chosen, confidence = rule.decide(probabilities)
            firsts = np.unique(keys[rows], return_index=True)[1]  # copies of a report count once
            order = firsts[np.argsort(-confidence[firsts], kind="stable")]
            return HeldOutAnswers(confidence[order], chosen[order], data.targets[rows[order]])

        latest = hidden = None
        if by_date:
            older = _calibration(data, out_of_fold, np.isin(rows, by_date[0].train))
            latest = answers(scored[-1].rows, older.probabilities(scored[-1].scores, scored[-1].votes))
        if rules:
            is_hidden = held_out(data.texts)[rows]
            hidden = answers(rows[is_hidden], probabilities[is_hidden])
        acceptance = Acceptance(answers(rows, probabilities), latest, hidden)
        calibration = _calibration(data, out_of_fold, np.ones(len(rows), dtype=bool))
    return TrainedModel(rules, word_keys, np.unique(keys), fits[0][0], calibration, rule, acceptance)


def _folds(data: TrainingData, distinct_reports: int, cv: int, seed: int) -> list[Split]:
    """The cross-validation folds or, with a `cv` of 1, the fold whose training side has the most codes."""
    if distinct_reports < 2:
        raise InputError("the coded reports all have the same text; is it the right text column?")
    labels = [np.flatnonzero(row) for row in data.targets]
    splits = folds(data.texts, labels, min(distinct_reports, cv if cv > 1 else _SINGLE_FIT_FOLDS), seed)
    if cv > 1:
        return splits
    return [max(splits, key=lambda split: data.targets[split.train].any(axis=0).sum())]


def _date_split(data: TrainingData) -> list[Split]:
    """The split that measures drift, from the older reports to the latest, if the dates allow one."""
    if data.dates is None or np.isnat(data.dates).mean() > 0.5:
        return []
    try:
        return [split_by_date(data.texts, data.dates)]
    except InputError:  # all are of one date
        return []


def _fit(
    scorer: Scorer, batch: FeatureBatch, data: TrainingData, split: Split, keep: bool
) -> tuple[Scorer | None, _HeldOutScores]:
    """Fit on one side of a split and score the other. A worker sends the scorer back only if it is to be kept."""
    seen, unseen = data.targets[split.train], data.targets[split.test]
    scorer.fit(batch.take(split.train), seen, data.multilabel)
    scores = scorer.scores(batch.take(split.test)) if len(unseen) else np.empty(unseen.shape)
    is_learnable = np.asarray(np.where(unseen, seen.any(axis=0), ~seen.all(axis=0)).all(axis=1))
    return scorer if keep else None, _HeldOutScores(split.test, scores, batch.votes[split.test], is_learnable)


def _calibration(data: TrainingData, out_of_fold: _HeldOutScores, is_used: Array) -> Calibration:
    """A calibration that is fitted on some of the out-of-fold scores."""
    rows, scores, votes, _ = (column[is_used & out_of_fold.is_learnable] for column in out_of_fold)
    frequencies = (data.targets.sum(axis=0) + 0.5) / (len(data.targets) + 1)
    return Calibration.fit(scores, votes, data.targets[rows], data.multilabel, frequencies)


def _cross_calibrated(data: TrainingData, out_of_fold: _HeldOutScores, fold_of: Array) -> Array:
    """Probabilities for the out-of-fold scores, each by a calibration that did not see its report either."""
    probabilities = np.empty(out_of_fold.scores.shape)
    for fold in range(_CALIBRATION_FOLDS):
        is_test = fold_of == fold
        calibration = _calibration(data, out_of_fold, ~is_test)
        probabilities[is_test] = calibration.probabilities(out_of_fold.scores[is_test], out_of_fold.votes[is_test])
    return probabilities
