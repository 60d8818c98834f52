"""Any server that speaks OpenAI's chat completions, through the openai SDK."""

import os
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, Literal
from urllib.parse import urlsplit

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt, validate_call

from cbeval.backends.api_replies import Transient, read_completion, read_error
from cbeval.backends.base import Generate, Request, Result, Retry, Score
from cbeval.backends.pool import Pool
from cbeval.errors import InputError, Stopped
from cbeval.terminal import messages

if TYPE_CHECKING:
    import ssl

    import openai

OPENAI = "https://api.openai.com"
# A provider's key is tied to its address, so pointing a preset elsewhere cannot leak it.
PROVIDER_KEYS = {
    OPENAI: "OPENAI_API_KEY",
    "https://api.anthropic.com": "ANTHROPIC_API_KEY",
    "https://generativelanguage.googleapis.com": "GEMINI_API_KEY",
    "https://api.mistral.ai": "MISTRAL_API_KEY",
    "https://openrouter.ai": "OPENROUTER_API_KEY",
}
PLAIN_HEADERS = {
    "host",
    "accept",
    "accept-encoding",
    "content-type",
    "content-length",
    "user-agent",
}
# Replacing a shorter key, such as "none", would damage replies.
SHORTEST_SECRET = 8
ATTEMPTS_TO_CONNECT = 3
MALFORMED_BEFORE_EMPTY = 4


@cache
def _certificates() -> "ssl.SSLContext":
    import httpx2

    return httpx2.create_ssl_context()


class ApiBackend:
    @validate_call
    def __init__(
        self,
        *,
        name: str,
        base_url: str,
        api_key_env: str | None = None,
        concurrency: Annotated[int, Field(ge=1, le=1000)] = 16,
        timeout: PositiveFloat = 120.0,
        retries: NonNegativeInt = 8,
        backoff: PositiveFloat = 0.25,
        top_logprobs: PositiveInt = 20,
        score_tokens: PositiveInt = 1,
        max_tokens_field: Literal["max_tokens", "max_completion_tokens"] = "max_tokens",
        body: dict[str, Any] | None = None,
        sampling: dict[str, Any] | None = None,
    ) -> None:
        """`body` goes with every request. `sampling` switches a server's own truncation off."""
        address = urlsplit(base_url)
        if address.scheme not in ("http", "https") or not address.hostname:
            raise InputError("model.base_url must be an address such as http://localhost:8000/v1.")
        self._name, self._base_url = name, base_url.rstrip("/")
        self._server = f"{address.scheme}://{address.netloc.lower()}"
        self._key_variable = api_key_env or PROVIDER_KEYS.get(self._server)
        self._timeout = timeout
        self._body = {k: v for k, v in (body or {}).items() if v is not None}
        self._sampling = {k: v for k, v in (sampling or {}).items() if v is not None}
        self._scoring = {"logprobs": True, "top_logprobs": top_logprobs}
        self._score_tokens, self._max_tokens_field = score_tokens, max_tokens_field
        self._pool = Pool(self._send, concurrency, retries, backoff)
        self._idle: deque[openai.OpenAI] = deque()
        self._key = ""
        self._unknown_fields: set[str] = set()
        self._gave_logprobs = self._reached = False
        self._failed_connections = 0
        self._malformed: Counter[Request] = Counter()

    def identity(self) -> Mapping[str, Any]:
        return {
            "kind": "api",
            "name": self._name,
            "base_url": self._base_url,
            "body": self._body,
            "sampling": self._sampling,
            **self._scoring,
        }

    def statistics(self) -> Mapping[str, float]:
        return {"retries": self._pool.retried}

    def run(self, requests: Iterable[Request]) -> Iterator[tuple[Request, Result | Retry]]:
        self._key = self._read_key()
        return self._pool.run(requests)

    def _read_key(self) -> str:
        if not self._key_variable:
            return ""
        key = os.environ.get(self._key_variable, "").strip()
        if not key:
            raise InputError(
                f"{self._name} needs a key: set the environment variable {self._key_variable}. "
                "dry_run=true prices the run without one."
            )
        if not re.fullmatch(r"[!-~]+", key):
            raise InputError(f"{self._key_variable} holds a space or a character that no key has.")
        return key

    @contextmanager
    def _client(self) -> "Iterator[openai.OpenAI]":
        """One for each request in flight: a shared one polls all its connections at every call."""
        try:
            client = self._idle.pop()
        except IndexError:
            client = self._connect()
        try:
            yield client
        finally:
            self._idle.append(client)

    def _connect(self) -> "openai.OpenAI":
        import httpx2
        import openai

        def set_headers(request: httpx2.Request) -> None:
            # The SDK adds keys, organisation and headers from OPENAI_* variables for any host.
            if self._server != OPENAI:
                for header in set(request.headers) - PLAIN_HEADERS:
                    del request.headers[header]
            if self._key:
                request.headers["Authorization"] = f"Bearer {self._key}"

        http = openai.DefaultHttpxClient(
            event_hooks={"request": [set_headers]},
            follow_redirects=False,
            verify=_certificates(),
        )
        return openai.OpenAI(
            base_url=self._base_url,
            api_key="set by the hook",
            http_client=http,
            timeout=httpx2.Timeout(self._timeout, connect=min(10.0, self._timeout)),
            max_retries=0,
        )

    def _request_body(self, request: Request) -> dict[str, Any]:
        if isinstance(request, Score):
            fields = {self._max_tokens_field: self._score_tokens, **self._scoring}
        else:
            known = {k: v for k, v in self._sampling.items() if k not in self._unknown_fields}
            fields = {self._max_tokens_field: request.max_tokens, **known}
        turns = [{"role": role, "content": content} for role, content in request.messages]
        return {**self._body, "model": self._name, "messages": turns, **fields}

    def _send(self, request: Request) -> Result | Transient:
        import httpx2
        import openai

        address, body = f"{self._base_url}/chat/completions", self._request_body(request)
        try:
            with self._client() as client:
                response = client.post(address, body=body, cast_to=httpx2.Response)
        except openai.APIStatusError as error:
            response = error.response
        except openai.APIConnectionError as error:
            unsent = isinstance(error.__cause__, httpx2.ConnectError | httpx2.ConnectTimeout)
            return self._lost(self._without_key(repr(error.__cause__ or error)), unsent)
        self._reached = True
        status, text = response.status_code, self._without_key(response.text)
        if status == 200:
            # A reply with no content is a fault, until the same request keeps getting it.
            outcome = read_completion(text, self._malformed[request] >= MALFORMED_BEFORE_EMPTY)
            if isinstance(outcome, Transient):
                self._malformed[request] += 1
                return outcome
            return self._checked(request, outcome)
        if isinstance(request, Generate) and status in (400, 422):
            # Servers name their truncation settings differently, and some refuse the others' names.
            named = {f for f in self._sampling if f in body and re.search(rf"\b{f}\b", text)}
            if named:
                self._unknown_fields |= named
                messages.print(
                    f"warning: {self._server} refuses {', '.join(sorted(named))}, so its own "
                    "default applies. If it takes another value, set that under model.sampling."
                )
                return self._send(request)
        remedy = (
            f"check {self._key_variable}"
            if self._key_variable
            else "put it in an environment variable, and name that with model.api_key_env=NAME"
        )
        return read_error(status, text, response.headers, self._server, remedy)

    def _lost(self, cause: str, unsent: bool) -> Transient:
        self._failed_connections += unsent
        if not self._reached and self._failed_connections >= ATTEMPTS_TO_CONNECT:
            raise Stopped(
                f"Cannot connect to {self._base_url} ({cause}). "
                "Start the server, or check model.base_url and the network."
            )
        return Transient(f"no reply from {self._server} ({cause})", maybe_billed=not unsent)

    def _checked(self, request: Request, result: Result) -> Result | Transient:
        result = replace(result, served=result.served or self._name)
        if isinstance(request, Generate) or result.finish == "refused":
            return result
        if result.logprobs:
            self._gave_logprobs = True
        elif not self._gave_logprobs:
            raise InputError(
                f"{self._server} answered with text but no logprobs. "
                "Use model.readout=sample to estimate the probabilities from sampled replies."
            )
        elif result.text or result.finish == "length":
            return Transient("a reply without logprobs; model.readout=sample needs none", True)
        return result

    def _without_key(self, text: str) -> str:
        """Servers quote the key in their errors, and errors are printed."""
        return text.replace(self._key, "***") if len(self._key) >= SHORTEST_SECRET else text
