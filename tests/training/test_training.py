import json
from dataclasses import replace

import pytest

from uml_bridge.commands.rule_examples import model_lines
from uml_bridge.corpus.markup import parse_labelled
from uml_bridge.corpus.splits import Split
from uml_bridge.errors import InputError
from uml_bridge.matching.rulebook import load_rulebook
from uml_bridge.modelling.extraction import extract
from uml_bridge.tagging.folder import ModelFolder
from uml_bridge.tagging.tagger import Tagger
from uml_bridge.training.settings import TrainingSettings, adapting

torch = pytest.importorskip("torch", reason="needs the train extra")

from uml_bridge.training import checkpoints  # noqa: E402
from uml_bridge.training.encoders import restored  # noqa: E402
from uml_bridge.training.run import train, trained  # noqa: E402

SPEC = "Each van has a colour. A van fills many crates."


def lines_from(folder, text=SPEC):
    return "\n".join(model_lines(extract(parse_labelled(text, "spec").document, load_rulebook(), Tagger(folder)).model))


def weights_of(learner):
    return torch.cat([value.flatten() for value in learner.networks.state_dict().values()])


def test_the_command_trains_a_folder_that_converts_what_it_learnt(run, tmp_path, data, encoders):
    command = ("train", data, "--out", "ours", "--encoder", encoders["roberta"], "--epochs", "50", "--batch-size", "2")
    result = run(*command)
    assert result.returncode == 0, result.stderr
    assert "Training: step 75 of 150, loss" in result.stderr
    assert json.loads((tmp_path / "ours" / "model.json").read_text())["texts"] == 5
    assert not (tmp_path / "ours" / "unfinished").exists()
    assert "holds a trained model" in run(*command).stderr
    converted = run("convert", "-", "--model", "ours", "--plantuml", "out.puml", stdin=SPEC)
    assert converted.returncode == 0, converted.stderr
    diagram = (tmp_path / "out.puml").read_text()
    assert "colour" in diagram
    assert "fills" in diagram


@pytest.mark.parametrize("family", ["bert", "distilbert", "modernbert"])
def test_the_other_families_of_encoders_learn_export_and_convert(tmp_path, split, encoders, family):
    train(split, ModelFolder(tmp_path), TrainingSettings(encoder=encoders[family], epochs=40, learning_rate=1e-3))
    lines = lines_from(tmp_path)
    assert "Van.colour" in lines
    assert "Van -fills-> [0..*] Crate" in lines


def test_a_model_trained_on_classes_and_attributes_alone_still_finds_owners_and_links(tmp_path, bare_split, encoders):
    train(bare_split, ModelFolder(tmp_path), TrainingSettings(encoder=encoders["bert"], epochs=40, learning_rate=1e-3))
    lines = lines_from(tmp_path)
    assert "Van.colour" in lines
    assert "Van -fills->" in lines


def test_the_seed_decides_the_model(split, encoders):
    settings = TrainingSettings(encoder=encoders["bert"], epochs=1)
    first, second, other = (weights_of(trained(split, replace(settings, seed=seed))) for seed in (1, 1, 2))
    assert torch.equal(first, second)
    assert not torch.equal(first, other)


def interrupt_at(stage, done):
    def watch(step):
        if (step.stage, step.done) == (stage, done):
            raise KeyboardInterrupt

    return watch


@pytest.mark.parametrize(("stage", "done"), [("Training", 3), ("Training", 4), ("Finishing", 1)])
def test_an_interrupted_run_resumes_to_the_same_model(tmp_path, monkeypatch, split, encoders, stage, done):
    monkeypatch.setattr(checkpoints, "EVERY_SECONDS", 0)
    settings, steps = TrainingSettings(encoder=encoders["bert"], epochs=2, batch_size=2, width=64), []
    with pytest.raises(KeyboardInterrupt):
        trained(split, settings, watch=interrupt_at(stage, done), checkpoints=tmp_path)
    resumed = trained(split, settings, watch=steps.append, checkpoints=tmp_path)
    assert (steps[0].stage, steps[0].done) == (stage, done + 1)
    assert torch.equal(weights_of(resumed), weights_of(trained(split, settings)))


def test_a_checkpoint_of_other_texts_is_refused(tmp_path, split, encoders):
    settings = TrainingSettings(encoder=encoders["bert"], epochs=1)
    trained(split, settings, checkpoints=tmp_path)
    split.training[0].labels[1].type = "Integer"
    with pytest.raises(InputError, match="other texts or settings"):
        trained(split, settings, checkpoints=tmp_path)


def test_a_long_text_is_learnt_in_several_steps(markups, encoders):
    steps, long = [], parse_labelled("".join(markups.values()) * 50, "long.txt")
    settings = TrainingSettings(encoder=encoders["bert"], epochs=1, batch_size=1, finish_on_excerpts=False)
    trained(Split([long]), settings, watch=steps.append)
    assert len(steps) == 5  # 3,000 subwords are 9 or 10 windows


def test_a_bad_label_is_named_with_its_file_and_line(run, data, encoders):
    (data / "bad.txt").write_text("A [van|C] is red.\nIt has a [colour|X Van].\n")
    result = run("train", "data", "--out", "ours", "--encoder", encoders["bert"])
    assert result.returncode == 2
    assert "bad.txt:2: [colour|X Van]" in result.stderr


def test_an_adapted_model_learns_the_new_and_keeps_the_old(tmp_path, split, encoders):
    folder = ModelFolder(tmp_path)
    train(split, folder, TrainingSettings(encoder=encoders["bert"], epochs=40, learning_rate=1e-3))
    new = parse_labelled("[Flag|O Shop] each [shop|C].", "new.txt")
    assert "Shop.flag()" not in lines_from(tmp_path, new.text)
    settings = replace(adapting(tmp_path), epochs=40, rehearsal=1, learning_rate=1e-3, head_learning_rate=2e-3)
    train(Split([new]), folder, settings)
    assert "Shop.flag()" in lines_from(tmp_path, new.text)
    assert "Van.colour" in lines_from(tmp_path)
    manifest = folder.read_manifest()
    assert (manifest["texts"], manifest["adaptations"][0]["texts"]) == (5, 1)


def test_a_move_of_less_than_a_stored_level_survives_export(tmp_path, split, encoders):
    folder = ModelFolder(tmp_path)
    train(split, folder, TrainingSettings(encoder=encoders["bert"], epochs=1))
    settings = replace(adapting(tmp_path), epochs=1, rehearsal=0, learning_rate=2e-5)
    before, learnt = restored(folder), trained(split, settings).networks
    train(split, folder, settings)
    start, wanted, stored = (
        networks.words.encoder.encoder.layer[0].intermediate.dense.weight.detach()
        for networks in (before, learnt, restored(folder))
    )
    assert ((stored - start) * (wanted - start)).sum() / (wanted - start).square().sum() == pytest.approx(1, abs=0.25)
