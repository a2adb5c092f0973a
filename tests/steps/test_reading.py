import pytest

from uml_bridge.english.segmentation import segmented
from uml_bridge.steps.reading import read_procedure

NUMBERED = [("Boil water", "1"), ("Warm the pot.", "2"), ("Stir", "3")]
FILES = {
    "plain.txt": "1. Boil water\n2. Warm the pot.\n3. Stir\n",
    "brackets.txt": "1) Boil water\r\n\r\n2) Warm the pot.\r\n\r\n3) Stir\r\n",
    "labels.txt": "Step 1: Boil water\nStep 2. Warm the pot.\nSTEP 3 - Stir\n",
    "list.md": "# Make tea\n\n1. Boil water\n1. Warm the pot.\n1. Stir\n",
    "headings.md": "# Make tea\n\n## Step 1: Boil water\n\n## 2. Warm the pot.\n\n## Step 3: Stir\n",
    "list.html": "<html><h1>Make tea</h1><ol><li>Boil water<li>Warm the pot.<li>Stir</ol></html>",
}


def read(tmp_path, rulebook, name, content, **options):
    (tmp_path / name).write_bytes(content.encode())
    document = read_procedure(tmp_path / name, rulebook.lexicon, **options)
    return [(block.text, block.place.requirement) for block in document.blocks]


@pytest.mark.parametrize("name", FILES)
def test_short_numbered_steps_keep_their_words_and_numbers(tmp_path, rulebook, name):
    assert read(tmp_path, rulebook, name, FILES[name]) == NUMBERED


def test_a_label_on_a_line_of_its_own_numbers_what_follows(tmp_path, rulebook):
    content = "Step 1\n\nBoil the water.\n\nStep 2\n\nWarm the pot.\n"
    assert read(tmp_path, rulebook, "a.txt", content) == [("Boil the water.", "1"), ("Warm the pot.", "2")]


def test_a_long_manual_loses_no_step(tmp_path, rulebook):
    section = "## {}\n\nRemove lid\n\nSee section 2 and wipe the seal.\n\n" + "The seal is made of soft rubber. " * 50
    titles = ("Introduction", "Overview", "References", "Cleaning", "Storage", "Appendix")
    content = "# Manual\n\n" + "\n\n".join(map(section.format, titles))
    text = segmented("\n".join(line for line, _ in read(tmp_path, rulebook, "a.md", content)), rulebook.lexicon)
    sentences = [sentence.text for sentence in text.sentences]
    assert (sentences.count("Remove lid"), sentences.count("See section 2 and wipe the seal.")) == (6, 6)


def test_one_procedure_of_a_manual_can_be_chosen(tmp_path, rulebook):
    content = "# Manual\n\n## Cleaning\n\nWipe the seal.\n\n## Storage\n\nCoil the cord.\n"
    assert read(tmp_path, rulebook, "a.md", content, sections=["Storage"]) == [("Storage", ""), ("Coil the cord.", "")]


def test_a_document_in_a_folder_that_cannot_be_read_is_reported(tmp_path, rulebook):
    (tmp_path / "a.txt").write_text("Wipe the seal.")
    (tmp_path / "b.doc").write_text("Coil the cord.")
    left_out = read_procedure(tmp_path, rulebook.lexicon).left_out
    assert left_out == ["b.doc: the whole file; save it as .docx to have it read"]
