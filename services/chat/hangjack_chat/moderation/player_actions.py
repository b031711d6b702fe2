"""A player can mute a sender for themselves, or report a message to the admins."""

from hangjack_events.errors import Refusal
from hangjack_events.request import Answer, Caller
from hangjack_events.requests.chat import ChatChanged, MuteUser, ReportMessage
from hangjack_runtime.store import Transaction

MAX_MUTES = 1000


async def mute(tx: Transaction, caller: Caller, request: MuteUser) -> Answer:
    pair = (caller.user, request.user)
    if not request.muted:
        await tx.db.execute("DELETE FROM mutes WHERE user_id = $1 AND muted = $2", *pair)
    elif request.user == caller.user:
        raise Refusal("bad_request", "You cannot mute yourself.")
    elif await tx.db.fetchval("SELECT count(*) FROM mutes WHERE user_id = $1", caller.user) >= MAX_MUTES:
        raise Refusal("limit_reached", f"You have muted {MAX_MUTES} people, which is the most.")
    else:
        await tx.db.execute("INSERT INTO mutes VALUES ($1, $2) ON CONFLICT DO NOTHING", *pair)
    tx.push(caller.user, ChatChanged(room=None))
    return Answer()


async def report(tx: Transaction, caller: Caller, request: ReportMessage) -> Answer:
    # The lock keeps an erasure from deleting a message just as it is reported.
    if not await tx.db.fetchval(
        "INSERT INTO reports (message, reporter, reason)"
        " SELECT id, $2, $3 FROM messages WHERE id = $1 AND $2 = ANY(audience) AND sender <> $2 FOR SHARE"
        " ON CONFLICT (message, reporter) DO UPDATE SET reason = $3 RETURNING true",
        request.message,
        caller.user,
        request.reason,
    ):
        raise Refusal("not_found", "You can report only a message that someone sent to you.")
    return Answer()
