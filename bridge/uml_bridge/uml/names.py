"""How names are compared, and how messages and decisions name an element."""

import re
from collections.abc import Callable, Iterable
from itertools import chain, count, filterfalse
from unicodedata import normalize

_IGNORED = re.compile(r"""[\s_\-.,:;'’"()]""")


def model_name_key(name: str) -> str:
    """The same for names that differ only in case and punctuation: order_line is OrderLine, but C++ is not C#."""
    return _IGNORED.sub("", normalize("NFKC", name)).casefold() or name


def first_free_name(name: str, is_taken: Callable[[str], bool]) -> str:
    """`name`, or else "name (2)" and so on."""
    return next(filterfalse(is_taken, chain([name], (f"{name} ({number})" for number in count(2)))))


def generalization_label(child: str, parent: str) -> str:
    return f"{child} is a kind of {parent}"


def realization_label(implementer: str, interface: str) -> str:
    return f"{implementer} realizes {interface}"


def association_label(name: str | None, classes: Iterable[str]) -> str:
    """Such as "Customer places Order", or "Customer - Order" where it has no name."""
    return f" {name or '-'} ".join(classes)


def end_label(name: str, opposite: str, association: str) -> str:
    """Such as "Order per Customer (places)"."""
    return f"{name} per {opposite} ({association})" if association else f"{name} per {opposite}"


def member_label(owner: str, name: str, *, is_operation: bool) -> str:
    return f"{owner}.{name}()" if is_operation else f"{owner}.{name}"
