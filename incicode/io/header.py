"""Header and footer rows: where the table begins in a grid of cells, and which rows are totals or signatures."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import compress, islice, zip_longest
from pathlib import Path
from statistics import median_high

from incicode.errors import InputError
from incicode.io.columns import LONGEST_NAME, has_narrative, is_known, is_named, match_key
from incicode.io.rows import MAX_COLUMNS, NumberedRow, Table, unique_names
from incicode.messages import tr

HEAD_ROWS = 50
LONGEST_FOOTER_TEXT = 30  # in a column of text, where a second signature may stand

_AMOUNT = re.compile(r"\W*|\D{0,2}\d[\d.,%]*(?: ?\w{1,7})?")
_COLONS = (":", "：")
_FULL_STOPS = (".", "。", "!", "！")


def grid_table(
    path: Path, grid: Callable[[], Iterator[NumberedRow]], given: Sequence[str], sheet: str | None = None
) -> Table | None:
    """The table below the header of a grid of text, less empty rows and columns. None if the grid is empty."""
    head = list(islice(non_empty(grid()), HEAD_ROWS))
    if not head:
        return None
    at, names = _header_names([cells for _, cells in head], given)
    top = [cells for _, cells in head[: at + 1]]
    header_row, width = head[at][0], len(names)

    def body() -> Iterator[NumberedRow]:
        for number, cells in non_empty(grid()):
            # Exports that were pasted one below another repeat their headers.
            if number <= header_row or (width > 1 and cells in top):
                continue
            if len(cells) > width and any(map(str.strip, cells[width:])):
                raise InputError(
                    tr(
                        "{path}, row {number}: {count} cells under a header of {width}; "
                        "put double quotes around text that holds the separator, or name every column",
                        path=path,
                        number=number,
                        count=len(cells),
                        width=width,
                    )
                )
            yield number, cells if len(cells) == width else (cells + [""] * width)[:width]

    unused = {position for position, name in enumerate(names) if not name.strip()}
    for _, cells in body() if unused else ():
        unused = {position for position in unused if not cells[position].strip()}
        if not unused:
            break
    is_used = [position not in unused for position in range(width)]

    def used_cells() -> Iterator[NumberedRow]:
        return ((number, list(compress(cells, is_used))) for number, cells in body())

    columns = unique_names(compress(names, is_used), path)
    by_position = dict(zip(compress(range(width), is_used), columns, strict=True))
    return Table(path, columns, used_cells if unused else body, sheet, header_row=header_row, by_position=by_position)


def non_empty(rows: Iterator[NumberedRow]) -> Iterator[NumberedRow]:
    """The rows that hold anything."""
    return (row for row in rows if any(map(str.strip, row[1])))


def count_known_names(cells: Sequence[str], given: Sequence[str]) -> int:
    """How many different cells of a row are usual column names. A name that the user gave counts twice."""
    keys = set(map(match_key, given))
    filled = set(filter(str.strip, cells))
    return sum(2 if keys and match_key(cell[:LONGEST_NAME]) in keys else is_known(cell) for cell in filled)


def find_header(head: Sequence[Sequence[str]], given: Sequence[str]) -> int:
    """Which of a grid's first rows is the header: the one with the most known names, or else the first wide one."""
    for at, cells in enumerate(head[:-1]):
        if _is_form_line(cells):
            return at + 1 + find_header(head[at + 1 :], given)
        if _width(cells) > 1:
            break
    widths = list(map(_width, head))
    usual = median_high(widths)
    wide = _first_wide_row(head, widths, usual)
    known = [count_known_names(cells, given) if at <= wide or _is_words(cells) else 0 for at, cells in enumerate(head)]
    best = max(range(len(head)), key=lambda at: (known[at], widths[at]))
    # One known word may also be a title above the table, or a value in it.
    fits = widths[best] >= usual and (best <= wide or usual == 1)
    return best if known[best] > 1 or (known[best] and fits) else wide


def _header_names(head: list[list[str]], given: Sequence[str]) -> tuple[int, list[str]]:
    """The header's last row and its names. Of a header in two rows, the lower names stand, and the upper fill gaps."""
    at = find_header(head, given)
    if at + 1 < len(head) and _is_lower_header(head[at], head[at + 1], given):
        at += 1
    has_upper = at > 0 and _width(head[at - 1]) > 1 and count_known_names(head[at - 1], given)
    pairs = zip_longest(head[at], head[at - 1] if has_upper else [], fillvalue="")
    return at, [lower or upper for lower, upper in islice(pairs, MAX_COLUMNS + 1)]


def _is_lower_header(header: Sequence[str], below: Sequence[str], given: Sequence[str]) -> bool:
    """Whether a row continues the header. A name that is merged down through both rows leaves a gap in it."""
    names = list(filter(str.strip, below))
    if not _is_words(names) or not (has_narrative(names) or count_known_names(names, given) > len(names) / 2):
        return False
    pairs = zip_longest(header, below, fillvalue="")
    under_known = (lower for upper, lower in pairs if count_known_names([upper], given))
    return next(under_known, None) == ""


def _first_wide_row(head: Sequence[Sequence[str]], widths: list[int], usual: int) -> int:
    """The first row that is no title or note: those are narrower than the table's `usual` width."""
    is_filled = [sum(map(bool, cells)) >= min(usual, 2) for cells in head]
    full = next(at for at, width in enumerate(widths) if width >= usual)
    if is_filled[full] and _is_words(head[full]) and all(head[full][1 : widths[full]]):
        return full
    return next((at for at, width in enumerate(widths) if width > usual / 2 and is_filled[at]), full)


def _is_form_line(cells: Sequence[str]) -> bool:
    """Whether a row is a line such as "Unit:", "Fleet", "Date:", "1 May", whose labels would pass for column names."""
    labels = [cell.rstrip().endswith(_COLONS) for cell in cells if cell.strip()]
    return labels[:2] == [True, False]


def _is_words(cells: Sequence[str]) -> bool:
    """Whether no cell is a number or a date."""
    return all(any(map(str.isalpha, cell)) for cell in cells if cell.strip())


def _width(cells: Sequence[str]) -> int:
    """The number of cells up to the last that holds anything."""
    return next(width for width in range(len(cells), 0, -1) if cells[width - 1].strip())


def is_footer(cells: Sequence[str], text_positions: Sequence[int]) -> bool:
    """Whether a row cannot be a report: it begins like a total, a signature or a note, and its other cells agree."""
    texts = [cells[at] for at in text_positions]
    if max(map(len, texts)) > LONGEST_FOOTER_TEXT:
        return False
    first = next(at for at, cell in enumerate(cells) if cell.strip())
    label, *rest = re.split("[:：]", cells[first], maxsplit=1)
    # A narrative may begin with any word.
    if first in text_positions or any(map(str.isdigit, label)):
        return False
    if rest and (is_named(label, "signature") or is_named(label, "note")):
        return _is_sign_off(cells, text_positions)
    amounts = all(_AMOUNT.fullmatch(cell.strip()) for cell in (*rest, *cells[first + 1 :]))
    # "2 reports" is a count, but "2 injured" may be a narrative.
    words = re.findall(r"[^\W\d]+", " ".join(texts))
    return amounts and is_named(label, "total") and all(is_named(word, "count") for word in words)


def _is_sign_off(cells: Sequence[str], text_positions: Sequence[int]) -> bool:
    """Whether a row holds only labels and their values, such as "Checked by: QA", and what follows a signature."""
    previous = ""
    for at, cell in enumerate(map(str.strip, cells)):
        if not cell:
            continue
        is_value = previous.endswith(_COLONS)
        after_signature = is_named(_label(previous), "signature")
        if at in text_positions:
            may_be_text = any(map(str.isalpha, cell)) and not is_value and not is_named(_label(cell), "signature")
            belongs = after_signature and not may_be_text and not cell.endswith(_FULL_STOPS)
        else:
            belongs = is_value or after_signature or bool(_label(cell))
        if not belongs:
            return False
        previous = cell
    return True


def _label(cell: str) -> str:
    """The words before a colon, if there is one."""
    match = re.match(r"(\D+?)[:：]", cell)
    return match[1] if match else ""
