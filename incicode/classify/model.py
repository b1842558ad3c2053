"""A trained model, and what it says of a report."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Self

import numpy as np
from scipy.sparse import csr_array

from incicode.classify import Array, State
from incicode.classify.acceptance import Acceptance
from incicode.classify.calibration import Calibration, log_odds
from incicode.classify.columns import ColumnFeatures
from incicode.classify.decision import DecisionRule
from incicode.classify.explanation import best_evidence, spread_over_matches, weigh_by_omission
from incicode.classify.features import FeatureBatch, RuleHits, Scorer
from incicode.classify.inputs import Reports
from incicode.classify.recall import queue_thresholds
from incicode.classify.scorers import SCORERS
from incicode.classify.training_data import positive_column
from incicode.findings import Finding, SourceName
from incicode.messages import tr
from incicode.rules.engine import RuleEngine

_LIKELIEST = 3


@dataclass(frozen=True, slots=True)
class Classification:
    """What `IncidentClassifier.decide` says of one report.

    Attributes
    ----------
    answer : code, list of codes, or None
        Each is one of `classes_`, in its type. It is None if the report holds no word that the model was trained on.
    confidence : float
        The probability that the whole answer is right.
    accepted : bool
        Whether the answer can go unreviewed at the precision and recall that were asked for.
    likeliest : list of (code, float)
        Up to three codes with their probabilities, the likeliest first.
    findings : list of Finding
        The evidence for each code of the answer.
    probabilities : dict
        That of every code.
    suspected : list
        The codes that the answer lacks, and whose promised recall alone keeps it from being accepted.

    Examples
    --------
    >>> model = incicode.IncidentClassifier().fit(["a gull hit us", "smoke in the cabin"], ["bird", "fire"])
    >>> [result] = model.decide(["We left on time. Then smoke was seen."])
    >>> result.answer, result.accepted, result.findings[0].quote
    ('fire', False, 'Then smoke was seen.')
    """

    answer: Any = None
    confidence: float = 0.0
    accepted: bool = False
    likeliest: list[tuple[Any, float]] = field(default_factory=list, repr=False)
    findings: list[Finding] = field(default_factory=list, repr=False)
    probabilities: dict[Any, float] = field(default_factory=dict, repr=False, compare=False)
    suspected: list[Any] = field(default_factory=list, repr=False)

    @property
    def known(self) -> bool:
        """Whether the report holds any word that the model was trained on."""
        return self.answer is not None


@dataclass(frozen=True, repr=False)
class TrainedModel:
    """The fitted state of an `IncidentClassifier`. It knows codes by their columns alone."""

    rules: RuleHits | None
    columns: ColumnFeatures
    word_keys: Array
    """The hashes of the words in the training reports."""
    report_keys: Array
    """The hashes of those reports themselves."""
    scorer: Scorer
    calibration: Calibration
    decision_rule: DecisionRule
    acceptance: Acceptance
    positive: int | None
    """The column of a yes/no label's positive class."""

    def batch_of(self, reports: Reports) -> FeatureBatch:
        """The features of some reports."""
        return FeatureBatch.extract(
            reports.texts, self.rules, self.columns.transform(reports.cells, len(reports.texts))
        )

    def probabilities(self, batch: FeatureBatch) -> Array:
        """A row for each report and a column for each code."""
        return self.calibration.probabilities(self.scorer.scores(batch), batch.votes)

    def classify(
        self,
        batch: FeatureBatch,
        label: str,
        classes: Array,
        precision: float,
        promises: Mapping[int, float],
        explain: bool,
    ) -> Iterator[Classification]:
        """The answer for each report. `promises` has the recall that some codes must reach, by column."""
        probabilities, names = self.probabilities(batch), classes.tolist()
        chosen, confidence = self.decision_rule.decide(probabilities)
        is_precise = self.acceptance.accepts(confidence, chosen, precision)
        is_suspected = probabilities >= queue_thresholds(self.acceptance, precision, promises)
        is_suspected &= is_precise[:, None] & ~chosen
        known = batch.terms.contains_any(self.word_keys)
        columns: list[Array] = [np.flatnonzero(row) for row in chosen & known[:, None]]
        ranked = np.argsort(-probabilities, axis=1, kind="stable")[:, :_LIKELIEST]
        exact_weights = self.scorer.weigh(batch, columns) if explain else None
        for row, codes in enumerate(columns):
            if not known[row]:
                yield Classification()
                continue
            shares, suspected = probabilities[row].tolist(), classes[is_suspected[row]].tolist()
            evidence = self._evidence(batch, row, codes, exact_weights) if explain and len(codes) else ()
            yield Classification(
                [names[code] for code in codes] if self.calibration.multilabel else names[codes[0]],
                float(confidence[row]),
                bool(is_precise[row]) and not suspected,
                [(names[code], shares[code]) for code in ranked[row]],
                [
                    Finding(label, str(names[code]), source=SourceName.MODEL, confidence=shares[code], **where)
                    for code, where in zip(codes, evidence, strict=False)
                ],
                dict(zip(names, shares, strict=True)),
                suspected,
            )

    def check(self, classes: Array) -> None:
        """Raise an error unless the parts fit each other and these codes, as they may not in a file made by hand."""
        blank = self.batch_of(Reports([""], {name: [""] for name in self.columns.edges}))
        promises = {} if self.positive is None else {self.positive: 0.5}
        list(self.classify(blank, "", classes, 0.5, promises, explain=False))
        probabilities = self.probabilities(blank)
        if probabilities.shape[1] != len(classes) or not np.isfinite(probabilities).all():
            raise ValueError(tr("its arrays do not fit its codes"))

    def to_state(self) -> State:
        return {
            "rules": self.rules and {"files": self.rules.engine.to_files(), "codes": self.rules.codes},
            "columns": self.columns.to_state(),
            "positive": self.positive,
            "words": self.word_keys,
            "learnt": self.report_keys,
            "design": next(name for name, kind in SCORERS.items() if isinstance(self.scorer, kind)),
            "scorer": self.scorer.to_state(),
            "judge": {"calibration": self.calibration.to_state(), **self.decision_rule.to_state()},
            "acceptance": self.acceptance.to_state(),
        }

    @classmethod
    def from_state(cls, state: State, classes: Array) -> Self:
        """Files of version 1 have no columns, and do not name the positive class."""
        calibration = Calibration.from_state(state["judge"]["calibration"])
        acceptance = Acceptance.from_state(state["acceptance"])
        positive = positive_column(acceptance.cross_validated.truth, classes, calibration.multilabel)
        return cls(
            state["rules"] and RuleHits(RuleEngine.from_files(state["rules"]["files"]), state["rules"]["codes"]),
            ColumnFeatures(**state["columns"]) if "columns" in state else ColumnFeatures.fit({}),
            state["words"],
            state["learnt"],
            SCORERS[state["design"]].from_state(state["scorer"]),
            calibration,
            DecisionRule.from_state(state["judge"]),
            acceptance,
            state.get("positive", positive if len(classes) == 2 else None),
        )

    def _evidence(
        self, batch: FeatureBatch, row: int, codes: Array, exact_weights: list[Array] | None
    ) -> Iterator[dict[str, Any]]:
        """One report's evidence for each code: by the scorer's own token weights, or else by leaving words out."""
        text = batch.texts[row]
        if exact_weights is None:
            weights = weigh_by_omission(text, codes, partial(self._log_odds, batch.columns[[row]]))
        else:
            weights = exact_weights[row]
        if exact_weights and self.rules:
            votes = [batch.evidence[row].get(column) for column in self.rules.vote_columns[codes]]
            weights = weights + spread_over_matches(text, votes, np.diag(self.calibration.vote_margins()[codes]))
        # "No smoke was seen" is just the evidence for a No.
        return best_evidence(text, weights, may_deny=self.positive not in (None, *codes))

    def _log_odds(self, columns: csr_array, texts: Sequence[str]) -> Array:
        """Those of some pieces of one report, each beside that report's `columns`."""
        return log_odds(self.probabilities(FeatureBatch.extract(texts, self.rules, columns[[0] * len(texts)])))
