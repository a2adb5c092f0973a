"""Finds a table's header, and the columns that hold the requirements and their ids."""

import re
from collections.abc import Callable, Collection, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cache

from uml_bridge.documents.labels import is_id
from uml_bridge.documents.omissions import Omissions
from uml_bridge.documents.parts import Cell, first_line, is_continued, text_of
from uml_bridge.documents.vocabulary import Vocabulary, key_of
from uml_bridge.errors import InputError, nearest

DEEPEST_HEADER = 30  # rows
COLUMN_LISTS = tuple(
    f"{name}_columns"
    for name in "id text description heading story status field name type owner required optional value term "  # noqa: SIM905
    "synonym version revision other title criteria attribute_list source target cardinality relationship".split()
)
STORY_PARTS = ("role_columns", "goal_columns")  # those that a story needs

_WITHDRAWING = (
    ("status_columns", "dropped_statuses"),
    ("deleted_columns", "affirmations"),
    ("active_columns", "denials"),
)
WITHDRAWING_COLUMNS = tuple(names for names, _ in _WITHDRAWING)
_ASIDE = re.compile(r"(?<=\S)\s*[(\[].*")


@dataclass
class ColumnChoice:
    """The columns that the user named, and which of those names were met."""

    id: str | None = None
    texts: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        self.met: set[str] = set()
        self.offered: set[str] = set()


def column_names(given: str | Sequence[str] | None) -> tuple[str, ...]:
    """One name, several or none, as a tuple."""
    return (given,) if isinstance(given, str) and given else tuple(given or ())


def bare_name(header: str, vocabulary: Vocabulary) -> str:
    """A column's name without additions: "Text (draft)" is "Text", and Jira's "Custom field (Risk)" is "Risk"."""
    custom = vocabulary.pattern(r"{}\s*\((.+)\)", "custom_columns").fullmatch(header)
    name = _ASIDE.sub("", custom[1] if custom else header)
    unnumbered = name.rstrip(" 0123456789")  # a tree of work items has "Title 1", "Title 2" and so on
    return unnumbered if vocabulary.lists(unnumbered, "title_columns") else name


def known_names(cells: list[str], vocabulary: Vocabulary) -> int:
    return sum(vocabulary.lists(bare_name(cell, vocabulary), *COLUMN_LISTS) for cell in cells if len(cell) < 60)


def is_header(cells: list[str], vocabulary: Vocabulary) -> bool:
    """Whether `cells` are a header of known column names. Plain text and PDF have no other sign of a table."""
    return known_names(cells, vocabulary) >= max(2, len(cells) / 2)


class Columns:
    """A table's header and rows. It carries what each reader of a kind of table needs."""

    def __init__(
        self,
        rows: list[list[Cell]],
        vocabulary: Vocabulary,
        choice: ColumnChoice,
        left_out: Omissions,
        has_header: bool,
    ) -> None:
        self.vocabulary, self.choice, self.omissions = vocabulary, choice, left_out
        width = max(map(len, rows))
        rows = [row + [[]] * (width - len(row)) for row in rows]
        texts = [[text_of(cell) for cell in row] for row in rows[:DEEPEST_HEADER]]
        at = 0 if has_header else self._header_at(texts)
        self.above = rows[: at or 0]
        self.names = [""] * width if at is None else texts[at]
        body = rows if at is None else rows[at + 1 :]
        if at is not None and not has_header:
            body = self._under_header(body)
        self.rows, self._full_rows = body, _full(body)
        self._named = cache(self._named_in)

    def of_rows(self, rows: list[list[Cell]]) -> "Columns":
        """Returns a copy of these columns that holds only `rows`."""
        some = copy(self)
        some.rows, some._full_rows = rows, _full(rows)
        return some

    def named(self, *lists: str) -> list[int]:
        return self._named(lists)

    def keeps(self, row: list[Cell]) -> bool:
        """Whether a row is read. One that its status or a flag such as "Deleted" withdraws is counted as left out."""
        for names, values in _WITHDRAWING:
            if any(self.vocabulary.lists(_ASIDE.sub("", text_of(row[at])), values) for at in self.named(names)):
                self.omissions.count("rejected or withdrawn requirement", first_line(row).place)
                return False
        return True

    def first(self, *lists: str) -> int | None:
        return next((at for name in lists for at in self.named(name)), None)

    def values(self, column: int) -> list[str]:
        """The texts in a column. Rows with a single cell are left out, because most of them are headings."""
        return [text_of(cell) for row in self._full_rows if (cell := row[column]) and not is_continued(cell)]

    def label(self, column: int) -> str:
        return self.names[column] or _letter(column)

    def report_unread(self, used: Collection[int | None]) -> None:
        """Lists the filled columns that are not among `used`."""
        unread = dict.fromkeys(self.label(at) for at in range(len(self.names)) if at not in used and self.values(at))
        if unread:
            noun = "columns" if len(unread) > 1 else "column"
            self.omissions.name(f"the {noun} {', '.join(unread)}", first_line(self.rows[0]).place)

    def chosen(self, wanted: str | None) -> int | None:
        """The column that the user named: by its header, its letter or its number."""
        self.choice.offered.update(self.label(at) for at in range(len(self.names)))
        if not wanted:
            return None
        columns = range(len(self.names))
        for spellings in (self.names, map(_letter, columns), (str(at + 1) for at in columns)):
            keys = [key_of(spelling) for spelling in spellings]
            if key_of(wanted) in keys:
                self.choice.met.add(wanted)
                return keys.index(key_of(wanted))
        return None

    def chosen_texts(self) -> list[int]:
        """The text columns that the user named, in the table's order."""
        return sorted({at for wanted in self.choice.texts or ("",) if (at := self.chosen(wanted)) is not None})

    def text_candidates(self) -> list[int]:
        """Finds every column that holds sentences, except comments and the like, or else a named one with phrases."""
        everyone = range(len(self.names))
        prose = [at for at in everyone if self._share(at, self.vocabulary.is_prose) >= 0.5]
        wordy = [at for at in everyone if self._share(at, lambda text: " " in text) >= 0.5]
        named = self.named("text_columns", "description_columns", "criteria_columns", "title_columns")
        asides = self.named("heading_columns", "other_columns", "id_columns")
        texts = {at for at in named if self._share(at, self.vocabulary.is_statement) > 0}
        texts.update(at for at in prose if at not in asides and not self._is_remark(at))
        if texts:
            return sorted(texts)
        for name in ("text_columns", "description_columns", "title_columns"):
            if short := [at for at in self.named(name) if at in wordy]:
                return prose or short
        return prose

    def id_candidates(self, taken: list[int]) -> list[int]:
        named = [at for at in self.named("id_columns") if at not in taken and self.values(at)]
        unique = [
            at
            for at in range(len(self.names))
            if at not in taken and self._share(at, is_id) >= 0.8 and len(set(self.values(at))) == len(self.values(at))
        ]
        coded = [at for at in named or unique if self._share(at, str.isdigit) < 1]  # plain numbers may only count rows
        return self._best_ids(coded or named or [at for at in unique if at < min(taken, default=0)])

    def only_id(self, candidates: list[int], source: str) -> int | None:
        """The one candidate, if there is any. Several are an error."""
        if len(candidates) > 1:
            if wanted := self.choice.id:
                raise InputError(f"{source} has no column '{wanted}'.", hint=nearest(wanted, filter(None, self.names)))
            names = " or ".join(f"'{self.label(at)}'" for at in candidates)
            raise InputError(
                f"{source}: the requirements' id could be in column {names}.", hint="Name it with --id-column."
            )
        return next(iter(candidates), None)

    def _best_ids(self, candidates: list[int]) -> list[int]:
        """Keeps the columns that tell most rows apart. Among those, a "Ref" loses to an "ID"."""
        distinct = {at: len(set(self.values(at))) for at in candidates}
        best = [at for at in candidates if distinct[at] == max(distinct.values())]
        return [at for at in best if at not in self.named("reference_columns")] or best

    def _is_remark(self, column: int) -> bool:
        """Whether a column is about its rows, as "Review comments" is, or says the same in every row."""
        values, name = self.values(column), bare_name(self.names[column], self.vocabulary)
        return self.vocabulary.finds(name, "remark_words") or (len(values) > 2 and len(set(values)) == 1)

    def _named_in(self, lists: tuple[str, ...]) -> list[int]:
        names = enumerate(self.names)
        return [at for at, name in names if name and self.vocabulary.lists(bare_name(name, self.vocabulary), *lists)]

    def _under_header(self, rows: list[list[Cell]]) -> list[list[Cell]]:
        """Returns the rows below the header, without repeats of it. A header may have several rows."""
        first = list(self.names)
        depth = next((at for at, row in enumerate(rows) if not any(map(is_continued, row))), len(rows))
        for row in rows[:depth]:
            self.names = [text_of(cell) or name for cell, name in zip(row, self.names, strict=True)]
        return [
            row
            for row in rows[depth:]
            if not any(all(map(str.__eq__, map(text_of, row), names)) for names in (first, self.names))
        ]

    def _share(self, column: int, test: Callable[[str], bool]) -> float:
        values = self.values(column)[:200]
        return sum(map(test, values)) / len(values) if values else 0

    def _header_at(self, rows: list[list[str]]) -> int | None:
        """Finds the header's row. A title and lines such as "Version | 1.2" may stand above it."""
        asked = {key_of(name) for name in (self.choice.id, *self.choice.texts) if name and not name.isdigit()}
        widest = max(sum(map(bool, row)) for row in rows)
        scores = []
        for at, row in enumerate(rows):
            if self._is_story_header(row):
                return at
            filled = [cell for cell in row if cell]
            if any(map(self.vocabulary.is_prose, filled)) and not self._has_long_names(row, rows[at + 1 :]):
                if len(filled) == widest > 1:
                    break
                filled = []
            named = known_names(filled, self.vocabulary) + sum(key_of(cell) in asked for cell in filled)
            wordy = len(filled) == widest > 1 and not any(re.search(r"\d", cell) for cell in filled)
            scores.append(named + wordy / 2 if 2 * len(filled) > widest or named > 1 else 0)
        best = max(scores, default=0)
        # A row of unknown names is a header only if sentences follow it.
        return scores.index(best) if best >= 1 or (best and len(scores) < len(rows)) else None

    def _is_story_header(self, row: list[str]) -> bool:
        return all(any(self.vocabulary.lists(cell, names) for cell in row) for names in STORY_PARTS)

    def _has_long_names(self, row: list[str], below: list[list[str]]) -> bool:
        """Whether it is a header, although some of its names read like sentences, such as "Is it mandatory?"."""
        vocabulary, filled = self.vocabulary, [cell for cell in row if cell]
        sentences = [cell for cell in filled if vocabulary.is_prose(cell) and not cell.endswith("?")]
        if any(map(is_id, filled)):
            return False
        over_text = any(
            vocabulary.lists(_ASIDE.sub("", name), "text_columns", "description_columns")
            and any(vocabulary.is_prose(lower[at]) for lower in below)
            for at, name in enumerate(row)
        )
        if any(cell.endswith(".") for cell in sentences):
            return over_text and known_names(filled, vocabulary) > 2
        return over_text or known_names(filled, vocabulary) > max(1, 2 * len(sentences))


def _full(rows: list[list[Cell]]) -> list[list[Cell]]:
    return [row for row in rows if sum(map(bool, row)) > 1] or rows


def _letter(column: int) -> str:
    return (_letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
