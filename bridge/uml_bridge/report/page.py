"""Puts the page together as one file. Written as a report, it asks the network for nothing."""

import json
from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from html import escape
from importlib.resources import files
from string import Template

import msgspec

from uml_bridge.decisions.file import Decisions
from uml_bridge.diagrams.drawing import Diagram
from uml_bridge.modelling.extraction import Extraction
from uml_bridge.report.view import Viewer

# They share one scope, and each uses only those before it while the page loads.
_SCRIPTS = (
    "dom state server menus controls text camera diagram selection inspector panels search guide saving start".split()  # noqa: SIM905
)
_SCOPE = "This page shows what the text states. Edits made in the model file, and its other sources, are not shown."


def report_page(
    extraction: Extraction, diagrams: Sequence[Diagram], decisions: Decisions | None, *, has_model_file: bool = False
) -> str:
    """The page for reading and sharing. `decisions` are those that were applied."""
    view = Viewer(extraction).view(extraction, diagrams, decisions)
    return page_of(view.title, {"view": view, "scope": _SCOPE if has_model_file else ""}, is_served=False)


def page_of(title: str, state: object, *, is_served: bool) -> str:
    script = "\n".join(_asset(f"{name}.js") for name in _SCRIPTS)
    return Template(_asset("page.html")).substitute(
        title=escape(title),
        style=_asset("page.css"),
        state=as_json(state).replace("<", "\\u003c"),  # the only character that can end a script element early
        script=script,
        script_digest=b64encode(sha256(script.encode()).digest()).decode(),
        connect="'self'" if is_served else "'none'",
    )


def as_json(value: object) -> str:
    """In ASCII, since a file's name may hold bytes that are no characters."""
    return json.dumps(msgspec.to_builtins(value), separators=(",", ":"))


def _asset(name: str) -> str:
    return (files("uml_bridge.report") / "assets" / name).read_text(encoding="utf-8")
