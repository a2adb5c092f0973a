"""Reads a table that has the parts of a user story in columns of their own."""

from dataclasses import replace

from uml_bridge.documents.columns import STORY_PARTS, Columns
from uml_bridge.documents.parts import Cell, first_line, text_of
from uml_bridge.documents.vocabulary import STOP, Vocabulary, key_of
from uml_bridge.english.inflection import is_plural


def story_openings(columns: Columns) -> dict[int, str]:
    """For each column of the story, in the sentence's order, the words before its cells. Empty for another table."""
    worded = {at: columns.names[at] for at in columns.named("story_columns")}
    if not all(map(columns.named, STORY_PARTS)):
        return worded if len(worded) > 1 else {}
    openings = columns.vocabulary.lexicon.tables["story_openings"]
    found = {at: words for names, words in openings.items() for at in columns.named(names)[:1]}
    return found | {at: worded[at] for at in columns.named("role_columns")[:1] if at in worded}


def story_line(row: list[Cell], openings: dict[int, str], vocabulary: Vocabulary) -> Cell:
    """Joins a row under a header such as "As a | I want to | So that" or "Role | Goal" into one sentence."""
    clauses: list[str] = []
    for at in (at for at in openings if row[at]):
        clause = _clause(openings[at].partition("/")[0].rstrip(".…: "), text_of(row[at]).rstrip(",."), vocabulary)
        first, space, rest = clause.partition(" ")
        clauses.append(
            clause if not clauses or vocabulary.lists(first, "always_capital") else first.lower() + space + rest
        )
    text = ", ".join(clauses)
    return [replace(first_line(row), text=text if STOP.search(text) else text + ".")] if text else []


def _clause(opening: str, cell: str, vocabulary: Vocabulary) -> str:
    """A cell may repeat its opening or the end of it, as "to pay" does under "I want to"."""
    words, first = opening.split(), key_of(cell).partition(" ")[0]
    keys = [key_of(word) for word in words]
    if first in keys:
        words = words[: keys.index(first)]
    elif _names_things(first, vocabulary) and vocabulary.lists(keys[-1], "story_links"):
        words = words[:-1]
    return " ".join([*words, cell])


def _names_things(first: str, vocabulary: Vocabulary) -> bool:
    return vocabulary.lists(first, "story_things") or (bool(first) and is_plural(first, vocabulary.lexicon))
