"""What fuzzing has found, and enough besides to keep the harness working."""

from fuzzing.harness import check_markup, check_pattern


def test_the_labels_of_a_procedure_in_a_class_example_are_an_error():
    assert "the labels of a procedure" in str(check_markup("A [van|C] has [several|M] [[wheels|T]."))


def test_the_harness_follows_markup_to_its_model():
    assert check_markup("A [van|C] has a [plate|A Van].") == ["class Van", "Van.plate: String"]


def test_the_harness_follows_a_pattern_to_its_matches_or_its_error():
    [match] = check_pattern("$owner:class $verb:association")
    assert [phrases[0].text for phrases in match.captures.values()] == ["van", "tow"]
    assert check_pattern("van $owner:clas").offset == 11
