"""Picks the descriptions that the user asked for: by id or name, or by the section that they are in."""

from collections.abc import Sequence

from uml_bridge.documents.composing import Draft
from uml_bridge.documents.selection import selection_of
from uml_bridge.documents.use_cases.description import UseCaseDescription
from uml_bridge.documents.use_cases.labels import label_key
from uml_bridge.documents.use_cases.reading import descriptions_in
from uml_bridge.documents.vocabulary import Vocabulary, key_of


def chosen_descriptions(
    drafts: Sequence[Draft], names: Sequence[str], vocabulary: Vocabulary
) -> list[UseCaseDescription]:
    """All descriptions if `names` is empty. Call it before a draft becomes a document, which thins its sections."""
    found = [description for draft in drafts for description in descriptions_in(draft.parts, vocabulary)]
    if not (names and found):
        return found
    sections = [section for draft in drafts for section in draft.sections]
    selection = selection_of([name for name in names if not any(_is_named(one, name) for one in found)], sections)
    chosen = [section for section in sections if not selection.sections.isdisjoint(section.lineage())]
    text = key_of(" ".join(line.text for one in chosen for line in (one.heading, *one.body) if line))
    return [one for one in found if any(_is_named(one, name) for name in names) or _is_in(one, text)]


def _is_named(description: UseCaseDescription, name: str) -> bool:
    spellings = (description.id, description.name, f"{description.id} {description.name}")
    return bool(label_key(name)) and label_key(name) in map(label_key, spellings)


def _is_in(description: UseCaseDescription, text: str) -> bool:
    """Whether nearly all of it is in the text. Word files have no line numbers to go by."""
    keys = [key for line in description.lines if (key := key_of(line.text))]
    return bool(text) and sum(key in text for key in keys) >= 0.9 * len(keys) and key_of(description.name) in text
