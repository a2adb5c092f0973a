from dataclasses import replace

import pytest

from uml_bridge.corpus.coverage import Coverage
from uml_bridge.corpus.markup import parse_labelled
from uml_bridge.corpus.splits import Split

TEXT = "Each [{0}|C] has a [{1}|A {2}]. A [{0}|C] [fills|R {2} 1 - * Crate] [many|M] [crates|C].\n"
THINGS = [("van", "colour"), ("farm", "size"), ("shop", "motto"), ("mill", "height"), ("boat", "flag")]
SIZES = {"hidden_size": 64, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 128}


@pytest.fixture(scope="session")
def markups():
    return {f"{thing}.txt": TEXT.format(thing, attribute, thing.title()) for thing, attribute in THINGS}


@pytest.fixture
def split(markups):
    return Split([parse_labelled(markup, name) for name, markup in markups.items()])


@pytest.fixture
def data(tmp_path, markups):
    (tmp_path / "data").mkdir()
    for name, markup in markups.items():
        (tmp_path / "data" / name).write_text(markup)
    return tmp_path / "data"


@pytest.fixture(scope="session")
def encoders(tmp_path_factory, markups):
    """A tiny, untrained encoder of each family, so that no test needs a download."""
    transformers = pytest.importorskip("transformers", reason="needs the train extra")
    torch = pytest.importorskip("torch")
    texts = [parse_labelled(markup, name).text for name, markup in markups.items()]
    pieces = transformers.BertTokenizer().train_new_from_iterator(texts, 300)
    byte_pairs = transformers.RobertaTokenizer().train_new_from_iterator(texts, 400)
    marks = {
        f"{name}_token_id": getattr(byte_pairs, f"{name}_token_id") for name in ("pad", "bos", "eos", "cls", "sep")
    }
    families = {
        "bert": (pieces, SIZES),
        "distilbert": (pieces, {"dim": 64, "n_layers": 1, "n_heads": 2, "hidden_dim": 128}),
        "roberta": (byte_pairs, {**SIZES, "max_position_embeddings": 514}),
        "modernbert": (byte_pairs, {**SIZES, **marks, "num_hidden_layers": 2}),
    }
    folder = tmp_path_factory.mktemp("encoders")
    for family, (tokenizer, sizes) in families.items():
        torch.manual_seed(0)
        tokenizer.save_pretrained(folder / family)
        config = transformers.AutoConfig.for_model(family, vocab_size=len(tokenizer), **sizes)
        transformers.AutoModel.from_config(config).save_pretrained(folder / family)
    return {family: str(folder / family) for family in families}


@pytest.fixture
def bare_split(split):
    """As an IOB file has it: classes and attributes, and no more."""
    coverage = Coverage(kinds=frozenset({"class", "attribute"}))
    for text in split.training:
        kept = (label for label in text.labels if label.kind in coverage.kinds)
        text.labels = [label if label.kind == "class" else replace(label, concepts=()) for label in kept]
        text.coverage = coverage
    return split
