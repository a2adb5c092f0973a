import numpy as np
import pytest
from tokenizers import Tokenizer

from uml_bridge.english.lexicon import shipped_lexicon
from uml_bridge.english.segmentation import segmented, sentence_texts
from uml_bridge.errors import InputError
from uml_bridge.tagging import tagger
from uml_bridge.tagging.sessions import load_early, model_folder
from uml_bridge.tagging.tagger import Tagger
from uml_bridge.tagging.vocabulary import cut_down
from uml_bridge.tagging.windows import spellings_of

LEXICON = shipped_lexicon()
SHIPPED = model_folder(None)
AWKWARD = (
    "Each sub-contractor's invoice (max. 0..* lines) isn’t “unreconciled”.  Größe: 注文 🙂 naïve…\n"
    "\t aaaaaaaaaaaa ______ 1,234.50 purchaseOrderLineItem INTERNATIONALISATION <s> e3b0c44298fc1c149afbf4c8. \n \n"
)


def test_the_cut_down_tokenizer_encodes_as_the_whole_one_does():
    spellings = {*spellings_of(segmented(AWKWARD, LEXICON).words), "", "<s>", " <mask>"}
    whole, small = Tokenizer.from_file(str(SHIPPED.tokenizer)), cut_down(SHIPPED.tokenizer, spellings)
    assert {word: small.encode(word).ids for word in spellings} == {word: whole.encode(word).ids for word in spellings}
    assert small.get_vocab_size() < whole.get_vocab_size() / 20


def test_many_long_words_get_the_whole_tokenizer():
    assert cut_down(SHIPPED.tokenizer, [f"{number:0100}" for number in range(100)]) is None


def test_tags_depend_neither_on_the_threads_nor_on_what_was_read_before(monkeypatch):
    load_early(None, threads=2)
    text, shipped = segmented("Each invoice has a due date. A clerk checks invoices. " * 48, LEXICON), Tagger()
    first = shipped.tag(text, LEXICON)
    assert shipped._words.get_session_options().intra_op_num_threads == 2
    monkeypatch.setattr(tagger, "THREADS", 1)
    monkeypatch.setattr(tagger, "_LONG_TEXT", 100)
    second = shipped.tag(text, LEXICON)
    assert shipped._words.get_session_options().intra_op_num_threads == 1
    assert len(first.mentions) > 128
    assert first.mentions == second.mentions
    assert np.array_equal(first.scores, second.scores)


def test_a_damaged_network_is_reported_by_the_tagger_that_it_was_loaded_for(tmp_path):
    folder = model_folder(tmp_path)
    for name in ("words", "weights", "links"):
        getattr(folder, name).write_bytes(b"no network")
    for name in ("tokenizer", "manifest"):
        getattr(folder, name).write_bytes(getattr(SHIPPED, name).read_bytes())
    load_early(tmp_path)
    with pytest.raises(InputError, match="is damaged"):
        Tagger(tmp_path)


def test_sentences_are_the_same_without_their_words():
    sentences = [sentence.text for sentence in segmented(AWKWARD, LEXICON).sentences]
    assert len(sentences) > 2
    assert sentence_texts(AWKWARD, LEXICON) == sentences
