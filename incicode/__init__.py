"""Code safety incident reports in Chinese and English, with the words that prove each code."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from incicode.errors import IncicodeError
from incicode.findings import Finding, Status

if TYPE_CHECKING:
    from incicode.classify.classifier import IncidentClassifier
    from incicode.coding.coder import Coder
    from incicode.io.read import read_reports
    from incicode.rules.engine import RuleEngine

__version__ = "0.1.0"
__all__ = ["Coder", "Finding", "IncicodeError", "IncidentClassifier", "RuleEngine", "Status", "read_reports"]

# These pull in pandas or scikit-learn, so they load on first use.
_HOMES = {
    "Coder": "incicode.coding.coder",
    "IncidentClassifier": "incicode.classify.classifier",
    "RuleEngine": "incicode.rules.engine",
    "read_reports": "incicode.io.read",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'incicode' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
