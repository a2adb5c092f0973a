"""Short names by which a diagram's text refers to its elements."""

import re
from collections.abc import Callable
from itertools import count
from unicodedata import normalize

from uml_bridge import uml


class Identifiers:
    """Distinct ASCII identifiers. An element's is its own name wherever that can be one."""

    def __init__(self, is_reserved: Callable[[str], bool]) -> None:
        self._is_reserved = is_reserved
        self._given: dict[uml.Element, str] = {}
        self._numbers: dict[str, count[int]] = {}

    def __getitem__(self, element: uml.Element) -> str:
        if element not in self._given:
            stem = "".join(re.findall("[A-Za-z0-9]+", normalize("NFKD", element.name or "")))
            stem = stem if stem[:1].isalpha() else f"C{stem}"
            number = next(self._numbers.setdefault(stem, count(1)))
            # A stem has no underscore, so a numbered one is free too.
            self._given[element] = f"{stem}_{number}" if number > 1 or self._is_reserved(stem) else stem
        return self._given[element]
