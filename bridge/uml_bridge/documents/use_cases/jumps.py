"""Finds where a sentence sends the flow: "Use case resumes at step 3", "... and the use case ends"."""

import re
from dataclasses import replace

from uml_bridge.documents.use_cases.description import Jump
from uml_bridge.documents.use_cases.labels import LETTERED, NUMBER, FormLabels, step_pattern
from uml_bridge.documents.vocabulary import Vocabulary

_REACH = 200  # characters before a jump in which its lead-in is looked for


class JumpPhrases:
    def __init__(self, vocabulary: Vocabulary, labels: FormLabels) -> None:
        one_of = vocabulary.one_of
        the, step = rf"(?:{one_of('articles')}\s+)?", step_pattern(vocabulary)
        main = rf"(?:{one_of('main_flow_words')}\s+){{0,2}}"
        flow = rf"(?:{one_of('articles', 'flow_determiners')}\s+)?{main}{one_of('flow_subjects', 'flow_nouns')}"
        subject = rf"{flow}\s+(?:{one_of('consequence_words', 'modals')}\s+)?"
        joint = rf"(?:{one_of('resume_joints')}\s+)?"
        target = rf"#?(?P<target>{LETTERED}|{labels.named}|{NUMBER})(?!\w)"
        sends = rf"{one_of('sending_verbs')}\s+{the}[A-Za-z]+(?:\s+{one_of('back_words')})?(?=\s+{joint}{step})"
        resumes = rf"(?:{subject}(?:{one_of('be')}\s+)?)?(?:{one_of('resume_verbs')}|{sends})\s+(?:{joint}{flow},?\s+)?"
        repeats, end = one_of("repeat_verbs"), one_of("end_openers")
        starts_anew = rf"{one_of('starting_verbs')}\s+{flow}\s+{one_of('anew_words')}"
        restarts = rf"{one_of('restart_verbs')}\s+{flow}|{resumes}{joint}{the}{one_of('beginning_words')}\s+{flow}"
        goes_on = rf"(?:{subject}|{one_of('series_joints')}\s+){one_of('going_on_verbs')}\W*$"
        patterns = {
            "repeat": rf"(?:{repeats}\s+{step}\s*|{step}\s*(?=.{{1,30}}{repeats})){target}",
            "step": rf"{resumes}(?:{joint}{the}{step}\s*|{one_of('resume_joints')}\s+(?=\S+\W*$)){target}",
            "next": rf"{resumes}{joint}{the}{one_of('next_step_words')}|{goes_on}",
            "same": rf"{resumes}{joint}{the}{one_of('previous_step_words')}",
            "first": rf"{subject}{one_of('restart_verbs')}|{starts_anew}|{restarts}",
            "end": rf"{subject}{one_of('end_verbs')}|{end}\s+{flow}(?=\W*$)|^{end}\W*$",
        }
        self._patterns = {kind: re.compile(pattern) for kind, pattern in patterns.items()}
        self._until = re.compile(rf"{one_of('repeat_ends')}\s+(.+)")
        self._while = re.compile(rf"{one_of('repeat_conditions')}\s+.+")
        self._if = re.compile(rf"(?:{one_of('condition_openers')}\s+|(?={one_of('inverted_openers')}))(.+)")
        self._or = re.compile(rf"(?:{joint}\w+\s+{flow})?,?\s*{one_of('option_joints')}\s+([^,]+)")
        self._options = re.compile(rf"(?:{one_of('option_words')}\s+)+$")
        self._loose_end = re.compile(
            rf"(?:[\s,;:(>→-]|{one_of('series_joints', 'consequence_words', 'lead_in_words')})+$"
        )
        self._only_subject = re.compile(
            rf"(?:{one_of('other_case_words')},?\s+)?{the}(?:\w+\s*){{0,1}}(?:{one_of('be', 'modals')}\s*)?"
        )
        self._last_subject = re.compile(
            rf"(?:[,;]|\s{one_of('series_joints', 'consequence_words')})\s+"
            rf"(?:{one_of('articles')}\s+(?:\w+\s+)?)?\w+\s+(?:{one_of('be', 'modals')}\s+)?$"
        )
        self._vocabulary = vocabulary

    def split(self, sentence: str) -> tuple[str, Jump | None]:
        """What a sentence says before its jump, and the jump."""
        matches = [(found, kind) for kind, pattern in self._patterns.items() if (found := pattern.search(sentence))]
        if not matches:
            return sentence, None
        found, kind = min(matches, key=lambda match: match[0].start())
        before, after = sentence[: found.start()], sentence[found.end() :].strip(" .)")
        condition, before = self.condition_in(before)
        jump, before = self._jump(kind, found, after), self._options.sub("", before)
        if kind != "end" and (other := self._or.match(after)):
            jump = replace(jump, until=other[1])
        before = before[:-_REACH] + self._without_lead_in(before[-_REACH:])
        is_bare = self._only_subject.fullmatch(before) or (kind == "repeat" and len(before.split()) <= 3)
        return "" if is_bare else f"{before}.", replace(jump, condition=condition or jump.condition)

    def ends_otherwise(self, jump: Jump) -> bool:
        """Whether the other way gives up, as in "returns to step 2 or cancels"."""
        return bool(self._vocabulary.pattern("{}", ("giving_up_words", "end_openers")).match(jump.until))

    def _without_lead_in(self, before: str) -> str:
        """Takes off the words that lead to a jump: "and then", or "and the shopper" before "goes back"."""
        text = self._loose_end.sub("", before)
        return self._loose_end.sub("", self._last_subject.sub("", before)) if text == before.rstrip() else text

    def condition_in(self, text: str) -> tuple[str, str]:
        """Splits "If the seal is broken, the clerk ..." into the condition and the rest."""
        found = self._if.match(text)
        if not found:
            return "", text
        end = self._vocabulary.pattern(r"(?:,(?![^()]*\))|:(?=\s|$))\s*(?:{}\s*)?|\s{}\s", *["consequence_words"] * 2)
        ends = list(end.finditer(found[1]))
        # A comma inside a list ("the name, date or place is missing, the ...") is followed by no new subject.
        chosen = next((one for one in ends if self._opens_clause(found[1][one.end() :])), ends[0] if ends else None)
        return (found[1][: chosen.start()], found[1][chosen.end() :]) if chosen else (found[1].strip(" ."), "")

    def _opens_clause(self, text: str) -> bool:
        first = text.partition(" ")[0]
        return not text or self._vocabulary.lists(first, "articles", "system_names", "user_names", "pronouns")

    def _jump(self, kind: str, found: re.Match[str], after: str) -> Jump:
        words = found.string[found.start() :].strip(" .")
        condition = trailing[1] if (trailing := self._if.match(after.lstrip(", "))) else ""
        match kind:
            case "repeat":
                until, going = self._until.search(after), self._while.search(after)
                again = going[0] if going else self._vocabulary.lexicon.tables["description_wording"]["again"]
                return Jump("step", words, found["target"], "" if until else again, until[1] if until else "")
            case "step":
                return Jump("step", words, found["target"], condition)
            case "first":
                return Jump("step", words, "1", condition)
            case "next" | "same":
                return Jump("next" if kind == "next" else "same", words, condition=condition)
        return Jump("end", words, condition=condition)
