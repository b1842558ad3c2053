"""An office's list of codes, in a spreadsheet, as a pack: one multilabel label, and a rule for each code's keywords."""

import logging
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path

from incicode.coded import FIXED
from incicode.errors import InputError
from incicode.io.columns import has_narrative, listed, named_columns
from incicode.io.labels import respell
from incicode.io.records import row_place
from incicode.io.rows import Table, as_texts
from incicode.io.table import open_tables
from incicode.io.textfiles import without_encoding_advice
from incicode.lexicon import lexicon_words
from incicode.messages import tr, translatable
from incicode.rules.terms import MAX_TERM_LENGTH
from incicode.rules.writing import RuleEntry, as_term, pack_files, rule_id
from incicode.taxonomy import Code, Label, Taxonomy
from incicode.text.fold import HAN
from incicode.text.language import CHINESE, ENGLISH
from incicode.text.tokens import has_han, stop_words

log = logging.getLogger(__name__)

MAX_CODES = 5_000

_HEADERS = "code_lists"
_CODE, _NAME, _DEFINITION, _GROUP, _KEYWORDS = _ROLES = "code", "name", "definition", "group", "keywords"
_ROLE_SOURCES = {
    _CODE: translatable("code from {columns}"),
    _NAME: translatable("name from {columns}"),
    _DEFINITION: translatable("definition from {columns}"),
    _GROUP: translatable("group from {columns}"),
    _KEYWORDS: translatable("keywords from {columns}"),
}
# A slash parts two keywords, except inside one such as A/C. So does a space between Chinese ones.
_BETWEEN_KEYWORDS = re.compile(rf"[;；，、|｜\r\n]|(?<!\d),|,(?!\d\d\d)|(?<!\b[A-Za-z])/|(?<=[{HAN}])\s+(?=[{HAN}])")
_PLAIN_WORD = re.compile(r"[A-Za-z][a-z]{2,30}")
_MOST_INFLECTED_WORDS = 4
_MOST_FAULTS = 20

_Cells = Mapping[str, list[str]]
"""A row's filled cells, by their role."""


def table_files(path: Path) -> dict[str, str]:
    """The pack of a table, as `pack_files` gives one. Its label is named after the file."""
    status = path.stat() if path.is_file() else None
    return dict(_files(path, status and (path.resolve(), status.st_mtime_ns, status.st_size)))


@lru_cache(maxsize=4)
def _files(path: Path, version: object) -> dict[str, str]:
    """One command loads its pack several times."""
    codes: dict[str, Code] = {}
    groups: dict[str, Code] = {}
    rules: defaultdict[str, list[RuleEntry]] = defaultdict(list)
    ids: set[str] = set()
    for cells in _checked_rows(path):
        code, group = cells[_CODE][0], " ".join("".join(cells[_GROUP][:1]).replace(";", ",").split()) or None
        group = group and respell([group], groups)[group]
        definitions = _by_language(cells[_DEFINITION])
        definition = "".join(definitions.values()) if len(definitions) == 1 else ""
        codes[code] = Code(code, _by_language(cells[_NAME]), definition, group, {} if definition else definitions)
        if group:
            groups.setdefault(group, Code(group, _by_language(cells[_GROUP][::-1])))
        identifier = rule_id(code, ids)
        for language, words in _keywords(cells).items():
            terms = list(map(_inflected, words))
            rules[language].append(
                {"id": identifier, "code": code, "attribute": terms, "examples": {"match": words[:1]}}
            )
    name = " ".join(path.name.removesuffix(".gz").rsplit(".", 1)[0].split()) or "codes"
    label = Label(f"{name}_codes" if name.casefold() in FIXED else name, True, codes)
    return pack_files(Taxonomy(name, {label.name: label}, groups), rules)


def _checked_rows(path: Path) -> Iterator[_Cells]:
    """The rows that have a code. All the faults of the others are raised together."""
    table = _code_table(path)
    rows: dict[int, dict[str, str]] = {}
    for number, values in table.rows():
        if len(rows) == MAX_CODES:
            raise InputError(
                tr(
                    "{table} has more than {limit:,} rows, which is the limit for a list of codes",
                    table=table,
                    limit=MAX_CODES,
                )
            )
        rows[number] = dict(zip(table.columns, as_texts(values), strict=True)) | table.merged.get(number, {})
    columns = _columns(table, list(rows.values()))
    rows_by_code: dict[str, int] = {}
    faults = []
    for number, row in rows.items():
        cells = {role: [row[name].strip() for name in names if row[name].strip()] for role, names in columns.items()}
        cells[_CODE] = [" ".join(code.split()) for code in cells[_CODE]]
        if not any(cells.values()):
            continue
        if fault := _fault(cells, rows_by_code):
            faults.append(tr("{where}: {fault}", where=row_place(table, table.unit, number), fault=fault))
            continue
        rows_by_code[cells[_CODE][0].casefold()] = number
        yield cells
    if faults or not rows_by_code:
        raise InputError(
            "\n".join(faults[:_MOST_FAULTS]) or tr("{table} has no code below its header; add some", table=table)
        )


def _code_table(path: Path) -> Table:
    """The one sheet that looks like a list of codes."""
    tables = open_tables(path, given=[name for role in _ROLES for name in lexicon_words(_HEADERS, role)])
    known = [0 if has_narrative(each.columns) else sum(bool(_headed(each, role)) for role in _ROLES) for each in tables]
    fitting = [table for table, count in zip(tables, known, strict=True) if count == max(known) > 0]
    if not fitting:
        columns = listed(tables[0].columns[:10])
        raise InputError(
            tr(
                "{path} is no rule pack: a list of codes has a column 'code' or 'name', and this has {columns}",
                path=path,
                columns=columns,
            )
        )
    if fitting[1:]:
        raise InputError(
            tr(
                "{path} has codes on the sheets {sheets}; keep one",
                path=path,
                sheets=listed(str(each.sheet) for each in fitting),
            )
        )
    for note in fitting[0].notes:
        log.warning(without_encoding_advice(note))  # `encoding=` is for the reports
    return fitting[0]


def _headed(table: Table, role: str) -> list[str]:
    """The columns of a role, the likeliest first. "Old code" and "Group name" are not the code's own."""
    others = [*named_columns(table.columns, "other", _HEADERS), *named_columns(table.columns, "of_group", _HEADERS)]
    return named_columns([name for name in table.columns if name not in others], role, _HEADERS)


def _columns(table: Table, rows: list[dict[str, str]]) -> dict[str, list[str]]:
    """The columns of each role. Any but the code may have one for each language."""
    found = {role: _headed(table, role) for role in _ROLES}
    found[_GROUP] += named_columns(table.columns, "of_group", _HEADERS)
    # "Category" heads the groups or, where no value repeats, the names. "Description" heads whichever is lacking.
    for column in [] if found[_NAME] else list(found[_GROUP]):
        values = [row[column] for row in rows if row[column].strip()]
        if len(set(values)) == len(values) > len(rows) / 2:
            found[_GROUP].remove(column)
            found[_NAME].append(column)
    found[_DEFINITION if found[_NAME] else _NAME] += _headed(table, "name_or_definition")
    found[_CODE] = (found[_CODE] or found[_NAME])[:1]
    if not found[_CODE]:
        raise InputError(tr("{table} has no column of codes; head it 'code' or 'name'", table=table))
    sources = (tr(_ROLE_SOURCES[role], columns=listed(names)) for role, names in found.items() if names)
    log.info(tr("{table}: {sources}", table=table, sources=tr(", ").join(sources)))
    return found


def _fault(cells: _Cells, rows_by_code: Mapping[str, int]) -> str:
    if not any(map(str.isalnum, "".join(cells[_CODE]))):
        return tr("this row has no code; give it one, or delete the row")
    code = cells[_CODE][0]
    if ";" in code or not code.isprintable():
        return tr("the code {code!r} holds a semicolon or a control character; remove that", code=code[:60])
    if code.casefold() in rows_by_code:
        return tr(
            "the code {code!r} is in row {row} too; keep one row for it", code=code, row=rows_by_code[code.casefold()]
        )
    if any(len(word) > MAX_TERM_LENGTH / 2 for words in _keywords(cells).values() for word in words):
        return tr("a keyword is too long; put ';' between keywords")
    return ""


def _by_language(texts: Iterable[str]) -> dict[str, str]:
    found: dict[str, str] = {}
    for text in texts:
        found.setdefault(CHINESE if has_han(text) else ENGLISH, " ".join(text.split()))
    return found


def _keywords(cells: _Cells) -> dict[str, list[str]]:
    found: defaultdict[str, list[str]] = defaultdict(list)
    for piece in _BETWEEN_KEYWORDS.split("\n".join(cells[_KEYWORDS])):
        keyword = as_term(piece).strip("\"'“”‘’.。 ")
        if any(map(str.isalnum, keyword)):
            found[CHINESE if has_han(keyword) else ENGLISH].append(keyword)
    return found


def _inflected(keyword: str) -> str:
    """Whoever writes "slip" in a list means "slipped" too."""
    words = keyword.split()
    if len(words) > _MOST_INFLECTED_WORDS:
        return keyword
    return " ".join(f"{word}*" if _PLAIN_WORD.fullmatch(word) and word not in stop_words() else word for word in words)
