"""The `hangjack` command.

Each module in `commands` has a `register(app)`. All of them load whenever a service starts or
restarts, so a command imports anything slow inside its function.
"""

import importlib
import pkgutil
from typing import Any

import typer
from typer.core import TyperGroup

from hangjack import commands
from hangjack.errors import CommandError


class OneLineErrors(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except CommandError as error:
            typer.echo(str(error), err=True)
            raise typer.Exit(error.exit_code) from None


app = typer.Typer(
    cls=OneLineErrors, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
)


@app.callback()
def hangjack() -> None:
    """A self-hosted online card room."""


for module in pkgutil.iter_modules(commands.__path__):
    importlib.import_module(f"{commands.__name__}.{module.name}").register(app)
