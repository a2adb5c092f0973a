"""Merges a text into a package of Modelio, and gives what that changes as edits for the module to apply."""

import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from uml_bridge.commands.convert import Conversion, convert
from uml_bridge.commands.outputs import Outputs
from uml_bridge.plugins.modelio.drawing import Drawing
from uml_bridge.plugins.modelio.objects import OWNERS, objects_of
from uml_bridge.plugins.modelio.reading import FILE, PackageReading
from uml_bridge.plugins.modelio.snapshot import Edit, Memory, Object, Snapshot, id_in, key_of
from uml_bridge.tagging.tagger import Progress
from uml_bridge.uml.verbs import shown_names
from uml_bridge.xmi.files import ModelFile
from uml_bridge.xmi.reading import model_of


@dataclass(frozen=True)
class Update:
    conversion: Conversion
    edits: list[Edit]
    warnings: list[str]


def update(document: Path, snapshot: Snapshot, progress: Progress | None = None) -> Update:
    """Works out the edits that merge `document` into the package. The module applies them."""
    memory = snapshot.memory()
    reading = PackageReading(snapshot, memory)
    with TemporaryDirectory(prefix="uml-bridge-") as folder:
        path = Path(folder, FILE)
        path.write_bytes(reading.file)
        # The module asks the user before it applies any change.
        conversion = convert(document, outputs=Outputs(xmi=path, diagram=False), confirm=True, progress=progress)
        merged = path.read_bytes()
    if merged == reading.file:
        return Update(conversion, [], [])
    difference = _Difference(snapshot, reading, merged)
    drawing = Drawing(snapshot, memory.uuids | reading.uuids, difference.before, difference.after)
    edits = [*difference.edits(), *drawing.edits(conversion.model)]
    uuids = {key: uuid for key, uuid in (memory.uuids | reading.uuids).items() if key not in difference.gone}
    remembered = Memory(snapshot.package, zlib.compress(merged), uuids, difference.labels())
    edits.append({"action": "remember", "value": remembered.encoded()})
    return Update(conversion, [_with_uuids(edit, uuids) for edit in edits], list(difference.warnings()))


def _with_uuids(edit: Edit, uuids: Mapping[str, str]) -> Edit:
    """Replaces an edit's keys by Modelio's UUIDs. Objects that do not exist yet keep their keys."""
    return edit | {field: uuids.get(str(edit[field]), edit[field]) for field in ("element", "target") if field in edit}


def _parameters(objects: Mapping[str, Object]) -> dict[str, list[str]]:
    """The keys of each operation's parameters, without its result."""
    found: dict[str, list[str]] = {}
    for key, parameter in objects.items():
        if operation := parameter.target(OWNERS["Parameter"]):
            found.setdefault(operation, []).append(key)
    return found


class _Difference:
    """Compares the package before and after a merge.

    Both sides are read from files, so what a file cannot hold is the same in both, and is never written back.
    """

    def __init__(self, snapshot: Snapshot, reading: PackageReading, merged: bytes) -> None:
        self._snapshot, self._reading = snapshot, reading
        old, new = (model_of(ModelFile(FILE, data))[0] for data in (reading.file, merged))
        self.before, self.after = objects_of(old, snapshot.types), objects_of(new, snapshot.types)
        self.gone = {key: found for key, found in self.before.items() if key not in self.after}
        # Modelio lets associations share a name, so they need no more than their verbs.
        self._verbs = {key_of("Association", link.id): name for link, name in shown_names(new).items()}

    def edits(self) -> Iterator[Edit]:
        """The edits in order. Deletions come last, since deleting an object also deletes what it still contains."""
        for key, new in self.after.items():
            if key not in self.before:
                yield {"action": "create", "element": key, "value": new.metaclass}
        for key, new in self.after.items():
            yield from self._edits_of(key, self.before.get(key, Object(new.metaclass)), new)
        yield from self._reorderings()
        for key in self.gone:
            if self._reading.uuids[key] not in self._reading.held:
                yield {"action": "delete", "element": self._reading.uuids[key]}

    def _edits_of(self, key: str, old: Object, new: Object) -> Iterator[Edit]:
        for name, value in new.values.items():
            if value != old.values.get(name):
                yield {"action": "set", "element": key, "feature": name, "value": self._verbs.get(key, value)}
        for name in new.links:
            if new.target(name) != old.target(name):
                yield {"action": "link", "element": key, "feature": name, "target": new.target(name)}

    def _reorderings(self) -> Iterator[Edit]:
        """The edits that put parameters in order. Modelio can only append, so each parameter is linked again."""
        before, after = _parameters(self.before), _parameters(self.after)
        for operation, wanted in after.items():
            staying = [key for key in before.get(operation, ()) if key in wanted]
            for key in wanted if wanted[: len(staying)] != staying else ():
                for target in ("", operation):
                    yield {"action": "link", "element": key, "feature": OWNERS["Parameter"], "target": target}

    def labels(self) -> dict[str, str]:
        """What each association is called in Modelio once the edits are made."""
        labels = {}
        for key, verb in self._verbs.items():
            is_same = key in self.before and self.before[key].values == self.after[key].values
            labels[id_in(key)] = self._snapshot.objects[self._reading.uuids[key]].values["Name"] if is_same else verb
        return labels

    def warnings(self) -> Iterator[str]:
        """Warns of each object that changes its metaclass and stays too, as the user attached something to it."""
        for key, old in self.gone.items():
            if self._reading.uuids[key] in self._reading.held:
                name = old.values.get("Name") or old.metaclass
                yield f"{name} is now another kind of element. The old one stays too, with what you attached to it."
