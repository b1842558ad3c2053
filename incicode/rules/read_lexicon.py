"""Gathering one language's files, layer on layer, into its lexicon and its rule entries."""

import math
from collections import defaultdict
from dataclasses import replace
from typing import Any

from incicode.findings import Status
from incicode.rules.schema import Lexicon, Mask, Place, Position, Reach, Role, Terms
from incicode.rules.terms import Expander, TermList
from incicode.text.pieces import TOKEN
from incicode.text.quantities import Unit
from incicode.yamlfile import Node, unknown

SECTIONS = (
    "terms",
    "actors",
    "cues",
    "grammar",
    "masks",
    "spellings",
    "units",
    "numerals",
    "reach",
    "rules",
    "disable",
)


class LanguageFiles:
    """What the files of one language say so far."""

    def __init__(self, is_whole: bool) -> None:
        self.rule_entries: dict[str, Node] = {}
        self._lists: dict[str, dict[Any, TermList]] = defaultdict(dict)
        self._masks: list[tuple[Node, Node]] = []
        self._reach: dict[str, int] = {}
        self._disabled_terms: list[Node] = []
        self._defined: dict[tuple[int, str, str], Node] = {}
        self.expander = Expander(self._lists["terms"], is_whole)

    def add(self, layer: int, file: Node) -> None:
        """Take in a file: a list of rules, or a mapping of sections."""
        sections = {"rules": file} if isinstance(file.value, list) else file.mapping(SECTIONS)
        for section, node in sections.items():
            if section == "rules":
                self._add_rules(layer, node)
            elif section == "disable":
                self._disable(node)
            elif section == "reach":
                self._reach |= {name: value.integer(0, 100) for name, value in node.mapping(Reach._fields).items()}
            else:
                self._add_lists(layer, section, node)

    def lexicon(self) -> Lexicon:
        """The lexicon, but for its term sets: see `with_sets`."""
        lists = {
            section: {
                key: self.enabled(self.expander.expand_list(listed)) for key, listed in self._lists[section].items()
            }
            for section in ("actors", "cues", "grammar", "spellings", "units", "numerals")
        }
        expand = self.expander.expand
        return Lexicon(
            sets={},
            actors=lists["actors"],
            cues=lists["cues"],
            grammar=lists["grammar"],
            masks=tuple(
                Mask(expand([hidden]), self.enabled(expand(phrases.items()))) for hidden, phrases in self._masks
            ),
            spellings=_inverted(lists["spellings"]),
            units=_inverted(lists["units"]),
            numerals=_inverted(lists["numerals"]),
            reach=Reach(**self._reach),
        )

    def with_sets(self, lexicon: Lexicon) -> Lexicon:
        """The lexicon with its term sets, once the rules have shown which of them they use."""
        return replace(lexicon, sets=self.expander.term_sets())

    def enabled(self, terms: Terms) -> Terms:
        """The terms that no `disable` section switches off."""
        if not self._disabled_terms:
            return terms
        disabled = {term.casefold() for term in self.expander.expand(self._disabled_terms)}
        return {term: place for term, place in terms.items() if term.casefold() not in disabled}

    def _add_rules(self, layer: int, rules: Node) -> None:
        for entry in rules.items():
            if identifier := entry.mapping().get("id"):
                self._define(layer, "rule id", identifier.text(), identifier)
                # A duplicate stays too, under another key, so that its own faults are reported in the same run.
                first = self._defined[layer, "rule id", identifier.text()] is identifier
                self.rule_entries[identifier.text() if first else f"{entry.path}:{entry.line}"] = entry
            elif isinstance(entry.value, dict):
                entry.complain("this rule has no id; give it one")

    def _disable(self, node: Node) -> None:
        for kind, items in node.mapping(("rules", "terms")).items():
            for item in items.items():
                if kind == "terms":
                    self._disabled_terms.append(item)
                elif self.rule_entries.pop(item.text(), None) is None:
                    item.complain(unknown("rule id", item.text(), self.rule_entries))

    def _add_lists(self, layer: int, section: str, node: Node) -> None:
        allowed: dict[str, list[str]] = {"cues": list(Status), "grammar": list(Role)}
        for name, entry in node.mapping(allowed.get(section)).items():
            if section == "masks":
                self._masks.append((replace(entry, value=name), entry))
            elif section == "cues":
                for position, cues in entry.mapping(list(Position)).items():
                    self._update(section, (Status(name), Position(position)), cues)
            elif section == "units":
                for size, names in entry.mapping().items():
                    self._update(section, Unit(name, _number(size, names)), names)
            elif section == "spellings" and not TOKEN.search(name.lower()):
                entry.complain("a standard spelling cannot be empty")
            else:
                if section == "terms":
                    self._define(layer, "term set", name, entry)
                self._update(section, _number(name, entry) if section == "numerals" else name, entry)

    def _update(self, section: str, key: object, node: Node) -> None:
        self._lists[section].setdefault(key, TermList(Place(node.path, node.line))).update(node)

    def _define(self, layer: int, kind: str, name: str, node: Node) -> None:
        first = self._defined.setdefault((layer, kind, name), node)
        if first is not node:
            node.complain(f"duplicate {kind} '{name}', first used at {first.path.name}:{first.line}; rename one")


def _inverted(lists: dict[Any, Terms]) -> dict[str, Any]:
    return {term: key for key, terms in lists.items() for term in terms}


def _number(text: str, node: Node) -> float:
    try:
        if math.isfinite(value := float(text)):
            return value
    except ValueError:
        pass
    node.complain(f"expected a number as the key, not '{text}'")
    return 0
