"""The words in which questions are asked: the `subjects.yaml` tables of an index's packs, and its codes' names."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from incicode.errors import Problem, ProblemsError, check_version
from incicode.lexicon import lexicon_words
from incicode.messages import tr
from incicode.retrieval import ReportIndex
from incicode.rules.terms import Expander
from incicode.taxonomy import Code, Taxonomy
from incicode.text.fold import HAN
from incicode.text.language import CHINESE, LANGUAGES
from incicode.text.tokens import chinese_segmenter, has_han, joined
from incicode.yamlfile import Node, parse_yaml, unknown

VERSION = 1
NEAR = " + "
# The keys of two kinds of "or", as in "weather such as fog" and 大雾等天气.
EXAMPLES_FOLLOW, EXAMPLES_END = "examples_follow", "examples_end"

_LISTS = ("words", "asked", "reported", "masks")
_TOKEN = re.compile(rf"[{HAN}]|[^\s{HAN}]+")

LabelCode = tuple[str, str]
Tokens = tuple[str, ...]


class Role(StrEnum):
    """What a word does in a question. The first five are the sections of a table."""

    EVENT = "events"  # a subject by itself
    THING = "things"  # a subject together with the states and faults beside it
    STATE = "states"  # said of a thing, or else a subject by itself
    FAULT = "faults"  # said of a thing, or else it adds nothing
    GENERAL = "general"  # true of nearly every report, so only a part of longer names
    UNKNOWN = "unknown"
    FILLER = "fillers"
    PREPOSITION = "prepositions"
    OR = "or"
    AND = "and"
    BOTH = "both"
    EXCEPT = "except"
    NOT = "not"


SECTIONS = (Role.EVENT, Role.THING, Role.STATE, Role.FAULT, Role.GENERAL)
WEAK = (Role.FAULT, Role.GENERAL)
_GRAMMAR = (Role.FILLER, Role.PREPOSITION, Role.OR, Role.AND, Role.BOTH, Role.EXCEPT, Role.NOT)


class Word(NamedTuple):
    """A word or phrase of a question. Its key is its entry in the glossary, or else its stem."""

    text: str
    key: str
    role: Role

    @property
    def has_meaning(self) -> bool:
        """Whether it is more than grammar."""
        return self.role not in _GRAMMAR


@dataclass
class Entry:
    """Words that mean one thing, in both languages."""

    role: Role
    words: list[str] = field(default_factory=list)
    asked: list[str] = field(default_factory=list)
    """Further words that mean it only in a question."""
    masks: list[str] = field(default_factory=list)
    """Longer phrases, inside which a report's words do not count."""
    reported: list[Node] = field(default_factory=list)
    """Further words that only reports use. They are expanded when a question needs them."""


class Name(NamedTuple):
    """Words that name some codes, or else an entry, in whatever order they stand in a question."""

    keys: frozenset[str]
    codes: tuple[LabelCode, ...] = ()
    entry: str = ""


class Glossary:
    """Cuts a question into known words, and knows which of them together name a code."""

    def __init__(self, index: ReportIndex) -> None:
        # A glossary is kept for as long as its index, so it must not keep the index itself.
        self._analyser, self._packs, self._labels = index.analyser, index.packs, index.reports.labels
        self.entries: dict[str, Entry] = {}
        self.names: list[Name] = []
        self.covers: list[Name] = []
        """The narrower subjects of each code."""
        self.definitions: dict[LabelCode, set[str]] = defaultdict(set)
        self._phrases: dict[Tokens, tuple[str, Role]] = {}
        for role in _GRAMMAR:
            self._phrases |= {self.key_tokens(word): ("", role) for word in lexicon_words("questions", role)}
        for name in (EXAMPLES_FOLLOW, EXAMPLES_END):
            self._phrases |= {self.key_tokens(word): (name, Role.OR) for word in lexicon_words("questions", name)}
        problems: list[Problem] = []
        tables = self._tables(problems)
        for table, _ in tables:
            self._add_entries(table)
        self._longest = max(map(len, self._phrases))
        self._add_code_names()
        for table, taxonomy in tables:
            self._add_codes(table.get("codes"), taxonomy)
        for key, entry in self.entries.items():
            self.names += [Name(self.keys(term), entry=key) for term in entry.words + entry.asked if NEAR in term]
        codes = sorted({code for label in self._labels.values() for code in label.codes if code.isupper()}, key=len)
        self.code_pattern = re.compile(rf"\b({'|'.join(map(re.escape, reversed(codes))) or '$^'})\b(?!-)", re.ASCII)
        if problems:
            raise ProblemsError(problems)

    def tokens(self, text: str) -> list[str]:
        """A text's words, marks and Chinese characters, in the standard spellings."""
        return _TOKEN.findall(self._analyser.tokenizer.standardise(text))

    def key_tokens(self, text: str) -> Tokens:
        """The tokens by which a term is looked up."""
        return tuple(map(singular, self.tokens(text)))

    def words(self, text: str) -> list[Word]:
        """A text as the longest phrases that the glossary knows, and the words between them."""
        tokens = self.tokens(text)
        keys = tuple(map(singular, tokens))
        # From each place, the best score for the rest, and where its first piece ends. Long phrases score best.
        best = [(0, 0)] * (len(keys) + 1)
        for start in reversed(range(len(keys))):
            ends = range(start + 1 + has_han(keys[start]), min(start + self._longest, len(keys)) + 1)
            known = [(best[end][0] + (end - start) ** 2, end) for end in ends if keys[start:end] in self._phrases]
            best[start] = max([(best[start + 1][0], start), *known])
        words: list[Word] = []
        start = unknown_from = 0
        while start < len(keys):
            end = best[start][1]
            if end > start:
                words += self._unknown_words(tokens[unknown_from:start])
                words.append(Word(joined(tokens[start:end]), *self._phrases[keys[start:end]]))
                unknown_from = end
            start = max(end, start + 1)
        return words + list(self._unknown_words(tokens[unknown_from:]))

    def keys(self, text: str) -> frozenset[str]:
        """The keys of a text's words."""
        return frozenset(word.key for word in self.words(text.replace(NEAR, ",")) if word.has_meaning)

    def name_of(self, key: str, language: str) -> str:
        """An entry's first word in a language. A word that is not in the glossary stands for itself."""
        terms = self.entries[key].words if key in self.entries else []
        return next((term for term in terms if has_han(term) == (language == CHINESE) and NEAR not in term), key)

    def covering(self, words: Iterable[str]) -> list[LabelCode]:
        """The codes that a subject of these words lies within."""
        keys = set(words)
        return list(dict.fromkeys(code for name in self.covers if name.keys <= keys for code in name.codes))

    def is_multilabel(self, code: LabelCode) -> bool:
        """Whether a report can have this code beside others of its label."""
        return self._labels[code[0]].multilabel

    def terms(self, key: str) -> list[str]:
        """All the words in which a report may say an entry."""
        terms = list(self.entries[key].words)
        for node in self.entries[key].reported:
            if not node.text().startswith("$"):
                terms += _expanded(node)
                continue
            for language in LANGUAGES:
                if term_set := self._packs[0].engine.pack.term_sets(language).get(node.text()[1:]):
                    terms += term_set.terms
        return terms

    def _unknown_words(self, tokens: Sequence[str]) -> Iterator[Word]:
        """A single Chinese character is looked up only here, where it is known to be a word by itself."""
        for run in joined(tokens).split():
            for text in chinese_segmenter().cut(run) if has_han(run) else [run]:
                stems = "".join(self._analyser.split(text))
                if (text,) in self._phrases:
                    yield Word(text, *self._phrases[text,])
                elif stems and text not in self._analyser.tokenizer.stop_words:
                    yield Word(text, f"?{stems}", Role.UNKNOWN)
                else:
                    yield Word(text, "", Role.FILLER)

    def _tables(self, problems: list[Problem]) -> list[tuple[Node, Taxonomy]]:
        """Each table once, with the taxonomy of the first pack that has it."""
        tables: dict[str, tuple[Node, Taxonomy]] = {}
        for pack in self._packs:
            for path, text in pack.subject_tables().items():
                if text not in tables:
                    table = parse_yaml(text, Path(path), problems)
                    if version := table.mapping(("version", "codes", *SECTIONS)).get("version"):
                        check_version(path, version.text(), VERSION)
                    tables[text] = table, pack.engine.taxonomy
        return list(tables.values())

    def _add_entries(self, table: Node) -> None:
        for role in SECTIONS:
            for key, node in table.get(role).mapping().items():
                lists = node.mapping(_LISTS) if isinstance(node.value, dict) else {"words": node}
                words, asked = [key, *_expanded(lists.get("words"))], _expanded(lists.get("asked"))
                entry = self.entries.setdefault(key, Entry(role))
                entry.words += words
                entry.asked += asked
                entry.masks += _expanded(lists.get("masks"))
                entry.reported += lists["reported"].items() if "reported" in lists else []
                phrases = [self.key_tokens(word) for word in words + asked if NEAR not in word]
                self._phrases |= dict.fromkeys(phrases, (key, entry.role))

    def _add_code_names(self) -> None:
        """The names and definitions of the index's codes, and the names of their groups."""
        for label in self._labels.values():
            for code in label.codes.values():
                self._add_names(code.names.values() or [code.code], [(label.name, code.code)])
                self.names.append(Name(frozenset([f"={code.code}"]), ((label.name, code.code),)))
        for pack in self._packs:
            self._add_definitions(pack.engine.taxonomy)

    def _add_definitions(self, taxonomy: Taxonomy) -> None:
        members: dict[str | None, list[LabelCode]] = defaultdict(list)
        for label in taxonomy.labels.values():
            for code in label.codes.values():
                if self._has_code(label.name, code):
                    members[code.group].append((label.name, code.code))
                    for text in (*code.names.values(), code.definition, *code.definitions.values()):
                        self.definitions[label.name, code.code] |= self.keys(text)
        for group in taxonomy.groups.values():
            if members[group.code]:
                self._add_names(group.names.values(), members[group.code])

    def _add_codes(self, section: Node, taxonomy: Taxonomy) -> None:
        for label, entries in section.mapping().items():
            for written, node in entries.mapping().items():
                meant = [code for code in taxonomy.codes(label).values() if written in (code.code, code.group)]
                if not meant:
                    node.complain(unknown(tr("code"), written, taxonomy.codes(label)))
                codes = tuple((label, code.code) for code in meant if self._has_code(label, code))
                lists = node.mapping(("names", "covers"))
                if codes:
                    self._add_names(_expanded(lists.get("names")), codes)
                    self.covers += [Name(self.keys(term), codes) for term in _expanded(lists.get("covers"))]

    def _add_names(self, names: Iterable[str], codes: Sequence[LabelCode]) -> None:
        for keys in map(self.keys, names):
            roles = [self.entries[key].role if key in self.entries else Role.UNKNOWN for key in keys]
            if set(roles) - set(WEAK) or set(roles) == set(WEAK):
                self.names.append(Name(keys, tuple(codes)))

    def _has_code(self, label: str, code: Code) -> bool:
        """Whether the index has a pack's code, and means the same by it."""
        own = self._labels[label].codes.get(code.code) if label in self._labels else None
        return own is not None and own.names == code.names


def singular(token: str) -> str:
    """A token without a plural or possessive ending. It need not be a word, as both sides of a match lose it."""
    if token[-1] != "s" or len(token) < 3 or token.endswith("ss"):
        return token
    if token.endswith(("ches", "shes", "sses", "xes")):
        return token[:-2]
    return f"{token[:-3]}y" if token.endswith("ies") else token[:-1].removesuffix("'")


def _expanded(node: Node | None) -> list[str]:
    """The terms of a list, with their braces and stars spelt out."""
    return list(Expander({}).expand(node.items())) if node else []
