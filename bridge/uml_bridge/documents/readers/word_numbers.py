"""Word's automatic numbers, which are in no paragraph's text: "3.2.1", "REQ-12", "a)"."""

import re
from dataclasses import dataclass

from lxml import etree

from uml_bridge.documents.parts import BULLET
from uml_bridge.documents.readers.office_xml import attribute_of, integer, value_of

_LONGEST_MARK = 100  # characters
_LAST_IN_LETTERS = 3999
_ROMAN = dict(m=1000, cm=900, d=500, cd=400, c=100, xc=90, l=50, xl=40, x=10, ix=9, v=5, iv=4, i=1)  # noqa: C408


@dataclass(frozen=True)
class _Level:
    start: int
    format: str
    text: str  # such as "%1.%2"
    style: str


class Numbering:
    def __init__(self, root: etree._Element | None) -> None:
        self._lists: dict[str, tuple[str, dict[int, _Level]]] = {}
        self._restarts: dict[str, dict[int, int]] = {}
        self._counts: dict[str, dict[int, int]] = {}
        if root is None:
            return
        schemes = {attribute_of(scheme, "abstractNumId"): scheme for scheme in root.iterfind("{*}abstractNum")}
        by_style = {value_of(scheme, "styleLink"): key for key, scheme in schemes.items()}
        for instance in root.iterfind("{*}num"):
            key, list_id = value_of(instance, "abstractNumId"), attribute_of(instance, "numId")
            if link := value_of(schemes.get(key), "numStyleLink"):
                key = by_style.get(link, key)
            self._lists[list_id] = key, _levels(schemes.get(key)) | _levels(instance)
            self._restarts[list_id] = {
                integer(attribute_of(override, "ilvl"), 0): integer(value_of(override, "startOverride"), 1)
                for override in instance.iterfind("{*}lvlOverride[{*}startOverride]")
            }

    def next_mark(self, list_id: str, level: str, style: str) -> str:
        """Returns the next number of a list. Lists of one scheme share their count, unless one restarts."""
        scheme, levels = self._lists.get(list_id, ("", {}))
        depth = integer(level, next((at for at, one in levels.items() if style and one.style == style), 0))
        if depth not in levels or levels[depth].format == "none":
            return ""
        if levels[depth].format == "bullet":
            return BULLET
        before = self._counts.get(scheme, {})
        counts = {at: before.get(at, levels[at].start) for at in levels if at < depth}
        counts[depth] = self._restarts[list_id].pop(
            depth, before[depth] + 1 if depth in before else levels[depth].start
        )
        self._counts[scheme] = counts

        def written(found: re.Match[str]) -> str:
            at = int(found[1]) - 1
            return _written(counts[at], levels[at].format) if at in counts else ""

        return re.sub(r"%(\d)", written, levels[depth].text)


def _levels(holder: etree._Element | None) -> dict[int, _Level]:
    return {
        integer(attribute_of(level, "ilvl"), 0): _Level(
            integer(value_of(level, "start"), 0),
            value_of(level, "numFmt"),
            value_of(level, "lvlText")[:_LONGEST_MARK],
            value_of(level, "pStyle"),
        )
        for level in (() if holder is None else holder.iterfind(".//{*}lvl"))
    }


def _written(count: int, form: str) -> str:
    text = f"{count:02}" if form == "decimalZero" else str(count)
    if count > _LAST_IN_LETTERS:
        return text
    if form.endswith("Letter"):
        text = chr(ord("a") + (count - 1) % 26) * ((count - 1) // 26 + 1)
    elif form.endswith("Roman"):
        text = ""
        for letters, worth in _ROMAN.items():
            times, count = divmod(count, worth)
            text += letters * times
    return text.upper() if form.startswith("upper") else text
