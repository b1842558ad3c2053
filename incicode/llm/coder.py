"""`LLMCoder`: a language model's findings, within a taxonomy and each with a quote from the report."""

import logging
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain
from typing import Any, Literal

import pandas as pd

from incicode.errors import InputError
from incicode.files import StrPath
from incicode.findings import Finding, SourceName, Status, codes_of
from incicode.llm.apis import NoAnswerError
from incicode.llm.client import LanguageModel
from incicode.llm.examples import ExampleSelector
from incicode.llm.prompt import TEMPLATES, Prompt, Schema, array_schema, enum_schema, object_schema
from incicode.llm.verification import MAX_CLAIMS, QUOTE, Claim, Plan, VerifiedClaims, Verifier, describe
from incicode.messages import tr
from incicode.rules.engine import RuleEngine
from incicode.taxonomy import Label, as_codes

log = logging.getLogger(__name__)

MAX_RUNS = 50


@dataclass(frozen=True, slots=True, repr=False)
class Reading:
    """What a language model found in one run on one report.

    Attributes
    ----------
    findings : list of Finding
        The claims that passed verification.
    rejected : list of Finding
        The claims that did not, for a person to look at. One whose quote is not in the report has no span.
    failure : str or None
        Why the model gave no usable answer, if it gave none.

    Examples
    --------
    >>> reading = Reading([Finding("causes", "E1", start=9, end=13, quote="bird")], [])
    >>> reading
    <Reading: 1 kept, 0 rejected>
    >>> reading.quotes("causes")
    {'E1': 'bird'}
    """

    findings: list[Finding]
    rejected: list[Finding]
    failure: str | None = None

    def quotes(self, label: str) -> dict[str, str] | None:
        """Each asserted code of a label with its quote. None if the run failed, or all those codes were rejected."""
        asserted = {f.code: f.quote for f in self.findings if f.label == label and f.status == Status.ASSERTED}
        all_rejected = not asserted and codes_of(self.rejected, label)
        return None if self.failure or all_rejected else asserted

    def __repr__(self) -> str:
        summary = self.failure or f"{len(self.findings)} kept, {len(self.rejected)} rejected"
        return f"<Reading: {summary:.80}>"


class LLMCoder:
    """Codes reports with a language model, which must quote the report for every code.

    Parameters
    ----------
    model : LanguageModel
        The model to ask.
    rules : str, path or RuleEngine
        The pack whose taxonomy gives the labels and their codes.
    labels : iterable of str, optional
        The labels to ask about. The default is every label of the pack that has codes.
    examples : DataFrame, optional
        Coded reports to show in the prompts, with a column for at least one label.
    shots : int
        How many examples each prompt shows.
    pick : {"nearest", "random"}
        How the examples for a report are chosen.
    judge : bool
        Whether the model must confirm each of its claims in a second call.
    retries : int
        How many times the model is asked again after a claim is rejected.
    runs : int
        How many independent samples are drawn for each report.

    Attributes
    ----------
    labels : list of str
        The labels that are asked about, the multilabel ones first.
    counts : Counter
        The claims that were "kept", "invented" (the quote is not in the report) and "unconfirmed" (the model did not
        confirm them), and the runs that "failed".

    Examples
    --------
    >>> llm = LLMCoder(LanguageModel("http://127.0.0.1:8080/v1", "NAME"), "aviation")
    >>> llm.labels
    ['causes', 'category']
    >>> findings = llm.extract("We hit a bird.")  # doctest: +SKIP
    """

    def __init__(
        self,
        model: LanguageModel,
        rules: RuleEngine | StrPath,
        *,
        labels: Iterable[str] | None = None,
        examples: pd.DataFrame | None = None,
        shots: int = 4,
        pick: Literal["nearest", "random"] = "nearest",
        judge: bool = True,
        retries: int = 1,
        runs: int = 1,
    ) -> None:
        engine = RuleEngine.load(rules)
        self.model, self.taxonomy = model, engine.taxonomy
        available = [label for label in self.taxonomy.labels.values() if label.codes]
        available.sort(key=lambda label: not label.multilabel)
        asked = set(as_codes(self.taxonomy.labels if labels is None else labels))
        self.labels = [label.name for label in available if label.name in asked]
        if not self.labels:
            known = ", ".join(label.name for label in available) or "none"
            raise InputError(
                tr("a language model answers only the labels whose codes the pack defines: {known}", known=known)
            )
        if not 1 <= runs <= MAX_RUNS:
            raise InputError(tr("`runs=` is {runs}; give a number from 1 to {limit}", runs=runs, limit=MAX_RUNS))
        if runs > 1 and model.temperature == 0:
            raise InputError(tr("at temperature 0, repeated runs only repeat one answer; raise it, or leave it out"))
        self.runs = range(1, runs + 1) if runs > 1 else range(1)
        self.counts: Counter[str] = Counter()
        self._verifier = Verifier(model, self._claims, judge, retries, engine)
        self._has_answered, self._failure = False, ""
        self._examples = None if examples is None else ExampleSelector(examples, engine, available, shots, pick)

    def __repr__(self) -> str:
        return f"<LLMCoder of {', '.join(self.labels)} by {self.model.name!r}>"

    def extract(self, text: str) -> list[Finding]:
        """Code one report.

        Parameters
        ----------
        text : str
            The report.

        Returns
        -------
        list of Finding
            The verified findings of the first run.

        Raises
        ------
        NoAnswerError
            If the model gave no usable answer, or all its claims were rejected.
        """
        reading = self._reading(self._verifier.ask(self.prompt(text), self.runs[0]))
        if reading.failure or (reading.rejected and not reading.findings):
            raise NoAnswerError(reading.failure or tr("all of the model's claims were rejected"))
        return reading.findings

    def read(self, texts: Iterable[str]) -> list[list[Reading]]:
        """Code many reports, several at once.

        Parameters
        ----------
        texts : iterable of str
            The reports.

        Returns
        -------
        list of list of Reading
            For each report, the reading of each run. A run that got no answer has a `failure`.

        Raises
        ------
        EndpointError
            If the server can answer for no report.
        """
        readings = [list(map(self._reading, runs)) for runs in self.model.map(self._ask, texts)]
        failures = Counter(reading.failure for reading in chain.from_iterable(readings))
        self._has_answered |= bool(failures.pop(None, 0))
        if failures:
            self._failure = str(failures.most_common(1)[0][0])
            if not self._has_answered:
                # More reports may follow, so an empty one tells whether the fault is the server's or only theirs.
                self.model.check_server(self.prompt(""))
            log.warning(
                tr(
                    "Unanswered by the language model: {count:,}, most often because {failure}.",
                    count=failures.total(),
                    failure=self._failure,
                )
            )
        return readings

    def check_answered(self) -> None:
        """After the last `read`, raise `NoAnswerError` if there were reports and none of them got an answer."""
        if self._failure and not self._has_answered:
            raise NoAnswerError(tr("the language model answered for no report: {failure}", failure=self._failure))

    def plan(self, texts: Iterable[str]) -> Plan:
        """Count the calls that `read` would make, and send nothing.

        Parameters
        ----------
        texts : iterable of str
            The reports.

        Returns
        -------
        Plan
        """
        return self._verifier.plan([self.prompt(text) for text in texts], self.runs)

    def prompt(self, text: str) -> Prompt:
        """Build the prompt for a report.

        Parameters
        ----------
        text : str
            The report.

        Returns
        -------
        Prompt
            It is not yet masked; `LanguageModel.preview` shows it as it would be sent.
        """
        labels = [self.taxonomy.label(name) for name in self.labels]
        parts = [TEMPLATES["coding"], *map(_instructions, labels)]
        data: dict[str, Any] = {"report": text}
        if self._examples:
            parts.append(TEMPLATES["examples"])
            data = {"examples": self._examples.select(text)} | data
        return Prompt("\n".join(parts), data, object_schema(**{label.name: _schema(label) for label in labels}))

    def _ask(self, text: str) -> list[VerifiedClaims]:
        prompt = self.prompt(text)
        return [self._verifier.ask(prompt, run) for run in self.runs]

    def _claims(self, answer: Any, _: Prompt) -> list[Claim]:
        claims = []
        for label in map(self.taxonomy.label, self.labels):
            for item in [answer[label.name]] if _kind(label) == "single" else answer[label.name]:
                fields = {"label": label.name, "code": item["code"], "status": item.get("status", "asserted")}
                topic = tuple(fields.values()) if label.multilabel else label.name
                claims.append(Claim(topic, fields, describe(label.codes[item["code"]]), item["quote"]))
        return claims

    def _reading(self, claims: VerifiedClaims) -> Reading:
        self.counts += claims.counts
        return Reading(list(map(self._finding, claims.kept)), list(map(self._finding, claims.rejected)), claims.failure)

    def _finding(self, claim: Claim) -> Finding:
        label, code, status = claim.fields.values()
        start, end = claim.span or (None, None)
        return Finding(label, code, Status(status), start, end, claim.quote, SourceName.LLM, self.model.name)


def _kind(label: Label) -> str:
    """How many codes the model gives: any number, exactly one, or one at most where the label has no fallback."""
    if label.multilabel:
        return "multilabel"
    return "single" if label.fallback or label.name in TEMPLATES["single"] else "optional"


def _instructions(label: Label) -> str:
    """What the prompt says of a label, followed by its codes."""
    templates = TEMPLATES[_kind(label)]
    heading = " / ".join(label.names.values()) or label.name
    task = templates.get(label.name, templates["*"]).format(name=label.name, heading=heading)
    codes = "".join(f"{code.code}: {describe(code)}\n" for code in label.codes.values())
    return f"{task}{TEMPLATES['statuses'] if label.multilabel else ''}{codes}"


def _schema(label: Label) -> Schema:
    """The quote comes first, so that the model writes its evidence before it chooses the code."""
    properties = {"quote": QUOTE, "code": enum_schema(label.codes)}
    if label.multilabel:
        return array_schema(object_schema(**properties, status=enum_schema(Status)), MAX_CLAIMS)
    item = object_schema(**properties)
    return item if _kind(label) == "single" else array_schema(item, 1)
