"""The words of workbooks, worksheets and briefings, in a folder for each language."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from incicode.errors import InputError
from incicode.messages import current_language, tr
from incicode.text.language import ENGLISH, LANGUAGES, detect_language
from incicode.yamlfile import load_yaml, unknown

_SAMPLE = 500


@cache
def load_strings(language: str, name: str) -> Any:
    """The content of `LANGUAGE/NAME.yaml`. It is shared, so do not change it."""
    return load_yaml(locale_file(language, name))


def locale_file(language: str, name: str) -> Path:
    """Where `LANGUAGE/NAME.yaml` lies."""
    if language not in LANGUAGES:
        raise InputError(unknown(tr("language"), language, LANGUAGES))
    return Path(__file__).parent / language / f"{name}.yaml"


def label_name(name: str) -> str:
    """A label as a message calls it."""
    return _workbook_word("labels", name)


def reason_name(kind: str) -> str:
    """A kind of reason for review as a message calls it."""
    return _workbook_word("reasons", kind)


def _workbook_word(section: str, stored: str) -> str:
    """English messages show the stored word itself, and others the word that their workbooks have for it."""
    if current_language() == ENGLISH:
        return stored
    return str(load_strings(current_language(), "workbook")[section].get(stored, stored))


def commonest_language(texts: Sequence[str]) -> str:
    """The language of most of these reports, judged by a sample, among those that we write in."""
    sample = texts[:: 1 + len(texts) // _SAMPLE]
    counts = Counter(detect_language(text) for text in sample if text.strip())
    return max([ENGLISH, *LANGUAGES], key=counts.__getitem__)
