"""What some decisions on one label come to: whether they agree, and which codes they give a report."""

from dataclasses import replace

from incicode.coded import CodedReport, Decision, agreed_answers
from incicode.errors import InputError
from incicode.findings import Finding, SourceName
from incicode.io.labels import respell
from incicode.messages import tr
from incicode.taxonomy import Label
from incicode.yamlfile import unknown


def respelt(decision: Decision, label: Label, of_pack: bool, line: str = "") -> Decision:
    """A decision with its codes as the label spells them, since the file may have been edited.

    A pack has every code that its label can take, whereas a model may never have seen the reviewer's.
    """
    where = line or tr("the decision on {id!r}", id=decision.id)
    spelt = respell([*decision.codes, *filter(None, [decision.code])], label.codes)
    codes = sorted({spelt[code] for code in decision.codes})
    strange = [code for code in sorted(set(spelt.values())) if code not in label.codes]
    if of_pack and strange:
        faults = (unknown(tr("code"), code, label.codes) for code in strange)
        raise InputError("\n".join(tr("{where}: {fault}", where=where, fault=fault) for fault in faults))
    if len(codes) > 1 and not label.multilabel:
        raise InputError(
            tr(
                "{where}: '{label}' takes one code, not {codes}; keep one",
                where=where,
                label=label.name,
                codes=", ".join(codes),
            )
        )
    return replace(decision, codes=codes, code=spelt.get(decision.code, ""))


def is_disputed(decisions: list[Decision]) -> bool:
    """Whether any two of these decisions on one label cannot both hold."""
    whole = {tuple(decision.codes) for decision in decisions if decision.is_whole}
    asked = {decision.code for decision in decisions if decision.code}
    return len(whole) > 1 or len(agreed_answers(decisions)) < len(asked)


def agreed(decisions: list[Decision]) -> list[str] | None:
    """All the codes of a label, if one of these decisions gives them and none goes against it."""
    whole = next((decision for decision in decisions if decision.is_whole), None)
    return list(whole.codes) if whole and not is_disputed(decisions) else None


def amended_by(decision: Decision, answers: list[Decision]) -> Decision:
    """A whole decision, after later answers of Yes and No."""
    said = agreed_answers(answers) if decision.is_whole else {}
    return replace(decision, codes=sorted(code for code in {*decision.codes, *said} if said.get(code, True)))


def take_answers(report: CodedReport, label: Label, decisions: list[Decision]) -> None:
    """Let a whole answer replace the machine's codes, or else let each Yes and No amend them."""
    name, codes = label.name, agreed(decisions)
    if codes is not None:
        report.codes[name] = codes
        report.by_people.add(name)
        report.findings += [_by_people(report, name, code, decisions) for code in codes]
        return
    answers = agreed_answers(decisions)
    confirmed = [code for code, applies in answers.items() if applies]
    kept = [code for code in report.codes[name] if code not in answers]
    if answers and (label.fallback or not label.multilabel) and not (kept or confirmed):
        unrefused = (code for code in report.probabilities.get(name, ()) if code not in answers)
        kept = next(([code] for code in unrefused if label.allowed([code])), [])
    kept = [code for code in kept if not any(label.excludes(code, other) for other in confirmed)]
    codes = [*confirmed, *kept] if confirmed else label.allowed(kept)
    report.codes[name] = label.in_order(codes) if label.multilabel else codes[:1]
    report.findings += [_by_people(report, name, code, decisions) for code in confirmed]


def _by_people(report: CodedReport, label: str, code: str, decisions: list[Decision]) -> Finding:
    """A code that people gave. One that they said Yes to has the sentence that the question showed."""
    reviewers = ", ".join(dict.fromkeys(decision.who for decision in decisions if code in decision.codes))
    finding = Finding(label, code, source=SourceName.PERSON, rule=reviewers)
    if any(decision.code == code for decision in decisions):
        for question in report.questions:
            if (question.label, question.code) == (label, code):
                start, end = question.start, question.end
                return replace(finding, start=start, end=end, quote=report.text[start:end])
    return finding
