"""The bounds that a statement's quantity, grammatical number and mood give together."""

from typing import NamedTuple

from uml_bridge.uml.bounds import MANY, Bounds


class Counted(NamedTuple):
    stated: Bounds | None = None
    suggested: Bounds | None = None  # by the grammatical number alone
    is_denied: bool = False


def counted(count: Bounds | None, moods: set[str], *, is_plural: bool) -> Counted:
    """Moods: `denied` (cannot), `optional` (need not), `limit` (at most), `least` (at least), `may`, `can`, `must`."""
    if "denied" in moods:
        allowed = count and _complement(count)
        return Counted(allowed, is_denied=allowed is None)
    if count is None:
        upper = MANY if is_plural else 1
        if "optional" in moods:
            return Counted(Bounds(0, upper))
        return Counted(suggested=Bounds(int(not is_plural and moods.isdisjoint(("may", "can"))), upper))
    is_mere_option = "excess" in moods or (
        count == Bounds(1, 1) and "exactly" not in moods
    )  # "may have (more than) one"
    is_permitted = is_mere_option and not moods.isdisjoint(("may", "can"))
    if is_permitted or not moods.isdisjoint(("optional", "limit")):
        return Counted(Bounds(0, count.upper))
    if "least" in moods:
        return Counted(Bounds(count.lower, MANY))
    return Counted(Bounds(1, MANY) if {"must", "excess"} <= moods and count == Bounds(0, MANY) else count)


def _complement(count: Bounds) -> Bounds | None:
    """Never "more than five" is 0..5, never "several" 0..1, and never "fewer than three" 3..*.

    Never "fewer than two or more than five" is the range itself.
    """
    if 0 < count.lower < count.upper != MANY:
        return count
    if count.upper == MANY:
        return None if count.lower == 1 else Bounds(0, max(count.lower - 1, 1))
    return Bounds(count.upper + 1, MANY) if count.lower == 0 else None
