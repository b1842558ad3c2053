"""Text files: their compression, their encoding, their lines, and the rows of CSV with any separator."""

import csv
import gzip
import io
import re
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from incicode.errors import InputError
from incicode.files import detect_encoding
from incicode.io.header import HEAD_ROWS, count_known_names, find_header, grid_table, non_empty
from incicode.io.rows import MAX_LINE, NumberedRow, Table
from incicode.messages import tr

MAX_GZIP_RATIO = 500
MAX_CACHED_BYTES = 8_000_000
MAX_CACHED_LINES = 10_000  # many short rows cost more to keep than to parse again

_SEPARATORS = ",\t;|，"  # of two that fit equally well, the earlier wins
_SAMPLE_BYTES = 1 << 18
_SAMPLE_LINES = 200
_NON_ASCII_WORD = re.compile(r"[A-Za-z]{0,20}[^\x00-\x7f](?:[^\x00-\x7f]|[A-Za-z]){0,12}")


def text_lines(path: Path, encoding: str) -> Iterator[str]:
    """A file's lines with their endings, whichever those are."""
    with _open_bytes(path) as stream:
        text = io.TextIOWrapper(stream, encoding, newline="")  # type: ignore[type-var]
        try:
            for line in iter(partial(text.readline, MAX_LINE), ""):
                if len(line) == MAX_LINE:
                    raise InputError(
                        tr(
                            "{path} has a line of {limit:,} characters or more; give one report a line",
                            path=path,
                            limit=MAX_LINE,
                        )
                    )
                yield line.removeprefix("\ufeff")
        except UnicodeError as error:
            raise InputError(
                tr(
                    "{path} is not {encoding} throughout; save it as UTF-8, or name its encoding with `encoding=`",
                    path=path,
                    encoding=encoding,
                )
            ) from error


def encoding_of(path: Path) -> str:
    """A file's encoding, detected from its first block that is more than ASCII."""
    with _open_bytes(path) as stream:
        blocks = iter(partial(stream.read, _SAMPLE_BYTES), b"")
        sample = next((block for block in blocks if not block.isascii() or b"\0" in block), b"")
        sample += stream.read(_SAMPLE_BYTES)
    if len(sample) == 2 * _SAMPLE_BYTES:
        # Cut no character in two: in all our encodings, one ends with a byte below "0" at an even length.
        ends = (end for end in range(len(sample), 0, -2) if sample[end - 1] < ord("0"))
        sample = sample[: next(ends, None)]
    try:
        return detect_encoding(sample)
    except UnicodeError as error:
        raise InputError(
            tr("{path} is not a table, or not in a usual encoding; name that with `encoding=`", path=path)
        ) from error


def encoding_notes(where: Path, encodings: dict[Path, str]) -> Iterator[str]:
    """For each encoding but UTF-8 that was detected, a warning with a word to check: a few bytes can mislead."""
    for encoding in sorted(set(encodings.values()) - {"utf_8"}):
        files = [file for file in encodings if encodings[file] == encoding]
        note = tr("{where}: read as {encoding}", where=where, encoding=encoding)
        if where.is_dir():
            note = tr(
                "{where}: {count:,} of its files read as {encoding}, such as {file!r}",
                where=where,
                count=len(files),
                encoding=encoding,
                file=files[0].name,
            )
        line = next((line for line in text_lines(files[0], encoding) if not line.isascii()), "")
        if word := _NON_ASCII_WORD.search(line):
            note = tr("{note}, which gives {word!r}", note=note, word=word[0])
        yield note + _encoding_advice("big5" if encoding == "gb18030" else "gb18030")


def without_encoding_advice(note: str) -> str:
    """A note on a file to which `encoding=` does not apply."""
    return note.removesuffix(_encoding_advice("big5")).removesuffix(_encoding_advice("gb18030"))


def _encoding_advice(other: str) -> str:
    return tr(". If that is wrong, name another with `encoding=`, such as {other}", other=other)


@contextmanager
def _open_bytes(path: Path) -> Iterator[io.BufferedIOBase]:
    """A file's bytes, unpacked if it is gzipped."""
    with path.open("rb") as stream:
        if not stream.peek(2).startswith(b"\x1f\x8b"):
            yield stream
            return
        try:
            limit = _SAMPLE_BYTES * MAX_GZIP_RATIO
            if len(zlib.decompressobj(wbits=31).decompress(stream.read(_SAMPLE_BYTES), limit)) == limit:
                raise InputError(
                    tr(
                        "{path} unpacks to more than {limit} times its size; unpack it first",
                        path=path,
                        limit=MAX_GZIP_RATIO,
                    )
                )
            stream.seek(0)
            yield gzip.GzipFile(fileobj=stream)
        except (gzip.BadGzipFile, zlib.error, EOFError) as error:
            raise InputError(tr("{path} is damaged or cut short; copy or download it again", path=path)) from error


class CsvDialect(NamedTuple):
    """A separator, and how well it splits a file's first lines."""

    separator: str
    known_names: int = 0
    """How many of the header's cells are usual column names."""
    even_rows: int = 0
    """How many rows are as wide as the header."""
    width: int = 0
    padded: bool = False
    """Whether a space follows each separator."""

    def is_table(self) -> bool:
        """Whether the lines are a table, such as Excel's "Unicode Text", rather than prose."""
        return (self.known_names > 1 and self.width > 1) or (self.separator == "\t" and self.even_rows > 2)


def detect_dialect(path: Path, encoding: str, given: Sequence[str]) -> CsvDialect:
    """The dialect that fits a file best. `given` holds the column names that the user gave."""
    csv.field_size_limit(max(MAX_LINE, csv.field_size_limit()))
    lines = list(islice(text_lines(path, encoding), _SAMPLE_LINES))
    dialects = [_try_separator(lines, separator, given) for separator in _SEPARATORS]
    return max(dialects, key=lambda dialect: (dialect.known_names, dialect.even_rows, dialect.width))


def _try_separator(lines: list[str], separator: str, given: Sequence[str]) -> CsvDialect:
    rows = non_empty(enumerate(csv.reader(lines, delimiter=separator)))
    head = [cells for _, cells in islice(rows, HEAD_ROWS)]
    if not head:
        return CsvDialect(separator)
    header = head[find_header(head, given)]
    if len(header) == 1:
        # A whole line could pass for one known name, since punctuation does not count in names.
        known = count_known_names(header, given) if set(_SEPARATORS).isdisjoint(header[0]) else 0
        return CsvDialect(separator, known, width=1)
    even_rows = sum(len(cells) == len(header) for cells in head)
    padded = all(name.startswith(" ") for name in header[1:])
    return CsvDialect(separator, count_known_names(header, given), even_rows, len(header), padded)


def csv_table(path: Path, encoding: str, dialect: CsvDialect, given: Sequence[str], may_cache: bool) -> Table | None:
    """The table in a CSV file, or None if it is empty. With `may_cache`, a small file is parsed only once."""
    with _open_bytes(path) as stream:
        start = stream.read(MAX_CACHED_BYTES if may_cache else 0)
    is_cached = may_cache and len(start) < MAX_CACHED_BYTES and start.count(b"\n") < MAX_CACHED_LINES
    parse = partial(_csv_rows, path, encoding, dialect)
    return grid_table(path, partial(iter, list(non_empty(parse()))) if is_cached else parse, given)


def _csv_rows(path: Path, encoding: str, dialect: CsvDialect) -> Iterator[NumberedRow]:
    """Every row of a CSV file. In a file of one column, the separator is part of the text."""
    row_lines: list[str] = []

    def lines() -> Iterator[str]:
        for line in text_lines(path, encoding):
            row_lines.append(line)
            yield line

    # Unless it is strict, the parser lets an unclosed quote swallow the rows that follow.
    reader = csv.reader(lines(), delimiter=dialect.separator, skipinitialspace=dialect.padded, strict=True)
    for number in count(1):
        row_lines.clear()
        try:
            cells = next(reader, None)
        except csv.Error as error:
            cells = _split_loosely(row_lines[0].rstrip("\r\n"), dialect) if len(row_lines) == 1 else None
            if cells is None:
                raise InputError(
                    tr(
                        '{path}, row {number}: a cell opens with " and is not closed properly; '
                        'end it with ", and write any " inside it twice',
                        path=path,
                        number=number,
                    )
                ) from error
        if cells is None:
            return
        yield number, [dialect.separator.join(cells)] if dialect.width == 1 and any(cells) else cells


def _split_loosely(line: str, dialect: CsvDialect) -> list[str] | None:
    """A line whose inner quotes are not doubled, as in ASRS's exports, provided that it gives one cell a column."""
    if dialect.width == 1 and line.count('"') > 1:
        return [line]
    separator = re.escape(dialect.separator)
    cell = re.compile(rf'(?:"(.*?)"|(?!"[^"{separator}]*{separator})([^{separator}]*)){separator}')
    line += dialect.separator
    cells, position = [], 0
    for _ in range(dialect.width):
        match = cell.match(line, position)
        if not match:
            return None
        cells.append(match[1] or match[2] or "")
        position = match.end()
    return cells if position == len(line) else None
