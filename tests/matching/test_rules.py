import pytest

from labelled import lines_of, shipped_rulebook
from uml_bridge.commands.rule_examples import run_examples
from uml_bridge.errors import RuleError
from uml_bridge.files.shipped import shipped
from uml_bridge.files.yaml import read_shipped
from uml_bridge.matching.rulebook import load_rulebook
from uml_bridge.tagging.tagger import Tagger


@pytest.fixture
def rulebook(tmp_path):
    def load(text):
        (tmp_path / "ours.yaml").write_text(text, encoding="utf-8")
        return load_rulebook([tmp_path / "ours.yaml"])

    return load


def test_every_shipped_rule_has_examples_and_they_hold():
    outcomes = list(run_examples(shipped_rulebook(), Tagger))
    assert {outcome.rule.id for outcome in outcomes} == {
        rule.id for rule in (*shipped_rulebook().rules, *shipped_rulebook().statements)
    }
    assert [(outcome.rule.id, outcome.problems) for outcome in outcomes if outcome.problems] == []


def test_a_wrong_example_fails(rulebook):
    book = rulebook("""
rules:
  - id: tows
    match: $a:class tows $b:class
    emit: {association: {from: $a, to: $b, name: tows, to_count: 0..2}}
    examples:
      - {text: "A [van|C] tows [trailers|C].", gives: "Van -tow-> [0..2] Trailer"}
      - {text: "A [van|C] tows [trailers|C].", gives: "Van -tow-> [0..3] Trailer"}
      - {text: "A [van|C] tows [trailers|C].", gives: nothing}
""")
    outcomes = [outcome for outcome in run_examples(book, Tagger) if outcome.rule.id == "tows"]
    assert [bool(outcome.problems) for outcome in outcomes] == [False, True, True]


def test_a_user_rule_can_make_classes_of_untagged_words(rulebook):
    book = rulebook("""
words: {couplings: [is wired to]}
rules:
  - id: wired
    match: $a:word $verb:@couplings $b:word
    emit: {association: {from: $a, to: $b, name: $verb}}
""")
    assert "Relay -isWiredTo-> Coil" in lines_of("In the [system|S], each relay is wired to a coil.", book)


def test_a_user_rule_wins_over_the_tagger(rulebook):
    book = rulebook("""
rules:
  - id: painted
    match: $owner:class shows ... $name:attribute
    emit: {attribute: {owner: $owner, name: $name, type: Integer}}
""")
    lines = lines_of("A [sign|C] shows the [depot|C]'s [code|A Depot].", book)
    assert [line for line in lines if "code" in line] == ["Sign.code: Integer"]


def test_a_rule_is_overridden_or_disabled_by_its_id(rulebook):
    text = "A [folder|C] groups [files|C]."
    override = (
        "rules: [{id: aggregation, match: $a:class groups $b:class, emit: {generalization: {child: $b, parent: $a}}}]"
    )
    assert "Folder o-groups-> File" in lines_of(text)
    assert lines_of(text, rulebook(override)) == ["class Folder", "class File", "File --|> Folder"]
    assert lines_of(text, rulebook("disable: [aggregation]")) == ["class Folder", "class File"]


def test_a_rule_that_emits_nothing_keeps_others_from_its_words(rulebook):
    book = rulebook("rules: [{id: old, match: formerly $a:attribute, emit: nothing}]")
    lines = lines_of("A [van|C] has a [colour|A Van], formerly a [livery|A Van].", book)
    assert lines == ["class Van", "Van.colour: String"]


def test_a_listed_plural_keeps_a_profile_apart_and_the_common_parent_out(rulebook):
    book = rulebook("words: {never_classes: [People], always_classes: [cook profiles]}")
    lines = lines_of(
        "A [cook|C] and a [guest|C] have a [surname|A Cook, Guest] and an [address|A Cook, Guest]. "
        "A [cook profile|C] has a [grade|A CookProfile].",
        book,
    )
    assert [line for line in lines if line.startswith("class ")] == ["class Cook", "class Guest", "class CookProfile"]
    assert "CookProfile.grade: String" in lines


def test_word_lists_and_tables_are_extended(rulebook):
    book = rulebook(
        "words: {never_classes: [Kiosks], always_classes: [walk-in token]}\n"
        "tables: {synonyms: {punter: client}, types: {girth: Real}}"
    )
    lines = lines_of("A [punter|C] at a [kiosk|C] has a [girth|A Punter] and gets walk-in tokens.", book)
    assert lines == ["class Client", "Client.girth: Real", "class WalkInToken"]


def test_a_pattern_cannot_backtrack_without_end(rulebook):
    book = rulebook(f"rules: [{{id: slow, match: x {'... x ' * 15} y, emit: {{class: {{name: Found}}}}}}]")
    assert lines_of("[van|C] " + "x " * 300, book) == ["class Van"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("rules:\n  - id: a\n    match: $x:clas\n    emit: nothing", r":3:15: .*Did you mean 'class'"),
        ("rules:\n  - id: a\n    match: x @stord\n    emit: nothing", r":3:14: .*Did you mean 'stored'"),
        ("rules:\n  - id: a\n    mach: x\n    emit: nothing", r":3:\d+: unknown key 'mach'. Did you mean 'match'"),
        ("rules:\n  - {id: a, match: $x:class, emit: {clas: {name: $x}}}", "Did you mean 'class'"),
        ("rules:\n  - {id: a, match: $xs:class, emit: {class: {name: $x}}}", r"Did you mean '\$xs'"),
        ("rules:\n  - {id: a, match: $x:class, emit: {attribute: {name: $x}}}", "attribute needs 'owner'"),
        ("rules:\n  - {id: a, match: $x:class, links: [$x ownr $y], emit: nothing}", "Did you mean 'owner'"),
        ("rules:\n  - {id: a, match: (x|y, emit: nothing}", ":2:"),
        ("disable: [compositon]", r":1:11: .*Did you mean 'composition'"),
        ("tables: {synonym: {a: b}}", "Did you mean 'synonyms'"),
        ("words: {never_class: [van]}", "Did you mean 'never_classes'"),
        ("version: 3", "rule formats 1 and 2, not 3"),
        ("words: {}\nwords: {}", ":2:1: .*duplicate key"),
        ("rules: [", ":1:"),
        ("[" * 5000, "nested more than 30 deep"),
    ],
    ids=lambda value: value[:30],
)
def test_a_broken_rule_names_its_place_and_the_nearest_valid_name(rulebook, text, message):
    with pytest.raises(RuleError, match=f"ours.yaml.*{message}"):
        rulebook(text)


def test_a_user_rule_counts_by_a_number_that_the_tagger_did_not_mark(rulebook):
    book = rulebook("rules: [{id: a, match: $a:class feeds $b:class, emit: {association: {from: $a, to: $b}}}]")
    assert "Relay -> [2] Coil" in lines_of("A [relay|C] feeds two [coils|C].", book)


def test_the_use_case_rules_extend_no_word_list_of_the_class_rules_by_accident():
    def lists(pattern):
        files = [read_shipped(path) for path in shipped("rules").glob(pattern)]
        return {name for file in files for section in ("words", "tables") for name in file.get(section, ())}

    assert lists("usecases/*.yaml")
    assert lists("*.yaml") & lists("usecases/*.yaml") == set()
