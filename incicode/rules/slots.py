"""Terms and rules as the matcher holds them."""

from dataclasses import dataclass
from typing import NamedTuple

from incicode.findings import Status
from incicode.rules.schema import Position, Rule


@dataclass(eq=False, slots=True)
class Term:
    """All the written terms that normalise to one phrase."""

    text: str
    roles: tuple[str, ...] = ()
    actors: frozenset[str] = frozenset()
    cues: tuple[tuple[Status, Position], ...] = ()
    hides: frozenset["Term"] = frozenset()
    is_attribute: bool = False


class Slots(NamedTuple):
    """A rule with its lists as terms. `keyword` is its attribute, or else its evaluation; `partner` is the other."""

    rule: Rule
    keyword: frozenset[Term]
    partner: frozenset[Term]
    not_between: frozenset[Term]
    unless: frozenset[Term]
    context: frozenset[Term]
    subject: frozenset[Term]
    """The names and pronouns of which a sentence must hold one; none if the pack's default actor will do."""
    units: frozenset[Term]
