"""Language models as coders. It needs the `llm` extra, and sends nothing until the user names an endpoint."""

from incicode.llm.client import LanguageModel
from incicode.llm.errors import EndpointError, NoAnswerError
from incicode.llm.prompt import Prompt

__all__ = ["EndpointError", "LanguageModel", "NoAnswerError", "Prompt"]
