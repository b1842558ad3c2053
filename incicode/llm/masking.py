"""Hides identifiers behind placeholders such as [PHONE_1], and puts them back into an answer."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

from incicode.llm.identifiers import Found, Identifiers

_PLACEHOLDER = re.compile(r"\[([A-Z]+)_\d+\]")
_SHORTEST_REPEAT = 3


class Masks:
    """The placeholders of one request. The same words get the same one. Without `identifiers`, nothing is hidden."""

    def __init__(self, identifiers: Identifiers | None) -> None:
        self._identifiers = identifiers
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
        for start, end, kind in self._find(text, {}):
            if end - start >= _SHORTEST_REPEAT:
                self._known.setdefault(text[start:end], kind)
        return text

    def _hidden(self, text: str) -> str:
        pieces, done = [], 0
        for start, end, kind in self._find(text, self._known):
            if text[start:end] not in self._placeholders:
                self._counts[kind] += 1
                self._placeholders[text[start:end]] = f"[{kind}_{self._counts[kind]}]"
            pieces += [text[done:start], self._placeholders[text[start:end]]]
            done = end
        return "".join([*pieces, text[done:]])

    def _find(self, text: str, known: Mapping[str, str]) -> list[Found]:
        """What to hide, in order. What overlaps is one."""
        if self._identifiers is None:
            return []
        # A placeholder that the text itself holds is hidden too, so that it is restored as itself.
        found = [(*match.span(), match[1]) for match in _PLACEHOLDER.finditer(text)]
        merged: list[Found] = []
        for start, end, kind in sorted(found + self._identifiers.find(text, known), key=lambda f: (f[0], -f[1])):
            if merged and start < merged[-1][1]:
                merged[-1] = (merged[-1][0], max(end, merged[-1][1]), merged[-1][2])
            else:
                merged.append((start, end, kind))
        return merged


def _each_string(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, str):
        return change(value)
    if isinstance(value, Mapping):
        return {_each_string(key, change): _each_string(item, change) for key, item in value.items()}
    return [_each_string(item, change) for item in value] if isinstance(value, list | tuple) else value
