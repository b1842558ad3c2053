"""Which lines of a PDF file are running headers, footers or page numbers."""

import re
from collections import Counter
from itertools import takewhile

from incicode.io.columns import has_narrative
from incicode.io.documents.boxes import BOX
from incicode.io.documents.document import any_of
from incicode.io.documents.pdf_lines import Area, Line

_MARGIN = 0.14  # of a page's height
_APART = 1.6  # times the type's size, between a header and the body
_BARE_NUMBER = re.compile(r"[-–— ]*\d{1,3}(?: ?/ ?\d{1,3})?[-–— ]*")


def without_margins(pages: list[list[Line]], areas: list[Area]) -> list[list[Line]]:
    """Each page less its number, and less the lines that most pages repeat at one height near the top or bottom."""

    def key(line: Line) -> tuple[str, int]:
        unnumbered = re.sub(r"\d{1,9}", lambda number: "" if int(number[0]) <= len(pages) else number[0], line.text)
        return "".join(unnumbered.split()), round(line.middle / 3)

    counts = Counter(each for lines in pages for each in set(map(key, lines)))
    # The first page may differ from the rest, and odd pages from even ones.
    enough = max(2, (len(pages) - 1) // 2)

    def running(lines: list[Line], page: Area) -> list[Line]:
        """The header or the footer, given a page's lines from that end."""
        outer = list(takewhile(lambda line: _is_outer(line, page), lines))
        repeated = list(takewhile(lambda line: counts[key(line)] >= enough or _is_marked(line, lines[0]), outer))
        # The body of two pages may begin with the same line by chance.
        while repeated and not _is_marked(repeated[-1], lines[0]) and _is_close(lines, len(repeated)):
            repeated.pop()
        return repeated + [line for line in outer if _is_marked(line, lines[0])]

    bodies = []
    for lines, page in zip(pages, areas, strict=True):
        from_top = sorted(lines, key=lambda line: line.middle)
        left_out = set(map(id, running(from_top, page) + running(from_top[::-1], page)))
        bodies.append([line for line in lines if id(line) not in left_out])
    return bodies


def _is_close(lines: list[Line], at: int) -> bool:
    """Whether the line at this position follows the one before it as in a paragraph."""
    return at < len(lines) and abs(lines[at].middle - lines[at - 1].middle) < _APART * lines[at].size


def _is_marked(line: Line, outermost: Line) -> bool:
    """Whether a line shows by itself that it is no part of the body."""
    return line.marks[0].is_artifact or _has_page_number(line.text, is_at_end=line is outermost)


def _is_outer(line: Line, page: Area) -> bool:
    """Whether a line could be a header or a footer. A table's headings repeat too, but are needed."""
    is_near_edge = min(line.middle - page.top, page.bottom - line.middle) < _MARGIN * page.height
    return is_near_edge and not BOX.search(line.text) and not has_narrative(line.text.split("\t"))


def _has_page_number(text: str, is_at_end: bool) -> bool:
    """Whether a page number stands alone or apart on a line. A bare one must also be the first or last on its page."""
    worded = any_of("page_numbers").replace(r"\ ", " ?").replace(r"\#", r"\d{1,4}")
    parts = [part.strip(" -–—") for part in re.split(r"\t|\s\s|\s[|·•–—-]\s", text)]
    if any(re.fullmatch(worded, part) for part in parts):
        return True
    # A browser prints the address beside the number.
    return is_at_end and bool(_BARE_NUMBER.fullmatch(parts[-1] if "://" in text else text))
