"""`uml-bridge rules list` and `rules test`."""

from functools import cache

import typer

from uml_bridge.cli.console import say
from uml_bridge.cli.options import ModelDir, Rules

app = typer.Typer(help="List the rules, or run their examples.", no_args_is_help=True)


@app.command("list")
def list_rules(rules: Rules = None) -> None:
    """List the rules in force, in the order in which they win, and then those of 'steps' and 'usecases'."""
    from uml_bridge.matching.rulebook import load_rulebook
    from uml_bridge.usecases.rules import load_use_case_rules

    rulebook = load_rulebook(rules or (), with_operators=True)
    ours = [rule for rule in rulebook.rules if rule.is_shipped]
    theirs = [rule for rule in rulebook.rules if not rule.is_shipped]
    sections = (theirs, rulebook.statements, ours, rulebook.operators, load_use_case_rules(rules or ()).statements)
    for rule in (rule for section in sections for rule in sorted(section, key=lambda rule: -rule.priority)):
        rank = "statement" if rule.dialect.section == "statements" else f"priority {rule.priority}"
        say(f"{rule.id}  ({rank}, {rule.file.name})")
        for line in filter(
            None, (rule.about, f"match: {rule.pattern}", f"emits: {', '.join(rule.emits) or 'nothing'}")
        ):
            say(f"    {line}")


@app.command("test")
def test_rules(rules: Rules = None, model: ModelDir = None) -> None:
    """Run the examples of your rules, or else of the shipped ones. Exits with 1 if one fails."""
    from uml_bridge.commands.rule_examples import run_examples
    from uml_bridge.matching.rulebook import load_rulebook
    from uml_bridge.tagging.tagger import Tagger
    from uml_bridge.usecases.rules import load_use_case_rules

    rulebook, use_cases = load_rulebook(rules or (), with_operators=True), load_use_case_rules(rules or ())
    outcomes = list(run_examples(rulebook, cache(lambda: Tagger(model)), use_cases))
    failed = [outcome for outcome in outcomes if outcome.problems]
    for outcome in failed:
        say(f"{outcome.rule.file}: {outcome.rule.id}: {outcome.example.text}")
        for problem in outcome.problems:
            say(f"    {problem}")
    say(f"{len(outcomes) - len(failed)} examples hold and {len(failed)} fail.")
    raise typer.Exit(bool(failed))
