"""Which reports are copies of each other: word for word, or nearly."""

import hashlib
import re
import string
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial

import numpy as np
from numpy.typing import NDArray

from incicode.groups import root_of

# Near-copies share about this much of their shingles: runs of 8 bytes, which are 8 letters or nearly 3 Han characters.
_SIMILARITY = 0.65
_SHINGLE = 8

# One-permutation MinHash (Li, Owen and Zhang, 2012). Reports are compared only if a whole band of their bins agrees.
_BIN_BITS = 6
_BAND = 4
_EMPTY = np.iinfo(np.uint64).max
_MIXER = np.uint64(0x9E3779B97F4A7C15)
_REPORTS_AT_ONCE = 128

_NOT_WORDS = re.compile(r"[\W_]+")
_ASCII_NOT_WORDS = bytes(code for code in range(128) if chr(code) not in string.ascii_letters + string.digits)


def report_key(text: str) -> int:
    """Hash a report, ignoring its case, width, spacing and punctuation.

    The held-out share and saved models rest on this hash, so it must never change.

    Parameters
    ----------
    text : str
        One report.

    Returns
    -------
    int
        A 64-bit number that all copies of the report share.

    Examples
    --------
    >>> report_key("Bird strike.") == report_key("BIRD  STRIKE")
    True
    """
    return int.from_bytes(hashlib.blake2b(_letters(text), digest_size=8).digest())


def copies(texts: Iterable[str]) -> list[list[int]]:
    """The positions of each distinct report's copies, in an order that the order of the rows does not change."""
    groups: defaultdict[int, list[int]] = defaultdict(list)
    for row, text in enumerate(texts):
        groups[report_key(text)].append(row)
    return [groups[key] for key in sorted(groups)]


def near_copies(texts: Sequence[str]) -> list[int]:
    """For each text, the position of the first one that it nearly repeats, directly or through others; or its own."""
    sketches = np.empty((len(texts), 1 << _BIN_BITS), dtype=np.uint64)
    for start in range(0, len(texts), _REPORTS_AT_ONCE):
        batch = slice(start, start + _REPORTS_AT_ONCE)
        sketches[batch] = _sketches(texts[batch])
    firsts = list(range(len(texts)))
    first_of = partial(root_of, firsts)
    for start in range(0, sketches.shape[1], _BAND):
        for pair in _similar_pairs(sketches, sketches[:, start : start + _BAND]):
            earlier, later = sorted(map(first_of, pair))
            firsts[later] = earlier
    return list(map(first_of, range(len(texts))))


def _letters(text: str) -> bytes:
    if text.isascii():
        return text.encode().lower().translate(None, _ASCII_NOT_WORDS)
    return _NOT_WORDS.sub("", unicodedata.normalize("NFKC", text).casefold()).encode()


def _sketches(texts: Sequence[str]) -> NDArray[np.uint64]:
    """For each text, the lowest hash of its shingles in each bin."""
    # The padding keeps one text's last shingles out of the next text.
    padded = [_letters(text) + bytes(_SHINGLE) for text in texts]
    joined = b"".join(padded)
    shingles: NDArray[np.uint64] = np.ndarray(len(joined) - _SHINGLE + 1, "<u8", joined, strides=1)
    hashes = shingles * _MIXER
    starts = np.repeat(np.arange(len(texts)) << _BIN_BITS, list(map(len, padded)))[: len(hashes)]
    cells = starts + (hashes >> np.uint64(64 - _BIN_BITS)).view(np.int64)
    hashes[np.frombuffer(joined, np.uint8, len(hashes)) == 0] = _EMPTY
    sketches = np.full(len(texts) << _BIN_BITS, _EMPTY, dtype=np.uint64)
    np.minimum.at(sketches, cells, hashes)
    return sketches.reshape(len(texts), -1)


def _similar_pairs(sketches: NDArray[np.uint64], band: NDArray[np.uint64]) -> Iterable[tuple[int, int]]:
    """Each report is compared only with the next one that has the same band, so the time is linear."""
    keys = band.sum(axis=1)
    order = np.argsort(keys, kind="stable")
    is_candidate = keys[order[1:]] == keys[order[:-1]]
    left, right = order[:-1][is_candidate], order[1:][is_candidate]
    is_filled = (sketches[left] != _EMPTY) | (sketches[right] != _EMPTY)
    shared = (sketches[left] == sketches[right]) & is_filled
    is_similar = shared.sum(axis=1) >= _SIMILARITY * is_filled.sum(axis=1)
    return zip(left[is_similar].tolist(), right[is_similar].tolist(), strict=True)
