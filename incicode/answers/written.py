"""Answers that a language model writes from the nearest reports. A statement is kept only with a verified citation."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Unpack

from incicode.answers.answering import answer
from incicode.answers.extractive import Quote
from incicode.llm import LanguageModel
from incicode.llm.prompt import TEMPLATES, Prompt, array_schema, enum_schema, object_schema
from incicode.llm.verification import QUOTE, find_quote
from incicode.retrieval import ReportIndex, Search
from incicode.text.fold import HAN
from incicode.text.language import is_chinese
from incicode.text.sentences import sentence_spans, whole_sentences

REPORTS = 8

# In characters. Together the excerpts fit the 4,096 tokens that a small server allows by default.
_EXCERPT_LENGTH = 1000
_CHINESE_EXCERPT_LENGTH = 300
_SENTENCES_PER_REPORT = 20
_MAX_STATEMENTS = 6
_MAX_CITATIONS = 3
# Three words, or four Chinese characters. Less can be found in any report, and proves nothing.
_LONG_ENOUGH = re.compile(rf"(?:\w+\W+){{2}}\w|[{HAN}]{{4}}")
_REFERENCE_NUMBERS = re.compile(r"\s*[\[【]\d+(?:[,，、 ]+\d+)*[\]】]")


@dataclass(frozen=True)
class Statement:
    """What the model wrote, and the whole sentences in which its quotes were found."""

    text: str
    citations: list[Quote] = field(repr=False)


@dataclass(frozen=True, repr=False)
class WrittenAnswer:
    """A language model's answer to a question. It is false if no statement was kept.

    Attributes
    ----------
    question : str
    statements : list of Statement
        Each has a `text`, and its `citations` as a list of `Quote`.
    rejected_citations : int
        How many citations had a quote that is too short, or is not in the report that they name.
    rejected_statements : int
        How many statements were left without a citation.

    Examples
    --------
    >>> WrittenAnswer("What if a tyre bursts?", [], rejected_statements=2)
    <WrittenAnswer: 0 statements, 2 rejected>
    """

    question: str
    statements: list[Statement]
    rejected_citations: int = 0
    rejected_statements: int = 0

    def __bool__(self) -> bool:
        return bool(self.statements)

    def __repr__(self) -> str:
        return f"<WrittenAnswer: {len(self.statements)} statements, {self.rejected_statements} rejected>"


def write_answer(
    index: ReportIndex, question: str, model: LanguageModel, count: int = REPORTS, **search: Unpack[Search]
) -> WrittenAnswer:
    """Have a language model answer a question from the archive, and verify each of its citations.

    Parameters
    ----------
    index : ReportIndex
    question : str
    model : LanguageModel
        Nothing is sent to it if no report answers the question.
    count : int
        The most reports to show it an excerpt of.
    **search
        The method and the filters; see `Search`.

    Returns
    -------
    WrittenAnswer

    Examples
    --------
    >>> index = ReportIndex.build(["The left tyre burst as we landed."])
    >>> model = LanguageModel("http://127.0.0.1:8080/v1", "NAME")
    >>> written = write_answer(index, "What if a tyre bursts?", model)  # doctest: +SKIP
    """
    return Excerpts(index, question, count, **search).ask(model)


class Excerpts:
    """What a model is shown: from each of the reports that answer best, the passage around its best sentence."""

    def __init__(self, index: ReportIndex, question: str, count: int = REPORTS, **search: Unpack[Search]) -> None:
        self._engine = index.reports.engine
        self.found = answer(index, question, count * _SENTENCES_PER_REPORT, **search)
        best: dict[int, Quote] = {}
        for quote in self.found.quotes:
            best.setdefault(quote.report.row, quote)
        self.quotes = {str(number): quote for number, quote in enumerate(list(best.values())[:count], start=1)}
        """The best sentence of each report. Reports go by a number, so that their ids never leave the machine."""

    def prompt(self) -> Prompt:
        """The excerpts and the question, with the schema of an answer."""
        reports = {number: quote.report.text[_excerpt(quote)] for number, quote in self.quotes.items()}
        citations = array_schema(object_schema(report=enum_schema(reports), quote=QUOTE), _MAX_CITATIONS)
        statement = object_schema(citations=citations, statement={"type": "string", "maxLength": 400})
        schema = object_schema(statements=array_schema(statement, _MAX_STATEMENTS))
        return Prompt(TEMPLATES["answer"], {"reports": reports, "question": self.found.question}, schema)

    def ask(self, model: LanguageModel) -> WrittenAnswer:
        """The model's answer. Without excerpts, nothing is sent."""
        written = model.ask(self.prompt())["statements"] if self.quotes else []
        statements, rejected = [], 0
        for entry in written:
            citations = [self._verify(citation) for citation in entry["citations"]]
            rejected += citations.count(None)
            text = _REFERENCE_NUMBERS.sub("", entry["statement"]).strip()
            if text and any(citations):
                statements.append(Statement(text, list(dict.fromkeys(filter(None, citations)))))
        return WrittenAnswer(self.found.question, statements, rejected, len(written) - len(statements))

    def _verify(self, citation: Mapping[str, Any]) -> Quote | None:
        """The whole sentence in which a citation's quote stands, since a quote can leave out the "not" before it."""
        source = self.quotes[citation["report"]]
        text, shown = source.report.text, _excerpt(source)
        span = find_quote(text[shown], citation["quote"], engine=self._engine)
        if not (span and _LONG_ENOUGH.search(citation["quote"])):
            return None
        start, end = whole_sentences(sentence_spans(text), shown.start + span[0], shown.start + span[1])
        return Quote(text[start:end], start, end, source.report, source.causes, source.score)


def _excerpt(quote: Quote) -> slice:
    """The passage around a quote. It has only whole sentences, as half of a name or number could escape masking."""
    text = quote.report.text
    length = _CHINESE_EXCERPT_LENGTH if is_chinese(text) else _EXCERPT_LENGTH
    first = max(0, min(quote.start - length // 3, len(text) - length))
    inside = [(start, end) for start, end in sentence_spans(text) if first <= start and end <= first + length]
    starts, ends = zip((quote.start, quote.end), *inside, strict=True)
    return slice(min(starts), max(ends))
