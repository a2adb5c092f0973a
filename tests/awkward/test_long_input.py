"""A cost that grew with the square of these inputs would not finish."""

from itertools import combinations, islice

import pytest

from awkward.tiny import TEXT, members, written
from labelled import extraction_of, lines_of
from uml_bridge import Outputs, convert, validate
from uml_bridge.english.names import member_name
from uml_bridge.matching.rulebook import load_rulebook
from uml_bridge.tagging.repair import LONGEST_COMPOUND

WORDS = [
    *("capacity", "density", "humidity", "priority", "quality", "quantity", "velocity", "validity", "visibility"),
    *("severity", "intensity", "hardness", "thickness", "brightness", "stiffness", "fitness", "readiness"),
]
ITEMS = [" ".join(words) for words in islice(combinations(WORDS, 5), 5000)]
NAMES = [member_name(item) for item in ITEMS]


def test_a_sentence_of_100_000_words_without_punctuation_gives_its_model():
    filler = "and so on and so forth " * 15
    spec = written("spec.txt", f"a customer with a name places an order {filler}an order has a date {filler}" * 520)
    result = convert(spec, outputs=Outputs(xmi="m.uml"))
    assert [len(sentence.words) > 100_000 for sentence in result.extraction.tagged.text.sentences] == [True]
    assert members(result.model) == {"Customer": ["name"], "Order": ["date"]}
    assert max(len(trace.sentence) for element in result.model.packagedElement for trace in element.traces) < 700
    assert validate("m.uml") == []


def test_an_endless_run_of_nouns_is_no_endless_name():
    mentions = convert(written("spec.txt", "a customer has a " + "date name " * 5000)).extraction.tagged.mentions
    assert max(mention.last - mention.first for mention in mentions) == LONGEST_COMPOUND


def test_every_item_of_a_list_of_5_000_is_in_the_model():
    spec = written("spec.txt", "A customer has these:\n\n" + "".join(f"- the {name}\n" for name in ITEMS))
    result = convert(spec, outputs=Outputs(xmi="m.uml"))
    assert (members(result.model), result.warnings) == ({"Customer": NAMES}, [])
    assert result.model.packagedElement[0].ownedAttribute[-1].traces[0].line == 5002


def test_every_item_of_a_long_list_in_one_sentence_is_in_the_model():
    text = f"A customer has {', '.join(f'a {name}' for name in ITEMS[:300])} and a date."
    assert members(convert(written("spec.txt", text)).model) == {"Customer": [*NAMES[:300], "date"]}


@pytest.mark.parametrize(
    ("start", "joint", "turn"),
    [("", ", a ", ", and an order has a "), (":\n\n- ", "\n- the ", "\n- An order has:\n- ")],
)
def test_a_long_list_ends_where_another_subject_starts(start, joint, turn):
    text = f"A customer has{start or ' a '}{joint.join(ITEMS[:80])}{turn}{joint.join(ITEMS[80:160])}."
    assert members(convert(written("spec.txt", text)).model) == {"Customer": NAMES[:80], "Order": NAMES[80:160]}


def test_an_item_of_a_long_list_keeps_its_own_type():
    items = "".join(f"\n- [{name}|A Van]{' (integer)' if at == 20 else ''}" for at, name in enumerate(ITEMS[:70]))
    lines = lines_of(f"A [van|C] has:{items}")
    assert (len(lines), [line for line in lines if "Integer" in line]) == (71, [f"Van.{NAMES[20]}: Integer"])


def test_a_long_list_that_belongs_to_nothing_is_warned_of():
    warnings = extraction_of("A [van|C] is here." + "".join(f"\n- {name}" for name in ITEMS[:40])).warnings
    assert warnings == ["The list at spec.txt:2 is long and its subject unclear, so items may be missing."]


def rule_file(match, links=()):
    rule = f"{{id: slow, match: '{match}', links: [{', '.join(links)}], emit: {{class: {{name: Marker}}}}}}"
    return written("ours.yaml", f"rules: [{rule}]")


@pytest.mark.parametrize(
    "match", ["so " + "so? " * 37 + "end", "so " + "... so " * 18 + "end", "so " + "(so|so so) " * 37 + "end"]
)
def test_a_rule_that_could_backtrack_without_end_fails_or_matches(match):
    for last, classes in (("on", ["Customer", "Order"]), ("end", ["Customer", "Marker", "Order"])):
        result = convert(written("spec.txt", f"{TEXT}It is {'so ' * 70}{last}."), rules=[rule_file(match)])
        assert sorted(members(result.model)) == classes


def test_the_candidates_of_many_links_do_not_multiply():
    links = [f"$it owner $owner{number} > 0.01" for number in range(60)]
    book = load_rulebook([rule_file("$it:attribute", links)])
    assert "class Marker" in lines_of("[Vans|C], [cars|C] and [buses|C] have a [plate|A Van, Car, Bus].", book)
