"""Serves one review to the browser of the user who started it, and to nobody else."""

import logging
from collections.abc import Iterable
from hmac import compare_digest
from secrets import token_urlsafe
from typing import Annotated, Any
from wsgiref.types import StartResponse, WSGIEnvironment

import msgspec
from waitress.server import create_server

from uml_bridge.commands.convert import Conversion
from uml_bridge.errors import BridgeError, InputError
from uml_bridge.report.page import as_json, page_of
from uml_bridge.review.gestures import Gesture
from uml_bridge.review.session import ReviewSession

_Coordinate = Annotated[int, msgspec.Meta(ge=-1_000_000, le=1_000_000)]
_Reply = tuple[str, list[tuple[str, str]], str]

_LOOPBACK = "127.0.0.1"
_LARGEST_REQUEST = 100_000  # bytes
_HEADERS = [
    ("Cache-Control", "no-store"),
    ("Content-Security-Policy", "frame-ancestors 'none'"),  # the page holds the rest, as a report needs it too
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("Referrer-Policy", "same-origin"),
    ("X-Content-Type-Options", "nosniff"),
]
_FORBIDDEN: _Reply = (
    "403 Forbidden",
    [("Content-Type", "text/plain")],
    "Open the address that uml-bridge review has printed.",
)


class _PageRequest(msgspec.Struct, forbid_unknown_fields=True):
    """No request names a file."""

    ask: str
    version: int = -1  # of the state that the page shows
    text_digest: str = ""
    shown: int = 0  # which diagram
    centre: tuple[_Coordinate, _Coordinate] | None = None  # of the part of it that is in sight
    gesture: Gesture | None = None
    value: str = ""


class ReviewServer:
    def __init__(self, session: ReviewSession, port: int = 0) -> None:
        self._session = session
        logging.getLogger("waitress").setLevel(logging.ERROR)  # it warns of waiting requests, which are meant to wait
        try:
            # One thread, since pyecore is not thread-safe and decisions must come one after another.
            server: Any = create_server(
                self._serve, host=_LOOPBACK, port=port, threads=1, max_request_body_size=_LARGEST_REQUEST
            )
        except OSError as error:
            raise InputError(f"Cannot listen on port {port}: {error.strerror}.", hint="Choose another.") from None
        self._server = server
        self._host = f"{_LOOPBACK}:{self._server.effective_port}"
        self._path = f"/{token_urlsafe(24)}/"
        self._ticket: str | None = f"/{token_urlsafe(24)}"
        self.address = f"http://{self._host}{self._path}"
        # Other users can read a browser's command line, so that gets an address which works only once.
        self.first_address = f"http://{self._host}{self._ticket}"

    def run(self) -> None:
        """Serves until Ctrl-C, and lets the request in hand finish."""
        self._server.run()

    def close(self) -> None:
        """Ends `run` from another thread."""
        self._server.task_dispatcher.shutdown()
        self._server.trigger.pull_trigger(lambda: self._server.asyncore.close_all(self._server._map))

    def _serve(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        status, headers, body = self._reply(environ)
        start(status, [*headers, *_HEADERS])
        return [body.encode(errors="replace")]

    def _reply(self, environ: WSGIEnvironment) -> _Reply:
        path, method, origin = environ["PATH_INFO"].encode(), environ["REQUEST_METHOD"], environ.get("HTTP_ORIGIN")
        is_own_origin = origin == f"http://{self._host}"
        if environ.get("HTTP_HOST") != self._host or not (is_own_origin or (origin is None and method == "GET")):
            return _FORBIDDEN
        if self._ticket and compare_digest(path, self._ticket.encode()):
            self._ticket = None
            return "303 See Other", [("Location", self._path)], ""
        if not compare_digest(path, self._path.encode()) or method not in ("GET", "POST"):
            return _FORBIDDEN
        if method == "GET":
            self._session.follow_disk()
            state = self._session.state()
            page = page_of(state["view"].title, state, is_served=True)
            return "200 OK", [("Content-Type", "text/html; charset=utf-8")], page
        try:
            request = msgspec.json.decode(environ["wsgi.input"].read(), type=_PageRequest)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            return "400 Bad Request", [("Content-Type", "text/plain; charset=utf-8")], str(error)
        return "200 OK", [("Content-Type", "application/json")], as_json(_answer(self._session, request))


def _answer(session: ReviewSession, request: _PageRequest) -> dict[str, object]:
    """The outcome of a request, and the new state if the page's own is out of date."""
    try:
        session.follow_disk()
        answer = _outcome(session, request)
    except (BridgeError, OSError) as error:
        answer = {"error": str(error), "rewording": getattr(error, "rewording", "")}
    return answer | ({} if request.version == session.version else {"state": session.state(request.text_digest)})


def _outcome(session: ReviewSession, request: _PageRequest) -> dict[str, object]:
    match request.ask:
        case "news":
            session.prepare()
            return {}
        case "decide" if request.gesture:
            return {"made": session.decide(request.gesture, request.shown, request.centre)}
        case "undo" | "redo":
            if request.version != session.version:
                raise InputError("Something has changed elsewhere. This is how things stand now; try again.")
            label, about = session.travel(-1 if request.ask == "undo" else 1)
            return {"label": label, "made": [about]}
        case "tidy":
            session.tidy()
            return {}
        case "arrival":
            return {"arrival": session.arrival(request.value)}
        case "preview" | "save":
            return _conversion(session.convert(request.value if request.ask == "save" else None))
    raise InputError(f"There is no request '{request.ask}'.")


def _conversion(result: Conversion) -> dict[str, object]:
    removals = "This removes much of what the text gave before." if result.needs_confirmation else ""
    return {
        "token": result.token,
        "is_merge": result.is_merge,
        "changes": [{"action": change.action, "text": str(change).partition(" ")[2]} for change in result.changes],
        "notes": result.notes,
        "caution": result.question or removals,
        "written": [path.name for path in result.written],
    }
