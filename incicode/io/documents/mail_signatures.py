"""The signature and the disclaimer of an e-mail. Losing narrative is worse than keeping either."""

import re
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from incicode.io.documents.document import any_of

DELIMITER = "-- "  # what mail programs put above a signature

_USUAL_LINES = 4  # below that delimiter
_MOST_LINES = 20  # of a signature or a disclaimer, with the blank ones
_LONGEST_LINE = 100  # bytes, in a signature
_SHORT_NAME = 3  # Chinese characters, or words in capitals

_RULE = re.compile(r"[-_=*]{2,} ?")
_CONTACT = re.compile(r"\w@\w|www\.|https?://|\+\d[\d ()-]{7}|\d{3}[\d -]{8}")
_SENTENCE = re.compile(r"[。！？，!?]|[a-z]{5}\.$|[A-Z]{5}\.$")
_DATE = re.compile(r"\d{4}\D\d\d?\D\d\d?\D?")


class _Patterns(NamedTuple):
    sign_off: re.Pattern[str]
    device: re.Pattern[str]
    contact: re.Pattern[str]
    post: re.Pattern[str]
    postscript: re.Pattern[str]
    disclaimer: re.Pattern[str]
    legal: re.Pattern[str]


@cache
def _patterns() -> _Patterns:
    return _Patterns(
        sign_off=re.compile(
            rf"-- ?|(?:{any_of('sign_offs')}[\s,.!，。！]*){{1,3}}(?:(?<=, )[A-Z][a-z]+(?: [A-Z][a-z]+)?)?"
        ),
        device=re.compile(rf"{any_of('devices')}(?: [A-Za-z]+)?[.。]?(?: ?<\S+>)?"),
        contact=re.compile(rf"{any_of('contacts')}\.?\s?[:：]"),
        post=re.compile(any_of("posts")),
        postscript=re.compile(rf"{any_of('postscripts')}(?![A-Za-z])"),
        disclaimer=re.compile(rf"\W*{any_of('disclaimer_starts')}"),
        legal=re.compile(any_of("disclaimer_phrases")),
    )


def without_signature(lines: list[str]) -> str:
    """One message's lines as text, less its sign-off, the name and address that follow, and any disclaimer."""
    lines = [line for line in _without_disclaimers(lines) if line and not _patterns().device.fullmatch(line)]
    kept, at = [], 0
    while at < len(lines):
        length = _signature_length(lines[at : at + _MOST_LINES])
        if not length and not _RULE.fullmatch(lines[at]):
            kept.append(lines[at])
        at += length or 1
    return "\n".join(kept)


def _signature_length(lines: list[str]) -> int:
    """How many of these lines are a signature, if the first is a sign-off."""
    if not _patterns().sign_off.fullmatch(lines[0]):
        return 0
    length = len(list(takewhile(_is_signature_line, lines)))
    is_brief = len(lines) <= 1 + _USUAL_LINES and all(len(line.encode()) <= _LONGEST_LINE for line in lines)
    if lines[0] == DELIMITER and length > 1 and is_brief and not any(map(_patterns().postscript.match, lines)):
        return len(lines)
    # Where the text goes on, the short lines may be its headings.
    return length if length == len(lines) or _patterns().postscript.match(lines[length]) else 1


def _is_signature_line(line: str) -> bool:
    """Whether a line is a sign-off, a name, a post or an address, rather than a sentence or a form's field."""
    patterns = _patterns()
    if patterns.sign_off.fullmatch(line) or _RULE.fullmatch(line) or _DATE.fullmatch(line):
        return True
    if len(line.encode()) > _LONGEST_LINE or patterns.postscript.match(line):
        return False
    if patterns.contact.match(line):
        return True
    if _SENTENCE.search(line):
        return False
    if _CONTACT.search(line):
        return True
    if re.search("[:：☐☑]", line):
        return False
    if not re.search("[A-Za-z]{2}", line):
        return len(line) <= _SHORT_NAME or bool(patterns.post.search(line))
    words = re.findall(r"[A-Za-z][\w']*", line)
    if line.isupper() or len(words) == 1:
        return len(words) <= _SHORT_NAME and not line.endswith(".")
    is_capitalised = all(word[0].isupper() or re.fullmatch(any_of("small_words"), word) for word in words)
    return is_capitalised or (len(words) <= 5 and bool(patterns.post.search(line)) and not line.endswith("."))


def _without_disclaimers(lines: list[str]) -> list[str]:
    kept, at = [], 0
    while at < len(lines):
        length = _disclaimer_length(lines[at : at + _MOST_LINES])
        if not length:
            kept.append(lines[at])
        at += length or 1
    return kept


def _disclaimer_length(lines: list[str]) -> int:
    """A disclaimer begins in one of a few ways, and runs for as long as its sentences hold legal phrases."""
    if not _patterns().disclaimer.match(lines[0]):
        return 0
    length = 0
    for end, (line, following) in enumerate(zip(lines, [*lines[1:], ""], strict=True), 1):
        if line.endswith((".", "。")) or not following:
            if not _patterns().legal.search(" ".join(lines[length:end])):
                break
            length = end
    return length
