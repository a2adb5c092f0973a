"""Talks to an OpenAI-compatible chat server. No other module of the project opens a network address."""

import ipaddress
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any
from urllib.parse import SplitResult, urlsplit

from uml_bridge.errors import BridgeError

KEY_VARIABLE = "UML_BRIDGE_API_KEY"
RETRIES = 4  # after a time-out, a 429 or a 5xx, with the library's back-off

Message = dict[str, str]

_FULL_CONTEXT = ("context", "too long", "too many tokens", "too large")  # servers have no common code for it
_LONGEST_DETAIL = 300  # characters


class ServerError(BridgeError):
    """The chat server cannot be reached, or gives no usable answer."""


class ContextFullError(ServerError):
    """The prompt does not fit into the chat model's context."""


@dataclass(frozen=True)
class Reply:
    text: str
    is_cut: bool = False  # at the token limit


class ChatServer:
    def __init__(self, url: str, model: str, *, timeout: float, most_tokens: int | None = None) -> None:
        address = _checked(url)
        self.url = address._replace(path=address.path.rstrip("/").removesuffix("/chat/completions") or "/v1").geturl()
        self.model, self._timeout, self._is_local = model, timeout, _is_loopback(address.hostname or "")
        self._key = os.environ.get(KEY_VARIABLE, "").strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise ServerError(f"{KEY_VARIABLE} holds characters that no key has.", hint="Copy the key again.")
        self._options: dict[str, Any] = {"temperature": 0} | ({"max_tokens": most_tokens} if most_tokens else {})
        try:
            import openai
        except ImportError:
            hint = "Run: pip install 'uml-bridge[chat]'. --prompt works without it."
            raise ServerError("Asking a server needs the extra 'chat'.", hint=hint) from None
        # A redirect or a proxy would take the text to another address than the one that the user gave.
        http = openai.DefaultHttpxClient(follow_redirects=False, trust_env=not self._is_local)
        with _without_openai_variables():
            self._client = openai.OpenAI(
                base_url=self.url, api_key=self._key or "none", timeout=timeout, max_retries=RETRIES, http_client=http
            )

    def close(self) -> None:
        self._client.close()

    def ask(self, messages: list[Message]) -> Reply:
        import openai

        try:
            completion = self._completion(messages)
            choice = completion.choices[0]
            text, refusal = choice.message.content or "", getattr(choice.message, "refusal", None)
            is_filtered, is_cut = (choice.finish_reason == reason for reason in ("content_filter", "length"))
        except openai.APITimeoutError:
            hint = "Raise --timeout, or lower --part-words."
            raise ServerError(f"{self.url} gave no answer within {self._timeout:g} seconds.", hint=hint) from None
        except openai.APIConnectionError as error:
            cause = self.quoted(str(error.__cause__ or error))
            raise ServerError(f"Cannot reach {self.url}: {cause}.", hint="Is the server running?") from None
        except openai.APIStatusError as error:
            raise self._status_error(error.status_code, error.body) from None
        except (AttributeError, LookupError, TypeError, ValueError):  # the library does not check what it gets
            raise self._no_chat_server() from None
        if refusal or is_filtered:
            raise ServerError(f"{self.model} refused: {self.quoted(str(refusal or 'its content filter stopped it'))}.")
        if not isinstance(text, str):
            raise self._no_chat_server()
        return Reply(text, is_cut)

    def quoted(self, words: str) -> str:
        """The server's words on one short line, without control characters or the key."""
        words = words.replace(self._key, "***") if self._key else words
        return "".join(filter(str.isprintable, " ".join(words.split())))[:_LONGEST_DETAIL].rstrip(".")

    def _completion(self, messages: Any) -> Any:
        """Sends the request, and again without the temperature or `max_tokens` if a reasoning model refuses those."""
        import openai

        try:
            return self._client.chat.completions.create(model=self.model, messages=messages, **self._options)
        except openai.BadRequestError as error:
            if error.param not in self._options.keys() & {"temperature", "max_tokens"}:
                raise
            value = self._options.pop(str(error.param))
            if error.param == "max_tokens":
                self._options["max_completion_tokens"] = value
        return self._completion(messages)

    def _no_chat_server(self) -> ServerError:
        return ServerError(f"{self.url} does not answer as a chat server does.", hint="Most addresses end in /v1.")

    def _status_error(self, status: int, body: object) -> ServerError:
        detail = self.quoted(str(body.get("message", body) if isinstance(body, dict) else body or "no reason given"))
        cause = f"{self.url} answered {status}: {detail}."
        if status == 413 or (status in (400, 422, 500) and any(sign in detail.lower() for sign in _FULL_CONTEXT)):
            return ContextFullError(cause, hint="Give the chat model a context of 8,000 tokens or more.")
        if status in (401, 403):
            return ServerError(cause, hint=f"{'Check' if self._key else 'Put'} the key in {KEY_VARIABLE}.")
        if status == 404:
            return ServerError(cause, hint="Check --chat-model and --url; most addresses end in /v1.")
        if 300 <= status < 400:
            return ServerError(cause, hint="It points to another address. The text goes only to the one in --url.")
        return ServerError(cause, hint="Try again later." if status == 429 or status >= 500 else "")


@contextmanager
def _without_openai_variables() -> Iterator[None]:
    """Hides the OPENAI_ variables, from which the library would send account names to any server."""
    hidden = {name: os.environ.pop(name) for name in list(os.environ) if name.startswith("OPENAI_")}
    try:
        yield
    finally:
        os.environ.update(hidden)


def _checked(url: str) -> SplitResult:
    try:
        address = urlsplit(url.strip())
        is_valid = address.scheme in ("http", "https") and address.hostname and address.port != 0 and url.isprintable()
    except ValueError:
        is_valid = False
    if not is_valid:
        raise ServerError("--url is no web address.", hint="Write it as http://localhost:8080/v1.")
    if address.username or address.password or address.query:
        raise ServerError("--url holds a password or a query.", hint=f"Put the key in {KEY_VARIABLE}.")
    return address


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
