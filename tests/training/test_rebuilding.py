import json

import pytest

pytest.importorskip("torch", reason="needs the train extra")

from uml_bridge.concepts.coreference import stated_concepts
from uml_bridge.concepts.nodes import ConceptNode
from uml_bridge.concepts.verdicts import Verdicts
from uml_bridge.corpus.markup import parse_labelled
from uml_bridge.corpus.perfect import perfectly_tagged
from uml_bridge.corpus.splits import Split
from uml_bridge.english.lexicon import shipped_lexicon
from uml_bridge.tagging.folder import ModelFolder
from uml_bridge.tagging.sessions import session
from uml_bridge.training.concept_fitting import fit_concepts
from uml_bridge.training.naming import write_names
from uml_bridge.training.progress import ignore
from uml_bridge.training.rebuilding import rebuild
from uml_bridge.training.settings import TrainingSettings

LEXICON = shipped_lexicon()


def test_a_rebuild_writes_every_file_that_ships(encoders, markups, tmp_path):
    texts = [parse_labelled(text, f"{part}/{name}") for part in ("texts", "more") for name, text in markups.items()]
    settings = TrainingSettings(encoder=encoders["roberta"], epochs=8, learning_rate=3e-3, head_learning_rate=3e-3)
    rebuild(Split(texts), ModelFolder(tmp_path), settings, ignore, ignore)
    assert {file.name for file in tmp_path.iterdir()} == {
        *("words.onnx", "words.bin", "links.onnx", "tokenizer.json", "encoder.json", "model.json"),
        *("concepts.onnx", "names.json", "rehearsal.json"),
    }


def test_the_concept_network_learns_which_class_owns_an_attribute(split, tmp_path, monkeypatch):
    monkeypatch.setattr(f"{fit_concepts.__module__}.MEMBERS", 1)
    cases = [(perfectly_tagged(text, LEXICON), text) for text in split.training]
    fit_concepts(cases[1:] * 16, tmp_path / "concepts.onnx", LEXICON)
    unseen = cases[0][0]
    verdicts = Verdicts(unseen, stated_concepts(unseen, LEXICON), LEXICON, session(tmp_path / "concepts.onnx", 1))
    colour, van, crate = ConceptNode("attribute", "colour"), ConceptNode("class", "van"), ConceptNode("class", "crate")
    assert verdicts.of_pair("owner", colour, van) > 0.8
    assert verdicts.of_pair("linked", van, crate) > 0.8 > 0.2 > verdicts.of_pair("linked", van, van)


def test_a_name_is_learnt_where_texts_agree_on_it(tmp_path):
    markup = "A [van|C] is [identifiable|A Van.id] and has a [hue|A Van.{}] and a [number of seats|A Van]."
    texts = [parse_labelled(markup.format(name), name) for name in ("colour", "shade")]
    write_names(texts, tmp_path / "names.json", LEXICON)
    assert json.loads((tmp_path / "names.json").read_text())["attribute"] == {"identifiable": "id"}
