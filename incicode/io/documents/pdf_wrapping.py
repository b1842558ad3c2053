"""Joining the lines that a page's width broke, so that a sentence keeps its negation."""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile
from statistics import median

from incicode.io.documents.pdf_lines import WIDE, Line
from incicode.lexicon import lexicon_words

_STOP = re.compile(r"[.!?:。！？：][\"'”’)）]?$")
_PAUSE = re.compile(r"[，。；]|[,.;] ")
_BOX_OR_BULLET = re.compile(r"[☐☑□■•●▪]")
_LABEL_OR_NUMBER = re.compile(
    rf"(?:[A-Z][\w./#-]*(?: [\w./#()-]+){{0,4}}|{WIDE.pattern}{{2,10}}) ?[:：](?!\d\d\b(?![-/.]))"
    r"|[(（]?\d\d?[.)）、](?!\d)|- "
)
_WORD = re.compile(r"[a-z]+(?:-[a-z]+)?")
_HYPHENATED = re.compile(r"(?<![A-Za-z-])([A-Za-z]+)[-‐]\n([A-Za-z]+)")

# Distances, as shares of the type's size.
_USUAL_PITCH, _WIDEST_PITCH = 1.5, 3.2


class Unwrapper:
    """Makes paragraphs of a document's lines. It learns their spacing and their words from the whole document."""

    def __init__(self, lines: list[Line]) -> None:
        wraps = (pair for pair in pairwise(lines) if _is_full(*pair) and not _STOP.search(pair[0].text))
        pitches = [pitch for pair in wraps if 0 < (pitch := _pitch(*pair)) < _WIDEST_PITCH]
        self._pitch = median(pitches or [_USUAL_PITCH])
        whole = _HYPHENATED.sub(" ", "\n".join(line.text for line in lines))
        self._words = {*_WORD.findall(whole.lower()), *lexicon_words("documents", "hyphenated")}

    def paragraphs(self, lines: list[Line]) -> Iterator[str]:
        pieces = [line.text for line in lines[:1]]
        for line, following in pairwise(lines):
            if self._runs_on(line, following):
                pieces[-1] = self._before(line.text, following.text)
            else:
                yield "".join(pieces)
                pieces.clear()
            pieces.append(following.text)
        yield "".join(pieces)

    def _runs_on(self, line: Line, following: Line) -> bool:
        pitch = _pitch(line, following)  # below zero at a new page or column
        is_finished = bool(_STOP.search(line.text))
        if pitch > _WIDEST_PITCH or abs(line.size - following.size) > line.size / 8:
            return False
        if _BOX_OR_BULLET.match(following.text) or "\t" in following.text:
            # The options of one question may fill several lines.
            return _is_full(line, following) and bool(_BOX_OR_BULLET.fullmatch(line.text[-1]))
        if _LABEL_OR_NUMBER.match(following.text) and (is_finished or not _PAUSE.search(line.text)):
            return False
        if not is_finished and following.text[0].islower():
            return True
        is_indented = following.marks[0].area.left - line.marks[0].area.left > line.size and pitch > 0
        is_set_apart = pitch > (1.15 if is_finished else 1.3) * self._pitch or (is_finished and is_indented)
        return _is_full(line, following) and not is_set_apart

    def _before(self, text: str, following: str) -> str:
        """A line as it must end for the next to follow it."""
        if parts := _HYPHENATED.search(f"{text[-40:]}\n{following[:40]}"):
            return text[:-1] + ("-" if self._is_compound(parts[1], parts[2]) else "")
        is_unspaced = WIDE.match(text[-1]) or WIDE.match(following) or re.search(r"\w[-‐/\xad]$", text[-2:])
        return text.removesuffix("\xad") if is_unspaced else f"{text} "

    def _is_compound(self, first: str, second: str) -> bool:
        """Whether the hyphen belongs to the word, as in "go-around" but not in "turbu-lence"."""
        if (first + second).lower() in self._words:
            return False
        if not second.islower() or f"{first}-{second}".lower() in self._words or first.isupper():
            return True
        if f"{first.lower()}-" in self._words or f"-{second}" in self._words:
            return True
        # The end of a broken word is seldom a word itself.
        return len(second) > 2 and second in self._words


def _pitch(line: Line, following: Line) -> float:
    return (following.middle - line.middle) / (line.size or 1)


def _is_full(line: Line, following: Line) -> bool:
    """Whether the next line's first word would not have fitted on this one."""
    word = list(takewhile(lambda mark: mark.text.strip() and not WIDE.match(mark.text), following.marks))
    width = word[-1].area.right - word[0].area.left if word else 0
    slack = 1.0
    if WIDE.search(line.text):
        # A Chinese character takes its punctuation along to the next line. Within a sentence, doubt means a wrap.
        is_mid_sentence = _PAUSE.search(line.text + following.text[:3]) and not _STOP.search(line.text)
        slack = 3.5 if is_mid_sentence else 2.1
    return line.marks[-1].area.right + width + slack * line.size > line.margin
