"""SWIFT, the structured what-if technique: a checklist of prompts, and their precedents in an archive."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Self, Unpack

from incicode.answers.extractive import Quote, best_quotes, search_sentences
from incicode.errors import InputError, Problem, ProblemsError, check_version
from incicode.files import BUILTIN_PACKS, StrPath
from incicode.messages import tr
from incicode.retrieval.index import EMBEDDING_METHODS, ReportIndex, Search
from incicode.text.language import LANGUAGES
from incicode.yamlfile import Node, read_yaml

logger = logging.getLogger(__name__)

FILE_NAME = "swift.yaml"
DEFAULT_CHECKLIST = "uas"
VERSION = 1
MAX_PROMPTS = 2000
PRECEDENTS = 3
_CANDIDATES = 100


@dataclass(frozen=True)
class WhatIf:
    """One prompt of a checklist. Its hazard and its question are each a text by language."""

    number: str
    hazard: Mapping[str, str] = field(repr=False)
    question: Mapping[str, str] = field(repr=False)
    phrases: Sequence[str] = field(repr=False)
    """What a reporter would write if it had happened."""


@dataclass(frozen=True, repr=False)
class Checklist:
    """The what-if prompts for a workshop.

    Attributes
    ----------
    title : mapping
        Its title, by language.
    about : list of str
        Its subject. A precedent's report must hold one of these words, if there are any.
    prompts : list of WhatIf
        Each has a `number`, a `hazard`, a `question` and the `phrases` to search for.

    Examples
    --------
    >>> Checklist.load("uas").prompts[0]
    WhatIf(number='1.1')
    """

    title: Mapping[str, str]
    about: Sequence[str]
    prompts: Sequence[WhatIf]

    @classmethod
    def load(cls, source: StrPath = DEFAULT_CHECKLIST) -> Self:
        """Read a checklist.

        Parameters
        ----------
        source : str or path
            A YAML file, a pack's folder that holds a `swift.yaml`, or the name of such a built-in pack.

        Returns
        -------
        Checklist
        """
        problems: list[Problem] = []
        file = read_yaml(_find_file(source), problems)
        entries = file.mapping(("version", "title", "about", "hazards"))
        if version := entries.get("version"):
            check_version(
                tr("{path}:{line}: the checklist", path=file.path, line=version.line), version.text(), VERSION
            )
        prompts: list[WhatIf] = []
        for number, hazard in enumerate(entries["hazards"].items() if "hazards" in entries else [], start=1):
            prompts += _read_hazard(number, hazard)
        if not (problems or 0 < len(prompts) <= MAX_PROMPTS):
            file.complain(tr("list the hazards under 'hazards', with 1 to {limit:,} prompts in all", limit=MAX_PROMPTS))
        title = _read_translations(entries["title"]) if "title" in entries else {"": file.path.stem}
        about = _read_texts(entries.get("about"))
        if problems:
            raise ProblemsError(problems)
        return cls(title, about, prompts)

    def __repr__(self) -> str:
        return f"<Checklist of {len(self.prompts):,} prompts>"


class Precedents(NamedTuple):
    """A prompt, and one sentence from each report in which such a thing has happened."""

    prompt: WhatIf
    quotes: list[Quote]


def find_precedents(
    index: ReportIndex, checklist: Checklist, count: int = PRECEDENTS, **search: Unpack[Search]
) -> Iterator[Precedents]:
    """Search an archive for the precedents of each prompt of a checklist.

    Parameters
    ----------
    index : ReportIndex
    checklist : Checklist
    count : int
        The most reports to give for one prompt.
    **search
        The method and the filters; see `Search`. An `about` that is given replaces the checklist's.

    Yields
    ------
    Precedents
        For each prompt in turn, the pair of it and its quotes.

    Examples
    --------
    >>> index = ReportIndex.build(["The drone lost its link over the ridge."])
    >>> {quote.sentence for _, quotes in find_precedents(index, Checklist.load("uas")) for quote in quotes}
    {'The drone lost its link over the ridge.'}
    """
    search["about"] = search.get("about") or checklist.about
    on_subject = int(index.mentioning(search["about"]).sum())
    if on_subject < len(index):
        logger.info(
            tr(
                "Precedents are sought in the {found} of {count} reports that mention the subject",
                found=on_subject,
                count=len(index),
            )
        )
    if count < 1:
        raise InputError(tr("cannot give {count} precedents; ask for one or more", count=count))
    uses_embeddings = index.method(search.get("method")) in EMBEDDING_METHODS
    by_words: Search = search | {"method": "bm25"} if uses_embeddings else search
    for prompt in checklist.prompts:
        quotes: list[Quote] = []
        for phrase in prompt.phrases:
            quotes += best_quotes(search_sentences(index, phrase, phrase=True, **by_words).quotes, _CANDIDATES)
        # Phrases are more precise, but embeddings can match the question itself.
        if uses_embeddings or not prompt.phrases:
            for question in prompt.question.values():
                quotes += best_quotes(search_sentences(index, question, **search).quotes, _CANDIDATES)
        best_of_report = {quote.id: quote for quote in sorted(quotes, key=lambda quote: quote.score)}
        yield Precedents(prompt, best_quotes(best_of_report.values(), count))


def _find_file(source: StrPath) -> Path:
    builtin = {path.parent.name: path for path in sorted(BUILTIN_PACKS.glob(f"*/{FILE_NAME}"))}
    if isinstance(source, str) and source.lower() in builtin:
        return builtin[source.lower()]
    path = Path(source, FILE_NAME) if Path(source).is_dir() else Path(source)
    if not path.is_file():
        raise InputError(
            tr("{path} is no checklist; name a YAML file, or one of: {builtin}", path=path, builtin=", ".join(builtin))
        )
    return path


def _read_hazard(number: int, hazard: Node) -> Iterator[WhatIf]:
    entries = hazard.mapping(("name", "prompts"))
    if "name" not in entries or "prompts" not in entries or not entries["prompts"].value:
        hazard.complain(tr("a hazard needs a 'name' and a list of 'prompts'"))
        return
    name = _read_translations(entries["name"])
    for position, prompt in enumerate(entries["prompts"].items(), start=1):
        phrases = _read_texts(prompt.value.get("search")) if isinstance(prompt.value, dict) else []
        yield WhatIf(f"{number}.{position}", name, _read_translations(prompt, "search"), phrases)


def _read_translations(node: Node, *other_keys: str) -> dict[str, str]:
    """Plain text, or a text under the key of each language."""
    entries = {"": node} if isinstance(node.value, str) else node.mapping((*LANGUAGES, *other_keys))
    texts = {key: entry.text().strip() for key, entry in entries.items() if key not in other_keys}
    if not any(texts.values()):
        node.complain(tr("write a text here, or one under each of: {languages}", languages=", ".join(LANGUAGES)))
    return {language: text for language, text in texts.items() if text}


def _read_texts(node: Node | None) -> list[str]:
    texts = [item.text().strip() for item in node.items()] if node else []
    return list(filter(None, texts))
