"""Bans. The operator's command writes one straight to Postgres, so it works with the services up or down."""

from typing import TYPE_CHECKING, TypeAlias

import asyncpg

from hangjack_events.published.players import UserBanned, UserUnbanned
from hangjack_players.sessions import close_sockets, end_sessions
from hangjack_players.usernames import username_key
from hangjack_runtime.consumer import Consumer, Published
from hangjack_runtime.store import Store, Transaction

if TYPE_CHECKING:
    Database: TypeAlias = asyncpg.Connection[asyncpg.Record]
else:
    Database = asyncpg.Connection

MAX_USERS_FOUND = 100

_USERS = (
    "SELECT id, username, name, banned_at IS NOT NULL AS banned, ban_reason"
    " FROM players.users LEFT JOIN players.credentials ON user_id = id WHERE erased_at IS NULL"
)


async def find_users(db: Database, text: str, *, only_banned: bool) -> list[asyncpg.Record]:
    """By id, or by part of a username or display name. The newest come first."""
    return await db.fetch(
        f"{_USERS} AND (id = $1 OR strpos(username_key, $2) > 0 OR strpos(lower(name), lower($1)) > 0)"
        " AND (banned_at IS NOT NULL OR NOT $3) ORDER BY created_at DESC LIMIT $4",
        text,
        username_key(text),
        only_banned,
        MAX_USERS_FOUND,
    )


async def set_ban(
    db: Database, who: str, *, banned: bool, reason: str | None = None
) -> asyncpg.Record | None:
    """Gives the user as they were. An id wins over a username that copies it."""
    async with db.transaction():
        user = await db.fetchrow(
            f"{_USERS} AND (id = $1 OR username_key = $2) ORDER BY id = $1 DESC LIMIT 1"
            " FOR NO KEY UPDATE OF users",
            who,
            username_key(who),
        )
        if user is None or user["banned"] == banned:
            return user
        await db.execute(
            "UPDATE players.users SET banned_at = CASE WHEN $2 THEN now() END, ban_reason = $3 WHERE id = $1",
            user["id"],
            banned,
            reason,
        )
        event = UserBanned(user=user["id"]) if banned else UserUnbanned(user=user["id"])
        await db.execute(
            "INSERT INTO players.outbox (type, version, data) VALUES ($1, $2, $3)",
            event.type,
            event.version,
            event.to_json().decode(),
        )
        return user


async def start_enforcing_bans(store: Store) -> None:
    await Consumer.of_each(store, "bans", "players", {UserBanned: _disconnect}).start()


async def _disconnect(tx: Transaction, published: Published[UserBanned]) -> None:
    user = published.event.user
    if not await tx.db.fetchval("SELECT banned_at IS NOT NULL FROM users WHERE id = $1", user):
        return
    if await tx.db.fetchval("SELECT true FROM registered_users WHERE user_id = $1", user):
        await end_sessions(tx, user)
    else:
        # A guest's token is their only way back if the ban is lifted. Until then it does not count.
        sessions = await tx.db.fetch("SELECT id FROM sessions WHERE user_id = $1", user)
        close_sockets(tx, [row["id"] for row in sessions])
