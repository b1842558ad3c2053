"""The names of codes, and the wider classes that causes roll up to."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Self

from incicode.files import StrPath
from incicode.messages import tr
from incicode.rules.tables import entries, named_code, open_table
from incicode.taxonomy import CATEGORY, CAUSES, Code, Taxonomy
from incicode.text.language import ENGLISH, LANGUAGES
from incicode.triples import Concept

GROUP, HFACS, HFACS_LEVEL = ROLL_UPS = "group", "hfacs", "hfacs_level"
LABELS = (CAUSES, CATEGORY, *ROLL_UPS)


@dataclass(frozen=True, repr=False)
class Hierarchy:
    """The names of codes, and the wider classes that causes roll up to: groups, HFACS categories and HFACS levels.

    Attributes
    ----------
    codes : mapping
        The codes of each label, and of each kind of wider class.
    parents : mapping
        The classes that each `Concept` directly belongs to.
    """

    codes: Mapping[str, Mapping[str, Code]] = field(default_factory=dict)
    parents: Mapping[Concept, list[Concept]] = field(default_factory=dict)

    @classmethod
    def of(cls, taxonomy: Taxonomy, hfacs: StrPath | None = None) -> Self:
        """A taxonomy's codes and groups, and the classes of a table like `rules/aviation/hfacs.yaml`."""
        causes = taxonomy.codes(CAUSES)
        levels: dict[str, Code] = {}
        categories: dict[str, Code] = {}
        parents = defaultdict(list)
        for cause in causes.values():
            if cause.group:
                parents[Concept(CAUSES, cause.code)].append(Concept(GROUP, cause.group))
        if hfacs:
            with open_table(hfacs, ("levels", "categories")) as table:
                for code, node in table["levels"].mapping().items():
                    levels[code] = named_code(code, entries(node, (), LANGUAGES))
                for code, node in table["categories"].mapping().items():
                    fields = entries(node, ["level"], ["causes", *LANGUAGES])
                    categories[code] = named_code(code, fields)
                    parents[Concept(HFACS, code)].append(
                        Concept(HFACS_LEVEL, fields["level"].choice(tr("level"), levels))
                    )
                    for item in fields["causes"].items():
                        member = item.choice(tr("cause"), causes) if causes else item.text()
                        parents[Concept(CAUSES, member)].append(Concept(HFACS, code))
        classes = {GROUP: taxonomy.groups, HFACS: categories, HFACS_LEVEL: levels}
        codes = {name: taxonomy.codes(name) for name in (CAUSES, CATEGORY, *taxonomy.labels)}
        return cls(codes | classes, dict(parents))

    def name(self, concept: Concept, language: str = ENGLISH) -> str:
        """The concept's name, or its code where it has none."""
        return self._entry(concept).name(language)

    def definition(self, concept: Concept, language: str = ENGLISH) -> str:
        """What the concept covers, if its pack says so."""
        return self._entry(concept).definition_in(language)

    def names(self, label: str, codes: Iterable[str], language: str) -> list[str]:
        """The names of several codes of one label."""
        return [self.name(Concept(label, code), language) for code in codes]

    def ancestors(self, concept: Concept) -> list[Concept]:
        """Every class that the concept belongs to, the nearest first."""
        found = list(self.parents.get(concept, ()))
        for parent in self.parents.get(concept, ()):
            found += self.ancestors(parent)
        return list(dict.fromkeys(found))

    def rolled_up(self, cause: str, label: str) -> list[str]:
        """The classes of one kind, such as "group", that a cause belongs to."""
        return [ancestor.code for ancestor in self.ancestors(Concept(CAUSES, cause)) if ancestor.label == label]

    def _entry(self, concept: Concept) -> Code:
        return self.codes.get(concept.label, {}).get(concept.code, Code(concept.code))

    def __repr__(self) -> str:
        return f"<Hierarchy of {sum(map(len, self.codes.values())):,} codes and classes>"
