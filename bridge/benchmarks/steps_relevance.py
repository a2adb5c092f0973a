"""Which sentences have an action: 10-fold by document on the procedure corpus, beside the paper's network.

    python bridge/benchmarks/steps_relevance.py

No encoder is fine-tuned. Each fold fits a word-level head on the frozen vectors of the pretrained encoder, which has
never seen our labels, and a sentence is relevant if any of its words is an action, as in the product.
The paper's network takes its tags from NLTK, as it did there; README.md says what to install.
"""

from pathlib import Path

import nltk
import numpy as np
import torch
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import KFold
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from steps_scores import Score
from transformers import AutoModel, AutoTokenizer

from uml_bridge.corpus.markup import parse_labelled
from uml_bridge.corpus.targets import labelled_mentions
from uml_bridge.english.lexicon import shipped_lexicon
from uml_bridge.english.segmentation import segmented
from uml_bridge.files.text import read_text

TEXTS = Path(__file__).parents[1] / "procedures" / "texts"
ENCODER, LAYERS = "FacebookAI/roberta-base", 8
FOLDS = 10
# As in the paper's Table II, which counts punctuation marks as words.
LENGTHS = {"all": (1, 999), "1-4": (1, 4), "5-10": (5, 10), "11-24": (11, 24), "25-50": (25, 50)}
# The paper gives the epochs and the kinds of layers, but not their sizes.
EPOCHS, BATCH, EMBEDDING, HIDDEN = 50, 32, 32, (64, 32)


class Corpus:
    """Arrays by word and by sentence, over all the texts."""

    def __init__(self) -> None:
        lexicon = shipped_lexicon()
        self.texts, self.sentences, documents, is_action = [], [], [], []
        for path in sorted(TEXTS.glob("*.txt")):
            labelled = parse_labelled(read_text(path), str(path))
            text = segmented(labelled.text, lexicon)
            verbs = {found.first for found in labelled_mentions(labelled, text, lexicon) if found.kind == "action"}
            is_action += [at in verbs for at in range(len(text.words))]
            self.sentences += [[text.words[at].text for at in sentence.words] for sentence in text.sentences]
            documents += [len(self.texts)] * len(text.sentences)
            self.texts.append(text)
        self.documents, self.is_action = np.array(documents), np.array(is_action)
        self.lengths = np.array([len(sentence) for sentence in self.sentences])
        self.sentence_of = np.repeat(np.arange(len(self.sentences)), self.lengths)
        self.is_relevant = self.any_by_sentence(self.is_action)

    def any_by_sentence(self, words: np.ndarray) -> np.ndarray:
        return np.bincount(self.sentence_of, words) > 0


def frozen_vectors(corpus: Corpus) -> np.ndarray:
    """Of each word's first subword."""
    tokenizer = AutoTokenizer.from_pretrained(ENCODER)
    encoder = AutoModel.from_pretrained(ENCODER, num_hidden_layers=LAYERS).eval()
    vectors = []
    for text in corpus.texts:
        encoded = tokenizer(text.string, return_tensors="pt")
        with torch.inference_mode():
            states = encoder(**encoded).last_hidden_state[0]
        vectors.append(states[[encoded.char_to_token(word.start) for word in text.words]].numpy())
    return np.concatenate(vectors)


def head_on_vectors(corpus: Corpus, vectors: np.ndarray, training: np.ndarray) -> np.ndarray:
    words = training[corpus.sentence_of]
    head = make_pipeline(StandardScaler(), LogisticRegression(C=0.1, max_iter=300))
    return corpus.any_by_sentence(head.fit(vectors[words], corpus.is_action[words]).predict(vectors))


def padded_tags(corpus: Corpus) -> torch.Tensor:
    numbers: dict[str, int] = {}
    rows = [
        torch.tensor([numbers.setdefault(tag, len(numbers) + 1) for _, tag in sentence])
        for sentence in nltk.pos_tag_sents(corpus.sentences)
    ]
    return torch.nn.utils.rnn.pad_sequence(rows, batch_first=True)


def papers_network(corpus: Corpus, tags: torch.Tensor, training: np.ndarray) -> np.ndarray:
    torch.manual_seed(0)
    network = torch.nn.Sequential(
        torch.nn.Embedding(int(tags.max()) + 1, EMBEDDING),
        torch.nn.Flatten(),
        torch.nn.Linear(tags.shape[1] * EMBEDDING, HIDDEN[0]),
        torch.nn.ReLU(),
        torch.nn.Linear(*HIDDEN),
        torch.nn.ReLU(),
        torch.nn.Linear(HIDDEN[1], 1),
    )
    torch.nn.init.uniform_(network[0].weight, -0.05, 0.05)  # as Keras, which the paper used
    optimizer = torch.optim.Adam(network.parameters(), fused=True)
    inputs, labels = tags[training], torch.tensor(corpus.is_relevant[training], dtype=torch.float32)
    for _ in range(EPOCHS):
        for batch in torch.randperm(len(inputs)).split(BATCH):
            optimizer.zero_grad()
            torch.nn.functional.binary_cross_entropy_with_logits(network(inputs[batch])[:, 0], labels[batch]).backward()
            optimizer.step()
    return (network(tags)[:, 0] > 0).numpy()


def cross_validated(corpus: Corpus, fit, inputs) -> np.ndarray:
    found = np.zeros(len(corpus.sentences), dtype=bool)
    for _, held_out in KFold(FOLDS, shuffle=True, random_state=0).split(corpus.texts):
        testing = np.isin(corpus.documents, held_out)
        found[testing] = fit(corpus, inputs, ~testing)[testing]
    return found


def report(name: str, corpus: Corpus, found: np.ndarray) -> None:
    print(name)
    for label, (least, most) in LENGTHS.items():
        kept = (least <= corpus.lengths) & (corpus.lengths <= most)
        score = Score().add(set(np.flatnonzero(found & kept)), set(np.flatnonzero(corpus.is_relevant & kept)))
        print(f"  {label:>5} words, {kept.sum():4} sentences  {score}", flush=True)


def main() -> None:
    torch.set_num_threads(1)
    corpus = Corpus()
    tags = padded_tags(corpus)
    print(f"{len(corpus.texts)} texts, {len(corpus.sentences)} sentences, {corpus.is_relevant.sum()} relevant")
    report("always yes", corpus, np.ones(len(corpus.sentences), dtype=bool))
    report("the paper's network", corpus, cross_validated(corpus, papers_network, tags))
    report("a head on the frozen encoder", corpus, cross_validated(corpus, head_on_vectors, frozen_vectors(corpus)))


if __name__ == "__main__":
    main()
