"""One request through the official SDK of either API. The SDKs retry time-outs, 429 and 5xx with back-off."""

import json
import logging
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from http import HTTPStatus
from types import ModuleType
from typing import TYPE_CHECKING, Any

from incicode.errors import IncicodeError, needs_extra
from incicode.llm.endpoint import OPENAI, Endpoint
from incicode.llm.errors import EndpointError, ServerError
from incicode.text.display import one_line

if TYPE_CHECKING:
    import httpx2

log = logging.getLogger(__name__)

RETRIES = 3
REFUSED = "the model refused"
CUT_OFF = "the answer was cut off; raise --llm-max-tokens, or the server's context length"

# Given a key, an SDK looks for no credentials of its own. `Endpoint` puts the real one in its place.
_STAND_IN_KEY = "unused"
_SAMPLING_TEMPERATURE = 0.7
_LONGEST_COMPLAINT = 200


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
    """`fault` says why the text is no answer. `prompt_tokens` is 0 where the server does not count."""

    text: str
    prompt_tokens: int
    fault: str | None


class Api(ABC):
    """Sends requests, and turns an SDK's errors into ours."""

    _sdk: ModuleType

    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._refused: set[str] = set()

    def send(self, request: Request) -> Reply:
        refused = frozenset(self._refused)
        try:
            return self._send(request, refused)
        except self._sdk.APIStatusError as error:
            said = self._complaint(error.body)
            if error.status_code in (400, 422) and (setting := _refused_setting(said, refused)):
                if setting not in self._refused:
                    log.info("The model does not take '%s'; going on without it.", setting)
                self._refused.add(setting)
                return self.send(request)
            failure = self._failure(error.status_code, said)
        except self._sdk.APITimeoutError as error:
            failure = self._unreached(error) or ServerError("no reply in time; raise --llm-timeout")
        except self._sdk.APIConnectionError as error:
            failure = self._unreached(error) or ServerError("the connection broke")
        except (self._sdk.APIError, AttributeError, LookupError, TypeError, ValueError, RecursionError):
            failure = ServerError(f"the reply is not that of the {self._endpoint.api} API")
        # Raised out here, it holds no link to the SDK's error, whose request carries the key.
        raise failure

    @abstractmethod
    def _send(self, request: Request, refused: frozenset[str]) -> Reply: ...

    def _complaint(self, body: Any) -> str:
        """The server's own words, on one line. Some servers repeat the key that they turn down."""
        while isinstance(body, Mapping) and (inner := body.get("error") or body.get("message")):
            body = inner
        said = body if isinstance(body, str) else json.dumps(body or "")
        if key := self._endpoint.key():
            said = said.replace(key, "[key]")
        return one_line(said)[:_LONGEST_COMPLAINT]

    def _failure(self, status: int, said: str) -> IncicodeError:
        endpoint = self._endpoint
        if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
            mend = f"check the key in {endpoint.key_env}" if endpoint.key_env else "name its key with --llm-key-env"
            return EndpointError(f"{endpoint.url} refused access ({status}); {mend}")
        if status < HTTPStatus.BAD_REQUEST:
            return EndpointError(f"{endpoint.url} redirects ({status}), which is not followed; give the final URL")
        if status in (HTTPStatus.NOT_FOUND, HTTPStatus.METHOD_NOT_ALLOWED):
            return EndpointError(f"{endpoint.url} answered {status} ({said}); check the URL and the model's name")
        if status == HTTPStatus.PAYMENT_REQUIRED:
            return EndpointError(f"{endpoint.url} answered {status} ({said}); check the account's credit")
        return ServerError(f"the server answered {status} ({said})")

    def _unreached(self, error: Exception) -> EndpointError | None:
        import httpx2

        if isinstance(error.__cause__, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.ProxyError):
            return EndpointError(f"cannot connect to {self._endpoint.url}; check the URL, and that the server runs")
        return None


class OpenAIApi(Api):
    """Chat completions, as OpenAI, llama.cpp, Ollama and vLLM serve them."""

    def __init__(self, endpoint: Endpoint, options: Mapping[str, Any]) -> None:
        import openai

        super().__init__(endpoint)
        self._sdk, self._client = openai, openai.OpenAI(**options)

    def _send(self, request: Request, refused: frozenset[str]) -> Reply:
        usual = _SAMPLING_TEMPERATURE if request.run else 0
        temperature = usual if request.temperature is None else request.temperature
        body: dict[str, Any] = {"seed": request.run, "temperature": temperature}
        # OpenAI's reasoning models know only the newer name, and Ollama only the older.
        newer = self._endpoint.is_makers or "max_tokens" in refused
        body["max_completion_tokens" if newer else "max_tokens"] = request.max_tokens
        if self._endpoint.is_makers:
            body["store"] = False
        if request.schema:
            form = {"name": "answer", "strict": True, "schema": request.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": form}
        completion = self._client.chat.completions.create(
            model=request.model,
            messages=[{"role": "system", "content": request.system}, {"role": "user", "content": request.user}],
            **{name: value for name, value in body.items() if name not in refused},
        )
        choice = completion.choices[0]
        reason = "content_filter" if choice.message.refusal else choice.finish_reason
        faults = {"stop": None, "length": CUT_OFF, "content_filter": REFUSED}
        tokens = completion.usage.prompt_tokens if completion.usage else 0
        return _reply([choice.message.content], tokens, faults.get(reason, _stopped(reason)))


class AnthropicApi(Api):
    """Messages. It has no seed, so only the cache makes a run repeat."""

    def __init__(self, endpoint: Endpoint, options: Mapping[str, Any]) -> None:
        import anthropic

        super().__init__(endpoint)
        self._sdk, self._client = anthropic, anthropic.Anthropic(**options, open_telemetry=False)

    def _send(self, request: Request, refused: frozenset[str]) -> Reply:
        body: dict[str, Any] = {}
        if request.schema:
            schema = self._sdk.transform_schema(dict(request.schema))
            body["output_config"] = {"format": {"type": "json_schema", "schema": schema}}
        if request.temperature is not None and "temperature" not in refused:
            body["extra_body"] = {"temperature": request.temperature}  # the SDK has dropped the parameter
        message = self._client.messages.create(
            model=request.model,
            system=request.system,
            messages=[{"role": "user", "content": request.user}],
            max_tokens=request.max_tokens,
            **body,
        )
        faults = {"end_turn": None, "max_tokens": CUT_OFF, "model_context_window_exceeded": CUT_OFF, "refusal": REFUSED}
        counts = ("input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens")
        tokens = sum(getattr(message.usage, name, 0) or 0 for name in counts)
        texts = [block.text for block in message.content if block.type == "text"]
        return _reply(texts, tokens, faults.get(message.stop_reason, _stopped(message.stop_reason)))


def connect(endpoint: Endpoint, timeout: float, transport: "httpx2.BaseTransport | None" = None) -> Api:
    """The client for an endpoint. It is given everything, so the SDKs' base-URL variables have no say."""
    with needs_extra("llm", "A language model"):
        options = {"base_url": endpoint.url, "api_key": _STAND_IN_KEY, "timeout": timeout, "max_retries": RETRIES}
        options["http_client"] = endpoint.http_client(transport)
        return OpenAIApi(endpoint, options) if endpoint.api == OPENAI else AnthropicApi(endpoint, options)


def _reply(texts: list[str | None], tokens: int | None, fault: str | None) -> Reply:
    text = "".join(filter(None, texts))
    return Reply(text, int(tokens or 0), fault or (None if text.strip() else "the answer is empty"))


def _stopped(reason: object) -> str:
    return f"the answer stopped early ({reason!r:.40})"


def _refused_setting(complaint: str, refused: frozenset[str]) -> str | None:
    """The optional setting that a server complains of."""
    signs = {"temperature": "temperature", "seed": "seed", "max_tokens": "max_completion_tokens"}
    return next((setting for setting, sign in signs.items() if sign in complaint and setting not in refused), None)
