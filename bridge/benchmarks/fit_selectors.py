"""Refits the shipped selectors on the corpus's validation split. Run it after retraining the shipped tagger."""

import json
from dataclasses import asdict
from pathlib import Path

from uml_bridge.corpus.splits import read_split
from uml_bridge.matching.rulebook import load_rulebook
from uml_bridge.shipped import shipped
from uml_bridge.tagging.selector import SELECTORS_FILE
from uml_bridge.tagging.tagger import Tagger
from uml_bridge.training.selectors import fit_selectors

texts = read_split([Path(__file__).parents[1] / "corpus"]).validation
selectors = {name: asdict(selector) for name, selector in fit_selectors(texts, Tagger(), load_rulebook()).items()}
(shipped("trained") / SELECTORS_FILE).write_text(json.dumps(selectors, indent=1) + "\n", encoding="utf-8")
