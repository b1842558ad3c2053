"""How `incicode ask` prints sentences, reports and written answers."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from incicode.cli.console import console, print_json
from incicode.messages import tr
from incicode.text.display import one_line

if TYPE_CHECKING:
    from incicode.answers import Answer, Quote, WrittenAnswer
    from incicode.retrieval import Hit, ReportIndex

_PREVIEW_LENGTH = 200


def print_answer(index: "ReportIndex", found: "Answer", as_json: bool) -> None:
    from incicode.answers.wording import AnswerText

    text, output = AnswerText(index, found), console()
    if as_json:
        print_json(_answered(index, found, text.read_as()))
        return
    print_reading(index, found)
    if found:
        language = text.language if found.fitting else None
        _print_list(index, [(quote.report, quote.sentence) for quote in found.quotes], language)
    for line in text.below():
        output.print(one_line(line))


def print_reading(index: "ReportIndex", found: "Answer") -> None:
    from incicode.answers.wording import AnswerText

    if lines := list(AnswerText(index, found).above()):
        console().print("\n".join(map(one_line, lines)) + "\n" * bool(found))


def print_reports(index: "ReportIndex", hits: Sequence["Hit"], as_json: bool) -> None:
    if as_json:
        print_json([_described(index, hit) | {"score": hit.score, "text": hit.text} for hit in hits])
    else:
        _print_list(
            index, [(hit, hit.text[:_PREVIEW_LENGTH] + ("…" if hit.text[_PREVIEW_LENGTH:] else "")) for hit in hits]
        )


def print_written(index: "ReportIndex", written: "WrittenAnswer", as_json: bool) -> None:
    if as_json:
        statements = []
        for statement in written.statements:
            citations = [_quoted(index, quote) for quote in statement.citations]
            statements.append({"text": statement.text, "citations": citations})
        print_json(vars(written) | {"statements": statements})
        return
    cited = list(dict.fromkeys(quote for statement in written.statements for quote in statement.citations))
    for statement in written.statements:
        numbers = ", ".join(str(cited.index(quote) + 1) for quote in statement.citations)
        console().print(f"{one_line(statement.text)} [{numbers}]")
    if written:
        heading = tr("A language model wrote that, from these sentences:")
        console().print(f"\n{heading}\n", style="bold")
        _print_list(index, [(quote.report, quote.sentence) for quote in cited])
    else:
        console().print(
            tr("The model gave no statement that it could cite. Ask without --llm for the nearest sentences.")
        )
    if written.rejected_citations or written.rejected_statements:
        console().print(
            tr(
                "Citations rejected, as their quote is not in the report: {citations}. "
                "Statements left out for want of a citation: {statements}.",
                citations=written.rejected_citations,
                statements=written.rejected_statements,
            )
        )


def _print_list(index: "ReportIndex", entries: Sequence[tuple["Hit", str]], language: str | None = None) -> None:
    """Each text over its report's id, date and codes. Single-code labels are shown only if there are no others."""
    labels = [label for label in index.reports.labels.values() if label.codes]
    shown = [label.name for label in labels if label.multilabel] or [label.name for label in labels]
    output = console()
    for number, (hit, text) in enumerate(entries, start=1):
        codes = [_codes(index, hit, label, language) for label in shown]
        source = filter(None, (hit.id, str(hit.date or ""), *codes))
        output.print(f"{number}. {one_line(text)}")
        output.print(f"   {one_line(' | '.join(source))}\n", style="dim")
    if not entries:
        output.print(tr("Nothing found."))


def _codes(index: "ReportIndex", hit: "Hit", label: str, language: str | None) -> str:
    """In the report's own language, unless one is given."""
    from incicode.locales import label_name
    from incicode.text.language import language_of

    reports = index.reports
    names = [
        reports.with_name(label, code, language or language_of(hit.text)) for code in reports.codes_of(hit.row, label)
    ]
    return tr("{label}: {said}", label=label_name(label), said=tr("; ").join(names) or tr("none"))


def _described(index: "ReportIndex", hit: "Hit") -> dict[str, Any]:
    return {"id": hit.id, "date": hit.date} | index.codes(hit.row)


def _quoted(index: "ReportIndex", quote: "Quote") -> dict[str, Any]:
    return _described(index, quote.report) | {"sentence": quote.sentence, "start": quote.start, "end": quote.end}


def _answered(index: "ReportIndex", found: "Answer", read_as: str) -> dict[str, Any]:
    quotes = [_quoted(index, quote) for quote in found.quotes]
    answered: dict[str, Any] = {"question": found.question, "quotes": quotes, "unknown_words": found.unknown_words}
    answered["reading"] = asdict(found.reading) | {"text": read_as}
    if found.reading.kind != "search":
        answered |= {"count": len(found.fitting), "total": found.total, "undated": found.undated}
        answered["fitting"] = [{"id": hit.id, "date": hit.date} for hit in found.fitting]
        answered |= {"causes": found.causes, "other_dates": found.other_dates}
        answered["broader"] = [{"label": label, "code": code, "count": n} for (label, code), n in found.broader.items()]
        answered["coded_by_rules"] = index.reports.coded_by_rules
    return answered
