"""Several sources, text that was not read, upgrades, and models that we did not make."""

from dataclasses import replace

import pytest

from merging.modeller import ID, Modeller
from merging.texts import SHOP, converted, misread, part, revision, sentences_of
from uml_bridge.errors import InputError
from uml_bridge.merging.identity.sources import recognise
from uml_bridge.merging.merge import merge, retire
from uml_bridge.merging.project import Project

BILLING = "Invoice has number. Invoice bills 1 Order. Order has total: Real. Supplier has city."
SUPPLIERS = "Supplier supplies 0..* Product. Supplier has city."
CORE = SHOP.removesuffix(SUPPLIERS)


@pytest.fixture
def stranger(user):
    """The same model, as if someone had drawn it."""
    for node in [*user.edit(None).iter("eAnnotations", "ownedComment")]:
        node.getparent().remove(node)
    user.saved()
    return user


def test_a_second_source_adds_to_the_classes_of_the_first(user):
    assert user.merge(BILLING, source="billing") == [
        "add class Invoice",
        "add attribute Invoice.number",
        "add association Invoice bills Order",
    ]
    assert user.merge(SHOP) == []


def test_an_element_goes_with_the_last_source_that_states_it(user):
    user.merge(BILLING, source="billing")
    assert user.merge(CORE) == [
        "keep class Supplier: billing still states it",
        "keep attribute Supplier.city: billing still states it",
        "remove association Supplier supplies Product",
    ]
    assert "remove class Supplier" in user.merge(BILLING.removesuffix("Supplier has city."), source="billing")


def test_two_sources_that_disagree_do_not_take_turns(user):
    annex = "Order has total: Integer."
    assert user.merge(annex, source="annex") == [
        "conflict attribute Order.total: type is Real in the model and Integer in the text"
    ]
    assert (user.merge(SHOP), user.merge(annex, source="annex")) == ([], [])


def test_a_second_source_states_a_multiplicity_that_the_first_only_assumed(user):
    assert user.merge("Product suppliesFrom 1..3 Supplier.", source="annex") == [
        "change end Supplier per Product (supplies): multiplicity 1 -> 1..3"
    ]


def test_retiring_a_source_leaves_the_model_as_it_was_without_it(user):
    before = user.project
    user.merge(BILLING, source="billing")
    after = retire(user.project, "billing").project
    assert after == before
    with pytest.raises(InputError, match="no source 'billing'"):
        retire(after, "billing")


def test_more_than_a_fifth_is_a_large_removal(user):
    assert not merge(user.project, revision(CORE)).is_large_removal
    assert merge(user.project, revision("Customer has name. Order has total: Real.")).is_large_removal


def test_a_section_that_was_not_read_removes_nothing(user):
    assert user.merge(CORE, unread=SUPPLIERS) == []
    assert user.merge(CORE.replace("Order can cancel.", ""), unread=SUPPLIERS) == ["remove operation Order.cancel()"]
    assert "remove class Supplier" in user.merge(CORE)


def test_what_an_unread_section_says_of_a_class_stays(tmp_path):
    user = Modeller(converted("Party has name. Party is abstract.", tmp_path / "m.uml"))
    assert user.merge("Party has name. Party has age.", unread="Party is abstract.") == ["add attribute Party.age"]


def test_a_file_that_was_not_named_removes_nothing_unless_its_folder_was(user):
    parts = [part("spec.txt", sentences_of(CORE)), part("suppliers.txt", sentences_of(SUPPLIERS))]
    both = merge(user.project, replace(revision(SHOP), parts=parts)).project
    assert merge(both, revision(CORE)).changes == []
    assert merge(both, revision(CORE, is_whole=True)).removals == 3


def test_a_part_that_cannot_be_read_any_more_removes_nothing_until_a_refresh(user):
    assert user.merge(CORE, left_out=frozenset(["scan"])) == []
    assert "--refresh" in user.result.notes[0]
    assert "remove class Supplier" in user.merge(CORE, left_out=frozenset(["scan"]), refresh=True)


def upgraded(text):
    otherwise = {
        "Order has total: Real.": "Order has total.",
        "Order can cancel.": "Order can close.",
        "Line names 1 Product.": "Line names 1 Article.",
    }
    return misread(text, otherwise, extractor="2")


def test_after_an_upgrade_unchanged_sentences_change_nothing_until_a_refresh(user):
    same = merge(user.project, upgraded(SHOP))
    assert (same.changes, same.project) == ([], user.project)
    assert "--refresh" in same.notes[0]
    edited = merge(user.project, upgraded(f"{CORE} Order has note."))
    assert [str(change) for change in edited.changes if "Supplier" not in change.label] == ["add attribute Order.note"]
    assert edited.removals == 3
    refreshed = merge(edited.project, upgraded(f"{CORE} Order has note."), refresh=True)
    assert {"add class Article", "remove operation Order.cancel()"} <= set(map(str, refreshed.changes))
    assert refreshed.project.record.named("spec").extractor == "2"


@pytest.mark.parametrize(
    ("text", "path", "is_revision"),
    [
        (SHOP, "", True),
        (CORE + "Order has note.", "spec-b.txt", True),
        (SHOP.replace(". ", ", as before. "), "spec-b.txt", True),
        (SHOP.replace("Order", "Purchase"), "", True),
        ("Customer buys. Order waits. Line ends. Product sells.", "spec.txt", True),
        ("Customer buys. Order waits. Line ends. Product sells.", "other.txt", False),
        (SUPPLIERS, "", False),
        (BILLING, "billing.txt", False),
        ("Vet has name. Vet treats 0..* Pet.", "spec.txt", False),
    ],
)
def test_a_revision_is_recognised_by_its_content(user, text, path, is_revision):
    found = recognise(part(path, sentences_of(text)), user.project.record, user.project.inventory)
    assert (found and found[0].name) == ("spec" if is_revision else None)


def test_the_same_text_under_another_name_writes_nothing(user):
    renamed = replace(revision(SHOP), parts=[part("spec-b.txt", sentences_of(SHOP))])
    assert merge(user.project, renamed).project == user.project


def test_someone_elses_model_lends_its_classes_and_keeps_them(stranger):
    stranger.set("Line", name="line_")
    assert stranger.merge(f"{SHOP} Line has discount.") == ["add attribute line_.discount"]
    changes = stranger.merge("Product has title.")
    assert [change for change in changes if change.startswith("remove")] == ["remove attribute line_.discount"]
    assert "keep class Supplier: you made it" in changes


@pytest.mark.parametrize("into", ["Domain", "Outer::Domain", "spec::Outer::Domain", "_domain"])
def test_new_elements_go_into_the_package_and_later_ones_follow(stranger, into):
    outer = stranger.add(None, "packagedElement", "Package", name="Outer")
    stranger.add(outer, "packagedElement", "Package", name="Domain").set(ID, "_domain")
    stranger.merge(BILLING, source="billing", into=into)
    options = stranger.project.record.named("billing").options
    stranger.merge(f"{BILLING} Payment has day.", source="billing", options=options)
    assert sorted(stranger.names("Domain")) == ["Invoice", "Payment", "bills"]


def test_a_missing_package_is_made_unless_it_looks_like_a_slip(stranger):
    assert stranger.merge(BILLING, into="Domain::Billing")[:2] == ["add package Domain", "add package Billing"]
    for into, message in [("Domian", "Did you mean 'spec::Domain'"), (stranger.id("Order"), "is no package")]:
        with pytest.raises(InputError, match=message):
            stranger.merge(BILLING, into=into)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b"record/1", b"record/3", "newer uml-bridge"),
        (b"trace/1", b"trace/2", "newer uml-bridge"),
        (b"type=#Real", b"type=#Reel", "record of earlier imports is damaged"),
        (b" - extractor", b" - extract", "record of earlier imports is damaged"),
        (
            b"</uml:Model>",
            b'<packagedElement xmi:id="_x"/><packagedElement xmi:id="_x"/></uml:Model>',
            "both use the id",
        ),
        (b"</uml:Model>", b"", "not valid XML"),
        (b"<uml:Model", b'<!DOCTYPE m [<!ENTITY e "x">]><uml:Model', "DOCTYPE"),
        (b"http://www.eclipse.org/uml2/5.0.0/UML", b"http://www.omg.org/spec/UML/20110701", "no Papyrus model"),
    ],
)
def test_an_unsafe_model_is_refused(user, old, new, message):
    with pytest.raises(InputError, match=message):
        merge(Project(user.path, user.project.data.replace(old, new)), revision(SHOP))


def test_a_name_that_is_replaced_throughout_the_file_is_a_rename(user):
    user.load(replace(user.project, data=user.project.data.replace(b"Customer", b"Buyer")))
    assert user.merge(f"{SHOP} Customer has email.") == ["add attribute Buyer.email"]


def test_any_name_survives_the_record(user):
    name = 'a b|c%20 =@ é\n"<&'
    user.merge(BILLING, source=name, options={"section": [name, "2"]})
    assert user.project.record.named(name).options == {"section": [name, "2"]}
