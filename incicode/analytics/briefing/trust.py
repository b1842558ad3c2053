"""How far a briefing's codes can be trusted, in words."""

from incicode.analytics.briefing.content import Content
from incicode.measure import ENOUGH_SPOT_CHECKS, Measure, Share


class Trust:
    """What spot checks have measured or, until there are enough, what the model expects.

    Attributes
    ----------
    lines : list of str
        One for each label that the machine coded, and then where the figures come from.
    sentence : str
        The same for the leading label alone, as a board would have it.
    """

    def __init__(self, content: Content) -> None:
        self._archive, self._say = content.archive, content.words.plain
        roles = list(filter(self._is_machines, content.labels))
        lines = [self._line(role, content.heading(role)) for role in roles]
        self.lines = [*lines, *dict.fromkeys(filter(None, map(self._basis, roles)))]
        self.sentence = self._sentence(content.label) if content.label in roles else self._say("plain.by_people")

    def _is_machines(self, role: str) -> bool:
        return not self._archive.by_people(role)[self._archive.coded(role)].all()

    def _measure(self, role: str) -> Measure | None:
        return self._archive.scheme.measures.get(self._archive.columns[role])

    def _shape(self, role: str) -> str:
        label = self._archive.scheme.labels.get(self._archive.columns[role])
        return "many" if label and label.multilabel else "one"

    def _line(self, role: str, name: str) -> str:
        measure, expected, shape = self._measure(role), self._archive.expected(role), self._shape(role)
        if measure and measure.is_enough:
            shares = {"precision": self._share(measure.precision), "recall": self._share(measure.recall)}
            return self._say(f"accuracy.measured_{shape}", name=name, count=measure.reports, **shares)
        if expected:
            shares = {"precision": f"{expected.precision:.0%}", "recall": f"{expected.recall:.0%}"}
            return self._say(f"accuracy.expected_{shape}", name=name, **shares)
        return self._say("accuracy.unknown", name=name)

    def _basis(self, role: str) -> str:
        measure = self._measure(role)
        if measure and measure.is_enough:
            return ""
        few = self._say("accuracy.few", needed=ENOUGH_SPOT_CHECKS, count=measure.reports if measure else 0)
        if not self._archive.expected(role):
            return few
        is_built_in = self._archive.scheme.is_built_in(self._archive.columns[role])
        return self._say("accuracy.others" if is_built_in else "accuracy.learnt", few=few)

    def _sentence(self, role: str) -> str:
        measure, expected = self._measure(role), self._archive.expected(role)
        if measure and measure.is_enough and measure.precision.total and measure.recall.total:
            basis, precision, recall = "measured", measure.precision.value, measure.recall.value
        elif expected:
            basis, precision, recall = "expected", expected.precision, expected.recall
        else:
            return self._say("plain.unchecked")
        # No machine is promised to be always right.
        right, found = (min(round(10 * share), 9) for share in (precision, recall))
        figures = self._say(f"plain.{self._shape(role)}", right=right, found=found)
        return self._say(f"plain.{basis}", figures=figures)

    def _share(self, share: Share) -> str:
        if not share.total:
            return "?"
        return self._say("accuracy.share", value=share.value, low=share.low, high=share.high)
