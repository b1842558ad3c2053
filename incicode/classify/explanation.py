"""Why a model named a code: the sentence that weighed most, and the words in it."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from incicode.classify.terms import Array, token_spans
from incicode.findings import Finding
from incicode.text.sentences import sentence_spans

Span = tuple[int, int]

MAX_WORDS = 3
# A token is worth showing if it has this share of the heaviest one's weight.
_NOTABLE = 0.35
# Leaving words out costs a prediction each, so a long sentence is left out in this many pieces.
_MAX_OMISSIONS = 30


class Evidence(NamedTuple):
    sentence: Span
    words: list[Span]


def weighiest(text: str, weights: Array) -> Iterator[Evidence]:
    """The evidence for each code, given what each token (a row) adds to each code (a column)."""
    tokens = token_spans(text)
    sentences, bounds = _sentences(text, tokens)
    # Counting only what speaks for a code, the longest sentence would win; counting all, a short and empty one.
    for code, best in enumerate(np.add.reduceat(weights * np.abs(weights), bounds[:-1]).argmax(axis=0)):
        inside = slice(bounds[best], bounds[best + 1])
        yield Evidence(sentences[best], _words(text, tokens[inside], weights[inside, code]))


def weigh_by_omission(text: str, codes: Array, scores: Callable[[Sequence[str]], Array]) -> Array:
    """Token weights from any scorer: find the sentence that scores best alone, then leave its words out in turn."""
    tokens = token_spans(text)
    sentences, bounds = _sentences(text, tokens)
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


def shared_by_evidence(text: str, findings: Sequence[Finding | None], adds: Array) -> Array:
    """Token weights from what each of the rules' findings (a row) adds to each code: it goes to the matched words."""
    starts = token_spans(text)[:, :1]
    inside = np.zeros((len(starts), len(findings)))
    for column, found in enumerate(findings):
        if found:
            spans = np.array(list(found.parts.values()) if found.parts else [(found.start, found.end)])
            inside[:, column] = ((starts >= spans[:, 0]) & (starts < spans[:, 1])).any(axis=1)
    return np.asarray(inside / inside.sum(axis=0).clip(min=1) @ adds)


def _sentences(text: str, tokens: Array) -> tuple[list[Span], Array]:
    """The spans of the sentences that hold a token, and the tokens at which they part."""
    starts, ends = np.array(sentence_spans(text) or [(0, len(text))]).T
    homes = (np.searchsorted(starts, tokens[:, 0], side="right") - 1).clip(min=0)
    bounds = np.append(np.unique(homes, return_index=True)[1], len(tokens))
    # A list's marker, "(2)", is a token that the sentence may leave out.
    spans = [
        (int(min(starts[homes[first]], tokens[first, 0])), int(max(ends[homes[first]], tokens[last - 1, 1])))
        for first, last in pairwise(bounds)
    ]
    return spans, bounds


def _words(text: str, tokens: Array, weights: Array) -> list[Span]:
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
    return list(distinct.values())[:MAX_WORDS]


def _notable(text: str, tokens: Array, weights: Array) -> list[int]:
    """The heavy tokens. Half of a Chinese word reads badly, so a lone character brings its heavier neighbour."""
    heavy = set(np.flatnonzero(weights > _NOTABLE * max(weights.max(), 0)).tolist())
    notable = set(heavy)
    for at in () if text.isascii() else heavy:
        start, end = tokens[at]
        near = [n for n in (at - 1, at + 1) if 0 <= n < len(tokens) and (tokens[n, 1] == start or tokens[n, 0] == end)]
        if end - start == 1 and heavy.isdisjoint(near) and (backing := [n for n in near if weights[n] > 0]):
            notable.add(max(backing, key=lambda n: weights[n]))
    return sorted(notable)
