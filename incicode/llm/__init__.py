"""Language models as coders. It needs the `llm` extra, and sends nothing until the user names an endpoint."""

from incicode.llm.client import LanguageModel
from incicode.llm.coder import LLMCoder, Reading
from incicode.llm.errors import EndpointError, NoAnswerError
from incicode.llm.inquiry import Plan
from incicode.llm.linker import LLMLinker
from incicode.llm.prompt import Prompt

__all__ = ["EndpointError", "LLMCoder", "LLMLinker", "LanguageModel", "NoAnswerError", "Plan", "Prompt", "Reading"]
