"""The data of the page's script, which shows the reports behind each number."""

import base64
import gzip
import json
from collections import Counter
from collections.abc import Iterator
from typing import Any

from incicode.analytics.briefing.editions import Edition
from incicode.analytics.briefing.selections import SelectionRegistry
from incicode.analytics.gaps import is_monthly
from incicode.coded import DATE, SEVERITY, CodedReport
from incicode.findings import SourceName, Status
from incicode.taxonomy import CATEGORY
from incicode.triples import Concept

_REPORTS_IN_BLOCK = 100


def packed_index(registry: SelectionRegistry, edition: Edition) -> str:
    """All but the reports' words. Call it last, since rendering the page is what fills the registry."""
    archive, words = registry.archive, registry.words
    names, definitions = {}, {}
    for label in sorted(archive.columns):
        for code in sorted({*archive.codes(label).unique(), *archive.taxonomy.codes(label)}):
            concept = Concept(label, code)
            names[str(concept)] = archive.hierarchy.name(concept, words.language)
            definitions[str(concept)] = archive.hierarchy.definition(concept, words.language)
    return _packed(
        {
            "block": _REPORTS_IN_BLOCK,
            "selections": [entry | {"spans": _spans(registry, edition, entry)} for entry in registry.entries],
            "reports": list(_facts(registry, edition)),
            "names": names,
            "definitions": definitions,
            "severities": {level: entry.name(words.language) for level, entry in archive.matrix.severities.items()},
            "words": words.entries["lists"],
        }
    )


def packed_texts(registry: SelectionRegistry, edition: Edition) -> Iterator[str]:
    """The reports' words in the registry's order, in blocks that the browser unpacks only when a list needs them."""
    for first in range(0, len(registry.archive), _REPORTS_IN_BLOCK):
        rows = registry.order[first : first + _REPORTS_IN_BLOCK]
        yield _packed([_text(registry.archive.records[row], edition) for row in rows])


def _packed(content: object) -> str:
    """Compressed JSON in Base64, which has no character that could end an HTML element."""
    encoded = json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
    return base64.b64encode(gzip.compress(encoded, compresslevel=6, mtime=0)).decode()


def _facts(registry: SelectionRegistry, edition: Edition) -> Iterator[dict[str, Any]]:
    """What a list is sorted and narrowed by."""
    reports = registry.archive.reports
    dates = reports[DATE].dt.strftime("%Y-%m" if is_monthly(reports[DATE]) else "%Y-%m-%d").fillna("").tolist()
    severities = reports[SEVERITY].astype("string").fillna("").tolist()
    for row in registry.order:
        record = registry.archive.records[row]
        details = {"id": edition.id(record), "date": dates[row], "severity": severities[row], "review": record.review}
        yield details | {"codes": list(_codes(record))}


def _codes(record: CodedReport) -> Iterator[tuple[str, str, float | None, int]]:
    """Each code, who gave it, its probability if that is known, and how many findings assert it."""
    asserted = [finding for finding in record.findings if finding.status == Status.ASSERTED]
    counts = Counter((finding.label, finding.code) for finding in asserted)
    sources = {(finding.label, finding.code, finding.source) for finding in asserted}
    # Where several sources agree, the first of these has the last word.
    precedence = (SourceName.PERSON, SourceName.LLM, SourceName.MODEL)
    for label in sorted(record.codes, key=lambda label: label != CATEGORY):
        for code in record.codes[label]:
            source = next((each for each in precedence if (label, code, each) in sources), SourceName.RULES)
            source = SourceName.PERSON if label in record.by_people else source
            probability = 1 if source == SourceName.PERSON else record.probabilities.get(label, {}).get(code)
            yield str(Concept(label, code)), source, probability, counts[label, code]


def _text(record: CodedReport, edition: Edition) -> dict[str, Any]:
    """A report's words, and the spans of evidence to highlight."""
    redacted, marks = edition.redacted(record), []
    for finding in edition.findings(record):
        span = redacted.span(finding.start or 0, finding.end or 0)
        marks.append((*span, str(Concept(finding.label, finding.code)), finding.status))
    return {"text": redacted.text, "marks": marks}


def _spans(registry: SelectionRegistry, edition: Edition, entry: dict[str, Any]) -> dict[int, list[tuple[int, int]]]:
    """The words that state a selection's links, as they lie in the edition's texts."""
    spans = {}
    for rank, found in entry["spans"].items():
        redacted = edition.redacted(registry.archive.records[registry.order[rank]])
        spans[rank] = [redacted.span(*span) for span in found]
    return spans
