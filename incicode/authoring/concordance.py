"""A quote on one line, between the words around it."""

from incicode.text.display import one_line
from incicode.text.language import is_chinese

_CHARACTERS, _CHINESE_CHARACTERS = 40, 16


def in_context(text: str, start: int, end: int) -> str:
    """`text[start:end]` in brackets, with a little of each side."""
    width = _CHINESE_CHARACTERS if is_chinese(text) else _CHARACTERS
    before, after = text[max(0, start - width) : start], text[end : end + width]
    line = f"{'…' * (start > width)}{before}[{text[start:end]}]{after}{'…' * (end + width < len(text))}"
    return one_line(line)
