"""A writer for each kind of diagram. It has a method for each of its formats, which imports only what it needs."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from contextlib import nullcontext
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from uml_bridge.errors import OutputError
from uml_bridge.formats.table import FORMATS, MARKDOWN, WRITABLE, Format

if TYPE_CHECKING:
    from uml_bridge import uml
    from uml_bridge.commands.outputs import Outputs
    from uml_bridge.diagrams.drawing import Diagram
    from uml_bridge.modelling.extraction import Extraction
    from uml_bridge.steps.procedure import Procedure
    from uml_bridge.usecases.model import Skipped

Report = Callable[["list[Diagram]"], str]


class Writer(ABC):
    subject: str  # what it writes, for messages

    def __init__(self, model: "uml.Element", outputs: "Outputs") -> None:
        self.model, self.outputs = model, outputs

    @classmethod
    def formats(cls) -> list[Format]:
        return [row for row in WRITABLE if hasattr(cls, row.name)]

    @classmethod
    def require_formats(cls, outputs: "Outputs") -> None:
        """Raises if `outputs` asks for a format that this writer lacks."""
        if lacking := [name for name in outputs.files() if not hasattr(cls, name)]:
            offered = ", ".join(row.name for row in cls.formats())
            raise OutputError(f"There is no {lacking[0]} output for {cls.subject}.", hint=f"Choose from {offered}.")

    def files(self, only: Collection[str] | None = None) -> dict[Path, bytes]:
        """The content of each output, or of the formats in `only`."""
        from uml_bridge.xmi.traces import unquoted

        named = {name: path for name, path in self.outputs.files().items() if only is None or name in only}
        plain = [name for name in named if not FORMATS[name].shows_text]
        with unquoted(self.model) if plain and not self.outputs.quotes else nullcontext():
            contents = {named[name]: getattr(self, name)() for name in plain}
        contents |= {named[name]: getattr(self, name)() for name in named if name not in plain}
        # The name of a document may hold bytes that are no characters.
        return {
            path: content.encode(errors="replace") if isinstance(content, str) else content
            for path, content in contents.items()
        }

    @property
    @abstractmethod
    def picture(self) -> str:
        """The diagrams as SVG."""

    def di(self) -> bytes:
        from uml_bridge.diagrams.papyrus.notation import di_file

        return di_file()

    def svg(self) -> bytes:
        from uml_bridge.files.saving.seals import sealed_svg

        return sealed_svg(self.picture.encode(errors="replace"))

    def png(self) -> bytes:
        from uml_bridge.diagrams.pictures.png import png
        from uml_bridge.files.saving.seals import sealed_png

        return sealed_png(png(self.picture))

    def _fenced(self, diagram: str) -> str:
        is_markdown = self.outputs.files()["mermaid"].suffix.lower() in MARKDOWN
        return f"```mermaid\n{diagram}```\n" if is_markdown else diagram


class ClassWriter(Writer):
    subject = "a model without its text"

    @cached_property
    def diagrams(self) -> "list[Diagram]":
        from uml_bridge.diagrams.layout.class_diagrams import layout

        return layout(self.model)

    @cached_property
    def picture(self) -> str:
        from uml_bridge.diagrams.pictures.svg import svg

        return svg(self.diagrams)

    def xmi(self) -> bytes:
        from uml_bridge.xmi.modelio import modelio_file
        from uml_bridge.xmi.writing import uml_file

        return modelio_file(self.model) if self.outputs.flavour == "modelio" else uml_file(self.model)

    def notation(self) -> bytes:
        from uml_bridge.diagrams.papyrus.notation import notation_file

        return notation_file(self.model, self.diagrams, self.outputs.files()["xmi"].name)

    def ecore(self) -> bytes:
        from uml_bridge.formats.ecore.writing import ecore_file

        return ecore_file(self.model)

    def plantuml(self) -> str:
        from uml_bridge.formats.plantuml import plantuml

        return plantuml(self.model)

    def mermaid(self) -> str:
        from uml_bridge.formats.mermaid import mermaid

        return self._fenced(mermaid(self.model))

    def drawio(self) -> str:
        from uml_bridge.diagrams.pictures.drawio import drawio

        return drawio(self.diagrams)

    def json(self) -> str:
        from uml_bridge.formats.json_model import json_model

        return json_model(self.model)


class ConversionWriter(ClassWriter):
    """Writes a class model that was just made from a text."""

    subject = "a class model"

    def __init__(
        self, model: "uml.Element", outputs: "Outputs", report: Report, extractions: "Sequence[Extraction]"
    ) -> None:
        super().__init__(model, outputs)
        self._report, self._extractions = report, extractions

    def report(self) -> str:
        return self._report(self.diagrams)

    def traces(self) -> str:
        from uml_bridge.report.trace_matrix import trace_matrix

        return trace_matrix(self._extractions)


class ActivityWriter(Writer):
    subject = "an activity"

    def __init__(self, model: "uml.Element", outputs: "Outputs", procedures: "Sequence[Procedure]") -> None:
        super().__init__(model, outputs)
        self._procedures, self._activities = procedures, list(model.packagedElement)

    @cached_property
    def diagrams(self) -> "list[Diagram]":
        from uml_bridge.steps.output.layout import activity_layout

        return list(map(activity_layout, self._activities))

    @cached_property
    def picture(self) -> str:
        from uml_bridge.steps.output.layout import activity_layout
        from uml_bridge.steps.output.svg import activity_svg

        return activity_svg(self.model, [activity_layout(activity, wraps=True) for activity in self._activities])

    def xmi(self) -> bytes:
        from uml_bridge.steps.output.xmi import activity_file

        return activity_file(self.model)

    def notation(self) -> bytes:
        from uml_bridge.steps.output.views import activity_notation

        return activity_notation(self.model, self.diagrams, self.outputs.files()["xmi"].name)

    def plantuml(self) -> str:
        from uml_bridge.steps.output.plantuml import activity_plantuml

        return "".join(map(activity_plantuml, self._procedures, self._activities))

    def mermaid(self) -> str:
        from uml_bridge.steps.output.mermaid import activity_mermaid

        return self._fenced(activity_mermaid(self._activities))

    def json(self) -> str:
        from uml_bridge.steps.output.json import json_steps

        return json_steps(self._procedures, self.model)


class UseCaseWriter(Writer):
    subject = "use cases"

    def __init__(self, model: "uml.Element", outputs: "Outputs", skipped: "list[Skipped]") -> None:
        super().__init__(model, outputs)
        self._skipped = skipped

    @cached_property
    def diagrams(self) -> "list[Diagram]":
        from uml_bridge.usecases.output.layout import use_case_diagrams

        return use_case_diagrams(self.model)

    @cached_property
    def picture(self) -> str:
        from uml_bridge.usecases.output.svg import use_case_svg

        return use_case_svg(self.diagrams)

    def xmi(self) -> bytes:
        from uml_bridge.usecases.output.xmi import use_case_file

        return use_case_file(self.model)

    def notation(self) -> bytes:
        from uml_bridge.usecases.output.views import use_case_notation

        return use_case_notation(self.model, self.diagrams, self.outputs.files()["xmi"].name)

    def plantuml(self) -> str:
        from uml_bridge.usecases.output.plantuml import use_case_plantuml

        return use_case_plantuml(self.model)

    def json(self) -> str:
        from uml_bridge.usecases.output.json import json_use_cases

        return json_use_cases(self.model, self._skipped)
