"""Labels and their codes. A label is a question that is asked of every report, and a code is one of its answers."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from incicode.findings import Finding, codes_of

# The labels of the built-in packs. Analyses that set causes against a kind of event call their two roles so, too.
CAUSES = "causes"
CATEGORY = "category"


@dataclass(frozen=True, slots=True)
class Code:
    """One answer to a label, or a group of such answers.

    Attributes
    ----------
    code : str
        Its short form, such as "H4".
    names : mapping
        Its name in each language.
    definition : str
        What it covers.
    group : str or None
        The code of the group that it belongs to.
    definitions : mapping
        Its definition in each language, if it has several.
    ids : mapping
        What other systems know it by, such as {"eccairs": "29"}.
    never_with : frozenset of str
        The codes that a report cannot have beside it.
    never_alone : bool
        Whether it is given only beside another code.

    Examples
    --------
    >>> incicode.Code("E1", {"en": "Bird strike", "zh": "鸟击"}).name("zh")
    '鸟击'
    """

    code: str
    names: Mapping[str, str] = field(default_factory=dict)
    definition: str = ""
    group: str | None = None
    definitions: Mapping[str, str] = field(default_factory=dict)
    ids: Mapping[str, str] = field(default_factory=dict)
    never_with: frozenset[str] = frozenset()
    never_alone: bool = False

    def name(self, language: str = "en") -> str:
        """The name in this language, else in another, else the code itself."""
        return self.names.get(language) or next(iter(self.names.values()), self.code)

    def definition_in(self, language: str) -> str:
        """The definition in this language, else in another."""
        return self.definitions.get(language) or self.definition


@dataclass(frozen=True, slots=True, repr=False)
class Label:
    """A question that is asked of every report, such as `causes`.

    Attributes
    ----------
    name : str
        The name of its column.
    multilabel : bool
        Whether a report can have any number of its codes, and not just one.
    codes : mapping
        Each `Code`. Where a report has just one, they stand in their order of precedence.
    fallback : str or None
        The code that is given when no other is, and never beside another.
    names : mapping
        Its heading in each language.
    likeliest_first : bool
        Whether a report's codes are listed by their probability, and not sorted.

    Examples
    --------
    >>> incicode.Label.of("weather", ["FOG", "ICE"], multilabel=True)
    <Label 'weather': any of 2 codes>
    """

    name: str
    multilabel: bool = False
    codes: Mapping[str, Code] = field(default_factory=dict)
    fallback: str | None = None
    names: Mapping[str, str] = field(default_factory=dict)
    likeliest_first: bool = False

    @classmethod
    def of(cls, name: str, codes: Iterable[object], multilabel: bool = False) -> "Label":
        """A label of these codes. Give a `Code` where one has a name."""
        entries = (code if isinstance(code, Code) else Code(str(code)) for code in codes)
        return cls(name, multilabel, {entry.code: entry for entry in entries})

    def codes_in(self, findings: Iterable[Finding]) -> list[str]:
        """The codes that some findings assert and the usage rules allow, or else the fallback."""
        # Rules give no probability, so of two codes that exclude each other, the one that says so gives way.
        asserted = sorted(codes_of(findings, self.name), key=lambda code: bool(self._entry(code).never_with))
        return sorted(self.allowed(asserted)) or as_codes(self.fallback)

    def allowed(self, codes: Iterable[str]) -> list[str]:
        """Those of some codes, given the likeliest first, that the usage rules let stand together."""
        kept: list[str] = []
        for code in codes:
            if not any(self.excludes(code, other) for other in kept):
                kept.append(code)
        return [] if all(self._entry(code).never_alone for code in kept) else kept

    def excludes(self, code: str, other: str) -> bool:
        """Whether a report cannot have both of two codes."""
        is_listed = other in self._entry(code).never_with or code in self._entry(other).never_with
        return is_listed or self.fallback in (code, other)

    def in_order(self, codes: Iterable[str]) -> list[str]:
        """Some codes, given the likeliest first, as an answer lists them."""
        return list(codes) if self.likeliest_first else sorted(codes)

    def cell(self, codes: Collection[str]) -> str | list[str] | None:
        """These codes as the label's column holds them: a list, or one code."""
        return list(codes) if self.multilabel else next(iter(codes), None)

    def _entry(self, code: str) -> Code:
        return self.codes.get(code) or Code(code)

    def __repr__(self) -> str:
        return f"<Label {self.name!r}: {'any' if self.multilabel else 'one'} of {len(self.codes)} codes>"


@dataclass(frozen=True, slots=True, repr=False)
class Taxonomy:
    """The labels that a pack declares.

    Attributes
    ----------
    name : str
        The pack's name.
    labels : mapping
        Each `Label`, by name.
    groups : mapping
        The groups that their codes belong to, each as a `Code`.

    Examples
    --------
    >>> incicode.RuleEngine.load("aviation").taxonomy.name_of("causes", "E1")
    'Bird strike'
    """

    name: str = ""
    labels: Mapping[str, Label] = field(default_factory=dict)
    groups: Mapping[str, Code] = field(default_factory=dict)

    def label(self, name: str) -> Label:
        """The label of this name. One that the pack does not declare has no codes."""
        return self.labels.get(name) or Label(name)

    def codes(self, label: str) -> Mapping[str, Code]:
        """The codes of a label."""
        return self.label(label).codes

    def name_of(self, label: str, code: str, language: str = "en") -> str:
        """The name of a code, or the code itself where the taxonomy does not have it."""
        return self.codes(label).get(code, Code(code)).name(language)

    def __repr__(self) -> str:
        return f"<Taxonomy {self.name!r}: {', '.join(self.labels)}>"


def label_for(role: str, labels: Mapping[str, Label]) -> str:
    """The label that stands for "causes" or "category": the one of that name, or else the first of the same shape."""
    others = [label for name, label in labels.items() if name not in (CAUSES, CATEGORY)]
    alike = [label.name for label in others if label.multilabel == (role == CAUSES)]
    return role if role in labels or not alike else alike[0]


def as_codes(cell: str | Iterable[str] | None) -> list[str]:
    """The inverse of `Label.cell`."""
    if cell is None:
        return []
    return [cell] if isinstance(cell, str) else list(cell)
