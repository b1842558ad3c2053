"""The two ways in which asking fails: for one question, or for all."""

from incicode.errors import IncicodeError


class NoAnswerError(IncicodeError):
    """One question got no usable answer: a refusal, a cut-off, an invalid reply. Others may still get theirs."""


class ServerError(NoAnswerError):
    """The server turned one request down, or did not reply in time."""


class EndpointError(IncicodeError):
    """No question can be answered, as with a wrong key, address or model. It stops the run."""
