"""From each source's prediction to one coded report, in which the last source's answer stands."""

from collections.abc import Sequence
from dataclasses import replace

import pandas as pd

from incicode.coded import CodedReport, Reason, ReasonKind
from incicode.coding.pack_source import PackSource
from incicode.coding.sources import Prediction, Source, check_codes
from incicode.io.coded import blank_reports
from incicode.scheme import Scheme
from incicode.taxonomy import Label


class Merger:
    """Merges the predictions of these sources, and then those of the adviser."""

    def __init__(self, sources: Sequence[Source], adviser: Source | None, scheme: Scheme) -> None:
        self._adviser, self._scheme = adviser, scheme
        self._sources = list(sources)
        packs = [source for source in sources if isinstance(source, PackSource)]
        self._of_bare_lists = [
            each.name for pack in packs if not pack.engine.languages for each in pack.labels if each.codes
        ]

    def reports(self, chunk: pd.DataFrame, by_source: Sequence[Sequence[Prediction]]) -> list[CodedReport]:
        """The reports of a chunk, as all the sources but the adviser code them."""
        reports = blank_reports(chunk)
        for report, *predictions in zip(reports, *by_source, strict=True):
            report.codes = {name: [] for name in self._scheme.labels}
            if not report.text.strip():
                report.reasons.append(Reason(ReasonKind.EMPTY_TEXT))
            else:
                report.reasons += [Reason(ReasonKind.NOT_CODED, name) for name in self._of_bare_lists]
            for source, prediction in zip(self._sources, predictions, strict=True):
                self.add(report, source, prediction)
        return reports

    def add(self, report: CodedReport, source: Source, prediction: Prediction) -> None:
        """Let a source's answers replace the earlier ones. Earlier reasons for review stand."""
        check_codes(source, prediction)
        reasons = list(prediction.reasons)
        for label in source.labels:
            if label.name not in prediction.codes:
                continue
            codes = label.in_order(prediction.codes[label.name])
            is_unanswered = Reason(ReasonKind.NO_KNOWN_WORD, label.name) in reasons
            if not is_unanswered and self._disagrees(report, source, label, set(codes)):
                reasons.insert(0, Reason(ReasonKind.SOURCES_DISAGREE, label.name))
            report.codes[label.name] = codes
            if label.name in self._of_bare_lists:
                report.reasons = [each for each in report.reasons if each != Reason(ReasonKind.NOT_CODED, label.name)]
            if source.name in self._scheme.sources[label.name][:-1]:
                report.overruled[label.name, source.name] = codes
        report.findings += [
            finding if isinstance(source, PackSource) else replace(finding, source=source.name)
            for finding in prediction.findings
        ]
        report.reasons = list(dict.fromkeys([*report.reasons, *reasons]))
        report.confidence |= prediction.confidence
        report.likeliest |= prediction.likeliest
        report.probabilities |= prediction.probabilities
        report.questions += prediction.questions

    def _disagrees(self, report: CodedReport, source: Source, label: Label, codes: set[str]) -> bool:
        """Whether a source's codes go against the answer so far."""
        earlier_sources = self._sources_before(source, label.name)
        if not earlier_sources:
            return False
        earlier = set(report.codes[label.name])
        if source is self._adviser:  # it is there to find more than the others do
            return label.multilabel and not earlier <= codes
        # Only codes that both can give count, and a fallback, which has no evidence, is no opinion.
        earlier_label = earlier_sources[-1]
        shared = (label.codes or earlier_label.codes).keys() & earlier_label.codes.keys()
        proven = earlier & shared
        if not any(finding.label == label.name for finding in report.findings):
            proven.discard(earlier_label.fallback or "")
        return proven != codes & shared if earlier_label.multilabel else not proven <= codes

    def _sources_before(self, source: Source, name: str) -> list[Label]:
        """The label of this name as each earlier source has it."""
        before = self._sources if source is self._adviser else self._sources[: self._sources.index(source)]
        earlier = [other for other in before if other.name in self._scheme.sources[name]]
        return [label for other in earlier for label in other.labels if label.name == name]
