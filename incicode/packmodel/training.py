"""Training a pack's model afresh, and adapting one to an office's answers."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from incicode.classify import Array
from incicode.errors import InputError
from incicode.files import StrPath
from incicode.messages import tr
from incicode.packmodel.examples import TrainingReport, answer_matrix
from incicode.packmodel.features import RuleReading, SentenceBatch
from incicode.packmodel.fit_layer import fit_layer
from incicode.packmodel.fit_scorer import fit_scorer
from incicode.packmodel.layer import Layer
from incicode.packmodel.model import PackModel, Stack
from incicode.packmodel.scorer import Terms
from incicode.parallel import less_frequent_gc
from incicode.rules.engine import RuleEngine
from incicode.scoring import report_key
from incicode.taxonomy import Label
from incicode.text.language import language_of

FEWEST_REPORTS = 30
_FEWEST_REPORTS_OF_A_WORD = 3


def fit_pack_model(pack: RuleEngine | StrPath, reports: Sequence[TrainingReport], jobs: int | None = 1) -> PackModel:
    """Train a model for a pack, from nothing but these reports.

    Parameters
    ----------
    pack : str, path or RuleEngine
    reports : sequence of TrainingReport
        A label is learnt in each language in which at least 30 reports answer it in full.
    jobs : int, optional
        The number of processes, or -1 for all cores.

    Returns
    -------
    PackModel

    Examples
    --------
    >>> reports = incicode.training_reports(incicode.read_reports("examples/reports-en.csv"), "aviation")
    >>> incicode.fit_pack_model("aviation", reports)
    <PackModel of category, causes, in en>
    """
    engine = RuleEngine.load(pack)
    stacks = {}
    for batch, own in batches(engine, reports):
        labels = [label for label in engine.taxonomy.labels.values() if _can_be_learnt(label, own)]
        if labels:
            stacks[batch.language] = _fit_stack(batch, own, labels, jobs)
    if not stacks:
        raise InputError(
            tr(
                "a pack's model needs {count} different reports of one language that are coded in full",
                count=FEWEST_REPORTS,
            )
        )
    return PackModel(engine.to_files(), stacks, _keys([report for report in reports if not report.studied]))


def adapt(model: PackModel, engine: RuleEngine, reports: Sequence[TrainingReport]) -> PackModel:
    """The model, with each layer moved from its first state towards these answers, and with words of its own."""
    stacks = dict(model.stacks)
    for batch, own in batches(model.own_engine(engine), reports):
        if stack := stacks.get(batch.language):
            terms = Terms.of(batch, _FEWEST_REPORTS_OF_A_WORD)
            layers = []
            for layer, signals in stack.signals(batch):
                answers = answer_matrix(own, layer.label, layer.codes)
                first = layer.first or layer
                is_taught = not np.isnan(answers).all()
                layers.append(
                    replace(fit_layer(first, batch, signals, answers, terms), first=first) if is_taught else layer
                )
            stacks[batch.language] = replace(stack, layers=layers)
    return replace(model, stacks=stacks, learnt=np.union1d(model.learnt, _keys(reports)))


def batches(
    engine: RuleEngine, reports: Sequence[TrainingReport]
) -> Iterator[tuple[SentenceBatch, list[TrainingReport]]]:
    """The reports of each language, as the rules read them."""
    by_language = defaultdict(list)
    for report in reports:
        by_language[language_of(report.text)].append(report)
    for language, own in sorted(by_language.items(), reverse=True):
        with less_frequent_gc():
            readings = [RuleReading.of(engine, report.text, report.columns) for report in own]
        yield SentenceBatch(engine.pack, language, readings), own


def _can_be_learnt(label: Label, reports: Sequence[TrainingReport]) -> bool:
    whole = [report for report in reports if report.answers.get(label.name, {}).keys() >= label.codes.keys()]
    return bool(label.codes) and len(_keys(whole)) >= FEWEST_REPORTS


def _fit_stack(batch: SentenceBatch, reports: list[TrainingReport], labels: list[Label], jobs: int | None) -> Stack:
    answers = {label.name: answer_matrix(reports, label.name, list(label.codes)) for label in labels}
    untrained, whole = [], []
    for label in labels:
        examples = (answers[label.name] == 1).sum(axis=0).tolist()
        layer = Layer.untrained(label.name, label.multilabel, dict(zip(label.codes, examples, strict=True)))
        untrained.append(replace(layer, always_applies=not (answers[label.name] == 0).all(axis=1).any()))
        whole.append(_for_scorer(answers[label.name]))
    columns = [(label.name, code) for label in labels for code in label.codes]
    scorer, held_out_scores = fit_scorer(batch, reports, columns, np.hstack(whole), jobs)
    is_studied = np.array([[report.studied] for report in reports])
    layers = []
    for layer, signals in Stack(scorer, untrained).signals(batch, held_out_scores):
        layers.append(fit_layer(layer, batch, signals, np.where(is_studied, np.nan, answers[layer.label]), None))
    return Stack(scorer, layers)


def _for_scorer(answers: Array) -> Array:
    """Single codes were asked about where a model doubted, so a No to one is no typical report without the code."""
    is_partial = np.isnan(answers).any(axis=1, keepdims=True)
    return np.where(is_partial & (answers == 0), np.nan, answers)


def _keys(reports: Sequence[TrainingReport]) -> np.typing.NDArray[np.uint64]:
    return np.unique(np.array([report_key(report.text) for report in reports], dtype=np.uint64))
