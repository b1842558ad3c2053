"""Where a quote stands in its report."""

import re

from incicode.text.fold import fold

_CORE = re.compile(r"\w.*\w", re.DOTALL)
_MARKS = str.maketrans('“”‘"', "''''")


def find_quote(text: str, quote: str) -> tuple[int, int] | None:
    """The span of a quote, or None. Only case, width, script, spacing and the marks at its ends may differ.

    It cannot start or end inside a Latin word: "ice" is not in "service".
    """
    core = _CORE.search(quote) if len(quote) <= 2 * len(text) else None
    if not core:
        return None
    loose = r"\s*".join(map(re.escape, "".join(_plain(core[0]).split())))
    outside = "(?!(?<=[A-Za-z0-9])[A-Za-z0-9])"
    for pattern, searched in ((re.escape(quote.strip()), text), (loose, _plain(text))):
        if match := re.search(f"{outside}{pattern}{outside}", searched):
            return match.span()
    return None


def _plain(text: str) -> str:
    return fold(text).translate(_MARKS)
