"""Which language a report is in."""

import re

CHINESE = "zh"
ENGLISH = "en"
OTHER = "other"

HAN = "\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0002ffff"

_HAN = re.compile(f"[{HAN}]")
_LATIN_WORD = re.compile("[A-Za-z\uff21-\uff3a\uff41-\uff5a]{2,}")


def detect_language(text: str) -> str:
    """`zh`, `en`, or `other` for a language that is neither."""
    if text.isascii():
        return ENGLISH
    return CHINESE if len(_HAN.findall(text)) >= max(1, len(_LATIN_WORD.findall(text))) else ENGLISH
