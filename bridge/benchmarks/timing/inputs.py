"""The files that the jobs work on. Each is made when it is first asked for."""

import json
import re
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from pathlib import Path

from documents import writers
from timing import texts
from timing.models import class_model, edited
from timing.running import BRIDGE, Job, run
from uml_bridge import uml
from uml_bridge.commands.outputs import Outputs, sidecars, write

WRITERS = {
    ".md": writers.as_markdown,
    ".html": writers.as_html,
    ".docx": writers.as_word,
    ".pdf": writers.as_pdf,
    ".reqif": writers.as_reqif,
    ".xlsx": lambda spec: writers.as_workbook(writers.lists_of(spec)),
    ".csv": lambda spec: writers.as_csv(writers.lists_of(spec)["Requirements"]),
}


def saved(path: Path, content: str | bytes | list[str]) -> Path:
    content = "\n\n".join(content) if isinstance(content, list) else content
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def project_files(model: Path) -> list[Path]:
    return [model, *sidecars(model).values()]


@dataclass
class Inputs:
    size: int  # words, classes or texts
    folder: Path

    @cached_property
    def requirements(self) -> list[str]:
        return texts.requirements(self.size)

    @cached_property
    def text(self) -> Path:
        return saved(self.folder / "spec.txt", self.requirements)

    @cached_property
    def revision(self) -> Path:
        return saved(self.folder / "revised" / "spec.txt", texts.revised(self.requirements))

    @cached_property
    def small_revision(self) -> Path:
        return saved(self.folder / "extended" / "spec.txt", texts.with_new_paragraph(self.requirements))

    @cached_property
    def page(self) -> Path:
        return saved(self.folder / "page.txt", texts.requirements(texts.PAGE))

    @cached_property
    def procedure(self) -> Path:
        return saved(self.folder / "procedure.txt", texts.procedures(self.size))

    @cached_property
    def backlog(self) -> Path:
        return saved(self.folder / "backlog.txt", texts.stories(self.size))

    @cached_property
    def revised_backlog(self) -> Path:
        """One story in twenty asks for something else."""
        stories = enumerate(texts.stories(self.size))
        lines = [
            story if at % 20 else re.sub(r"to .*", f"to sign the {texts.nouns()[at]}.", story) for at, story in stories
        ]
        return saved(self.folder / "revised" / "backlog.txt", lines)

    @cached_property
    def use_cases(self) -> list[Path]:
        run(Job([*BRIDGE, "usecases", self.backlog, "--xmi", "model.uml"]), self.folder / "use-cases")
        return project_files(self.folder / "use-cases" / "model.uml")

    def document(self, suffix: str) -> Path:
        """A section for each text, and a numbered requirement for each of its lines."""
        spec, numbers = [], count(1)
        for section, text in enumerate(self.requirements, 1):
            spec.append(("heading", str(section), f"Area {section}"))
            spec += [("requirement", f"REQ-{next(numbers)}", line, []) for line in text.splitlines() if line.strip()]
        return saved(self.folder / f"spec{suffix}", WRITERS[suffix](spec))

    @cached_property
    def converted(self) -> list[Path]:
        """The project that the text gives in full detail."""
        run(Job([*BRIDGE, "convert", self.text, "--xmi", "model.uml", "--detail", "full"]), self.folder / "converted")
        return project_files(self.folder / "converted" / "model.uml")

    @cached_property
    def converted_with_cache(self) -> list[Path]:
        """All that a plain conversion leaves in its folder, which for a long text includes the encoder's answers."""
        run(Job([*BRIDGE, "convert", self.text, "--xmi", "model.uml"]), self.folder / "cached")
        return list((self.folder / "cached").iterdir())

    @cached_property
    def token(self) -> str:
        """Of the revision's preview."""
        command = [*BRIDGE, "convert", self.revision, "--xmi", "model.uml", "--events", "--dry-run"]
        events = run(Job(command, self.converted), self.folder / "run").output.splitlines()
        return json.loads(events[-1])["token"]

    @cached_property
    def model(self) -> Path:
        """With its diagrams, and beside it as Modelio and Ecore files."""
        model, path = class_model(self.size), self.folder / "model.uml"
        self._write(model, Outputs(xmi=path, ecore=path.with_suffix(".ecore")))
        self._write(model, Outputs(xmi=path.with_suffix(".xmi"), flavour="modelio"))
        return path

    @cached_property
    def edited_model(self) -> Path:
        self._write(edited(class_model(self.size)), Outputs(xmi=self.folder / "edited.uml", diagram=False))
        return self.folder / "edited.uml"

    @cached_property
    def batch(self) -> Path:
        """Short texts, and among them one file that is not what its name says."""
        folder = self.folder / "texts"
        for number, text in enumerate(texts.short_texts(self.size)):
            saved(folder / f"text-{number:03}.txt", text)
        saved(folder / f"text-{self.size // 2:03}-damaged.docx", bytes(range(256)))
        return folder

    def _write(self, model: uml.Element, outputs: Outputs) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        write(model, outputs)
