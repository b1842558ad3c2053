"""Running a checklist: the precedents in an archive for each of its prompts."""

import logging
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple, Unpack

from incicode.answers.checklist import Checklist, Prompt
from incicode.answers.extractive import Quote, answer, best_quotes
from incicode.retrieval import ReportIndex, Search

if TYPE_CHECKING:
    from incicode.encoders import Reader

logger = logging.getLogger(__name__)

PRECEDENTS = 3


class Precedents(NamedTuple):
    prompt: Prompt
    quotes: list[Quote]
    """One sentence from each report."""


def find_precedents(
    index: ReportIndex,
    checklist: Checklist,
    count: int = PRECEDENTS,
    *,
    reader: "Reader | None" = None,
    **search: Unpack[Search],
) -> Iterator[Precedents]:
    """For each prompt in turn, up to `count` reports. An `about` that is given replaces the checklist's."""
    search["about"] = search.get("about") or checklist.about
    if (fitting := int(index.mentioning(search["about"]).sum())) < len(index):
        logger.info("Precedents are sought in the %d of %d reports that mention the subject", fitting, len(index))
    for prompt in checklist.prompts:
        quotes = [
            q for asked in prompt.searches for q in answer(index, asked, count * 3, reader=reader, **search).quotes
        ]
        best = {quote.id: quote for quote in sorted(quotes, key=lambda quote: quote.score)}
        yield Precedents(prompt, best_quotes(best.values(), count))
