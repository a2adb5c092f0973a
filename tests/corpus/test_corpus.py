from pathlib import Path

import pytest

from labelled import shipped_rulebook
from uml_bridge import uml
from uml_bridge.corpus.checker import faults
from uml_bridge.corpus.markup import parse_labelled
from uml_bridge.corpus.perfect import perfectly_tagged
from uml_bridge.corpus.reference import reference_of
from uml_bridge.corpus.splits import read_split
from uml_bridge.errors import LabelError
from uml_bridge.modelling.extraction import extract_tagged
from uml_bridge.uml.queries import packaged

CORPUS = Path(__file__).parents[2] / "bridge" / "corpus"


@pytest.fixture(scope="module")
def split():
    return read_split([CORPUS])


def test_the_corpus_is_large_and_faultless(split):
    texts = [*split.training, *split.validation]
    assert len(texts) >= 200
    assert sum(len(text.text.split()) for text in texts) >= 60_000
    assert [fault for text in texts for fault in faults(text)] == []


def test_every_listed_validation_text_exists_and_is_held_out(split):
    listed = (CORPUS / "validation.txt").read_text().split()
    assert sorted(Path(text.name).name for text in split.validation) == sorted(listed)
    assert not {text.text for text in split.validation} & {text.text for text in split.training}


def test_perfect_tags_give_back_the_labelled_classes(split):
    rulebook, wanted, made = shipped_rulebook(), 0, 0
    for text in split.validation[::4]:
        model = extract_tagged(text.document, perfectly_tagged(text, rulebook.lexicon), rulebook).model
        wanted += len(reference_of(text).classes)
        made += len(list(packaged(model, uml.Class)))
    assert made == pytest.approx(wanted, rel=0.05)


def test_labels_come_off_the_text_and_keep_their_places():
    text = parse_labelled("Two [order lines|C] and\n[their|C OrderLine] [sum|A OrderLine: Real].", "t")
    assert text.text == "Two order lines and\ntheir sum."
    assert [(text.text[label.start : label.end], label.concepts, label.line) for label in text.labels] == [
        ("order lines", ("OrderLine",), 1),
        ("their", ("OrderLine",), 2),
        ("sum", ("OrderLine",), 2),
    ]


def test_a_label_from_a_word_processor_reads_as_a_plain_one():
    assert parse_labelled("[has|R\u00a0Van 1 – * Door]", "t") == parse_labelled("[has|R Van 1 - * Door]", "t")


@pytest.mark.parametrize(
    ("markup", "message"),
    [
        ("\n[van|X]", r"t:2: .*'X' is not a tag"),
        ("[size|A Van: Int]", "Did you mean 'Integer'"),
        ("[has|R Van > Door]", "is not a link"),
        ("[red [van|C]|C]", "nested or not closed"),
    ],
)
def test_a_bad_label_names_its_line(markup, message):
    with pytest.raises(LabelError, match=message):
        parse_labelled(markup, "t")


@pytest.mark.parametrize(
    ("markup", "fault"),
    [
        ("[van|C] [size|A Vans]", "no mention names the class Vans"),
        ("[van|C] [has|R Van - Door] [doors|C]", "no label gives both bounds"),
        ("[van|C < Car] [car|C < Van]", "inherit in a circle"),
        ("[van|C]s", "cuts a word"),
        ("[Wash|V] the [van|C]", "not both"),
    ],
)
def test_the_checker_finds(markup, fault):
    assert fault in " ".join(faults(parse_labelled(markup, "t")))


@pytest.mark.parametrize(("again", "count"), [("1..1 - 0..*", 0), ("1 - *", 0), ("0..1 - *", 1)])
def test_bounds_are_compared_by_their_meaning(again, count):
    markup = f"A [member|C] [borrows|R Member 1 - * Tool] [tools|C] and [keeps|R Member {again} Tool] them."
    assert len(faults(parse_labelled(markup, "t"))) == count
