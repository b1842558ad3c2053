"""Reading the files of one language, layer on layer, into its lexicon and its rules."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import replace
from enum import StrEnum
from functools import cached_property
from typing import Any, TypeVar

from incicode.findings import Status
from incicode.messages import tr
from incicode.rules.schema import (
    LINK_WORDS,
    ConnectiveWords,
    Example,
    Extent,
    Lexicon,
    LinkReach,
    Mask,
    Order,
    Place,
    Position,
    Reach,
    Role,
    Rule,
    Scope,
    Shape,
    Terms,
    Threshold,
)
from incicode.rules.taxonomy_file import TaxonomyReader
from incicode.rules.terms import Expander, TermList
from incicode.taxonomy import CATEGORY, CAUSES, Label
from incicode.text.quantities import QuantityReader, Unit
from incicode.text.symbols import TOKEN
from incicode.triples import Relation
from incicode.yamlfile import Node, unknown

SECTIONS = (
    *("rules", "disable", "terms", "actors", "masks", "spellings", "cues", "grammar", "units", "numerals", "reach"),
    *("narrators", "words", "connectives", "search"),
)
CONNECTIVE_KEYS = ("reach", "terms", "relations", *LINK_WORDS)
SEARCH_KEYS = ("question_words", "same_words")

SHORT_FORM = {"cause": CAUSES, "category": CATEGORY}  # `cause: X` stands for `label: causes` and `code: X`
CODE_KEYS = ("code", *SHORT_FORM)
TERM_KEYS = ("attribute", "evaluation", "not_between", "unless", "context")
SINGLE_CODE_KEYS = ("given", "headline", "priority")
# Each of these keys has no effect without one of the others named.
DEPENDENT_KEYS = {
    **dict.fromkeys(("order", "within", "scope", "not_between"), ("evaluation", "threshold")),
    "unless_in": ("unless",),
    "context_in": ("context",),
    "given_in": ("given",),
    "label": ("code",),
}
RULE_KEYS = {
    "id",
    "subject",
    "threshold",
    "columns",
    "examples",
    *CODE_KEYS,
    *TERM_KEYS,
    *SINGLE_CODE_KEYS,
    *DEPENDENT_KEYS,
}
MAX_WITHIN = 100
_NOT = "not "  # before a code of `given`

_Option = TypeVar("_Option", bound=StrEnum)


class LanguageFiles:
    """The merged sections of one language's files. Their terms are expanded when `lexicon` or `rules` is first read.

    `is_complete` is false if a file could not be parsed, whose term sets would look unknown in all the others.
    """

    def __init__(
        self, language: str, files: Iterable[tuple[int, Node]], labels: TaxonomyReader, is_complete: bool
    ) -> None:
        self.language = language
        self.rule_entries: dict[str, tuple[int, Node]] = {}
        self._labels = labels
        self._lists: defaultdict[str, dict[Any, TermList]] = defaultdict(dict)
        self._masks: list[tuple[Node, Node]] = []
        self._reach: dict[str, int] = {}
        self._link_reach: dict[str, int] = {}
        self._disabled_items: list[Node] = []
        self._narrator_classes: list[Node] = []
        self._defined: dict[tuple[int, str, str], Node] = {}
        self.expander = Expander(self._lists["terms"], is_complete)
        # Connectives have term sets of their own, so that their names never clash with those of a pack's rules.
        self._link_expander = Expander(self._lists["link_terms"], is_complete)
        for layer, file in files:
            sections = {"rules": file} if isinstance(file.value, list) else file.mapping(SECTIONS)
            for section, node in sections.items():
                self._add_section(layer, section, node)

    @cached_property
    def lexicon(self) -> Lexicon:
        """All of the language's words but the rules' own."""
        masks = [Mask(self.expander.expand([hidden]), self._terms(phrases)) for hidden, phrases in self._masks]
        self._link_expander.term_sets()  # reports the faults of sets that no connective uses
        relations, link_words = (self._expanded_lists(key, self._link_expander) for key in ("relations", "link_words"))
        actors = self._enabled_lists("actors")
        return Lexicon(
            actors=actors,
            narrators=self._narrators(actors),
            cues=self._enabled_lists("cues"),
            grammar=self._enabled_lists("grammar"),
            masks=tuple(masks),
            spellings=_inverted(self._enabled_lists("spellings")),
            units=_inverted(self._enabled_lists("units")),
            numerals=_inverted(self._enabled_lists("numerals")),
            reach=Reach(**self._reach),
            connectives=ConnectiveWords(relations, link_words, LinkReach(**self._link_reach)),
            question_words=tuple(_inverted(self._expanded_lists("question_words", self.expander))),
            same_words=_inverted(self._expanded_lists("same_words", self.expander)),
            words=tuple(_inverted(self._enabled_lists("words"))),
        )

    @cached_property
    def rules(self) -> tuple[Rule, ...]:
        """The language's rules, in the order of the files."""
        return tuple(self._rule(layer, entry) for layer, entry in self.rule_entries.values())

    def _add_section(self, layer: int, section: str, node: Node) -> None:
        match section:
            case "rules":
                self._add_rules(layer, node)
            case "disable":
                self._disable(node)
            case "reach":
                self._reach |= {name: value.integer(0, 100) for name, value in node.mapping(Reach._fields).items()}
            case "masks":
                self._masks += [(replace(phrases, value=term), phrases) for term, phrases in node.mapping().items()]
            case "cues":
                for status, positions in node.mapping(list(Status)).items():
                    for position, cues in positions.mapping(list(Position)).items():
                        self._update(section, (Status(status), Position(position)), cues)
            case "narrators":
                self._narrator_classes += [replace(entry, value=name) for name, entry in node.mapping().items()]
                self._add_named_lists(layer, section, node)
            case "words":
                self._update(section, None, node)
            case "connectives":
                self._add_connectives(node)
            case "search":
                node.mapping(SEARCH_KEYS)
                self._update("question_words", None, node.get("question_words"))
                self._add_named_lists(layer, "same_words", node.get("same_words"))
            case _:
                self._add_named_lists(layer, section, node)

    def _add_rules(self, layer: int, rules: Node) -> None:
        for entry in rules.items():
            if identifier := entry.mapping().get("id"):
                is_first = self._define(layer, tr("rule id"), identifier.text(), identifier)
                # A duplicate stays too, under another key, so that its own faults are reported in the same run.
                self.rule_entries[identifier.text() if is_first else f"{entry.path}:{entry.line}"] = layer, entry
            elif isinstance(entry.value, dict):
                entry.complain(tr("this rule has no id; give it one"))

    def _disable(self, node: Node) -> None:
        node.mapping(("rules", "terms"))
        self._disabled_items += node.get("terms").items()
        for item in node.get("rules").items():
            if self.rule_entries.pop(item.text(), None) is None:
                item.complain(unknown(tr("rule id"), item.text(), self.rule_entries))

    def _add_connectives(self, node: Node) -> None:
        for key, entry in node.mapping(CONNECTIVE_KEYS).items():
            if key in LINK_WORDS:
                self._update("link_words", key, entry)
        for name, value in node.get("reach").mapping(LinkReach._fields).items():
            self._link_reach[name] = value.integer(0, 200)
        for name, terms in node.get("terms").mapping().items():
            self._update("link_terms", name, terms)
        for relation, shapes in node.get("relations").mapping(list(Relation)).items():
            for shape, terms in shapes.mapping(list(Shape)).items():
                self._update("relations", (Relation(relation), Shape(shape)), terms)

    def _add_named_lists(self, layer: int, section: str, node: Node) -> None:
        for name, entry in node.mapping(list(Role) if section == "grammar" else None).items():
            if section == "terms":
                self._define(layer, tr("term set"), name, entry)
            if section == "units":
                for size, names in entry.mapping().items():
                    self._update(section, Unit(name, _number(size, names)), names)
            elif section in ("spellings", "same_words") and not TOKEN.search(name.lower()):
                entry.complain(tr("a standard spelling cannot be empty"))
            else:
                self._update(section, _number(name, entry) if section == "numerals" else name, entry)

    def _update(self, section: str, key: object, node: Node) -> None:
        self._lists[section].setdefault(key, TermList(Place(node.path, node.line))).update(node)

    def _define(self, layer: int, kind: str, name: str, node: Node) -> bool:
        """Record a name, which a layer may use once. Returns whether this is its first use."""
        first = self._defined.setdefault((layer, kind, name), node)
        if first is not node:
            node.complain(
                tr(
                    "duplicate {kind} '{name}', first used at {file}:{line}; rename one",
                    kind=kind,
                    name=name,
                    file=first.path.name,
                    line=first.line,
                )
            )
        return first is node

    def _narrators(self, actors: Collection[str]) -> dict[str, Terms]:
        for name in self._narrator_classes:
            name.choice(tr("actor class"), actors)
        return self._enabled_lists("narrators")

    def _enabled_lists(self, section: str) -> dict[Any, Terms]:
        return {key: self._enabled(terms) for key, terms in self._expanded_lists(section, self.expander).items()}

    def _expanded_lists(self, section: str, expander: Expander) -> dict[Any, Terms]:
        return {key: expander.expand_list(listed) for key, listed in self._lists[section].items()}

    def _terms(self, node: Node) -> Terms:
        return self._enabled(self.expander.expand(node.items()))

    def _enabled(self, terms: Terms) -> Terms:
        """The terms that no `disable` section switches off."""
        if not self._disabled:
            return terms
        return {term: place for term, place in terms.items() if term.casefold() not in self._disabled}

    @cached_property
    def _disabled(self) -> set[str]:
        return {term.casefold() for term in self.expander.expand(self._disabled_items)}

    def _rule(self, layer: int, entry: Node) -> Rule:
        fields = entry.mapping(RULE_KEYS)
        label, code = self._label_and_code(layer, fields)
        _check_keys(entry, fields, label)
        subject = frozenset(
            item.choice(tr("actor class"), self.lexicon.actors) for item in entry.get("subject").items()
        )
        terms = {key: self._terms(entry.get(key)) for key in TERM_KEYS}
        if "attribute" not in fields and "evaluation" not in fields:
            for actor in sorted(subject):
                terms["attribute"] = {**terms["attribute"], **self.lexicon.actors.get(actor, {})}
        elif "attribute" in fields and "evaluation" in fields and not (terms["attribute"] and terms["evaluation"]):
            # With every term of one slot switched off, the other must not fire alone.
            terms["attribute"], terms["evaluation"] = {}, {}
        given, not_given = self._given(entry.get("given"))
        if not_given and not (given or terms["attribute"] or terms["evaluation"]):
            entry.complain(tr("this rule says only what must be absent; give it keywords, or a code to be given"))
        return Rule(
            id=fields["id"].text(),
            language=self.language,
            path=entry.path,
            line=entry.line,
            label=label.name,
            code=code,
            multilabel=label.multilabel,
            also_counts=self._labels.also_counts.get((label.name, code), frozenset()),
            subject=subject,
            threshold=self._threshold(fields["threshold"]) if "threshold" in fields else None,
            order=_option(fields, "order", Order.ANY),
            within=fields["within"].integer(0, MAX_WITHIN) if "within" in fields else None,
            scope=_option(fields, "scope", Scope.CLAUSE),
            unless_in=_option(fields, "unless_in", Extent.CLAUSE),
            context_in=_option(fields, "context_in", Extent.SENTENCE),
            given=given,
            not_given=not_given,
            given_in=_option(fields, "given_in", Extent.REPORT),
            columns={name.strip(): self._terms(cells) for name, cells in entry.get("columns").mapping().items()},
            headline="headline" in fields and fields["headline"].boolean("headline"),
            priority=fields["priority"].integer(-100, 100) if "priority" in fields else 0,
            examples=_examples(entry.get("examples")),
            **terms,
        )

    def _label_and_code(self, layer: int, fields: dict[str, Node]) -> tuple[Label, str]:
        """What a rule gives. The label has no name where the rule's entry is at fault."""
        taxonomy = self._labels.taxonomy
        for key, name in SHORT_FORM.items():
            if key in fields:
                return taxonomy.label(name), fields[key].choice(key, taxonomy.codes(name))
        if "code" not in fields:
            return Label(""), ""
        if "label" in fields:
            label = taxonomy.label(fields["label"].choice(tr("label"), taxonomy.labels))
            is_known = label.name in taxonomy.labels
            return label, fields["code"].choice(tr("{label} code", label=label.name), label.codes) if is_known else ""
        code = fields["code"].choice(tr("code"), {code for _, code in self._labels.declarations})
        names = self._labels.labels_with(code, layer)
        if len(names) > 1:
            fields["code"].complain(
                tr("'{code}' is a code of {names}; say which with `label`", code=code, names=tr(" and of ").join(names))
            )
        return taxonomy.label(names[0] if len(names) == 1 else ""), code

    def _given(self, node: Node) -> tuple[frozenset[str], frozenset[str]]:
        """The codes of which one must be asserted, and those of which none may be."""
        wanted: set[str] = set()
        unwanted: set[str] = set()
        for item in node.items():
            is_negated = item.text().startswith(_NOT) and item.text() not in self._given_codes
            code = replace(item, value=item.text().removeprefix(_NOT).strip()) if is_negated else item
            (unwanted if is_negated else wanted).add(code.choice(tr("multilabel code"), self._given_codes))
        return frozenset(wanted), frozenset(unwanted)

    @cached_property
    def _given_codes(self) -> set[str]:
        return {code for name, code in self._labels.declarations if self._labels.taxonomy.label(name).multilabel}

    def _threshold(self, node: Node) -> Threshold | None:
        limits = {}
        for side, limit in node.mapping(("below", "above")).items():
            words = self._quantities.tokenise(limit.text())
            match list(self._quantities.read(words)):
                case [quantity] if quantity.least == quantity.most and quantity.end - quantity.start == len(words):
                    limits[side] = quantity
                case _:
                    limit.complain(
                        tr(
                            "the threshold '{threshold}' needs a number, with a known unit or none, as in '1000 m'",
                            threshold=limit.text(),
                        )
                    )
        dimensions = {quantity.dimension for quantity in limits.values()}
        values = {side: quantity.least for side, quantity in limits.items()}
        if not node.value or len(dimensions) > 1:
            node.complain(tr("a threshold needs `below`, `above`, or both in units of one kind"))
        elif len(values) == 2 and values["below"] <= values["above"]:
            node.complain(tr("no quantity is both below the one limit and above the other; write two rules"))
        return Threshold(dimensions.pop(), values.get("below"), values.get("above")) if limits else None

    @cached_property
    def _quantities(self) -> QuantityReader:
        return self.lexicon.quantity_reader(self.lexicon.normaliser())


def _check_keys(entry: Node, fields: dict[str, Node], label: Label) -> None:
    """Report the keys of a rule that are empty, or that do not go together."""
    if "threshold" in fields and ("evaluation" in fields or "attribute" not in fields):
        fields["threshold"].complain(tr("a threshold goes with an attribute, in the place of an evaluation"))
    for key, node in fields.items():
        if key in SINGLE_CODE_KEYS and label.multilabel:
            node.complain(
                tr(
                    "`{key}` belongs to single-code labels only, and {label} is multilabel; remove it",
                    key=key,
                    label=label.name,
                )
            )
        if key in ("subject", "given", "columns", *TERM_KEYS) and not node.value:
            node.complain(tr("`{key}` is empty; fill it in or remove it", key=key))
    if len(fields) < len(entry.mapping()):
        return  # the misspelt key may be the one that looks missing
    if len(fields.keys() & CODE_KEYS) != 1:
        entry.complain(tr("a rule gives one code; write it under `code`, or under either `cause` or `category`"))
    if fields.keys().isdisjoint(("subject", "attribute", "evaluation", "given")):
        entry.complain(tr("this rule has nothing to match; give it an attribute or an evaluation"))
    for key, needed in DEPENDENT_KEYS.items():
        if key in fields and fields.keys().isdisjoint(needed):
            fields[key].complain(tr("`{key}` has no effect without `{needed}`; remove it", key=key, needed=needed[0]))


def _option(fields: dict[str, Node], key: str, default: _Option) -> _Option:
    options = {option.value: option for option in type(default)}
    return options.get(fields[key].choice(key, options), default) if key in fields else default


def _examples(node: Node) -> tuple[Example, ...]:
    examples = []
    for kind, listed in node.mapping(("match", "no_match")).items():
        examples += [Example(item.text(), kind == "match", Place(item.path, item.line)) for item in listed.items()]
    return tuple(examples)


def _inverted(lists: dict[Any, Terms]) -> dict[str, Any]:
    return {term: key for key, terms in lists.items() for term in terms}


def _number(text: str, node: Node) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if math.isfinite(value):
        return value
    node.complain(tr("expected a number as the key, not '{text}'", text=text))
    return 0
