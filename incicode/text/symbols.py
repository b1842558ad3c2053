"""Tokens as single symbols, so that one automaton finds whole words in English and runs of characters in Chinese.

Each token gets one code point, and a word shares its plural's. A phrase of three tokens is thus a string of three
symbols, and can never match inside a word.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ahocorasick_rs import AhoCorasick, Implementation

from incicode.text.pieces import ANY_NUMBER, INVISIBLE, NUMBER_PATTERN, TOKEN, Remembered

NUMBER, STOP, QUESTION, COMMA, UNKNOWN = "#", ".", "?", ",", "_"

Found = list[tuple[int, int, int]]
"""The phrase number, start and end of each occurrence, ordered by end."""

_IS_NUMBER = re.compile(NUMBER_PATTERN).fullmatch
_DROPPED = re.compile(f"[{INVISIBLE}]|'s$|(?<=-)-+")
_PLURAL = re.compile(r"(?:(?<=[cs]h)|(?<=ss)|(?<=x))es?$|(?<=..[^isu])s$")
_MARKS = {".": STOP, "。": STOP, "!": STOP, "\n": STOP, "?": QUESTION, ",": COMMA, ";": COMMA}
_FIRST_SYMBOL = 0x80
_SURROGATES = range(0xD800, 0xE000)


@lru_cache(maxsize=50_000)
def stem(token: str) -> str:
    """A token without a plural or possessive ending."""
    word = _DROPPED.sub("", unicodedata.normalize("NFKC", token))
    return word[:-3] + "y" if len(word) > 4 and word.endswith("ies") else _PLURAL.sub("", word)


class Phrase(NamedTuple):
    """A term's symbols. All numbers share a symbol, so those that the term spells out are kept by position."""

    symbols: str
    numbers: tuple[tuple[int, str], ...] = ()


class Alphabet:
    """The symbol of each token. Tokens that no phrase holds are all `UNKNOWN`."""

    def __init__(self) -> None:
        self._by_stem = dict(_MARKS)
        self._learnt = Remembered(self._learn_token)
        self._pieces = Remembered(self._spell)
        self.spell = self._pieces.__getitem__

    def learn(self, tokens: Sequence[str]) -> Phrase:
        """The phrase of these tokens, each of which has a symbol from now on."""
        symbols = "".join(map(self._learnt.__getitem__, tokens))
        if NUMBER not in symbols:
            return Phrase(symbols)
        numbers = [(index, token) for index, token in enumerate(tokens) if symbols[index] == NUMBER]
        return Phrase(symbols, tuple(number for number in numbers if number[1] != ANY_NUMBER))

    def _spell(self, piece: str) -> str:
        return "".join(map(self._symbol, TOKEN.findall(piece)))

    def _symbol(self, token: str) -> str:
        return NUMBER if _IS_NUMBER(token) else self._by_stem.get(stem(token), UNKNOWN)

    def _learn_token(self, token: str) -> str:
        if self._symbol(token) == UNKNOWN:
            code_point = _FIRST_SYMBOL + len(self._by_stem)
            self._by_stem[stem(token)] = chr(code_point + len(_SURROGATES) * (code_point >= _SURROGATES.start))
            self._pieces.clear()
        return self._symbol(token)


class PhraseFinder:
    """Finds every occurrence of many phrases, overlapping ones too, in one pass."""

    def __init__(self, phrases: Iterable[Phrase]) -> None:
        listed = list(phrases)
        self._numbers = {index: phrase.numbers for index, phrase in enumerate(listed) if phrase.numbers}
        patterns = [phrase.symbols for phrase in listed]
        self._find = AhoCorasick(patterns, implementation=Implementation.ContiguousNFA).find_matches_as_indexes

    def find_alike(self, symbols: str) -> Found:
        """The occurrences, where any number passes for any other."""
        return self._find(symbols, overlapping=True)

    def find(self, symbols: str, word: Callable[[int], str], offset: int = 0) -> Found:
        """The occurrences. `word(offset + n)` is the token behind symbol n."""
        found, numbers = self._find(symbols, overlapping=True), self._numbers
        if not numbers or NUMBER not in symbols:
            return found
        return [
            hit
            for hit in found
            if hit[0] not in numbers or all(word(offset + hit[1] + index) == typed for index, typed in numbers[hit[0]])
        ]
