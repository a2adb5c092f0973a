"""The files that a run is asked for: which they are, and whether they may be written."""

import os
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, get_args

from uml_bridge import uml
from uml_bridge.commands.writers import ClassWriter
from uml_bridge.errors import OutputError, nearest
from uml_bridge.files.saving import refuse_to_replace, save
from uml_bridge.files.saving.disk import content_of
from uml_bridge.files.saving.receipts import note_written
from uml_bridge.formats.table import FORMATS, SIDECARS, WRITABLE, formats_named_like
from uml_bridge.merging.overwrite_check import Confirm, ask, overwriting, overwriting_drawing

FileName = str | os.PathLike[str]
Flavour = Literal["papyrus", "modelio"]

STANDARD_OUTPUT = Path("-")
AGREEING = "Pass --yes to go ahead, which keeps a backup, or choose another name."


@dataclass(frozen=True, kw_only=True)
class Outputs:
    """A file for each format that is wanted. One of them may be "-", and is then returned in place of being saved."""

    xmi: FileName | None = None
    ecore: FileName | None = None
    plantuml: FileName | None = None
    mermaid: FileName | None = None
    drawio: FileName | None = None
    svg: FileName | None = None
    png: FileName | None = None
    json: FileName | None = None
    report: FileName | None = None
    traces: FileName | None = None
    diagram: bool = True  # with a Papyrus model, its .notation and .di
    flavour: Flavour = "papyrus"
    quotes: bool | None = None  # put sentences into the model and the Ecore file; None: only if the model has them

    def __post_init__(self) -> None:
        if self.flavour not in get_args(Flavour):
            raise OutputError(f"There is no flavour '{self.flavour}'.", hint=nearest(self.flavour, get_args(Flavour)))

    def files(self) -> dict[str, Path]:
        """The file of each format, in the order of writing."""
        named = {row.name: Path(path) for row in WRITABLE if (path := getattr(self, row.name)) is not None}
        if self._wants_diagram and named["xmi"].suffix == ".uml":
            return {"xmi": named["xmi"], **sidecars(named["xmi"]), **named}
        return named

    def check(self, *, inputs: Iterable[Path], overwrite: bool, needs_folders: bool = True) -> None:
        """Raises before any work is done if the files must not be written."""
        taken = {_identity(path): f"{path} is an input of this run" for path in inputs if path != STANDARD_OUTPUT}
        for name, path in self.files().items():
            option = "the diagram of --xmi" if name in SIDECARS else f"--{name}"
            if path != STANDARD_OUTPUT:
                _require_place(path, needs_folder=needs_folders, hint="Name a file, or - for standard output.")
            if name == "notation" and path.name.encode(errors="replace").decode() != path.name:
                raise OutputError(
                    f"A diagram cannot refer to {self.xmi}, whose name is not valid UTF-8.", hint="Choose another name."
                )
            if clash := taken.get(_identity(path)):
                raise OutputError(f"{clash}, so it cannot take {option}.", hint="Choose another name.")
            _require_suffix(name, path)
            taken[_identity(path)] = f"{path} is already the file of {option}"
        if not overwrite:
            refuse_to_replace(path for path in self.files().values() if path != STANDARD_OUTPUT)

    @property
    def mergeable(self) -> Path | None:
        """The file that keeps a record of its sources, so that a later run can merge into it."""
        return Path(self.xmi) if self.xmi is not None and self.flavour == "papyrus" else None

    @property
    def model_file(self) -> Path:
        """The model's file, or a default name where the model is not saved."""
        return Path(self.xmi) if self.xmi is not None and Path(self.xmi) != STANDARD_OUTPUT else Path("model.uml")

    @property
    def default_decisions(self) -> Path:
        return self.model_file.with_suffix(".decisions.yaml")

    def warnings(self, inputs: Iterable[Path] = ()) -> list[str]:
        files = self.files()
        if "di" in files:
            return [
                f"Papyrus shows {path} as part of {files['xmi']}, and deletes it with the model. "
                "Give one of them another name."
                for path in inputs
                if path.resolve().with_suffix(".uml") == files["xmi"].resolve() and path.is_file()
            ]
        if "xmi" not in files or files["xmi"] == STANDARD_OUTPUT:
            return []
        if self._wants_diagram:
            return [f"{files['xmi']} has no diagram, as Papyrus opens only a model whose name ends in .uml."]
        stale = sidecars(files["xmi"])["notation"]
        if files["xmi"].suffix == ".uml" and stale.exists():
            return [f"{stale} was left as it is, and may show elements that the model no longer has."]
        return []

    @property
    def _wants_diagram(self) -> bool:
        return self.xmi is not None and self.diagram and self.flavour == "papyrus"


@dataclass(frozen=True)
class Result:
    """What a run made."""

    model: uml.Element
    written: list[Path]
    piped: bytes | None  # the output that was named "-"
    left_out: list[str]  # of the input
    warnings: list[str]


def sidecars(model_file: Path) -> dict[str, Path]:
    return {suffix: model_file.with_suffix(f".{suffix}") for suffix in SIDECARS}


def check_files(files: Collection[Path], *, inputs: Iterable[Path], overwrite: bool) -> None:
    """As `Outputs.check`, for files that hold no model and whose folders are made as needed."""
    taken = set(map(_identity, inputs))
    for path in files:
        _require_place(path, needs_folder=False, hint="Choose another name.")
        if _identity(path) in taken:
            raise OutputError(f"{path} is an input of this run.", hint="Choose another name.")
    if not overwrite:
        refuse_to_replace(files)


def write(model: uml.Element, outputs: Outputs, confirm: Confirm = False) -> tuple[list[Path], bytes | None]:
    ClassWriter.require_formats(outputs)
    return write_files(ClassWriter(model, outputs).files(), outputs, confirm)


def write_files(contents: dict[Path, bytes], outputs: Outputs, confirm: Confirm) -> tuple[list[Path], bytes | None]:
    """Saves every file or none, with no record of a source. Returns their paths, and the output that was named "-"."""
    piped = contents.pop(STANDARD_OUTPUT, None)
    present = {path: content_of(path) for path in contents}
    ask(about_replacing(contents, outputs), confirm, hint=AGREEING)
    save(contents, expected=present)
    note_models(contents, outputs)
    return list(contents), piped


def about_replacing(contents: Mapping[Path, bytes | None], outputs: Outputs, source: str = "", kind: str = "") -> str:
    """The question to ask before `contents` replace a model or a draw.io diagram. Empty if no edit would go."""
    question = overwriting(outputs.model_file, contents, source, kind) if outputs.xmi else ""
    drawing = outputs.files().get("drawio")
    return question + (overwriting_drawing(drawing, contents) if drawing and drawing != STANDARD_OUTPUT else "")


def note_models(contents: Mapping[Path, bytes | None], outputs: Outputs) -> None:
    """Writes receipts for a model without a record, so that --overwrite can tell that nobody has edited it."""
    for name, path in outputs.files().items():
        if name in ("xmi", "notation", "drawio") and (content := contents.get(path)):
            note_written(path, content)


def _require_suffix(name: str, path: Path) -> None:
    formats = formats_named_like(path)
    if formats and FORMATS[name] not in formats:
        hint = f"Use --{formats[0].name}, or choose another name." if formats[0].help else "Choose another name."
        raise OutputError(f"{path} is named as another format than --{name} writes.", hint=hint)


def _require_place(path: Path, *, needs_folder: bool, hint: str) -> None:
    """Raises if `path` cannot take a new file: it is a folder, a device or a pipe, or its folder is missing."""
    try:
        with suppress(FileNotFoundError, NotADirectoryError):
            path.stat()  # a link to itself does not exist, and cannot be written either
        if path.exists() and not path.is_file():
            raise OutputError(f"Cannot write {path}: it is not a file.", hint=hint)
        if needs_folder and not path.parent.is_dir():
            raise OutputError(f"Cannot write {path}: there is no folder {path.parent}.", hint="Create it first.")
    except OSError as error:
        raise OutputError(f"Cannot write {path}: {error.strerror}.") from None


def _identity(path: Path) -> object:
    """A key that is the same for two names of one file. It ignores case, as Windows and macOS do."""
    if path == STANDARD_OUTPUT:
        return path
    try:
        status = path.stat()
    except OSError:
        return os.path.realpath(path).casefold()
    return status.st_dev, status.st_ino
