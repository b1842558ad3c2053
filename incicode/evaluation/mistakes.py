"""The false hits and misses of a pack or a classifier, each with a sentence to read."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

import pandas as pd

from incicode.errors import InputError
from incicode.evaluation.result import ModelEvaluation
from incicode.evaluation.rules import RuleEvaluation
from incicode.findings import Finding, Status
from incicode.scoring import ReportCodes, as_set
from incicode.text.sentences import sentence_spans, whole_sentences
from incicode.text.tokens import words_and_bigrams

FALSE_HIT, MISS = "false hit", "miss"
COLUMNS = ["id", "mistake", "code", "rule", "why", "quote", "sentence", "truth", "text"]


def list_mistakes(evaluation: RuleEvaluation | ModelEvaluation) -> pd.DataFrame:
    """List each code that a classifier got wrong, or a pack on an open report. Its held-out reports never appear.

    A miss shows a match that was not asserted. Failing that, it shows the words that a column `evidence` gives
    for the code, or else the sentence that is most like other reports with that code.

    Parameters
    ----------
    evaluation : RuleEvaluation or ModelEvaluation
        What `evaluate_rules` gave, or `cross_validate` with `explain=True`.

    Returns
    -------
    DataFrame
        A row for each false hit and miss, sorted by code.

    Examples
    --------
    >>> reports = incicode.read_reports("examples/reports-en.csv")
    >>> result = incicode.evaluation.evaluate_rules(incicode.RuleEngine.load(), reports, "causes")
    >>> list(incicode.evaluation.list_mistakes(result).columns)[:4]
    ['id', 'mistake', 'code', 'rule']
    """
    if not isinstance(evaluation, RuleEvaluation | ModelEvaluation):
        raise InputError("a model's mistakes need its reasons; evaluate it with `explain=True`")
    shown = evaluation.open if isinstance(evaluation, RuleEvaluation) else evaluation
    probabilities = shown.probabilities if isinstance(shown, ModelEvaluation) else [None] * len(shown.labelled)
    reports = shown.labelled.reports
    ranker = _SentenceRanker(shown.labelled.texts, shown.labelled.answers)
    # Under a yes/no label, a false hit of one class is just the miss of the other.
    positive = shown.scores().positive if isinstance(shown, ModelEvaluation) else None
    only = None if positive is None else {positive}
    rows = []
    for report, truth, predicted, findings, shares in zip(
        reports.to_dict("records"), shown.labelled.answers, shown.predicted, shown.findings, probabilities, strict=True
    ):
        true, given = shown.scored(truth), shown.scored(predicted)
        common = {"id": report.get("id"), "truth": "; ".join(sorted(true)), "text": report["text"]}
        for code in sorted(true ^ given if only is None else (true ^ given) & only):
            matches = [finding for finding in findings if finding.code == code]
            if code in given:
                details = _false_hit(report["text"], matches)
            else:
                details = _miss(report["text"], code, matches, report.get("evidence"), ranker)
            if shares is not None:
                details |= _by_model(report["text"], matches, shares.get(code), "" if code in given else details["why"])
            rows.append({**common, "mistake": FALSE_HIT if code in given else MISS, "code": code, **details})
    table = pd.DataFrame(rows, columns=COLUMNS, dtype=str).fillna("")
    return table.sort_values(["code", "mistake", "rule"], kind="stable", ignore_index=True)


def _false_hit(text: str, matches: list[Finding]) -> dict[str, str]:
    asserted = [match for match in matches if match.status == Status.ASSERTED]
    if not asserted:
        return {"why": "the fallback, since no rule fired"}
    rules = "; ".join(dict.fromkeys(match.rule or "" for match in asserted))
    return _quoted(text, asserted[0].start, asserted[0].end) | {"rule": rules}


def _miss(text: str, code: str, matches: list[Finding], evidence: object, ranker: "_SentenceRanker") -> dict[str, str]:
    if matches:
        match = matches[0]
        why = f"{match.status} by '{match.cue}'" if match.cue else str(match.status)
        return _quoted(text, match.start, match.end) | {"rule": match.rule or "", "why": why}
    quote = evidence.get(code) if isinstance(evidence, Mapping) else None
    if quote and isinstance(quote, str) and (start := text.find(quote)) >= 0:
        return _quoted(text, start, start + len(quote)) | {"why": "the coder's evidence"}
    return {"why": "the likeliest sentence", "sentence": ranker.sentence(text, code)}


def _by_model(text: str, matches: list[Finding], probability: float | None, source: str) -> dict[str, str]:
    """A model quotes a whole sentence, so its heaviest words stand for the match."""
    why = "not learnt" if probability is None else f"probability {probability:.2f}"
    heaviest = [text[start:end] for match in matches for start, end in match.parts.values()]
    return {"why": why, "quote": heaviest[0]} if heaviest else {"why": f"{why}; {source}" if source else why}


def _quoted(text: str, start: int | None, end: int | None) -> dict[str, str]:
    first, last = whole_sentences(sentence_spans(text), start or 0, end or 0)
    return {"quote": text[start:end], "sentence": text[first:last]}


class _SentenceRanker:
    """Finds the sentence whose words go most with a code in the other reports."""

    def __init__(self, texts: Sequence[str], answers: Sequence[ReportCodes]) -> None:
        self._texts, self._answers = texts, answers
        self._coded = Counter(code for answer in answers for code in as_set(answer))

    def sentence(self, text: str, code: str) -> str:
        sentences = [text[start:end] for start, end in sentence_spans(text)]
        return max(sentences, key=lambda sentence: sum(sorted(self._weights(sentence, code))[-3:]), default="")

    def _weights(self, sentence: str, code: str) -> Iterator[float]:
        everywhere, with_code = self._counts
        share = self._coded[code] / len(self._texts)
        for word in words_and_bigrams(sentence):
            others, alike = everywhere[word] - 1, with_code[code][word] - 1
            yield (alike - others * share) / math.sqrt(max(others, 0) + 2)

    @cached_property
    def _counts(self) -> tuple[Counter[str], Mapping[str, Counter[str]]]:
        everywhere: Counter[str] = Counter()
        with_code: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for text, answer in zip(self._texts, self._answers, strict=True):
            words = words_and_bigrams(text)
            for counter in (everywhere, *(with_code[code] for code in as_set(answer))):
                counter.update(words)
        return everywhere, with_code
