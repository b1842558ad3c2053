"""Drafting a pack from coded reports: for each code, the few phrases that best find it, with examples and a score."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
from operator import attrgetter
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from incicode.authoring.candidates import CandidateFinder, inflected_terms, typical_among
from incicode.authoring.decision_list import Choice, choose_for_any, choose_for_one
from incicode.authoring.scaffold import check_new_folder, write_pack
from incicode.authoring.trials import ATTRIBUTE, KeywordSlot, TrialMatch, example_of, try_terms
from incicode.coded import FIXED
from incicode.errors import InputError
from incicode.evaluation import Labelled, evaluate_rules
from incicode.files import StrPath
from incicode.rules.engine import RuleEngine
from incicode.rules.loader import pack_of_files
from incicode.rules.schema import Rule
from incicode.rules.writing import RuleEntry, as_term, pack_files, rule_id
from incicode.scoring import HELD_OUT_SHARE, as_set, held_out, is_many
from incicode.taxonomy import Code, Label, Taxonomy
from incicode.text.language import language_of
from incicode.text.sentences import sentence_spans

MOST_CODES = 500
_FEWEST_REPORTS = 10
_CANDIDATES_PER_CODE = 400
_TERMS_PER_CODE = 40  # on average; more would not be read
_EXAMPLES = 2
_STRENGTHS = {1: "weak", 2: "fair", 3: "strong", 4: "sure"}
_REMARK = "Drafted from coded reports by `incicode rules draft`. The examples quote those reports."


@dataclass(frozen=True, repr=False)
class Draft:
    """What `draft_pack` wrote.

    Attributes
    ----------
    files : list of Path
    terms : int
        The number of keywords in its rules.
    scores : DataFrame
        The headline F1 of the open and of the held-out reports, beside the trivial baseline.
    """

    files: list[Path]
    terms: int
    scores: pd.DataFrame

    def __repr__(self) -> str:
        return f"<Draft of {self.terms:,} terms>"


def draft_pack(
    reports: pd.DataFrame,
    label: str,
    folder: StrPath,
    *,
    rules: RuleEngine | StrPath | None = None,
    held_out_share: float = HELD_OUT_SHARE,
) -> Draft:
    """Write a pack of keyword rules for the codes in a column, for an author to edit.

    Parameters
    ----------
    reports : DataFrame
        As `read_reports` gives them.
    label : str
        The column of codes. The pack's label is named after it.
    folder : str or path
        A new or empty folder.
    rules : str, path or RuleEngine, optional
        A table of codes, or a pack, to take the codes' names, definitions and groups from.
    held_out_share : float
        The share of the reports that is only scored.

    Returns
    -------
    Draft

    Examples
    --------
    >>> draft = draft_pack(incicode.read_reports("examples/reports-en.csv"), "category", "drafted")
    >>> draft.scores["reports"].tolist()
    ['open', 'held out']
    """
    check_new_folder(folder)
    named = Taxonomy() if rules is None else RuleEngine.load(rules).taxonomy
    labelled = Labelled.of(reports, label, labels=named.labels.values())
    shown = labelled.take(np.flatnonzero(~held_out(labelled.texts, held_out_share)))
    own = _label_of(labelled, shown)
    taxonomy = Taxonomy(Path(folder).resolve().name, {own.name: own}, named.groups if labelled.known else {})
    engine = RuleEngine(pack_of_files(pack_files(taxonomy, {})))
    by_language = defaultdict(list)
    for row, text in enumerate(shown.texts):
        by_language[language_of(text)].append(row)
    entries = {language: _rules(engine, language, own, shown.take(rows)) for language, rows in by_language.items()}
    if not any(entries.values()):
        raise InputError(f"no phrase tells the codes under '{labelled.label}' apart; code more reports first")
    files = write_pack(folder, pack_files(taxonomy, entries, _REMARK))
    terms = sum(len(entry[ATTRIBUTE]) for listed in entries.values() for entry in listed)
    return Draft(files, terms, _scores(Path(folder).resolve(), labelled, held_out_share))


def _label_of(labelled: Labelled, shown: Labelled) -> Label:
    """The column as a label. Its rarest codes come first, and so win a tie; its commonest is the fallback."""
    name, counts = labelled.label, Counter(code for answer in shown.answers for code in sorted(as_set(answer)))
    if name.casefold() in FIXED:
        raise InputError(f"a label cannot be called '{name}', which is a column of the output; rename the column")
    if len(shown) < _FEWEST_REPORTS or len(labelled.codes) < 2 - is_many(labelled.answers):
        raise InputError(f"a draft needs {_FEWEST_REPORTS} open reports, and two codes under '{name}'; code more first")
    if len(labelled.codes) > MOST_CODES or any(";" in code for code in labelled.codes):
        raise InputError(f"'{name}' holds more than {MOST_CODES} values, or a semicolon in one; name a column of codes")
    known = labelled.known.codes if labelled.known else {}
    codes = sorted({*labelled.codes, *known}, key=lambda code: (counts[code], code))
    label = Label.of(name, (known.get(code, Code(code)) for code in codes), is_many(labelled.answers))
    return label if label.multilabel else replace(label, fallback=codes[-1])


def _rules(engine: RuleEngine, language: str, label: Label, reports: Labelled) -> list[RuleEntry]:
    codes, texts = list(label.codes), reports.texts
    truth = np.array([[code in answer for code in codes] for answer in map(as_set, reports.answers)])
    finder = CandidateFinder(engine, language)
    written = [finder.phrases(finder.words(text)) for text in texts]
    term_of = inflected_terms(frozenset[str]().union(*written))
    typical = _typical([frozenset(map(term_of.__getitem__, own)) for own in written], truth)
    phrases = sorted({phrase for own in typical for phrase in own})
    slot = KeywordSlot(Rule("", language, Path(), 0, label.name, ""), ATTRIBUTE)
    matches = _matches(engine, slot, texts, phrases, term_of)
    number_of = {phrase: number for number, phrase in enumerate(phrases)}
    candidates = [np.array([number_of[phrase] for phrase in own], int) for own in typical]
    if label.multilabel:
        choices = choose_for_any(_matrix(matches, len(texts)), truth, candidates)
    else:
        # Each phrase is tried a second time, in the first sentence alone, which mostly names the event.
        ends = [max(chain(*sentence_spans(text)[:1]), default=0) for text in texts]
        matches += [[match for match in own if match.end <= ends[match.row]] for own in matches]
        candidates = [np.concatenate([own, own + len(phrases)]) for own in candidates]
        choices = choose_for_one(_matrix(matches, len(texts)), truth, candidates, len(codes) - 1)

    groups = defaultdict(list)
    for number, code, priority in _needed(islice(choices, _TERMS_PER_CODE * len(codes)), matches):
        groups[code, -priority, number >= len(phrases)].append(number)
    entries, ids = [], set[str]()
    for (code, rank, is_headline), numbers in sorted(groups.items()):
        right = [[match for match in matches[number] if truth[match.row, code]] for number in numbers[:_EXAMPLES]]
        forms = [as_term(texts[own[0].row][own[0].start : own[0].end]) for own in right]
        examples = [
            example_of(engine, language, form, slot, own, texts) for form, own in zip(forms, right, strict=True)
        ]
        name = f"{codes[code]} {_STRENGTHS.get(-rank, '')} {'headline' * is_headline}"
        entry: RuleEntry = {"id": rule_id(name, ids), "code": codes[code], "priority": -rank, "headline": is_headline}
        entry[ATTRIBUTE] = [phrases[number % len(phrases)] for number in numbers]
        entries.append(entry | {"examples": {"match": list(dict.fromkeys(examples))}})
    return entries


def _typical(phrases: Sequence[frozenset[str]], truth: np.ndarray) -> list[list[str]]:
    """For each code, the phrases that set its reports apart."""
    everywhere = Counter(phrase for own in phrases for phrase in own)
    typical = []
    for column in truth.T:
        own = [phrases[row] for row in np.flatnonzero(column).tolist()]
        typical.append(typical_among(own, everywhere, len(phrases), _CANDIDATES_PER_CODE))
    return typical


def _matches(
    engine: RuleEngine, slot: KeywordSlot, texts: Sequence[str], terms: Sequence[str], term_of: Mapping[str, str]
) -> list[list[TrialMatch]]:
    """Each term's matches, one a report. The engine finds them, so that a denied or hedged one does not count."""
    by_row: dict[str, dict[int, TrialMatch]] = {term: {} for term in terms}
    trials = {form: (slot,) for form in sorted(term_of) if term_of[form] in by_row}
    found = try_terms(engine, slot.rule.language, dict(enumerate(texts)), [None] * len(texts), trials)
    for (form, _), matches in found.items():
        own = by_row[term_of[form]]
        own.update((match.row, min(match, own.get(match.row, match), key=attrgetter("start"))) for match in matches)
    return [list(own.values()) for own in by_row.values()]


def _matrix(matches: Sequence[Sequence[TrialMatch]], reports: int) -> csr_array:
    rows = [number for number, own in enumerate(matches) for _ in own]
    columns = [match.row for own in matches for match in own]
    return csr_array((np.ones(len(rows)), (rows, columns)), shape=(len(matches), reports))


def _needed(choices: Iterable[Choice], matches: Sequence[Sequence[TrialMatch]]) -> Iterable[Choice]:
    """The choices, less those whose reports another phrase of the code finds too, at no lower a priority."""
    kept: defaultdict[int, dict[Choice, set[int]]] = defaultdict(dict)
    for choice in choices:
        own, rows = kept[choice.code], {match.row for match in matches[choice.phrase]}
        if not any(other.priority >= choice.priority and rows <= found for other, found in own.items()):
            needless = [other for other, found in own.items() if other.priority <= choice.priority and found <= rows]
            kept[choice.code] = {other: found for other, found in own.items() if other not in needless} | {choice: rows}
    return chain.from_iterable(kept.values())


def _scores(folder: Path, labelled: Labelled, held_out_share: float) -> pd.DataFrame:
    result = evaluate_rules(RuleEngine.load(folder), replace(labelled, known=None), held_out_share=held_out_share)
    rows = []
    for name, part in (("open", result.open), ("held out", result.held_out)):
        if len(part.labelled):
            rows.append((name, len(part.labelled), part.scores().headline.f1, part.baseline().headline.f1))
    return pd.DataFrame(rows, columns=["reports", "count", result.scores().headline_name, "trivial"])
