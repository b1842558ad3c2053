"""The one protocol for a source of findings, and its implementations for classifiers."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import astuple, dataclass, field
from operator import itemgetter
from typing import TYPE_CHECKING, Any, Protocol, Self

import numpy as np
import pandas as pd

from incicode.coded import LISTED, Question, Reason, ReasonKind
from incicode.errors import InputError
from incicode.findings import Finding, SourceName, Status, codes_of
from incicode.io.conditions import Cells
from incicode.io.labels import respell
from incicode.messages import tr
from incicode.taxonomy import CATEGORY, CAUSES, Label
from incicode.text.language import detect_language
from incicode.text.sentences import sentence_spans
from incicode.text.symbols import stem
from incicode.text.tokens import stop_words, words_and_bigrams

if TYPE_CHECKING:
    from incicode.classify.classifier import IncidentClassifier

_LIKELIEST = 3


@dataclass(slots=True)
class Prediction:
    """What one source makes of one report.

    Attributes
    ----------
    codes : dict
        For each label, a list of codes. `[]` means that none applies. Leave a label out to give no answer to it.
    findings : list of Finding
        The words behind the codes.
    reasons : list of Reason
        Why a person should look at the report.
    confidence, likeliest : dict
        For each label, the probability that the whole answer is right, and the likeliest codes. They are written out
        if the source sets `gives_confidence`.
    probabilities : dict
        For each label, the probability of each code from 0.02 up, the likeliest first.
    questions : list of Question
        The codes that a person could be asked about. The coder keeps those that are doubtful.
    runs : list of Prediction
        Where repeated runs voted on the answer, that of each run.

    Examples
    --------
    >>> incicode.Prediction({"weather": ["FOG"]}).codes
    {'weather': ['FOG']}
    """

    codes: dict[str, list[str]] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)
    reasons: list[Reason] = field(default_factory=list)
    confidence: dict[str, float] = field(default_factory=dict)
    likeliest: dict[str, list[str]] = field(default_factory=dict)
    probabilities: dict[str, dict[str, float]] = field(default_factory=dict)
    questions: list[Question] = field(default_factory=list)
    runs: "list[Prediction]" = field(default_factory=list, repr=False)

    def to_json(self) -> list[Any]:
        """The prediction in JSON's types, for a checkpoint."""
        findings = [finding.to_dict() for finding in self.findings]
        figures = [self.confidence, self.likeliest, self.probabilities]
        return [self.codes, findings, list(map(astuple, self.reasons)), *figures, self.questions]

    @classmethod
    def from_json(cls, plain: Sequence[Any]) -> Self:
        """The inverse of `to_json`."""
        codes, findings, reasons, *figures, questions = plain
        prediction = cls(codes, list(map(Finding.from_dict, findings)), [Reason(*each) for each in reasons], *figures)
        prediction.questions = list(map(Question._make, questions))
        return prediction


class Source(Protocol):
    """Anything that codes reports: rules, a classifier, a language model, or a subclass of your own.

    Attributes
    ----------
    name : str
        What its findings give as their `source`. Where a later source overrules it, its answer to a label is kept in
        the column LABEL_NAME.
    labels : sequence of Label
        The labels that it answers.
    gives_confidence : bool
        Whether its predictions have `confidence` and `likeliest`.
    fingerprint : str or None
        Set this if a prediction depends on the text alone, to anything that changes when the source does. The source
        is then pickled to worker processes, its predictions are kept in checkpoints, and an error flags only the
        report that raised it. Otherwise it runs in the main process, and an error stops the run.

    Examples
    --------
    >>> class Length(incicode.Source):
    ...     name = "length"
    ...     labels = [incicode.Label.of("size", ["SHORT", "LONG"])]
    ...
    ...     def predict(self, texts):
    ...         return [incicode.Prediction({"size": ["LONG" if len(text) > 500 else "SHORT"]}) for text in texts]
    >>> incicode.Coder(sources=[Length()]).code(["We had a bird strike."])["size"].tolist()
    ['SHORT']
    """

    name: str
    labels: Sequence[Label]
    gives_confidence: bool = False
    fingerprint: str | None = None

    def predict(self, texts: Sequence[str]) -> Sequence[Prediction]:
        """One prediction for each text. No text is blank."""


class ClassifierSource(Source):
    """An `IncidentClassifier`. It accepts an answer only where cross-validation supports `precision` and `recall`.

    Of the promises of recall, it takes those that name one of its codes.
    """

    name = str(SourceName.MODEL)
    gives_confidence = True

    def __init__(
        self, model: "IncidentClassifier", precision: float = 0.9, recall: Mapping[Any, float] | None = None
    ) -> None:
        if not hasattr(model, "label_"):
            raise InputError(tr("a model has not been fitted; call its fit() first"))
        self._model, self._precision = model, precision
        label = Label.of(model.label_, model.classes_, model.multilabel_ or model.label_ == CAUSES)
        self.labels, self.columns = [label], list(model.features or ())
        spelt = respell(map(str, recall or ()), label.codes)
        self.recall = {code: share for code, share in (recall or {}).items() if spelt[str(code)] in label.codes}
        self.promises = {str(code): share for code, share in model.promises(precision, self.recall).items()}
        """Those, the model's own, and that of a positive class."""
        model.coverage_by_code(precision, self.recall)  # a model that cannot keep them says so before any work
        self.fingerprint = f"{model.fingerprint_} {precision} {self.promises}"

    def predict(self, texts: Sequence[str], cells: Sequence[Cells] = ()) -> list[Prediction]:
        """One prediction for each text. `cells` is what `needed_cells` gives for their reports."""
        label, predictions = self._model.label_, []
        reports = pd.DataFrame(cells).assign(text=texts) if self.columns else texts
        for text, result in zip(texts, self._model.decide(reports, self._precision, recall=self.recall), strict=True):
            reasons = language_reasons(text, self._model.languages_)
            codes = result.answer if isinstance(result.answer, list) else [result.answer] * result.known
            prediction = Prediction({label: list(map(str, codes))}, result.findings, reasons)
            if result.known:
                prediction.confidence[label] = round(float(result.confidence), 4)
                prediction.likeliest[label] = [str(code) for code, _ in result.likeliest]
                prediction.probabilities[label] = listed({str(code): p for code, p in result.probabilities.items()})
            reasons += [Reason(ReasonKind.MAY_BE_MISSED, label, str(code)) for code in result.suspected]
            if not (result.accepted or result.suspected):
                reasons.append(Reason(ReasonKind.UNSURE if result.known else ReasonKind.NO_KNOWN_WORD, label))
            predictions.append(prediction)
        return predictions


class SklearnSource(Source):
    """Any fitted scikit-learn classifier of raw texts, such as a `Pipeline`, as a source.

    A code's evidence is the sentence that the classifier scores highest for it.

    Parameters
    ----------
    estimator
        The classifier. It predicts one code for each text, or a matrix of 0 and 1.
    label : str, optional
        The label that it answers. The default is "category", or "causes" for a matrix.
    codes : sequence of str, optional
        The names of its classes, by default its `classes_`. A matrix's columns must be named.
    threshold : float
        An answer goes to review if its probability is lower than this. That is the classifier's own figure, which
        nothing here has checked. Without `predict_proba`, every answer goes to review.

    Examples
    --------
    >>> from sklearn.feature_extraction.text import TfidfVectorizer
    >>> from sklearn.linear_model import LogisticRegression
    >>> from sklearn.pipeline import make_pipeline
    >>> pipeline = make_pipeline(TfidfVectorizer(), LogisticRegression()).fit(["fog", "sun"], ["BAD", "FINE"])
    >>> source = incicode.SklearnSource(pipeline, "weather")
    >>> incicode.Coder(sources=[source]).code(["We landed in fog."])["weather"].tolist()
    ['BAD']
    """

    name = str(SourceName.MODEL)
    gives_confidence = True

    def __init__(
        self, estimator: Any, label: str | None = None, *, codes: Sequence[str] | None = None, threshold: float = 0.9
    ) -> None:
        if not hasattr(estimator, "classes_"):
            raise InputError(tr("a model has not been fitted, or is no classifier; call its fit() first"))
        self._estimator, self._threshold = estimator, threshold
        multilabel = estimator.predict([""]).ndim == 2
        if multilabel and codes is None:
            raise InputError(tr("the model predicts a matrix; name its columns with `SklearnSource(model, codes=...)`"))
        classes = estimator.classes_
        self._codes = [str(code) for code in (classes if codes is None else codes)]
        if len(self._codes) != len(classes):
            raise InputError(
                tr(
                    "the model has {classes} classes; give as many `codes=`, not {given}",
                    classes=len(classes),
                    given=len(self._codes),
                )
            )
        self.labels = [Label.of(label or (CAUSES if multilabel else CATEGORY), self._codes, multilabel)]

    def predict(self, texts: Sequence[str]) -> list[Prediction]:
        [label] = self.labels
        answers = self._estimator.predict(list(texts))
        if label.multilabel:
            chosen = np.asarray(answers.toarray() if hasattr(answers, "toarray") else answers, dtype=bool)
        else:
            chosen = np.asarray(answers)[:, None] == self._estimator.classes_
        return list(map(self._prediction, texts, chosen, self._scores(texts)))

    def _prediction(self, text: str, chosen: Any, scores: Any) -> Prediction:
        [label] = self.labels
        prediction = Prediction({label.name: [self._codes[at] for at in np.flatnonzero(chosen)]})
        prediction.likeliest[label.name] = [self._codes[at] for at in np.argsort(-scores, kind="stable")[:_LIKELIEST]]
        if hasattr(self._estimator, "predict_proba"):
            right = np.where(chosen, scores, 1 - scores) if label.multilabel else scores[chosen]
            prediction.confidence[label.name] = round(float(right.prod()), 4)
            prediction.probabilities[label.name] = listed(dict(zip(self._codes, scores.tolist(), strict=True)))
        if prediction.confidence.get(label.name, 0) < self._threshold:
            prediction.reasons.append(Reason(ReasonKind.UNSURE, label.name))
        spans = sentence_spans(text) or [(0, len(text))]
        best = self._scores([text[start:end] for start, end in spans]).argmax(axis=0)
        for at in np.flatnonzero(chosen):
            start, end = spans[best[at]]
            finding = Finding(
                label.name, self._codes[at], start=start, end=end, quote=text[start:end], source=self.name
            )
            prediction.findings.append(finding)
        return prediction

    def _scores(self, texts: Sequence[str]) -> Any:
        """A score for each text and code: its probability, if the classifier gives one."""
        score = getattr(self._estimator, "predict_proba", None) or self._estimator.decision_function
        scores = score(list(texts))
        if isinstance(scores, list):  # one array of "no" and "yes" for each code
            return np.column_stack([each[:, -1] for each in scores])
        return np.column_stack([-scores, scores]) if scores.ndim == 1 else scores


def listed(probabilities: Mapping[str, float]) -> dict[str, float]:
    """The probabilities that an output lists: from 0.02 up, to three places, the likeliest first."""
    likely = [(code, round(share, 3)) for code, share in probabilities.items() if share >= LISTED]
    return dict(sorted(likely, key=itemgetter(1), reverse=True))


def doubts_in(findings: Sequence[Finding], labels: Iterable[Label]) -> list[Reason]:
    """The codes that a report only suspects, and those that it both asserts and denies."""
    reasons = []
    for name in (label.name for label in labels if label.multilabel):
        asserted = codes_of(findings, name)
        hedged = [code for code in codes_of(findings, name, Status.HEDGED) if code not in asserted]
        denied = [code for code in codes_of(findings, name, Status.DENIED) if code in asserted]
        contradicted = [code for code in denied if _denies_what_it_asserts(findings, name, code)]
        reasons += [Reason(ReasonKind.ONLY_HEDGED, name, code) for code in hedged]
        reasons += [Reason(ReasonKind.CONTRADICTED, name, code) for code in contradicted]
    return reasons


def _denies_what_it_asserts(findings: Sequence[Finding], label: str, code: str) -> bool:
    """Whether both are said of one thing. A sound radar and a faulty transponder share a code, but no word."""
    words: defaultdict[Status, set[str]] = defaultdict(set)
    for finding in findings:
        if (finding.label, finding.code) == (label, code):
            thing = finding.quote
            if finding.status is Status.DENIED and "attribute" in finding.parts:
                start, end = (offset - (finding.start or 0) for offset in finding.parts["attribute"])
                thing = finding.quote[start:end]
            words[finding.status].update(map(stem, words_and_bigrams(thing).difference(stop_words()) or [thing]))
    return not words[Status.DENIED].isdisjoint(words[Status.ASSERTED])


def language_reasons(text: str, languages: Sequence[str]) -> list[Reason]:
    """A reason for review, if a text is in none of these languages."""
    return [] if detect_language(text) in languages else [Reason(ReasonKind.LANGUAGE)]


def check_codes(source: Source, prediction: Prediction) -> None:
    """Refuse an answer that the source's own labels do not allow."""
    labels = {label.name: label for label in source.labels}
    for name, codes in prediction.codes.items():
        if name not in labels:
            mend = tr("its labels are {labels}", labels=", ".join(labels))
        elif isinstance(codes, str) or not all(isinstance(code, str) for code in codes):
            mend = tr("give a list of strings")
        elif len(codes) > 1 and not labels[name].multilabel:
            mend = tr("that label takes one code, not several codes")
        elif labels[name].codes and not labels[name].codes.keys() >= set(codes):
            mend = tr("give only the label's codes, or declare more")
        else:
            continue
        raise InputError(
            tr(
                "the source '{source}' gave {codes!r} for '{name}'; {mend}",
                source=source.name,
                codes=codes,
                name=name,
                mend=mend,
            )
        )
