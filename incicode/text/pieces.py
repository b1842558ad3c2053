"""Cutting a prepared text into tokens: Latin words, numbers, Han characters and marks.

The text is first cut coarsely, which is quick, into pieces that recur ("engine,", "鸟"). What is worked out for a piece
is remembered, so most of a report never meets the token pattern, and offsets are found only where they are asked for.
"""

import re
from bisect import bisect_right
from collections.abc import Callable
from itertools import accumulate, chain
from typing import Generic, TypeVar

from incicode.text.fold import HAN

T = TypeVar("T")

ANY_NUMBER = "<n>"
INVISIBLE = "\u00ad\u200b-\u200f\u2060\ufeff"
NUMBER_PATTERN = rf"\d+(?:[,;]\d{{3}}(?!\d))*(?:\.\d+)?|(?<![^\s(])\.\d+|[¼-¾⅐-⅞]|{ANY_NUMBER}"

_LETTER = "a-z\u00df-\u00f6\u00f8-\u052f\ufb00-\ufb06"
_SKIPPED = rf"""\s\-'"*#_()\[\]{{}}“”《》【】「」『』{INVISIBLE}"""
TOKEN = re.compile(
    rf"[{_LETTER}]+(?:['{INVISIBLE}][{_LETTER}]+)*|[{HAN}]|{NUMBER_PATTERN}|[^{_SKIPPED}]|\n"
    r"|-(?:-+|(?<=\d-)(?=\d)|(?<!\S-)(?!\S))"  # a dash or a range; a hyphen only joins words
)

# A stop stays with the character before it, lest it be read as a decimal point.
_HAN_OR_OTHER = re.compile(f"[{HAN}]\\.?|[^{HAN}]+")
_HAS_HAN = re.compile(f"[{HAN}]").search
_MAX_REMEMBERED = 200_000
_LONGEST_REMEMBERED = 40


class Remembered(dict[str, T], Generic[T]):
    """A function of pieces as a dictionary, which `map` reads faster than it calls any cached function."""

    def __init__(self, function: Callable[[str], T]) -> None:
        super().__init__()
        self._function = function

    def __missing__(self, piece: str) -> T:
        value = self._function(piece)
        if len(self) > _MAX_REMEMBERED:
            self.clear()
        if len(piece) <= _LONGEST_REMEMBERED:
            self[piece] = value
        return value


_TOKENS = Remembered(TOKEN.findall)
_SPANS = Remembered(lambda piece: [token.span() for token in TOKEN.finditer(piece)])


class Tokens:
    """A text's tokens as typed, and a symbol for each."""

    __slots__ = ("_counts", "_gap", "_lengths", "_pieces", "_spans", "_spelt", "_text", "symbols")

    def __init__(self, prepared: str, spell: Callable[[str], str]) -> None:
        is_spaced = prepared.isascii() or not _HAS_HAN(prepared)
        self._text = prepared
        self._gap = int(is_spaced)
        self._pieces = prepared.split(" ") if is_spaced else _HAN_OR_OTHER.findall(prepared)
        self._spelt = list(map(spell, self._pieces))
        self.symbols = "".join(self._spelt)
        self._counts: list[int] = []
        self._lengths: list[int] = []
        self._spans: dict[int, list[tuple[int, int]]] = {}

    def words(self) -> list[str]:
        return list(chain.from_iterable(map(_TOKENS.__getitem__, self._pieces)))

    def word(self, index: int) -> str:
        start, end = self.span(index)
        return self._text[start:end]

    def span(self, index: int) -> tuple[int, int]:
        """A token's offsets in the text."""
        if not self._counts:
            self._counts = [0, *accumulate(map(len, self._spelt))]
            self._lengths = [0, *accumulate(map(len, self._pieces))]
        number = bisect_right(self._counts, index) - 1
        if number not in self._spans:
            self._spans[number] = _SPANS[self._pieces[number]]
        start, end = self._spans[number][index - self._counts[number]]
        offset = self._lengths[number] + number * self._gap
        return offset + start, offset + end
