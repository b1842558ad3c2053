"""What every kind of document is read into: paragraphs and tables, in reading order."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from incicode.errors import InputError
from incicode.lexicon import lexicon_words
from incicode.messages import tr

MAX_BYTES = 200_000_000

Row = list[str | None]
"""The text in each column of a table. None stands where a merged cell continues."""
Grid = list[Row]
Block = str | Grid
"""A paragraph or a table."""


@dataclass
class Document:
    """The body of a document, and what its file says about it."""

    blocks: list[Block]
    subject: str = ""
    sent: str = ""
    """The day of an e-mail, as YYYY-MM-DD."""
    notes: list[str] = field(default_factory=list)
    """Warnings about what could not be read."""


def check_size(name: str, size: int, limit: int = MAX_BYTES) -> None:
    if size > limit:
        raise InputError(
            tr("{path} holds more than {limit:,} bytes; split it, or take out its pictures", path=name, limit=limit)
        )


def scan_error(name: str) -> InputError:
    return InputError(
        tr("{path} is a scan, with no text to read; run text recognition (OCR) on it, or type the report", path=name)
    )


def any_of(*entries: str) -> str:
    """A pattern for the phrases in some lists of `documents.yaml`, in which * stands for a few words."""
    phrases: Iterable[str] = (phrase for entry in entries for phrase in lexicon_words("documents", entry))
    longest_first = sorted(phrases, key=len, reverse=True)
    return "(?i:{})".format("|".join(map(re.escape, longest_first)).replace(r"\*", ".{0,40}?"))
