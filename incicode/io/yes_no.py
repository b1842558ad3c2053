"""Yes and No as people write them, in any language: as an answer, or as the codes of a label."""

from collections.abc import Mapping
from functools import cache

from incicode.lexicon import lexicon_words
from incicode.text.fold import fold


def yes_or_no(word: str) -> bool | None:
    """What a word says, if it says either."""
    return _words().get(fold(word).strip().removesuffix(".0").rstrip(".。!"))


def yes_and_no(counts: Mapping[str, int]) -> dict[str, bool]:
    """The codes that say Yes or No, if a label has both and they make up most of it, as beside a stray "Unknown"."""
    said = {code: answer for code in counts if (answer := yes_or_no(code)) is not None}
    if len(said) < len(counts):  # among other codes, 0 and 1 are numbers
        said = {code: answer for code, answer in said.items() if not code.strip()[0].isdigit()}
    is_most = 2 * sum(counts[code] for code in said) > sum(counts.values())
    return said if is_most and len(set(said.values())) == 2 else {}


def usual_yes_and_no(counts: Mapping[str, int]) -> dict[str, str]:
    """Each of those codes, and the commonest that says the same."""
    said = yes_and_no(counts)
    usual: dict[bool, str] = {}
    ranked = sorted(said, key=lambda code: (code != code.strip(), -counts[code], code))
    return {code: usual.setdefault(said[code], code) for code in ranked}


@cache
def _words() -> dict[str, bool]:
    return {word: key == "yes" for key in ("yes", "no") for word in lexicon_words("labels", key)}
