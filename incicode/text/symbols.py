"""Tokens as single symbols, so that one automaton finds whole words in English and runs of characters in Chinese.

A token is a Latin word, a number, a Han character or a mark. Each gets one code point, and a word shares its plural's.
A phrase of three tokens is thus a string of three symbols, and can never match inside a word.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ahocorasick_rs import AhoCorasick, Implementation

from incicode.text.fold import HAN

ANY_NUMBER = "<n>"
NUMBER, STOP, QUESTION, COMMA, UNKNOWN = "#", ".", "?", ",", "_"

_INVISIBLE = "\u00ad\u200b-\u200f\u2060\ufeff"
_LETTER = "a-z\u00df-\u00f6\u00f8-\u052f\ufb00-\ufb06"
_NUMBER = rf"\d+(?:[,;]\d{{3}}(?!\d))*(?:\.\d+)?|(?<![^\s(])\.\d+|[¼-¾⅐-⅞]|{ANY_NUMBER}"
_SKIPPED = rf"""\s\-'"`*#_()\[\]{{}}“”‘《》【】「」『』{_INVISIBLE}"""
TOKEN = re.compile(
    rf"[{_LETTER}]+(?:['{_INVISIBLE}][{_LETTER}]+)*|[{HAN}]|{_NUMBER}|[^{_SKIPPED}]|\n"
    r"|-(?:-+|(?<=\d-)(?=\d)|(?<= -)(?= ))"  # a dash or a range; a hyphen only joins words
)

_IS_NUMBER = re.compile(_NUMBER).fullmatch
_DROPPED = re.compile(f"[{_INVISIBLE}]|'s$|(?<=-)-+")
_PLURAL = re.compile(r"(?:(?<=[cs]h)|(?<=ss)|(?<=x))es?$|(?<=..[^isu])s$")
_MARKS = {".": STOP, "。": STOP, "!": STOP, "\n": STOP, "?": QUESTION, ",": COMMA, ";": COMMA}
_FIRST_SYMBOL = 0x80
_SURROGATES = range(0xD800, 0xE000)
_MAX_REMEMBERED = 200_000


def stem(token: str) -> str:
    """A token without a plural or possessive ending."""
    word = _DROPPED.sub("", unicodedata.normalize("NFKC", token))
    return word[:-3] + "y" if len(word) > 4 and word.endswith("ies") else _PLURAL.sub("", word)


class Phrase(NamedTuple):
    """A term's symbols. All numbers share a symbol, so those that the term spells out are kept by position."""

    symbols: str
    numbers: tuple[tuple[int, str], ...] = ()


class Alphabet(dict[str, str]):
    """The symbol of each token. Tokens that no phrase holds are all `UNKNOWN`."""

    def __init__(self) -> None:
        super().__init__()
        self._by_stem: dict[str, str] = {}

    def __missing__(self, token: str) -> str:
        if len(self) > _MAX_REMEMBERED:
            self.clear()
        symbol = self[token] = (
            NUMBER if _IS_NUMBER(token) else _MARKS.get(token) or self._by_stem.get(stem(token), UNKNOWN)
        )
        return symbol

    def spell(self, tokens: Iterable[str]) -> str:
        """The tokens' symbols."""
        return "".join(map(self.__getitem__, tokens))

    def learn(self, tokens: Sequence[str]) -> Phrase:
        """The phrase of these tokens, each of which has a symbol from now on."""
        symbols = self.spell(tokens)
        if UNKNOWN in symbols:
            for token in tokens:
                if self[token] == UNKNOWN:
                    self[token] = self._by_stem.setdefault(stem(token), self._next_symbol())
            symbols = self.spell(tokens)
        if NUMBER not in symbols:
            return Phrase(symbols)
        numbers = [(index, token) for index, token in enumerate(tokens) if symbols[index] == NUMBER]
        return Phrase(symbols, tuple(number for number in numbers if number[1] != ANY_NUMBER))

    def _next_symbol(self) -> str:
        code_point = _FIRST_SYMBOL + len(self._by_stem)
        return chr(code_point if code_point < _SURROGATES.start else code_point + len(_SURROGATES))


class PhraseFinder:
    """Finds every occurrence of many phrases, overlapping ones too, in one pass."""

    def __init__(self, phrases: Iterable[Phrase]) -> None:
        listed = list(phrases)
        self._numbers = {index: phrase.numbers for index, phrase in enumerate(listed) if phrase.numbers}
        patterns = [phrase.symbols for phrase in listed]
        self._find = AhoCorasick(patterns, implementation=Implementation.ContiguousNFA).find_matches_as_indexes

    def find(self, symbols: str, tokens: Sequence[str], offset: int = 0) -> list[tuple[int, int, int]]:
        """Each occurrence's phrase number, start and end, ordered by end. `symbols` spells `tokens[offset:]`."""
        found = self._find(symbols, overlapping=True)
        if NUMBER not in symbols:
            return found
        return [
            hit
            for hit in found
            if hit[0] not in self._numbers
            or all(tokens[offset + hit[1] + index] == number for index, number in self._numbers[hit[0]])
        ]
