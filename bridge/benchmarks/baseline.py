"""The papers' way, as a process to time: transformers and bert-base-uncased tag a text file.

The tagging head is untrained, which costs the same time as a trained one.
"""

import sys
from pathlib import Path

import torch
from transformers import AutoModelForTokenClassification, AutoTokenizer

ENCODER = "google-bert/bert-base-uncased"

tokenizer = AutoTokenizer.from_pretrained(ENCODER)
model = AutoModelForTokenClassification.from_pretrained(ENCODER, num_labels=11).eval()
text = Path(sys.argv[1]).read_text(encoding="utf-8")
windows = tokenizer(text, truncation=True, max_length=512, return_overflowing_tokens=True)["input_ids"]
with torch.inference_mode():
    tags = [model(torch.tensor([ids])).logits.argmax(-1) for ids in windows]
print(sum(window.numel() for window in tags), "subwords tagged")
