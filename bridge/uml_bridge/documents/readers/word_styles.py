"""How a Word paragraph or run is set, by its styles and its own properties."""

import re
from dataclasses import dataclass, replace
from functools import cache

from lxml import etree

from uml_bridge.documents.parts import Role
from uml_bridge.documents.readers.office_xml import attribute_of, child_of, integer, is_true, local_name, value_of

BODY_TEXT = 9  # the outline level of what is no heading

# Word stores the names of its own styles in English, whatever its language.
_STYLE_ROLES: dict[str, Role] = {
    r"heading \d|title|subtitle|toc heading": "heading",
    r"toc \d|table of figures|index \d|contents \d": "contents",
    r"caption": "caption",
    r".*\bcode\b.*|.*preformatted.*|macro": "preformatted",
}
_SWITCHES = ("b", "vanish", "strike", "dstrike")


@dataclass(frozen=True, slots=True)
class Look:
    """The formatting of a run of text."""

    switches: frozenset[str] = frozenset()  # those that are on
    font: str = ""
    is_raised: bool = False

    @property
    def is_bold(self) -> bool:
        return "b" in self.switches

    @property
    def is_withdrawn(self) -> bool:
        return not self.switches <= {"b"}

    def changed_by(self, properties: etree._Element | None) -> "Look":
        switches, font, is_raised = self.switches, self.font, self.is_raised
        for child in () if properties is None else properties:
            name = local_name(child)
            if name in _SWITCHES:
                switches = switches | {name} if is_true(value_of(child)) else switches - {name}
            elif name == "rFonts":
                font = attribute_of(child, "ascii") or attribute_of(child, "hAnsi") or font
            elif name == "vertAlign":
                is_raised = value_of(child) == "superscript"
        return Look(switches, font, is_raised)


@dataclass(frozen=True, slots=True)
class Style:
    role: Role = "text"
    level: int = 0
    list_id: str = ""
    list_level: str = ""
    look: Look = Look()

    def changed_by(self, properties: etree._Element | None) -> "Style":
        """Returns this style with the `properties` of another style or of a paragraph applied."""
        if properties is None:
            return self
        role, level = self.role, self.level
        outline = integer(value_of(properties, "outlineLvl"), -1)
        if 0 <= outline < BODY_TEXT:
            role, level = "heading", outline + 1
        elif outline == BODY_TEXT and role == "heading" and level < BODY_TEXT:
            role, level = "text", 0
        list_id = value_of(properties, "numPr/numId") or self.list_id
        return Style(role, level, list_id, value_of(properties, "numPr/ilvl") or self.list_level, self.look)


class Styles:
    def __init__(self, root: etree._Element | None) -> None:
        styles = () if root is None else root.iterfind("{*}style")
        self._elements = {attribute_of(style, "styleId"): style for style in styles}
        self.named = cache(self._named)

    def look_of(self, properties: etree._Element, paragraph: Look) -> Look:
        """The formatting of a run. A switch such as bold is off if both its style and its paragraph's style set it."""
        look = paragraph
        if style_id := value_of(properties, "rStyle"):
            own = self.named(style_id).look
            look = Look(look.switches ^ own.switches, own.font or look.font, own.is_raised or look.is_raised)
        return look.changed_by(properties)

    def _named(self, style_id: str, depth: int = 0) -> Style:
        element = self._elements.get(style_id)
        if element is None or depth > 20:
            return Style()
        style = self.named(value_of(element, "basedOn"), depth + 1).changed_by(child_of(element, "pPr"))
        name = value_of(element, "name").lower()[:255]
        role = next((role for pattern, role in _STYLE_ROLES.items() if re.fullmatch(pattern, name)), style.role)
        # A title contains no sections. Otherwise choosing or skipping it would affect the whole document.
        level = integer(name.removeprefix("heading "), style.level or BODY_TEXT) if role == "heading" else 0
        return replace(style, role=role, level=level, look=style.look.changed_by(child_of(element, "rPr")))
