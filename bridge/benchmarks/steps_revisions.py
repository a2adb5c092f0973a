"""Counts what a merge changes in a long procedure besides the one step that a revision adds at its start."""

import argparse
import tempfile
from collections import Counter
from pathlib import Path

from steps_accuracy import ROOT, pet_cases, wikihow_cases

import uml_bridge
from uml_bridge.merging.changes import Change

NEW_SENTENCE, NEW_STEP = "The notary stamps the deed.", "Stamp deed"


def side_effects(text: str, *, refresh: bool) -> tuple[int, list[Change]]:
    """The number of steps, and the changes that the new sentence does not ask for."""
    with tempfile.TemporaryDirectory() as folder:
        spec, outputs = Path(folder, "spec.txt"), uml_bridge.Outputs(xmi=Path(folder, "spec.uml"))
        spec.write_text(text, encoding="utf-8")
        steps = uml_bridge.find_steps(spec, outputs=outputs).procedure.steps
        spec.write_text(f"{NEW_SENTENCE}\n{text}", encoding="utf-8")
        changes = uml_bridge.find_steps(spec, outputs=outputs, refresh=refresh, dry_run=True).changes
    # A flow's target and a control node's lane only follow from other changes.
    telling = (one for one in changes if one.kind == "action" or one.feature == "guard" or not one.feature)
    return len(steps), [one for one in telling if NEW_STEP not in one.label and one.sentence != NEW_SENTENCE]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, default=ROOT.parent / "shared")
    parser.add_argument("--joined", type=int, default=5, help="how many public texts make one procedure")
    parser.add_argument("--refresh", action="store_true", help="hold nothing back")
    options = parser.parse_args()
    public, steps, counts = options.shared / "procedures", 0, Counter[str]()
    texts = [case.string for case in (*pet_cases(public), *wikihow_cases(public))]
    for at in range(0, len(texts), options.joined):
        count, changes = side_effects("\n".join(texts[at : at + options.joined]), refresh=options.refresh)
        steps += count
        counts.update(f"{one.action} {one.kind} {one.feature}".strip() for one in changes if one.kind != "lane")
    print(f"{steps} steps", *(f"{count:5} {what}" for what, count in sorted(counts.items())), sep="\n")


if __name__ == "__main__":
    main()
