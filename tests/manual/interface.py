"""The real command line, as data."""

from typer.main import get_command

from uml_bridge.cli import app

TOP = get_command(app)


def _leaves(group, path=()):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from _leaves(command, (*path, name))
        else:
            yield " ".join((*path, name)), command


COMMANDS = dict(_leaves(TOP))


def options_of(command):
    options = (one for one in command.params if one.param_type_name == "option")
    return {name: option for option in options for name in (*option.opts, *option.secondary_opts)}


def parse(arguments):
    """Raises what the command line would for a wrong command, option, value or number of arguments."""
    if arguments in (["--help"], ["--version"]):
        return
    name = " ".join(arguments[:2]) if " ".join(arguments[:2]) in COMMANDS else arguments[0]
    rest = arguments[len(name.split()) :]
    command = COMMANDS[name]
    if rest != ["--help"]:
        command.make_context(name, rest)
