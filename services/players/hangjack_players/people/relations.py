"""Each of two users may have a row in `relations`, and the pair of rows gives their relation."""

from hangjack_events.requests.friends import FriendsChanged, Relation
from hangjack_events.requests.sessions import User
from hangjack_runtime.storage.database import Connection
from hangjack_runtime.store import Transaction

_OWN_KINDS: dict[str | None, Relation] = {"friend": "friend", "asked": "outgoing", "blocks": "blocked"}


def relation_of(own_kind: str | None, other_kind: str | None) -> Relation:
    if own_kind is None and other_kind == "asked":
        return "incoming"
    return _OWN_KINDS.get(own_kind, "none")


async def kinds_between(db: Connection, user: str, other: str) -> tuple[str | None, str | None]:
    [row] = await db.fetch(
        "SELECT (SELECT kind FROM relations WHERE user_id = $1 AND other_id = $2) AS own,"
        " (SELECT kind FROM relations WHERE user_id = $2 AND other_id = $1) AS other",
        user,
        other,
    )
    return row["own"], row["other"]


async def end_friendships(tx: Transaction, user: User) -> None:
    """End the friendships and requests of a user who will never be back, and tell the others."""
    ended = await tx.db.fetch(
        "DELETE FROM relations WHERE $1 IN (user_id, other_id) AND kind <> 'blocks'"
        " RETURNING CASE WHEN user_id = $1 THEN other_id ELSE user_id END",
        user.id,
    )
    for other in {other for (other,) in ended}:
        tx.push(other, FriendsChanged(user=user, relation="none"))


async def relation_between(db: Connection, user: str, other: str) -> Relation:
    return relation_of(*await kinds_between(db, user, other))
