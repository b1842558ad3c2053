"""Masking: identifiers and listed names become placeholders such as [PHONE_1], and are put back into the answer.

They are sought in a normalised copy of the text, so that case, width, script, accents and spacing do not hide them.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from incicode.errors import InputError
from incicode.files import StrPath, decode_text
from incicode.lexicon import word_lists
from incicode.messages import tr
from incicode.text.fold import fold
from incicode.text.tokens import has_han

IdentifierSpan = tuple[int, int, str]
"""The start and end of an identifier, and its kind, such as "PHONE"."""

_PLACEHOLDER = re.compile(r"\[([A-Z]+)_\d+\]")
_MIN_REPEAT_LENGTH = 3
_CACHED_STRINGS = 1024

# Any position that is not inside a run of Latin letters or of digits.
_BOUNDARY = re.compile(r"(?!(?<=[A-Za-z])[A-Za-z]|(?<=\d)\d)")
_INVISIBLE = "\0"
# Invisible characters, repeated spaces, and the spaces around a hyphen before a digit.
_IGNORED = re.compile(rf"{_INVISIBLE}| +(?=- +\d)|(?<= ) +|(?<=-) +(?=\d)")
_NAME_SEPARATORS = " .'_·・-"
_NAME_WORD = re.compile(r"[^\W\d_](?:[^\W\d_]|')+")
# A list that was saved from a spreadsheet also holds initials and row numbers.
_NOT_A_NAME = re.compile(r"[a-z]?|\d{1,3}")


class Identifiers:
    """Finds the identifiers of `lexicons/global/common/identifiers.yaml`, and the given names and each word of them."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        normalised = [_normalise(name)[0].lower() for name in names]
        words = {_without_separators(word)[0] for word in _NAME_WORD.findall("\n".join(normalised))}
        # A common word, such as the Air of Delta Air Lines, is a name only with a capital.
        self._capitalised = words.intersection(word_lists("identifiers")["words_in_names"])
        listed = {_without_separators(name)[0] for name in normalised} | (words - self._capitalised)
        self._names = {name for name in listed if not _NOT_A_NAME.fullmatch(name)}
        self._lengths = sorted({len(name) for name in self._names | self._capitalised})
        # It is cached because every prompt repeats the instructions and the schema.
        self.find = lru_cache(_CACHED_STRINGS)(self._find)

    def _find(self, text: str) -> list[IdentifierSpan]:
        """Each identifier in a text. They may overlap."""
        normalised, offsets = _normalise(text)
        return _in_original([*_find_patterns(normalised), *self._find_names(normalised)], offsets)

    def _find_names(self, normalised: str) -> Iterator[IdentifierSpan]:
        letters, offsets = _without_separators(normalised.lower()) if self._lengths else ("", [])
        for first, start in enumerate(offsets):
            for length in self._lengths if _BOUNDARY.match(normalised, start) else ():
                name = letters[first : first + length]
                if name in self._names or (name in self._capitalised and normalised[start].isupper()):
                    end = offsets[first + len(name) - 1] + 1
                    if _BOUNDARY.match(normalised, end):
                        yield start, end, "NAME"


class Masks:
    """The placeholders of one request. The same words get the same one. Without `identifiers`, nothing is hidden."""

    def __init__(self, identifiers: Identifiers | None) -> None:
        self._identifiers = identifiers
        self._placeholders: dict[str, str] = {}
        self._counts: Counter[str] = Counter()
        self._kinds: dict[str, str] = {}

    def hide(self, value: Any) -> Any:
        """A JSON value with every string masked.

        What is hidden in one place is hidden in all: a quote may hold a number without the words that gave it away.
        """
        _map_strings(value, self._collect)
        return _map_strings(value, self._replace)

    def spans(self, text: str) -> list[IdentifierSpan]:
        """What `hide` would replace in one text, in order."""
        return self._spans(self._collect(text), self._kinds)

    def restore(self, value: Any) -> Any:
        """The inverse of `hide`, for any value that uses its placeholders."""
        originals = {placeholder: original for original, placeholder in self._placeholders.items()}
        return _map_strings(value, lambda text: _PLACEHOLDER.sub(lambda match: originals.get(match[0], match[0]), text))

    def _collect(self, text: str) -> str:
        """Note the kind of each identifier, so that its repeats can be found."""
        for start, end, kind in self._spans(text, {}):
            identifier = text[start:end]
            # John Smith is later just Smith, and a Chinese name may have only two characters.
            for part in [identifier, *_NAME_WORD.findall(identifier)] if kind == "NAME" else [identifier]:
                is_short_name = kind == "NAME" and len(part) == 2 and has_han(part)
                if len(part) >= _MIN_REPEAT_LENGTH or is_short_name:
                    self._kinds.setdefault(part, kind)
        return text

    def _replace(self, text: str) -> str:
        pieces, done = [], 0
        for start, end, kind in self._spans(text, self._kinds):
            if text[start:end] not in self._placeholders:
                self._counts[kind] += 1
                self._placeholders[text[start:end]] = f"[{kind}_{self._counts[kind]}]"
            pieces += [text[done:start], self._placeholders[text[start:end]]]
            done = end
        return "".join([*pieces, text[done:]])

    def _spans(self, text: str, known: Mapping[str, str]) -> list[IdentifierSpan]:
        """What to hide, in order: the identifiers, and the repeats of `known` ones. Spans that overlap are merged."""
        if self._identifiers is None:
            return []
        # A placeholder that the text itself holds is hidden too, so that it is restored as itself.
        found = [(*match.span(), match[1]) for match in _PLACEHOLDER.finditer(text)]
        found += self._identifiers.find(text) + _find_repeats(text, known)
        merged: list[IdentifierSpan] = []
        for start, end, kind in sorted(found, key=lambda span: (span[0], -span[1])):
            if merged and start < merged[-1][1]:
                merged[-1] = (merged[-1][0], max(end, merged[-1][1]), merged[-1][2])
            else:
                merged.append((start, end, kind))
        return merged


def read_names(path: StrPath) -> list[str]:
    """The names in a text file: one a line, or separated by tabs, commas or semicolons."""
    try:
        text = decode_text(Path(path).read_bytes())
    except UnicodeError as error:
        raise InputError(
            tr("{path} is not plain text; save the names as a text file, one a line", path=path)
        ) from error
    names = [name.strip() for name in re.split(r"[\r\n\t,;，；、]", text) if name.strip()]
    if not names or "\0" in text:
        raise InputError(tr("{path} holds no names; save them as a text file, one a line", path=path))
    return names


def find_kinds(text: str, kinds: Iterable[str]) -> list[IdentifierSpan]:
    """The identifiers of just these kinds in a text."""
    normalised, offsets = _normalise(text)
    return _in_original(_find_patterns(normalised, kinds), offsets)


def _find_patterns(normalised: str, kinds: Iterable[str] = ()) -> Iterator[IdentifierSpan]:
    exempt_until, patterns = _exempt_until(normalised), word_lists("identifiers")["hidden"]
    for kind in kinds or patterns:
        for match in _matches(patterns[kind], normalised):
            if match.end() > exempt_until[match.start()]:
                yield *match.span(match.lastindex or 0), kind


def _find_repeats(text: str, known: Mapping[str, str]) -> list[IdentifierSpan]:
    """Each occurrence of an identifier whose kind is `known`."""
    kinds = {_normalise(identifier)[0]: kind for identifier, kind in known.items() if identifier in text}
    if not kinds:
        return []
    normalised, offsets = _normalise(text)
    exempt_until = _exempt_until(normalised)
    pattern = "|".join(map(re.escape, sorted(kinds, key=len, reverse=True)))
    matches = [match for match in _matches([pattern], normalised, flags=0) if match.end() > exempt_until[match.start()]]
    return _in_original([(*match.span(), kinds[match[0]]) for match in matches], offsets)


def _exempt_until(normalised: str) -> list[int]:
    """For each character, the end of the altitude, type name or other exempt passage in which it stands, or else 0."""
    ends = [0] * len(normalised)
    for match in sorted(_matches(word_lists("identifiers")["kept"], normalised), key=re.Match.end):
        ends[match.start() : match.end()] = [match.end()] * len(match[0])
    return ends


def _matches(patterns: Iterable[str], text: str, flags: int = re.IGNORECASE) -> Iterator[re.Match[str]]:
    for pattern in patterns:
        yield from re.finditer(f"{_BOUNDARY.pattern}(?:{pattern}){_BOUNDARY.pattern}", text, flags)


def _normalise(text: str) -> tuple[str, list[int]]:
    """The text as the patterns see it, and the offset in the original of each of its characters."""
    characters = "".join(map(_normalise_character, text))
    ignored = {at for match in _IGNORED.finditer(characters) for at in range(*match.span())}
    return _IGNORED.sub("", characters), [at for at in range(len(text)) if at not in ignored]


@cache
def _normalise_character(character: str) -> str:
    if unicodedata.category(character) in ("Cf", "Mn"):
        return _INVISIBLE
    folded = " " if character.isspace() else fold(character)
    unaccented = unicodedata.normalize("NFD", folded)[0]
    if not unaccented.isascii():
        return folded
    return unaccented.upper() if character.isupper() else unaccented


def _without_separators(text: str) -> tuple[str, list[int]]:
    """The text without the spaces and marks that may stand within a name, and the offset of each character left."""
    offsets = [at for at, character in enumerate(text) if character not in _NAME_SEPARATORS]
    return "".join(text[at] for at in offsets), offsets


def _in_original(spans: Iterable[IdentifierSpan], offsets: list[int]) -> list[IdentifierSpan]:
    return [(offsets[start], offsets[end - 1] + 1, kind) for start, end, kind in spans]


def _map_strings(value: Any, change: Callable[[str], str]) -> Any:
    """A JSON value with a function applied to each of its strings, keys included."""
    if isinstance(value, str):
        return change(value)
    if isinstance(value, Mapping):
        return {_map_strings(key, change): _map_strings(item, change) for key, item in value.items()}
    return [_map_strings(item, change) for item in value] if isinstance(value, list | tuple) else value
