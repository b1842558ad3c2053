"""Where a pack's rules find something other than those that its model was fitted to, they are taken at their word."""

from collections.abc import Sequence

from incicode.findings import Finding, Status
from incicode.packmodel.features import RuleReading
from incicode.rules.engine import RuleEngine, multilabel_findings
from incicode.taxonomy import Label


class RuleChanges:
    """The differences between the rules that a model was fitted to, and a pack's own."""

    def __init__(self, fitted: RuleEngine, own: RuleEngine) -> None:
        self._fitted_rules = {(rule.id, rule.label, rule.code) for rule in fitted.pack.rules}
        own_codes = {(rule.label, rule.code) for rule in own.pack.rules}
        self._switched_off = {(label, code) for _, label, code in self._fitted_rules} - own_codes

    def verdicts(self, label: Label, fitted: RuleReading, own: RuleReading) -> dict[str, bool]:
        """The codes of one report that the changes decide, each with whether it applies."""
        before, after = fitted.of_label(label), own.of_label(label)
        asserted = _asserted(after)
        changed = {code for code, *_ in _places(before) ^ _places(after)}
        changed |= {code for name, code in self._switched_off if name == label.name}
        verdicts = dict.fromkeys(changed - {finding.code for finding in asserted}, False)
        if label.multilabel:
            # A new rule's match may lie under an old one's, where the distinct findings do not show it.
            asserted = _asserted([each for each in multilabel_findings(own.parsed) if each.label == label.name])
            return verdicts | {each.code: True for each in asserted if self._is_new(each, before)}
        if asserted:
            former = [finding.code for finding in _asserted(before)[:1]]
            outranks = any(finding.code in former for finding in asserted) and asserted[0].code not in former
            if outranks or self._is_new(asserted[0], before):
                return {asserted[0].code: True}
        return verdicts

    def _is_new(self, finding: Finding, before: Sequence[Finding]) -> bool:
        """Whether a new rule found it, or it lies in words where the code was not asserted."""
        if (finding.rule, finding.label, finding.code) not in self._fitted_rules:
            return True
        return not any(each.code == finding.code and _overlap(each, finding) for each in _asserted(before))


def _asserted(findings: Sequence[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.status is Status.ASSERTED]


def _places(findings: Sequence[Finding]) -> set[tuple[str, Status, int | None]]:
    return {(finding.code, finding.status, finding.start) for finding in findings}


def _overlap(first: Finding, second: Finding) -> bool:
    return (first.start or 0) < (second.end or 0) and (second.start or 0) < (first.end or 0)
