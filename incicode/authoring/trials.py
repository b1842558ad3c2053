"""Evaluating candidate terms: the matches that each would add to a pack, and their effect on its answers and score."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from incicode.evaluation import RuleEvaluation
from incicode.findings import Status
from incicode.io.conditions import Cells, needed_cells
from incicode.rules.engine import RuleEngine
from incicode.rules.matching import ParsedReport
from incicode.rules.schema import Place, Rule
from incicode.rules.sentence import Sentence
from incicode.rules.vocabulary import CompiledRule, Term, Vocabulary
from incicode.scoring import as_set
from incicode.text.language import languages_of
from incicode.text.sentences import sentence_spans, whole_sentences

ATTRIBUTE, EVALUATION = "attribute", "evaluation"

_EXAMPLES_TRIED, _EXAMPLE_BYTES = 20, 60


class KeywordSlot(NamedTuple):
    """One of a rule's two lists of keywords."""

    rule: Rule
    name: str


class TrialMatch(NamedTuple):
    """A rule that would assert its code of report `row`, and the span of the match."""

    row: int
    rule: Rule
    start: int
    end: int


def slots_of(rules: Iterable[Rule]) -> Iterator[KeywordSlot]:
    """Each of these rules' lists of keywords."""
    for rule in rules:
        yield from (KeywordSlot(rule, name) for name in (ATTRIBUTE, EVALUATION) if getattr(rule, name))


def try_terms(
    engine: RuleEngine,
    language: str,
    texts: Mapping[int, str],
    cells: Sequence[Cells],
    trials: Mapping[str, Collection[KeywordSlot]],
) -> dict[tuple[str, KeywordSlot], list[TrialMatch]]:
    """For each term and each slot that it is tried in, alone, the first match that it would make in each report."""
    first_matches: defaultdict[tuple[str, KeywordSlot], dict[int, TrialMatch]] = defaultdict(dict)
    vocabulary, probes = _compile(engine, language, trials)
    for row, text in texts.items():
        report = ParsedReport(text, vocabulary, cells[row])
        for sentence in report.sentences():
            for trial, compiled in _probes_in(sentence, probes):
                for match in report.matches(sentence, [compiled]):
                    if match.status is Status.ASSERTED and row not in first_matches[trial]:
                        first_matches[trial][row] = TrialMatch(row, compiled.rule, *sentence.span(*match.extent))
    return {trial: list(by_row.values()) for trial, by_row in first_matches.items()}


def example_of(
    engine: RuleEngine, language: str, term: str, slot: KeywordSlot, matches: Sequence[TrialMatch], texts: Sequence[str]
) -> str:
    """A short sentence from these matches in which the term, in its slot, asserts the code without the rest."""
    sentences = {}
    for row, _, start, end in matches[:_EXAMPLES_TRIED]:
        first, last = whole_sentences(sentence_spans(texts[row]), start, end)
        sentences[row] = " ".join(texts[row][first:last].split())
    fitting = {row: sentence for row, sentence in sentences.items() if language in languages_of(sentence)}
    proven = try_terms(engine, language, fitting, [None] * len(texts), {term: [slot]}).get((term, slot), [])
    examples = [sentences[match.row] for match in proven] or [texts[matches[0].row]]
    return min(examples, key=lambda example: abs(len(example.encode(errors="replace")) - _EXAMPLE_BYTES))


_Probe = tuple[tuple[str, KeywordSlot], CompiledRule]
"""A term and a slot, and the slot's rule with that term alone in it."""


def _compile(
    engine: RuleEngine, language: str, trials: Mapping[str, Collection[KeywordSlot]]
) -> tuple[Vocabulary, dict[Term, list[_Probe]]]:
    # As a rule's `context` and nothing else, the terms are found, but fire nothing.
    carrier = Rule("", language, Path(), 0, "", "", context=dict.fromkeys(trials, Place(Path(), 0)))
    pack = engine.pack
    vocabulary = Vocabulary(pack.lexicon(language), [*pack.rules_in(language), carrier], pack.default_actor)
    by_rule = {compiled.rule: compiled for compiled in vocabulary.rules}
    probes = defaultdict(list)
    for text, slots in trials.items():
        alone = frozenset({vocabulary.by_text[text]})
        for slot in slots:
            whole = by_rule.get(slot.rule) or by_rule[carrier]._replace(rule=slot.rule, context=frozenset())
            is_partner = slot.name == EVALUATION and slot.rule.attribute
            probe = whole._replace(partner=alone) if is_partner else whole._replace(keyword=alone)
            probes[vocabulary.by_text[text]].append(((text, slot), probe))
    return vocabulary, probes


def _probes_in(sentence: Sentence, probes: Mapping[Term, list[_Probe]]) -> Iterator[_Probe]:
    """The probes whose keywords the sentence holds."""
    present = {term for _, _, term in sentence.hits}
    for term in present & probes.keys():
        for trial, compiled in probes[term]:
            has_partner = not compiled.partner or not compiled.partner.isdisjoint(present)
            if has_partner and not compiled.keyword.isdisjoint(present):
                yield trial, compiled


class CodeChange(NamedTuple):
    """A code that a report would gain. `gain` is 1 if its answer gets better, -1 if it gets worse, and else 0."""

    match: TrialMatch
    gain: int


@dataclass(frozen=True, slots=True)
class Effect:
    """A term's effect on reports that had no part in proposing it. `folds` of `of_folds` proposed it."""

    better: int
    worse: int
    f1_change: float
    folds: int
    of_folds: int

    def __str__(self) -> str:
        return (
            f"cross-validated: {self.better} better, {self.worse} worse, F1 {self.f1_change:+.4f} "
            f"(proposed in {self.folds} of {self.of_folds} folds)"
        )


class PackAnswers:
    """A pack's answers for the open reports, beside the true ones."""

    def __init__(self, evaluation: RuleEvaluation) -> None:
        self.evaluation = evaluation
        self.engine = evaluation.engine
        self.texts = evaluation.labelled.texts
        self.cells = needed_cells(evaluation.labelled.reports, self.engine.pack)
        self.truth = [as_set(answer) for answer in evaluation.labelled.answers]
        self.predicted = [as_set(answer) for answer in evaluation.predicted]
        self._f1 = evaluation.scores().headline.f1
        self._rules = {(rule.language, rule.id): rule for rule in self.engine.pack.rules}
        self._by_id = {rule.id: rule for rule in self.engine.pack.rules}

    def changes(self, matches: Iterable[TrialMatch]) -> list[CodeChange]:
        """The new answers that come of these matches."""
        changes: dict[tuple[int, str], CodeChange] = {}
        for match in matches:
            row, code = match.row, match.rule.code
            if code in self.predicted[row] or not self.evaluation.scored(code):
                continue
            if self.evaluation.label.multilabel:
                changes.setdefault((row, code), CodeChange(match, 1 if code in self.truth[row] else -1))
            elif self._would_win(match, changes.get((row, ""))):
                changes[row, ""] = CodeChange(
                    match, (code in self.truth[row]) - (self.predicted[row] == self.truth[row])
                )
        return list(changes.values())

    def effect(self, changes: Iterable[CodeChange], folds: int, of_folds: int) -> Effect:
        """What these changes together do to the score."""
        answers, gains = list(self.predicted), []
        for (row, rule, _, _), gain in changes:
            answers[row] = (answers[row] if self.evaluation.label.multilabel else frozenset()) | {rule.code}
            gains.append(gain)
        f1 = replace(self.evaluation, predicted=answers).scores().headline.f1
        return Effect(gains.count(1), gains.count(-1), f1 - self._f1, folds, of_folds)

    def _would_win(self, match: TrialMatch, earlier: CodeChange | None) -> bool:
        """Whether a match of a single-code label outranks the report's answer and an earlier change to it."""
        rule = match.rule
        ids = [found.rule or "" for found in self.evaluation.findings[match.row]]
        # In a report with words of both languages, the other's rule may have won.
        rivals = [self._rules.get((rule.language, each)) or self._by_id[each] for each in ids]
        rivals += [earlier.match.rule] if earlier else []
        if any(self.engine.rank(rival) <= self.engine.rank(rule) for rival in rivals):
            return False
        findings = self.engine.extract(self.texts[match.row], self.cells[match.row]) if rule.given else []
        return not rule.given or any(found.code in rule.given and found.status is Status.ASSERTED for found in findings)
