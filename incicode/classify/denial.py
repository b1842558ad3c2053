"""Whether a sentence denies the words that a model relied on, by the cues of the general lexicon."""

from functools import cache

import numpy as np

from incicode.classify import Array
from incicode.findings import Span, Status
from incicode.rules.engine import RuleEngine
from incicode.rules.loader import pack_of_files
from incicode.rules.matching import ParsedReport
from incicode.rules.schema import Position
from incicode.rules.sentence import between
from incicode.rules.taxonomy_file import TAXONOMY_FILE

_NEGATOR = Status.DENIED, Position.JUST_BEFORE
_HEAVIEST_TOKENS = 6
# A "not" with this share of the heaviest token's weight states the fault, as in "would not engage" and 未按规定.
_STATES_FAULT = 0.1
# A subject is denied with its verb, if "not" comes within so many tokens: "masks were not deployed".
_SUBJECT_REACH = 3


def denies(sentence: str, tokens: Array, weights: Array) -> bool:
    """Whether most of the weight lies on denied words. `tokens` has the start and end of each in the sentence."""
    heaviest = [at for at in np.argsort(-weights)[:_HEAVIEST_TOKENS] if weights[at] > 0]
    report = _engine().parse(sentence)
    cues = [(parsed, cue) for parsed in report.sentences() for cue in parsed.cues]
    if not (heaviest and cues):
        return False
    negators = {parsed.span(start, end) for parsed, (start, end, term) in cues if _NEGATOR in term.cues}
    faults = frozenset(negators.intersection(map(tuple, tokens[weights >= _STATES_FAULT * weights.max()].tolist())))

    def is_denied(start: int, end: int) -> bool:
        span = start, end
        return report.status_at(span, faults) is Status.DENIED or _precedes(report, span, negators - faults)

    denied = [is_denied(start, end) for start, end in tokens[heaviest].tolist()]
    return bool(np.average(denied, weights=weights[heaviest] ** 2) > 0.5)


def _precedes(report: ParsedReport, span: Span, negators: set[Span]) -> bool:
    """Whether one of the negators closely follows a word, in its clause."""
    located = report.locate(span)
    if located is None:
        return False
    sentence, (start, end) = located
    following = between(sentence.cues, end, min(end + _SUBJECT_REACH, sentence.clause(start)[1]))
    return any(sentence.span(first, last) in negators for first, last, _ in following)


@cache
def _engine() -> RuleEngine:
    return RuleEngine(pack_of_files({TAXONOMY_FILE: "causes: {ANY: Any}"}))
