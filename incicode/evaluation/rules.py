"""Scoring a rule pack: by code, group and rule, with a share of the reports kept from its author's eyes."""

import logging
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, Self

import pandas as pd

from incicode.errors import InputError
from incicode.evaluation.labelled import Labelled, read_label_column
from incicode.evaluation.result import RESAMPLES, Evaluation, score_table
from incicode.findings import Finding, Status
from incicode.io.cells import from_polars
from incicode.io.conditions import Cells, needed_cells
from incicode.io.labels import LabelColumn
from incicode.parallel import ordered_map
from incicode.rules.engine import RuleEngine
from incicode.scoring import HELD_OUT_SHARE, as_set, folds, held_out, score
from incicode.taxonomy import CAUSES, Label, Taxonomy
from incicode.text.language import languages_of

log = logging.getLogger(__name__)

if TYPE_CHECKING:
    from incicode.coding.corrections import Corrections

_CHUNK = 500
_WORTH_WORKERS = 5_000_000  # characters; a worker takes a second or two to start


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class RuleEvaluation(Evaluation):
    """A pack's answers for every labelled report, as `evaluate_rules` gives them.

    Whatever an author reads or mines must come from `open`, so that the score of `held_out` stays honest.
    """

    engine: RuleEngine
    label: Label
    """The pack's label that is scored, whatever the column is called."""
    findings: Sequence[list[Finding]]
    """For each report, every rule's matches of every status; for a label of one code, the winning one."""
    hidden: Sequence[bool]

    @cached_property
    def open(self) -> Self:
        """The reports that the author may study."""
        return self.take(row for row, hidden in enumerate(self.hidden) if not hidden)

    @cached_property
    def held_out(self) -> Self:
        """The reports that are only ever scored."""
        return self.take(row for row, hidden in enumerate(self.hidden) if hidden)

    def take(self, rows: Iterable[int]) -> Self:
        rows = list(rows)
        findings, hidden = [self.findings[row] for row in rows], [self.hidden[row] for row in rows]
        return replace(super().take(rows), findings=findings, hidden=hidden)

    def by_group(self, resamples: int = RESAMPLES) -> pd.DataFrame:
        """The micro average of each group's codes."""
        groups: defaultdict[str, set[str]] = defaultdict(set)
        for code, entry in self.label.codes.items():
            if entry.group and self.scored(code):
                groups[entry.group].add(code)
        scores = {name: replace(self, codes=frozenset(codes)).scores(resamples) for name, codes in groups.items()}
        return score_table({name: each.micro for name, each in scores.items() if each.per_label}, "group")

    def by_rule(self, resamples: int = RESAMPLES) -> pd.DataFrame:
        """Each rule that fires on the open reports, most false hits first. `alone`: right hits no other rule has."""
        truth = [as_set(answer) for answer in self.open.labelled.answers]
        fired = [self._fired(findings) for findings in self.open.findings]
        code_of = {rule: code for rules in fired for rule, code in rules.items()}
        rules_of: defaultdict[str, list[str]] = defaultdict(list)
        for rule, code in code_of.items():
            rules_of[code].append(rule)
        wanted = [[rule for code in codes for rule in rules_of[code]] for codes in truth]
        table = score_table(score(wanted, fired, resamples=resamples).per_label, "rule")
        counts: dict[str, Counter[str]] = {"right": Counter(), "false": Counter(), "alone": Counter()}
        for codes, rules in zip(truth, fired, strict=True):
            finders = Counter(rules.values())
            for rule, code in rules.items():
                counts["right" if code in codes else "false"][rule] += 1
                counts["alone"][rule] += code in codes and finders[code] == 1
        columns: dict[str, Any] = {"code": code_of, **counts}
        for place, (name, values) in enumerate(columns.items()):
            table.insert(place, name, [values[rule] for rule in table.index])
        return table.sort_values(["false", "right"], ascending=False, kind="stable")

    def _fired(self, findings: list[Finding]) -> dict[str, str]:
        asserted = (found for found in findings if found.status == Status.ASSERTED and self.scored(found.code))
        return {found.rule: found.code for found in asserted if found.rule}


def evaluate_rules(
    engine: RuleEngine,
    reports: pd.DataFrame | Labelled,
    label: str = CAUSES,
    *,
    codes: str | Iterable[str] | None = None,
    held_out_share: float = HELD_OUT_SHARE,
    jobs: int | None = 1,
) -> RuleEvaluation:
    """Score a pack against people's codes.

    Parameters
    ----------
    engine : RuleEngine
        The pack.
    reports : DataFrame or Labelled
        As `read_reports` gives them, or another evaluation's `labelled`.
    label : str
        The column of codes. It may hold any of the pack's labels.
    codes : str or list of str, optional
        Score only these codes. "used" stands for those that the reports have.
    held_out_share : float
        The share of the reports that is scored but never listed.
    jobs : int or None
        The most processes to use; None for all cores.

    Returns
    -------
    RuleEvaluation

    Examples
    --------
    >>> reports = incicode.read_reports("examples/reports-en.csv")
    >>> result = incicode.evaluation.evaluate_rules(incicode.RuleEngine.load(), reports, "causes")
    >>> list(result.summary().index)
    ['micro', 'weighted', 'macro']
    """
    labelled = reports if isinstance(reports, Labelled) else labelled_for(engine.taxonomy, reports, label)
    pack_label = pack_label_of(engine.taxonomy, labelled)
    known = pack_label.codes
    scored = labelled.chosen_codes(codes, known)
    if strange := sorted((labelled.codes if scored is None else labelled.codes & scored) - set(known)):
        log.warning(
            "the pack has no code %s; each counts as a miss", ", ".join(strange[:10]) + "..." * (len(strange) > 10)
        )
    texts = labelled.texts
    hidden = held_out(texts, held_out_share).tolist()
    rows = list(zip(texts, needed_cells(labelled.reports, engine.pack), strict=True))
    chunks = (rows[start : start + _CHUNK] for start in range(0, len(texts), _CHUNK))
    worth_workers = sum(map(len, texts)) > _WORTH_WORKERS
    found = ordered_map(partial(_find, engine, pack_label), chunks, jobs if worth_workers else 1)
    findings = [each for chunk in found for each in chunk]
    predicted = [pack_label.cell(pack_label.codes_in(each)) for each in findings]
    return RuleEvaluation(
        labelled, predicted, scored, engine=engine, label=pack_label, findings=findings, hidden=hidden
    )


def labelled_for(
    taxonomy: Taxonomy, reports: pd.DataFrame, label: str, corrections: "Corrections | None" = None
) -> Labelled:
    """A column of codes, read as whichever of a taxonomy's labels it holds."""
    reports = from_polars(reports)
    column = read_label_column(reports, label, taxonomy.labels.values(), corrections, min_share=0)
    label_of(taxonomy, column)
    return Labelled.of_column(reports, column)


def pack_label_of(taxonomy: Taxonomy, labelled: Labelled) -> Label:
    """The taxonomy's label that some reports are coded under."""
    if labelled.known and labelled.known in taxonomy.labels.values():
        return labelled.known
    return label_of(taxonomy, LabelColumn.of(labelled.answers, labelled.label, taxonomy.labels.values(), min_share=0))


def label_of(taxonomy: Taxonomy, column: LabelColumn) -> Label:
    """The label that a column holds, which must be one of the taxonomy's."""
    if column.label is None:
        raise InputError(f"'{column.name}' holds no code of the pack '{taxonomy.name}'; name another column or pack")
    return column.label


def fold_table(evaluations: Mapping[str, Evaluation], k: int = 5, seed: int = 0) -> pd.DataFrame:
    """The headline F1 of several evaluations on each fold of the same reports.

    Parameters
    ----------
    evaluations : mapping
        Each `Evaluation`, by the name of its column.
    k, seed : int
        The number of folds, and their seed.

    Returns
    -------
    DataFrame
        A row for each fold.

    Examples
    --------
    >>> reports = incicode.read_reports("examples/reports-en.csv")
    >>> result = incicode.evaluation.evaluate_rules(incicode.RuleEngine.load(), reports, "causes")
    >>> incicode.evaluation.fold_table({"rules": result}, k=2).shape
    (2, 1)
    """
    labelled = next(iter(evaluations.values())).labelled
    splits = folds(labelled.texts, labelled.answers, k, seed)
    return pd.DataFrame({name: evaluation.by_fold(splits) for name, evaluation in evaluations.items()})


def _find(engine: RuleEngine, label: Label, reports: list[tuple[str, Cells]]) -> list[list[Finding]]:
    find = _standing_matches if label.multilabel else RuleEngine.findings
    return [[each for each in find(engine, text, cells) if each.label == label.name] for text, cells in reports]


def _standing_matches(engine: RuleEngine, text: str, columns: Cells) -> list[Finding]:
    """Every match, but for assertions that the main language's reading of the same words overrules."""
    matches = engine.matches(text, columns=columns)
    if len(languages_of(text)) == 1:
        return matches
    coded = {(each.label, each.code) for each in engine.extract(text, columns) if each.status is Status.ASSERTED}
    return [each for each in matches if each.status is not Status.ASSERTED or (each.label, each.code) in coded]
