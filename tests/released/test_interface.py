"""The commands, options and Python names that the manual of 0.1.0 gives."""

from inspect import signature
from pkgutil import resolve_name

import pytest

from manual.interface import COMMANDS, options_of

OPTIONS = {
    "convert": "xmi no-diagram flavour ecore plantuml mermaid svg png json report overwrite section id-column "
    "text-column rules decisions model dry-run yes detail each into source check decline expect refresh "
    "forget events",
    "explain": "section id-column text-column rules decisions model",
    "steps": "xmi no-diagram plantuml mermaid svg png json overwrite section text-column rules model next",
    "export": "xmi no-diagram flavour ecore plantuml mermaid svg png json overwrite",  # it always refused --report
    "validate": "",
    "describe": "",
    "diff": "overwrite mark synonyms csv feedback",
    "sources": "",
    "retire": "dry-run yes",
    "restore": "list backup",
    "rules list": "rules",
    "rules test": "rules model",
    "corpus prefill": "section id-column text-column rules model overwrite out",
    "corpus check": "doubts",
    "train": "adapt model encoder layers epochs seed overwrite out width frozen-layers batch-size learning-rate "
    "head-learning-rate layer-decay weight-decay warm-up class-weights masking remove-stop-words "
    "fill-gaps no-fill-gaps",
    "evaluate": "model rules adapt encoder layers epochs seed reference all folds json",
    "sweep": "adapt model encoder layers epochs seed out trials",
}
# Each with its keywords or fields.
NAMES = {
    "convert": "outputs detail into source refresh forget dry_run expect decline confirm",
    "Outputs": "xmi ecore plantuml mermaid svg png json report",
    "Conversion": "model written piped left_out warnings extraction changes token needs_confirmation "
    "is_merge sources notes",
    "Change": "action kind label element feature model_value text_value reason "
    "sentence file line page requirement id reject",
    "documents.reading.read_documents": "sections",
    **dict.fromkeys(("convert_each", "export", "describe", "diff", "validate", "mark", "find_steps"), ""),
    **dict.fromkeys(("sources", "retire", "backups", "restore", "BridgeError", "documents.reading.read_each"), ""),
    **dict.fromkeys(("decisions.applying.references_of", "decisions.recording.add_rejections"), ""),
}


@pytest.mark.parametrize("name", OPTIONS)
def test_a_command_keeps_its_options(name):
    assert {f"--{option}" for option in OPTIONS[name].split()} <= options_of(COMMANDS[name]).keys()


@pytest.mark.parametrize("name", NAMES)
def test_a_python_name_keeps_its_keywords(name):
    assert set(NAMES[name].split()) <= signature(resolve_name(f"uml_bridge.{name}")).parameters.keys()
