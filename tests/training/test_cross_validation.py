import json


def test_each_fold_trains_a_model_and_every_text_is_scored_once(run, data, encoders):
    result = run("evaluate", data, "--folds", 2, "--encoder", encoders["bert"], "--epochs", 60, "--json")
    scores = json.loads(result.stdout)
    assert [fold["texts"] for fold in scores["folds"]] == [3, 2]
    assert "Training on 2 texts" in result.stderr and "Training on 3 texts" in result.stderr
    assert scores["tags"]["rows"]["B-class"]["support"] == 15
    assert scores["tags"]["rows"]["B-quantity"]["f1"] == 1
