"""Where the rules know better than the model. It may still doubt a code there, and have a person asked."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from incicode.classify import Array
from incicode.coded import GIVEN
from incicode.findings import Status
from incicode.packmodel.features import SentenceBatch
from incicode.packmodel.signals import Signals
from incicode.rules.matching import ParsedReport
from incicode.rules.pairing import Obstacle
from incicode.rules.vocabulary import CompiledRule, Vocabulary

# In so few words the model sees only their subject, and not what is said of it.
_SHORT_BYTES = 100
_ENOUGH = float(np.log(GIVEN / (1 - GIVEN)))
_MARGIN = 0.05  # by which the log-odds of a barred code fall short of being given


def decided_by_rules(
    batch: SentenceBatch, signals: Signals, label: str, codes: Sequence[str], knows_short_texts: bool
) -> tuple[Array, Array]:
    """Where the model may not drop a code of a multilabel label, and where it may not give one."""
    is_short = short_texts(batch)[:, None] & (not knows_short_texts)
    ruled = {rule.code for rule in batch.pack.rules_in(batch.language) if rule.label == label}
    is_barred = signals.is_barred | (is_short & ~signals.is_asserted & [code in ruled for code in codes])
    is_kept = is_short & signals.is_asserted
    for row, reading in enumerate(batch.readings):
        # The model cannot read the words of the report's second language.
        for match in reading.parsed.other.distinct_matches if reading.parsed.other else ():
            if match.rule.label == label and match.status is Status.ASSERTED:
                column = codes.index(match.rule.code)
                is_kept[row, column] = signals.is_asserted[row, column]
    return is_kept, is_barred


def ruled_out(log_odds: Array, batch: SentenceBatch, signals: Signals, label: str, codes: Sequence[str]) -> Array:
    """Of the codes that the model alone might give, those whose evidence fails a rule's condition."""
    is_ruled_out = np.zeros(log_odds.shape, bool)
    is_likely = (log_odds >= _ENOUGH) | (log_odds == log_odds.max(axis=1, keepdims=True))
    for row, column in zip(*np.nonzero(is_likely & ~signals.is_asserted), strict=True):
        sentence = signals.sentences[row, column] - batch.starts[row]
        is_ruled_out[row, column] = _is_ruled_out(batch.readings[row].parsed, sentence, label, codes[column])
    return is_ruled_out


def limit_any(log_odds: Array, is_kept: Array, is_barred: Array) -> Array:
    """The log-odds of a multilabel label's codes, of which a kept one is given, and a barred one is not."""
    return np.asarray(log_odds.clip(np.where(is_kept, 0, -np.inf), np.where(is_barred, _ENOUGH - _MARGIN, np.inf)))


def limit_one(log_odds: Array, signals: Signals) -> Array:
    """The log-odds of a single-code label's codes, of which a barred one is never the likeliest."""
    best = np.where(signals.is_barred, log_odds.min(), log_odds).max(axis=1, keepdims=True)
    return np.where(signals.is_barred, np.minimum(log_odds, best - _MARGIN), log_odds)


def short_texts(batch: SentenceBatch) -> Array:
    """Which of the reports are short."""
    starts = (reading.parsed.tokens.text[:_SHORT_BYTES] for reading in batch.readings)
    return np.array([len(start.encode(errors="replace")) < _SHORT_BYTES for start in starts])


def _is_ruled_out(parsed: ParsedReport, number: int, label: str, code: str) -> bool:
    """Whether a rule found the code's words in a sentence, but of someone else, or with a harmless quantity."""
    if not parsed.ends:
        return True
    sentence = parsed.sentence(number)
    for compiled in _rules_with_conditions(parsed.vocabulary).get((label, code), ()):
        for attempt in parsed.attempts(sentence, compiled):
            if attempt.obstacle is Obstacle.THRESHOLD or (attempt.obstacle is Obstacle.SUBJECT and attempt.subject):
                return True
    return False


@lru_cache(maxsize=8)
def _rules_with_conditions(vocabulary: Vocabulary) -> dict[tuple[str, str], list[CompiledRule]]:
    by_code = defaultdict(list)
    for compiled in vocabulary.rules:
        if compiled.rule.subject or compiled.rule.threshold:
            by_code[compiled.rule.label, compiled.rule.code].append(compiled)
    return dict(by_code)
