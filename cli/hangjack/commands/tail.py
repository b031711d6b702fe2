"""`hangjack tail`: each match's whole log, as it ends."""

from pathlib import Path
from typing import Annotated

import typer

from hangjack.options import MAX_BIGINT, DataDir, Game, Panel, Player, Pseudonyms
from hangjack_ops.errors import UsageError


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel=Panel.ANALYSIS)(tail)


def tail(
    data_dir: DataDir = None,
    game: Game = None,
    player: Player = None,
    after: Annotated[
        int | None,
        typer.Option(min=0, max=MAX_BIGINT, metavar="CURSOR", help="Begin after this line's cursor."),
    ] = None,
    from_now: Annotated[bool, typer.Option("--from-now", help="Pass over matches that have ended.")] = False,
    cursor_file: Annotated[
        Path | None, typer.Option(help="Save the cursor here, and resume from it.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(help="Append to this file, and resume from its last line.")
    ] = None,
    follow: Annotated[bool, typer.Option(help="Wait for more matches, or stop once caught up.")] = True,
    pseudonyms: Pseudonyms = False,
) -> None:
    """Print each finished match as one line of JSON, from the first, and then each one as it ends.

    A saved cursor comes before --after and --from-now, so the same command can be run again.
    """
    from hangjack.archives import archive_errors, is_stopped, read_archive, select
    from hangjack_client.archive import Archive
    from hangjack_client.archive.tail_output import appending, printing

    out = None if str(out) == "-" else out
    if out and cursor_file:
        raise UsageError("Choose --out or --cursor-file, not both: the file of --out holds its own cursor.")
    if from_now and after is not None:
        raise UsageError("Choose --after or --from-now, not both.")
    selection = select(game, player, None, None)
    if follow and is_stopped(data_dir):
        # Holding the folder would keep the server from starting.
        typer.echo("The server is not running, so this stops once it has caught up.", err=True)
        follow = False

    async def copy(archive: Archive) -> None:
        if (cursor := sink.saved_cursor) is None:
            cursor = await archive.latest_cursor() if from_now else after or 0
        sink.begin_at(cursor)
        async for log in archive.tail(selection, after=cursor, follow=follow):
            sink.put(log)

    output = appending(out, pseudonyms=pseudonyms, from_now=from_now) if out else printing(cursor_file)
    with archive_errors(), output as sink:
        read_archive(data_dir, copy, pseudonyms=pseudonyms)
