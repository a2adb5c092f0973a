"""The record as one annotation on the model's root, where deleting an element cannot take it along.

Each fact is one line, and the lines are sorted by their keys:

    SOURCE                           its name
    SOURCE - kind|extractor|option|file|unread|setup ...
    SOURCE SHELF class|element ID    an element as that source last stated it
    SOURCE SHELF sentence DIGEST     the file that it stood in, and its contexts

A value ends in a checksum. The lines 0 to f never change: they lie between two sources that two git branches add.

Version 2 adds the sources of use cases and activities. A record without any stays at version 1, which 0.1.0 can merge.
"""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterator
from urllib.parse import unquote

from uml_bridge.errors import InputError
from uml_bridge.merging.items import Item
from uml_bridge.merging.record.contents import CLASS_MODEL, Entry, Record, Seen, Source, digest
from uml_bridge.merging.record.shelves import own_shelf
from uml_bridge.xmi.annotating import annotate
from uml_bridge.xmi.files import ModelFile
from uml_bridge.xmi.parsing import Xml
from uml_bridge.xmi.splicing import Splicer
from uml_bridge.xmi.traces import RECORD_PREFIX

RECORD_ANNOTATIONS = (f"{RECORD_PREFIX}1", f"{RECORD_PREFIX}2")

_VERSIONS = {"record": 2, "trace": 1}
_OURS = re.compile(r"uml-bridge/(record|trace)/(.*)")
_WORDS = ("name", "default", "signature", "guard", "specification", "@alias")
_TAGGING = "@tagged="
_CONTEXT = "@in="
_FENCES = dict.fromkeys("0123456789abcdef", "-")
_UNSAFE = re.compile(r"[%|\s\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def write_record(splicer: Splicer, file: ModelFile, record: Record) -> None:
    root, details = file.roots[0], _record_details(record)
    wanted = RECORD_ANNOTATIONS[any(key.endswith(" - kind") for key in details)]
    present = next(
        (node for node in root.iterchildren("eAnnotations") if node.get("source") in RECORD_ANNOTATIONS), None
    )
    annotate(splicer, root, file.id(root), wanted if present is None else present.get("source", ""), details)
    if present is not None and present.get("source") != wanted:
        splicer.set(present, "source", wanted)


def _record_details(record: Record) -> dict[str, str]:
    lines = {
        f"{digest(source.name, size=4)} {key}".strip(): " ".join(map(_escaped, words))
        for source in record.sources.values()
        if source.entries or not source.is_retired
        for key, words in _lines(source)
    }
    sealed = {key: f"{value} | {_checksum(key, value)}" for key, value in lines.items()}
    return dict(sorted((sealed | _FENCES).items())) if sealed else {}


def read_record(file: ModelFile) -> Record:
    sources: dict[str, Source] = {}
    for node in _record_lines(file):
        key, (value, _, checksum) = node.get("key", ""), node.get("value", "").rpartition(" | ")
        if key in _FENCES:
            continue
        try:
            if checksum != _checksum(key, value):
                raise ValueError
            owner, *rest = key.split(" ")
            words = [unquote(word, errors="surrogatepass") for word in value.split(" ")]
            if rest:
                _restore(sources[owner], rest, words)
            else:
                sources[owner] = Source(words[0])
        except (ValueError, KeyError):
            raise _damaged(file, node) from None
    return Record({source.name: source for source in sources.values()})


def _record_lines(file: ModelFile) -> list[Xml]:
    found: list[Xml] = []
    for annotation in file.root.iter("eAnnotations"):
        if ours := _OURS.fullmatch(annotation.get("source", "")):
            if ours[2].isdecimal() and int(ours[2]) > _VERSIONS[ours[1]]:
                raise InputError(
                    f"{file.path} was last merged by a newer uml-bridge: its {ours[1]} is of version {ours[2]}, "
                    f"and this release reads version {_VERSIONS[ours[1]]}.",
                    hint="Upgrade uml-bridge.",
                )
            if ours[1] == "record" and (ours[0] not in RECORD_ANNOTATIONS or found):
                raise _damaged(file, annotation)
            if ours[1] == "record":
                found.append(annotation)
    if found and found[0].getparent() is not file.roots[0]:
        raise _damaged(file, found[0])
    return sorted(
        (line for home in found for line in home.iterchildren("details")), key=lambda line: line.get("key", "")
    )


def _damaged(file: ModelFile, node: Xml) -> InputError:
    annotation = next(filter(None, (found.get("source") for found in (node, *node.iterancestors()))))
    return InputError(
        f"{file.path}:{node.sourceline}: the record of earlier imports is damaged, so your edits cannot be told "
        "from the text's.",
        hint=f"Take that line back from git, run 'uml-bridge restore', or delete the annotation {annotation} "
        "to have the model treated as your own.",
    )


def _lines(source: Source) -> Iterator[tuple[str, list[str]]]:
    yield "", [source.name]
    if source.kind != CLASS_MODEL:
        yield "- kind", [source.kind]
    if source.extractor:
        yield "- extractor", [source.extractor]
    yield from ((f"- option {name}", values) for name, values in source.options.items() if values)
    if not source.quotes:
        yield "- option quotes", ["no"]
    yield from ((f"- file {label}", [path]) for label, path in source.files.items())
    yield from ((f"- unread {kind}", []) for kind in source.left_out)
    yield from ((f"- setup {part}", []) for part in source.setup)
    for key, seen in source.sentences.items():
        contexts = [f"{_CONTEXT}{context}" for context in sorted(seen.contexts or ())]
        taggings = [f"{_TAGGING}{tagging}" for tagging in seen.taggings]
        yield f"{seen.shelf} sentence {key}", [seen.file, *contexts, *taggings, *(["@open"] if seen.is_open else [])]
    for identifier, entry in source.entries.items():
        marker = "class" if entry.shelf == own_shelf(identifier) else "element"  # so that it heads its shelf
        yield f"{entry.shelf} {marker} {_escaped(identifier)}", _entry_words(entry)


def _entry_words(entry: Entry) -> list[str]:
    notes = [
        *(f"@alias={_veiled(alias)}" for alias in entry.aliases),
        *(["@borrowed"] if entry.is_borrowed else []),
        *(["@left"] if entry.has_left else []),
        *([f"@drawn={entry.drawn}"] if entry.drawn else []),
        *([f"@reading={entry.reading}"] if entry.reading else []),
    ]
    item = entry.item
    values = {feature: _veiled(value) if feature in _WORDS else value for feature, value in item.values.items()}
    return [item.kind, item.owner, *(f"{feature}={value}" for feature, value in sorted(values.items())), *notes]


def _restore(source: Source, key: list[str], words: list[str]) -> None:
    match key:
        case ["-", "kind"]:
            source.kind = words[0]
        case ["-", "extractor"]:
            source.extractor = words[0]
        case ["-", "option", "quotes"]:
            source.quotes = False
        case ["-", "option", name]:
            source.options[name] = words
        case ["-", "file", label]:
            source.files[label] = words[0]
        case ["-", "unread", kind]:
            source.left_out.add(kind)
        case ["-", "setup", part]:
            source.setup.add(part)
        case [shelf, "sentence", sentence]:
            contexts = frozenset(word.removeprefix(_CONTEXT) for word in words if word.startswith(_CONTEXT))
            taggings = tuple(word.removeprefix(_TAGGING) for word in words if word.startswith(_TAGGING))
            source.sentences[sentence] = Seen(shelf, words[0], "@open" in words, contexts or None, taggings)
        case [shelf, "class" | "element", identifier]:
            source.entries[unquote(identifier)] = _entry(unquote(identifier), shelf, words)
        case _:
            raise ValueError


def _entry(identifier: str, shelf: str, words: list[str]) -> Entry:
    kind, owner, *rest = words
    pairs = [(feature, value) for feature, _, value in (word.partition("=") for word in rest)]
    pairs = [(feature, _unveiled(value) if feature in _WORDS else value) for feature, value in pairs]
    item = Item(identifier, kind, owner, {feature: value for feature, value in pairs if not feature.startswith("@")})
    aliases = tuple(value for feature, value in pairs if feature == "@alias")
    drawn, reading = (dict(pairs).get(note, "") for note in ("@drawn", "@reading"))
    return Entry(item, shelf, aliases, "@borrowed" in rest, "@left" in rest, drawn, reading)


def _veiled(name: str) -> str:
    """Encodes a name, so that search and replace in the file renames the element and leaves the record alone."""
    return urlsafe_b64encode(name.encode()).decode().rstrip("=")


def _unveiled(text: str) -> str:
    return urlsafe_b64decode(f"{text}==").decode()


def _escaped(word: str) -> str:
    return _UNSAFE.sub(lambda found: "".join(f"%{byte:02X}" for byte in found[0].encode(errors="surrogatepass")), word)


def _checksum(key: str, value: str) -> str:
    return digest(key, value, size=2)
