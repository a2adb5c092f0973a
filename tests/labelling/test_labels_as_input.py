"""`--labels`."""

import json
from pathlib import Path

import pytest
from lxml import html

from uml_bridge import BridgeError, Outputs, convert, convert_each, uml
from uml_bridge.corpus.markup import parse_labelled
from uml_bridge.corpus.modelled import modelled
from uml_bridge.uml.queries import elements, label, packaged

LABELS = """\
A [customer|C Patron] [places|R Patron 1 - * Purchase] [many|M] [orders|C Purchase]. Each [customer|C Patron] has a \
[name|A Patron.alias].
An [order|C Purchase] is "[open|L Purchase.status]" or "[paid|L Purchase.status]", and can be \
[cancelled|O Purchase.cancel].
A [member|C < Patron] has a [fee|A Member: Real]. The shop has a till.
"""
TEXT = parse_labelled(LABELS, "").text
STATED = {"Patron", "Patron.alias", "Patron places Purchase", "Purchase", "Purchase.status", "Purchase.cancel()"}
STATED |= {
    "PurchaseStatus",
    "PurchaseStatus.open",
    "PurchaseStatus.paid",
    "Member",
    "Member.fee",
    "Member is a kind of Patron",
}


def converted(text=TEXT, labels=LABELS, **options):
    Path("shop.txt").write_text(text)
    Path("shop.labels").write_text(labels)
    return convert("shop.txt", labels="shop.labels", **options)


def traced(model):
    return {label(element): element for element in elements(model) if element.traces}


def test_the_model_is_what_the_labels_state_with_each_element_at_its_words():
    result = converted()
    found = traced(result.model)
    assert found.keys() == STATED
    assert result.warnings == []
    words = {name: [TEXT[trace.start : trace.end] for trace in one.traces] for name, one in found.items()}
    assert (words["Purchase"], words["PurchaseStatus.paid"]) == (["orders", "order"], ["paid"])
    (trace,) = found["Member.fee"].traces
    assert (trace.sentence, trace.source, trace.line, trace.rule) == ("A member has a fee.", "shop.txt", 3, "label")


@pytest.mark.parametrize(
    "labels",
    [
        LABELS.replace('"[', "“[").replace(']"', "]”").replace(". ", ".   "),
        LABELS.replace(" has ", "\nhas ").replace("\n", "\r\n"),
        f"Sure! Here it is:\n\n```text\n{LABELS}```\nAnything else?",
        LABELS.replace("*", "\\*").replace("[", "\\["),
        "".join(reversed(LABELS.splitlines(keepends=True))),
    ],
)
def test_spelling_and_surroundings_do_no_harm(labels):
    result = converted(labels=labels)
    assert (traced(result.model).keys(), result.warnings) == (STATED, [])


def test_the_corpus_gives_its_own_models_as_valid_files(cli):
    for path in sorted((Path(__file__).parents[2] / "bridge" / "corpus" / "texts").iterdir())[::97][:6]:
        labelled = parse_labelled(path.read_text(), path.name)
        result = converted(labelled.text, path.read_text(), outputs=Outputs(xmi=f"{path.stem}.uml", diagram=False))
        assert {one.name for one in packaged(result.model, uml.Class)} == {
            one.name for one in packaged(modelled(labelled), uml.Class)
        }
        assert cli(f"validate {path.stem}.uml").exit_code == 0


def test_equal_list_items_keep_their_own_owners():
    labels = "A [cook|C] has:\n- [name|A Cook]\n\nEach [dish|C] on the menu has:\n- [name|A Dish.title]\n"
    text = "Each dish on the menu has:\n- name\n\nA cook has:\n- name\n"
    found = traced(converted(text, labels).model)
    assert (found["Dish.title"].traces[0].line, found["Cook.name"].traces[0].line) == (2, 5)


def test_what_uml_forbids_is_made_valid_and_contradictions_are_reported(cli):
    labels = (
        "A [cook|C < Chef] [has|R Cook * #- * Date] [dates|C] and a [name|A Cook], a [start|A Cook: Date].\n"
        "A [chef|C < Cook] [has|R Chef 1 - * Date] a [name|A Chef] and a [hat|A Cheff].\n"
        "It [has|R Chef 2 - 3 Date] [dates|C].\n"
    )
    result = converted(parse_labelled(labels, "").text, labels, outputs=Outputs(xmi="a.uml"))
    assert cli("validate a.uml").exit_code == 0
    for sign in ("inherit from itself", "class Cheff", "Chef 1 - * Date earlier", "is an aggregation"):
        assert sign in "\n".join(result.warnings)


def test_the_tagger_reads_a_new_sentence_in_the_names_of_the_labels():
    result = converted(TEXT + "Each customer has an address.\n")
    found = traced(result.model)
    assert found.keys() == STATED | {"Patron.address"}
    assert found["Patron.address"].traces[0].rule != "label"
    assert "does not cover 1 of the 6 sentences, the first at shop.txt:4" in result.warnings[0]


@pytest.mark.parametrize(
    ("old", "new", "holds", "gone"),
    [
        ("has a name", "always has a name", {"Patron.alias"}, set()),
        ("has a name", "never has a name", set(), {"Patron.alias"}),
        ("A member has a fee", "A driver has a fee", set(), {"Member", "Member.fee"}),
        (' or "paid"', "", {"PurchaseStatus.open", "Purchase.cancel()"}, {"PurchaseStatus.paid"}),
    ],
)
def test_a_changed_sentence_keeps_only_the_labels_that_still_hold(old, new, holds, gone):
    found = traced(converted(TEXT.replace(old, new)).model)
    assert all(found[name].traces[0].rule == "label" for name in holds)
    assert gone.isdisjoint(found)


def test_a_bound_that_the_tagger_guesses_stays_a_guess_among_labels():
    model = converted(TEXT + "Each courier drives at most two vans.\n").model
    ends = {end.type.name: end for link in packaged(model, uml.Association) for end in link.memberEnd}
    assert ends["Van"].upper == 2
    assert {name for name, end in ends.items() if end.isAssumed} == {"Courier"}


def test_a_changed_number_changes_the_bounds():
    (link,) = packaged(converted(TEXT.replace("many orders", "at most 3 orders")).model, uml.Association)
    assert [end.upper for end in link.memberEnd if end.type.name == "Purchase"] == [3]


def test_a_star_after_two_dots_is_a_change():
    labels = LABELS.replace("[many|M]", "[1|M]")
    assert "does not cover 1 of" in converted(TEXT.replace("many", "1..*"), labels).warnings[-1]


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        ("Our [ferries|C] sail at dawn.", "No label in shop.labels fits shop.txt"),
        ("", "shop.labels holds no labels"),
        (LABELS.replace("A Member: Real", "A Member: Money"), "shop.labels:3: .*not a type"),
        (LABELS.replace("1 - *", "3..2 - *"), "bounds 3..2"),
        ("A customer [places|V] many orders.", "procedure"),
        ("1 [ferries|C]\n2 [customer|C]\n3 [sail|O Ferry]", "2 labels in shop.labels do not fit"),
    ],
)
def test_labels_that_cannot_be_used_are_refused(labels, message):
    with pytest.raises(BridgeError, match=message):
        converted(labels=labels)


def test_a_model_remembers_its_labels_and_follows_them_while_edits_stay():
    outputs = Outputs(xmi="shop.uml")
    converted(outputs=outputs)
    Path("shop.uml").write_text(Path("shop.uml").read_text().replace('name="alias"', 'name="nick"'))
    assert not convert("shop.txt", outputs=outputs).differs
    Path("shop.labels").write_text(LABELS.replace("a till", "a [till|C]"))
    assert [str(change) for change in convert("shop.txt", outputs=outputs).changes if change.edits_model] == [
        "add class Till"
    ]
    assert 'name="nick"' in Path("shop.uml").read_text()
    Path("shop.labels").unlink()
    with pytest.raises(BridgeError, match="--forget labels"):
        convert("shop.txt", outputs=outputs)


def test_an_addition_can_be_declined():
    outputs = Outputs(xmi="shop.uml")
    (change,) = (one for one in converted(outputs=outputs, dry_run=True).changes if one.reject == "Member.fee")
    assert traced(converted(outputs=outputs, decline=[change.id]).model).keys() == STATED - {"Member.fee"}


def test_decisions_the_report_explain_and_prefill_work_on_labels(cli):
    Path("d.yaml").write_text("version: 1\naccept: [Till]\nreject: [Purchase.status]\nmerge: {Member: Patron}\n")
    result = converted(decisions="d.yaml", outputs=Outputs(report="r.html", json="m.json"))
    assert traced(result.model).keys() == {
        *("Patron", "Patron.alias", "Patron.fee", "Patron places Purchase", "Purchase", "Purchase.cancel()", "Till")
    }
    view = json.loads(html.parse("r.html").getroot().get_element_by_id("state").text)["view"]
    (fee,) = map(int, html.fromstring(view["text"]).xpath("//mark[. = 'fee']/@data-m"))
    assert [item["kind"] for item in view["items"] if fee in item.get("marks", [])] == ["attribute"]
    assert "Till" in json.dumps(json.loads(Path("m.json").read_text()))
    assert "rule: label" in cli("explain shop.txt Patron.alias --labels shop.labels").stdout
    assert "the labels leave it out" in cli("explain shop.txt till --labels shop.labels").stdout
    assert cli("corpus prefill shop.txt --labels shop.labels").stdout == LABELS


def test_each_document_of_a_batch_finds_its_labels_in_a_folder():
    Path("specs").mkdir()
    for name, content in {"a.txt": TEXT, "a.labels": LABELS, "b.txt": "A cook has a name."}.items():
        Path("specs", name).write_text(content)
    batch = convert_each("specs", labels="specs", outputs=Outputs(plantuml="out"))
    assert "class Patron" in Path("out/a.puml").read_text()
    assert "has no labels for b.txt" in str(batch.failed[Path("specs/b.txt")])


def test_no_output_replaces_the_labels():
    with pytest.raises(BridgeError, match="input"):
        converted(outputs=Outputs(plantuml="shop.labels"), overwrite=True)
    assert Path("shop.labels").read_text() == LABELS


def test_steps_takes_the_labels_of_a_procedure(cli):
    Path("tea.labels").write_text("[Boil|V] the [water|T]. Admire the kettle.\n")
    Path("tea.txt").write_text("Boil the water. Admire the kettle. Pour the water into the cup.\n")
    result = cli("steps tea.txt --labels tea.labels")
    assert [word in result.stdout.lower() for word in ("boil", "admire", "pour")] == [True, False, True]
    assert "does not cover 1 of the 3" in result.stderr
