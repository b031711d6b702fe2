"""`hangjack analyst`: who may read the database's views."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from hangjack.options import DataDir, Panel

if TYPE_CHECKING:
    from hangjack_runtime.storage.database import Connection

T = TypeVar("T")

LIMIT_S = 30

Name = Annotated[str, typer.Argument(help="The analyst: a-z, 0-9 and _.")]

analyst = typer.Typer(
    no_args_is_help=True, help="Give and take read-only access to finished matches and the ledger."
)


def register(app: typer.Typer) -> None:
    app.add_typer(analyst, name="analyst", rich_help_panel=Panel.ANALYSIS)


@analyst.command()
def add(name: Name, data_dir: DataDir = None) -> None:
    """Make a read-only Postgres role and print its URL. Run again, it replaces the password."""
    from hangjack_ops.analysts import add_role, role_of, url_for

    role = role_of(name)

    url, (database, password) = _ask(data_dir, lambda db: add_role(db, role))
    typer.echo(url_for(url, database, role, password))


@analyst.command()
def remove(name: Name, data_dir: DataDir = None) -> None:
    """Drop an analyst's role, and end its connections."""
    from hangjack_ops.analysts import remove_role, role_of

    role = role_of(name)
    _ask(data_dir, lambda db: remove_role(db, role))
    typer.echo(f"Removed {name}.")


@analyst.command("list")
def list_analysts(data_dir: DataDir = None) -> None:
    """Print each analyst's name."""
    from hangjack_ops.analysts import analysts

    for name in _ask(data_dir, analysts)[1]:
        typer.echo(name)


def _ask(data_dir: Path | None, question: Callable[["Connection"], Awaitable[T]]) -> tuple[str, T]:
    import asyncio

    from hangjack_ops.launcher.servers import database_of
    from hangjack_ops.schemas import opened_database, silence_service_logs

    async def ask(url: str) -> T:
        # The audit entry goes in the log of the service that keeps accounts.
        async with opened_database(url, "players") as database, database.connection(LIMIT_S) as db:
            return await question(db)

    silence_service_logs()
    with database_of(data_dir) as url:
        return url, asyncio.run(ask(url))
