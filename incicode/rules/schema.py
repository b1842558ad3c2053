"""A rule pack as plain data, after its files are checked and its term sets expanded."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from incicode.findings import Status
from incicode.taxonomy import Taxonomy
from incicode.text.normalise import Normaliser
from incicode.text.quantities import Quantity, QuantityReader, Unit

FORMAT_VERSION = 1


class Place(NamedTuple):
    """Where something was written."""

    path: Path
    line: int


Terms = Mapping[str, Place]
"""Terms with their braces and sets expanded, and the line that each came from."""


class Order(StrEnum):
    """Which of a rule's two keywords stands first."""

    ANY = "any"
    ATTRIBUTE_FIRST = "attribute-first"
    EVALUATION_FIRST = "evaluation-first"


class Scope(StrEnum):
    """The stretch that a rule's keywords must share."""

    CLAUSE = "clause"
    SENTENCE = "sentence"


class Extent(StrEnum):
    """Where a rule looks for the terms of `unless` or `context`."""

    CLAUSE = "clause"
    SENTENCE = "sentence"
    EARLIER = "earlier"  # anywhere in the report before the match
    REPORT = "report"


class Position(StrEnum):
    """Where a cue stands from the words that it governs."""

    OPENING = "opening"  # anywhere earlier in the sentence
    LEADING = "leading"  # first in the sentence, and in their clause
    BEFORE = "before"  # earlier in the clause
    JUST_BEFORE = "just_before"
    AFTER = "after"
    CLOSING = "closing"  # after them, and last in the clause
    ENDING = "ending"  # anywhere later in the sentence


class Role(StrEnum):
    """The lists of the `grammar` section."""

    JOINERS = "joiners"
    LIST_CLOSERS = "list_closers"
    VERBS = "verbs"
    CLAUSE_STARTS = "clause_starts"
    CONTRASTS = "contrasts"
    DENIAL_ENDS = "denial_ends"
    OBJECT_MARKERS = "object_markers"
    AGENT_MARKERS = "agent_markers"
    ARTICLES = "articles"
    PRONOUNS = "pronouns"
    MEASURES = "measures"
    DECIMAL_POINTS = "decimal_points"
    RANGES = "ranges"
    UNIT_FILLERS = "unit_fillers"
    LESS_THAN = "less_than"
    MORE_THAN = "more_than"
    OR_LESS = "or_less"
    OR_MORE = "or_more"


class Reach(NamedTuple):
    """How many tokens may lie between two things that belong together."""

    keywords: int = 8
    quantity: int = 5
    cue: int = 10
    near: int = 3
    list_item: int = 4


class Threshold(NamedTuple):
    """Limits in the base unit of a dimension."""

    dimension: str
    below: float | None
    above: float | None

    def is_met_by(self, quantity: Quantity) -> bool:
        return (self.below is None or quantity.least < self.below) and (
            self.above is None or quantity.most > self.above
        )


class Example(NamedTuple):
    """A text that a rule must assert its code of, or must not."""

    text: str
    matches: bool
    place: Place


@dataclass(frozen=True, eq=False, slots=True)
class Rule:
    """One rule; docs/rules.md explains each key."""

    id: str
    language: str
    path: Path
    line: int
    label: str
    code: str
    subject: frozenset[str]
    attribute: Terms
    evaluation: Terms
    threshold: Threshold | None
    order: Order
    within: int | None
    scope: Scope
    not_between: Terms
    unless: Terms
    context: Terms
    given: frozenset[str]
    headline: bool
    priority: int
    examples: tuple[Example, ...]
    unless_in: Extent = Extent.CLAUSE
    context_in: Extent = Extent.SENTENCE

    @property
    def is_inference(self) -> bool:
        """Whether it has no keywords, and gives its category on the strength of a cause alone."""
        return bool(self.given) and not (self.attribute or self.evaluation)


class TermSet(NamedTuple):
    """A named list of the `terms` section."""

    terms: Terms
    place: Place
    is_used: bool


class Mask(NamedTuple):
    """Longer phrases, inside which some terms do not count."""

    hidden: Terms
    phrases: Terms


@dataclass(frozen=True, slots=True)
class Lexicon:
    """All the words of one language that a pack's rules rest on."""

    sets: Mapping[str, TermSet]
    actors: Mapping[str, Terms]
    cues: Mapping[tuple[Status, Position], Terms]
    grammar: Mapping[str, Terms]
    masks: tuple[Mask, ...]
    spellings: Mapping[str, str]
    units: Mapping[str, Unit]
    numerals: Mapping[str, float]
    reach: Reach

    def normaliser(self) -> Normaliser:
        """A new normaliser with these spellings. A mask over a variant keeps it from being respelt."""
        masks = [mask for mask in self.masks if not self.spellings.keys().isdisjoint(mask.hidden)]
        return Normaliser(self.spellings, [phrase for mask in masks for phrase in mask.phrases])

    def quantity_reader(self, normaliser: Normaliser) -> QuantityReader:
        return QuantityReader(normaliser.words, self.units, self.numerals, self.grammar)


class SourceFile(NamedTuple):
    """A YAML file of a pack. A later layer adds to the earlier ones and overrides them."""

    layer: int
    language: str
    path: Path
    text: str


@dataclass(frozen=True, eq=False, slots=True)
class Pack:
    """A taxonomy, its rules, and a lexicon for each language."""

    taxonomy: Taxonomy
    rules: tuple[Rule, ...]
    lexicons: Mapping[str, Lexicon]
    default_actor: str | None
    sources: tuple[SourceFile, ...]

    def normaliser(self, language: str) -> Normaliser:
        return self.lexicons[language].normaliser()
