"""`hangjack matches`: list finished matches."""

from typing import Annotated

import typer

from hangjack.analysis.options import Game, Player, Since, Until
from hangjack.options import AsJson, DataDir, Panel
from hangjack_ops.output import print_json

MAX_LISTED = 10_000


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel=Panel.ANALYSIS)(matches)


def matches(
    data_dir: DataDir = None,
    game: Game = None,
    player: Player = None,
    since: Since = None,
    until: Until = None,
    limit: Annotated[int, typer.Option(min=1, max=MAX_LISTED, help="How many to list.")] = 20,
    as_json: AsJson = False,
) -> None:
    """List finished matches, the newest first."""
    from hangjack.analysis.listing import print_matches
    from hangjack.analysis.source import read_archive, select
    from hangjack_client.archive import Archive, MatchRow

    selection = select(game, player, since, until)

    async def read(archive: Archive) -> tuple[list[MatchRow], dict[str, str]]:
        found: list[MatchRow] = []
        async for match in archive.matches(selection, newest_first=True):
            found.append(match)
            if len(found) > limit:
                break
        return found, await archive.names({user for match in found for user in match.players})

    found, names = read_archive(data_dir, read)
    if as_json:
        print_json(found[:limit])
    elif found:
        print_matches(found[:limit], names)
    else:
        typer.echo("No finished match fits.")
    if len(found) > limit:
        typer.echo("There are more. Raise --limit, or use `hangjack export matches`.", err=True)
