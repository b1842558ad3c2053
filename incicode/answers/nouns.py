"""Guesses at what the words of a question are that the glossary lacks."""

import re
from collections.abc import Sequence

from incicode.answers.glossary import Role, Word
from incicode.lexicon import lexicon_words
from incicode.retrieval import ReportIndex
from incicode.text.tokens import chinese_segmenter, has_han

# jieba's tags for the names of people, places, bodies and other things.
_PROPER_NOUNS = ("nr", "ns", "nt", "nz")
_HEADS = (Role.EVENT, Role.THING, Role.STATE, Role.FAULT)


class UnknownWords:
    """Judges the word at a place of a question by its neighbours, or in Chinese by jieba's dictionary."""

    def __init__(self, index: ReportIndex, words: Sequence[Word]) -> None:
        self._index, self._words = index, words
        self._is_chinese = any(has_han(word.text) for word in words)

    def is_searchable(self, place: int) -> bool:
        """Whether some report is in its language, and it is more than one character."""
        text = self._words[place].text
        if not has_han(text) and self._index.mentioning(text).any():
            return True
        return len(text) > 1 and not self._index.is_foreign(text).all()

    def is_noun(self, place: int) -> bool:
        """Whether it seems to be a noun, or to describe one."""
        text = self._words[place].text
        if not self.is_searchable(place) or text.endswith(lexicon_words("questions", "verb_endings")):
            return False
        if self._is_chinese:
            return not has_han(text) or _part_of_speech(text).startswith("n")
        before, after = self._neighbour(place, -1), self._neighbour(place, 1)
        return bool(before and before.role is Role.PREPOSITION) or bool(after and after.role in _HEADS)

    def is_place_or_name(self, place: int) -> bool:
        """Whether it is a noun that some report holds, and that seems to say where or on what."""
        text = self._words[place].text
        if not (self.is_noun(place) and self._index.mentioning(text).any()):
            return False
        if self._is_chinese:
            return not has_han(text) or _part_of_speech(text) in _PROPER_NOUNS
        before = self._neighbour(place, -1)
        return bool(before and before.text in lexicon_words("questions", "prepositions_of_place"))

    def _neighbour(self, place: int, step: int) -> Word | None:
        """The next word on one side, past articles and other unknown words."""
        for word in self._words[place::step]:
            if word.role is not Role.UNKNOWN and word.text not in lexicon_words("stop_words", "articles"):
                return word
        return None


def _part_of_speech(word: str) -> str:
    """A line of the dictionary holds a word, its count and its tag. A word that it lacks has none."""
    with chinese_segmenter().get_dict_file() as file:
        entry = re.search(rb"\n%b \d+ (\w+)" % re.escape(word.encode()), file.read())
    return entry[1].decode() if entry else ""
