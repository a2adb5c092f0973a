"""`export`, `validate` and `describe`: an existing model in; other formats, its faults or plain English out."""

from dataclasses import dataclass
from pathlib import Path

from uml_bridge import uml
from uml_bridge.commands.outputs import FileName, Outputs, Result, sidecars, write
from uml_bridge.errors import InputError
from uml_bridge.files.text import read_bytes
from uml_bridge.formats.reading import format_of, read_model, read_with
from uml_bridge.merging.overwrite_check import Confirm
from uml_bridge.uml.queries import packaged
from uml_bridge.xmi.dialects import vendor_of
from uml_bridge.xmi.files import ModelFile
from uml_bridge.xmi.reading import model_of
from uml_bridge.xmi.validation import Fault, faults
from uml_bridge.xmi.writing import uml_file

_XMI = ("xmi", "ecore")


def export(
    model: FileName, *, outputs: Outputs | None = None, overwrite: bool = False, confirm: Confirm = False
) -> Result:
    """Reads a model in any format that has a reader and writes `outputs`, or raises BridgeError and writes nothing."""
    outputs, source = outputs or Outputs(), Path(model)
    read, left_out, file = _read(source)
    diagram_files = [path for path in sidecars(source).values() if source.suffix == ".uml" and path.exists()]
    warnings = outputs.warnings()
    if file and (found := faults(file)):
        warnings.append(f"{source} is not valid, so its exports may not be. {found[0]} See 'uml-bridge validate'.")
    elif not file and outputs.xmi and (found := faults(ModelFile(outputs.model_file, uml_file(read)))):
        warnings.append(f"{source} is not valid UML, so {outputs.xmi} is not. {found[0]} See 'uml-bridge validate'.")
    if next(packaged(read, uml.Classifier), None) is None:
        warnings.append(f"{source} has no classes, so there is next to nothing to export.")
    if diagram_files and outputs.files().keys() & {"xmi", "drawio", "svg", "png"}:
        left_out.append(f"The diagrams of {diagram_files[0].name}: any diagram here is laid out anew")
    outputs.check(inputs=[source, *diagram_files, *(file.siblings_read() if file else ())], overwrite=overwrite)
    written, piped = write(read, outputs, confirm)
    return Result(read, written, piped, left_out, warnings)


def _read(path: Path) -> tuple[uml.Element, list[str], ModelFile | None]:
    """The model and what it leaves out, with its file if that is one for Eclipse to load."""
    data = read_bytes(path)
    row = format_of(path, data)
    if row.name in _XMI and not vendor_of(file := ModelFile(path, data)):
        return *model_of(file), file
    return *read_with(row, path, data), None


def validate(model: FileName) -> list[Fault]:
    """What Eclipse would reject in a `.uml`, `.xmi` or `.ecore` file. Raises BridgeError if it is no model at all."""
    path = Path(model)
    data = read_bytes(path)
    if format_of(path, data).name not in _XMI:
        hint = f"Make one with 'uml-bridge export {path.name} --xmi F.uml'."
        raise InputError(f"{path} is a model, but only UML 2 XMI and Ecore files are validated.", hint=hint)
    return faults(ModelFile(path, data))


@dataclass(frozen=True)
class Description:
    text: str
    left_out: list[str]  # what the file holds besides its class model


def describe(model: FileName) -> Description:
    """Reads a model in any format that has a reader. Raises BridgeError if it is no model, or has no classes."""
    from uml_bridge.formats.english.paragraphs import english

    read, left_out = read_model(Path(model))
    if not (text := english(read)):
        hint = f"It holds: {'; '.join(left_out)}." if left_out else ""
        raise InputError(f"{model} has no classes to describe.", hint=hint)
    return Description(text, left_out)
