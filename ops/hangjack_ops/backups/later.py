"""Erasures, bans, mutes and lost admin roles that came after a backup, which a restore must not undo.

They are read from later data: that which is being replaced, or a later backup. Either is first copied to
temporary tables.
"""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import BinaryIO, cast
from zipfile import ZipFile

import asyncpg

from hangjack_ops.backups.archive import Manifest, member_name
from hangjack_ops.errors import CommandError
from hangjack_players.restored import erase_again, moderate_again
from hangjack_runtime.database import Connection

#: Without all of these, a source cannot say that nothing was missed.
NEEDED = ("players.users", "players.audit_log", "chat.audit_log", "chat.silences", "match.audit_log")
TABLES = (*NEEDED, "players.readings", "wallet.installation")

# A running server takes a reading every few seconds.
_LAST_RECORD = """
SELECT greatest(
    (SELECT max(created_at) FROM {0}users),
    (SELECT max(at) FROM {0}audit_log),
    (SELECT max(at) FROM {0}readings)
)
"""
_IS_SAME_SERVER = """
SELECT EXISTS (SELECT FROM players.users JOIN later_players_users USING (id))
    OR NOT EXISTS (SELECT FROM players.users)
"""
# An earlier restore's entry says from when it could not read. What it missed is missing from its data too.
_EARLIER_GAP = """
SELECT min(greatest(target::timestamptz, $1)) FROM later_match_audit_log WHERE action = 'restore' AND at > $1
"""
_ERASED = """
SELECT id FROM players.users JOIN later_players_users AS later USING (id)
WHERE later.erased_at IS NOT NULL AND users.erased_at IS NULL
"""
# Each player's last such entry, if it is newer than any here. It keeps its time, so the newest wins again
# in a further restore.
_COPY_ENTRIES = """
INSERT INTO {0}.audit_log (at, admin, login, action, summary, users, target, reason)
SELECT at, admin, login, action, summary, users, target, reason FROM (
    SELECT DISTINCT ON (users) * FROM later_{0}_audit_log WHERE action = ANY($1) ORDER BY users, at DESC
) AS later
WHERE action <> 'grant'
    AND EXISTS (SELECT FROM players.users AS u WHERE id = later.users[1] AND erased_at IS NULL)
    AND NOT EXISTS (
        SELECT FROM {0}.audit_log AS own
        WHERE own.users @> later.users AND own.action = ANY($1) AND own.at >= later.at
    )
RETURNING users[1] AS "user", action, reason
"""
_COPY_LABEL_KEY = """
UPDATE wallet.installation SET label_key = later.label_key FROM later_wallet_installation AS later
RETURNING true
"""


@dataclass
class Reapplied:
    #: What came after this may be missing.
    known_until: datetime
    #: The backup is from before payments were labelled, and no later data has given their key.
    lacks_label_key: bool = False
    erasures: int = 0
    #: The action of each audit entry that was applied again.
    actions: list[str] = field(default_factory=list)


def _copy_of(table: str) -> str:
    return f"later_{table.replace('.', '_')}"


async def last_record(db: Connection) -> datetime:
    """For a database that does not say what time it was taken back to."""
    return cast(datetime, await db.fetchval(f"SELECT coalesce(({_LAST_RECORD.format('players.')}), now())"))


async def copy_replaced(db: Connection) -> bool:
    """As much as can be read, since damage may be the reason for the restore. True if that was enough."""
    copied = set()
    for table in TABLES:
        with suppress(asyncpg.PostgresError):
            async with db.transaction():
                await db.execute(f"CREATE TEMP TABLE {_copy_of(table)} AS TABLE {table}")
            copied.add(table)
    return copied.issuperset(NEEDED)


async def apply_replaced(db: Connection, done: Reapplied, *, is_whole: bool) -> None:
    await _make_missing_copies(db)
    if await db.fetchval(_IS_SAME_SERVER):
        until = await db.fetchval(_LAST_RECORD.format("later_players_")) if is_whole else None
        await _apply(db, done, until)
    await _drop_copies(db)


async def apply_later_backup(db: Connection, done: Reapplied, archive: ZipFile, manifest: Manifest) -> None:
    await _make_missing_copies(db)
    for name in TABLES:
        schema, _, table = name.partition(".")
        if schema in manifest.schemas and (saved := manifest.schemas[schema].tables.get(table)):
            with archive.open(member_name(schema, table)) as member:
                await db.copy_to_table(_copy_of(name), columns=saved.columns, source=cast(BinaryIO, member))
    if not await db.fetchval(_IS_SAME_SERVER):
        raise CommandError("The --later backup is of another server. Nothing was changed.")
    await _apply(db, done, manifest.taken_at)
    await _drop_copies(db)


async def _make_missing_copies(db: Connection) -> None:
    for table in TABLES:
        await db.execute(f"CREATE TEMP TABLE IF NOT EXISTS {_copy_of(table)} AS TABLE {table} WITH NO DATA")


async def _drop_copies(db: Connection) -> None:
    await db.execute(f"DROP TABLE {', '.join(map(_copy_of, TABLES))}")


async def _apply(db: Connection, done: Reapplied, until: datetime | None) -> None:
    await db.execute("SET LOCAL search_path = players; ANALYZE later_players_users")
    erased = [user for (user,) in await db.fetch(_ERASED)]
    await erase_again(db, erased)
    done.erasures += len(erased)

    # A role that was granted since is not given again: that is the operator's to decide.
    for actions in (["grant", "revoke"], ["ban", "unban"]):
        for entry in await db.fetch(_COPY_ENTRIES.format("players"), actions):
            await moderate_again(db, *entry)
            done.actions.append(entry["action"])

    entries = await db.fetch(_COPY_ENTRIES.format("chat"), ["mute", "unmute"])
    users = [entry["user"] for entry in entries]
    await db.execute("DELETE FROM chat.silences WHERE user_id = ANY($1)", users)
    await db.execute(
        "INSERT INTO chat.silences (user_id, until, reason)"
        " SELECT user_id, until, reason FROM later_chat_silences WHERE user_id = ANY($1)",
        users,
    )
    done.actions += [entry["action"] for entry in entries]

    if done.lacks_label_key:
        done.lacks_label_key = not await db.fetchval(_COPY_LABEL_KEY)
    if until and until > done.known_until:
        done.known_until = min(until, await db.fetchval(_EARLIER_GAP, done.known_until) or until)
