"""Seeded rounds of random edits, by a user to activities and use cases and by an author to their texts."""

import random

import pytest

from merging.behaviours import backlog, box, does, ends_if, guard, imported, only_if, procedure, together, until
from merging.modeller import ID, TYPE, VIEW_ID, shown

ACTORS = ["clerk", "judge", "porter"]
VERBS = ["check", "sign", "stamp", "print", "weigh", "seal"]
THINGS = ["form", "parcel", "ticket", "letter", "crate"]
STATES = ["late", "wet", "torn", "cheap", "heavy"]
ROLES = ["Guest", "Member", "Porter", "Cook", "Owner"]


def step(rng):
    return " ".join(map(rng.choice, (ACTORS, VERBS, THINGS)))


def instruction(rng):
    state = rng.choice(STATES)
    return rng.choice(
        [
            *[does(step(rng))] * 6,
            only_if(state, step(rng)),
            only_if(state, step(rng), step(rng)),
            ends_if(state, step(rng)),
            until(state, step(rng)),
            together(step(rng), step(rng)),
        ]
    )


def story(rng):
    goal, other = (f"{rng.choice(VERBS).title()} {rng.choice(THINGS)}" for _ in range(2))
    role, parent = rng.sample(ROLES, 2)
    return rng.choice(
        [*[f"{role}: {goal}."] * 7, f"{role} is a {parent}.", f"{goal} includes {other}.", f"{goal} extends {other}."]
    )


def revised(lines, rng, sentence):
    lines = list(lines)
    for _ in range(rng.randint(1, 3)):
        at, choice = rng.randrange(len(lines)), rng.randrange(7)
        if choice < 3:
            lines.insert(at + rng.randrange(2), sentence(rng))
        elif choice < 5 and len(lines) > 2:
            del lines[at]
        elif choice == 5:
            lines.insert(rng.randrange(len(lines)), lines.pop(at))
        else:
            words = rng.choice([ACTORS, VERBS, THINGS, STATES, ROLES])
            lines[at] = lines[at].replace(*rng.sample(words, 2))
    return lines


def edit_anything(user, rng, nodes):
    """Makes one edit, and returns what it is about and a check that it still holds."""
    node, choice = rng.choice(nodes), rng.randrange(3)
    key = node.get(ID)
    if choice == 0:
        note = user.comment(node, "Ask Legal.").get(ID)
        return (note, key), lambda: user.by_id(note).get("annotatedElement") == key and user.by_id(key) is not None
    if choice == 1 and node.get("name") and user.views_of(key):
        user.nudge(node)
        view, lane = user.views_of(key)[0], node.get("inPartition")
        place, view_id = box(view), view.get(VIEW_ID)

        def is_there():
            """Where the user put it, or where it went when the text last gave the step to another actor."""
            nonlocal place, lane
            places = [box(view) for view in user.views_of(key) if view.get(VIEW_ID) == view_id]
            if places and user.by_id(key).get("inPartition") != lane:
                place, lane = places[0], user.by_id(key).get("inPartition")
            return places == [place]

        return ("place", key), is_there
    name = f"Mine {rng.randrange(10**6)}"
    user.set(node, name=name)
    return ("name", key), lambda: user.by_id(key).get("name") == name


def edit_activity(user, rng):
    flow, actions, choice = rng.choice(user.of_kind("ControlFlow")), user.of_kind("OpaqueAction"), rng.randrange(6)
    if choice == 0:
        key = user.insert(f"Mine {rng.randrange(10**6)}", flow, redraws=rng.random() < 0.5).get(ID)
        return ("added", key), lambda: user.by_id(key) is not None
    if choice == 1 and len(actions) > 1:
        key = (action := rng.choice(actions)).get(ID)
        if " " not in action.get("incoming") + action.get("outgoing"):
            user.cut_out(action, redraws=rng.random() < 0.5)
            return ("deleted", key), lambda: user.by_id(key) is None
    if choice == 2:
        flow = rng.choice([one for one in user.of_kind("ControlFlow") if guard(one)] or [flow])
        key, text = flow.get(ID), f"mine {rng.randrange(100)}"
        user.guard(flow, text)
        return ("guard", key), lambda: guard(user.by_id(key)) == text
    if choice == 3 and (decisions := user.of_kind("DecisionNode")):
        key = user.connect(rng.choice(decisions), rng.choice(user.of_kind("FinalNode", "MergeNode")), "mine").get(ID)
        return ("added", key), lambda: user.by_id(key) is not None
    return edit_anything(user, rng, actions or [flow])


def edit_use_cases(user, rng):
    nodes, choice = user.of_kind(":Actor", ":UseCase"), rng.randrange(5)
    if choice == 0 or not nodes:
        kind = rng.choice(["Actor", "UseCase"])
        key = user.add(None, "packagedElement", kind, name=f"Mine {rng.randrange(10**6)}").get(ID)
        diagram = next((view for view in user.views.iter() if view.get("type") == "UseCase"), None)
        if diagram is not None:
            user.draw(user.by_id(key), diagram, f"{kind}_Shape")
        return ("added", key), lambda: user.by_id(key) is not None
    if choice == 1:
        key = (node := rng.choice([*nodes, *user.of_kind("Association", "Include", "ization")])).get(ID)
        user.delete(node)
        return ("deleted", key), lambda: user.by_id(key) is None
    return edit_anything(user, rng, nodes)


def shapes(user):
    views = (
        view
        for view in user.views.iter("children")
        if view.get("type", "").startswith(("Opaque", "UseCase_S", "Actor_S"))
    )
    return {
        view.get(VIEW_ID): (shown(view.getparent().getparent()) if view.get("type")[0] == "O" else "", box(view))
        for view in views
    }


KINDS = {
    "activity": (procedure, instruction, edit_activity, list),
    "use cases": (backlog, story, edit_use_cases, lambda lines: " ".join(["Guest: Open door.", *lines])),
}


def play(seed, path, kind):
    rng, (read, sentence, edit, joined) = random.Random(seed), KINDS[kind]
    lines = [sentence(rng) for _ in range(rng.randint(3, 8 if kind == "activity" else 30))]
    user, checks, version = imported(joined(lines), path, read), {}, 1
    for _ in range(4):
        for _ in range(rng.randrange(3)):
            about, check = edit(user, rng)
            checks[about] = check
            checks = {
                (what, key): check
                for (what, key), check in checks.items()
                if what == "deleted" or user.by_id(key) is not None
            }
        user.saved()
        undrawn, overlaps = user.undrawn(), len(user.overlaps())
        lines = revised(lines, rng, sentence)
        version += rng.random() < 0.1
        user.merge(joined(lines), extractor=str(version), refresh=rng.random() < 0.3)
        assert [about for about, check in checks.items() if not check()] == []
        assert user.undrawn() == undrawn
        assert len(user.overlaps()) <= overlaps
    return user


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", [*range(10), 71, 89])
def test_no_edit_is_lost_the_model_stays_valid_and_a_second_merge_changes_nothing(kind, seed, tmp_path):
    play(seed, tmp_path / "office.uml", kind)


def meaning(user):
    """What a model says, without ids and order."""

    def name(key):
        return user.by_id(key).get("name", "")

    def described(node):
        links = (
            key
            for feature in ("general", "addition", "extendedCase", "inPartition", "subject")
            for key in node.get(feature, "").split()
        )
        ends = (end.get("type") for end in node.findall("ownedEnd"))
        owner = "" if node.tag == "packagedElement" else node.getparent().get("name")
        return node.get(TYPE), owner, node.get("name", ""), *map(name, (*links, *ends))

    tags = ("packagedElement", "generalization", "include", "extend", "extensionPoint", "node", "group")
    return sorted(map(described, user.model.iter(*tags))), user.flows()


def converge(seed, path, kind):
    rng, (read, sentence, _, joined) = random.Random(seed), KINDS[kind]
    lines = [sentence(rng) for _ in range(rng.randint(3, 8 if kind == "activity" else 30))]
    user = imported(joined(lines), path, read)
    for _ in range(4):
        lines = revised(lines, rng, sentence)
        user.merge(joined(lines), refresh=kind != "activity" or rng.random() < 0.5)
        assert meaning(user) == meaning(imported(joined(lines), path, read))
        assert (user.undrawn(), user.overlaps()) == ([], [])


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", range(6))
def test_an_unedited_model_ends_up_as_a_new_import_would(kind, seed, tmp_path):
    converge(seed, tmp_path / "office.uml", kind)
