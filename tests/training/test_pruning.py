import pytest

torch = pytest.importorskip("torch", reason="needs the train extra")

from uml_bridge.tagging.folder import ModelFolder  # noqa: E402
from uml_bridge.training.encoders import restored, starting_point  # noqa: E402
from uml_bridge.training.examples import example_of  # noqa: E402
from uml_bridge.training.pruning import narrow  # noqa: E402
from uml_bridge.training.run import train  # noqa: E402
from uml_bridge.training.settings import TrainingSettings  # noqa: E402


def test_a_neuron_that_has_a_twin_goes_without_changing_the_answers(encoders, split):
    learner = starting_point(TrainingSettings(encoder=encoders["roberta"]))
    examples = [example_of(text, learner.tokenizer, text.coverage.kinds, None) for text in split.training]
    block = learner.networks.eval().words.encoder.encoder.layer[0]
    with torch.no_grad():
        block.intermediate.dense.weight.mul_(10)[16:] = block.intermediate.dense.weight[:16].repeat(7, 1)
        block.output.dense.weight.mul_(5)
    before = learner.networks.words(*examples[0].windows[0])[1]
    narrow(learner.networks, examples, 40)
    assert block.intermediate.dense.out_features == 40
    assert (learner.networks.words(*examples[0].windows[0])[1] - before).abs().mean() < 0.02


def test_a_narrowed_model_is_read_back_in_its_own_shape(encoders, split, tmp_path):
    train(split, ModelFolder(tmp_path), TrainingSettings(encoder=encoders["bert"], epochs=1, width=48))
    assert restored(ModelFolder(tmp_path)).words.encoder.encoder.layer[0].output.dense.weight.shape == (64, 48)
