"""Completes coordinated names that share a part: "start and end date", "corporate or family account"."""

from dataclasses import replace

from uml_bridge.english.inflection import is_plural, parts_of_speech, singular
from uml_bridge.english.lexicon import Lexicon
from uml_bridge.english.names import name_key
from uml_bridge.english.segmentation import Text
from uml_bridge.tagging.mentions import Mention


def completed(mentions: list[Mention], text: Text, lexicon: Lexicon) -> list[Mention]:
    mentions, known = list(mentions), {mention.key for mention in mentions}
    for at in reversed(range(len(mentions) - 1)):
        left, right = mentions[at : at + 2]
        if not _are_coordinated(left, right, text, lexicon):
            continue
        (right_start, _, head), (left_start, _, left_end) = (side.text.rpartition(" ") for side in (right, left))
        head = singular(head, lexicon)  # "start and end dates" are one date each
        with_head = f"{left.text} {head}"
        if right_start and not left_start and not _is_modifier(head, lexicon):
            paired = left.kind == "attribute" and _is_modifier(left.text, lexicon)
            if paired or _is_kind_of(left, name_key(with_head, lexicon), known, lexicon):
                mentions[at] = _renamed(left, with_head, lexicon)
                mentions[at + 1] = _renamed(right, f"{right_start} {head}", lexicon)
        elif left_start and _is_modifier(right.text, lexicon) and _is_modifier(left_end, lexicon):
            mentions[at + 1] = _renamed(right, f"{left_start} {right.text}", lexicon)
    return mentions


def _are_coordinated(left: Mention, right: Mention, text: Text, lexicon: Lexicon) -> bool:
    if left.kind != right.kind or left.kind not in ("class", "attribute") or right.first - left.last > 4:
        return False
    between = {word.text.lower() for word in text.words[left.last + 1 : right.first]} - lexicon["articles"] - {"-"}
    # A comma alone also parts the items of a plain list: "origin, delivery date and weight".
    return bool(between) and between <= lexicon["list_joints"] and (between != {","} or left.kind == "class")


def _is_modifier(word: str, lexicon: Lexicon) -> bool:
    start, _, particle = word.lower().rpartition("-")
    return word.lower() in lexicon["paired_modifiers"] or (bool(start) and particle in lexicon["particles"])


def _is_kind_of(left: Mention, whole: str, known: set[str], lexicon: Lexicon) -> bool:
    if left.kind != "class" or is_plural(left.text, lexicon) or left.key in lexicon["pronouns"]:
        return False
    return whole in known or parts_of_speech(left.text) - {"ADV"} == {"ADJ"}


def _renamed(mention: Mention, words: str, lexicon: Lexicon) -> Mention:
    return replace(mention, text=words, key=name_key(words, lexicon))
