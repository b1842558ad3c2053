"""A pack as a source: its rules and, where it has one, its model."""

import logging
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import compress
from typing import TYPE_CHECKING, Any

from incicode.coded import GIVEN, LISTED, Question
from incicode.coding.sources import Prediction, Source, doubts_in, language_reasons, listed
from incicode.findings import Finding, SourceName, Span, Status
from incicode.io.conditions import Cells
from incicode.messages import tr
from incicode.packmodel.changes import RuleChanges
from incicode.packmodel.features import RuleReading, SentenceBatch
from incicode.rules.engine import RuleEngine
from incicode.taxonomy import Label, as_codes
from incicode.text.language import detect_language

if TYPE_CHECKING:
    from incicode.packmodel.model import PackModel

log = logging.getLogger(__name__)


class PackSource(Source):
    """A label whose name another pack has `taken` is called PACK_LABEL. The model leaves those of `rules_only` be."""

    name = str(SourceName.RULES)

    def __init__(
        self,
        engine: RuleEngine,
        model: "PackModel | None" = None,
        taken: Iterable[str] = (),
        rules_only: Collection[str] = (),
    ) -> None:
        self.engine = engine
        self.rules_version = engine.fingerprint[:8]
        """What an output records of its rules."""
        self._renamed = {name: f"{engine.taxonomy.name}_{name}" for name in engine.taxonomy.labels.keys() & taken}
        self._own_labels = [label for label in engine.taxonomy.labels.values() if label.codes or not taken]
        self.labels = [
            replace(label, name=self._renamed[label.name], names={}) if label.name in self._renamed else label
            for label in self._own_labels
        ]
        self.own_names = {self._name(label.name): label.name for label in self._own_labels}
        """What the pack itself calls each label."""
        fitting = [label for label in self._own_labels if model and model.answers(label)]
        self._modelled = [label for label in fitting if self._name(label.name) not in rules_only]
        self.model = model if self._modelled else None
        self.modelled = [self._name(label.name) for label in self._modelled]
        """The labels that the model answers."""
        self.answered = [
            label.name for label in self.labels if label.codes and (engine.languages or label.name in self.modelled)
        ]
        """Without rules or a model, a pack only lists the codes, for people and other sources to give."""
        lacking = self.model.lacks(engine.taxonomy) if self.model else set()
        if unreachable := lacking and lacking - {rule.code for rule in engine.pack.rules}:
            codes = ", ".join(sorted(unreachable))
            log.warning(
                tr(
                    "Codes with no rule, and newer than the model, are given only once it is trained again: {codes}",
                    codes=codes,
                )
            )
        about_model = f" {self.model.fingerprint} {self.modelled}" if self.model else ""
        self.fingerprint = f"{engine.fingerprint} {sorted(self._renamed.values())}{about_model}"

    def predict(self, texts: Sequence[str], cells: Sequence[Cells] = ()) -> list[Prediction]:
        """One prediction for each text. `cells` is what `needed_cells` gives for their reports."""
        cells = cells or [None] * len(texts)
        if self.model:
            predictions = self._with_model(self.model, texts, cells)
        else:
            predictions = list(map(self._by_rules, map(self.engine.findings, texts, cells)))
        languages = [*self.engine.languages, *(self.model.stacks if self.model else ())]
        for text, prediction in zip(texts, predictions, strict=True):
            if self._renamed:
                self._rename(prediction)
            doubts = doubts_in(prediction.findings, self.labels)
            prediction.reasons = (language_reasons(text, languages) if languages else []) + doubts
        return predictions

    def codes_without_rules(self, name: str) -> set[str]:
        """The codes of a label that only a model or a person can give."""
        ruled = {rule.code for rule in self.engine.pack.rules if self._name(rule.label) == name}
        return {code for label in self.labels if label.name == name for code in label.codes} - ruled

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name not in ("_fitted_engine", "_changes")}

    @cached_property
    def _fitted_engine(self) -> RuleEngine:
        return self.model.own_engine(self.engine) if self.model else self.engine

    @cached_property
    def _changes(self) -> RuleChanges | None:
        return None if self._fitted_engine is self.engine else RuleChanges(self._fitted_engine, self.engine)

    def _by_rules(self, findings: list[Finding]) -> Prediction:
        labels = self._own_labels if self.engine.languages else []
        return Prediction({label.name: label.codes_in(findings) for label in labels}, findings)

    def _with_model(self, model: "PackModel", texts: Sequence[str], cells: Sequence[Cells]) -> list[Prediction]:
        readings = [RuleReading.of(self.engine, text, row) for text, row in zip(texts, cells, strict=True)]
        predictions = [self._by_rules(reading.findings()) for reading in readings]
        by_language = defaultdict(list)
        for row, text in enumerate(texts):
            by_language[detect_language(text)].append(row)
        for language in by_language.keys() & model.stacks.keys():
            rows = by_language[language]
            fitted = [
                RuleReading.of(self._fitted_engine, texts[row], cells[row]) if self._changes else readings[row]
                for row in rows
            ]
            batch = SentenceBatch(self._fitted_engine.pack, language, fitted)
            estimates = model.stacks[language].estimates(batch)
            for label in (label for label in self._modelled if label.name in estimates):
                codes, shares, sentences, may_stand_in = estimates[label.name]
                for at, row in enumerate(rows):
                    verdicts = self._changes.verdicts(label, fitted[at], readings[row]) if self._changes else {}
                    probabilities = _with_verdicts(label, dict(zip(codes, shares[at].tolist(), strict=True)), verdicts)
                    given = _given(label, probabilities, set(compress(codes, may_stand_in[at].tolist())))
                    evidence = dict(zip(codes, sentences[at].tolist(), strict=True))
                    _answer(predictions[row], texts[row], label.name, given, probabilities, batch, evidence)
        return predictions

    def _name(self, label: str) -> str:
        return self._renamed.get(label, label)

    def _rename(self, prediction: Prediction) -> None:
        prediction.findings = [replace(each, label=self._name(each.label)) for each in prediction.findings]
        prediction.questions = [each._replace(label=self._name(each.label)) for each in prediction.questions]
        prediction.codes = {self._name(label): codes for label, codes in prediction.codes.items()}
        prediction.probabilities = {self._name(label): each for label, each in prediction.probabilities.items()}


def _with_verdicts(label: Label, probabilities: dict[str, float], verdicts: dict[str, bool]) -> dict[str, float]:
    """The listed probabilities of the pack's own codes, where those that its changed rules decide are 1 or 0."""
    if not label.multilabel and any(verdicts.values()):
        probabilities = {}
    decided = {code: float(share) for code, share in (probabilities | verdicts).items() if code in label.codes}
    total = 1 if label.multilabel else sum(decided.values())
    return listed({code: share / total for code, share in decided.items() if share})


def _given(label: Label, probabilities: dict[str, float], stand_ins: set[str]) -> list[str]:
    """The codes that are likely enough; or else the likeliest that may stand in; or else the fallback."""
    likely = [code for code, share in probabilities.items() if share >= GIVEN]
    if given := label.allowed(likely if label.multilabel else list(probabilities)[:1]):
        return label.in_order(given)
    return next(
        ([code] for code in probabilities if code in stand_ins and label.allowed([code])), as_codes(label.fallback)
    )


def _answer(
    prediction: Prediction,
    text: str,
    name: str,
    given: list[str],
    probabilities: dict[str, float],
    batch: SentenceBatch,
    sentences: dict[str, int],
) -> None:
    """Put the model's answer to a label in place of the rules' own."""
    findings = prediction.findings
    asserted, hedged = set(), set()
    for at, finding in enumerate(findings):
        if finding.label == name and finding.status is Status.ASSERTED:
            asserted.add(finding.code)
            findings[at] = replace(finding, confidence=probabilities.get(finding.code, 0.0))
        elif finding.label == name and finding.status is Status.HEDGED:
            hedged.add(finding.code)
    # What a report suspects is always worth a question, as is a fallback that is most unlikely.
    probabilities |= dict.fromkeys(sorted({*hedged, *given} - probabilities.keys()), LISTED)
    for code, share in probabilities.items():
        start, end = batch.span(sentences[code]) if code in sentences else _first_span(findings, name, code)
        prediction.questions.append(Question(name, code, share, start, end))
        if code in given and code not in asserted:
            quote = text[start:end]
            findings.append(Finding(name, code, Status.ASSERTED, start, end, quote, SourceName.MODEL, confidence=share))
    prediction.codes[name], prediction.probabilities[name] = given, probabilities


def _first_span(findings: Iterable[Finding], label: str, code: str) -> Span:
    """The evidence of a code that only the pack's own rules know."""
    spans = ((each.start or 0, each.end or 0) for each in findings if (each.label, each.code) == (label, code))
    return next(spans, (0, 0))
