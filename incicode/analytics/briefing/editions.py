"""How much of each report a briefing holds: the pack's keywords, masked sentences, or the whole text."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from incicode.coded import CodedReport
from incicode.errors import InputError
from incicode.findings import Finding, SourceName, Span, Status
from incicode.io.ids import public_id
from incicode.messages import tr
from incicode.text.masking import Identifiers, Masks
from incicode.text.sentences import sentence_spans

KEYWORDS, QUOTES, FULL_TEXT = "keywords", "quotes", "full_text"

_LEFT_OUT = " … "
_MEASURED = "quantity"  # the one part of a rule's match that is no term of the pack


class _Cut(NamedTuple):
    """A span of a report, and what stands in its place."""

    start: int
    end: int
    replacement: str


class Redacted:
    """A text with some spans replaced. They must be in order, and not overlap."""

    def __init__(self, text: str, cuts: Iterable[_Cut]) -> None:
        self._cuts = list(cuts)
        self._starts = []
        pieces, position, length = [], 0, 0
        for start, end, replacement in self._cuts:
            length += start - position
            self._starts.append(length)
            length += len(replacement)
            pieces += [text[position:start], replacement]
            position = end
        self.text = "".join(pieces) + text[position:]

    def span(self, start: int, end: int) -> Span:
        """Where a span of the report now lies. A replacement that it reaches into is taken in whole."""
        return self._offset(start, is_end=False), self._offset(end, is_end=True)

    def _offset(self, position: int, is_end: bool) -> int:
        number = bisect_right(self._cuts, position - is_end, key=lambda cut: cut.start) - 1
        if number < 0:
            return position
        cut, start = self._cuts[number], self._starts[number]
        if position < cut.end and not is_end:
            return start
        return start + len(cut.replacement) + max(0, position - cut.end)


class Edition:
    """Everything that the page shows of a report's text goes through here."""

    def __init__(self, quotes_only: bool, full_text: bool, names: Iterable[str] = ()) -> None:
        names = list(names)
        if quotes_only and full_text:
            raise InputError(tr("`quotes_only=` and `full_text=` are different editions; choose one"))
        if names and not quotes_only:
            raise InputError(tr("`names=` are masked in quotes, so they go with `quotes_only=`; add it, or drop them"))
        self.name = FULL_TEXT if full_text else QUOTES if quotes_only else KEYWORDS
        self._identifiers = Identifiers(names) if quotes_only else None

    def id(self, report: CodedReport) -> str:
        """What the page calls a report."""
        return report.id if self.name == FULL_TEXT else public_id(report.id)

    def findings(self, report: CodedReport) -> list[Finding]:
        """Those that can be shown. A keyword that was denied would mislead without its sentence."""
        placed = [finding for finding in report.standing_findings if finding.start is not None]
        return list(filter(keyword_spans, placed)) if self.name == KEYWORDS else placed

    def redacted(self, report: CodedReport) -> Redacted:
        """The report's text, less what this edition leaves out."""
        text, findings = report.text, self.findings(report)
        if self.name == FULL_TEXT:
            return Redacted(text, [])
        if self.name == KEYWORDS:
            return Redacted(text, _all_but(text, (span for each in findings for span in keyword_spans(each))))
        kept = list(_sentences_with(text, findings))
        identifiers = Masks(self._identifiers).spans(text) if kept else []
        return Redacted(
            text, _merged([*_all_but(text, kept), *(_Cut(*each[:2], f"[{each[2]}]") for each in identifiers)])
        )

    def quote(self, report: CodedReport, start: int, end: int) -> str:
        """Some words of a report. Keywords alone make no quote."""
        if self.name == KEYWORDS:
            return ""
        redacted = self.redacted(report)
        return redacted.text[slice(*redacted.span(start, end))]


def keyword_spans(finding: Finding) -> list[Span]:
    """Where the pack's own terms lie in an asserted match of a rule."""
    if finding.source != SourceName.RULES or finding.status != Status.ASSERTED or finding.start is None:
        return []
    spans = (span for slot, span in finding.parts.items() if slot != _MEASURED)
    return sorted(span for span in set(spans) if span[0] >= finding.start)


def keywords(text: str, finding: Finding) -> str:
    """Those terms, as the report spells them."""
    return " ".join(Redacted(text, _all_but(text, keyword_spans(finding))).text.split())


def _sentences_with(text: str, findings: Iterable[Finding]) -> Iterator[Span]:
    is_marked = bytearray(len(text))
    for finding in findings:
        span = slice(finding.start, finding.end)
        is_marked[span] = b"\1" * len(is_marked[span])
    return ((start, end) for start, end in sentence_spans(text) if any(is_marked[start:end]))


def _all_but(text: str, kept: Iterable[Span]) -> Iterator[_Cut]:
    """The cuts that leave only some spans, with an ellipsis wherever words lay between them."""
    position = 0
    for start, end in sorted(kept):
        if start > position and not (position and text[position:start].isspace()):
            yield _Cut(position, start, _LEFT_OUT if position else "")
        position = max(position, end)
    yield _Cut(position, len(text), "")


def _merged(cuts: Iterable[_Cut]) -> list[_Cut]:
    """The cuts in order. Of those that overlap, the first takes in the others."""
    merged: list[_Cut] = []
    for cut in sorted(cuts, key=lambda cut: (cut.start, -cut.end)):
        if merged and cut.start < merged[-1].end:
            merged[-1] = merged[-1]._replace(end=max(cut.end, merged[-1].end))
        else:
            merged.append(cut)
    return merged
