from uml_bridge.documents.reading import text_document


def test_an_apostrophe_that_a_conversion_lost_is_one_again():
    assert text_document("The child\ufffds record is kept.", "spec.txt").text == "The child's record is kept."
