"""A language model's server: its address, whether it is on this machine, and which key may be sent to it."""

import os
import re
from dataclasses import dataclass, field
from ipaddress import ip_address
from typing import TYPE_CHECKING, Self
from urllib.parse import urlsplit

from incicode.errors import InputError, needs_extra
from incicode.messages import tr, translatable
from incicode.yamlfile import unknown

if TYPE_CHECKING:
    import httpx2

OPENAI, ANTHROPIC = APIS = ("openai", "anthropic")

# The API and the key's variable of each provider. A provider's key goes to its own hosts, and nowhere else.
_OFFICIAL_HOSTS = {
    "api.anthropic.com": (ANTHROPIC, "ANTHROPIC_API_KEY"),
    "api.openai.com": (OPENAI, "OPENAI_API_KEY"),
    **{f"{region}.api.openai.com": (OPENAI, "OPENAI_API_KEY") for region in ("ae", "au", "eu", "in", "jp", "us")},
}
# The starts of the only header names that are sent.
_HEADERS = ("host", "accept", "content-", "connection", "user-agent", "anthropic-version", "x-stainless-")
_ACCOUNT_HEADERS = ("openai-organization", "openai-project")


@dataclass(frozen=True, slots=True)
class Endpoint:
    """A server's address and API. It holds the name of the key's variable, never the key."""

    url: str
    host: str
    api: str
    key_env: str | None = field(repr=False)  # it may be the key itself, given by mistake
    query: str
    """The `api-version=...` of a deployment at Azure."""
    transport: "httpx2.BaseTransport | None" = field(repr=False)

    @classmethod
    def parse(cls, url: str, api: str | None, key_env: str | None, transport: "httpx2.BaseTransport | None") -> Self:
        """Check an address. Messages do not repeat it, since a faulty one may hold a secret."""
        try:
            parts = urlsplit(url.strip())
            host, _ = parts.hostname, parts.port
        except ValueError:
            host = None
        if not host or parts.scheme not in ("http", "https") or "\\" in url or len(url.split()) > 1:
            raise InputError(tr("the language model's address must be a URL, such as http://127.0.0.1:8080/v1"))
        if "@" in parts.netloc or parts.fragment or not re.fullmatch(r"(api-version=[\w.-]+)?", parts.query, re.ASCII):
            raise InputError(tr("the language model's URL must hold no password, and no query but api-version"))
        official_api, official_key = _OFFICIAL_HOSTS.get(host, (OPENAI, None))
        if official_key and parts.scheme != "https":
            raise InputError(tr("write https://{host}, so that the key and the reports travel encrypted", host=host))
        api = api or official_api
        if api not in APIS:
            raise InputError(unknown(tr("API"), api, APIS))
        # Anthropic's SDK adds the version to the path; OpenAI's expects it.
        path = parts.path.rstrip("/").removesuffix("/chat/completions").removesuffix("/messages")
        path = path.removesuffix("/v1") if api == ANTHROPIC else path or "/v1"
        base_url = f"{parts.scheme}://{parts.netloc.lower()}{path}"
        return cls(base_url, host, api, key_env or official_key, parts.query, transport)

    @property
    def is_loopback(self) -> bool:
        """Only `localhost` and literal loopback addresses count: what another name resolves to can change."""
        try:
            return self.host == "localhost" or ip_address(self.host).is_loopback
        except ValueError:
            return False

    @property
    def is_official(self) -> bool:
        """Whether the host is OpenAI's or Anthropic's own."""
        return self.host in _OFFICIAL_HOSTS

    def key(self) -> str:
        """The key for this host, or an empty string if it needs none."""
        if not self.key_env:
            return ""
        key = os.environ.get(self.key_env, "").strip()
        if not (key and key.isascii() and key.isprintable()):
            # What was given as a variable's name may be the key itself.
            known = any(self.key_env == name for _, name in _OFFICIAL_HOSTS.values())
            variable = self.key_env if known else tr("the variable that `key_env=` names")
            raise InputError(tr("{variable} holds no key; set it in the environment", variable=variable))
        return key

    def http_client(self) -> "httpx2.Client":
        """A client whose requests reach this host alone: no redirect, and for loopback no proxy."""
        import httpx2

        self.key()  # a missing key is reported before any request
        return httpx2.Client(
            follow_redirects=False,
            trust_env=not self.is_loopback,
            event_hooks={"request": [self._set_headers]},
            transport=self.transport,
        )

    def weights(self) -> str | None:
        """The name and size of the weights in llama.cpp, which accepts any model name. None for any other server."""
        with needs_extra("llm", translatable("A language model")):
            import httpx2

        try:
            with self.http_client() as client:
                [model] = client.get(f"{self.url.removesuffix('/v1')}/v1/models").json()["data"]
            return f"{model['id']} {model['meta']['size']}" if model["owned_by"] == "llamacpp" else None
        except (httpx2.HTTPError, ValueError, LookupError, TypeError):
            return None

    def _set_headers(self, request: "httpx2.Request") -> None:
        """Remove the headers that the SDKs take from the environment, and add the key, which the SDKs never see."""
        allowed = _HEADERS + _ACCOUNT_HEADERS if self.is_official else _HEADERS
        for name in [name for name in request.headers if not name.startswith(allowed)]:
            del request.headers[name]
        if key := self.key():
            request.headers.update({"api-key": key} if self.query else {"Authorization": f"Bearer {key}"})
        if self.query:
            request.url = request.url.copy_with(query=self.query.encode())
