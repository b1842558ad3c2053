"""The codes of a field: its causes, their groups, and its categories."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from incicode.findings import CATEGORY, CAUSES


@dataclass(frozen=True, slots=True)
class Code:
    """A cause, a category or a group of causes."""

    code: str
    names: Mapping[str, str] = field(default_factory=dict)
    definition: str = ""
    group: str | None = None

    def name(self, language: str = "en") -> str:
        """The name in this language, else in another, else the code itself."""
        return self.names.get(language) or next(iter(self.names.values()), self.code)


@dataclass(frozen=True, slots=True)
class Taxonomy:
    """A pack's codes. Categories stand in their order of precedence."""

    name: str
    causes: Mapping[str, Code] = field(default_factory=dict)
    groups: Mapping[str, Code] = field(default_factory=dict)
    categories: Mapping[str, Code] = field(default_factory=dict)
    fallback_category: str | None = None

    def codes(self, label: str) -> Mapping[str, Code]:
        """The codes of `causes` or `category`; none for any other label."""
        return {CAUSES: self.causes, CATEGORY: self.categories}.get(label, {})

    def name_of(self, label: str, code: str, language: str = "en") -> str:
        """The name of a code, or the code itself where the taxonomy does not have it."""
        known = self.codes(label).get(code)
        return known.name(language) if known else code
