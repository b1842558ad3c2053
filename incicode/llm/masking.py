"""Hides identifiers behind placeholders such as [PHONE_1], and puts them back into an answer."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from incicode.errors import InputError
from incicode.files import BUILTIN_LEXICONS, StrPath, decode_text
from incicode.text.fold import fold
from incicode.yamlfile import load_yaml

NAME = "NAME"

_PLACEHOLDER = re.compile(r"\[([A-Z]+)_\d+\]")
_OUTSIDE_A_WORD = r"(?!(?<=[A-Za-z0-9])[A-Za-z0-9])"
_SHORTEST_REPEAT = 3

_Found = tuple[int, int, str]


@cache
def _patterns() -> list[tuple[str, re.Pattern[str]]]:
    listed = load_yaml(BUILTIN_LEXICONS / "common" / "identifiers.yaml")
    return [
        (kind, re.compile(f"{_OUTSIDE_A_WORD}(?:{pattern}){_OUTSIDE_A_WORD}", re.IGNORECASE))
        for kind, patterns in listed.items()
        for pattern in patterns
    ]


def read_names(path: StrPath) -> list[str]:
    """The names in a text file: one a line, or parted by tabs, commas or semicolons."""
    try:
        text = decode_text(Path(path).read_bytes())
    except UnicodeError as error:
        raise InputError(f"{path} is not plain text; save the names as a text file, one a line") from error
    names = [name.strip() for name in re.split(r"[\r\n\t,;，；、]", text) if name.strip()]
    if not names or "\0" in text:
        raise InputError(f"{path} holds no names; save them as a text file, one a line")
    return names


class Masker:
    """Finds identifiers, and the given names in any case, width, script and spacing."""

    def __init__(self, names: Sequence[str] = ()) -> None:
        self._whole = {_letters(name) for name in names} - {""}
        # "Smith" gives John Smith away, but "air" is no part of Delta Air Lines: a part counts when it has a capital.
        self._parts = {part for name in names for part in map(_letters, name.split()) if len(part) > 1}
        self._lengths = sorted({len(name) for name in self._whole | self._parts})

    def find(self, text: str, known: Mapping[str, str] | None = None) -> list[_Found]:
        """The start, end and kind of everything to hide, `known` words too, in order. What overlaps is one."""
        plain = _plain(text)
        # A placeholder that the text itself holds is hidden too, so that it is restored as itself.
        found = [(*match.span(), match[1]) for match in _PLACEHOLDER.finditer(text)]
        for kind, pattern in _patterns():
            found += [(*match.span(match.lastindex or 0), kind) for match in pattern.finditer(plain)]
        if known:
            listed = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
            matches = re.finditer(f"{_OUTSIDE_A_WORD}(?:{listed}){_OUTSIDE_A_WORD}", text)
            found += [(*match.span(), known[match[0]]) for match in matches]
        merged: list[_Found] = []
        for start, end, kind in sorted([*found, *self._names(plain)], key=lambda span: (span[0], -span[1])):
            if merged and start < merged[-1][1]:
                merged[-1] = (merged[-1][0], max(end, merged[-1][1]), merged[-1][2])
            else:
                merged.append((start, end, kind))
        return merged

    def _names(self, plain: str) -> Iterator[_Found]:
        if not self._lengths:
            return
        places = [at for at, character in enumerate(plain) if character.isalnum()]
        letters = _letters(plain)
        for first, start in enumerate(places):
            for length in () if _within_word(plain, start) else self._lengths:
                candidate = letters[first : first + length]
                if candidate in self._whole or (candidate in self._parts and not plain[start].islower()):
                    end = places[first + len(candidate) - 1] + 1
                    if not _within_word(plain, end):
                        yield start, end, NAME


class Masks:
    """The placeholders of one request. The same words get the same placeholder wherever they stand."""

    def __init__(self, masker: Masker | None) -> None:
        self._masker = masker
        self._placeholders: dict[str, str] = {}
        self._counts: Counter[str] = Counter()
        self._known: dict[str, str] = {}

    def hide(self, value: Any) -> Any:
        """A JSON value with every string masked.

        What is hidden in one place is hidden in all: a quote may hold a number without the words that gave it away.
        """
        _each_string(value, self._learn)
        return _each_string(value, self._hidden)

    def restore(self, value: Any) -> Any:
        """The inverse of `hide`, for any value that uses its placeholders."""
        originals = {placeholder: original for original, placeholder in self._placeholders.items()}
        return _each_string(value, lambda text: _PLACEHOLDER.sub(lambda match: originals.get(match[0], match[0]), text))

    def _learn(self, text: str) -> str:
        for start, end, kind in self._masker.find(text) if self._masker else ():
            if end - start >= _SHORTEST_REPEAT:
                self._known.setdefault(text[start:end], kind)
        return text

    def _hidden(self, text: str) -> str:
        pieces, done = [], 0
        for start, end, kind in self._masker.find(text, self._known) if self._masker else ():
            if text[start:end] not in self._placeholders:
                self._counts[kind] += 1
                self._placeholders[text[start:end]] = f"[{kind}_{self._counts[kind]}]"
            pieces += [text[done:start], self._placeholders[text[start:end]]]
            done = end
        return "".join([*pieces, text[done:]])


def _each_string(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, str):
        return change(value)
    if isinstance(value, Mapping):
        return {_each_string(key, change): _each_string(item, change) for key, item in value.items()}
    return [_each_string(item, change) for item in value] if isinstance(value, list | tuple) else value


def _plain(text: str) -> str:
    """Half width and simplified, at the same length, with its capitals."""
    if text.isascii():
        return text
    pairs = zip(text, fold(text), strict=True)
    return "".join(new.upper() if old.isupper() and len(new.upper()) == 1 else new for old, new in pairs)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))


def _within_word(text: str, at: int) -> bool:
    around = text[max(at - 1, 0) : at + 1]
    return len(around) == 2 and around.isascii() and around.isalpha()
