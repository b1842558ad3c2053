"""What speaks for and against each code of one label in each report: the rules' findings and the scorer's scores."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from incicode.classify import Array
from incicode.findings import Status
from incicode.packmodel.features import SentenceBatch
from incicode.packmodel.scorer import TextScores

# Each signal, with the weight that it has before any training: then only the rules count.
FIRST_WEIGHTS = {
    "constant": -3.5,
    "best sentence": 0,
    "best sentence, if high": 0,
    "best sentence, if low": 0,
    "second sentence": 0,
    "report": 0,
    "asserted": 3,
    "assertions": 0,
    "asserted, by best sentence": 0,
    "asserted, by report": 0,
    "asserted, by rarity": 3,
    "nothing asserted": 0,
    "denied": 0,
    "hedged": 0,
    "not of this event": 0,
    "length": 0,
    "length, if asserted": 0,
    "length, by best sentence": 0,
    "length, by report": 0,
}

_LOWEST_SCORE, _HIGHEST_SCORE, _SCORE_UNIT = -8, 6, 3
_USUAL_LENGTH, _SHORTEST, _LONGEST = 200, 20, 1000  # tokens
_FEW_EXAMPLES = 10
# The score at which a sentence shows a code by itself, though the rules closed a better one; lower for a single code.
_LEAST_SUPPORT = {True: -1, False: -3}
_RULE_BONUS = 100  # a sentence in which a rule asserts the code is its best evidence

_ASSERTED, _DENIED, _HEDGED, _OTHER = range(4)
_KINDS = {Status.ASSERTED: _ASSERTED, Status.DENIED: _DENIED, Status.HEDGED: _HEDGED}


@dataclass(frozen=True)
class Signals:
    """Each array has a row for each report and a column for each code."""

    values: Array
    """The signals of `FIRST_WEIGHTS`, along a third axis."""
    rule_hits: list[tuple[int, int, str]]
    """The row, the column and the id of each rule that asserts a code."""
    is_asserted: Array
    is_barred: Array
    """Where only a closed sentence shows a code: one in which the rules found it, but not asserted."""
    sentences: Array
    """The evidence: the sentence that best shows the code, or that bars it."""

    @classmethod
    def of(
        cls, batch: SentenceBatch, scores: TextScores, label: str, multilabel: bool, examples: dict[str, int]
    ) -> Self:
        """`examples` has the codes of the scores' columns, each with its number of training reports."""
        found, rule_hits = _rule_findings(batch, label, multilabel, list(examples))
        firsts = batch.starts[:-1]
        counts = np.add.reduceat(found, firsts)
        is_asserted_here = found[..., _ASSERTED] > 0
        is_closed = found.any(axis=2) & ~is_asserted_here
        clipped = scores.sentences.clip(_LOWEST_SCORE, _HIGHEST_SCORE)
        open_scores = np.where(is_closed, _LOWEST_SCORE, clipped)
        best_sentences = _best_rows(open_scores, batch)
        best = np.take_along_axis(open_scores, best_sentences, axis=0) / _SCORE_UNIT
        np.put_along_axis(open_scores, best_sentences, _LOWEST_SCORE, axis=0)
        second = np.maximum.reduceat(open_scores, firsts) / _SCORE_UNIT

        asserted = np.zeros(best.shape)
        for row, column, _ in rule_hits:
            asserted[row, column] = 1
        length = np.log(batch.lengths.clip(_SHORTEST, _LONGEST) / _USUAL_LENGTH)[:, None]
        signals = {
            "constant": 1,
            "best sentence": best,
            "best sentence, if high": best.clip(min=0),
            "best sentence, if low": (best + 1).clip(max=0),
            "second sentence": second,
            "report": scores.reports,
            "asserted": asserted,
            "assertions": np.log1p(counts[..., _ASSERTED]),
            "asserted, by best sentence": asserted * best,
            "asserted, by report": asserted * scores.reports,
            "asserted, by rarity": asserted / (1 + np.array(list(examples.values())) / _FEW_EXAMPLES),
            "nothing asserted": ~asserted.any(axis=1, keepdims=True),
            "denied": counts[..., _DENIED] > 0,
            "hedged": counts[..., _HEDGED] > 0,
            "not of this event": counts[..., _OTHER] > 0,
            "length": length,
            "length, if asserted": length * asserted,
            "length, by best sentence": length * best,
            "length, by report": length * scores.reports,
        }
        values = np.stack([np.broadcast_to(signals[name], best.shape) for name in FIRST_WEIGHTS], axis=2)
        ranking = scores.sentences + _RULE_BONUS * is_asserted_here
        sentences = _best_rows(ranking, batch)
        is_best_closed = np.take_along_axis(is_closed, sentences, axis=0)
        has_support = best * _SCORE_UNIT >= _LEAST_SUPPORT[multilabel]
        sentences = np.where(is_best_closed & has_support, best_sentences, sentences)
        return cls(values, rule_hits, asserted > 0, is_best_closed & ~has_support, sentences)


def _rule_findings(
    batch: SentenceBatch, label: str, multilabel: bool, codes: Sequence[str]
) -> tuple[Array, list[tuple[int, int, str]]]:
    """The number of findings by sentence, code and kind of status; and the rules that give each report its codes."""
    found = np.zeros((len(batch.report_of), len(codes), _OTHER + 1), dtype=np.float32)
    columns = {code: column for column, code in enumerate(codes)}
    report_of = batch.report_of.tolist()
    hits: dict[tuple[int, int, str], None] = {}
    inferred = _inferred_codes(batch, label)
    answered = -1
    for sentence, finding in batch.findings:
        if finding.label != label:
            for code in inferred.get(finding.code, ()) if finding.status is not Status.ASSERTED else ():
                found[sentence, columns[code], _KINDS.get(finding.status, _OTHER)] += 1
            continue
        row, column = report_of[sentence], columns[finding.code]
        found[sentence, column, _KINDS.get(finding.status, _OTHER)] += 1
        if finding.status is Status.ASSERTED and (multilabel or row != answered):
            hits[row, column, str(finding.rule)] = None
            answered = row
    return found, list(hits)


def _inferred_codes(batch: SentenceBatch, label: str) -> dict[str, set[str]]:
    """For each code of another label, those that rules infer from it alone. What denies the one denies the others."""
    inferred = defaultdict(set)
    for rule in batch.pack.rules_in(batch.language):
        if rule.label == label and rule.is_inference and len(rule.given) == 1:
            inferred[min(rule.given)].add(rule.code)
    return inferred


def _best_rows(scores: Array, batch: SentenceBatch) -> Array:
    """For each report and column, the first of its sentences with the highest score."""
    firsts = batch.starts[:-1]
    is_best = scores == np.maximum.reduceat(scores, firsts)[batch.report_of]
    return np.minimum.reduceat(np.where(is_best, np.arange(len(scores))[:, None], len(scores)), firsts)
