"""docs/reference/commands.md, from the subcommands and flags as Typer has built them."""

from collections.abc import Iterator
from typing import Any

import typer.main

from hangjack.main import app

from .markdown import page, table

INTRODUCTION = """\
`hangjack COMMAND --help` prints the same. [Running](../operators/running.md#every-command) has what holds for
them all: which data they use, their output and their exit codes."""


def render() -> str:
    blocks = []
    for name, command in all_commands():
        context = typer.Context(command)
        records = filter(None, (flag.get_help_record(context) for flag in command.params))
        rows = [(f"`{usage}`", " ".join(text.split())) for usage, text in records]
        blocks += [f"## `{name}`", command.help, *([table(["Takes", "Means"], rows)] if rows else [])]
    return page("Commands", INTRODUCTION, *blocks)


def all_commands(command: Any = None, name: str = "hangjack") -> Iterator[tuple[str, Any]]:
    """Each command that can be run, by its full name."""
    command = command or typer.main.get_command(app)
    children = getattr(command, "commands", {})
    if not children or command.invoke_without_command:
        yield name, command
    for child in sorted(children):
        yield from all_commands(children[child], f"{name} {child}")


def flag_variables() -> dict[str, Any]:
    """The flags that a variable can stand in for."""
    return {flag.envvar: flag for _, command in all_commands() for flag in command.params if flag.envvar}
