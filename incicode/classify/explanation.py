"""Why a model gave a code: the sentence with the most weight, and the heaviest words in it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import filterfalse
from typing import Any

import numpy as np

from incicode.classify import Array
from incicode.classify.denial import denies
from incicode.classify.terms import token_spans
from incicode.findings import Finding, Span
from incicode.text.sentences import sentence_spans

_MAX_WORDS = 3
# Another sentence will serve if it is among so many, and has this share of the best one's squared weight.
_MAX_SENTENCES, _SERVES = 5, 0.05
# A token is worth showing if it has this share of the heaviest one's weight.
_NOTABLE = 0.35
# Leaving words out costs a prediction each, so a long sentence is left out in this many pieces.
_MAX_OMISSIONS = 30


def best_evidence(text: str, weights: Array, may_deny: bool) -> Iterator[dict[str, Any]]:
    """For each code, the span, quote and parts of its `Finding`. `weights` has a row per token, a column per code.

    Unless the evidence `may_deny`, a sentence that denies its own heavy words gives way to the next that will serve.
    """
    tokens = token_spans(text)
    sentences, bounds = _split_sentences(text, tokens)
    insides = list(map(slice, bounds, bounds[1:]))

    def is_denied(code: int, sentence: int) -> bool:
        (start, end), inside = sentences[sentence], insides[sentence]
        return denies(text[start:end], tokens[inside] - start, weights[inside, code])

    # Signed squares: by positive weights alone the longest sentence would win, and by a plain sum a short one.
    for code, sentence_weights in enumerate(np.add.reduceat(weights * np.abs(weights), bounds[:-1]).T):
        best, *others = np.argsort(-sentence_weights, kind="stable")[:_MAX_SENTENCES].tolist()
        serving = [other for other in others if sentence_weights[other] > _SERVES * abs(sentence_weights[best])]
        if serving and not may_deny:
            best = next(filterfalse(partial(is_denied, code), [best, *serving]), best)
        (start, end), inside = sentences[best], insides[best]
        words = _heaviest_words(text, tokens[inside], weights[inside, code])
        parts = {f"word{number}": span for number, span in enumerate(words, start=1)}
        yield {"start": start, "end": end, "quote": text[start:end], "parts": parts}


def weigh_by_omission(text: str, codes: Array, scores: Callable[[Sequence[str]], Array]) -> Array:
    """Token weights from any scorer: find the sentence that scores best alone, then leave its words out in turn."""
    tokens = token_spans(text)
    sentences, bounds = _split_sentences(text, tokens)
    alone = scores([text[start:end] for start, end in sentences])[:, codes]
    weights = np.full((len(tokens), len(codes)), -1e-9)
    for best in np.unique(alone.argmax(axis=0)):
        (start, end), first, last = sentences[best], int(bounds[best]), int(bounds[best + 1])
        pieces = np.array_split(np.arange(first, last), min(last - first, _MAX_OMISSIONS))
        without = [f"{text[start : tokens[piece[0], 0]]} {text[tokens[piece[-1], 1] : end]}" for piece in pieces]
        its_codes = alone.argmax(axis=0) == best
        for piece, losses in zip(pieces, alone[best] - scores(without)[:, codes], strict=True):
            weights[np.ix_(piece, its_codes)] = losses[its_codes].clip(min=0)
    return weights


def spread_over_matches(text: str, findings: Sequence[Finding | None], adds: Array) -> Array:
    """Token weights from what each of the rules' findings (a row) adds to each code: it goes to the matched words."""
    starts = token_spans(text)[:, :1]
    inside = np.zeros((len(starts), len(findings)))
    for column, found in enumerate(findings):
        if found:
            spans = np.array(list(found.parts.values()) if found.parts else [(found.start, found.end)])
            inside[:, column] = ((starts >= spans[:, 0]) & (starts < spans[:, 1])).any(axis=1)
    return np.asarray(inside / inside.sum(axis=0).clip(min=1) @ adds)


def _split_sentences(text: str, tokens: Array) -> tuple[list[Span], Array]:
    """The spans of the sentences that hold a token, and the first token of each, followed by the number of tokens."""
    starts, ends = np.array(sentence_spans(text) or [(0, len(text))]).T
    sentence_of = (np.searchsorted(starts, tokens[:, 0], side="right") - 1).clip(min=0)
    bounds = np.append(np.unique(sentence_of, return_index=True)[1], len(tokens))
    # A list's marker, "(2)", is a token that the sentence may leave out.
    firsts, lasts = bounds[:-1], bounds[1:] - 1
    starts = np.minimum(starts[sentence_of[firsts]], tokens[firsts, 0])
    ends = np.maximum(ends[sentence_of[firsts]], tokens[lasts, 1])
    return list(zip(starts.tolist(), ends.tolist(), strict=True)), bounds


def _heaviest_words(text: str, tokens: Array, weights: Array) -> list[Span]:
    """The heaviest runs of notable tokens. Chinese characters join into words, and English words into phrases."""
    runs: list[tuple[float, int, int]] = []
    for at in _notable(text, tokens, weights):
        weight, (start, end) = weights[at], tokens[at].tolist()
        if runs and not text[runs[-1][2] : start].strip():
            earlier, start, _ = runs.pop()
            weight += earlier
        runs.append((weight, start, end))
    distinct: dict[str, Span] = {}
    for _, start, end in sorted(runs, reverse=True):
        distinct.setdefault(text[start:end].lower(), (start, end))
    return list(distinct.values())[:_MAX_WORDS]


def _notable(text: str, tokens: Array, weights: Array) -> list[int]:
    """The heavy tokens. Half of a Chinese word reads badly, so a lone character brings its heavier neighbour."""
    heavy = set(np.flatnonzero(weights > _NOTABLE * max(weights.max(), 0)).tolist())
    notable = set(heavy)
    for at in () if text.isascii() else heavy:
        start, end = tokens[at]
        around = [other for other in (at - 1, at + 1) if 0 <= other < len(tokens)]
        touching = [other for other in around if tokens[other, 1] == start or tokens[other, 0] == end]
        supporting = [other for other in touching if weights[other] > 0]
        if end - start == 1 and supporting and heavy.isdisjoint(touching):
            notable.add(max(supporting, key=lambda other: weights[other]))
    return sorted(notable)
