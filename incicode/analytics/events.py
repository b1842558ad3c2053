"""One report from all the rows that tell of one event."""

from collections.abc import Sequence

from incicode.coded import CodedReport
from incicode.findings import Finding

_BETWEEN_TEXTS = "\n\n"


def merged(rows: Sequence[CodedReport], single: set[str]) -> CodedReport:
    """One report from the rows of one event. Different texts are joined, and their findings moved along with them."""
    report, *others = rows
    if not others:
        return report
    starts: dict[str, int] = {}
    findings: dict[Finding, None] = {}
    questions = []
    length = 0
    for row in rows:
        if row.text and row.text not in starts:
            starts[row.text] = length
            length += len(row.text) + len(_BETWEEN_TEXTS)
        shift = starts.get(row.text, 0)
        findings |= dict.fromkeys(finding.shifted(shift) for finding in row.findings)
        questions += [each._replace(start=each.start + shift, end=each.end + shift) for each in row.questions]
    report.text, report.findings, report.questions = _BETWEEN_TEXTS.join(starts), list(findings), questions
    for row in others:
        _add_codes(report, row, single)
    return report


def _add_codes(report: CodedReport, row: CodedReport, single: set[str]) -> None:
    """Another row's codes are added, but of a `single` label the first stands. People's replace the machine's."""
    for role, codes in row.codes.items():
        ours, theirs = role in report.by_people, role in row.by_people
        if theirs > ours or (ours == theirs and not report.codes.get(role)):
            report.codes[role] = codes
        elif ours == theirs and role not in single:
            report.codes[role] = sorted({*report.codes[role], *codes})
    for role, theirs_by_code in row.probabilities.items():
        ours_by_code = report.probabilities.setdefault(role, {})
        ours_by_code |= {code: share for code, share in theirs_by_code.items() if share > ours_by_code.get(code, 0)}
    report.by_people |= row.by_people
    report.review |= row.review
