"""The words that are marked in the text: the mentions, all words that an element comes from, and the classes' names."""

from bisect import bisect_right
from collections.abc import Iterable

from uml_bridge.report.written_text import Span


class MarkedSpans:
    """Spans of the document's text that do not overlap. The page refers to them by position, to stay small."""

    def __init__(self, *ranks: Iterable[Span]) -> None:
        """A span gives way to those of an earlier rank."""
        self.spans: list[Span] = []
        for rank in ranks:
            free = sorted({span for span in rank if self.at(span) is None}, key=lambda span: (span[0], -span[1]))
            done = 0
            for start, end in free:
                if done <= start < end:
                    self.spans.append((start, done := end))
            self.spans.sort()

    def at(self, span: Span) -> int | None:
        """The first mark that `span` touches."""
        index = bisect_right(self.spans, span[0], key=lambda mark: mark[1])
        return index if index < len(self.spans) and self.spans[index][0] < span[1] else None

    def of(self, spans: Iterable[Span]) -> list[int]:
        return sorted({mark for span in spans if (mark := self.at(span)) is not None})
