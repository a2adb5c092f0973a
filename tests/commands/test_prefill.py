import json
from pathlib import Path

import pytest

from labelled import extraction_of, shipped_rulebook
from uml_bridge.commands.prefill import prefilled, prodigy_task
from uml_bridge.corpus.checker import faults
from uml_bridge.corpus.markup import markup_of, parse_labelled
from uml_bridge.corpus.prodigy import parse_prodigy

EXAMPLES = Path(__file__).parents[2] / "examples" / "chartering"


def prefill(markup):
    return prefilled(extraction_of(markup), shipped_rulebook().lexicon)


@pytest.mark.parametrize(
    "markup",
    [
        "The [system|S] keeps the [name|A Guest] and [age|A Guest: Integer] of each [guest|C].",
        "A [guest|C] [places|R Guest 1 - 1..* Order] [one or more|M] [orders|C]. [They|C Order] have a [code|A Order].",
        "A [guest|C] [places|R Guest 1 - * Order] [orders|C]. An [order|C] [is placed by|R Order - Guest] a [guest|C].",
        "An [order|C] [consists of|R Order 1 #- 1..* Line] [one or more|M] [lines|C].",
        "A [line|C] [is part of|R Line * -# 1 Order] an [order|C].",
        "An [inn|C] [employs|R Inn 1 - * Cook; Inn 1 - * Waiter] [cooks|C] and [waiters|C].",
        "A [cook|C < Employee] [is a kind of|G] [employee|C].",
        "A [cook|C] may [have|R Cook * - 0..1 Cook as mentor] a [mentor|E Cook].",
        "A [dish|C] is [mild|L Dish.spiciness] or [hot|L Dish.spiciness], which is its [spiciness|A Dish].",
        "A [permit|C] can be [renewed|O Permit.renew].",
        "[Cooks|C] and [waiters|C] have a [name|A Cook, Waiter].",
    ],
)
def test_a_faultless_conversion_gives_its_labels_back(markup):
    assert markup_of(prefill(markup).text) == markup + "\n"


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("0*.txt")), ids=lambda path: path.stem)
def test_prefilled_labels_pass_the_check_and_keep_the_text(path):
    markup = path.read_text(encoding="utf-8").strip()
    again = parse_labelled(markup_of(prefill(markup).text), "again")
    assert faults(again) == []
    assert again.text.strip() == parse_labelled(markup, "first").text
    assert len(again.labels) > 0.8 * len(parse_labelled(markup, "first").labels)


def test_a_name_that_the_markup_cannot_refer_to_gets_a_letter_in_front():
    again = markup_of(prefill("A [3D model|C] is shown.").text)
    assert again == "A [3D model|C X3DModel] is shown.\n"


def test_prodigy_gets_spans_and_relations_that_train_reads():
    extraction = extraction_of("A [tour guide|C] has a [badge number|A TourGuide].")
    lexicon = shipped_rulebook().lexicon
    line = prodigy_task(prefilled(extraction, lexicon).text, extraction, lexicon)
    task = json.loads(line)
    assert task["spans"][0] == {"start": 2, "end": 12, "token_start": 1, "token_end": 2, "label": "CLASS"}
    assert [(found["head"], found["label"], found["child"]) for found in task["relations"]] == [(6, "ATTRIBUTE", 2)]
    assert parse_prodigy(line, "task")[0].labels[1].concepts == ("TourGuide",)


def test_the_command_writes_labels_that_pass_the_check_and_guards_them(run, tmp_path):
    (tmp_path / "spec.txt").write_text("Each customer has a name and an address, as in [form|B].")
    assert run("corpus", "prefill", "spec.txt", "--out", "labels/spec.txt").returncode == 0
    assert "[customer|C] has a [name|A Customer]" in (tmp_path / "labels" / "spec.txt").read_text()
    assert run("corpus", "check", "labels").returncode == 0
    assert "already exists" in run("corpus", "prefill", "spec.txt", "--out", "labels/spec.txt").stderr
