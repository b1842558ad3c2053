"""What a workbook records about itself, so that it can be read back after people have worked in it.

Columns are found by their headers and rows by a hidden key, never by position.
"""

import hashlib
import json
import re
import zipfile
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Self

VERSION = 4
META_SHEET = "incicode"
KEYS = ("incicode report", "incicode finding", "incicode question", "incicode pair")
REPORT_KEY, FINDING_KEY, QUESTION_KEY, PAIR_KEY = KEYS

CELL_UNITS = 32_767  # Excel counts UTF-16 units, of which a character may take two
PIECE = 16_000
# Ends a cell whose text goes on, under this number, on the sheet of that name.
CONTINUED = " [→ {sheet} {number}]"
CONTINUED_PATTERN = re.compile(r" \[→ \w+ (\d+)\]\Z")


@dataclass(frozen=True, slots=True)
class ReportKey:
    """What a report's hidden cell holds: its place in the output, and what the coder made of it."""

    row: int
    id: str
    fingerprint: str
    coded: dict[str, Any]
    date: str = ""


@dataclass(frozen=True, slots=True)
class FindingKey:
    """What a finding's hidden cell holds. The quote is not in it, so that deleting the visible text deletes it."""

    row: int
    place: int
    finding: dict[str, Any]


@dataclass(frozen=True, slots=True)
class QuestionKey:
    """What a question's hidden cell holds: the report, the code in question, and the label's codes at the time."""

    id: str
    fingerprint: str
    date: str
    label: str
    code: str
    shown: list[str]


@dataclass(frozen=True, slots=True)
class PairKey:
    """What a likely pair's hidden cell holds: its later report, its earlier one, and the answers that were shown."""

    id: str
    fingerprint: str
    date: str
    other_id: str
    other_fingerprint: str
    seen: list[list[str]]


def key_cell(key: ReportKey | FindingKey | QuestionKey | PairKey) -> str:
    return json.dumps({name: getattr(key, name) for name in key.__slots__}, separators=(",", ":"))


@dataclass(frozen=True)
class LabelCells:
    """A label as reviewers see it."""

    name: str
    multilabel: bool
    names: dict[str, str]
    """Each code and its name, which may be empty."""
    shown: str
    """The header of the machine's answer."""
    headers: list[str]
    """The headers of the reviewer's cells."""
    none: str
    add: str = ""
    remove: str = ""
    """The headers of the cells that change the machine's answer by a few codes, where it has any number."""
    excluded: dict[str, list[str]] = field(default_factory=dict)
    """For a code, those that the usage rules keep from standing beside it."""

    @property
    def inputs(self) -> list[str]:
        """The headers of all the reviewer's cells."""
        return list(filter(None, (self.add, self.remove, *self.headers)))

    def choice(self, code: str) -> str:
        """A code as the drop-down spells it."""
        return f"{code} {self.names.get(code, '')}".strip()

    def choices(self, codes: list[str]) -> str:
        return "\n".join(map(self.choice, codes))


@dataclass(frozen=True)
class Layout:
    """The headers and words of one workbook."""

    columns: list[str]
    """The columns of the coded frame, in order."""
    headers: dict[str, str]
    """The header of each of those that is read back from its cell. The key holds the rest."""
    written: list[str]
    """Every header of the queue and of the sheet of reports. Any other is a reviewer's own."""
    labels: list[LabelCells]
    reviewer: str
    note: str
    quote: str
    as_coded: str
    continued: str
    coded_with: str = ""
    """The scheme, which version 1 did not record."""
    question_headers: list[str] = field(default_factory=list)
    """Every header of the sheet of questions, if there is one."""
    answer: str = ""
    pair_headers: list[str] = field(default_factory=list)
    """Every header of the sheet of likely pairs, from version 4."""
    same_event: str = ""

    def known_headers(self) -> list[str]:
        """Every header that is looked for when reading back."""
        return [*self.written, *self.question_headers, *self.pair_headers, self.quote, FINDING_KEY]

    def to_json(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def from_json(cls, content: str) -> Self:
        plain: dict[str, Any] = json.loads(content)
        labels = plain.pop("questions" if "questions" in plain else "labels")  # the first, up to version 2
        for label in labels:
            if "many" in label:  # version 1
                label["multilabel"] = label.pop("many")
        return cls(**plain, labels=[LabelCells(**label) for label in labels])


def seal(path: Path) -> None:
    """Record a digest of a new workbook's parts in its zip comment, so that any later change shows."""
    with zipfile.ZipFile(path, "a") as archive:
        archive.comment = _digest(archive)


def is_untouched(path: Path) -> bool:
    """Whether a file is a workbook that nobody has changed since it was sealed."""
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.comment == _digest(archive)
    except zipfile.BadZipFile:
        return False


def _digest(archive: zipfile.ZipFile) -> bytes:
    checksums = [(part.filename, part.CRC) for part in archive.infolist()]
    return hashlib.sha256(repr(checksums).encode()).hexdigest().encode()


def fits_cell(text: str) -> bool:
    return len(text) <= CELL_UNITS // 2 or len(text.encode("utf-16-le", "replace")) <= 2 * CELL_UNITS


def pieces(text: str) -> list[str]:
    return [text[start : start + PIECE] for start in range(0, len(text), PIECE)]
