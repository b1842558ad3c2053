"""Help, summaries and errors in the user's language, from the gettext catalogues `locales/LANGUAGE/messages.po`.

The library speaks English, unless it runs within `speaking`, as the commands of a safety office do.
"""

import locale
import logging
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

CHINESE, ENGLISH = LANGUAGES = "zh", "en"
_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # in gettext's order

_language = ENGLISH


def tr(message: str, /, **values: object) -> str:
    """A message in the current language. If any values are given, they fill its `{fields}`."""
    translated = _catalogue(_language).get(message, message)
    return translated.format(**values) if values else translated


def trn(singular: str, plural: str, count: int, /, **values: object) -> str:
    """A message about so many things. The number fills its field `{count}`."""
    translated = _catalogue(_language).get(singular, singular if count == 1 else plural)
    return translated.format(count=count, **values)


def translatable(message: str) -> str:
    """Mark a constant for the catalogue. Pass it to `tr` where it is used."""
    return message


def join_sentences(sentences: Iterable[str]) -> str:
    """Sentences as one paragraph. Chinese puts no space between them."""
    return ("" if _language == CHINESE else " ").join(sentences)


def current_language() -> str:
    """The language that `tr` gives."""
    return _language


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Give messages in this language within the block, in every thread."""
    global _language
    before, _language = _language, language
    try:
        yield
    finally:
        _language = before


@contextmanager
def logging_only(level: int, package: str) -> Iterator[None]:
    """Within the block, keep a package's lesser messages out of the log."""
    logger = logging.getLogger(package)
    before = logger.level
    logger.setLevel(max(level, logger.getEffectiveLevel()))
    try:
        yield
    finally:
        logger.setLevel(before)


def system_language() -> str:
    """Chinese if the system is set to it, and otherwise English."""
    # Windows sets none of the variables, and calls its locale "Chinese (Simplified)_China".
    name = next(filter(None, map(os.environ.get, _VARIABLES)), None) or locale.setlocale(locale.LC_CTYPE)
    return CHINESE if name.lower().startswith((CHINESE, "chinese")) else ENGLISH


@cache
def _catalogue(language: str) -> dict[str, str]:
    """Each English message, and its translation. Chinese has one form for any number."""
    if language == ENGLISH:
        return {}
    from babel.messages.pofile import read_po

    with (Path(__file__).parent / "locales" / language / "messages.po").open("rb") as file:
        entries = read_po(file)
    pairs = (
        (each.id[0], each.string[0]) if each.pluralizable else (each.id, each.string) for each in entries if each.string
    )
    return {str(message): str(translation) for message, translation in pairs if message and translation}
