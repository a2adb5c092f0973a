"""Keeps count of what is not read, and words it for the summary and the report."""

from collections import defaultdict
from collections.abc import Iterable

from uml_bridge.documents.blocks import Place

MOST_PLACES = 8
UNCHOSEN = "outside the chosen sections"


class Omissions:
    def __init__(self, source: str) -> None:
        self._source = source
        self._counted: dict[str, list[Place]] = defaultdict(list)
        self._named: list[str] = []
        self.reasons: dict[int, str] = {}  # by the number of a passage

    def count(self, what: str, place: Place) -> None:
        """Counts one omitted thing. `what` is a singular noun phrase, with "|" after its noun if that is not last."""
        self._counted[what].append(place)
        self.reasons.setdefault(place.passage, what.replace("|", ""))

    def explain(self, reason: str, places: Iterable[Place]) -> None:
        self.reasons.update(dict.fromkeys((place.passage for place in places), reason))

    def name(self, what: str, place: Place) -> None:
        self._named.append(f"{what}{_where([place])}")

    def lines(self) -> list[str]:
        counted = [f"{amount(what, len(places))}{_where(places)}" for what, places in self._counted.items()]
        return [f"{self._source}: {line}" for line in (*self._named, *counted)]


def amount(what: str, count: int) -> str:
    """Puts a number before a noun phrase, as in "2 images"."""
    noun, _, rest = what.partition("|")
    return f"1 {noun}{rest}" if count == 1 else f"{count} {noun}s{rest}"


def _where(places: list[Place]) -> str:
    numbers = sorted({place.line or place.page for place in places} - {0})
    if not numbers:
        return ""
    unit = "line" if any(place.line for place in places) else "page"
    if len(numbers) == 1:
        return f" ({unit} {numbers[0]})"
    listed = ", ".join(map(str, numbers[:MOST_PLACES]))
    return f" ({unit}s {listed}, ...)" if len(numbers) > MOST_PLACES else f" ({unit}s {listed})"
