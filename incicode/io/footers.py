"""The rows that people put below their reports: totals, signatures and notes."""

import logging
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from incicode.io.columns import Roles, is_named
from incicode.io.source import Row, Table

log = logging.getLogger(__name__)

_LONGEST = 30  # what such a row may hold in the narrative's column, such as a second signature
_SUM = re.compile(r"\W*|\D{0,2}\d[\d.,%]*(?: ?\w{1,7})?")


def without_footers(table: Table, roles: Roles) -> Table:
    """A sheet or CSV file less those rows. A warning names each."""
    if table.types:
        return table
    places = [table.columns.index(name) for name in roles.text]
    named: set[int] = set()

    def rows() -> Iterator[Row]:
        for number, cells in table.rows():
            if len(cells[places[0]]) > _LONGEST or not _is_footer(cells, places):
                yield number, cells
            elif number not in named:
                named.add(number)
                log.warning("%s, %s %d: left out, since it is a total or a footnote", table, table.unit, number)

    return replace(table, rows=rows)


def _is_footer(cells: Sequence[str], texts: Sequence[int]) -> bool:
    first = next(at for at, cell in enumerate(cells) if cell.strip())
    # A narrative may begin with any word.
    if first in texts or any(len(cells[at]) > _LONGEST for at in texts):
        return False
    label, *rest = re.split("[:：]", cells[first], maxsplit=1)
    if any(map(str.isdigit, label)):
        return False
    if rest and is_named(label, "footer"):
        return True
    return all(_SUM.fullmatch(cell.strip()) for cell in (*rest, *cells[first + 1 :])) and is_named(label, "total")
