"""Whether a decisions file can turn each draft into its reference model.

The decisions are derived from the two by name, as a reviewer would make them one by one. They are saved, `convert`
applies them, and the `.uml` that it wrote is read back and compared with the reference. Only totals are printed.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import process_time

from uml_bridge import Outputs, convert, uml, validate
from uml_bridge.commands.extract import extract_documents
from uml_bridge.commands.settings import Settings
from uml_bridge.decisions.applying import Decider, Refusal
from uml_bridge.decisions.file import Decision, parse_decisions
from uml_bridge.decisions.references import key_of
from uml_bridge.english.lexicon import shipped_lexicon
from uml_bridge.formats.reading import read_model
from uml_bridge.modelling.attributes import stated_type
from uml_bridge.uml.bounds import Bounds
from uml_bridge.uml.hierarchy import parent_links, supertype_of, supertypes
from uml_bridge.uml.queries import attributes, bounds, is_link, packaged, role
from uml_bridge.uml.verbs import bare_verb

AGGREGATIONS = {"association": "none", "aggregation": "shared", "composition": "composite"}
SWITCHES = {"none": "no", "shared": "shared", "composite": "yes"}


@dataclass(frozen=True)
class WantedEnd:
    type: str
    role: str | None  # None, here and below, where the reference is silent
    bounds: str | None
    aggregation: str

    def fits(self, end: uml.Element) -> bool:
        return self.type == end.type.name and self.role in (None, end.name) and self.bounds in (None, str(bounds(end)))


@dataclass(frozen=True)
class WantedLink:
    name: str | None
    middle: str | None  # its association class
    ends: tuple[WantedEnd, ...]

    @property
    def has_several_wholes(self) -> bool:
        """Whether it is a composition that UML forbids."""
        whole = Bounds.parse(self.ends[0].bounds or "1")
        return self.ends[1].aggregation == "composite" and whole is not None and whole.is_many

    def fits(self, link: uml.Element, *, with_aggregation: bool = True) -> bool:
        if self.middle != (None if is_link(link) else link.name) or len(self.ends) != len(link.memberEnd):
            return False
        orders = (list(zip(self.ends, list(link.memberEnd)[::step], strict=True)) for step in (1, -1))
        return bool(self.middle or self.name in (None, link.name, bare_verb(link))) and any(
            all(
                one.fits(end) and (one.aggregation == str(end.aggregation) or not with_aggregation)
                for one, end in pairs
            )
            for pairs in orders
        )


@dataclass(frozen=True)
class WantedModel:
    classes: dict[str, bool]  # whether each is abstract
    attributes: dict[tuple[str, str], str]  # the type, if it has one, by class and name
    parents: set[tuple[str, str]]
    enumerations: dict[str, list[str]]
    links: list[WantedLink]


def type_name(written: str) -> str:
    """ "int" and "double" are UML's Integer and Real."""
    return (written.islower() and stated_type(written, shipped_lexicon())) or written


def read_reference(path: Path) -> WantedModel:
    """A `reference.json`. Its first end is the whole."""
    content = json.loads(path.read_text(encoding="utf-8"))

    def link(found: dict) -> WantedLink:
        kinds = ["none", AGGREGATIONS[found["kind"]], *["none"] * len(found["ends"])]
        ends = (
            WantedEnd(end["class"], end["role"], (many := Bounds.parse(end["multiplicity"] or "")) and str(many), kind)
            for end, kind in zip(found["ends"], kinds, strict=False)
        )
        return WantedLink(found["name"], found["association_class"], tuple(ends))

    return WantedModel(
        {one["name"]: one["abstract"] for one in content["classes"]},
        {
            (one["name"], attribute["name"]): type_name(attribute["type"] or "")
            for one in content["classes"]
            for attribute in one["attributes"]
        },
        {(one["child"], one["parent"]) for one in content["generalizations"]},
        {one["name"]: one["literals"] for one in content["enumerations"]},
        [link(found) for found in content["associations"]],
    )


def wanted_of(model: uml.Element) -> WantedModel:
    classes = list(packaged(model, uml.ClassOrInterface))

    def link(found: uml.Element) -> WantedLink:
        ends = (WantedEnd(end.type.name, role(end), str(bounds(end)), str(end.aggregation)) for end in found.memberEnd)
        names = (bare_verb(found) or None, None) if is_link(found) else (None, found.name)
        return WantedLink(*names, tuple(ends)[::-1])

    return WantedModel(
        {one.name: one.isAbstract for one in classes},
        {(one.name, found.name): found.type.name for one in classes for found in attributes(one)},
        {(one.name, parent.name) for one in classes for parent in supertypes(one)},
        {one.name: [value.name for value in one.ownedLiteral] for one in packaged(model, uml.Enumeration)},
        [link(found) for found in packaged(model, uml.Association)],
    )


def differences(model: uml.Element, wanted: WantedModel) -> Counter[str]:
    """By kind, how many things only one of the two has. Names must agree letter for letter."""
    ours, left = wanted_of(model), list(packaged(model, uml.Association))
    types = (key for key, name in wanted.attributes.items() if name and ours.attributes.get(key, name) != name)
    values = ({(name, *sorted(literals)) for name, literals in one.enumerations.items()} for one in (ours, wanted))
    found = Counter(
        {
            "classes": len(ours.classes.items() ^ wanted.classes.items()),
            "attributes": len(ours.attributes.keys() ^ wanted.attributes.keys()),
            "types": len(list(types)),
            "parents": len(ours.parents ^ wanted.parents),
            "enumerations": len(set.symmetric_difference(*values)),
        }
    )
    for link in sorted(wanted.links, key=lambda link: -sum(map(bool, (link.name, *(end.role for end in link.ends))))):
        if (same := next(filter(link.fits, left), None)) is not None:
            left.remove(same)
        elif (same := next((one for one in left if link.fits(one, with_aggregation=False)), None)) is not None:
            left.remove(same)
            found["compositions of several wholes" if link.has_several_wholes else "compositions"] += 1
        else:
            found["links" if len(link.ends) == 2 else "links of more than two ends"] += 1
    found["links"] += len(left)
    return +found


class Corrector:
    """Keeps what the draft has under the wanted name, and decides the rest."""

    def __init__(self, decider: Decider, wanted: WantedModel, path: Path) -> None:
        self._decider, self._wanted = decider, wanted
        self.decisions = parse_decisions("", path)
        self.decided = decider.apply(self.decisions)
        self.refused: Counter[str] = Counter()
        self.seconds: list[float] = []  # of processor time, for each decision

    def correct(self) -> None:
        self._remove_classes()
        self._classes()
        self._enumerations()
        self._parents()
        self._attributes()
        self._links()
        for name, is_abstract in self._wanted.classes.items():
            if (found := self._named(name)) and found.isAbstract != is_abstract:
                self._decide("abstract", found, "yes" if is_abstract else "no")

    def _decide(self, kind: str, subject: object, *values: object) -> list[uml.Element]:
        words = [one if isinstance(one, str) else self.decided.present_references[one.id] for one in (subject, *values)]
        start = process_time()
        try:
            self.decisions, self.decided = self._decider.decide(self.decisions, Decision(kind, words[0], (*words[1:],)))
        except Refusal:
            self.refused[f"refused {kind}"] += 1
            return []
        self.seconds.append(process_time() - start)
        return self.decided.outcomes[self.decisions.entries[-1]]

    def _all(self, metaclass: object) -> list[uml.Element]:
        return list(packaged(self.decided.model, metaclass))

    def _named(self, name: str, metaclass: object = uml.ClassOrInterface) -> uml.Element:
        return next((found for found in self._all(metaclass) if key_of(found.name) == key_of(name)), None)

    def _reject(self, element: uml.Element) -> None:
        if element.id in self.decided.present_references:
            self._decide("reject", element)

    def _spell(self, element: uml.Element, name: str) -> None:
        if element.name != name:
            self._decide("rename", element, name)

    def _remove_classes(self) -> None:
        """A draft's association classes and interfaces go too, and are made anew where they are wanted."""
        wanted = {key_of(name) for name in (*self._wanted.classes, *self._wanted.enumerations)}
        for found in self._all(uml.ClassOrInterface | uml.Enumeration):
            is_kind = type(found) is (uml.Enumeration if self._is_enumeration(found.name) else uml.Class)
            if key_of(found.name) not in wanted or not is_kind:
                self._reject(found)

    def _is_enumeration(self, name: str) -> bool:
        return key_of(name) in map(key_of, self._wanted.enumerations)

    def _classes(self) -> None:
        for name in self._wanted.classes:
            if not self._named(name):
                is_missed = key_of(name) in (key_of(miss.name) for miss in self.decided.near_misses)
                self._decide("accept" if is_missed else "class", name)
        self._remove_classes()  # which an accepted one has brought along
        for name in self._wanted.classes:
            for found in [self._named(name)] if self._named(name) else self._decide("class", name):
                self._spell(found, name)

    def _enumerations(self) -> None:
        """Anew, since one that a decision has made stays even if no attribute has its type."""
        for found in self._all(uml.Enumeration):
            self._reject(found)
        for name, literals in self._wanted.enumerations.items():
            self._decide("enumeration", name)
            for literal in literals:
                self._decide("value", name, literal)

    def _parents(self) -> None:
        for child in self._all(uml.ClassOrInterface):
            for link in parent_links(child):
                if (child.name, supertype_of(link).name) not in self._wanted.parents:
                    self._reject(link)
        for name in self._wanted.classes:
            parents = sorted(parent for child, parent in self._wanted.parents if child == name)
            if (found := self._named(name)) and parents != sorted(one.name for one in supertypes(found)):
                self._decide("parent", found, *parents)

    def _attributes(self) -> None:
        wanted = {(owner, key_of(name)) for owner, name in self._wanted.attributes}
        for owner, attribute in list(self._present_attributes()):
            if (owner, key := key_of(attribute.name)) not in wanted:
                lacking = (one for one, name in sorted(wanted) if name == key and not self._attribute(one, name))
                if not ((target := next(lacking, None)) and self._decide("move", attribute, target)):
                    self._reject(attribute)
        for (owner, name), type_ in self._wanted.attributes.items():
            for attribute in (
                [found] if (found := self._attribute(owner, name)) else self._decide("attribute", owner, name)
            ):
                self._spell(attribute, name)
                if type_ and attribute.type.name != type_:
                    self._decide("type", attribute, type_)

    def _present_attributes(self) -> Iterator[tuple[str, uml.Element]]:
        return ((owner.name, found) for owner in self._all(uml.ClassOrInterface) for found in attributes(owner))

    def _attribute(self, owner: str, name: str) -> uml.Element:
        same = (
            found for one, found in self._present_attributes() if (one, key_of(found.name)) == (owner, key_of(name))
        )
        return next(same, None)

    def _links(self) -> None:
        left, chosen = list(filter(is_link, self._all(uml.Association))), []
        for wanted in (link for link in self._wanted.links if len(link.ends) == 2):
            classes = sorted(end.type for end in wanted.ends)
            same = next((link for link in left if sorted(end.type.name for end in link.memberEnd) == classes), None)
            left = [link for link in left if link is not same]
            chosen.append((wanted, same))
        for link in left:
            self._reject(link)
        for number, (wanted, same) in enumerate(chosen):
            first, second = (end.type for end in wanted.ends)
            # Two links between one pair of classes need something to tell them apart.
            is_second = any(
                {end.type.name for end in one.memberEnd} == {first, second} for one in self._all(uml.Association)
            )
            name = wanted.name or (f"link{number}" if is_second else "")
            for link in [same] if same else self._decide("link", first, *filter(None, [name]), second):
                self._link(link, wanted)

    def _link(self, link: uml.Element, wanted: WantedLink) -> None:
        ends = list(link.memberEnd)[:: -1 if link.memberEnd[1].type.name == wanted.ends[0].type else 1]
        for end, one in zip(ends, wanted.ends, strict=True):
            if one.role and one.role != end.name:
                self._decide("role", end, one.role)
            if one.bounds and (end.isAssumed or one.bounds != str(bounds(end))):
                self._decide("multiplicity", end, one.bounds)
        for end, one, whole, other in zip(ends, wanted.ends, ends[::-1], wanted.ends[::-1], strict=True):
            if one.aggregation == "composite" and not other.bounds:  # ours may allow several wholes
                self._decide("multiplicity", whole, "0..1")
            if one.aggregation != "none" or str(end.aggregation) != "none":
                self._decide("composition", end, SWITCHES[one.aggregation])
        if wanted.middle:
            self._decide("association_class", link, wanted.middle)
        elif wanted.name and wanted.name != bare_verb(link):
            self._decide("rename", link, wanted.name)


def reach(spec: Path, wanted: WantedModel, folder: Path) -> tuple[list[float], Counter[str]]:
    """The time of each decision, and what still differs in the file that `convert` writes with them."""
    file, model = folder / "decisions.yaml", folder / "model.uml"
    corrector = Corrector(extract_documents([spec], Settings()).decider, wanted, file)
    corrector.correct()
    file.write_text(corrector.decisions.text, encoding="utf-8")
    result = convert(spec, outputs=Outputs(xmi=model), decisions=file)
    faults = Counter({"faults": len(validate(model)), "decisions not applied": len(result.extraction.unapplied)})
    return corrector.seconds, differences(read_model(model)[0], wanted) + faults + corrector.refused


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path, nargs="+", help="folders that hold a spec.txt and a reference.json")
    cases, seconds, exact, left = parser.parse_args().cases, [], 0, Counter[str]()
    for case in cases:
        with TemporaryDirectory() as folder:
            times, found = reach(case / "spec.txt", read_reference(case / "reference.json"), Path(folder))
        seconds, exact, left = seconds + times, exact + (not found), left + found
    print(f"{exact} of {len(cases)} cases are reached exactly, with {len(seconds)} decisions.")
    print(
        f"A decision takes {median(seconds):.3f} s in the median, and 95% at most {quantiles(seconds, n=20)[-1]:.3f} s."
    )
    print(f"Left: {dict(left) or 'nothing'}")


if __name__ == "__main__":
    main()
