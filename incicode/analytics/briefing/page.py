"""Renders the briefing, with its reports packed inside it."""

import base64
import gzip
import hashlib
import json
import math
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from incicode import __version__
from incicode.analytics.archive import SEVERITY, Archive
from incicode.analytics.briefing.charts import DiagramLayout, Palette, stacked_bars, trend_lines
from incicode.analytics.briefing.content import FDR, Content
from incicode.analytics.briefing.selections import BriefingText, SelectionRegistry
from incicode.analytics.exposure import PER, ExposureSource, read_exposure
from incicode.analytics.tables import LABELS
from incicode.coded import DATE, CodedReport
from incicode.files import StrPath
from incicode.findings import SourceName, Span, Status
from incicode.io.guard import Output, OutputKind, head_of
from incicode.taxonomy import CATEGORY, CAUSES
from incicode.text.sentences import sentence_spans
from incicode.triples import Concept

_TEMPLATES = Path(__file__).with_name("templates")
_POLICY = b"""content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-"""
_NO_VALUE = "–"
_REPORTS_IN_BLOCK = 100
_WITHHELD = "\0"  # stands for each character that is left out, so that offsets still hold

BRIEFING = OutputKind("a briefing", lambda path: _POLICY in head_of(path))


def write_briefing(
    archive: Archive,
    output: StrPath,
    *,
    language: str | None = None,
    title: str | None = None,
    period: str | None = None,
    by: str | Sequence[str] = (),
    exposure: ExposureSource | None = None,
    quotes_only: bool = False,
    force: bool = False,
) -> None:
    """Write a briefing as one HTML file, which needs no network and in which every number leads to its reports.

    Parameters
    ----------
    archive : Archive
        The coded reports.
    output : path
        The file to write.
    language : {"en", "zh"}, optional
        The briefing's language; by default that of most reports.
    title : str, optional
        Its heading.
    period : {"month", "quarter", "year"}, optional
        By default it is chosen by the archive's span and size.
    by : str or list of str, optional
        Columns to break risk down by; by default up to two usual ones, such as the flight phase.
    exposure : number, path, DataFrame or Exposure, optional
        Flight hours or the like, as `read_exposure` takes them. It adds rates.
    quotes_only : bool, default False
        Keep only the sentences that hold evidence. Otherwise the file holds the whole text of every report.
    force : bool, default False
        Replace an existing file even if it is not a briefing.

    Examples
    --------
    >>> from incicode.analytics import Archive
    >>> write_briefing(Archive.read("examples/reports-en.csv"), "briefing.html", period="quarter", by="phase")
    """
    leading = archive.columns.get(CAUSES, CAUSES)
    words = BriefingText(language or archive.language, leading.endswith(CAUSES) or leading not in archive.scheme.labels)
    exposure = None if exposure is None else read_exposure(exposure, archive)
    content = Content(archive, words, period, [by] if isinstance(by, str) else by, exposure)
    script, style = (Markup((_TEMPLATES / name).read_text(encoding="utf-8")) for name in ("lists.js", "style.css"))
    page = _environment(content).get_template("page.html.jinja")
    pieces = page.generate(
        title=title or words.plain("page.title"),
        style=style,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        quotes_only=quotes_only,
        index=partial(_packed_index, content.registry),
        blocks=_packed_reports(content.registry, quotes_only),
    )
    with (
        Output(output, BRIEFING, force).written() as path,
        path.open("w", encoding="utf-8", errors="replace", newline="\n") as file,
    ):
        file.writelines(pieces)


def _environment(content: Content) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        optimized=False,  # each template runs once, so optimizing it costs more than it saves
    )
    environment.filters |= {"number": "{:,.0f}".format, "decimal": decimal, "percent": percent}
    environment.globals |= {
        "brief": content,
        "archive": content.archive,
        "matrix": content.archive.matrix,
        "reports": content.reports,
        "words": content.words,
        "language": content.words.language,
        "say": content.words.markup,
        "palette": Palette(content.archive),
        "Concept": Concept,
        "DiagramLayout": DiagramLayout,
        "stacked_bars": stacked_bars,
        "trend_lines": trend_lines,
        "FDR": FDR,
        "LABELS": LABELS,
        "NO_VALUE": _NO_VALUE,
        "PER": PER,
        "VERSION": __version__,
    }
    return environment


def decimal(value: float) -> str:
    """A number with one decimal place; none from 100 up, and as many as a small one needs to be told from zero."""
    if math.isnan(value):
        return _NO_VALUE
    places = 1 if value < 99.95 else 0
    return f"{value:.2g}" if 0 < value < 0.1 else f"{value:,.{places}f}"


def percent(share: float) -> str:
    """A share as a percentage that is never rounded to 0% or 100%."""
    if math.isnan(share):
        return _NO_VALUE
    if 0 < share < 0.001:
        return "<0.1%"
    return f"{min(share, 0.999):.1%}" if 0 < share < 0.0995 or 0.995 <= share < 1 else f"{share:.0%}"


def _packed(content: object) -> str:
    """Compressed JSON in Base64, which has no character that could end an HTML element."""
    encoded = json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
    return base64.b64encode(gzip.compress(encoded, compresslevel=6, mtime=0)).decode()


def _packed_index(registry: SelectionRegistry) -> str:
    """What every list of reports needs. Call it last, since rendering the page is what fills the registry."""
    archive, words = registry.archive, registry.words
    names = {}
    for label in sorted(archive.columns):
        for code in sorted({*archive.codes(label).unique(), *archive.taxonomy.codes(label)}):
            names[str(Concept(label, code))] = archive.hierarchy.name(Concept(label, code), words.language)
    return _packed(
        {
            "block": _REPORTS_IN_BLOCK,
            "selections": registry.entries,
            "names": names,
            "severities": {level: entry.name(words.language) for level, entry in archive.matrix.severities.items()},
            "words": words.entries["lists"],
        }
    )


def _packed_reports(registry: SelectionRegistry, quotes_only: bool) -> Iterator[str]:
    """All reports in the registry's order, in blocks that the browser unpacks only when a list needs them."""
    archive = registry.archive
    is_monthly = archive.reports[DATE].dropna().dt.day.eq(1).all()
    dates = archive.reports[DATE].dt.strftime("%Y-%m" if is_monthly else "%Y-%m-%d").fillna("").tolist()
    severities = archive.reports[SEVERITY].astype("string").fillna("").tolist()
    for first in range(0, len(archive), _REPORTS_IN_BLOCK):
        rows = registry.order[first : first + _REPORTS_IN_BLOCK]
        yield _packed([_list_entry(archive.records[row], dates[row], severities[row], quotes_only) for row in rows])


def _list_entry(record: CodedReport, date: str, severity: str, quotes_only: bool) -> dict[str, Any]:
    """A report as the page's script shows it. `marks` are the spans of evidence to highlight."""
    marks = []
    for finding in record.standing_findings:
        if finding.start is not None and finding.end is not None:
            marks.append((finding.start, finding.end, str(Concept(finding.label, finding.code)), finding.status))
    codes = []
    for label in sorted(record.codes, key=lambda label: label != CATEGORY):
        codes += [(str(Concept(label, code)), _source(record, label, code)) for code in record.codes[label]]
    text = _evidence_only(record.text, [mark[:2] for mark in marks]) if quotes_only else record.text
    details = {"id": record.id, "date": date, "severity": severity, "review": record.review}
    return details | {"text": text, "codes": codes, "marks": marks}


def _source(record: CodedReport, label: str, code: str) -> str:
    """Who gave a code. Where several sources agree, a language model overrides a model, and a model the rules."""
    if label in record.by_people:
        return SourceName.PERSON
    wanted = label, code, Status.ASSERTED
    sources = {finding.source for finding in record.findings if (finding.label, finding.code, finding.status) == wanted}
    return next((source for source in (SourceName.LLM, SourceName.MODEL) if source in sources), SourceName.RULES)


def _evidence_only(text: str, marks: list[Span]) -> str:
    """The text, with the sentences that hold no evidence withheld."""
    is_marked = bytearray(len(text))
    for start, end in marks:
        is_marked[start:end] = b"\1" * len(is_marked[start:end])
    pieces, position = [], 0
    for start, end in sentence_spans(text):
        if any(is_marked[start:end]):
            gap = text[position:start]
            pieces += [gap if gap.isspace() else _WITHHELD * len(gap), text[start:end]]
            position = end
    return "".join(pieces) + _WITHHELD * len(text[position:].rstrip())
