"""Measures a trained model on our validation texts and on the public procedures, which it was never trained on.

    python bridge/benchmarks/steps_accuracy.py [--model DIR] [--shared ../shared]

It also writes an activity for each public text and has the yardstick's `check.py --drawn` judge them.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import pairwise, product
from pathlib import Path

from steps_scores import Score

from uml_bridge.commands.outputs import Outputs
from uml_bridge.commands.writers import ActivityWriter
from uml_bridge.corpus.splits import read_split
from uml_bridge.corpus.targets import labelled_mentions
from uml_bridge.documents.blocks import Block, Document, Place
from uml_bridge.english.segmentation import segmented
from uml_bridge.matching.rulebook import load_rulebook
from uml_bridge.steps.activity import activity_model
from uml_bridge.steps.phrases import LEAST_CONFIDENCE
from uml_bridge.steps.procedure import procedure_of
from uml_bridge.steps.successors import Successors
from uml_bridge.tagging.scheme import STEP_KINDS
from uml_bridge.tagging.tagger import Tagger

ROOT = Path(__file__).resolve().parents[2]
RULEBOOK = load_rulebook(with_operators=True)
LEXICON = RULEBOOK.lexicon
THRESHOLDS = (0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)


@dataclass
class Case:
    """A public text, put together from its tokens. An action is known by the offset at which it starts."""

    name: str
    string: str = ""
    action_at: dict[int, int] = field(default_factory=dict)  # for each character of an action
    flows: set[tuple[int, int]] = field(default_factory=set)

    def append(self, token: str, tag: str, gap: str = " ") -> int:
        """`tag` is B or I within an action."""
        is_attached = token in (*".,;:!?)", "'s", "n't") or self.string.endswith("(")
        self.string += "" if not self.string or (is_attached and gap == " ") else gap
        start = len(self.string)
        if tag:
            head = start if tag == "B" else next(reversed(self.action_at.values()), start)
            self.action_at.update(dict.fromkeys(range(start, start + len(token)), head))
        self.string += token
        return start


def pet_cases(folder: Path) -> list[Case]:
    cases = []
    for line in (folder / "pet-relations.jsonl").read_text(encoding="utf-8").splitlines():
        data = json.loads(line)
        case = Case(data["document name"])
        tokens = zip(data["tokens"], data["ner_tags"], data["sentence-IDs"], data["tokens-IDs"], strict=True)
        starts = {(s, w): case.append(token, tag[0] if tag[2:] == "Activity" else "") for token, tag, s, w in tokens}
        onward = defaultdict(set)
        for link in data["relations"]:
            a, b = (
                starts[link[f"{end}-head-sentence-ID"], link[f"{end}-head-word-ID"]] for end in ("source", "target")
            )
            if link["relation-type"] in ("flow", "same gateway"):
                onward[a].add(b)
            if link["relation-type"] == "same gateway":
                onward[b].add(a)
        case.flows = {(a, b) for a in set(case.action_at.values()) for b in _next_actions(a, onward, case)}
        cases.append(case)
    return cases


def _next_actions(action: int, onward: dict[int, set[int]], case: Case) -> set[int]:
    """PET's flows lead through gateways and conditions, which are passed over."""
    reached = list(onward[action])
    for node in reached:
        reached += [] if node in case.action_at else onward[node].difference(reached)
    return {case.action_at[node] for node in reached if node in case.action_at}


def wikihow_cases(folder: Path, *, as_stored: bool = False) -> list[Case]:
    """The files repeat a tag on the word after it ("Cover/Ae-B the/Ae-B").

    Such a word is no node of the text's flow graph, as every true action is.
    """
    cases = []
    for path in sorted((folder / "wikihow").glob("*.json")):
        data = json.loads(path.read_bytes())
        nodes = {end for flow in data["flows"] for end in flow[:2]}
        cases.append(Case(path.stem))
        for step in data["steps"]:
            for at, token in enumerate(step):
                kind, _, edge = token["ne_tag"].partition("-")
                is_action = kind == "Ae" and (as_stored or edge == "I" or token["token_id"] in nodes)
                cases[-1].append(token["token"], edge if is_action else "", " " if at else "\n")
    return cases


def measure_validation(tagger: Tagger) -> None:
    curves, relevance = defaultdict(Score), Score()
    texts = read_split([ROOT / "bridge" / "procedures"]).validation
    for labelled in texts:
        text = segmented(labelled.text, LEXICON)
        wanted, tagged = labelled_mentions(labelled, text, LEXICON), tagger.tag_steps(text, LEXICON)
        for kind, least in product(STEP_KINDS, THRESHOLDS):
            sides = (_kept(side, kind, least) for side in (tagged, wanted))
            curves[kind, least].add(*({(mention.first, mention.last) for mention in side} for side in sides))
        relevance.add(*({mention.sentence for mention in _kept(side, "action")} for side in (tagged, wanted)))
    print(f"Validation, {len(texts)} texts; mentions need exact borders\n  {'relevant sentences':34}{relevance}")
    for kind in STEP_KINDS:
        curve = "  ".join(f"{least}: {curves[kind, least].f1:.3f}" for least in THRESHOLDS)
        print(f"  {kind:34}{curves[kind, LEAST_CONFIDENCE]}\n    F1 by threshold  {curve}")


def _kept(mentions: list, kind: str, least: float = LEAST_CONFIDENCE) -> list:
    return [one for one in mentions if one.kind == kind and one.confidence >= least]


def measure_public(name: str, cases: list[Case], tagger: Tagger, folder: Path) -> None:
    scores = defaultdict(Score)
    for case in cases:
        text = segmented(case.string, LEXICON)
        blocks = [Block(line, Place(case.name, at)) for at, line in enumerate(case.string.split("\n"), 1)]
        mentions = tagger.tag_steps(text, LEXICON)
        procedure = procedure_of(Document(f"{case.name}.txt", blocks), text, mentions, RULEBOOK)
        verbs = _kept(mentions, "action")
        wanted, steps = set(case.action_at.values()), _paired(procedure.steps, text, case)
        scores["action verbs tagged"].add(set(_paired(verbs, text, case)), wanted)
        scores["action verbs in the activity"].add(set(steps), wanted)
        model = activity_model([procedure])
        outputs = Outputs(xmi=folder / f"{case.name}.uml")
        for path, content in ActivityWriter(model, outputs, [procedure]).files().items():
            path.write_bytes(content)
        if case.flows:
            successors = Successors(procedure, model.packagedElement[0])
            flows = {(a, steps[b.step - 1]) for at, a in enumerate(steps, 1) for b in successors.after(at) if b.step}
            in_order = sorted(zip(procedure.steps, steps, strict=True), key=lambda pair: pair[0].first)
            scores["flows"].add(flows, case.flows)
            scores["flows, our steps in text order"].add(set(pairwise(step for _, step in in_order)), case.flows)
    print(f"{name}, {len(cases)} texts", *(f"  {what:34}{score}" for what, score in scores.items()), sep="\n")


def _paired(verbs: list, text, case: Case) -> list[int]:
    """The labelled action that each verb overlaps. Only one verb gets it; a wrong one gets a negative number."""
    paired: list[int] = []
    for verb in verbs:
        characters = range(text.words[verb.first].start, text.words[verb.last].end)
        overlapped = (case.action_at[at] for at in characters if at in case.action_at)
        paired.append(next((action for action in overlapped if action not in paired), -1 - len(paired)))
    return paired


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", type=Path)
    parser.add_argument("--shared", type=Path, default=ROOT.parent / "shared")
    arguments = parser.parse_args()
    tagger, public = Tagger(arguments.model), arguments.shared / "procedures"
    measure_validation(tagger)
    with tempfile.TemporaryDirectory() as folder:
        measure_public("PET", pet_cases(public), tagger, Path(folder))
        measure_public("wikiHow", wikihow_cases(public), tagger, Path(folder))
        measure_public("wikiHow with its repeated tags", wikihow_cases(public, as_stored=True), tagger, Path(folder))
        files = sorted(Path(folder).glob("*.uml"))
        check = [sys.executable, arguments.shared / "yardstick" / "check.py", "--drawn", *files]
        failed = subprocess.run(check, check=False).returncode
    print(f"check.py --drawn on {len(files)} activities: {'faults above' if failed else 'no faults'}")
    return failed


if __name__ == "__main__":
    sys.exit(main())
