"""Verification of a model's claims: look up each quote, have the model confirm each claim, and retry the rejected."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import islice
from typing import Any

from incicode.errors import InputError
from incicode.findings import Span, Status
from incicode.llm.apis import NoAnswerError
from incicode.llm.client import LanguageModel
from incicode.llm.prompt import TEMPLATES, Prompt, Schema, enum_schema, object_schema
from incicode.messages import tr
from incicode.rules.engine import RuleEngine
from incicode.taxonomy import Code
from incicode.text.fold import fold
from incicode.text.language import languages_of

MAX_REPORT_LENGTH = 100_000
MAX_RETRIES = 5
MAX_CLAIMS = 30
QUOTE: Schema = {"type": "string", "maxLength": 300}
_VERDICT = object_schema(reason={"type": "string", "maxLength": 150}, verdict=enum_schema(("yes", "no")))

_WITHOUT_END_MARKS = re.compile(r"\w.*\w", re.DOTALL)
_QUOTATION_MARKS = str.maketrans('“”‘"', "''''")
_WORD_BOUNDARY = "(?!(?<=[A-Za-z0-9])[A-Za-z0-9])"
_MAX_REPEATS = 100
_default_engine = cache(RuleEngine.load)


@dataclass(frozen=True, slots=True)
class Claim:
    """One item of a model's answer, such as a code or a link, with the quote that is meant to prove it."""

    topic: Hashable
    """Of the claims with one topic, only the first that passes verification is kept."""
    fields: Mapping[str, str]
    """What the model gave besides the quote. It includes a "status"."""
    meaning: str
    """The claim in words, for the model to confirm."""
    quote: str
    span: Span | None = None

    @property
    def identity(self) -> Hashable:
        """It is the same for a claim that the model repeats."""
        return tuple(self.fields.items()), self.span or self.quote


@dataclass(frozen=True, slots=True)
class VerifiedClaims:
    """One run on one report. `rejected` claims never got a true quote, or were unconfirmed and not withdrawn."""

    kept: list[Claim]
    rejected: list[Claim]
    counts: Counter[str]
    failure: str | None = None


@dataclass(frozen=True, slots=True)
class Plan:
    """The calls that a run would make.

    Attributes
    ----------
    reports : int
        How many reports would be sent.
    first_calls : int
        One call for each report and run.
    cached : int
        How many of those the cache would answer.
    most_calls : int
        The upper limit with verification and retries, whose number depends on the answers.
    prompt : str
        The first prompt, as it would be sent.

    Examples
    --------
    >>> from incicode.llm import LLMCoder
    >>> model = LanguageModel("https://llm.example/v1", "NAME", cache=False)
    >>> LLMCoder(model, "aviation", runs=3).plan(["We hit a bird."])
    Plan(reports=1, first_calls=3, cached=0, most_calls=12)
    """

    reports: int
    first_calls: int
    cached: int
    most_calls: int
    prompt: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class Verifier:
    """Asks a model about the "report" in a prompt's data, and keeps the claims that pass verification."""

    model: LanguageModel
    read_claims: Callable[[Any, Prompt], list[Claim]]
    """Gives the claims in an answer to a prompt."""
    judge: bool
    retries: int
    engine: RuleEngine | None = None
    """Its cues choose among the repeats of a quote. By default they are the default pack's."""

    def __post_init__(self) -> None:
        if not 0 <= self.retries <= MAX_RETRIES:
            raise InputError(
                tr("`retries=` is {retries}; give a number from 0 to {limit}", retries=self.retries, limit=MAX_RETRIES)
            )

    def ask(self, prompt: Prompt, run: int = 0) -> VerifiedClaims:
        """Ask about one report. A prompt that gets no usable answer gives a `failure`, not an exception."""
        try:
            return self._ask(prompt, run)
        except NoAnswerError as error:
            return VerifiedClaims([], [], Counter(failed=1), str(error))

    def plan(self, prompts: Sequence[Prompt], runs: Sequence[int] = (0,)) -> Plan:
        """Count the calls, and send nothing."""
        sent = [prompt for prompt in prompts if len(prompt.data["report"]) <= MAX_REPORT_LENGTH]
        first_calls = len(sent) * len(runs)
        cached = sum(self.model.is_cached(prompt, run) for prompt in sent for run in runs)
        most_calls = first_calls * (1 + self.judge) * (1 + self.retries)
        return Plan(len(sent), first_calls, cached, most_calls, self.model.preview(sent[0]) if sent else "")

    def _ask(self, prompt: Prompt, run: int) -> VerifiedClaims:
        text = prompt.data["report"]
        if len(text) > MAX_REPORT_LENGTH:
            raise NoAnswerError(
                tr("the report has over {limit:,} characters, and was not sent", limit=MAX_REPORT_LENGTH)
            )
        kept: dict[Hashable, Claim] = {}
        feedback: dict[Hashable, dict[str, str]] = {}
        invented: list[Claim] = []
        for _ in range(1 + self.retries):
            answer = self.model.ask(_with_feedback(prompt, feedback), run)
            claims = [
                self._locate(claim, text) for claim in self.read_claims(answer, prompt) if claim.topic not in kept
            ]
            new = {claim.identity: claim for claim in claims if claim.identity not in feedback}
            objections = self._objections(text, [claim for claim in new.values() if claim.span], run)
            for identity, claim in new.items():
                if claim.span and identity not in objections:
                    kept.setdefault(claim.topic, claim)
                else:
                    fault = objections.get(identity, TEMPLATES["not_found"])
                    feedback[identity] = {**claim.fields, "quote": claim.quote, "fault": fault}
            invented += [claim for claim in new.values() if not claim.span]
            if not new or all(claim.topic in kept for claim in claims):
                break
        rejected = {claim.identity: claim for claim in invented + claims if claim.topic not in kept}
        counts = Counter(kept=len(kept), invented=len(invented), unconfirmed=len(feedback) - len(invented))
        return VerifiedClaims(list(kept.values()), list(rejected.values()), counts)

    def _locate(self, claim: Claim, text: str) -> Claim:
        """The claim with the span of its quote, and the report's own spelling of it."""
        span = find_quote(text, claim.quote, Status(claim.fields["status"]), self.engine)
        return replace(claim, span=span, quote=text[slice(*span)]) if span else claim

    def _objections(self, text: str, claims: Sequence[Claim], run: int) -> dict[Hashable, str]:
        """Ask the model to confirm its claims. Gives its reason for each that it does not, by the claim's identity."""
        if not (self.judge and claims):
            return {}
        shown = {
            str(number): {"meaning": claim.meaning, "status": claim.fields["status"], "quote": claim.quote}
            for number, claim in enumerate(claims, start=1)
        }
        instructions = TEMPLATES["verification"] + TEMPLATES["statuses"]
        schema = object_schema(**dict.fromkeys(shown, _VERDICT))
        verdicts = self.model.ask(Prompt(instructions, {"report": text, "claims": shown}, schema), run)
        numbered = zip(shown, claims, strict=True)
        return {claim.identity: verdicts[n]["reason"] for n, claim in numbered if verdicts[n]["verdict"] == "no"}


def find_quote(
    text: str, quote: str, status: Status = Status.ASSERTED, engine: RuleEngine | None = None
) -> Span | None:
    """The span of a quote in a text, or None. Only case, width, script, spacing and the marks at its ends may differ.

    It cannot start or end inside a Latin word: "ice" is not in "service". Where the text repeats it, the span is the
    first to which the engine's cues give this `status`, or failing that the first that they do not deny.
    """
    core = _WITHOUT_END_MARKS.search(quote) if len(quote) <= 2 * len(text) else None
    if not core:
        return None
    characters = "".join(fold(core[0]).translate(_QUOTATION_MARKS).split())
    exact = re.escape(quote.strip()), text
    loose = r"\s*".join(map(re.escape, characters)), fold(text).translate(_QUOTATION_MARKS)
    spans: list[Span] = []
    for pattern, searched in (exact, loose):
        for match in islice(re.finditer(_WORD_BOUNDARY + pattern + _WORD_BOUNDARY, searched), _MAX_REPEATS):
            if not any(start <= match.start() < end for start, end in spans):
                spans.append(match.span())
    if len(spans) < 2:
        return spans[0] if spans else None
    engine = engine or _default_engine()
    statuses = dict.fromkeys(spans, Status.ASSERTED)
    for language in languages_of(text):  # a cue of either language counts, the main one's first
        report = engine.parse(text, language)
        for span in spans:
            if statuses[span] is Status.ASSERTED:
                statuses[span] = report.status_at(span, keywords=frozenset({span}))
    return min(spans, key=lambda span: (statuses[span] != status, statuses[span] == Status.DENIED))


def describe(code: Code) -> str:
    """A code's names and definition, on one line."""
    names = " / ".join(code.names.values()) or code.code
    return f"{names}. {code.definition}" if code.definition else names


def _with_feedback(prompt: Prompt, feedback: Mapping[Hashable, Mapping[str, str]]) -> Prompt:
    """The prompt for a retry, which lists the claims rejected so far with their faults."""
    if not feedback:
        return prompt
    data = {**prompt.data, "rejected": list(feedback.values())}
    return Prompt(f"{prompt.instructions}\n{TEMPLATES['retry']}", data, prompt.schema)
