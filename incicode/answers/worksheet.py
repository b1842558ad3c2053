"""The hazard worksheet: a row for each prompt with its precedents, and empty cells for a workshop to fill in."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from operator import itemgetter
from pathlib import Path

from incicode.answers.checklist import Checklist, Precedents
from incicode.answers.extractive import Quote
from incicode.files import StrPath, check_suffix
from incicode.io.guard import Output, OutputKind
from incicode.io.workbook.read import untouched_header
from incicode.io.workbook.sheet import Book, Column, Marked
from incicode.locales import commonest_language, load_strings
from incicode.messages import translatable
from incicode.retrieval import ReportIndex
from incicode.taxonomy import CAUSES, label_for
from incicode.text.language import LANGUAGES

# The width of each column.
_GIVEN = {"number": 6, "hazard": 15, "question": 28, "precedents": 62, "past_causes": 28}
_TO_FILL = {
    "causes": 20,
    "consequences": 20,
    "safeguards": 20,
    "severity": 10,
    "likelihood": 12,
    "actions": 20,
    "owner": 12,
}
_REPORTS = {"number": 6, "question": 26, "id": 16, "date": 11, "past_causes": 28, "text": 130}


def _is_blank_worksheet(path: Path) -> bool:
    """Whether a file is a worksheet that no workshop has saved."""
    header = untouched_header(path)
    every_language = (load_strings(language, "worksheet")["headers"] for language in LANGUAGES)
    return any(header == [headers[name] for name in _GIVEN | _TO_FILL] for headers in every_language)


WORKSHEET = OutputKind(translatable("a blank worksheet"), _is_blank_worksheet)


def write_worksheet(
    path: StrPath,
    index: ReportIndex,
    checklist: Checklist,
    found: Iterable[Precedents],
    language: str | None = None,
    *,
    force: bool = False,
) -> None:
    """Write the workbook for a what-if workshop.

    Parameters
    ----------
    path : str or path
        Its name ends in ".xlsx".
    index : ReportIndex
    checklist : Checklist
    found : iterable of Precedents
        What `find_precedents` gave for them.
    language : {"en", "zh"}, optional
        The default is the language of most reports.
    force : bool
        Whether to replace a file that is not a blank worksheet.

    Examples
    --------
    >>> from incicode.answers import find_precedents
    >>> index, checklist = ReportIndex.build(["The drone lost its link."]), Checklist.load("uas")
    >>> write_worksheet("workshop.xlsx", index, checklist, find_precedents(index, checklist))
    """
    check_suffix(path, [".xlsx"])
    language = language or commonest_language(index.reports.texts)
    strings = load_strings(language, "worksheet")
    names, headers = strings["sheets"], strings["headers"]
    with (
        Output(path, WORKSHEET, force).written() as partial,
        Book(partial, names["continued"], (headers["number"], headers["text"])) as book,
    ):
        prompts = book.sheet(names["prompts"], _columns(_GIVEN, headers) + _columns(_TO_FILL, headers, "input"))
        reports = book.sheet(names["reports"], _columns(_REPORTS, headers))
        for prompt, quotes in found:
            row = {"number": prompt.number, "question": _translated(prompt.question, language)}
            given = {
                "hazard": _translated(prompt.hazard, language),
                "precedents": _precedents(quotes) if quotes else strings["nothing"],
                "past_causes": _causes(index, quotes, language),
            }
            prompts.add(row | given | dict.fromkeys(_TO_FILL))
            for quote in quotes:
                text, causes = Marked(quote.report.text, [(quote.start, quote.end)]), _causes(index, [quote], language)
                reports.add(row | {"id": quote.id, "date": quote.date, "past_causes": causes, "text": text})
        guide = book.sheet(names["guide"], [Column(_translated(checklist.title, language), 130, itemgetter("line"))])
        for line in strings["guide"]:
            guide.add({"line": line.format(reports=len(index))})


def _columns(widths: Mapping[str, int], headers: Mapping[str, str], style: str = "cell") -> list[Column]:
    return [Column(headers[name], width, itemgetter(name), style) for name, width in widths.items()]


def _translated(texts: Mapping[str, str], language: str) -> str:
    return texts.get(language) or next(iter(texts.values()))


def _precedents(quotes: Sequence[Quote]) -> Marked:
    """A line for each quote, with its report's id marked."""
    text, ids = "", []
    for quote in quotes:
        ids.append((len(text), len(text) + len(quote.id)))
        text += f"{quote.id}  {' '.join(quote.sentence.split())}\n"
    return Marked(text.rstrip(), ids)


def _causes(index: ReportIndex, quotes: Sequence[Quote], language: str) -> str:
    """A line for each cause of the quotes' reports, the commonest first."""
    label = label_for(CAUSES, index.reports.labels)
    counts = Counter(index.reports.with_name(label, code, language) for quote in quotes for code in quote.causes)
    return "\n".join(name if times == 1 else f"{name} ×{times}" for name, times in counts.most_common()) or "–"
