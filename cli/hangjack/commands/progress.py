"""`hangjack progress rebuild`: count ratings, levels, awards and objectives again from the match logs."""

from typing import TYPE_CHECKING, Annotated

import typer

from hangjack.options import DataDir, Panel
from hangjack_ops.errors import CommandError

if TYPE_CHECKING:
    from hangjack_players.progress.rebuild import Findings
    from hangjack_runtime.storage.database import Connection

REBUILD_LIMIT_S = 12 * 3600

progress = typer.Typer(no_args_is_help=True, help="Look after ratings, levels, awards and objectives.")


def register(app: typer.Typer) -> None:
    app.add_typer(progress, name="progress", rich_help_panel=Panel.PLAYERS)


@progress.command()
def rebuild(
    data_dir: DataDir = None,
    check: Annotated[bool, typer.Option("--check", help="Only compare, and exit 1 on a difference.")] = False,
) -> None:
    """Count every match again from its log, and mend what differs. Safe while the server runs."""
    from hangjack_ops.database import ask_database

    findings = ask_database(data_dir, lambda db: _rebuild(db, mend=not check), REBUILD_LIMIT_S)
    for difference in findings.differences:
        typer.echo(difference)
    counted = f"Counted {findings.matches} {'match' if findings.matches == 1 else 'matches'} from the logs"
    if not findings.differences:
        typer.echo(f"{counted}: stored progress is the same.")
    elif check:
        raise CommandError(f"{counted}: stored progress differs. Run this without --check to mend it.")
    else:
        typer.echo(f"{counted}, and mended the above.")


async def _rebuild(db: "Connection", *, mend: bool) -> "Findings":
    from hangjack_ops.database import as_service
    from hangjack_players.inspection import has_progress_tables
    from hangjack_players.progress.rebuild import IncompleteLog, Rebuild
    from hangjack_runtime.storage.audit import operator, record

    if not await has_progress_tables(db):
        raise CommandError("This database has no progress tables yet. Start the server once first.")
    # If this command is suspended, it must not keep the server from counting.
    await db.execute("SET idle_in_transaction_session_timeout = '60s'")
    if mend:
        async with as_service(db, "players") as own:
            await record(own, operator(), "rebuild_progress", "Ordered a recount of ratings and awards")
    try:
        return await Rebuild(db).run(mend=mend)
    except IncompleteLog as error:
        raise CommandError(f"{error} Nothing was changed.") from None
