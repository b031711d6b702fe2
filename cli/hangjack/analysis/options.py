"""Options of the commands for analysts. This loads with every command, so it imports nothing slow."""

from datetime import datetime
from typing import Annotated

import typer

from hangjack.options import moment


def parse_time(text: str) -> datetime:
    try:
        return moment(text, ahead=False)
    except ValueError:
        raise typer.BadParameter(
            f"{text!r} is not a time. Write 2026-03-01, 2026-03-01T18:30 (UTC), or an age such as 12h or 7d."
        ) from None


MatchName = Annotated[str, typer.Argument(metavar="ROOM_OR_FILE", help="A room's id, or a downloaded match.")]
Game = Annotated[str | None, typer.Option(help="Only this game.")]
Player = Annotated[str | None, typer.Option(help="Only this player: a user id or a name.")]
Since = Annotated[
    datetime | None,
    typer.Option(parser=parse_time, metavar="TIME", help="From this date or time (UTC), or age such as 7d."),
]
Until = Annotated[datetime | None, typer.Option(parser=parse_time, metavar="TIME", help="Before this one.")]
Pseudonyms = Annotated[
    bool,
    typer.Option(
        "--pseudonyms", help="Replace user and room ids with stable pseudonyms, and blank the seeds."
    ),
]
