"""Expanding term lists: `$name` is a term set, `{a,b}` stands for each alternative, and `leak*` for each inflection."""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import product

from incicode.errors import InputError
from incicode.messages import tr
from incicode.rules.schema import Place, Terms, TermSet
from incicode.text.inflection import inflections
from incicode.yamlfile import Node, unknown

MAX_EXPANSION = 50_000
MAX_TOTAL = 5_000_000
MAX_NESTING = 30
MAX_TERM_LENGTH = 200

_PIECE = re.compile(r"[{},]|[^{},]+")
_INFLECTED = re.compile(r"(?<![\w$])([A-Za-z]{2,40})\*(?!\w)")
_HAS_CONTENT = re.compile(r"""[^\s'"`*#_()\[\]“”‘’《》【】「」『』（）]""").search


@dataclass
class TermList:
    """A list as the layers of a pack leave it: a plain list adds to it; `replace` and `remove` change it."""

    place: Place
    added: list[Node] = field(default_factory=list)
    removed: list[Node] = field(default_factory=list)

    def update(self, node: Node) -> None:
        """Apply one more layer's entry."""
        changes = node.mapping(("add", "remove", "replace")) if isinstance(node.value, dict) else {"add": node}
        if "replace" in changes:
            self.added, self.removed = [], []
        for change, items in changes.items():
            (self.removed if change == "remove" else self.added).extend(items.items())


class Expander:
    """Expands the lists of one language against its term sets. Each fault is reported at its item's line."""

    def __init__(self, sets: Mapping[str, TermList], is_complete: bool = True) -> None:
        self._sets = sets
        # While one file is not valid YAML, its sets would look unknown in all the others.
        self._is_complete = is_complete
        self._expanded: dict[str, Terms] = {}
        self._open: list[str] = []
        self._used: set[str] = set()
        self._total = 0

    def expand(self, items: Iterable[Node]) -> dict[str, Place]:
        """The terms that the items of a list stand for."""
        terms: dict[str, Place] = {}
        for item in items:
            try:
                terms |= self._item(item)
            except InputError as fault:
                item.complain(str(fault))
        return terms

    def expand_list(self, listed: TermList) -> Terms:
        """The terms that the layers have added to a list, less those that they have removed."""
        terms = self.expand(listed.added)
        for term in self.expand(listed.removed):
            terms.pop(term, None)
        return terms

    def term_sets(self) -> dict[str, TermSet]:
        """Every set, expanded. Ask last: it tells which sets the other lists have used."""
        expanded = {name: self._set(name) for name in self._sets}
        return {name: TermSet(terms, self._sets[name].place, name in self._used) for name, terms in expanded.items()}

    def _item(self, item: Node) -> Terms:
        if isinstance(item.value, dict) and not any(entry.value for entry in item.value.values()):
            raise InputError(tr("a term that starts with { needs quotes around it"))
        text = item.text().strip()
        if self._total > MAX_TOTAL or not isinstance(item.value, str):
            return {}
        if text.startswith("$") and "{" not in text:
            terms = self._reference(text)
        else:
            braced = _INFLECTED.sub(_with_inflections, text) if "*" in text else text
            spelt = self._braces(braced) if "{" in braced or "}" in braced or "$" in braced else [text]
            terms = dict.fromkeys(filter(_HAS_CONTENT, map(str.strip, spelt)), Place(item.path, item.line))
            if spelt and not terms:
                raise InputError(tr("an empty term; remove it"))
            if max(map(len, terms), default=0) > MAX_TERM_LENGTH:
                raise InputError(tr("a term is longer than {limit} characters; shorten it", limit=MAX_TERM_LENGTH))
        self._total += len(terms)
        if self._total > MAX_TOTAL:
            raise InputError(
                tr(
                    "the pack's lists expand to more than {limit:,} terms; pair keywords in rules instead",
                    limit=MAX_TOTAL,
                )
            )
        return terms

    def _reference(self, reference: str) -> Terms:
        name = reference.removeprefix("$")
        if name not in self._sets:
            if not self._is_complete:
                return {}
            raise InputError(unknown(tr("term set"), reference, [f"${known}" for known in self._sets]))
        if name in self._open:
            circle = " -> ".join(f"${step}" for step in [*self._open[self._open.index(name) :], name])
            raise InputError(tr("circular term set: {circle}; remove one of these references", circle=circle))
        if len(self._open) >= MAX_NESTING:
            raise InputError(tr("term sets nest more than {limit} deep; flatten them", limit=MAX_NESTING))
        self._used.add(name)
        return self._set(name)

    def _set(self, name: str) -> Terms:
        if name not in self._expanded:
            self._open.append(name)
            self._expanded[name] = self.expand_list(self._sets[name])
            self._open.pop()
        return self._expanded[name]

    def _braces(self, text: str) -> list[str]:
        # Each open brace has its finished alternatives, and the factors of the one being read.
        stack: list[tuple[list[str], list[list[str]]]] = [([], [])]
        for piece in _PIECE.findall(text):
            alternatives, factors = stack[-1]
            if piece == "{":
                stack.append(([], []))
            elif piece in ",}" and len(stack) > 1:
                alternatives += _product(factors, len(alternatives), text)
                factors.clear()
                if piece == "}":
                    stack.pop()
                    stack[-1][1].append(alternatives)
            elif piece == "}":
                raise InputError(
                    tr("'{text}' closes a brace that it never opened; put the whole term in quotes", text=text)
                )
            elif "$" not in piece:
                factors.append([piece])
            elif piece.strip().startswith("$") and len(stack) > 1:
                factors.append(list(self._reference(piece.strip())))
            else:
                raise InputError(tr("in '{text}', put the term set in braces, as in {{$name}}", text=text))
        if len(stack) > 1:
            raise InputError(tr("'{text}' leaves a brace open; put the whole term in quotes", text=text))
        return _product(stack[0][1], 0, text)


def _with_inflections(starred: re.Match[str]) -> str:
    return "{" + ",".join(inflections(starred[1])) + "}"


def _product(factors: list[list[str]], so_far: int, text: str) -> list[str]:
    """Each way to choose one alternative of every factor. The limits are checked before any term is made."""
    count = math.prod(map(len, factors))
    if so_far + count > MAX_EXPANSION:
        raise InputError(
            tr(
                "'{text}' expands to more than {limit:,} terms; split it into attribute and evaluation",
                text=text[:60],
                limit=MAX_EXPANSION,
            )
        )
    if count > 1 and sum(max(map(len, factor)) for factor in factors) > MAX_TERM_LENGTH:
        raise InputError(tr("a term is longer than {limit} characters; shorten it", limit=MAX_TERM_LENGTH))
    return list(map("".join, product(*factors)))
