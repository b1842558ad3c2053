"""Suggesting terms for a pack, each with a place to write it and its cross-validated effect."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from incicode.authoring.candidates import FEWEST_MISSES, CandidateFinder, NeighbourTerm, typical_phrases
from incicode.authoring.check import open_texts
from incicode.authoring.diff import label_columns
from incicode.authoring.highlighting import in_context
from incicode.authoring.suggested import rules_for
from incicode.authoring.trials import ATTRIBUTE, CodeChange, Effect, KeywordSlot, PackAnswers, slots_of, try_terms
from incicode.errors import InputError
from incicode.evaluation import evaluate_rules
from incicode.files import StrPath
from incicode.rules.engine import RuleEngine
from incicode.rules.schema import Rule
from incicode.rules.writing import RuleEntry
from incicode.scoring import HELD_OUT_SHARE, Split, folds
from incicode.text.language import language_of

MISSED, NEIGHBOUR = "missed", "neighbour"

_CONCORDANCE_LINES = 4
_MOST_OVERLAP = 0.5
_GAIN_MARKS = {1: "+", -1: "-", 0: "="}


@dataclass(frozen=True, slots=True)
class Suggestion:
    """A term that might help a pack, and what it would do if it alone were added.

    Attributes
    ----------
    term, language : str
        The term, and the language whose rules it is for.
    codes : tuple of str
        The codes that it would give.
    source, origin : str
        "missed" or "neighbour", and the same in words.
    where : str
        The list to write it in.
    better, worse : int
        How many answers of all open reports it would make better, and worse.
    effect : Effect
        The cross-validated estimate, which is fairer.
    concordance : tuple of str
        Matches that it would add, each marked + (better), - (worse) or = (still wrong).
    rules : tuple of dict
        The rules that would add just those matches, as `write_suggestions` writes them.
    """

    term: str
    language: str
    codes: tuple[str, ...]
    source: str
    where: str = field(repr=False)
    origin: str = field(repr=False)
    better: int
    worse: int
    effect: Effect = field(repr=False)
    concordance: tuple[str, ...] = field(repr=False)
    rules: tuple[RuleEntry, ...] = field(default=(), repr=False, compare=False)


def suggest_terms(
    rules: RuleEngine | StrPath,
    reports: pd.DataFrame,
    label: str | None = None,
    *,
    codes: str | Iterable[str] | None = None,
    archive: Iterable[str] = (),
    source: str | None = None,
    limit: int = 20,
    cv: int = 5,
    held_out_share: float = HELD_OUT_SHARE,
) -> list[Suggestion]:
    """Find the terms that would most help a pack on coded reports.

    Parameters
    ----------
    rules : str, path or RuleEngine
        The name of a built-in pack, a pack's folder, or an engine.
    reports : DataFrame
        Reports with a `text` column and their true codes.
    label : str, optional
        The column of true codes. By default, the first that is named after a label of the pack, multilabel ones first.
    codes : str or iterable of str, optional
        Suggest terms only for these codes or, with "used", for those that the column holds.
    archive : iterable of str, optional
        More reports, coded or not, to learn word vectors from.
    source : {"missed", "neighbour"}, optional
        Use only the phrases of missed reports, or only the Word2Vec neighbours of keywords.
    limit : int
        The most terms to return.
    cv : int
        The number of cross-validation folds.
    held_out_share : float
        The share of the reports that plays no part.

    Returns
    -------
    list of Suggestion
        The best comes first.

    Examples
    --------
    >>> texts = [f"{event} on day {day}." for event in ("He somersaulted", "A wasp stung him") for day in range(5)]
    >>> reports = pd.DataFrame({"text": texts, "category": ["falls"] * 5 + ["others"] * 5})
    >>> best = suggest_terms("examples/construction", reports, source="missed", held_out_share=0)[0]
    >>> best.term, best.codes, best.better
    ('somersaulted', ('falls',), 5)
    """
    if source not in (None, MISSED, NEIGHBOUR):
        raise InputError(f"unknown source '{source}'; use {MISSED} or {NEIGHBOUR}")
    if limit < 1:
        raise InputError(f"the limit is {limit}; give 1 or more")
    engine = RuleEngine.load(rules)
    label = label or next(iter(label_columns(engine.taxonomy, reports.columns)), None)
    if label is None:
        raise InputError("suggestions are measured on coded reports; name the column of their codes with `label=`")
    answers = PackAnswers(evaluate_rules(engine, reports, label, codes=codes, held_out_share=held_out_share).open)
    splits = folds(answers.texts, answers.evaluation.labelled.answers, cv)
    uncoded = open_texts([*reports["text"], *open_texts(archive, 0)], held_out_share)

    proposals: list[Proposal] = []
    for language in sorted(set(map(language_of, answers.texts))):
        search = TermSearch(answers, language, splits)
        if source != NEIGHBOUR:
            proposals += search.from_misses()
        if source != MISSED:
            proposals += search.from_neighbours(uncoded)
    proposals.sort(key=lambda proposal: (-net_gain(proposal.unseen), -net_gain(proposal.changes), len(proposal.term)))
    suggestions = [_suggestion(proposal, answers, cv) for proposal in _spread(_distinct(proposals), limit)]
    return sorted(suggestions, key=lambda suggestion: -suggestion.effect.f1_change)


class Proposal(NamedTuple):
    """A term, and its `changes` to the answers of all open reports."""

    term: str
    language: str
    source: str
    where: str
    origin: str
    changes: list[CodeChange]
    unseen: list[CodeChange]
    """The changes in those folds whose other reports were enough to propose the term."""
    folds: int
    slots: Sequence[KeywordSlot]


class TermSearch:
    """Chooses terms for one language's rules, and a place for each, afresh in every fold of a cross-validation."""

    def __init__(self, answers: PackAnswers, language: str, splits: Sequence[Split]) -> None:
        evaluation = answers.evaluation
        self.answers, self.language = answers, language
        self.folds = [frozenset(split.test.tolist()) for split in splits]
        self.codes = [code for code in answers.engine.taxonomy.codes(evaluation.label.name) if evaluation.scored(code)]
        self.finder = CandidateFinder(answers.engine, language)
        self.texts = {row: text for row, text in enumerate(answers.texts) if language_of(text) == language}
        rules = answers.engine.pack.rules_in(language)
        self.rules = [rule for rule in rules if rule.label == evaluation.label.name and rule.code in self.codes]

    def from_neighbours(self, uncoded: Iterable[str]) -> Iterator[Proposal]:
        """No label goes into the vectors. Each fold is scored on the neighbours that help in the other folds."""
        for neighbour, changes in self.tried_neighbours(uncoded):
            term, seed, similarity, slots = neighbour
            if net_gain(changes) <= 0:
                continue
            picks = [(changes, rows) for rows in self.folds if net_gain(changes, without=rows) > 0]
            origin = f"a Word2Vec neighbour of '{seed}' (similarity {similarity:.2f})"
            where = self._beside(seed, slots[0])
            yield Proposal(term, self.language, NEIGHBOUR, where, origin, changes, _unseen(picks), len(picks), slots)

    def tried_neighbours(self, uncoded: Iterable[str]) -> Iterator[tuple[NeighbourTerm, list[CodeChange]]]:
        """What each neighbour would change, if it were written beside its seed."""
        documents = [self.finder.words(text) for text in uncoded if language_of(text) == self.language]
        neighbours = self.finder.neighbours(documents, self.rules)
        trials: defaultdict[str, set[KeywordSlot]] = defaultdict(set)
        for neighbour in neighbours:
            trials[neighbour.term].update(neighbour.slots)
        matches = try_terms(self.answers.engine, self.language, self.texts, self.answers.cells, trials)
        for neighbour in sorted(neighbours, key=lambda neighbour: -neighbour.similarity):
            by_slot = [matches.get((neighbour.term, slot), ()) for slot in neighbour.slots]
            yield neighbour, self.answers.changes(chain.from_iterable(by_slot))

    def from_misses(self) -> Iterator[Proposal]:
        """Each fold is scored on the phrases, and the slots for them, that the other folds would have chosen."""
        phrases = {row: self.finder.phrases(self.finder.words(text)) for row, text in self.texts.items()}
        typical = {code: self._typical(code, phrases, [(), *self.folds]) for code in self.codes}
        slots = {code: self._slots_for(code) for code in self.codes}
        trials: defaultdict[str, list[KeywordSlot]] = defaultdict(list)
        for code, (overall, *_) in typical.items():
            for phrase in overall:
                trials[phrase] += slots[code]
        matches = try_terms(self.answers.engine, self.language, self.texts, self.answers.cells, trials)

        for code, (overall, *by_fold) in typical.items():
            for phrase in overall:
                options = {slot: self.answers.changes(matches.get((phrase, slot), ())) for slot in slots[code]}
                best = _best_slot(options, without=())
                if best is None:
                    continue
                picks = []
                for rows, proposed in zip(self.folds, by_fold, strict=True):
                    slot = _best_slot(options, without=rows) if phrase in proposed else None
                    if slot:
                        picks.append((options[slot], rows))
                origin, where = f"common in the reports that miss {code}", _in_rule(best)
                yield Proposal(
                    phrase, self.language, MISSED, where, origin, options[best], _unseen(picks), len(picks), [best]
                )

    def _slots_for(self, code: str) -> list[KeywordSlot]:
        """A rule of its own, which wins a tie, and each list of keywords in the code's rules."""
        alone = Rule("", self.language, Path(), 0, self.answers.evaluation.label.name, code)
        return [KeywordSlot(alone, ATTRIBUTE), *slots_of(rule for rule in self.rules if rule.code == code)]

    def _typical(
        self, code: str, phrases: Mapping[int, frozenset[str]], left_out: Iterable[Collection[int]]
    ) -> list[list[str]]:
        """The phrases typical of a code's misses, without each of these sets of reports in turn."""
        truth, predicted = self.answers.truth, self.answers.predicted
        missed = [row for row in phrases if code in truth[row] and code not in predicted[row]]
        counts = Counter(phrase for row in missed for phrase in phrases[row])
        repeated = {phrase for phrase, count in counts.items() if count >= FEWEST_MISSES}
        others = [row for row in phrases if code not in truth[row] and code not in predicted[row]]
        shared = {row: phrases[row] & repeated for row in (*missed, *others)}

        def kept(rows: list[int], without: Collection[int]) -> list[frozenset[str]]:
            return [shared[row] for row in rows if row not in without]

        return [typical_phrases(kept(missed, rows), kept(others, rows)) for rows in left_out]

    def _beside(self, seed: str, slot: KeywordSlot) -> str:
        """The list in which a keyword is written: the smallest term set that has it, or else its rule's own."""
        term, place = next(item for item in getattr(slot.rule, slot.name).items() if item[0].lower() == seed)
        sets = self.answers.engine.pack.term_sets(self.language)
        holders = [(len(each.terms), name) for name, each in sets.items() if each.terms.get(term) == place]
        return f"${min(holders)[1]} ({place.path}:{place.line})" if holders else _in_rule(slot)


def _best_slot(options: Mapping[KeywordSlot, list[CodeChange]], without: Collection[int]) -> KeywordSlot | None:
    """The slot in which a phrase does most good, leaving some reports out; none if it does too little in each."""
    best = max(options, key=lambda slot: net_gain(options[slot], without))
    return best if net_gain(options[best], without) >= FEWEST_MISSES else None


def _unseen(picks: Iterable[tuple[list[CodeChange], Collection[int]]]) -> list[CodeChange]:
    """Of the changes that each fold's choice makes, those in that fold's own test reports."""
    unseen = []
    for changes, rows in picks:
        unseen += [change for change in changes if change.match.row in rows]
    return unseen


def net_gain(changes: Iterable[CodeChange], without: Collection[int] = ()) -> int:
    """How many more answers get better than worse, leaving some reports out."""
    return sum(change.gain for change in changes if change.match.row not in without)


def _in_rule(slot: KeywordSlot) -> str:
    rule = slot.rule
    return f"the {slot.name} of {rule.id} ({rule.path}:{rule.line})" if rule.id else f"a new rule for {rule.code}"


def _distinct(proposals: Iterable[Proposal]) -> Iterator[Proposal]:
    """The proposals, less those that mostly mend the same answers as better ones: "blew", "blew out", "tyre blew"."""
    mended: set[tuple[int, str]] = set()
    for proposal in proposals:
        own = {(match.row, match.rule.code) for match, gain in proposal.changes if gain > 0}
        if len(own - mended) > _MOST_OVERLAP * len(own):
            mended |= own
            yield proposal


def _spread(proposals: Iterable[Proposal], limit: int) -> list[Proposal]:
    """Each code's best proposal, then each one's second, and so on. Those that help no unseen report come last."""
    turns: Counter[str] = Counter()
    ranked = []
    for proposal in proposals:
        code = proposal.changes[0].match.rule.code
        turns[code] += 1
        ranked.append((net_gain(proposal.unseen) <= 0, turns[code], proposal))
    ranked.sort(key=lambda entry: entry[:2])
    return [proposal for *_, proposal in ranked[:limit]]


def _suggestion(proposal: Proposal, answers: PackAnswers, cv: int) -> Suggestion:
    better = [change for change in proposal.changes if change.gain > 0]
    others = [change for change in proposal.changes if change.gain <= 0]
    room = _CONCORDANCE_LINES - min(len(others), _CONCORDANCE_LINES // 2)  # up to half the lines show what goes wrong
    shown = [*better[:room], *others][:_CONCORDANCE_LINES]
    concordance = tuple(
        f"{_GAIN_MARKS[gain]} {rule.code}  {in_context(answers.texts[row], start, end)}"
        for (row, rule, start, end), gain in shown
    )
    return Suggestion(
        proposal.term,
        proposal.language,
        tuple(sorted({change.match.rule.code for change in proposal.changes})),
        proposal.source,
        proposal.where,
        proposal.origin,
        len(better),
        sum(change.gain < 0 for change in others),
        answers.effect(proposal.unseen, proposal.folds, cv),
        concordance,
        tuple(rules_for(proposal.term, proposal.slots, [change.match for change in better], answers)),
    )
