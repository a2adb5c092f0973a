"""What `steps` and `usecases` share: the files of their model, which is new or is merged into one that exists."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from uml_bridge import uml
from uml_bridge.commands.convert import Imported, Job, Request, require_known
from uml_bridge.commands.extract import revision_of
from uml_bridge.commands.outputs import Outputs
from uml_bridge.commands.source_documents import SourceDocuments, TextReader
from uml_bridge.commands.target import MERGED, Outcome, Target
from uml_bridge.commands.writers import Writer
from uml_bridge.errors import OutputError
from uml_bridge.files.saving.receipts import is_as_written
from uml_bridge.files.saving.seals import is_sealed
from uml_bridge.formats.table import FORMATS
from uml_bridge.merging.kinds import ModelKind
from uml_bridge.merging.project import Project
from uml_bridge.merging.record.first import found
from uml_bridge.merging.revision import Revision
from uml_bridge.xmi.writing import uml_file

_JSON_HEADS = [re.compile(rb'\{\s*"format": "uml-bridge/(%s)"' % names) for names in (b"usecases", b"steps|activities")]


@dataclass(frozen=True)
class Behaviour:
    """The use cases or the activities of one source."""

    text: SourceDocuments
    kind: ModelKind
    writer: Writer
    warnings: Sequence[str]
    readings: Mapping[str, str] = field(default_factory=dict)  # these three as in `Revision`
    taggings: Mapping[str, Sequence[str]] = field(default_factory=dict)
    held: int = 0

    @property
    def model(self) -> uml.Element:
        return self.writer.model

    def revision(self, quotes: bool | None) -> Revision:
        revision = revision_of(self.text, self.model, quotes)
        return replace(revision, kind=self.kind, readings=self.readings, taggings=self.taggings, held=self.held)


def import_behaviour(
    paths: list[Path],
    outputs: Outputs,
    request: Request,
    reader: TextReader,
    build: Callable[[SourceDocuments], Behaviour],
) -> Imported:
    """Reads `paths`, has `build` model each source among them, and writes `outputs`."""
    job = Job(paths, outputs, request, reader=reader, target=BehaviourTarget)
    done, declined = list(map(build, job.texts)), set(filter(None, request.decline))
    outcome = job.target.outcome(done, ())
    if declined:
        require_known(declined, outcome)
        outcome = job.target.outcome(done, declined)
    return job.conclude(outcome, done[0].model, [line for one in done for line in one.warnings])


class BehaviourTarget(Target[Behaviour]):
    """The outputs beside the model show what the text states, and not the merged model."""

    def _new(self, done: Behaviour, declined: Collection[str]) -> Outcome:
        files: dict[Path, bytes | None] = dict(done.writer.files())
        target, notation = self.outputs.mergeable, self.outputs.files().get("notation")
        if not (target or self.wants_changes):
            return Outcome(files, [])
        revision = done.revision(self.outputs.quotes)
        if declined or self.into is not None:
            from uml_bridge.diagrams.papyrus.notation import notation_document
            from uml_bridge.merging.merge import merge

            nothing = uml_file(uml.Model(id=done.model.id, name=done.model.name))
            empty = Project(self.outputs.model_file, nothing, notation_document([]) if notation else None)
            merged = merge(empty, revision, into=self.into, draw=bool(notation), declined=declined)
        else:
            written = (target and files[target]) or done.kind.file(done.model)
            merged = found(Project(self.outputs.model_file, written, files[notation] if notation else None), revision)
        own = {target: merged.project.data, notation: merged.project.diagrams}
        return Outcome(files | {path: content for path, content in own.items() if path}, [merged])

    def _others(self, after: Project, done: Sequence[Behaviour]) -> dict[Path, bytes]:
        formats = self.outputs.files().keys() - set(MERGED)
        if formats and len(done) > 1:
            raise OutputError(
                f"--{min(formats)} shows one source, and these documents are several.", hint="Import one at a time."
            )
        return done[0].writer.files(only=formats)

    def _is_ours(self, name: str, path: Path, present: bytes, new: bytes, before: Project) -> bool:
        if name == "json":
            return any(head.match(present) and head.match(new) for head in _JSON_HEADS)
        return is_as_written(path, present) or (FORMATS[name].is_picture and is_sealed(present))
