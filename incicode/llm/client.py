"""`LanguageModel`: every request passes through it, to be masked, cached, limited and validated."""

import hashlib
import json
import logging
import os
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import asdict
from functools import cached_property
from multiprocessing.pool import ThreadPool
from pathlib import Path
from threading import BoundedSemaphore, Event, Lock
from typing import TYPE_CHECKING, Any, TypeVar
from weakref import WeakValueDictionary

from incicode.errors import InputError
from incicode.files import StrPath
from incicode.llm.apis import Api, EndpointError, NoAnswerError, Request, ServerError, connect
from incicode.llm.endpoint import Endpoint
from incicode.llm.prompt import Prompt, parse_answer
from incicode.messages import tr
from incicode.text.masking import Identifiers, Masks

if TYPE_CHECKING:
    import httpx2

log = logging.getLogger(__name__)

T = TypeVar("T")
R = TypeVar("R")

CACHE_VERSION = 1
MAX_CONCURRENCY = 64
MAX_FAILURES_IN_A_ROW = 20
_PROGRESS_SECONDS = 30


class LanguageModel:
    """A language model on a server. It connects on first use.

    Parameters
    ----------
    url : str
        The server's address, such as "http://127.0.0.1:8080/v1".
    name : str
        The model's name at that server.
    api : {"openai", "anthropic"}, optional
        The API that the server speaks. The default is "openai", except at Anthropic's own host.
    key_env : str, optional
        The environment variable that holds the server's key.
    names : iterable of str
        Names to mask, besides the identifiers that are known by their shape.
    mask : bool
        False turns masking off, but only for a server on this machine and without `names`.
    cache : path or bool
        The folder in which answers are kept. True is the user's cache folder, and False keeps none.
    concurrency : int
        The most requests under way at once.
    timeout : float
        The seconds to wait for a reply.
    max_tokens : int
        The length of the longest answer.
    temperature : float, optional
        The default is 0, and 0.7 for repeated runs. Anthropic's API gets none by default.
    transport : httpx2.BaseTransport, optional
        A replacement for the HTTP layer, as for a private certificate.

    Attributes
    ----------
    calls : Counter
        How many prompts were "sent", and how many were "cached".
    identifiers : Identifiers or None
        What is masked, if anything is.

    Examples
    --------
    >>> model = LanguageModel("https://llm.example/v1", "NAME", names=["Ann Lee"])
    >>> model.preview(Prompt("Summarise.", "Ann Lee flew N123AB.")).splitlines()[-1]
    '"[NAME_1] flew [REGISTRATION_1]."'
    """

    def __init__(
        self,
        url: str,
        name: str,
        *,
        api: str | None = None,
        key_env: str | None = None,
        names: Iterable[str] = (),
        mask: bool = True,
        cache: StrPath | bool = True,
        concurrency: int = 4,
        timeout: float = 300,
        max_tokens: int = 4096,
        temperature: float | None = None,
        transport: "httpx2.BaseTransport | None" = None,
    ) -> None:
        if not name.strip():
            raise InputError(tr("the language model has no name; give the one that its server knows it by"))
        if not 1 <= concurrency <= MAX_CONCURRENCY:
            raise InputError(
                tr(
                    "`concurrency=` is {concurrency}; give a number from 1 to {limit}",
                    concurrency=concurrency,
                    limit=MAX_CONCURRENCY,
                )
            )
        if not (0 < timeout <= 86_400 and max_tokens > 0):
            raise InputError(tr("`timeout=` and `max_tokens=` must be above 0, and the time-out at most a day"))
        if temperature is not None and not 0 <= temperature <= 2:
            raise InputError(
                tr("`temperature=` is {temperature:g}; give a number from 0 to 2", temperature=temperature)
            )
        self.endpoint, self.name = Endpoint.parse(url, api, key_env, transport), name
        self.concurrency, self.timeout = concurrency, timeout
        self.max_tokens, self.temperature = max_tokens, temperature
        # Ollama passes requests for a "cloud" model on to another machine, and only the model's name shows that.
        is_local = self.endpoint.is_loopback and not name.lower().endswith((":cloud", "-cloud"))
        names = [names] if isinstance(names, str) else list(names)
        self.identifiers = Identifiers(names) if mask or names or not is_local else None
        self.calls: Counter[str] = Counter()
        self._cache = AnswerCache(cache, self.endpoint)
        self._has_answered = False
        # The failures since the last answer, by user message, so that the runs of one report count once.
        self._failures: dict[str, NoAnswerError] = {}
        self._lock, self._slots = Lock(), BoundedSemaphore(concurrency)
        self._request_locks: WeakValueDictionary[str, Lock] = WeakValueDictionary()

    def __repr__(self) -> str:
        return f"LanguageModel({self.endpoint.url!r}, {self.name!r})"

    def ask(self, prompt: Prompt, run: int = 0) -> Any:
        """Send a prompt, unless its answer is in the cache.

        Parameters
        ----------
        prompt : Prompt
            Every part of it is masked before it is sent.
        run : int
            Run 0 asks for the likeliest answer. Each other number draws a sample, which is cached separately.

        Returns
        -------
        any JSON value
            The answer, valid by the prompt's schema, with the masked words put back.

        Raises
        ------
        NoAnswerError
            If this prompt got no usable answer.
        EndpointError
            If no prompt can get one.
        """
        masks = Masks(self.identifiers)
        request = self._request(prompt, run, masks)
        with self._lock:
            key = self._cache.key(request, self._weights)
            request_lock = self._request_locks.setdefault(key, Lock())
        # Copies of a report wait for one answer, which is also what the cache gives them in a rerun.
        with request_lock:
            cached = self._cache.get(key)
            with self._lock:
                self.calls["sent" if cached is None else "cached"] += 1
            try:
                answer = self._complete(request) if cached is None else cached
                value = parse_answer(answer, request.schema)
            except NoAnswerError as error:
                self._count_failure(request, error)
                raise
            self._has_answered, self._failures = True, {}
            if cached is None:
                self._cache.put(key, answer)
        return masks.restore(value)

    def preview(self, prompt: Prompt) -> str:
        """Show a prompt as it would be sent, and send nothing.

        Parameters
        ----------
        prompt : Prompt

        Returns
        -------
        str
            The system message and the user message, both masked.
        """
        request = self._request(prompt)
        return f"[system]\n{request.system}\n\n[user]\n{request.user}"

    def is_cached(self, prompt: Prompt, run: int = 0) -> bool:
        """Whether the cache holds the answer, going by the weights that the server was last known to have."""
        weights = self._cache.get(self._cache.key())
        return self._cache.get(self._cache.key(self._request(prompt, run), weights)) is not None

    def check_server(self, harmless: Prompt) -> None:
        """Raise `EndpointError` if the server has turned down the last prompts, and turns down this one too."""
        if any(isinstance(error, ServerError) for error in self._failures.values()):
            try:
                self._api.send(self._request(harmless))
            except ServerError as error:
                raise EndpointError(
                    tr("every request to {url} fails: {error}", url=self.endpoint.url, error=error)
                ) from None

    def map(self, function: Callable[[T], R], items: Iterable[T]) -> list[R]:
        """Call a function that asks this model on each item, several at once. The first exception stops the rest."""
        inputs, stop = list(items), Event()
        results: dict[int, R] = {}

        def work(number: int) -> None:
            try:
                if not stop.is_set():
                    results[number] = function(inputs[number])
            except BaseException:
                stop.set()
                raise

        last_logged = time.monotonic()
        # Unlike an executor's, this pool's threads do not hold up a program that is interrupted.
        with ThreadPool(self.concurrency) as pool:
            for _ in pool.imap_unordered(work, range(len(inputs))):
                if time.monotonic() - last_logged > _PROGRESS_SECONDS:
                    log.info(
                        tr("The language model has done {done:,} of {total:,}.", done=len(results), total=len(inputs))
                    )
                    last_logged = time.monotonic()
        return [results[number] for number in range(len(inputs))]

    @cached_property
    def _api(self) -> Api:
        return connect(self.endpoint, self.timeout)

    @cached_property
    def _weights(self) -> str | None:
        """Which weights the server has. That is cached too, so that the cache also serves while the server is off."""
        weights = self.endpoint.weights() if self._cache.folder and not self.endpoint.is_official else None
        if weights:
            self._cache.put(self._cache.key(), weights)
        return self._cache.get(self._cache.key())

    def _request(self, prompt: Prompt, run: int = 0, masks: Masks | None = None) -> Request:
        masks = masks or Masks(self.identifiers)
        masked = Prompt(*masks.hide([prompt.instructions, prompt.data, prompt.schema]))
        return Request(self.name, masked.system, masked.user, masked.schema, self.max_tokens, self.temperature, run)

    def _complete(self, request: Request) -> str:
        with self._lock:
            api = self._api
        with self._slots:
            return api.complete(request)

    def _count_failure(self, request: Request, error: NoAnswerError) -> None:
        """Once the model has given a usable answer, an unusable one is blamed on its report, and does not count."""
        if isinstance(error, ServerError) or not self._has_answered:
            self._failures[request.user] = error
        if len(self._failures) >= MAX_FAILURES_IN_A_ROW:
            raise EndpointError(
                tr(
                    "{count} requests in a row failed, the last because {error}",
                    count=MAX_FAILURES_IN_A_ROW,
                    error=error,
                )
            ) from None


class AnswerCache:
    """One server's answers on disk, a file each. They quote reports, so only their owner may open them."""

    def __init__(self, folder: StrPath | bool, endpoint: Endpoint) -> None:
        if folder is True:
            folder = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "incicode", "llm")
        self.folder = None if folder is False else Path(folder)
        self._endpoint = endpoint

    def key(self, request: Request | None = None, weights: str | None = None) -> str:
        """A digest of everything that is sent. Without a request, it is the key of the server's last known weights."""
        parts = [CACHE_VERSION, self._endpoint.url, self._endpoint.api, request and asdict(request)]
        sent = json.dumps([*parts, weights] if weights else parts, sort_keys=True)
        return hashlib.sha256(sent.encode()).hexdigest()

    def get(self, key: str) -> str | None:
        """The answer, unless there is none or its file is damaged."""
        try:
            answer = self.folder and json.loads((self.folder / key[:2] / key).read_bytes())["answer"]
        except (FileNotFoundError, ValueError, KeyError, TypeError):
            return None
        return answer if isinstance(answer, str) else None

    def put(self, key: str, answer: str) -> None:
        """Keep an answer, if there is a folder for the cache."""
        if self.folder is None:
            return
        path = self.folder / key[:2] / key
        for parent in reversed(path.parents):
            if not parent.exists():
                parent.mkdir(mode=0o700, exist_ok=True)
                parent.chmod(0o700)  # whatever the umask
        with tempfile.NamedTemporaryFile("w", dir=path.parent, suffix=".partial", delete=False) as file:
            json.dump({"answer": answer}, file)
        Path(file.name).chmod(0o600)
        Path(file.name).replace(path)
