"""Labels, codes, reasons and evidence, in the words of a workbook."""

from dataclasses import replace

from incicode.coded import CodedReport
from incicode.findings import SourceName, Status
from incicode.io.workbook.layout import LabelCells
from incicode.locales import load_strings
from incicode.scheme import Scheme
from incicode.taxonomy import CAUSES, Label

_QUOTE_LENGTH = 120
_CELLS_FOR_MULTILABEL = 3


class WorkbookStrings:
    """Labels, codes, reasons and evidence as a workbook's reader sees them."""

    def __init__(self, language: str, scheme: Scheme) -> None:
        self.language, self.scheme = language, scheme
        self._strings = load_strings(language, "workbook")
        self.sheets: dict[str, str] = self._strings["sheets"]
        self.headers: dict[str, str] = self._strings["headers"]
        self.values: dict[str, str] = self._strings["values"]
        self.asking: dict[str, str] = self._strings["asking"]
        guide = self._strings["guide"]
        self.guide: list[str] = [guide["title"], *(guide["questions"] if scheme.models else ()), *guide["reports"]]
        self.labels = {name: self._label_cells(label) for name, label in scheme.labels.items() if label.codes}
        if scheme.severity:
            cells = self._label_cells(scheme.severity)
            self.labels[cells.name] = replace(cells, shown=cells.headers[0])  # the machine gives none
            self.guide.insert(-2, guide["severity"])

    def translated(self, section: str, word: str) -> str:
        """A status, source or kind of reason. One that a user's own source gave stays as it is."""
        return str(self._strings[section].get(word, word))

    def label(self, name: str) -> str:
        """A label's heading."""
        own = self.scheme.labels.get(name, Label(name)).names.get(self.language)
        return own or self.translated("labels", name)

    def named(self, label: str, code: str) -> str:
        """A code with its name, if it has one."""
        return self.labels[label].choice(code) if label in self.labels else code

    def beside(self, label: str, kind: str) -> str:
        """The header of a column that stands beside a label's answer. Any unknown `kind` names a source."""
        patterns = self._strings["label_headers"]
        return str(patterns.get(kind, patterns["source"]).format(self.label(label), source=kind))

    def reasons(self, report: CodedReport) -> str:
        lines = []
        for reason in report.reasons:
            about = self.named(reason.label, reason.code) if reason.code else self.label(reason.label)
            lines.append(": ".join(filter(None, (self.translated("reasons", reason.kind), about, reason.detail))))
        return "\n".join(lines)

    def evidence(self, report: CodedReport) -> str:
        """A line for each code and status, with its first quote."""
        lines: dict[tuple[str, str, str], str] = {}
        for finding in report.findings:
            if finding.source == SourceName.PERSON:
                continue
            status = "" if finding.status == Status.ASSERTED else f" ({self.translated('statuses', finding.status)})"
            quote = " ".join(finding.quote[:_QUOTE_LENGTH].split()) + ("…" if finding.quote[_QUOTE_LENGTH:] else "")
            lines.setdefault(
                (finding.label, finding.code, finding.status),
                f"{self.named(finding.label, finding.code)}{status}: {quote}",
            )
        return "\n".join(lines[key] for key in sorted(lines))

    def sureness(self, report: CodedReport, label: str) -> str:
        """A line for each of a label's codes, with its probability. One that is still in question is a best guess."""
        if label in report.by_people or label not in report.probabilities:
            return ""
        asked = {question.code for question in report.questions if question.label == label}
        lines = []
        for code in report.codes[label]:
            kind = "confirmed" if code in report.answers(label) else "guessed" if code in asked else "standing"
            lines.append(
                self.asking[kind].format(
                    code=self.named(label, code), share=percent(report.probabilities[label].get(code, 0))
                )
            )
        return "\n".join(lines)

    def decisions(self, report: CodedReport) -> str:
        lines = []
        for decision in report.decisions:
            cells = self.labels.get(decision.label)
            answer = "; ".join(self.named(decision.label, code) for code in decision.codes) or (
                cells.none if cells else ""
            )
            if decision.code:
                answer = (
                    f"{self.named(decision.label, decision.code)}: {self.values['yes' if decision.codes else 'no']}"
                )
            said = " · ".join(filter(None, (self.label(decision.label), answer, decision.note)))
            lines.append(f"{', '.join(filter(None, (decision.who, decision.date)))}: {said}")
        return "\n".join(lines)

    def _label_cells(self, label: Label) -> LabelCells:
        names = {code: entry.name(self.language) for code, entry in label.codes.items()}
        names = {code: "" if name == code else name for code, name in names.items()}
        none = self.values["no_cause" if label.name == CAUSES else "no_code"]
        headers, add, remove = [self.beside(label.name, "decision")], "", ""
        if label.multilabel:
            # A drop-down gives one code, so there are several cells.
            headers += [f"{headers[0]} ({number})" for number in range(2, _CELLS_FOR_MULTILABEL + 1)]
            add, remove = self.beside(label.name, "add"), self.beside(label.name, "remove")
        shown = self.label(label.name)
        return LabelCells(label.name, label.multilabel, names, shown, headers, none, add, remove, _excluded(label))


def _excluded(label: Label) -> dict[str, list[str]]:
    ruled = [code for code, entry in label.codes.items() if entry.never_with or code == label.fallback]
    excluded = {
        code: [other for other in label.codes if other != code and label.excludes(code, other)] for code in ruled
    }
    return excluded if label.multilabel else {}


def percent(probability: float) -> str:
    """A probability, which is not rounded up to certainty."""
    return f"{probability if probability == 1 else min(probability, 0.99):.0%}"
