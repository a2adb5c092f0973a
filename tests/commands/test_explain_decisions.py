import pytest

from labelled import extraction_of, shipped_rulebook
from uml_bridge.commands.explain import explain
from uml_bridge.decisions.applying import Decider
from uml_bridge.decisions.file import read_decisions

DECISIONS = "reject: [Order.date]\nrename: {Customer: Client}\n"


@pytest.fixture(autouse=True)
def review(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "review.yaml").write_text(DECISIONS)
    return (tmp_path / "review.yaml").relative_to(tmp_path)


@pytest.mark.parametrize(
    ("name", "ending"),
    [
        ("Order.date", "No element is named Order.date: review.yaml:1 says reject 'Order.date'."),
        ("date", "No element is named date: review.yaml:1 says reject 'Order.date'."),
        ("Customer.name", "No element is named Customer.name: review.yaml:2 says rename 'Customer': Client."),
        ("Client", "(confidence 1.00); review.yaml:2 says rename 'Customer': Client"),
        ("Order", "(confidence 1.00)"),
        ("Invoice", "the text does not use these words."),
    ],
)
def test_an_explanation_cites_the_decision(review, name, ending):
    plain = extraction_of("A [customer|C] has a [name|A Customer]. An [order|C] has a [date|A Order].")
    decisions, rulebook = read_decisions(review), shipped_rulebook()
    [explanation] = explain(Decider(plain, rulebook).apply(decisions), name, rulebook.lexicon, decisions)
    assert explanation.heading.endswith(ending)


def test_the_command_takes_the_file_and_warns_of_what_it_cannot_apply(run):
    done = run("explain", "-", "Client", "--decisions", "review.yaml", stdin="A customer places many orders.")
    assert done.stdout.startswith("class Client")
    assert done.stderr.startswith("Warning: review.yaml:1: reject 'Order.date' is not applied")
