import json

import pytest

from uml_bridge.shipped import shipped

transformers = pytest.importorskip("transformers", reason="needs the train extra")

TEXT = "Each [{0}|C] has a [{1}|A {2}]. A [{0}|C] [fills|R {2} 1 - * Crate] [many|M] [crates|C].\n"
THINGS = [("van", "colour"), ("farm", "size"), ("shop", "motto"), ("mill", "height"), ("boat", "flag")]


@pytest.fixture(scope="module")
def encoder(tmp_path_factory):
    """A tiny, untrained RoBERTa, so that the test needs no download."""
    folder = tmp_path_factory.mktemp("encoder")
    tokenizer = transformers.PreTrainedTokenizerFast(
        tokenizer_file=str(shipped("trained") / "tokenizer.json"), mask_token="<mask>"
    )
    tokenizer.save_pretrained(folder)
    config = transformers.RobertaConfig(
        vocab_size=len(tokenizer),
        hidden_size=64,
        num_hidden_layers=1,
        num_attention_heads=2,
        intermediate_size=128,
        max_position_embeddings=514,
    )
    transformers.RobertaModel(config).save_pretrained(folder)
    return folder


def test_a_trained_folder_converts_what_it_learnt(run, tmp_path, encoder):
    (tmp_path / "data").mkdir()
    for thing, attribute in THINGS:
        (tmp_path / "data" / f"{thing}.txt").write_text(TEXT.format(thing, attribute, thing.title()))
    trained = run("train", "data", "--out", "ours", "--encoder", encoder, "--epochs", "70")
    assert trained.returncode == 0, trained.stderr
    assert json.loads((tmp_path / "ours" / "model.json").read_text())["texts"] == 5
    assert "holds a trained model" in run("train", "data", "--out", "ours", "--encoder", encoder).stderr
    (tmp_path / "spec.txt").write_text("Each van has a colour. A van fills many crates.")
    explained = run("explain", "spec.txt", "--model", "ours").stdout
    assert "Van.colour" in explained
    assert "Van -fills-> [0..*] Crate" in explained
