"""Decisions about interfaces, realizations and the types of parameters."""

import pytest

from labelled import shipped_rulebook
from uml_bridge import uml
from uml_bridge.decisions.applying import Decider
from uml_bridge.modelling.understanding import understand
from uml_bridge.uml.hierarchy import parent_links
from uml_bridge.uml.members import member_text
from uml_bridge.uml.queries import label, packaged
from uml_bridge.xmi.files import ModelFile
from uml_bridge.xmi.validation import faults
from uml_bridge.xmi.writing import uml_file

TEXT = """Card has a number. Invoice has a due date. Ticket has a code. Bill has a title.
Invoice has an operation pay(card: Card, day: Date).
Payable is an interface. Printable is an interface. Refundable is an interface. Refundable extends Payable.
Invoice implements Refundable. Ticket implements Printable. Each clerk checks many payables."""
LINKS = {"Refundable is a kind of Payable", "Invoice realizes Refundable", "Ticket realizes Printable"}
PAY = "pay(card: Card, day: Date)"


@pytest.fixture
def decided(read, path):
    def model(decisions):
        found = Decider(understand(TEXT, shipped_rulebook()).extraction, shipped_rulebook()).apply(read(decisions))
        assert not found.unapplied
        assert not list(faults(ModelFile(path.with_suffix(".uml"), uml_file(found.model))))
        return found.model

    return model


@pytest.mark.parametrize(
    ("decisions", "lost", "gained"),
    [
        ("reject: [Ticket realizes Printable]", {"Ticket realizes Printable"}, set()),
        ("reject: [Ticket is a kind of Printable]", {"Ticket realizes Printable"}, set()),
        ("reject: [Printable]", {"Ticket realizes Printable"}, set()),
        ("reject: [Payable]", {"Refundable is a kind of Payable"}, set()),
        ("reject: [Refundable]", LINKS - {"Ticket realizes Printable"}, {"Invoice realizes Payable"}),
        ("rename: {Printable: Shown}", {"Ticket realizes Printable"}, {"Ticket realizes Shown"}),
        ("merge: {Printable: Payable}", {"Ticket realizes Printable"}, {"Ticket realizes Payable"}),
        ("merge: {Ticket: Bill}", {"Ticket realizes Printable"}, {"Bill realizes Printable"}),
    ],
)
def test_links_to_interfaces_follow_a_decision(decided, decisions, lost, gained):
    model = decided(f"version: 1\n{decisions}")
    links = {label(link) for child in packaged(model, uml.ClassOrInterface) for link in parent_links(child)}
    assert (LINKS - links, links - LINKS) == (lost, gained)


@pytest.mark.parametrize(
    ("decisions", "signature"),
    [
        ("reject: [Card]", "pay(card: String, day: Date)"),
        ("reject: [Invoice.dueDate]", PAY),
        ("rename: {Card: Token}", "pay(card: Token, day: Date)"),
        ("merge: {Card: Bill}", "pay(card: Bill, day: Date)"),
    ],
)
def test_a_parameter_keeps_a_type_that_the_model_has(decided, decisions, signature):
    classes = packaged(decided(f"version: 1\n{decisions}"), uml.Class)
    assert [member_text(found) for owner in classes for found in owner.ownedOperation] == [signature]
