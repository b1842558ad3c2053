"""One request through the official SDK of either API, and the ways in which it can fail.

The SDKs themselves retry time-outs, 429 and 5xx, with back-off.
"""

import json
import logging
import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Set
from dataclasses import dataclass, replace
from http import HTTPStatus
from types import ModuleType
from typing import Any, ClassVar
from uuid import uuid4

from incicode.errors import IncicodeError, needs_extra
from incicode.llm.endpoint import OPENAI, Endpoint
from incicode.messages import tr, translatable
from incicode.text.display import one_line
from incicode.text.fold import HAN

log = logging.getLogger(__name__)

RETRIES = 3

# What is wrong with an answer, by the stop reason that the server gives.
_FAULTS: dict[str | None, str | None] = {
    **dict.fromkeys((None, "", "stop", "end_turn", "eos", "eos_token", "stop_sequence")),
    **dict.fromkeys(("content_filter", "refusal"), translatable("the model refused")),
    **dict.fromkeys(
        ("length", "max_tokens", "model_context_window_exceeded"),
        translatable("the answer was cut off; raise `max_tokens=`, or the server's context length"),
    ),
}

_SAMPLING_TEMPERATURE = 0.7
_MAX_MESSAGE_LENGTH = 200

# The fewest tokens that any tokenizer in use needs for a word, and for a Chinese character.
_MIN_TOKENS = {r"[A-Za-z]+|[0-9]+": 0.9, f"[{HAN}]": 0.35}
# A truncated prompt fills the context, or half of it and a few tokens more, and context lengths are round.
_ROUND, _SLACK = 1024, 4


class NoAnswerError(IncicodeError):
    """One prompt got no usable answer, but a refusal, a cut-off or an invalid reply. Others may still get theirs."""


class ServerError(NoAnswerError):
    """The server turned one request down, or did not reply in time."""


class EndpointError(IncicodeError):
    """No prompt can be answered, as with a wrong key, address or model. It stops the run."""


@dataclass(frozen=True, slots=True)
class Request:
    """All that is sent, already masked. Run 0 asks for the likeliest answer; each later run draws a sample."""

    model: str
    system: str
    user: str
    schema: Mapping[str, Any] | None
    max_tokens: int
    temperature: float | None
    run: int


@dataclass(frozen=True, slots=True)
class Reply:
    """`fault` says why the text is no answer, if so. `prompt_tokens` is 0 where the server does not count them."""

    text: str
    prompt_tokens: int
    fault: str | None


@dataclass(repr=False)
class Api(ABC):
    """Sends requests through an SDK's client, and turns the SDK's errors into ours."""

    endpoint: Endpoint
    sdk: ModuleType
    client: Any
    unsupported: Set[str] | None = None
    """The settings that the server has been found not to take. It is None until the server's first answer."""
    OPTIONAL: ClassVar[Mapping[str, str]]
    """The settings that a request can do without, in the order of trial, each with a pattern for its error message."""

    def complete(self, request: Request) -> str:
        """The text of the model's answer. Raises `NoAnswerError` if it is not a whole answer to the whole prompt."""
        reply = self.send(request)
        if self._was_truncated(request, reply.prompt_tokens):
            raise NoAnswerError(tr("the server read only part of the prompt; raise its context length"))
        if reply.fault:
            raise NoAnswerError(reply.fault)
        return reply.text

    def send(self, request: Request) -> Reply:
        """Send a request. If the server rejects one of its settings, send it again without that one."""
        is_first = self.unsupported is None
        omitted = set(self.unsupported or ())
        while True:
            try:
                reply = self._send(request, omitted)
            except self.sdk.APIStatusError as error:
                message = self._error_message(error.body)
                failure = self._status_error(error.status_code, message)
                setting = self._setting_to_omit(message, omitted, guess=is_first)
                if setting and error.status_code in (400, 422) and isinstance(failure, ServerError):
                    omitted.add(setting)
                    continue
            except self.sdk.APIConnectionError as error:
                failure = self._connection_error(error)
            except (self.sdk.APIError, AttributeError, LookupError, TypeError, ValueError, RecursionError):
                failure = ServerError(tr("the reply is not that of the {api} API", api=self.endpoint.api))
            else:
                # Only an answer proves that a setting was at fault. The token limit may fit the next, shorter prompt.
                self._remember(omitted - {"limit"})
                return reply
            # Raised out here, it holds no link to the SDK's error, whose request carries the key.
            raise failure

    @abstractmethod
    def _send(self, request: Request, omitted: Set[str]) -> Reply: ...

    def _was_truncated(self, request: Request, tokens: int) -> bool:
        """Ollama drops what does not fit its context, and only a low or round count of tokens shows that."""
        prompt = request.system + request.user
        fewest = sum(each * len(re.findall(pattern, prompt)) for pattern, each in _MIN_TOKENS.items())
        if not tokens or (tokens >= fewest and not _is_round(tokens)):
            return False
        # A longer prompt must count higher. It starts like no other, as some servers do not count a cached start.
        padded = replace(request, system=f"{uuid4()}\n{request.system}", user=request.user + " ." * 16, max_tokens=32)
        longer = self.send(padded).prompt_tokens
        return longer <= tokens + _SLACK or (longer < fewest and _is_round(longer))

    def _setting_to_omit(self, message: str, omitted: Set[str], guess: bool) -> str | None:
        """The setting that an error message names. Some name none; with `guess`, the JSON format is then suspected."""
        remaining = [setting for setting in self.OPTIONAL if setting not in omitted]
        named = [setting for setting in remaining if re.search(self.OPTIONAL[setting], message, re.IGNORECASE)]
        guessed = [setting for setting in remaining if guess and setting.startswith("json_")]
        return next(iter(named + guessed), None)

    def _remember(self, omitted: Set[str]) -> None:
        known = self.unsupported or set()
        for setting in sorted(omitted - known):
            log.info(tr("The model does not take '{setting}'; going on without it.", setting=setting))
        self.unsupported = known | omitted

    def _error_message(self, body: Any) -> str:
        """The server's own words, on one line and without the key, which some servers repeat."""
        while isinstance(body, Mapping) and (body.get("error") or body.get("message")):
            body = body.get("error") or body["message"]
        message = body if isinstance(body, str) else json.dumps(body or "")
        if key := self.endpoint.key():
            message = message.replace(key, "[key]")
        return one_line(message)[:_MAX_MESSAGE_LENGTH]

    def _status_error(self, status: int, message: str) -> IncicodeError:
        url, key_env = self.endpoint.url, self.endpoint.key_env
        if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
            advice = (
                tr("check the key in {key_env}", key_env=key_env) if key_env else tr("name its key with `key_env=`")
            )
            return EndpointError(tr("{url} refused access ({status}); {advice}", url=url, status=status, advice=advice))
        if status < HTTPStatus.BAD_REQUEST:
            return EndpointError(
                tr("{url} redirects ({status}), which is not followed; give the final URL", url=url, status=status)
            )
        if status in (HTTPStatus.NOT_FOUND, HTTPStatus.METHOD_NOT_ALLOWED):
            return EndpointError(
                tr(
                    "{url} answered {status} ({message}); check the URL and the model's name",
                    url=url,
                    status=status,
                    message=message,
                )
            )
        if status == HTTPStatus.PAYMENT_REQUIRED or "credit balance" in message:  # Anthropic says so with 400
            return EndpointError(
                tr(
                    "{url} answered {status} ({message}); check the account's credit",
                    url=url,
                    status=status,
                    message=message,
                )
            )
        return ServerError(tr("the server answered {status} ({message})", status=status, message=message))

    def _connection_error(self, error: Exception) -> IncicodeError:
        import httpx2

        if isinstance(error.__cause__, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.ProxyError):
            return EndpointError(
                tr("cannot connect to {url}; check the URL, and that the server runs", url=self.endpoint.url)
            )
        is_timeout = isinstance(error, self.sdk.APITimeoutError)
        return ServerError(tr("no reply in time; raise `timeout=`") if is_timeout else tr("the connection broke"))


class OpenAIApi(Api):
    """The chat completions API, as OpenAI, llama.cpp, Ollama and vLLM serve it."""

    OPTIONAL: ClassVar = {
        "limit": "too large|maximum context length",
        "max_tokens": "max_completion_tokens",
        "temperature": "temperature",
        "seed": "seed",
        "thinking": "enable.thinking",
        "json_schema": "response.format|schema",
        "json_object": "response.format|json",
    }

    def _send(self, request: Request, omitted: Set[str]) -> Reply:
        usual = _SAMPLING_TEMPERATURE if request.run else 0
        temperature = usual if request.temperature is None else request.temperature
        body: dict[str, Any] = {"seed": request.run, "temperature": temperature}
        # Without a limit, vLLM allows what is left of the context, which is less.
        if "limit" not in omitted:
            # OpenAI's reasoning models know only the newer name, and Ollama only the older.
            newer = self.endpoint.is_official or "max_tokens" in omitted
            body["max_completion_tokens" if newer else "max_tokens"] = request.max_tokens
        if self.endpoint.is_official:
            body["store"] = False
        if "thinking" in omitted:
            body["extra_body"] = {"enable_thinking": False}
        if request.schema and "json_schema" not in omitted:
            form = {"name": "answer", "strict": True, "schema": request.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": form}
        elif request.schema and "json_object" not in omitted:
            body["response_format"] = {"type": "json_object"}
        completion = self.client.chat.completions.create(
            model=request.model,
            messages=[{"role": "system", "content": request.system}, {"role": "user", "content": request.user}],
            **{name: value for name, value in body.items() if name not in omitted},
        )
        choice = completion.choices[0]
        text = choice.message.content or ""
        if isinstance(text, list):  # Mistral's reasoning models give their thoughts and their text as chunks
            text = "".join(chunk["text"] for chunk in text if chunk["type"] == "text")
        tokens = completion.usage.prompt_tokens if completion.usage else 0
        return _reply(text, tokens, "refusal" if choice.message.refusal else choice.finish_reason)


class AnthropicApi(Api):
    """The messages API. It has no seed, so only the cache makes a run repeatable."""

    OPTIONAL: ClassVar = {"temperature": "temperature", "json_schema": "output.(config|format)|schema"}

    def _send(self, request: Request, omitted: Set[str]) -> Reply:
        body: dict[str, Any] = {}
        if request.schema and "json_schema" not in omitted:
            schema = self.sdk.transform_schema(dict(request.schema))
            body["output_config"] = {"format": {"type": "json_schema", "schema": schema}}
        if request.temperature is not None and "temperature" not in omitted:
            body["extra_body"] = {"temperature": request.temperature}  # the SDK has dropped the parameter
        message = self.client.messages.create(
            model=request.model,
            system=request.system,
            messages=[{"role": "user", "content": request.user}],
            max_tokens=request.max_tokens,
            **body,
        )
        counts = ("input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens")
        tokens = sum(getattr(message.usage, name, 0) or 0 for name in counts)
        text = "".join(block.text for block in message.content if block.type == "text")
        return _reply(text, tokens, message.stop_reason)


def connect(endpoint: Endpoint, timeout: float) -> Api:
    """The client for an endpoint. It is given every setting, so the SDKs' base-URL variables have no effect."""
    with needs_extra("llm", translatable("A language model")):
        # Given a key, an SDK looks for no credentials of its own. The HTTP client puts the real key in its place.
        options: dict[str, Any] = {
            "base_url": endpoint.url,
            "api_key": "unused",
            "timeout": timeout,
            "max_retries": RETRIES,
            "http_client": endpoint.http_client(),
        }
        if endpoint.api == OPENAI:
            import openai

            return OpenAIApi(endpoint, openai, openai.OpenAI(**options))
        import anthropic

        return AnthropicApi(endpoint, anthropic, anthropic.Anthropic(**options, open_telemetry=False))


def _reply(text: str, tokens: int | None, stop_reason: str | None) -> Reply:
    if stop_reason not in _FAULTS:
        fault = tr("the answer stopped early ({reason!r:.40})", reason=stop_reason)
    elif known := _FAULTS[stop_reason]:
        fault = tr(known)
    else:
        fault = "" if text.strip() else tr("the answer is empty")
    return Reply(text, int(tokens or 0), fault or None)


def _is_round(tokens: int) -> bool:
    return (tokens + _SLACK) % _ROUND <= 2 * _SLACK
