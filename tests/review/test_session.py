"""What a review does to the files, without a browser."""

from pathlib import Path

import pytest

from review.analyst import LIBRARY, LOOSE_PROSE, decisions_in
from uml_bridge import BridgeError, Outputs, convert
from uml_bridge.commands.rule_examples import model_lines
from uml_bridge.commands.settings import Settings
from uml_bridge.review.files import ReviewedFiles
from uml_bridge.review.gestures import ALIKE, OFFERS, Gesture, offered_as
from uml_bridge.review.session import ReviewSession
from uml_bridge.tagging.tagger import Tagger


def items(session):
    return {item.title: item for item in session.state()["view"].items if item.kind not in ("end", "words")}


def do(session, action, title=None, value="", other=None):
    known = items(session)
    return session.decide(Gesture(action, known[title].id if title else "", value, known[other].id if other else ""))


def saved(session):
    return session.convert(session.convert(None).token)


def test_every_offered_action_works_and_the_next_convert_gives_what_the_page_shows(start):
    session, done = start(f"{LIBRARY}\nA member has a nickname. A member can resign. A member can vote."), set()
    do(session, "abstract", "Workshop")
    do(session, "interface", value="Lendable")
    do(session, "enumeration", value="Size")
    do(session, "reject", "Volunteer")
    present = session.state()["view"].items
    for item in present:
        for offer in (offer for offer in OFFERS[offered_as(item)] if (item.kind, offer.do) not in done):
            is_alike = [one for one in present if (one.kind, one.classes) == (item.kind, item.classes)]
            others = is_alike if ALIKE in offer.targets else [one for one in present if one.kind in offer.targets]
            others = [one.id for one in reversed(others) if one is not item and one.id not in item.classes]
            if others or not offer.targets:
                gesture = Gesture(offer.do, item.id, "gift card" if offer.asks else item.name, "".join(others[:1]))
                session.decide(gesture)
                assert not any(made.problem for made in session.state()["view"].decisions), gesture
                session.travel(-1)
                done.add((item.kind, offer.do))
    offered = {offer.do for key, offers in OFFERS.items() for offer in offers if key not in ("model", "near miss")}
    assert {action for _, action in done} == offered
    session.travel(1)
    model = convert("spec.txt", decisions=session.files.decisions).model
    assert model_lines(model) == model_lines(session.decided.model)


def test_a_near_miss_is_accepted_dismissed_or_made_an_attribute(start):
    session = start(LOOSE_PROSE)
    first, second, third, *_ = (title for title, item in items(session).items() if item.kind == "near miss")
    do(session, "accept", first, first)
    do(session, "dismiss", second, second)
    do(session, "attribute_of", third, third, first)
    kinds = {title: item.kind for title, item in items(session).items()}
    assert [kinds[first], kinds[second], kinds[third]] == ["class", "removed class", "removed class"]
    assert kinds[f"{first}.{third[0].lower()}{third[1:]}"] == "attribute"


def test_the_tagger_runs_again_only_for_other_words(start, monkeypatch):
    session, runs, tag = start(), [], Tagger.tag
    monkeypatch.setattr(Tagger, "tag", lambda *given, **named: runs.append(1) or tag(*given, **named))
    do(session, "accept", value="card index")
    do(session, "merge", "Volunteer", other="Member")
    do(session, "add", value="Each invoice has a total.")
    session.travel(-1)
    saved(session)
    Path("spec.txt").write_text(f"{LIBRARY}\n")
    session.follow_disk()
    assert runs == []
    Path("spec.txt").write_text(f"{LIBRARY}\nEach fine has an amount.")
    session.follow_disk()
    assert runs == [1] and "Fine" in items(session)


def test_what_was_prepared_serves_only_one_decision(start):
    session = start()
    before = items(session)
    session.prepare()
    with pytest.raises(BridgeError, match="taken"):
        do(session, "rename", "Shelf", "Member")
    session.prepare()
    do(session, "reject", "Shelf")
    session.travel(-1)
    do(session, "confirm", "Shelf")
    assert items(session).keys() == before.keys()


def test_comments_and_line_ends_are_kept_and_undo_gives_the_same_bytes(start):
    original = b"# ours\r\nversion: 1\r\nreject:\r\n  - Shelf  # no storage\r\n"
    (path := Path("d.yaml")).write_bytes(original)
    session = start(decisions=path)
    do(session, "rename", "Member", "Borrower")
    assert path.read_bytes().startswith(original.replace(b"1", b"2")) and decisions_in(path)[1:] == [
        "rename 'Member': Borrower"
    ]
    session.travel(-1)
    assert path.read_bytes() == original


def test_an_edit_on_disk_is_never_overwritten_and_can_be_undone(start):
    session = start()
    do(session, "reject", "Shelf")
    (path := session.files.decisions).write_text("reject: [Workshop]\n")
    with pytest.raises(BridgeError, match="has changed since"):
        do(session, "reject", "Volunteer")
    session.follow_disk()
    assert [items(session)[name].kind for name in ("Shelf", "Workshop")] == ["class", "removed class"]
    path.unlink()
    session.follow_disk()
    session.travel(-1)
    assert path.read_text() == "reject: [Workshop]\n"


@pytest.mark.parametrize(
    ("name", "content"),
    [("spec.txt", b""), ("spec.txt", None), ("d.yaml", b"reject: [Shelf\n"), ("d.yaml", bytes(range(32)) * 9)],
)
def test_a_broken_file_is_named_and_nothing_is_written_until_it_is_mended(start, name, content):
    session = start(decisions=Path("d.yaml"))
    do(session, "reject", "Volunteer")
    before, path = items(session), Path(name)
    sound = path.read_bytes()
    path.unlink() if content is None else path.write_bytes(content)
    session.follow_disk()
    assert name in session.state()["live"]["problem"] and items(session) == before
    for attempt in (lambda: do(session, "reject", "Shelf"), lambda: session.travel(-1), lambda: saved(session)):
        with pytest.raises(BridgeError, match="Nothing was changed"):
            attempt()
    assert (path.read_bytes() if path.exists() else None) == content
    path.write_bytes(sound)
    session.follow_disk()
    assert not session.state()["live"]["problem"] and items(session) == before


def test_a_half_saved_text_costs_no_decision(start):
    session = start()
    do(session, "rename", "Volunteer", "Helper")
    for text in (LIBRARY[:200], LIBRARY):
        Path("spec.txt").write_text(text)
        session.follow_disk()
        assert ("Helper" in items(session)) == (text == LIBRARY)
        assert decisions_in(session.files.decisions) == ["rename 'Volunteer': Helper"]


def test_by_default_nothing_is_written_until_asked_and_the_model_is_no_namesake_of_the_text(start, tmp_path):
    session = start()
    session.convert(None)
    assert [path.name for path in tmp_path.iterdir()] == ["spec.txt"]
    do(session, "reject", "Shelf")
    assert session.is_model_behind
    assert [path.name for path in saved(session).written] == ["spec-model.uml", "spec-model.notation", "spec-model.di"]
    assert not session.is_model_behind and not session.files.has_changed()
    assert items(start(None))["Shelf"].kind == "removed class"


def test_it_uses_what_the_model_remembers(start):
    Path("spec.md").write_text(
        "# Loans\n\nEach loan has a date.\nEach copy has a code.\n\n# Fines\n\nEach fine has a sum."
    )
    Path("ours.yaml").write_text("reject: [Copy]\n")
    convert("spec.md", outputs=Outputs(xmi="m.uml"), sections=["Loans"], decisions="ours.yaml")
    session = start(None, "spec.md", Path("m.uml"))
    assert [title for title, item in items(session).items() if item.kind == "class"] == ["Loan"]
    assert session.files.decisions.name == "ours.yaml" and "fine" not in session.state()["view"].text


def test_a_model_that_changed_after_the_preview_is_not_saved_over(start):
    saved(session := start())
    do(session, "reject", "Shelf")
    token, model = session.convert(None).token, session.files.model
    model.write_bytes(edited := model.read_bytes().replace(b'name="Workshop"', b'name="Course"'))
    with pytest.raises(BridgeError, match="changed since the preview"):
        session.convert(token)
    assert model.read_bytes() == edited


@pytest.mark.parametrize(
    ("spec", "xmi", "decisions", "cause"),
    [
        ("-", None, None, "cannot use a pipe"),
        ("spec.txt", "spec.txt", None, "is an input"),
        ("spec.txt", None, "spec.txt", "spec.txt"),
        ("spec.txt", None, "nowhere/d.yaml", "no folder"),
        ("spec.txt", "nowhere/m.uml", None, "no folder"),
    ],
)
def test_unfit_files_are_refused_at_the_start(start, spec, xmi, decisions, cause):
    Path("spec.txt").write_text(LIBRARY)
    with pytest.raises(BridgeError, match=cause):
        ReviewSession(ReviewedFiles([Path(spec)], xmi and Path(xmi), Settings(decisions=decisions and Path(decisions))))


def test_a_new_review_knows_that_the_last_ones_decisions_were_not_saved_to_the_model(start):
    first = start()
    assert not first.is_model_behind
    do(first, "reject", "Shelf")
    second = start(None)
    assert second.is_model_behind
    saved(second)
    assert not start(None).is_model_behind
