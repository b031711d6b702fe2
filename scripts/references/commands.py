"""The `hangjack` command's subcommands and flags, as Typer has built them."""

from collections.abc import Iterator
from typing import Any

import typer.main

from hangjack.main import app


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
