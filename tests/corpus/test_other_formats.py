import json

import pytest

from uml_bridge.corpus.checker import faults
from uml_bridge.corpus.markup import Link, parse_labelled
from uml_bridge.corpus.splits import folds, read_split
from uml_bridge.corpus.targets import targets_of
from uml_bridge.english.lexicon import shipped_lexicon
from uml_bridge.errors import BridgeError

IOB = "A\tO\nferry\tB-class\n's\tO\ntop\tB-attr\nspeed\tI-attr\n.\tO\n\nQuays\tB-class\n"
FERRY = [("ferry", "class"), ("top speed", "attribute"), ("Quays", "class")]


@pytest.fixture
def read(tmp_path):
    def read_file(name, content, encoding="utf-8"):
        (tmp_path / name).write_bytes(content.encode(encoding))
        return read_split([tmp_path / name]).training

    return read_file


def mentions(text):
    return [(text.text[label.start : label.end], label.kind) for label in text.labels]


def task(text, spans, relations=(), **more):
    """A span is its words and tag; a relation is the positions of two spans and its type."""
    found, at = [], 0
    for words, tag in spans:
        start = text.index(words, at)
        found.append({"start": start, "end": (at := start + len(words)), "label": tag})
    related = [{"head_span": found[head], "child_span": found[child], "label": name} for head, name, child in relations]
    return json.dumps({"text": text, "spans": found, "relations": related, "answer": "accept", **more}) + "\n"


HARBOUR = task(
    "A ferry is a boat with a name. It serves quays, and the ferry of decks sinks.",
    [
        *[("ferry", "CLASS"), ("boat", "CLASS"), ("name", "ATTRIBUTE"), ("It", "CLASS"), ("serves", "ASSOCIATION")],
        *[("quays", "CLASS"), ("ferry", "CLASS"), ("decks", "CLASS"), ("sinks", "OPERATION")],
    ],
    [
        *[(0, "SUBTYPE", 1), (2, "ATTRIBUTE", 1), (3, "COREF", 0), (3, "ASSOCIATION1", 4), (4, "ASSOCIATION1..*", 5)],
        *[(6, "COMPOSITION", 7), (6, "OPERATION", 8)],
    ],
)


def test_iob_words_become_a_text_with_its_spacing_back(read):
    [text] = read("a.iob", IOB)
    assert text.text == "A ferry's top speed.\nQuays"
    assert mentions(text) == FERRY
    assert [label.line for label in text.labels] == [2, 4, 8]
    assert (text.coverage.kinds, text.coverage.links) == ({"class", "attribute"}, set())


@pytest.mark.parametrize(
    ("name", "content", "encoding"),
    [
        ("train.txt", IOB, "utf-8"),
        ("a.conll", "-DOCSTART- -X- O\n\n" + IOB.replace("\t", " NN "), "utf-8"),
        ("a.iob", IOB.replace("\n", "\r\n"), "utf-16"),
        ("a.iob", IOB.replace("B-", "I-"), "utf-8-sig"),
        ("a.iob", IOB.replace("B-class", "S-CLASS").replace("I-", "E-").replace("\tO", "\tOther"), "utf-8"),
        ("a.tsv", "# made today\n" + IOB.replace("ferry", '"ferry"').replace("\n", "\t\n"), "utf-8"),
    ],
)
def test_iob_dialects_give_the_same_labels(read, name, content, encoding):
    [text] = read(name, content, encoding)
    assert mentions(text) == FERRY


def test_a_document_marker_starts_another_text(read):
    assert [mentions(text) for text in read("a.iob", f"{IOB}-DOCSTART-\n{IOB}")] == [FERRY, FERRY]


def test_gate_elements_are_labels_and_paragraphs_are_lines(read):
    xml = """<?xml version="1.0"?><doc><paragraph gate:gateId="1">A <Class>ferry</Class> &amp; its
<attribute>top speed </attribute></paragraph><req><class>Quay</class>s</req><req>No more.</req></doc>"""
    [text] = read("a.xml", xml)
    assert mentions(text) == FERRY
    assert text.text.endswith("Quays\nNo more.")


@pytest.mark.parametrize(
    ("xml", "resolved"),
    [
        ("<attribute><class>berth</class> number</attribute>", [("berth number", "attribute")]),
        ("<class><method>ticket</method></class>", [("ticket", "class")]),
        ("<method>book a <class>berth</class></method>", [("book a", "operation"), ("berth", "class")]),
        (
            "<association><class>Ferries</class> serve <class>quays</class></association>",
            [("Ferries", "class"), ("serve", "association"), ("quays", "class")],
        ),
    ],
)
def test_nested_tags_are_resolved(read, xml, resolved):
    assert mentions(read("a.xml", xml)[0]) == resolved


def test_prodigy_relations_become_owners_parents_and_links(read):
    [text] = read("a.jsonl", HARBOUR)
    ferry, _, name, it, serves, _, whole, _, sinks = text.labels
    assert (ferry.parents, name.concepts, it.concepts, sinks.concepts) == (("Boat",), ("Boat",), ("Ferry",), ("Ferry",))
    assert serves.links == (Link("Ferry", "1", "-", "1..*", "Quay", None, None),)
    assert whole.links == (Link("Ferry", None, "#-", None, "Deck", None, None),)
    assert faults(text) == []


def test_a_relation_teaches_the_very_mention_that_it_names(read):
    targets = targets_of(read("a.jsonl", HARBOUR)[0], shipped_lexicon())
    [subject] = (bag for bag in targets.bags if bag.link == "subject" and bag.true)
    assert [targets.mentions[targets.pairs.targets[row]].text for row in subject.rows] == ["It"]


def test_only_the_last_accepted_row_of_a_text_counts(read):
    first, revised = (task("A ferry sails.", [("ferry", tag)]) for tag in ("SYSTEM", "CLASS"))
    [text] = read("a.jsonl", first + task("Junk.", [], answer="reject") + "\n" + revised)
    assert mentions(text) == [("ferry", "class")]
    assert text.name.endswith("a.jsonl:4")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.iob", "cafe\u0301 B-class\nname B-attr\n"),
        ("a.xml", "<class>cafe\u0301</class> <attr>name</attr>"),
        ("a.jsonl", task("cafe\u0301 name", [("cafe\u0301", "CLASS"), ("name", "ATTRIBUTE")])),
    ],
)
def test_an_accent_that_is_stored_apart_joins_its_letter(read, name, content):
    assert mentions(read(name, content)[0]) == [("café", "class"), ("name", "attribute")]


def test_files_in_one_folder_label_the_same_kinds(tmp_path):
    (tmp_path / "a.iob").write_text(IOB)
    (tmp_path / "b.iob").write_text("Tugs B-class\n")
    (tmp_path / "validation.txt").write_text("b.iob\n")
    [held_out] = read_split([tmp_path]).validation
    assert held_out.coverage.kinds == {"class", "attribute"}


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.iob", IOB.replace("I-attr", "I-atribute"), "a.iob:5: 'atribute' is not a tag. Did you mean 'attribute'?"),
        ("a.iob", IOB.replace("top\tB-attr", "top"), "a.iob:4: 'top' does not end in a tag."),
        ("a.iob", "\n", "a.iob holds no text."),
        ("a.xml", "<d><class>A</class>\n<clas>B</clas></d>", "a.xml:2: 'clas' is not a tag. Did you mean 'class'?"),
        ("a.xml", "<d>\n<class>A\n</d>", "a.xml:3: not valid XML: mismatched tag. <class> from line 2 is open."),
        ("a.xml", '<!DOCTYPE d [<!ENTITY e "x">]><d>&e;</d>', "a.xml:1: not valid XML"),
        ("a.xml", "<GateDocument><TextWithNodes>A</TextWithNodes></GateDocument>", "stand-off XML"),
        ("a.jsonl", HARBOUR + task("A tug.", [("tug", "BOAT")]), "a.jsonl:2: 'BOAT' is not a tag."),
        ("a.jsonl", HARBOUR.replace("SUBTYPE", "SUBTYP"), "a.jsonl:1: 'SUBTYP' is not a relation. Did you mean"),
        ("a.jsonl", HARBOUR.replace('"end": 7,', '"end": 700,'), "a.jsonl:1: the span 2-700 is not within"),
        ("a.jsonl", HARBOUR + HARBOUR[:40], "a.jsonl:2: "),
        ("a.jsonl", task("Junk.", [], answer="ignore"), "holds no text that was accepted."),
    ],
)
def test_a_bad_label_names_its_file_and_line(read, name, content, message):
    with pytest.raises(BridgeError) as error:
        read(name, content)
    assert message in str(error.value)


def test_folds_validate_on_each_text_once_and_never_train_on_it():
    texts = [parse_labelled(f"Text {name}.", name) for name in "abcdefg"]
    splits = folds(texts, 3, seed=1)
    assert sorted(text.name for split in splits for text in split.validation) == [*"abcdefg"]
    assert all(sorted(text.name for text in split.training + split.validation) == [*"abcdefg"] for split in splits)
    assert splits == folds(texts, 3, seed=1) != folds(texts, 3, seed=2)


def test_the_thesis_data_set_is_read_whole(shared):
    texts = read_split([shared / "labelled" / "den-boef"]).training
    assert (len(texts), sum(len(t.labels) for t in texts), sum(len(t.relations) for t in texts)) == (9, 681, 512)
