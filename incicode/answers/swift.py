"""Running a checklist: the precedents in an archive for each of its prompts."""

import logging
from collections.abc import Iterator
from typing import NamedTuple, Unpack

from incicode.answers.checklist import Checklist, Prompt
from incicode.answers.extractive import Quote, answer, best_quotes
from incicode.errors import InputError
from incicode.retrieval import ReportIndex, Search
from incicode.retrieval.index import BY_MEANING

logger = logging.getLogger(__name__)

PRECEDENTS = 3
_CANDIDATES = 100


class Precedents(NamedTuple):
    prompt: Prompt
    quotes: list[Quote]
    """One sentence from each report."""


def find_precedents(
    index: ReportIndex,
    checklist: Checklist,
    count: int = PRECEDENTS,
    **search: Unpack[Search],
) -> Iterator[Precedents]:
    """For each prompt in turn, up to `count` reports. An `about` that is given replaces the checklist's."""
    search["about"] = search.get("about") or checklist.about
    if (fitting := int(index.mentioning(search["about"]).sum())) < len(index):
        logger.info("Precedents are sought in the %d of %d reports that mention the subject", fitting, len(index))
    if count < 1:
        raise InputError(f"cannot give {count} precedents; ask for one or more")
    by_meaning = index.method(search.get("method")) in BY_MEANING
    by_words: Search = search | {"method": "bm25"} if by_meaning else search
    for prompt in checklist.prompts:
        answers = [answer(index, phrase, _CANDIDATES, phrase=True, **by_words) for phrase in prompt.phrases]
        # Phrases are the surer way, but embeddings can make sense of the question itself.
        if by_meaning or not prompt.phrases:
            answers += (answer(index, asked, _CANDIDATES, **search) for asked in prompt.question.values())
        quotes = sorted((quote for found in answers for quote in found.quotes), key=lambda quote: quote.score)
        yield Precedents(prompt, best_quotes({quote.id: quote for quote in quotes}.values(), count))
