"""The connectives of a language, compiled together with a pack's cues and grammar."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from incicode.analytics.tables import entries
from incicode.errors import Problem, ProblemsError
from incicode.files import BUILTIN_LEXICONS
from incicode.rules.schema import Pack, Place, Terms
from incicode.rules.terms import Expander, TermList
from incicode.rules.vocabulary import Vocabulary
from incicode.triples import Relation
from incicode.yamlfile import read_yaml

COPULAS, INCIDENT, CIRCUMSTANCES, IGNORE = WORD_LISTS = "copulas", "incident", "circumstances", "ignore"


class Shape(StrEnum):
    """Where a link's head and tail stand from its connective, `x`."""

    FORWARD = "forward"  # HEAD x TAIL
    CONTINUING = "continuing"  # the same, and the head may lie in the sentence before
    BACKWARD = "backward"  # TAIL x HEAD; leading where it opens a statement
    LEADING = "leading"  # x HEAD, TAIL
    FRONTED = "fronted"  # x TAIL was HEAD; forward where something stands before it
    CLOSING = "closing"  # TAIL was HEAD x
    VERDICT = "verdict"  # HEAD was TAIL x; the incident is the tail if none is named
    HEADING = "heading"  # TAIL x HEAD; the incident is the tail if none is named


class Reach(NamedTuple):
    """How many tokens and commas may lie between a connective and a finding."""

    before: int
    after: int
    commas_before: int
    commas_after: int


@dataclass(frozen=True)
class Connectives:
    """A vocabulary in which each list of connectives is one more grammatical role."""

    vocabulary: Vocabulary
    meanings: Mapping[str, tuple[Relation, Shape]]
    reach: Reach


@lru_cache(maxsize=8)
def load_connectives(pack: Pack, language: str) -> Connectives:
    """Read `lexicons/LANGUAGE/connectives.yaml`."""
    problems: list[Problem] = []
    file = read_yaml(BUILTIN_LEXICONS / language / "connectives.yaml", problems)
    sections = entries(file, ("reach", "terms", "relations", *WORD_LISTS))
    sets = {name: TermList(Place(n.path, n.line), n.items()) for name, n in sections["terms"].mapping().items()}
    expander = Expander(sets, is_whole=True)
    roles: dict[str, Terms] = {name: expander.expand(sections[name].items()) for name in WORD_LISTS}
    meanings = {}
    for relation, shapes in sections["relations"].mapping(tuple(Relation)).items():
        for shape, terms in shapes.mapping(tuple(Shape)).items():
            roles[f"{relation} {shape}"] = expander.expand(terms.items())
            meanings[f"{relation} {shape}"] = Relation(relation), Shape(shape)
    reach = {name: node.integer(0, 200) for name, node in entries(sections["reach"], Reach._fields).items()}
    if problems:
        raise ProblemsError(problems)
    lexicon = pack.lexicons[language]
    vocabulary = Vocabulary(replace(lexicon, grammar={**lexicon.grammar, **roles}), rules=())
    return Connectives(vocabulary, meanings, Reach(**reach))
