"""Rewrites the sample of training texts that ships for `train --adapt` to rehearse."""

import json
import random
from pathlib import Path

from uml_bridge.corpus.splits import read_split
from uml_bridge.training.rehearsal import SAMPLE_FILE

BRIDGE = Path(__file__).parents[1]
COUNTS = {"corpus": 52, "procedures": 8}
WORDS = range(120, 330)  # one window, so one quick step

chance, sample = random.Random(0), []
for folder, count in COUNTS.items():
    texts = read_split([BRIDGE / folder]).training
    sample += chance.sample([text for text in texts if len(text.text.split()) in WORDS], count)
chance.shuffle(sample)
content = {"version": 1, "texts": {Path(text.name).stem: text.text for text in sample}}
(BRIDGE / "uml_bridge" / "training" / SAMPLE_FILE).write_text(json.dumps(content, indent=1) + "\n", encoding="utf-8")
