"""A text as standard tokens, with the way back from any of them to the characters that its author typed."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from incicode.text.fold import HAN, fold
from incicode.text.sentences import prepare
from incicode.text.symbols import ANY_NUMBER, NUMBER, TOKEN, Alphabet, Phrase, PhraseFinder

_SPACE_AT_HAN = re.compile(f" (?:(?<=[{HAN}] )|(?=[{HAN}]))")


class _Respelling(NamedTuple):
    """The standard tokens `start:end` stand for the typed tokens `typed_start:typed_end`."""

    start: int
    end: int
    typed_start: int
    typed_end: int


@dataclass
class Normalised:
    """A text's standard tokens (`words`) and their `symbols`, one for one."""

    prepared: str
    words: list[str]
    symbols: str
    respellings: Sequence[_Respelling] = ()

    def span(self, start: int, end: int) -> tuple[int, int]:
        """The offsets, in the original text, of `words[start:end]`."""
        first, last = self._typed_range(start)[0], self._typed_range(end - 1)[1] - 1
        return self._typed[first].start(), self._typed[last].end()

    @cached_property
    def _typed(self) -> list[re.Match[str]]:
        return list(TOKEN.finditer(self.prepared))

    def _typed_range(self, index: int) -> tuple[int, int]:
        before = bisect_right(self.respellings, (index + 1,))
        if before:
            respelling = self.respellings[before - 1]
            if index < respelling.end:
                return respelling.typed_start, respelling.typed_end
            index += respelling.typed_end - respelling.end
        return index, index + 1


class Normaliser:
    """Folds case, width and script, and replaces each variant spelling with its standard one.

    The longest variant wins. Standard spellings and the `protected` phrases are never cut into.
    """

    def __init__(self, spellings: Mapping[str, str] | None = None, protected: Iterable[str] = ()) -> None:
        self.spellings = dict(spellings or {})
        self.protected = tuple(protected)
        self._alphabet = Alphabet()
        standards: dict[Phrase, tuple[list[str], str] | None] = {}
        for kept in (*self.protected, *self.spellings.values()):
            standards[self._alphabet.learn(_tokens(kept))] = None
        for variant, standard in self.spellings.items():
            tokens = _tokens(standard)
            standards[self._alphabet.learn(_tokens(variant))] = tokens, self._alphabet.learn(tokens).symbols
        standards.pop(Phrase(""), None)
        self._finder = PhraseFinder(standards)
        self._standards = list(standards.values())

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return type(self), (self.spellings, self.protected)

    def normalise(self, text: str) -> Normalised:
        """The text's standard tokens, with their offsets."""
        prepared = prepare(text)
        words = TOKEN.findall(prepared)
        return self._respell(Normalised(prepared, words, self._alphabet.spell(words)))

    def words(self, text: str) -> list[str]:
        """The standard tokens: Latin words, numbers, single Han characters and marks."""
        return self.normalise(text).words

    def standardise(self, text: str) -> str:
        """The standard tokens as a text, with spaces between all but Han characters."""
        return _SPACE_AT_HAN.sub("", " ".join(self.words(text)))

    def phrase(self, term: str) -> Phrase:
        """The symbols by which a term is found. Learn all terms before normalising a text that they are sought in."""
        words = _tokens(term)
        typed = self._alphabet.learn(words)
        standard = self._respell(Normalised(term, words, typed.symbols))
        return self._alphabet.learn(standard.words) if standard.respellings else typed

    def _respell(self, typed: Normalised) -> Normalised:
        found = self._finder.find(typed.symbols, typed.words)
        if not found:
            return typed
        words: list[str] = []
        symbols: list[str] = []
        respellings = []
        copied = claimed = 0
        for index, start, end in sorted(found, key=lambda hit: (hit[1], -hit[2])):
            if start < claimed:
                continue
            claimed = end
            if standard := self._standards[index]:
                words += typed.words[copied:start]
                respellings.append(_Respelling(len(words), len(words) + len(standard[0]), start, end))
                words += _with_number(standard[0], typed, start, end) if NUMBER in standard[1] else standard[0]
                symbols += typed.symbols[copied:start], standard[1]
                copied = end
        return Normalised(
            typed.prepared, words + typed.words[copied:], "".join(symbols) + typed.symbols[copied:], respellings
        )


def _tokens(term: str) -> list[str]:
    return TOKEN.findall(prepare(term) if "." in term else fold(term))


def _with_number(standard: list[str], typed: Normalised, start: int, end: int) -> list[str]:
    """The standard tokens, with the variant's number in the place of `<n>`."""
    position = typed.symbols.find(NUMBER, start, end)
    return [typed.words[position] if word == ANY_NUMBER and position >= 0 else word for word in standard]
