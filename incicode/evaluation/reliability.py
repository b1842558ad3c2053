"""The audit: how far coders agree with a reference, with each other, and with themselves."""

import logging
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import compress
from statistics import fmean
from typing import TYPE_CHECKING

import pandas as pd

import incicode
from incicode.coding.pack_source import PackSource
from incicode.coding.sources import ClassifierSource
from incicode.errors import InputError
from incicode.evaluation.labelled import label_column
from incicode.evaluation.raters import Rater
from incicode.evaluation.rules import label_of
from incicode.io.columns import find_column, has_narrative
from incicode.io.conditions import needed_cells
from incicode.io.labels import LabelColumn
from incicode.io.read import as_reports
from incicode.rules.engine import RuleEngine
from incicode.scoring import Score, score
from incicode.scoring.agreement import Agreement, Vote, cohen_kappa, krippendorff_alpha
from incicode.taxonomy import Taxonomy

if TYPE_CHECKING:
    from incicode.classify.classifier import IncidentClassifier
    from incicode.llm import LLMCoder

log = logging.getLogger(__name__)

OVERALL = "(overall)"

_AGREEMENT = ["source", "code", "reports", "in reference", "in source", "kappa", "alpha", "precision", "recall", "F1"]
_CONSISTENCY = ["source", "code", "runs", "findings", "consistency", "alpha", "evidence overlap", "unstable"]
REVIEW_COLUMNS = ["id", "source", "code", "why", "share of runs", "evidence overlap", "quote", "text"]


@dataclass(frozen=True, eq=False, repr=False)
class Audit:
    """Several coders of the same reports, and how far they agree. Each table has a row for each code, and one overall.

    Attributes
    ----------
    reports : DataFrame
        The reports, with `id` and `text`.
    sources : sequence of Rater
        The coders to audit.
    reference : Rater or None
        The coder that they are compared with.
    """

    reports: pd.DataFrame
    sources: Sequence[Rater]
    reference: Rater | None = None

    def __post_init__(self) -> None:
        if any(len(rater) != len(self.reports) for rater in self.raters):
            raise InputError("every rater needs an entry for each report; write None where it has no answer")
        if len(self.raters) < 2 and all(len(rater.runs) < 2 for rater in self.sources):
            raise InputError("there is nothing to compare; give a reference and a source, or repeated runs")

    def __repr__(self) -> str:
        return f"<Audit of {len(self.reports):,} reports: {', '.join(rater.name for rater in self.raters)}>"

    @property
    def raters(self) -> list[Rater]:
        return [*([] if self.reference is None else [self.reference]), *self.sources]

    def agreement(self) -> pd.DataFrame:
        """Each source against the reference, on the reports that both answered."""
        reference = self.reference
        rows = [] if reference is None else [row for source in self.sources for row in _agreement(reference, source)]
        return pd.DataFrame(rows, columns=_AGREEMENT)

    def consistency(self) -> pd.DataFrame:
        """Each source of several runs against itself. A finding is a code that some run gave to a report."""
        rows = [row for source in self.sources if len(source.runs) > 1 for row in _consistency(source)]
        return pd.DataFrame(rows, columns=_CONSISTENCY)

    def alpha(self) -> Agreement:
        """Krippendorff's alpha among all raters at once."""
        return krippendorff_alpha([rater.answers for rater in self.raters])

    def to_review(self) -> pd.DataFrame:
        """Unstable findings, differences from the reference, and reports that a source of several runs left open."""
        rows = [
            [report, source.name, *doubt, text]
            for row, (report, text) in enumerate(zip(self.reports["id"], self.reports["text"], strict=True))
            for source in self.sources
            for doubt in _doubts(source, row, None if self.reference is None else self.reference.answers[row])
        ]
        return pd.DataFrame(rows, columns=REVIEW_COLUMNS)


def audit(
    reports: pd.DataFrame,
    label: str | None = None,
    against: str | Iterable[str] = (),
    *,
    rules: RuleEngine | None = None,
    model: "IncidentClassifier | None" = None,
    llm: "LLMCoder | None" = None,
    taxonomy: Taxonomy | None = None,
) -> Audit:
    """Measure how far coders agree with a reference, with each other and with themselves.

    Parameters
    ----------
    reports : DataFrame
        The reports, with their columns of codes.
    label : str, optional
        The column of the reference. Without it, only a language model's consistency is audited.
    against : str or list of str
        The columns of other coders.
    rules, model, llm : optional
        A `RuleEngine`, an `IncidentClassifier` and an `LLMCoder` to audit too.
    taxonomy : Taxonomy, optional
        Lets a code's name stand for it. The default is that of `rules` or `llm`.

    Returns
    -------
    Audit

    Examples
    --------
    >>> reports = incicode.read_reports("examples/reports-en.csv")
    >>> incicode.evaluation.audit(reports, "causes", rules=incicode.RuleEngine.load())
    <Audit of 32 reports: causes, rules>
    """
    reads_text = bool(rules or model or llm)
    if not {"id", "text"} <= set(reports.columns):
        has_text = reads_text or "text" in reports or has_narrative(list(map(str, reports.columns)))
        reports = as_reports(reports if has_text else reports.assign(text=""))
    names = [*([label] if label else []), *([against] if isinstance(against, str) else against)]
    # Whatever reads the text must not find a coder's answers in it.
    columns = [
        label_column(reports, name) if reads_text else find_column(reports.columns, name, "the reports")
        for name in names
    ]
    if len(set(columns)) < len(columns):
        raise InputError("a column is named twice, and would only agree with itself; name different ones")
    taxonomy = taxonomy or (rules.taxonomy if rules else llm.taxonomy if llm else Taxonomy())
    raters, kind = _of_columns(reports, columns, taxonomy, must_fit=bool(rules or llm))
    texts = list(reports["text"])
    if rules and kind:
        raters.append(Rater.of_source(PackSource(rules), texts, kind, cells=needed_cells(reports, rules.pack)))
    if model:
        used = {code for rater in raters for answer in rater.answers for code in answer or ()}
        source, cells = ClassifierSource(model), needed_cells(reports, features=model.features or ())
        raters.append(Rater.of_source(source, _unlearnt(model, texts), model.label_, sorted(used), cells))
    if llm and kind:
        raters.append(Rater.of_source(incicode.LLMAdviser(llm), texts, kind))
    raters = _named_apart(raters)
    return Audit(reports, raters[1:], raters[0]) if label else Audit(reports, raters)


def _of_columns(
    reports: pd.DataFrame, columns: Sequence[str], taxonomy: Taxonomy, must_fit: bool
) -> tuple[list[Rater], str | None]:
    """A rater for each column, and the label that they hold. They are read as one, to share spellings and shape."""
    if not columns:
        labels = sorted(taxonomy.labels.values(), key=lambda label: not (label.codes and label.multilabel))
        return [], labels[0].name if labels else None
    cells = [cell for column in columns for cell in reports[column]]
    # People's own scheme may share a word with the taxonomy by chance.
    read = LabelColumn.of(cells, columns[0], taxonomy.labels.values(), min_share=0 if must_fit else 0.5)
    size = len(reports)
    raters = [
        Rater.of_answers(column, read.codes[number * size : (number + 1) * size], multilabel=read.multilabel)
        for number, column in enumerate(columns)
    ]
    return raters, label_of(taxonomy, read).name if must_fit else None


def _unlearnt(model: "IncidentClassifier", texts: Sequence[str]) -> list[str]:
    """The texts, with a blank for each that the model has learnt from. There it would only agree with itself."""
    learnt = model.has_learnt(texts)
    if learnt.any():
        log.info("the model has learnt from %s of the reports; left out of its figures", f"{learnt.sum():,}")
    return ["" if seen else text for text, seen in zip(texts, learnt, strict=True)]


def _named_apart(raters: Sequence[Rater]) -> list[Rater]:
    names = [rater.name for rater in raters]
    return [replace(r, name=f"{r.name} (new)") if r.name in names[:at] else r for at, r in enumerate(raters)]


def _agreement(reference: Rater, source: Rater) -> Iterator[list[object]]:
    both = [one is not None and other is not None for one, other in zip(reference.answers, source.answers, strict=True)]
    if not any(both):
        raise InputError(f"no report has an answer from both '{reference.name}' and '{source.name}'")
    truth, given = list(compress(reference.answers, both)), list(compress(source.answers, both))
    kappa, alpha, scores = cohen_kappa(truth, given), krippendorff_alpha([truth, given]), score(truth, given)
    counts = Counter(code for answer in given for code in answer or ())
    rows = [(code, counts[code], kappa.per_code[code], alpha.per_code[code], s) for code, s in scores.per_label.items()]
    overall = scores.micro if reference.multilabel else scores.weighted
    rows.append((OVERALL, counts.total(), kappa.overall, alpha.overall, overall))
    for code, count, *beyond_chance, one in rows:
        yield [source.name, code, len(truth), one.support, count, *beyond_chance, *_defined(one, count)]


def _defined(one: Score, given: int) -> list[float]:
    """Precision, recall and F1. A share of nothing is blank, since 0 would read as a fault of the coder's."""
    figures = [(one.precision, given), (one.recall, one.support), (one.f1, given + one.support)]
    return [figure if whole else math.nan for figure, whole in figures]


def _consistency(source: Rater) -> Iterator[list[object]]:
    by_code = defaultdict(list)
    for votes, *entries in zip(source.votes, *source.runs, strict=True):
        if sum(entry is not None for entry in entries) > 1:  # one answer alone is no sign of consistency
            for vote in votes:
                by_code[vote.code].append(vote)
    alpha = krippendorff_alpha(source.runs)
    every = [vote for votes in by_code.values() for vote in votes]
    rows = [(code, by_code[code], alpha.per_code[code]) for code in sorted(by_code)]
    for code, votes, figure in [*rows, (OVERALL, every, alpha.overall)]:
        share, overlap = _mean(vote.share for vote in votes), _mean(vote.overlap for vote in votes)
        unstable = sum(not vote.is_stable for vote in votes)
        yield [source.name, code, len(source.runs), len(votes), share, figure, overlap, unstable]


def _doubts(source: Rater, row: int, truth: Sequence[str] | None) -> Iterator[list[object]]:
    votes, answer = source.votes[row], source.answers[row]
    repeated = len(source.runs) > 1
    if repeated and any(run[row] is None for run in source.runs):
        yield ["", "a run gave no answer", None, None, ""]
    if votes is None or answer is None:
        return
    by_code = {vote.code: vote for vote in votes}
    for code in sorted({*by_code, *(truth or ())}):
        vote = by_code.get(code, Vote(code, 0, math.nan, ""))
        whys = ["unstable"] if code in by_code and not vote.is_stable else []
        if truth is not None and (code in truth) != (code in answer):
            whys.append("only in the reference" if code in truth else "not in the reference")
        if whys:
            yield [code, "; ".join(whys), vote.share if repeated else None, vote.overlap, vote.quote]


def _mean(values: Iterable[float]) -> float:
    known = [value for value in values if not math.isnan(value)]
    return fmean(known) if known else math.nan
