"""A model's whole answer on one report."""

from dataclasses import dataclass, field

from incicode.findings import Finding


@dataclass(frozen=True, slots=True)
class Decision:
    """What `IncidentClassifier.decide` says of a report. With no known word, it says nothing."""

    answer: str | list[str] | None = None
    confidence: float = 0.0
    """The chance that the whole answer is right."""
    accepted: bool = False
    likeliest: list[tuple[str, float]] = field(default_factory=list)
    """Up to three codes with their probabilities, the likeliest first."""
    findings: list[Finding] = field(default_factory=list)

    @property
    def known(self) -> bool:
        """Whether the report holds any word that the model was trained on."""
        return self.answer is not None
