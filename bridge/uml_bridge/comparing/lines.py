"""Writes the paired elements of two models as the lines that `diff` prints."""

from collections.abc import Iterable, Iterator

from uml_bridge import uml
from uml_bridge.comparing.inventory import package_path
from uml_bridge.comparing.matching import Pair
from uml_bridge.uml.members import end_text, member_text
from uml_bridge.uml.queries import has_attributes, label

_DIAMONDS = {"composite": " (composition)", "shared": " (aggregation)"}


def difference_lines(pairs: Iterable[Pair]) -> Iterator[str]:
    """A line for each difference: "-" is only in the first model, "+" only in the second, and "~" differs."""
    for pair in pairs:
        if pair.theirs is None:
            yield f"- {in_full(pair.kind, pair.ours)}"
        elif pair.ours is None:
            yield f"+ {in_full(pair.kind, pair.theirs)}"
        for found in pair.differences:
            yield f"~ {title(pair.kind, pair.ours)}: {found.about}: {shown(found.ours)} -> {shown(found.theirs)}"


def shown(value: str) -> str:
    return _one_line(value) or "(none)"


def title(kind: str, element: uml.Element) -> str:
    """Such as "class Order" or "association Customer places Order"."""
    if kind == "association" and isinstance(element, uml.Class):
        target, source = element.memberEnd
        return _one_line(f"association class {element.name} between {source.type.name} and {target.type.name}")
    path = package_path(element) if isinstance(element, uml.Package) or has_attributes(element) else ()
    return _one_line(f"{kind} {'::'.join([*path, label(element)])}")


def in_full(kind: str, element: uml.Element) -> str:
    """The title with a member's type or an association's ends."""
    if kind in ("attribute", "operation"):
        return _one_line(f"{kind} {label(element.eContainer())}.{member_text(element)}")
    if kind != "association":
        return title(kind, element)
    target, source = element.memberEnd
    diamond = "".join(_DIAMONDS.get(str(end.aggregation), "") for end in (target, source))
    return _one_line(f"{title(kind, element)} [{end_text(source)} to {end_text(target)}]{diamond}")


def _one_line(text: str) -> str:
    return " ".join(text.splitlines())
