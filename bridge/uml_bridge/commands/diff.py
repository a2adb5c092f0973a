"""`diff`: how two models differ in meaning. `diff --mark`: students' models scored against a reference."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from uml_bridge import uml
from uml_bridge.commands.outputs import FileName, check_files
from uml_bridge.comparing import marks
from uml_bridge.comparing.inventory import inventory
from uml_bridge.comparing.lines import difference_lines
from uml_bridge.comparing.marks import Mark
from uml_bridge.comparing.matching import Pair, match
from uml_bridge.comparing.submissions import Submission, submissions
from uml_bridge.comparing.tolerance import Tolerance, read_synonyms
from uml_bridge.errors import BridgeError, InputError
from uml_bridge.files.saving import make_folders, save
from uml_bridge.formats.reading import read_model

_LONGEST_NAME = 50  # characters, so that a file name fits in 255 bytes in any script
_UNSAFE_IN_NAME = re.compile(r'[\x00-\x1f<>:"/\\|?*\ud800-\udfff]')


@dataclass(frozen=True)
class Diff:
    pairs: list[Pair]
    not_compared: list[str]  # what either file holds besides its class model

    @property
    def is_same(self) -> bool:
        return all(pair.is_exact for pair in self.pairs)

    @property
    def lines(self) -> list[str]:
        return list(difference_lines(self.pairs))


def diff(first: FileName, second: FileName) -> Diff:
    """Compares two models exactly, whatever their formats. Raises BridgeError if one is no model."""
    (ours, our_rest), (theirs, their_rest) = read_model(Path(first)), read_model(Path(second))
    rests = {**dict.fromkeys(our_rest, str(first)), **dict.fromkeys(their_rest, str(second))}
    rests.update(dict.fromkeys(set(our_rest) & set(their_rest), "both"))
    return Diff(match(ours, theirs), [f"{line} (in {place})" for line, place in rests.items()])


@dataclass(frozen=True)
class Marking:
    marks: list[Mark]
    written: list[Path]

    @property
    def csv(self) -> str:
        return marks.table(self.marks)


def mark(
    reference: FileName,
    models: FileName,
    *,
    synonyms: FileName | None = None,
    csv: FileName | None = None,
    feedback: FileName | None = None,
    overwrite: bool = False,
) -> Marking:
    """Marks a folder of models, or one. Writes the scores to the file `csv` and a text each into the folder `feedback`.

    A student's file that cannot be read gives a Mark with a `problem`. Other bad input raises BridgeError.
    """
    solution, _ = read_model(Path(reference))
    if not inventory(solution)["class"]:
        raise InputError(f"The reference {reference} has no classes.", hint="Name the model solution first.")
    if not Path(models).exists():
        raise InputError(f"There is no file or folder {models}.")
    tolerance = Tolerance(read_synonyms(Path(synonyms)) if synonyms else ())
    handed_in = submissions(Path(models), passed_over=[Path(path) for path in (reference, feedback) if path])
    results = [_mark(one, solution, tolerance) for one in handed_in]
    texts = dict(_feedback_files(results, Path(feedback))) if feedback else {}
    files = texts.copy()
    if csv:
        files[Path(csv)] = marks.table(results).encode("utf-8-sig", "replace")  # Excel needs the mark to see UTF-8
    inputs = [Path(path) for path in (reference, synonyms, *(one.path for one in handed_in)) if path]
    check_files(files, inputs=inputs, overwrite=overwrite)
    make_folders(texts)
    save(files)
    return Marking(results, list(files))


def _mark(submission: Submission, solution: uml.Element, tolerance: Tolerance) -> Mark:
    if submission.path is None:
        return Mark(submission.student, problem=submission.problem)
    try:
        model, left_out = read_model(submission.path)
    except BridgeError as error:
        # The student reads this, so it must not show the teacher's folders.
        return Mark(submission.student, problem=str(error).replace(str(submission.path), submission.path.name))
    return Mark(submission.student, match(solution, model, tolerance), left_out=left_out)


def _feedback_files(results: list[Mark], folder: Path) -> Iterator[tuple[Path, bytes]]:
    taken: set[str] = set()
    for result in results:
        name = stem = _UNSAFE_IN_NAME.sub("_", result.student)[:_LONGEST_NAME]
        number = 1
        while name.casefold() in taken:
            number += 1
            name = f"{stem} ({number})"
        taken.add(name.casefold())
        yield folder / f"{name}.txt", marks.feedback(result).encode(errors="replace")
