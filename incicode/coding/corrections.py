"""People's decisions, kept in a plain file that only grows, and which of them stand."""

import json
import logging
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path
from typing import Any, Self

from incicode.errors import InputError
from incicode.files import StrPath, written_whole
from incicode.io.coded_columns import fingerprint
from incicode.io.workbook.decisions import Decision

log = logging.getLogger(__name__)

FORMAT = "incicode-corrections"
VERSION = 1

# The reader's id for a report that has none is its position, which the next export gives to another report.
_POSITION = re.compile(r"(.+\.\w+(/.+)?)?#\d+")
_NO_TEXT = fingerprint("")


@dataclass(frozen=True, slots=True)
class Disagreement:
    """Standing decisions that give one report's label different codes. None of them is applied."""

    id: str
    label: str
    decisions: list[Decision]


class Corrections:
    """Every decision that was ever read back, oldest first."""

    def __init__(self, decisions: Iterable[Decision] = ()) -> None:
        self.decisions: list[Decision] = []
        self._by_text: defaultdict[str, list[Decision]] = defaultdict(list)
        self._decided_ids: set[str] = set()
        for decision in decisions:
            self._append(decision)

    @classmethod
    def load(cls, path: StrPath) -> Self:
        """Read a corrections file."""
        lines = _json_lines(Path(path))
        _, header = next(lines, (1, None))
        if not isinstance(header, dict) or header.get("format") != FORMAT:
            raise InputError(f"{path} is not a corrections file; `incicode review` makes one from workbooks")
        if header.get("version") != VERSION:
            raise InputError(f"{path} has version {header.get('version')!r}, not {VERSION}; upgrade incicode")
        return cls(_decision(record, f"{path}:{number}") for number, record in lines)

    def save(self, path: StrPath) -> None:
        """Write the file whole: a header line, then a line for each decision."""
        records = [{"format": FORMAT, "version": VERSION}, *map(asdict, self.decisions)]
        with written_whole(path) as partial:
            partial.write_text("".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records), "utf-8")

    @property
    def labels(self) -> set[str]:
        """The labels that people have decided."""
        return {decision.label for decision in self.decisions if decision.label}

    def __contains__(self, decision: Decision) -> bool:
        """Whether this decision was read before, on any day and from any copy of its workbook."""
        return any(_repeats(decision, known) for known in self._about(decision.id, decision.fingerprint))

    def add(self, decision: Decision) -> bool:
        """Keep a decision unless it was read before, and say whether it was new."""
        about = self._about(decision.id, decision.fingerprint)
        last = next((known for known in reversed(about) if _cell(known) == _cell(decision)), None)
        # Only the cell's last entry counts, since a reviewer may go back to an earlier answer.
        if _repeats(decision, last) if last else decision in self:
            return False
        if last and last.codes != decision.codes:
            log.info("%s: %s of %r changes from %s to %s", last.source, last.label, last.id, last.codes, decision.codes)
        self._append(decision)
        return True

    def mentions(self, report_id: str) -> bool:
        """Whether a report with this id was decided, whatever its text was then."""
        return report_id in self._decided_ids

    def standing(self, report_id: str, text: str) -> dict[str, list[Decision]]:
        """The decisions on this very text that no later one replaces, by label."""
        return self._standing(report_id, fingerprint(text))

    def answers(self, ids: Iterable[object], texts: Iterable[str], label: str) -> list[list[str] | None]:
        """For each report the codes that people agree on, or None. `[]` means that no code applies."""
        reports = zip(ids, texts, strict=True)
        return [agreed(self.standing(str(report_id), text).get(label, [])) for report_id, text in reports]

    def disagreements(self) -> list[Disagreement]:
        """What reviewers have yet to settle."""
        found: list[Disagreement] = []
        for report_id, digest in dict.fromkeys((each.id, each.fingerprint) for each in self.decisions):
            for label, decisions in self._standing(report_id, digest).items():
                # A report that went by several ids is listed once.
                if agreed(decisions) is None and report_id == decisions[-1].id:
                    found.append(Disagreement(report_id, label, decisions))
        return found

    def _append(self, decision: Decision) -> None:
        self.decisions.append(decision)
        self._by_text[decision.fingerprint].append(decision)
        if decision.label and not _POSITION.fullmatch(decision.id):
            self._decided_ids.add(decision.id)

    def _about(self, report_id: str, digest: str) -> list[Decision]:
        """The decisions on a report. Without an id of its own, now or then, it is known by its text if it has any."""
        return [
            each
            for each in self._by_text.get(digest, ())
            if each.id == report_id or (digest != _NO_TEXT and any(map(_POSITION.fullmatch, (each.id, report_id))))
        ]

    def _standing(self, report_id: str, digest: str) -> dict[str, list[Decision]]:
        standing: dict[str, list[Decision]] = {}
        for later in self._about(report_id, digest):
            earlier = standing.get(later.label, [])
            kept = [each for each in earlier if _cell(each) != _cell(later) and each.codes not in later.overrules]
            standing[later.label] = [*kept, later]
        return standing


def agreed(decisions: list[Decision]) -> list[str] | None:
    """The codes that all these decisions give, if there are any decisions and they do agree."""
    if decisions and all(decision.codes == decisions[0].codes for decision in decisions):
        return list(decisions[0].codes)
    return None


def is_corrections_file(path: Path) -> bool:
    """Whether a file begins as a corrections file does."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return FORMAT.encode() in file.read(128).replace(b"\0", b"")  # even saved as UTF-16


def _repeats(decision: Decision, known: Decision) -> bool:
    reviewer = decision.reviewer or known.reviewer
    return replace(decision, id=known.id, reviewer=reviewer, date=known.date, source=known.source) == known


def _cell(decision: Decision) -> tuple[str, ...]:
    """Decisions with this in common are one person's successive entries in one cell."""
    return decision.id, decision.label, decision.reviewer, decision.source


def _json_lines(path: Path) -> Iterator[tuple[int, Any]]:
    try:
        lines = path.read_text("utf-8-sig").split("\n")
    except UnicodeError as error:
        if is_corrections_file(path):
            raise InputError(f"{path} is no longer UTF-8; save it as that") from error
        lines = []
    for number, line in enumerate(lines, start=1):
        if line.strip():
            try:
                yield number, json.loads(line)
            except (ValueError, RecursionError):
                yield number, None


def _decision(record: Any, where: str) -> Decision:
    names = [field.name for field in fields(Decision)]
    if isinstance(record, dict) and record.keys() == set(names) and isinstance(record["overrules"], list):
        texts = [record[name] for name in names if name not in ("codes", "overrules")]
        lists = [texts, record["codes"], *record["overrules"]]
        if all(isinstance(items, list) and all(isinstance(item, str) for item in items) for items in lists):
            return replace(Decision(**record), codes=sorted(record["codes"]))
    raise InputError(f"{where}: not a decision, which is a JSON object of {', '.join(names)}; mend or remove the line")
