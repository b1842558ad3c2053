"""Why a report needs a person."""

from enum import StrEnum


class Reason(StrEnum):
    """The kinds of `review_reasons`. The workbook translates them by lexicons/*/workbook.yaml."""

    EMPTY_TEXT = "empty text"
    REPEATED_ID = "repeated id"
    LANGUAGE = "language not covered"
    FAILED = "failed"
    TEXT_CHANGED = "text changed since review"
    # These name the causes in question.
    ONLY_HEDGED = "only hedged"
    CONTRADICTED = "asserted and denied"
    # These name a cause, or the category.
    INVENTED_QUOTE = "quote not in report"
    UNCONFIRMED = "failed self-judgment"
    UNSTABLE = "unstable across runs"
    # These name a label.
    NO_KNOWN_WORD = "no known word"
    UNSURE = "model unsure"
    SOURCES_DISAGREE = "rules and model disagree"
    REVIEWERS_DISAGREE = "reviewers disagree"

    def of(self, detail: str) -> str:
        """The reason as the output spells it, such as `only hedged: H2`."""
        return f"{self}: {detail}"
