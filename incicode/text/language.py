"""Which language a report is in."""

import re
from functools import cache

from incicode.lexicon import lexicon_words
from incicode.messages import CHINESE as CHINESE
from incicode.messages import ENGLISH as ENGLISH
from incicode.messages import LANGUAGES as LANGUAGES
from incicode.text.fold import HAN

OTHER = "other"

_HAN_RUN = re.compile(f"[{HAN}]+")
_LATIN_WORD = re.compile("[A-Za-z\u00c0-\u024f\uff21-\uff3a\uff41-\uff5a]+")
_ENGLISH_WORDS = re.compile("[A-Za-z](?:[a-z]{2}|[A-Z]{5}|[A-Z]{2} [A-Z]{3})")
_OTHER_LETTER = re.compile(f"[^\\W\\d_\u0000-\u036f\uff00-\uff5e{HAN}]")

# Chinese reports quote English nouns and acronyms freely, but hardly ever English grammar.
_FUNCTION_WORD_WEIGHT = 6
_OPENING = 400


@cache
def function_words(language: str) -> frozenset[str]:
    """The commonest words of grammar in English, or in the other languages of Latin script."""
    return frozenset(" ".join(lexicon_words("function_words", language)).split())


def language_of(text: str) -> str:
    """The language whose rules and word lists read a text: `zh` if Chinese carries it, and otherwise `en`."""
    return CHINESE if is_chinese(text) else ENGLISH


def languages_of(text: str) -> tuple[str, ...]:
    """The language that carries a text, and then the other if the text has words of it. An acronym is no such word."""
    if is_chinese(text):
        return (CHINESE, ENGLISH) if _ENGLISH_WORDS.search(text) else (CHINESE,)
    return (ENGLISH,) if text.isascii() or not _HAN_RUN.search(text) else (ENGLISH, CHINESE)


def words_in(text: str, language: str) -> str:
    """A text without the other language's letters. Its numbers and marks stay."""
    return (_LATIN_WORD if language == CHINESE else _HAN_RUN).sub(" ", text)


def is_chinese(text: str) -> bool:
    """Whether Chinese carries the text, however many Latin terms stand in it."""
    han = 0 if text.isascii() else sum(map(len, _HAN_RUN.findall(text)))
    if not han:
        return False
    words = [word for word in _LATIN_WORD.findall(text) if len(word) > 1]
    grammar = sum(word.lower() in function_words(ENGLISH) for word in words)
    return han >= sum(not word.isupper() for word in words) + _FUNCTION_WORD_WEIGHT * grammar


def detect_language(text: str) -> str:
    """`zh`, `en`, or `other` for a language that is neither."""
    opening = text[:_OPENING]
    if not opening.isascii() and 4 * len(_OTHER_LETTER.findall(opening)) > len(opening):
        return OTHER
    if is_chinese(text):
        return CHINESE
    words = set(_LATIN_WORD.findall(opening.lower()))
    foreign, english = (len(words & function_words(language)) for language in (OTHER, ENGLISH))
    return OTHER if foreign > english + 1 else ENGLISH
