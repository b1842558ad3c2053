"""Code safety incident reports in Chinese and English, with the words that prove each code."""

from typing import TYPE_CHECKING, Any

from incicode.errors import IncicodeError
from incicode.findings import Finding, Status
from incicode.lazy import exported

if TYPE_CHECKING:
    from incicode.classify.classifier import IncidentClassifier
    from incicode.coding.coder import Coder
    from incicode.io.read import read_reports
    from incicode.rules.engine import RuleEngine

__version__ = "0.1.0"
__all__ = ["Coder", "Finding", "IncicodeError", "IncidentClassifier", "RuleEngine", "Status", "read_reports"]

# These pull in pandas or scikit-learn, so they load on first use.
_HOMES = {
    "Coder": "coding.coder",
    "IncidentClassifier": "classify.classifier",
    "RuleEngine": "rules.engine",
    "read_reports": "io.read",
}


def __getattr__(name: str) -> Any:
    return exported(__name__, _HOMES, name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
