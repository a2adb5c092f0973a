"""Turns a sentence of a use case's step into named actions, and the operators between them."""

from itertools import pairwise, takewhile

from uml_bridge.documents.vocabulary import Vocabulary
from uml_bridge.english.inflection import infinitive
from uml_bridge.steps.phrases import StepPhrases
from uml_bridge.steps.tree import Operator, Step
from uml_bridge.steps.use_cases.predicates import Chunk, Predicate, Predicates, chunks_of
from uml_bridge.steps.use_cases.subjects import Cast

_SHORTEST_CUT, _SHORT_NAME, _LONGEST_NAME = 4, 6, 9  # words
_BY_SHAPE, _AS_WRITTEN = 0.9, 0.6  # confidences


class StepSentence:
    """Reads one sentence of a step. `actor` is the one that a table's column names, if any."""

    def __init__(self, at: int, actor: str, cast: Cast, wording: StepPhrases, vocabulary: Vocabulary) -> None:
        self._at, self._cast, self._wording, self._vocabulary = at, cast, wording, vocabulary
        self._actor = actor and cast.lane(actor)
        self._chunks = chunks_of(at, wording)
        self._predicates = Predicates(self._chunks, cast, wording, vocabulary)

    def read(
        self, operators: list[Operator], tagged: list[Step], *, is_first: bool
    ) -> tuple[list[Step], list[Operator]]:
        """Finds the actions. A step's first sentence always has one; a later one may only tell of a state."""
        start, first = self._main_clause()
        is_state = first is None and self._vocabulary.has_verb(self._words(start, len(self._chunks)))
        if not is_first and (is_state or self._chunks[0].text[0] == "("):
            return [], []
        predicates = self._predicates.further(first) if first else [Predicate(start, start)]
        steps, named = [], set[int]()
        for predicate, following in pairwise([*predicates, None]):
            assert predicate is not None
            end = self._end(predicate, following.start if following else len(self._chunks))
            steps.append(self._step(predicate, end) if first else self._as_written(start, end))
            named.update(range(self._chunks[predicate.start].first, self._last_word(end)))
        opening = self._chunks[start].first
        outside = [one for one in operators if one.first not in named]
        if condition := self._opening_condition(start):
            return steps, [*(one for one in outside if not condition.first <= one.first < opening), condition]
        is_ordered = any(one.kind in ("after", "before", "while") for one in outside if one.first < opening)
        earlier = [step for step in tagged if step.first < opening and is_ordered]
        for step in earlier:
            step.actor = self._cast.lane(step.actor) if step.actor else steps[0].actor
        return [*earlier, *steps], outside

    def _main_clause(self) -> tuple[int, Predicate | None]:
        """Where the main clause starts, after "If it is late,", "Then" or a step's title, and its predicate."""
        chunks = self._chunks
        first = next((at for at, chunk in enumerate(chunks) if not self._is(chunk, "step_joints")), 0)
        is_subordinate = self._is(chunks[first], "condition_openers", "clause_openers", "prepositions")
        marks = ",:" if is_subordinate else ":"
        later = [
            at
            for at in range(first + 1, len(chunks))
            if not (chunks[at].is_quoted or self._is(chunks[at], "consequence_words"))
            and (chunks[at - 1].text[-1] in marks or (is_subordinate and self._is(chunks[at - 1], "consequence_words")))
        ]
        for start in later if is_subordinate else [first, *later]:
            if predicate := self._predicates.opening(start, self._actor):
                return start, predicate
        return later[0] if is_subordinate and later else first, None

    def _opening_condition(self, start: int) -> Operator | None:
        chunks = [chunk for chunk in self._chunks[:start] if not self._is(chunk, "step_joints")]
        if len(chunks) < 2 or not (
            self._is(chunks[0], "plain_condition_words") or self._is(chunks[-1], "attempt_words")
        ):
            return None
        guard = self._wording.text.span(chunks[1].first, chunks[-1].last).rstrip(",:")
        if self._vocabulary.lists(guard, "negations"):  # "If not, ..."
            return None
        return Operator("if", chunks[0].first, chunks[0].last, chunks[-1].last, chunks[0].text, "if", guard)

    def _end(self, predicate: Predicate, limit: int) -> int:
        """Where a clause's own words end: at a closing condition, or at the joints before the next clause."""
        for at in range(predicate.verb + 1, limit):
            chunk = self._chunks[at]
            if self._is(chunk, "closing_conditions") and not chunk.is_quoted and not self._asks(predicate.verb, at):
                return at
        while limit > predicate.verb + 1 and self._is(self._chunks[limit - 1], "step_joints"):
            limit -= 1
        return limit

    def _asks(self, verb: int, at: int) -> bool:
        """Whether the "if" at `at` means "whether"."""
        asking = self._vocabulary.lexicon["asking_verbs"]
        return any(infinitive(chunk.word) in asking for chunk in self._chunks[max(verb, at - 3) : at] if chunk.word)

    def _last_word(self, end: int) -> int:
        """The word after a clause, whose closing comma or semicolon is an operator."""
        chunk = self._chunks[end - 1]
        return chunk.last + (chunk.text[-1] not in ",;")

    def _step(self, predicate: Predicate, end: int) -> Step:
        verb, rest, actor = self._chunks[predicate.verb], self._chunks[predicate.verb + 1 : end], predicate.actor
        if predicate.is_passive:
            be = next(at for at in range(predicate.start, end) if self._is(self._chunks[at], "be", "modals"))
            head, *subject = self._chunks[predicate.start : be] or [verb]
            rest, actor = self._agent(list(takewhile(lambda chunk: not self._is(chunk, "step_joints"), rest)))
            rest = [head._replace(text=head.word if head.text.istitle() else head.text), *subject, *rest]
        elif (
            len(rest) > 1
            and self._is(rest[0], "series_joints")
            and self._predicates.is_third_person(predicate.verb + 2)
        ):
            rest[1] = rest[1]._replace(text=infinitive(rest[1].word))  # "enters or selects a name"
        name = "/".join(
            "-".join([*part.split("-")[:-1], infinitive(part.split("-")[-1])]) for part in verb.word.split("/")
        )
        return Step(self._name([verb._replace(text=name), *rest]), verb.first, verb.last, self._at, _BY_SHAPE, actor)

    def _agent(self, rest: list[Chunk]) -> tuple[list[Chunk], str]:
        """Takes "by the clerk" off a passive's end. Without it, it is the system that acts."""
        for at, chunk in enumerate(rest):
            words = [one.text.rstrip(".,") for one in rest[at + 1 :] if not self._is(one, "articles")]
            if self._is(chunk, "agent_markers") and 0 < len(words) < 4 and self._cast.has(words, has_object=True):
                return rest[:at], self._cast.lane(" ".join(words))
        return rest, self._actor or self._cast.system

    def _as_written(self, start: int, end: int) -> Step:
        """Makes a step of an event such as "The main window opens". The system acts, unless the subject is an actor."""
        chunks = self._chunks[start:end]
        words = [chunk.text for chunk in chunks if not self._is(chunk, "articles")]
        is_own = (words and self._vocabulary.lists(words[0], "user_names")) or self._cast.knows(" ".join(words[:1]))
        actor = self._actor or (self._cast.lane(words[0]) if is_own else self._cast.system)
        return Step(self._name(chunks), chunks[0].first, chunks[-1].last, self._at, _AS_WRITTEN, actor)

    def _name(self, chunks: list[Chunk]) -> str:
        """The words without articles. A long name is cut where a phrase ends."""
        kept = [chunk for chunk in chunks if chunk.is_quoted or not self._is(chunk, "articles")] or chunks
        if len(kept) > _SHORT_NAME:
            cuts = [at for at in range(2, min(len(kept), _LONGEST_NAME + 1)) if self._starts_phrase(kept, at)]
            asides = [at for at in cuts if self._is(kept[at], "name_ends") or kept[at].text[0] == "("]
            asides = [at for at in asides if not self._is(kept[at - 1], "event_participles")]
            if asides or (cuts and cuts[-1] >= _SHORTEST_CUT and len(kept) > _LONGEST_NAME):
                kept = kept[: asides[0] if asides else cuts[-1]]
        name = " ".join(chunk.text for chunk in kept[:_LONGEST_NAME]).rstrip(".,;:")
        name += "…" if len(kept) > _LONGEST_NAME else ""
        return name[:1].upper() + name[1:] + ('"' if name.count('"') % 2 else "")

    def _starts_phrase(self, chunks: list[Chunk], at: int) -> bool:
        before, chunk = chunks[at - 1], chunks[at]
        if (before.is_quoted and chunk.is_quoted) or self._vocabulary.is_small(before.word):
            return False
        is_aside = chunk.text[0] == "(" or before.text[-1] in ":;"
        return is_aside or (self._is(chunk, "prepositions", "name_ends") and not self._is(chunk, "name_joints"))

    def _words(self, start: int, end: int) -> str:
        return " ".join(chunk.text for chunk in self._chunks[start:end] if not chunk.is_quoted)

    def _is(self, chunk: Chunk, *lists: str) -> bool:
        return any(chunk.word in self._vocabulary.lexicon[name] for name in lists)
