import subprocess
import sys
from pathlib import Path

from uml_bridge.usecases.examples import use_case_problems
from uml_bridge.usecases.rules import load_use_case_rules

ROOT = Path(__file__).parents[2]


def test_each_shipped_statement_has_examples_that_hold():
    rulebook = load_use_case_rules()
    assert [rule.id for rule in rulebook.statements if not rule.examples] == []
    examples = [(rule, example) for rule in rulebook.statements for example in rule.examples]
    assert examples
    assert [(one.text, problem) for rule, one in examples for problem in use_case_problems(rule, one, rulebook)] == []


def test_the_sample_for_judging_is_seeded_and_keeps_stories_that_gave_nothing():
    def sample(size):
        script, backlog = "bridge/benchmarks/usecases_sample.py", "examples/backlog.txt"
        return subprocess.check_output([sys.executable, script, backlog, "--size", size], cwd=ROOT, text=True)

    whole, part = sample("100"), sample("4")
    assert (whole.count("backlog.txt:"), part.count("backlog.txt:"), part) == (11, 4, sample("4"))
    assert "I want to sign up.\n    Visitor: Sign up\n" in whole
    assert "I want the site to be fast.\n    (no use case: it asks for a quality" in whole
