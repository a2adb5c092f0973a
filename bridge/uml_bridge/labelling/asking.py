"""Has a chat model label a text part by part, and sends the faults of its labels back for repair."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from uml_bridge.corpus.checker import faults_by_line
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.labelling.answers import Answer, Fault, cleaned, read_answer
from uml_bridge.labelling.prompts import REMINDER, prompt_for, repair_prompt
from uml_bridge.labelling.server import ChatServer, ContextFullError, Message, ServerError
from uml_bridge.labelling.sheet import Sheet

REPAIRS = 2  # for each part


@dataclass(frozen=True)
class Finished:
    sheet: Sheet  # with all parts so far
    dropped: list[Fault]  # of this part


class _CutShortError(ServerError):
    """The answer reached the token limit before it had finished a sentence."""


def labelled_parts(sheet: Sheet, parts: list[list[int]], server: ChatServer, lexicon: Lexicon) -> Iterator[Finished]:
    """Has the server label each part in turn. One that is too long for the chat model is asked for in halves."""
    waiting = deque(parts)
    while waiting:
        part = waiting.popleft()
        try:
            finished = _Conversation(sheet, part, server, lexicon).labelled()
        except (ContextFullError, _CutShortError):
            if len(part) == 1:
                raise
            waiting.extendleft([part[len(part) // 2 :], part[: len(part) // 2]])
            continue
        sheet = finished.sheet
        if rest := [at for at in part if at not in sheet.labels]:
            waiting.appendleft(rest)
        yield finished


def part_faults(sheet: Sheet, answer: Answer) -> list[Fault]:
    """The faults in the sentences that `answer` labels. `sheet` must already have its labels."""
    checked = [(number, fault) for number, fault in faults_by_line(sheet.labelled) if number - 1 in answer.labels]
    return sorted({*answer.faults, *checked})


class _Conversation:
    def __init__(self, sheet: Sheet, part: list[int], server: ChatServer, lexicon: Lexicon) -> None:
        self._sheet, self._part, self._server, self._lexicon = sheet, part, server, lexicon
        self._messages: list[Message] = []

    def labelled(self) -> Finished:
        answer = self._first_answer()
        answer.labels = {at: answer.labels.get(at, []) for at in self._part}
        for _ in range(REPAIRS):
            if not (faults := self._faults(answer)) or (repaired := self._repaired(answer, faults)) is None:
                break
            answer = repaired
        return Finished(self._sheet.updated(answer.labels), answer.faults)

    def _first_answer(self) -> Answer:
        """Asks for the part's labels. If the answer is cut off, the part shrinks to the finished sentences."""
        for prompt in (prompt_for(self._sheet, self._part), REMINDER):
            answer, is_cut = self._ask(prompt)
            if is_cut and answer.count:
                self._part = [at for at in self._part if at <= max(answer.labels)]
            elif is_cut:
                hint = "Raise --max-tokens or the server's own limit, or give the chat model a larger context."
                raise _CutShortError(f"The answer of {self._server.model} was cut at its token limit.", hint=hint)
            if answer.count or (answer.has_plan and not answer.faults):
                return answer
        said = self._server.quoted(self._messages[-1]["content"]) or "nothing"
        raise ServerError(f"{self._server.model} gave no labels. It said: {said}.", hint="Try a stronger chat model.")

    def _repaired(self, answer: Answer, faults: list[Fault]) -> Answer | None:
        """Asks for the faults to be repaired. Returns None if that gives no labels or more faults."""
        try:
            repair, _ = self._ask(repair_prompt(faults))
        except ContextFullError:
            return None
        standing = [(number, fault) for number, fault in answer.faults if number - 1 not in repair.labels]
        repaired = Answer(answer.labels | repair.labels, standing + repair.faults)
        return repaired if repair.labels and len(self._faults(repaired)) <= len(faults) else None

    def _faults(self, answer: Answer) -> list[Fault]:
        return part_faults(self._sheet.updated(answer.labels), answer)

    def _ask(self, prompt: str) -> tuple[Answer, bool]:
        self._messages.append({"role": "user", "content": prompt})
        reply = self._server.ask(self._messages)
        text = cleaned(reply.text)
        if reply.is_cut:
            text = "" if "<think" in text else text.rpartition("\n")[0]
        self._messages.append({"role": "assistant", "content": text})
        return read_answer(text, self._sheet, set(self._part), self._lexicon), reply.is_cut
