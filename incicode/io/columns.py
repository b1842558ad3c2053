"""Which column is which: by the name a user gives, or by the usual names in `lexicons/global/*/columns.yaml`."""

import fnmatch
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain

from incicode.coded import DATE, ID, REASONS, TEXT
from incicode.errors import InputError
from incicode.lexicon import lexicon_words
from incicode.messages import tr
from incicode.text.fold import fold

STANDARD = (ID, TEXT, DATE)
LONGEST_NAME = 100

_LISTS = "columns"
_COLUMN_ROLES = ("id", "row_counter", "date", "title", "narrative", "analysis", "maybe_narrative", "other")


@dataclass(frozen=True)
class Roles:
    """The columns that give a report its text, id and date: those that the user named, or those found in a table."""

    text: tuple[str, ...]
    id: str | None
    date: str | None

    def names(self) -> list[str]:
        return [name for name in (*self.text, self.id, self.date) if name]

    def __str__(self) -> str:
        id = tr("id from {column!r}", column=self.id) if self.id else tr("id by position")
        date = tr("date from {column!r}", column=self.date) if self.date else tr("no date")
        return tr("text from {columns}, {id}, {date}", columns=" + ".join(map(repr, self.text)), id=id, date=date)


def find_column(columns: Iterable[str], name: str, where: str = "") -> str:
    """The column that a user means by `name`, whatever its case, spaces, underscores or script."""
    columns = list(columns)
    if name in columns:
        return name
    where = where or tr("the table")
    found = [column for column in columns if match_key(str(column)) == match_key(name)]
    if len(found) > 1:
        raise InputError(
            tr(
                "{where}: {name!r} could mean {found}; spell it as one of them",
                where=where,
                name=name,
                found=listed(found),
            )
        )
    if not found:
        raise InputError(
            tr(
                "{where} has no column {name!r}; its columns are {columns}",
                where=where,
                name=name,
                columns=listed(columns),
            )
        )
    return found[0]


def column_named(columns: Iterable[str], name: str) -> str | None:
    """The first column that is spelt like `name`, if there is one."""
    return next((column for column in columns if match_key(str(column)) == match_key(name)), None)


def listed(names: Iterable[str]) -> str:
    """Names for a one-line message."""
    return tr(", ").join(repr(f"{name!s:.60}") for name in names)


def match_key(name: str) -> str:
    """The key by which names are compared: it ignores case, width, script, spaces, hyphens and underscores."""
    name = unicodedata.normalize("NFKC", name)
    return re.sub(r"[\s_\-\u200b\ufeff]", "", name.lower() if name.isascii() else fold(name))


def is_known(cell: str) -> bool:
    """Whether a cell is a usual column name. With a digit, as in "Report 1", it is likelier a heading or a value."""
    if len(cell) > LONGEST_NAME or re.search(r"\d", cell):
        return False
    return not _keys(cell).isdisjoint(_patterns(*_COLUMN_ROLES))


def is_standard(columns: Sequence[str]) -> bool:
    """Whether a table was made by `read_reports` or `incicode code`, so that its text is joined already."""
    return tuple(columns[:3]) == STANDARD or {*STANDARD, REASONS} <= set(columns)


def is_named(name: str, role: str) -> bool:
    """Whether a name is in one of the lists of `columns.yaml`."""
    return any(_matches([name], role))


def named_columns(columns: Sequence[str], role: str, lists: str) -> list[str]:
    """The columns whose names are in a list of another such file, the likeliest first."""
    return list(dict.fromkeys(chain.from_iterable(_matches(columns, role, lists=lists))))


def has_narrative(columns: Sequence[str]) -> bool:
    """Whether a column has a name that only a narrative has."""
    return any(_matches(columns, "narrative"))


def usual_column(columns: Sequence[str], role: str) -> str | None:
    """The column with the likeliest name for the role `id` or `date`. Failing an id, a column of row numbers serves."""
    if is_standard(columns):
        return role
    matches = _matches(columns, ID, "row_counter") if role == ID else _matches(columns, role)
    return next((found[0] for found in matches), None)


def usual_text(lengths: Mapping[str, int]) -> list[str]:
    """The title, narrative and analysis, given how much text each column holds. Empty where that is not clear."""
    columns = list(lengths)
    if is_standard(columns):
        return [TEXT]
    title = next(_matches(columns, "title"), [])
    analysis = next(_matches(columns, "analysis"), [])
    totals = {tuple(found): sum(map(lengths.__getitem__, found)) for found in _matches(columns, "narrative")}
    for found, total in totals.items():
        # The likeliest name wins, unless its column is nearly unused.
        if 3 * total >= max(totals.values()):
            return [*title, *found, *analysis]
    guesses = chain.from_iterable(_matches(columns, "maybe_narrative"))
    narrative = sorted(guesses, key=lambda name: -lengths[name])[:1]
    longest = max((lengths[name] for name in narrative or title + analysis), default=0)
    if any(length > 2 * longest and not is_known(name) for name, length in lengths.items()):
        return []
    return list(dict.fromkeys(title + narrative + analysis))


def _matches(columns: Sequence[str], *roles: str, lists: str = _LISTS) -> Iterator[list[str]]:
    """For each usual name of the roles that occurs, the likeliest first, the columns that have it."""
    keys = set[str]().union(*map(_keys, columns))
    for pattern in _patterns(*roles, lists=lists):
        # Most patterns are plain words, which need not be compiled.
        found = keys & {pattern} if pattern.isalnum() else fnmatch.filter(keys, pattern)
        if found:
            yield [column for column in columns if not _keys(column).isdisjoint(found)]


@cache
def _patterns(*roles: str, lists: str = _LISTS) -> list[str]:
    """The match keys of the roles' usual names, in which * stands for anything."""
    names = chain.from_iterable(lexicon_words(lists, role) for role in roles)
    return list(map(match_key, names))


@lru_cache(maxsize=1 << 12)
def _keys(name: str) -> set[str]:
    """A name's letters and "#", less remarks in brackets. A name in two languages also goes by each half."""
    without_remarks = re.sub(r"(?<=.)[(\[【].*?[)\]】]", "", match_key(name[:LONGEST_NAME]))
    bare = re.sub(r"#?\d|[^\w#]", "", without_remarks)
    latin, other = re.sub(r"[^a-z#]", "", bare), re.sub(r"[a-z#]", "", bare)
    return {bare, latin, other} if len(latin) > 2 and other else {bare}
