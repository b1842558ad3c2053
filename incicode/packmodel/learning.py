"""Learning from an office's answers: a new model is kept only where it passes on spot checks that it has not seen."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from incicode.classify import Array
from incicode.coded import GIVEN
from incicode.errors import InputError
from incicode.files import StrPath
from incicode.measure import ENOUGH_SPOT_CHECKS
from incicode.messages import tr
from incicode.packmodel.examples import TrainingReport, answer_matrix
from incicode.packmodel.model import PackModel
from incicode.packmodel.training import adapt, batches, fit_pack_model
from incicode.rules import DEFAULT_PACK
from incicode.rules.engine import RuleEngine
from incicode.scoring import baseline_answer, report_key, score
from incicode.taxonomy import Label

_TINY = 1e-9
_NONE_LEARNT = np.empty(0, np.uint64)
# A smaller gain in log loss is mostly chance, and as likely to make the next month worse as better.
_LEAST_GAIN = 0.05


class Trial(NamedTuple):
    """How the new model of one label did on the spot checks. The scores are micro-F1, or None if they are too few."""

    label: str
    learnt_from: int
    spot_checks: int
    trivial: float | None = None
    before: float | None = None
    """That of the current model or, where there was none, of the rules."""
    after: float | None = None
    kept: bool = False


@dataclass(frozen=True, repr=False)
class Learning:
    """What `learn` did.

    Attributes
    ----------
    model : PackModel
        The model to use from now on. For a label whose new model was not kept, it answers as the current one did.
    trials : list of Trial
        For each label: the numbers of reports `learnt_from` and of `spot_checks`, micro-F1 on those `before` and
        `after` beside the `trivial` one, and whether the new model was `kept`.
    """

    model: PackModel
    trials: list[Trial]

    def __repr__(self) -> str:
        return f"<Learning: kept {', '.join(trial.label for trial in self.trials if trial.kept) or 'nothing'}>"


class _Outcome(NamedTuple):
    f1: float
    log_loss: float


def learn(
    reports: Sequence[TrainingReport],
    pack: RuleEngine | StrPath = DEFAULT_PACK,
    current: PackModel | None = None,
    *,
    afresh: bool = False,
    jobs: int | None = 1,
) -> Learning:
    """Teach a pack's model from people's answers, or train one for a pack that has none.

    Spot checks are held back. A label's new model replaces the current one only if there are 30 of them, on which
    its F1 is no worse and its log loss is at least 5% lower.

    Parameters
    ----------
    reports : sequence of TrainingReport
        All the answers so far, as `training_reports` gives them. Learning starts again from the pack's first model.
    pack : str, path or RuleEngine
    current : PackModel, optional
        The model in use, if it is not the pack's own.
    afresh : bool
        Train a first model from these reports alone, as for a pack that has none. That one is always kept.
    jobs : int, optional
        The number of processes that train a first model, or -1 for all cores.

    Returns
    -------
    Learning

    Examples
    --------
    >>> incicode.learn(incicode.training_reports(incicode.read_reports("examples/reports-en.csv"), "aviation"))
    <Learning: kept nothing>
    """
    engine = RuleEngine.load(pack)
    labels = [label for label in engine.taxonomy.labels.values() if any(label.name in r.answers for r in reports)]
    if not labels:
        names = tr(" or ").join(engine.taxonomy.labels)
        raise InputError(
            tr(
                "people have answered none of these reports; give `corrections=`, or a column called {names}",
                names=names,
            )
        )
    current = current or PackModel.of(engine)
    if afresh or not current or not any(map(current.answers, labels)):
        return _first_model(engine, labels, reports, jobs)
    taught, checks = _held_back(reports, current.learnt)
    counts = {label.name: _counts(label, taught, checks) for label in labels if current.answers(label)}
    if all(spot_checks < ENOUGH_SPOT_CHECKS for _, spot_checks in counts.values()):
        return Learning(current, [Trial(name, *count) for name, count in counts.items()])
    candidate, trials = adapt(current, engine, taught), []
    for name, (learnt_from, spot_checks) in counts.items():
        trial, label = Trial(name, learnt_from, spot_checks), engine.taxonomy.labels[name]
        if spot_checks >= ENOUGH_SPOT_CHECKS:
            before, after = (_outcome(model, engine, label, checks) for model in (current, candidate))
            is_surer = after.log_loss <= (1 - _LEAST_GAIN) * before.log_loss
            is_kept = learnt_from > 0 and after.f1 >= before.f1 and is_surer
            trial = Trial(name, learnt_from, spot_checks, _trivial(label, checks), before.f1, after.f1, is_kept)
        trials.append(trial)
    return Learning(_combined(current, candidate, {trial.label for trial in trials if trial.kept}), trials)


def better_model(
    reports: Sequence[TrainingReport], engine: RuleEngine, current: PackModel | None, jobs: int | None = 1
) -> Learning | None:
    """A model that spot checks show to do better than the current one, or than the rules if there is none.

    A built-in model is taught. Any other gains more from being trained afresh on the larger set of answers.
    """
    taught, checks = _held_back(reports, current.learnt if current else _NONE_LEARNT)
    if len(checks) < ENOUGH_SPOT_CHECKS:
        return None
    if current and current.from_built_in:
        learning = learn(reports, engine, current)
        return learning if any(trial.kept for trial in learning.trials) else None
    try:
        model = fit_pack_model(engine, taught, jobs)
    except InputError:  # too few reports are coded in full
        return None
    trials = _trials(model, engine, engine.taxonomy.labels.values(), taught, checks, current)
    gains = [-1 if trial.after is None or trial.before is None else trial.after - trial.before for trial in trials]
    is_whole = not current or (
        set(current.labels) <= set(model.labels) and current.stacks.keys() <= model.stacks.keys()
    )
    return Learning(model, trials) if is_whole and min(gains) >= 0 and max(gains) > 0 else None


def _first_model(
    engine: RuleEngine, labels: Sequence[Label], reports: Sequence[TrainingReport], jobs: int | None
) -> Learning:
    """There is no model to keep, so the spot checks only tell how it compares with the rules."""
    taught, checks = _held_back(reports, _NONE_LEARNT)
    if len(checks) < ENOUGH_SPOT_CHECKS:
        taught, checks = list(reports), []
    model = fit_pack_model(engine, taught, jobs)
    return Learning(model, _trials(model, engine, labels, taught, checks))


def _trials(
    model: PackModel,
    engine: RuleEngine,
    labels: Iterable[Label],
    taught: Sequence[TrainingReport],
    checks: Sequence[TrainingReport],
    current: PackModel | None = None,
) -> list[Trial]:
    """How a model that was trained afresh compares with the current one, or else with the rules."""
    trials = []
    for label in filter(model.answers, labels):
        trial = Trial(label.name, *_counts(label, taught, checks), kept=True)
        if trial.spot_checks >= ENOUGH_SPOT_CHECKS:
            own = _checked(label, checks)
            if current and current.answers(label):
                before = _outcome(current, engine, label, checks).f1
            else:
                by_rules = [label.codes_in(engine.findings(report.text, report.columns)) for report in own]
                before = score(_truth(label, own), by_rules).micro.f1
            after = _outcome(model, engine, label, checks).f1
            trial = trial._replace(trivial=_trivial(label, checks), before=before, after=after)
        trials.append(trial)
    return trials


def _held_back(reports: Sequence[TrainingReport], learnt: Array) -> tuple[list[TrainingReport], list[TrainingReport]]:
    """The reports to learn from; and the spot checks that no model has learnt from, up to half of all the reports."""
    keys = [report_key(report.text) for report in reports]
    checks = {key: report for key, report in zip(keys, reports, strict=True) if report.spot_checked}
    unseen = sorted(checks.keys() - learnt.tolist())[: max(len(reports) // 2, ENOUGH_SPOT_CHECKS)]
    held_back = {key: checks[key] for key in unseen}
    taught = [report for key, report in zip(keys, reports, strict=True) if key not in held_back]
    return taught, list(held_back.values())


def _checked(label: Label, checks: Sequence[TrainingReport]) -> list[TrainingReport]:
    return [report for report in checks if label.name in report.spot_checked]


def _counts(label: Label, taught: Sequence[TrainingReport], checks: Sequence[TrainingReport]) -> tuple[int, int]:
    return sum(label.name in report.answers for report in taught), len(_checked(label, checks))


def _truth(label: Label, reports: Sequence[TrainingReport]) -> list[list[str]]:
    return [[code for code, applies in report.answers[label.name].items() if applies] for report in reports]


def _trivial(label: Label, checks: Sequence[TrainingReport]) -> float:
    truth = _truth(label, _checked(label, checks))
    answer = baseline_answer(truth if label.multilabel else [codes[0] for codes in truth if codes])
    return score(truth, [answer] * len(truth)).micro.f1


def _outcome(model: PackModel, engine: RuleEngine, label: Label, checks: Sequence[TrainingReport]) -> _Outcome:
    right = counted = 0
    log_loss = 0.0
    for batch, own in batches(model.own_engine(engine), _checked(label, checks)):
        stack = model.stacks.get(batch.language)
        estimates = stack.estimates(batch).get(label.name) if stack else None
        if estimates is None:
            continue
        truth, shares = answer_matrix(own, label.name, estimates.codes) == 1, estimates.probabilities
        given = (shares >= GIVEN) & label.multilabel
        open_shares = shares * estimates.may_stand_in * ~given.any(axis=1, keepdims=True)
        given |= (open_shares > 0) & (open_shares == open_shares.max(axis=1, keepdims=True))
        right += int((given & truth).sum())
        counted += int(given.sum() + truth.sum())
        likelihoods = np.where(truth, shares, 1 - shares) if label.multilabel else shares[truth]
        log_loss -= float(np.log(likelihoods + _TINY).sum())
    return _Outcome(2 * right / max(counted, 1), log_loss)


def _combined(current: PackModel, candidate: PackModel, kept: set[str]) -> PackModel:
    """The current model, with the candidate's layers for these labels."""
    if not kept:
        return current
    stacks = {}
    for language, stack in current.stacks.items():
        pairs = zip(stack.layers, candidate.stacks[language].layers, strict=True)
        stacks[language] = replace(stack, layers=[new if new.label in kept else old for old, new in pairs])
    return replace(candidate, stacks=stacks)
