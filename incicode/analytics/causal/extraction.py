"""An archive's triples: those that its reports state, and those that follow from its codes."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import product

from incicode.analytics.archive import Archive
from incicode.analytics.causal.arrows import ArrowLimits
from incicode.analytics.causal.links import Link, find_links
from incicode.coded import CodedReport
from incicode.findings import Finding, SourceName, Span, Status
from incicode.rules.loader import Pack, load_pack
from incicode.taxonomy import CATEGORY, CAUSES
from incicode.triples import Concept, Relation, Triple

_SURE = 0.9  # more than `code` asks of one code, since a link needs two to be right
_KEYWORD_SLOTS = ("attribute", "evaluation", "quantity")
# A model's evidence is a whole sentence instead.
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
        A link on a doubtful code is left out, and so is an arrow that restates itself or joins a fallback code.

    Examples
    --------
    >>> import pandas as pd
    >>> from incicode.analytics import Archive, extract_triples
    >>> coded = incicode.Coder(jobs=1).code(pd.DataFrame({"text": ["The engine failed because of a bird strike."]}))
    >>> extract_triples(Archive(coded))[0].connective
    'because of'
    """
    pack = archive.pack or load_pack()  # for its connectives, cues and grammar alone
    limits = ArrowLimits.of(archive)
    concept = cache(Concept)
    triples = []
    for report in archive.records:
        triples += _ReportTriples(report, limits).stated(pack)
        source = SourceName.PERSON if report.by_people >= {CAUSES, CATEGORY} else SourceName.RULES
        for category, cause in product(report.codes.get(CATEGORY, ()), report.codes.get(CAUSES, ())):
            part, whole = concept(CAUSES, cause), concept(CATEGORY, category)
            triples.append(Triple(report.id, part, Relation.CONSTITUTE, whole, source=source))
    return triples


class _ReportTriples:
    """Turns the links of one report into triples."""

    def __init__(self, report: CodedReport, limits: ArrowLimits) -> None:
        self.report, self.limits = report, limits
        in_roles = (each for each in report.standing_findings if each.label in (CAUSES, CATEGORY))
        quoted = [each for each in in_roles if each.start is not None]
        self.with_keywords = [each for each in quoted if each.source in _SOURCES_WITH_KEYWORDS]
        self.by_model = [each for each in quoted if each.source == SourceName.MODEL]
        self.findings = self.with_keywords + self.by_model

    def stated(self, pack: Pack) -> list[Triple]:
        """The triples that the report's connectives state, each once."""
        if not any(finding.label == CAUSES for finding in self.findings):
            return []
        mentions, sentences = list(map(_keywords, self.with_keywords)), list(map(_span, self.by_model))
        triples: dict[tuple[object, ...], Triple] = {}
        for link in find_links(self.report.text, mentions, pack, sentences):
            for triple in self._triples_of(link):
                triples.setdefault((triple.head, triple.relation, triple.tail, triple.status), triple)
        return list(triples.values())

    def _triples_of(self, link: Link) -> Iterator[Triple]:
        """A link as triples. A link to the incident as a whole leads to each of the report's outcomes."""
        ends = [self.findings[index] for index in (link.head, link.tail) if index is not None]
        is_arrow = link.relation is Relation.LEAD_TO
        # "Bird strike" is evidence of a cause and of a category. The category is linked as well only by an arrow.
        if not is_arrow and any(end.label == CATEGORY and self._is_on_a_cause(end) for end in ends):
            return
        # A cause may lie anywhere in the model's sentence, but a category is what comes after "led to".
        if any(end.source == SourceName.MODEL and end.label == CAUSES for end in ends[1:]):
            return
        head, *tails = map(_concept, ends)
        status = min(link.status, *(end.status for end in ends), key=_STATUS_PRECEDENCE.index)
        quote, connective = self.report.text[slice(*link.evidence)], self.report.text[slice(*link.connective)]
        for tail in tails or self._outcomes:
            if status is Status.ASSERTED and (head in self._doubtful or tail in self._doubtful):
                continue
            if is_arrow and (not self.limits.allow(head, tail) or self._is_one_fact(ends, tail)):
                continue
            first, second = sorted([head, tail]) if link.relation is Relation.AND else (head, tail)
            if first != second:
                yield Triple(self.report.id, first, link.relation, second, status, *link.evidence, quote, connective)

    def _is_one_fact(self, ends: list[Finding], tail: Concept) -> bool:
        """Whether the effect's words are evidence of its cause too, or the cause's words name the category.

        The cause's words may bear the effect's code if that is a cause: a broken crankshaft is an engine fault, and
        leads to another.
        """
        cause, *effects = ends
        if tail.label == CATEGORY and tail in self._codes_on(cause):
            return True
        return any(_concept(cause) in self._codes_on(end) for end in effects if end.source != SourceName.MODEL)

    def _is_on_a_cause(self, finding: Finding) -> bool:
        return any(concept.label == CAUSES for concept in self._codes_on(finding))

    def _codes_on(self, finding: Finding) -> set[Concept]:
        """The codes whose keywords overlap this finding's."""
        return {concept for offset in _offsets(finding) for concept in self._codes_at.get(offset, ())}

    @cached_property
    def _codes_at(self) -> dict[int, set[Concept]]:
        codes = defaultdict(set)
        for finding in self.with_keywords:
            concept = _concept(finding)
            for offset in _offsets(finding):
                codes[offset].add(concept)
        return codes

    @cached_property
    def _outcomes(self) -> list[Concept]:
        """What "the accident" stands for: the category, unless that is one of the causes under another name.

        An engine failure names a report, but what contributed to its accident may have come after it.
        """
        causes = [Concept(CAUSES, code) for code in self.report.codes.get(CAUSES, ())]
        categories = [Concept(CATEGORY, code) for code in self.report.codes.get(CATEGORY, ())]
        return [each for each in categories if not any(self.limits.restates(cause, each) for cause in causes)]

    @cached_property
    def _doubtful(self) -> set[Concept]:
        """The codes that a model is unsure of, and that no person has given or confirmed."""
        report = self.report
        doubtful = {Concept(question.label, question.code) for question in report.questions}
        for label, shares in report.probabilities.items():
            doubtful |= {Concept(label, code) for code, share in shares.items() if share < _SURE}
        return {concept for concept in doubtful if concept.label not in report.by_people}


def _concept(finding: Finding) -> Concept:
    return Concept(finding.label, finding.code)


def _keywords(finding: Finding) -> list[Span]:
    return [finding.parts[slot] for slot in _KEYWORD_SLOTS if slot in finding.parts] or [_span(finding)]


def _offsets(finding: Finding) -> list[int]:
    return [offset for start, end in _keywords(finding) for offset in range(start, end)]


def _span(finding: Finding) -> Span:
    return finding.start or 0, finding.end or 0
