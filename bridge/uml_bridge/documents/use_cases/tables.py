"""Tells a table that holds a use-case description from a drawing of boxes, which in a PDF has the same borders."""

from collections.abc import Sequence

from uml_bridge.documents.parts import Cell, text_of
from uml_bridge.documents.use_cases.labels import ALTERNATIVE, EXCEPTION, MAIN, STEPS, FormLabels
from uml_bridge.documents.use_cases.reading import description_vocabulary
from uml_bridge.documents.vocabulary import Vocabulary

_TELLING_FIELDS = ("primary_actor", "precondition", "postcondition", MAIN, STEPS, ALTERNATIVE, EXCEPTION)


def is_description_table(rows: Sequence[list[Cell]], vocabulary: Vocabulary) -> bool:
    """Whether its first column has a use case's labels, or a row heads columns of steps."""
    vocabulary = description_vocabulary(vocabulary)
    labels = FormLabels(vocabulary)
    filled = [cells for row in rows if len(cells := [text_of(cell) for cell in row if cell]) > 1]
    fields = [field for cells in filled if (field := labels.field(cells[0])) and not field.value]
    is_form = any(field.kind in _TELLING_FIELDS or field.names_use_case for field in fields)
    return (is_form and len(fields) > 1) or any(_heads_steps(cells, vocabulary) for cells in filled[:-1])


def _heads_steps(cells: list[str], vocabulary: Vocabulary) -> bool:
    def has(*columns: str) -> bool:
        return any(vocabulary.lists(cell, *columns) for cell in cells)

    is_dialogue = has("step_actor_columns") and has("step_system_columns")
    return is_dialogue or (has("step_words") and has("step_action_columns", "step_system_columns"))
