"""Adds and takes out the entries of a decisions file. Text is spliced, so comments and layout stay."""

import json
import re
from collections.abc import Iterable
from pathlib import Path

from ruamel.yaml.nodes import MappingNode, ScalarNode, SequenceNode

from uml_bridge.decisions.file import (
    FORMAT_VERSION,
    HEADING,
    KINDS,
    THEN,
    Decision,
    Decisions,
    DecisionsError,
    EntrySpan,
    parse_decisions,
    read_decisions,
)
from uml_bridge.decisions.outline import Outline
from uml_bridge.decisions.references import key_of
from uml_bridge.errors import nearest
from uml_bridge.files.saving import save
from uml_bridge.files.text import read_bytes

_PLAIN = re.compile(r"(?!(?:true|false|null)$)[^\W\d_][\w .()/'-]*(?<! )|\d+\.\.(\d+|\*)", re.IGNORECASE)
_UNSAFE = re.compile("[\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")  # JSON leaves these unescaped


def add_rejections(path: Path, references: Iterable[str]) -> None:
    """Adds `references`, as `applying.references_of` gives them, to a file, which is made if missing."""
    content = with_rejections(path, references)
    if not path.exists() or content != read_bytes(path):
        save({path: content})


def with_rejections(path: Path, references: Iterable[str]) -> bytes:
    """What `add_rejections` would write, for a caller that saves several files as one."""
    before = read_or_start(path)
    after = with_rejected(before, references)
    return read_bytes(path) if after is before and path.exists() else file_bytes(after)


def read_or_start(path: Path) -> Decisions:
    return read_decisions(path) if path.exists() else parse_decisions(f"{HEADING}\nversion: 1\n", path)


def file_bytes(decisions: Decisions) -> bytes:
    """The content to save, with the line ends that the file has now."""
    has_returns = decisions.path.exists() and b"\r" in read_bytes(decisions.path)
    return (decisions.text.replace("\n", "\r\n") if has_returns else decisions.text).encode()


def with_rejected(decisions: Decisions, references: Iterable[str]) -> Decisions:
    """A file that release 0.1.0 can read stays one."""
    new = {key_of(reference): reference for reference in references}
    if not decisions.fits_version_1:
        return _with_ordered(decisions, [Decision("reject", reference) for reference in new.values()])
    rejected = [entry.subject for entry in decisions.of("reject")]
    for reference in rejected:
        new.pop(key_of(reference), None)
    if not new:
        return decisions
    added = list(map(_scalar, new.values()))
    return parse_decisions(_appended(_closed(decisions), "reject", added, list(map(_scalar, rejected))), decisions.path)


def with_decision(decisions: Decisions, decision: Decision) -> Decisions:
    """Appends `decision` to the section `then`, so that it is applied last."""
    return _with_ordered(decisions, [decision])


def _with_ordered(decisions: Decisions, added: list[Decision]) -> Decisions:
    if not added:
        return decisions
    outline = _in_present_version(_closed(decisions))
    changed = parse_decisions(_appended(outline, THEN, list(map(_step, added)), []), decisions.path)
    return _checked(changed, len(decisions.entries) + len(added))


def without_decision(decisions: Decisions, entry: Decision) -> Decisions:
    outline, span = decisions.outline, decisions.spans[entry]
    staying = [other for other in decisions.entries if decisions.spans[other] == span and other is not entry]
    if span.collection is None:
        text = _replaced(outline, span, _section_line(staying))
    elif not staying:
        text = _cut(outline, span)
    else:
        write = _step if entry.is_ordered else _pair if isinstance(span.collection, MappingNode) else _subject
        joint = ", " if span.collection.flow_style else f"\n{' ' * span.collection.start_mark.column}- "
        text = _replaced(outline, span, joint.join(map(write, staying)))
    changed = parse_decisions(text, decisions.path)
    return _checked(changed, len(decisions.entries) - 1)


def _checked(changed: Decisions, expected: int) -> Decisions:
    if len(changed.entries) != expected:
        cause = f"{changed.path} is written so that this change would alter other entries."
        raise DecisionsError(cause, hint="Write out its aliases (*name), or make the change in an editor.")
    return changed


def _closed(decisions: Decisions) -> Outline:
    """The file with a line end after its last line."""
    is_closed = not decisions.text or decisions.text.endswith("\n")
    return decisions.outline if is_closed else Outline(decisions.text + "\n")


def _in_present_version(outline: Outline) -> Outline:
    """Raises the version, so that an older release refuses the file and says why."""
    text, root, version = outline.text, outline.root, outline.sections.get("version")
    if version is not None:
        start, end = version.start_mark.index, version.end_mark.index
        return (
            outline if version.value == str(FORMAT_VERSION) else Outline(f"{text[:start]}{FORMAT_VERSION}{text[end:]}")
        )
    line = f"version: {FORMAT_VERSION}"
    if not isinstance(root, MappingNode):
        start, end = (root.start_mark.index, root.end_mark.index) if root else (len(text),) * 2
        return Outline(f"{text[:start]}{line}\n{text[end:]}" if text else f"{HEADING}\n{line}\n")
    start = root.start_mark.index + bool(root.flow_style)
    joint = ", " if root.flow_style else f"\n{' ' * root.start_mark.column}"
    return Outline(f"{text[:start]}{line}{joint}{text[start:]}")


def _appended(outline: Outline, name: str, added: list[str], present: list[str]) -> str:
    """The text with items added to a section's list. `present` are its items so far, should it need rewriting."""
    start, end, replacement = _insertion(outline, name, added, present)
    return outline.text[:start] + replacement + outline.text[end:]


def _insertion(outline: Outline, name: str, added: list[str], present: list[str]) -> tuple[int, int, str]:
    section = outline.sections.get(name)
    if section is None:
        return _new_section(outline, name, added)
    if isinstance(section, SequenceNode) and section.value:
        end = outline.end_of(section.value[-1])
        if section.flow_style:
            return end, end, "".join(f", {item}" for item in added)
        end = outline.line_end(end)
        return end, end, _lines(added, section.start_mark.column)
    key = outline.keys[name]
    if isinstance(section, ScalarNode) and not section.value:
        if outline.root.flow_style:
            return key.start_mark.index, section.end_mark.index, f"{name}: [{', '.join(added)}]"
        end = outline.line_end(key.end_mark.index)
        return end, end, _lines(added, key.start_mark.column + 2)
    return section.start_mark.index, outline.end_of(section), f"[{', '.join(present + added)}]"


def _new_section(outline: Outline, name: str, added: list[str]) -> tuple[int, int, str]:
    root = outline.root
    if isinstance(root, MappingNode) and root.flow_style:
        inside = root.start_mark.index + 1
        return inside, inside, f"{name}: [{', '.join(added)}], "
    if isinstance(root, MappingNode):
        end, column = root.end_mark.index, root.start_mark.column
        return end, end, f"{' ' * column}{name}:{_lines(added, column + 2)}\n"
    start, end = (root.start_mark.index, root.end_mark.index) if root else (len(outline.text),) * 2
    return start, end, f"version: 1\n{name}:{_lines(added, 2)}\n"


def _replaced(outline: Outline, span: EntrySpan, new: str) -> str:
    """Comments from inside the span move to lines of their own above it."""
    text, start, end = outline.text, span.first.start_mark.index, outline.end_of(span.last)
    line = outline.line_start(start)
    return text[:line] + _comment_lines(outline, line, end) + text[line:start] + new + text[end:]


def _cut(outline: Outline, span: EntrySpan) -> str:
    """Takes out the span's lines, or in brackets its comma. Comments on those lines stay."""
    assert span.collection is not None
    text, start, end = outline.text, span.first.start_mark.index, outline.end_of(span.last)
    if span.collection.flow_style:
        if comma := re.compile(r"\s*,[ \t]*").match(text, end):
            return text[:start] + text[comma.end() :]
        return re.sub(r",[ \t]*\Z", "", text[:start]) + text[end:]
    if isinstance(span.collection, SequenceNode):
        start = text.rindex("-", 0, start)
    start, end = outline.line_start(start), outline.line_end(end) + 1
    return text[:start] + _comment_lines(outline, start, end) + text[end:]


def _comment_lines(outline: Outline, line: int, end: int) -> str:
    first = outline.text[line : outline.line_end(line)]
    indent = first[: len(first) - len(first.lstrip())]
    return "".join(f"{indent}{found[0]}\n" for found in outline.comments if line <= found.start() < end)


def _lines(items: list[str], column: int) -> str:
    return "".join(f"\n{' ' * column}- {item}" for item in items)


def _section_line(entries: list[Decision]) -> str:
    if any(entry.values for entry in entries):
        return f"{{{', '.join(map(_pair, entries))}}}"
    return f"[{', '.join(map(_subject, entries))}]"


def _step(entry: Decision) -> str:
    if entry.kind not in KINDS:
        raise DecisionsError(f"There is no decision '{entry.kind}'.", hint=nearest(entry.kind, KINDS))
    if KINDS[entry.kind].stop > 1:
        return f"{entry.kind}: {{{_pair(entry)}}}"
    is_ambiguous = "," in entry.subject and entry.kind != "add"  # outside brackets, a comma parts two names
    return f"{entry.kind}: [{_subject(entry)}]" if is_ambiguous else f"{entry.kind}: {_subject(entry)}"


def _pair(entry: Decision) -> str:
    is_number = entry.kind == "multiplicity"
    values = ", ".join(value if is_number and value.isdigit() else _scalar(value) for value in entry.values)
    return f"{_subject(entry)}: {values if len(entry.values) == 1 else f'[{values}]'}"


def _subject(entry: Decision) -> str:
    return _scalar(entry.subject)


def _scalar(name: str) -> str:
    if _PLAIN.fullmatch(name):
        return name
    return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(name, ensure_ascii=False))
