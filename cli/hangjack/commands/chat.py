"""`hangjack chat`: moderation."""

import json
from typing import Annotated

import typer

from hangjack.options import DEFAULT_DATA_DIR, DataDir

MAX_REPORTS = 200
REPORTS = """
SELECT message, to_char(reports.at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS"Z"') AS at,
       reason, reporter, sender, room, channel, text
FROM chat.reports JOIN chat.messages ON id = message ORDER BY reports.at DESC LIMIT $1
"""

chat = typer.Typer(no_args_is_help=True, help="Moderate chat.")


def register(app: typer.Typer) -> None:
    app.add_typer(chat, name="chat")


@chat.command()
def reports(
    data_dir: DataDir = DEFAULT_DATA_DIR,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list.")] = False,
) -> None:
    """List the messages that players have reported, newest first."""
    from hangjack.database import ask_database

    found = [dict(row) for row in ask_database(data_dir, lambda db: db.fetch(REPORTS, MAX_REPORTS))]
    if as_json:
        typer.echo(json.dumps(found))
        return
    for report in found:
        # repr() keeps a player's text from steering the terminal.
        typer.echo("{at} {reason}: {reporter} reported {sender} in {room}\n  {text!r}".format(**report))
    if not found:
        typer.echo("No message has been reported.")
