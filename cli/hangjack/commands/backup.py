"""`hangjack backup` and `hangjack restore`."""

from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hangjack.errors import UsageError
from hangjack.launcher.signals import stop_as_on_ctrl_c
from hangjack.options import DataDir, Panel

if TYPE_CHECKING:
    from hangjack.backups.restoring import Ended


def backup(
    name: Annotated[
        str, typer.Argument(metavar="FILE", help="A new file, or a folder to put a dated one in.")
    ],
    data_dir: DataDir = None,
) -> None:
    """Save all the data, of the data folder or HANGJACK_DATABASE_URL. Play can go on meanwhile."""
    import asyncio

    from hangjack.backups.saving import back_up
    from hangjack.launcher.servers import database_of

    file = Path(name)
    if name.endswith("/") and not file.is_dir():
        raise UsageError(f"There is no folder {name}. Make it first, or name a file.")
    _prepare()
    if file.is_dir():
        file /= f"hangjack-{datetime.now(UTC):%Y%m%dT%H%M%SZ}.zip"
    with database_of(data_dir) as url:
        manifest = asyncio.run(back_up(url, file))
    typer.echo(f"Saved {manifest.rows:,} rows to {file} ({file.stat().st_size / 1024:,.0f} KiB).")


def restore(
    file: Annotated[Path | None, typer.Argument(help="What `hangjack backup` wrote.")] = None,
    data_dir: DataDir = None,
    replace: Annotated[bool, typer.Option("--replace", help="Discard the data that is there.")] = False,
    recovered: Annotated[
        bool, typer.Option("--recovered", help="In place of a file: Postgres's own tools put the data back.")
    ] = False,
) -> None:
    """Put a backup in the data folder or HANGJACK_DATABASE_URL, while no service runs.

    Unfinished matches are abandoned and refunded, because their cards may have been seen since.
    """
    import asyncio

    from hangjack.backups import restoring
    from hangjack.backups.archive import checked_archive
    from hangjack.backups.loading import require_known_migrations
    from hangjack.backups.target import database_to_fill
    from hangjack.launcher.servers import database_of

    if (file is None) != recovered:
        raise UsageError("Name a backup file, or else give --recovered.")
    _prepare()
    if file is None:
        with database_of(data_dir) as url:
            ended = asyncio.run(restoring.settle_recovered(url))
    else:
        with checked_archive(file) as (archive, manifest):
            require_known_migrations(manifest)
            with database_to_fill(data_dir) as url:
                ended = asyncio.run(restoring.restore(url, archive, manifest, replace=replace))
        typer.echo(f"Restored {manifest.rows:,} rows, as of {manifest.taken_at:%Y-%m-%d %H:%M:%S} UTC.")
    _report(ended)


def _prepare() -> None:
    from hangjack.schemas import silence_service_logs

    silence_service_logs()
    stop_as_on_ctrl_c()


def _report(ended: "Ended") -> None:
    typer.echo(
        f"Matches abandoned: {ended.rooms.abandoned}. Waiting rooms closed: {ended.rooms.voided}."
        f" Tournaments cancelled: {ended.tournaments}. Their stakes and fees go back when Hangjack starts."
    )
    for room in ended.rooms.unreadable:
        typer.echo(f"The log of room {room} cannot be read. If it is live, end it in the console.", err=True)


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel=Panel.SERVER)(backup)
    app.command(rich_help_panel=Panel.SERVER)(restore)
