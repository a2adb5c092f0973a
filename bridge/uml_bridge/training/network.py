"""The two networks: a pretrained encoder that tags words, and a small one that scores pairs of mentions."""

import re
from collections.abc import Iterator

import torch
from torch import Tensor, nn
from transformers import AutoConfig, AutoModel, PreTrainedConfig

from uml_bridge.tagging.pairs import FEATURE_VALUES, FEATURES
from uml_bridge.tagging.scheme import KINDS, STEP_TAGS, TAGS, TYPES
from uml_bridge.tagging.tagged import PAIR_OUTPUTS

WORD_SIZE, PAIR_SIZE = 384, 192


class WordNetwork(nn.Module):
    """One window's subwords to a tag and a vector for each word, read at its first subword."""

    def __init__(self, encoder: nn.Module) -> None:
        super().__init__()
        self.encoder = encoder
        size = self.encoder.config.hidden_size
        self.dropout = nn.Dropout(0.1)
        self.tags = nn.Sequential(
            nn.Linear(size, WORD_SIZE), nn.GELU(), nn.Linear(WORD_SIZE, len(TAGS) + len(STEP_TAGS))
        )
        self.vectors = nn.Sequential(nn.Linear(size, WORD_SIZE), nn.LayerNorm(WORD_SIZE))

    def forward(self, ids: Tensor, firsts: Tensor) -> tuple[Tensor, Tensor]:
        words = self.dropout(self.encoder(input_ids=ids[None]).last_hidden_state[0][firsts].float())
        return self.tags(words), self.vectors(words)


def _pretrained(name: str, layers: int) -> nn.Module:
    config = AutoConfig.from_pretrained(name)
    config.num_hidden_layers = min(layers or config.num_hidden_layers, config.num_hidden_layers)
    if getattr(config, "layer_types", None):
        config.layer_types = config.layer_types[: config.num_hidden_layers]
    # Dropout inside attention makes a step half as long again.
    config.attention_probs_dropout_prob = config.attention_dropout = 0.0
    return AutoModel.from_pretrained(name, config=config, dtype=torch.float32)


class LinkNetwork(nn.Module):
    """Mentions and their pairs to attribute types, and to link, bounds and whole scores."""

    def __init__(self) -> None:
        super().__init__()
        self.mention = nn.Linear(2 * WORD_SIZE, WORD_SIZE)
        self.kind = nn.Embedding(len(KINDS), WORD_SIZE)
        self.types = nn.Linear(WORD_SIZE, len(TYPES))
        self.source = nn.Linear(WORD_SIZE, 2 * PAIR_SIZE)
        self.target = nn.Linear(WORD_SIZE, 2 * PAIR_SIZE)
        self.product = nn.Linear(PAIR_SIZE, PAIR_SIZE)
        self.features = nn.Embedding(FEATURES * FEATURE_VALUES, 8)
        self.layout = nn.Linear(FEATURES * 8, PAIR_SIZE)
        self.scores = nn.Linear(PAIR_SIZE, PAIR_OUTPUTS)
        nn.init.normal_(self.kind.weight, std=0.2)
        nn.init.constant_(self.scores.bias, -3.0)

    def forward(
        self, ends: Tensor, kinds: Tensor, sources: Tensor, targets: Tensor, features: Tensor
    ) -> tuple[Tensor, Tensor]:
        """`ends` holds, for each mention, the vectors of its first and last word side by side."""
        mentions = self.mention(ends) + self.kind(kinds)
        source_term, source_factor = self.source(mentions).index_select(0, sources).split(PAIR_SIZE, dim=1)
        target_term, target_factor = self.target(mentions).index_select(0, targets).split(PAIR_SIZE, dim=1)
        offsets = torch.arange(FEATURES, device=features.device) * FEATURE_VALUES
        layout = self.layout(self.features(features + offsets).flatten(1))
        hidden = source_term + target_term + self.product(source_factor * target_factor) + layout
        return self.types(mentions), self.scores(torch.relu(hidden))


class Networks(nn.Module):
    def __init__(self, encoder: str | PreTrainedConfig, layers: int = 0) -> None:
        """From a pretrained encoder's name; or from a configuration, for weights to be loaded into."""
        super().__init__()
        built = _pretrained(encoder, layers) if isinstance(encoder, str) else AutoModel.from_config(encoder)
        built.pooler = None
        built.set_attn_implementation("eager")  # it exports, and on a processor in bfloat16 it is the fastest
        self.words = WordNetwork(built)
        self.links = LinkNetwork()

    def depths(self) -> Iterator[tuple[nn.Parameter, int]]:
        """The encoder's parameters, each with its layer's number from 1; the embeddings have 0."""
        for name, parameter in self.words.encoder.named_parameters():
            layer = re.search(r"layers?\.(\d+)\.", name)
            outside = 0 if "embeddings" in name else self.words.encoder.config.num_hidden_layers
            yield parameter, int(layer[1]) + 1 if layer else outside
