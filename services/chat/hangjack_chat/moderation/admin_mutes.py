"""An admin's mute keeps a player from chatting at any table or club. The command shares these functions."""

from datetime import timedelta
from math import ceil

from hangjack_events.errors import Refusal
from hangjack_events.request import Answer
from hangjack_events.requests.admin_players import Mute, Muted, Silence, Unmute
from hangjack_runtime.storage.audit import Actor, record
from hangjack_runtime.storage.database import Connection

IN_FORCE = "FROM silences WHERE user_id = $1 AND until > now()"
_KEEP_THE_LONGER = (
    "ON CONFLICT (user_id) DO UPDATE SET until = excluded.until, reason = excluded.reason"
    " WHERE excluded.until > silences.until"
)


def _in_words(span: timedelta) -> str:
    minutes = ceil(span / timedelta(minutes=1))
    units = (("day", 24 * 60), ("hour", 60))
    unit, size = next(
        ((unit, size) for unit, size in units if minutes >= 2 * size or minutes == size), ("minute", 1)
    )
    count = round(minutes / size)
    return f"{count} {unit}{'s' * (count > 1)}"


async def refuse_if_muted(db: Connection, user: str) -> None:
    if row := await db.fetchrow(f"SELECT until - now() AS remaining, reason {IN_FORCE}", user):
        raise Refusal(
            "muted", f"You are muted for {_in_words(row['remaining'])}. The reason given: {row['reason']}"
        )


async def mute_by_admin(db: Connection, actor: Actor, request: Mute) -> Muted:
    span = timedelta(minutes=request.minutes)
    await db.execute("DELETE FROM silences WHERE until <= now()")
    changed = await db.fetchval(
        f"INSERT INTO silences VALUES ($1, now() + $2::interval, $3) {_KEEP_THE_LONGER} RETURNING true",
        request.user,
        span,
        request.reason,
    )
    [mute] = await db.fetch(f"SELECT until, reason {IN_FORCE}", request.user)
    summary = f"Muted for {_in_words(span)}{'' if changed else ', within a longer mute that stands'}"
    await record(db, actor, "mute", summary, users=[request.user], reason=request.reason)
    return Muted(mute=Silence(**mute), changed=bool(changed))


async def inherit_mute(db: Connection, guest: str, successor: str) -> None:
    """Copy a guest's mute to their account, so that logging in is no way out of it."""
    await db.execute(
        f"INSERT INTO silences SELECT $2, until, reason {IN_FORCE} {_KEEP_THE_LONGER}", guest, successor
    )


async def unmute_by_admin(db: Connection, actor: Actor, request: Unmute) -> Answer:
    if not await db.fetchval(f"DELETE {IN_FORCE} RETURNING true", request.user):
        raise Refusal("no_change", "That player is not muted.")
    await record(db, actor, "unmute", "Lifted the mute", users=[request.user], reason=request.reason)
    return Answer()
