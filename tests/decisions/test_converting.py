"""Each kind of decision through `convert`, with the real tagger: into a new model, and into one that exists."""

from functools import cache
from pathlib import Path

import pytest

from uml_bridge import Outputs, convert, validate
from uml_bridge.commands import extract
from uml_bridge.commands.rule_examples import line_of
from uml_bridge.commands.settings import Settings
from uml_bridge.decisions.applying import Refusal
from uml_bridge.decisions.file import KINDS, Decision, parse_decisions
from uml_bridge.decisions.references import decidable, kind_of
from uml_bridge.formats.reading import read_model
from uml_bridge.tagging.tagger import Tagger

SPEC = """\
A potter has a name and a phone number. Each potter makes one or more pots.
A pot has a title and a state, which is raw or fired. A vase is a kind of pot. A vase has a height (integer).
A kiln has a code. Each kiln fires any number of pots. A studio has a town. Each studio owns one or more kilns.
A teacher has a salary. Each teacher manages exactly one studio. Each judge rates any number of pots.
"""
# For each kind, a decision and a line that the model has only after it. A line with a minus is there only before.
CASES = {
    "accept": ("[town]", "class Town"),
    "merge": ("{Teacher: Potter}", "Potter -manages-> [1] Studio"),
    "reject": ("[Kiln.code]", "-Kiln.code: String"),
    "multiplicity": ("{Pot per Kiln: 0..9}", "Kiln -fires-> [0..9] Pot"),
    "rename": ("{Kiln: Oven}", "Oven.code: String"),
    "to_class": ("[Pot.title]", "class Title"),
    "to_attribute": ("{Studio: Teacher}", "Teacher.studioTown: String"),
    "class": ("[Glaze]", "class Glaze"),
    "interface": ("[Sellable]", "interface Sellable"),
    "enumeration": ("[Fuel]", "Fuel {}"),
    "add": ("[Each invoice belongs to exactly one studio.]", "Invoice -belongsTo-> [1] Studio"),
    "attribute": ("{Kiln: fuel}", "Kiln.fuel: String"),
    "operation": ("{Kiln: cool}", "Kiln.cool()"),
    "value": ("{PotState: sold}", "PotState {raw, fired, sold}"),
    "link": ("{Teacher: [trains, Potter]}", "Teacher -trains-> Potter"),
    "association_class": ("{Kiln fires Pot: Judge}", "Kiln -Judge-> [0..*] Pot"),
    "move": ("{Vase.height: Pot, Kiln per Studio: Vase}", "Studio -owns-> [1..*] Vase"),
    "type": ("{Kiln.code: Integer}", "Kiln.code: Integer"),
    "role": ("{Pot per Potter: work}", "Potter -makes-> [1..*] work:Pot"),
    "parent": ("{Teacher: Potter}", "Teacher --|> Potter"),
    "composition": ("[Kiln per Studio]", "Studio *-owns-> [1..*] Kiln"),
    "abstract": ("[Pot]", "abstract Pot"),
}
REVIEW = """\
then:
  - add: Each invoice belongs to exactly one studio.
  - rename: {Kiln: Oven}
  - type: {Oven.code: Integer}
  - move: {Vase.height: Pot}
  - merge: {Teacher: Potter}
  - composition: Oven per Studio
"""

tagger = cache(Tagger)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(extract, "Tagger", tagger)


def converted(model, decisions="", text=SPEC):
    Path("spec.txt").write_text(text, encoding="utf-8")
    Path("decisions.yaml").write_text(decisions, encoding="utf-8")
    result = convert("spec.txt", outputs=Outputs(xmi=model), decisions="decisions.yaml", confirm=True)
    assert not result.extraction.unapplied
    assert not validate(model)
    return result


def lines_in(model):
    shown = (found for found in decidable(read_model(Path(model))[0]) if kind_of(found) not in ("end", "literal"))
    return set(map(line_of, shown))


def edit_by_hand(old, new):
    text = Path("m.uml").read_text(encoding="utf-8")
    assert old in text
    Path("m.uml").write_text(text.replace(old, new), encoding="utf-8")


def test_each_kind_that_changes_the_model_has_a_case():
    assert KINDS.keys() - CASES.keys() == {"confirm"}


@pytest.mark.parametrize("kind", CASES)
def test_a_decision_reaches_a_new_model_and_an_existing_one_and_can_be_withdrawn(kind):
    entry, line = CASES[kind]
    converted("plain.uml")
    converted("decided.uml", f"{kind}: {entry}")
    before, after = lines_in("plain.uml"), lines_in("decided.uml")
    assert line.removeprefix("-") in (before - after if line.startswith("-") else after - before)
    converted("plain.uml", f"{kind}: {entry}")
    assert lines_in("plain.uml") == after
    converted("plain.uml")
    assert lines_in("plain.uml") == before


def test_decisions_hold_through_a_revised_text_and_beside_edits_by_hand():
    converted("m.uml", REVIEW)
    edit_by_hand('name="Invoice"', 'name="Bill"')
    edit_by_hand('name="height"', 'name="size"')
    before = lines_in("m.uml")
    revised = f"A kiln has a volume (integer). {SPEC}A teacher has a licence number.\n"
    converted("m.uml", f"# Agreed on Monday.\n\n{REVIEW}", revised)
    assert lines_in("m.uml") ^ before == {"Oven.volume: Integer", "Potter.licenceNumber: String"}
    assert {"class Bill", "Pot.size: Integer", "Oven.code: Integer"} <= before


def test_what_a_decision_added_is_not_doubled_when_the_text_comes_to_say_it():
    converted("m.uml", REVIEW)
    before = lines_in("m.uml")
    result = converted("m.uml", REVIEW, f"{SPEC}Each invoice belongs to exactly one studio.\n")
    assert (result.changes, lines_in("m.uml")) == ([], before)


def test_a_moved_end_keeps_its_association_and_the_name_given_by_hand():
    converted("m.uml")
    edit_by_hand('name="owns"', 'name="keeps"')
    before = lines_in("m.uml")
    converted("m.uml", "move: {Kiln per Studio: Vase}")
    assert lines_in("m.uml") ^ before == {"Studio -keeps-> [1..*] Kiln", "Studio -keeps-> [1..*] Vase"}


def test_new_decisions_reach_a_model_that_another_release_made(monkeypatch):
    converted("m.uml")
    monkeypatch.setattr(extract, "extractor_version", lambda _: "another")
    decisions = """\
add: [A kiln has a fuel (string)., A potter has an optional phone number., Pot is abstract.]
multiplicity: {Pot per Kiln: 0..9}
composition: [Kiln per Studio]
role: {Pot per Potter: work}
to_attribute: {Judge: Studio}
then: [{merge: {Teacher: Potter}}, {parent: {Vase: []}}]
"""
    converted("m.uml", decisions)
    converted("new.uml", decisions)
    assert lines_in("m.uml") == lines_in("new.uml")


def test_no_decision_runs_the_tagger(monkeypatch):
    Path("spec.txt").write_text(SPEC, encoding="utf-8")
    decider = extract.extract_documents([Path("spec.txt")], Settings()).decider
    monkeypatch.setattr(Tagger, "tag", lambda *_, **__: pytest.fail("the tagger ran"))
    for kind, (entry, _) in CASES.items():
        assert not decider.apply(parse_decisions(f"{kind}: {entry}", Path("d.yaml"))).unapplied
    with pytest.raises(Refusal, match="not understood"):
        decider.decide(parse_decisions("", Path("d.yaml")), Decision("add", "Kilns, alas, may well crack pots, say"))
