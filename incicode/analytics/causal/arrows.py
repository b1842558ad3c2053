"""Which pairs of a pack's codes an arrow may join, by the table beside its taxonomy."""

from dataclasses import dataclass
from typing import Self

from incicode.analytics.archive import Archive
from incicode.messages import tr
from incicode.rules.tables import open_table, own_table
from incicode.taxonomy import CATEGORY, CAUSES, as_codes, label_for
from incicode.triples import Concept

TABLE = "graph.yaml"


@dataclass(frozen=True)
class ArrowLimits:
    """The pairs of codes that name one fact, the conditions that nothing leads to, and the fallback codes."""

    synonyms: frozenset[frozenset[Concept]]
    conditions: frozenset[Concept]
    fallbacks: frozenset[Concept]

    @classmethod
    def of(cls, archive: Archive) -> Self:
        """From an archive's taxonomy and, where its pack has one, a table like `rules/aviation/graph.yaml`."""
        labels = archive.taxonomy.labels
        fallbacks = {Concept(role, code) for role in (CAUSES, CATEGORY) for code in as_codes(labels[role].fallback)}
        synonyms, conditions = set(), set()
        if archive.pack and (path := own_table(archive.pack, TABLE)):
            declared = archive.pack.taxonomy
            causes, categories = (declared.codes(label_for(role, declared.labels)) for role in (CAUSES, CATEGORY))
            with open_table(path, ("restates", "conditions")) as table:
                for category, members in table["restates"].mapping(list(categories)).items():
                    for cause in members.items():
                        pair = Concept(CATEGORY, category), Concept(CAUSES, cause.choice(tr("cause"), causes))
                        synonyms.add(frozenset(pair))
                conditions = {
                    Concept(CAUSES, cause.choice(tr("cause"), causes)) for cause in table["conditions"].items()
                }
        return cls(frozenset(synonyms), frozenset(conditions), frozenset(fallbacks))

    def restates(self, first: Concept, second: Concept) -> bool:
        """Whether two codes name one fact."""
        return frozenset((first, second)) in self.synonyms

    def allow(self, head: Concept, tail: Concept) -> bool:
        """Whether it says something, and something possible, that the one led to the other."""
        is_empty = head in self.fallbacks or tail in self.fallbacks
        is_backward = head.label == CATEGORY or tail in self.conditions
        return not (is_empty or is_backward or self.restates(head, tail))
