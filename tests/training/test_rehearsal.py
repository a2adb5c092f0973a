from pathlib import Path

from uml_bridge.training.texts import rehearsal_texts

BRIDGE = Path(__file__).parents[2] / "bridge"


def test_no_rehearsed_text_is_one_that_judges_forgetting():
    held_out = {name for listing in BRIDGE.glob("*/validation.txt") for name in listing.read_text().split()}
    rehearsed = {f"{text.name}.txt" for text in rehearsal_texts(1000)}
    assert held_out
    assert len(rehearsed) == 60
    assert rehearsed & held_out == set()
