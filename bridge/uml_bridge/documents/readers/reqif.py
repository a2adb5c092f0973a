"""Reads ReqIF, plain or zipped, as a table with a row for each object and a column for each attribute."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from reqif.parser import ReqIFParser

from uml_bridge.documents.blocks import Place
from uml_bridge.documents.files import File
from uml_bridge.documents.limits import Tally
from uml_bridge.documents.parts import Cell, Part, Table, Unread, lines_of
from uml_bridge.documents.readers.cells import cell_of
from uml_bridge.documents.readers.office_xml import unpacked
from uml_bridge.documents.vocabulary import Vocabulary
from uml_bridge.english.names import words_of
from uml_bridge.errors import InputError

MOST_NODES = 1_600_000  # the library builds objects of its own beside the tree

_DECLARATION = re.compile(r"\A\s*<\?xml[^>]*>")  # its encoding no longer holds once the text is decoded
_TOOL_PREFIX = re.compile(r"\A(?:ReqIF|IE)[. _-]")


def read(file: File, vocabulary: Vocabulary) -> list[Part]:
    tally = Tally(file.name)
    if not file.head().startswith(b"PK"):
        return _parts(file, tally)
    parts: list[Part] = []
    with file.archive() as archive:
        for name in sorted(archive.namelist()):
            if name.lower().endswith(".reqif") and not name.startswith("__MACOSX"):
                parts += _parts(File(file.name, data=unpacked(archive, name, file)), tally)
            elif not name.endswith("/"):
                parts.append(Unread("attachment", Place(file.name)))
    return parts


def _parts(file: File, tally: Tally) -> list[Part]:
    text = _DECLARATION.sub("", file.text(markup=True))
    tally.add_markup(text.encode(), most=MOST_NODES)
    try:
        return list(_Specifications(ReqIFParser.parse_from_string(text), file.name).parts(tally))
    except InputError:
        raise
    except Exception as error:  # the library reports faults by assertions and look-up errors as well as its own
        raise file.damaged(f"it is not valid ReqIF ({str(error)[:200] or type(error).__name__})") from None


class _Specifications:
    def __init__(self, bundle: Any, name: str) -> None:
        self._bundle, self._name = bundle, name
        self._content = bundle.core_content.req_if_content
        definitions = (
            d for kind in self._content.spec_types or () for d in getattr(kind, "attribute_definitions", None) or ()
        )
        self._columns = {d.identifier: _column_name(d.long_name or d.identifier) for d in definitions}
        values = (value for kind in self._content.data_types or () for value in getattr(kind, "values", None) or ())
        self._literals = {value.identifier: value.long_name or value.key for value in values}
        self._unread: list[Unread] = []

    def parts(self, tally: Tally) -> Iterator[Part]:
        objects = list(self._in_order())
        rows = [self._cells(one, level) for one, level in objects]
        names = list(dict.fromkeys(name for row in rows for name in row))
        if names:
            tally.add_cells(len(names) * len(rows))
            header = [lines_of(name, Place(self._name)) for name in names]
            empty: Cell = []
            body = [[row.get(name, empty) for name in names] for row in rows]
            yield Table([header, *body], is_list=True, row_types=[one.spec_object_type or "" for one, _ in objects])
        yield from self._unread

    def _in_order(self) -> Iterator[tuple[Any, int]]:
        """Yields each object with its depth. Objects that are in no specification come last."""
        waiting = {one.identifier: one for one in self._content.spec_objects or ()}
        for specification in self._content.specifications or ():
            for node in self._bundle.iterate_specification_hierarchy(specification):
                if one := waiting.pop(node.spec_object, None):
                    yield one, node.level
        yield from ((one, 1) for one in waiting.values())

    def _cells(self, spec_object: Any, level: int) -> dict[str, Cell]:
        cells = {}
        for attribute in spec_object.attributes or ():
            place = Place(self._name, attribute.xml_node.sourceline or 0)
            cell = [replace(line, level=level) for line in self._lines(attribute, place)]
            cells[self._columns.get(attribute.definition_ref, attribute.definition_ref)] = cell
        return cells

    def _lines(self, attribute: Any, place: Place) -> Cell:
        if attribute.value_stripped_xhtml is not None:
            return cell_of(attribute.value_stripped_xhtml, place, self._unread, is_html=True)
        values = attribute.value if isinstance(attribute.value, list) else [attribute.value]
        return cell_of(", ".join(self._literals.get(value, value) or "" for value in values), place, self._unread)


def _column_name(name: str) -> str:
    """Turns an attribute's name into a column's: "ReqIF.ForeignID" becomes "Foreign ID"."""
    return " ".join(words_of(_TOOL_PREFIX.sub("", name))) or name
