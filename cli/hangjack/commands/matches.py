"""`hangjack matches`: list finished matches."""

from typing import Annotated

import typer

from hangjack.options import AsJson, DataDir, Game, Panel, Player, Since, Until
from hangjack_ops.output import print_json, print_table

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
    from hangjack.archives import read_archive, select
    from hangjack_client.archive import Archive, MatchRow
    from hangjack_client.archive.text import MATCH_HEADINGS, match_cells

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
        print_table(MATCH_HEADINGS, (match_cells(match, names) for match in found[:limit]), right=["Events"])
    else:
        typer.echo("No finished match fits.")
    if len(found) > limit:
        typer.echo("There are more. Raise --limit, or use `hangjack export matches`.", err=True)
