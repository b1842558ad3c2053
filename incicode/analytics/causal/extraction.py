"""An archive's triples: those that its reports state, and those that follow from its codes."""

from collections.abc import Iterator
from functools import cache
from itertools import product

from incicode.analytics.archive import Archive
from incicode.analytics.causal.links import Link, find_links
from incicode.coded import CodedReport
from incicode.findings import Finding, SourceName, Span, Status
from incicode.rules.loader import Pack, load_pack
from incicode.taxonomy import CATEGORY, CAUSES
from incicode.triples import Concept, Relation, Triple

_KEYWORD_SLOTS = ("attribute", "evaluation", "quantity")
# A model's evidence is a whole sentence, which cannot be a connective's argument.
_SOURCES_WITH_KEYWORDS = (SourceName.RULES, SourceName.LLM)
# A link has the first of these that its connective or either of its ends has.
_STATUS_PRECEDENCE = (
    Status.DENIED,
    Status.HEDGED,
    Status.HISTORICAL,
    Status.THIRD_PARTY,
    Status.HYPOTHETICAL,
    Status.ASSERTED,
)


def extract_triples(archive: Archive) -> list[Triple]:
    """Find the links between the codes of each report.

    Parameters
    ----------
    archive : Archive
        The coded reports.

    Returns
    -------
    list of Triple
        The links that connectives state, of every status, and a `constitute` link from each cause to its report's
        category. That one is not `lead_to`, since either may have come first: an engine may fail after a bird strike.

    Examples
    --------
    >>> import pandas as pd
    >>> from incicode.analytics import Archive, extract_triples
    >>> coded = incicode.Coder(jobs=1).code(pd.DataFrame({"text": ["The engine failed because of a bird strike."]}))
    >>> extract_triples(Archive(coded))[0].connective
    'because of'
    """
    pack = archive.pack or load_pack()  # for its connectives, cues and grammar alone
    concept = cache(Concept)
    triples = []
    for report in archive.records:
        triples += _stated_triples(report, pack)
        source = SourceName.PERSON if report.by_people >= {CAUSES, CATEGORY} else SourceName.RULES
        for category, cause in product(report.codes.get(CATEGORY, ()), report.codes.get(CAUSES, ())):
            part, whole = concept(CAUSES, cause), concept(CATEGORY, category)
            triples.append(Triple(report.id, part, Relation.CONSTITUTE, whole, source=source))
    return triples


def _stated_triples(report: CodedReport, pack: Pack) -> list[Triple]:
    """The triples that a report's connectives state, each once."""
    in_roles = (each for each in report.standing_findings if each.label in (CAUSES, CATEGORY))
    findings = [each for each in in_roles if each.source in _SOURCES_WITH_KEYWORDS and each.start is not None]
    if not any(finding.label == CAUSES for finding in findings):
        return []
    triples: dict[tuple[object, ...], Triple] = {}
    for link in find_links(report.text, list(map(_keywords, findings)), pack):
        for triple in _triples_of(link, findings, report):
            triples.setdefault((triple.head, triple.relation, triple.tail, triple.status), triple)
    return list(triples.values())


def _keywords(finding: Finding) -> list[Span]:
    return [finding.parts[slot] for slot in _KEYWORD_SLOTS if slot in finding.parts] or [_span(finding)]


def _span(finding: Finding) -> Span:
    return finding.start or 0, finding.end or 0


def _triples_of(link: Link, findings: list[Finding], report: CodedReport) -> Iterator[Triple]:
    """A link as triples. A link to the incident as a whole leads to each of the report's categories."""
    ends = [findings[index] for index in (link.head, link.tail) if index is not None]
    # "Bird strike" is evidence of a cause and of a category. The category is linked as well only as an effect.
    not_effects = ends[:1] if link.relation is Relation.LEAD_TO else ends
    if any(end.label == CATEGORY and _overlaps_a_cause(end, findings) for end in not_effects):
        return
    head, *tails = [Concept(end.label, end.code) for end in ends]
    status = min(link.status, *(end.status for end in ends), key=_STATUS_PRECEDENCE.index)
    quote, connective = report.text[slice(*link.evidence)], report.text[slice(*link.connective)]
    for tail in tails or [Concept(CATEGORY, code) for code in report.codes.get(CATEGORY, ())]:
        first, second = sorted([head, tail]) if link.relation is Relation.AND else (head, tail)
        if first != second:
            yield Triple(report.id, first, link.relation, second, status, *link.evidence, quote, connective)


def _overlaps_a_cause(finding: Finding, findings: list[Finding]) -> bool:
    start, end = _span(finding)
    causes = [_span(other) for other in findings if other.label == CAUSES]
    return any(cause_start < end and start < cause_end for cause_start, cause_end in causes)
