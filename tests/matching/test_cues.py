from pathlib import Path

from uml_bridge.english.segmentation import segmented
from uml_bridge.matching import chart, grammar
from uml_bridge.matching.cues import Cues
from uml_bridge.matching.rulebook import load_rulebook
from uml_bridge.matching.statements import read_statements

PROSE = Path(__file__).parents[2] / "examples" / "tool-library.txt"


class NoCues(Cues):
    def note(self, part):
        """Leaves every part to be tried everywhere."""


def readings(rulebook):
    texts = [PROSE.read_text(encoding="utf-8"), *(one.text for rule in rulebook.statements for one in rule.examples)]
    return [read_statements(segmented(text, rulebook.lexicon), rulebook.grammar, rulebook.lexicon) for text in texts]


def test_cues_change_no_reading(monkeypatch):
    quick = readings(load_rulebook())
    monkeypatch.setattr(grammar, "Cues", NoCues)
    monkeypatch.setattr(chart.Chart, "_bits_at", lambda *_: chart.ANYWHERE)
    assert sum(map(bool, quick)) > 50
    assert readings(load_rulebook()) == quick


def test_a_pattern_that_refers_to_itself_or_starts_with_no_word_still_matches(tmp_path):
    (tmp_path / "ours.yaml").write_text("""
version: 2
patterns:
  nest: "very? <deeper>"
  deeper: "'(' <nest> ')' | ~no $name:NOUN"
statements:
  - {id: nested, match: "~~ANY <nest> JOINED ! ...", emit: {class: {name: $name}}}
""")
    rulebook = load_rulebook([tmp_path / "ours.yaml"])
    text = segmented("(very (kiln))!", rulebook.lexicon)
    assert [fact.text("name") for fact in read_statements(text, rulebook.grammar, rulebook.lexicon)[0].facts] == [
        "kiln"
    ]
