"""Renders the briefing, with its reports packed inside it."""

import base64
import hashlib
import math
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from incicode import __version__
from incicode.analytics.archive import Archive
from incicode.analytics.briefing.charts import DiagramLayout, Palette, stacked_bars, trend_lines
from incicode.analytics.briefing.content import FDR, FEWEST_REPORTS, Content
from incicode.analytics.briefing.editions import Edition
from incicode.analytics.briefing.lists import packed_index, packed_texts
from incicode.analytics.briefing.selections import BriefingText
from incicode.analytics.briefing.trust import Trust
from incicode.analytics.exposure import PER, ExposureSource, read_exposure
from incicode.analytics.hierarchy import LABELS
from incicode.files import StrPath
from incicode.io.guard import Output, OutputKind, head_of
from incicode.messages import translatable
from incicode.taxonomy import CAUSES
from incicode.triples import Concept

_TEMPLATES = Path(__file__).with_name("templates")
_POLICY = b"""content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-"""
_NO_VALUE = "–"

BRIEFING = OutputKind(translatable("a briefing"), lambda path: _POLICY in head_of(path))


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
    full_text: bool = False,
    names: Iterable[str] = (),
    force: bool = False,
) -> None:
    """Write a briefing as one HTML file, which needs no network and in which every number leads to its reports.

    By default it holds no words of a report but the pack's own keywords.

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
        Add the sentences that hold evidence, with identifiers masked.
    full_text : bool, default False
        Add the whole text of every report, and mark the page as confidential.
    names : list of str, optional
        Further names to mask in the sentences of `quotes_only`.
    force : bool, default False
        Replace an existing file even if it is not a briefing.

    Examples
    --------
    >>> from incicode.analytics import Archive
    >>> write_briefing(Archive.read("examples/reports-en.csv"), "briefing.html", period="quarter", by="phase")
    """
    edition = Edition(quotes_only, full_text, [names] if isinstance(names, str) else names)
    leading = archive.columns.get(CAUSES, CAUSES)
    words = BriefingText(language or archive.language, leading.endswith(CAUSES) or leading not in archive.scheme.labels)
    exposure = None if exposure is None else read_exposure(exposure, archive)
    content = Content(archive, words, edition, period, [by] if isinstance(by, str) else by, exposure)
    script, style = (Markup((_TEMPLATES / name).read_text(encoding="utf-8")) for name in ("lists.js", "style.css"))
    page = _environment(content).get_template("page.html.jinja")
    pieces = page.generate(
        title=title or words.plain("page.title"),
        style=style,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        index=partial(packed_index, content.registry, edition),
        blocks=packed_texts(content.registry, edition),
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
    environment.filters["month"] = content.words.bare_period
    environment.globals |= {
        "brief": content,
        "trust": Trust(content),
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
        "FEWEST_REPORTS": FEWEST_REPORTS,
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
