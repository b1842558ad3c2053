"""Mistakes in a pack that do not keep it from loading, and yet do not do what its author meant."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

from incicode.authoring.attempts import attempts_of
from incicode.errors import Problem
from incicode.lexicon import FOLDERS
from incicode.rules.engine import RuleEngine
from incicode.rules.loader import TAXONOMY, Pack
from incicode.rules.pairing import Obstacle
from incicode.rules.rule_files import SECTIONS
from incicode.rules.schema import Mask, Place, Rule, SourceFile
from incicode.rules.taxonomy_file import TAXONOMY_FILE
from incicode.rules.vocabulary import CompiledRule, Vocabulary
from incicode.text.fold import fold
from incicode.text.language import LANGUAGES, languages_of
from incicode.text.symbols import STOP
from incicode.yamlfile import Node, parse_yaml, read_yaml

_WIDE_COMMA = re.compile(r"[\w}][ 　]*([，、；])")
_BRACES = re.compile(r"\{.*\}")
_PLAIN_COMMA = re.compile(r"\D,|,\D")
_PATTERN_MARK = re.compile(r"[*|\\]")
_STOP = re.compile(r"[.。!！]")
_GUARDS = (Obstacle.NOT_BETWEEN, Obstacle.UNLESS, Obstacle.CONTEXT)
_PROSE_KEYS = ("examples", "threshold", "code", "label")


def commas(source: SourceFile) -> Iterator[Problem]:
    """Terms that were meant as several: YAML parts a list only at an ASCII comma inside brackets."""
    if source.language == TAXONOMY:
        return
    lines = source.text.split("\n")
    for node in _scalars(parse_yaml(source.text, source.path, [])):
        term, line = node.text(), "".join(lines[node.line - 1 : node.line])
        wide = _WIDE_COMMA.search(term)
        is_quoted = f'{term}"' in line or f"{term}'" in line
        if wide:
            message = f"the full-width comma '{wide[1]}' makes '{term}' one term; part the terms with ','"
            yield Problem(node.path, node.line, message)
        elif _PLAIN_COMMA.search(_BRACES.sub("", term)) and not is_quoted:
            yield Problem(node.path, node.line, f"'{term}' is one term; put a list in [brackets], or a term in quotes")


def stray_files(own: Mapping[Path, SourceFile]) -> Iterator[Problem]:
    """Rule files that lie where the loader does not look."""
    folder = next(path.parent for path, source in own.items() if source.language == TAXONOMY)
    for path in (*folder.glob("*.y*ml"), *folder.glob("*/*.y*ml")):
        if path in own or path.name[0] in ".~" or path.name == TAXONOMY_FILE:
            continue
        file = read_yaml(path, [])
        if file.mapping(SECTIONS) or any("id" in entry.mapping() for entry in file.items()):
            yield Problem(path, 1, f"this file is never read; move it into one of the folders {', '.join(FOLDERS)}")


def pack_faults(engine: RuleEngine) -> Iterator[Problem]:
    """Rules without examples, keywords that cannot match, masks that do nothing or too much, and unused term sets."""
    for language in engine.languages:
        vocabulary = engine.vocabulary(language)
        for rule in engine.pack.rules_in(language):
            yield from _rule_faults(rule, vocabulary)
        for mask in engine.pack.lexicon(language).masks:
            yield from _mask_faults(mask, vocabulary)
    # A set under common/ stands in each language's lexicon, and needs a use in only one.
    uses: Counter[tuple[str, Place]] = Counter()
    for language in LANGUAGES:
        for name, term_set in engine.pack.term_sets(language).items():
            uses[name, term_set.place] += term_set.is_used
    for (name, place), count in uses.items():
        if not count:
            yield Problem(*place, f"the term set ${name} is unused; use it, mend its name, or remove it")


def codes_without_rules(pack: Pack) -> Iterator[Problem]:
    """Codes that no rule gives, each at the line that last lists it."""
    given = {(rule.label, rule.code) for rule in pack.rules}
    for (label, code), entries in pack.declarations.items():
        if (label, code) not in given and code != pack.taxonomy.label(label).fallback:
            entry = entries[max(entries)]
            yield Problem(entry.path, entry.line, f"no rule gives {code}")


def unexplained_guards(engine: RuleEngine) -> Iterator[Problem]:
    """Guards that stop none of their rule's `no_match` examples, so that nobody can tell why they are there."""
    # A rule under common/ has a copy in each language, and an example in either will do.
    guards: defaultdict[tuple[Path, int, str], set[Obstacle]] = defaultdict(set)
    stopped: defaultdict[tuple[Path, int, str], set[Obstacle | None]] = defaultdict(set)
    for language in engine.languages:
        for compiled in engine.vocabulary(language).rules:
            rule = compiled.rule
            if own := {guard for guard in _GUARDS if getattr(rule, guard)}:
                guards[rule.path, rule.line, rule.id] |= own
                stopped[rule.path, rule.line, rule.id].update(_obstacles(engine, compiled))
    for (path, line, name), own in guards.items():
        for guard in sorted(own - stopped[path, line, name]):
            message = f"no example explains the `{guard}` of {name}; add a `no_match` text that it stops"
            yield Problem(path, line, message)


def example_cells(pack: Pack, rule: Rule) -> dict[str, str]:
    """Cells that meet the column conditions of a rule, and of the rules that prove its `given` codes."""
    if not pack.columns:
        return {}
    values: defaultdict[str, list[str]] = defaultdict(list)
    for each in pack.rules:
        if each is rule or (each.multilabel and each.code in rule.given):
            for name, terms in each.columns.items():
                values[name.casefold()] += list(terms)[:1]
    return {name: "; ".join(terms) for name, terms in values.items()}


def _obstacles(engine: RuleEngine, compiled: CompiledRule) -> Iterator[Obstacle | None]:
    """What stops a rule in its `no_match` examples."""
    rule = compiled.rule
    for example in rule.examples:
        if not example.matches and rule.language in languages_of(example.text):
            report = engine.parse(example.text, rule.language, example_cells(engine.pack, rule))
            for sentence in report.sentences():
                yield from (attempt.obstacle for attempt in attempts_of(report, sentence, compiled))


def _rule_faults(rule: Rule, vocabulary: Vocabulary) -> Iterator[Problem]:
    if not any(example.matches for example in rule.examples):
        yield Problem(rule.path, rule.line, f"the rule {rule.id} has no example; add `examples: {{match: [...]}}`")
    for term, place in (*rule.attribute.items(), *rule.evaluation.items()):
        if _PATTERN_MARK.search(term):
            mend = "write alternatives in braces, as in {a,b}, or a star after a whole English word, as in leak*"
            yield Problem(*place, f"'{term}' is no pattern; {mend}")
        elif _STOP.search(term) and STOP in vocabulary.normaliser.phrase(term).symbols:
            yield Problem(*place, f"'{term}' holds the end of a sentence, which no match crosses; remove the stop")


def _mask_faults(mask: Mask, vocabulary: Vocabulary) -> Iterator[Problem]:
    hidden = {vocabulary.by_text[text]: place for text, place in mask.hidden.items() if text in vocabulary.by_text}
    lines: dict[Place, list[str]] = {}
    for phrase, place in mask.phrases.items():
        if written_at := hidden.get(vocabulary.by_text[phrase]):
            yield Problem(
                *place,
                f"this mask would always hide the term '{phrase}' ({written_at.path.name}:{written_at.line}), "
                "and so is ignored; make its phrase longer than the term, or remove the term",
            )
        else:
            lines.setdefault(place, []).append(phrase)
    # Braces may well make some phrases that hide nothing, so a line is judged as a whole.
    for place, phrases in lines.items():
        if not any(_hides_something(phrase, mask, vocabulary) for phrase in phrases):
            yield Problem(*place, f"the mask '{phrases[0]}' holds none of the terms that it is to hide")


def _hides_something(phrase: str, mask: Mask, vocabulary: Vocabulary) -> bool:
    folded = fold(phrase)
    if any(fold(term) in folded for term in mask.hidden):
        return True
    spelt = vocabulary.normaliser.phrase(phrase).symbols
    return any(vocabulary.normaliser.phrase(term).symbols in spelt for term in mask.hidden)


def _scalars(node: Node) -> Iterator[Node]:
    if isinstance(node.value, str):
        yield node
    elif isinstance(node.value, list):
        for item in node.value:
            yield from _scalars(item)
    else:
        for key, entry in node.value.items():
            if key not in _PROSE_KEYS:
                yield from _scalars(entry)
