"""Reads members and association ends as people type them: in UML's notation, or in that of Java and its kin."""

import re
from collections.abc import Iterator

from uml_bridge import uml
from uml_bridge.english.inflection import parts_of_speech
from uml_bridge.formats.readers.sketch import Sketch, SketchBox, SketchEnd, bounds_in
from uml_bridge.formats.value_types import value_type_named

LONGEST_LINE = 2000  # characters; no longer one is matched against a pattern

_VISIBILITIES = {"+": "public", "-": "private", "\u2013": "private", "#": "protected", "~": "package"}
_SETTINGS: dict[str, tuple[str, object]] = {
    **dict.fromkeys(("static", "classifier"), ("isStatic", True)),
    **dict.fromkeys(("readonly", "frozen", "final", "const"), ("isReadOnly", True)),
    **dict.fromkeys(("id", "pk"), ("isID", True)),
    **{word: ("visibility", word) for word in ("public", "private", "protected")},
    "abstract": ("isAbstract", True),
    "ordered": ("isOrdered", True),
    "unique": ("isUnique", True),
    "nonunique": ("isUnique", False),
}
_REMARK = re.compile(r"\{([^{}]*)\}|<<([^<>]*)>>|«([^«»]*)»")
_MODIFIER = re.compile(r"(static|final|const|readonly|abstract|public|private|protected) (?=[^\s:=(\[])")
_OPERATION = re.compile(r"([^:=(]+)\((?![\d, ]+\))(.*)\)([^)]*)")
_COLON = re.compile(r"(?<!:):(?!:)")
_COUNT = re.compile(r"\[([^\[\]]+?)(\?)?\]")
_DIRECTION = re.compile(r"(in|out|inout) (?=[^\s:])")
_LOWER_CASE_TYPE = re.compile(r"int|long|float|double|bool|boolean|char|str|string")
_END_BOUNDS = re.compile(r"(?<![^\s\[(])((?:\d+ ?(?:\.+|…|[-,]) ?)?(?:\d+|many|[*nNmM]))(\?)?(?![^\s\])])")
_PROTECTED = 0xF0000  # where the private characters begin that stand for escaped ones
_RESTORED = {_PROTECTED + code: code for code in range(256)}


def protected(code: int) -> str:
    """Replaces an escaped character by a private one, so that it is not read as notation. `plain` restores it."""
    if code < len(_RESTORED):
        return chr(_PROTECTED + code)
    return chr(code) if code < _PROTECTED and chr(code).isprintable() else "?"


def plain(text: str) -> str:
    return " ".join(text.split()).translate(_RESTORED)


class MemberNotation:
    """Parses members and end labels. Make it after all boxes, whose names help to tell a type from a name."""

    def __init__(self, sketch: Sketch, *, is_code: bool) -> None:
        """With `is_code`, "Money amount" is a type and a name even if no box is called Money."""
        self._sketch, self._is_code = sketch, is_code
        self._names = {box.name for box in sketch.boxes}

    def add_member(self, box: SketchBox, row: str, *, is_operation: bool = False, **settings: object) -> None:
        """Parses a row into a member of `box`. With `is_operation` it is an operation even without brackets."""
        if len(row) > LONGEST_LINE:
            self._sketch.omissions.add("Row that is too long to be a member", box.name)
            return
        text, found = self._settings(row.rstrip(";, "))
        if box.kind == "Enumeration" and not _COLON.search(text) and "()" not in text:
            names = (plain(re.split("[(=]", part)[0].lstrip("+- ")) for part in _split(text))
            box.members += [uml.EnumerationLiteral(name=name) for name in names if name]
        elif any(character.isalnum() or ord(character) >= _PROTECTED for character in text):
            operation = _OPERATION.fullmatch(text)
            if is_operation and not operation:
                operation = _OPERATION.fullmatch("{}(){}{}".format(*text.partition(":")))
            member = self._operation(*operation.groups()) if operation else self._attribute(text)
            for feature, value in (settings | found).items():
                if hasattr(member, feature):
                    setattr(member, feature, value)
            box.members.append(member)

    def label_end(self, end: SketchEnd, label: str) -> None:
        """Sets an end's role and bounds from a label such as "buyer 0..1", "0..* {ordered}" or "-items [*]"."""
        text, settings = self._settings(label[:LONGEST_LINE])
        if found := [*_END_BOUNDS.finditer(text)]:
            end.bounds = self._sketch.bounds(found[-1][1])
            settings["isAssumed"] = bool(found[-1][2]) or end.bounds is None
            text, more = self._settings(
                f"{text[: found[-1].start()].rstrip('[(')} {text[found[-1].end() :].lstrip('])')}"
            )
            settings |= more
        if text.startswith("/"):
            settings["isDerived"] = True
        if text[:1].isdigit() or text[:1] in ("*", "."):
            self._sketch.omissions.add("Multiplicity that was not understood", plain(label))
        else:
            end.role = plain(text.lstrip("/")) or end.role
        end.settings |= {feature: value for feature, value in settings.items() if feature != "isAbstract"}

    def _settings(self, row: str) -> tuple[str, dict[str, object]]:
        """The row without its visibility, modifiers and remarks in braces, and the features that those set."""
        words = [word for remark in _REMARK.findall(row) for word in "".join(remark).split(",")]
        text = " ".join(_REMARK.sub(" ", row).split())
        settings: dict[str, object] = {}
        if text[:1] in _VISIBILITIES:
            settings["visibility"], text = _VISIBILITIES[text[0]], text[1:].lstrip()
        while modifier := _MODIFIER.match(text):
            words.append(modifier[1])
            text = text[modifier.end() :]
        for word in words:
            if setting := _SETTINGS.get(word.replace(" ", "").lower()):
                settings[setting[0]] = setting[1]
            elif word.strip() not in ("", "field", "method"):
                self._sketch.omissions.add("Constraint or stereotype of a member", plain(word))
        return text, settings

    def _attribute(self, text: str) -> uml.Element:
        text, _, default = text.partition("=")
        attribute = uml.Property(isDerived=text.startswith("/"), default=plain(default).strip('"') or None)
        return self._typed(attribute, text.lstrip("/"))

    def _operation(self, head: str, parameters: str, tail: str) -> uml.Element:
        result = re.sub(r"^\s*(:|->)", "", tail).strip()
        name = head.strip()
        if not result:
            name, result = self._name_and_type(name)
        operation = uml.Operation(name=plain(name))
        for text in _split(parameters):
            direction = _DIRECTION.match(text)
            parameter = uml.Parameter(direction=direction[1] if direction else "in")
            text = text[direction.end() if direction else 0 :].partition("=")[0].strip()
            operation.ownedParameter.append(self._typed(parameter, f":{text}" if self._is_type(text) else text))
        if result:
            operation.ownedParameter.append(self._typed(uml.Parameter(direction="return"), f":{result}"))
        return operation

    def _typed(self, typed: uml.Element, text: str) -> uml.Element:
        for count in _COUNT.finditer(text):
            if bounds := bounds_in(count[1]):
                typed.lower, typed.upper, typed.isAssumed = bounds.lower, bounds.upper, bool(count[2])
                text = text.replace(count[0], " ")
        parts = _COLON.split(text, maxsplit=1)
        name, kind = parts if len(parts) == 2 else self._name_and_type(text.strip())
        if name.rstrip().endswith("[]"):
            name, kind = name.rstrip().removesuffix("[]"), kind and f"{kind.strip()}[]"
        typed.name = None if plain(name) in ("", "?") else plain(name)  # we write "?" for no name
        self._sketch.types[typed] = plain(kind)
        return typed

    def _name_and_type(self, text: str) -> tuple[str, str]:
        """Splits a text without a colon into name and type: "int count", "count int", or only a name."""
        first, _, last = text.rpartition(" ")
        if first.isidentifier() and first[0].islower() and not self._is_type(first) and self._is_type(last):
            return first, last
        return (last, first) if first and self._is_type_before(first, last) else (text, "")

    def _is_type_before(self, first: str, last: str) -> bool:
        if not self._is_code:  # "Student number" is a name, even beside a class Student
            is_variable = last[0].islower() and (not last.islower() or last == first.lower())
            return first == "void" or (self._is_type(first) and (first not in self._names or is_variable))
        if self._is_type(first) or value_type_named(first) or first == "void":
            return True
        is_plain_english = f"{first}{last}".isalpha() and f"{first}{last}".islower() and parts_of_speech(first)
        return " " not in first and not is_plain_english

    def _is_type(self, text: str) -> bool:
        is_known = text in self._names or (text[:1].isupper() and bool(value_type_named(text)))
        is_generic = text.endswith((">", "[]")) and ":" not in text and " " not in text.partition("<")[0]
        return is_known or is_generic or bool(_LOWER_CASE_TYPE.fullmatch(text))


def is_multiplicity(label: str) -> bool:
    return len(label) <= LONGEST_LINE and bool(_END_BOUNDS.search(label))


def _split(text: str) -> Iterator[str]:
    """Splits at the commas and semicolons that are outside brackets."""
    depth = start = 0
    for at, character in enumerate(text):
        depth = max(depth + (character in "<[(") - (character in ">])"), 0)
        if character in ",;" and not depth:
            yield from filter(None, [text[start:at].strip()])
            start = at + 1
    yield from filter(None, [text[start:].strip()])
