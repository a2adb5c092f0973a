"""A model as a Mermaid class diagram."""

import re
from collections.abc import Iterator

from uml_bridge import uml
from uml_bridge.formats.identifiers import Identifiers
from uml_bridge.formats.relations import association_line, boxes, inheritance_lines
from uml_bridge.uml.members import KEYWORDS, ORDERED, member_text, members
from uml_bridge.uml.queries import packaged
from uml_bridge.uml.verbs import shown_names

# Labels pass through Markdown and HTML. Letters, digits, and lone joiners between them mean nothing to either.
_UNSAFE = re.compile(r"(?!(?<=[^\W_])[-_ ](?=[^\W_])|(?<=\d)\.(?=\d))[\W_]")
_RESERVED = re.compile(
    r"acc(Title|Descr)|call|callback|class(Def|Diagram)?|click|constructor|cssClass|href|link|namespace|note|o|root|"
    r"style|.*direction"
)
# Mermaid takes this for a command wherever it stands, even across a line end.
_DIRECTION_WORDS = re.compile(r"(?<=directio)n(?=\s+(TB|BT|RL|LR))")


def mermaid(model: uml.Element) -> str:
    names = Identifiers(lambda name: bool(_RESERVED.fullmatch(name)))
    lines = [line for package, boxed in boxes(model).items() for line in _package(package, boxed, names)]
    lines += inheritance_lines(model, names)
    verbs = shown_names(model)
    for association in packaged(model, uml.Association):
        lines += _association(association, verbs.get(association, association.name), names)
    return source_text("classDiagram\n  direction TB", lines)


def source_text(head: str, lines: list[str]) -> str:
    return f"{head}\n" + _DIRECTION_WORDS.sub("#110;", "".join(f"  {line}\n" for line in lines))


def escaped(text: str) -> str:
    return _UNSAFE.sub(lambda found: _character(found[0]), " ".join(text.split())) or "?"


def _character(character: str) -> str:
    return f"#{ord(character)};" if character.isprintable() else "#63;"


def _package(package: uml.Element, boxed: list[uml.Element], names: Identifiers) -> list[str]:
    """A package as a namespace at the top level, since not every version of Mermaid nests them."""
    lines = (line for classifier in boxed for line in _classifier(classifier, names))
    if package.eContainer() is None:
        return list(lines)
    return [f"namespace {names[package]} {{", *(f"  {line}" for line in lines), "}"]


def _classifier(classifier: uml.Element, names: Identifiers) -> list[str]:
    label = "" if names[classifier] == classifier.name else f'["{escaped(classifier.name or "")}"]'
    head = f"class {names[classifier]}{label}"
    annotation = KEYWORDS.get(classifier.eClass.name, "abstract" if classifier.isAbstract else "")
    rows = ([f"  <<{annotation}>>"] if annotation else []) + [f"  {_member(member)}" for member in members(classifier)]
    return [f"{head} {{", *rows, "}"] if rows else [head]


def _member(member: uml.Element) -> str:
    mark = "$" if getattr(member, "isStatic", False) else ("*" if getattr(member, "isAbstract", False) else "")
    return member_text(member, escaped, before_result=" ", ordered=escaped(ORDERED)) + mark


def _association(association: uml.Element, label: str | None, names: Identifiers) -> Iterator[str]:
    """An association's line. Mermaid has no association class, so dotted lines tie one to both ends."""
    line = association_line(association, names, escaped)
    yield f"{line} : {escaped(label)}" if label else line
    if isinstance(association, uml.Class):
        ends = dict.fromkeys(names[end.type] for end in association.memberEnd)
        yield from (f"{end} .. {names[association]}" for end in ends)
