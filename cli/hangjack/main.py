"""The `hangjack` command.

Each module in `commands` has a `register(app)`. All of them load whenever a service starts or
restarts, so a command imports anything slow inside its function.
"""

import importlib
import pkgutil
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from hangjack import commands
from hangjack.options import Panel
from hangjack_events.edited_files.text import FileError
from hangjack_ops.errors import MISUSED, CommandError
from hangjack_ops.installation import release


class Commands(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        """The help's panels come in the order of their first commands."""
        places: dict[object, int] = {panel: place for place, panel in enumerate(Panel)}
        return sorted(
            self.commands,
            key=lambda name: places.get(getattr(self.commands[name], "rich_help_panel", None), len(places)),
        )

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except CommandError as error:
            typer.echo(str(error), err=True)
            raise typer.Exit(error.exit_code) from None
        except FileError as error:  # goals.toml is read on import, so any command may meet its mistakes.
            typer.echo("\n".join(error.problems), err=True)
            raise typer.Exit(MISUSED) from None


app = typer.Typer(cls=Commands, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


def _print_version(is_wanted: bool) -> None:
    if is_wanted:
        typer.echo(f"hangjack {release()}")
        raise typer.Exit


@app.callback()
def hangjack(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """A self-hosted online card room."""


for module in pkgutil.iter_modules(commands.__path__):
    importlib.import_module(f"{commands.__name__}.{module.name}").register(app)
