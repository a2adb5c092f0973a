"""Mends the borders of noun mentions, by English grammar and by how the rest of the text spells the same name."""

from collections.abc import Iterator
from dataclasses import replace

from uml_bridge.english.inflection import is_plural, parts_of_speech
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.names import name_key
from uml_bridge.english.segmentation import Text
from uml_bridge.tagging.ellipsis import completed
from uml_bridge.tagging.mentions import Mention, mention_at
from uml_bridge.tagging.scheme import CLASS_KINDS

_NOUNS = (*CLASS_KINDS, "attribute")
SURE = 0.7
LONGEST_COMPOUND = 16  # words; each join reads the whole name again


def repaired(mentions: list[Mention], text: Text, lexicon: Lexicon) -> list[Mention]:
    parted = [part for mention in mentions for part in _parted_at_cue(mention, text, lexicon)]
    joined = list(_joined(parted, text, lexicon))
    headed = [
        _with_head(mention, earlier, text, lexicon) for earlier, mention in zip([None, *joined], joined, strict=False)
    ]
    trimmed = [_without_dangling_words(mention, text, lexicon) for mention in headed]
    whole = completed(_with_known_compounds(trimmed, text, lexicon), text, lexicon)
    return [mention for mention in whole if not _is_adjective(mention, text)]


def _parted_at_cue(mention: Mention, text: Text, lexicon: Lexicon) -> list[Mention]:
    """Splits a mention such as "kind of vehicle" after "is a", so that the parent is a mention of its own."""
    for at in range(max(mention.first, 3), mention.last):
        if text.words[at].text in lexicon["after_head"] and _is_kind_cue(text, at, lexicon):
            parent = mention_at(text, at + 1, mention.last, "class", mention.confidence, lexicon)
            return [mention_at(text, mention.first, at, "generalization", mention.confidence, lexicon), parent]
    return [mention]


def _is_kind_cue(text: Text, last: int, lexicon: Lexicon) -> bool:
    first, second, *cue = (word.text.lower() for word in text.words[last - 3 : last + 1])
    is_indefinite = second in lexicon["articles"] - lexicon["definite"]
    return " ".join(cue) in lexicon["kind_of"] and (
        second in lexicon["be"] or (first in lexicon["be"] and is_indefinite)
    )


def _is_adjective(mention: Mention, text: Text) -> bool:
    """Whether a class's mention is only an adjective before a noun, as in "seasonal offers"."""
    if mention.kind not in CLASS_KINDS or " " in mention.key or mention.last + 1 == len(text.words):
        return False
    own, following = (parts_of_speech(word.text) for word in text.words[mention.last : mention.last + 2])
    return "ADJ" in own and "NOUN" not in own and "NOUN" in following


def _with_head(mention: Mention, earlier: Mention | None, text: Text, lexicon: Lexicon) -> Mention:
    """Extends an attribute that starts with "of" to the noun before it."""
    head = mention.first - 1
    free = head in text.sentences[mention.sentence].words and (earlier is None or earlier.last < head)
    if (
        free
        and mention.kind == "attribute"
        and text.words[mention.first].text in lexicon["after_head"]
        and "NOUN" in parts_of_speech(text.words[head].text)
    ):
        return mention_at(text, head, mention.last, mention.kind, mention.confidence, lexicon)
    return mention


def _without_dangling_words(mention: Mention, text: Text, lexicon: Lexicon) -> Mention:
    """Trims words such as "the" off a name's start, and "of" or "has" off its end."""
    first, last = mention.first, mention.last
    if mention.kind not in _NOUNS or first == last:
        return mention
    if (
        mention.kind == "class"
        and last > first
        and name_key(text.words[last].text, lexicon) in lexicon["never_attributes"]
    ):
        last -= 1 + (not text.words[last - 1].text[0].isalnum() and last - 1 > first)  # "the customers' details"
    while last > first and text.words[last].gap and text.words[last].text in lexicon["never_last"]:
        last -= 1
    while first < last and text.words[first + 1].gap and text.words[first].text.lower() in lexicon["never_first"]:
        first += 1
    return mention_at(text, first, last, mention.kind, mention.confidence, lexicon)


def _joined(mentions: list[Mention], text: Text, lexicon: Lexicon) -> Iterator[Mention]:
    """Joins two nouns in a row into one mention, and drops the mention of an adjective before a noun."""
    held: Mention | None = None
    for mention in mentions:
        if held and _modifies(held, mention, text, lexicon):
            if "NOUN" in (parts_of_speech(text.words[held.last].text) or {"NOUN"}):
                mention = mention_at(text, held.first, mention.last, mention.kind, mention.confidence, lexicon)
        elif held:
            yield held
        held = mention
    if held:
        yield held


def _modifies(left: Mention, right: Mention, text: Text, lexicon: Lexicon) -> bool:
    if left.last - left.first >= LONGEST_COMPOUND:
        return False
    if left.kind != right.kind or left.kind not in _NOUNS or left.last + 1 != right.first:
        return False
    pronoun = not lexicon["pronouns"].isdisjoint((left.key, right.key))
    return left.sentence == right.sentence and not pronoun and not is_plural(text.words[left.last].text, lexicon)


def _with_known_compounds(mentions: list[Mention], text: Text, lexicon: Lexicon) -> list[Mention]:
    """Extends each part of a compound to the whole ("fuel card"), if that is a sure mention elsewhere."""
    known = {mention.key: mention for mention in mentions if _is_sure_compound(mention)}
    grown: list[Mention] = []
    for at, mention in enumerate(mentions):
        sentence = text.sentences[mention.sentence].words
        free = range(
            max(sentence.start, grown[-1].last + 1 if grown else 0),
            min(sentence.stop, mentions[at + 1].first if at + 1 < len(mentions) else sentence.stop),
        )
        grown.append(_grown(mention, free, known, text, lexicon) if mention.kind in _NOUNS else mention)
    return grown


def _is_sure_compound(mention: Mention) -> bool:
    return mention.kind in _NOUNS and mention.first < mention.last and mention.confidence > SURE


def _grown(mention: Mention, free: range, known: dict[str, Mention], text: Text, lexicon: Lexicon) -> Mention:
    for first, last in ((mention.first, mention.last + 1), (mention.first - 1, mention.last)):
        if first in free and last in free:
            words = text.span(first, last)
            whole = known.get(name_key(words, lexicon))
            if whole and whole.key != mention.key:
                return replace(mention, first=first, last=last, text=words, key=whole.key, kind=whole.kind)
    return mention
