"""`hangjack user`: finding, banning and unbanning players."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from hangjack.options import AsJson, DataDir, Panel
from hangjack_ops.errors import CommandError, UsageError
from hangjack_ops.output import print_json, print_table

PRINTED = ("id", "username", "name", "banned", "ban_reason", "admin")

Who = Annotated[str, typer.Argument(metavar="USER", help="A username, or the id in a profile's address.")]
user = typer.Typer(no_args_is_help=True, help="Find, ban and unban players.")


def register(app: typer.Typer) -> None:
    app.add_typer(user, name="user", rich_help_panel=Panel.PLAYERS)


@user.command()
def find(
    text: Annotated[str, typer.Argument(help="An id, or part of a username or display name.")] = "",
    banned: Annotated[bool, typer.Option("--banned", help="Only those who are banned.")] = False,
    as_json: AsJson = False,
    data_dir: DataDir = None,
) -> None:
    """List up to 100 players who match: an exact match first, then the newest."""
    from hangjack_ops.database import in_schema
    from hangjack_players.admin.directory import find_users

    found = in_schema(data_dir, "players", lambda db: find_users(db, text, only_banned=banned))
    print_players(found, as_json=as_json, if_none="No player matches.")


def print_players(found: Sequence[Any], *, as_json: bool, if_none: str) -> None:
    if as_json:
        print_json([{field: row[field] for field in PRINTED} for row in found])
    elif found:
        rows = []
        for row in found:
            ban = (row["ban_reason"] or "yes") if row["banned"] else ""
            rows.append((row["id"], row["username"] or "", row["name"], ban))
        print_table(("Id", "Username", "Name", "Banned"), rows)
    else:
        typer.echo(if_none)


def no_such_player(who: str) -> CommandError:
    return CommandError(f"No player has the username or id {who!r}. Try `hangjack user find`.")


@user.command()
def ban(
    who: Who,
    reason: Annotated[str | None, typer.Option(help="Shown to the player when they try to log in.")] = None,
    data_dir: DataDir = None,
) -> None:
    """Stop a player's tokens, close their connections and refuse their logins."""
    from hangjack_events.requests.admin import MAX_REASON_CHARS

    if reason and len(reason) > MAX_REASON_CHARS:
        raise UsageError(f"A reason has at most {MAX_REASON_CHARS} characters.")
    _set_ban(data_dir, who, banned=True, reason=reason)


@user.command()
def unban(who: Who, data_dir: DataDir = None) -> None:
    """Let a banned player in again."""
    _set_ban(data_dir, who, banned=False)


def _set_ban(data_dir: Path | None, who: str, *, banned: bool, reason: str | None = None) -> None:
    from hangjack_ops.database import in_schema
    from hangjack_players.admin.bans import set_ban
    from hangjack_runtime.storage.audit import operator

    before = in_schema(
        data_dir, "players", lambda db: set_ban(db, operator(), who, banned=banned, reason=reason)
    )
    if before is None:
        raise no_such_player(who)
    if before["banned"] == banned:
        outcome = "was already banned" if banned else "was not banned"
    else:
        outcome = "is banned" if banned else "is no longer banned"
    typer.echo(f"{before['name']} ({before['id']}) {outcome}.")
