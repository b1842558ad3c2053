"""What an e-mail's sender wrote, apart from the messages that it quotes. A line in doubt is kept."""

import re
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from incicode.io.documents.document import any_of
from incicode.io.documents.mail_signatures import DELIMITER, without_signature

_MOST_HEADERS = 12
_LONGEST_ATTRIBUTION = 300
_LONGEST_NOTE = 150
_ADDRESS = re.compile(r"\w@\w")
_MORE_THAN = re.compile(r"> ?\d")


class _Patterns(NamedTuple):
    forward_line: re.Pattern[str]
    original_line: re.Pattern[str]
    attribution: re.Pattern[str]
    sender: re.Pattern[str]
    header: re.Pattern[str]
    mail_header: re.Pattern[str]
    recipient: re.Pattern[str]
    see_below: re.Pattern[str]


@cache
def _patterns() -> _Patterns:
    def headers(*entries: str) -> re.Pattern[str]:
        return re.compile(rf"\*?{any_of(*entries)}\*?\s?[:：]")

    return _Patterns(
        forward_line=re.compile(rf"[-\s]*{any_of('forward_lines')}[-\s:：]*"),
        original_line=re.compile(rf"[-_=\s]*{any_of('original_lines')}[-_=\s]*"),
        attribution=re.compile(rf"(?:{any_of('before_attribution')}.*\d|.*\w@\w).*{any_of('wrote')}\s?[:：]"),
        sender=headers("sender_headers"),
        header=headers("sender_headers", "mail_headers", "recipient_headers", "memo_headers"),
        mail_header=headers("mail_headers"),
        recipient=headers("recipient_headers"),
        see_below=re.compile(any_of("see_below")),
    )


def own_text(body: str, prefixes: str) -> str:
    """The sender's words without the signature. What is forwarded counts as such, with every message in it.

    `prefixes` are those of the subject, such as "Re: Fwd:".
    """
    lines = [line if line == DELIMITER else line.strip() for line in body.splitlines()]
    own = _messages(_unquoted(lines))[0]
    text = without_signature(own)
    # A reply may quote a forwarded message, so the line that says so must come before any other message.
    has_forward_line = any(_patterns().forward_line.fullmatch(line) for line in lines[: len(own) + 1])
    is_forward = has_forward_line or re.match(any_of("forward_prefixes"), prefixes)
    # A short note above a long message, under a subject of its own, is no reply.
    is_cover = _patterns().see_below.search(text) or (
        not prefixes and len(body) - sum(map(len, own)) > 2 * _LONGEST_NOTE
    )
    if text and not is_forward and not (len(text) <= _LONGEST_NOTE and is_cover):
        return text
    bare = [line if _MORE_THAN.match(line) else line.lstrip("> ") for line in lines]
    return "\n".join(map(without_signature, _messages(bare)))


def _unquoted(lines: list[str]) -> list[str]:
    """The lines less those that begin with ">", and less the line that says who wrote them."""
    kept: list[str] = []
    for before, line, after in zip(["", *lines], lines, [*lines[1:], ""], strict=False):
        is_figure = _MORE_THAN.match(line) and not before.startswith(">") and not after.startswith(">")
        if is_figure or not line.startswith(">"):
            kept.append(line)
            continue
        while kept and not kept[-1]:
            kept.pop()
        for length in (1, 2):  # it may be wrapped
            if _is_attribution(" ".join(kept[-length:])) and not (length == 2 and kept[-2].endswith((".", "。"))):
                del kept[-length:]
                break
    return kept


def _messages(lines: list[str]) -> list[list[str]]:
    """The lines of each message in a thread, less the headers that part them."""
    messages: list[list[str]] = [[]]
    at = 0
    while at < len(lines):
        if length := _heading_length(lines[at : at + _MOST_HEADERS]):
            messages.append([])
        else:
            messages[-1].append(lines[at])
        at += length or 1
    return messages


def _heading_length(lines: list[str]) -> int:
    """How many of these lines introduce another message, if the first does."""
    patterns, first = _patterns(), lines[0]
    if len(first) > _LONGEST_ATTRIBUTION:
        return 0
    if patterns.forward_line.fullmatch(first) or patterns.original_line.fullmatch(first):
        return 1
    # Without an address, it may be "On 5 March the captain wrote:".
    if _ADDRESS.search(first) and _is_attribution(first):
        return 1
    if not patterns.sender.match(first):
        return 0
    headers = list(takewhile(patterns.header.match, lines))
    # A form has "From:" and "To:" with no address, and a web form's notice has an address but no "To:".
    is_addressed = _ADDRESS.search(first) and any(map(patterns.recipient.match, headers))
    is_mail = is_addressed or any(map(patterns.mail_header.match, headers))
    return len(headers) if is_mail and len(headers) > 2 else 0


def _is_attribution(line: str) -> bool:
    return len(line) <= _LONGEST_ATTRIBUTION and bool(_patterns().attribution.fullmatch(line))
