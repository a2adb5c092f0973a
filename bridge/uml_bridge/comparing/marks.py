"""Students' results as a table of scores and as feedback."""

import csv
import io
from collections.abc import Iterator
from dataclasses import dataclass, field

from uml_bridge.comparing.inventory import SCORED_KINDS
from uml_bridge.comparing.lines import in_full, shown, title
from uml_bridge.comparing.matching import Pair
from uml_bridge.comparing.scores import Score, multiplicity_score, scores, total

_COUNTS = ("right", "partly", "missing", "extra")
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


@dataclass(frozen=True)
class Mark:
    """One student's model beside the reference. With a `problem`, the model could not be read and has no score."""

    student: str
    pairs: list[Pair] = field(default_factory=list)
    problem: str = ""
    left_out: list[str] = field(default_factory=list)  # what the student's file holds that was not read

    @property
    def scores(self) -> dict[str, Score]:
        return scores(self.pairs)

    @property
    def score(self) -> float | None:
        return None if self.problem else total(self.scores).mark


def table(marks: list[Mark]) -> str:
    """The scores as CSV. They are whole percentages, which a spreadsheet reads alike in every locale."""
    counts = [f"{kind}_{count}" for kind in SCORED_KINDS for count in _COUNTS]
    text = io.StringIO()
    writer = csv.DictWriter(
        text, ["student", "score", *SCORED_KINDS, "multiplicity", *counts, "problem"], lineterminator="\n"
    )
    writer.writeheader()
    for mark in marks:
        writer.writerow({"student": _as_text(mark.student), "problem": _as_text(mark.problem), **_figures(mark)})
    return text.getvalue()


def _figures(mark: Mark) -> dict[str, int]:
    """A student's numbers by column. A kind of element that neither model has gets no score."""
    if mark.problem:
        return {}
    by_kind = mark.scores
    scored = {"score": total(by_kind), **by_kind, "multiplicity": multiplicity_score(mark.pairs)}
    return {
        **{name: _percent(score) for name, score in scored.items() if score != Score()},
        **{f"{kind}_{name}": count for kind, score in by_kind.items() for name, count in _counts(score).items()},
    }


def _percent(score: Score) -> int:
    """A score as a whole percentage. It is 100 only if there is no fault at all."""
    return 100 if score.mark == 1 else min(round(100 * score.mark), 99)


def _counts(score: Score) -> dict[str, int]:
    counts = score.exact, score.matched - score.exact, score.expected - score.matched, score.found - score.matched
    return dict(zip(_COUNTS, counts, strict=True))


def _as_text(cell: str) -> str:
    """Puts a quote before a cell that starts like a formula, which a spreadsheet would run."""
    return ("'" if cell.lstrip(" ").startswith(_FORMULA_STARTS) else "") + cell


def feedback(mark: Mark) -> str:
    if mark.problem:
        return f"{mark.student}: not marked\n\n{mark.problem}\n"
    summary = [_summary(kind, score) for kind, score in mark.scores.items() if score != Score()]
    missing = [in_full(pair.kind, pair.ours) for pair in mark.pairs if pair.theirs is None]
    extra = [in_full(pair.kind, pair.theirs) for pair in mark.pairs if pair.ours is None]
    sections = {
        f"{mark.student}: {_percent(total(mark.scores))}%": summary,
        "Missing from your model": missing,
        "Different from the reference": list(_different(mark.pairs)),
        "Not in the reference (this may be a valid choice of yours)": extra,
        "Accepted under another name": list(_renamed(mark.pairs)),
        "In your file, but not marked": mark.left_out,
    }
    return "\n".join(
        "".join([f"{heading}\n", *(f"  {line}\n" for line in lines)]) for heading, lines in sections.items() if lines
    )


def _summary(kind: str, score: Score) -> str:
    counts = ", ".join(f"{count} {name}" for name, count in _counts(score).items() if count)
    return f"{kind}: {_percent(score)}% ({counts})"


def _different(pairs: list[Pair]) -> Iterator[str]:
    for pair in pairs:
        for found in pair.differences:
            yield f"{title(pair.kind, pair.theirs)}: {found.about}: {shown(found.theirs)}, expected {shown(found.ours)}"


def _renamed(pairs: list[Pair]) -> Iterator[str]:
    """Yields the elements that were accepted under another name, so that a teacher can check them."""
    for pair in pairs:
        if pair.ours is not None and pair.theirs is not None and pair.kind not in ("association", "generalization"):
            expected = pair.ours.name or ""
            if expected.lower() != (pair.theirs.name or "").lower():
                yield f"{title(pair.kind, pair.theirs)} for {shown(expected)}"
