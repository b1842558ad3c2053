"""An answer's reading and figures as sentences, in the language of its question."""

from collections.abc import Iterator, Sequence
from itertools import islice

import pandas as pd

from incicode.answers.answering import Answer
from incicode.answers.glossary import LabelCode
from incicode.answers.reading import Kind, glossary_of, read_kind_and_period
from incicode.answers.subjects import Subject
from incicode.locales import load_strings
from incicode.retrieval import ReportIndex
from incicode.taxonomy import CAUSES, label_for
from incicode.text.language import language_of

_CAUSES_SHOWN = 5


class AnswerText:
    """The lines that stand above and below an answer's sentences."""

    def __init__(self, index: ReportIndex, found: Answer) -> None:
        self._index, self._found, self._reading = index, found, found.reading
        self.language = language_of(found.question)
        self.strings = load_strings(self.language, "answer")

    def read_as(self) -> str:
        """The question as it was read."""
        strings, reading = self.strings, self._reading
        groups = [strings["or_subject"].join(map(self._subject, group)) for group in reading.subjects]
        if groups or reading.kind is Kind.SEARCH:
            question = strings[reading.kind].format(subjects=strings["and"].join(groups))
        else:
            question = strings["any_subject"][reading.kind]
        period = self._period()
        return str(strings["period"].format(question=question, period=period) if period else question)

    def above(self) -> Iterator[str]:
        """How the question was read, and what was counted. A plain search needs no explanation."""
        strings, reading = self.strings, self._reading
        unread = strings["comma"].join(reading.unread)
        if unread and read_kind_and_period(self._index, self._found.question, None)[0].unread:
            yield strings["no_dates"]
        if unread and not reading.subjects:
            yield strings["unreadable"].format(words=unread)
            return
        if reading.kind is not Kind.SEARCH or self._period():
            yield strings["read_as"].format(question=self.read_as())
        if reading.year_assumed:
            yield strings["year_assumed"]
        if unread:
            yield strings["unread"].format(words=unread)
        if reading.kind is not Kind.SEARCH:
            yield from self._figures()

    def below(self) -> Iterator[str]:
        """What was left out, or why nothing was found."""
        strings, found = self.strings, self._found
        if self._reading.kind is not Kind.EXPLAIN and len(found.quotes) < len(found.fitting):
            yield strings["cut_short"].format(shown=len(found.quotes), count=len(found.fitting))
        if not (found or found.broader or found.other_dates):
            yield strings["nothing"]
        is_understood = self._reading.subjects and not found.unknown_words
        if not (found or is_understood or self._index.embeddings) and self._index.is_foreign(found.question).all():
            yield strings["foreign"]
        elif found.unknown_words:
            yield strings["unknown_words"].format(words=strings["comma"].join(found.unknown_words))

    def _figures(self) -> Iterator[str]:
        strings, found = self.strings, self._found
        figures = [strings["fitting"].format(count=len(found.fitting), total=found.total)]
        if found.undated:
            figures.append(strings["undated"].format(count=found.undated))
        yield strings["space"].join([*figures, *(strings[basis] for basis in self._bases())])
        if found.other_dates:
            yield strings["other_dates"].format(count=found.other_dates)
        for code, count in found.broader.items():
            yield strings["broader"].format(code=self._codes([code]), count=count)
        if found.causes:
            label = label_for(CAUSES, self._index.reports.labels)
            commonest = islice(found.causes.items(), _CAUSES_SHOWN)
            causes = [f"{self._codes([(label, code)])} ({count:,})" for code, count in commonest]
            yield strings["causes"].format(causes=strings["semicolon"].join(causes))

    def _bases(self) -> Iterator[str]:
        """Whose codes were counted, and whether words were."""
        subjects = [subject for group in self._reading.subjects for subject in group]
        labels = {label for subject in subjects for label, _ in subject.codes}
        if self._found.causes:
            labels.add(label_for(CAUSES, self._index.reports.labels))
        by_rules = self._index.reports.coded_by_rules
        if labels:
            yield "by_index" if by_rules is None else "by_archive" if labels.isdisjoint(by_rules) else "by_rules"
        if any(subject.words for subject in subjects):
            yield "by_words"

    def _subject(self, subject: Subject) -> str:
        names = [glossary_of(self._index).name_of(word, self.language) for word in subject.words]
        words = self.strings["with"].join(self.strings["word"].format(word=name) for name in names)
        form = "has_codes_and_says" if subject.codes and words else "says" if words else "has_codes"
        return str(self.strings[form].format(codes=self._codes(subject.codes), words=words))

    def _codes(self, codes: Sequence[LabelCode]) -> str:
        names = [self._index.reports.with_name(label, code, self.language) for label, code in codes]
        return str(self.strings["or"].join(names))

    def _period(self) -> str:
        strings, since, until = self.strings, self._reading.since, self._reading.until
        if not (since and until):
            return (
                str(strings["since" if since else "until"].format(since=since, until=until)) if since or until else ""
            )
        for unit, form in (("Y", "year"), ("M", "month")):
            whole = pd.Period(since, unit)
            if (whole.start_time.date(), whole.end_time.date()) == (since, until):
                name = strings[form].format(year=since.year, name=strings["months"][since.month - 1])
                return str(strings["within"].format(period=name))
        return str(strings["on_day" if since == until else "between"].format(day=since, since=since, until=until))
