"""`LLMLinker`: the links that a language model finds between the codes of a coded report."""

import logging
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import Any

import pandas as pd

from incicode.findings import SourceName, Status
from incicode.llm.apis import NoAnswerError
from incicode.llm.client import LanguageModel
from incicode.llm.prompt import TEMPLATES, Prompt, array_schema, enum_schema, object_schema
from incicode.llm.verification import MAX_CLAIMS, QUOTE, Claim, Plan, Verifier, describe
from incicode.messages import tr
from incicode.taxonomy import CATEGORY, CAUSES, Code, Taxonomy, as_codes
from incicode.triples import Concept, Relation, Triple

log = logging.getLogger(__name__)

_FAILURES_SHOWN = 10


class LLMLinker:
    """Extracts triples with a language model. They join only codes that a report already has.

    Parameters
    ----------
    model : LanguageModel
        The model to ask.
    taxonomy : Taxonomy
        The labels whose columns are read, and the names and definitions of their codes.
    judge : bool
        Whether the model must confirm each of its claims in a second call.
    retries : int
        How many times the model is asked again after a claim is rejected.

    Attributes
    ----------
    counts : Counter
        What became of the claims, as in `LLMCoder`.
    failures : dict
        The id of each report that got no answer in the last `extract`, and the reason.

    Examples
    --------
    >>> model = LanguageModel("http://127.0.0.1:8080/v1", "NAME", cache=False)
    >>> linker = LLMLinker(model, incicode.RuleEngine.load("aviation").taxonomy)
    >>> coded = pd.DataFrame({"id": ["a"], "text": ["A bird stopped the engine."], "causes": [["E1", "EI1"]]})
    >>> linker.plan(coded).first_calls
    1
    >>> triples = linker.extract(coded)  # doctest: +SKIP
    """

    def __init__(self, model: LanguageModel, taxonomy: Taxonomy, *, judge: bool = True, retries: int = 1) -> None:
        self.model, self.taxonomy = model, taxonomy
        self.counts: Counter[str] = Counter()
        self.failures: dict[str, str] = {}
        self._verifier = Verifier(model, _claims, judge, retries)

    def __repr__(self) -> str:
        return f"<LLMLinker by {self.model.name!r}>"

    def extract(self, reports: pd.DataFrame) -> list[Triple]:
        """Find the links in coded reports. A report with fewer than two codes is not sent.

        Parameters
        ----------
        reports : DataFrame
            It has the columns `id` and `text`, and a column of codes for each label that is to be linked.

        Returns
        -------
        list of Triple
            The links that passed verification.

        Raises
        ------
        NoAnswerError
            If no report that was sent got an answer.
        """
        asked = list(self._prompts(reports))
        answers = self.model.map(self._verifier.ask, [prompt for _, prompt in asked])
        triples, self.failures = [], {}
        for (report_id, _), claims in zip(asked, answers, strict=True):
            triples += [_triple(report_id, claim) for claim in claims.kept]
            self.counts += claims.counts
            if claims.failure:
                self.failures[report_id] = claims.failure
        if asked and all(claims.failure for claims in answers):
            raise NoAnswerError(tr("the language model answered for no report: {failure}", failure=answers[0].failure))
        for report_id, failure in list(self.failures.items())[:_FAILURES_SHOWN]:
            log.warning(
                tr("No links from the language model for report {id}: {failure}.", id=report_id, failure=failure)
            )
        return triples

    def plan(self, reports: pd.DataFrame) -> Plan:
        """Count the calls that `extract` would make for these reports, and send nothing."""
        return self._verifier.plan([prompt for _, prompt in self._prompts(reports)])

    def _prompts(self, reports: pd.DataFrame) -> Iterator[tuple[str, Prompt]]:
        """The id and the prompt of each report that has codes to link."""
        instructions = TEMPLATES["triples"] + TEMPLATES["relations"] + TEMPLATES["statuses"]
        for report in reports.to_dict("records"):
            concepts = self._concepts(report)
            if len(concepts) > 1 and report["text"].strip():
                concept, relation, status = enum_schema(concepts), enum_schema(Relation), enum_schema(Status)
                link = object_schema(quote=QUOTE, head=concept, relation=relation, tail=concept, status=status)
                data = {"concepts": concepts, "report": report["text"]}
                yield report["id"], Prompt(instructions, data, object_schema(links=array_schema(link, MAX_CLAIMS)))

    def _concepts(self, report: Mapping[Hashable, Any]) -> dict[str, str]:
        """Each of a report's codes, as "label:code", with its description. A fallback code is no concept."""
        concepts = {}
        # An archive has these two columns even where its codes are from no pack.
        for label in map(self.taxonomy.label, (CAUSES, CATEGORY, *self.taxonomy.labels)):
            cell = report.get(label.name)
            codes = as_codes(cell) if isinstance(cell, Iterable) else []
            for code in sorted(set(codes) - {label.fallback}):
                concepts[str(Concept(label.name, code))] = describe(label.codes.get(code, Code(code)))
        return concepts


def _claims(answer: Any, prompt: Prompt) -> list[Claim]:
    claims, concepts = [], prompt.data["concepts"]
    for link in answer["links"]:
        if link["head"] != link["tail"]:
            fields = {name: link[name] for name in ("head", "relation", "tail", "status")}
            meaning = f"({concepts[link['head']]}) {link['relation']} ({concepts[link['tail']]})"
            claims.append(Claim(tuple(fields.values()), fields, meaning, link["quote"]))
    return claims


def _triple(report_id: str, claim: Claim) -> Triple:
    head, tail = (Concept(*claim.fields[end].split(":", 1)) for end in ("head", "tail"))
    relation, status = Relation(claim.fields["relation"]), Status(claim.fields["status"])
    start, end = claim.span or (None, None)
    return Triple(report_id, head, relation, tail, status, start, end, claim.quote, source=SourceName.LLM)
