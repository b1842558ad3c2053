"""The rule engine: a pack, applied to reports."""

import hashlib
from collections.abc import Iterable, Mapping
from functools import cached_property, partial
from heapq import merge
from typing import Self
from weakref import WeakKeyDictionary

from incicode.errors import InputError
from incicode.files import StrPath
from incicode.findings import Finding, Status
from incicode.messages import tr
from incicode.parallel import less_frequent_gc
from incicode.rules import DEFAULT_PACK
from incicode.rules.attempt import Attempt
from incicode.rules.loader import Pack, load_pack, restore_pack
from incicode.rules.matching import ParsedReport
from incicode.rules.schema import Rule
from incicode.rules.vocabulary import Vocabulary
from incicode.text.language import languages_of, words_in
from incicode.yamlfile import unknown

Columns = Mapping[str, object] | None

# Compiling takes most of a second, so the result lasts as long as its pack.
_VOCABULARIES: WeakKeyDictionary[Pack, dict[str, Vocabulary]] = WeakKeyDictionary()


class RuleEngine:
    """Codes a report by the rules of a pack. `RuleEngine.load` gives one.

    Parameters
    ----------
    pack : Pack
        The rules, and the words that they use.

    Attributes
    ----------
    taxonomy : Taxonomy
        The pack's labels and their codes.

    Examples
    --------
    >>> engine = incicode.RuleEngine.load("aviation")
    >>> text = "There was no engine failure, but we had a bird strike."
    >>> [(finding.code, str(finding.status), finding.quote) for finding in engine.extract(text)]
    [('EI1', 'denied', 'engine failure'), ('E1', 'asserted', 'bird strike')]
    >>> engine.categorize(text)
    'BS'
    """

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.taxonomy = pack.taxonomy
        self._single_code_labels = [label for label in pack.taxonomy.labels.values() if not label.multilabel]

    @classmethod
    def load(cls, pack: "RuleEngine | StrPath" = DEFAULT_PACK) -> "RuleEngine":
        """Load a pack. A faulty one is refused with all its faults, each with its file and line.

        Parameters
        ----------
        pack : str, path or RuleEngine
            The name of a built-in pack, a pack's folder, or a table of codes. An engine is returned as it is.

        Returns
        -------
        RuleEngine
        """
        return pack if isinstance(pack, RuleEngine) else cls(load_pack(pack))

    @classmethod
    def from_files(cls, files: Mapping[str, str]) -> Self:
        """The engine of a pack that `to_files` stored."""
        return cls(restore_pack(files))

    def to_files(self) -> dict[str, str]:
        """The text of every file of the pack and of its lower layers, by name."""
        return self.pack.to_files()

    @property
    def languages(self) -> tuple[str, ...]:
        """The languages that the pack has rules for."""
        return self.pack.languages

    @property
    def columns(self) -> tuple[str, ...]:
        """The report's columns that some rule has a condition on."""
        return self.pack.columns

    @cached_property
    def fingerprint(self) -> str:
        """A digest that changes whenever one of the pack's files does."""
        return hashlib.sha256(ascii(self.to_files()).encode()).hexdigest()

    def findings(self, text: str, columns: Columns = None) -> list[Finding]:
        """Find the evidence for every label. `Label.codes_in` turns it into a label's answer.

        Parameters
        ----------
        text : str
            One report.
        columns : mapping, optional
            The report's other columns. A rule with a condition on a column does not match without it.

        Returns
        -------
        list of Finding
            What `extract` gives, and then the winning match of each single-code label. A fallback has no finding.
        """
        report = self.parse(text, columns=columns)
        findings = distinct_findings(report)
        for label in self._single_code_labels:
            for match in self._by_rank(report, label.name):
                if match.status is Status.ASSERTED:
                    findings.append(match.to_finding(text))
                    break
        return findings

    def extract(self, text: str, columns: Columns = None) -> list[Finding]:
        """Find the codes of the multilabel labels, such as the causes.

        Parameters
        ----------
        text : str
            One report.
        columns : mapping, optional
            The report's other columns. A rule with a condition on a column does not match without it.

        Returns
        -------
        list of Finding
            The findings of every status, in the order of the text.
        """
        return distinct_findings(self.parse(text, columns=columns))

    def categorize(self, text: str, label: str | None = None, columns: Columns = None) -> str | None:
        """Give a report its one code of a single-code label, such as the category.

        Parameters
        ----------
        text : str
            One report.
        label : str, optional
            The label. By default, the pack's first single-code label.
        columns : mapping, optional
            The report's other columns. A rule with a condition on a column does not match without it.

        Returns
        -------
        str or None
            The code of the winning rule, or else the label's fallback, if it has one.
        """
        labels = [each for each in self._single_code_labels if label in (None, each.name)]
        if label is not None and not labels:
            raise InputError(unknown(tr("single-code label"), label, [each.name for each in self._single_code_labels]))
        findings = self.findings(text, columns)
        codes = labels[0].codes_in(findings) if labels else []
        return codes[0] if codes else None

    def matches(self, text: str, language: str | None = None, columns: Columns = None) -> list[Finding]:
        """Every match of every rule, even where several prove the same thing or one loses to another."""
        report = self.parse(text, language, columns)
        return multilabel_findings(report) + self.ranked_findings(report)

    def ranked_findings(self, report: ParsedReport) -> list[Finding]:
        """Every match of the single-code labels' rules. Of each label's, the first that asserts wins."""
        findings = []
        for label in self._single_code_labels:
            findings += [match.to_finding(report.tokens.text) for match in self._by_rank(report, label.name)]
        return findings

    def parse(self, text: str, language: str | None = None, columns: Columns = None) -> ParsedReport:
        """The report as the rules of its main language see it. Unless a language is named, the other reads it too."""
        if not isinstance(text, str):
            raise InputError(
                tr("expected the text of one report, not {type}; Coder codes whole tables", type=type(text).__name__)
            )
        main, *others = [language] if language else languages_of(text)
        report = ParsedReport(text, self.vocabulary(main), columns)
        # The other language's words are mostly names, so they are first tried by themselves, which is quick.
        if others and ParsedReport(words_in(text, others[0]), self.vocabulary(others[0])).has_keywords:
            report.other = ParsedReport(text, self.vocabulary(others[0]), columns)
            report.other.other = report
        return report

    def vocabulary(self, language: str) -> Vocabulary:
        """A language's compiled terms and rules."""
        compiled = _VOCABULARIES.setdefault(self.pack, {})
        if language not in compiled:
            compiled[language] = _compile(self.pack, language)
        return compiled[language]

    def rank(self, rule: Rule) -> tuple[int, int]:
        """Of a single-code label's rules that assert, the one with the lowest rank wins."""
        return _rank(self.pack, rule)

    def _by_rank(self, report: ParsedReport, label: str) -> Iterable[Attempt]:
        """The matches of a single-code label's rules, in both languages."""
        matches = report.single_code_matches(label)
        if not report.other:
            return matches
        return merge(matches, report.other.single_code_matches(label), key=lambda match: self.rank(match.rule))

    def __repr__(self) -> str:
        return f"<RuleEngine '{self.taxonomy.name}': {len(self.pack.rules)} rules in {', '.join(self.languages)}>"


@less_frequent_gc()
def _compile(pack: Pack, language: str) -> Vocabulary:
    rules = pack.rules_in(language)
    multilabel = [rule for rule in rules if rule.multilabel]
    single_code = sorted((rule for rule in rules if not rule.multilabel), key=partial(_rank, pack))
    return Vocabulary(pack.lexicon(language), [*multilabel, *single_code], pack.default_actor)


def _rank(pack: Pack, rule: Rule) -> tuple[int, int]:
    return -rule.priority, list(pack.taxonomy.codes(rule.label)).index(rule.code)


def multilabel_findings(report: ParsedReport) -> list[Finding]:
    """Every match of the multilabel labels' rules, even where several prove the same thing."""
    every = report.multilabel_matches + (report.other.multilabel_matches if report.other else [])
    return [match.to_finding(report.tokens.text) for match in every]


def distinct_findings(report: ParsedReport) -> list[Finding]:
    """The multilabel findings. Where both languages find a code in the same words, the main language's stands."""
    text = report.tokens.text
    findings = [match.to_finding(text) for match in report.distinct_matches]
    if not report.other:
        return findings
    covered = {(found.label, found.code, at) for found in findings for at in range(found.start or 0, found.end or 0)}
    for match in report.other.distinct_matches:
        places = range(*match.sentence.span(*match.extent))
        if not any((match.rule.label, match.rule.code, at) in covered for at in places):
            findings.append(match.to_finding(text))
    return sorted(findings, key=lambda found: found.start or 0)
