"""From the words of a question to its subjects: codes, words that a report must assert, or both."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice, product

from incicode.answers.glossary import EXAMPLES_END, EXAMPLES_FOLLOW, WEAK, Glossary, LabelCode, Name, Role, Word
from incicode.answers.nouns import UnknownWords

_MAX_ALTERNATIVES = 20


@dataclass(frozen=True)
class Subject:
    """One thing that a question asks about.

    Attributes
    ----------
    codes : tuple of (label, code)
        A report must have one of these codes, if there are any.
    words : tuple of str
        A report must assert all of these in one sentence. Each is an entry of a `subjects.yaml`, which stands for all
        its synonyms in both languages, or else a word of the question. They make it narrower than its codes.

    Examples
    --------
    >>> Subject(codes=(("causes", "E6"),), words=("lightning",)).is_whole_code
    False
    """

    codes: tuple[LabelCode, ...] = ()
    words: tuple[str, ...] = ()

    @property
    def is_whole_code(self) -> bool:
        """Whether the codes alone decide which reports fit."""
        return not self.words


@dataclass
class _Found:
    """Some subjects, of which any will do, and the first of the question's words that name them."""

    place: int
    subjects: list[Subject] = field(default_factory=list)
    namesakes: list[Subject] = field(default_factory=list)
    """The same with the codes of that name in all labels, for a question that combines subjects."""


class SubjectReader:
    """Reads the subjects of one question."""

    def __init__(self, glossary: Glossary, words: Sequence[Word], unknown: UnknownWords) -> None:
        self._glossary, self._words, self._unknown = glossary, words, unknown
        self._free = {place for place, word in enumerate(words) if word.has_meaning}
        self._found: list[_Found] = []
        self._unread: set[int] = set()

    def read(self) -> tuple[list[list[Subject]], list[int]]:
        """The subjects, as lists of alternatives that must all be met, and the places of the unread words."""
        self._drop_exceptions()
        self._take_names()
        for place in self._free_places(Role.EVENT):
            self._add(place, [[self._words[place].key]])
        self._drop_examples()
        self._drop_defining_words()
        self._drop_vague_words()
        self._take_things()
        return self._grouped(), sorted(self._unread)

    def _drop_exceptions(self) -> None:
        """What a question excludes must not be taken for what it asks about."""
        for place, word in enumerate(self._words):
            if word.role in (Role.EXCEPT, Role.NOT):
                following = [later for later in self._free if later > place]
                end = min(following, default=place) + 1
                while end < len(self._words) and (end in self._free or self._words[end].role is Role.OR):
                    end += 1
                self._unread.update(range(place, end))
                self._free -= self._unread

    def _take_names(self) -> None:
        """Longer names first, and then those whose words stand closest. Alternatives may share their last word."""
        places: dict[str, list[int]] = {}
        for place in sorted(self._free):
            places.setdefault(self._words[place].key, []).append(place)
        candidates = [
            (name, self._closest(name, places)) for name in self._glossary.names if name.keys <= places.keys()
        ]
        candidates.sort(key=lambda each: (not self._own(each[1]), -len(each[1]), each[1][-1] - each[1][0]))
        for name, used in candidates:
            own = self._own(used)
            if len(used) == 1 and self._words[used[0]].role is Role.THING and self._own(sorted(self._free)) != own:
                continue  # "fuel" names a code, but not in "fuel leak"
            is_alternative = own and self._free.issuperset(own) and self._is_beside(own[0], Role.OR, Role.AND)
            if is_alternative or (self._free.issuperset(used) and (own or self._stand_alone(used))):
                self._take(name, (own or used)[0])

    def _take(self, name: Name, place: int) -> None:
        """A name also takes the other words for the same subject."""
        glossary = self._glossary
        same = [other for other in glossary.names if (other.codes, other.entry) == (name.codes, name.entry)]
        keys = {name.entry}.union(*(other.keys for other in same))
        for other in list(self._free):
            word = self._words[other]
            if word.key in name.keys or (word.key in keys and word.role is not Role.FAULT):
                self._free.discard(other)
        if name.entry:
            code_name = next((other for other in glossary.names if other.codes and other.keys == {name.entry}), None)
            if code_name:
                self._take(code_name, place)
            else:
                self._add(place, [[name.entry]])
            return
        namesakes = dict.fromkeys(code for other in glossary.names if other.keys == name.keys for code in other.codes)
        # A report has one category, which is often that of the other subject. A multilabel code is then the surer.
        wider = Subject(name.codes if all(map(glossary.is_multilabel, name.codes)) else tuple(namesakes))
        self._found.append(_Found(place, [Subject(name.codes)], [wider]))

    def _drop_defining_words(self) -> None:
        """A thing in a code's own definition does not narrow the code: "animals on the runway"."""
        glossary = self._glossary
        for code in {code for found in self._found for subject in found.subjects for code in subject.codes}:
            narrowing = {key for name in glossary.covers if code in name.codes for key in name.keys}
            for place in self._free_places(Role.THING, Role.UNKNOWN):
                if self._words[place].key in glossary.definitions[code] - narrowing:
                    self._free.discard(place)

    def _drop_examples(self) -> None:
        """The examples of a code add nothing to it."""
        for place, word in enumerate(self._words):
            codes = [found.place for found in self._found if found.subjects[0].is_whole_code]
            if word.key == EXAMPLES_FOLLOW and any(code < place for code in codes):
                examples = range(place, len(self._words))
            elif word.key == EXAMPLES_END and any(place < code <= place + 2 for code in codes):
                examples = range(place)
            else:
                continue
            self._found = [found for found in self._found if found.place not in examples]
            self._free -= set(examples)

    def _drop_vague_words(self) -> None:
        """The surer the subject is, the less an unknown word may narrow it, as most only make a sentence of it."""
        unknown = self._free_places(Role.UNKNOWN)
        if any(found.subjects[0].is_whole_code for found in self._found):
            kept = list(filter(self._unknown.is_place_or_name, unknown))
        else:
            kept = list(filter(self._unknown.is_noun, unknown))
            if not (self._found or self._free_places(Role.STATE) or kept):
                kept = list(filter(self._unknown.is_searchable, unknown))
        self._unread |= set(unknown) - set(kept)
        self._free -= self._unread

    def _take_things(self) -> None:
        """The things that are left and what is said of them, which a report must say in one sentence."""
        places = self._free_places(Role.THING, Role.UNKNOWN, Role.STATE)
        faults = self._free_places(Role.FAULT)
        if places or self._found:
            has_thing = bool(self._free_places(Role.THING, Role.UNKNOWN)) and not self._free_places(Role.STATE)
            faults = [place for place in faults if has_thing and self._is_said_of(place, places)]
            faults += [place for place in self._free_places(Role.FAULT) if self._is_alternative_to(place, places)]
        parts: list[list[str]] = []
        previous = None
        for place in sorted({*places, *faults}):
            word = self._words[place]
            written = word.text if word.role is Role.UNKNOWN else word.key
            if previous is not None and self._between(previous, place, Role.OR, Role.AND):
                parts[-1] += [written] * (written not in parts[-1])
            elif not any(written in part for part in parts):
                parts.append([written])
            previous = place
        if parts:
            self._add(min(places or faults), parts)

    def _add(self, place: int, parts: list[list[str]]) -> None:
        """Subjects of words, each within the multilabel codes that cover it."""
        found = _Found(place)
        for words in islice(product(*parts), _MAX_ALTERNATIVES):
            codes = filter(self._glossary.is_multilabel, self._glossary.covering(words))
            found.subjects.append(Subject(tuple(codes), words))
        found.namesakes = found.subjects
        self._found.append(found)

    def _grouped(self) -> list[list[Subject]]:
        """Subjects are alternatives if "or" joins them. So are two kinds of event that only "and" joins."""
        groups: list[list[_Found]] = []
        wants_both = any(word.role is Role.BOTH for word in self._words)
        previous = None
        for found in sorted(self._found, key=lambda found: found.place):
            are_kinds = previous and all(subject.codes for subject in (*previous.subjects, *found.subjects))
            joiners = (Role.OR, Role.AND) if are_kinds and not wants_both else (Role.OR,)
            if not (previous and self._between(previous.place, found.place, *joiners)):
                groups.append([])
            groups[-1].append(found)
            previous = found
        read: list[list[Subject]] = []
        for group in groups:
            subjects = [each for found in group for each in (found.namesakes if groups[1:] else found.subjects)]
            alternatives = self._without_narrower(list(dict.fromkeys(subjects)))
            read += [alternatives] * (alternatives not in read)
        return read

    def _without_narrower(self, alternatives: Sequence[Subject]) -> list[Subject]:
        """In "bad weather or fog", the second adds nothing to the first."""
        whole = {code for subject in alternatives if subject.is_whole_code for code in subject.codes}
        return [subject for subject in alternatives if whole.isdisjoint(self._glossary.covering(subject.words))]

    def _closest(self, name: Name, places: dict[str, list[int]]) -> list[int]:
        """The places of a name's words, as near each other as they stand."""
        options = islice(product(*(places[key] for key in sorted(name.keys))), _MAX_ALTERNATIVES)
        return sorted(min(options, key=lambda used: max(used) - min(used)))

    def _own(self, places: Sequence[int]) -> list[int]:
        return [place for place in places if self._words[place].role not in WEAK]

    def _stand_alone(self, places: Sequence[int]) -> bool:
        """Whether weak words, such as "crew" and "error", are said of no other subject."""
        after_thing = places[0] > 0 and self._words[places[0] - 1].role is Role.THING
        between = [place for place in range(places[0], places[-1]) if self._words[place].has_meaning]
        return not (after_thing or self._own(between))

    def _free_places(self, *roles: Role) -> list[int]:
        return [place for place in sorted(self._free) if self._words[place].role in roles]

    def _is_said_of(self, fault: int, things: Sequence[int]) -> bool:
        """Whether the nearest subject to a word of fault is one of some things."""
        others = self._own([place for place, word in enumerate(self._words) if word.has_meaning])
        return min(set(others) - self._unread, key=lambda place: (abs(place - fault), place)) in things

    def _is_alternative_to(self, fault: int, places: Sequence[int]) -> bool:
        states = [place for place in places if self._words[place].role is Role.STATE and abs(place - fault) == 2]
        return any(self._between(min(place, fault), max(place, fault), Role.OR) for place in states)

    def _is_beside(self, place: int, *roles: Role) -> bool:
        return any(word.role in roles for word in self._words[max(place - 1, 0) : place + 2])

    def _between(self, first: int, last: int, *roles: Role) -> bool:
        """Whether the last joining word before the `last` place, back to the `first`, has one of these roles."""
        for word in reversed(self._words[first + 1 : last]):
            if word.role not in (Role.FILLER, Role.UNKNOWN, *WEAK):
                return word.role in roles
        return False
